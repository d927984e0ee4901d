"""A picture -> a board. This needs the `full` extra."""

__all__: list[str] = []
