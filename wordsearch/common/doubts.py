"""The cells that a reader was unsure of."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from wordsearch.common.phrases import first_few
from wordsearch.common.position import Position

Doubts = Mapping[Position, tuple[str, ...]]
"""For each such cell's column and row, its other likely letters, the likeliest first."""
NO_DOUBTS: Doubts = MappingProxyType({})
Odds = Mapping[Position, Mapping[str, float]]
"""For each recognised cell, its likely letters with their odds, the likeliest first."""
NO_ODDS: Odds = MappingProxyType({})

_SURE = 0.97
_WORTH_OFFERING = 0.004


def doubts_in(odds: Odds) -> Doubts:
    return {
        cell: tuple(letter for letter, chance in likely.items() if chance > _WORTH_OFFERING)[1:4]
        for cell, likely in odds.items()
        if max(likely.values(), default=0) < _SURE
    }


def in_reading_order(doubts: Doubts) -> list[Position]:
    return sorted(doubts, key=lambda cell: cell[::-1])


def next_after(doubts: Doubts, cell: Position | None) -> Position | None:
    """The next doubtful cell in reading order, and round again after the last."""
    cells = in_reading_order(doubts)
    later = [other for other in cells if cell and other[::-1] > cell[::-1]]
    return next(iter(later or cells), None)


def worth_a_look(doubts: Doubts, letter_at: Callable[[int, int], str]) -> str:
    def doubt(x: int, y: int) -> str:
        text = f"{letter_at(x, y).strip() or 'the gap'} at row {y + 1}, column {x + 1}"
        return f"{text} (or {' or '.join(doubts[x, y])})" if doubts[x, y] else text

    return f"Worth a look: {first_few([doubt(*cell) for cell in in_reading_order(doubts)], 10)}"


def for_json(doubts: Doubts) -> list[dict[str, object]]:
    cells = in_reading_order(doubts)
    return [{"row": y + 1, "column": x + 1, "others": doubts[x, y]} for x, y in cells]
