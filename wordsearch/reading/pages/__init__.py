"""Pictures and documents -> Readings. This needs the `full` extra."""

__all__: list[str] = []
