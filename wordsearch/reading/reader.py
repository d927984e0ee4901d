"""Running the reading steps over a text or a file."""

from collections.abc import Sequence

from wordsearch.common.errors import InputError, blaming
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.text_files import FilePath, read_text, source_name, visible_text
from wordsearch.puzzle import Puzzle, split_repeats
from wordsearch.reading import saved_format
from wordsearch.reading.bank import read_bank, read_word_list
from wordsearch.reading.blocks import check_is_grid, find_block
from wordsearch.reading.cells import read_grid
from wordsearch.reading.edges import settle_edges
from wordsearch.reading.json_layout import from_json, is_json
from wordsearch.reading.lines import Kind, Line, as_text, classify
from wordsearch.reading.page import Page, words_of
from wordsearch.solving.sweep import occurring


def read_puzzle(path: FilePath, words: FilePath | None = None) -> Puzzle:
    """The puzzle in a file, with its bank from the file `words` if that is given."""
    text = read_text(path)
    bank = None if words is None else read_text(words)
    with blaming(source_name(path)):
        return _parse(text, bank, source_name(words or ""))


def parse_puzzle(text: str, words: str | None = None) -> Puzzle:
    """The puzzle in a text, with its bank from the text `words` if that is given."""
    return _parse(text, words, "the word list")


def add_bank(puzzle: Puzzle, text: str) -> Puzzle:
    """The puzzle with the entries of a text as its bank."""
    return _with_bank(puzzle, as_text(visible_text(text)))


def read_pair(paths: Sequence[str]) -> tuple[str, Puzzle]:
    """Read a grid file and a bank file given in either order, and say which holds the grid."""
    if all(map(_is_whole_puzzle, paths)):
        raise InputError("these are two puzzles, each with its own words. Open one at a time")
    readings, errors = [], []
    for path, words in (paths, paths[::-1]):
        try:
            readings.append((path, read_puzzle(path, words)))
        except InputError as error:
            errors.append(error)
    if not readings:
        raise max(errors, key=lambda error: error.line is not None)
    return max(readings, key=lambda reading: len(occurring(reading[1].grid, reading[1].entries)))


def _is_whole_puzzle(path: str) -> bool:
    try:
        puzzle = read_puzzle(path)
    except InputError:
        return False
    return len(occurring(puzzle.grid, puzzle.entries)) * 2 > len(puzzle.entries)


def _parse(text: str, bank: str | None, bank_source: str | None) -> Puzzle:
    text = visible_text(text)
    if not text.strip():
        raise InputError("it is empty")
    with blaming(bank_source):
        bank_lines = as_text(visible_text(bank or ""))
    puzzle = from_json(text) if is_json(text) else saved_format.from_text(text)
    puzzle = puzzle or _from_any_layout(text, bank_lines)
    if bank is None:
        return _without_repeats(puzzle)
    with blaming(bank_source):
        return _with_bank(puzzle, bank_lines)


def _from_any_layout(text: str, bank_lines: list[Line]) -> Puzzle:
    notes: list[str] = []
    page = Page(classify(text, notes), bank_lines)
    block = settle_edges(page, find_block(page), notes)
    check_is_grid(page, block)
    grid = read_grid(page, block, notes)
    beside = [Line(row.number, row.aside, Kind.TEXT) for row in page.rows(block) if row.aside]
    if beside and not occurring(grid, (word for line in beside for word in words_of(line.text))):
        notes.append(f"Skipped the text beside the grid: {_examples([b.text for b in beside])}.")
        beside = []
    before, after = page.lines[: block.start], [*beside, *page.lines[block.stop :]]
    return Puzzle(grid, tuple(read_bank(before, after, grid, notes)), tuple(notes))


def _with_bank(puzzle: Puzzle, lines: list[Line]) -> Puzzle:
    notes = list(puzzle.notes)
    if puzzle.entries:
        notes.append(f"The word list replaces the puzzle's own: {_examples(puzzle.entries)}.")
    own_notes: list[str] = []
    entries = read_word_list(lines, puzzle.grid, own_notes)
    notes += [f"In the word list: {note}" for note in own_notes]
    puzzle = _without_repeats(puzzle._replace(entries=tuple(entries), notes=tuple(notes)))
    if not puzzle.entries:
        raise InputError("it holds no words")
    return puzzle


def _without_repeats(puzzle: Puzzle) -> Puzzle:
    entries, repeats = split_repeats(puzzle.grid, puzzle.entries)
    notes = [f"Counted repeated entries once: {_examples(repeats)}."] if repeats else []
    return puzzle._replace(entries=entries, notes=(*puzzle.notes, *notes))


def _examples(entries: Sequence[str]) -> str:
    return first_few([quoted(entry) for entry in entries])
