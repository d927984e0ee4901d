"""Writing letters into a grid without spelling anything by accident."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice, takewhile
from random import Random
from string import ascii_uppercase, digits

from wordsearch.common.rude import rude_words
from wordsearch.common.spelling import written
from wordsearch.direction import AXES, Direction
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point

# Of Cyrillic, only what the languages that use it share.
_ALPHABETS = (ascii_uppercase, digits, "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "АБВГДЕЖЗКЛМНОПРСТУФХЦЧШ")
# Of the scripts with thousands of letters. The Chinese ones are written alike in every country.
_COMMONEST = {
    "CJK": "一二三十人大小中上下天日月山水火木土手口心子女生年文本白田石",
    "HANGUL": "가나다라마바사아자하이기리미시지고도로소오구무수우",
}
_ENOUGH_LETTERS = 12  # with fewer, filler can hardly help spelling the words again
_NEAR = 12  # code points
_CAPITALS = ("Lu", "Lo")  # Unicode's categories for capitals, and for letters that have no case


class DraftGrid:
    """A grid that is being written on, and the words that must not appear on it unasked."""

    def __init__(self, letters: dict[Point, str], spellings: Iterable[str]) -> None:
        self.letters = letters
        unwanted = {*spellings, *rude_words()}
        self._unwanted = unwanted | {word[::-1] for word in unwanted}
        self._lengths = sorted(set(map(len, unwanted)))

    def words_through(self, point: Point) -> Iterator[list[Point]]:
        """The cells of each unwanted word that uses this one."""
        for axis in AXES:
            before = self._run(point, axis.opposite)
            line = [*reversed(before), point, *self._run(point, axis)]
            text, at = "".join(self.letters[cell] for cell in line), len(before)
            for length in self._lengths:
                for start in range(max(0, at - length + 1), min(at, len(text) - length) + 1):
                    if text[start : start + length] in self._unwanted:
                        yield line[start : start + length]

    def fill(self, point: Point, alphabet: Sequence[str], chance: Random) -> bool:
        """Write a letter that spells nothing, likelier the oftener that `alphabet` holds it."""
        for letter in dict.fromkeys(
            [chance.choice(alphabet), *chance.sample(alphabet, len(alphabet))]
        ):
            self.letters[point] = letter
            if not any(self.words_through(point)):
                return True
        del self.letters[point]
        return False

    def as_grid(self, height: int, width: int) -> Grid:
        cells = (self.letters.get(Point(x, y), GAP) for y in range(height) for x in range(width))
        return Grid("".join(cells), width)

    def _run(self, point: Point, direction: Direction) -> list[Point]:
        cells = (point.move_point(direction.point_shift, step) for step in count(1))
        return list(islice(takewhile(self.letters.__contains__, cells), self._lengths[-1] - 1))


def alphabet_for(letters: str) -> str:
    """The letters to fill a grid with: the words' own, and the others of their alphabet."""
    sample = letters[:: len(letters) // 200 + 1] + "".join(sorted(set(letters)))
    fellows = "".join(run for run in _ALPHABETS if not set(run).isdisjoint(letters))
    if not fellows and len(set(letters)) < _ENOUGH_LETTERS:
        fellows = "".join(map(_fellows_of, sorted(set(letters))))
    return sample + fellows


def _fellows_of(letter: str) -> str:
    """Other letters of its script: the commonest, or else those that Unicode puts near it."""
    letter = written(letter)[0]
    script = unicodedata.name(letter, "?").split()[0]
    near = map(chr, range(max(0, ord(letter) - _NEAR), ord(letter) + _NEAR))
    return _COMMONEST.get(script) or "".join(
        char
        for char in near
        if unicodedata.name(char, "").startswith(script) and unicodedata.category(char) in _CAPITALS
    )
