"""Blots of ink that could be letters."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, pairwise
from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.common.vision.arrays import Array

_SMALLEST = 7  # pixels; nothing smaller can be read
_MAX_MARKS = 15_000  # twice an 85x85 grid; beyond that are only specks
# A blur in pixels and a share of Otsu's threshold, for print that is clean, faint, speckled,
# both, fine beside bold, or smudged.
_PRINTS = ((0.8, 1.0), (1.5, 0.7), (3.0, 1.0), (3.0, 0.7), (0.8, 0.4), (0.8, 1.35))
WAYS = 2 * len(_PRINTS)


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


def ways_to_see(grey: Array, reach: int) -> Iterator[tuple[bool, float, Marks]]:
    """The marks under each guess at the print, the likeliest first: light or dark, and blur."""

    def see(blur: float, share: float, is_light: bool) -> tuple[bool, float, Marks]:
        smooth = cv2.GaussianBlur(grey, (0, 0), blur)
        ink = ink_of(cv2.bitwise_not(smooth) if is_light else smooth, reach)
        return is_light, blur, marks_in(ink > share * otsu(ink))

    # OpenCV prepares the next guess on another core while the caller looks through this one.
    with ThreadPoolExecutor(max_workers=1) as worker:
        ways = (worker.submit(see, *way, is_light) for way in _PRINTS for is_light in (False, True))
        for ready, _ in pairwise(chain(ways, [None])):
            if ready:
                yield ready.result()
