"""Rolling until a board has enough words."""

import time
from collections.abc import Callable, Iterable

from boggle.board import Board
from wordsearch.common.phrases import count
from wordsearch.common.progress import Progress, unwatched

_PATIENCE = 3.0  # seconds


def good_board(
    boards: Iterable[Board],
    count_words: Callable[[Board], int],
    at_least: int,
    progress: Progress = unwatched,
    clock: Callable[[], float] = time.monotonic,
) -> tuple[Board, tuple[str, ...]]:
    """The first with enough words or, once time is up, the best, with a note that says so."""
    started, best = clock(), None
    for rolls, board in enumerate(boards, 1):
        words = count_words(board) if at_least > 0 else 0
        if words >= at_least:
            return board, ()
        best = max(best or (words, board), (words, board))
        share = (clock() - started) / _PATIENCE
        if share >= 1:
            tried = f"No board with {count(at_least, 'word')} came up in {count(rolls, 'roll')}."
            return best[1], (f"{tried} This one came nearest, with {best[0]:,}.",)
        progress(share)
    raise ValueError("the boards ran out")
