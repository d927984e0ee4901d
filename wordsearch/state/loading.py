"""From files or text to a document. This may be slow, and touches nothing that is on screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.common.file_kinds import Kind, kind_of
from wordsearch.common.text_files import STANDARD_INPUT, file_name, read_bytes
from wordsearch.common.work import InputError, Progress, reporting_faults, stage
from wordsearch.reading.reader import (
    TextOrBytes,
    find_in_box,
    find_puzzles,
    grid_file_first,
    parse_puzzles,
    text_of,
    with_more_words,
)
from wordsearch.state import corrections, edits
from wordsearch.state.document import Book, Document, Edit, Origin
from wordsearch.values.picture import Box
from wordsearch.values.reading import Reading

if TYPE_CHECKING:
    from PIL.Image import Image


class Draft(NamedTuple):
    """A text that could not be read, as the user has mended it so far."""

    text: str
    origin: Origin
    words: str | None = None
    """The text of a second file that holds its list."""


def from_files(paths: Sequence[str], number: int, progress: Progress) -> Document:
    """One puzzle, or a grid and its word list in either order."""
    origins = {path: _origin(path) for path in paths}  # first, so that no later change is missed
    path, words = grid_file_first(paths, progress) if len(origins) > 1 else (paths[0], None)
    origin = origins[path].with_words(origins[words] if words else Origin())
    return _open(Book(partial(find_puzzles, path, words), origin), progress, number)


def from_sample(path: str, progress: Progress) -> Document:
    """A bundled puzzle, which has no path that Save could write over."""
    return _open(Book(partial(find_puzzles, path, None), Origin(file_name(path))), progress)


def from_paste(source: TextOrBytes, progress: Progress) -> Document:
    return _open(Book(partial(parse_puzzles, source, None), Origin()), progress)


def from_draft(draft: Draft, progress: Progress) -> Document:
    document = _open(Book(partial(parse_puzzles, draft.text, draft.words), Origin()), progress)
    document.origin = draft.origin
    return document


def from_box(image: "Image", origin: Origin, box: Box, progress: Progress) -> Document:
    """The puzzle whose grid the user has pointed out, on a picture in which none was found."""
    find = partial(find_in_box, image, box, False, origin.words_path)
    document = _open(Book(find, Origin()), progress)
    document.origin = origin
    return document


def grid_in_box(image: "Image", words_path: str | None, box: Box, progress: Progress) -> Edit:
    """The edit that takes the puzzle within a box on an upright picture, and keeps corrections."""
    found = next(find_in_box(image, box, True, words_path, stage(progress, 0, 0.6)))
    return partial(corrections.carried_over, found.read(stage(progress, 0.6, 1)).as_first_read())


def list_in_box(before: Reading, box: Box, progress: Progress) -> Edit:
    """The edit that takes the list within a box on a puzzle's picture, in place of its own."""
    from wordsearch.photos import reader

    with reporting_faults():
        found = reader.list_in_box(before, box, progress)
    if not found.puzzle.entries:
        raise InputError("no list was found")
    found = found._replace(puzzle=found.puzzle._replace(title=before.puzzle.title))
    return partial(edits.take_list, before, found.as_first_read())


def more_words(before: Reading, source: Draft, progress: Progress) -> Edit:
    """The edit that adds the entries of a file or a pasted text."""
    content = read_bytes(source.origin.path) if source.origin.path else source.text
    return partial(edits.take_list, before, with_more_words(before, content, progress))


def draft_of(path: str, paths: Sequence[str], progress: Progress) -> Draft:
    """The text of the one of `paths` that could not be read. A picture or PDF has none to mend."""
    data, other = read_bytes(path), next((other for other in paths if other != path), None)
    origin = _origin(path).with_words(_origin(other) if other else Origin())
    if kind_of(data) in (Kind.PICTURE, Kind.PDF):
        return Draft("", origin)
    return Draft(text_of(data), origin, other and text_of(read_bytes(other), progress))


def _origin(path: str) -> Origin:
    return Origin() if path == STANDARD_INPUT else Origin.of_file(path)


def _open(book: Book, progress: Progress, number: int = 1) -> Document:
    book.find_up_to(number, stage(progress, 0, 0.6))
    return book.open(min(number, len(book.found)), stage(progress, 0.6, 1))
