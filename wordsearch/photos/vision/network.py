"""The project's own networks, which find letters, read them, and trace the pen over them.

`photos/training` makes them, and `views` cuts what they are shown.
"""

from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.photos.vision import models, views
from wordsearch.photos.vision.alphabets import BLANK, KINDS
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.images import resized

_IS_CENTRE = 0.25  # the finder's odds at a peak; a letter under pen may get little more
_BLOCK = 8  # pixels; the finder takes only whole ones
_BAND, _OVERLAP = 300_000, 48  # pixels, and rows: it is shown a large picture in bands, for memory
_BATCH = 128  # patches, likewise


class Letters(NamedTuple):
    """What the finder saw: one row for each letter, in the pixels of the picture that it got."""

    centres: Array
    sizes: Array
    """A capital's height there."""
    sureness: Array
    struck: Array
    """The odds that the letter is crossed off, if it is part of a word."""

    def kept(self, is_kept: Array) -> "Letters":
        return Letters(*(part[is_kept] for part in self))


class Said(NamedTuple):
    """What the reader says: one row for each patch. The first four are logarithms of odds."""

    letter: Array
    """The score of each letter. Scores compare only within one alphabet."""
    accent: Array
    kind: Array
    turn: Array
    place: Array
    """How many capitals across and down the letter's centre lies, and the log of its size."""
    covered: Array
    """How much of the letter an opaque stroke hides, from 0 to 1."""
    features: Array

    @property
    def holds_letter(self) -> Array:
        return np.asarray(1 - np.exp(self.kind[:, KINDS.index(BLANK)]))

    @property
    def has_opaque_pen(self) -> bool:
        """Whether more of the letters are half hidden than a blot or a frame would explain."""
        return bool((self.covered > 0.5).sum() > 3)

    def kept(self, is_kept: Array) -> "Said":
        return Said(*(part[is_kept] for part in self))


def find_letters(rgb: Array, scale: float, least_odds: float = _IS_CENTRE) -> Letters:
    """The letters whose capitals are of `views.FINDER_CAPITALS` once the picture is scaled."""
    small = resized(rgb, scale)
    rows = max(1, _BAND // small.shape[1] // _BLOCK) * _BLOCK
    bands = [_finder_maps(small, top, rows) for top in range(0, len(small), rows)]
    centre, across, down, size, struck = np.concatenate(bands, axis=1)
    odds = _sigmoid(centre)
    y, x = np.nonzero((odds > least_odds / 2) & (odds == cv2.dilate(odds, np.ones((3, 3)))))
    spots = np.column_stack([x + across[y, x], y + down[y, x]]) * views.FINDER_STRIDE
    # A centre between two answers makes a lower peak than one right on an answer.
    aside = np.minimum(across[y, x] ** 2 + down[y, x] ** 2, 0.5) * views.FINDER_STRIDE**2
    sureness = np.minimum(1, odds[y, x] * np.exp(aside / views.FINDER_SPREAD**2 / 2))
    centres = (spots + 0.5) * np.divide(rgb.shape[1::-1], small.shape[1::-1]) - 0.5
    sizes = views.FINDER_CAPITAL * np.exp(size[y, x]) / scale
    found = Letters(centres.astype(np.float32), sizes, sureness, _sigmoid(struck[y, x]))
    return found.kept(sureness > least_odds)


def read(rgb: Array, frames: Array) -> Said:
    """Read the letter in each frame, in a picture whose capitals are near `views.CAPITAL` high."""
    batches = [
        models.run("reader", views.patches(rgb, frames[start : start + _BATCH]))
        for start in range(0, len(frames), _BATCH)
    ]
    letter, *scores, place, covered, features = map(np.concatenate, zip(*batches, strict=True))
    accent, kind, turn = map(log_odds, scores)
    return Said(letter, accent, kind, turn, place, _sigmoid(covered[:, 0]), features)


def read_at(rgb: Array, centres: Array, capital: float, axes: Array) -> Said:
    """Read the letters at some centres. They are of one height, and stand along the same axes."""
    scale = views.CAPITAL / capital
    steps = np.broadcast_to(axes * views.CAPITAL, (len(centres), 2, 2))
    frames = np.concatenate([(centres[:, None] + 0.5) * scale - 0.5, steps], axis=1)
    return read(resized(rgb, scale), frames)


def trace(rgb: Array, centres: Array) -> Array:
    """By row, column and each of `views.AXES`: the odds that a marked word runs on that way.

    `centres` has each cell's by row and column, with a spare cell all round.
    """
    flat = views.flat_grid(rgb, centres)[None]
    # A second look, upside down, evens out the tracer's slips. It has each link at the other end.
    links, turned = (models.run("tracer", flat[..., ::way, ::way])[0][0] for way in (1, -1))
    turned = np.pad(turned[:, ::-1, ::-1], ((0, 0), (1, 1), (1, 1)), constant_values=-np.inf)
    for own, other, (across, down) in zip(links, turned, views.AXES, strict=True):
        own += np.roll(other, (-down, -across), (0, 1))[1:-1, 1:-1]  # none leads off the grid
    return _sigmoid(links.transpose(1, 2, 0) / 2)


def log_odds(scores: Array) -> Array:
    """Each row's scores as logarithms of odds that add up to 1."""
    shifted = scores - scores.max(axis=-1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True)))


def _finder_maps(rgb: Array, top: int, rows: int) -> Array:
    start = max(0, top - _OVERLAP)
    band = rgb[start : top + rows + _OVERLAP]
    below, right = (-side % _BLOCK for side in band.shape[:2])
    band = cv2.copyMakeBorder(band, 0, below, 0, right, cv2.BORDER_REPLICATE)
    (maps,) = models.run("finder", views.levelled(band)[None])
    first = (top - start) // views.FINDER_STRIDE
    return np.asarray(maps[0, :, first : first + rows // views.FINDER_STRIDE])


def _sigmoid(scores: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(scores / 2))
