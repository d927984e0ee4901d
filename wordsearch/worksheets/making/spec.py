"""What a new puzzle should be like."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordsearch.common.plain_text import first_few, quoted
from wordsearch.common.spelling import is_right_to_left, letters, speller
from wordsearch.common.work import InputError
from wordsearch.direction import BY_SHIFT, Direction
from wordsearch.point import Point
from wordsearch.puzzle import Clues, Puzzle
from wordsearch.solution import Match, Solution
from wordsearch.values.class_set import RECTANGLE

Size = tuple[int, int]
"""Rows and columns."""

MAX_MADE_SIDE, MAX_WORDS = 100, 500  # far more than a page can show
MAX_COPIES = 200
LEVELS = {
    "easy": (Direction.E, Direction.S),
    "medium": (Direction.E, Direction.S, Direction.SE, Direction.NE),
    "hard": tuple(Direction),
}
DEFAULT_LEVEL = "medium"
_SEEDS = range(1, 100_000)
"""The seeds to draw from when none is given. They are short enough to write down."""


class PuzzleSpec(NamedTuple):
    """The words and choices that a new grid is made from."""

    entries: tuple[str, ...]
    size: Size | None = None
    """The grid's rows and columns, or None for a size that fits the words."""
    directions: tuple[Direction, ...] = LEVELS[DEFAULT_LEVEL]
    title: str = ""
    message: str = ""
    """What the leftover letters start with."""
    seed: int = 0
    shape: str = RECTANGLE
    clues: Clues = ()
    language: str = "en"
    has_plain_letters: bool = False
    """Whether the grid leaves out accents."""

    def check(self) -> None:
        if not 0 < len(self.entries) <= MAX_WORDS:
            given = f"{len(self.entries):,}" if self.entries else "none"
            raise InputError(f"a puzzle needs 1 to {MAX_WORDS} words, and the list has {given}")
        if self.size and not 0 < min(self.size) <= max(self.size) <= MAX_MADE_SIDE:
            raise InputError(f"a new puzzle can be from 1x1 to {MAX_MADE_SIDE}x{MAX_MADE_SIDE}")
        if long := [quoted(entry) for entry in self.entries if len(letters(entry)) > MAX_MADE_SIDE]:
            raise InputError(
                f"{first_few(long)} is longer than the largest grid, {MAX_MADE_SIDE} cells"
            )


class NoRoomError(InputError):
    """The words do not fit. `roomy` is a size in which they would."""

    def __init__(self, left_out: list[str], size: Size, roomy: Size) -> None:
        super().__init__(
            f"there is no room for {first_few(left_out, 30)} in {size[0]}x{size[1]}. "
            f"{roomy[0]}x{roomy[1]} would do"
        )
        self.roomy = roomy


def directions_for(level: str, entries: Sequence[str]) -> tuple[Direction, ...]:
    """A level's directions. The easy ones run the way that the words are read."""
    if not is_right_to_left("".join(entries)):
        return LEVELS[level]
    shifts = (direction.point_shift for direction in LEVELS[level])
    return tuple(BY_SHIFT[Point(-across, down)] for across, down in shifts)


def level_of(directions: Iterable[Direction], entries: Sequence[str]) -> str:
    """The easiest level that has all of some directions."""
    wanted = set(directions)
    return next(level for level in LEVELS if wanted <= set(directions_for(level, entries)))


def directions_in(solution: Solution, allowed: Iterable[Direction] = ()) -> tuple[Direction, ...]:
    """The ways in which a puzzle's words run: the `allowed` ones, or else the easiest level's."""
    entries, ways = solution.puzzle.entries, tuple(allowed)
    places = (result.matches for result in solution.results if result.matches)
    own = [{way for match in matches for way in _ways_of(match, solution)} for matches in places]
    levels = (directions_for(level, entries) for level in LEVELS)
    return next(ways for ways in (ways, *levels) if ways and all(one & {*ways} for one in own))


def drops_accents(puzzle: Puzzle) -> bool:
    """Whether a puzzle's list has accents, and its grid has none but on letters of their own."""
    plain, listed = speller(""), letters("".join(puzzle.entries))
    return plain(listed) != listed and plain(puzzle.grid.cells) == letters(puzzle.grid.cells)


def _ways_of(match: Match, solution: Solution) -> Iterable[Direction]:
    """The directions that a match reads in: all for a lone letter, and two for a word like NOON."""
    word = [solution.puzzle.grid.at(point) for point in match.points]
    if len(word) == 1:
        return Direction
    return (match.direction, match.direction.opposite) if word == word[::-1] else [match.direction]


def new_seed() -> int:
    return random.choice(_SEEDS)
