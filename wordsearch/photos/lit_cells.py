"""The cells that a game has lit or recoloured.

On a screen, the cells that are in no found word all look exactly alike. They need not be the most,
nor the darker ones, so the list decides: the lit cells are those that whole entries account for.
"""

from collections.abc import Iterator
from statistics import fmean

import cv2
import numpy as np

from wordsearch.photos.vision.arrays import Array
from wordsearch.point import Point
from wordsearch.solution import Solution
from wordsearch.solving.done_words import PLAIN_LINE
from wordsearch.values.picture import Picture

_SIDE, _REACH = 24, 0.33  # pixels that a cell is looked at in, and cells from its centre
_INKIEST = 0.03  # of those pixels, which give the letter's colour
_SAME_GROUND, _SAME_INK = 16, 60  # levels in any colour; thin letters are paler than bold ones
_COMMON = 0.15  # of the cells, for a look to be the plain one
_EXACTLY = 0.85  # of the plain cells, which are much nearer than that; uneven light has every shade
_EXPLAINED = 0.85  # of the other cells, by entries that lie wholly in them
_BATCH = 200  # cells that are looked at together, to save memory


def lit_cells(picture: Picture, solution: Solution) -> frozenset[Point]:
    """The cells that a game has lit. None are, unless entries account for nearly all of them."""
    cells = [cell for cell in picture.places if solution.puzzle.grid.at(cell).strip()]
    words = [[set(match.points) for match in result.matches] for result in solution.results]

    def explained(lit: frozenset[Point]) -> float:
        """The share that entries cover. A word is found once, however often it stands."""
        within = [[place for place in places if place <= lit] for places in words]
        covered = {cell for places in within for place in places for cell in place}
        most = sum(len(places[0]) for places in within if places)
        return min(len(covered), most) / max(1, len(lit))

    choices = (
        frozenset(cell for cell, is_odd in zip(cells, are_odd, strict=True) if is_odd)
        for are_odd in _unlike_each_common_look(*_looks(picture, cells))
    )
    # Thick pen changes the look of some cells too, but then it is seen on words that are not lit.
    lines = (match.points for result in solution.results for match in result.matches)
    penned = [set(line) for line in lines if fmean(picture.pen_along(line) or [0]) > PLAIN_LINE]
    good = [
        lit
        for lit in choices
        if explained(lit) > _EXPLAINED and all(2 * len(line & lit) > len(line) for line in penned)
    ]
    return max(good, key=lambda lit: len(lit) * (2 * explained(lit) - 1), default=frozenset())


def _looks(picture: Picture, cells: list[Point]) -> tuple[Array, Array]:
    """The colour of each cell's ground, and that of its letter."""
    frames = np.array([picture.places[cell] for cell in cells], np.float32)
    rgb, parts = np.asarray(picture.image), np.split(frames, range(_BATCH, len(frames), _BATCH))
    grounds, inks = zip(*(_looks_in(rgb, part) for part in parts), strict=True)
    return np.concatenate(grounds), np.concatenate(inks)


def _looks_in(rgb: Array, frames: Array) -> tuple[Array, Array]:
    steps = np.linspace(-_REACH, _REACH, _SIDE, dtype=np.float32)
    x, y = (
        (centre + across * steps + down * steps[:, None]).reshape(len(frames), -1)
        for centre, across, down in frames.T[..., None, None]
    )
    pixels = cv2.remap(rgb, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).astype(float)
    grounds = np.median(pixels, axis=1)
    inkiest = np.argsort(-np.abs(pixels - grounds[:, None]).sum(axis=2))
    chosen = inkiest[:, : round(_INKIEST * _SIDE**2), None]
    return grounds, np.take_along_axis(pixels, chosen, axis=1).mean(axis=1)


def _unlike_each_common_look(grounds: Array, inks: Array) -> Iterator[Array]:
    for colours, reach in ((grounds, _SAME_GROUND), (inks, _SAME_INK)):
        rest = colours
        while len(rest):
            sample = rest[:: 1 + len(rest) // 100]
            are_near = np.abs(sample[:, None] - rest).max(axis=2) < reach / 2
            usual = rest[are_near[are_near.sum(axis=1).argmax()]].mean(axis=0)
            is_odd = np.abs(rest - usual).max(axis=1) > reach
            if (~is_odd).sum() < _COMMON * len(colours):
                break
            apart = np.abs(colours - usual).max(axis=1)
            if (apart < reach / 2).sum() > _EXACTLY * (apart <= reach).sum():
                yield apart > reach
            rest = rest[is_odd]
