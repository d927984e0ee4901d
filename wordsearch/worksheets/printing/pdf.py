"""Pages as a PDF, with selectable text in an embedded font, and as a PNG picture of that."""

import io
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import groupby

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from wordsearch.common.about import NAME
from wordsearch.common.lettering import BEFORE_ANCHOR
from wordsearch.common.native_lock import native_lock
from wordsearch.common.plain_text import first_few, quoted
from wordsearch.common.spelling import is_right_to_left
from wordsearch.common.work import InputError, Progress
from wordsearch.worksheets.printing.content import Page, UndrawableError
from wordsearch.worksheets.printing.fonts import USUAL, font_file
from wordsearch.worksheets.printing.layout import sides_of
from wordsearch.worksheets.printing.marks import Polyline, Text

_ROUND = 1  # as a PDF numbers the styles of ends and corners
_DOTS_PER_INCH, _POINTS_PER_INCH = 200, 72
_MAX_PICTURED_PAGES = 10
rl_config.useA85 = 0  # which would spell each page out in ASCII, slowly and for nothing
_LOCK = native_lock()  # reportlab's fonts keep the state of the document that they are in


def as_pdf(pages: Sequence[Page], progress: Progress) -> bytes:
    drawings = sides_of(pages, progress)
    texts = {mark.text for d in drawings for mark in d.marks if isinstance(mark, Text)}
    with _LOCK:
        chars = {char for text in texts for char in _composed(text)}
        font = drawings[0].font if chars <= _drawable(drawings[0].font) else USUAL  # for Greek
        if lacking := sorted(chars - _drawable(font)):
            named = first_few([quoted(char) for char in lacking], 3)
            raise UndrawableError(
                f"the font for a PDF or a picture cannot draw {named}. "
                "Save a web page (.html) or a Word file (.docx), and print that"
            )
        canvas = Canvas(data := io.BytesIO(), drawings[0].size, initialFontName=_name(font, False))
        canvas.setTitle(pages[0].title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator(NAME)
        for drawing in drawings:
            canvas.setLineCap(_ROUND)
            canvas.setLineJoin(_ROUND)
            for _, run in groupby(drawing.marks, lambda mark: isinstance(mark, Text)):
                marks = list(run)
                _write(canvas, [m for m in marks if isinstance(m, Text)], font, drawing.size[1])
                for line in (mark for mark in marks if isinstance(mark, Polyline)):
                    _draw(canvas, line, drawing.size[1])
            canvas.showPage()
        canvas.save()
    return data.getvalue()


def as_png(page: Page, progress: Progress) -> bytes:
    """One page, with any that its list runs on to under it."""
    from PIL import Image

    from wordsearch.file_formats.pdf_pages import Pdf  # slow to load, and a PDF can do without

    pdf = Pdf(as_pdf([page], progress))
    if pdf.pages > _MAX_PICTURED_PAGES:
        raise InputError(f"the list fills {pdf.pages} pages, too many for one picture. Save a PDF")
    sides = [pdf.picture(at, _DOTS_PER_INCH / _POINTS_PER_INCH) for at in range(pdf.pages)]
    picture = Image.new("L", (sides[0].width, sides[0].height * len(sides)))
    for at, side in enumerate(sides):
        picture.paste(side, (0, at * side.height))
    picture.save(data := io.BytesIO(), "PNG", dpi=(_DOTS_PER_INCH, _DOTS_PER_INCH))
    return data.getvalue()


@cache
def _drawable(font: str) -> set[str]:
    """Load a font, and give its characters. reportlab sets nothing from right to left."""
    codes = []
    for is_bold in (False, True):
        loaded = TTFont(_name(font, is_bold), font_file(font, is_bold))
        pdfmetrics.registerFont(loaded)
        codes.append({code for code, glyph in loaded.face.charToGlyph.items() if glyph})
    return {char for char in map(chr, codes[0] & codes[1]) if not is_right_to_left(char)}


def _name(font: str, is_bold: bool) -> str:
    return font_file(font, is_bold).stem


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _write(canvas: Canvas, texts: Sequence[Text], font: str, page_height: float) -> None:
    """Write some texts as one object, since starting each anew takes most of a large set's time."""
    block = canvas.beginText()
    for (is_bold, size, colour), alike in groupby(texts, lambda t: (t.is_bold, t.size, t.colour)):
        block.setFont(name := _name(font, is_bold), size)
        block.setFillColor(HexColor(colour))
        for text in alike:
            letters = _composed(text.text)
            before = BEFORE_ANCHOR[text.anchor] * pdfmetrics.stringWidth(letters, name, size)
            block.setTextOrigin(text.x - before, page_height - text.y)
            block.textLine(letters)
    canvas.drawText(block)


def _draw(canvas: Canvas, line: Polyline, page_height: float) -> None:
    path = canvas.beginPath()
    for at, (x, y) in enumerate(line.spots):
        (path.lineTo if at else path.moveTo)(x, page_height - y)
    canvas.setLineWidth(line.width)
    canvas.setDash([4 * line.width] if line.is_dashed else [])
    (canvas.setFillColor if line.is_filled else canvas.setStrokeColor)(HexColor(line.colour))
    canvas.drawPath(path, stroke=not line.is_filled, fill=line.is_filled)
