"""From a board to its words."""

__all__: list[str] = []
