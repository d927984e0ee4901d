"""One depth-first walk of the dictionary's trie, for the whole board at once.

The sorted word list is the trie: the words under a prefix are neighbours, and `bisect` skips
them when it dies. Each prefix carries the cells where it can end. Those sets overlook the reuse
of tiles, so a complete word is only a candidate until a path is traced for it.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from boggle.solving.paths import Path, PathFinder
from wordsearch.common.dictionary import MAX_WORD_LENGTH
from wordsearch.common.work import Progress
from wordsearch.solving.bitboard import Bitboard

_AFTER_ALL_LETTERS = chr(0x10FFFF)
_WORDS_BETWEEN_REPORTS = 64
_DEPTHS = 2 * MAX_WORD_LENGTH + 1  # spelling ß as SS can double a word


class Walk:
    """The search that follows a sorted word list over the board, prefix by prefix."""

    def __init__(self, board: Bitboard, progress: Progress) -> None:
        self._board = board
        self._progress = progress
        self._share_done = 0.0
        self._last_cells = [0] * _DEPTHS
        """By depth: the cells where the current word's prefix of that length can end."""
        self._next_cells = [(1 << len(board.tiles)) - 1] + [0] * _DEPTHS
        """By depth: the cells next to those last_cells, or 0 until they are needed."""
        self._long_tiles = [tile for tile in board.cells_of if len(tile) > 1]
        self._paths = PathFinder(board, self._last_cells, lambda: progress(self._share_done))

    def words(self, words: list[str], min_length: int) -> Iterator[tuple[str, Path]]:
        """Each of the sorted `words` that the board holds, with a path."""
        last_cells, next_cells, spread = self._last_cells, self._next_cells, self._board.spread
        cells_of, next_to_one, next_to_two = self._tables()
        in_long_tiles = set("".join(self._long_tiles))
        prefix, at, next_report, total = "", 0, 0, len(words)
        while at < total:
            if at >= next_report:
                self._share_done, next_report = at / total, at + _WORDS_BETWEEN_REPORTS
                self._progress(self._share_done)
            word = words[at]
            at += 1
            while word > prefix + _AFTER_ALL_LETTERS:
                prefix = prefix[:-1]
            depth = len(prefix)
            for letter in word[depth:]:
                if depth > 1 and word[depth - 2] == letter:
                    # In E-V-E, the V needs two Es around it.
                    cells = last_cells[depth] & next_to_two[letter]
                    cells = cells and spread(cells) & cells_of[letter]
                elif next_cells[depth]:
                    cells = next_cells[depth] & cells_of[letter]
                elif (
                    cells := last_cells[depth] & next_to_one[letter]
                ):  # one AND often saves a spread
                    next_cells[depth] = spread(last_cells[depth])
                    cells = next_cells[depth] & cells_of[letter]
                depth += 1
                is_inside_tile = False
                if letter in in_long_tiles:
                    more, is_inside_tile = self._through_long_tiles(word[:depth])
                    cells |= more
                if not cells and not is_inside_tile:
                    prefix = word[: depth - 1]
                    beyond = prefix + letter + _AFTER_ALL_LETTERS
                    if at < total and words[at] < beyond:
                        at = bisect_left(words, beyond, at)
                    break
                last_cells[depth], next_cells[depth] = cells, 0
            else:
                prefix = word
                if depth >= min_length and (path := self._paths.trace(word)):
                    yield word, path

    def _tables(self) -> tuple[dict[str, int], dict[str, int], dict[str, int]]:
        """By letter: the tiles that play it alone, and the cells next to one and two of those."""
        board = self._board
        long_cells = sum(board.cells_of[tile] for tile in self._long_tiles)
        own, next_to_one, next_to_two = {}, {}, {}
        for letter in {"", *(tile[-1] for tile in board.cells_of)}:  # "" stands for any other
            own[letter] = cells = board.cells_of.get(letter, 0) | board.wild
            next_to_one[letter] = board.spread(cells)
            cells |= sum(board.cells_of[tile] for tile in self._long_tiles if tile[-1] == letter)
            next_to_two[letter] = board.spread_twice(cells) | long_cells
        return _or_any_other(own), _or_any_other(next_to_one), _or_any_other(next_to_two)

    def _through_long_tiles(self, prefix: str) -> tuple[int, bool]:
        """The tiles like Qu that the prefix can end on, and whether it can end inside one."""
        cells, is_inside = 0, False
        for tile in self._long_tiles:
            for length in range(1, len(tile) + 1):
                if prefix.endswith(tile[:length]):
                    start = len(prefix) - length
                    self._next_cells[start] = self._next_cells[start] or self._board.spread(
                        self._last_cells[start]
                    )
                    reached = self._next_cells[start] & self._board.cells_of[tile]
                    if length == len(tile):
                        cells |= reached
                    elif reached:
                        is_inside = True
        return cells, is_inside


def _or_any_other(by_letter: dict[str, int]) -> dict[str, int]:
    return defaultdict(lambda: by_letter[""], by_letter)
