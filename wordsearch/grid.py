"""The rectangle of letters."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, product, starmap
from typing import NamedTuple

from wordsearch.common.spelling import letters_and_gaps, written
from wordsearch.common.work import InputError, Progress
from wordsearch.direction import AXES, Direction
from wordsearch.point import Point
from wordsearch.window import Window

MAX_SIDE = 2000  # cells; the limit bounds time and memory
GAP = " "


class Grid(NamedTuple):
    """Capitals in reading order, one character per cell, with GAP for an empty cell."""

    cells: str
    width: int

    @classmethod
    def from_rows(cls, rows: Iterable[str]) -> "Grid":
        """A grid of equally long rows, where anything but a letter or digit is an empty cell."""
        cells = [letters_and_gaps(row) for row in rows]
        if len(set(map(len, cells))) != 1 or not cells[0]:
            raise InputError("a grid needs rows of one length")
        check_grid_size(len(cells), len(cells[0]))
        return cls("".join(cells), len(cells[0]))

    @property
    def height(self) -> int:
        return len(self.cells) // self.width

    @property
    def rows(self) -> list[str]:
        starts = range(0, len(self.cells), self.width)
        return [written(self.cells[start : start + self.width]) for start in starts]

    @property
    def key(self) -> str:
        """A short name that tells it from other grids."""
        return f"{zlib.crc32('/'.join(self.rows).encode()):08x}"

    def has(self, point: Point) -> bool:
        return 0 <= point.x < self.width and 0 <= point.y < self.height

    def letters_by_point(self) -> dict[Point, str]:
        """The letter in each cell that is not empty."""
        return {self.point_at(at): cell for at, cell in enumerate(self.cells) if cell != GAP}

    def with_letters(self, letters: Mapping[Point, str]) -> "Grid":
        cells = self.cells
        for point, letter in letters.items():
            at = self.index_of(point)
            cells = cells[:at] + letter + cells[at + 1 :]
        return Grid(cells, self.width)

    def index_of(self, point: Point) -> int:
        if not self.has(point):
            raise IndexError(f"{point} is outside the {self.height}x{self.width} grid")
        return point.y * self.width + point.x

    def point_at(self, index: int) -> Point:
        row, column = divmod(index, self.width)
        return Point(column, row)

    def at(self, point: Point) -> str:
        return self.cells[self.index_of(point)]

    def span(self, start: Point, direction: Direction, length: int) -> slice:
        """Where a straight run of cells lies in `cells`."""
        across, down = direction.point_shift
        first = start.y * self.width + start.x
        step = down * self.width + across or 1  # 0 only on a diagonal of one cell
        stop = first + step * length
        return slice(first, stop if stop >= 0 else None, step)

    def lines(self, axis: Direction) -> Iterator[tuple[Point, str]]:
        """Every edge-to-edge line along one of AXES, with the point where it starts."""
        width, height = self.width, self.height
        across, down = shift = axis.point_shift
        # Diagonals that enter through a side have their heads beyond the ends of the top row.
        overhang = (height - 1) * abs(across * down)
        head = Point(-overhang if across > 0 else 0, 0)
        for _ in range(width + overhang if down else height):
            start = head.move_point(shift, max(0, -head.x, head.x - width + 1))
            columns_left = width - start.x if across > 0 else start.x + 1 if across else height
            length = min(columns_left, height - start.y) if down else width
            yield start, self.cells[self.span(start, axis, length)]
            head = head.move_point(axis.head_shift)

    def windows(self, length: int, progress: Progress) -> Iterator[tuple[Direction, Window]]:
        """One sweep: a window of `length` letters at the head of every line of every axis."""
        done, total = 0, len(AXES) * len(self.cells)
        for axis in AXES:
            for head, line in self.lines(axis):
                progress(done / total)
                done += len(line)
                yield axis, Window(head, axis.point_shift, line, length)


def without_keys(grids: Sequence[Grid], slack: float = 0) -> list[int]:
    """Which of some grids are no answer key to another. A key is the emptier, or the later."""
    kept: list[int] = []
    for at in sorted(range(len(grids)), key=lambda at: grids[at].cells.count(GAP)):
        if not any(is_key_to(grids[at], grids[other], slack) for other in kept):
            kept.append(at)
    return sorted(kept)


def is_key_to(key: Grid, grid: Grid, slack: float = 0) -> bool:
    """Whether `key` is the same grid but for a share of `slack`, perhaps without its filler."""
    shown = _letters_of(key)

    def agrees(top: int, left: int) -> bool:
        wrong = (y for y, x, cell in shown if grid.cells[(top + y) * grid.width + left + x] != cell)
        return next(islice(wrong, int(slack * len(shown)), None), None) is None

    rows, columns = grid.height - key.height + 1, grid.width - key.width + 1  # it may be cropped
    return any(starmap(agrees, product(range(rows), range(columns))))


@lru_cache(maxsize=1)  # since each grid of a book is compared with all the others in turn
def _letters_of(grid: Grid) -> list[tuple[int, int, str]]:
    return [(*divmod(at, grid.width), cell) for at, cell in enumerate(grid.cells) if cell != GAP]


def check_grid_size(height: int, width: int, line: int | None = None) -> None:
    if max(height, width) > MAX_SIDE:
        raise InputError(
            f"the grid is {height}x{width}, over the limit of {MAX_SIDE}x{MAX_SIDE} cells", line
        )
