"""What a reader gives, and how it says that there is nothing to give."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.common.work import InputError, Progress, reporting_faults
from wordsearch.grid import GAP, Grid, is_key_to
from wordsearch.puzzle import Puzzle
from wordsearch.values.class_set import ClassSet
from wordsearch.values.doubts import NO_DOUBTS, Doubts
from wordsearch.values.picture import Picture
from wordsearch.values.source import Source

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PUZZLES = 1000


class CloseCall(NamedTuple):
    """A question that the file leaves open, and the puzzle if it has the other answer."""

    question: str
    is_yes: bool
    """The answer that was taken."""
    other: Puzzle
    other_source: Source = Source()

    @property
    def as_read(self) -> str:
        return f"It was read as {'yes' if self.is_yes else 'no'}."


class Reading(NamedTuple):
    """A puzzle, with what the reader knows about it."""

    puzzle: Puzzle
    doubts: Doubts = NO_DOUBTS
    close_call: CloseCall | None = None
    picture: Picture | None = None
    class_set: ClassSet | None = None
    sheet: int = 0
    """Which of its set's grids the puzzle has, from 0."""
    source: Source = Source()
    """The text that it was read from, if any."""

    @property
    def language(self) -> str:
        return self.class_set.style.language if self.class_set else "en"

    @property
    def content(self) -> "Reading":
        """The reading without which sheet is showing and where it was read from, for comparing."""
        grid = self.class_set.grids[0] if self.class_set else self.puzzle.grid
        return self._replace(puzzle=self.puzzle._replace(grid=grid), sheet=0, source=Source())

    @property
    def needs_new_grids(self) -> bool:
        """Whether its list has changed since its set's grids were made."""
        return self.class_set is not None and self.class_set.entries != self.puzzle.entries

    def is_same_sheet(self, other: "Reading") -> bool:
        """Whether two readings of a document differ by edits alone, and are not two sheets."""
        names = {one.class_set.name for one in (self, other) if one.class_set}
        return self.sheet == other.sheet and len(names) < 2

    def as_first_read(self) -> "Reading":
        """The reading as the window takes it. Any picture remembers that it shows this puzzle."""
        picture = self.picture and self.picture._replace(as_read=self.puzzle)
        return self._replace(picture=picture, source=self.source.excerpt())

    def sheets(self) -> list["Reading"]:
        """A reading for each sheet of its class set, or else just this one."""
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
    """The puzzle's grid, if that is known before it is read. It tells a key from a puzzle."""
    fault: str = ""
    """For a page that stands in the place of its puzzles, why it cannot be read."""
    page: int = 0
    """The puzzle's page, from 1. It is 0 if the file has only one."""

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


def check_puzzle_count(puzzles: int) -> None:
    if puzzles > MAX_PUZZLES:
        raise InputError(f"the file is over the limit of {MAX_PUZZLES:,} puzzles. Split it in two")
