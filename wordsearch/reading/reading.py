"""What a reader gives, and how it says that there is nothing to give."""

from collections.abc import Callable
from typing import NamedTuple

from wordsearch.common.doubts import NO_DOUBTS, Doubts
from wordsearch.common.errors import InputError
from wordsearch.common.progress import Progress
from wordsearch.puzzle import Puzzle


class CloseCall(NamedTuple):
    """A question that the file leaves open, and the puzzle if it has the other answer."""

    question: str
    is_yes: bool
    """The answer that was taken."""
    other: Puzzle


class Reading(NamedTuple):
    """A puzzle, with what the reader knows about it."""

    puzzle: Puzzle
    doubts: Doubts = NO_DOUBTS
    close_call: CloseCall | None = None

    def with_notes(self, notes: list[str]) -> "Reading":
        return self._replace(puzzle=self.puzzle._replace(notes=(*notes, *self.puzzle.notes)))


class Found(NamedTuple):
    """One puzzle of a file. It is read when asked for, so a faulty one spoils no other."""

    title: str
    read: Callable[[Progress], Reading]


class NoGridError(InputError):
    """The file can be read, but holds no grid. It may be a word list."""

    def __init__(self, advice: str = "A grid is rows of equal length, one under the other") -> None:
        super().__init__(f"no grid of letters was found. {advice}")
