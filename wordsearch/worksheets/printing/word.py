"""Pages as a Word file, whose grids are tables that can be edited."""

import io
from collections import defaultdict
from collections.abc import Sequence
from html import escape
from itertools import zip_longest
from math import ceil

import docx
from docx.document import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt

from wordsearch.common.about import NAME
from wordsearch.common.spelling import is_right_to_left
from wordsearch.common.work import InputError, Progress
from wordsearch.point import Point
from wordsearch.solving.describe import ARROWS
from wordsearch.worksheets.printing.content import ListItem, Page, side_by_side
from wordsearch.worksheets.printing.layout import GREY, INK, LETTER, MARGIN, TINT, Plan, plan_of

_TWIPS = 20  # to a point
_EDGES = ("top", "left", "bottom", "right")
_SLACK = 1.18  # a row of a table is as high as its longest item
_ANSWER_SHARE = 0.35  # of a clue's column
_MOST_COLUMNS = 63  # Word opens no file that has a wider table
_QUARTER = 0.45  # of its full size, for a key that shares its side with three more
_ARROW = 0.5  # of a letter's size
_HAIRLINE = '<w:spacing w:line="20" w:lineRule="exact"/>'
# A table cannot end a document or a cell, and the next page's break needs a paragraph of its own.
_END = f"<w:p><w:pPr>{_HAIRLINE}</w:pPr></w:p>"
_WORD_2013 = "15"  # a file for any earlier version opens in compatibility mode
_WORD = "http://schemas.microsoft.com/office/word"


def as_docx(pages: Sequence[Page], progress: Progress) -> bytes:
    if max(page.grid.width for page in pages) > _MOST_COLUMNS:
        raise InputError(f"a table in Word has at most {_MOST_COLUMNS} columns. Save a PDF")
    document = docx.Document()
    _set_language_and_version(document, pages[0].style.language)
    section, normal = document.sections[0], document.styles["Normal"]
    section.page_width, section.page_height = map(Pt, pages[0].style.paper_size)
    section.left_margin = section.right_margin = section.top_margin = Pt(MARGIN)
    section.bottom_margin = Pt(MARGIN * 0.75)  # word processors differ a little in their spacing
    normal.font.name = "Arial"
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(0), 1
    about = document.core_properties
    about.title, about.author, about.comments = pages[0].title, "", NAME
    # Written as XML, since python-docx takes a second to fill each table of 225 cells.
    for at, group in enumerate(groups := side_by_side(pages)):
        progress(at / len(groups))
        new_page = "<w:pageBreakBefore/>" if at else ""
        side = _quarters(group, new_page) if group[0].is_quarter else _page(group[0], new_page)
        body = parse_xml(f"<w:body {nsdecls('w')}>{side}</w:body>")
        for part in list(body):
            document.element.body.sectPr.addprevious(part)
    document.save(data := io.BytesIO())
    return data.getvalue()


def _set_language_and_version(document: Document, language: str) -> None:
    document.core_properties.language = language
    for default in document.styles.element.xpath("w:docDefaults//w:lang"):
        default.set(qn("w:val"), language)
    for compat in document.settings.element.xpath("w:compat"):
        for old in compat.findall(f"{qn('w:compatSetting')}[@{qn('w:name')}='compatibilityMode']"):
            compat.remove(old)
        setting = f'w:name="compatibilityMode" w:uri="{_WORD}" w:val="{_WORD_2013}"'
        compat.append(parse_xml(f"<w:compatSetting {nsdecls('w')} {setting}/>"))


def _quarters(keys: Sequence[Page], new_page: str) -> str:
    half = keys[0].style.paper_size[0] / 2 - MARGIN
    below = _paragraph("") * 2  # or the next key's number would seem to be this one's
    cells = [_cell(_page(key, "", _QUARTER) + below, half) for key in keys]
    cells += [_cell(_paragraph(""), half)] * (len(keys) % 2)
    rows = ["".join(cells[at : at + 2]) for at in range(0, len(cells), 2)]
    return _paragraph("", new_page + _HAIRLINE) + _table(rows, [half] * 2, 0) + _END


def _page(page: Page, new_page: str, scale: float = 1) -> str:
    plan, words = plan_of(page, _SLACK), page.style.words
    sizes = ("title", "text", "cell", "list_size")
    plan = plan._replace(**{name: getattr(plan, name) * scale for name in sizes})
    width = scale * (page.style.paper_size[0] - 2 * MARGIN)
    if page.is_key:
        head = _paragraph(
            _run(page.label, plan.text, True, GREY), f'{new_page}<w:jc w:val="right"/>'
        )
        head += _paragraph(_run(page.title, plan.title, is_bold=True), _centred(plan.text))
    else:
        stops = [(0.5, "underscore"), (0.75 if page.label else 1, "underscore"), (1, "none")]
        tabs = "".join(
            f'<w:tab w:val="right" w:leader="{leader}" w:pos="{_twips(share * width)}"/>'
            for share, leader in stops[: 3 if page.label else 2]
        )
        labels = [f"{words.name} ", f"  {words.date} ", page.label and f"  {page.label}"]
        line = "<w:r><w:tab/></w:r>".join(_run(label, plan.text) for label in labels)
        head = _paragraph(line, f'{new_page}<w:tabs>{tabs}</w:tabs><w:spacing w:after="240"/>')
        head += _paragraph(_run(page.title, plan.title, is_bold=True), _centred(plan.text / 3))
        head += _paragraph(_run(page.instructions, plan.text, colour=GREY), _centred(plan.text))
    side = "<w:bidi/>" if page.is_right_to_left else ""
    spacing = f'<w:spacing w:before="{_twips(plan.list_size)}" w:after="80"/>'
    heading = _paragraph(_run(page.heading, plan.list_size, is_bold=True), side + spacing)
    bank = page.bank and _paragraph(_run(page.bank, plan.list_size), side + spacing)
    return head + _grid(page, plan) + bank + heading + _list(page, plan, width)


