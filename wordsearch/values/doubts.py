"""The cells whose letters a reader was unsure of, and the form of a question about any doubt."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from wordsearch.common.plain_text import first_few
from wordsearch.point import Point
from wordsearch.values.source import Span

Doubts = Mapping[Point, tuple[str, ...]]
"""For each such cell's column and row, its other likely letters, the likeliest first."""
NO_DOUBTS: Doubts = MappingProxyType({})
Odds = Mapping[Point, Mapping[str, float]]
"""For each recognised cell, its likely letters with their odds, the likeliest first."""
NO_ODDS: Odds = MappingProxyType({})
ANY_LETTER = ""
"""Among a cell's odds: that it cannot be seen, and so may hold any letter."""

SURE = 0.97
CLEAR_LEAD = 5.0
"""The bits by which one reading must beat another to rule it out: the same as odds of `SURE`."""
WORTH_OFFERING = 0.004


class Question(NamedTuple):
    """A doubt as the user is asked about it, with at most three answers."""

    key: str
    text: str
    answers: Mapping[str, Callable[[], object]]
    detail: str = ""
    word: str = ""
    """The entry that it is about. The fields from here on say where its evidence is."""
    cells: Sequence[Point] = ()
    letter: Point | None = None
    span: Span | None = None


def letter_question(cell: Point, likely: Sequence[str], put: Callable[[str], object]) -> Question:
    """Which of its `likely` letters a cell holds. The first is the one that was read."""
    answers = {letter or "Empty": partial(put, letter) for letter in likely[:3]}
    text = f"Which letter is at {cell.in_words}?"
    return Question(f"letter {cell}", text, answers, "Choose, or type it.", letter=cell)


def doubts_in(odds: Odds) -> Doubts:
    def others(likely: Mapping[str, float]) -> tuple[str, ...]:
        runners_up = list(likely.items())[1:]
        return tuple(c for c, chance in runners_up if chance > WORTH_OFFERING and c.strip())[:3]

    unsure = (cell for cell, likely in odds.items() if max(likely.values(), default=0) < SURE)
    return {cell: others(odds[cell]) for cell in unsure}


def in_reading_order(doubts: Doubts) -> list[Point]:
    return sorted(doubts, key=lambda cell: cell[::-1])


def next_after(doubts: Doubts, cell: Point | None) -> Point | None:
    """The next doubtful cell in reading order, and round again after the last."""
    cells = in_reading_order(doubts)
    later = [other for other in cells if cell and other[::-1] > cell[::-1]]
    return next(iter(later or cells), None)


def worth_a_look(doubts: Doubts, letter_at: Callable[[Point], str]) -> str:
    def doubt(cell: Point) -> str:
        text = f"{letter_at(cell).strip() or 'the gap'} at {cell.in_words}"
        return f"{text} (or {' or '.join(doubts[cell])})" if doubts[cell] else text

    return f"Worth a look: {first_few(list(map(doubt, in_reading_order(doubts))), 10)}"


def for_json(doubts: Doubts) -> list[dict[str, object]]:
    cells = in_reading_order(doubts)
    return [{"row": cell.y + 1, "column": cell.x + 1, "others": doubts[cell]} for cell in cells]
