"""What solving a word search gives."""

import re
from enum import Enum
from typing import Literal, NamedTuple

from wordsearch.common.spelling import written
from wordsearch.direction import Direction
from wordsearch.grid import GAP
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle


class Match(NamedTuple):
    """A straight run of cells, from a word's first letter."""

    start: Point
    direction: Direction
    length: int

    @property
    def points(self) -> list[Point]:
        (x, y), (across, down) = self.start, self.direction.point_shift
        return [Point(x + across * step, y + down * step) for step in range(self.length)]

    def backwards(self) -> "Match":
        end = self.start.move_point(self.direction.point_shift, self.length - 1)
        return Match(end, self.direction.opposite, self.length)

    def reading_order(self) -> tuple[int, int, Point]:
        return self.start.y, self.start.x, self.direction.point_shift


class Edit(Enum):
    """How the grid differs from a missing word, the likeliest slip first."""

    WRONG = 1
    SWAPPED = 2
    DROPPED = 3
    ADDED = 4


class NearMiss(NamedTuple):
    """A run of cells that reads one edit away from a missing word."""

    place: Match
    reads: str
    edit: Edit
    odd: tuple[int, ...]
    """The offsets along the run of the odd letters, or of those beside a dropped one."""


class Result(NamedTuple):
    """One entry, as written, and where it is."""

    word: str
    matches: tuple[Match, ...]
    near_misses: tuple[NearMiss, ...] = ()


class Solution(NamedTuple):
    puzzle: Puzzle
    source: Literal["bank", "dictionary"]
    results: tuple[Result, ...]
    used: bytes
    """For each cell, 1 if a found word passes through it."""
    notes: tuple[str, ...]

    @property
    def leftover(self) -> str:
        """The letters that no word uses, in reading order."""
        cells = self.puzzle.grid.cells
        unused = (cells[run.start() : run.end()] for run in re.finditer(b"\0+", self.used))
        return written("".join(unused).replace(GAP, ""))

    def letter_at(self, point: Point) -> Letter:
        grid = self.puzzle.grid
        letter = Letter(written(grid.at(point)))
        if self.used[grid.index_of(point)]:
            letter.mark_found()
        return letter
