"""What solving a word search gives."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import pairwise
from typing import Literal, NamedTuple

from wordsearch.common.spelling import written
from wordsearch.direction import BY_SHIFT, Direction
from wordsearch.grid import GAP
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle, doubts_among
from wordsearch.variant import PLAIN, Suggestion, Variant


class Match(NamedTuple):
    """Where a word is, from its first letter. Read it through `points`."""

    start: Point
    direction: Direction
    """The way from the word's first letter to its second."""
    length: int
    cells: tuple[Point, ...] = ()
    """Every cell of a word that wraps or bends. Empty for a straight one."""
    bends: bool = False
    blanks: tuple[tuple[Point, str], ...] = ()
    """The empty cells that it fills, each with its letter."""

    @classmethod
    def through(cls, cells: Sequence[Point]) -> "Match":
        """The match along some touching cells."""
        steps = _steps_between(cells) or [Direction.E]
        bends = len(set(steps)) > 1
        return cls(cells[0], steps[0], len(cells), tuple(cells) if bends else (), bends)

    @property
    def points(self) -> list[Point]:
        if self.cells:
            return list(self.cells)
        (x, y), (across, down) = self.start, self.direction.point_shift
        return [Point(x + across * step, y + down * step) for step in range(self.length)]

    @property
    def wraps(self) -> bool:
        return bool(self.cells) and not self.bends

    @property
    def steps(self) -> list[Direction]:
        """The direction from each letter to the next."""
        return _steps_between(self.cells) if self.bends else [self.direction] * (self.length - 1)

    @property
    def runs(self) -> list[list[Point]]:
        """The word's points, parted wherever it leaves the grid."""
        runs = [[self.start]]
        for point, step in zip(self.points[1:], self.steps, strict=True):
            if point != runs[-1][-1].move_point(step.point_shift):
                runs.append([])
            runs[-1].append(point)
        return runs

    @property
    def strokes(self) -> list[list[Point]]:
        """The paths that its ring follows. Where it wraps, they run a cell past the edge."""
        runs, step = self.runs, self.direction.point_shift
        for before, after in pairwise(runs):
            before.append(before[-1].move_point(step))
            after.insert(0, after[0].move_point(step, -1))
        return runs

    def backwards(self) -> "Match":
        end = self.start.move_point(self.direction.point_shift, self.length - 1)
        return Match(end, self.direction.opposite, self.length)

    def reading_order(self) -> tuple[int, int, Point]:
        return self.start.y, self.start.x, self.direction.point_shift


def _steps_between(cells: Sequence[Point]) -> list[Direction]:
    return [BY_SHIFT[Point(b.x - a.x, b.y - a.y)] for a, b in pairwise(cells)]


class Slip(Enum):
    """How the grid differs from a missing word, the likeliest slip first."""

    WRONG = 1
    SWAPPED = 2
    DROPPED = 3
    ADDED = 4


class NearMiss(NamedTuple):
    """A run of cells that reads one edit away from a missing word."""

    place: Match
    reads: str
    edit: Slip
    odd: tuple[int, ...]
    """The offsets along the run of the odd letters, or of those beside a dropped one."""


class Result(NamedTuple):
    """One entry, as written, and where it is."""

    word: str
    matches: tuple[Match, ...]
    near_misses: tuple[NearMiss, ...] = ()

    @property
    def places(self) -> Sequence[Match]:
        """The word's matches or, failing those, where it nearly is."""
        return self.matches or [miss.place for miss in self.near_misses]


class Verdict(NamedTuple):
    """What is wrong with a worksheet. A place inside a longer entry is left out."""

    missing: tuple[Result, ...] = ()
    repeated: tuple[Result, ...] = ()
    rude: tuple[Result, ...] = ()
    single: Mapping[str, Match] = {}
    """The entries that have exactly one place of their own."""

    @property
    def is_clean(self) -> bool:
        return not (self.missing or self.repeated or self.rude)

    def own_matches(self, result: Result) -> tuple[Match, ...]:
        """A word's matches, leaving out SUN's inside SUNDAY if it has a place of its own."""
        is_single = result.matches and result.word in self.single
        return (self.single[result.word],) if is_single else result.matches


class Account(NamedTuple):
    """What a picture leaves in doubt."""

    doubtful: Mapping[str, str] = {}
    """The entries that are worth a look, each with the end of a sentence that says why."""
    unlisted: tuple[Match, ...] = ()
    """The marked lines that no entry explains."""
    warnings: Mapping[str, str] = {}
    """For each thing to check, such as "the list": why it may be wrong, and what to do."""

    @property
    def is_sure(self) -> bool:
        return not self.warnings


class Solution(NamedTuple):
    """Where each word of a puzzle is, and what is left over."""

    puzzle: Puzzle
    source: Literal["bank", "dictionary"]
    results: tuple[Result, ...]
    used: bytes
    """For each cell, 1 if a found word passes through it."""
    notes: tuple[str, ...]
    variant: Variant = PLAIN
    filled: Mapping[Point, str] = {}
    """The letter that each used empty cell stands for."""
    suggestion: Suggestion | None = None
    verdict: Verdict = Verdict()
    """The worksheet's faults. Only the window and printed keys work them out."""
    done: frozenset[str] = frozenset()
    """The words that its picture shows to have been found already."""
    account: Account = Account()

    @property
    def doubts(self) -> list[str]:
        """What to check, if the grid, the list or what is done may have been misread."""
        return [*self.account.warnings.values(), *doubts_among(self.notes)]

    @property
    def open_results(self) -> list[Result]:
        return [result for result in self.results if result.word not in self.done]

    @property
    def leftover(self) -> str:
        """The letters that no word uses, in reading order."""
        cells = self.puzzle.grid.cells
        unused = (cells[run.start() : run.end()] for run in re.finditer(b"\0+", self.used))
        return written("".join(unused).replace(GAP, ""))

    def letter_at(self, point: Point) -> Letter:
        grid = self.puzzle.grid
        letter = Letter(written(self.filled.get(point) or grid.at(point)))
        if self.used[grid.index_of(point)]:
            letter.mark_found()
        return letter