def _grid(page: Page, plan: Plan) -> str:
    """The grid as a table. In a key, words are shaded, and an arrow shows each one's way."""
    arrows: dict[Point, str] = defaultdict(str)
    for match in page.rings:
        arrows[match.start] += ARROWS[match.direction] if match.length > 1 else ""

    def cell(point: Point) -> str:
        is_found = point in page.found
        colour = GREY if page.is_key and not is_found else INK
        run = _run(page.letters.get(point, ""), LETTER * plan.cell, is_found, colour)
        run += _run(arrows[point], _ARROW * LETTER * plan.cell / max(1, len(arrows[point])) ** 0.5)
        edges = (Point(0, -1), Point(-1, 0), Point(0, 1), Point(1, 0))
        outer = [
            edge
            for edge, step in zip(_EDGES, edges, strict=True)
            if point in page.letters and point.move_point(step) not in page.letters
        ]
        shade = f'<w:shd w:val="clear" w:fill="{TINT[1:]}"/>' if is_found else ""
        look = f'{_borders(outer, 12)}{shade}<w:vAlign w:val="center"/>'
        return _cell(_paragraph(run, '<w:jc w:val="center"/>'), plan.cell, look)

    height = f'<w:trPr><w:trHeight w:val="{_twips(plan.cell)}" w:hRule="exact"/></w:trPr>'
    rows = [
        height + "".join(cell(Point(x, y)) for x in range(page.grid.width))
        for y in range(page.grid.height)
    ]
    return _table(rows, [plan.cell] * page.grid.width, padding=0)


def _list(page: Page, plan: Plan, width: float) -> str:
    """The items, column by column. An answer line is a cell's lower border."""
    if not page.items:
        return ""
    has_lines = any(item.has_answer_line for item in page.items)
    shares = (1 - _ANSWER_SHARE, _ANSWER_SHARE) if has_lines else (1.0,)
    widths = [share * width / plan.columns for share in shares]
    look = "<w:bidi/>" if page.is_right_to_left else ""
    look += f'<w:spacing w:before="{_twips(plan.list_size * 0.4)}"/>'

    def cells(item: ListItem | None) -> str:
        number, word, rest, has_line = item or ListItem("", "")
        parts = (
            (number and f"{number} ", False),
            (word, bool(rest)),
            (word and rest and " ", False),
            (rest, False),
        )
        runs = "".join(_run(text, plan.list_size, is_bold) for text, is_bold in parts)
        answer = _cell(_paragraph(""), widths[-1], _borders(["bottom"] if has_line else [], 4))
        return _cell(_paragraph(runs, look), widths[0]) + (answer if has_lines else "")

    height = ceil(len(page.items) / plan.columns)
    columns = [page.items[at * height : (at + 1) * height] for at in range(plan.columns)]
    columns = columns[::-1] if page.is_right_to_left else columns
    rows = ["".join(map(cells, row)) for row in zip_longest(*columns)]
    return _table(rows, widths * plan.columns, padding=4) + _END


def _twips(points: float) -> int:
    return round(points * _TWIPS)


def _centred(space_after: float) -> str:
    return f'<w:spacing w:after="{_twips(space_after)}"/><w:jc w:val="center"/>'


def _run(text: str, size: float, is_bold: bool = False, colour: str = INK) -> str:
    half_points = max(2, int(2 * size))
    look = "<w:b/><w:bCs/>" if is_bold else ""
    look += f'<w:color w:val="{colour[1:]}"/>' if colour != INK else ""
    look += f'<w:sz w:val="{half_points}"/><w:szCs w:val="{half_points}"/>'
    look += "<w:rtl/>" if is_right_to_left(text) else ""
    return (
        text and f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'
    )


def _paragraph(runs: str, look: str = "") -> str:
    return f"<w:p><w:pPr>{look}</w:pPr>{runs}</w:p>"


def _borders(edges: Sequence[str], eighths: int) -> str:
    lines = "".join(f'<w:{edge} w:val="single" w:sz="{eighths}"/>' for edge in edges)
    return lines and f"<w:tcBorders>{lines}</w:tcBorders>"


def _cell(paragraph: str, width: float, look: str = "") -> str:
    size = f'<w:tcW w:w="{_twips(width)}" w:type="dxa"/>'
    return f"<w:tc><w:tcPr>{size}{look}</w:tcPr>{paragraph}</w:tc>"


def _table(rows: Sequence[str], widths: Sequence[float], padding: float) -> str:
    sides = "".join(f'<w:{side} w:w="{_twips(padding)}" w:type="dxa"/>' for side in _EDGES[1::2])
    look = f'<w:tblW w:w="{_twips(sum(widths))}" w:type="dxa"/><w:jc w:val="center"/>'
    look += f'<w:tblLayout w:type="fixed"/><w:tblCellMar>{sides}</w:tblCellMar>'
    columns = "".join(f'<w:gridCol w:w="{_twips(width)}"/>' for width in widths)
    body = "".join(f"<w:tr>{row}</w:tr>" for row in rows)
    return f"<w:tbl><w:tblPr>{look}</w:tblPr><w:tblGrid>{columns}</w:tblGrid>{body}</w:tbl>"
