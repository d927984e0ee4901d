"""Spelling a word by dragging across the tiles."""

from math import dist, floor

from boggle.board import BLOCKED, Board
from wordsearch.point import Point

_REACH = 0.42  # of a cell, from its centre; a diagonal drag must miss the tiles beside it


class Tracer:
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
