"""Every choice that a board's words depend on."""

from collections.abc import Callable
from typing import NamedTuple

from boggle.board import Board
from boggle.dice import LETTER_FREQUENCIES, rolls, rolls_for
from boggle.readings import Reading
from boggle.rules import RULES
from boggle.solving.good_board import MAX_COUNTED_TILES, WordCounter, good_board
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

    def referee(self, board: Board, progress: Progress) -> Referee:
        dictionary = load_dictionary(self.dictionary)
        solution = solve_with(
            board, dictionary, self.rules, self.min_length, self.plain_q, self.family, progress
        )
        return Referee(solution, dictionary, RULES[self.rules], self.family)

    def roll(
        self, size: tuple[int, int], at_least: int, seed: int | None, progress: Progress
    ) -> Reading:
        def count_by_solving(board: Board) -> int:
            return len(self.referee(board, stage(progress, 0, 0)).solution.words)

        is_small = at_least > 0 and size[0] * size[1] <= MAX_COUNTED_TILES
        count_words = self._quick_count() if is_small else count_by_solving
        dictionary = None if self.dictionary in ENGLISH else load_dictionary(self.dictionary)
        if dictionary and not dictionary.is_english:
            boards = rolls_for(dictionary.words, dictionary.own_letters, size, seed)
        else:
            boards = rolls(*size, seed)
        return Reading(*good_board(boards, count_words, at_least, progress))

    def _quick_count(self) -> Callable[[Board], int]:
        """A function that gives as many words as the solver would, for a rolled board."""
        rules = RULES[self.rules].adjusted(self.min_length, self.plain_q)
        words = load_dictionary(self.dictionary).spelled_for(set(LETTER_FREQUENCIES)).words
        counter, banned = (
            WordCounter(words),
            load_dictionary(self.dictionary).rude if self.family else (),
        )

        def count_words(board: Board) -> int:
            board = board.with_q_as_qu() if rules.q_is_qu else board
            return sum(
                len(w) >= rules.min_length and w not in banned for w in counter.words_on(board)
            )

        return count_words
