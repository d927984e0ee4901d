"""Which of a board's words are listed, and what is said of those typed in the check box."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from boggle.solution import FoundWord
from boggle.solving import judging
from boggle.solving.judging import Referee
from wordsearch.common.spelling import one_per_letter

ORDERS = ("Everyday first", "Length", "Score", "A to Z")
_MAX_VERDICTS = 6  # a longer list is a round to score


class ListedWords(NamedTuple):
    """The words that the results panel lists, and what it says of those typed."""

    words: Sequence[FoundWord] = ()
    typed: Sequence[str] = ()
    verdicts: str = ""
    are_all_good: bool = False
    word_off_board: str = ""
    """A typed word that does not score here, but may have a meaning."""


class Query(NamedTuple):
    """What the user has asked the results panel to list."""

    text: str
    order: str
    is_everyday_only: bool
    hides: bool

    def answer(self, referee: Referee, pool: Sequence[FoundWord]) -> ListedWords:
        """The words to list: the typed ones, then those that contain a single typed one.

        With nothing typed, the best word comes first, except in the alphabet's order.
        """
        typed, everyday = referee.words_in(self.text), referee.everyday
        exact = [found for word in typed if (found := referee.found(word))]
        part = "".join(typed)
        others = []
        if not self.hides and len(typed) <= 1:
            others = [found for found in pool if part in found.word and found.word != part]
        if self.is_everyday_only and everyday:
            others = [found for found in others if found.word in everyday]
        lines = [judging.verdict(referee, word) for word in typed[:_MAX_VERDICTS]]
        if len(typed) > _MAX_VERDICTS:
            lines = [f"{len(exact):,} of these {len(typed):,} words score. They are listed below."]
        off_board = part if len(typed) == 1 and referee.verdict(part) == "not-on-board" else ""
        words = [*exact, *in_order(others, self.order, everyday)]
        if words and not typed and self.order != "A to Z":
            words.insert(0, words.pop(words.index(best_of(words))))
        return ListedWords(words, typed, "\n".join(lines), len(exact) == len(typed), off_board)


def best_of(words: Sequence[FoundWord]) -> FoundWord:
    return max(words, key=lambda found: (found.score, len(found.word), found.word))


def in_order(as_solved: Sequence[FoundWord], order: str, everyday: Set[str]) -> list[FoundWord]:
    words = list(as_solved)
    if order == "Everyday first":
        words.sort(key=lambda found: found.word not in everyday)
    elif order == "Length":
        words.sort(key=lambda found: -len(one_per_letter(found.word)))
    else:
        words.sort(key=lambda found: found.word)
    if order == "Score":
        words.sort(key=lambda found: -found.score)
    return words
