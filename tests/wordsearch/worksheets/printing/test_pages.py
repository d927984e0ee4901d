"""What a page says, how it is laid out, and how each format draws that."""

import io
import xml.etree.ElementTree as ElementTree

import docx
import numpy as np
import pypdfium2
import pytest
from PIL import Image

from wordsearch import Grid, Point, Puzzle, solve
from wordsearch.common.lettering import width_of, wrapped
from wordsearch.common.work import unwatched
from wordsearch.photos.ringed_picture import as_ringed
from wordsearch.values.picture import Picture, Place
from wordsearch.values.sheet_style import PAPERS, SheetStyle
from wordsearch.worksheets.making.maker import make_puzzle
from wordsearch.worksheets.making.spec import PuzzleSpec
from wordsearch.worksheets.printing import pdf, svg, word
from wordsearch.worksheets.printing.content import Sheet, pages_of
from wordsearch.worksheets.printing.layout import drawings_of, plan_of
from wordsearch.worksheets.printing.marks import GREY, Polyline, Text

GRID = Grid.from_rows(["CATXQZ", "PLAMET", "VWJTAC"])
PUZZLE = Puzzle(GRID, ("cat", "planet"))
USUAL = SheetStyle()


def pages(puzzle=PUZZLE, sheet="key", style=USUAL, name="", copies=1, **options):
    labels = [f"Sheet {number}" for number in range(1, copies + 1)] if copies > 1 else [""]
    return pages_of(
        [Sheet(solve(puzzle, **options), label) for label in labels], name, sheet, style
    )


def marks(page, kind):
    return [mark for mark in drawings_of(page)[0].marks if isinstance(mark, kind)]


def as_word(*given):
    return docx.Document(io.BytesIO(word.as_docx(given, unwatched)))


@pytest.mark.parametrize(
    ("title", "name", "shown"), [("Pets", "a", "Pets"), ("", "a", "a"), ("", "", "Word search")]
)
def test_a_page_always_has_a_title(title, name, shown):
    assert pages(PUZZLE._replace(title=title), "puzzle", name=name)[0].title == shown


@pytest.mark.parametrize("words", [("cat", "pla", "tac"), ("tac", "cat", "pla"), ("pla", "tac")])
def test_a_word_bank_is_never_in_the_order_of_the_clues(words):
    puzzle = Puzzle(GRID, words, clues=tuple((word, "a clue") for word in words))
    (page,) = pages(puzzle, "puzzle", SheetStyle(listing="both"))
    banked = page.bank.removeprefix("Words to find: ").split(", ")
    assert sorted(banked) == sorted(words) and banked != list(words)


def test_the_key_tells_of_near_misses_and_numbers_no_rows():
    (key,) = pages()
    assert [item.rest for item in key.items] == ["", "– not found; the dashed ring reads PLAMET"]
    assert not any(text.text.isdigit() for text in marks(key, Text))


def test_a_grid_with_no_words_has_no_heading_over_them():
    (page,) = pages(Puzzle(Grid.from_rows(["QZ", "XJ"])), "puzzle")
    assert (page.heading, page.instructions) == ("", "")


def test_a_missing_letter_is_a_blank_on_the_puzzle_and_underlined_on_the_key():
    puzzle, key = pages(Puzzle(Grid.from_rows(["PLA ET"]), ("planet",)), "both", blanks=True)
    assert ("".join(puzzle.letters.values())[-1], key.letters[3, 0]) == ("_", "N")
    assert [len(line.spots) for line in marks(key, Polyline)].count(2) == 1


@pytest.mark.parametrize("paper", PAPERS)
def test_the_chosen_paper_is_used(paper):
    data = pdf.as_pdf(pages(style=SheetStyle(paper=paper)), unwatched)
    assert pypdfium2.PdfDocument(data)[0].get_size() == pytest.approx(PAPERS[paper])


def test_words_take_as_many_columns_as_have_room_and_clues_as_few_as_will_do():
    def columns(length, listing):
        entries = tuple(f"{'w' * length}{letter}" for letter in "abcdefghij")
        puzzle = Puzzle(GRID, entries, clues=tuple((entry, "a pet") for entry in entries))
        return plan_of(pages(puzzle, "puzzle", SheetStyle(listing))[0]).columns

    assert (columns(3, "words"), columns(18, "words"), columns(3, "clues")) == (5, 2, 1)


