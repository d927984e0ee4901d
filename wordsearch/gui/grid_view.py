"""The open puzzle's letters."""

import tkinter as tk
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from wordsearch.point import Point
from wordsearch.state.editing import Review
from wordsearch.state.playing import Playing
from wordsearch.state.store import Setting
from wordsearch.widgets.grid_layout import GridStyle
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.label_grid import TypingGrid

if TYPE_CHECKING:
    from wordsearch.gui.app import App

RINGS = Setting("rings", True)


class GridView(TypingGrid):
    """The word search's grid of Labels. It takes each `Letter` from the app's mode."""

    def __init__(self, parent: tk.Misc, app: "App") -> None:
        super().__init__(parent, self._choose, GridStyle())
        self._app = app
        self._seen: Sequence[Point] = ()
        bind_keys(self.surface, {"Return": self._enter, "KP_Enter": self._enter})
        self.surface.bind("<B1-Motion>", self._on_drag)
        self.surface.bind(
            "<ButtonRelease-1>", lambda _: self.marker.release() if self.marker else None
        )

    @property
    def marker(self) -> Playing | None:
        """The mode, if pointing at the grid marks words."""
        mode = self._app.mode
        return mode if isinstance(mode, Playing) and mode.solution and not mode.typist else None

    def refresh(self) -> None:
        mode, grid = self._app.mode, self._app.document.puzzle.grid
        self.show(grid.width, grid.height, mode.letter_at)
        self.follow(mode.typist)
        focus = mode.highlight.focus
        if focus is not self._seen and focus and not (mode.typist and self.has_focus):
            self.see(focus)
        self._seen = focus

    def ringed_paths(self, columns: range, rows: range) -> Iterator[list[Point]]:
        for _, match in self._app.mode.open_places if self._app.preferences.get(RINGS) else ():
            (x, y), reach = match.start, match.length
            is_near = (
                columns.start - reach < x < columns.stop + reach
                and rows.start - reach < y < rows.stop + reach
            )
            if is_near or match.wraps:
                yield from match.strokes

    def on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        if not (marker := self.marker):
            super().on_click(event)
        elif self.point_at(event):
            marker.press(self.cursor)

    def on_key(self, event: "tk.Event[tk.Canvas]") -> None:
        self.follow(self._app.mode.typist)  # the last key may have ended a review
        super().on_key(event)

    def click(self, position: Point) -> None:
        """Act as if this cell had been clicked."""
        self.surface.focus_set()
        self.move_cursor(*position)
        self.cursor_moved_by_hand()
        self._choose(position)

    def cursor_moved_by_hand(self) -> None:
        mode = self._app.mode
        mode.review = None
        if mode.editor:
            mode.editor.move_to(self.cursor)
        elif self.marker:
            self.marker.move(self.cursor)
        mode.document.on_change()

    def _on_drag(self, event: "tk.Event[tk.Canvas]") -> None:
        if self.marker and self.marker.stroke:
            cell = self.cell_under(event)
            self.marker.move(cell) if cell else self.scroll_towards(event)

    def _choose(self, position: Point) -> None:
        mode = self._app.mode
        if marker := self.marker:
            marker.press(position)
            marker.release()
        elif position in mode.document.reading.doubts and not mode.editor:
            mode.review = Review(mode, position)
            mode.document.on_change()
        elif not mode.editor:
            self._app.view.panel.words.select_through(position)

    def _enter(self) -> None:
        typist = self._app.mode.typist
        if isinstance(typist, Review):
            typist.put(typist.cursor, typist.cell(typist.cursor))
        elif typist:
            typist.next_row()
            self.follow(typist)
        else:
            self._choose(self.cursor)
