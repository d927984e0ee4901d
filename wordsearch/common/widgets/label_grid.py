"""A grid of any size that scrolls and zooms, with a Label for each visible letter."""

import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from math import ceil, floor, sqrt
from tkinter import ttk
from typing import NamedTuple

from wordsearch.common.palette import Role
from wordsearch.common.state.history import Position
from wordsearch.common.widgets import theme
from wordsearch.common.widgets.inputs import MODIFIER, Delay, bind_keys, bind_wheel
from wordsearch.common.widgets.label_pool import Cell, LabelPool
from wordsearch.common.widgets.ring_pictures import NO_PIECES, cut_into_pieces
from wordsearch.common.widgets.viewport import Viewport

MAX_LABELS = 3000  # Windows allows a process about 10,000 windows, and there are two grids
_USUAL_CELL = 2.0  # lines of text
_ZOOM_STEP = 1.2


class GridStyle(NamedTuple):
    backdrop: str = ""
    """What shows between the cells, if not the usual grid lines."""
    gap_share: float = 0.0
    letter_share: float = 0.58
    peek_share: float = 0.0
    """How much of the next cells shows where the grid is cut off."""
    smallest: float = 1.1
    """A cell's size in lines of text, like the next two: below this, the grid scrolls."""
    scrolling: float = 1.7
    largest: float = 3.4


