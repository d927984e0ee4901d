"""Every choice that a board's words depend on."""

from functools import partial
from random import Random
from typing import NamedTuple

from boggle.board import Board, BoardReading
from boggle.dice import roll, roll_for
from boggle.rules import RULES
from boggle.solving.good_board import good_board
from boggle.solving.judging import Referee
from boggle.solving.solver import solve_with
from wordsearch.common.dictionary import ENGLISH, load_dictionary
from wordsearch.common.progress import Progress, stage


class Choices(NamedTuple):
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
