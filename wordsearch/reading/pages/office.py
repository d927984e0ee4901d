"""The puzzles in a Word file or a spreadsheet: in its text, or else in a picture inside it."""

from contextlib import suppress
from functools import partial

from wordsearch.common.errors import InputError
from wordsearch.common.plain_text import visible_text
from wordsearch.common.progress import Progress
from wordsearch.reading.pages.office_files import pictures_in, text_of_office_file
from wordsearch.reading.reading import Found, NoGridError, Reading
from wordsearch.reading.reconciling import settle_letters
from wordsearch.reading.text.layout import find_in_text, read_around
from wordsearch.reading.text.lines import as_lines


def find_in_office_file(data: bytes, words: str, progress: Progress) -> list[Found]:
    text = visible_text(text_of_office_file(data))
    with suppress(NoGridError):
        return find_in_text(text, words, progress)
    for picture in pictures_in(data):
        from wordsearch.reading.pages.pictures import find_in_pictures  # most files hold none

        with suppress(InputError):
            found = next(find_in_pictures(picture, progress))
            return [found._replace(read=partial(_with_text, found, text))]
    raise NoGridError


def _with_text(found: Found, text: str, progress: Progress) -> Reading:
    """The words may be typed beside the picture, or be in it."""
    reading = found.read(progress)
    puzzle = read_around(reading.puzzle.grid, as_lines(text), [], progress).puzzle
    return settle_letters(reading._replace(puzzle=puzzle, rest=None)) if puzzle.entries else reading
