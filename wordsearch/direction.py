"""The eight ways that a word can run."""

from enum import Enum
from functools import cached_property

from wordsearch.point import Point


class Direction(Enum):
    """A compass direction, with north at the top of the grid."""

    E = (1, 0)
    SE = (1, 1)
    S = (0, 1)
    SW = (-1, 1)
    W = (-1, 0)
    NW = (-1, -1)
    N = (0, -1)
    NE = (1, -1)

    def __init__(self, x: int, y: int) -> None:
        self.point_shift = Point(x, y)
        """How a window slides along a line."""
        self.head_shift = Point(1, 0) if y else Point(0, 1)
        """From where one line starts to where the next does."""

    @cached_property
    def opposite(self) -> "Direction":
        x, y = self.point_shift
        return BY_SHIFT[Point(-x, -y)]


BY_SHIFT = {direction.point_shift: direction for direction in Direction}
AXES = (Direction.E, Direction.SE, Direction.S, Direction.SW)
"""Sweeping these for words and their reverses covers all eight directions."""
