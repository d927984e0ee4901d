"""Which lines of a page are its list: the block that look alike and mostly lie in the grid."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from wordsearch.common.spelling import letters
from wordsearch.grid import Grid
from wordsearch.photos.placed_text import PlacedText
from wordsearch.photos.vision.arrays import Array
from wordsearch.sweep import occurring
from wordsearch.text import wording
from wordsearch.text.bits import ODDITY

LINE_SPACING = 2.6
"""Heights from one line to the next, at most, within a column."""
_SAME_SIZE = 1.5  # the ratio of heights within a list; detected lines vary that much
_IN_LINE = 0.7  # heights by which the starts, middles or ends of a column's lines may differ
_OFF_PITCH = 0.3  # of the usual step from line to line, by which one step may differ
_PLAIN_WORDS = re.compile(
    r"\W*(?:\d+\W+)?[^\W\d]+(?:[ '-][^\W\d]+){0,2}\W*"
)  # after any bullet or number
_GAP = 1.7  # steps; with a longer one, a line is missing
_CLUE = re.compile(r"(?<![^\W\d])([^\W\d]+)\s*→")
_IN_QUIZ = 1.6  # heights from a clue, which takes in the next line, whose arrow may be misread


class PageLine(NamedTuple):
    """A piece of text, measured along the grid's own axes."""

    y: float
    left: float
    right: float
    piece: PlacedText
    saved: float = 0
    """The bits that its words save by being in the grid."""
    words: int = 0
    """How many of them are there, unless most of the line is not and that may be chance."""

    @property
    def height(self) -> float:
        return self.piece.height

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def is_plainly_held(self) -> bool:
        """Whether the grid holds it, and that is too much for chance."""
        return self.saved > 2 * ODDITY


Column = list[PageLine]


def on_page(piece: PlacedText, axes: Array, saved: float = 0, words: int = 0) -> PageLine:
    (left, top), (right, bottom) = np.array([piece.left, piece.right]) @ axes
    return PageLine((top + bottom) / 2, left, right, piece, saved, words)


def without_quiz(lines: Sequence[PageLine], grid: Grid) -> Sequence[PageLine]:
    """The lines without a game's clues, each of which has an arrow to its answer.

    An arrow after a word that is in the grid only shows which way it runs.
    """
    asked = [(line, found[1]) for line in lines if (found := _CLUE.search(line.piece.text))]
    clues = {clue for _, clue in asked}
    if 2 * len(occurring(grid, clues)) >= len(clues):
        return lines
    reach = _IN_QUIZ if len(clues) > 1 else _IN_LINE  # one alone may be a button

    def is_beside(line: PageLine, clue: PageLine) -> bool:
        apart = max(line.left, clue.left) - min(line.right, clue.right)
        return abs(line.y - clue.y) < reach * clue.height and apart < clue.height

    return [line for line in lines if not any(is_beside(line, clue) for clue, _ in asked)]


def columns_of(lines: Iterable[PageLine]) -> list[Column]:
    """Lines that stand one under the other. Columns that start level come from left to right."""
    columns: list[Column] = []
    for line in sorted(lines, key=lambda line: line[:2]):
        above = [column for column in columns if _follows(column[-1], line)]
        if above:
            min(above, key=lambda column: _misalignment(column[-1], line)).append(line)
        else:
            columns.append([line])
    bands: list[list[Column]] = []
    for column in columns:
        bottom = max(other[-1].y for other in bands[-1]) if bands else -np.inf
        if column[0].y <= bottom + column[0].height / 2:
            bands[-1].append(column)
        else:
            bands.append([column])
    return [column for band in bands for column in sorted(band, key=lambda c: c[-1].left)]


def list_among(columns: list[Column]) -> list[Column]:
    """The columns of the list, without what only stands near it, such as a title or a score."""
    blocks = [
        block
        for block in _blocks([part for c in columns for part in _parted(c)])
        if _is_list(block)
    ]
    kept = [line for block in blocks for line in _entries_in(block)]
    trimmed = ([line for line in column if any(line is one for one in kept)] for column in columns)
    return [column for column in trimmed if column]


