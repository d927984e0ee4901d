"""What a reader gives, and how it says that there is nothing to give."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.common.doubts import NO_DOUBTS, NO_ODDS, Doubts, Odds
from wordsearch.common.errors import InputError
from wordsearch.common.picture import Picture
from wordsearch.common.progress import Progress
from wordsearch.grid import Grid
from wordsearch.puzzle import Puzzle

if TYPE_CHECKING:
    from PIL.Image import Image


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
    picture: Picture | None = None
    odds: Odds = NO_ODDS
    rest: "Callable[[Progress], Reading] | None" = None
    """Reads the word list, where that is slow enough for the grid to be shown first."""

    def whole(self, progress: Progress) -> "Reading":
        return self.rest(progress) if self.rest else self

    def with_notes(self, notes: list[str]) -> "Reading":
        return self._replace(puzzle=self.puzzle._replace(notes=(*notes, *self.puzzle.notes)))


class Found(NamedTuple):
    """One puzzle of a file. It is read when asked for, so a faulty one spoils no other."""

    title: str
    read: Callable[[Progress], Reading]
    grid: Grid | None = None
    """If that is known already, to tell whether a later one is its answer key."""


class NoGridError(InputError):
    """The file can be read, but holds no grid. It may be a word list."""

    def __init__(self, advice: str = "A grid is rows of equal length, one under the other") -> None:
        super().__init__(f"no grid of letters was found. {advice}")


class NoGridInPictureError(NoGridError):
    """It keeps the picture, so that the user can point the grid out."""

    def __init__(self, image: "Image") -> None:
        super().__init__("The whole grid should be in view, sharp and evenly lit")
        self.image = image
