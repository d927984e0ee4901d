"""Looking for lattices in a picture, under each guess at its print."""

from typing import NamedTuple

import cv2

from wordsearch.common.progress import Progress
from wordsearch.common.vision.arrays import Array
from wordsearch.common.vision.lattice import (
    Lattice,
    could_be_grid,
    distinct,
    find_lattices,
    merit,
)
from wordsearch.common.vision.marks import WAYS, ways_to_see

_PAPER_REACH = 1 / 45  # of the long side: wider than any stroke of a grid's letters


class Sighting(NamedTuple):
    """A lattice in a picture, before its letters are read."""

    lattice: Lattice
    is_light: bool
    blur: float

    def as_dark_print(self, grey: Array) -> Array:
        """With half the blur that found it, since that much may be needed to quell speckle."""
        grey = cv2.GaussianBlur(grey, (0, 0), self.blur / 2) if self.blur > 1 else grey
        return cv2.bitwise_not(grey) if self.is_light else grey


def sight_grids(grey: Array, progress: Progress) -> list[Sighting]:
    """The lattices that could be grids, the best first."""
    seen: list[Sighting] = []
    counts: list[int] = []
    ways = ways_to_see(grey, round(max(grey.shape) * _PAPER_REACH))
    for done, (is_light, blur, marks) in enumerate(ways):
        progress(done / WAYS)
        found = [lattice for lattice in find_lattices(marks) if could_be_grid(lattice, marks)]
        seen += [Sighting(lattice, is_light, blur) for lattice in found]
        best = max(found, key=merit, default=None)
        count = len(best.cells) if best and best.fullness == 1 and not is_light else 0
        if count and count in counts and count >= max(len(s.lattice.cells) for s in seen):
            break  # two ways agree on a whole rectangle
        counts.append(count)
    # The gaps between dark letters are a lattice of light marks too, so each side keeps its best.
    sides = [distinct([s.lattice for s in seen if s.is_light == light]) for light in (False, True)]
    kept = {id(lattice) for side in sides for lattice in side}
    return sorted((s for s in seen if id(s.lattice) in kept), key=lambda s: -merit(s.lattice))
