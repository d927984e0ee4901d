"""Grids typed in a proportional font, whose rows are straight but whose columns are not."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from wordsearch.common.vision.arrays import Array
from wordsearch.common.vision.lattice import Lattice, nearest
from wordsearch.common.vision.network import Letters

_LEAST_SIDE = 6  # fewer rows, or shorter ones, are as likely to be a list
_NEIGHBOURS = 8
_OFF_LINE, _LONGEST_STEP = 0.45, 3  # in capitals, from one letter of a row to the next


def find_ragged_grid(letters: Letters) -> Lattice | None:
    """The largest stack of rows that all have the same number of letters."""
    if len(letters.centres) < _LEAST_SIDE**2:
        return None
    along = _direction_of_rows(letters.centres)
    spots = (letters.centres @ np.array([along, (-along[1], along[0])]).T).astype(np.float32)
    rows = [row for row in _rows(spots, letters.sizes) if len(row) >= _LEAST_SIDE]
    rows.sort(key=lambda row: spots[row, 1].mean())
    stack = max(_stacks(rows, spots), key=lambda stack: sum(map(len, stack)), default=[])
    if len(stack) < _LEAST_SIDE:
        return None
    cells = np.array([(x, y) for y, row in enumerate(stack) for x in range(len(row))])
    members = np.concatenate(stack)
    return Lattice(cells, letters.centres[members], letters.sizes[members], is_ragged=True)


def _direction_of_rows(centres: Array) -> Array:
    """That in which most letters have their nearest neighbour."""
    steps = centres[nearest(centres, centres, 2)[1][:, 1]] - centres
    angle = np.angle(np.exp(2j * np.arctan2(steps[:, 1], steps[:, 0])).sum()) / 2
    return np.array((np.cos(angle), np.sin(angle)))


def _rows(spots: Array, sizes: Array) -> Iterator[list[int]]:
    """Chains of letters, each the nearest to the right of the last."""
    neighbours = nearest(spots, spots, _NEIGHBOURS)[1]
    across, down = ((spots[neighbours] - spots[:, None]) / sizes[:, None, None]).T
    is_next = ((across > 0) & (across < _LONGEST_STEP) & (np.abs(down) < _OFF_LINE)).T
    following = {
        at: int(neighbours[at, row.argmax()]) for at, row in enumerate(is_next) if row.any()
    }
    for first in following.keys() - following.values():
        row = [first]
        while row[-1] in following:
            row.append(following[row[-1]])
        yield row


def _stacks(rows: list[list[int]], spots: Array) -> Iterator[list[list[int]]]:
    """Rows of the commonest length, unless a row of nearly that length would be left out."""
    for length, _ in Counter(map(len, rows)).most_common(1):
        stack = [row for row in rows if len(row) == length]
        gaps = np.diff([spots[row, 1].mean() for row in stack])
        is_even = len(gaps) > 0 and gaps.max() < 1.5 * gaps.min()
        top, bottom = (spots[stack[at], 1].mean() for at in (0, -1))
        reach = 1.2 * gaps.max(initial=0)
        near = (row for row in rows if top - reach < spots[row, 1].mean() < bottom + reach)
        if is_even and not any(abs(len(row) - length) in (1, 2) for row in near):
            yield stack
