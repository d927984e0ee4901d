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
        grid, editor, answers = session.document.grid, session.editor, session.answers
        self.show(grid.width, grid.height, self._letter_at)
        self.follow(editor if editor.is_active else None)
        is_typing = editor.is_active and str(self.tk.call("focus")) == str(self.surface)
        if answers.selection is not self._seen and answers.spotlight.focus and not is_typing:
            self.see(answers.spotlight.focus)
        self._seen = answers.selection

    def _letter_at(self, position: Position) -> Letter:
        letter = self._session.answers.letter_at(Point(*position))
        if letter.char == GAP and self._session.editor.is_active:
            return Letter("").show_as(Role.PLAIN)  # a box to type in, not a hole
        return letter

    def _choose(self, position: Position) -> None:
        if not self._session.editor.is_active:
            self._ask_about(Point(*position))

    def _enter(self) -> None:
        editor = self._session.editor
        if editor.is_active:
            editor.next_row()
            self.follow(editor)
        self._choose(self.cursor)