def looks_like_list(columns: list[Column]) -> bool:
    """Whether some column has the shape of a list, whatever it says."""
    return any(
        sum(len(line.piece.text.split()) == 1 and len(letters(line.piece.text)) > 2 for line in c)
        > max(3, 0.75 * len(c))
        for c in columns
    )


def pitch_of(columns: list[Column]) -> float:
    """The usual step from one line to the next, by the closer ones, since some may be missing."""
    steps = [below.y - above.y for stack in _stacks(columns) for above, below in pairwise(stack)]
    heights = [line.height for column in columns for line in column]
    return float(np.percentile(steps, 30)) if steps else LINE_SPACING / 2 * median(heights)


def empty_places(
    columns: list[Column], others: Sequence[PageLine]
) -> Iterator[tuple[PageLine, bool]]:
    """Where the list's rows and columns have room for a line, and whether each such is a gap.

    The places just before and after a column are no gaps. `others` are all the lines of the page.
    """
    pitch, stacks = pitch_of(columns), _stacks(columns)
    for stack in stacks:
        model = stack[0]._replace(
            left=min(line.left for line in stack), right=max(line.right for line in stack)
        )
        level = [
            other for other in stacks if other[0].y <= stack[-1].y and stack[0].y <= other[-1].y
        ]
        top = min(other[0].y for other in level)
        # A list is filled by rows or by columns, so one on the right is hardly longer.
        bottom = max(other[-1].y for other in level if other[0].left >= stack[0].left)
        bottom = bottom if bottom - stack[-1].y > _GAP * pitch else stack[-1].y
        ys = [top - pitch, *(line.y for line in stack), bottom + pitch]
        gaps = [
            y
            for above, below in pairwise(ys)
            if below - above > _GAP * pitch
            for y in np.linspace(above, below, round((below - above) / pitch) + 1)[1:-1]
        ]
        is_column = len(stack) > 1 and median(map(_misalignment, stack, stack[1:])) < _IN_LINE
        for y in (*gaps, stack[0].y - pitch, stack[-1].y + pitch):
            place = model._replace(y=y)
            if not any(abs(line.y - y) < pitch / 2 and _overlap(line, place) for line in others):
                yield place, is_column and y in gaps


def _parted(column: Column) -> list[Column]:
    """A column, cut wherever it has a gap."""
    steps = [below.y - above.y for above, below in pairwise(column)]
    cuts = [at for at, step in enumerate(steps, 1) if step > _GAP * median(steps)]
    return [column[start:stop] for start, stop in pairwise([0, *cuts, len(column)])]


def _blocks(columns: list[Column]) -> Iterator[list[Column]]:
    """Groups of columns in like type that stand level with each other, or close under."""
    rest = sorted(columns, key=lambda column: -sum(line.saved for line in column))
    while rest and any(line.words for column in rest for line in column):
        block = [rest.pop(0)]
        level = [
            line for c in (*block, *rest) if _is_near(c, block[0], block[0][0].height) for line in c
        ]
        usual = median(
            line.height for line in [one for one in level if one.is_plainly_held] or block[0]
        )
        if not _is_alike(block[0], usual):
            usual = median(line.height for line in block[0])
        for column in block:
            if column is block[0] or any(line.words for line in column):
                near = [c for c in rest if _is_alike(c, usual) and _is_near(c, column, usual)]
                block += [c for c in near if not _is_title_of(c, block[0])]
                rest = [c for c in rest if not any(c is one for one in block)]
        yield block


def _is_list(block: list[Column]) -> bool:
    """Whether the grid holds too much of a block for chance. One line in large type is a title."""
    lines = [line for column in block for line in column if line.words]
    is_several = len(lines) > 1 or any(line.words > 2 or "," in line.piece.text for line in lines)
    is_nearly_all = len(lines) > max(3, 0.75 * sum(map(len, block)))
    return is_nearly_all or (is_several and sum(line.saved for line in lines) > 3 * ODDITY)


