"""What a new puzzle should be like."""

import random
from typing import NamedTuple

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.plain_text import single_line
from wordsearch.common.spelling import letters
from wordsearch.direction import Direction

Size = tuple[int, int]
"""Rows and columns."""

MAX_MADE_SIDE, MAX_WORDS = 100, 500  # far more than a page can show
LEVELS = {
    "easy": (Direction.E, Direction.S),
    "medium": (Direction.E, Direction.S, Direction.SE, Direction.NE),
    "hard": tuple(Direction),
}
DEFAULT_LEVEL = "medium"
_SEEDS = range(1, 100_000)
"""To draw from when none is given: short enough to write down."""


class PuzzleSpec(NamedTuple):
    entries: tuple[str, ...]
    size: Size | None = None
    """None for one that fits."""
    directions: tuple[Direction, ...] = LEVELS[DEFAULT_LEVEL]
    title: str = ""
    message: str = ""
    """What the leftover letters start with."""
    seed: int = 0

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
    def __init__(self, left_out: list[str], size: Size, roomy: Size) -> None:
        super().__init__(
            f"there is no room for {first_few(left_out, 30)} in {size[0]}x{size[1]}. "
            f"{roomy[0]}x{roomy[1]} would do"
        )
        self.roomy = roomy


def spec_from_choices(
    entries: tuple[str, ...],
    size: Size | None,
    directions: tuple[Direction, ...],
    title: str,
    message: str,
    seed: int | None,
) -> PuzzleSpec:
    """The spec for what a user typed. With no seed, one is drawn."""
    seed = random.choice(_SEEDS) if seed is None else seed
    return PuzzleSpec(entries, size, directions, single_line(title), message, seed)
