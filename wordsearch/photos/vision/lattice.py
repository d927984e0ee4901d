"""Finding marks that stand in rows and columns.

A lattice grows from a 3x3 seed. Each next cell is predicted from the known ones near it, so it
follows perspective and a curved page, and needs no corners or grid lines.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.photos.vision.arrays import Array, inverses
from wordsearch.photos.vision.grid_shape import cheapest_outline
from wordsearch.photos.vision.marks import Marks
from wordsearch.point import Point
from wordsearch.values.picture import Place

# Growing a lattice. Distances are in cells.
_OFF_PLACE = 0.3  # how far a mark may lie from its expected place; a left-aligned I needs most
_OFF_SEED = 0.35  # the same within a seed, whose steps are measured from two marks alone
CROWDED = 0.6  # a mark with a neighbour this near is a letter of a word, not of a grid
_NEIGHBOURHOOD = 2.0  # the marks that count most in a prediction
_MAX_SIDE = 120  # past any printed puzzle
_FEWEST_MARKS = 9  # a seed
_SEEDS_PER_SIZE = 12  # more than a page has grids and tables
_SIZE_RANGE = 2.6  # how much one grid's letters differ, through their shapes and perspective
_MAX_SKEW = 0.4  # the cosine between rows and columns
_MAX_PITCH = 7  # in letter sizes

# Telling a grid from text that happens to line up.
SMALLEST_GRID = 4  # cells each way
_SMALLEST_PACKED = 6  # the same, if its letters are set as close as in words
_SPACED = 1.15  # of a letter's size: with a longer step, letters are not those of a word
_SPARSEST, _WHOLE = 0.3, 0.9  # the share of its rectangle that a shape fills, and a packed grid
_BY_CHANCE = 0.16  # cells of drift; in lines of text, some letter is that near almost any spot
_DRIFT_SAMPLE = 200  # marks, which are enough to measure that

# Telling a shape from a rectangle with strays, and one grid from another.
_MARK = 2.0  # bits that a mark in a cell saves, or that its absence costs, before it is read
_SHARED = 0.3  # of a lattice's marks: with more in another's area, the two are of one grid
RIVAL = 0.5  # of the best lattice's merit: a lesser one on the same page is not a second puzzle

_STEADYING = np.diag([0, 1e-10, 1e-10])  # so that marks all in one line still give a fit
_BATCH = 32  # cells whose weights are worked out together; more would leave the cache
_MOST_PAIRS = 10**7  # of marks to compare one by one; a tree is quicker for a 100x100 grid
_EXACT_TREE: dict[str, int | float | str] = {"algorithm": 4}  # FLANN's single k-d tree
_AROUND = np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y])


class Lattice(NamedTuple):
    """Marks in a picture, numbered by column and row."""

    cells: Array
    """The column and row of each mark."""
    centres: Array
    sizes: Array
    is_ragged: bool = False
    """Whether only its rows are straight, as in a proportional font."""

    @property
    def shape(self) -> tuple[int, int]:
        """How many columns and rows the lattice has."""
        columns, rows = self.cells.max(axis=0) + 1
        return int(columns), int(rows)

    @property
    def fullness(self) -> float:
        return len(self.cells) / (self.shape[0] * self.shape[1])

    @property
    def filled(self) -> Array:
        """Whether each cell has a mark, by row and column."""
        return self.has(self.all_cells()).reshape(self.shape[::-1])

    @property
    def drift(self) -> float:
        """How far nine in ten of its marks stand from their columns at most, in cells."""
        sample = slice(None, None, 1 + len(self.cells) // _DRIFT_SAMPLE)
        frames = self.frames(self.cells[sample])
        errors = (self.centres[sample] - frames[:, 0])[:, None] @ inverses(frames[:, 1:])
        return float(np.percentile(np.abs(errors[:, 0, 0]), 90))

    def frames(self, cells: Array) -> Array:
        """For each cell, its centre, its step to the right and its step down."""
        known = np.column_stack([np.ones(len(self.cells)), self.cells, self.centres])
        products = (known[:, :3, None] * known[:, None]).reshape(len(known), -1)
        parts = np.split(cells, range(_BATCH, len(cells), _BATCH))
        sums = np.concatenate([self._weights(part) @ products for part in parts]).reshape(-1, 3, 5)
        # The least-squares sums, moved so that each cell is their origin.
        shift = np.tile(np.eye(3), (len(cells), 1, 1))
        shift[:, 1:, 0] = -cells
        sums = shift @ sums
        normal = sums[..., :3] @ shift.transpose(0, 2, 1) + _STEADYING
        return np.asarray(np.linalg.solve(normal, sums[..., 3:]))

    def _weights(self, cells: Array) -> Array:
        """How much each mark counts towards each of some cells' frames."""
        across, down = (self.cells[:, axis] - cells[:, axis, None] for axis in (0, 1))
        nearness: Array = 1 / (1 + (across**2 + down**2) / _NEIGHBOURHOOD**2)
        return np.asarray(np.square(np.square(nearness)))

    def letter_frames(self, cells: Array) -> Array:
        """Frames whose steps are a capital's height, centred on the marks where there are any."""
        frames = self.frames(cells)
        pitch = np.median(np.linalg.norm(frames[:, 1:], axis=2), axis=0)
        frames[:, 1:] *= np.median(self.sizes) / pitch[:, None]
        marks = self._marks_in(cells)
        frames[marks >= 0, 0] = self.centres[marks[marks >= 0]]
        return frames

    def centres_of(self, cells: Array) -> Array:
        """Some cells' centres: on a smooth grid or, if it is ragged, where its marks are."""
        return (self.letter_frames if self.is_ragged else self.frames)(cells)[:, 0]

    def all_cells(self, margin: int = 0) -> Array:
        """The cells of its rectangle and of a margin round that, in reading order."""
        columns, rows = self.shape
        return np.mgrid[-margin : columns + margin, -margin : rows + margin].T.reshape(-1, 2)

    def has(self, cells: Array) -> Array:
        return np.asarray(self._marks_in(cells) >= 0)

    def _marks_in(self, cells: Array) -> Array:
        """The number of each cell's mark, or -1."""
        low = np.minimum(self.cells.min(axis=0), cells.min(axis=0, initial=0))
        numbers = np.full(np.maximum(self.shape, cells.max(axis=0, initial=0) + 1) - low, -1)
        numbers[tuple((self.cells - low).T)] = np.arange(len(self.cells))
        return np.asarray(numbers[tuple((cells - low).T)])

    def moved(self, scale: float, corner: Array) -> "Lattice":
        return self._replace(centres=self.centres * scale + corner, sizes=self.sizes * scale)

    def overlaps(self, other: "Lattice") -> bool:
        """Whether much of the one with fewer marks lies within the other."""
        smaller, larger = sorted((self, other), key=lambda lattice: len(lattice.cells))
        return bool(larger.covers(smaller.centres).mean() > _SHARED)

    def places(self) -> dict[Point, Place]:
        """Where each cell is, gaps included."""
        cells = self.all_cells()
        frames = self.frames(cells)
        frames[:, 0] = self.centres_of(cells)
        pairs = zip(cells.tolist(), frames.round(1).tolist(), strict=True)
        return {Point(x, y): Place(*map(tuple, frame)) for (x, y), frame in pairs}

    def kept(self, is_kept: Array) -> "Lattice":
        cells = self.cells[is_kept]
        return Lattice(cells - cells.min(axis=0), self.centres[is_kept], self.sizes[is_kept])

    def turned(self, quarters: int) -> "Lattice":
        """The same marks, numbered for someone who has turned the page clockwise so many times."""
        cells = self.cells
        for _ in range(quarters % 4):
            cells = np.stack([cells[:, 1].max() - cells[:, 1], cells[:, 0]], axis=1)
        return self._replace(cells=cells)

    def outline(self, margin: float = 0.5) -> Array:
        """The corners of a polygon round its marks."""
        is_inside = self.has((self.cells[:, None] + _AROUND).reshape(-1, 2)).reshape(-1, 8)
        frames = self.frames(self.cells[~is_inside.all(axis=1)])
        corners = frames[:, None, 0] + margin * _AROUND @ frames[:, 1:]
        return np.asarray(cv2.convexHull(corners.reshape(-1, 2).astype(np.float32))[:, 0])

    def covers(self, points: Array) -> Array:
        outline = self.outline()
        return np.array(
            [cv2.pointPolygonTest(outline, p, False) >= 0 for p in points.tolist()], bool
        )


