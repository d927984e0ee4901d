"""From a file or a text to its puzzles, each with its bank.

The readers of pictures and documents are imported when needed: they take about a second to load,
and may not be installed.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from wordsearch.common.errors import InputError, blaming, reporting_faults
from wordsearch.common.file_kinds import Kind, kind_of, refuse_other_kinds, with_full_extra
from wordsearch.common.json_grids import parse_json
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.plain_text import visible_text
from wordsearch.common.progress import Progress, stage, unwatched
from wordsearch.common.text_files import FilePath, decoded, read_bytes, source_name
from wordsearch.picture import Box
from wordsearch.puzzle import Puzzle, split_repeats
from wordsearch.readings import NoGridError, NoGridInPictureError, PuzzleRef, Reading
from wordsearch.sweep import occurring
from wordsearch.text import saved_format
from wordsearch.text.digits import with_doubtful_digits
from wordsearch.text.json_layout import find_in_json
from wordsearch.text.layout import find_in_text, read_around
from wordsearch.text.lines import as_lines

if TYPE_CHECKING:
    from PIL.Image import Image

_LOST_CHARACTERS = (
    "Some characters could not be read, since the file was not saved as UTF-8. "
    "Check any letters with accents."
)

Source = str | bytes
"""A text, or the content of a file."""


def read_puzzle(path: FilePath, words: FilePath | None = None) -> Puzzle:
    """The first puzzle in a file, with its bank from the file `words` if that is given."""
    return next(find_puzzles(path, words)).read(unwatched).puzzle


def parse_puzzle(text: str, words: str | None = None) -> Puzzle:
    """The first puzzle in a text, with its bank from the text `words` if that is given."""
    return next(parse_puzzles(text, words)).read(unwatched).puzzle


def find_puzzles(
    path: FilePath, words: FilePath | None = None, progress: Progress = unwatched
) -> Iterator[PuzzleRef]:
    """Every puzzle in a file. There is at least one, or an InputError."""
    data, bank = read_bytes(path), None if words is None else read_bytes(words)
    yield from parse_puzzles(data, bank, progress, (source_name(path), source_name(words or "")))


def parse_puzzles(
    source: Source,
    words: Source | None = None,
    progress: Progress = unwatched,
    names: tuple[str | None, str] = (None, "the word list"),
) -> Iterator[PuzzleRef]:
    with blaming(names[1]):
        bank = None if words is None else text_of(words, progress)
    with blaming(names[0]):
        for found in find_in_source(source, bank, progress):
            # Each is read only when asked for, so that a faulty one spoils no other.
            yield found._replace(read=partial(_read_with_bank, found, bank, names))


def find_in_box(
    image: "Image", box: Box, is_upright: bool, words: FilePath | None, progress: Progress
) -> Iterator[PuzzleRef]:
    """The puzzle whose grid lies within a box on a picture."""
    from wordsearch.photos.pictures import find_in_image

    bank = None if words is None else text_of(read_bytes(words), progress)
    for found in find_in_image(image, progress, box, is_upright=is_upright):
        yield found._replace(
            read=partial(_read_with_bank, found, bank, (None, source_name(words or "")))
        )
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
    return _without_repeats(Puzzle(puzzle.grid, listed.entries, tuple(notes), title, listed.clues))


def _read_with_bank(
    found: PuzzleRef, bank: str | None, names: tuple[str | None, str], progress: Progress
) -> Reading:
    """Read a puzzle whole, and give it any `bank`. `names` are those of the two files."""

    def with_bank(puzzle: Puzzle) -> Puzzle:
        if bank is None:
            return _without_repeats(puzzle)
        with blaming(names[1]):
            return add_bank(puzzle, bank, stage(progress, 0.9, 1))

    with blaming(names[0]), reporting_faults():
        reading = found.read(stage(progress, 0, 0.9))
    call = reading.close_call
    call = call and call._replace(other=with_bank(call.other))
    reading = reading._replace(puzzle=with_bank(reading.puzzle), close_call=call)
    return with_doubtful_digits(reading)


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


def find_in_source(source: Source, bank: str | None, progress: Progress) -> Iterator[PuzzleRef]:
    with with_full_extra(kind := kind_of(source)):
        if kind is Kind.WEB_PAGE:
            yield from _find_in_web_page(source, bank or "", progress)
        elif isinstance(source, str) or kind not in (Kind.PICTURE, Kind.PDF, Kind.OFFICE):
            yield from find_in_plain_text(text_of(source), bank or "", progress)
        elif kind is Kind.PICTURE:
            from wordsearch.photos.pictures import find_in_pictures

            warm_up()  # the models load on another core while the grid is looked for
            yield from find_in_pictures(source, progress)
        elif kind is Kind.PDF:
            from wordsearch.documents.pdf import find_in_pdf

            yield from find_in_pdf(source, progress)
        else:
            from wordsearch.documents.office import find_in_office_file

            yield from find_in_office_file(source, bank or "", progress)


def _find_in_web_page(page: Source, bank: str, progress: Progress) -> list[PuzzleRef]:
    text = text_of(page)
    with suppress(NoGridError):
        if text.strip():
            return find_in_plain_text(text, bank, progress)
    raise NoGridError("If the page draws it or shows it as a picture, print the page to a PDF")


def find_in_plain_text(text: str, bank: str, progress: Progress) -> list[PuzzleRef]:
    text = visible_text(text)
    if not text.strip():
        raise InputError("it is empty")
    if (data := parse_json(text)) is not None:
        return find_in_json(data)
    if puzzle := saved_format.from_text(text):
        return [PuzzleRef(puzzle.title, lambda _: Reading(puzzle))]
    found = find_in_text(text, visible_text(bank), progress)
    return [_with_note(one, _LOST_CHARACTERS) for one in found] if "\ufffd" in text else found


def _with_note(found: PuzzleRef, note: str) -> PuzzleRef:
    return found._replace(read=lambda progress: found.read(progress).with_notes([note]))


def text_of(source: Source, progress: Progress = unwatched) -> str:
    """The text that a file of any kind shows."""
    refuse_other_kinds(source)
    with with_full_extra(kind := kind_of(source)):
        if kind is Kind.WEB_PAGE:
            from wordsearch.documents.web_pages import text_of_web_page

            return text_of_web_page(source)
        if isinstance(source, str):
            return source
        if kind is Kind.PICTURE:
            from wordsearch.photos.pictures import text_of_picture

            return text_of_picture(source, progress)
        if kind is Kind.PDF:
            from wordsearch.documents.pdf import text_of_pdf

            return text_of_pdf(source, progress)
        if kind is Kind.OFFICE:
            from wordsearch.documents.office import text_of_office_file

            return text_of_office_file(source)
    return decoded(source)


@cache
def warm_up() -> None:
    """Load the picture reader and its models in the background."""

    def load() -> None:
        with suppress(Exception):  # opening a picture will meet the same fault, and report it
            import_module("wordsearch.photos.pictures")
            import_module("wordsearch.photos.vision.models").load()

    Thread(target=load, daemon=False).start()  # a compiled library must not be cut off mid-load
