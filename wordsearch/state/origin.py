"""The file that a puzzle came from, and whether it is safe to save over."""

import os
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

    @classmethod
    def of_file(cls, path: str) -> "Origin":
        return cls(file_name(path), os.path.abspath(path), fingerprint(path))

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


def write_puzzle(puzzle: Puzzle, path: str) -> Origin:
    write_text(path, saved_format.to_text(puzzle))
    return Origin.of_file(path)
