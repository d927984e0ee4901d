"""Reading the letters of one grid that the first look has found."""

from itertools import chain
from typing import NamedTuple

import numpy as np
from PIL.Image import Image

from wordsearch.common.work import InputError
from wordsearch.grid import GAP
from wordsearch.photos import grid_edges, grid_search
from wordsearch.photos.cutout import Cutout
from wordsearch.photos.grid_search import GridCandidate
from wordsearch.photos.vision import letter_odds
from wordsearch.photos.vision.alphabets import FOREIGN, KINDS
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import Lattice
from wordsearch.photos.vision.letter_odds import LetterOdds
from wordsearch.photos.vision.network import Said
from wordsearch.point import Point
from wordsearch.values.doubts import ANY_LETTER, CLEAR_LEAD, SURE, Odds
from wordsearch.values.picture import PEN_STEPS, Pen

_SAMPLE = 24  # letters that tell whether it is a grid, how large, and which way up
_HOLD_LETTERS = 0.6  # the share of the sample that must, for a lattice to be read
_CASE_SIZES = (1, 0.78, 1.3)  # small letters are about three quarters as high as capitals
_CERTAIN = 0.995  # a letter that is less sure gets more looks
_OTHER_SIZES = (0.9, 1, 1.1)  # of those looks
_OWN_SAY = 0.3  # against like prints', so that they make no letter sure whose own print is not
_LEAST_ODDS, _KEPT_GUESSES = 1e-4, 6
# The share of a letter that is hidden at which it starts to be in doubt, and could be any letter.
_PART_HIDDEN, _HIDDEN = 0.25, 0.7
_VARIED = 0.6  # how far the features of letters spread, against their mean
_PLAINLY_UPRIGHT = 0.9  # the odds of that, on average; letters such as O and H fit several ways


class ForeignAlphabetError(InputError):
    """A pictured grid is in an alphabet that the networks cannot read."""

    def __init__(self) -> None:
        super().__init__(
            "the grid's alphabet cannot be read from a picture. Latin, Greek and Cyrillic letters "
            "and digits can be. Type the puzzle in, or open it as text"
        )


class LetterGrid(NamedTuple):
    """A grid in a picture, with the odds of each cell's letter."""

    lattice: Lattice
    """Numbered as it is read, which is sideways in the picture if `quarters` is odd."""
    odds: Odds
    pen: Pen
    alphabet: str
    quarters: int
    """How often the picture must be turned clockwise to stand upright."""
    is_edge_sure: bool = True

    def warning(self, picture: Image) -> str:
        """Why the grid's edge may be wrong, and what to do."""
        if grid_edges.is_cut(self.lattice, np.asarray(picture.convert("L"))):
            return "The grid runs off the picture. Take a photo with all of it in view."
        if not self.is_edge_sure:
            return "The grid's edge is unclear. Check that it has all its letters, and no others."
        return ""

    def moved(self, scale: float, corner: tuple[int, int]) -> "LetterGrid":
        return self._replace(lattice=self.lattice.moved(scale, np.array(corner)))

    def in_turned_picture(self, quarters: int, size: tuple[int, int]) -> "LetterGrid":
        centres = self.lattice.centres
        for turn in range(quarters):
            centres = np.stack([size[1 - turn % 2] - 1 - centres[:, 1], centres[:, 0]], axis=1)
        return self._replace(lattice=self.lattice._replace(centres=centres))


def read_grid(
    rgb: Array, candidate: GridCandidate, is_pointed_out: bool, is_upright: bool
) -> LetterGrid | None:
    """Read a candidate's letters and pen. None if it turns out to be no grid."""
    lattice = candidate.lattice
    cutout = Cutout(rgb, lattice)
    if _read_sample(cutout, lattice).holds_letter.mean() < _HOLD_LETTERS:
        return None
    lattice, seen = grid_search.closer_look(rgb, candidate)
    cutout = Cutout(rgb, lattice)
    quarters = 0 if is_upright else _way_up(cutout, lattice)
    lattice = _at_best_size(cutout, lattice.turned(quarters))
    if not (found := grid_edges.whole_grid(cutout, lattice, seen)):
        return None
    whole, margins, said, edge_margin = found
    if not (is_pointed_out or grid_edges.is_set_as_grid(whole, seen)):
        return None
    is_cell = margins > -CLEAR_LEAD
    cells, said = whole.all_cells()[is_cell], said.kept(is_cell)
    letters = said.kept(whole.has(cells))
    alphabet = letter_odds.alphabet_of(letters)
    if alphabet == FOREIGN and not is_upright:
        if grid_edges.is_rectangle(whole) and _are_varied(letters):
            raise ForeignAlphabetError
        return None
    alphabet = KINDS[0] if alphabet == FOREIGN else alphabet  # it may only be on its side
    pen = cutout.pen_on(whole)
    names, odds = _letter_odds(cutout, whole.letter_frames(cells), said, alphabet)
    hidden, empty = _hidden(cells, said, pen), 1 / (1 + 2 ** margins[is_cell])
    empty *= 1 - said.covered
    odds = np.column_stack([odds * (1 - empty[:, None]), empty]) * (1 - hidden[:, None])
    by_cell = _by_cell(cells, [*names, GAP], odds, hidden)
    return LetterGrid(whole, by_cell, pen, alphabet, quarters, edge_margin > CLEAR_LEAD)


