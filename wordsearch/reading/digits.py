"""Digits that stand among letters, where a scanner or a finger has probably slipped."""

import re

from wordsearch.common.doubts import Doubts
from wordsearch.reading.reading import Reading

LOOK_ALIKES = dict(
    zip("0123456789", ["O", "IL", "Z", "E", "A", "S", "G", "T", "B", "GQ"], strict=True)
)
_RARE = 0.125  # of the cells; a grid that means its digits has 10 in 36


def with_doubtful_digits(reading: Reading) -> Reading:
    grid, entries = reading.puzzle.grid, "".join(reading.puzzle.entries)
    if not 0 < sum(map(grid.cells.count, LOOK_ALIKES)) <= _RARE * len(grid.cells):
        return reading
    doubts: Doubts = {
        grid.point_at(digit.start()): tuple(LOOK_ALIKES[digit[0]])
        for digit in re.finditer("[0-9]", grid.cells)
        if digit[0] not in entries
    }
    return reading._replace(doubts={**doubts, **reading.doubts})
