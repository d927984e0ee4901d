"""The Labels of the visible cells, each with its letter and the picture behind that."""

import tkinter as tk
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from tkinter.font import Font

from wordsearch.common.palette import Colours, Look, Role
from wordsearch.letter import Letter
from wordsearch.widgets import theme
from wordsearch.widgets.capsules import CellPictures, Piece, Tile
from wordsearch.widgets.grid_layout import GridStyle

Square = tuple[int, int, int]
"""A Label's place: its x, its y and its side."""
_STAND_OUT = (Role.FILLED, Role.FIRST, Role.ODD, Role.DOUBTFUL)  # each has a disc of its own
_TILE_MARGIN, _TILE_CORNER = 0.06, 0.16  # of a cell
_BADGE_INSET = 0.11  # of a cell, which keeps a badge's square corner within its tile


@dataclass
class _Shown:
    """What a Label shows now."""

    look: Look
    box: Square = (0, 0, 0)
    picture: tk.PhotoImage | None = None


class LabelPool:
    """Reuses Labels and touches only those that change, since each costs half a millisecond."""

    def __init__(self, surface: tk.Canvas, style: GridStyle) -> None:
        self.scheme = theme.scheme_of(surface)
        self._pictures = CellPictures(surface, style.capsule_radius)
        self.labels: list[tk.Label] = []
        self._surface, self._style = surface, style
        self._shown: list[_Shown] = []
        self._badges: list[tk.Label] = []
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
                font.configure(size=-round(side * self._style.letter_share))
            self._badge_font.configure(size=-max(8, round(side * 0.15)))

    def show(
        self, cells: Sequence[tuple[Letter, Square, tuple[Piece, ...]]], cursor: int | None
    ) -> None:
        """Give each letter a Label, over its pieces of capsules. One may have the `cursor`."""
        for label in self.labels[len(cells) :]:
            label.destroy()
        del self.labels[len(cells) :], self._shown[len(cells) :]
        palette = self.scheme.letters
        for at, (letter, box, pieces) in enumerate(cells):
            if at == len(self.labels):
                self._add(letter)
            label, shown, look = self.labels[at], self._shown[at], letter.look(palette)
            picture = self._picture(look, pieces, at == cursor)
            if look.colours != shown.look.colours:
                letter.colour_label(label, palette, self._font_names)
            elif look.text != shown.look.text:  # as for most Labels, when the grid scrolls
                label.tk.call(label, "configure", "-text", look.text)
            if picture is not shown.picture:
                label.configure(image=picture or "", compound="center", bd=0, padx=0, pady=0)
            if box != shown.box:
                x, y, side = box
                label.place(x=x, y=y, width=side, height=side)
            shown.look, shown.box, shown.picture = look, box, picture
        for badge in self._badges:
            badge.destroy()
        self._badges = list(self._make_badges())

    def _add(self, letter: Letter) -> None:
        label = letter.make_label(self._surface, self.scheme.letters, self._font_names)
        label.bindtags(self._tags)
        self.labels.append(label)
        self._shown.append(_Shown(letter.look(self.scheme.letters)))

    def _picture(
        self, look: Look, pieces: tuple[Piece, ...], has_cursor: bool
    ) -> tk.PhotoImage | None:
        """What covers a Label's own background, which is otherwise a square."""
        own, radius = look.colours.background, self._style.capsule_radius
        ground = own if look.role is Role.HINTED else self.scheme.surface
        if own == ground and not (pieces or has_cursor):
            return None
        layers: list[Piece | Tile] = [*pieces]
        if self._style.has_tiles or look.role is Role.TILE:
            layers.append(Tile(_TILE_MARGIN, _TILE_CORNER, ((0, own),)))
        elif look.role is Role.DOUBTFUL:  # with an edge, so that colour is not its only sign
            edge = self.scheme.letters[Role.ODD].background
            layers.append(Tile(0.08, 0.42, ((0, edge), (max(1, self._side // 20), own))))
        elif own != ground and (look.role in _STAND_OUT or not any(p.holds_letter for p in pieces)):
            layers.append(Tile(0.5 - radius, radius, ((0, own),)))
        if has_cursor:
            ring = (0, self.scheme.focus), (theme.em(self._surface, 0.13), "")
            layers.append(Tile(_TILE_MARGIN / 2, _TILE_CORNER + _TILE_MARGIN / 2, ring))
        return self._pictures.of(self._side, ground, tuple(layers))

    def _make_badges(self) -> Iterator[tk.Label]:
        inset = round(self._side * _BADGE_INSET)
        for shown in self._shown:
            look, (x, y, side) = shown.look, shown.box
            left, right = x + inset, x + side - inset
            for text, colours in look.stickers:
                if colours:
                    yield self._badge(text, colours, left, y + inset, "nw")
                else:
                    yield self._badge(text, look.colours, right, y + inset, "ne")
            if look.badge and look.stickers:
                yield self._badge(look.badge, look.colours, left, y + side - inset, "sw")
            elif look.badge:
                yield self._badge(look.badge, look.colours, left, y + inset, "nw")

    def _badge(self, text: str, colours: Colours, x: int, y: int, anchor: str) -> tk.Label:
        badge = tk.Label(self._surface, text=text, font=self._badge_font, bd=0, pady=0)
        badge.configure(fg=colours.foreground, bg=colours.background, padx=self._side // 40)
        badge.bindtags(self._tags)
        badge.place({"x": x, "y": y, "anchor": anchor})
        return badge
