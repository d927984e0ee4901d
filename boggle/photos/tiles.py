"""Finding a board of large tiles or dice, and cutting out what is printed on each."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import Lattice, find_lattices
from wordsearch.photos.vision.marks import ink_of, marks_in, otsu

_PAPER_REACH = 1 / 16  # of the long side
_LEVELS = 8  # greys at which tiles may part from their tray
_SIDE = 160  # pixels to a tile
_STROKE_REACH = 45
_LIT = 60  # levels of grey from the other tiles
_PRINTED_AREA = 0.38  # of a tile, from its middle: beyond lie its rim, scores and badges
_SECOND_LETTER = 0.55  # of the first one's size, at least; a score is smaller
_BAR = 3.5  # an underline's length over its thickness, at least
_LEAST_FULLNESS = 0.7  # a board has no holes, though glare may hide some tiles
_SAME_PLACE = 0.1  # of a tile, between two sightings of one board
_PRINT_SIZES = (_SIDE / 9, _SIDE * 0.8)  # smaller is a speck or a score, and larger is the rim
_LETTER_AREA = 0.25  # of a tile, from its middle: with no print this near, it is blank
_BESIDE = 0.35  # of a letter's size: how far off its underline or its second letter may be
_BAR_INK = (0.3, 0.4)  # of its letter's ink: less makes a mark a bar, and more a letter
_TURNS_TO_BOTTOM = {(1, True): 0, (0, True): 1, (1, False): 2, (0, False): 3}
"""The quarter turns that bring a mark under its letter, by its axis and its side."""


class Face(NamedTuple):
    """What is printed on one tile, as it lies."""

    ink: Array
    """The face's print, from 0 to 1 for each pixel. Empty for a blank tile."""
    letters: int
    underline: int | None
    """The clockwise quarter turns that put its underline at the bottom, if it has one."""
    offset: tuple[float, float] = (0, 0)
    """From the tile's centre to its print's, in tiles."""

    @property
    def height(self) -> float:
        """The height of the face's print, in tiles."""
        return len(self.ink) / _SIDE


def sight_boards(grey: Array) -> list[Lattice]:
    """Lattices of tiles or of their letters, each place once, the fullest first."""
    found = [
        lattice
        for is_ink in _ways_to_see(cv2.GaussianBlur(grey, (0, 0), 1.2))
        for lattice in find_lattices(marks_in(is_ink))
        if lattice.fullness > _LEAST_FULLNESS
    ]
    boards: list[Lattice] = []
    for lattice in sorted(
        found, key=lambda lattice: (-len(lattice.cells), -np.median(lattice.sizes))
    ):
        if not any(_coincide(lattice, other) for other in boards):
            boards.append(lattice)
    return boards


