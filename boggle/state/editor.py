"""Typing a board's tiles, with Undo, and tracing a word across them."""

from collections.abc import Callable, Sequence
from math import dist, floor
from typing import NamedTuple

from boggle.board import BLOCKED, BONUSES, MAX_SIDE, MAX_TILE_LENGTH, WILD, Board
from boggle.state.signal import Signal
from wordsearch.common.spelling import letters, written
from wordsearch.point import Point
from wordsearch.state.document import History
from wordsearch.state.typist import EMPTY, Typist
from wordsearch.values.doubts import NO_DOUBTS, Doubts, in_reading_order, next_after

_JOINS, _NEXT_BONUS, _ENDS_ROW = "+", "*", "/"
_NARROWEST = 3  # tiles; Enter after fewer follows a correction, and not a row
_REACH = 0.42  # of a cell, from its centre; a diagonal drag must miss the tiles beside it


class _BoardEdit(NamedTuple):
    board: Board
    doubts: Doubts


class Editor(Typist):
    """The cursor that types a Boggle board, with its undo history."""

    def __init__(self, board: Board, q_is_qu: Callable[[], bool]) -> None:
        super().__init__()
        self.changed = Signal()
        self._history = History(_BoardEdit(board, NO_DOUBTS))
        self._q_is_qu = q_is_qu
        self._joins_next = False
        self.refusal = ""
        """Why the last key did nothing."""
        self._first_row: int | None = 0
        """How many tiles have been typed in one go from the corner, until a row is ended."""
        self._has_ended_row = False

    @property
    def board(self) -> Board:
        """The board as typed so far. Some tiles may be EMPTY."""
        return self._history.value.board

    @property
    def doubts(self) -> Doubts:
        """The tiles of a picture that are worth a look, until each is typed over."""
        return self._history.value.doubts

    @property
    def doubt(self) -> Point | None:
        """The doubtful tile to ask about: the cursor's, or else the next."""
        return self.cursor if self.cursor in self.doubts else next_after(self.doubts, self.cursor)

    @property
    def empty_tiles(self) -> int:
        return sum(row.count(EMPTY) for row in self.board.tiles)

    @property
    def size(self) -> tuple[int, int]:
        return self.board.width, self.board.height

    def cell(self, position: Point) -> str:
        return self.board.tiles[position.y][position.x]

    def played_as(self, position: Point) -> str:
        tile = self.cell(position)
        return "QU" if tile == "Q" and self._q_is_qu() and not self.board.has_plain_q else tile

    def put(self, position: Point, text: str) -> None:
        (column, row), rows = position, self.board.tiles
        doubts = {cell: others for cell, others in self.doubts.items() if cell != position}
        changed = (*rows[row][:column], text, *rows[row][column + 1 :])
        board = self.board._replace(tiles=(*rows[:row], changed, *rows[row + 1 :]))
        is_same = text == self.cell(position)
        self._record(board if is_same else board.with_values({position: 0}), doubts, position)

    def set_bonus(self, position: Point, name: str) -> None:
        self._record(self.board.with_bonuses({position: name}), self.doubts, position)

    def move_to(self, position: Point | None) -> None:
        super().move_to(position)
        self._first_row, self._has_ended_row = 0 if self.cursor == (0, 0) else None, False

    def erase_back(self) -> None:
        typed = self._first_row
        super().erase_back()
        is_in_step = typed and self.cursor.y * self.board.width + self.cursor.x == typed - 1
        self._first_row = typed - 1 if typed and is_in_step else self._first_row

    def fill(self, text: str) -> bool:
        width, height = self.size
        if (
            self._has_ended_row and self.last_typed and height < MAX_SIDE
        ):  # there is no next row yet
            self._lay_out(self.board.tiles, height + 1, width, Point(0, height))
        self._has_ended_row = False
        if not (has_room := super().fill(text)):
            self.refusal = "The board is full. To change a tile, click it or press Backspace."
            self.changed.emit()
        elif self._first_row is not None:
            self._first_row += 1
        return has_room

    def end_row(self, is_certain: bool = True) -> bool:
        """End the row that is being typed, and say whether one was.

        The first row gives the board its width, and a row with nothing in it ends the board.
        Unless that `is_certain`, a first row that may be a correction, or two rows, is left alone.
        """
        (width, height), typed, row = self.size, self._first_row or 0, self.cursor.y
        tiles = [tile for line in self.board.tiles for tile in line]
        is_row = typed > 1 if is_certain else _NARROWEST <= typed < 2 * width
        if is_row and typed != width and typed < min(len(tiles), MAX_SIDE):
            self._lay_out((tuple(tiles[:typed]),), typed, typed, Point(0, 1))
        elif self.last_typed:
            row, was_ended = self.last_typed.y + 1, self._has_ended_row
            if row < height:
                self.move_to(Point(0, row))
            self.changed.emit()
            if was_ended:
                return False
        elif self._has_ended_row and not any(tiles[row * width :]):
            self._lay_out(self.board.tiles, row, width, Point(0, 0))
        else:
            return False
        self._first_row, self._has_ended_row = None, True
        return True

    def press(self, char: str) -> bool:
        letter, last = written(letters(char)), self.last_typed
        joins, self._joins_next = self._joins_next, char == _JOINS
        if char in (BLOCKED, WILD):
            return self.fill(char)
        if char == _ENDS_ROW:
            self.end_row()
            return True
        if char == _NEXT_BONUS:
            names, position = ["", *BONUSES, ""], last or self.cursor
            self.set_bonus(
                position, names[names.index(dict(self.board.bonuses).get(position, "")) + 1]
            )
            return True
        if not letter.isalpha():
            return self._joins_next or char == " "
        if last and letter == "U" and self.played_as(last) != self.cell(last):
            self.last_typed = None if last != self.cursor else last  # the tile shows Qu already
        elif last and joins and self.cell(last) not in (BLOCKED, WILD):
            self.put(last, (self.cell(last) + letter)[:MAX_TILE_LENGTH])
        else:
            return self.fill(letter)
        return True

    def replace(self, board: Board, doubts: Doubts = NO_DOUBTS) -> None:
        self.move_to(next(iter(in_reading_order(doubts)), Point(0, 0)))
        self._record(board, doubts, Point(0, 0))

    def resize(self, height: int, width: int) -> None:
        """Change the board's size, keeping the tiles that still fit."""
        self._lay_out(self.board.tiles, height, width, Point(0, 0))

    def turn(self) -> None:
        board = self.board
        self.replace(
            board.turned(), {board.after_turn(at): others for at, others in self.doubts.items()}
        )

    def clear(self) -> None:
        self.replace(Board(((EMPTY,) * self.board.width,) * self.board.height))

    def next_doubt(self) -> None:
        self.move_to(next_after(self.doubts, self.doubt))
        self.changed.emit()

    def undo(self) -> None:
        self.move_to(self._history.step(is_back=True))
        self.changed.emit()

    def redo(self) -> None:
        self.move_to(self._history.step(is_back=False))
        self.changed.emit()

    def _lay_out(
        self, tiles: Sequence[tuple[str, ...]], height: int, width: int, cursor: Point
    ) -> None:
        empty_row = (EMPTY,) * width
        rows = [(row + empty_row)[:width] for row in tiles[:height]]
        board = Board((*rows, *[empty_row] * (height - len(rows))))
        kept = {
            at: name
            for at, name in self.board.bonuses
            if at.x < width and at.y < min(height, len(tiles))
        }
        self._record(board.with_bonuses(kept), NO_DOUBTS, cursor)
        self.move_to(cursor)
        self.changed.emit()

    def _record(self, board: Board, doubts: Doubts, place: Point) -> None:
        self.refusal = ""
        self._history.record(_BoardEdit(board, doubts), board.width * board.height, place)
        self.changed.emit()


class Tracer:
    """Turns a drag across the board into a path of tiles."""

    def __init__(self) -> None:
        self.path: list[Point] = []

    def pass_over(self, board: Board, place: tuple[float, float]) -> None:
        """Take the tile under the pointer or, on going back to the one before, drop the last."""
        tile, path = Point(floor(place[0]), floor(place[1])), self.path
        is_on_board = 0 <= tile.x < board.width and 0 <= tile.y < board.height
        if not is_on_board or board.tiles[tile.y][tile.x] == BLOCKED:
            return
        if not path:
            path.append(tile)
        elif dist(place, (tile.x + 0.5, tile.y + 0.5)) <= _REACH:
            if path[-2:-1] == [tile]:
                path.pop()
            elif tile not in path and dist(tile, path[-1]) < 2:
                path.append(tile)

    def word(self, board: Board) -> str:
        return "".join(board.tiles[y][x] for x, y in self.path)
