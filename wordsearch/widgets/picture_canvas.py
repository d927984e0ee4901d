"""A picture that is fitted to the room that it is given, and can be zoomed and moved."""

import io
import tkinter as tk
from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordsearch.values.picture import Box, Spot
from wordsearch.widgets import theme
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.shapes import Boxes

if TYPE_CHECKING:
    from PIL.Image import Image

CHOSEN_COLOUR = "#1a66d9"  # plain to see on paper and on ink, in any theme
_ZOOM_STEP, _MOST_ZOOM = 1.25, 4  # the second is in screen pixels to one of the picture's


def photo_of(widget: tk.Misc, image: "Image") -> tk.PhotoImage:
    data = io.BytesIO()
    image.save(data, "PPM")
    return tk.PhotoImage(master=widget, data=data.getvalue())


class PictureCanvas(tk.Canvas):
    """Shows part of a picture. A subclass adds to it in `painted` or `decorate`."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, highlightthickness=0, width=1, height=1)
        self.configure(background=theme.ground_of(self))
        self.image: Image | None = None
        self._wanted: Sequence[float] = (0, 0, 1, 1)
        """The box that must be in view. What is round it fills any spare room."""
        self._part: tuple[object, Image] | None = None
        self._photo: tk.PhotoImage | None = None
        self._scale, self._corner = 1.0, (0.0, 0.0)
        self.boxes = Boxes(self)
        self.redraw = Delay(self, 0, self._draw)
        self.bind("<Configure>", lambda _: self.redraw.start())
        self.bind("<Destroy>", self._let_go, add=True)  # or a worker might free it

    def show(self, image: "Image", box: Box | None = None) -> None:
        """Fit a box of a picture, or all of it, to the room."""
        self.image, self._wanted = image, box or (0, 0, *image.size)
        self.redraw.start()

    def _let_go(self, _: object) -> None:
        """Let go of the picture, which is large."""
        self.image = self._part = self._photo = None

    @property
    def shows_all(self) -> bool:
        return bool(self.image and tuple(self._wanted) == (0, 0, *self.image.size))

    def zoom(self, steps: float, at: Spot | None = None) -> None:
        """Enlarge it round a spot of the screen, or its middle. With 0 steps, show it all."""
        if not self.image:
            return
        width, height = self.winfo_width(), self.winfo_height()
        scale = min(self._scale * _ZOOM_STEP**steps, _MOST_ZOOM)
        if not steps or scale <= min(width / self.image.width, height / self.image.height):
            self.show(self.image)
        else:
            x, y = at or (width / 2, height / 2)
            across, down = self.in_picture(x, y)
            self._look_from(across - x / scale, down - y / scale, scale)

    def pan(self, across: float, down: float) -> None:
        """Move it by so many pixels of the screen."""
        if not self.shows_all:
            self._look_from(*self.in_picture(-across, -down), self._scale)

    def painted(self, part: "Image", box: Sequence[float]) -> "Image":
        """The part that shows, with whatever is painted into it."""
        return part

    def decorate(self) -> None:
        """Draw whatever belongs on top of the picture."""

    def on_screen(self, spots: Sequence[Spot]) -> list[Spot]:
        left, top = self._corner
        return [(left + x * self._scale, top + y * self._scale) for x, y in spots]

    def in_picture(self, x: float, y: float) -> Spot:
        return (x - self._corner[0]) / self._scale, (y - self._corner[1]) / self._scale

    def _look_from(self, left: float, top: float, scale: float) -> None:
        self._wanted = (
            left,
            top,
            left + self.winfo_width() / scale,
            top + self.winfo_height() / scale,
        )
        self._place()
        self.redraw.start()

    def _place(self) -> tuple[float, float, float, float]:
        """Work out where the picture lies on the screen, and give the box of it that shows."""
        room, size = (
            (self.winfo_width(), self.winfo_height()),
            self.image.size if self.image else (1, 1),
        )
        low, high = self._wanted[:2], self._wanted[2:]
        self._scale = scale = min(room[at] / max(1, high[at] - low[at]) for at in (0, 1))
        spans = [min(size[at], room[at] / scale) for at in (0, 1)]
        left, top = (
            max(0, min((low[at] + high[at] - spans[at]) / 2, size[at] - spans[at])) for at in (0, 1)
        )
        spare = [(room[at] - spans[at] * scale) / 2 for at in (0, 1)]
        self._corner = spare[0] - left * scale, spare[1] - top * scale
        return left, top, min(size[0], left + spans[0]), min(size[1], top + spans[1])

    def _draw(self) -> None:
        if not self.image or min(self.winfo_width(), self.winfo_height()) <= 1:
            return
        left, top, right, bottom = box = self._place()
        width, height = (max(1, round(side * self._scale)) for side in (right - left, bottom - top))
        key = (id(self.image), box, width)
        if not self._part or self._part[0] != key:
            self._part = key, self.image.resize((width, height), box=box)
        self._photo = photo_of(self, self.painted(self._part[1], box))
        self.boxes.clear()
        self.create_image(
            self.on_screen([(left, top)])[0], image=self._photo, anchor="nw", tags="picture"
        )
        self.decorate()
