"""What a spreadsheet shows: its visible sheets, rows and columns, without any answer key.

calamine reads the cells. It says nothing of hidden rows, percentages or pictures, and unpacks a
sheet as a rectangle however empty that is, so the XML is looked at first. An XLS file has no XML,
and is left to xlrd, which knows all that.
"""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

import xlrd
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from wordsearch.common.spelling import letters
from wordsearch.common.work import InputError
from wordsearch.file_formats.archives import Archive, Element, Inset, attribute, is_picture, tag_of
from wordsearch.grid import GAP, MAX_SIDE, Grid, without_keys
from wordsearch.text import wording

MAX_SHEET_CELLS = 5_000_000
_XLSX_CELL = re.compile(rb'\br="([A-Z]{1,3})(\d{1,7})"(?:[^>]*?\bs="(\d+)")?[^>]*(?<!/)>')
_PERCENT_FORMATS = {"9": "0%", "10": "0.00%"}  # which XLSX has built in
_XLSX_LINES = re.compile(rb'<(?:\w+:)?(row|col) ([^>]*\bhidden="(?:1|true)"[^>]*)>')
_LAST_DAY = 2_950_000  # near the year 9999; a larger number is no date, whatever its format
_ODS_HIDDEN = ("collapse", "filter")
_FEWEST_LETTERS = 9  # lone ones on a sheet, for it to be a grid or a key

Rows = list[list[str]]


class _Layout(NamedTuple):
    """Rows and columns count from 0."""

    hidden_rows: list[range]
    hidden_columns: list[range]
    insets: list[Inset]
    percentages: set[tuple[int, int]]


def read_spreadsheet(data: bytes, archive: Archive) -> tuple[str, list[Inset]]:
    """The text and pictures of an XLSX or ODS file."""
    layouts = dict((_ods_layouts if archive.has("content.xml") else _xlsx_layouts)(archive))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: dict[str, Rows] = {}
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            (top, left), cells = sheet.start or (0, 0), sheet.to_python()
            rows, columns, _, percentages = layouts.get(about.name, _Layout([], [], [], set()))
            shown = _shown(left, sheet.width, columns)
            sheets[about.name] = [
                [_text_of(cells[y][x], (top + y, left + x) in percentages) for x in shown]
                for y in _shown(top, len(cells), rows)
            ]
    names = _without_key_sheets(sheets)
    insets = [inset for name in names if name in layouts for inset in layouts[name].insets]
    return _as_text(sheets[name] for name in names), insets


def read_xls(data: bytes) -> str:
    options = {"formatting_info": True, "ragged_rows": True, "logfile": io.StringIO()}
    # PHPExcel's files count as corrupt, though Excel opens them.
    book = xlrd.open_workbook(file_contents=data, ignore_workbook_corruption=True, **options)
    sheets: dict[str, Rows] = {}
    for sheet in (sheet for sheet in book.sheets() if not sheet.visibility):
        rows = [[_xls_text(book, cell) for cell in row] for row in sheet.get_rows()]
        # Cells that have only a border or a colour count as cells here.
        filled = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell]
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
        sheets[sheet.name] = [[rows[y][x] if x < len(rows[y]) else "" for x in xs] for y in ys]
    return _as_text(sheets[name] for name in _without_key_sheets(sheets))


def _as_text(sheets: Iterable[Rows]) -> str:
    return "\n\n".join("\n".join(map("\t".join, rows)) for rows in sheets)


def _shown(start: int, count: int, hidden: list[range]) -> list[int]:
    gone = {
        at for span in hidden for at in range(max(span.start, start), min(span.stop, start + count))
    }
    return [at for at in range(count) if start + at not in gone]


def _xls_text(book: xlrd.Book, cell: xlrd.sheet.Cell) -> str:
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < _LAST_DAY:
        moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
        return str(moment.time() if cell.value < 1 else moment).removesuffix(" 00:00:00")
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        shown_as = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return _text_of(cell.value, _is_percentage(shown_as and shown_as.format_str))
    others = {xlrd.XL_CELL_BOOLEAN: bool(cell.value), xlrd.XL_CELL_ERROR: ""}
    return _text_of(others.get(cell.ctype, cell.value))


