"""What solving a board gives."""

from typing import NamedTuple

from boggle.board import Board
from boggle.rules import DEFAULT_RULES
from wordsearch.point import Point


class FoundWord(NamedTuple):
    """A word on a Boggle board, with its score and its path."""

    word: str
    score: int
    cells: tuple[int, ...]
    """The path as Bitboard cells: a large board's paths would be a million Points."""
    stride: int

    @property
    def path(self) -> list[Point]:
        """The word's tiles, in order."""
        places = (divmod(cell - 1, self.stride) for cell in self.cells)
        return [Point(column, row - 1) for row, column in places]


class Solution(NamedTuple):
    """All the words of a Boggle board."""

    board: Board
    """The tiles as played: a lone Q may have become QU."""
    words: tuple[FoundWord, ...]
    min_length: int
    notes: tuple[str, ...]
    rules: str = DEFAULT_RULES

    @property
    def score(self) -> int:
        return sum(found.score for found in self.words)
