"""From a puzzle to its solution."""

__all__: list[str] = []
