"""Pages as a Word file, whose grids are tables that can be edited."""

import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from itertools import chain
from math import ceil
from zipfile import ZIP_DEFLATED, ZipFile

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt

from wordsearch.common.about import NAME
from wordsearch.common.lettering import width_of
from wordsearch.common.spelling import is_right_to_left
from wordsearch.common.work import InputError, Progress
from wordsearch.point import Point
from wordsearch.solving.describe import ARROWS
from wordsearch.worksheets.printing import fonts
from wordsearch.worksheets.printing.content import ListItem, Page, side_by_side
from wordsearch.worksheets.printing.layout import LETTER, Plan, plan_of
from wordsearch.worksheets.printing.marks import GREY, INK, LINE_HEIGHT, MARGIN, TINT
from wordsearch.worksheets.printing.under_grid import (
    BLANK_SIZE,
    WRITING_HEIGHT,
    answer_width,
    lines_of_blanks,
)

_TWIPS = 20  # to a point
_EDGES = ("top", "left", "bottom", "right")
_MOST_COLUMNS = 63  # Word opens no file that has a wider table
_QUARTER = 0.45  # of its full size, for a key that shares its side with three more
_ARROW = 0.5  # of a letter's size
_PADDING = 6
_TAB, _CENTRED = "<w:r><w:tab/></w:r>", '<w:jc w:val="center"/>'
_HAIRLINE = '<w:spacing w:line="20" w:lineRule="exact"/>'
# A table cannot end a document or a cell, and the next page's break needs a paragraph of its own.
_END = f"<w:p><w:pPr>{_HAIRLINE}</w:pPr></w:p>"
_MAIN_PART = "word/document.xml"
_WORD_2013 = "15"  # a file for any earlier version opens in compatibility mode
_WORD = "http://schemas.microsoft.com/office/word"
_FONT_TYPE = "application/vnd.openxmlformats-officedocument.obfuscatedFont"
_FONT_KEY = "5A5A5A5A-5A5A-5A5A-5A5A-5A5A5A5A5A5A"  # Word wants a font's first 32 bytes XORed by it


def as_docx(pages: Sequence[Page], progress: Progress) -> bytes:
    if max(page.grid.width for page in pages) > _MOST_COLUMNS:
        raise InputError(f"a table in Word has at most {_MOST_COLUMNS} columns. Save a PDF")
    document = docx.Document()
    _set_language_and_version(document, pages[0].style.language)
    section, normal = document.sections[0], document.styles["Normal"]
    section.page_width, section.page_height = map(Pt, pages[0].style.paper_size)
    section.left_margin = section.right_margin = section.top_margin = Pt(MARGIN)
    section.bottom_margin = Pt(MARGIN * 0.75)  # word processors differ a little in their spacing
    normal.font.name = fonts.FAMILIES[pages[0].font][0]
    if pages[0].font != fonts.USUAL:
        _embed(document, pages[0].font)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(0), 1
    about = document.core_properties
    about.title, about.author, about.comments = pages[0].title, "", NAME
    document.save(blank := io.BytesIO())
    return _with_body(ZipFile(blank), _sides(pages, progress))


def _sides(pages: Sequence[Page], progress: Progress) -> Iterator[str]:
    for at, group in enumerate(groups := side_by_side(pages)):
        progress(at / len(groups))
        new_page = "<w:pageBreakBefore/>" if at else ""
        yield _quarters(group, new_page) if group[0].is_quarter else _page(group[0], new_page)


def _with_body(blank: ZipFile, sides: Iterator[str]) -> bytes:
    """A blank file with some XML as its body. python-docx would take a second for each grid."""
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as filled:
        for name in blank.namelist():
            with filled.open(name, "w") as part:
                if name == _MAIN_PART:
                    before, body, after = blank.read(name).decode().partition("<w:body>")
                    part.writelines(map(str.encode, chain([before, body], sides, [after])))
                else:
                    part.write(blank.read(name))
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


