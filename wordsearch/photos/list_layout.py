"""How a page's lines stand in columns, and where a list has room for more."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from wordsearch.common.spelling import letters
from wordsearch.photos.placed_text import PlacedText
from wordsearch.photos.vision.arrays import Array

LINE_SPACING = 2.6
"""Heights from one line to the next, at most, within a column."""
_SAME_SIZE = 1.5  # the ratio of heights within a list; detected lines vary that much
_IN_LINE = 0.7  # heights by which the starts, middles or ends of a column's lines may differ
_GAP = 1.7  # steps; with a longer one, a line is missing


class PageLine(NamedTuple):
    """A piece of text, measured along the grid's own axes."""

    y: float
    left: float
    right: float
    piece: PlacedText
    saved: float = 0
    """The bits that its words save by being in the grid."""
    share: float = 0
    """The share of its letters that those words have."""
    margin: float = 0
    """The bits by which it is cheaper in the list than as other print."""

    @property
    def height(self) -> float:
        return self.piece.height

    @property
    def width(self) -> float:
        return self.right - self.left


Column = list[PageLine]


def on_page(piece: PlacedText, axes: Array, saved: float = 0, share: float = 0) -> PageLine:
    (left, top), (right, bottom) = np.array([piece.left, piece.right]) @ axes
    return PageLine((top + bottom) / 2, left, right, piece, saved, share)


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
    return sorted(steps)[(len(steps) - 1) // 3] if steps else LINE_SPACING / 2 * median(heights)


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


def _follows(above: PageLine, line: PageLine) -> bool:
    low, high = sorted((above.height, line.height))
    is_under = low / 2 < line.y - above.y < LINE_SPACING * high
    return is_under and high < _SAME_SIZE * low and _overlap(above, line)


def _overlap(one: PageLine, other: PageLine) -> bool:
    return one.left < other.right and other.left < one.right


def _misalignment(one: PageLine, other: PageLine) -> float:
    """How far two lines are from sharing a start, middle or end, in line heights."""
    left, right = one.left - other.left, one.right - other.right
    return min(abs(left), abs(right), abs(left + right) / 2) / one.height
