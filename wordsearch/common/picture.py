"""A picture of a puzzle, and where each cell lies in it."""

from collections.abc import Iterable, Mapping, Sequence
from math import atan2, cos, dist, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.common.pieces import Spot

if TYPE_CHECKING:
    from PIL.Image import Image

Cell = tuple[int, int]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in a picture's pixels."""
_ARC_STEPS = 8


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
    places: Mapping[Cell, Place]

    def box_round(self, cells: Iterable[Cell], margin: float) -> Box:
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

    def cell_at(self, spot: Spot) -> Cell | None:
        near = [
            cell
            for cell, p in self.places.items()
            if dist(spot, p.centre) < dist(p.centre, p.at(0.5, 0.5))
        ]
        return min(near, key=lambda cell: dist(spot, self.places[cell].centre), default=None)

    def ring(self, cells: Sequence[Cell], radius: float = 0.44) -> list[Spot]:
        """A polygon round a straight run of cells, which bends as the page does."""
        places = [self.places[cell] for cell in cells if cell in self.places]
        if not places:
            return []
        heading = atan2(cells[-1][1] - cells[0][1], cells[-1][0] - cells[0][0])
        ring = []
        for side, path in ((heading - pi / 2, places), (heading + pi / 2, places[::-1])):
            turns = [side + pi * step / _ARC_STEPS for step in range(1, _ARC_STEPS)]
            edge = [(place, side) for place in path] + [(path[-1], turn) for turn in turns]
            ring += [place.at(radius * cos(turn), radius * sin(turn)) for place, turn in edge]
        return ring
