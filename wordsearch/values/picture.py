"""A picture of a puzzle: where each cell lies in it, the pen on it, and where its list is."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import dist
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.point import Point
from wordsearch.puzzle import Puzzle
from wordsearch.values.doubts import NO_ODDS, Odds

if TYPE_CHECKING:
    from PIL.Image import Image

Spot = tuple[float, float]
"""An x and a y, in a picture's pixels."""
Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in a picture's pixels."""
Pen = Mapping[Point, tuple[float, ...]]
"""For each cell, the odds that a marked word runs on from it along each of `PEN_STEPS`."""
PEN_STEPS = (Point(1, 0), Point(1, 1), Point(0, 1), Point(-1, 1))


class PrintedEntry(NamedTuple):
    """How the picture shows one entry of its list."""

    box: Box | None
    """Where the entry is printed. None if it was read from another picture."""
    struck: float = 0
    """The odds that it is crossed off."""
    is_unsure: bool = False
    """Whether it may be spelt otherwise, or stand elsewhere in the grid."""
    read_as: str = ""
    """The spelling that was read, if the user has since corrected it."""


class Place(NamedTuple):
    """A cell's centre, and the steps to the next column and the next row there."""

    centre: Spot
    across: Spot
    down: Spot

    def at(self, x: float, y: float) -> Spot:
        """The spot that lies so many cells from the centre."""
        (left, top), across, down = self
        return left + x * across[0] + y * down[0], top + x * across[1] + y * down[1]


class Picture(NamedTuple):
    """A puzzle's picture, with what was seen on it."""

    image: "Image"
    places: Mapping[Point, Place]
    pen: Pen = MappingProxyType({})
    odds: Odds = NO_ODDS
    """For the cells that might hold another letter than the grid has."""
    printed: Mapping[str, PrintedEntry] = MappingProxyType({})
    lit: frozenset[Point] = frozenset()
    """The cells that a game shows as part of a found word."""
    grid_warning: str = ""
    list_warning: str = ""
    """Why the grid's edge, or the list, may be wrong, and what to do about it."""
    has_list: bool = False
    """Whether a list was read or given, so that every mark should belong to an entry."""
    key: str = ""
    """Identifies the picture's grid as first read, which no list or correction changes."""
    read_within: Box | None = None
    """The part in which its grid was sought, if that was not all of it."""
    as_read: Puzzle | None = None
    """The picture's puzzle, before the user corrected it."""
    corrected: frozenset[Point] = frozenset()
    """The cells that the user has typed or confirmed."""
    lines: tuple[tuple[str, Box], ...] = ()
    """All the print that was read round the grid, in pieces that could each be an entry."""

    def pen_along(self, cells: Sequence[Point]) -> list[float]:
        """For each step along a line of cells, the odds that pen runs there."""
        return [self._link(*pair) or self._link(*pair[::-1]) for pair in pairwise(cells)]

    def _link(self, cell: Point, other: Point) -> float:
        step = Point(other.x - cell.x, other.y - cell.y)
        is_known = step in PEN_STEPS and cell in self.pen and other in self.pen
        return self.pen[cell][PEN_STEPS.index(step)] if is_known else 0

    def box_round(self, cells: Iterable[Point], margin: float) -> Box:
        """The part of the picture that shows some cells, or all of it if it shows none of them."""
        places = [self.places[cell] for cell in cells if cell in self.places]
        corners = [p.at(x, y) for p in places for x in (-margin, margin) for y in (-margin, margin)]
        width, height = self.image.size
        xs, ys = zip(*corners or [(0, 0), (width, height)], strict=True)
        return (
            max(0, round(min(xs))),
            max(0, round(min(ys))),
            min(width, round(max(xs))),
            min(height, round(max(ys))),
        )

    def turned(self, quarters: int) -> tuple["Image", Box]:
        """The image turned clockwise so many times, and a box in it with room round the grid."""
        # On its side only part of a grid may be found, so the box must not shrink to that.
        box = self.read_within or self.box_round(self.places, margin=2)
        image, (left, top, right, bottom) = self.image, box
        for _ in range(quarters % 4):
            left, top, right, bottom = image.height - bottom, left, image.height - top, right
            image = image.rotate(-90, expand=True)
        return image, (left, top, right, bottom)

    def cell_at(self, spot: Spot) -> Point | None:
        near = [
            cell
            for cell, p in self.places.items()
            if dist(spot, p.centre) < dist(p.centre, p.at(0.5, 0.5))
        ]
        return min(near, key=lambda cell: dist(spot, self.places[cell].centre), default=None)

    def entry_at(self, spot: Spot) -> str | None:
        boxes = ((entry, as_printed.box) for entry, as_printed in self.printed.items())
        return next((entry for entry, box in boxes if box and _holds(box, spot)), None)

    def line_at(self, spot: Spot) -> tuple[str, Box] | None:
        return next((line for line in self.lines if _holds(line[1], spot)), None)

    def is_by_list(self, spot: Spot) -> bool:
        """Whether a spot is within two lines of an entry, where another might be printed."""
        boxes = (as_printed.box for as_printed in self.printed.values() if as_printed.box)
        return any(_holds(box, spot, 2 * (box[3] - box[1])) for box in boxes)

    def spots(self, marks: Iterable[tuple[Point, float, float]]) -> list[Spot]:
        """The spots for some marks. Each is a cell, and so many cells across and down from it."""
        return [self.places[cell].at(x, y) for cell, x, y in marks if cell in self.places]


def _holds(box: Box, spot: Spot, margin: float = 0) -> bool:
    return all(box[at] - margin <= spot[at] <= box[at + 2] + margin for at in (0, 1))
