"""From a file or a text to its puzzles, whatever kind it is."""

from collections.abc import Iterator, Sequence
from functools import partial

from wordsearch.common.errors import InputError, blaming
from wordsearch.common.json_grids import parse_json
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.progress import Progress, stage, unwatched
from wordsearch.common.text_files import FilePath, read_text, source_name, visible_text
from wordsearch.puzzle import Puzzle, split_repeats
from wordsearch.reading import saved_format
from wordsearch.reading.digits import with_doubtful_digits
from wordsearch.reading.json_layout import find_in_json
from wordsearch.reading.reading import Found, Reading
from wordsearch.reading.text.layout import find_in_text, read_around
from wordsearch.reading.text.lines import as_text
from wordsearch.solving.sweep import occurring


def read_puzzle(path: FilePath, words: FilePath | None = None) -> Puzzle:
    """The first puzzle in a file, with its bank from the file `words` if that is given."""
    return next(find_puzzles(path, words)).read(unwatched).puzzle


def parse_puzzle(text: str, words: str | None = None) -> Puzzle:
    """The first puzzle in a text, with its bank from the text `words` if that is given."""
    return parse_puzzles(text, words)[0].read(unwatched).puzzle


def find_puzzles(
    path: FilePath, words: FilePath | None = None, progress: Progress = unwatched
) -> Iterator[Found]:
    """Every puzzle in a file. There is at least one, or an InputError."""
    name, text = source_name(path), read_text(path)
    bank = None if words is None else read_text(words)
    with blaming(name):
        for found in _find(text, bank or "", progress):
            yield found._replace(read=partial(_finish, found, name, bank, source_name(words or "")))


def parse_puzzles(
    text: str, words: str | None = None, progress: Progress = unwatched
) -> list[Found]:
    return [
        found._replace(read=partial(_finish, found, None, words, "the word list"))
        for found in _find(text, words or "", progress)
    ]


def in_order(paths: Sequence[str], progress: Progress) -> tuple[str, str]:
    """Of a grid file and a bank file given in either order, the grid's first."""
    held, errors = {}, []
    for path, words in (paths, paths[::-1]):
        try:
            puzzle = next(find_puzzles(path, words, progress)).read(progress).puzzle
            held[path, words] = len(occurring(puzzle.grid, puzzle.entries, progress))
        except InputError as error:
            errors.append(error)
    if not held:
        raise max(errors, key=lambda error: error.line is not None)
    return max(held, key=held.__getitem__)


def add_bank(puzzle: Puzzle, text: str, progress: Progress = unwatched) -> Puzzle:
    """The puzzle with the entries of a text as its bank. A whole puzzle gives its bank alone."""
    text = visible_text(text)
    listed = _whole_puzzle(text, progress)
    if listed and puzzle.entries and not _is_mostly_held(listed._replace(grid=puzzle.grid)):
        raise InputError(
            "it is a puzzle too, with its own words. Open these two puzzles one at a time"
        )
    lines = [] if listed else as_text(text)
    sides = (lines, []) if len(lines) > 1 else ([], lines)  # of several, the first may be a title
    listed = listed or read_around(puzzle.grid, *sides, progress).puzzle
    if not listed.entries:
        raise InputError("it holds no words")
    notes = [*puzzle.notes, *listed.notes]
    if puzzle.entries:
        notes.append(f"The word list replaces the puzzle's own: {_examples(puzzle.entries)}.")
    title = puzzle.title or listed.title
    return _without_repeats(Puzzle(puzzle.grid, listed.entries, tuple(notes), title))


def _find(text: str, bank: str, progress: Progress) -> list[Found]:
    text = visible_text(text)
    if not text.strip():
        raise InputError("it is empty")
    if (data := parse_json(text)) is not None:
        return find_in_json(data)
    if puzzle := saved_format.from_text(text):
        return [Found(puzzle.title, lambda _: Reading(puzzle))]
    return find_in_text(text, visible_text(bank), progress)


def _finish(
    found: Found, source: str | None, bank: str | None, bank_source: str, progress: Progress
) -> Reading:
    """Read a puzzle, and do what is the same for every kind of file."""

    def finished(puzzle: Puzzle) -> Puzzle:
        with blaming(bank_source):
            return (
                _without_repeats(puzzle)
                if bank is None
                else add_bank(puzzle, bank, stage(progress, 0.5, 1))
            )

    with blaming(source):
        reading = found.read(stage(progress, 0, 0.5))
    call = reading.close_call
    call = call and call._replace(other=finished(call.other))
    return with_doubtful_digits(reading._replace(puzzle=finished(reading.puzzle), close_call=call))


def _whole_puzzle(text: str, progress: Progress) -> Puzzle | None:
    try:
        puzzle = _find(text, "", progress)[0].read(progress).puzzle
    except InputError:
        return None
    return puzzle if puzzle.grid.height > 1 and _is_mostly_held(puzzle) else None


def _is_mostly_held(puzzle: Puzzle) -> bool:
    return len(occurring(puzzle.grid, puzzle.entries)) * 2 > len(puzzle.entries)


def _without_repeats(puzzle: Puzzle) -> Puzzle:
    entries, repeats = split_repeats(puzzle.grid, puzzle.entries)
    notes = [f"Listed more than once: {_examples(repeats)}."] if repeats else []
    return puzzle._replace(entries=entries, notes=(*puzzle.notes, *notes))


def _examples(entries: Sequence[str]) -> str:
    return first_few([quoted(entry) for entry in entries], 3)
