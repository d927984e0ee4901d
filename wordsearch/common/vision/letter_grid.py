"""From a picture to its grids of letters, and the pen that runs through them."""

from itertools import product
from typing import NamedTuple

import numpy as np

from wordsearch.common.doubts import Odds
from wordsearch.common.errors import InputError
from wordsearch.common.picture import Pen
from wordsearch.common.progress import Progress, stage
from wordsearch.common.vision import grid_search, letter_odds, network, views
from wordsearch.common.vision.alphabets import BLANK, FOREIGN, KINDS
from wordsearch.common.vision.arrays import Array
from wordsearch.common.vision.grid_search import GridCandidate
from wordsearch.common.vision.images import resized
from wordsearch.common.vision.lattice import (
    CROWDED,
    LEAST_SIDE,
    RIVAL,
    Lattice,
    could_be_grid,
    merit,
    nearest,
)
from wordsearch.common.vision.marks import Marks
from wordsearch.common.vision.network import Letters, Said

NO_LETTER = " "
_CANDIDATES = 8
_SAMPLE = 24  # letters that tell whether it is a grid, and which way is up
_LEGIBLE = 0.6  # the odds of a cell's likeliest letter, on average; what is no grid stays under
_RECTANGLE = 0.93  # a grid this full has no gaps on purpose
_WHOLE_LINE = 0.6  # the share of its cells that hold letters, for a line to be part of a rectangle
_ALONE = 0.8  # the share of its letters with no other close by; pen makes a few false ones
_MAX_GROWTH = 4  # lines that the first look may have missed at an edge
_CASE_SIZES = (1, 0.78, 1.3)
_CERTAIN = 0.999  # a letter that is less sure gets more looks
_OTHER_SIZES = (0.9, 1.1)  # of those looks
_LEAST_ODDS, _KEPT_GUESSES = 1e-4, 6
_UNCLEAR = 0.1  # the share of letters likelier wrong than right at which a better photo is advised
_VARIETY = 4  # different letters; dots or boxes all read alike
_MUST_REPEAT = 24  # cells; with no letter twice among so many, it is a keyboard or an alphabet


class ForeignAlphabetError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "the grid's alphabet cannot be read from a picture. Latin, Greek and Cyrillic letters "
            "and digits can be. Type the puzzle in, or open it as text"
        )


class LetterGrid(NamedTuple):
    lattice: Lattice
    """Numbered as it is read, which is sideways in the picture if `quarters` is odd."""
    odds: Odds
    pen: Pen
    alphabet: str
    quarters: int
    """How often the picture must be turned clockwise to stand upright."""

    @property
    def is_clear(self) -> bool:
        unread = sum(max(likely.values()) < 0.5 for likely in self.odds.values())
        return unread < _UNCLEAR * len(self.odds)

    def moved(self, scale: float, corner: tuple[int, int]) -> "LetterGrid":
        return self._replace(lattice=self.lattice.moved(scale, np.array(corner)))

    def in_turned_picture(self, quarters: int, size: tuple[int, int]) -> "LetterGrid":
        centres = self.lattice.centres
        for turn in range(quarters):
            centres = np.stack([size[1 - turn % 2] - 1 - centres[:, 1], centres[:, 0]], axis=1)
        return self._replace(lattice=self.lattice._replace(centres=centres))


def read_grids(
    rgb: Array, progress: Progress, is_pointed_out: bool = False, is_upright: bool = False
) -> list[LetterGrid]:
    """The grids in a picture, the largest first. Where the user has pointed one out, only that."""
    grids: list[LetterGrid] = []
    tried: list[Lattice] = []
    is_foreign = False
    for candidate in grid_search.find_grids(rgb, stage(progress, 0, 0.5)):
        progress(0.5 + len(tried) / _CANDIDATES / 2)
        if any(candidate.lattice.overlaps(grid.lattice) for grid in grids):
            continue
        tried.append(candidate.lattice)
        try:
            grid = _read_grid(rgb, candidate, is_pointed_out, is_upright)
        except ForeignAlphabetError:
            grid, is_foreign = None, True
        if grid and all(_is_another(grid.lattice, other.lattice) for other in grids):
            grids.append(grid)
        if len(tried) - len(grids) >= _CANDIDATES or (grids and is_pointed_out):
            break
    if is_foreign and not grids:
        raise ForeignAlphabetError
    return grids


def _is_another(lattice: Lattice, better: Lattice) -> bool:
    """Whether it is a second grid on the page. A small one has to be a whole rectangle."""
    is_whole = lattice.fullness > _RECTANGLE and min(lattice.shape) > LEAST_SIDE
    return (is_whole or merit(lattice) > RIVAL * merit(better)) and not lattice.overlaps(better)


