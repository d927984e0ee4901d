"""Where a cell is, in either game."""

from typing import NamedTuple


class Point(NamedTuple):
    """Column `x` and row `y`, counted from 0 at the top left."""

    x: int
    y: int

    def move_point(self, shift: "Point", times: int = 1) -> "Point":
        """The point reached by adding `shift` to this one."""
        return Point(self.x + shift.x * times, self.y + shift.y * times)

    @property
    def in_words(self) -> str:
        """The cell as people count it: "row 1, column 3"."""
        return f"row {self.y + 1}, column {self.x + 1}"
