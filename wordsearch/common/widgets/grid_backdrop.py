"""What lies behind and beside a grid's Labels: its lines, a word's trail, and the numbers."""

import tkinter as tk
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from wordsearch.common.palette import Role, Scheme
from wordsearch.common.point import Point
from wordsearch.common.widgets import theme
from wordsearch.common.widgets.grid_layout import GridLayout
from wordsearch.common.widgets.viewport import Viewport

_TRAIL = "#ffd84d"
_DIGIT_WIDTH = 0.65  # of its height


def draw_backdrop(
    surface: tk.Canvas, layout: GridLayout, scheme: Scheme, trail: Sequence[Point]
) -> None:
    surface.delete("all")
    left, right = _extent(layout, layout.across, layout.left)
    top, bottom = _extent(layout, layout.down, layout.top)
    backdrop = layout.style.backdrop or scheme.grid_lines
    surface.create_rectangle(left, top, right, bottom, fill=backdrop, width=0)
    half, tile = (layout.pitch - layout.gap) / 2, scheme.letters[Role.TILE].background
    for x, y in map(layout.centre, _just_out_of_view(layout) if layout.peek else ()):
        box = max(left, x - half), max(top, y - half), min(right, x + half), min(bottom, y + half)
        surface.create_rectangle(box, fill=tile, width=0, tags="peek")
    for start, end in pairwise(trail):
        if layout.shows(start) and layout.shows(end):
            ends = (*layout.centre(start), *layout.centre(end))
            surface.create_line(ends, fill=_TRAIL, width=max(2, layout.pitch // 8))
    _draw_numbers(surface, layout, scheme, left, top)


def _draw_numbers(
    surface: tk.Canvas, layout: GridLayout, scheme: Scheme, left: int, top: int
) -> None:
    size = min(round(layout.line * 0.65), round(layout.pitch * 0.45))
    font = (theme.font_family(surface), -size)
    number = partial(surface.create_text, fill=scheme.muted, font=font)
    columns = layout.across.lines
    every = 1 if len(str(columns.stop)) * size * _DIGIT_WIDTH < layout.pitch else 5
    for column in (column for column in columns if (column + 1) % every == 0):
        number(layout.centre(Point(column, 0))[0], top - size, text=str(column + 1))
    for row in layout.down.lines:
        number(left - size / 2, layout.centre(Point(0, row))[1], text=str(row + 1), anchor="e")


def _extent(layout: GridLayout, view: Viewport, start: int) -> tuple[int, int]:
    """Where the backdrop begins and ends: at its rim, or partway through the next cell."""
    is_cut = (view.first > 0, view.lines.stop < view.total)
    before, after = (layout.peek if cut and layout.peek else layout.gap // 2 for cut in is_cut)
    return start - before, start + view.visible * layout.pitch + after + layout.gap % 2


def _just_out_of_view(layout: GridLayout) -> Iterator[Point]:
    columns, rows = (
        range(max(0, view.first - 1), min(view.total, view.lines.stop + 1))
        for view in (layout.across, layout.down)
    )
    return (Point(x, y) for x in columns for y in rows if not layout.shows(Point(x, y)))
