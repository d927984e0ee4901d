"""A picture -> Readings. This needs the `full` extra."""

__all__: list[str] = []
