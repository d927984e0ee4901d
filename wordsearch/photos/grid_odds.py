"""Fitting a line of the list to the grid, when either may have been misread.

An entry is nearly always a run of the grid. So every run is scored by how many bits it saves: how
much likelier the line and the cells are if they spell the same word than if they have nothing to
do with each other, less the bits of saying where it is. A letter that cannot be read, on either
side, saves nothing and costs nothing. A line that the pen has marked is cheap to point out.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import prod
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from wordsearch.common.dictionary import is_english
from wordsearch.common.spelling import speller
from wordsearch.direction import AXES
from wordsearch.grid import GAP, Grid
from wordsearch.photos.placed_text import Recognised
from wordsearch.photos.vision.arrays import Array
from wordsearch.point import Point
from wordsearch.text.bits import ODDITY
from wordsearch.values.doubts import ANY_LETTER, CLEAR_LEAD, SURE, WORTH_OFFERING, Odds
from wordsearch.values.picture import PEN_STEPS, Pen

_UNFORESEEN = 0.05  # the odds that a doubtful cell holds none of its likely letters
_UNSETTLED = 0.6  # the odds of a letter that a word brings, if the word might stand elsewhere
# What a character may really be, with the odds of that against its being itself.
_LOOK_ALIKES: dict[str, dict[str, float]] = {
    "l": {"I": 0.2},
    "I": {"L": 0.02},
    "0": {"O": 1},
    "1": {"I": 1, "L": 1},
    "2": {"Z": 1},
    "|": {"I": 1},
}
_ACCENT_MISSED = 0.1  # likewise, for a letter of the grid that has an accent
_PLAUSIBLE = 0.02  # the odds under which a character is ruled out, in print that is clear
# On print that is not, the recogniser is too sure of itself. Its odds are raised to this power,
# and any letter, or none, keeps at least these odds.
_HUMBLING, _ANY_SEEN, _NONE_SEEN = 0.5, 2**-10, 2**-7
_ENGLISH_BONUS = 4.0  # bits, for a run that is a word, against one with a letter more or less
_PEN_RUNS_ON = 0.02  # the odds that a word ends at one place along a stroke that goes on
_PEN_SKIPS = 0.05  # the odds that the pen is not seen on one step of a marked word
_ENDS_TRIED, _RUNS_WEIGHED = 16, 12
_MISCOUNT = 3  # letters that the recogniser may miss in a line, or add


class Fit(NamedTuple):
    """The place in the grid that suits a word best, and how well it does."""

    run: range
    """Where the word's cells lie in `GridOdds.lines`."""
    spelling: str
    saved: float
    odds: Array
    """For each of its cells, the odds of each letter once the line is taken into account."""
    has_rival: bool
    """Whether another word, or a place with other pen on it, fits nearly as well."""
    is_placed: bool
    """Whether no other run at all does."""


