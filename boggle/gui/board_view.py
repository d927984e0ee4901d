"""The board: tiles to type on, and a word's path across them."""

import sys
import tkinter as tk
from collections import deque
from collections.abc import Callable, Sequence

from boggle.board import BLOCKED, Board
from boggle.reading.text import MAX_TILE_LENGTH
from boggle.writing.report import tile_face
from wordsearch.common.palette import Role
from wordsearch.common.spelling import letters, written
from wordsearch.common.widgets.inputs import Action, bind_keys
from wordsearch.common.widgets.label_grid import GridStyle, LabelGrid, Position
from wordsearch.letter import Letter
from wordsearch.point import Point

EMPTY = ""
_STYLE = GridStyle(
    "#2c4a73",
    gap_share=0.16,
    letter_share=0.5,
    smallest=2.2,
    scrolling=2.8,
    largest=11,
    always_shows_cursor=True,
)
_MAC_COMMAND_KEY = 0x8


class BoardView(LabelGrid):
    def __init__(
        self, parent: tk.Misc, on_edit: Action, on_choose: Callable[[Point], object]
    ) -> None:
        super().__init__(parent, lambda position: self._choose(on_choose, position), _STYLE)
        self.q_is_qu = True
        self._on_edit = on_edit
        self._tiles = [[EMPTY]]
        self._earlier: deque[Board] = deque(maxlen=20)
        self._order: dict[Point, int] = {}
        self._chosen: Point | None = None
        self._last_typed: Position | None = None
        self._joins_next = False
        self.surface.bind("<Key>", self._on_key)
        bind_keys(self.surface, {"BackSpace": self._erase_back, "Delete": self._erase})

    @property
    def empty_tiles(self) -> int:
        return sum(row.count(EMPTY) for row in self._tiles)

    @property
    def board(self) -> Board:
        return Board(tuple(map(tuple, self._tiles)))

    def set_tiles(self, rows: Sequence[Sequence[str]]) -> None:
        if self._tiles != [[EMPTY]]:
            self._earlier.append(self.board)
        self._show_tiles(rows)

    def undo(self) -> None:
        """Bring back the board that Random, Clear, a new size or another board replaced."""
        if self._earlier:
            self._show_tiles(self._earlier.pop().tiles)

    def _show_tiles(self, rows: Sequence[Sequence[str]]) -> None:
        self._tiles = [list(row) for row in rows]
        self._last_typed = None
        self.show(len(rows[0]), len(rows), self._letter_at)
        self.move_cursor(0, 0)
        self._on_edit()

    def resize(self, height: int, width: int) -> None:
        """Keep the tiles that still fit."""
        rows = [(row + [EMPTY] * width)[:width] for row in self._tiles[:height]]
        self.set_tiles(rows + [[EMPTY] * width] * (height - len(rows)))

    def clear(self) -> None:
        self.set_tiles([[EMPTY] * self.across.total] * self.down.total)
        self.surface.focus_set()

    def highlight(self, path: Sequence[Point], chosen: Point | None) -> None:
        self._order = {point: step for step, point in enumerate(path, 1)}
        self._chosen = chosen
        self.repaint(trail=path)
        self.see(path)

    def _letter_at(self, position: Position) -> Letter:
        point = Point(*position)
        tile = self._tiles[point.y][point.x]
        if tile == BLOCKED:
            return Letter(EMPTY).show_as(Role.BLOCKED)
        letter = Letter(tile_face("QU" if tile == "Q" and self.q_is_qu else tile))
        if step := self._order.get(point):
            return letter.show_as(Role.FIRST if step == 1 else Role.SELECTED, str(step))
        return letter.show_as(Role.NEAR if point == self._chosen else Role.TILE)

    def _choose(self, on_choose: Callable[[Point], object], position: Position) -> None:
        self._last_typed = None
        on_choose(Point(*position))

    def _on_key(self, event: "tk.Event[tk.Canvas]") -> None:
        if not event.char.isprintable() or (
            sys.platform == "darwin" and int(event.state) & _MAC_COMMAND_KEY
        ):
            return  # a shortcut
        letter = written(letters(event.char))
        if event.char == "+":
            self._joins_next = True
        elif event.char == BLOCKED or letter.isalpha():
            self._type(letter or BLOCKED)

    def _type(self, letter: str) -> None:
        last, joins, self._joins_next = self._last_typed, self._joins_next, False
        previous = self._tiles[last[1]][last[0]] if last else BLOCKED
        if letter == "U" and previous == "Q" and self.q_is_qu:
            self._last_typed = None  # the tile shows Qu already
        elif joins and last and BLOCKED not in (previous, letter):
            self._put(last, (previous + letter)[:MAX_TILE_LENGTH])
        else:
            self._last_typed = self.cursor
            self._put(self.cursor, letter)
            self._advance(1)

    def _advance(self, steps: int) -> None:
        width, (column, row) = self.across.total, self.cursor
        at = max(0, min(row * width + column + steps, width * self.down.total - 1))
        self.move_cursor(at % width, at // width)

    def _step(self, across: int, down: int) -> None:
        self._last_typed = None
        super()._step(across, down)

    def _erase_back(self) -> None:
        """Erase what was just typed, or else this tile, or else the one before."""
        column, row = self.cursor
        if self._last_typed:
            self.move_cursor(*self._last_typed)
        elif self._tiles[row][column] == EMPTY:
            self._advance(-1)
        self._erase()

    def _erase(self) -> None:
        self._last_typed = None
        self._put(self.cursor, EMPTY)

    def _put(self, position: Position, tile: str) -> None:
        self._tiles[position[1]][position[0]] = tile
        self.repaint()
        self._on_edit()
