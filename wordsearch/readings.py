"""What a reader gives, and how it says that there is nothing to give."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.class_set import ClassSet
from wordsearch.common.errors import InputError, reporting_faults
from wordsearch.common.progress import Progress
from wordsearch.doubts import NO_DOUBTS, Doubts
from wordsearch.grid import GAP, Grid, is_key_to
from wordsearch.picture import Picture
from wordsearch.puzzle import Puzzle
from wordsearch.source import Source

if TYPE_CHECKING:
    from PIL.Image import Image


class CloseCall(NamedTuple):
    """A question that the file leaves open, and the puzzle if it has the other answer."""

    question: str
    is_yes: bool
    """The answer that was taken."""
    other: Puzzle

    @property
    def in_words(self) -> str:
        return f"{self.question} It was read as {'yes' if self.is_yes else 'no'}."


class Reading(NamedTuple):
    """A puzzle, with what the reader knows about it."""

    puzzle: Puzzle
    doubts: Doubts = NO_DOUBTS
    close_call: CloseCall | None = None
    picture: Picture | None = None
    class_set: ClassSet | None = None
    sheet: int = 0
    """Which of its set's grids the puzzle has, from 0."""
    sources: tuple[Source, ...] = ()
    """The texts that its list was read from."""

    @property
    def language(self) -> str:
        return self.class_set.style.language if self.class_set else "en"

    def sheets(self) -> list["Reading"]:
        """Each puzzle of its set, or itself alone."""
        grids = self.class_set.grids if self.class_set else [self.puzzle.grid]
        puzzles = (self.puzzle._replace(grid=grid) for grid in grids)
        return [self._replace(puzzle=puzzle, sheet=at) for at, puzzle in enumerate(puzzles)]

    def with_notes(self, notes: list[str]) -> "Reading":
        return self._replace(puzzle=self.puzzle._replace(notes=(*notes, *self.puzzle.notes)))


class PuzzleRef(NamedTuple):
    """One puzzle of a file. It is read when asked for, so a faulty one spoils no other."""

    title: str
    read: Callable[[Progress], Reading]
    grid: Grid | None = None
    """If that is known already, to tell its answer key and its progress by."""
    fault: str = ""
    """For a page that stands in the place of its puzzles, why it cannot be read."""
    page: int = 0
    """From 1, if its file has several."""

    @classmethod
    def of(cls, reading: Reading) -> "PuzzleRef":
        return cls(reading.puzzle.title, lambda _: reading)

    @classmethod
    def unreadable(cls, part: str, error: InputError) -> "PuzzleRef":
        cause = f"{part} cannot be read: {error.cause}"

        def read(_: Progress) -> Reading:
            raise InputError(cause)

        return cls(f"{part.capitalize()} cannot be read", read, fault=InputError(cause).sentence)


def page_by_page(pages: int, find: Callable[[int], Iterable[PuzzleRef]]) -> Iterator[PuzzleRef]:
    """The puzzles of each page. One that fails is listed too, but never before the first puzzle."""
    faults: list[tuple[int, InputError]] = []
    has_any = False
    for number in range(pages):
        try:
            with reporting_faults():
                for found in find(number):
                    has_any = True
                    yield found._replace(page=number + 1 if pages > 1 else 0)
        except InputError as error:
            faults.append((number + 1, error))
        while has_any and faults:
            page, fault = faults.pop(0)
            yield PuzzleRef.unreadable(f"page {page}", fault)
    if faults:
        raise faults[0][1]


def without_later_keys(puzzles: Iterable[PuzzleRef], slack: float = 0) -> Iterator[PuzzleRef]:
    """Leave out each puzzle whose grid is an answer key to an earlier one."""
    grids: set[Grid] = set()
    sizes: set[tuple[int, int]] = set()
    for found in puzzles:
        if own := found.grid:
            # A whole grid of the book's one size can only be a copy, which spares comparing it.
            is_whole = not slack and GAP not in own.cells and sizes <= {(own.width, own.height)}
            if own in grids or (not is_whole and any(is_key_to(own, g, slack) for g in grids)):
                continue
            grids.add(own)
            sizes.add((own.width, own.height))
        yield found


class NoGridError(InputError):
    """The file can be read, but holds no grid. It may be a word list."""

    def __init__(self, advice: str = "A grid is rows of equal length, one under the other") -> None:
        super().__init__(f"no grid of letters was found. {advice}")


class NoGridInPictureError(NoGridError):
    """No grid was found in a picture. It keeps the picture, so the user can point one out."""

    def __init__(self, image: "Image") -> None:
        super().__init__("The whole grid should be in view, sharp and evenly lit")
        self.image = image
