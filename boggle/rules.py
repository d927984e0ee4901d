"""The editions of the game, and how each scores a word.

The phone games publish no tables, so theirs come from players' solvers and from screenshots.
"""

import unicodedata
from collections.abc import Callable, Mapping
from typing import NamedTuple

from boggle.board import WILD
from wordsearch.common.spelling import one_per_letter, written


class Rules(NamedTuple):
    """How one edition or phone game scores its words."""

    title: str
    min_length: int
    points: Callable[[int, int], int]
    """A word's score, from its number of letters and its tiles' worth with their bonuses."""
    q_is_qu: bool = True
    side: int = 4
    """The side of the board that this edition is sold with."""
    values: Mapping[str, int] = {}
    """What each letter is worth. Only rules that have these have bonuses."""
    takes_printed_values: bool = False

    def adjusted(self, min_length: int | None, plain_q: bool) -> "Rules":
        """These rules with the players' own shortest word, if any, and their choice about Q."""
        q_is_qu = self.q_is_qu and not plain_q
        return self._replace(min_length=min_length or self.min_length, q_is_qu=q_is_qu)

    def value_of(self, tile: str) -> int:
        """A tile's usual worth. An accent adds nothing, and another alphabet's letter is 1."""
        if tile in self.values or tile == WILD:
            return self.values.get(tile, 0)
        plain = (unicodedata.normalize("NFD", written(char))[0] for char in one_per_letter(tile))
        return sum(self.values.get(letter, 1) for letter in plain)


def _values(groups: str, **others: int) -> dict[str, int]:
    """From groups of letters, each followed by their value."""
    parts = groups.split()
    pairs = zip(parts[::2], map(int, parts[1::2]), strict=True)
    return {letter: value for letters, value in pairs for letter in letters} | others


def _classic(letters: int, _: int) -> int:
    return 1 if letters <= 4 else {5: 2, 6: 3, 7: 5}.get(letters, 11)


def _super_big(letters: int, _: int) -> int:
    return 2 * letters if letters >= 9 else _classic(letters, 0)


def _word_hunt(letters: int, _: int) -> int:
    return 100 if letters <= 3 else {4: 400, 5: 800}.get(letters, 400 * letters - 1000)


def _ruzzle(letters: int, worth: int) -> int:
    return worth + 5 * max(0, letters - 4)


def _friends(letters: int, worth: int) -> int:
    return worth + (0 if letters < 5 else {5: 3, 6: 6}.get(letters, 5 * letters - 25))


def _word_blitz(letters: int, worth: int) -> int:
    return worth + {1: 0, 2: 3, 3: 4, 4: 6, 5: 9, 6: 11}.get(letters, 2 * letters)


def _wordament(letters: int, worth: int) -> int:
    halves = 2 if letters < 5 else 3 if letters == 5 else 4 if letters < 8 else 5
    return worth * halves // 2


_RUZZLE = _values("AEILNORST 1 DU 2 GM 3 BCFHPVWY 4 K 5 XZ 8 JQ 10")
_FRIENDS = _values("AEIORST 1 DLNU 2 GHY 3 BCFMPW 4 KV 5 X 8 JQZ 10", QU=10)
_SCRABBLE = _values("AEILNORSTU 1 DG 2 BCMP 3 FHVWY 4 K 5 JX 8 QZ 10")
_WORDAMENT = _values("E 1 AINORST 2 CDL 3 GHMPU 4 BFY 5 KVW 6 QZ 8 X 9 J 10")

DEFAULT_RULES, USUAL_WITH_BONUSES = "classic", "ruzzle"
RULES = {
    "classic": Rules("Classic", 3, _classic),
    "big": Rules("Big Boggle", 4, _classic, side=5),
    "super-big": Rules("Super Big Boggle", 4, _super_big, side=6),
    "word-hunt": Rules("Word Hunt (unofficial)", 3, _word_hunt, q_is_qu=False),
    "ruzzle": Rules("Ruzzle (unofficial)", 2, _ruzzle, q_is_qu=False, values=_RUZZLE),
    "friends": Rules("Boggle With Friends (unofficial)", 2, _friends, values=_FRIENDS),
    "word-blitz": Rules("Word Blitz (unofficial)", 2, _word_blitz, False, values=_SCRABBLE),
    "wordament": Rules("Wordament (unofficial)", 3, _wordament, False, 4, _WORDAMENT, True),
}
