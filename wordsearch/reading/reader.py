"""From a file or a text to its puzzles, each with its list.

The readers of pictures and documents are imported when needed: they take about a second to load,
and may not be installed.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from wordsearch.common.file_kinds import Kind, kind_of, refuse_other_kinds, with_full_extra
from wordsearch.common.json_grids import parse_json
from wordsearch.common.plain_text import first_few, quoted, visible_text
from wordsearch.common.text_files import FilePath, decoded, read_bytes, source_name
from wordsearch.common.work import InputError, Progress, blaming, reporting_faults, stage, unwatched
from wordsearch.puzzle import DoubtNote, Puzzle
from wordsearch.sweep import occurring
from wordsearch.text import saved_format
from wordsearch.text.json_layout import find_in_json
from wordsearch.text.layout import find_in_text, read_around
from wordsearch.text.lines import as_lines
from wordsearch.text.word_list import read_word_list
from wordsearch.values.doubts import Doubts
from wordsearch.values.picture import Box
from wordsearch.values.reading import (
    NoGridError,
    NoGridInPictureError,
    PuzzleRef,
    Reading,
    check_puzzle_count,
)

if TYPE_CHECKING:
    from PIL.Image import Image

_LOST_CHARACTERS = DoubtNote(
    "Some characters could not be read, since the file was not saved as UTF-8. "
    "Check any letters with accents."
)
_LOOK_ALIKES = dict(
    zip("0123456789", ["O", "IL", "Z", "E", "A", "S", "G", "T", "B", "GQ"], strict=True)
)
_MODELS = "wordsearch.photos.vision.models"
_RARE = 0.125  # of the cells; a grid that means its digits has 10 in 36
_NO_LIST_IN_PICTURE = "no list of words that fits the grid was found in it"

TextOrBytes = str | bytes
"""A text, or the content of a file."""


def read_puzzle(path: FilePath, words: FilePath | None = None) -> Puzzle:
    """The first puzzle in a file, with its list from the file `words` if that is given."""
    return next(find_puzzles(path, words)).read(unwatched).puzzle


def parse_puzzle(text: str, words: str | None = None) -> Puzzle:
    """The first puzzle in a text, with its list from the text `words` if that is given."""
    return next(parse_puzzles(text, words)).read(unwatched).puzzle


def find_puzzles(
    path: FilePath, words: FilePath | None = None, progress: Progress = unwatched
) -> Iterator[PuzzleRef]:
    """Every puzzle in a file. There is at least one, or an InputError."""
    data, typed = read_bytes(path), None if words is None else read_bytes(words)
    yield from parse_puzzles(data, typed, progress, (source_name(path), source_name(words or "")))


def parse_puzzles(
    source: TextOrBytes,
    words: TextOrBytes | None = None,
    progress: Progress = unwatched,
    names: tuple[str | None, str] = (None, "the word list"),
) -> Iterator[PuzzleRef]:
    with blaming(names[1]):
        # A typed list helps to find the grid. A pictured one needs the grid, to be read well.
        typed = "" if words is None or kind_of(words) is Kind.PICTURE else text_of(words, progress)
    with blaming(names[0]):
        for number, found in enumerate(find_in_source(source, typed, progress), 1):
            check_puzzle_count(number)
            # Each is read only when asked for, so that a faulty one spoils no other.
            listed = None if words is None else typed or words
            yield found._replace(read=partial(_read_with_words, found, listed, names))


def find_in_box(
    image: "Image", box: Box, is_upright: bool, words: FilePath | None, progress: Progress
) -> Iterator[PuzzleRef]:
    """The puzzle whose grid lies within a box on a picture."""
    from wordsearch.photos.reader import find_in_image

    listed, names = None if words is None else read_bytes(words), (None, source_name(words or ""))
    for found in find_in_image(image, progress, box, is_upright=is_upright):
        yield found._replace(read=partial(_read_with_words, found, listed, names))
        return
    raise NoGridInPictureError(image)


def grid_file_first(paths: Sequence[str], progress: Progress) -> tuple[str, str]:
    """A grid file and a word file, given in either order, with the grid's path first."""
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


