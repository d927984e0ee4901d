import io
import zipfile
from datetime import date

import openpyxl
import pytest
import xlrd
import xlwt

from tests import pictures
from tests.documents import (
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
from wordsearch import Grid, InputError, parse_puzzle, read_puzzle
from wordsearch.common.work import unwatched
from wordsearch.file_formats.pdf_pages import Pdf
from wordsearch.file_formats.typeset import UNKNOWN, with_ligatures
from wordsearch.photos.placed_text import PlacedText
from wordsearch.reading.reader import find_puzzles, text_of
from wordsearch.values.reading import PuzzleRef, without_later_keys

ITEMS = "<ul>" + "".join(f"<li>{word}" for word in WORDS) + "</ul>"
HIDDEN = '<script>var X;</script><p style="display: none">SECRET</p>'


SLIDES = '<a><b Id="1" Type="x/officeDocument" Target="ppt/presentation.xml"/></a>'
FAR_ROW = '<table:table-row table:number-rows-repeated="900000"><table:table-cell table:number-columns-repeated="900"/><table:table-cell office:value-type="string"><text:p>x</text:p></table:table-cell></table:table-row>'  # noqa: E501


def xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Puzzle")
    for y, row in enumerate(TABLE):
        for x, text in enumerate(row):
            sheet.write(y + 1, x + 2, text)
    return saved(book.save)


DOCUMENTS = {
    "pdf": lambda: pdf(typeset(ROWS, WORDS)),
    "pdf on its side": lambda: pdf(typeset(ROWS, WORDS, turn=90)),
    "pdf with the list overleaf": lambda: pdf(typeset(ROWS, []), typeset([], WORDS, "")),
    "scanned pdf": lambda: pdf(scanned),
    "docx": word_file,
    "docx with a picture": lambda: word_file(as_picture=True),
    "xlsx": xlsx,
    "xls": xls,
    "ods": ods,
    "page": lambda: (
        f"<!DOCTYPE html><h1>Seaside</h1>{table('<td> <div>{}</div> </td>')}{ITEMS}{HIDDEN}"
    ),
    "fragment in a layout table": lambda: (
        f"<b>Seaside</b><table><tr><td>{table()}<td>{ITEMS}</table>"
    ),
    "preformatted": lambda: f"<h2>Seaside</h2><pre>{chr(10).join(ROWS)}</pre><p>{', '.join(WORDS)}",
}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_documents(file, name):
    puzzle = read_puzzle(file(DOCUMENTS[name]()))
    assert (puzzle.grid.rows, sorted(puzzle.entries), puzzle.title) == (ROWS, WORDS, "Seaside")


def test_a_page_s_declared_charset_is_honoured(file):
    page = '<html><meta charset="windows-1252"><pre>CAFÉ\nQZJK</pre><p>café'
    assert (
        read_puzzle(file(page.encode("cp1252"))).entries == parse_puzzle(page).entries == ("café",)
    )


def test_a_book_gives_its_first_puzzle_before_it_reads_on(file, monkeypatch):
    puzzles = [pictures.puzzle(seed, side=9) for seed in range(3)]
    keys = [typeset(rows, [], "Answers") for rows, _ in puzzles]
    pages = [typeset(*puzzle, f"Day {at}") for at, puzzle in enumerate(puzzles, 1)]
    looked_at, printed = [], Pdf.printed
    monkeypatch.setattr(Pdf, "printed", lambda self, n: looked_at.append(n) or printed(self, n))
    book = find_puzzles(file(pdf(typeset([], [], "My Book"), *pages, *keys)))
    found = [next(book)]
    assert max(looked_at) == 1
    found += book
    assert [(f.title, f.read(unwatched).puzzle.grid.rows) for f in found] == [
        (f"Day {at}", rows) for at, (rows, _) in enumerate(puzzles, 1)
    ]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: pdf(typeset(ROWS, WORDS), encrypt="secret"), "locked with a password"),
        (lambda: pdf(typeset([], WORDS)), "no grid"),
        (lambda: pdf(*[lambda _: None] * 1001), "limit of 1,000"),
        (lambda: word_file()[:5000], "damaged"),
        (lambda: xlsx([["Name", "Age"], ["Sam", 9]]), "no grid"),
        (lambda: xlsx(far_cell="XFD1048576"), "limit of 5,000,000 cells"),
        (lambda: ods(FAR_ROW), "limit of 5,000,000 cells"),
        (lambda: archive({"word/document.xml": " " * 60_000_000}), "limit of 50 MB"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage\0".encode("utf-16-le"), "locked"),
        (lambda: b"\xd0\xcf\x11\xe0" + "PowerPoint Document\0".encode("utf-16-le"), "PowerPoint"),
        (
            lambda: archive({"_rels/.rels": SLIDES, "ppt/presentation.xml": "<a/>"}),
            "PowerPoint.*PDF",
        ),
        (lambda: archive({"puzzle.txt": "ABC"}), "ZIP archive"),
        (lambda: b"8BPS\0\1" + bytes(40), "Photoshop.*PNG"),
        (lambda: '<?xml version="1.0"?>\n<!-- x --><svg><path d="M 0 0"/></svg>', "no grid.*PDF"),
        (lambda: "<html><body><p>Nothing here today.</p>", "no grid"),
    ],
)
def test_bad_documents(file, make, message):
    with pytest.raises(InputError, match=message):
        read_puzzle(file(make()))


