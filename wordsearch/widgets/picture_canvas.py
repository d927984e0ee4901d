"""A part of a picture, fitted to the room that it is given."""

import io
import tkinter as tk
from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordsearch.picture import Box, Spot
from wordsearch.widgets import theme
from wordsearch.widgets.delay import Delay

if TYPE_CHECKING:
    from PIL.Image import Image

CHOSEN_COLOUR = "#1a66d9"  # plain to see on paper and on ink, in any theme


def photo_of(widget: tk.Misc, image: "Image") -> tk.PhotoImage:
    data = io.BytesIO()
    image.save(data, "PPM")
    return tk.PhotoImage(master=widget, data=data.getvalue())


class PictureCanvas(tk.Canvas):
    """Shows part of a picture, as large as fits. A subclass draws over it in `decorate`."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(
            parent, bg=theme.scheme_of(parent).background, highlightthickness=0, width=1, height=1
        )
        self._shown: tuple[Image, Box] | None = None
        self._part: tuple[object, Image] | None = None
        self._photo: tk.PhotoImage | None = None
        self._scale, self._corner = 1.0, (0.0, 0.0)
        self._redraw = Delay(self, 0, self._draw)
        self.bind("<Configure>", lambda _: self._redraw.start())
        self.bind("<Destroy>", lambda _: self.clear(), add=True)  # or a worker might free it

    def show(self, image: "Image", box: Box) -> None:
        self._shown = (image, box)
        self._redraw.start()

    def clear(self) -> None:
        """Let go of the picture, which is large."""
        self._shown = self._part = self._photo = None

    def painted(self, part: "Image", box: Box) -> "Image":
        """The part that shows, with whatever is painted into it."""
        return part

    def decorate(self) -> None:
        """Draw whatever belongs on top of the picture."""

    def on_screen(self, spots: Sequence[Spot]) -> list[Spot]:
        left, top = self._corner
        return [(left + x * self._scale, top + y * self._scale) for x, y in spots]

    def in_picture(self, x: float, y: float) -> Spot:
        return (x - self._corner[0]) / self._scale, (y - self._corner[1]) / self._scale

    def _draw(self) -> None:
        room = self.winfo_width(), self.winfo_height()
        if not self._shown or min(room) <= 1:
            return
        image, box = self._shown
        width, height = box[2] - box[0], box[3] - box[1]
        self._scale = scale = min(room[0] / width, room[1] / height)
        size = max(1, round(width * scale)), max(1, round(height * scale))
        left, top = (room[0] - size[0]) // 2, (room[1] - size[1]) // 2
        self._corner = left - box[0] * scale, top - box[1] * scale
        if not self._part or self._part[0] != (id(image), box, size):
            self._part = (id(image), box, size), image.resize(size, box=box)
        self._photo = photo_of(self, self.painted(self._part[1], box))
        self.delete("all")
        self.create_image(left, top, image=self._photo, anchor="nw")
        self.decorate()
