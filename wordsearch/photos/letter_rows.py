"""Joining the letters that the finder saw into lines of text."""

import numpy as np

from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import nearest
from wordsearch.photos.vision.network import Letters

_NEIGHBOURS = 8
_OFF_LINE = 0.45  # capitals, from one letter to the next
_BOX = (0.85, 0.8)  # capitals beyond the end letters' centres, and above and below them


def direction_of_rows(letters: Letters) -> Array:
    """The direction in which most letters have their nearest neighbour. It never points left."""
    centres = letters.centres
    steps = centres[nearest(centres, centres, 2)[1][:, 1]] - centres
    angle = np.angle(np.exp(2j * np.arctan2(steps[:, 1], steps[:, 0])).sum()) / 2
    return np.array((np.cos(angle), np.sin(angle)))


def axes_of(along: Array) -> Array:
    """The unit steps along a line and down from it."""
    return np.array([along, (-along[1], along[0])])


def rows_of(letters: Letters, along: Array, longest_step: float) -> list[Letters]:
    """Chains of letters, each within so many capitals of the last, from the top row down."""
    if len(letters.centres) < _NEIGHBOURS:
        return []
    spots = (letters.centres @ axes_of(along).T).astype(np.float32)
    neighbours = nearest(spots, spots, _NEIGHBOURS)[1]
    across, down = ((spots[neighbours] - spots[:, None]) / letters.sizes[:, None, None]).T
    is_next = ((across > 0) & (across < longest_step) & (np.abs(down) < _OFF_LINE)).T
    following = {
        at: int(neighbours[at, flags.argmax()]) for at, flags in enumerate(is_next) if flags.any()
    }
    rows = []
    for first in sorted(following.keys() - following.values(), key=lambda at: spots[at, 0]):
        row = [first]
        while row[-1] in following:
            row.append(following.pop(row[-1]))
        rows.append(row)
    rows.sort(key=lambda row: spots[row, 1].mean())
    return [letters.kept(np.array(row)) for row in rows]


def box_round(row: Letters, along: Array) -> Array:
    """A row's corners, clockwise from the top left."""
    x, y = (row.centres @ axes_of(along).T).T
    slope, level = np.polyfit(x, y, 1)
    ends = np.array([(end, level + slope * end) for end in (x[0], x[-1])]) @ axes_of(along)
    axes = axes_of((ends[1] - ends[0]) / np.linalg.norm(ends[1] - ends[0]))
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * _BOX * np.median(row.sizes)
    return np.asarray(ends[[0, 1, 1, 0]] + corners @ axes)
