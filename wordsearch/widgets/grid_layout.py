"""Where the cells of a grid lie in its window, and the numbers drawn round them."""

import tkinter as tk
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

from wordsearch.point import Point
from wordsearch.widgets import theme

_MAX_LABELS = 3000  # Windows allows a process about 10,000 windows, and there are two grids
_LEAST_ZOOMED, _MOST_ZOOMED = 0.8, 8  # lines of text, to a cell
_ZOOM_STEP = 1.2
_DIGIT_WIDTH = 0.65  # of its height


class Viewport:
    """One axis: `visible` of `total` lines, starting at `first`."""

    def __init__(self) -> None:
        self.total = 0
        self.visible = 1
        self.first = 0

    @property
    def lines(self) -> range:
        return range(self.first, self.first + self.visible)

    @property
    def fractions(self) -> tuple[float, float]:
        """The start and end of the part in view, from 0 to 1, as a scrollbar wants them."""
        total = max(1, self.total)
        return self.first / total, min(1, (self.first + self.visible) / total)

    def move_to(self, first: int) -> None:
        self.first = max(0, min(first, self.total - self.visible))

    def move_by(self, lines: int) -> None:
        self.move_to(self.first + lines)

    def reveal(self, line: int) -> None:
        """Scroll no further than it takes to show a line."""
        self.move_to(min(line, max(self.first, line - self.visible + 1)))

    def centre_on(self, lines: list[int]) -> None:
        """Show lines that are not all in view, or at least the first of them."""
        if min(lines) < self.first or max(lines) >= self.first + self.visible:
            self.move_to((min(lines) + max(lines) + 1 - self.visible) // 2)
            self.reveal(lines[0])

    def follow_scrollbar(self, command: str, amount: str, unit: str = "") -> None:
        if command == "moveto":
            self.move_to(round(float(amount) * self.total))
        else:
            self.move_by(int(float(amount)) * (self.visible if unit == "pages" else 1))


class GridStyle(NamedTuple):
    """How a grid of Labels looks. Shares are of a cell."""

    has_tiles: bool = False
    capsule_radius: float = (
        0.335  # under half the way to the next diagonal, so that two never touch
    )
    letter_share: float = 0.55
    most_unnumbered: int = 0
    """The side of the largest grid that has no row and column numbers."""
    smallest: float = 1
    """A cell's size in lines of text, like the next two: below this, the grid scrolls."""
    scrolling: float = 1.7
    largest: float = 3.4


class GridLayout:
    """The cell size, the origin and the cells in view, for a window of some size.

    `line` is the height of the user's text, and `normal_line` that of text at its usual size.
    """

    def __init__(self, style: GridStyle, line: int, normal_line: int) -> None:
        self.style, self.line, self._normal_line = style, line, normal_line
        self.across, self.down = Viewport(), Viewport()
        self.pitch = self.left = self.top = 1
        self._zoomed_pitch: int | None = None
        self._window_area = 0

    @property
    def is_numbered(self) -> bool:
        return max(self.across.total, self.down.total) > self.style.most_unnumbered

    def shows(self, cell: Point) -> bool:
        return cell.x in self.across.lines and cell.y in self.down.lines

    def centre(self, cell: Point) -> tuple[float, float]:
        x, y = cell.x - self.across.first + 0.5, cell.y - self.down.first + 0.5
        return self.left + x * self.pitch, self.top + y * self.pitch

    def place_at(self, x: int, y: int) -> tuple[float, float]:
        """A pixel's column and row, with the fraction of a cell."""
        return (
            self.across.first + (x - self.left) / self.pitch,
            self.down.first + (y - self.top) / self.pitch,
        )

    def least_width(self) -> int:
        """The width that shows every column without scrolling."""
        smallest = ceil(self.line * self.style.smallest)
        return self._rulers()[0] + self.across.total * smallest + self.line

    def zoom(self, steps: int) -> None:
        """Zoom in or out, or fit the window if `steps` is 0."""
        pitch = round((self._zoomed_pitch or self.pitch) * _ZOOM_STEP**steps)
        pitch = max(self._least_pitch(), min(pitch, _MOST_ZOOMED * self.line))
        self._zoomed_pitch = pitch if steps else None

    def fit(self, width: int, height: int, scrollbar: int) -> None:
        """Choose the cell size and the origin, and how many cells fit."""
        self._window_area = width * height
        left, top = self._rulers()
        width, height = width - left - scrollbar, height - top - scrollbar
        fitting = min(width // self.across.total, height // self.down.total)
        if fitting < (smallest := ceil(self.line * self.style.smallest)):
            fitting = max(smallest, round(self._normal_line * self.style.scrolling))
        pitch = self._zoomed_pitch or min(fitting, round(self.line * self.style.largest))
        self.pitch = max(pitch, self._least_pitch())
        self.left = left + self._fit_axis(self.across, width) + scrollbar // 2 * (not left)
        self.top = top + self._fit_axis(self.down, height)

    def _fit_axis(self, view: Viewport, room: int) -> int:
        """Show as many lines as there is room for, and give the margin before them."""
        view.visible = max(1, min(view.total, room // self.pitch))
        view.move_by(0)
        return max(0, (room - view.visible * self.pitch) // 2)

    def _rulers(self) -> tuple[int, int]:
        """The room that row numbers take on the left, and column numbers on top."""
        digits, line = len(str(self.down.total)), self.line * self.is_numbered
        return round(line * (0.6 + 0.45 * digits)), round(line * 1.2)

    def _least_pitch(self) -> int:
        least = round(self.line * _LEAST_ZOOMED)
        if self.across.total * self.down.total <= _MAX_LABELS:
            return least
        return max(least, ceil(sqrt(self._window_area / _MAX_LABELS)))


def draw_numbers(surface: tk.Canvas, layout: GridLayout) -> None:
    surface.delete("all")
    if not layout.is_numbered:
        return
    left, top, scheme = layout.left, layout.top, theme.scheme_of(surface)
    size = min(round(layout.line * 0.62), round(layout.pitch * 0.48))
    font = (theme.font_family(surface), -size)
    number = partial(surface.create_text, fill=scheme.muted, font=font)
    columns = layout.across.lines
    every = 1 if len(str(columns.stop)) * size * _DIGIT_WIDTH < layout.pitch else 5
    for column in (column for column in columns if (column + 1) % every == 0):
        number(layout.centre(Point(column, 0))[0], top - size * 0.8, text=str(column + 1))
    for row in layout.down.lines:
        number(left - size / 2, layout.centre(Point(0, row))[1], text=str(row + 1), anchor="e")
