"""What a Word file or a spreadsheet holds: its text, with a tab between cells, and its pictures."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZipFile, is_zipfile

import docx
from python_calamine import CalamineWorkbook

from wordsearch.common.errors import InputError
from wordsearch.reading.pages.markup import text_of_word_body
from wordsearch.reading.pages.office_limits import check_archive_size, is_picture

_LOCKED = "the file is locked with a password. Save an unlocked copy"
_ODS_MANIFEST = "META-INF/manifest.xml"
_PICTURES_TRIED = 5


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
