"""Which words a picture shows as done.

A page has one habit: its player marks words in the grid, crosses them off the list, does both, or
has not begun. Each word is weighed under each habit, in bits, and the cheapest account wins.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import compress, pairwise
from math import log2
from statistics import fmean, median
from typing import NamedTuple

from wordsearch.point import Point
from wordsearch.solution import Result, Solution
from wordsearch.text.bits import MISSING
from wordsearch.values.picture import Picture, PrintedEntry

# The odds of a mark at which it is as likely to be none. Blur looks a little like a stroke through
# a listed word, but not like one from cell to cell.
_EVEN_IN_GRID, _EVEN_IN_LIST = 0.5, 0.85
_SHARPNESS = 2  # a word's odds are the mean of its letters', which together say more than one
_FORGOTTEN = 9.0  # bits, for a done word that lacks its player's usual mark; more than a mark saves
_UNTOUCHED = 0.06  # the odds of a stroke that blur never gives
_LIKE_THE_REST = 0.7  # of the usual stroke's odds, which one of the same pen reaches
PLAIN_LINE = 0.8
"""The odds of pen along a line at which it is marked, whatever the list says."""


class Marks(NamedTuple):
    """The bits that a word's marks save if it is done. Where it has none, they are negative."""

    in_grid: float
    in_list: float


def marks_on(solution: Solution, picture: Picture) -> dict[str, Marks]:
    """Each word's marks. Where one kind cannot be seen, it is no likelier than the other."""
    pen, marks = _pen_on_words(solution.results, picture), {}
    even_in_list = _even_odds_in([one.struck for one in picture.printed.values() if one.box])
    for result in solution.results:
        printed = picture.printed.get(result.word, PrintedEntry(None))
        in_grid = _bits(pen[result.word], _EVEN_IN_GRID)
        in_list = _bits(printed.struck, even_in_list)
        in_list = in_list if printed.box or printed.struck else min(0, in_grid)
        marks[result.word] = Marks(in_grid if result.matches else min(0, in_list), in_list)
    return marks


def _even_odds_in(struck: list[float]) -> float:
    """The odds at which an entry is as likely crossed off as not, given those of the whole list.

    Where some entries are plainly untouched, no blur is at work, and one pen made all the strokes.
    """
    strokes = [odds for odds in struck if odds > _EVEN_IN_GRID]
    if len(strokes) > 1 and min(struck) < _UNTOUCHED:
        return max(_EVEN_IN_GRID, _LIKE_THE_REST * median(strokes))
    return _EVEN_IN_LIST


def margins_of(marks: dict[str, Marks]) -> dict[str, float]:
    """For each word, the bits by which the best account with it done beats the best without."""
    if_done, if_open = dict.fromkeys(marks, -_FORGOTTEN), dict.fromkeys(marks, 0.0)
    for habit in ((True, False), (False, True), (True, True)):
        own = {word: sum(compress(bits, habit)) for word, bits in marks.items()}
        page = sum(max(0, saved) for saved in own.values()) - MISSING * sum(habit)
        for word, saved in own.items():
            others = page - max(0, saved)
            # A mark that is not the habit's says nothing of the page, but much of its word.
            odd = sum(
                max(0, bits)
                for bits, is_usual in zip(marks[word], habit, strict=True)
                if not is_usual
            )
            if_done[word] = max(if_done[word], others + saved + odd * (saved < 0))
            if_open[word] = max(if_open[word], others)
    return {word: if_done[word] - if_open[word] for word in marks}


def _bits(odds: float, even: float) -> float:
    """The bits that a mark's odds save. Low odds count less, since a stroke may miss its word."""
    odds = min(max(odds, 0.001), 0.999)
    bits = log2(odds / (1 - odds) * (1 - even) / even)
    return min(max(bits * (_SHARPNESS if bits > 0 else 1), -_FORGOTTEN), _FORGOTTEN - 1)


def _pen_on_words(results: Sequence[Result], picture: Picture) -> dict[str, float]:
    """The odds that each word is marked in the grid. A ring round SUNDAY is not one round SUN."""
    places = [(result.word, place.points) for result in results for place in result.places]
    plain = [set(line) for _, line in places if min(picture.pen_along(line) or [0]) > _EVEN_IN_GRID]
    pens = [_own_pen(line, picture, plain) for _, line in places]
    if picture.lit:
        lit = {at: line for at, (_, line) in enumerate(places) if picture.lit.issuperset(line)}
        uses = Counter(cell for line in lit.values() for cell in line)
        # Where the light comes with pen, as from a highlighter, light with none may be a shadow.
        has_pen = bool(lit) and median(pens[at] for at in lit) > PLAIN_LINE
        pens = [
            _EVEN_IN_GRID
            if has_pen and at in lit and pens[at] < _UNTOUCHED
            else _light_on(line, picture.lit, uses, pens[at])
            for at, (_, line) in enumerate(places)
        ]
    pairs = zip(places, pens, strict=True)
    marked = [(word, set(line)) for (word, line), odds in pairs if odds > _EVEN_IN_GRID]
    on_words = {result.word: 0.0 for result in results}
    counts = Counter(word for word, _ in places)
    for (word, line), odds in zip(places, pens, strict=True):
        # The pen on another word is meant for both only if this one has nowhere else to be.
        others = (cells for other, cells in marked if other != word)
        is_borrowed = counts[word] > 1 and any(set(line) <= cells for cells in others)
        on_words[word] = max(on_words[word], min(odds, _EVEN_IN_GRID) if is_borrowed else odds)
    return on_words


def _own_pen(line: list[Point], picture: Picture, plain: list[set[Point]]) -> float:
    """The odds of pen on the steps of a line that no other marked word has, or else on all."""
    others = [cells for cells in plain if cells != set(line)]
    steps = zip(map(set, pairwise(line)), odds := picture.pen_along(line), strict=True)
    own = [pen for step, pen in steps if not any(step <= cells for cells in others)]
    return fmean(own or odds or [0])


def _light_on(line: list[Point], lit: frozenset[Point], uses: Counter[Point], pen: float) -> float:
    """The odds that a game shows a word as found. Other words may have lit all of its cells."""
    if lit.issuperset(line):
        return 1 if any(uses[cell] == 1 for cell in line) else _EVEN_IN_GRID
    if 2 * len(lit.intersection(line)) > len(line):
        return pen
    return _EVEN_IN_GRID if pen > _EVEN_IN_GRID else 0
