"""The Labels of the visible cells."""

import tkinter as tk
from collections.abc import Iterable, Iterator
from tkinter.font import Font
from typing import Protocol

from wordsearch.common.palette import Colours, Look, Palette, Role
from wordsearch.widgets import theme
from wordsearch.widgets.ring_pictures import RingPictures, RingSegments


class Drawable(Protocol):
    """What a grid shows. Both games pass `Letter` objects."""

    def look(self, palette: Palette) -> Look: ...

    def make_label(self, parent: tk.Misc, palette: Palette, fonts: tuple[str, str]) -> tk.Label: ...


Square = tuple[int, int, int]
"""Its x, y and side."""
_Shown = tuple[Look, Square, tk.PhotoImage | None]
# One call for all the Labels. They and their texts arrive as a list, so no text is ever run.
_CONFIGURE_ALL = (
    "changes {foreach change $changes {[lindex $change 0] configure {*}[lrange $change 1 end]}}"
)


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

    def show(self, cells: Iterable[tuple[Drawable, Square, RingSegments]]) -> None:
        used, scheme = 0, self.scheme
        # These hide the usual ring.
        lit = (scheme.letters[Role.SELECTED], scheme.letters[Role.FIRST])
        badges, changes = [], []
        for cell, box, segments in cells:
            look, picture = cell.look(scheme.letters), None
            if segments:
                ink = look.colours.foreground if look.colours in lit else scheme.ring
                picture = self._pictures.of(segments, self._side, ink, look.colours.background)
            if used == len(self.labels):
                self._add(cell, look, box)
            if (look, box, picture) != self._shown[used]:
                changes.append(self._change(used, (look, box, picture)))
            if look.badge or look.stickers:
                badges.append((look, box))
            used += 1
        self._surface.tk.call("apply", _CONFIGURE_ALL, tuple(changes))
        for label in self.labels[used:]:
            label.destroy()
        del self.labels[used:], self._shown[used:]
        for badge in self._badges:
            badge.destroy()
        self._badges = list(self._make_badges(badges))

    def show_cursor(self, at: int | None) -> None:
        """Draw the keyboard cursor around one Label."""
        if self._cursor and self._cursor.winfo_exists():
            self._cursor.configure(highlightthickness=0)
        self._cursor = None if at is None else self.labels[at]
        if self._cursor:
            thick = max(3, self._side // 12)
            self._cursor.configure(highlightthickness=thick, highlightbackground=self.scheme.focus)

    def _add(self, cell: Drawable, look: Look, box: Square) -> None:
        label = cell.make_label(self._surface, self.scheme.letters, self._font_names)
        label.bindtags(self._tags)
        self._place(label, box)
        self.labels.append(label)
        self._shown.append((look, box, None))

    def _change(self, at: int, shown: _Shown) -> tuple[object, ...]:
        """Move a Label if need be, and give its name followed by its new options."""
        label, (old_look, old_box, old_picture) = self.labels[at], self._shown[at]
        look, box, picture = shown
        options: tuple[object, ...] = ("-text", look.text)
        if look.colours != old_look.colours:
            foreground, background, bold = look.colours
            options += ("-fg", foreground, "-bg", background, "-font", self._font_names[bold])
        if picture is not old_picture:
            options += ("-image", str(picture or ""), "-compound", "center")
        if box != old_box:
            self._place(label, box)
        self._shown[at] = shown
        return str(label), *options

    def _place(self, label: tk.Label, box: Square) -> None:
        x, y, side = box
        label.tk.call("place", str(label), "-x", x, "-y", y, "-width", side, "-height", side)

    def _make_badges(self, badges: list[tuple[Look, Square]]) -> Iterator[tk.Label]:
        rim = self._side // 18
        for look, (x, y, side) in badges:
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
