"""The board of tiles."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from wordsearch.common.spelling import one_per_letter, written
from wordsearch.common.work import InputError
from wordsearch.point import Point
from wordsearch.solving.bitboard import BLOCKED as BLOCKED
from wordsearch.values.doubts import NO_DOUBTS, Doubts
from wordsearch.values.picture import Picture

WILD = "?"
MAX_SIDE = 1000
MAX_TILE_LENGTH = 3
BONUSES = {"DL": (2, 1), "TL": (3, 1), "DW": (1, 2), "TW": (1, 3)}
"""What each multiplies its letter by, and its word."""

T = TypeVar("T")


class Board(NamedTuple):
    """Rows of tiles in capitals. A tile is one or more letters, BLOCKED, or WILD for any one."""

    tiles: tuple[tuple[str, ...], ...]
    bonuses: tuple[tuple[Point, str], ...] = ()
    values: tuple[tuple[Point, int], ...] = ()
    """The letter values that are printed on the board's tiles."""
    has_plain_q: bool = False
    """Whether its picture shows that a lone Q is no Qu."""

    @property
    def height(self) -> int:
        return len(self.tiles)

    @property
    def width(self) -> int:
        return len(self.tiles[0])

    def wildcards(self, word: str, path: Sequence[Point]) -> dict[Point, str]:
        """The letter that each wildcard on a word's path plays as."""
        played, rest = {}, one_per_letter(word)
        for point in path:
            tile = one_per_letter(self.tiles[point.y][point.x])
            if tile == WILD:
                played[point] = written(rest[0])
            rest = rest[len(tile) :]
        return played

    def turned(self) -> "Board":
        """The board a quarter turn clockwise."""
        board = Board(tuple(zip(*self.tiles[::-1], strict=True)), has_plain_q=self.has_plain_q)
        board = board.with_bonuses({self.after_turn(at): name for at, name in self.bonuses})
        return board.with_values({self.after_turn(at): value for at, value in self.values})

    def after_turn(self, point: Point) -> Point:
        return Point(self.height - 1 - point.y, point.x)

    def with_q_as_qu(self) -> "Board":
        if self.has_plain_q:
            return self
        rows = (
            tuple("QU" if tile == "Q" else tile for tile in row) if "Q" in row else row
            for row in self.tiles
        )
        return self._replace(tiles=tuple(rows))

    def with_bonuses(self, changes: Mapping[Point, str]) -> "Board":
        """The board with some tiles' bonuses set. An empty name takes one away."""
        if unknown := set(changes.values()) - {"", *BONUSES}:
            raise InputError(f"a bonus is one of {', '.join(BONUSES)}, not {min(unknown)!r}")
        return self._replace(bonuses=self._changed(self.bonuses, changes))

    def with_values(self, changes: Mapping[Point, int]) -> "Board":
        """The board with some tiles' printed values set. 0 takes one away."""
        return self._replace(values=self._changed(self.values, changes))

    def _changed(
        self, before: tuple[tuple[Point, T], ...], changes: Mapping[Point, T]
    ) -> tuple[tuple[Point, T], ...]:
        """Some cells' values with changes made, in reading order."""
        for x, y in changes:
            if not (0 <= x < self.width and 0 <= y < self.height):
                size = f"{self.height}x{self.width}"
                raise InputError(f"{Point(x, y).in_words} is outside the {size} board")
        merged = dict(before) | {Point(*cell): value for cell, value in changes.items()}
        cells = sorted(merged, key=lambda cell: (cell.y, cell.x))
        return tuple((cell, merged[cell]) for cell in cells if merged[cell])


def check_board_size(height: int, width: int) -> None:
    if not 1 <= min(height, width) <= max(height, width) <= MAX_SIDE:
        raise InputError(
            f"the board is {height}x{width}, outside the limit of 1x1 to {MAX_SIDE}x{MAX_SIDE}"
        )


class BoardReading(NamedTuple):
    """A board, with what the reader knows about it."""

    board: Board
    notes: tuple[str, ...] = ()
    doubts: Doubts = NO_DOUBTS
    picture: Picture | None = None
    rules: str = ""
    """The rules that its file names, or that its picture points to."""
    min_length: int | None = None
    """The length of the shortest word, if the board's file names one with its rules."""


class BoardRef(NamedTuple):
    """One board of a file. It is read when asked for, so a faulty one spoils no other."""

    read: Callable[[], BoardReading]
