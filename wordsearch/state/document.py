"""The open document: its history of readings, its play, and the file and book that it came from."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import reduce
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from wordsearch.common.file_kinds import Kind, kind_of
from wordsearch.common.plain_text import shortened
from wordsearch.common.text_files import file_name, fingerprint, read_bytes
from wordsearch.common.work import InputError, Progress, unwatched
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle
from wordsearch.state import edits
from wordsearch.state.store import Item, Record, Slot
from wordsearch.values.class_set import code_of
from wordsearch.values.reading import PuzzleRef, Reading
from wordsearch.variant import PLAIN, Variant

T = TypeVar("T")
Edit = Callable[[Reading], Reading]

UNTITLED = "Untitled"
_BLANK_SIDE = 15  # the commonest size in puzzle books
_MAX_STEPS = 2000  # enough to take back every letter of a 40x40 grid
_MAX_CELLS = 100_000_000  # each step holds a whole grid, so a huge one gets fewer


class Origin(NamedTuple):
    """The files that a document came from, each with a checksum of what it held then."""

    name: str = UNTITLED
    path: str | None = None
    """The puzzle's file. None for one that was typed, pasted or made, and for a sample."""
    fingerprint: int | None = None
    words_path: str | None = None
    """A second file that its list came from."""
    number: int = 1
    """Which of the file's puzzles it is."""
    words_fingerprint: int | None = None
    earlier_paths: tuple[str, ...] = ()
    """Any other files, such as the photo of a puzzle that has since been saved as text."""
    is_text: bool = False
    """Whether its file is plain text, which Save may replace."""

    @classmethod
    def of_file(cls, path: str) -> "Origin":
        origin = cls(file_name(path), os.path.abspath(path), fingerprint(path))
        return origin._replace(is_text=kind_of(read_bytes(path)) is Kind.TEXT)

    @property
    def sources(self) -> tuple[str, ...]:
        """Every file that the document came from, which saving must spare."""
        return tuple(dict.fromkeys(filter(None, (self.path, self.words_path, *self.earlier_paths))))

    @property
    def place(self) -> str:
        """Names the file and the puzzle in it. Empty if there is no file."""
        return f"{self.number} {self.path}" if self.path else ""

    def with_words(self, words: "Origin") -> "Origin":
        return self._replace(words_path=words.path, words_fingerprint=words.fingerprint)

    def with_sources(self, paths: Iterable[str]) -> "Origin":
        return self._replace(earlier_paths=(*self.earlier_paths, *paths))


class Book:
    """The puzzles of one file or text, as far as they have been found.

    The first puzzle of a long file is shown while the rest are still being looked for.
    """

    def __init__(self, find: Callable[[Progress], Iterable[PuzzleRef]], origin: Origin) -> None:
        self.origin = origin
        self.found: list[PuzzleRef] = []
        self.is_complete = False
        self.standings: dict[str, str] = {}
        """Which puzzles are started or finished, by the keys of their grids."""
        self._progress: Progress = unwatched
        self._rest = self._lazily(find)

    def find_up_to(self, number: int, progress: Progress) -> None:
        self._progress = progress
        self.found += islice(self._rest, number)

    def find_rest(self, progress: Progress) -> None:
        self._progress = progress
        try:
            for found in self._rest:
                self.found.append(found)
        except InputError as error:
            self.found.append(PuzzleRef.unreadable("the rest", error))
        finally:
            self.is_complete = True

    def open(self, number: int, progress: Progress) -> "Document":
        """Read one of the puzzles that have been found, counted from 1."""
        reading = self.found[number - 1].read(progress)
        return Document(reading.as_first_read(), self.origin._replace(number=number), self)

    def _lazily(self, find: Callable[[Progress], Iterable[PuzzleRef]]) -> Iterator[PuzzleRef]:
        """Run the search bit by bit, reporting progress to whichever job is waiting for it."""
        yield from find(lambda share: self._progress(share))


