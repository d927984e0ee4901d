"""The part of a picture round one grid, at the size that the network reads."""

import numpy as np

from wordsearch.photos.vision import network, views
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.images import resized
from wordsearch.photos.vision.lattice import Lattice
from wordsearch.point import Point
from wordsearch.values.picture import Pen

_MARGIN = 6  # cells, in which the grid may turn out to go on


class Cutout:
    """A scaled part of a picture. Its methods take and give places in the whole picture."""

    def __init__(self, rgb: Array, lattice: Lattice) -> None:
        outline = lattice.outline(_MARGIN)
        self._corner = left, top = np.maximum(outline.min(axis=0), 0).astype(int)
        right, bottom = outline.max(axis=0).astype(int)
        part = rgb[top:bottom, left:right]
        self._rgb = resized(part, views.CAPITAL / float(np.median(lattice.sizes)))
        self._scale = np.divide(self._rgb.shape[1::-1], part.shape[1::-1])
        self._size = np.array(rgb.shape[1::-1])

    def read(self, frames: Array) -> network.Said:
        return network.read(self._rgb, self._frames(frames))

    def contrasts(self, frames: Array) -> Array:
        return views.contrasts(self._rgb, self._frames(frames))

    def pen_on(self, lattice: Lattice) -> Pen:
        """For every cell, since a letter under the pen may not have been seen."""
        cells = lattice.all_cells(margin=1)
        centres = lattice.centres_of(cells).reshape(lattice.shape[1] + 2, -1, 2)
        links = network.trace(self._rgb, self._spots(centres)).astype(float).round(2)
        return {Point(x, y): tuple(links[y, x].tolist()) for x, y in lattice.all_cells().tolist()}

    def shows(self, spots: Array) -> Array:
        """Whether each is within the picture."""
        return np.asarray(((spots >= 0) & (spots < self._size)).all(axis=1))

    def _frames(self, frames: Array) -> Array:
        return np.concatenate([self._spots(frames[:, :1]), frames[:, 1:] * self._scale], axis=1)

    def _spots(self, spots: Array) -> Array:
        return np.asarray((spots - self._corner + 0.5) * self._scale - 0.5)
