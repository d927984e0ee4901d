"""A grid of any size that scrolls and zooms, with a Label for each visible letter."""

import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import floor
from tkinter import ttk

from wordsearch.grid import MAX_SIDE
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.state.typist import Typist
from wordsearch.widgets import theme
from wordsearch.widgets.boxes import Scrollbar
from wordsearch.widgets.capsules import Capsule, cut_into_pieces
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.grid_layout import GridLayout, GridStyle, Viewport, draw_numbers
from wordsearch.widgets.inputs import (
    ARROW_KEYS,
    MODIFIER,
    bind_keys,
    bind_wheel,
    bind_zoom,
    is_typed,
)
from wordsearch.widgets.label_pool import LabelPool


class LabelGrid(ttk.Frame):
    """Paints the cells that are in view, each as a Label, and has a cursor for the keyboard."""

    def __init__(
        self, parent: tk.Misc, on_choose: Callable[[Point], object], style: GridStyle
    ) -> None:
        super().__init__(parent)
        self.layout = GridLayout(style, theme.text_lines(self), theme.em(self))
        self.across, self.down = self.layout.across, self.layout.down
        self.cursor = Point(0, 0)
        self.keeps_cursor = False
        """Whether the cursor always shows, and not only once a key has moved it."""
        self.surface = tk.Canvas(self, bg=theme.ground_of(self), highlightthickness=0)
        self.surface.configure(takefocus=True)
        self.pool = LabelPool(self.surface, style)
        self._on_choose = on_choose
        self._cell_at: Callable[[Point], Letter] | None = None
        self._shows_cursor = False
        self._wanted: Sequence[Point] = ()
        self._repaint = Delay(self, 0, self._paint)
        self._scrollbars = (
            Scrollbar(self, partial(self._on_bar, self.across), is_upright=False),
            Scrollbar(self, partial(self._on_bar, self.down)),
        )
        self.surface.place(relwidth=1, relheight=1)
        self._bind_events()

    @property
    def has_focus(self) -> bool:
        return str(self.tk.call("focus")) == str(self.surface)

    def show(self, columns: int, rows: int, cell_at: Callable[[Point], Letter]) -> None:
        """Show other cells. The view and the cursor stay where they are, as far as they can."""
        self._cell_at = cell_at
        self.across.total, self.down.total = columns, rows
        self.cursor = Point(min(self.cursor.x, columns - 1), min(self.cursor.y, rows - 1))
        self.repaint()

    def reset_view(self) -> None:
        self.across.first = self.down.first = 0
        self.cursor, self._wanted = Point(0, 0), ()
        self.zoom(0)

    def repaint(self) -> None:
        self._repaint.restart()

    def see(self, cells: Sequence[Point]) -> None:
        self._wanted = cells
        self.repaint()

    def scroll(self, across: int, down: int) -> None:
        self.across.move_by(across)
        self.down.move_by(down)
        self.repaint()

    def zoom(self, steps: int) -> None:
        """Zoom in or out, or fit the window if `steps` is 0."""
        self.layout.zoom(steps)
        self.repaint()

    def move_cursor(self, column: int, row: int) -> None:
        column = max(0, min(column, self.across.total - 1))
        row = max(0, min(row, self.down.total - 1))
        self.cursor, self._shows_cursor = Point(column, row), True
        self.across.reveal(column)
        self.down.reveal(row)
        self.repaint()

    def restyle(self) -> None:
        self.layout.line, self.pool.scheme = theme.text_lines(self), theme.scheme_of(self)
        self.zoom(0)

    def capsules(self, columns: range, rows: range) -> Iterable[Capsule]:
        """The capsules in this part of the grid, from the bottom up. A subclass gives them."""
        return ()

    def cursor_moved_by_hand(self) -> None:
        """Called when a key or a click has moved the cursor. A subclass may follow it."""

    def _bind_events(self) -> None:
        surface = self.surface
        self.bind("<Configure>", lambda _: self.repaint())
        surface.bind("<Button-1>", self.on_click)
        surface.bind("<FocusIn>", lambda _: self.repaint())
        surface.bind("<FocusOut>", lambda _: self.repaint())
        surface.bind("<<TraverseIn>>", lambda _: self._step(0, 0))
        bind_wheel(self, str(surface), self.scroll)
        bind_zoom(self, str(surface), self.zoom, f"{MODIFIER}-")
        ends = {"Home": (-MAX_SIDE, 0), "End": (MAX_SIDE, 0)}
        corners = {f"{MODIFIER}-{key}": (across, across) for key, (across, _) in ends.items()}
        steps = (ARROW_KEYS | ends | corners).items()
        bind_keys(surface, {key: partial(self._step, *way) for key, way in steps})
        bind_keys(surface, {"Prior": lambda: self.scroll(0, -self.down.visible)})
        bind_keys(surface, {"Next": lambda: self.scroll(0, self.down.visible)})
        bind_keys(surface, {"Return": lambda: self._on_choose(self.cursor)})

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

    def cell_under(self, event: "tk.Event[tk.Canvas]") -> Point | None:
        column, row = self.place_under(event)
        cell = Point(floor(column), floor(row))
        return cell if self.layout.shows(cell) else None

    def place_under(self, event: "tk.Event[tk.Canvas]") -> tuple[float, float]:
        """The pointer's column and row, with the fraction of a cell."""
        surface = self.surface
        return self.layout.place_at(
            event.x_root - surface.winfo_rootx(), event.y_root - surface.winfo_rooty()
        )

    def scroll_towards(self, event: "tk.Event[tk.Canvas]") -> None:
        """Scroll after a drag that has passed the edge of the view."""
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

    def _paint(self) -> None:
        if not self._cell_at or self.winfo_width() <= 1:
            return
        layout, cell_at = self.layout, self._cell_at
        self._fit()
        columns, rows, pitch = self.across.lines, self.down.lines, layout.pitch
        self.pool.set_side(pitch)
        pieces = cut_into_pieces(self.capsules(columns, rows))
        cells = [
            (
                cell_at(cell := Point(column, row)),
                (layout.left + x * pitch, layout.top + y * pitch, pitch),
                pieces.get(cell, ()),
            )
            for y, row in enumerate(rows)
            for x, column in enumerate(columns)
        ]
        cursor, wants_cursor = None, self.keeps_cursor or (self._shows_cursor and self.has_focus)
        if wants_cursor and layout.shows(self.cursor):
            cursor = rows.index(self.cursor.y) * len(columns) + columns.index(self.cursor.x)
        self.pool.show(cells, cursor)
        draw_numbers(self.surface, layout)

    def _fit(self) -> None:
        """Lay the cells out with the wanted ones in view, and a scrollbar where one is needed."""
        self.layout.fit(
            self.winfo_width(), self.winfo_height(), self._scrollbars[1].winfo_reqwidth()
        )
        for axis, view in enumerate((self.across, self.down)):
            if self._wanted:
                view.centre_on([cell[axis] for cell in self._wanted])
            self._scrollbars[axis].set(*view.fractions)
        self._wanted = ()


class TypingGrid(LabelGrid):
    """A Label grid that can be typed on. Keys go to its `typist`, if it has one."""

    def __init__(
        self, parent: tk.Misc, on_choose: Callable[[Point], object], style: GridStyle
    ) -> None:
        super().__init__(parent, on_choose, style)
        self._typist: Typist | None = None
        self.surface.bind("<Key>", self.on_key)

    def follow(self, typist: Typist | None) -> None:
        """Show a typist's cursor, wherever it has gone."""
        self._typist = typist
        if typist and typist.cursor != self.cursor:
            self.move_cursor(*typist.cursor)

    def cursor_moved_by_hand(self) -> None:
        if self._typist:
            self._typist.move_to(self.cursor)

    def on_key(self, event: "tk.Event[tk.Canvas]") -> None:
        typist = self._typist
        if not typist:
            return
        if event.keysym == "BackSpace":
            typist.erase_back()
        elif event.keysym in ("Delete", "KP_Delete"):
            typist.erase()
        elif is_typed(event) and not all(map(typist.press, event.char)):  # a key may give several
            self.bell()
        self.follow(self._typist)
