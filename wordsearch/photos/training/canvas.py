"""A page to paint on, and the chances that decide what is painted."""

from functools import cache
from random import Random

import cv2
import numpy as np

from wordsearch.photos.vision.arrays import Array

Area = tuple[slice, slice]
_WHOLE: Area = np.s_[:, :]
_NOISE_SIDE = 1024  # pixels; larger than any page


class Dice(Random):
    """Seeded chances, with the kinds that drawing needs."""

    def chance(self, odds: float) -> bool:
        return self.random() < odds

    def ratio(self, low: float, high: float) -> float:
        """A number of which each doubling is as likely as the next."""
        return float(low * (high / low) ** self.random())

    def one_of(self, weights: dict[str, float]) -> str:
        return self.choices(list(weights), list(weights.values()))[0]

    def colour(self, low: float, high: float, tinted: float = 1) -> Array:
        """Red, green and blue between two levels. It is grey unless the odds `tinted` come up."""
        levels = [self.uniform(low, high) for _ in range(3)]
        return np.array(levels if self.chance(tinted) else levels[:1] * 3, np.float32)

    def bright_colour(self) -> Array:
        levels = [self.uniform(0, 110), self.uniform(0, 255), self.uniform(190, 255)]
        return np.array(self.sample(levels, 3), np.float32)

    def noise(self, shape: tuple[int, ...], grain: float) -> Array:
        """Normal noise whose specks are about `grain` pixels across. Only a few grains are used."""
        height, width = shape
        field = _noise_field(grain, _NOISE_SIDE * (1 + max(shape) // _NOISE_SIDE))
        top, left = self.randint(0, len(field) - height), self.randint(0, len(field) - width)
        return field[top : top + height, left : left + width]

    def wobble(self, count: int, bends: int) -> Array:
        """So many values along a smooth random curve."""
        knots = np.array([[self.gauss(0, 1) for _ in range(bends)]], np.float32)
        return cv2.resize(knots, (count, 1), interpolation=cv2.INTER_CUBIC).ravel()


class Canvas:
    """The surface that a training page is drawn on."""

    def __init__(self, width: int, height: int, colour: Array) -> None:
        self.shape = (height, width)
        # A plane for each colour, which NumPy blends several times as fast as pixels.
        self.planes = np.empty((3, height, width), np.float32)
        self.planes[:] = colour[:, None, None]
        self.covered = np.zeros(self.shape, np.uint8)
        """For each pixel, how much of the print an opaque stroke hides, from 0 to 255."""

    def mask(self) -> Array:
        return np.zeros(self.shape, np.uint8)

    def paint(self, cover: Array, colour: Array, area: Area = _WHOLE) -> None:
        """Lay a colour over what is there. `cover` runs from 0 to 255."""
        part = self.planes[:, area[0], area[1]]
        part += (colour[:, None, None] - part) * (cover * np.float32(1 / 255))

    def stain(self, cover: Array, colour: Array, area: Area = _WHOLE) -> None:
        """Soak a colour in as ink does, which only ever darkens."""
        part = self.planes[:, area[0], area[1]]
        part *= 1 - cover * ((255 - colour[:, None, None]) / 255**2)

    def line(self, path: Array, width: float) -> tuple[Array, Area]:
        """The cover of a line through some points, and the part of the page that it is for."""
        size = np.array(self.shape[::-1])
        left, top = np.clip(path.min(axis=0) - width - 1, 0, size - 1).astype(int)
        right, bottom = np.clip(path.max(axis=0) + width + 2, 1, size).astype(int)
        twice = np.zeros((2 * (bottom - top), 2 * (right - left)), np.uint8)
        points = ((path - (left, top) + 0.25) * 32).astype(np.int32)
        cv2.polylines(twice, [points], False, 255, max(1, round(2 * width)), cv2.LINE_8, shift=4)
        cover = cv2.resize(twice, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return cover, np.s_[top:bottom, left:right]


@cache
def _noise_field(grain: float, side: int) -> Array:
    field = np.random.default_rng(0).standard_normal((side, side), np.float32)
    smooth = cv2.GaussianBlur(field, (0, 0), grain / 2)
    return np.asarray(smooth / smooth.std(), np.float32)