def faces_of(grey: Array, lattice: Lattice) -> list[Face]:
    """Each tile's face, in reading order."""
    tiles = [_upright(grey, frame) for frame in lattice.frames(lattice.all_cells())]
    middle = np.s_[_SIDE // 5 : -_SIDE // 5, _SIDE // 5 : -_SIDE // 5]
    # Print is the lesser part of a tile, so it pulls the mean away from the median.
    pulls = np.array([tile[middle].mean() - np.median(tile[middle]) for tile in tiles])
    grounds = np.array([np.median(tile[middle]) for tile in tiles])
    # A tile that is lit up has another ground, and may have its print the other way round.
    is_lit = np.abs(grounds - np.median(grounds)) > _LIT
    are_light = np.where(is_lit, pulls > 0, np.sign(pulls).sum() > 0)
    inks = [
        ink_of(cv2.bitwise_not(tile) if is_light else tile, _STROKE_REACH)
        for tile, is_light in zip(tiles, are_light, strict=True)
    ]
    usual = float(np.median([np.percentile(ink[middle], 97) for ink in inks]))
    return [_face(ink, max(otsu(ink[middle]), usual / 8)) for ink in inks]


def widened(lattice: Lattice) -> Iterator[Lattice]:
    """The lattice with one more column or row, on each side in turn."""
    for axis, end in product((0, 1), (0, 1)):
        cells = lattice.all_cells()
        line = cells[cells[:, axis] == 0]
        line[:, axis] = lattice.shape[axis] if end else -1
        cells = np.vstack([lattice.cells, line])
        centres = np.vstack([lattice.centres, lattice.frames(line)[:, 0]])
        yield Lattice(cells - cells.min(axis=0), centres, np.resize(lattice.sizes, len(cells)))


def _ways_to_see(grey: Array) -> Iterator[Array]:
    for side in (grey, cv2.bitwise_not(grey)):
        ink = ink_of(side, round(max(grey.shape) * _PAPER_REACH))
        yield from (ink > share * otsu(ink) for share in (1.0, 0.5))
        darkest, lightest = np.percentile(side, (1, 99))
        for level in np.linspace(darkest, lightest, _LEVELS + 2)[1:-1]:
            yield side < level


def _coincide(first: Lattice, second: Lattice) -> bool:
    if first.shape != second.shape:
        return False
    ours, theirs = (lattice.frames(np.array([(1, 1)]))[0] for lattice in (first, second))
    return bool(np.linalg.norm(ours[0] - theirs[0]) < _SAME_PLACE * np.linalg.norm(ours[1]))


def _upright(grey: Array, frame: Array) -> Array:
    pitches = np.linalg.norm(frame[1:], axis=1)
    axes = (frame[1:] * (pitches.min() / pitches)[:, None] / _SIDE).T
    corner = frame[0] - axes @ np.full(2, _SIDE / 2)
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    tile = cv2.warpAffine(
        grey,
        np.column_stack([axes, corner]),
        (_SIDE, _SIDE),
        flags=flags,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return cv2.GaussianBlur(tile, (0, 0), 1.5)


def _face(ink: Array, level: float) -> Face:
    _, labels, stats, _ = cv2.connectedComponentsWithStats((ink > level).astype(np.uint8))
    corners, sides, areas = stats[:, :2], stats[:, 2:4], stats[:, 4]
    offsets = corners + sides / 2 - _SIDE / 2
    sizes, away = sides.max(axis=1), np.abs(offsets).max(axis=1) / _SIDE
    is_print = (
        (away < _PRINTED_AREA) & (corners > 0).all(axis=1) & (corners + sides < _SIDE).all(axis=1)
    )
    is_print &= (sizes > _PRINT_SIZES[0]) & (sizes < _PRINT_SIZES[1])
    is_print[0] = False
    if not (is_print & (away < _LETTER_AREA)).any():
        return Face(np.zeros((0, 0)), 0, None)
    main = int(np.argmax(is_print * areas * (0.5 - away) ** 2))
    kept, underline = [main], None
    for other in np.flatnonzero(is_print & (sizes > _SECOND_LETTER * sizes[main])):
        apart = offsets[other] - offsets[main]
        axis = int(np.abs(apart).argmax())
        gap = abs(apart[axis]) - (sides[other, axis] + sides[main, axis]) / 2
        if other == main or max(gap, abs(apart[1 - axis])) > _BESIDE * sizes[main]:
            continue
        ink_share = areas[other] / areas[main]
        is_bar = sides[other, 1 - axis] > _BAR * sides[other, axis] or ink_share < _BAR_INK[0]
        is_pair = np.abs(offsets[other] + offsets[main])[axis] / 2 < abs(offsets[main, axis])
        if is_bar and (ink_share < _BAR_INK[1] or not is_pair):
            underline = _TURNS_TO_BOTTOM[axis, bool(apart[axis] > 0)]
        elif is_pair:
            kept.append(int(other))
    across, down = offsets[main] / _SIDE
    return Face(_strokes(ink, np.isin(labels, kept)), len(kept), underline, (across, down))


def _strokes(ink: Array, own: Array) -> Array:
    """The ink of some marks alone, at full strength and cropped to them."""
    x, y, width, height = cv2.boundingRect(own.astype(np.uint8))
    strokes = np.clip(ink / np.percentile(ink[own], 60), 0, 1) * cv2.dilate(
        own.astype(np.uint8), np.ones((3, 3), np.uint8)
    )
    return np.asarray((strokes**1.5)[y : y + height, x : x + width], np.float32)
