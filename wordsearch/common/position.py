"""Where a cell is, in either game."""

Position = tuple[int, int]
"""Its column and row, from 0. A `Point` is one too."""
