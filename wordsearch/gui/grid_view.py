"""The open puzzle's letters."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence

from wordsearch.common.palette import Role
from wordsearch.grid import GAP
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.solving.outline import strokes
from wordsearch.state.session import Session
from wordsearch.widgets.grid_layout import GridStyle
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.label_grid import TypingGrid


class GridView(TypingGrid):
    """The word search's grid of Labels. It takes each `Letter` from the session's answers."""

    _session: Session

    def __init__(self, parent: tk.Misc, ask_about: Callable[[Point], object]) -> None:
        super().__init__(parent, self._choose, GridStyle())
        self._ask_about = ask_about
        self._seen: Sequence[Point] = ()
        bind_keys(self.surface, {"Return": self._enter, "KP_Enter": self._enter})
        self._shows_rings = True
        self.surface.bind("<B1-Motion>", self._on_drag)
        self.surface.bind("<ButtonRelease-1>", self._on_release)

    def refresh(self, session: Session, shows_rings: bool) -> None:
        self._session, self._shows_rings = session, shows_rings
        grid, answers = session.document.grid, session.answers
        self.show(grid.width, grid.height, self._letter_at)
        self.follow(session.typist)
        is_typing = session.typist and self.has_focus
        focus = answers.highlight.focus
        if focus is not self._seen and focus and not is_typing:
            self.see(focus)
        self._seen = focus

    def ringed_paths(self, columns: range, rows: range) -> Iterator[list[Point]]:
        if not self._shows_rings:
            return
        for match in self._session.answers.ringed:
            (x, y), reach = match.start, match.length
            is_near = (
                columns.start - reach < x < columns.stop + reach
                and rows.start - reach < y < rows.stop + reach
            )
            if is_near or match.wraps:
                yield from strokes(match)

    def on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        if not self._session.is_played:
            super().on_click(event)
        elif self.point_at(event):
            self._session.marker.press(self.cursor)

    def _on_drag(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._session.is_played and self._session.answers.stroke:
            if cell := self.cell_under(event):
                self._session.marker.move(cell)
            else:
                self.scroll_towards(event)

    def _on_release(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._session.is_played:
            self._session.marker.release()

    def _letter_at(self, position: Point) -> Letter:
        letter = self._session.answers.letter_at(position)
        if letter.char == GAP and not letter.badge and self._session.editor.is_active:
            return Letter("").show_as(Role.PLAIN)  # a box to type in, not a hole
        return letter

    def _choose(self, position: Point) -> None:
        session = self._session
        if session.is_played:
            session.marker.choose(position)
        elif position in session.document.doubts and not session.editor.is_active:
            session.review.start_at(position)
        elif not session.editor.is_active:
            self._ask_about(position)

    def click(self, position: Point) -> None:
        """Act as if this cell had been clicked."""
        self.surface.focus_set()
        self.move_cursor(*position)
        self.cursor_moved_by_hand()
        self._choose(position)

    def cursor_moved_by_hand(self) -> None:
        self._session.move_to(self.cursor)
        self._session.marker.move(self.cursor)

    def _enter(self) -> None:
        session = self._session
        if session.review.is_active:
            session.review.confirm()
        elif session.editor.is_active:
            session.editor.next_row()
            self.follow(session.editor)
        else:
            self._choose(self.cursor)