def _embed(document: Document, font: str) -> None:
    """Put a font into the file, and name a common one for a program that ignores it."""
    table, links = document.part.part_related_by(RELATIONSHIP_TYPE.FONT_TABLE), ""
    for weight in ("Regular", "Bold"):
        data = fonts.font_file(font, weight == "Bold").read_bytes()
        masked = bytes(byte ^ int(_FONT_KEY[:2], 16) for byte in data[:32]) + data[32:]
        part = Part(PackURI(f"/word/fonts/{weight}.odttf"), _FONT_TYPE, masked, table.package)
        link = table.relate_to(part, RELATIONSHIP_TYPE.FONT)
        links += f'<w:embed{weight} r:id="{link}" w:fontKey="{{{_FONT_KEY}}}"/>'
    other = f'<w:altName w:val="{fonts.FAMILIES[font][1]}"/>'
    named = f'<w:font w:name="{font}">{other}{links}</w:font>'
    table._blob = f"<w:fonts {nsdecls('w', 'r')}>{named}</w:fonts>".encode()
    for zoom in document.settings.element.xpath("w:zoom"):
        zoom.addnext(parse_xml(f"<w:embedTrueTypeFonts {nsdecls('w')}/>"))


def _quarters(keys: Sequence[Page], new_page: str) -> str:
    half = keys[0].style.paper_size[0] / 2 - MARGIN
    below = _paragraph("") * 2  # or the next key's number would seem to be this one's
    cells = [_cell(_page(key, "", _QUARTER) + below, half) for key in keys]
    cells += [_cell(_paragraph(""), half)] * (len(keys) % 2)
    rows = ["".join(cells[at : at + 2]) for at in range(0, len(cells), 2)]
    return _paragraph("", new_page + _HAIRLINE) + _table(rows, [half] * 2, 0) + _END


def _page(page: Page, new_page: str, scale: float = 1) -> str:
    plan, words = plan_of(page), page.style.words
    sizes = ("title", "text", "cell", "list_size")
    plan = plan._replace(**{name: getattr(plan, name) * scale for name in sizes})
    width = scale * (page.style.paper_size[0] - 2 * MARGIN)
    size, side = plan.list_size, "<w:bidi/>" if page.is_right_to_left else ""
    if page.is_key:
        look = f'{new_page}{_spacing(plan.text)}<w:jc w:val="right"/>'
        head = _paragraph(_run(page.label, plan.text, True, GREY), look)
    else:
        stops = _tabs((0.5 * width, True), (0.75 * width, True), (width, False))
        labels = [f"{words.name} ", f"  {words.date} ", f"  {page.label}"]
        line = _TAB.join(_run(label, plan.text) for label in labels)
        head = _paragraph(line, new_page + stops + _spacing(plan.text, after=plan.text))
    head += _paragraph(_run(page.title, plan.title, True), _spacing(plan.title) + _CENTRED)
    look = _spacing(plan.text, after=plan.text / 2) + _CENTRED
    head += _paragraph(_run(page.instructions, plan.text), look)

    def line_of(text: str, is_bold: bool = False) -> str:
        return text and _paragraph(_run(text, size, is_bold), side + _spacing(size, size * 0.7))

    look = side + _spacing(BLANK_SIZE * 0.8)
    blanks = "".join(_paragraph(_run(t, BLANK_SIZE), look) for t in lines_of_blanks(page))

    heading = line_of(page.heading, is_bold=True) or _paragraph("", _spacing(size / 2))
    listed = line_of(page.bank) + heading + _list(page, plan, width)
    return head + _grid(page, plan) + listed + line_of(page.message_rule) + blanks


def _grid(page: Page, plan: Plan) -> str:
    """The grid as a table. In a key, words are shaded, and an arrow shows each one's way."""
    arrows: dict[Point, str] = defaultdict(str)
    for match in page.rings:
        arrows[match.start] += ARROWS[match.direction] if match.length > 1 else ""

    is_ruled = page.style.has_grid_lines and not page.is_key
    centred = _spacing(plan.cell * 0.7) + _CENTRED

    def cell(point: Point) -> str:
        is_found = point in page.found
        colour = GREY if page.is_key and not is_found else INK
        run = _run(page.letters.get(point, ""), LETTER * plan.cell, is_found, colour)
        run += _run(arrows[point], _ARROW * LETTER * plan.cell / max(1, len(arrows[point])) ** 0.5)
        edges = (Point(0, -1), Point(-1, 0), Point(0, 1), Point(1, 0))
        outer = [
            edge
            for edge, step in zip(_EDGES, edges, strict=True)
            if point in page.letters and (is_ruled or point.move_point(step) not in page.letters)
        ]
        shade = f'<w:shd w:val="clear" w:fill="{TINT[1:]}"/>' if is_found else ""
        look = f'{_borders(outer, 4 if is_ruled else 12)}{shade}<w:vAlign w:val="center"/>'
        return _cell(_paragraph(run, centred), plan.cell, look)

    height = f'<w:trPr><w:trHeight w:val="{_twips(plan.cell)}" w:hRule="exact"/></w:trPr>'
    rows = [
        height + "".join(cell(Point(x, y)) for x in range(page.grid.width))
        for y in range(page.grid.height)
    ]
    return _table(rows, [plan.cell] * page.grid.width, padding=0)


