"""A word search, as read."""

from collections.abc import Iterable
from typing import NamedTuple

from wordsearch.common.spelling import speller
from wordsearch.common.work import InputError
from wordsearch.grid import Grid

MAX_ENTRIES = 500_000
Clues = tuple[tuple[str, str], ...]
"""Entries as written, each with its clue or definition."""


class DoubtNote(str):
    """A note which says that the grid or the list may be misread. It makes the answer unsure."""


def doubts_among(notes: Iterable[str]) -> list[str]:
    return [note for note in notes if isinstance(note, DoubtNote)]


class Puzzle(NamedTuple):
    """A grid, its list's entries as written, and notes on what reading skipped or guessed."""

    grid: Grid
    entries: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    title: str = ""
    clues: Clues = ()

    @property
    def clue_of(self) -> dict[str, str]:
        """The clue of each entry that has one."""
        clues = dict(self.clues)
        return {entry: clues[entry] for entry in self.entries if entry in clues} if clues else {}

    def distinct(self) -> tuple["Puzzle", list[str]]:
        """The puzzle without repeated entries, and those. Each keeps the first clue that it got."""
        entries, repeats = split_repeats(self.grid, self.entries)
        clues = self.clues
        if repeats and clues:
            spell = speller(self.grid.cells)
            first = {spell(entry): clue for entry, clue in reversed(clues)}
            clues = tuple(
                (entry, first[spell(entry)]) for entry in entries if spell(entry) in first
            )
        return self._replace(entries=entries, clues=clues), repeats


def split_repeats(grid: Grid, entries: Iterable[str]) -> tuple[tuple[str, ...], list[str]]:
    """The entries that spell different words in this grid, and those that repeat one."""
    spell = speller(grid.cells)
    distinct: dict[str, str] = {}
    repeats = []
    for entry in entries:
        spelling = spell(entry)
        if spelling in distinct:
            repeats.append(entry)
        elif spelling:
            distinct[spelling] = entry
    return tuple(distinct.values()), repeats


def check_entry_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise InputError(f"the word list is over the limit of {MAX_ENTRIES:,} entries")
