"""A document is read as it shows: what is hidden is not there, and what shows is."""

import io
import re
import zipfile

import docx
import openpyxl
import pytest
from docx.shared import RGBColor
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from tests import pictures
from tests.documents import (
    OTHER_ROWS,
    OTHER_WORDS,
    ROWS,
    TABLE,
    WORDS,
    archive,
    ods,
    pdf,
    saved,
    scanned,
    table,
    typeset,
    word_file,
    xlsx,
)
from wordsearch import Grid, InputError
from wordsearch.common.about import NAME
from wordsearch.common.work import unwatched
from wordsearch.file_formats.typeset import UNKNOWN, Glyph, printed_from, with_ligatures
from wordsearch.photos.placed_text import PlacedText
from wordsearch.reading.reader import parse_puzzles, text_of

ONE, OTHER = (ROWS, WORDS), (OTHER_ROWS, OTHER_WORDS)
PUZZLE, DECOY = typeset(*ONE), typeset(*OTHER)
PROSE = "The tide went out and left the boats lying on the mud until the evening came round again"


ITEMS = "<ul>" + "".join(f"<li>{word}" for word in WORDS) + "</ul>"
LETTERS = "".join(f"<div>{letter}</div>" for row in ROWS for letter in row)
GRID_STYLE = "display:grid;grid-template-columns:repeat(9, 1fr)"
PAGES = {
    "a comment first": f"<!-- saved from a site -->\n<pre>{chr(10).join(ROWS)}</pre>{ITEMS}",
    "no body": f"<title>Puzzle</title><meta charset=utf-8>{table()}{ITEMS}",
    "content after the end": f"<html><body>{table()}</body></html>{ITEMS}",
    "hidden by a style sheet": "<style>@media print {ul {display: none}} /* } */ #key, .x {display:"
    "none} ul.x {display: block}</style>"
    f"{table()}<ul class=x>{ITEMS[4:]}<p id=key>SECRET",
    "folded away": f"{table()}{ITEMS}<details><summary></summary>SECRET</details>",
    "boxes in rows": "".join(
        f"<div>{''.join(f'<div>{c}</div>' for c in row)}</div>" for row in ROWS
    )
    + ITEMS,
    "boxes in a grid": f"<div style='{GRID_STYLE}'>{LETTERS}</div>{ITEMS}",
    "text boxes": table("<td><input value={}></td>") + ITEMS,
    "buttons": table("<td><button>{}</button></td>") + ITEMS + "<button>Print</button>",
    "hidden on screens": '<style media="screen, print">:is(.a, .b) {display: none}</style>'
    "<style>@media only screen {.c {display: none}}</style>"
    f"{table()}{ITEMS}<p class=b>SECRET<p class=c>HIDDEN",
    "visible inside what is clear": f"{table()}{ITEMS}"
    "<div style=opacity:0><p style=visibility:visible>SECRET</div>",
    "columns listed one by one": "<div style='display:grid;grid-template-columns:"
    f"{'minmax(0, 1fr) ' * 9}'>{LETTERS}</div>{ITEMS}",
    "a drawing stored by columns": "<body><svg>"
    + "".join(
        f"<text x={20 * x} y={20 * y}>{row[x]}</text>"
        for x in range(9)
        for y, row in enumerate(ROWS)
    )
    + f"</svg>{ITEMS}",
    "a cell down the side": table().replace("<td>", "<td rowspan=99></td><td>", 1) + ITEMS,
    "UTF-16": f"<html>{table()}{ITEMS}".encode("utf-16"),
}


RUN = "<w:r><w:t>SECRET</w:t></w:r>"
DELETED_ROW = f"<w:tr><w:trPr><w:del/></w:trPr><w:tc><w:p>{RUN}</w:p></w:tc></w:tr></w:tbl>"
STRICT = (
    "schemas.openxmlformats.org/wordprocessingml/2006",
    "purl.oclc.org/ooxml/wordprocessingml",
)


KEY = [[c if (x + y) % 3 else "" for x, c in enumerate(row)] for y, row in enumerate(ROWS)]
EMPTY_TAIL = (
    '<table:table table:name="Notes"><table:table-row table:number-rows-repeated="1048576">'
    '<table:table-cell table:number-columns-repeated="1024"/></table:table-row></table:table>'
)


def read(source):
    puzzles = (found.read(unwatched).puzzle for found in parse_puzzles(source))
    return [(puzzle.grid.rows, sorted(puzzle.entries)) for puzzle in puzzles]


