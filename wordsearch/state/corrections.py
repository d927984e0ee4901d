"""What the user has corrected in a picture's puzzle, apart from the picture itself.

So corrections outlast a second reading of the picture, and fit the next photo of the same page.
"""

from typing import NamedTuple

from wordsearch.common.spelling import letters, written
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle
from wordsearch.state import edits
from wordsearch.values.reading import Reading


class Corrections(NamedTuple):
    """How a puzzle differs from what was read. Each field is plain JSON."""

    rows: list[str]
    """The whole grid as corrected, if that is known."""
    typed: list[tuple[int, int, str]]
    """The column, row and letter of each cell that was typed or confirmed."""
    respelt: dict[str, str]
    removed: list[str]
    added: list[str]
    clues: dict[str, str]
    title: str | None
    has_whole_list: bool


def corrections_in(reading: Reading, as_read: Puzzle) -> Corrections:
    """How a reading differs from its picture's own puzzle, or else from `as_read`."""
    puzzle, picture = reading.puzzle, reading.picture
    first = (picture and picture.as_read) or as_read
    printed = picture.printed.items() if picture else ()
    respelt = {one.read_as: entry for entry, one in printed if one.read_as}
    added = [e for e in puzzle.entries if e not in first.entries and e not in respelt.values()]
    typed = sorted(picture.corrected) if picture else []
    return Corrections(
        puzzle.grid.rows,
        [(*cell, written(puzzle.grid.at(cell))) for cell in typed],
        respelt,
        [e for e in first.entries if e not in puzzle.entries and e not in respelt],
        added,
        dict(puzzle.clue_of.items() - first.clue_of.items()),
        puzzle.title if puzzle.title != first.title else None,
        bool(added and picture and picture.has_list and not picture.list_warning),
    )


def corrected(corrections: Corrections, reading: Reading) -> Reading:
    """The reading with some corrections made. Those that it has already do no harm."""
    if corrections.rows and corrections.rows != reading.puzzle.grid.rows:
        reading = edits.set_grid(reading, Grid.from_rows(corrections.rows))
    typed = {Point(x, y): letters(text)[:1] or GAP for x, y, text in corrections.typed}
    reading = edits.retype(reading, {at: typed[at] for at in typed if reading.puzzle.grid.has(at)})
    for entry, spelling in (corrections.respelt | dict.fromkeys(corrections.removed, "")).items():
        reading = edits.respell_entry(reading, entry, spelling)
    reading = edits.set_clues(edits.add_entries(reading, corrections.added), corrections.clues)
    if corrections.title is not None:
        reading = edits.set_title(reading, corrections.title)
    if reading.picture and corrections.has_whole_list:
        return reading._replace(picture=reading.picture._replace(has_list=True, list_warning=""))
    return reading


def carried_over(new: Reading, old: Reading) -> Reading:
    """A second reading of a picture, with the corrections that were made to the first."""
    made = corrections_in(old, old.puzzle)
    shift = edits.shift_between(old.puzzle.grid, new.puzzle.grid)
    typed = [(x + shift.x, y + shift.y, text) for x, y, text in made.typed if shift]
    return corrected(made._replace(rows=[], typed=typed), new)
