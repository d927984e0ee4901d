"""Passing a file or a text to the reader of its kind.

The readers of pictures and documents are imported when needed: they take about a second to load,
and may not be installed.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from threading import Thread

from wordsearch.common.errors import InputError
from wordsearch.common.file_kinds import Kind, kind_of, with_full_extra
from wordsearch.common.json_grids import parse_json
from wordsearch.common.plain_text import visible_text
from wordsearch.common.progress import Progress, unwatched
from wordsearch.common.text_files import decoded
from wordsearch.reading import saved_format
from wordsearch.reading.json_layout import find_in_json
from wordsearch.reading.reading import Found, Reading
from wordsearch.reading.text.layout import find_in_text

Source = str | bytes
"""A text, or the content of a file."""


def find_in_source(source: Source, bank: str | None, progress: Progress) -> Iterator[Found]:
    with with_full_extra(kind := kind_of(source)):
        if isinstance(source, str) or kind not in (Kind.PICTURE, Kind.PDF, Kind.OFFICE):
            yield from find_in_plain_text(text_of(source), bank or "", progress)
        elif kind is Kind.PICTURE:
            from wordsearch.reading.pages.pictures import find_in_pictures

            warm_up()  # the models load on another core while the grid is looked for
            yield from find_in_pictures(source, progress)
        elif kind is Kind.PDF:
            from wordsearch.reading.pages.pdf import find_in_pdf

            yield from find_in_pdf(source, progress)
        else:
            from wordsearch.reading.pages.office import find_in_office_file

            yield from find_in_office_file(source, bank or "", progress)


def find_in_plain_text(text: str, bank: str, progress: Progress) -> list[Found]:
    text = visible_text(text)
    if not text.strip():
        raise InputError("it is empty")
    if (data := parse_json(text)) is not None:
        return find_in_json(data)
    if puzzle := saved_format.from_text(text):
        return [Found(puzzle.title, lambda _: Reading(puzzle))]
    return find_in_text(text, visible_text(bank), progress)


def text_of(source: Source, progress: Progress = unwatched) -> str:
    """The text that a file of any kind shows."""
    with with_full_extra(kind := kind_of(source)):
        if kind is Kind.WEB_PAGE:
            from wordsearch.reading.pages.markup import text_of_web_page

            return text_of_web_page(source)
        if isinstance(source, str):
            return source
        if kind is Kind.PICTURE:
            from wordsearch.reading.pages.pictures import text_of_picture

            return text_of_picture(source, progress)
        if kind is Kind.PDF:
            from wordsearch.reading.pages.pdf import text_of_pdf

            return text_of_pdf(source, progress)
        if kind is Kind.OFFICE:
            from wordsearch.reading.pages.office_files import text_of_office_file

            return text_of_office_file(source)
    return decoded(source)


@cache
def warm_up() -> None:
    """Load the picture reader and its models in the background."""

    def load() -> None:
        with suppress(Exception):  # opening a picture will meet the same fault, and report it
            import_module("wordsearch.reading.pages.pictures")
            import_module("wordsearch.common.vision.models").load()

    Thread(target=load, daemon=False).start()  # a compiled library must not be cut off mid-load
