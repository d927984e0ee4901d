"""From files or text to a session. This may be slow, and touches nothing that is on screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from wordsearch.common.errors import InputError, reporting_faults
from wordsearch.common.file_kinds import Kind, kind_of
from wordsearch.common.progress import Progress, stage, unwatched
from wordsearch.common.text_files import STANDARD_INPUT, file_name, read_bytes
from wordsearch.reading.reader import (
    TextOrBytes,
    find_in_box,
    find_puzzles,
    grid_file_first,
    parse_puzzles,
    text_of,
)
from wordsearch.state.document import Document, Draft, Obstacle, Origin
from wordsearch.state.session import Book, Session
from wordsearch.values.picture import Box
from wordsearch.values.reading import Reading

if TYPE_CHECKING:
    from PIL.Image import Image


def from_files(paths: Sequence[str], number: int, progress: Progress) -> Session:
    """One puzzle, or a grid and its word list in either order."""
    origins = {path: _origin(path) for path in paths}  # first, so that no later change is missed
    path, words = grid_file_first(paths, progress) if len(origins) > 1 else (paths[0], None)
    listed = origins[words] if words else Origin()
    origin = origins[path]._replace(
        words_path=listed.path, words_fingerprint=listed.fingerprint, number=number
    )
    return _open(Book(partial(find_puzzles, path, words), is_saved=True), origin, progress)


def from_sample(path: str, progress: Progress) -> Session:
    """A bundled puzzle, which has no path that Save could write over."""
    book = Book(partial(find_puzzles, path, None), is_saved=True)
    return _open(book, Origin(file_name(path)), progress)


def from_kept_set(path: str, progress: Progress) -> Session:
    """A set from the user's folder. Save asks for a file of its own."""
    return _open(Book(partial(find_puzzles, path, None), is_saved=True), Origin(), progress)


def from_draft(draft: Draft, progress: Progress = unwatched) -> Session:
    book = Book(partial(parse_puzzles, draft.text, draft.words), is_saved=False)
    return _open(book, draft.origin, progress)


def from_paste(source: TextOrBytes, progress: Progress) -> Session:
    """The first puzzle of what was pasted.

    A pasted picture counts as saved: nothing of it was typed, and Continue brings it back.
    """
    is_picture = kind_of(source) is Kind.PICTURE
    return _open(Book(partial(parse_puzzles, source, None), is_picture), Origin(), progress)


def from_box(
    image: "Image", box: Box, is_upright: bool, origin: Origin, progress: Progress
) -> Session:
    """The puzzle whose grid the user has pointed out."""
    is_saved = not origin.path or origin.obstacle() is Obstacle.NOT_TEXT
    book = Book(partial(find_in_box, image, box, is_upright, origin.words_path), is_saved)
    return _open(book, origin._replace(number=1), progress)


def from_box_again(document: Document, image: "Image", box: Box, progress: Progress) -> Session:
    """An open picture's puzzle, read again from a box on it that is taken to be upright."""
    session = from_box(image, box, True, document.origin, progress)
    session.document.stand_in_for(document)
    return session


def list_in_box(document: Document, box: Box, progress: Progress) -> Reading:
    """A picture's puzzle with the list that the user has pointed out, in place of its own."""
    from wordsearch.photos import reader

    with reporting_faults():
        found = reader.list_in_box(document.content.reading, box, progress)
    if not found.puzzle.entries:
        raise InputError("no list was found")
    return found._replace(puzzle=found.puzzle._replace(title=document.puzzle.title))


def another(session: Session, number: int, progress: Progress) -> Session:
    """Another puzzle of the same file."""
    return session.book.open(session.book_origin._replace(number=number), progress)


def draft_of(path: str, paths: Sequence[str], progress: Progress) -> Draft:
    """The text of the one of `paths` that could not be read. A picture or PDF has none to mend."""
    data, other = read_bytes(path), next((other for other in paths if other != path), None)
    origin = _origin(path).with_words(other)
    if kind_of(data) in (Kind.PICTURE, Kind.PDF):
        return Draft("", origin)
    return Draft(text_of(data), origin, other and text_of(read_bytes(other), progress))


def _origin(path: str) -> Origin:
    return Origin() if path == STANDARD_INPUT else Origin.of_file(path)


def _open(book: Book, origin: Origin, progress: Progress) -> Session:
    book.find_up_to(origin.number, stage(progress, 0, 0.6))
    origin = origin._replace(number=min(origin.number, len(book.found)))
    return book.open(origin, stage(progress, 0.6, 1))
