"""From files or text to a session. This may be slow, and touches nothing that is on screen."""

from collections.abc import Sequence

from wordsearch.common.text_files import STANDARD_INPUT, file_name, read_text
from wordsearch.puzzle import Puzzle
from wordsearch.reading.reader import parse_puzzle, read_pair, read_puzzle
from wordsearch.state.document import Document
from wordsearch.state.edits import Content
from wordsearch.state.origin import Origin
from wordsearch.state.session import Session
from wordsearch.state.snapshot import Draft


def from_files(paths: Sequence[str]) -> Session:
    """One puzzle, or a grid and its word list in either order."""
    origins = {path: _origin(path) for path in paths}  # first, so that no later change is missed
    path, puzzle = read_pair(paths) if len(origins) > 1 else (paths[0], read_puzzle(paths[0]))
    words_path = next((origins[other].path for other in paths if other != path), None)
    return _saved(puzzle, origins[path]._replace(words_path=words_path))


def from_sample(path: str) -> Session:
    """A bundled puzzle, which has no path that Save could write over."""
    return _saved(read_puzzle(path), Origin(file_name(path)))


def from_draft(draft: Draft) -> Session:
    return unsaved(parse_puzzle(draft.text, draft.words), draft.origin)


def unsaved(puzzle: Puzzle, origin: Origin) -> Session:
    return Session(Document(Content(puzzle), origin, saved=None))


def draft_of(path: str, paths: Sequence[str]) -> Draft:
    """The text of the one of `paths` that could not be read."""
    words = next((read_text(other) for other in paths if other != path), None)
    return Draft(read_text(path), _origin(path), words)


def _origin(path: str) -> Origin:
    return Origin() if path == STANDARD_INPUT else Origin.of_file(path)


def _saved(puzzle: Puzzle, origin: Origin) -> Session:
    return Session(Document(Content(puzzle), origin, saved=puzzle))
