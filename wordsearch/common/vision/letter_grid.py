"""From a picture to its grids of letters."""

from itertools import product
from typing import NamedTuple

import numpy as np

from wordsearch.common.doubts import Odds
from wordsearch.common.progress import Progress, stage, unwatched
from wordsearch.common.vision import glyphs, letters, models, shapes, twins
from wordsearch.common.vision.arrays import Array, inverses
from wordsearch.common.vision.lattice import (
    RIVAL,
    Lattice,
    merit,
)
from wordsearch.common.vision.sighting import Sighting, sight_grids

_CANDIDATES = 8
_SAMPLE = 20  # letters that tell which way is up
_RECTANGLE = 0.85  # a lattice this full has no gaps on purpose
_TWIN = 0.93  # of the usual likeness between two prints of one letter
_WHOLE_LINE = 0.6  # the share of twins that makes a line beyond the edge part of the grid
_PLAINLY_UPRIGHT, _LEGIBLE = 0.55, 0.24  # of `_legibility`; what is no grid stays well under these
_CERTAIN = 0.98  # a glyph that the recogniser is less sure of gets two more looks
_READ_OF_A_GROUP = 2  # since a letter's neighbours on the line sway the recogniser
_LEAST_ODDS, _KEPT_GUESSES = 1e-4, 6
_ITSELF = 0.9999  # only a glyph's likeness to itself is higher
_INK_POWERS = (0.6, 1.3)  # the two more looks, one bolder and one thinner
_UNREAD = 0.5  # a letter whose best guess is likelier wrong than right
_UNCLEAR = 0.1  # the share of such letters at which a better photo is advised


class LetterGrid(NamedTuple):
    lattice: Lattice
    """Numbered as it is read, which is sideways in the picture if `quarters` is odd."""
    odds: Odds
    quarters: int
    """How often the picture must be turned clockwise to stand upright."""
    is_clear: bool
    blur: float

    def moved(self, scale: float, corner: tuple[int, int]) -> "LetterGrid":
        centres = self.lattice.centres * scale + corner
        return self._replace(lattice=self.lattice._replace(centres=centres))

    def in_turned_picture(self, quarters: int, size: tuple[int, int]) -> "LetterGrid":
        centres = self.lattice.centres
        for turn in range(quarters):
            centres = np.stack([size[1 - turn % 2] - 1 - centres[:, 1], centres[:, 0]], axis=1)
        return self._replace(lattice=self.lattice._replace(centres=centres))


def read_grids(grey: Array, progress: Progress, is_pointed_out: bool = False) -> list[LetterGrid]:
    """The grids in a picture, the largest first. Where the user has pointed one out, only that."""
    legible: list[tuple[Sighting, int]] = []
    for sighting in sight_grids(grey, stage(progress, 0, 0.3))[:_CANDIDATES]:
        lattice = sighting.lattice
        if legible:
            is_rival = merit(lattice) > RIVAL * merit(legible[0][0].lattice)
            is_apart = not any(
                seen.lattice.covers(lattice.centres[::5]).any() for seen, _ in legible
            )
            if is_pointed_out or not (is_rival and is_apart):
                continue
        progress(0.3)
        score, quarters = _legibility(sighting.as_dark_print(grey), lattice)
        if score > (_LEGIBLE / 2 if is_pointed_out else _LEGIBLE):
            legible.append((sighting, quarters))
    return [_read(grey, *seen, stage(progress, 0.4, 1)) for seen in legible]


def _legibility(grey: Array, lattice: Lattice) -> tuple[float, int]:
    """How surely a sample of its marks reads as upright letters, and at which turn."""
    sample = np.linspace(0, len(lattice.cells) - 1, _SAMPLE).astype(int)
    scores: list[float] = []
    while len(scores) < 4 and max(scores, default=0) < _PLAINLY_UPRIGHT:
        turned = lattice.turned(len(scores))
        cut = _cut(grey, turned, turned.cells[sample])
        seen = letters.see(cut, unwatched)
        script = letters.script_of(seen)
        alphabet, odds = letters.as_letters(seen, script)
        read = [alphabet[at] for at in odds.argmax(axis=1)]
        faces = [letter.lower() for letter in read] if script.is_small else read
        upright = np.array(list(map(shapes.resemblance, cut, faces)))
        variety = min(1, len(set(read)) / (_SAMPLE / 4))  # dots all read as O
        scores.append(float((odds.max(axis=1) * upright).mean()) * variety)
    return max(scores), int(np.argmax(scores))


