"""The first look at a picture: where letters stand in rows and columns, before any is read."""

from typing import NamedTuple

import numpy as np

from wordsearch.common.progress import Progress
from wordsearch.common.vision import network, views
from wordsearch.common.vision.arrays import Array
from wordsearch.common.vision.lattice import Lattice, could_be_grid, find_lattices, merit, nearest
from wordsearch.common.vision.marks import Marks
from wordsearch.common.vision.network import Letters
from wordsearch.common.vision.ragged_rows import find_ragged_grid

# The long side at which the picture is shown, in pixels. Each step is within the finder's range.
_SIDES, _FINEST_SIDE = (900, 400, 180), 2000
_SURENESS_POWER = 3  # speckle and letters of the wrong size make large but unsure lattices
_SURE = 0.6  # of a lattice's letters on average, for no finer look to be needed
_AS_GOOD = 0.8  # of a rough look's letters; a closer one measures them better
_MARGIN = 4  # cells round a lattice in which it may turn out to go on


class GridCandidate(NamedTuple):
    lattice: Lattice
    letters: Letters
    """All that were seen in the same look, in the lattice or not."""

    @property
    def sureness(self) -> float:
        members = nearest(self.lattice.centres, self.letters.centres, 1)[1]
        return float(self.letters.sureness[members].mean())

    @property
    def merit(self) -> float:
        return merit(self.lattice) * self.sureness**_SURENESS_POWER


def find_grids(rgb: Array, progress: Progress) -> list[GridCandidate]:
    """The lattices that could be grids, the best first. One grid may come more than once."""
    long_side, found = max(rgb.shape), []
    for done, side in enumerate(_SIDES):
        progress(done / (len(_SIDES) + 1))
        found += candidates_among(network.find_letters(rgb, side / long_side))
    best = max(found, key=lambda candidate: candidate.merit, default=None)
    capital = np.median(best.lattice.sizes) * _SIDES[0] / long_side if best else 0
    if not best or best.sureness < _SURE or capital < views.FINDER_CAPITALS[0] + 1:
        progress(len(_SIDES) / (len(_SIDES) + 1))
        found += candidates_among(network.find_letters(rgb, _FINEST_SIDE / long_side))
    return sorted(found, key=lambda candidate: -candidate.merit)


def candidates_among(letters: Letters) -> list[GridCandidate]:
    marks = Marks(letters.centres, letters.sizes)
    lattices = [lattice for lattice in find_lattices(marks) if could_be_grid(lattice, marks)]
    ragged = find_ragged_grid(letters)
    if ragged and all(len(lattice.cells) < len(ragged.cells) for lattice in lattices):
        lattices.append(ragged)
    return [GridCandidate(lattice, letters) for lattice in lattices]


def closer_look(rgb: Array, rough: GridCandidate) -> GridCandidate:
    """The same grid, sought again at the size that suits the finder best."""
    outline = rough.lattice.outline(_MARGIN)
    left, top = np.maximum(outline.min(axis=0), 0).astype(int)
    right, bottom = outline.max(axis=0).astype(int)
    scale = views.FINDER_CAPITAL / float(np.median(rough.lattice.sizes))
    letters = network.find_letters(rgb[top:bottom, left:right], scale)
    letters = letters._replace(centres=letters.centres + np.array((left, top), np.float32))
    same = (new for new in candidates_among(letters) if new.lattice.overlaps(rough.lattice))
    best = max(same, key=lambda candidate: candidate.merit, default=rough)
    return best if merit(best.lattice) > _AS_GOOD * merit(rough.lattice) else rough