class _Cutout:
    """The part of a picture round a lattice, at the size that the network reads."""

    def __init__(self, rgb: Array, lattice: Lattice) -> None:
        outline = lattice.outline(_MAX_GROWTH + 2)
        self._corner = left, top = np.maximum(outline.min(axis=0), 0).astype(int)
        right, bottom = outline.max(axis=0).astype(int)
        part = rgb[top:bottom, left:right]
        self._rgb = resized(part, views.CAPITAL / float(np.median(lattice.sizes)))
        self._scale = np.divide(self._rgb.shape[1::-1], part.shape[1::-1])
        self._size = np.array(rgb.shape[1::-1])

    def read(self, frames: Array) -> Said:
        scaled = frames * self._scale
        scaled[:, 0] = self._spots(frames[:, 0])
        return network.read(self._rgb, scaled)

    def trace(self, centres: Array) -> Array:
        return network.trace(self._rgb, self._spots(centres))

    def shows(self, spots: Array) -> Array:
        return np.asarray(((spots >= 0) & (spots < self._size)).all(axis=1))

    def _spots(self, spots: Array) -> Array:
        return np.asarray((spots - self._corner + 0.5) * self._scale - 0.5)


def _read_grid(
    rgb: Array, candidate: GridCandidate, is_pointed_out: bool, is_upright: bool
) -> LetterGrid | None:
    cutout = _Cutout(rgb, candidate.lattice)
    if _holds_letter(_read_sample(cutout, candidate.lattice)).mean() < _LEGIBLE:
        return None
    lattice, seen = grid_search.closer_look(rgb, candidate)
    cutout = _Cutout(rgb, lattice)
    quarters = 0 if is_upright else _way_up(cutout, lattice)
    lattice = _at_best_size(cutout, lattice.turned(quarters))
    if not is_upright and letter_odds.alphabet_of(_read_sample(cutout, lattice)) == FOREIGN:
        raise ForeignAlphabetError
    whole = lattice if lattice.is_ragged else _whole_grid(cutout, lattice, seen)
    if not whole or not (whole.is_ragged or is_pointed_out or _is_set_as_grid(whole, seen)):
        return None
    grid = _read_cells(cutout, whole, quarters)
    return grid if is_pointed_out or _is_puzzle(grid) else None


def _read_sample(cutout: _Cutout, lattice: Lattice) -> Said:
    sample = np.linspace(0, len(lattice.cells) - 1, _SAMPLE).astype(int)
    return cutout.read(lattice.letter_frames(lattice.cells[sample]))


def _way_up(cutout: _Cutout, lattice: Lattice) -> int:
    """The quarter turns at which its letters stand upright."""
    ways = [_read_sample(cutout, lattice.turned(quarters)) for quarters in range(4)]
    return int(np.argmax([said.turn[:, 0].sum() for said in ways]))


def _at_best_size(cutout: _Cutout, lattice: Lattice) -> Lattice:
    """The finder may take small letters for capitals, or the reverse, and so mistake their size."""
    sized = [lattice._replace(sizes=lattice.sizes * factor) for factor in _CASE_SIZES]
    return max(sized, key=lambda one: letter_odds.alphabet_fits(_read_sample(cutout, one)).max())


def _holds_letter(said: Said) -> Array:
    return np.asarray(1 - np.exp(said.kind[:, KINDS.index(BLANK)]))


def _whole_grid(cutout: _Cutout, lattice: Lattice, seen: Letters) -> Lattice | None:
    """Every cell that the reader finds a letter in, with its centre where the reader puts it."""
    for _ in range(_MAX_GROWTH):
        cells = lattice.all_cells(margin=1)
        frames = lattice.letter_frames(cells)
        said = cutout.read(frames)
        centres = frames[:, 0] + (said.place[:, None, :2] @ frames[:, 1:])[:, 0]
        is_letter = (_holds_letter(said) > 0.5) & cutout.shows(centres)
        is_letter &= lattice.has(cells) | _stands_alone(lattice, cells, centres, seen)
        is_letter &= ~_are_numbers(cells, is_letter, said)
        is_letter &= _within_edges(is_letter.reshape(lattice.shape[1] + 2, -1)).ravel()
        if is_letter.sum() < LEAST_SIDE**2 / 2:
            return None
        size = np.median(lattice.sizes) * np.exp(np.median(said.place[is_letter, 2]))
        is_beyond = ((cells < 0) | (cells >= lattice.shape)).any(axis=1)
        lattice = Lattice(cells, centres, np.full(len(cells), size)).kept(is_letter)
        if not (is_letter & is_beyond).any():
            break
    return lattice


def _is_set_as_grid(lattice: Lattice, seen: Letters) -> bool:
    """Whether it is more than some letters of words, which happen to stand in line."""
    is_alone = _stands_alone(lattice, lattice.cells, lattice.centres, seen)
    return is_alone.mean() > _ALONE and could_be_grid(lattice, Marks(seen.centres, seen.sizes))


def _stands_alone(lattice: Lattice, cells: Array, centres: Array, seen: Letters) -> Array:
    """Whether no other letter is beside each cell's, as one is in a title or a listed word."""
    pitch = np.linalg.norm(lattice.frames(cells)[:, 1], axis=1)
    return np.asarray(nearest(centres, seen.centres, 2)[0][:, 1] > CROWDED * pitch)


