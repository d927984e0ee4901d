"""The open puzzle, and the file that it came from."""

import os
import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordsearch.common.errors import InputError
from wordsearch.common.file_kinds import Kind, kind_of
from wordsearch.common.text_files import decoded, file_name, fingerprint, read_bytes, write_text
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle
from wordsearch.reading.digits import with_doubtful_digits
from wordsearch.state import edits
from wordsearch.state.edits import Content
from wordsearch.state.history import History
from wordsearch.state.photo_edits import changes_in, with_changes
from wordsearch.state.play import Play
from wordsearch.state.signal import Signal
from wordsearch.state.user_folder import Record
from wordsearch.text import saved_format
from wordsearch.values.class_set import ClassSet
from wordsearch.values.doubts import Doubts
from wordsearch.values.picture import Picture
from wordsearch.values.reading import CloseCall, Reading
from wordsearch.variant import PLAIN, Variant

UNTITLED = "Untitled"
_BLANK_SIDE = 15  # the commonest size in puzzle books


class Obstacle(Enum):
    """What saving in place would destroy."""

    CHANGED_OUTSIDE = auto()
    OTHER_LAYOUT = auto()
    NOT_TEXT = auto()


class Origin(NamedTuple):
    name: str = UNTITLED
    path: str | None = None
    """None for a puzzle that was typed or pasted, and for a sample."""
    fingerprint: int | None = None
    words_path: str | None = None
    """The second file that its bank came from."""
    number: int = 1
    """Which of the file's puzzles it is."""
    words_fingerprint: int | None = None
    earlier_paths: tuple[str, ...] = ()
    """The other files that it came from, such as the photo of a puzzle since saved as text."""

    @classmethod
    def of_file(cls, path: str) -> "Origin":
        return cls(file_name(path), os.path.abspath(path), fingerprint(path))

    @property
    def sources(self) -> tuple[str, ...]:
        """Every file that it came from."""
        return tuple(dict.fromkeys(filter(None, (self.path, self.words_path, *self.earlier_paths))))

    def with_words(self, path: str | None) -> "Origin":
        """The same puzzle, with its bank from a file as that is now."""
        if not path:
            return self._replace(words_path=None, words_fingerprint=None)
        return self._replace(words_path=os.path.abspath(path), words_fingerprint=fingerprint(path))

    def changed_files(self) -> list[str]:
        """Its one or two files, if either holds something else now."""
        words = self.words_path
        are_other_words = words and fingerprint(words) not in (None, self.words_fingerprint)
        paths = (self.path, words) if self.path and (self.has_changed or are_other_words) else ()
        return [path for path in paths if path and os.path.isfile(path)]

    @property
    def has_changed(self) -> bool:
        """Whether the file holds something else now. One that has gone has nothing to lose."""
        return self.path is not None and fingerprint(self.path) not in (None, self.fingerprint)

    def obstacle(self) -> Obstacle | None:
        if self.path is None or fingerprint(self.path) is None:
            return None
        try:
            if kind_of(data := read_bytes(self.path)) is not Kind.TEXT:
                return Obstacle.NOT_TEXT
            if self.has_changed:
                return Obstacle.CHANGED_OUTSIDE
            return None if saved_format.from_text(decoded(data)) else Obstacle.OTHER_LAYOUT
        except InputError:
            return Obstacle.OTHER_LAYOUT


class Draft(NamedTuple):
    """A text that could not be read, as the user has mended it so far."""

    text: str
    origin: Origin
    words: str | None = None
    """The text of a second file that holds its bank."""


def as_text(content: Content) -> str:
    return saved_format.to_text(content.puzzle, content.class_set)


def write_puzzle(content: Content, path: str, sources: Sequence[str]) -> Origin:
    write_text(path, as_text(content), sources)
    return Origin.of_file(path)._replace(earlier_paths=tuple(filter(os.path.isabs, sources)))