def layers(*draws):
    def draw(canvas):
        for one in draws:
            canvas.saveState()
            one(canvas)
            canvas.restoreState()

    return draw


def after(step, draw):
    return lambda canvas: (step(canvas), draw(canvas))


def white_out(canvas):
    canvas.setFillColor("white")
    canvas.rect(0, 0, 600, 800, stroke=0, fill=1)


def clip_to_corner(canvas):
    path = canvas.beginPath()
    path.rect(0, 0, 20, 20)
    canvas.clipPath(path, stroke=0)


def prose(canvas):
    for line in range(30):
        canvas.drawString(40, 740 - 16 * line, " ".join((PROSE.split() * 4)[line:][:17]))


def in_fields(canvas):
    for y, row in enumerate(ROWS):
        for x, letter in enumerate(row):
            spot = {"x": 170 + 26 * x, "y": 585 - 26 * y, "width": 24, "height": 24}
            canvas.acroForm.textfield(name=f"{x}-{y}", value=letter, **spot)
    typeset([], WORDS)(canvas)


def typed(parting):
    def draw(canvas):
        for y, row in enumerate(ROWS):
            canvas.drawString(170, 590 - 22 * y, parting.join(row))
        typeset([], WORDS)(canvas)

    return draw


def typewritten(canvas):
    canvas.setFont("Courier", 12)
    canvas.drawString(170, 612, "Find them")
    canvas.drawString(170 + 7.2 * 10, 612, "all")
    typed("")(canvas)


def numbered(canvas):
    canvas.setFont("Helvetica", 14)
    for at in range(9):
        canvas.drawCentredString(180 + 26 * at, 616, str(at + 1))
        canvas.drawCentredString(154, 590 - 26 * at, str(at + 1))


PDFS = {
    "numbered rows and columns": [layers(PUZZLE, numbered)],
    "white text": [layers(after(lambda c: c.setFillColor("white"), DECOY), PUZZLE)],
    "transparent text": [layers(PUZZLE, after(lambda c: c.setFillAlpha(0), DECOY))],
    "clipped text": [layers(PUZZLE, after(clip_to_corner, DECOY))],
    "text off the page": [layers(PUZZLE, after(lambda c: c.translate(600, 0), DECOY))],
    "text painted over and retyped": [layers(DECOY, white_out, PUZZLE)],
    "text under a scan": [layers(DECOY, scanned)],
    "text printed twice for bold": [layers(PUZZLE, after(lambda c: c.translate(0.5, 0), PUZZLE))],
    "letters in form fields": [in_fields],
    "spaced rows in a proportional font": [typed("  ")],
    "packed rows in a proportional font": [typed("")],
    "a sentence over typewritten rows": [typewritten],
    "a list that runs on": [
        typeset(ROWS, WORDS[:4]),
        typeset([], WORDS[4:-1]),
        typeset([], WORDS[-1:]),
    ],
    "a list on the page before": [typeset([], WORDS), typeset(ROWS, [])],
    "words with clues": [
        layers(
            typeset(ROWS, []),
            lambda c: [
                c.drawString(90, 300 - 20 * at, f"{w}: by the sea") for at, w in enumerate(WORDS)
            ],
        )
    ],
    "a picture after prose": [prose, scanned],
}


@pytest.mark.parametrize("name", PDFS)
def test_pdfs(name):
    assert read(pdf(*PDFS[name])) == [ONE]


def test_a_pictured_puzzle_after_a_typeset_one():
    assert read(pdf(DECOY, scanned)) == [OTHER, ONE]


def test_a_long_scanned_book_gives_the_same_puzzles_as_a_short_one():
    def cover(canvas):
        canvas.drawImage(ImageReader(pictures.page([" " * 9], WORDS, "My Book")), 40, 80, 520, 640)

    def key(canvas):
        scanned(canvas)
        canvas.drawString(40, 760, "Answers")

    assert read(pdf(cover, scanned, key, *[lambda _: None] * 4)) == [ONE]


def test_a_scanned_word_list():
    def words(canvas):
        canvas.drawImage(ImageReader(pictures.page([" " * 9], WORDS)), 40, 300, 520, 300)

    (found,) = parse_puzzles("\n".join(ROWS), pdf(words))
    assert sorted(found.read(unwatched).puzzle.entries) == WORDS


