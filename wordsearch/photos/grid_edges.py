"""Which cells are part of a grid. The first look may miss some, or take in its surroundings."""

from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.photos import scoring
from wordsearch.photos.cutout import Cutout
from wordsearch.photos.vision import letter_odds
from wordsearch.photos.vision.alphabets import KINDS
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.grid_shape import cheapest_outline
from wordsearch.photos.vision.lattice import (
    CROWDED,
    RIVAL,
    SMALLEST_GRID,
    Lattice,
    could_be_grid,
    merit,
    nearest,
)
from wordsearch.photos.vision.marks import Marks
from wordsearch.photos.vision.network import Letters, Said
from wordsearch.text.bits import ODDITY

_RECTANGLE = 0.93  # a grid this full has no gaps on purpose
_ALONE = 0.8  # the share of its letters with no other close by; pen makes a few false ones
_FAINTEST = 0.3  # of the usual letter's contrast; less is the paper's grain, or its other side
_CUT = 0.33  # capitals from a letter's centre to the picture's edge, for part of it to be lost
_MAX_GROWTH = 8  # lines that the first look may have missed at an edge


class WholeGrid(NamedTuple):
    """The cheapest account of which cells are a grid's."""

    lattice: Lattice
    """The cells in which a letter is seen, each with its centre where the reader puts it."""
    margins: Array
    """For all its cells in reading order, the bits by which a letter there beats none."""
    said: Said
    """What the reader says of those cells."""
    edge_margin: float
    """The bits by which its size beats any other."""


def whole_grid(cutout: Cutout, lattice: Lattice, seen: Letters) -> WholeGrid | None:
    """The grid that a lattice is part of. It grows for as long as its outline takes in more."""
    for _ in range(_MAX_GROWTH):
        cells = lattice.all_cells(margin=1)
        said = cutout.read(lattice.letter_frames(cells))
        evidence = _evidence(cutout, lattice, said, seen)
        saved, margins = (
            weigh(evidence).reshape(lattice.shape[1] + 2, -1)
            for weigh in (scoring.own_bits, scoring.margins)
        )
        # Whatever a cell shows, it may be one odd cell.
        outline, margin = cheapest_outline(saved.clip(-ODDITY, ODDITY), margins > 0)
        is_letter = (outline & (margins > 0)).ravel()
        if is_letter.sum() < SMALLEST_GRID**2 / 2:
            return None
        is_beyond = ((cells < 0) | (cells >= lattice.shape)).any(axis=1)
        size = np.median(lattice.sizes) * np.exp(np.median(said.place[is_letter, 2]))
        lattice = Lattice(cells, evidence.centres, np.full(len(cells), size)).kept(is_letter)
        if not (is_letter & is_beyond).any():
            break
    (left, top), (width, height) = cells[is_letter].min(axis=0) + 1, lattice.shape
    within = np.s_[top : top + height, left : left + width]
    if outline[within].all():
        margins = margins.clip(min=-1)  # a rectangle has no gaps, whatever a cell seems to show
    else:
        # A shape's size hangs on the best cell of each outermost line, and of the line beyond it.
        is_next = cv2.dilate(outline.astype(np.uint8), np.ones((3, 3))) > 0
        as_tip = np.where(is_next, np.maximum(saved, margins), margins)  # a tip has few neighbours
        for axis, lines in zip((1, 0), within, strict=True):
            inside = np.minimum(saved, margins).max(axis=axis)[lines]
            beyond = np.delete(as_tip.max(axis=axis), lines)
            margin = min(margin, inside[0], inside[-1], -beyond.max(initial=-np.inf))
        margins = np.where(outline, margins, -np.abs(margins))
    own = np.arange(len(cells)).reshape(saved.shape)[within].ravel()
    return WholeGrid(lattice, margins[within].ravel(), said.kept(own), margin)


