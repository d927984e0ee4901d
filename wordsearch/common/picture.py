"""A picture of a puzzle, and where each cell lies in it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import dist
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.common.pieces import Spot
from wordsearch.common.position import Position

if TYPE_CHECKING:
    from PIL.Image import Image

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in a picture's pixels."""
Pen = Mapping[Position, tuple[float, ...]]
"""For each cell, the odds that a marked word runs on from it along each of `PEN_STEPS`."""
PEN_STEPS = ((1, 0), (1, 1), (0, 1), (-1, 1))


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
    image: "Image"
    places: Mapping[Position, Place]
    pen: Pen = MappingProxyType({})
    struck: frozenset[str] = frozenset()
    """The letters of each entry that its list shows as crossed off."""

    def is_marked(self, cells: Sequence[Position]) -> bool:
        """Whether pen runs along a line of cells."""
        odds = [self._link(*pair) or self._link(*pair[::-1]) for pair in pairwise(cells)]
        return sum(odds) > len(odds) / 2

    def _link(self, cell: Position, other: Position) -> float:
        step = (other[0] - cell[0], other[1] - cell[1])
        is_known = step in PEN_STEPS and cell in self.pen and other in self.pen
        return self.pen[cell][PEN_STEPS.index(step)] if is_known else 0

    def box_round(self, cells: Iterable[Position], margin: float) -> Box:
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
        """Its image turned clockwise so many times, and the box round the grid in that."""
        image, (left, top, right, bottom) = self.image, self.box_round(self.places, margin=1)
        for _ in range(quarters % 4):
            left, top, right, bottom = image.height - bottom, left, image.height - top, right
            image = image.rotate(-90, expand=True)
        return image, (left, top, right, bottom)

    def cell_at(self, spot: Spot) -> Position | None:
        near = [
            cell
            for cell, p in self.places.items()
            if dist(spot, p.centre) < dist(p.centre, p.at(0.5, 0.5))
        ]
        return min(near, key=lambda cell: dist(spot, self.places[cell].centre), default=None)

    def spots(self, marks: Iterable[tuple[Position, float, float]]) -> list[Spot]:
        """Each mark is a cell, and so many cells across and down from its centre."""
        return [self.places[cell].at(x, y) for cell, x, y in marks if cell in self.places]
