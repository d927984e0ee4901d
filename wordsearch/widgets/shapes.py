"""Smooth shapes as Tk images, at any size, since Tk's own drawing is jagged.

A shape is first measured: how deep each pixel lies within it. Colours then go by depth, so one
measurement gives a fill, a border or a ring.
"""

import struct
import tkinter as tk
import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import hypot
from typing import NamedTuple

Bands = tuple[tuple[float, str], ...]
"""Colours from the edge inwards, each with the depth in pixels where it starts. "" is clear."""
Spot = tuple[float, float]

_STEPS = 8  # to a pixel of depth
_OUTSIDE = 0.5  # pixels beyond the edge, where a shape ceases to show
_DEEPEST = 255
_MOST_KEPT = 300  # rounded boxes; far more than are ever on screen


class Shape(NamedTuple):
    """Each pixel's depth within a shape, row by row."""

    width: int
    depths: bytes

    def mirrored(self, across: bool, down: bool) -> "Shape":
        width, way = self.width, -1 if across else 1
        rows = [self.depths[at : at + width][::way] for at in range(0, len(self.depths), width)]
        return Shape(width, b"".join(rows[::-1] if down else rows))


def union(shapes: Sequence[Shape]) -> Shape:
    depths = (shape.depths for shape in shapes)
    return Shape(shapes[0].width, bytes(map(max, *depths))) if shapes[1:] else shapes[0]


@lru_cache(maxsize=64)
def box(width: int, height: int, radius: float, margin: float = 0) -> Shape:
    """A box with round corners, so many pixels inside the edge of its picture."""
    reach = radius + margin

    def insets(size: int) -> list[float]:
        return [max(0, reach - min(at, size - 1 - at) - 0.5) for at in range(size)]

    across, down = insets(width), insets(height)
    rows = {}
    for y in set(down):
        depth_at = {x: _stored(radius - hypot(x, y)) for x in set(across)}
        rows[y] = bytes(map(depth_at.__getitem__, across))
    return Shape(width, b"".join(rows[y] for y in down))


def stroke(width: int, height: int, spots: Sequence[Spot], radius: float) -> Shape:
    """A line with round ends through some spots."""

    def step(start: Spot, end: Spot) -> Shape:
        run, rise = end[0] - start[0], end[1] - start[1]
        length = run**2 + rise**2 or 1

        def depth(x: float, y: float) -> int:
            along = max(0, min(1, (x * run + y * rise) / length))
            return _stored(radius - hypot(x - along * run, y - along * rise))

        xs, ys = ([at + 0.5 - start[n] for at in range(s)] for n, s in enumerate((width, height)))
        return Shape(width, bytes(depth(x, y) for y in ys for x in xs))

    return union([step(*ends) for ends in pairwise(spots)])


def as_png(shape: Shape, bands: Bands, ground: str = "") -> bytes:
    """A shape in its colours. On a `ground` it is opaque, which Tk draws much faster."""
    pixels, row = bytearray(4 * len(shape.depths)), 4 * shape.width
    for channel, table in enumerate(_tables(bands, ground)):
        pixels[channel::4] = shape.depths.translate(table)
    rows = [pixels[at : at + row] for at in range(0, len(pixels), row)]
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", shape.width, len(rows), 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(b"\0" + b"\0".join(rows), 0),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


class Boxes:
    """Draws boxes with round corners on a canvas, and keeps their pictures alive."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._kept: dict[object, tk.PhotoImage] = {}
        canvas.bind("<Destroy>", lambda _: self._kept.clear(), add=True)  # or a worker might

    def clear(self) -> None:
        """Empty the canvas."""
        self._canvas.delete("all")
        if len(self._kept) > _MOST_KEPT:
            self._kept.clear()

    def draw(self, corners: Sequence[int], radius: float, bands: Bands, ground: str) -> int:
        left, top, right, bottom = corners
        width, height = max(1, right - left), max(1, bottom - top)
        if (key := (width, height, radius, bands, ground)) not in self._kept:
            shape = box(width, height, min(radius, height / 2))
            self._kept[key] = tk.PhotoImage(master=self._canvas, data=as_png(shape, bands, ground))
        return self._canvas.create_image(left, top, image=self._kept[key], anchor="nw")


def _stored(depth: float) -> int:
    return max(0, min(_DEEPEST, round((depth + _OUTSIDE) * _STEPS)))


@lru_cache(maxsize=256)
def _tables(bands: Bands, ground: str) -> list[bytes]:
    """The red, green, blue and opacity at each depth. A colour may end with its own opacity."""
    colours = [ground, *(colour for _, colour in bands)]
    pixels: list[bytes] = []
    for (start, _), (outer, inner) in zip(bands, pairwise(colours), strict=True):
        before, after = _channels(outer or ground, inner), _channels(inner or ground, outer)
        pixels += [before] * (round(start * _STEPS) - len(pixels))
        for step in range(_STEPS):
            blend = (a + (b - a) * step // _STEPS for a, b in zip(before, after, strict=True))
            pixels.append(bytes(blend))
    table = b"".join(pixels) + after * (_DEEPEST + 1 - len(pixels))
    return [table[channel::4] for channel in range(4)]


def _channels(colour: str, neighbour: str) -> bytes:
    """What is clear takes its neighbour's hue, so that the edge between them has no dark fringe."""
    return bytes.fromhex(f"{colour[1:]}ff"[:8] if colour else f"{neighbour[1:7] or '000000'}00")