@pytest.mark.parametrize(("shape", "corners"), [("rectangle", 4), ("star", 10)])
def test_the_frame_follows_the_shape_and_keeps_clear_of_its_letters(shape, corners):
    (page,) = pages(make_puzzle(PuzzleSpec(("cat", "dog"), shape=shape)), "puzzle")
    frame = max(marks(page, Polyline), key=lambda line: line.width)
    is_wide = frame.width > 2 * plan_of(page).cell  # a shape's letters may stand outside its line
    assert (len(set(frame.spots)), is_wide) == (corners, shape == "star")


def test_a_word_that_is_longer_than_a_line_is_broken_and_a_mark_takes_no_room():
    assert wrapped("a " + "W" * 7, 4, 4) == ["a", "WWW", "WWW", "W"]
    assert width_of("e\u0301") == width_of("e")


def test_a_drawing_has_the_found_letters_bold_and_the_near_miss_dashed():
    parts = list(ElementTree.fromstring(svg.as_svg(pages()[0])).iter())
    bold = [part.text for part in parts if part.get("font-weight") and len(part.text) == 1]
    dashes = [bool(p.get("stroke-dasharray")) for p in parts if p.tag.endswith("polyline")]
    assert ("".join(bold), dashes) == ("CATTAC", [False, False, True])


def test_a_pdf_has_the_near_miss_dashed():
    page = pypdfium2.PdfDocument(pdf.as_pdf(pages(), unwatched))[0]
    paths = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
    assert sum(pypdfium2.raw.FPDFPageObj_GetDashCount(path) > 0 for path in paths) == 1


def test_a_word_file_numbers_its_copies_and_greys_only_the_key_s_filler():
    document = as_word(*pages(sheet="both", copies=2)[1:3])
    assert [p.text[-8:] for p in document.paragraphs if "Sheet" in p.text] == [
        " Sheet 2",
        "Sheet 1",
    ]

    def grey(table):
        runs = (cell.paragraphs[0].runs[0] for cell in table.rows[0].cells)
        return "".join(run.text for run in runs if f"#{run.font.color.rgb}".lower() == GREY)

    assert (grey(document.tables[0]), grey(document.tables[2])) == ("", "XQZ")


def test_a_list_from_right_to_left_starts_on_the_right():
    words = ("שלום", "ספר", "בית", "חתול")
    (page,) = pages(make_puzzle(PuzzleSpec(words)), "puzzle")
    x_of = {text.text: text.x for text in marks(page, Text)}
    table = as_word(page).tables[1]
    assert x_of[words[0]] > x_of[words[2]] and table._tbl.xpath("w:tblPr/w:bidiVisual")
    assert table.cell(0, 0).paragraphs[0]._p.xpath("w:pPr/w:bidi")


def test_a_ringed_picture_shows_the_words_left_and_the_letters_filled_in():
    def green_by_row(rows, done=(), **options):
        cells = (Point(x, y) for x in range(6) for y in range(2))
        places = {c: Place((50 + 50 * c.x, 50 + 100 * c.y), (50, 0), (0, 100)) for c in cells}
        picture = Picture(Image.new("RGB", (350, 200), "grey"), places)
        solution = solve(Puzzle(Grid.from_rows(rows), ("planet", "rocket")), **options)
        data = as_ringed(solution._replace(done=frozenset(done)), picture, ".png")
        pixels = np.asarray(Image.open(io.BytesIO(data)), int)
        return (pixels[..., 1] - pixels[..., 0] > 100).reshape(2, -1).sum(axis=1)

    usual, last = (green_by_row(["PLANET", "ROCKET"], done) for done in ((), ["planet"]))
    assert last[0] == 0 < usual[0] and last[1] > 1.5 * usual[1]
    assert green_by_row(["PLA ET", "ROCKET"], blanks=True)[0] > usual[0]


def test_the_instructions_fit_the_number_of_words_and_the_clues():
    def said(entries, listing):
        puzzle = Puzzle(GRID, entries, clues=tuple((entry, "a thing") for entry in entries))
        return pages(puzzle, "puzzle", SheetStyle(listing))[0].instructions

    assert said(("cat",), "clues") == "Find the hidden word. Words run across and down."
    assert said(PUZZLE.entries, "words").startswith("Find the 2 hidden words. Words run")
    assert "Write each one beside its clue." in said(PUZZLE.entries, "clues")


def test_a_drawing_sets_each_text_in_its_own_direction():
    (page,) = pages(make_puzzle(PuzzleSpec(("שלום", "ספר"), title="Week 1")), "puzzle")
    ways = {p.text: p.get("direction") for p in ElementTree.fromstring(svg.as_svg(page)).iter()}
    assert (ways["שלום"], ways["Week 1"]) == ("rtl", None)
