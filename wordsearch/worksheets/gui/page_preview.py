"""A page, drawn small."""

import tkinter as tk
from tkinter import font

from wordsearch.values.sheet_style import SheetStyle
from wordsearch.widgets.theme import scheme_of, text_lines
from wordsearch.worksheets.printing.layout import MIDDLE, PALE, WHITE, Drawing, Polyline, Text

_FAMILIES = ("Arial", "Liberation Sans", "Helvetica")
_ANCHORS = {"start": "w", "middle": "center", "end": "e"}


class PagePreview(tk.Canvas):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, highlightthickness=0, takefocus=False)
        self.configure(width=text_lines(self, 19), height=text_lines(self, 26))
        installed = font.families(self)
        self._family = next((name for name in _FAMILIES if name in installed), _FAMILIES[-1])
        self._drawing = Drawing(SheetStyle().paper_size, [])
        self.bind("<Configure>", lambda _: self._paint())
        self.restyle()

    def restyle(self) -> None:
        self.configure(background=scheme_of(self).background)

    def show(self, drawing: Drawing | None) -> None:
        """With no drawing, the page is blank."""
        self._drawing = drawing or self._drawing._replace(marks=[])
        self._paint()

    def _paint(self) -> None:
        self.delete("all")
        (width, height), marks = self._drawing
        scale = max(0.01, min((self.winfo_width() - 2) / width, (self.winfo_height() - 2) / height))
        self.create_rectangle(0, 0, width * scale, height * scale, fill=WHITE, outline=PALE)
        for mark in marks:
            self._write(mark, scale) if isinstance(mark, Text) else self._draw(mark, scale)
        self.move("all", (self.winfo_width() - width * scale) // 2, 0)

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
