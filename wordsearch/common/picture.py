"""A picture of a puzzle, and where each cell lies in it."""

from collections.abc import Iterable, Mapping
from math import dist
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.common.pieces import Spot
from wordsearch.common.position import Position

if TYPE_CHECKING:
    from PIL.Image import Image

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in a picture's pixels."""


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
