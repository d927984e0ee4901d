"""From a word list to a new puzzle."""

__all__: list[str] = []
