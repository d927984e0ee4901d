"""The open puzzle: its file, its solution, and its history of edits."""

import os

from wordsearch.common.errors import InputError
from wordsearch.common.text_files import read_text, write_text
from wordsearch.puzzle import Puzzle
from wordsearch.reading import saved_format
from wordsearch.solution import Solution

_UNDO_STEPS = 100


class Session:
    def __init__(
        self, solution: Solution, path: str | None, is_saved: bool, is_sample: bool = False
    ) -> None:
        self.solution = solution
        self.path = path
        self.is_sample = is_sample
        """A bundled file, which Save must not write over."""
        self._saved = solution.puzzle if is_saved else None
        self._past: list[Solution] = []
        self._future: list[Solution] = []

    @property
    def puzzle(self) -> Puzzle:
        return self.solution.puzzle

    @property
    def name(self) -> str:
        return name_of(self.path)

    @property
    def has_unsaved_edits(self) -> bool:
        return not _are_same(self._saved, self.puzzle)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def record(self, solution: Solution) -> None:
        """Move on to a new solution. It is a step to undo only if the puzzle changed."""
        if not _are_same(self.puzzle, solution.puzzle):
            self._past = [*self._past[1 - _UNDO_STEPS :], self.solution]
            self._future = []
        self.solution = solution

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, towards: list[Solution], behind: list[Solution]) -> None:
        if towards:
            behind.append(self.solution)
            self.solution = towards.pop()

    def save(self, path: str) -> None:
        write_text(path, saved_format.to_text(self.puzzle))
        self.path, self._saved, self.is_sample = path, self.puzzle, False


def name_of(path: str | None) -> str:
    return os.path.basename(path) if path else "Untitled"


def has_other_layout(path: str) -> bool:
    """Whether saving over the file would lose its layout, or anything else that it holds."""
    try:
        return os.path.exists(path) and saved_format.from_text(read_text(path)) is None
    except InputError:
        return True


def _are_same(first: Puzzle | None, second: Puzzle) -> bool:
    return first is not None and (first.grid, first.entries) == (second.grid, second.entries)