def find_lattices(marks: Marks) -> Iterator[Lattice]:
    """Lattices of like-sized marks. One grid may come more than once."""
    smallest, before = marks.sizes.min(initial=np.inf), None
    while smallest <= marks.sizes.max(initial=0):
        alike = (marks.sizes >= smallest) & (marks.sizes <= smallest * _SIZE_RANGE)
        if alike.tobytes() != before:
            yield from lattices_among(Marks(marks.centres[alike], marks.sizes[alike]))
        smallest, before = smallest * _SIZE_RANGE ** (1 / 3), alike.tobytes()


def distinct(lattices: list[Lattice]) -> list[Lattice]:
    """The best of each set of lattices that share their marks, the best first.

    One that merely lies over another stays: the crossings of grid lines outnumber the letters.
    """
    best: list[Lattice] = []
    for lattice in sorted(lattices, key=lambda lattice: -merit(lattice)):
        reach = np.median(lattice.sizes) / 2
        distances = (nearest(lattice.centres, better.centres, 1)[0] for better in best)
        if not any((apart < reach).mean() > _SHARED for apart in distances):
            best.append(lattice)
    return best


def merit(lattice: Lattice) -> float:
    """How good a lattice is: its number of marks, less for gaps, which lines of text leave."""
    return float(len(lattice.cells) * lattice.fullness**0.5)


