"""Puzzles in JSON, as generators and this app's own `--json` write them."""

from functools import partial

from wordsearch.common.json_grids import JsonGrid, clues_in, grids_in
from wordsearch.common.plain_text import count, single_line
from wordsearch.common.spelling import letters_and_gaps
from wordsearch.common.work import InputError, Progress
from wordsearch.grid import GAP, Grid, check_grid_size
from wordsearch.puzzle import Puzzle, check_entry_count
from wordsearch.values.reading import NoGridError, PuzzleRef, Reading
from wordsearch.values.source import Source


def find_in_json(data: object, text: str) -> list[PuzzleRef]:
    clues = clues_in(data)
    found = [PuzzleRef(grid.title, partial(_read, grid, clues, text)) for grid in grids_in(data)]
    if not found:
        raise NoGridError('JSON needs a list of rows, such as under "grid"')
    return found


def _read(source: JsonGrid, clues: dict[str, str], text: str, _: Progress) -> Reading:
    check_entry_count(len(source.words))
    check_grid_size(
        len(source.rows), len(source.rows[0]) if isinstance(source.rows[0], list) else 1
    )
    rows = [_row(number, row) for number, row in enumerate(source.rows, 1)]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            length = count(len(row), "cell")
            raise InputError(f"row {number} has {length}, but row 1 has {len(rows[0])}")
    entries = tuple(map(single_line, source.words))
    own = tuple((single_line(word), clues[word]) for word in source.words if word in clues)
    puzzle = Puzzle(Grid.from_rows(rows), entries, title=source.title, clues=own)
    as_written = ["".join(row) for row in source.rows]
    return Reading(puzzle, source=Source.of_parsed(text, entries, own, source.title, 0, as_written))


def _row(number: int, row: str | list[str]) -> str:
    if isinstance(row, str):
        is_spaced = len(row) > 4 and row[1::2].isspace() and GAP not in row[::2]
        return letters_and_gaps(row[::2] if is_spaced else row)
    cells = [letters_and_gaps(cell.strip()) for cell in row]
    if any(len(cell) > 1 for cell in cells):
        raise InputError(f"row {number} of the JSON is not a list of single letters")
    return "".join(cell or GAP for cell in cells)
