"""The cheapest outline for a grid: a rectangle, or a shape that pays for being described."""

import numpy as np

from wordsearch.photos.vision.arrays import Array

_SHAPED_LINE = 1.6  # bits, to say where a shape's row or column ends; half if it is symmetrical


def cheapest_outline(saved: Array, shape: Array) -> tuple[Array, float]:
    """The cells to take, and the bits by which they beat the next best outline.

    `saved` has the bits that each cell saves by being taken, and `shape` is the one shape to try.
    """
    rectangle, margin = _best_rectangle(saved)
    if not shape.any():
        return rectangle, margin
    ys, xs = np.nonzero(shape)
    own = shape[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
    is_symmetrical = any((own == np.flip(own, axis)).all() for axis in (0, 1))
    price = _SHAPED_LINE * sum(own.shape) / (1 + is_symmetrical)
    lead = float(saved[shape].sum() - price - saved[rectangle].sum())
    if (shape == rectangle).all():
        return rectangle, margin
    return (shape, lead) if lead > 0 else (rectangle, min(margin, -lead))


def _best_rectangle(saved: Array) -> tuple[Array, float]:
    """The rectangle whose cells save most, and its lead over one with a line more or less."""
    sums = np.pad(saved.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    tops, bottoms = np.triu_indices(len(sums), 1)
    bands = sums[bottoms] - sums[tops]
    gains = bands - np.minimum.accumulate(bands, axis=1)
    band, right = np.unravel_index(gains.argmax(), gains.shape)
    rows, columns = (
        slice(tops[band], bottoms[band]),
        slice(bands[band, : right + 1].argmin(), right),
    )
    rectangle = np.zeros(saved.shape, bool)
    rectangle[rows, columns] = True
    edges = [
        abs(lines[at])
        for lines, own in (
            (saved[:, columns].sum(axis=1), rows),
            (saved[rows].sum(axis=0), columns),
        )
        for at in (own.start - 1, own.start, own.stop - 1, own.stop)
        if 0 <= at < len(lines)
    ]
    return rectangle, float(min(edges))
