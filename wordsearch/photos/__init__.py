"""A picture -> Readings. This needs the `full` extra."""
