"""A page on the screen, as it would be printed."""

import tkinter as tk
from itertools import islice
from tkinter.font import families
from typing import Literal

from wordsearch.values.picture import Spot
from wordsearch.values.sheet_style import SheetStyle
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.theme import em, ground_of
from wordsearch.worksheets.printing.fonts import FAMILIES, USUAL
from wordsearch.worksheets.printing.layout import MIDDLE
from wordsearch.worksheets.printing.marks import PALE, WHITE, Drawing, Polyline, Text

_ANCHORS: dict[str, Literal["w", "center", "e"]] = {"start": "w", "middle": "center", "end": "e"}
_AT_ONCE = 400  # marks: a usual page, and a hundredth of a second


class PagePreview(tk.Canvas):
    """A page, as large as there is room for."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, highlightthickness=0, takefocus=False)
        self.configure(width=em(self, 19), height=em(self, 26))
        self._installed, self._family = set(families(self)), ""
        self._drawing = Drawing(SheetStyle().paper_size, [])
        self._paint_more = Delay(self, 1, self._paint_some)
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
        names = (*FAMILIES[wanted], *FAMILIES[USUAL])
        self._family = next((name for name in names if name in self._installed), names[-1])
        room = self.winfo_width(), self.winfo_height()
        scale = max(0.01, min((room[0] - 2) / width, (room[1] - 2) / height))
        self._scale, self._unpainted = scale, iter(marks)
        self._corner = (room[0] - width * scale) // 2, (room[1] - height * scale) // 2
        self.create_rectangle(self._on_screen((0, 0), (width, height)), fill=WHITE, outline=PALE)
        self._paint_some()

    def _paint_some(self) -> None:
        marks = list(islice(self._unpainted, _AT_ONCE))
        for mark in marks:
            self._write(mark) if isinstance(mark, Text) else self._draw(mark)
        if len(marks) == _AT_ONCE:
            self._paint_more.start()

    def _on_screen(self, *spots: Spot) -> list[Spot]:
        (left, top), scale = self._corner, self._scale
        return [(left + x * scale, top + y * scale) for x, y in spots]

    def _write(self, text: Text) -> None:
        pixels = max(1, int(text.size * self._scale))  # rounded down, so that no line overruns
        font = self._family, -pixels, "bold" if text.is_bold else "normal"
        (spot,) = self._on_screen((text.x, text.y - MIDDLE * text.size))
        anchor = _ANCHORS[text.anchor]
        self.create_text(spot, text=text.text, fill=text.colour, font=font, anchor=anchor)

    def _draw(self, line: Polyline) -> None:
        spots = self._on_screen(*line.spots)
        if line.is_filled:
            self.create_polygon(spots, fill=line.colour)
            return
        width = max(1, line.width * self._scale + (0 if line.colour == WHITE else 0.6))
        self.create_line(spots, width=width, fill=line.colour, capstyle="round", joinstyle="round")
