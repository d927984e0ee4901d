"""The open puzzle's letters."""

import tkinter as tk
from collections.abc import Callable

from wordsearch.common.palette import Role
from wordsearch.common.state.history import Position
from wordsearch.common.widgets.inputs import bind_keys
from wordsearch.common.widgets.label_grid import GridStyle
from wordsearch.common.widgets.typing_grid import TypingGrid
from wordsearch.grid import GAP
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.state.selection import Selection
from wordsearch.state.session import Session


class GridView(TypingGrid):
    _session: Session

    def __init__(self, parent: tk.Misc, ask_about: Callable[[Point], object]) -> None:
        super().__init__(parent, self._choose, GridStyle())
        self._ask_about = ask_about
        self._seen: Selection | None = None
        bind_keys(self.surface, {"Return": self._enter, "KP_Enter": self._enter})

    def refresh(self, session: Session) -> None:
        self._session = session
        grid, answers = session.document.grid, session.answers
        self.show(grid.width, grid.height, self._letter_at)
        self.follow(session.typist)
        is_typing = session.typist and str(self.tk.call("focus")) == str(self.surface)
        if answers.selection is not self._seen and answers.spotlight.focus and not is_typing:
            self.see(answers.spotlight.focus)
        self._seen = answers.selection

    def _letter_at(self, position: Position) -> Letter:
        letter = self._session.answers.letter_at(Point(*position))
        if letter.char == GAP and not letter.badge and self._session.editor.is_active:
            return Letter("").show_as(Role.PLAIN)  # a box to type in, not a hole
        return letter

    def _choose(self, position: Position) -> None:
        session = self._session
        if position in session.document.doubts and not session.editor.is_active:
            session.review.start_at(position)
        elif not session.editor.is_active:
            self._ask_about(Point(*position))

    def click(self, position: Position) -> None:
        """Act as if this cell had been clicked."""
        self.surface.focus_set()
        self.move_cursor(*position)
        self.cursor_moved_by_hand()
        self._choose(position)

    def cursor_moved_by_hand(self) -> None:
        self._session.move_to(self.cursor)

    def _enter(self) -> None:
        session = self._session
        if session.review.is_active:
            session.review.confirm()
        elif session.editor.is_active:
            session.editor.next_row()
            self.follow(session.editor)
        else:
            self._choose(self.cursor)