def _entries_in(block: list[Column]) -> Iterator[PageLine]:
    """The lines that the grid holds, and those that stand among them and look the same."""
    held = [line for column in block for line in column if line.words]
    models, pitch = [line for line in held if line.is_plainly_held] or held, pitch_of(block)
    cases = {wording.case_of(line.piece.text) for line in models}
    for column in block:
        for line in column:
            text, others = line.piece.text, [one for one in held if one is not line]
            is_level = any(abs(line.y - other.y) < line.height / 2 for other in others)
            in_line = [o for o in others if _overlap(o, line) and _misalignment(o, line) < _IN_LINE]
            is_next = any(abs(abs(o.y - line.y) / pitch - 1) < _OFF_PITCH for o in in_line)
            is_amid = any(o.y < line.y for o in in_line) and any(o.y > line.y for o in in_line)
            is_in_table = is_amid or (is_level and is_next and not wording.is_expected(text))
            is_word = _PLAIN_WORDS.fullmatch(text) and wording.case_of(text) in cases
            is_held = line.is_plainly_held or (line.words and wording.case_of(text) in cases)
            if is_held or not line.piece.seen or is_in_table or (is_word and (is_level or is_next)):
                yield line


def _stacks(columns: list[Column]) -> list[Column]:
    """The columns, with those that stand one under the other joined across their gaps."""
    stacks: list[Column] = []
    for line in sorted((line for column in columns for line in column), key=lambda line: line.y):
        above = [s for s in stacks if _overlap(s[-1], line) and line.y - s[-1].y > line.height / 2]
        if above:
            min(above, key=lambda stack: _misalignment(stack[-1], line)).append(line)
        else:
            stacks.append([line])
    return stacks


def _is_alike(column: Column, usual: float) -> bool:
    """Whether it is in type of the usual size. Words of the grid in smaller type are no title."""
    size = median(line.height for line in column) / usual
    return size < _SAME_SIZE and (
        size > 1 / _SAME_SIZE or any(one.is_plainly_held for one in column)
    )


def _is_title_of(column: Column, listed: Column) -> bool:
    """Whether it is a phrase or two, set apart above a list and not lined up as its lines are."""
    is_phrases = len(column) < 3 and all(" " in line.piece.text.strip() for line in column)
    if not (is_phrases and len(listed) > 2 and column[-1].y < listed[0].y - listed[0].height):
        return False
    edges = [(line.left, line.left + line.width / 2, line.right) for line in (*column, *listed)]
    own, theirs = np.split(np.array(edges) / listed[0].height, [len(column)])
    lined_up = theirs.std(axis=0).argmin()
    return bool(np.abs(own - np.median(theirs, axis=0))[:, lined_up].min() > _IN_LINE / 2)


def _is_near(column: Column, other: Column, height: float) -> bool:
    is_in_line = _misalignment(column[0], other[0]) < _IN_LINE  # a widely spaced list, or gaps
    reach = LINE_SPACING * height * (2 if is_in_line else 1)
    return other[0].y - reach < column[-1].y and column[0].y < other[-1].y + reach


def _follows(above: PageLine, line: PageLine) -> bool:
    low, high = sorted((above.height, line.height))
    is_under = low / 2 < line.y - above.y < LINE_SPACING * high
    # A rule next to a line may swell its box. No title stands under an entry, and in line with it.
    is_entry = above.is_plainly_held and line.words and _misalignment(above, line) < _IN_LINE
    return is_under and high < (2 if is_entry else _SAME_SIZE) * low and _overlap(above, line)


def _overlap(one: PageLine, other: PageLine) -> bool:
    return one.left < other.right and other.left < one.right


def _misalignment(one: PageLine, other: PageLine) -> float:
    """How far two lines are from sharing a start, middle or end, in line heights."""
    left, right = one.left - other.left, one.right - other.right
    return min(abs(left), abs(right), abs(left + right) / 2) / one.height
