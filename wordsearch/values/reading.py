"""What a reader gives, and how it says that there is nothing to give."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from wordsearch.common.work import InputError, Progress, reporting_faults
from wordsearch.grid import GAP, Grid, is_key_to
from wordsearch.puzzle import Clues, Puzzle
from wordsearch.values.class_set import ClassSet
from wordsearch.values.doubts import NO_DOUBTS, Doubts
from wordsearch.values.picture import Picture

Part = Literal["entry", "clue", "title"]
MAX_PUZZLES = 1000
_REACH = 20_000  # characters between two entries, which bounds the search for one that is not there


class Span(NamedTuple):
    """The characters of a source from `start` up to `stop`, and what they were read as."""

    role: Part
    start: int
    stop: int
    entry: str = ""
    """The entry that it is, or whose clue it is."""


class Source(NamedTuple):
    """A text as it shows, with its spans. A clue that takes several lines has one for each."""

    text: str
    spans: tuple[Span, ...] = ()

    @classmethod
    def of_parsed(
        cls, text: str, entries: Sequence[str], clues: Clues, title: str = "", start: int = 0
    ) -> "Source":
        """For a format that is parsed and not tagged. Its entries stand after `start`."""
        spans = [
            *_found(text, "entry", zip(entries, entries, strict=True), start),
            *_found(text, "clue", clues, 0),
            *_found(text, "title", [("", title)] if title else [], text.find(":") + 1),
        ]
        return cls(text, tuple(spans))


def _found(text: str, role: Part, parts: Iterable[tuple[str, str]], at: int) -> Iterator[Span]:
    """A span for each (entry, text), sought one after another."""
    end = len(text)
    for entry, part in parts:
        for form, quotes in _written_forms(part):
            if (start := text.find(form, at, end + len(form))) >= 0:
                at, end = start + len(form), start + _REACH
                yield Span(role, start + quotes, at - quotes, entry)
                break


def _written_forms(text: str) -> Iterator[tuple[str, int]]:
    """How JSON, CSV or the saved format may write a text, and how many quotes open that form."""
    if not (text.isascii() and text.isalpha()):
        yield json.dumps(text), 1
    yield '"' + text.replace('"', '""') + '"', 1
    yield text, 0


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

    @property
    def content(self) -> "Reading":
        """The reading without which sheet is showing and where it was read from, for comparing."""
        grid = self.class_set.grids[0] if self.class_set else self.puzzle.grid
        return self._replace(puzzle=self.puzzle._replace(grid=grid), sheet=0, sources=())

    @property
    def needs_new_grids(self) -> bool:
        """Whether its list has changed since its set's grids were made."""
        return self.class_set is not None and self.class_set.entries != self.puzzle.entries

    def is_same_sheet(self, other: "Reading") -> bool:
        """Whether two readings of a document differ by edits alone, and are not two sheets."""
        names = {one.class_set.name for one in (self, other) if one.class_set}
        return self.sheet == other.sheet and len(names) < 2

    def as_first_read(self) -> "Reading":
        """The reading, with any picture remembering this puzzle as the one that it shows."""
        return self._replace(picture=self.picture and self.picture._replace(as_read=self.puzzle))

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
