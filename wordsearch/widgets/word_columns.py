"""A list set in columns, so that all of it is in view."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, inf
from tkinter import ttk
from tkinter.font import Font, nametofont
from typing import NamedTuple

from wordsearch.common.palette import word_colours
from wordsearch.widgets.boxes import Scrollbar
from wordsearch.widgets.inputs import ARROW_KEYS, bind_keys, bind_wheel
from wordsearch.widgets.shapes import Boxes
from wordsearch.widgets.theme import em, scheme_of

_SIZES = (1.15, 1, 0.9, 0.8)  # of the usual text; a list that is too long for the last scrolls
_PADDING = 0.3  # lines, round each item


class ColumnWord(NamedTuple):
    """One word as the columns show it."""

    text: str
    colour_number: int | None = None
    """The number that picks the word's colour, if it has been found."""
    is_struck: bool = False


class WordColumns(ttk.Frame):
    """A word list in as many columns as it needs to be all in view."""

    def __init__(self, parent: tk.Misc, on_select: Callable[[int], object]) -> None:
        super().__init__(parent)
        self.items: Sequence[ColumnWord] = ()
        self.boxes: list[tuple[int, int, int, int]] = []
        """Where each item is, on the canvas."""
        self._selected: int | None = None
        self._on_select, self._height = on_select, 1
        self.canvas = tk.Canvas(self, width=1, height=1, highlightthickness=0, takefocus=True)
        self._scrollbar, self._pictures = Scrollbar(self, self.canvas.yview), Boxes(self.canvas)
        self.canvas.configure(yscrollcommand=self._scrollbar.set)
        self.canvas.pack(fill="both", expand=True)
        self._fonts = Font(self), Font(self)
        self.canvas.bind("<Configure>", lambda _: self.restyle())
        self.canvas.bind("<Button-1>", self._on_click)
        self.canvas.bind("<<TraverseIn>>", lambda _: self.step(0))  # which shows the focus
        bind_wheel(self, str(self.canvas), lambda _, down: self.canvas.yview_scroll(down, "units"))
        bind_keys(self.canvas, {key: partial(self._move, *way) for key, way in ARROW_KEYS.items()})

    def show(self, items: Sequence[ColumnWord], selected: int | None) -> None:
        if (items, selected) != (self.items, self._selected):
            self.items, self._selected = items, selected
            self.restyle()

    def step(self, places: int) -> None:
        if self.items:
            at = 0 if self._selected is None else self._selected + places
            self.show(self.items, at := max(0, min(at, len(self.items) - 1)))  # before the next key
            self._on_select(at)

    def _move(self, across: int, down: int) -> None:
        self.step(across * self._height + down)

    def restyle(self) -> None:
        """Draw it in the largest type in which it all fits."""
        scheme, canvas = scheme_of(self), self.canvas
        canvas.configure(bg=scheme.surface)
        usual, room = nametofont("TkDefaultFont", self).actual(), self.winfo_height() - 2
        for size in _SIZES:
            for font, is_struck in zip(self._fonts, (False, True), strict=True):
                font.configure(
                    family=usual["family"], size=round(usual["size"] * size), overstrike=is_struck
                )
            if (height := self._draw(self.winfo_width() - 2, room)) <= room:
                break
        else:
            height = self._draw(self.winfo_width() - 2 - self._scrollbar.winfo_reqwidth())
        canvas.configure(scrollregion=(0, 0, 1, max(height, room)))
        if self._selected is not None:
            _, top, _, bottom = self.boxes[self._selected]
            if top < canvas.canvasy(0) or bottom > canvas.canvasy(room):
                canvas.yview_moveto((top - room / 2) / height)

    def _draw(self, width: int, room: float = inf) -> int:
        """Set the items in columns until one is higher than the `room`, and give their height."""
        canvas, scheme, font = self.canvas, scheme_of(self), self._fonts[0]
        self._pictures.clear()
        canvas.create_text(0, 0, font=font)  # Tk loads a font that is not in use at each measuring
        pad = round(_PADDING * font.metrics("linespace"))
        widest = max((font.measure(item.text) for item in self.items), default=0) + 6 * pad
        columns = max(1, min(width // max(1, widest), ceil(len(self.items) ** 0.5 / 1.5)))
        self._height, pitch, self.boxes = ceil(len(self.items) / columns), width // columns, []
        for at, item in enumerate(self.items):
            column, row = divmod(at, self._height)
            left, top = column * pitch, self.boxes[-1][3] + pad if row else 0
            found = item.colour_number
            ink, paper = (scheme.muted if item.is_struck else scheme.text), ""
            if found is not None:
                ink, paper, _ = word_colours(found, scheme.letters)
            text = canvas.create_text(
                left + 2 * pad, top + pad // 2, text=item.text, fill=ink, anchor="nw"
            )
            canvas.itemconfigure(
                text, font=self._fonts[item.is_struck], width=max(1, pitch - 5 * pad)
            )
            box = (left, top, left + pitch - pad, canvas.bbox(text)[3] + pad // 2)
            ring = ((0, scheme.focus), (em(self, 0.12), paper)) if at == self._selected else None
            if bands := ring or (paper and ((0, paper),)):
                canvas.tag_lower(self._pictures.draw(box, 3 * pad, bands, scheme.surface))
            self.boxes.append(box)
            if box[3] > room:
                break
        return max((box[3] for box in self.boxes), default=0) + pad

    def _on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        self.canvas.focus_set()
        x, y = event.x, self.canvas.canvasy(event.y)
        for at, (left, top, right, bottom) in enumerate(self.boxes):
            if left <= x <= right and top <= y <= bottom:
                self._on_select(at)
                break
