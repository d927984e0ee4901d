"""The cells that a reader was unsure of."""

from collections.abc import Mapping
from types import MappingProxyType

Doubts = Mapping[tuple[int, int], tuple[str, ...]]
"""For each such cell's column and row, its other likely letters, the likeliest first."""
NO_DOUBTS: Doubts = MappingProxyType({})


def in_reading_order(doubts: Doubts) -> list[tuple[int, int]]:
    return sorted(doubts, key=lambda cell: cell[::-1])


def for_json(doubts: Doubts) -> list[dict[str, object]]:
    cells = in_reading_order(doubts)
    return [{"row": y + 1, "column": x + 1, "others": doubts[x, y]} for x, y in cells]
