"""Refusing an Office file that would fill the memory, before any library unpacks it."""

import re
from zipfile import ZipFile, ZipInfo

from wordsearch.common.errors import InputError

MAX_UNPACKED_MEGABYTES = 50
MAX_MEGABYTES_WITH_PICTURES = 200
MAX_SHEET_CELLS = 5_000_000

_PICTURE_NAME = re.compile(r"(?i)media/.*\.(png|jpe?g|gif|bmp|tiff?|webp)$")
_XLSX_CELL = re.compile(rb'\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')
_ODS_ROWS = re.compile(rb'rows-repeated="(\d+)"')
_ODS_COLUMNS = re.compile(
    rb'columns-repeated="(\d+)"[^>]*>\s*<(?!/?table:table-row|table:table-column)'
)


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