def _list(page: Page, plan: Plan, width: float) -> str:
    """The items, in a cell for each column. An answer line is a tab with a rule under it."""
    if not page.items:
        return ""
    size, share = plan.list_size, width / plan.columns
    side, room = "<w:bidi/>" if page.is_right_to_left else "", share - 2 * _PADDING

    answer_start = room - answer_width(page) if plan.columns == 1 else size
    written = _tabs((answer_start, False), (room, True)) + side
    written += _spacing(WRITING_HEIGHT / LINE_HEIGHT)

    def paragraph(item: ListItem) -> str:
        number, word, rest, has_line = item
        parts = (
            (number and f"{number} ", False),
            (word, bool(rest)),
            (word and rest and " ", False),
            (rest, False),
        )
        runs = "".join(_run(text, size, is_bold) for text, is_bold in parts)
        if not has_line:
            return _paragraph(runs, side + _spacing(size, size * 0.4))
        used = width_of(f"{number} {rest} ") * size * fonts.WIDTHS[page.font]
        if used <= answer_start:
            return _paragraph(runs + _TAB + _TAB, written)
        clue = _paragraph(runs, f"<w:keepNext/>{side}{_spacing(size, size * 0.4)}")
        return clue + _paragraph(_TAB + _TAB, written)

    height = ceil(len(page.items) / plan.columns)
    columns = (page.items[at * height : (at + 1) * height] for at in range(plan.columns))
    cells = "".join(_cell("".join(map(paragraph, items)) or _END, share) for items in columns)
    return _table([cells], [share] * plan.columns, _PADDING, page.is_right_to_left) + _END


def _twips(points: float) -> int:
    return round(points * _TWIPS)


def _spacing(size: float, before: float = 0, after: float = 0) -> str:
    """A paragraph's spacing, with an exact line height, since Andika asks for far more room."""
    gaps = f'w:before="{_twips(before)}" w:after="{_twips(after)}"'
    return f'<w:spacing {gaps} w:line="{_twips(LINE_HEIGHT * size)}" w:lineRule="exact"/>'


def _tabs(*stops: tuple[float, bool]) -> str:
    """Tab stops, each with whether a line to write on leads to it."""
    leaders = ((_twips(at), "underscore" if is_line else "none") for at, is_line in stops)
    tabs = (f'<w:tab w:val="right" w:leader="{leader}" w:pos="{at}"/>' for at, leader in leaders)
    return f"<w:tabs>{''.join(tabs)}</w:tabs>"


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


def _table(
    rows: Sequence[str], widths: Sequence[float], padding: float, is_mirrored: bool = False
) -> str:
    sides = "".join(f'<w:{side} w:w="{_twips(padding)}" w:type="dxa"/>' for side in _EDGES[1::2])
    look = "<w:bidiVisual/>" if is_mirrored else ""
    look += f'<w:tblW w:w="{_twips(sum(widths))}" w:type="dxa"/><w:jc w:val="center"/>'
    look += f'<w:tblLayout w:type="fixed"/><w:tblCellMar>{sides}</w:tblCellMar>'
    columns = "".join(f'<w:gridCol w:w="{_twips(width)}"/>' for width in widths)
    body = "".join(f"<w:tr>{row}</w:tr>" for row in rows)
    return f"<w:tbl><w:tblPr>{look}</w:tblPr><w:tblGrid>{columns}</w:tblGrid>{body}</w:tbl>"
