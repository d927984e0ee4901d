"""Climbing to a board with enough words: throw one die again, and keep it if that is no worse."""

from collections.abc import Callable
from random import Random

from boggle.board import Board
from boggle.dice import Roll
from wordsearch.common.phrases import count
from wordsearch.common.progress import Progress

_PATIENCE = 400_000
"""Tiles solved and words counted: some seconds. A clock would make a seed's board vary."""
_THROWS_PER_DIE = 6  # with no gain, after which the dice lie as well as they will


def good_board(
    shake: Callable[[], Roll],
    count_words: Callable[[Board], int],
    at_least: int,
    chance: Random,
    progress: Progress,
) -> tuple[Board, tuple[str, ...]]:
    """A board with enough words or, after many throws, the best, with a note."""
    roll = shake()
    if not at_least:
        return roll.board, ()
    words = count_words(roll.board)
    best, work, in_vain = (words, roll.board), 0, 0
    while words < at_least and work < _PATIENCE:
        progress(max(words / at_least, work / _PATIENCE))
        is_stuck = in_vain > _THROWS_PER_DIE * len(roll.tiles)
        other = shake() if is_stuck else roll.with_die_thrown(chance.randrange(len(roll.tiles)))
        found = words if other.tiles == roll.tiles else count_words(other.board)
        work += len(roll.tiles) + found
        in_vain = 0 if is_stuck or found > words else in_vain + 1
        if is_stuck or found >= words:
            roll, words = other, found
            best = max(best, (words, roll.board))
    note = (
        f"No board with {count(at_least, 'word')} came up. This one came nearest, with {best[0]:,}."
    )
    return best[1], (note,) if words < at_least else ()
