"""The Labels of the visible cells."""

import tkinter as tk
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from tkinter.font import Font

from wordsearch.common.palette import Colours, Look, Role
from wordsearch.letter import Letter
from wordsearch.widgets import theme
from wordsearch.widgets.ring_pictures import RingPictures, RingSegments

Square = tuple[int, int, int]
"""Its x, y and side."""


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
