"""Scoring a round: the rules, and the table's rulings over them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from boggle.solution import FoundWord
from boggle.solving.referee import Referee, Verdict, everyday_words

_BEST_MISSED = 8


class WordSheet(NamedTuple):
    """What one player hands in."""

    name: str
    text: str
    rulings: Mapping[str, bool] = {}
    """The words that the table has counted, or struck out, for this player alone."""


class Scored(NamedTuple):
    word: str
    verdict: Verdict
    score: int
    is_overruled: bool = False


class Score(NamedTuple):
    name: str
    words: tuple[Scored, ...]

    @property
    def points(self) -> int:
        return sum(scored.score for scored in self.words)


def score_round(
    referee: Referee, sheets: Sequence[WordSheet], allowed: Collection[str] = ()
) -> list[Score]:
    """The table's `allowed` words are good for everyone, and so can be shared like any other."""
    lists = [referee.words_in(sheet.text) for sheet in sheets]
    writers = Counter(word for words in lists for word in words)

    def scored(word: str, rulings: Mapping[str, bool]) -> Scored:
        verdict = "scores" if word in allowed else referee.verdict(word)
        if verdict == "scores" and writers[word] > 1:
            verdict = "shared"
        counts = rulings.get(word, verdict == "scores")
        is_overruled = word in allowed or word in rulings
        return Scored(word, verdict, referee.points(word) if counts else 0, is_overruled)

    return [
        Score(sheet.name, tuple(scored(word, sheet.rulings) for word in words))
        for sheet, words in zip(sheets, lists, strict=True)
    ]


def best_missed(referee: Referee, scores: Sequence[Score]) -> list[FoundWord]:
    """The longest everyday words that nobody wrote."""
    wanted = everyday_words().difference(scored.word for score in scores for scored in score.words)
    return [found for found in referee.solution.words if found.word in wanted][:_BEST_MISSED]
