"""A page on the screen, as it would be printed."""

import tkinter as tk
from tkinter import font

from wordsearch.values.sheet_style import SheetStyle
from wordsearch.widgets.theme import em, ground_of
from wordsearch.worksheets.printing.fonts import FAMILIES, USUAL
from wordsearch.worksheets.printing.layout import MIDDLE
from wordsearch.worksheets.printing.marks import PALE, WHITE, Drawing, Polyline, Text

_ANCHORS = {"start": "w", "middle": "center", "end": "e"}


class PagePreview(tk.Canvas):
    """A page, as large as there is room for."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, highlightthickness=0, takefocus=False)
        self.configure(width=em(self, 19), height=em(self, 26))
        self._installed, self._family = set(font.families(self)), ""
        self._drawing = Drawing(SheetStyle().paper_size, [])
        self.bind("<Configure>", lambda _: self._paint())
        self.restyle()

    def restyle(self) -> None:
        self.configure(background=ground_of(self.master))

    def show(self, drawing: Drawing | None) -> None:
        """Show a page's drawing or, with none, a blank page."""
        self._drawing = drawing or self._drawing._replace(marks=[])
        self._paint()

    def _paint(self) -> None:
        self.delete("all")
        (width, height), marks, wanted = self._drawing
        families = (*FAMILIES[wanted], *FAMILIES[USUAL])
        self._family = next((name for name in families if name in self._installed), families[-1])
        scale = max(0.01, min((self.winfo_width() - 2) / width, (self.winfo_height() - 2) / height))
        self.create_rectangle(0, 0, width * scale, height * scale, fill=WHITE, outline=PALE)
        for mark in marks:
            self._write(mark, scale) if isinstance(mark, Text) else self._draw(mark, scale)
        spare = self.winfo_width() - width * scale, self.winfo_height() - height * scale
        self.move("all", *(side // 2 for side in spare))

    def _write(self, text: Text, scale: float) -> None:
        pixels = max(1, int(text.size * scale))  # rounded down, so that no line overruns
        look = {
            "font": (self._family, -pixels, "bold" if text.is_bold else "normal"),
            "anchor": _ANCHORS[text.anchor],
        }
        spot = text.x * scale, (text.y - MIDDLE * text.size) * scale
        self.itemconfigure(self.create_text(*spot, text=text.text, fill=text.colour), look)

    def _draw(self, line: Polyline, scale: float) -> None:
        spots = [(x * scale, y * scale) for x, y in line.spots]
        if line.is_filled:
            self.create_polygon(spots, fill=line.colour)
            return
        width = max(1, line.width * scale + (0 if line.colour == WHITE else 0.6))
        self.create_line(spots, width=width, fill=line.colour, capstyle="round", joinstyle="round")