def _text_of(value: object, is_percentage: bool = False) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{100 * value:g}%" if is_percentage else str(value).removesuffix(".0")
    return " ".join(str(value).split())


def _is_percentage(number_format: str | None) -> bool:
    """Whether a format shows hundredths. A sign in quotes or after a backslash is only text."""
    return "%" in re.sub(r'"[^"]*"|\\.', "", number_format or "")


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
    percent_styles = _percent_styles(archive.xml(links["styles"])) if "styles" in links else set()
    for sheet in archive.xml(book).iter("{*}sheet"):
        part = links[attribute(sheet, "id") or ""]
        xml, rows, columns, layout = archive.read(part), 0, 0, _Layout([], [], [], set())
        for cell in _XLSX_CELL.finditer(xml):
            column = sum((letter - ord("@")) * 26**at for at, letter in enumerate(cell[1][::-1]))
            rows, columns = max(rows, int(cell[2])), max(columns, column)
            if cell[3] in percent_styles:
                layout.percentages.add((int(cell[2]) - 1, column - 1))
        _check_span(rows, columns)
        for kind, attributes in _XLSX_LINES.findall(xml):
            numbers = [int(n) for n in re.findall(rb'\b(?:r|min|max)="(\d+)"', attributes)] or [0]
            hidden = layout.hidden_rows if kind == b"row" else layout.hidden_columns
            hidden.append(range(min(numbers) - 1, max(numbers)))
        if drawing := archive.links(part).get("drawing"):
            layout.insets.extend(archive.insets(archive.xml(drawing), archive.links(drawing)))
        yield sheet.get("name"), layout


def _percent_styles(styles: Element) -> set[bytes]:
    """The numbers of the cell styles that show a percentage."""
    own = {one.get("numFmtId"): one.get("formatCode") for one in styles.iter("{*}numFmt")}
    formats = _PERCENT_FORMATS | own
    used = (formats.get(one.get("numFmtId")) for one in styles.iterfind("{*}cellXfs/{*}xf"))
    return {b"%d" % at for at, number_format in enumerate(used) if _is_percentage(number_format)}


def _ods_layouts(archive: Archive) -> Iterator[tuple[str, _Layout]]:
    for table in archive.xml("content.xml").iter("{*}table"):
        rows, columns = list(_ods_spans(table, "table-row")), _ods_spans(table, "table-column")
        filled = [
            (ys, xs, attribute(cell, "value-type"))
            for row, ys in rows
            for cell, xs in _ods_spans(row, "table-cell", "covered-table-cell")
            if attribute(cell, "value-type") or len(cell)
        ]
        ends = ((ys.stop, xs.stop) for ys, xs, _ in filled)
        _check_span(*map(max, zip((0, 0), *ends, strict=True)))
        blocks = (product(ys, xs) for ys, xs, kind in filled if kind == "percentage")
        names = (attribute(image, "href") or "" for image in table.iter("{*}image"))
        insets = [Inset(name) for name in names if is_picture(name) and archive.has(name)]
        hidden_rows, hidden_columns = (
            [span for line, span in lines if attribute(line, "visibility") in _ODS_HIDDEN]
            for lines in (rows, columns)
        )
        layout = _Layout(hidden_rows, hidden_columns, insets, set(chain(*blocks)))
        yield attribute(table, "name") or "", layout


def _ods_spans(parent: Element, *tags: str) -> Iterator[tuple[Element, range]]:
    """Rows, columns or cells, each with the places that it is repeated over."""
    at = 0
    for part in parent.iter(*(f"{{*}}{tag}" for tag in tags)):
        axis = "rows" if tag_of(part) == "table-row" else "columns"
        times = int(attribute(part, f"number-{axis}-repeated") or 1)
        yield part, range(at, at := at + times)
