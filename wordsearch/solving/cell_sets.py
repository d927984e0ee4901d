"""Sets of a grid's cells as the bits of an `int`, so that one shift moves every cell at once."""

import re
from collections import defaultdict
from collections.abc import Iterator

from wordsearch.direction import Direction
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point


class CellSets:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.all = (1 << len(grid.cells)) - 1
        self._holding: dict[str, int] = {}
        self._left_edge = int(f"{1:0{grid.width}b}" * grid.height, 2)
        self._right_edge = self._left_edge << grid.width - 1

    def holding(self, letter: str) -> int:
        if letter not in self._holding:
            bits = self.grid.cells.translate(defaultdict(lambda: "0", {ord(letter): "1"}))
            self._holding[letter] = int(bits[::-1], 2)
        return self._holding[letter]

    @property
    def gaps(self) -> int:
        return self.holding(GAP)

    def moved(self, cells: int, direction: Direction, wraps: bool = False) -> int:
        """The cells one step on. Those that leave the grid are lost, or wrap round."""
        (across, down), width = direction.point_shift, self.grid.width
        if across:
            leaving = cells & (self._right_edge if across > 0 else self._left_edge)
            cells = _shifted(cells ^ leaving, across)
            if wraps:
                cells |= _shifted(leaving, across * (1 - width))
        if down:
            entering = _shifted(cells, down * (width - len(self.grid.cells))) if wraps else 0
            cells = (_shifted(cells, down * width) | entering) & self.all
        return cells

    def touching(self, cells: int) -> int:
        beside = self.moved(cells, Direction.E) | self.moved(cells, Direction.W)
        row = beside | cells
        return beside | self.moved(row, Direction.N) | self.moved(row, Direction.S)

    def points(self, cells: int) -> Iterator[Point]:
        """The cells of a set, in reading order."""
        for byte in re.finditer(rb"[^\0]", self.as_bytes(cells)):
            for bit in range(8):
                if byte[0][0] >> bit & 1:
                    yield self.grid.point_at(byte.start() * 8 + bit)

    def as_bytes(self, cells: int) -> bytes:
        """A set as bytes, in which testing one cell does not copy the whole set."""
        return cells.to_bytes(len(self.grid.cells) // 8 + 1, "little")


def _shifted(cells: int, places: int) -> int:
    return cells << places if places > 0 else cells >> -places
