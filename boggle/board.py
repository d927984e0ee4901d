"""The board of tiles."""

from collections.abc import Sequence
from typing import NamedTuple

from wordsearch.common.errors import InputError
from wordsearch.common.point import Point
from wordsearch.common.spelling import one_per_letter, written

BLOCKED = "."
WILD = "?"
MAX_SIDE = 1000
MAX_TILE_LENGTH = 3


class Board(NamedTuple):
    """Rows of tiles in capitals. A tile is one or more letters, BLOCKED, or WILD for any one."""

    tiles: tuple[tuple[str, ...], ...]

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

    def with_q_as_qu(self) -> "Board":
        return Board(
            tuple(
                tuple("QU" if tile == "Q" else tile for tile in row) if "Q" in row else row
                for row in self.tiles
            )
        )


def check_board_size(height: int, width: int) -> None:
    if not 1 <= min(height, width) <= max(height, width) <= MAX_SIDE:
        raise InputError(
            f"the board is {height}x{width}, outside the limit of 1x1 to {MAX_SIDE}x{MAX_SIDE}"
        )
