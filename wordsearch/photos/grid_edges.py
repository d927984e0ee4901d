"""Which cells are part of a grid. The first look may miss some, or take in its surroundings."""

from itertools import product

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wordsearch.photos.cutout import Cutout
from wordsearch.photos.vision import letter_odds
from wordsearch.photos.vision.alphabets import FOREIGN, KINDS
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import (
    CROWDED,
    RIVAL,
    SMALLEST_GRID,
    Lattice,
    could_be_grid,
    is_shaped,
    merit,
    nearest,
)
from wordsearch.photos.vision.marks import Marks
from wordsearch.photos.vision.network import Letters, Said

_RECTANGLE = 0.93  # a grid this full has no gaps on purpose
_WHOLE_LINE = 0.6  # the share of its cells that hold letters, for a line to be part of a rectangle
_ALONE = 0.8  # the share of its letters with no other close by; pen makes a few false ones
_FAINTEST = 0.3  # of the usual letter's contrast; less is the paper's grain, or its other side
_COVERED = 0.45  # of a letter, under an opaque stroke, for it to be hard to tell from none
_LEGIBLE = 0.6  # the odds of a letter's likeliest reading; speckle reads as several
_CUT = 0.25  # capitals from a letter's centre to the picture's edge, for part of it to be lost
_NEARLY_FULL = 0.8  # of its rectangle; a shape leaves more than this empty
_LARGEST_HOLE = 3  # cells that dark pen may hide together; a larger one is part of the shape
_MAX_GROWTH = 4  # lines that the first look may have missed at an edge


def whole_grid(cutout: Cutout, lattice: Lattice, seen: Letters) -> Lattice | None:
    """Every cell that the reader finds a letter in, with its centre where the reader puts it."""
    for _ in range(_MAX_GROWTH):
        cells = lattice.all_cells(margin=1)
        frames = lattice.letter_frames(cells)
        said = cutout.read(frames)
        centres = frames[:, 0] + (said.place[:, None, :2] @ frames[:, 1:])[:, 0]
        is_letter = (said.holds_letter > 0.5) & cutout.shows(centres)
        was_seen, contrasts = lattice.has(cells), cutout.contrasts(frames)
        is_printed = contrasts > _FAINTEST * np.median(contrasts[was_seen])
        is_covered, is_alone = said.covered > _COVERED, _stands_alone(lattice, cells, centres, seen)
        alphabet = letter_odds.alphabet_of(said.kept(was_seen))
        odds = letter_odds.each_alone(said, KINDS[0] if alphabet == FOREIGN else alphabet).odds
        is_legible = is_covered | (odds.max(axis=1) > _LEGIBLE) | (alphabet == FOREIGN)
        is_letter &= was_seen | (is_printed & is_alone & is_legible)
        is_letter &= ~_are_numbers(cells, is_letter, said)
        rows = lattice.shape[1] + 2
        by_row = _with_covered(*np.array([is_letter, is_covered, was_seen]).reshape(3, rows, -1))
        is_inside = _within_edges(by_row, (is_covered | is_alone & is_legible).reshape(rows, -1))
        is_letter = (by_row & is_inside & _has_neighbour(by_row)).ravel()
        if is_letter.sum() < SMALLEST_GRID**2 / 2:
            return None
        size = np.median(lattice.sizes) * np.exp(np.median(said.place[is_letter, 2]))
        is_beyond = ((cells < 0) | (cells >= lattice.shape)).any(axis=1)
        lattice = Lattice(cells, centres, np.full(len(cells), size)).kept(is_letter)
        if not (is_letter & is_beyond).any():
            break
    return lattice


def is_set_as_grid(lattice: Lattice, seen: Letters) -> bool:
    """Whether it is more than some letters of words, which happen to stand in line."""
    is_alone = _stands_alone(lattice, lattice.cells, lattice.centres, seen)
    return is_alone.mean() > _ALONE and could_be_grid(lattice, Marks(seen.centres, seen.sizes))


def is_rectangle(lattice: Lattice) -> bool:
    return _is_rectangle(lattice.filled)


def is_cut(lattice: Lattice, grey: Array) -> bool:
    """Whether the picture's edge cuts a grid's letters, or a line of them beyond the grid."""
    size, capital = np.array(grey.shape[::-1]), float(np.median(lattice.sizes))
    own = lattice.centres_of(lattice.all_cells())
    if (np.minimum(own, size - own).min(axis=1) < _CUT * capital).sum() > 1:
        return True

    def contrast(spot: Array, shape: tuple[int, int]) -> float:
        return float(np.ptp(cv2.getRectSubPix(grey, shape, spot.tolist())))

    side, cells = max(2, round(capital)), lattice.all_cells(margin=1)
    least = _FAINTEST * np.median([contrast(c, (side, side)) for c in lattice.centres])
    beyond = lattice.centres_of(cells[((cells < 0) | (cells >= lattice.shape)).any(axis=1)])
    # Along the edge itself, a letter's stump varies and a frame does not.
    for axis, strip in ((0, (1, side)), (1, (side, 1))):
        for edge in (0, size[axis] - 1):
            spots = beyond[np.abs(beyond[:, axis] - edge) < capital / 2]
            spots[:, axis] = edge
            stumps = sum(contrast(spot, strip) > least for spot in spots)
            if stumps >= max(SMALLEST_GRID, len(spots) / 2):
                return True
    return False