class GridOdds:
    """What each cell may hold, and which marked lines no entry has taken yet."""

    def __init__(self, grid: Grid, odds: Odds, pen: Pen, texts: Iterable[str]) -> None:
        self._grid, self._odds = grid, dict(odds)
        # Which accent a letter has is harder to see than that it has one.
        accented = (likely for cell, likely in odds.items() if not grid.at(cell).isascii())
        others = {letter for likely in accented for letter in likely if likely[letter] > _PLAUSIBLE}
        self.spell = speller({*grid.cells, *others})
        known = {*grid.cells, *(letter for likely in odds.values() for letter in likely)}
        known |= set(ascii_uppercase) if known & set(ascii_uppercase) else set()
        known |= {c for text in texts for c in self.spell(text) if not c.isascii()}
        self._alphabet = sorted(known - {GAP, ANY_LETTER})
        self._column = {letter: at for at, letter in enumerate(self._alphabet)}
        self._accented: dict[str, list[str]] = defaultdict(list)
        for letter in set(grid.cells):
            self._accented[unicodedata.normalize("NFD", letter)[0]].append(letter)
        counts = Counter(grid.cells)
        # Half as the grid has its letters and half at random, as other text on the page may.
        usual = np.array(
            [counts[c] + len(grid.cells) / len(self._alphabet) for c in self._alphabet]
        )
        self._usual = usual / usual.sum()
        self._cells = np.array([self._row_for(at) for at in range(len(grid.cells))])
        self.lines, self._pen = _lines_of(grid, pen)
        """Each line of the grid in each direction, as the numbers of its cells and then -1."""
        self._has_pen = bool((self._pen > 0.5).any())
        self._foldings, self._fits = _caches_for(
            grid, self._cells.tobytes() + self._pen.tobytes(), *self._alphabet
        )

    @property
    def grid(self) -> Grid:
        return self._grid

    @property
    def odds(self) -> Odds:
        return self._odds

    def fit_text(self, text: str) -> Fit | None:
        """The best run for a text that is certain."""
        word = self.spell(text)
        if not set(word) <= self._column.keys():
            return None
        steps = np.zeros((2 * len(word), len(self._alphabet) + 1))
        steps[1::2, 0] = 1
        steps[np.arange(0, len(steps), 2), [self._column[c] + 1 for c in word]] = 1
        return self._best_fit(steps, range(len(word), len(word) + 1), is_clear=True)

    def fit_print(self, seen: Recognised, is_clear: bool) -> Fit | None:
        """The best run for what was recognised. If that is clear, no sure letter can change."""
        odds = seen.odds * (seen.odds > _PLAUSIBLE) if is_clear else seen.odds
        steps = odds @ self._folding(tuple(seen.characters))
        if not is_clear:
            steps = steps**_HUMBLING + _ANY_SEEN
            steps[:, 0] += _NONE_SEEN
        steps /= np.maximum(steps.sum(axis=1, keepdims=True), 1e-9)
        count = len(self.spell(seen.text))
        return self._best_fit(steps, range(count - _MISCOUNT, count + _MISCOUNT + 1), is_clear)

    def take(self, fit: Fit) -> None:
        """Settle the doubtful cells that a word runs through, and give it the pen that is there."""
        cells, letters = self.lines[fit.run], list(self._grid.cells)
        for cell, letter, odds in zip(cells.tolist(), fit.spelling, fit.odds, strict=True):
            if (point := self._grid.point_at(cell)) not in self._odds:
                continue
            before, share = self._odds[point], float(odds.max())
            was_sure = max(before.values()) >= SURE
            if was_sure and letter == letters[cell]:
                continue
            if was_sure or not (fit.is_placed and fit.saved > CLEAR_LEAD):
                share = min(share, _UNSETTLED)
            rest = {other: chance for other, chance in before.items() if other != letter}
            scale = (1 - share) / max(sum(rest.values()), 1e-9)
            self._odds[point] = {letter: share} | {c: rest[c] * scale for c in rest}
            letters[cell] = letter
            self._grid = Grid("".join(letters), self._grid.width)
            # The cell may stay doubtful, but no later word can undo this one.
            self._cells[cell], self._fits = [c == letter for c in self._alphabet], {}
        is_own = np.isin(self.lines, cells)
        links = np.flatnonzero(is_own[1:] & is_own[:-1]) + 1
        if self._pen[links].any():
            self._pen[links], self._fits = 0, {}

    def has_doubts(self, fit: Fit) -> bool:
        """Whether a cell of a word is still doubtful."""
        cells = map(self._grid.point_at, self._cells_of(fit.run))
        return any(max(self._odds[cell].values()) < SURE for cell in cells if cell in self._odds)

    def _cells_of(self, run: range) -> list[int]:
        """The numbers of a run's cells, with -1 for any place that is off the grid."""
        return list(self.lines[run.start : run.stop].tolist())

    def _row_for(self, cell: int) -> Array:
        """The odds of each letter in a cell."""
        likely = self._odds.get(self._grid.point_at(cell)) or {self._grid.cells[cell]: 1}
        unknown = likely.get(ANY_LETTER, 0) + likely.get(GAP, 0) * (len(likely) > 1)
        if max(likely.values()) < SURE:
            unknown = max(unknown, _UNFORESEEN)
        row = self._usual * unknown * (unknown > WORTH_OFFERING)
        for letter, chance in likely.items():
            if letter in self._column and chance > WORTH_OFFERING:
                row[self._column[letter]] += chance
        return np.asarray(row / max(row.sum(), 1e-9))

    def _folding(self, characters: tuple[str, ...]) -> Array:
        """For each character, the odds that it stands for no letter, and for each of the grid's."""
        if characters not in self._foldings:
            table = np.zeros((len(characters), len(self._alphabet) + 1))
            for row, char in zip(table, characters, strict=True):
                accented = dict.fromkeys(self._accented[self.spell(char)], _ACCENT_MISSED)
                alike = {**accented, self.spell(char): 1, **_LOOK_ALIKES.get(char, {})}
                for letter, odds in alike.items():
                    if letter in self._column:
                        row[self._column[letter] + 1] = odds
                if not char.isalpha() and not (char.isdigit() and char in self._column):
                    row[0] = 1
                elif not row.any():  # a letter that the grid has none of may look like any
                    row[:] = _PLAUSIBLE
            self._foldings[characters] = table
        return self._foldings[characters]

    def _best_fit(self, steps: Array, lengths: range, is_clear: bool) -> Fit | None:
        if (key := (steps.tobytes(), lengths, is_clear)) not in self._fits:
            self._fits[key] = self._fit_among(self._likely_runs(steps, lengths), steps, is_clear)
        return self._fits[key]

    def _fit_among(self, runs: list[range], steps: Array, is_clear: bool) -> Fit | None:
        if not runs:
            return None
        chances = self._chances(steps, [self._cells[self._cells_of(run)] for run in runs])
        pens = np.array([self._pen_fit(run) for run in runs])
        # A marked word is on one of the lines of its own length that no other has taken.
        lengths = [len(run) for run in runs]
        places = 1 / len(self.lines) + pens / np.bincount(lengths, pens).clip(1)[lengths]
        saved = np.log2(chances * places + 1e-300) - self._has_pen
        best = np.argsort(-saved)[:_RUNS_WEIGHED].tolist()
        reads = {at: "".join(self._grid.cells[c] for c in self._cells_of(runs[at])) for at in best}
        merit = {
            at: saved[at] + _ENGLISH_BONUS * (not is_clear and is_english(reads[at])) for at in best
        }
        first, *others = sorted(best, key=lambda at: -merit[at])
        if saved[first] < -ODDITY:  # an entry is missing from its grid more often than that
            return None
        own = set(self._cells_of(runs[first]))
        close = [at for at in others if merit[first] - merit[at] < CLEAR_LEAD]
        odds = self._letters_given(steps, runs[first])
        has_rival = any(
            (pens[at] > 0) != (pens[first] > 0)
            if is_clear
            else is_english(reads[at]) >= is_english(reads[first])
            for at in close
            if reads[at] != reads[first]
        )
        spelling = "".join(self._alphabet[at] for at in odds.argmax(axis=1))
        is_placed = not any(
            set(self._cells_of(runs[at])) != own or reads[at] != reads[first] for at in close
        )
        return Fit(runs[first], spelling, float(saved[first]), odds, has_rival, is_placed)

    def _likely_runs(self, steps: Array, lengths: range) -> list[range]:
        """The runs that end where the line fits best, and the marked ones."""
        cells = np.vstack([self._cells, np.zeros(len(self._alphabet))])
        ending = _forward(steps, cells, self.lines, self._usual, np.ones(len(self.lines)))
        stops = [stop for stop in np.argsort(-ending)[:_ENDS_TRIED] + 1 if ending[stop - 1]]
        runs = {(int(stop - length), int(stop)) for stop in stops for length in lengths}
        is_marked = np.append(self._pen > 0.5, False)
        edges = np.flatnonzero(is_marked[1:] != is_marked[:-1]).reshape(-1, 2).tolist()
        runs |= {
            (first + before, last + 1 + after)
            for first, last in edges
            for before, after in ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1))
            if last + 1 + after - first - before in lengths
        }
        return [
            range(start, stop)
            for start, stop in sorted(runs)
            if 0 <= start < stop - 1 and -1 not in self._cells_of(range(start, stop))
        ]

    def _chances(self, steps: Array, runs: list[Array]) -> Array:
        """For each run's cells, how many times likelier the line is if it spells them."""
        stops = np.cumsum([len(run) + 1 for run in runs])
        gap = np.zeros((1, len(self._alphabet)))
        cells, starts = (
            np.vstack([part for run in runs for part in (run, gap)]),
            np.zeros(stops[-1]),
        )
        starts[[0, *stops[:-1]]] = 1
        return np.asarray(
            _forward(steps, cells, np.arange(len(cells)), self._usual, starts)[stops - 2]
        )

    def _pen_fit(self, run: range) -> float:
        """The odds that the pen marks just this run, and 0 if most of it has none."""
        before, *inner, after = self._pen[run.start : run.stop + 1].tolist()
        if 2 * sum(inner) < len(inner):
            return 0
        ends = (1 - odds + _PEN_RUNS_ON * odds for odds in (before, after))
        return float(prod(min(1, odds + _PEN_SKIPS) for odds in inner) * prod(ends))

    def _letters_given(self, steps: Array, run: range) -> Array:
        """The odds of each letter in each of a run's cells, given that the line spells it."""
        cells, certain = self._cells[self.lines[run]], np.eye(len(self._alphabet))
        open_ = [(at, letter) for at, letter in np.argwhere((cells > 0) & (cells < 1)).tolist()]
        odds = cells.copy()
        if open_:
            tried = [np.vstack([cells[:at], certain[c], cells[at + 1 :]]) for at, c in open_]
            odds[tuple(np.transpose(open_))] *= self._chances(steps, tried)
        return np.asarray(odds / np.maximum(odds.sum(axis=1, keepdims=True), 1e-300))