def _are_numbers(cells: Array, is_letter: Array, said: Said) -> Array:
    """Whether each cell is in an edge row or column that numbers a grid of letters."""
    numbers = np.zeros(len(cells), bool)
    if not is_letter.any() or letter_odds.alphabet_of(said.kept(is_letter)) == "digits":
        return numbers
    for axis, edge in product((0, 1), (np.min, np.max)):
        for line in edge(cells[is_letter, axis]) + np.arange(-1, 2):
            on_line = is_letter & (cells[:, axis] == line)
            if on_line.sum() >= LEAST_SIDE:
                numbers |= on_line & (letter_odds.alphabet_of(said.kept(on_line)) == "digits")
    return numbers


def _within_edges(is_letter: Array) -> Array:
    """For a rectangle, the cells inside it, which leaves out strays. For a shape, all of them."""
    rows, columns = (counts > _WHOLE_LINE * counts.max() for counts in map(is_letter.sum, (1, 0)))
    inside = np.outer(_filled_between(rows), _filled_between(columns))
    if not inside.any():
        return inside
    core = is_letter[inside].reshape(inside.any(axis=1).sum(), -1)
    corners = core[:: max(1, len(core) - 1), :: max(1, core.shape[1] - 1)]
    is_rectangle = core.mean() > _RECTANGLE and corners.sum() >= 3
    return inside if is_rectangle else np.ones_like(inside)


def _filled_between(flags: Array) -> Array:
    """True from the first true one to the last."""
    return np.asarray(np.maximum.accumulate(flags) & np.maximum.accumulate(flags[::-1])[::-1])


def _read_cells(cutout: _Cutout, lattice: Lattice, quarters: int) -> LetterGrid:
    cells = lattice.all_cells()
    is_held, is_inside = lattice.has(cells), _are_inside(lattice)
    cells, is_held = cells[is_held | is_inside], is_held[is_held | is_inside]
    frames = lattice.letter_frames(cells)
    said = cutout.read(frames)
    alphabet = letter_odds.alphabet_of(said.kept(is_held))
    alphabet = KINDS[0] if alphabet == FOREIGN else alphabet
    alone = letter_odds.each_alone(said, alphabet)
    if len(unsure := np.flatnonzero(alone.odds.max(axis=1) < _CERTAIN)):
        for size in _OTHER_SIZES:
            again = cutout.read(frames[unsure] * np.array((1, size, size))[:, None])
            alone.odds[unsure] += letter_odds.each_alone(again, alphabet).odds
        alone.odds[unsure] /= 1 + len(_OTHER_SIZES)
    capitals, odds = letter_odds.in_one_grid(alone, said.features)
    # A cell in which no letter was seen is never sure, whether it is empty or scribbled out.
    empty = np.where(is_held, 0, np.clip(1 - _holds_letter(said), 0.1, 0.9) ** 4)
    names, odds = [*capitals, NO_LETTER], np.column_stack([odds * (1 - empty[:, None]), empty])
    likely = {
        (x, y): {
            names[at]: float(row[at])
            for at in np.argsort(-row)[:_KEPT_GUESSES]
            if row[at] > _LEAST_ODDS
        }
        for (x, y), row in zip(cells.tolist(), odds, strict=True)
    }
    centres = lattice.frames(lattice.all_cells(margin=1))[:, 0]
    links = cutout.trace(centres.reshape(lattice.shape[1] + 2, -1, 2)).astype(float).round(2)
    pen = {(x, y): tuple(links[y, x].tolist()) for x, y in likely}
    return LetterGrid(lattice, likely, pen, alphabet, quarters)


def _are_inside(lattice: Lattice) -> Array:
    """For each cell, whether it should hold a letter: any of a rectangle, or a hole in a shape."""
    held = lattice.has(lattice.all_cells(margin=1)).reshape(lattice.shape[1] + 2, -1)
    corners = held[[1, 1, -2, -2], [1, -2, 1, -2]]
    is_rectangle = lattice.fullness > _RECTANGLE and corners.sum() >= 3
    is_hole = held[:-2, 1:-1] & held[2:, 1:-1] & held[1:-1, :-2] & held[1:-1, 2:]
    return np.asarray(is_hole | is_rectangle).ravel()


def _is_puzzle(grid: LetterGrid) -> bool:
    best = [next(iter(likely)) for likely in grid.odds.values()]
    sureness = np.mean([max(likely.values()) for likely in grid.odds.values()])
    is_sparse = grid.alphabet == "digits" and grid.lattice.fullness < _RECTANGLE  # as a calendar is
    never_repeats = len(best) >= _MUST_REPEAT and len(set(best)) >= len(best) - 1
    return bool(
        min(grid.lattice.shape) >= LEAST_SIDE
        and sureness > _LEGIBLE
        and len(set(best)) >= _VARIETY
        and not (is_sparse or never_repeats)
    )
