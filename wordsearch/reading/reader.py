"""From a file or a text to its puzzles, each with its bank."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from wordsearch.common.errors import InputError, blaming
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.picture import Box
from wordsearch.common.plain_text import visible_text
from wordsearch.common.progress import Progress, stage, unwatched
from wordsearch.common.text_files import FilePath, read_bytes, source_name
from wordsearch.puzzle import Puzzle, split_repeats
from wordsearch.reading.digits import with_doubtful_digits
from wordsearch.reading.reading import Found, NoGridError, NoGridInPictureError, Reading
from wordsearch.reading.reconciling import settle_letters
from wordsearch.reading.sources import Source, find_in_plain_text, find_in_source, text_of
from wordsearch.reading.text.layout import read_around
from wordsearch.reading.text.lines import as_lines
from wordsearch.solving.sweep import occurring

if TYPE_CHECKING:
    from PIL.Image import Image


def read_puzzle(path: FilePath, words: FilePath | None = None) -> Puzzle:
    """The first puzzle in a file, with its bank from the file `words` if that is given."""
    return next(find_puzzles(path, words)).read(unwatched).whole(unwatched).puzzle


def parse_puzzle(text: str, words: str | None = None) -> Puzzle:
    """The first puzzle in a text, with its bank from the text `words` if that is given."""
    return next(parse_puzzles(text, words)).read(unwatched).whole(unwatched).puzzle


def find_puzzles(
    path: FilePath, words: FilePath | None = None, progress: Progress = unwatched
) -> Iterator[Found]:
    """Every puzzle in a file. There is at least one, or an InputError."""
    data, bank = read_bytes(path), None if words is None else read_bytes(words)
    yield from parse_puzzles(data, bank, progress, (source_name(path), source_name(words or "")))


def parse_puzzles(
    source: Source,
    words: Source | None = None,
    progress: Progress = unwatched,
    names: tuple[str | None, str] = (None, "the word list"),
) -> Iterator[Found]:
    with blaming(names[1]):
        bank = None if words is None else text_of(words, progress)
    with blaming(names[0]):
        for found in find_in_source(source, bank, progress):
            yield found._replace(read=partial(_finish, found, bank, names))


def find_in_box(
    image: "Image", box: Box, is_upright: bool, words: FilePath | None, progress: Progress
) -> Iterator[Found]:
    """The puzzle whose grid lies within a box on a picture."""
    from wordsearch.reading.pages.pictures import find_in_image

    bank = None if words is None else text_of(read_bytes(words), progress)
    for found in find_in_image(image, progress, box, is_upright=is_upright):
        yield found._replace(read=partial(_finish, found, bank, (None, source_name(words or ""))))
        return
    raise NoGridInPictureError(image)


def grid_file_first(paths: Sequence[str], progress: Progress) -> tuple[str, str]:
    """Of a grid file and a bank file given in either order, the grid's first."""
    held, errors = {}, []
    for path, words in (paths, paths[::-1]):
        try:
            puzzle = next(find_puzzles(path, words, progress)).read(progress).puzzle
        except InputError as error:
            errors.append(error)
            continue
        if _is_mostly_held(puzzle):
            return path, words
        held[path, words] = len(occurring(puzzle.grid, puzzle.entries, progress))
    if not held:
        raise max(errors, key=lambda error: not isinstance(error, NoGridError))
    return max(held, key=held.__getitem__)


def add_bank(puzzle: Puzzle, text: str, progress: Progress = unwatched) -> Puzzle:
    """The puzzle with the entries of a text as its bank. A whole puzzle gives its bank alone."""
    text = visible_text(text)
    listed = _whole_puzzle(text, progress)
    if listed and puzzle.entries and not _is_mostly_held(listed._replace(grid=puzzle.grid)):
        raise InputError(
            "it is a puzzle too, with its own words. Open these two puzzles one at a time"
        )
    lines = [] if listed else as_lines(text)
    sides = (lines, []) if len(lines) > 1 else ([], lines)  # of several, the first may be a title
    listed = listed or read_around(puzzle.grid, *sides, progress).puzzle
    if not listed.entries:
        raise InputError("it holds no words")
    notes = [*puzzle.notes, *listed.notes]
    if puzzle.entries:
        notes.append(f"The word list replaces the puzzle's own: {_examples(puzzle.entries)}.")
    title = puzzle.title or listed.title
    return _without_repeats(Puzzle(puzzle.grid, listed.entries, tuple(notes), title))


def _finish(
    found: Found, bank: str | None, names: tuple[str | None, str], progress: Progress
) -> Reading:
    """Read a puzzle, and do what is the same for every kind of file."""

    def with_bank(puzzle: Puzzle) -> Puzzle:
        with blaming(names[1]):
            return (
                add_bank(puzzle, bank, stage(progress, 0.5, 1))
                if bank is not None
                else _without_repeats(puzzle)
            )

    def finished(reading: Reading) -> Reading:
        call, rest = reading.close_call, reading.rest
        reading = reading._replace(
            puzzle=with_bank(reading.puzzle),
            close_call=call and call._replace(other=with_bank(call.other)),
            rest=(lambda progress: finished(rest(progress))) if rest and bank is None else None,
        )
        return with_doubtful_digits(reading if bank is None else settle_letters(reading))

    with blaming(names[0]):
        return finished(found.read(stage(progress, 0, 0.5)))


def _whole_puzzle(text: str, progress: Progress) -> Puzzle | None:
    try:
        puzzle = find_in_plain_text(text, "", progress)[0].read(progress).puzzle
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