def _read_sample(cutout: Cutout, lattice: Lattice) -> Said:
    sample = np.unique(np.linspace(0, len(lattice.cells) - 1, _SAMPLE).astype(int))
    return cutout.read(lattice.letter_frames(lattice.cells[sample]))


def _are_varied(said: Said) -> bool:
    """Whether some marks differ as letters do, unlike dots or boxes."""
    return bool(said.features.std(axis=0).sum() > _VARIED * said.features.mean(axis=0).sum())


def _way_up(cutout: Cutout, lattice: Lattice) -> int:
    """The quarter turns at which its letters stand upright."""
    ways = [_read_sample(cutout, lattice)]
    if np.exp(ways[0].turn[:, 0]).mean() < _PLAINLY_UPRIGHT:
        ways += [_read_sample(cutout, lattice.turned(quarters)) for quarters in (1, 2, 3)]
    return int(np.argmax([said.turn[:, 0].sum() for said in ways]))


def _at_best_size(cutout: Cutout, lattice: Lattice) -> Lattice:
    """The lattice with the letter size at which it reads best.

    The finder may take small letters for capitals, or the reverse, and so mistake their size.
    """
    sized = [lattice._replace(sizes=lattice.sizes * factor) for factor in _CASE_SIZES]
    return max(sized, key=lambda one: letter_odds.alphabet_fits(_read_sample(cutout, one)).max())


def _letter_odds(cutout: Cutout, frames: Array, said: Said, alphabet: str) -> LetterOdds:
    """The odds of what was said of some letters, after more looks at the unsure ones."""
    alone = letter_odds.each_alone(said, alphabet)
    if len(unsure := np.flatnonzero(alone.odds.max(axis=1) < _CERTAIN)):
        alone.odds[unsure] = 0
        for size in _OTHER_SIZES:
            again = cutout.read(frames[unsure] * np.array((1, size, size))[:, None])
            alone.odds[unsure] += letter_odds.each_alone(again, alphabet).odds
        alone.odds[unsure] /= len(_OTHER_SIZES)
    odds, is_plain = letter_odds.in_one_grid(alone, said.features).odds, said.covered < _PART_HIDDEN
    # Covered cells look like each other whatever they hold, so each must speak for itself.
    own_say = np.where(is_plain, _OWN_SAY, 1)[:, None]
    return alone._replace(odds=odds * (1 - own_say) + alone.odds * own_say)


def _hidden(cells: Array, said: Said, pen: Pen) -> Array:
    """For each cell, the odds that it may hold any letter, since a stroke hides it.

    A page has one pen. If that hides some letters, it may have changed any other that it touches.
    """
    hidden = np.interp(said.covered, (_PART_HIDDEN, _HIDDEN), (0, 0.9))
    if not said.has_opaque_pen:
        return hidden
    links = ((cell, zip(PEN_STEPS, odds, strict=True)) for cell, odds in pen.items())
    ends = [(cell, cell.move_point(step)) for cell, own in links for step, p in own if p > 0.5]
    marked = set(chain.from_iterable(ends))
    is_touched = (said.covered > 1 - SURE) | [cell in marked for cell in map(tuple, cells.tolist())]
    return np.maximum(hidden, is_touched * 2 * (1 - SURE))


def _by_cell(cells: Array, names: list[str], odds: Array, hidden: Array) -> Odds:
    likeliest = np.argsort(-odds)[:, :_KEPT_GUESSES]
    return {
        Point(x, y): {names[at]: float(row[at]) for at in best if row[at] > _LEAST_ODDS}
        | ({ANY_LETTER: unseen} if unseen else {})
        for (x, y), row, best, unseen in zip(
            cells.tolist(), odds, likeliest, hidden.tolist(), strict=True
        )
    }
