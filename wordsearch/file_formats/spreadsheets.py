"""What a spreadsheet shows: its visible sheets, rows and columns, without any answer key.

calamine reads the cells. It says nothing of hidden rows or of pictures, and unpacks a sheet as a
rectangle however empty that is, so the XML is looked at first. An XLS file has no XML, and is left
to xlrd, which knows what is hidden.
"""

import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import xlrd
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from wordsearch.common.spelling import letters
from wordsearch.common.work import InputError
from wordsearch.file_formats.archives import Archive, Element, Inset, attribute, is_picture, tag_of
from wordsearch.grid import GAP, MAX_SIDE, Grid, without_keys
from wordsearch.text import wording

MAX_SHEET_CELLS = 5_000_000
_XLSX_CELL = re.compile(rb'\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')
_XLSX_LINES = re.compile(rb'<(?:\w+:)?(row|col) ([^>]*\bhidden="(?:1|true)"[^>]*)>')
_FEWEST_LETTERS = 9  # lone ones on a sheet, for it to be a grid or a key

Rows = list[list[str]]


class _Layout(NamedTuple):
    """Rows and columns count from 0."""

    hidden_rows: list[range]
    hidden_columns: list[range]
    insets: list[Inset]


def read_spreadsheet(data: bytes, archive: Archive) -> tuple[str, list[Inset]]:
    """The text and pictures of an XLSX or ODS file."""
    layouts = dict((_ods_layouts if archive.has("content.xml") else _xlsx_layouts)(archive))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: dict[str, Rows] = {}
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            (top, left), cells = sheet.start or (0, 0), sheet.to_python()
            rows, columns, _ = layouts.get(about.name, _Layout([], [], []))
            shown = _shown(left, sheet.width, columns)
            sheets[about.name] = [
                [_text_of(cells[y][x]) for x in shown] for y in _shown(top, len(cells), rows)
            ]
    names = _without_key_sheets(sheets)
    insets = [inset for name in names if name in layouts for inset in layouts[name].insets]
    return _as_text(sheets[name] for name in names), insets


def read_xls(data: bytes) -> str:
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    sheets: dict[str, Rows] = {}
    for sheet in (sheet for sheet in book.sheets() if not sheet.visibility):
        rows = [sheet.row_values(y) for y in range(sheet.nrows)]
        # Cells that have only a border or a colour count as cells here.
        filled = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != ""]
        height, width = (1 + max(axis) for axis in zip((0, 0), *filled, strict=True))
        _check_span(height, width)
        top, left = (min(axis) for axis in zip((height, width), *filled, strict=True))
        ys, xs = (
            [at for at in span if not (at in lines and lines[at].hidden)]
            for span, lines in (
                (range(top, height), sheet.rowinfo_map),
                (range(left, width), sheet.colinfo_map),
            )
        )
        sheets[sheet.name] = [
            [_text_of(rows[y][x]) if x < len(rows[y]) else "" for x in xs] for y in ys
        ]
    return _as_text(sheets[name] for name in _without_key_sheets(sheets))


def _as_text(sheets: Iterable[Rows]) -> str:
    return "\n\n".join("\n".join(map("\t".join, rows)) for rows in sheets)


def _shown(start: int, count: int, hidden: list[range]) -> list[int]:
    gone = {
        at for span in hidden for at in range(max(span.start, start), min(span.stop, start + count))
    }
    return [at for at in range(count) if start + at not in gone]


def _text_of(value: object) -> str:
    is_whole = isinstance(value, float) and value.is_integer()
    return " ".join(str(value).removesuffix(".0" if is_whole else "").split())


