"""The Labels of the visible cells, and the pictures on them that make up the rings round words."""

import tkinter as tk
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from math import hypot
from tkinter.font import Font

from wordsearch.common.palette import Colours, Look, Role
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.widgets import theme

Square = tuple[int, int, int]
"""A Label's place: its x, its y and its side."""
Step = tuple[Point, Point]
"""One step of a ringed path: its two ends, as seen from a cell."""
RingSegments = frozenset[frozenset[Step]]
"""For each ring that crosses a cell, the steps that shape it there."""
NO_SEGMENTS: RingSegments = frozenset()
_RADIUS, _THICKNESS = 0.38, 0.04  # of a cell
_FAR = 255  # distances are bytes, with this for a whole cell or more
_MAX_KEPT = 4000  # pictures; more than there are Labels


@dataclass
class _Shown:
    """What a Label shows now."""

    look: Look
    box: Square = (0, 0, 0)
    ring: tk.PhotoImage | None = None


class LabelPool:
    """Reuses Labels and touches only those that change, since each costs half a millisecond."""

    def __init__(self, surface: tk.Canvas, letter_share: float) -> None:
        self.scheme = theme.scheme_of(surface)
        self._pictures = RingPictures(surface)
        self.labels: list[tk.Label] = []
        self._surface, self._letter_share = surface, letter_share
        self._shown: list[_Shown] = []
        self._badges: list[tk.Label] = []
        self._cursor: tk.Label | None = None
        self._side = 0
        family = theme.font_family(surface)
        self._fonts = [Font(surface, family=family, weight=w) for w in ("normal", "bold")]
        self._badge_font = Font(surface, family=family, weight="bold")
        self._font_names = (self._fonts[0].name, self._fonts[1].name)
        # Events go to the surface.
        self._tags = (str(surface), str(surface.winfo_toplevel()), "all")

    def set_side(self, side: int) -> None:
        if side != self._side:
            self._side = side
            for font in self._fonts:
                font.configure(size=-round(side * self._letter_share))
            self._badge_font.configure(size=-max(9, round(side * 0.2)))

    def show(self, cells: Sequence[tuple[Letter, Square, RingSegments]]) -> None:
        """Give each letter a Label, in its square and over its piece of any rings."""
        for label in self.labels[len(cells) :]:
            label.destroy()
        del self.labels[len(cells) :], self._shown[len(cells) :]
        for at, (letter, box, segments) in enumerate(cells):
            if at == len(self.labels):
                self._add(letter)
            self._update(self.labels[at], self._shown[at], letter, box, segments)
        for badge in self._badges:
            badge.destroy()
        self._badges = list(self._make_badges())

    def show_cursor(self, at: int | None) -> None:
        """Draw the keyboard cursor around one Label."""
        if self._cursor and self._cursor.winfo_exists():
            self._cursor.configure(highlightthickness=0)
        self._cursor = None if at is None else self.labels[at]
        if self._cursor:
            thick = max(3, self._side // 12)
            self._cursor.configure(highlightthickness=thick, highlightbackground=self.scheme.focus)

    def _add(self, letter: Letter) -> None:
        label = letter.make_label(self._surface, self.scheme.letters, self._font_names)
        label.bindtags(self._tags)
        self.labels.append(label)
        self._shown.append(_Shown(letter.look(self.scheme.letters)))

    def _update(
        self, label: tk.Label, shown: _Shown, letter: Letter, box: Square, segments: RingSegments
    ) -> None:
        look = letter.look(self.scheme.letters)
        ring = self._ring(segments, look.colours) if segments else None
        if look != shown.look:
            letter.colour_label(label, self.scheme.letters, self._font_names)
        if ring is not shown.ring:
            label.configure(image=ring or "", compound="center")
        if box != shown.box:
            x, y, side = box
            label.place(x=x, y=y, width=side, height=side)
        shown.look, shown.box, shown.ring = look, box, ring

    def _ring(self, segments: RingSegments, colours: Colours) -> tk.PhotoImage:
        palette = self.scheme.letters
        hides_ring = colours in (palette[Role.SELECTED], palette[Role.FIRST])
        ink = colours.foreground if hides_ring else self.scheme.ring
        return self._pictures.of(segments, self._side, ink, colours.background)

    def _make_badges(self) -> Iterator[tk.Label]:
        rim = self._side // 18
        for shown in self._shown:
            look, (x, y, side) = shown.look, shown.box
            for text, colours in look.stickers:
                if colours:  # which overhangs its corner, as in the games
                    yield self._badge(text, colours, x - rim, y - rim, "nw", padding=rim)
                else:
                    yield self._badge(text, look.colours, x + side - rim, y + rim, "ne")
            if look.badge and look.stickers:
                yield self._badge(look.badge, look.colours, x + rim, y + side - rim, "sw")
            elif look.badge:
                yield self._badge(look.badge, look.colours, x + rim, y + rim, "nw")

    def _badge(
        self, text: str, colours: Colours, x: int, y: int, anchor: str, padding: int = 1
    ) -> tk.Label:
        badge = tk.Label(self._surface, text=text, font=self._badge_font, bd=0)
        badge.configure(
            fg=colours.foreground, bg=colours.background, padx=padding, pady=padding // 2
        )
        badge.bindtags(self._tags)
        badge.place({"x": x, "y": y, "anchor": anchor})
        return badge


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
