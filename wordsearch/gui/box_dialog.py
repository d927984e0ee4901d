"""Pointing out a picture's grid or its list, with a box."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING, TypeVar

from wordsearch.common.work import InputError, Progress
from wordsearch.values.picture import Box, Spot
from wordsearch.widgets.dialog import Modal
from wordsearch.widgets.fitting import WrappingLabel
from wordsearch.widgets.inputs import ARROW_KEYS, bind_keys
from wordsearch.widgets.picture_canvas import CHOSEN_COLOUR, PictureCanvas
from wordsearch.widgets.tasks import TaskQueue
from wordsearch.widgets.theme import em

if TYPE_CHECKING:
    from PIL.Image import Image

_SHORTEST_DRAG = 30  # pixels of the picture; a smaller drag was a click
_KEY_STEP = 0.02  # of the picture's side
T = TypeVar("T")


async def point_out(
    window: tk.Misc,
    tasks: TaskQueue,
    image: "Image",
    what: str,
    read: Callable[[Box, Progress], T],
    box: Box | None = None,
) -> T | None:
    """Ask for a box round the "grid" or the "list" until it can be read, or the user gives up."""
    heading = f"Where is the {what}?"
    while True:
        await tasks.until_closed(dialog := BoxDialog(window, image, heading, what, box))
        if not (box := dialog.box):
            return None
        with suppress(InputError):
            return await tasks.work("Reading…", partial(read, box))
        heading = f"No {what} could be read in that box"


class BoxDialog(Modal):
    """Lets the user drag a box on a picture. Once closed, `box` is that box, if any."""

    def __init__(
        self, parent: tk.Misc, image: "Image", heading: str, what: str, box: Box | None
    ) -> None:
        super().__init__(parent)
        self.box: Box | None = None
        gap = em(self, 0.5)
        ttk.Label(self.body, text=heading, style="Heading.TLabel").pack(anchor="w")
        advice = (
            f"Drag a box round the {what} alone. Arrow keys move the box, and size it with Shift."
        )
        WrappingLabel(self.body, advice).pack(fill="x", pady=gap)
        self.add_buttons({"Read this part": self._choose, "Cancel": self.destroy})
        self.canvas = _Dragged(self.body, image, box)
        height = min(em(self, 30), self.winfo_screenheight() - em(self, 15))
        self.canvas.configure(width=em(self, 40), height=height)
        self.canvas.pack(fill="both", expand=True)
        bind_keys(self.canvas, {"Return": self._choose})
        self.show(self.canvas)

    def _choose(self) -> None:
        self.box = self.canvas.box
        self.destroy()


class _Dragged(PictureCanvas):
    def __init__(self, parent: tk.Misc, image: "Image", box: Box | None) -> None:
        super().__init__(parent)
        width, height = self._size = image.size
        self.box = box or (width // 4, height // 4, width * 3 // 4, height * 3 // 4)
        self._start: Spot = (0, 0)
        self.configure(cursor="crosshair", takefocus=True)
        self.show(image)
        self.bind("<Button-1>", self._begin)
        self.bind("<B1-Motion>", lambda e: self._set(self._start, self.in_picture(e.x, e.y)))
        for key, way in ARROW_KEYS.items():
            bind_keys(self, {key: partial(self._nudge, way, way)})
            bind_keys(self, {f"Shift-{key}": partial(self._nudge, (0, 0), way)})

    def decorate(self) -> None:
        self.delete("box")
        corners = self.on_screen([self.box[:2], self.box[2:]])
        self.create_rectangle(corners, outline=CHOSEN_COLOUR, width=3, tags="box")

    def _begin(self, event: "tk.Event[tk.Canvas]") -> None:
        self._start = self.in_picture(event.x, event.y)

    def _nudge(self, first: Spot, last: Spot) -> None:
        """Move its top left corner and its bottom right one, each by so many steps."""
        left, top, right, bottom = self.box
        across, down = (_KEY_STEP * side for side in self._size)
        corner = left + first[0] * across, top + first[1] * down
        self._set(corner, (right + last[0] * across, bottom + last[1] * down))

    def _set(self, corner: Spot, other: Spot) -> None:
        (left, right), (top, bottom) = (
            sorted(round(max(0, min(at, side))) for at in (a, b))
            for a, b, side in zip(corner, other, self._size, strict=True)
        )
        if min(right - left, bottom - top) >= _SHORTEST_DRAG:
            self.box = left, top, right, bottom
            self.decorate()