def _without_key_sheets(sheets: dict[str, Rows]) -> list[str]:
    """The sheets that are no answer key, either by name or by repeating another's letters."""
    unnamed = [
        name for name in sheets if not wording.is_key_heading(name) and name.lower() != "key"
    ]
    grids = {name: grid for name in sheets if len(sheets) > 1 and (grid := _letters(sheets[name]))}
    names = unnamed if any(sheets[name] for name in unnamed) else list(sheets)
    if grids and grids.keys().isdisjoint(names):  # "Solution" may be all that there is to solve
        names = list(sheets)
    gridded = [name for name in names if name in grids]
    kept = [gridded[at] for at in without_keys([grids[name] for name in gridded])]
    whole = {grids[name] for name in kept}  # a second copy may have the list beside it
    return [name for name in names if name not in grids or grids[name] in whole]


def _letters(rows: Rows) -> Grid | None:
    """The rectangle round a sheet's lone letters."""
    lone = {
        (y, x): letters(text)
        for y, row in enumerate(rows[:MAX_SIDE])
        for x, text in enumerate(row[:MAX_SIDE])
        if len(text) == 1 and text.isalpha()
    }
    if len(lone) < _FEWEST_LETTERS:
        return None
    ys, xs = (range(min(axis), max(axis) + 1) for axis in zip(*lone, strict=True))
    return Grid("".join(lone.get((y, x)) or GAP for y in ys for x in xs), len(xs))


def _check_span(rows: int, columns: int) -> None:
    if rows * columns > MAX_SHEET_CELLS:
        raise InputError(f"a sheet spans more than the limit of {MAX_SHEET_CELLS:,} cells")


def _xlsx_layouts(archive: Archive) -> Iterator[tuple[str, _Layout]]:
    book = archive.links("").get("officeDocument", "")
    if not book.endswith(".xml"):
        raise InputError("this kind of workbook cannot be read. Save it as XLSX")
    links = archive.links(book)
    for sheet in archive.xml(book).iter("{*}sheet"):
        part = links[attribute(sheet, "id") or ""]
        xml, rows, columns = archive.read(part), 0, 0
        for cell in _XLSX_CELL.finditer(xml):
            column = sum((letter - ord("@")) * 26**at for at, letter in enumerate(cell[1][::-1]))
            rows, columns = max(rows, int(cell[2])), max(columns, column)
        _check_span(rows, columns)
        layout = _Layout([], [], [])
        for kind, attributes in _XLSX_LINES.findall(xml):
            numbers = [int(n) for n in re.findall(rb'\b(?:r|min|max)="(\d+)"', attributes)] or [0]
            hidden = layout.hidden_rows if kind == b"row" else layout.hidden_columns
            hidden.append(range(min(numbers) - 1, max(numbers)))
        if drawing := archive.links(part).get("drawing"):
            layout.insets.extend(archive.insets(archive.xml(drawing), archive.links(drawing)))
        yield sheet.get("name"), layout


def _ods_layouts(archive: Archive) -> Iterator[tuple[str, _Layout]]:
    for table in archive.xml("content.xml").iter("{*}table"):
        rows, columns = list(_ods_spans(table, "table-row")), _ods_spans(table, "table-column")
        filled = [
            (ys.stop, xs.stop)
            for row, ys in rows
            for cell, xs in _ods_spans(row, "table-cell", "covered-table-cell")
            if attribute(cell, "value-type") or len(cell)
        ]
        _check_span(*map(max, zip((0, 0), *filled, strict=True)))
        names = (attribute(image, "href") or "" for image in table.iter("{*}image"))
        insets = [Inset(name) for name in names if is_picture(name) and archive.has(name)]
        hidden = (
            [
                span
                for line, span in lines
                if attribute(line, "visibility") in ("collapse", "filter")
            ]
            for lines in (rows, columns)
        )
        yield attribute(table, "name") or "", _Layout(next(hidden), next(hidden), insets)


def _ods_spans(parent: Element, *tags: str) -> Iterator[tuple[Element, range]]:
    """Rows, columns or cells, each with the places that it is repeated over."""
    at = 0
    for part in parent.iter(*(f"{{*}}{tag}" for tag in tags)):
        axis = "rows" if tag_of(part) == "table-row" else "columns"
        times = int(attribute(part, f"number-{axis}-repeated") or 1)
        yield part, range(at, at := at + times)
