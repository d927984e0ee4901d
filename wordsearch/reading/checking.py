"""The verdict on every puzzle in some files and folders."""

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordsearch.common.plain_text import count, first_few, shortened
from wordsearch.common.work import InputError, Progress, reporting_faults, stage
from wordsearch.reading.reader import find_puzzles
from wordsearch.solution import Verdict
from wordsearch.solving import describe
from wordsearch.solving.account import with_account
from wordsearch.solving.solver import solve
from wordsearch.solving.verdict import judge
from wordsearch.values.reading import PuzzleRef

_NOT_THE_USER_S = re.compile(r"(?i)\.|~\$|thumbs\.db$|desktop\.ini$")  # hidden and lock files
_MAY_BE_CLEAN = "No fault in what was read, but that may be misread."
_NO_LIST = "It has no word list, so it was checked only for rude words."


class Checked(NamedTuple):
    """One puzzle of a file, with its faults or why it cannot be read."""

    path: str
    name: str
    """The path as given or, for the files of a single folder, within it."""
    number: int = 1
    verdict: Verdict = Verdict()
    error: str | None = None
    doubtful: int = 0
    """How many of its letters may have been misread."""
    notes: tuple[str, ...] = ()
    """What the reader skipped or guessed, on which the verdict rests."""
    is_sure: bool = True
    """False if its grid or its list may have been misread."""

    @property
    def is_clean(self) -> bool:
        return self.verdict.is_clean and not self.error

    @property
    def label(self) -> str:
        return f"{self.name}, puzzle {self.number}" if self.number > 1 else self.name

    @property
    def in_words(self) -> str:
        parts = [
            f"{kind.capitalize()}: {first_few([shortened(result.word) for result in results])}."
            for kind, results in describe.faults(self.verdict).items()
        ]
        if self.error or self.is_clean:
            parts.append(self.error or ("Clean." if self.is_sure else _MAY_BE_CLEAN))
        if self.doubtful:
            parts.append(f"{count(self.doubtful, 'letter')} may have been misread.")
        return " ".join([*parts, *self.notes])


def tally(rows: Sequence[Checked]) -> str:
    clean = [row for row in rows if row.is_clean]
    unsure = sum(not row.is_sure for row in clean)
    others = f", and {unsure:,} more to check" if unsure else ""
    return f"{len(clean) - unsure:,} of {len(rows):,} clean{others}"


def check_all(paths: Sequence[str], progress: Progress) -> Iterator[Checked]:
    """Check some files and folders: a row for each puzzle, and for each unreadable file."""
    files = [file for path in paths for file in _files_in(path)]
    if not files:
        raise InputError("the folder holds no files", source=paths[0])
    is_one_folder = len(paths) == 1 and os.path.isdir(paths[0])
    for done, path in enumerate(files):
        within = stage(progress, done / len(files), (done + 1) / len(files))
        within(0)
        row = Checked(path, os.path.relpath(path, paths[0]) if is_one_folder else path, 0)
        try:
            with reporting_faults():
                for found in find_puzzles(path, None, within):
                    row = row._replace(number=row.number + 1)
                    yield _checked(row, found, within)
        except InputError as error:
            yield row._replace(number=row.number + 1, error=error.sentence)


def _checked(row: Checked, found: PuzzleRef, progress: Progress) -> Checked:
    try:
        with reporting_faults():
            reading = found.read(progress)
            solution = with_account(solve(reading.puzzle, progress=progress), reading.picture)
            verdict = judge(solution, progress, reading.language)
    except InputError as error:
        return row._replace(error=error.sentence)
    error_text = None if reading.puzzle.entries else _NO_LIST
    warnings = solution.account.warnings.values()
    notes = (describe.suggestion(solution), *reading.puzzle.notes, *warnings)
    row = row._replace(doubtful=len(reading.doubts), notes=tuple(filter(None, notes)))
    return row._replace(verdict=verdict, error=error_text, is_sure=not solution.doubts)


def _files_in(path: str) -> list[str]:
    if not os.path.isdir(path):
        return [path]
    files: list[str] = []
    walk = os.walk(path, onerror=lambda error: files.append(error.filename))  # to be a row too
    for folder, folders, names in walk:
        folders[:] = [name for name in folders if not name.startswith(".")]
        shown = (os.path.join(folder, name) for name in names if not _NOT_THE_USER_S.match(name))
        files.extend(filter(os.path.isfile, shown))
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda n: n[0].zfill(9), file.lower()))