@dataclass
class Play:
    """What the user has done with one grid, as opposed to changing it."""

    is_on: bool = False
    """Whether the puzzle is being played, and so its answers are hidden."""
    is_finished: bool = False
    hints: dict[str, int] = field(default_factory=dict)
    """For each word, how many hints were asked for."""
    found: dict[str, tuple[Point, ...]] = field(default_factory=dict)
    """The cells that the player marked for each word."""
    done: dict[str, bool] = field(default_factory=dict)
    """The words that the user has called done or not done, whatever the picture shows."""
    variant: Variant = PLAIN
    selected: str = ""
    """The word that the player was at."""
    answered: dict[str, bool] = field(default_factory=dict)
    """The keys of the questions whose answer was to change nothing."""

    @property
    def standing(self) -> str:
        """How far it has got: `finished`, `started`, or nothing."""
        has_begun = self.hints or self.found or self.done
        return "finished" if self.is_finished else "started" if has_begun else ""


class History(Generic[T]):
    """The values that something has had, for Undo and Redo in either game."""

    def __init__(self, value: T) -> None:
        self.value = value
        self.past: list[tuple[T, Point | None]] = []
        self.future: list[tuple[T, Point | None]] = []
        """Each other value has the cell where the step from it or to it was made."""
        self._run = ""

    def record(self, value: T, cells: int, cell: Point | None = None, run: str = "") -> None:
        """Move on to a value of so many cells. Steps in a row with the same `run` are one."""
        if value != self.value:
            if not (run and run == self._run):
                self.past.append((self.value, cell))
            del self.past[: -min(_MAX_STEPS, _MAX_CELLS // cells)]
            self.value, self.future, self._run = value, [], run

    def step(self, is_back: bool) -> Point | None:
        """Undo or redo a step, if there is one, and give the cell where it was made."""
        ahead, behind = (self.past, self.future) if is_back else (self.future, self.past)
        if not ahead:
            return None
        (value, cell), self._run = ahead.pop(), ""
        behind.append((self.value, cell))
        self.value = value
        return cell


class Document:
    """A puzzle or a class set that is open. `apply` is the one way to change it."""

    def __init__(self, reading: Reading, origin: Origin | None = None, book: Book | None = None):
        self.origin = origin or Origin()
        self.book = book or Book(lambda _: (), self.origin)
        self.first = reading if self.origin.name != UNTITLED else None
        """The reading that the document's file or sample holds. None if it has neither."""
        self.key = reading.picture.key if reading.picture else reading.puzzle.grid.key
        """Identifies the grid as it was first read. Empty for a puzzle that is being typed."""
        self.file_image = reading.picture.image if reading.picture and self.origin.path else None
        """The picture that its file gives, which the store need not copy."""
        self.play = Play()
        self.other_plays: dict[str, Play] = {}
        """The plays of its set's other sheets, by the keys of their grids."""
        self.on_change: Callable[[], object] = lambda: None
        self.slot = Slot()
        self.kept_plays: dict[str, Record] = {}
        """Each play as the store last got it."""
        self.kept_changes: Item | None = None
        """Changes that were made to the same puzzle before, and can be brought back."""
        self.kept_set: Item | None = None
        """A class set in Your puzzles that has this grid as one of its sheets."""
        self.left_at: Record = {}
        """If the document came from the store: where its cursor was, and any half-typed word."""
        self._number_in_book = self.origin.number
        self.history = History(reading)

    @classmethod
    def blank(cls) -> "Document":
        document = cls(Reading(Puzzle(Grid(GAP * _BLANK_SIDE**2, _BLANK_SIDE))))
        document.key, document.left_at = "", {"is_editing": True, "is_new": True}
        return document

    @property
    def reading(self) -> Reading:
        return self.history.value

    @property
    def puzzle(self) -> Puzzle:
        return self.reading.puzzle

    @property
    def name(self) -> str:
        """The name of the document's file or, until it has one, the puzzle's title."""
        is_named = self.origin.name != UNTITLED
        return self.origin.name if is_named else self.puzzle.title or UNTITLED

    @property
    def stem(self) -> str:
        """The start of a file name for it, without what Windows forbids in one."""
        stem = os.path.splitext(self.name)[0] if self.name == self.origin.name else self.name
        return re.sub(r'[<>:"/\\|?*]', "", stem)[:80].strip() or UNTITLED

    @property
    def differs_from_file(self) -> bool:
        """Whether it has a file that holds another puzzle. Another way to read the file is none."""
        if not (self.origin.path and self.first):
            return bool(self.origin.path)
        first, now = self.first.content, self.reading.content
        held = [first.puzzle, reduce(edits.relabel, self.reading.source.said, self.first).puzzle]
        held += [first.close_call.other] if first.close_call else []
        is_held = any(one._replace(notes=now.puzzle.notes) == now.puzzle for one in held)
        return not is_held or first.class_set != now.class_set

    @property
    def play_key(self) -> str:
        """What the play in hand is kept under: its grid, as that will be opened again."""
        return self.key if self.key and not self.reading.class_set else self.puzzle.grid.key

    @property
    def number(self) -> int:
        """Which puzzle of its book or sheet of its set it shows, from 1."""
        return self.reading.sheet + 1 if self.reading.class_set else self._number_in_book

    @property
    def total(self) -> int:
        """How many puzzles its book has so far, or how many sheets its set has."""
        made = self.reading.class_set
        return len(made.grids if made else self.book.found)

    @property
    def names(self) -> list[str]:
        """What the chooser calls each puzzle of its book, or each sheet of its set."""
        if made := self.reading.class_set:
            return [f"Sheet {at}, {code_of(grid)}" for at, grid in enumerate(made.grids, 1)]
        names = []
        for at, found in enumerate(self.book.found, 1):
            name = f"{at}. {shortened(found.title, 30)}" if found.title else f"Puzzle {at}"
            standing = self.book.standings.get(found.grid.key, "") if found.grid else ""
            standing = self.play.standing if at == self.number else standing
            page = f"page {found.page}" if found.page else ""
            names.append(", ".join(filter(None, (name, page, standing))))
        return names

    def apply(self, edit: Edit, cell: Point | None = None, run: str = "") -> None:
        """Make an edit, as a step to undo. Edits in a row with the same `run` are one step."""
        reading = edits.settled(self.reading, edit(self.reading))
        with self._changing():
            self.history.record(reading, len(reading.puzzle.grid.cells), cell, run)

    def amend(self, edit: Edit) -> None:
        """Make an edit that is no step to undo, such as turning to another sheet."""
        with self._changing():
            self.history.value = edit(self.reading)

    def step(self, is_back: bool) -> Point | None:
        """Undo or redo an edit, and give the cell where it was made."""
        with self._changing():
            if is_back and self.history.past:  # so that Redo too shows the sheet that it changes
                sheet = self.history.past[-1][0].sheet
                self.history.value = edits.turn_to(self.reading, sheet)
            return self.history.step(is_back)

    def forget_changes(self) -> None:
        """Stop offering the changes that were kept. They stay in Your puzzles."""
        self.kept_changes = None
        self.on_change()

    def set_variant(self, variant: Variant) -> None:
        self.play.variant = variant
        self.on_change()

    def mark_saved(self, reading: Reading, origin: Origin) -> None:
        """Note that a reading was written to a file. Later edits may have moved on from it."""
        self.first, self.origin = reading._replace(close_call=None), origin
        if origin.path == self.book.origin.path:  # which now has no other puzzle
            self.book = Book(lambda _: (), origin)
        self.key, self.file_image = reading.puzzle.grid.key, None
        self.on_change()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Report a change of reading. Each sheet of a set has a play of its own."""
        before, key, play = self.reading, self.play_key, self.play
        yield
        if not self.reading.is_same_sheet(before):
            self.other_plays[key] = play
            self.play = self.other_plays.pop(self.play_key, Play(variant=play.variant))
            self.play.is_on = play.is_on
        self.on_change()
