"""Typing from cell to cell."""

from abc import ABC, abstractmethod

from wordsearch.point import Point

EMPTY = ""


class Typist(ABC):
    """A cursor that moves on after each letter. A game supplies the cells, and what keys mean."""

    def __init__(self) -> None:
        self._cursor = Point(0, 0)
        self.last_typed: Point | None = None
        """The cell that the latest key filled, until the user moves away."""

    @property
    @abstractmethod
    def size(self) -> tuple[int, int]:
        """The number of columns and of rows."""

    @abstractmethod
    def cell(self, position: Point) -> str: ...

    @abstractmethod
    def put(self, position: Point, text: str) -> None: ...

    @abstractmethod
    def press(self, char: str) -> bool:
        """Act on a typed character, and say whether it had a use."""

    @property
    def cursor(self) -> Point:
        """The cursor's cell. It is always inside the grid, even after that has shrunk."""
        (column, row), (width, height) = self._cursor, self.size
        return Point(min(column, width - 1), min(row, height - 1))

    def move_to(self, position: Point | None) -> None:
        self._cursor, self.last_typed = position or self.cursor, None

    def fill(self, text: str) -> bool:
        """Fill the cursor's cell and move on. Typing past the last cell overwrites nothing."""
        cursor = self.cursor
        if self.last_typed == cursor:
            return False
        self._advance(1)
        self.last_typed = cursor
        self.put(cursor, text)
        return True

    def next_row(self) -> None:
        """Move to the start of the next row, unless the last letter typed has just done so."""
        (column, row), height = self.cursor, self.size[1]
        has_wrapped = self.last_typed and column == 0 and self.last_typed[1] < row
        if not has_wrapped and row + 1 < height:
            self.move_to(Point(0, row + 1))

    def erase_back(self) -> None:
        """Erase what was just typed, or else this cell, or else the one before."""
        if self.last_typed:
            self.move_to(self.last_typed)
        elif self.cell(self.cursor) == EMPTY:
            self._advance(-1)
        self.erase()

    def erase(self) -> None:
        self.last_typed = None
        self.put(self.cursor, EMPTY)

    def _advance(self, steps: int) -> None:
        (column, row), (width, height) = self.cursor, self.size
        row, column = divmod(max(0, min(row * width + column + steps, width * height - 1)), width)
        self._cursor = Point(column, row)
