"""The cells whose letters a reader was unsure of."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from wordsearch.common.plain_text import first_few
from wordsearch.point import Point

Doubts = Mapping[Point, tuple[str, ...]]
"""For each such cell's column and row, its other likely letters, the likeliest first."""
NO_DOUBTS: Doubts = MappingProxyType({})
Odds = Mapping[Point, Mapping[str, float]]
"""For each recognised cell, its likely letters with their odds, the likeliest first."""
NO_ODDS: Odds = MappingProxyType({})
ANY_LETTER = ""
"""Among a cell's odds: that it cannot be seen, and so may hold any letter."""

SURE = 0.97
WORTH_OFFERING = 0.004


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
