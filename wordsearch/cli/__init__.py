"""The word-search commands."""

__all__: list[str] = []
