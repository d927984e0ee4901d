"""The first look at a picture: where letters stand in rows and columns, before any is read."""

from typing import NamedTuple

import numpy as np

from wordsearch.common.work import Progress
from wordsearch.photos.vision import network, views
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import Lattice, could_be_grid, lattices_among, merit, nearest
from wordsearch.photos.vision.marks import Marks
from wordsearch.photos.vision.network import Letters

# The long side at which the picture is shown, in pixels. Each step is within the finder's range.
# The last is slow, and is needed only for small print.
_SIDES = (900, 400, 180, 2000)
_SURENESS_POWER = 3  # speckle and letters of the wrong size make large but unsure lattices
_SURE = 0.6  # of a lattice's letters on average, for no finer look to be needed
_AS_GOOD = 0.8  # of a rough look's letters; a closer one measures them better
_MAX_LOOKS, _SAME_SIZE = 3, 0.15  # closer ones, until the letters' size changes by less than this
_MARGIN = 4  # cells round a lattice in which it may turn out to go on


class GridCandidate(NamedTuple):
    """Marks in a picture that line up as a grid might."""

    lattice: Lattice
    letters: Letters
    """All that were seen in the same look, in the lattice or not."""

    @property
    def capital(self) -> float:
        return float(np.median(self.lattice.sizes))

    @property
    def sureness(self) -> float:
        members = nearest(self.lattice.centres, self.letters.centres, 1)[1]
        return float(self.letters.sureness[members].mean())

    @property
    def merit(self) -> float:
        return merit(self.lattice) * self.sureness**_SURENESS_POWER


def first_look(rgb: Array, progress: Progress) -> tuple[list[GridCandidate], list[Letters]]:
    """The lattices that could be grids, the best first, and the letters seen at each size.

    One grid may come more than once.
    """
    long_side = max(rgb.shape)
    found: list[GridCandidate] = []
    looks: list[Letters] = []
    for side in _SIDES:
        progress(len(looks) / len(_SIDES))
        if side == _SIDES[-1] and found and _is_plain_to_see(found[0], _SIDES[0] / long_side):
            break
        looks.append(network.find_letters(rgb, side / long_side))
        found = sorted([*found, *_candidates_among(looks[-1])], key=lambda one: -one.merit)
    return found, looks


def closer_look(rgb: Array, rough: GridCandidate) -> GridCandidate:
    """The same grid, sought again at the size that suits the finder best."""
    outline = rough.lattice.outline(_MARGIN)
    left, top = np.maximum(outline.min(axis=0), 0).astype(int)
    right, bottom = outline.max(axis=0).astype(int)
    best = rough
    for _ in range(_MAX_LOOKS):  # since a letter of the wrong size is also measured wrongly
        capital = best.capital
        letters = network.find_letters(rgb[top:bottom, left:right], views.FINDER_CAPITAL / capital)
        letters = letters._replace(centres=letters.centres + np.array((left, top), np.float32))
        same = (new for new in _candidates_among(letters) if new.lattice.overlaps(rough.lattice))
        closer = max(same, key=lambda candidate: candidate.merit, default=None)
        if not closer or merit(closer.lattice) < _AS_GOOD * merit(rough.lattice):
            return best._replace(letters=letters) if len(letters.centres) > 1 else best
        best = closer
        if abs(np.log(best.capital / capital)) < _SAME_SIZE:
            break
    return best


def _is_plain_to_see(best: GridCandidate, scale: float) -> bool:
    return best.sureness > _SURE and best.capital * scale > views.FINDER_CAPITALS[0] + 1


def _candidates_among(letters: Letters) -> list[GridCandidate]:
    marks = Marks(letters.centres, letters.sizes)
    lattices = (lattice for lattice in lattices_among(marks) if could_be_grid(lattice, marks))
    return [GridCandidate(lattice, letters) for lattice in lattices]
