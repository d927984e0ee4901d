"""Rings round words, cut into one small picture for each Label that they cross.

A ring is the set of pixels at one distance from its word's path. Only the steps that end in a
cell, or cut one of its corners, come that near to it.
"""

import tkinter as tk
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import hypot

from wordsearch.point import Point

Step = tuple[Point, Point]
"""Its two ends, as seen from a cell."""
RingSegments = frozenset[frozenset[Step]]
"""For each ring that crosses a cell, the steps that shape it there."""

NO_SEGMENTS: RingSegments = frozenset()
_RADIUS, _THICKNESS = 0.38, 0.04  # of a cell
_FAR = 255  # distances are bytes, with this for a whole cell or more
_MAX_KEPT = 4000  # pictures; more than there are Labels


def cut_into_segments(paths: Iterable[Sequence[Point]]) -> dict[Point, RingSegments]:
    segments = defaultdict(set)
    for path in paths:
        steps = defaultdict(set)
        for (x, y), (to_x, to_y) in pairwise(path if len(path) > 1 else [path[0]] * 2):
            for column, row in {(x, y), (to_x, to_y), (x, to_y), (to_x, y)}:
                ends = Point(x - column, y - row), Point(to_x - column, to_y - row)
                steps[Point(column, row)].add((min(ends), max(ends)))
        for cell, near in steps.items():
            segments[cell].add(frozenset(near))
    return {cell: frozenset(rings) for cell, rings in segments.items()}


class RingPictures:
    """Makes and keeps the Labels' pictures. Each is opaque, since Tk blends others slowly."""

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._kept: dict[tuple[RingSegments, int, str, str], tk.PhotoImage] = {}

    def of(self, segments: RingSegments, side: int, colour: str, background: str) -> tk.PhotoImage:
        key = (segments, side, colour, background)
        if key not in self._kept:
            if len(self._kept) > _MAX_KEPT:
                self._kept.clear()
            self._kept[key] = tk.PhotoImage(master=self._widget, data=_as_ppm(*key))
        return self._kept[key]


def _as_ppm(segments: RingSegments, side: int, colour: str, background: str) -> bytes:
    inks = [_ink(steps, side) for steps in segments]
    ink = bytes(map(max, *inks)) if len(inks) > 1 else inks[0]
    pixels = bytearray(3 * len(ink))
    for channel, blend in enumerate(_blends(colour, background)):
        pixels[channel::3] = ink.translate(blend)
    return b"P6 %d %d 255\n" % (side, side) + pixels


@cache
def _blends(colour: str, background: str) -> list[bytes]:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(background[1:]), strict=True)
    return [bytes(back + (ink - back) * at // 255 for at in range(256)) for ink, back in channels]


@lru_cache(maxsize=256)
def _ink(steps: frozenset[Step], side: int) -> bytes:
    """How much of each pixel the ring covers."""
    fields = [_distances(step, side) for step in steps]
    nearest = bytes(map(min, *fields)) if len(fields) > 1 else fields[0]
    return nearest.translate(_ink_by_distance(side))


@lru_cache(maxsize=2)
def _ink_by_distance(side: int) -> bytes:
    reach = max(1.2, side * _THICKNESS) / 2 + 0.5
    covered = (reach - abs(distance / _FAR - _RADIUS) * side for distance in range(256))
    return bytes(round(255 * max(0, min(1, share))) for share in covered)


@lru_cache(maxsize=32)
def _distances(step: Step, side: int) -> bytes:
    """The distance from each pixel to a step. Mirror images are flipped, which is quicker."""
    (x, y), (to_x, to_y) = step
    if x + to_x < 0 or y + to_y < 0:
        across, down = (-1 if x + to_x < 0 else 1), (-1 if y + to_y < 0 else 1)
        ends = Point(x * across, y * down), Point(to_x * across, to_y * down)
        field = _distances((min(ends), max(ends)), side)
        rows = [field[at : at + side][::across] for at in range(0, side * side, side)]
        return b"".join(rows[::down])
    run, rise = to_x - x, to_y - y
    offsets, length = [(at + 0.5 - side / 2) / (side + 1) for at in range(side)], run**2 + rise**2

    def distance(left: float, top: float) -> int:
        along = max(0, min(1, (left * run + top * rise) / length)) if length else 0
        return min(_FAR, round(_FAR * hypot(left - along * run, top - along * rise)))

    return bytes(distance(left - x, top - y) for top in offsets for left in offsets)
