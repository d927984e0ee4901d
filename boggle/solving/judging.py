"""Judging words, one at a time and a whole round, and putting the verdicts in plain words."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property
from typing import Literal, NamedTuple

from boggle.rules import Rules
from boggle.solution import FoundWord, Solution
from wordsearch.common.dictionary import Dictionary, load_dictionary
from wordsearch.common.plain_text import count, shortened, visible_text
from wordsearch.common.spelling import LETTER_PATTERN, one_per_letter, speller, written

Verdict = Literal["too-short", "not-a-word", "not-on-board", "shared", "scores"]

_LETTERS = rf"(?:(?!\d){LETTER_PATTERN})+"
_WORD = re.compile(rf"{_LETTERS}(?:['’-]{_LETTERS})*")
_JOINS = re.compile("(['’-])")
_BEST_MISSED = 8
_BRIEFLY = {
    "too-short": "Too short",
    "not-a-word": "Not a word",
    "not-on-board": "Not on the board",
    "shared": "Shared",
    "scores": "Struck out",  # by the table, or it would have points
}


class Referee:
    """Says whether a player's word counts on a solved board, and why not."""

    def __init__(self, solution: Solution, dictionary: Dictionary, rules: Rules, family: bool):
        self.solution, self._dictionary, self._rules = solution, dictionary, rules
        self._banned = dictionary.rude if family else frozenset()

    def words_in(self, text: str) -> list[str]:
        """The words of a text, each once, spelt as the board would. IT'S is not ITS."""
        spell = speller(self._alphabet | set(self._dictionary.own_letters))
        typed = (_JOINS.split(word) for word in _WORD.findall(one_per_letter(visible_text(text))))
        spelt = ("".join(spell(part) or part for part in parts) for parts in typed)
        return list(dict.fromkeys(map(written, spelt)))

    def found(self, word: str) -> FoundWord | None:
        return self._found.get(word)

    def is_banned(self, word: str) -> bool:
        return word in self._banned

    def verdict(self, word: str) -> Verdict:
        """Whether a word scores or why not, leaving aside what other players wrote."""
        if word in self._found:
            return "scores"
        if _length(word) < self.solution.min_length:
            return "too-short"
        is_word = not self.is_banned(word) and self._spelt_dictionary.has(one_per_letter(word))
        return "not-on-board" if is_word else "not-a-word"

    def points(self, word: str) -> int:
        """What a word scores or, if it is not on the board, would with no bonus."""
        found = self.found(word)
        worth = self._rules.value_of(_JOINS.sub("", word))
        return found.score if found else self._rules.points(_length(word), worth)

    @cached_property
    def is_english(self) -> bool:
        return self._dictionary.is_english

    @cached_property
    def everyday(self) -> frozenset[str]:
        """The words that most people know. Only English has such a list."""
        return _everyday_english() if self.is_english else frozenset()

    @cached_property
    def _found(self) -> dict[str, FoundWord]:
        return {found.word: found for found in self.solution.words}

    @cached_property
    def _alphabet(self) -> set[str]:
        return set(one_per_letter("".join(set().union(*self.solution.board.tiles))))

    @cached_property
    def _spelt_dictionary(self) -> Dictionary:
        return self._dictionary.spelled_for(self._alphabet)


@cache
def _everyday_english() -> frozenset[str]:
    return frozenset(load_dictionary("common").words)


def _length(word: str) -> int:
    return len(one_per_letter(_JOINS.sub("", word)))


class WordSheet(NamedTuple):
    """What one player hands in."""

    name: str
    text: str
    rulings: Mapping[str, bool] = {}
    """The words that the table has counted, or struck out, for this player alone."""


class Scored(NamedTuple):
    """One word of a player's list, with its verdict and points."""

    word: str
    verdict: Verdict
    score: int
    is_overruled: bool = False


class Score(NamedTuple):
    """One player's words for a round, each with its verdict."""

    name: str
    words: tuple[Scored, ...]

    @property
    def points(self) -> int:
        return sum(scored.score for scored in self.words)


def score_round(
    referee: Referee, sheets: Sequence[WordSheet], allowed: Collection[str] = ()
) -> list[Score]:
    """Score each player's words.

    The table's `allowed` words are good for everyone, and so can be shared like any other.
    """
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
    """The best words that nobody wrote, and in English only everyday ones."""
    known = referee.everyday or {found.word for found in referee.solution.words}
    wanted = known - {scored.word for score in scores for scored in score.words}
    return [found for found in referee.solution.words if found.word in wanted][:_BEST_MISSED]


def verdict(referee: Referee, word: str) -> str:
    shown = shortened(word, 24)
    if referee.is_banned(word):
        return f"{shown} is left out by the family filter."
    return {
        "scores": f"Yes! {shown} scores {count(referee.points(word), 'point')}.",
        "too-short": f"{shown} is too short: words need {referee.solution.min_length} letters.",
        "not-on-board": f"{shown} is a word, but it is not on this board.",
        "not-a-word": f"{shown} is not in the dictionary.",
    }[referee.verdict(word)]


def briefly(scored: Scored) -> str:
    text = count(scored.score, "point") if scored.score else _BRIEFLY[scored.verdict]
    return f"{text} (ruled)" if scored.is_overruled else text


def winner(scores: Sequence[Score], round_number: int) -> str:
    playing = [score for score in scores if score.words]
    most = max((score.points for score in playing), default=0)
    names = [shortened(score.name, 20) for score in playing if score.points == most]
    if len(playing) < 2:
        return f"Round {round_number}: {count(most, 'point')}{''.join(f' for {n}' for n in names)}"
    if len(names) > 1:
        return f"{', '.join(names[:-1])} and {names[-1]} draw round {round_number}"
    return f"{names[0]} wins round {round_number}"


def nobody_found(referee: Referee, scores: Sequence[Score]) -> str:
    """A line with the best everyday words that were missed, or "" if there are none."""
    missed = ", ".join(found.word for found in best_missed(referee, scores))
    return f"Nobody found: {missed}" if missed else ""


def game_winner(totals: Mapping[str, int]) -> str:
    most = max(totals.values(), default=0)
    *others, last = [shortened(name, 20) for name in totals if totals[name] == most] or ["Nobody"]
    who = f"{', '.join(others)} and {last} draw" if others else f"{last} wins"
    return f"{who} the game, with {count(most, 'point')}"