def could_be_grid(lattice: Lattice, marks: Marks) -> bool:
    """Whether a lattice is large and full enough for a grid.

    Letters set as close as in words must make a whole rectangle with no more text beside it.
    Letters that leave gaps must stand in straight columns.
    """
    if lattice.fullness < _WHOLE and lattice.drift > _BY_CHANCE:
        return False
    steps = np.linalg.norm(lattice.frames(lattice.cells[:1])[0, 1:], axis=1)
    size, axis = np.median(lattice.sizes), int(steps.argmin())
    is_small = min(lattice.shape) < _SMALLEST_PACKED  # and so could line up by chance
    is_spaced = steps[axis] > (_SPACED**2 if is_small else _SPACED) * size
    if min(lattice.shape) < SMALLEST_GRID or is_spaced:
        return min(lattice.shape) >= SMALLEST_GRID and lattice.fullness > _SPARSEST
    ends = lattice.cells[lattice.cells[:, axis] == 0]
    shifts = np.outer((-1, lattice.shape[axis]), np.eye(2, dtype=int)[axis])
    beyond = lattice.frames(np.vstack([ends + shift for shift in shifts]))[:, 0]
    letters = marks.centres[(marks.sizes > size / 2) & (marks.sizes < size * 2)].astype(np.float32)
    is_beside = nearest(beyond, letters, 1)[0] < CROWDED * steps[axis]
    is_whole = lattice.fullness > _WHOLE and not is_small
    return bool(is_whole and is_beside.mean() < 1 - _WHOLE)


def nearest(points: Array, among: Array, count: int) -> tuple[Array, Array]:
    """For each point, the distances and the numbers of the nearest few among some others."""
    points = points.astype(np.float32)
    if len(points) * len(among) > _MOST_PAIRS:
        numbers, squares = cv2.flann.Index(among, _EXACT_TREE).knnSearch(points, count)
        return np.sqrt(squares), numbers
    found = cv2.batchDistance(points, among, cv2.CV_32F, K=count)
    return found[0], found[1]


def lattices_among(marks: Marks) -> Iterator[Lattice]:
    """The lattices of some marks that are all of about one size."""
    if len(marks.sizes) < _FEWEST_MARKS:
        return
    centres, sizes = marks.centres.astype(np.float32), marks.sizes
    distances, neighbours = nearest(centres, centres, 9)
    is_free = np.ones(len(centres), bool)
    seeds = _seeds(centres, sizes, neighbours)
    for _ in range(_SEEDS_PER_SIZE):
        if not len(seeds := seeds[is_free[seeds].all(axis=1)]):
            break
        cells, members = _grow(centres, sizes, distances[:, 1], seeds[0])
        is_free[members] = False
        yield _trimmed(
            _upright(Lattice(cells - cells.min(axis=0), centres[members], sizes[members]))
        )


