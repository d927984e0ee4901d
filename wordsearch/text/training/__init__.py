"""Teaching the tagger, from written lists and invented handouts. It is in no wheel or build."""

__all__: list[str] = []
