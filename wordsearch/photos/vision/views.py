"""What each part of the network is shown. Training and reading both cut their views here.

A frame is three vectors in a picture's pixels: a centre, a step across and a step down.
"""

import cv2
import numpy as np

from wordsearch.photos.vision.arrays import Array
from wordsearch.values.picture import PEN_STEPS

CAPITAL = 20
"""A capital's height in pixels, in the pictures that views are cut from."""
FINDER_STRIDE = 4
"""The finder answers for every so many pixels."""
FINDER_SPREAD = 2.2
"""How far from a letter's centre its odds fall off, in pixels."""
FINDER_CAPITALS = (8, 20)
"""The heights of the capitals that it finds, in pixels."""
FINDER_CAPITAL = 13
"""The height that it finds best, and against which it measures."""
PATCH = 32
"""The side of the reader's view of one letter."""
PATCH_CAPITAL = 17
"""A capital's height in that view, which leaves room for accents and tails."""
CELL = 16
"""The side of a cell in the tracer's view of a grid."""
AXES = PEN_STEPS
"""The neighbours that the tracer can link a cell to. The other four link back to it."""

_SURROUNDINGS = (41, 41)  # pixels: a few letters
_GRAIN = 6  # levels of grey; less contrast than this is not enlarged


def levelled(rgb: Array) -> Array:
    """A picture with each pixel set against its surroundings, so that light does not matter."""
    pixels = cv2.subtract(rgb, cv2.blur(rgb, _SURROUNDINGS), dtype=cv2.CV_32F)
    squares = cv2.transform(pixels * pixels, np.full((1, 3), 1 / 3))
    contrast = np.sqrt(np.abs(cv2.blur(squares, _SURROUNDINGS))) + _GRAIN
    return np.asarray(np.ascontiguousarray(pixels.transpose(2, 0, 1)) / contrast)


def patches(rgb: Array, frames: Array) -> Array:
    """An upright view of each of at most 1,000 letters. A frame's steps are a capital's height."""
    pixels = _cut(rgb, frames)
    pixels /= np.sqrt(np.square(pixels).mean(axis=(1, 2, 3), keepdims=True)) + _GRAIN / 2
    return pixels


def contrasts(rgb: Array, frames: Array) -> Array:
    """How much each letter's view varies, in levels of grey. `patches` hides this."""
    parts = np.split(frames, range(1000, len(frames), 1000))
    return np.concatenate([_cut(rgb, part).std(axis=(1, 2, 3)) for part in parts])


def _cut(rgb: Array, frames: Array) -> Array:
    steps = ((np.arange(PATCH) - (PATCH - 1) / 2) / PATCH_CAPITAL).astype(np.float32)
    x, y = (
        (centre + across * steps + down * steps[:, None]).reshape(-1, PATCH)
        for centre, across, down in frames.astype(np.float32).T[..., None, None]
    )
    cut = cv2.remap(rgb, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    pixels = cut.reshape(-1, PATCH, PATCH, 3).transpose(0, 3, 1, 2).astype(np.float32, order="C")
    pixels -= pixels.mean(axis=(2, 3), keepdims=True)
    return pixels


def flat_grid(rgb: Array, centres: Array) -> Array:
    """A grid laid flat with square cells. `centres` has its rows, with a spare cell all round.

    Half of that is shown, since the mark on an outer word may run outside the grid.
    """
    rows, columns = centres.shape[:2]
    fine = 2 * CELL  # and then averaged, so that no thin line is skipped
    spots = cv2.resize(centres.astype(np.float32), (columns * fine, rows * fine))
    inner = np.ascontiguousarray(spots[CELL:-CELL, CELL:-CELL])
    flat = cv2.remap(rgb, inner, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return levelled(cv2.resize(flat, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