def test_a_letter_printed_twice_is_one_but_two_that_touch_are_two():
    glyphs = [
        Glyph(c, x, 0, x + 10, 20, 16, x + 5, 0) for c, x in zip("AAVV", (0, 1, 3, 13), strict=True)
    ]
    assert [piece.text for piece in printed_from(glyphs, False).pieces()] == ["AVV"]


def test_a_small_grid_beside_a_large_one():
    small = [row[:5] for row in OTHER_ROWS[:5]]
    page = layers(PUZZLE, after(lambda c: c.translate(260, 0), typeset(small, [], "")))
    assert read(pdf(page)) == [ONE, (small, [])]


def test_a_page_of_prose_is_refused():
    with pytest.raises(InputError, match="no grid"):
        read(pdf(prose))


def test_a_list_that_runs_from_right_to_left():
    pdfmetrics.registerFont(TTFont("wide", pictures.font("DejaVuSans.ttf", 9).path))
    hebrew = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "אבגדהוזחטיכלמנסעפצקרשתאבגד")
    rows, words = ([text.translate(hebrew) for text in part] for part in ONE)

    def draw(canvas):
        canvas.setFont("wide", 14)
        canvas.setFont = lambda *_: None
        typeset(rows, [word[::-1] for word in words])(canvas)

    assert read(pdf(draw)) == [(rows, sorted(words))]


@pytest.mark.parametrize(
    ("stored", "text"),
    [
        ([("o", 0, 6), ("f", 6, 18), ("f", 6, 18), ("i", 6, 18), ("c", 18, 24)], "offic"),
        ([("e", 0, 6), ("\u0301", 6, 6), ("t", 6, 12)], "ét"),
        ([("n", 0, 6), ("´", 7, 11), ("ı", 6, 12)], "ní"),
        ([("t", 12, 18), ("c", 0, 6), ("a", 6, 12)], "cat"),
        ([("l", 0, 3), ("l", 3, 6), ("´", 6, 9), ("s", 9, 15)], "ll´s"),
    ],
)
def test_characters_are_joined_by_where_they_stand(stored, text):
    glyphs = [Glyph(c, left, 0, right, 12, 10, (left + right) / 2, 0) for c, left, right in stored]
    assert [piece.text for piece in printed_from(glyphs, False).pieces()] == [text]


@pytest.mark.parametrize("name", PAGES)
def test_web_pages(name):
    assert read(PAGES[name]) == [ONE]


def edited(data, change):
    source = zipfile.ZipFile(io.BytesIO(data))
    parts = {name: source.read(name) for name in source.namelist()}
    is_xml = re.compile(r".*\.(xml|rels)$").match
    return archive({n: change(part.decode()) if is_xml(n) else part for n, part in parts.items()})


def with_paragraph(xml):
    return edited(word_file(), lambda text: text.replace("<w:sectPr", f"<w:p>{xml}</w:p><w:sectPr"))


def with_unseen_style():
    document = docx.Document(io.BytesIO(word_file()))
    document.styles["Quote"].font.hidden = True
    document.add_paragraph("SECRET", "Quote")
    document.add_paragraph().add_run("WHITE").font.color.rgb = RGBColor(255, 255, 255)
    return saved(document.save)


def in_controls(text):
    text = re.sub("<w:(t[rc])>", r"<w:sdt><w:sdtContent><w:\1>", text)
    return re.sub("</w:(t[rc])>", r"</w:\1></w:sdtContent></w:sdt>", text)


def with_cropped_picture(half):
    both = Image.new("RGB", (1640, 900), "white")
    both.paste(pictures.page(OTHER_ROWS), (0, 0))
    both.paste(pictures.page(ROWS), (820, 0))
    document = docx.Document()
    document.add_picture(io.BytesIO(pictures.encoded(both)))
    document.add_paragraph(", ".join(WORDS))
    crop = f'<a:srcRect l="{half}"/><a:stretch>'
    return edited(saved(document.save), lambda text: text.replace("<a:stretch>", crop))