def _evidence(cutout: Cutout, lattice: Lattice, said: Said, seen: Letters) -> scoring.Evidence:
    """What is seen in each cell of a lattice and round it."""
    cells = lattice.all_cells(margin=1)
    frames, is_own = lattice.letter_frames(cells), lattice.has(cells)
    smooth = lattice.frames(cells)
    centres = frames[:, 0] + (said.place[:, None, :2] @ frames[:, 1:])[:, 0]
    pitch = np.linalg.norm(smooth[:, 1:], axis=2).min(axis=1)
    distances, marks = nearest(centres, seen.centres, 2)
    alphabet = KINDS.index(letter_odds.alphabet_of(said.kept(is_own)))

    def against_usual(values: Array) -> Array:
        return np.asarray(values - np.median(values[is_own]))

    def as_bits(log_odds: Array) -> Array:
        return against_usual(np.log2(np.exp(log_odds) + 2**-10))

    contrast = against_usual(np.log2(cutout.contrasts(frames) + 1))
    aside = np.linalg.norm(centres - smooth[:, 0], axis=1) / pitch
    numbers = np.arange(len(cells)).reshape(lattice.shape[1] + 2, -1)
    as_digit = said.kind[:, KINDS.index("digits")] - said.kind[:, alphabet]
    is_found = distances[:, 0] < CROWDED / 2 * pitch
    in_the_open = {
        "in the open": np.ones(len(cells)),
        "in the grid's alphabet": as_bits(said.kind[:, alphabet]),
        "in a line of digits": _along_lines(
            against_usual(as_digit).clip(0, 8), said.holds_letter, numbers
        ),
        "reads well": as_bits(np.log(letter_odds.legibility(said, KINDS[alphabet]))),
        "of another size": np.abs(against_usual(said.place[:, 2])).clip(max=0.5),
        "off its place": against_usual(aside).clip(0, 0.3),
        "crowded": against_usual((1 - distances[:, 1] / pitch).clip(0, 0.6)),
    }
    facts = {name: values * (1 - said.covered) for name, values in in_the_open.items()} | {
        "found": is_found * seen.sureness[marks[:, 0]],
        "under a pen that hides letters": said.covered * said.kept(is_own).has_opaque_pen,
        "holds a letter": said.holds_letter,
        "faint": (-contrast).clip(0, 3),
    }
    facts = {name: values * cutout.shows(centres) for name, values in facts.items()}
    facts["a cell"] = np.ones(len(cells))
    pairs = np.vstack([np.stack([n[:-1], n[1:]], -1).reshape(-1, 2) for n in (numbers, numbers.T)])
    return scoring.Evidence("cell", centres, facts, pairs, {"next": np.ones(len(pairs))})


def _along_lines(values: Array, is_letter: Array, numbers: Array) -> Array:
    """For each cell, the larger of its row's mean and its column's. A few letters count less."""
    rows, columns = (
        (values * is_letter)[numbers].sum(axis)
        / is_letter[numbers].sum(axis).clip(2 * SMALLEST_GRID)
        for axis in (1, 0)
    )
    return np.asarray(np.maximum.outer(rows, columns).ravel())


def is_set_as_grid(lattice: Lattice, seen: Letters) -> bool:
    """Whether it is more than some letters of words, which happen to stand in line."""
    pitch = np.linalg.norm(lattice.frames(lattice.cells)[:, 1:], axis=2).min(axis=1)
    is_alone = nearest(lattice.centres, seen.centres, 2)[0][:, 1] > CROWDED * pitch
    return is_alone.mean() > _ALONE and could_be_grid(lattice, Marks(seen.centres, seen.sizes))


def is_rectangle(lattice: Lattice) -> bool:
    corners = lattice.filled[[0, 0, -1, -1], [0, -1, 0, -1]]
    return bool(lattice.fullness > _RECTANGLE and corners.sum() >= 3)


def is_cut(lattice: Lattice, grey: Array) -> bool:
    """Whether the picture's edge cuts a grid's letters, or a line of them beyond the grid."""
    size, capital = np.array(grey.shape[::-1]), float(np.median(lattice.sizes))
    own = lattice.centres_of(lattice.all_cells())
    is_at_edge = np.minimum(own, size - own).min(axis=1) < _CUT * capital
    if is_at_edge.sum() > 1 or is_at_edge[lattice.filled.ravel()].any():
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


def could_be_another(lattice: Lattice, better: Lattice) -> bool:
    """Whether it could be a second grid on the page. A small one has to be a rectangle."""
    is_whole = is_rectangle(lattice) and min(lattice.shape) > SMALLEST_GRID
    return (is_whole or merit(lattice) > RIVAL * merit(better)) and not lattice.overlaps(better)
