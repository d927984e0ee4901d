"""Writing letters into a grid without spelling anything by accident."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from string import ascii_uppercase, digits

from wordsearch.common.bundled import RUDE_LANGUAGES, rude_words
from wordsearch.common.spelling import written
from wordsearch.direction import AXES
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point

# The everyday letters of each script. Of Cyrillic, they are those that its languages share. Of the
# scripts with thousands, they are the commonest, and the Chinese ones are alike in every country.
_ALPHABETS = (
    ascii_uppercase,
    digits,
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "АБВГДЕЖЗКЛМНОПРСТУФХЦЧШ",
    "ԱԲԳԴԵԶԹԻԼԽԾԿՀՄՅՆՇՈՊՍՎՏՐՔ",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقلمنهو",
    "कखगघचछजटडतथदधनपफबभमयरलवशसह",
    "กขคงจชดตถทนบปผพฟมยรลวสหอ",
    "あいうえおかきくけこさしすせそたちつてとなにのはひふまみむめもやよらりるわん",
    "アイウエオカキクケコサシスセソタチツテトナニノハヒフマミムメモヤヨラリルワン",
    "一二三十人大小中上下天日月山水火木土手口心子女生年文本白田石",
    "가나다라마바사아자하이기리미시지고도로소오구무수우",
)


class DraftGrid:
    """A grid that is being written on, and the words that must not appear on it unasked."""

    def __init__(
        self,
        letters: dict[Point, str],
        spellings: Iterable[str],
        languages: Sequence[str] = RUDE_LANGUAGES,
    ) -> None:
        """The rude words of `languages` are unwanted too."""
        self.letters = letters
        self._unwanted, self._beginnings = _both_ways(rude_words(*languages).union(spellings))

    def words_through(self, point: Point) -> Iterator[list[Point]]:
        """The cells of each unwanted word that uses this one."""
        for axis in AXES:
            before, after = (self._run(point, way.point_shift) for way in (axis.opposite, axis))
            text = before[::-1] + self.letters[point] + after
            for start in range(len(before) + 1):
                stop = len(before) + 1
                while stop <= len(text) and text[start:stop] in self._beginnings:
                    if text[start:stop] in self._unwanted:
                        steps = range(start - len(before), stop - len(before))
                        yield [point.move_point(axis.point_shift, step) for step in steps]
                    stop += 1

    def fill(self, point: Point, alphabet: Sequence[str], chance: Random) -> bool:
        """Write a letter that spells nothing, likelier the oftener that `alphabet` holds it."""
        untried = list(alphabet)
        while untried:
            self.letters[point] = letter = chance.choice(untried)
            if not any(self.words_through(point)):
                return True
            untried = [other for other in untried if other != letter]
        self.letters.pop(point, None)
        return False

    def as_grid(self, height: int, width: int) -> Grid:
        cells = (self.letters.get(Point(x, y), GAP) for y in range(height) for x in range(width))
        return Grid("".join(cells), width)

    def _run(self, point: Point, shift: Point) -> str:
        """The letters beyond a cell, as far as an empty one."""
        text = ""
        while letter := self.letters.get(point := point.move_point(shift)):
            text += letter
        return text


@lru_cache(maxsize=2)  # every grid of a set has the same
def _both_ways(words: frozenset[str]) -> tuple[frozenset[str], frozenset[str]]:
    """The words, forwards and backwards, and every way in which one of those begins."""
    both = words | {word[::-1] for word in words}
    return both, frozenset(word[:stop] for word in both for stop in range(1, len(word) + 1))


def alphabet_for(letters: str) -> str:
    """The letters to fill a grid with: the words' own, and the everyday ones of their scripts."""
    sample = letters[:: len(letters) // 200 + 1] + "".join(sorted(set(letters)))
    scripts = set(map(_script_of, set(letters)))
    return sample + "".join(run for run in _ALPHABETS if _script_of(run[0]) in scripts)


def _script_of(letter: str) -> str:
    return unicodedata.name(written(letter)[0], "?").split()[0]