WORD_FILES = {
    "a tracked move": lambda: with_paragraph(f"<w:moveFrom>{RUN}</w:moveFrom>"),
    "hidden text": lambda: with_paragraph(RUN.replace("<w:t>", "<w:rPr><w:vanish/></w:rPr><w:t>")),
    "a hidden style, and white text": with_unseen_style,
    "white text with no shading": lambda: with_paragraph(
        RUN.replace("<w:t>", '<w:rPr><w:color w:val="FFFFFF"/><w:shd w:fill="auto"/></w:rPr><w:t>')
    ),
    "a paragraph that is deleted whole": lambda: edited(
        word_file(), lambda t: t.replace("<w:sectPr", f"<w:del><w:p>{RUN}</w:p></w:del><w:sectPr")
    ),
    "a deleted row": lambda: edited(word_file(), lambda t: t.replace("</w:tbl>", DELETED_ROW)),
    "content controls": lambda: edited(word_file(), in_controls),
    "positional tabs": lambda: edited(
        word_file(), lambda t: t.replace("</w:r></w:p><w:p><w:r><w:t>", "<w:ptab/></w:r><w:r><w:t>")
    ),
    "Strict": lambda: edited(word_file(), lambda text: text.replace(*STRICT)),
    "a cropped picture": lambda: with_cropped_picture("50000"),
    "a picture cropped as Strict files do": lambda: with_cropped_picture("50%"),
}


@pytest.mark.parametrize("name", WORD_FILES)
def test_word_files(name):
    assert read(WORD_FILES[name]()) == [ONE]


def test_white_text_on_a_coloured_page_is_read():
    white = RUN.replace("<w:t>", '<w:rPr><w:color w:val="FFFFFF"/></w:rPr><w:t>')
    colour = '<w:background w:color="000080"/><w:body>'
    data = edited(with_paragraph(white), lambda text: text.replace("<w:body>", colour))
    assert "SECRET" in text_of(data)


def test_one_of_the_app_s_own_pages_is_searched_for_hidden_text_once_it_has_annotations():
    def draw(canvas):
        canvas.setCreator(NAME)
        PUZZLE(canvas)
        canvas.linkURL("about:blank", (0, 0, 9, 9))
        canvas.setFillGray(1)
        canvas.drawString(100, 40, "SECRET")

    assert "SECRET" not in text_of(pdf(draw))


