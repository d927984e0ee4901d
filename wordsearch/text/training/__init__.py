"""Teaching the tagger, from written lists and invented handouts. It is in no wheel or build."""