def _seeds(centres: Array, sizes: Array, neighbours: Array) -> Array:
    """Marks whose neighbours complete a 3x3, each followed by those eight, the neatest first."""
    steps = centres[neighbours[:, 1:]] - centres[:, None]
    lengths = np.maximum(np.linalg.norm(steps, axis=2), 1e-6)
    skew = np.abs((steps * steps[:, :1]).sum(axis=2)) / (lengths * lengths[:, :1])
    second = (skew < _MAX_SKEW).argmax(axis=1)
    every = np.arange(len(centres))
    is_apt = (
        (second > 0) & (lengths[every, second] < _MAX_PITCH * sizes) & (lengths[:, 0] > sizes / 2)
    )
    middles, axes = every[is_apt], np.stack([steps[:, 0], steps[every, second]], axis=1)[is_apt]
    if not len(middles):
        return np.zeros((0, 9), int)
    expected = centres[middles, None] + _AROUND @ axes
    around = nearest(expected.reshape(-1, 2), centres, 1)[1].reshape(-1, 8)
    errors = np.abs((centres[around] - expected) @ inverses(axes)).max(axis=(1, 2))
    neatest = np.argsort(errors)[: (errors < _OFF_SEED).sum()]
    return np.column_stack([middles, around])[neatest]


def _grow(centres: Array, sizes: Array, room: Array, seed: Array) -> tuple[Array, Array]:
    """The cells that can be reached from a seed, and the mark in each."""
    known = dict(zip([(0, 0), *map(tuple, _AROUND.tolist())], seed.tolist(), strict=True))
    newest = list(known)
    while newest:
        cells, members = np.array(list(known)), np.array(list(known.values()))
        ahead = {
            tuple(cell) for cell in (np.array(newest)[:, None] + _AROUND).reshape(-1, 2).tolist()
        }
        ahead = {cell for cell in ahead - known.keys() if max(map(abs, cell)) < _MAX_SIDE}
        if not ahead:
            break
        wanted = np.array(sorted(ahead))
        frames = Lattice(cells, centres[members], sizes[members]).frames(wanted)
        found = nearest(frames[:, 0], centres, 1)[1][:, 0]
        errors = (centres[found] - frames[:, 0])[:, None] @ inverses(frames[:, 1:])
        pitch = np.linalg.norm(frames[:, 1:], axis=2).min(axis=1)
        fits = (np.abs(errors).max(axis=(1, 2)) < _OFF_PLACE) & (room[found] > CROWDED * pitch)
        fits &= (found[:, None] != members).all(axis=1)
        newest = list(map(tuple, wanted[fits].tolist()))
        known.update(zip(newest, found[fits].tolist(), strict=True))
    return np.array(list(known)), np.array(list(known.values()))


def _upright(lattice: Lattice) -> Lattice:
    """The lattice numbered to the right and downwards, along its two shortest steps."""
    terms = np.column_stack([lattice.cells, np.ones(len(lattice.cells))])
    first, second, _ = np.linalg.lstsq(terms, lattice.centres, rcond=None)[0]
    shear = round(float(first @ second / (first @ first)))
    cells = lattice.cells + np.outer(lattice.cells[:, 1], (shear, 0))
    axes = np.array([first, second - shear * first])
    if abs(axes[0, 0] * axes[1, 1]) < abs(axes[0, 1] * axes[1, 0]):
        cells, axes = cells[:, ::-1], axes[::-1]
    cells = cells * np.where(axes.diagonal() < 0, -1, 1)
    return lattice._replace(cells=cells - cells.min(axis=0))


def _trimmed(lattice: Lattice) -> Lattice:
    """The lattice without its strays, if it is a rectangle but for those."""
    outline = cheapest_outline(np.where(lattice.filled, _MARK, -_MARK), lattice.filled)[0]
    return lattice.kept(outline[tuple(lattice.cells.T[::-1])])