def is_ragged(lattice: Lattice) -> bool:
    """Whether it is nearly a rectangle but for some cells, which a shape on purpose is not."""
    filled = should_hold_letters(lattice).reshape(lattice.shape[::-1])
    lines = np.concatenate([filled.mean(axis=0), filled.mean(axis=1)])
    is_symmetrical = any((filled == np.flip(filled, axis)).all() for axis in (0, 1))
    return bool(filled.mean() > _NEARLY_FULL and lines.min() < 1 and not is_symmetrical)


def could_be_another(lattice: Lattice, better: Lattice) -> bool:
    """Whether it could be a second grid on the page. A small one has to be a rectangle."""
    is_whole = is_rectangle(lattice) and min(lattice.shape) > SMALLEST_GRID
    return (is_whole or merit(lattice) > RIVAL * merit(better)) and not lattice.overlaps(better)


def should_hold_letters(lattice: Lattice) -> Array:
    """For each of its cells in reading order: any of a rectangle should, and small holes."""
    held = lattice.has(lattice.all_cells(margin=1)).reshape(lattice.shape[1] + 2, -1)
    spaces = cv2.connectedComponents((~held).astype(np.uint8), connectivity=4)[1].astype(int)
    is_hole = (np.bincount(spaces.ravel()) <= _LARGEST_HOLE)[spaces[1:-1, 1:-1]]
    return np.asarray(held[1:-1, 1:-1] | is_hole | is_rectangle(lattice)).ravel()


def _is_rectangle(is_letter: Array) -> bool:
    corners = is_letter[[0, 0, -1, -1], [0, -1, 0, -1]]
    return bool(is_letter.mean() > _RECTANGLE and corners.sum() >= 3)


def _stands_alone(lattice: Lattice, cells: Array, centres: Array, seen: Letters) -> Array:
    """Whether no other letter is beside each cell's, as one is in a title or a listed word."""
    pitch = np.linalg.norm(lattice.frames(cells)[:, 1:], axis=2).min(axis=1)
    return np.asarray(nearest(centres, seen.centres, 2)[0][:, 1] > CROWDED * pitch)


def _are_numbers(cells: Array, is_letter: Array, said: Said) -> Array:
    """Whether each cell is in an edge row or column that numbers a grid of letters."""
    numbers = np.zeros(len(cells), bool)
    if not is_letter.any() or letter_odds.alphabet_of(said.kept(is_letter)) == "digits":
        return numbers
    for axis, edge in product((0, 1), (np.min, np.max)):
        for line in edge(cells[is_letter, axis]) + np.arange(-1, 2):
            on_line = is_letter & (cells[:, axis] == line)
            if on_line.sum() >= SMALLEST_GRID:
                numbers |= on_line & (letter_odds.alphabet_of(said.kept(on_line)) == "digits")
    return numbers


def _with_covered(is_letter: Array, is_covered: Array, was_seen: Array) -> Array:
    """Which cells hold letters, by row and column, allowing for outlines that look like pen.

    A covered cell has a letter if it fills out a rectangle of plain ones, or lies between two. On a
    page that has such strokes, so has one that the finder and the reader both saw traces in.
    """
    is_plain = is_letter & ~is_covered
    rows, columns = (_filled_between(is_plain.max(axis=axis)) for axis in (1, 0))
    is_among = np.outer(rows, columns)
    if not (is_plain.any() and _is_rectangle((is_plain | is_covered)[rows][:, columns])):
        is_among = _filled_between(is_plain) & _filled_between(is_plain.T).T
    has_strokes = (is_covered & is_among).sum() >= SMALLEST_GRID
    return np.asarray(is_plain | is_covered & (is_among | is_letter & was_seen & has_strokes))


def _within_edges(is_letter: Array, is_like_cell: Array) -> Array:
    """For a rectangle, the cells inside it, which leaves out strays. For a shape, all of them.

    A line of print beside it has letters in its columns too, but they are crowded or read badly.
    """
    is_plain = is_letter & is_like_cell
    if is_plain.sum() < _WHOLE_LINE * is_letter.sum():  # it all reads badly, so that tells nothing
        is_plain = is_letter
    rows, columns = (
        _filled_between(counts > _WHOLE_LINE * counts.max()) for counts in map(is_plain.sum, (1, 0))
    )
    core, is_inside = is_letter[rows][:, columns], np.outer(rows, columns)
    if (
        rows.any()
        and _is_rectangle(core)
        and not is_shaped(is_plain | is_letter & is_inside, core.sum())
    ):
        return is_inside
    return np.ones_like(is_letter)


def _has_neighbour(is_letter: Array) -> Array:
    """Whether a letter touches each cell. One that touches none can be in no word."""
    around = sliding_window_view(np.pad(is_letter, 1), (3, 3)).sum(axis=(2, 3))
    return np.asarray(around > is_letter)


def _filled_between(flags: Array) -> Array:
    """True from the first true one to the last."""
    return np.asarray(np.maximum.accumulate(flags) & np.maximum.accumulate(flags[::-1])[::-1])
