"""The path through touching cells that spells a word with the fewest turns.

If cells could be used twice, the fewest turns from any step on would be quick to work out. That
figure guides a search that uses none twice, and ends it once nothing better is possible.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from wordsearch.direction import Direction
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.solution import Match
from wordsearch.solving.bitboard import GridBits
from wordsearch.variant import Variant

MAX_LENGTH = 200  # the search recurses once per letter
# Only a repetitive grid reaches these, each of which is under a second's work for one word.
_MAX_ESTIMATES, _MAX_STEPS = 60_000, 15_000


class Bent(NamedTuple):
    """The outcome of the search for one word along a bent path."""

    match: Match | None
    is_certain: bool = True
    """False if the search was cut short, so that there may be a better path."""


class _Step(NamedTuple):
    """A letter of the word, on a cell."""

    at: int
    cell: Point
    heading: Direction | None
    blanks: int


class _OutOfSteps(Exception):
    pass


def find_bent(
    sets: GridBits,
    word: str,
    variant: Variant,
    pulse: Callable[[], None],
    ends: tuple[Point, Point] | None = None,
) -> Bent:
    """The best path of all, or of those between two `ends`."""
    if not 1 < len(word) <= MAX_LENGTH:
        return Bent(None, is_certain=len(word) <= 1)
    layers = _layers(sets, word, variant, ends)
    used = 0
    for cells in layers:
        used |= cells
    needs = Counter(word).items()
    lacking = sum(max(0, n - (used & sets.holding(letter)).bit_count()) for letter, n in needs)
    if not used or lacking > variant.most_blanks(word):
        return Bent(None)
    return _Search(sets, word, layers, variant.most_blanks(word), pulse).run()


def _layers(
    sets: GridBits, word: str, variant: Variant, ends: tuple[Point, Point] | None
) -> list[int]:
    """For each letter, the cells where it has the letter before and the one after beside it."""
    layers: list[int] = []
    for letter in word:
        fitting = sets.holding(letter) | (sets.wild if variant.blanks else 0)
        layers.append(fitting & sets.spread(layers[-1]) if layers else fitting)
        if not layers[-1]:
            return []
    for at, end in zip((0, -1), ends or (), strict=False):
        layers[at] &= 1 << sets.cell_at(end)
    for at in reversed(range(len(word) - 1)):
        layers[at] &= sets.spread(layers[at + 1])
    return layers


class _Search:
    def __init__(
        self, sets: GridBits, word: str, layers: list[int], blanks: int, pulse: Callable[[], None]
    ) -> None:
        self._grid, self._word, self._most_blanks, self._pulse = sets.grid, word, blanks, pulse
        # As bytes, in which testing one cell does not copy the whole set.
        self._layers = [cells.to_bytes(len(sets.tiles) // 8 + 1, "little") for cells in layers]
        self._cell_at = sets.cell_at
        self._first_cells = sets.points(layers[0])
        self._estimates: dict[_Step, float] = {}
        self._best: list[_Step] = []
        self._best_turns = inf
        self._steps_left = _MAX_STEPS
        self._is_certain = True

    def run(self) -> Bent:
        starts = sorted(self._starts(), key=self._turns_left)
        for hugs_walls in (False, True):  # the second finds some path, where room is tight
            self._steps_left = _MAX_STEPS
            try:
                for start in starts:
                    self._extend([start], {start.cell}, 0, hugs_walls)
                break
            except _OutOfSteps:
                self._is_certain = False
                if self._best:
                    break
        return Bent(self._as_match(), self._is_certain)

    def _starts(self) -> Iterator[_Step]:
        for cell in self._first_cells:
            start = _Step(0, cell, None, int(self._grid.at(cell) == GAP))
            if self._turns_left(start) < inf:
                yield start
            if not self._is_certain:
                return

    def _next_steps(self, step: _Step) -> Iterator[_Step]:
        grid, layer = self._grid, self._layers[step.at + 1]
        for heading in Direction:
            cell = step.cell.move_point(heading.point_shift)
            at = self._cell_at(cell)
            if (
                heading.opposite is not step.heading
                and grid.has(cell)
                and layer[at >> 3] >> (at & 7) & 1
            ):
                blanks = step.blanks + (grid.at(cell) == GAP)
                if blanks <= self._most_blanks:
                    yield _Step(step.at + 1, cell, heading, blanks)

    def _turns_left(self, step: _Step) -> float:
        """The fewest turns that the rest of the word needs, if cells could be used twice."""
        if step.at + 1 == len(self._word):
            return 0
        if step not in self._estimates:
            if len(self._estimates) >= _MAX_ESTIMATES:
                self._is_certain = False
                return 0
            self._pulse()
            options = [_turns(step, on) + self._turns_left(on) for on in self._next_steps(step)]
            self._estimates[step] = min(options, default=inf)
        return self._estimates[step]

    def _extend(self, path: list[_Step], taken: set[Point], turns: int, hugs_walls: bool) -> None:
        step = path[-1]
        if turns + self._turns_left(step) >= self._best_turns:
            return
        if len(path) == len(self._word):
            self._best, self._best_turns = path, turns
            return
        self._pulse()
        self._steps_left -= 1
        if not self._steps_left:
            raise _OutOfSteps

        def promise(on: _Step) -> tuple[int, float]:
            exits = len(self._free_steps(on, taken)) if hugs_walls else 0
            return exits, _turns(step, on) + self._turns_left(on)

        for on in sorted(self._free_steps(step, taken), key=promise):
            self._extend([*path, on], taken | {on.cell}, turns + _turns(step, on), hugs_walls)

    def _free_steps(self, step: _Step, taken: set[Point]) -> list[_Step]:
        if step.at + 1 == len(self._word):
            return []
        return [on for on in self._next_steps(step) if on.cell not in taken]

    def _as_match(self) -> Match | None:
        if not self._best:
            return None
        cells = [step.cell for step in self._best]
        return Match.through(cells)._replace(blanks=blanks_along(self._grid, cells, self._word))


def _turns(step: _Step, following: _Step) -> int:
    return 0 if step.heading in (None, following.heading) else 1


def blanks_along(grid: Grid, cells: list[Point], word: str) -> tuple[tuple[Point, str], ...]:
    return tuple(pair for pair in zip(cells, word, strict=True) if grid.at(pair[0]) == GAP)
