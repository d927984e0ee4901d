"""Blots of ink that could be letters."""

from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.common.vision.arrays import Array

_SMALLEST = 7  # pixels; nothing smaller can be read
_MAX_MARKS = 15_000  # twice an 85x85 grid; beyond that are only specks


class Marks(NamedTuple):
    centres: Array
    sizes: Array
    """The longer side of each, which is much the same for every letter however it is turned."""


def ink_of(grey: Array, reach: int) -> Array:
    """How much darker than its paper each pixel is, from 0 to 255, whatever the light.

    The paper is what is left once every stroke narrower than `reach` has been closed over.
    """
    kernel = cv2.getStructuringElement(cv2.MORPH_RECT, (reach | 1, reach | 1))
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, kernel)
    return cv2.bitwise_not(cv2.divide(grey, np.maximum(paper, 1), scale=255))


def otsu(ink: Array) -> float:
    return cv2.threshold(ink, 0, 255, cv2.THRESH_OTSU)[0]


def marks_in(is_ink: Array) -> Marks:
    stats = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))[2][1:]
    sizes = stats[:, 2:4].max(axis=1)
    kept = np.flatnonzero((sizes >= _SMALLEST) & (sizes < max(is_ink.shape) / 3))
    kept = kept[np.argsort(-sizes[kept])[:_MAX_MARKS]]
    return Marks(stats[kept, :2] + (stats[kept, 2:4] - 1) / 2, sizes[kept].astype(float))
