"""Rolling until a board has enough words."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import cache

from boggle.board import Board
from wordsearch.common.phrases import count
from wordsearch.common.progress import Progress, unwatched
from wordsearch.common.spelling import one_per_letter

MAX_COUNTED_TILES = 100
"""Up to this size, a `WordCounter` is quicker than the solver."""
_PATIENCE = 500_000
"""Tiles rolled and words counted: 3,500 rolls of 4x4. A clock would make a seed's board vary."""


def good_board(
    boards: Iterable[Board],
    count_words: Callable[[Board], int],
    at_least: int,
    progress: Progress = unwatched,
) -> tuple[Board, tuple[str, ...]]:
    """The first board with enough words or, after many rolls, the best, with a note."""
    work, best = 0, None
    for rolls, board in enumerate(boards, 1):
        words = count_words(board) if at_least > 0 else 0
        if words >= at_least:
            return board, ()
        best = max(best or (words, board), (words, board))
        work += board.width * board.height + words
        if work >= _PATIENCE:
            tried = f"No board with {count(at_least, 'word')} came up in {count(rolls, 'roll')}."
            return best[1], (f"{tried} This one came nearest, with {best[0]:,}.",)
        progress(work / _PATIENCE)
    raise ValueError("the boards ran out")


class WordCounter:
    """Finds the words of many small boards, through a trie that it builds as they need it."""

    def __init__(self, sorted_words: list[str]) -> None:
        self._root = _Prefix("", sorted_words)

    def words_on(self, board: Board) -> set[str]:
        """The board's words of any length. It must have no wild tile, and no roll does."""
        tiles: list[str | None] = [one_per_letter(t) for row in board.tiles for t in row]
        neighbours, words = _neighbours(board.width, board.height), set()

        def extend(prefix: _Prefix, cells: Iterable[int]) -> None:
            for cell in cells:
                if (tile := tiles[cell]) and (longer := prefix[tile]) is not None:
                    words.add(longer.word)
                    tiles[cell] = None
                    extend(longer, neighbours[cell])
                    tiles[cell] = tile

        extend(self._root, range(len(tiles)))
        return words - {""}


class _Prefix(dict[str, "_Prefix | None"]):
    """For each next tile, the longer prefix, or None if no word starts so."""

    __slots__ = ("_text", "_words", "word")

    def __init__(self, text: str, words: list[str], is_word: bool = False) -> None:
        self._text, self._words, self.word = text, words, text if is_word else ""

    def __missing__(self, tile: str) -> "_Prefix | None":
        text, words = self._text + tile, self._words
        at = bisect_left(words, text)
        goes_on = at < len(words) and words[at].startswith(text)
        self[tile] = _Prefix(text, words, words[at] == text) if goes_on else None
        return self[tile]


@cache
def _neighbours(width: int, height: int) -> list[list[int]]:
    cells = [divmod(at, width) for at in range(width * height)]
    return [
        [at for at, (row, column) in enumerate(cells) if max(abs(row - y), abs(column - x)) == 1]
        for y, x in cells
    ]
