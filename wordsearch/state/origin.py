"""The file that a puzzle came from, and whether it is safe to save over."""

import os
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordsearch.common.errors import InputError
from wordsearch.common.file_kinds import Kind, kind_of
from wordsearch.common.text_files import decoded, file_name, fingerprint, read_bytes, write_text
from wordsearch.puzzle import Puzzle
from wordsearch.reading import saved_format

UNTITLED = "Untitled"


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

    @property
    def have_words_changed(self) -> bool:
        path = self.words_path
        return path is not None and fingerprint(path) not in (None, self.words_fingerprint)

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


def write_puzzle(puzzle: Puzzle, path: str, sources: Sequence[str]) -> Origin:
    write_text(path, saved_format.to_text(puzzle), sources)
    return Origin.of_file(path)._replace(earlier_paths=tuple(filter(os.path.isabs, sources)))