class Document:
    """Owns the puzzle, its file, its undo history and its play. Views send it edits."""

    def __init__(self, content: Content, origin: Origin, is_saved: bool) -> None:
        self.origin = origin
        self.saved = content if is_saved else None
        """What can be opened again, if anything."""
        self.play = Play()
        self.variant = PLAIN
        self.kept_text = as_text(content) if is_saved and content.class_set else ""
        """Its set, as that was opened or last handed to the user's folder."""
        self.could_not_be_kept = False
        self.changed = Signal()
        self._history = History(content)
        self.picture_key = content.picture.key if content.picture else ""
        """Its picture's key, for as long as that picture is what it would be opened from."""
        self.first_read = content.puzzle
        """What opening its picture gives, before the user's changes are made again."""
        self._read_again: Puzzle | None = None

    @classmethod
    def blank(cls) -> "Document":
        puzzle = Puzzle(Grid(GAP * _BLANK_SIDE**2, _BLANK_SIDE))
        return cls(Content(puzzle), Origin(), is_saved=False)

    @property
    def content(self) -> Content:
        return self._history.value

    @property
    def puzzle(self) -> Puzzle:
        return self.content.puzzle

    @property
    def grid(self) -> Grid:
        return self.puzzle.grid

    @property
    def doubts(self) -> Doubts:
        return self.content.doubts

    @property
    def picture(self) -> Picture | None:
        return self.content.picture

    @property
    def class_set(self) -> ClassSet | None:
        return self.content.class_set

    @property
    def language(self) -> str:
        return self.class_set.style.language if self.class_set else "en"

    @property
    def close_call(self) -> CloseCall | None:
        return self.content.close_call

    @property
    def name(self) -> str:
        """Its file's name or, until it has one, its title."""
        is_named = self.origin.name != UNTITLED
        return self.origin.name if is_named else self.puzzle.title or UNTITLED

    @property
    def stem(self) -> str:
        """The start of a file name for it, without what Windows forbids in one."""
        stem = os.path.splitext(self.name)[0] if self.name == self.origin.name else self.name
        return re.sub(r'[<>:"/\\|?*]', "", stem)[:80].strip() or UNTITLED

    @property
    def is_blank(self) -> bool:
        return not (self.puzzle.entries or self.puzzle.title) and self.grid.cells.isspace()

    @property
    def is_unsaved(self) -> bool:
        if self.class_set and self.saved and self.saved.class_set and self.origin.path:
            return as_text(self.saved) != as_text(self.content)
        if self.class_set:  # with no file of its own, it lives in the user's folder
            return self.could_not_be_kept
        if self.saved is None:
            return not self.is_blank
        if self.picture_key:  # whose changes are kept for it
            return False
        call = self.saved.close_call  # either reading is what the file holds
        readings = [self.saved.puzzle, call.other] if call else [self.saved.puzzle]
        return all(one._replace(notes=self.puzzle.notes) != self.puzzle for one in readings)

    @property
    def progress_key(self) -> str:
        """What its progress is stored under: its grid, as that will be opened again."""
        if self.class_set:
            return self.grid.key
        return self.picture_key or (self.saved or self.content).puzzle.grid.key

    @property
    def photo_changes(self) -> Record:
        return (
            changes_in(self.content, self.first_read) if self.picture_key and self.picture else {}
        )

    def change_again(self, changes: Record) -> None:
        """Make the changes of an earlier day to a picture's puzzle, as a step to undo."""
        if self.picture_key:
            self.record(with_changes(self.content, changes))

    def stand_in_for(self, other: "Document") -> None:
        """Count as a correction of another reading of its picture, and keep the added words."""
        if other.picture_key:
            self._read_again = self.first_read
            self.picture_key, self.first_read = other.picture_key, other.first_read
            self.play.is_on = other.play.is_on
            # What only a reading lost or gained is none of the user's changes.
            own = changes_in(other.content, other._read_again or other.first_read)
            words = {name: own[name] for name in own.keys() - {"rows", "letters"}}
            self._history = History(with_changes(self.content, words)._replace(is_rearranged=True))

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def record(self, content: Content, place: Point | None = None, run: str = "") -> None:
        """Take the outcome of one of the `edits`, made at `place`, as a step to undo."""
        if content.close_call and content.puzzle != self.puzzle:
            content = content._replace(close_call=None)  # the other reading would undo this edit
        content = edits.with_set_in_step(content)
        self._history.record(content, len(content.puzzle.grid.cells), place, run)
        self.changed.emit()

    def show_sheet(self, class_set: ClassSet, sheet: int) -> None:
        """Show a sheet of its set, or of one made again for the last step. It is no step itself."""
        self._history.value = edits.take_set(self.content, class_set, sheet)
        self.play = Play()
        self.changed.emit()

    def take_back(self) -> None:
        self._history.take_back()
        self.changed.emit()

    def answer_close_call(self, is_yes: bool) -> None:
        call = self.close_call
        if call and is_yes != call.is_yes:
            other = Content.of(with_doubtful_digits(Reading(call.other)))
            if self.saved and self.saved.close_call:
                self.saved = other._replace(
                    close_call=CloseCall(call.question, is_yes, self.puzzle)
                )
            self.record(other)
        else:
            self.record(self.content._replace(close_call=None))

    def undo(self) -> Point | None:
        """Take back a step, and say where it was made."""
        place = self._history.undo()
        self.changed.emit()
        return place

    def redo(self) -> Point | None:
        place = self._history.redo()
        self.changed.emit()
        return place

    def take_list(self, reading: Reading, source: Origin | None = None) -> None:
        """Take a reading of its grid with the entries of another file, as a step to undo."""
        if source and source.path and not (self.puzzle.entries or self.picture):
            self.origin = self.origin._replace(
                words_path=source.path, words_fingerprint=source.fingerprint
            )
        elif source:
            self.add_sources(source.sources)
        self.record(edits.take_list(self.content, reading))

    def add_sources(self, paths: Sequence[str]) -> None:
        """Note more files that it came from, which saving must spare."""
        self.origin = self.origin._replace(earlier_paths=(*self.origin.earlier_paths, *paths))

    def set_variant(self, variant: Variant) -> None:
        self.variant = variant
        self.changed.emit()

    def mark_saved(self, content: Content, origin: Origin) -> None:
        """Note that `content` was written to a file. Later edits may have moved on from it."""
        self.saved, self.origin = content._replace(close_call=None), origin
        self.picture_key = ""  # it now opens as text
        self.changed.emit()
