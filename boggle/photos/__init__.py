"""A picture -> a board. This needs the `full` extra."""
