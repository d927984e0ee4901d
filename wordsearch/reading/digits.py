"""A few digits in a grid of letters, as text recognition leaves them, are worth a look."""

import re

from wordsearch.values.doubts import Doubts
from wordsearch.values.reading import Reading

_LOOK_ALIKES = dict(
    zip("0123456789", ["O", "IL", "Z", "E", "A", "S", "G", "T", "B", "GQ"], strict=True)
)
_RARE = 0.125  # of the cells; a grid that means its digits has 10 in 36


def with_doubtful_digits(reading: Reading) -> Reading:
    grid, entries = reading.puzzle.grid, "".join(reading.puzzle.entries)
    if not 0 < sum(map(grid.cells.count, _LOOK_ALIKES)) <= _RARE * len(grid.cells):
        return reading
    doubts: Doubts = {
        grid.point_at(digit.start()): tuple(_LOOK_ALIKES[digit[0]])
        for digit in re.finditer("[0-9]", grid.cells)
        if digit[0] not in entries
    }
    return reading._replace(doubts={**doubts, **reading.doubts})
