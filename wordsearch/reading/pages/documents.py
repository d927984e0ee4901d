"""Word files, spreadsheets and web pages as plain text, with a tab between the cells of a table."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import docx
import lxml.etree
import lxml.html
from python_calamine import CalamineWorkbook

from wordsearch.common.errors import InputError

MAX_UNPACKED_MEGABYTES = 50
MAX_SHEET_CELLS = 5_000_000

_LOCKED = "the file is locked with a password. Save an unlocked copy"
_BLOCKS = {"p", "div", "li", "br", "cr", "pre", "dt", "dd", "center", "section", "caption"}
_SET_OFF = {"h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "hr", "footer", "header"}
_UNSEEN = {"head", "script", "style", "template", "noscript", "nav", "button", "select"}
_UNSEEN |= {"pPr", "del", "instrText", "Fallback"}  # Word's styles, deletions, fields and doubles
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_PICTURE_NAME = re.compile(r"(?i)media/.*\.(png|jpe?g|gif|bmp|tiff?|webp)$")


def text_of_office_file(data: bytes) -> str:
    try:
        if not zipfile.is_zipfile(io.BytesIO(data)):
            return _text_of_old_file(data)
        archive = zipfile.ZipFile(io.BytesIO(data))
        if (
            sum(
                item.file_size
                for item in archive.infolist()
                if not _PICTURE_NAME.search(item.filename)
            )
            > MAX_UNPACKED_MEGABYTES * 2**20
        ):
            raise InputError(f"unpacked, the file is over the limit of {MAX_UNPACKED_MEGABYTES} MB")
        _check_pictures_and_sheets(archive)
        if any(name.startswith("word/") for name in archive.namelist()):
            return _text_of(docx.Document(io.BytesIO(data)).element.body, keeps_spaces=True)
        return _text_of_sheets(data)
    except InputError:
        raise
    except Exception:  # these libraries raise all kinds, from zlib's to lxml's
        raise InputError("the file is damaged, or is not a DOCX, XLSX, XLS or ODS file") from None


def pictures_in(data: bytes) -> Iterator[bytes]:
    """The pictures inside an Office file that could be read, the largest first."""
    if zipfile.is_zipfile(io.BytesIO(data)):
        archive = zipfile.ZipFile(io.BytesIO(data))
        items = [item for item in archive.infolist() if _PICTURE_NAME.search(item.filename)]
        yield from map(archive.read, sorted(items, key=lambda item: -item.file_size)[:5])


def text_of_web_page(page: str | bytes) -> str:
    """A file is in its own charset if it declares one, and otherwise in UTF-8."""
    data = page if isinstance(page, bytes) else page.encode(errors="replace")
    is_declared = isinstance(page, bytes) and re.search(rb"(?i)<meta[^>]{0,200}charset", data)
    parser = lxml.html.HTMLParser(encoding=None if is_declared else "utf-8")
    try:
        return _text_of(lxml.html.document_fromstring(data, parser), keeps_spaces=False)
    except (lxml.etree.LxmlError, RecursionError):
        raise InputError("the web page is empty or damaged") from None


def _text_of_old_file(data: bytes) -> str:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(_LOCKED)
    if "WordDocument".encode("utf-16-le") in data:
        raise InputError("this is an old Word file. Save it as DOCX or PDF")
    return _text_of_sheets(data)


def _check_pictures_and_sheets(archive: zipfile.ZipFile) -> None:
    """A sheet is unpacked as a rectangle, so two cells far apart could fill the memory."""
    if sum(item.file_size for item in archive.infolist()) > 4 * MAX_UNPACKED_MEGABYTES * 2**20:
        raise InputError(
            f"unpacked, its pictures are over the limit of {4 * MAX_UNPACKED_MEGABYTES} MB"
        )
    for name in archive.namelist():
        rows = columns = 0
        if name.startswith("xl/worksheets/"):
            for cell in re.finditer(
                rb'\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>', archive.read(name)
            ):
                column = sum((letter - 64) * 26**at for at, letter in enumerate(cell[1][::-1]))
                rows, columns = max(rows, int(cell[2])), max(columns, column)
        elif name == "content.xml":  # repeats count only where something follows them
            text = archive.read(name).rpartition(b"<text:p")[0]
            rows = sum(map(int, re.findall(rb'rows-repeated="(\d+)"', text))) + text.count(
                b"<table:table-row"
            )
            columns = max(
                map(
                    int,
                    re.findall(
                        rb'columns-repeated="(\d+)"[^>]*>\s*<(?!/table:table-row|table:table-column|table:table-row)',
                        text,
                    ),
                ),
                default=1,
            )
        elif name == "META-INF/manifest.xml" and b"encryption-data" in archive.read(name):
            raise InputError(_LOCKED)
        if rows * columns > MAX_SHEET_CELLS:
            raise InputError(f"a sheet spans more than the limit of {MAX_SHEET_CELLS:,} cells")


def _text_of_sheets(data: bytes) -> str:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = (book.get_sheet_by_name(name).to_python() for name in book.sheet_names)
    return "\n\n".join("\n".join("\t".join(map(_cell, row)) for row in sheet) for sheet in sheets)


def _cell(value: object) -> str:
    is_whole = isinstance(value, float) and value.is_integer()
    return " ".join(str(value).removesuffix(".0" if is_whole else "").split())


def _text_of(element: Any, keeps_spaces: bool) -> str:
    """Word's XML and HTML both have paragraphs, breaks and tables, under much the same names."""
    text = _flow(element, keeps_spaces)
    return re.sub(
        r"\0(?:[ \0]*\0)?", "\n", re.sub(r"(?<=\0) +(?=\S)", "", text) if not keeps_spaces else text
    )


def _flow(element: Any, keeps_spaces: bool) -> str:
    """An element's text, where NUL ends a line unless one has just ended."""
    name = element.tag.rpartition("}")[2] if isinstance(element.tag, str) else "style"
    if (
        name in _UNSEEN
        or _HIDDEN.search(element.get("style", ""))
        or element.get("hidden") is not None
    ):
        return ""
    if name in ("table", "tbl"):
        return f"\0\n{_table(element, keeps_spaces)}\0\n"
    keeps_spaces = keeps_spaces or name == "pre"

    def own(text: str | None) -> str:
        return (text or "") if keeps_spaces else re.sub(r"[ \t\r\n]+", " ", text or "")

    is_word_wrapper = "}" in element.tag and name != "t"  # python-docx gives those a summed-up text
    text = (
        "\t"
        if name == "tab"
        else element.get("alt", "")[:1]
        if len(element.get("alt", "")) == 1
        else ""
    )
    text += "" if is_word_wrapper else own(element.text)
    text += "".join(_flow(child, keeps_spaces) + own(child.tail) for child in element)
    if name == "p" and not text.strip():
        return "\0\n"
    return f"\0\n{text}\0" if name in _SET_OFF else f"\0{text}\0" if name in _BLOCKS else text


def _table(table: Any, keeps_spaces: bool) -> str:
    lines = []
    for row in lxml.etree._Element.xpath(
        table, "./*[local-name()='tr'] | ./*/*[local-name()='tr']"
    ):
        cells = [
            _flow(cell, keeps_spaces) for cell in row if re.search(r"\bt[dhc]$", str(cell.tag))
        ]
        texts = [cell.strip("\0\n \xa0") for cell in cells]
        is_layout = any(re.search("[\0\n]", text) for text in texts)  # cells that hold whole blocks
        lines.append("\0\n".join(cells) if is_layout else "\t".join(texts))
    return "\0".join(lines)