def workbook(change=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    return saved(book.save)


def hide_first_sheet(book):
    book.active = 1
    book.worksheets[0].sheet_state = "hidden"


def hide_lines(book):
    book.active.row_dimensions[1].hidden = book.active.column_dimensions["A"].hidden = True


SHEETS = {
    "a hidden sheet": lambda: workbook(hide_first_sheet, a=map(list, OTHER_ROWS), b=TABLE),
    "a hidden row and column": lambda: workbook(
        hide_lines, a=[["", *"QQQQQQQQQ"], *(["Z", *row] for row in TABLE[2:])]
    ),
    "a key on another sheet": lambda: workbook(a=KEY, b=TABLE),
    "a sheet of answers": lambda: workbook(a=TABLE, Answers=[[w, "across"] for w in WORDS]),
    "empty sheets that span the most": lambda: ods(after=EMPTY_TAIL * 2),
}


@pytest.mark.parametrize("name", SHEETS)
def test_spreadsheets(name):
    assert read(SHEETS[name]()) == [ONE]


@pytest.mark.parametrize("cells", [list, lambda row: [row], lambda row: [" ".join(row)]])
@pytest.mark.parametrize("is_list_under", [True, False])
def test_two_puzzles_side_by_side(cells, is_list_under):
    def block(rows, words):
        width, words = len(cells(rows[0])), [*words, *[""] * 9][:9]
        if is_list_under:
            lines = [*map(cells, rows), [], *([word] for word in words)]
        else:
            lines = [[*cells(row), word] for row, word in zip(rows, words, strict=True)]
        return [[*line, *[""] * 11][: width + 2] for line in lines]

    rows = [left + right for left, right in zip(block(*ONE), block(*OTHER), strict=True)]
    assert read(workbook(a=rows)) == read("\n".join(map(",".join, rows))) == [ONE, OTHER]


@pytest.mark.parametrize("kind", ["AVIF", "JPEG"])
def test_a_picture_is_set_upright_by_its_tags(kind):
    tags = Image.Exif()
    tags[0x0112] = 2  # mirrored, which no turning could undo
    mirrored = pictures.page(ROWS, WORDS).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert read(pictures.encoded(mirrored, kind, exif=tags)) == [ONE]


def test_an_odd_exif_tag_is_passed_over():
    def tag(number, kind, count, value):
        return number.to_bytes(2) + kind.to_bytes(2) + count.to_bytes(4) + value

    turned, text_for_a_number = tag(0x0112, 3, 1, b"\0\3\0\0"), tag(0x011A, 2, 4, b"big\0")
    tags = b"Exif\0\0MM\0*\0\0\0\x08\0\2" + turned + text_for_a_number + bytes(4)
    upside_down = pictures.page(ROWS, WORDS).rotate(180)
    assert read(pictures.encoded(upside_down, "JPEG", exif=tags)) == [ONE]


def test_a_deleted_paragraph_mark_joins_its_lines():
    halves = "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>SUN</w:t></w:r></w:p><w:p>"
    ((_, words),) = read(with_paragraph(halves + RUN.replace("SECRET", "FLOWER")))
    assert words == sorted([*WORDS, "SUNFLOWER"])


@pytest.mark.parametrize(("stored", "word"), [("Swi?", "Swift"), ("zo?o", "zoffo"), ("q?q", "q?q")])
def test_an_unknown_glyph_is_the_ligature_that_makes_a_word(stored, word):
    piece = PlacedText(stored.replace("?", UNKNOWN), (0, 0), (9, 0), 1)
    assert with_ligatures(piece, Grid.from_rows(["ZOFFO"])).text == word.replace("?", UNKNOWN)


def with_pictures(*parts):
    """A Word file of grids as pictures, and of lists."""
    document = docx.Document()
    for part in parts:
        if isinstance(part, Image.Image):
            document.add_picture(io.BytesIO(pictures.encoded(part)))
        else:
            for word in (*part, ""):
                document.add_paragraph(word)
    return document


def test_each_pictured_grid_gets_its_own_typed_list_and_a_key_is_passed_over():
    first, second, key = (
        pictures.page(rows, lines=lines) for rows, lines in ((ROWS, 0), (OTHER_ROWS, 0), (ROWS, 1))
    )
    assert read(saved(with_pictures(first, WORDS, second, OTHER_WORDS, key).save)) == [ONE, OTHER]


@pytest.mark.parametrize("cell", ["<p>a</p><p>b</p>", "<pre>a\nb</pre>"])
def test_a_cell_of_several_lines_stands_apart_from_its_neighbour(cell):
    assert text_of(f"<table><tr><td>{cell}<td>c</table>").split("\n\n")[-2].strip() == "c"


def test_a_whole_number_in_a_sheet_has_no_point():
    assert text_of(xlsx([[4, 2.5, "1.0"]])) == "4\t2.5\t1.0"


def test_grids_in_two_tiers_keep_their_titles():
    puzzles = [pictures.puzzle(seed, side=9) for seed in range(4)]
    lines = []
    for at in (0, 2):
        rows = zip(puzzles[at][0], puzzles[at + 1][0], strict=True)
        lines += [[f"Sea {at}", *[""] * 9, f"Sea {at + 1}"], *([*a, "", *b] for a, b in rows), []]
    found = [one.read(unwatched).puzzle for one in parse_puzzles(xlsx(lines))]
    assert [(p.title, p.grid.rows) for p in found] == [
        (f"Sea {at}", rows) for at, (rows, _) in enumerate(puzzles)
    ]


def test_a_square_of_packed_rows_is_a_grid_though_the_words_beside_it_are_missing():
    others = ["kettle", "teapot", "saucer"]
    rows = [[row, word] for row, word in zip(ROWS, others + [""] * 6, strict=True)]
    assert read(xlsx(rows)) == [(ROWS, sorted(others))]


def test_a_number_in_hebrew_still_runs_forwards():
    glyphs = [Glyph(c, 6 * at, 0, 6 * at + 6, 12, 10, 6 * at + 3, 0) for at, c in enumerate("12בא")]
    assert [piece.text for piece in printed_from(glyphs, False).pieces()] == ["אב12"]


def test_a_typed_grid_is_the_puzzle_though_the_document_has_a_picture_of_another():
    document = docx.Document(io.BytesIO(word_file()))
    document.add_picture(io.BytesIO(pictures.encoded(pictures.page(OTHER_ROWS))))
    assert read(saved(document.save)) == [ONE]


def test_the_letters_of_a_sideways_pdf_lie_where_its_picture_shows_them():
    picture = next(parse_puzzles(pdf(typeset(*ONE, turn=90)))).read(unwatched).picture
    boxes = (picture.box_round([cell], margin=0.25) for cell in picture.places)
    assert all(picture.image.crop(box).convert("L").getextrema()[0] < 128 for box in boxes)