def test_a_damaged_picture_in_a_word_file_is_said_to_be_damage(file):
    data = bytearray(word_file(as_picture=True))
    item = next(i for i in zipfile.ZipFile(io.BytesIO(data)).infolist() if "media" in i.filename)
    data[item.header_offset + item.compress_size // 2] ^= 0xFF
    with pytest.raises(InputError, match="damaged"):
        read_puzzle(file(bytes(data), "puzzle.docx"))


def test_a_word_list_is_read_from_every_page_of_a_pdf(file):
    pages = [lambda canvas, word=word: canvas.drawString(90, 700, word) for word in WORDS]
    puzzle = read_puzzle(file("\n".join(ROWS)), file(pdf(*pages), "words.pdf"))
    assert len(WORDS) > 6 and puzzle.entries == tuple(WORDS)


def test_an_xls_file_is_read_as_it_shows_and_within_the_limit(file):
    def saved():
        book.save(data := io.BytesIO())
        return file(data.getvalue(), "puzzle.xls")

    sheet = (book := xlwt.Workbook()).add_sheet("Puzzle")
    for y, row in enumerate(["CAZT", "QQQQ", "XOZW", "DOZG"]):
        for x, letter in enumerate(row):
            sheet.write(y + 1, x + 1, letter)
    sheet.row(2).hidden = sheet.col(3).hidden = True
    assert read_puzzle(saved()).grid.rows == ["CAT", "XOW", "DOG"]
    sheet.write(65535, 255, "x")
    with pytest.raises(InputError, match="limit of 5,000,000 cells"):
        read_puzzle(saved())


ODS_NAMES = ("office", "table")
SHOWN = {  # each value with its format, and what a spreadsheet shows for it
    "1918-11-11": (date(1918, 11, 11), "YYYY-MM-DD"),
    "50%": (0.5, "0%"),
    "12.5%": (0.125, "0.0%"),
    "7": (7, '0"%"'),
    "TRUE": (True, "General"),
    "1066": (1066, "General"),
}


def test_values_in_xls_and_xlsx_files_are_read_as_they_show():
    old, new = xlwt.Workbook(), openpyxl.Workbook()
    sheet = old.add_sheet("List")
    for y, (value, number_format) in enumerate(SHOWN.values(), 1):
        sheet.write(y, 1, value, xlwt.easyxf(num_format_str=number_format))
        new.active.cell(y + 1, 2, value).number_format = number_format
    for book in (old, new):
        book.save(data := io.BytesIO())
        assert text_of(data.getvalue()).split() == list(SHOWN)


def test_a_number_too_large_for_its_date_format_spoils_no_xls_file():
    style = xlwt.easyxf(num_format_str="YYYY-MM-DD")
    (book := xlwt.Workbook()).add_sheet("List").write(0, 0, 8675309000, style)
    book.save(data := io.BytesIO())
    assert text_of(data.getvalue()) == "8675309000"


def test_a_percentage_in_an_ods_file_is_read_as_it_shows():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        spaces = (f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ODS_NAMES)
        cells = "".join(
            f'<table:table-cell office:value-type="{kind}" office:value="0.5"/>'
            for kind in ("float", "percentage")
        )
        archive.writestr(
            "content.xml",
            f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
            f'<table:table table:name="A"><table:table-row>{cells}</table:table-row></table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    assert text_of(data.getvalue()).split() == ["0.5", "50%"]


def test_an_xls_file_whose_root_shares_its_sectors_as_phpexcel_writes_it_opens():
    (book := xlwt.Workbook()).add_sheet("List").write(0, 0, "horse")
    book.save(saved := io.BytesIO())
    data = bytearray(saved.getvalue())
    root = data.index("Root Entry".encode("utf-16-le"))
    data[root + 116 : root + 124] = data[root + 128 + 116 : root + 128 + 124]  # the workbook's own
    with pytest.raises(xlrd.compdoc.CompDocError, match="corruption"):
        xlrd.open_workbook(file_contents=bytes(data), logfile=io.StringIO())
    assert text_of(bytes(data)) == "horse"


def test_a_web_page_in_an_undeclared_charset_is_refused_as_text_is(file):
    page = "<pre>A Ñ O\nX Z Q\nK J W\n\naño</pre>"
    with pytest.raises(InputError, match="not UTF-8"):
        read_puzzle(file(page.encode("cp1252"), "page.html"))
    declared = f'<meta charset="windows-1252">{page}'.encode("cp1252")
    assert read_puzzle(file(declared, "page.html")).grid.rows[0] == "AÑO"


def test_a_key_without_its_filler_is_left_out_of_a_book_of_one_size():
    grids = [Grid.from_rows(rows) for rows in (["CAT", "XYZ"], ["DOG", "XYZ"], ["CAT", "   "])]
    found = without_later_keys(PuzzleRef("", print, grid) for grid in grids)
    assert [one.grid for one in found] == grids[:2]


def test_a_line_to_write_on_is_no_entry_though_its_font_names_no_punctuation():
    piece = PlacedText(f"Partner{UNKNOWN} {UNKNOWN * 9}", (0, 0), (9, 0), 1)
    text = with_ligatures(piece, Grid.from_rows(["CAT"])).text
    assert parse_puzzle("CATX\nDOGQ", f"cat\ndog\n{text}").entries == ("cat", "dog")


def test_a_contents_page_that_repeats_one_word_is_no_grid(file):
    def contents(canvas):
        canvas.setFont("Courier", 12)
        for at, name in enumerate(
            ["Owls", "Boats", "Towns", "Cakes", "Games", "Hats", "Rain", "Toys"], 1
        ):
            canvas.drawString(90, 780 - 16 * at, f"Puzzle {at}: {name}")

    (found,) = find_puzzles(file(pdf(contents, typeset(ROWS, WORDS))))
    assert (found.grid.rows, found.page) == (list(ROWS), 2)
