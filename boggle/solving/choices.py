"""The dictionary and rules that are played by, and rolling a board that is good under them."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from boggle.board import Board, BoardReading
from boggle.dice import Roll, roll, roll_for
from boggle.rules import RULES
from boggle.solving.judging import Referee
from boggle.solving.solver import solve_with
from wordsearch.common.dictionary import ENGLISH, load_dictionary
from wordsearch.common.plain_text import count
from wordsearch.common.work import Progress, stage

_PATIENCE = 400_000
"""Tiles solved and words counted: some seconds. A clock would make a seed's board vary."""
_THROWS_PER_DIE = 6  # with no gain, after which the dice lie as well as they will


class Choices(NamedTuple):
    """The dictionary and rules under which a board is solved."""

    dictionary: str
    rules: str
    min_length: int | None
    plain_q: bool
    family: bool
    accents: str = "auto"

    def referee(self, board: Board, progress: Progress) -> Referee:
        dictionary = load_dictionary(self.dictionary, self.accents)
        solution = solve_with(
            board, dictionary, self.rules, self.min_length, self.plain_q, self.family, progress
        )
        return Referee(solution, dictionary, RULES[self.rules], self.family)

    def roll(
        self, size: tuple[int, int], at_least: int, seed: int | None, progress: Progress
    ) -> BoardReading:
        def count_words(board: Board) -> int:
            return len(self.referee(board, stage(progress, 0, 0)).solution.words)

        chance = Random(seed)
        shake = partial(roll, *size, chance)
        dictionary = (
            None if self.dictionary in ENGLISH else load_dictionary(self.dictionary, self.accents)
        )
        if dictionary and not dictionary.is_english:
            shake = partial(roll_for, dictionary.words, dictionary.own_letters, size, chance)
        return BoardReading(*good_board(shake, count_words, at_least, chance, progress))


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
