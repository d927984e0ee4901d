"""The picture behind each letter: its piece of the capsules round words, and any tile of its own.

Labels that touch then show each word as one capsule.
"""

import tkinter as tk
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from wordsearch.point import Point
from wordsearch.widgets import shapes
from wordsearch.widgets.shapes import Bands, Shape

_LEAST_OPACITY = 0.55  # so that capsules are darker where they cross
_MAX_KEPT = 4000  # pictures; more than there are Labels


class Capsule(NamedTuple):
    """A line of touching cells to fill with a colour."""

    path: Sequence[Point]
    colour: str
    is_on_top: bool = False
    """Whether it hides what it crosses."""


class Piece(NamedTuple):
    """A capsule's share of one cell."""

    steps: frozenset[tuple[Point, Point]]
    """The steps that shape it there. Each is its two ends, as seen from the cell."""
    colour: str
    is_on_top: bool

    @property
    def holds_letter(self) -> bool:
        return any(Point(0, 0) in step for step in self.steps)


class Tile(NamedTuple):
    """A box with round corners in the middle of a cell. Both sizes are shares of the cell."""

    margin: float
    corner: float
    bands: Bands


def cut_into_pieces(capsules: Iterable[Capsule]) -> dict[Point, tuple[Piece, ...]]:
    """Each cell's pieces, from the bottom up."""
    pieces: dict[Point, dict[Piece, None]] = defaultdict(dict)
    for path, colour, is_on_top in capsules:
        steps = defaultdict(set)
        for (x, y), (to_x, to_y) in pairwise(path if len(path) > 1 else [path[0]] * 2):
            for column, row in {(x, y), (to_x, to_y), (x, to_y), (to_x, y)}:
                ends = Point(x - column, y - row), Point(to_x - column, to_y - row)
                steps[Point(column, row)].add((min(ends), max(ends)))
        for cell, near in steps.items():
            pieces[cell][Piece(frozenset(near), colour, is_on_top)] = None
    return {cell: tuple(own) for cell, own in pieces.items()}


class CellPictures:
    """Makes and keeps the Labels' pictures. Each is opaque, since Tk blends others slowly."""

    def __init__(self, widget: tk.Misc, radius: float) -> None:
        """`radius` is half a capsule's width, as a share of a cell."""
        self._widget, self._radius = widget, radius
        self._kept: dict[object, tk.PhotoImage] = {}
        widget.bind("<Destroy>", lambda _: self._kept.clear(), add=True)  # or a worker might

    def of(self, side: int, ground: str, layers: tuple[Piece | Tile, ...]) -> tk.PhotoImage:
        if (key := (side, ground, layers)) not in self._kept:
            if len(self._kept) > _MAX_KEPT:
                self._kept.clear()
            picture = self._kept[key] = tk.PhotoImage(master=self._widget, width=side, height=side)
            picture.put(ground, to=(0, 0, side, side))
            for layer in layers:
                picture.tk.call(picture, "copy", self._layer(side, ground, layer))
        return self._kept[key]

    def _layer(self, side: int, ground: str, layer: Piece | Tile) -> tk.PhotoImage:
        if (key := (side, ground, layer)) not in self._kept:
            if isinstance(layer, Tile):
                shape = shapes.box(side, side, side * layer.corner, side * layer.margin)
                bands = layer.bands
            else:
                shape = shapes.union([_step(*step, side, self._radius) for step in layer.steps])
                bands = ((0, layer.colour if layer.is_on_top else _ink(layer.colour, ground)),)
            self._kept[key] = tk.PhotoImage(master=self._widget, data=shapes.as_png(shape, bands))
        return self._kept[key]


def _ink(colour: str, ground: str) -> str:
    """A see-through colour that looks like `colour` when it lies on `ground`."""
    pairs = list(zip(bytes.fromhex(colour[1:]), bytes.fromhex(ground[1:]), strict=True))
    needed = ((want - has) / (255 * (want > has) - has) for want, has in pairs if want != has)
    opacity = round(255 * max(_LEAST_OPACITY, *needed, 0))
    # Tk rounds down as it blends, so aim half a shade higher.
    channels = (has + (want + 0.5 - has) * 255 / opacity for want, has in pairs)
    return "#" + bytes([*(max(0, min(255, round(one))) for one in channels), opacity]).hex()


@lru_cache(maxsize=64)
def _step(start: Point, end: Point, side: int, radius: float) -> Shape:
    """One step of a capsule. Mirror images are flipped, which is quicker than measuring."""
    across, down = start.x + end.x < 0, start.y + end.y < 0
    if across or down:
        ends = [Point(-x if across else x, -y if down else y) for x, y in (start, end)]
        return _step(min(ends), max(ends), side, radius).mirrored(across, down)
    spots = [((x + 0.5) * side, (y + 0.5) * side) for x, y in (start, end)]
    return shapes.stroke(side, side, spots, radius * side)
