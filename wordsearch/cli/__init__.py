"""The word-search commands, and what every command shares."""

__all__: list[str] = []
