"""The word-search window."""

__all__: list[str] = []
