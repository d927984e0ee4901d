"""Documents of each kind, made in memory round one seeded puzzle."""

import io
import zipfile

import docx
import openpyxl
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from tests import pictures

ROWS, WORDS = pictures.puzzle(1, side=9)
OTHER_ROWS, OTHER_WORDS = pictures.puzzle(2, side=9, words=pictures.FRUIT)
TABLE = [
    ["Seaside"],
    [],
    *([*row, "", word] for row, word in zip(ROWS, WORDS + [""] * 9, strict=False)),
]


def saved(write):
    write(data := io.BytesIO())
    return data.getvalue()


def pdf(*pages, **options):
    """Each page is a function that draws on a canvas."""
    canvas = Canvas(data := io.BytesIO(), (600, 800), **options)
    for draw in pages:
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def typeset(rows, words, title="Seaside", turn=0):
    def draw(canvas):
        canvas.translate(300, 400)
        canvas.rotate(turn)
        canvas.setFont("Helvetica-Bold", 22)
        canvas.drawCentredString(0, 250, title)
        canvas.setFont("Helvetica", 14)
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                canvas.drawCentredString(-120 + 26 * x, 190 - 26 * y, letter)
        for at, word in enumerate(words):
            canvas.drawString(-130 + at // 4 * 110, -90 - at % 4 * 20, word)
        canvas.drawString(0, -280, "7")

    return draw


def scanned(canvas):
    canvas.drawImage(ImageReader(pictures.page(ROWS, WORDS, "Seaside")), 40, 80, 520, 640)


def word_file(as_picture=False):
    document = docx.Document()
    document.add_heading("Seaside")
    if as_picture:
        document.add_picture(io.BytesIO(pictures.encoded(pictures.page(ROWS))))
    table = document.add_table(9 * (not as_picture), 9)
    for row, letters in zip(table.rows, ROWS, strict=False):
        for cell, letter in zip(row.cells, letters, strict=True):
            cell.text = letter
    for word in WORDS:
        paragraph = document.add_paragraph(word[:2])
        paragraph.add_run(word[2:]).bold = True
    return saved(document.save)


def xlsx(rows=TABLE, far_cell=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if far_cell:
        book.active[far_cell] = "x"
    return saved(book.save)


def archive(files):
    def write(data):
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as zipped:
            for name, text in files.items():
                zipped.writestr(name, text)

    return saved(write)


def ods(before="", after=""):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = ("".join(cell.format(t) if t else "<table:table-cell/>" for t in row) for row in TABLE)
    body = before + "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    table = f'<table:table table:name="Puzzle">{body}</table:table>'
    spaces = " ".join(f'xmlns:{name}="{name}"' for name in ("office", "table", "text"))
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document {spaces}>{table}{after}</office:document>",
        }
    )


def table(cell="<td>{}</td>"):
    return (
        "<table>"
        + "\n".join(f"<tr>{''.join(map(cell.format, row))}</tr>" for row in ROWS)
        + "</table>"
    )
