"""Picture -> marks -> lattice -> letters. This needs the `full` extra."""

__all__: list[str] = []
