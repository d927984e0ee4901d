"""The puzzles in a Word file or a spreadsheet: in its text, or else in a picture inside it."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from zipfile import ZipFile, ZipInfo, is_zipfile

import docx
from python_calamine import CalamineWorkbook

from wordsearch.common.errors import InputError
from wordsearch.common.plain_text import visible_text
from wordsearch.common.progress import Progress
from wordsearch.reading.pages.markup import text_of_word_body
from wordsearch.reading.reading import NoGridError, PuzzleRef, Reading
from wordsearch.reading.reconciling import settle_letters
from wordsearch.reading.text.layout import find_in_text, read_around
from wordsearch.reading.text.lines import as_lines

_LOCKED = "the file is locked with a password. Save an unlocked copy"
_ODS_MANIFEST = "META-INF/manifest.xml"
_PICTURES_TRIED = 5
MAX_UNPACKED_MEGABYTES = 50
MAX_MEGABYTES_WITH_PICTURES = 200
MAX_SHEET_CELLS = 5_000_000

_PICTURE_NAME = re.compile(r"(?i)media/.*\.(png|jpe?g|gif|bmp|tiff?|webp)$")
_XLSX_CELL = re.compile(rb'\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')
_ODS_ROWS = re.compile(rb'rows-repeated="(\d+)"')
_ODS_COLUMNS = re.compile(
    rb'columns-repeated="(\d+)"[^>]*>\s*<(?!/?table:table-row|table:table-column)'
)


def find_in_office_file(data: bytes, words: str, progress: Progress) -> list[PuzzleRef]:
    text = visible_text(text_of_office_file(data))
    with suppress(NoGridError):
        return find_in_text(text, words, progress)
    for picture in pictures_in(data):
        from wordsearch.reading.pages.pictures import find_in_pictures  # most files hold none

        with suppress(InputError):
            found = next(find_in_pictures(picture, progress))
            return [found._replace(read=partial(_with_text, found, text))]
    raise NoGridError


def _with_text(found: PuzzleRef, text: str, progress: Progress) -> Reading:
    """Read a pictured puzzle, with the words that are typed beside it if there are any."""
    reading = found.read(progress)
    puzzle = read_around(reading.puzzle.grid, as_lines(text), [], progress).puzzle
    return (
        settle_letters(reading._replace(puzzle=puzzle, read_word_list=None))
        if puzzle.entries
        else reading
    )


def text_of_office_file(data: bytes) -> str:
    with _as_damage():
        return _text_of_archive(data) if is_zipfile(io.BytesIO(data)) else _text_of_old_file(data)


def pictures_in(data: bytes) -> Iterator[bytes]:
    """The pictures inside an Office file that could be read, the largest first."""
    if is_zipfile(io.BytesIO(data)):
        archive = ZipFile(io.BytesIO(data))
        items = sorted(filter(is_picture, archive.infolist()), key=lambda item: -item.file_size)
        for item in items[:_PICTURES_TRIED]:
            with _as_damage():
                picture = archive.read(item)
            yield picture


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:  # these libraries raise all kinds, from zlib's to lxml's
        raise InputError("the file is damaged, or is not a DOCX, XLSX, XLS or ODS file") from None


def _text_of_archive(data: bytes) -> str:
    archive = ZipFile(io.BytesIO(data))
    check_archive_size(archive)
    names = archive.namelist()
    if _ODS_MANIFEST in names and b"encryption-data" in archive.read(_ODS_MANIFEST):
        raise InputError(_LOCKED)
    if any(name.startswith("word/") for name in names):
        return text_of_word_body(docx.Document(io.BytesIO(data)).element.body)
    return _text_of_sheets(data)


def _text_of_old_file(data: bytes) -> str:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(_LOCKED)
    if "WordDocument".encode("utf-16-le") in data:
        raise InputError("this is an old Word file. Save it as DOCX or PDF")
    return _text_of_sheets(data)


def _text_of_sheets(data: bytes) -> str:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = (book.get_sheet_by_name(name).to_python() for name in book.sheet_names)
    return "\n\n".join("\n".join("\t".join(map(_cell, row)) for row in sheet) for sheet in sheets)


def _cell(value: object) -> str:
    is_whole = isinstance(value, float) and value.is_integer()
    return " ".join(str(value).removesuffix(".0" if is_whole else "").split())


def is_picture(item: ZipInfo) -> bool:
    return _PICTURE_NAME.search(item.filename) is not None


def check_archive_size(archive: ZipFile) -> None:
    items = archive.infolist()
    if _megabytes([item for item in items if not is_picture(item)]) > MAX_UNPACKED_MEGABYTES:
        raise InputError(f"unpacked, the file is over the limit of {MAX_UNPACKED_MEGABYTES} MB")
    if _megabytes(items) > MAX_MEGABYTES_WITH_PICTURES:
        raise InputError(
            f"unpacked, its pictures are over the limit of {MAX_MEGABYTES_WITH_PICTURES} MB"
        )
    # A sheet is unpacked as a rectangle, so two cells far apart are enough.
    if any(_cells_spanned(archive, name) > MAX_SHEET_CELLS for name in archive.namelist()):
        raise InputError(f"a sheet spans more than the limit of {MAX_SHEET_CELLS:,} cells")


def _megabytes(items: list[ZipInfo]) -> float:
    return sum(item.file_size for item in items) / 2**20


def _cells_spanned(archive: ZipFile, name: str) -> int:
    rows = columns = 0
    if name.startswith("xl/worksheets/"):
        for cell in _XLSX_CELL.finditer(archive.read(name)):
            column = sum((letter - 64) * 26**at for at, letter in enumerate(cell[1][::-1]))
            rows, columns = max(rows, int(cell[2])), max(columns, column)
    elif name == "content.xml":  # repeats count only where something follows them
        text = archive.read(name).rpartition(b"<text:p")[0]
        rows = sum(map(int, _ODS_ROWS.findall(text))) + text.count(b"<table:table-row")
        columns = max(map(int, _ODS_COLUMNS.findall(text)), default=1)
    return rows * columns
