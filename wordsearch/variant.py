"""The liberties that some puzzles take with their words."""

from typing import Literal, NamedTuple, get_args

Paths = Literal["straight", "wrap", "bent"]
PATHS: tuple[Paths, ...] = get_args(Paths)


class Variant(NamedTuple):
    """How a puzzle's words may run."""

    paths: Paths = "straight"
    blanks: bool = False
    """Whether an empty cell stands for any letter."""

    def most_blanks(self, word: str) -> int:
        """How many of a word's cells may be empty: at most half."""
        return len(word) // 2 if self.blanks else 0


PLAIN = Variant()


class Suggestion(NamedTuple):
    """A variant under which so many of the missing words turn up."""

    variant: Variant
    words: int