def with_list(reading: Reading, source: TextOrBytes, progress: Progress = unwatched) -> Reading:
    """The reading with the entries of a text, a document or a picture, in place of its own."""
    with with_full_extra(kind := kind_of(source)):
        if kind is Kind.PICTURE and isinstance(source, bytes):
            from wordsearch.photos.reader import list_in_picture

            listed = list_in_picture(reading, source, progress)
        else:
            text = visible_text(text_of(source, progress))
            typed = _typed_list(reading, text, progress)
            source_of_both = reading.source.followed_by(typed.source)
            listed = reading._replace(puzzle=typed.puzzle, source=source_of_both)
    if not listed.puzzle.entries:
        raise InputError("it holds no words" if kind is not Kind.PICTURE else _NO_LIST_IN_PICTURE)
    notes = tuple(dict.fromkeys((*reading.puzzle.notes, *listed.puzzle.notes)))
    puzzle = listed.puzzle._replace(title=reading.puzzle.title or listed.puzzle.title, notes=notes)
    if reading.picture and kind is not Kind.PICTURE:
        from wordsearch.photos.settling import with_typed_list

        return with_typed_list(reading, _without_repeats(puzzle))
    return listed._replace(puzzle=_without_repeats(puzzle))


def with_more_words(
    reading: Reading, source: TextOrBytes, progress: Progress = unwatched
) -> Reading:
    """The reading with the entries of a text, a document or a picture, after its own."""
    more, own = with_list(reading, source, progress), reading.puzzle
    both = more.puzzle._replace(
        entries=own.entries + more.puzzle.entries, clues=own.clues + more.puzzle.clues
    )
    more = more._replace(puzzle=both.distinct()[0])
    if not (more.picture and reading.picture):
        return more
    from wordsearch.photos.settling import with_lit_cells

    picture = more.picture._replace(printed={**more.picture.printed, **reading.picture.printed})
    return with_lit_cells(more._replace(picture=picture))


def _typed_list(reading: Reading, text: str, progress: Progress) -> Reading:
    """The reading's grid with the entries of a text. A whole puzzle gives its list alone."""
    grid = reading.puzzle.grid
    if whole := _whole_puzzle(text, progress):
        if reading.puzzle.entries and not _is_mostly_held(whole.puzzle._replace(grid=grid)):
            cause = "it is a puzzle too, with its own words. Open these two puzzles one at a time"
            raise InputError(cause)
        return whole._replace(puzzle=whole.puzzle._replace(grid=grid))
    lines = as_lines(text)
    if reading.picture and reading.picture.odds:  # or a word under a stroke would seem no entry
        from wordsearch.photos.settling import with_entries_placed

        texts = sorted({entry for line in lines for entry in line.possible_entries})
        grid = with_entries_placed(reading, texts).puzzle.grid
    sides = (lines, []) if len(lines) > 1 else ([], lines)  # of several, the first may be a title
    listed = read_around(grid, *sides, progress)
    return listed._replace(puzzle=listed.puzzle._replace(grid=reading.puzzle.grid))


def _read_with_words(
    found: PuzzleRef, words: TextOrBytes | None, names: tuple[str | None, str], progress: Progress
) -> Reading:
    """Read a puzzle whole, with any `words` as its list. `names` are those of the two files."""

    def with_words(reading: Reading) -> Reading:
        own = reading.puzzle
        if words is None:
            return reading._replace(puzzle=_without_repeats(own))
        if own.entries:
            note = f"The word list replaces the puzzle's own: {_examples(own.entries)}."
            reading = reading._replace(puzzle=own._replace(notes=(*own.notes, note)))
        rows = tuple(span for span in reading.source.spans if span.role in ("grid", "title"))
        reading = reading._replace(source=reading.source._replace(spans=rows))
        with blaming(names[1]), reporting_faults():
            return with_list(reading, words, stage(progress, 0.9, 1))

    with blaming(names[0]), reporting_faults():
        reading = found.read(stage(progress, 0, 0.9))
    call = reading.close_call
    if call:
        other = with_words(Reading(call.other, source=call.other_source))
        call = call._replace(other=other.puzzle, other_source=other.source)
    return with_doubtful_digits(with_words(reading)._replace(close_call=call))


def _whole_puzzle(text: str, progress: Progress) -> Reading | None:
    try:
        reading = next(find_in_plain_text(text, "", progress)).read(progress)
    except InputError:
        return None
    return reading if reading.puzzle.grid.height > 1 and _is_mostly_held(reading.puzzle) else None


def _is_mostly_held(puzzle: Puzzle) -> bool:
    return len(occurring(puzzle.grid, puzzle.entries)) * 2 > len(puzzle.entries)