class LabelGrid(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, on_choose: Callable[[Position], object], style: GridStyle
    ) -> None:
        super().__init__(parent)
        self.across, self.down = Viewport(), Viewport()
        self.cursor: Position = (0, 0)
        self.keeps_cursor = False
        """Whether the cursor shows after a click, as well as after a key."""
        self.surface = tk.Canvas(
            self, bg=theme.scheme_of(parent).background, highlightthickness=0, takefocus=True
        )
        self.pool = LabelPool(self.surface, style.letter_share)
        self._on_choose, self._style = on_choose, style
        self._cell_at: Callable[[Position], Cell] | None = None
        self._trail: Sequence[Position] = ()
        self._line = theme.text_lines(self)
        self._zoomed_pitch: int | None = None
        self._pitch = self._left = self._top = 1
        self._shows_cursor = False
        self._wanted: Sequence[Position] = ()
        self._repaint = Delay(self, 0, self._paint)
        self._scrollbars = (
            ttk.Scrollbar(self, orient="horizontal", command=partial(self._on_bar, self.across)),
            ttk.Scrollbar(self, orient="vertical", command=partial(self._on_bar, self.down)),
        )
        rim = theme.em(self, 0.25)  # room for the focus frame
        self.surface.place(x=rim, y=rim, relwidth=1, relheight=1, width=-2 * rim, height=-2 * rim)
        self._bind_events()

    def show(self, columns: int, rows: int, cell_at: Callable[[Position], Cell]) -> None:
        """Show other cells. The view and the cursor stay where they are, as far as they can."""
        self._cell_at = cell_at
        self.across.total, self.down.total = columns, rows
        self.cursor = min(self.cursor[0], columns - 1), min(self.cursor[1], rows - 1)
        self.repaint()

    def reset_view(self) -> None:
        self.across.first = self.down.first = 0
        self.cursor, self._zoomed_pitch, self._wanted = (0, 0), None, ()
        self.repaint()

    def repaint(self, trail: Sequence[Position] | None = None) -> None:
        """Draw again soon. A `trail` is a line of arrows through the gaps between cells."""
        self._trail = self._trail if trail is None else trail
        self._repaint.restart()

    def see(self, cells: Sequence[Position]) -> None:
        self._wanted = cells
        self.repaint()

    def scroll(self, across: int, down: int) -> None:
        self.across.move_by(across)
        self.down.move_by(down)
        self.repaint()

    def zoom(self, steps: int) -> None:
        """Zoom in or out, or fit the window if `steps` is 0."""
        pitch = round((self._zoomed_pitch or self._pitch) * _ZOOM_STEP**steps)
        self._zoomed_pitch = max(self._least_pitch(), min(pitch, 8 * self._line)) if steps else None
        self.repaint()

    def move_cursor(self, column: int, row: int) -> None:
        column = max(0, min(column, self.across.total - 1))
        row = max(0, min(row, self.down.total - 1))
        self.cursor, self._shows_cursor = (column, row), True
        self.across.reveal(column)
        self.down.reveal(row)
        self.repaint()

    def restyle(self) -> None:
        self._line, self.pool.scheme = theme.text_lines(self), theme.scheme_of(self)
        self._zoomed_pitch = None
        self.repaint()

    def ringed_paths(self, columns: range, rows: range) -> Iterable[Sequence[Position]]:
        """For a subclass that rings words: at least those that show in this part of the grid."""
        return ()

    def cursor_moved_by_hand(self) -> None:
        """For a subclass that follows the cursor."""

    def preferred_size(self) -> tuple[int, int]:
        pitch = round(self._line * _USUAL_CELL)
        left, top = self._rulers()
        return (
            left + self.across.total * pitch + self._line,
            top + self.down.total * pitch + self._line,
        )

    def _bind_events(self) -> None:
        surface = self.surface
        self.bind("<Configure>", lambda _: self.repaint())
        surface.bind("<Button-1>", self.on_click)
        surface.bind("<FocusIn>", lambda _: self.repaint())
        surface.bind("<FocusOut>", lambda _: self.repaint())
        surface.bind("<<TraverseIn>>", lambda _: self._step(0, 0))
        bind_wheel(self, str(surface), self.scroll)
        bind_wheel(
            self, str(surface), lambda _, down: self.zoom(-1 if down > 0 else 1), f"{MODIFIER}-"
        )
        bind_keys(
            surface,
            {
                "Left": lambda: self._step(-1, 0),
                "Right": lambda: self._step(1, 0),
                "Up": lambda: self._step(0, -1),
                "Down": lambda: self._step(0, 1),
                "Prior": lambda: self.scroll(0, -self.down.visible),
                "Next": lambda: self.scroll(0, self.down.visible),
                "Home": lambda: self._step(-self.across.total, 0),
                "End": lambda: self._step(self.across.total, 0),
                f"{MODIFIER}-Home": lambda: self._step(-self.across.total, -self.down.total),
                f"{MODIFIER}-End": lambda: self._step(self.across.total, self.down.total),
                "Return": lambda: self._on_choose(self.cursor),
            },
        )

    def _step(self, across: int, down: int) -> None:
        """Move the cursor, starting from the nearest cell in view."""
        column, row = (
            max(view.first, min(at, view.first + view.visible - 1))
            for view, at in zip((self.across, self.down), self.cursor, strict=True)
        )
        self.move_cursor(column + across, row + down)
        self.cursor_moved_by_hand()

    def _on_bar(self, view: Viewport, *command: str) -> None:
        view.follow_scrollbar(*command)
        self.repaint()

    def cell_under(self, event: "tk.Event[tk.Canvas]") -> Position | None:
        column, row = self.place_under(event)
        in_view = (
            0 <= at - view.first < view.visible
            for at, view in ((column, self.across), (row, self.down))
        )
        return (int(column), int(row)) if all(in_view) else None

    def place_under(self, event: "tk.Event[tk.Canvas]") -> tuple[float, float]:
        """The pointer's column and row, with the fraction of a cell."""
        x = event.x_root - self.surface.winfo_rootx() - self._left
        y = event.y_root - self.surface.winfo_rooty() - self._top
        return self.across.first + x / self._pitch, self.down.first + y / self._pitch

    def scroll_towards(self, event: "tk.Event[tk.Canvas]") -> None:
        """A drag that passes the edge of the view takes the view with it."""
        for at, view in zip(self.place_under(event), (self.across, self.down), strict=True):
            view.reveal(max(view.first - 1, min(floor(at), view.first + view.visible)))
        self.repaint()

    def point_at(self, event: "tk.Event[tk.Canvas]") -> bool:
        """Put the cursor on the cell under the pointer, and say whether there is one."""
        self.surface.focus_set()
        if not (cell := self.cell_under(event)):
            return False
        self.cursor, self._shows_cursor = cell, False
        self.cursor_moved_by_hand()
        self.repaint()
        return True

    def on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        if self.point_at(event):
            self._on_choose(self.cursor)

    def _rulers(self) -> tuple[int, int]:
        """The room that row numbers take on the left, and column numbers on top."""
        digits = len(str(self.down.total))
        return round(self._line * (0.8 + 0.45 * digits)), round(self._line * 1.5)

    def _least_pitch(self) -> int:
        fills_window = ceil(sqrt(self.winfo_width() * self.winfo_height() / MAX_LABELS))
        is_large = self.across.total * self.down.total > MAX_LABELS
        return max(round(self._line * 0.8), fills_window * is_large)

    def _lay_out(self) -> None:
        """Choose the cell size and the origin, and how many cells fit."""
        left, top = self._rulers()
        bar = self._scrollbars[1].winfo_reqwidth()
        width, height = self.winfo_width() - left - bar, self.winfo_height() - top - bar
        fitting = min(width // self.across.total, height // self.down.total)
        if fitting < (smallest := ceil(self._line * self._style.smallest)):
            fitting = max(smallest, theme.em(self, self._style.scrolling))
        pitch = self._zoomed_pitch or min(fitting, round(self._line * self._style.largest))
        self._pitch = pitch = max(pitch, self._least_pitch())
        margins = []
        for view, room in ((self.across, width), (self.down, height)):
            peek = round(pitch * self._style.peek_share) if view.total * pitch > room else 0
            view.visible = max(1, min(view.total, (room - 2 * peek) // pitch))
            view.move_by(0)
            margins.append(max(peek, (room - view.total * pitch) // 2))
        self._left, self._top = left + margins[0], top + margins[1]
        horizontal, vertical = self._scrollbars
        horizontal.place(rely=1, relwidth=1, width=-bar, anchor="sw")
        vertical.place(relx=1, relheight=1, height=-bar, anchor="ne")
        for scrollbar, view in ((horizontal, self.across), (vertical, self.down)):
            if view.visible == view.total:
                scrollbar.place_forget()

    def _paint(self) -> None:
        if not self._cell_at or self.winfo_width() <= 1:
            return
        self._lay_out()
        for axis, view in enumerate((self.across, self.down)):
            if self._wanted:
                view.centre_on([cell[axis] for cell in self._wanted])
            self._scrollbars[axis].set(*view.fractions)
        self._wanted = ()
        columns = range(self.across.first, self.across.first + self.across.visible)
        rows = range(self.down.first, self.down.first + self.down.visible)
        pitch, cell_at = self._pitch, self._cell_at
        gap = max(1, round(pitch * self._style.gap_share))
        left, top = self._left + (gap + 1) // 2, self._top + (gap + 1) // 2
        self.pool.set_side(pitch - gap)
        pieces = cut_into_pieces(self.ringed_paths(columns, rows))
        self.pool.show(
            (
                cell_at((column, row)),
                (left + x * pitch, top + y * pitch, pitch - gap),
                pieces.get((column, row), NO_PIECES),
            )
            for y, row in enumerate(rows)
            for x, column in enumerate(columns)
        )
        column, row = self.cursor
        has_cursor = (self._shows_cursor or self.keeps_cursor) and str(
            self.tk.call("focus")
        ) == str(self.surface)
        if has_cursor and column in columns and row in rows:
            self.pool.show_cursor(rows.index(row) * len(columns) + columns.index(column))
        else:
            self.pool.show_cursor(None)
        self._draw_surface(columns, rows, gap)

    def _centre(self, position: Position) -> tuple[float, float]:
        x, y = position[0] - self.across.first + 0.5, position[1] - self.down.first + 0.5
        return self._left + x * self._pitch, self._top + y * self._pitch

    def _extent(self, view: Viewport, start: int, gap: int) -> tuple[int, int]:
        """Where the backdrop begins and ends: at its rim, or partway through the next cell."""
        peek, rim = round(self._pitch * self._style.peek_share), gap // 2
        is_cut = (view.first > 0, view.first + view.visible < view.total)
        before, after = (peek if cut and peek else rim for cut in is_cut)
        return start - before, start + view.visible * self._pitch + after + gap % 2

    def _next_cells(self, columns: range, rows: range) -> Iterable[Position]:
        """Those just out of view."""
        across = range(max(0, columns.start - 1), min(self.across.total, columns.stop + 1))
        down = range(max(0, rows.start - 1), min(self.down.total, rows.stop + 1))
        return ((x, y) for x in across for y in down if x not in columns or y not in rows)

    def _draw_surface(self, columns: range, rows: range, gap: int) -> None:
        """What lies behind and beside the Labels."""
        surface, pitch, scheme = self.surface, self._pitch, self.pool.scheme
        surface.delete("all")
        left, right = self._extent(self.across, self._left, gap)
        top, bottom = self._extent(self.down, self._top, gap)
        backdrop = self._style.backdrop or scheme.grid_lines
        surface.create_rectangle(left, top, right, bottom, fill=backdrop, width=0)
        half = (pitch - gap) / 2
        for cell in self._next_cells(columns, rows) if self._style.peek_share else ():
            x, y = self._centre(cell)
            box = (
                max(left, x - half),
                max(top, y - half),
                min(right, x + half),
                min(bottom, y + half),
            )
            surface.create_rectangle(
                box, fill=scheme.letters[Role.TILE].background, width=0, tags="peek"
            )
        for start, end in pairwise(self._trail):
            if all(column in columns and row in rows for column, row in (start, end)):
                ends = (*self._centre(start), *self._centre(end))
                surface.create_line(ends, fill="#ffd84d", width=max(2, pitch // 8))
        size = min(round(self._line * 0.65), round(pitch * 0.45))
        number = partial(
            surface.create_text, fill=scheme.muted, font=(theme.font_family(self), -size)
        )
        every = 1 if len(str(columns[-1] + 1)) * size * 0.65 < pitch else 5
        for column in (column for column in columns if (column + 1) % every == 0):
            number(self._centre((column, 0))[0], top - size, text=str(column + 1))
        for row in rows:
            number(left - size / 2, self._centre((0, row))[1], text=str(row + 1), anchor="e")
