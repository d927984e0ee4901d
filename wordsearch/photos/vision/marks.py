"""Blots of ink that could be letters."""

from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.photos.vision.arrays import Array

_SMALLEST = 7  # pixels; nothing smaller can be read
_MAX_MARKS = 15_000  # twice an 85x85 grid; beyond that are only specks
_WIDEST_STROKE = np.ones((1, 11), np.uint8)  # of small letters; large ones have narrow parts too
_FAINTEST = 12  # levels of grey between a stroke and its paper
_A_LETTER, _LEAST_INK = (16, 16), 12  # pixels: the room that one takes, and how many it inks


class Marks(NamedTuple):
    """The centres and sizes of the letter-like marks in a picture."""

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


def where_printed(rgb: Array) -> Array:
    """For each pixel, 1 if strokes are near it. The edge of a page or a shadow is no stroke."""
    paper, ink = (
        cv2.morphologyEx(rgb, way, _WIDEST_STROKE) for way in (cv2.MORPH_CLOSE, cv2.MORPH_OPEN)
    )
    is_stroke = cv2.cvtColor(cv2.subtract(paper, ink), cv2.COLOR_RGB2GRAY) > _FAINTEST
    inked = cv2.boxFilter(is_stroke.view(np.uint8), -1, _A_LETTER, normalize=False)
    return np.asarray(inked > _LEAST_INK).view(np.uint8)


def otsu(ink: Array) -> float:
    return cv2.threshold(ink, 0, 255, cv2.THRESH_OTSU)[0]


def marks_in(is_ink: Array) -> Marks:
    stats = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))[2][1:]
    sizes = stats[:, 2:4].max(axis=1)
    kept = np.flatnonzero((sizes >= _SMALLEST) & (sizes < max(is_ink.shape) / 3))
    kept = kept[np.argsort(-sizes[kept])[:_MAX_MARKS]]
    return Marks(stats[kept, :2] + (stats[kept, 2:4] - 1) / 2, sizes[kept].astype(float))