def _without_repeats(puzzle: Puzzle) -> Puzzle:
    puzzle, repeats = puzzle.distinct()
    notes = [f"Listed more than once: {_examples(repeats)}."] if repeats else []
    return puzzle._replace(notes=(*puzzle.notes, *notes))


def _examples(entries: Sequence[str]) -> str:
    return first_few([quoted(entry) for entry in entries], 3)


def find_in_source(
    source: TextOrBytes, typed: str | None, progress: Progress
) -> Iterator[PuzzleRef]:
    with with_full_extra(kind := kind_of(source)):
        if kind is Kind.WEB_PAGE:
            yield from _find_in_web_page(source, typed or "", progress)
        elif isinstance(source, str) or kind not in (Kind.PICTURE, Kind.PDF, Kind.OFFICE):
            yield from find_in_plain_text(text_of(source), typed or "", progress)
        elif kind is Kind.PICTURE:
            import_module(_MODELS)  # first, since two threads must not import OpenCV at once
            warm_up()  # the models load on another core while the grid is looked for
            from wordsearch.photos.reader import find_in_pictures

            yield from find_in_pictures(source, progress)
        elif kind is Kind.PDF:
            from wordsearch.file_formats.pdf import find_in_pdf

            yield from find_in_pdf(source, progress)
        else:
            from wordsearch.file_formats.office import find_in_office_file

            yield from find_in_office_file(source, typed or "", progress)


def _find_in_web_page(page: TextOrBytes, typed: str, progress: Progress) -> list[PuzzleRef]:
    from wordsearch.file_formats.web_pages import find_in_drawings

    if found := find_in_drawings(page, progress):
        return found
    text = text_of(page)
    with suppress(NoGridError):
        if text.strip():
            return list(find_in_plain_text(text, typed, progress))
    raise NoGridError("If the page draws it or shows it as a picture, print the page to a PDF")


def find_in_plain_text(text: str, typed: str, progress: Progress) -> Iterator[PuzzleRef]:
    text = visible_text(text)
    if not text.strip():
        raise InputError("it is empty")
    if saved := saved_format.from_text(text):
        return map(PuzzleRef.of, saved.sheets())
    if (data := parse_json(text)) is not None:
        return iter(find_in_json(data, text))
    found = find_in_text(text, visible_text(typed), progress)
    return (_with_note(one, _LOST_CHARACTERS) for one in found) if "\ufffd" in text else found


def _with_note(found: PuzzleRef, note: str) -> PuzzleRef:
    return found._replace(read=lambda progress: found.read(progress).with_notes([note]))


def text_of(source: TextOrBytes, progress: Progress = unwatched) -> str:
    """The text that a file of any kind shows."""
    refuse_other_kinds(source)
    with with_full_extra(kind := kind_of(source)):
        if kind is Kind.WEB_PAGE:
            from wordsearch.file_formats.web_pages import text_of_web_page

            return text_of_web_page(source)
        if isinstance(source, str):
            return source
        if kind is Kind.PICTURE:
            from wordsearch.photos.reader import text_of_picture

            return text_of_picture(source, progress)
        if kind is Kind.PDF:
            from wordsearch.file_formats.pdf import text_of_pdf

            return text_of_pdf(source, progress)
        if kind is Kind.OFFICE:
            from wordsearch.file_formats.office import text_of_office_file

            return text_of_office_file(source)
    return decoded(source)


@cache
def warm_up() -> None:
    """Load the picture reader and its models in the background."""

    def load() -> None:
        with suppress(Exception):  # opening a picture will meet the same fault, and report it
            import_module(_MODELS).load()
            import_module("wordsearch.photos.reader")
            read_word_list("Animals: aardvark, otter")  # which loads the tagger and its dictionary

    Thread(target=load, daemon=False).start()  # a compiled library must not be cut off mid-load


def with_doubtful_digits(reading: Reading) -> Reading:
    """A few digits in a grid of letters, as text recognition leaves them, are worth a look."""
    grid, entries = reading.puzzle.grid, "".join(reading.puzzle.entries)
    if not 0 < sum(map(grid.cells.count, _LOOK_ALIKES)) <= _RARE * len(grid.cells):
        return reading
    doubts: Doubts = {
        grid.point_at(digit.start()): tuple(_LOOK_ALIKES[digit[0]])
        for digit in re.finditer("[0-9]", grid.cells)
        if digit[0] not in entries
    }
    return reading._replace(doubts={**doubts, **reading.doubts})
