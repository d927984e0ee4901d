"""Dragging a box round a grid that was not found."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.picture import Box, Spot
from wordsearch.widgets.dialog import Modal
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.picture_canvas import CHOSEN_COLOUR, PictureCanvas
from wordsearch.widgets.theme import em

if TYPE_CHECKING:
    from PIL.Image import Image

_SHORTEST_DRAG = 30  # pixels of the picture; a smaller drag was a click


class BoxDialog(Modal):
    """Lets the user drag a box on a picture. Once closed, `box` is that box, if any."""

    def __init__(self, parent: tk.Misc, image: "Image", heading: str) -> None:
        super().__init__(parent)
        self.box: Box | None = None
        gap = em(self, 0.5)
        ttk.Label(self.body, text=heading, style="Heading.TLabel").pack(anchor="w")
        advice = "Drag a box round the grid's letters, leaving out the word list."
        ttk.Label(self.body, text=advice).pack(anchor="w", pady=gap)
        row = ttk.Frame(self.body)
        row.pack(side="bottom", fill="x", pady=(gap, 0))
        cancel = ttk.Button(row, text="Cancel", command=self.destroy)
        cancel.pack(side="right", padx=(gap, 0))
        read = ttk.Button(row, text="Read this part", style="Accent.TButton", state="disabled")
        read.configure(command=self._choose)
        read.pack(side="right")
        self.canvas = _Dragged(
            self.body, image, lambda box: read.configure(state="normal" if box else "disabled")
        )
        height = min(em(self, 30), self.winfo_screenheight() - em(self, 15))
        self.canvas.configure(width=em(self, 40), height=height)
        self.canvas.pack(fill="both", expand=True)
        bind_keys(self, {"Escape": self.destroy})
        self.show(cancel)

    def _choose(self) -> None:
        self.box = self.canvas.box
        self.destroy()


class _Dragged(PictureCanvas):
    def __init__(
        self, parent: tk.Misc, image: "Image", on_drag: Callable[[Box | None], object]
    ) -> None:
        super().__init__(parent)
        self.box: Box | None = None
        self._size, self._on_drag = image.size, on_drag
        self._start: Spot = (0, 0)
        self.configure(cursor="crosshair")
        self.show(image, (0, 0, *image.size))
        self.bind("<Button-1>", self._begin)
        self.bind("<B1-Motion>", self._drag)

    def decorate(self) -> None:
        self.delete("box")
        if self.box:
            corners = self.on_screen([self.box[:2], self.box[2:]])
            self.create_rectangle(corners, outline=CHOSEN_COLOUR, width=3, tags="box")

    def _begin(self, event: "tk.Event[tk.Canvas]") -> None:
        self._start = self.in_picture(event.x, event.y)
        self._drag(event)

    def _drag(self, event: "tk.Event[tk.Canvas]") -> None:
        ends = zip(self._start, self.in_picture(event.x, event.y), self._size, strict=True)
        (left, right), (top, bottom) = (
            sorted(round(max(0, min(at, side))) for at in (a, b)) for a, b, side in ends
        )
        self.box = (
            (left, top, right, bottom)
            if min(right - left, bottom - top) >= _SHORTEST_DRAG
            else None
        )
        self.decorate()
        self._on_drag(self.box)
