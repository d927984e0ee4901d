"""The board of tiles."""

from typing import NamedTuple

from wordsearch.common.errors import InputError

BLOCKED = "."
MAX_SIDE = 1000
MAX_TILE_LENGTH = 3


class Board(NamedTuple):
    """Rows of tiles in capitals. A tile is one or more letters, or BLOCKED."""

    tiles: tuple[tuple[str, ...], ...]

    @property
    def height(self) -> int:
        return len(self.tiles)

    @property
    def width(self) -> int:
        return len(self.tiles[0])

    def with_q_as_qu(self) -> "Board":
        return Board(
            tuple(
                tuple("QU" if tile == "Q" else tile for tile in row) if "Q" in row else row
                for row in self.tiles
            )
        )


def check_size(height: int, width: int) -> None:
    if not 1 <= min(height, width) <= max(height, width) <= MAX_SIDE:
        raise InputError(
            f"the board is {height}x{width}, outside the limit of 1x1 to {MAX_SIDE}x{MAX_SIDE}"
        )
