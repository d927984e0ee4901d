"""The board: tiles to type on, and a word's path across them."""

import tkinter as tk
from collections.abc import Callable, Sequence

from boggle.board import BLOCKED
from boggle.state.editor import Editor
from boggle.writing.report import tile_face
from wordsearch.common.palette import Role
from wordsearch.common.state.history import Position
from wordsearch.common.widgets.label_grid import GridStyle
from wordsearch.common.widgets.typing_grid import TypingGrid
from wordsearch.letter import Letter
from wordsearch.point import Point

_STYLE = GridStyle(
    "#2c4a73", gap_share=0.16, letter_share=0.5, smallest=2.2, scrolling=2.8, largest=11
)


class BoardView(TypingGrid):
    def __init__(
        self, parent: tk.Misc, editor: Editor, on_choose: Callable[[Point], object]
    ) -> None:
        super().__init__(parent, lambda position: on_choose(Point(*position)), _STYLE)
        self._editor = editor
        self._order: dict[Point, int] = {}
        self._chosen: Point | None = None

    def refresh(self) -> None:
        if self._editor.size != (self.across.total, self.down.total):
            self.reset_view()
        self.show(*self._editor.size, self._letter_at)
        self.follow(self._editor)

    def highlight(self, path: Sequence[Point], chosen: Point | None) -> None:
        self._order = {point: step for step, point in enumerate(path, 1)}
        self._chosen = chosen
        self.repaint(trail=path)
        self.see(path)

    def _letter_at(self, position: Position) -> Letter:
        point, tile = Point(*position), self._editor.played_as(position)
        if position in self._editor.doubts and point not in self._order:
            return Letter(tile_face(tile)).show_as(Role.DOUBTFUL, "?")
        if tile == BLOCKED:
            return Letter("").show_as(Role.BLOCKED)
        letter = Letter(tile_face(tile))
        if step := self._order.get(point):
            return letter.show_as(Role.FIRST if step == 1 else Role.SELECTED, str(step))
        return letter.show_as(Role.NEAR if point == self._chosen else Role.TILE)
