"""Writing letters into a grid without spelling anything by accident."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice, takewhile
from random import Random
from string import ascii_uppercase, digits

from wordsearch.common.rude import RUDE_LANGUAGES, rude_words
from wordsearch.common.spelling import written
from wordsearch.direction import AXES, Direction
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
        unwanted = {*spellings, *rude_words(*languages)}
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
    """The letters to fill a grid with: the words' own, and the everyday ones of their scripts."""
    sample = letters[:: len(letters) // 200 + 1] + "".join(sorted(set(letters)))
    scripts = set(map(_script_of, set(letters)))
    return sample + "".join(run for run in _ALPHABETS if _script_of(run[0]) in scripts)


def _script_of(letter: str) -> str:
    return unicodedata.name(written(letter)[0], "?").split()[0]