def _lines_of(grid: Grid, pen: Pen) -> tuple[Array, Array]:
    """The cells of every line, both ways, and the odds that pen leads to each from the last."""
    cells, links = [], []
    for axis in AXES:
        step = axis.point_shift
        for head, text in grid.lines(axis):
            points = [head.move_point(step, at) for at in range(len(text))]
            cells += [*map(grid.index_of, points), -1]
            links += [0, *(_link(pen, point, step) for point in points[:-1]), 0]
    return np.array([*cells, *cells[-2::-1], -1]), np.array([*links, *links[::-1]], float)


def _link(pen: Pen, cell: Point, step: Point) -> float:
    return pen[cell][PEN_STEPS.index(step)] if cell in pen else 0


@lru_cache(maxsize=1)
def _caches_for(*state: object) -> tuple[dict[tuple[str, ...], Array], dict[object, Fit | None]]:
    """The caches for a grid in one state, which outlast each of a page's many `GridOdds`."""
    return {}, {}


def _forward(steps: Array, cells: Array, line: Array, usual: Array, starts: Array) -> Array:
    """For each cell of a line, the weight of all the ways in which the steps spell a run up to it.

    This is the forward pass of CTC, which the recogniser was trained by: a letter takes one step or
    more, and a step of no letter must part two that are the same. `line` numbers the `cells`.
    """
    entering = steps[:, 1:] @ (cells / usual).T
    staying = steps[:, 1:] @ (cells / np.maximum(cells.max(axis=1, keepdims=True), 1e-9)).T
    differs = 1 - np.einsum("ij,ij->i", cells[line[:-1]], cells[line[1:]])
    on_letter, after_letter, before_all = np.zeros(len(line)), np.zeros(len(line)), 1.0
    for none, enters, stays in zip(steps[:, 0], entering, staying, strict=True):
        ready = starts * before_all
        ready[1:] += after_letter[:-1] + on_letter[:-1] * differs
        after_letter = (on_letter + after_letter) * none
        on_letter = ready * enters[line] + on_letter * stays[line]
        before_all *= none
    return on_letter + after_letter
