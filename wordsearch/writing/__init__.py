"""A solution as words for people, as JSON and as sheets."""

__all__: list[str] = []
