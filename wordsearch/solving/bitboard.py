"""A grid or a Boggle board as big integers, with one bit per cell."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from wordsearch.common.spelling import one_per_letter
from wordsearch.direction import Direction
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point

BLOCKED = "."
"""A cell that nothing can pass through."""


class Bitboard:
    """Sets of cells as the bits of an `int`, so that one shift moves every cell at once.

    Blocked cells pad the board above and to the right, so no shift wraps onto a real cell.
    """

    def __init__(self, rows: Sequence[Sequence[str]], wild: str) -> None:
        """Make the sets of cells for each letter. The `wild` tile may stand for any."""
        self._width, self._height = len(rows[0]), len(rows)
        self.stride = self._width + 1
        self.first_cell = self.stride + 1
        self.tiles = [BLOCKED] * self.first_cell
        for row in rows:
            self.tiles += [*(row if "".join(row).isascii() else map(one_per_letter, row)), BLOCKED]
        self.cells_of = self._cells_by_tile()
        self.wild = self.cells_of.pop(wild, 0)
        self.offsets = sorted(
            {y * self.stride + x for x, y in (way.point_shift for way in Direction)}
        )
        self.ring = sum(1 << (self.first_cell + offset) for offset in self.offsets)
        """The eight neighbours of `first_cell`."""

    def cell_at(self, point: Point) -> int:
        return self.first_cell + point.y * self.stride + point.x

    def holding(self, tile: str) -> int:
        return self.cells_of.get(tile, 0)

    @cached_property
    def all(self) -> int:
        return sum(self.cells_of.values(), self.wild)

    def points(self, cells: int) -> Iterator[Point]:
        """The cells of a set, in reading order."""
        for one in re.finditer("1", f"{cells >> self.first_cell:b}"[::-1]):
            yield Point(one.start() % self.stride, one.start() // self.stride)

    def moved(self, cells: int, direction: Direction, wraps: bool) -> int:
        """The cells one step on. Those that leave the board are lost, or wrap round."""
        across, down = direction.point_shift
        for step, length in ((across, self._width), (down * self.stride, self._height)):
            cells = _shifted(cells, step)
            if wraps:
                cells |= _shifted(cells & ~self.all, -step * length)
            cells &= self.all
        return cells

    def spread(self, cells: int) -> int:
        """The cells next to any of `cells`."""
        beside = cells << 1 | cells >> 1
        row = beside | cells
        return beside | row << self.stride | row >> self.stride

    def spread_twice(self, cells: int) -> int:
        """The cells next to at least two of `cells`."""
        once = twice = 0
        for offset in self.offsets:
            moved = cells << offset if offset > 0 else cells >> -offset
            twice |= once & moved
            once |= moved
        return twice

    def neighbours(self, cell: int, among: int) -> list[int]:
        corner = cell - self.first_cell
        ring = among >> corner & self.ring
        return [cell + at for at in self.offsets if ring >> (self.first_cell + at) & 1]

    def _cells_by_tile(self) -> dict[str, int]:
        bits = {tile: bytearray(len(self.tiles) // 8 + 1) for tile in set(self.tiles)}
        for cell, tile in enumerate(self.tiles):
            bits[tile][cell >> 3] |= 1 << (cell & 7)
        return {tile: int.from_bytes(bits[tile], "little") for tile in bits if tile != BLOCKED}


class GridBits(Bitboard):
    """A word search's, in which an empty cell may stand for any letter."""

    def __init__(self, grid: Grid) -> None:
        starts = range(0, len(grid.cells), grid.width)
        super().__init__([grid.cells[start : start + grid.width] for start in starts], GAP)
        self.grid = grid


def _shifted(cells: int, places: int) -> int:
    return cells << places if places > 0 else cells >> -places