def _read(grey: Array, sighting: Sighting, quarters: int, progress: Progress) -> LetterGrid:
    grey, lattice = sighting.as_dark_print(grey), sighting.lattice.turned(quarters)
    columns, rows = lattice.shape
    cells = np.array([(x, y) for y, x in product(range(-1, rows + 1), range(-1, columns + 1))])
    marked = set(map(tuple, lattice.cells.tolist()))
    is_marked = np.array([tuple(cell) in marked for cell in cells.tolist()])
    cut = _cut(grey, lattice, cells)
    looks = twins.features(cut)
    alike = looks @ looks[is_marked].T
    likeness = np.where(alike < _ITSELF, alike, 0).max(axis=1)  # to any other
    is_letter = _hold_letters(lattice, cells, is_marked, cut, likeness)
    cells, cut, looks = cells[is_letter], cut[is_letter], looks[is_letter]
    group = twins.groups(looks)
    seen = _see(cut, group, stage(progress, 0, 0.8))
    script = letters.script_of(seen)
    is_kept = ~_are_labels(cells, seen) | (script.alphabet == "digits")
    cells, cut, looks, group = cells[is_kept], cut[is_kept], looks[is_kept], group[is_kept]
    alphabet, odds = letters.as_letters(seen[is_kept], script)
    unsure = np.flatnonzero(odds.max(axis=1) < _CERTAIN)
    if len(unsure):
        for order, power in zip((unsure, unsure[::-1]), _INK_POWERS, strict=True):  # new neighbours
            again = _see(cut[order] ** power, group[order], stage(progress, 0.8, 1))
            odds[order] += letters.as_letters(again, script)[1]
        odds[unsure] /= 1 + len(_INK_POWERS)
    is_clear = bool((odds.max(axis=1) < _UNREAD).mean() < _UNCLEAR)
    origin = cells.min(axis=0)
    likely = {
        (x, y): {
            alphabet[at]: float(row[at])
            for at in np.argsort(-row)[:_KEPT_GUESSES]
            if row[at] > _LEAST_ODDS
        }
        for (x, y), row in zip(
            (cells - origin).tolist(), twins.with_twins(odds, looks), strict=True
        )
    }
    sizes = np.full(len(cells), np.median(lattice.sizes))
    return LetterGrid(
        Lattice(cells - origin, lattice.frames(cells)[:, 0], sizes),
        likely,
        quarters,
        is_clear,
        sighting.blur,
    )


def _see(cut: Array, group: Array, progress: Progress) -> Array:
    """Only the first few of each group of twins are read, and the rest share their odds."""
    group = np.unique(group, return_inverse=True)[1]
    is_member = group == np.arange(group.max() + 1)[:, None]
    is_read = is_member & (is_member.cumsum(axis=1) <= _READ_OF_A_GROUP)
    read = is_read.any(axis=0)
    shares = is_read[:, read] / is_read.sum(axis=1, keepdims=True)
    return np.asarray((shares.astype(np.float32) @ letters.see(cut[read], progress))[group])


def _cut(grey: Array, lattice: Lattice, cells: Array) -> Array:
    """The glyphs of some cells, at the scale that a first cut shows to be right."""
    sample = lattice.frames(lattice.cells[:: max(1, len(lattice.cells) // 40)])
    height = float(
        np.percentile(lattice.sizes, 70) / np.median(np.linalg.norm(sample[:, 2], axis=1))
    )
    heights = [len(glyphs.extent(glyph, 1)) for glyph in glyphs.cut_glyphs(grey, sample, height)]
    height *= float(np.clip(np.percentile(heights, 70) / glyphs.CAPITAL, 0.6, 1.2))
    frames = lattice.frames(cells)
    # Letters may be set left in their cells, but small ones must keep their place on the line.
    own, marks = np.nonzero((cells[:, None] == lattice.cells).all(axis=2))
    shifts = (lattice.centres[marks] - frames[own, 0])[:, None] @ inverses(frames[own, 1:])
    frames[own, 0] += shifts[:, 0, :1] * frames[own, 1]
    return glyphs.cut_glyphs(grey, frames, height)


def _hold_letters(
    lattice: Lattice, cells: Array, is_marked: Array, cut: Array, likeness: Array
) -> Array:
    """Cells with no mark may hold a letter that is broken, or touches a line."""
    has_ink = np.array([len(glyphs.extent(glyph, 1)) > glyphs.CAPITAL / 2 for glyph in cut])
    is_twin = has_ink & (likeness > _TWIN * np.median(likeness[is_marked]))
    if lattice.fullness < _RECTANGLE:
        return np.asarray((is_marked & has_ink) | is_twin)
    low, high = np.zeros(2, int), np.array(lattice.shape) - 1
    for axis, (bound, step) in product((0, 1), ((low, -1), (high, 1))):
        beyond = cells[:, axis] == bound[axis] + step
        bound[axis] += step * (is_twin[beyond].mean() > _WHOLE_LINE)
    return np.asarray((has_ink | is_marked) & ((cells >= low) & (cells <= high)).all(axis=1))


def _are_labels(cells: Array, seen: Array) -> Array:
    """Whether each cell is in an edge row or column of numbers."""
    is_digit = seen[:, [char.isdigit() for char in models.characters()]].sum(axis=1) > 0.5
    labels = np.zeros(len(cells), bool)
    for axis, edge in product((0, 1), (np.min, np.max)):
        on_edge = cells[:, axis] == edge(cells[:, axis])
        labels |= on_edge & (is_digit[on_edge].mean() > 0.5)
    return labels
