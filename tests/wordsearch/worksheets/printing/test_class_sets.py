"""What the sheets and keys of a class set hold, over all the choices together."""

import io
import json
import re
from itertools import pairwise, product
from pathlib import Path
from random import Random
from zipfile import ZipFile

import docx
import pypdfium2
import pytest
from reportlab.pdfgen.canvas import Canvas

from tests import round_trips
from wordsearch import Direction, Grid, Puzzle, read_puzzle, solve
from wordsearch.common.lettering import BEFORE_ANCHOR
from wordsearch.common.spelling import letters
from wordsearch.common.work import InputError, unwatched
from wordsearch.reading.reader import text_of
from wordsearch.text import saved_format
from wordsearch.text.word_list import instruction_in, read_word_list
from wordsearch.values.sheet_style import LANGUAGES, LIST_STYLES, SheetStyle
from wordsearch.worksheets.making.sets import make_set, with_more_grids
from wordsearch.worksheets.making.spec import LEVELS, PuzzleSpec
from wordsearch.worksheets.printing import pdf, svg, word
from wordsearch.worksheets.printing.content import Sheet
from wordsearch.worksheets.printing.layout import drawings_of, plan_of
from wordsearch.worksheets.printing.marks import MARGIN, Polyline, Text
from wordsearch.worksheets.printing.sheets import Printout, places_in, range_of, warning_for
from wordsearch.worksheets.printing.under_grid import WRITING_HEIGHT

ENTRIES = tuple(round_trips.WORDS["en"].split(",")[5:20])
CLUES = tuple(
    (entry, f"the thing that is known as number {at}!") for at, entry in enumerate(ENTRIES)
)
DATA = Path(__file__).parents[3] / "data"
WITH_CLUES = SheetStyle("clues")


def a_set(sheets=1, style=WITH_CLUES, entries=ENTRIES, **spec):
    made = make_set(PuzzleSpec(entries, **spec), sheets, style)
    return Puzzle(made.grids[0], entries, title="At sea", clues=CLUES[: len(entries)]), made


def pages_of(puzzle, made, wanted="both", only=()):
    return Printout(wanted=wanted).of_set(puzzle, made, only).pages


def printed(page):
    marks = (mark for side in drawings_of(page) for mark in side.marks)
    return " ".join(mark.text for mark in marks if isinstance(mark, Text))


def test_every_page_holds_all_that_it_should_whatever_is_chosen():
    puzzle, made = a_set(2, message="Well done, all")
    chance, both = Random(1), (False, True)
    for listing, is_large, is_lower, has_counts, has_lines in product(LIST_STYLES, *[both] * 4):
        language, paper = chance.choice([*LANGUAGES]), chance.choice(["A4", "Letter"])
        own = chance.choice(["", "Use a pencil."])
        style = SheetStyle(
            listing, is_lower, is_large, language, paper, has_counts, 1, has_lines, own
        )
        pages = pages_of(puzzle, made._replace(style=style), only=[1])
        texts = [list(map(printed, pages))]
        if has_counts == has_lines == is_lower:  # a Word file is slow to write
            texts.append([" ".join(text_of(word.as_docx([p], unwatched)).split()) for p in pages])
        for sheet, key in texts:
            words = style.words
            assert (own or words.find_many.format(15)) in sheet and words.name in sheet
            assert (words.ways[3] in sheet) != bool(own)
            assert [e in sheet for e in ENTRIES] == [listing in ("words", "both")] * 15
            assert [clue in sheet for _, clue in CLUES] == [style.shows_clues] * 15
            assert words.first_left.format(11) in sheet and sheet.count("_") == 11
            assert "Well done" not in sheet and f"{words.message} Well done, all" in key
            assert all(f"{entry} – {clue}" in key for entry, clue in CLUES)
        for side in (side for page in pages for side in drawings_of(page)):
            lowest = max(mark.y for mark in side.marks if isinstance(mark, Text))
            assert lowest <= side.size[1] - MARGIN + 1


def test_a_word_bank_too_long_for_a_page_goes_on_overleaf():
    entries = tuple(f"word{number}x" for number in range(400))
    puzzle = Puzzle(Grid("X" * 400, 20), entries, clues=tuple((e, "clue") for e in entries))
    (page,) = Printout([Sheet(solve(puzzle))], "puzzle", SheetStyle("both", True, True)).pages
    assert sorted(re.findall(r"word\d+x", printed(page))) == sorted(entries)


def test_a_message_that_is_all_that_is_left_needs_no_count_and_a_spoilt_one_is_not_asked_for():
    def sheet(row):
        return Sheet(solve(Puzzle(Grid.from_rows([row, "CAT"]), ("cat",))), message="Hi, U!")

    (page,), (spoilt,) = (Printout([sheet(row)], "puzzle").pages for row in ("HIU", "HXU"))
    assert (page.message_rule, page.blanks) == (LANGUAGES["en"].all_left, "__ _")
    assert (spoilt.message_rule, spoilt.blanks) == ("", "")
    warnings = [warning_for([sheet(row)], "en", unwatched) for row in ("HIU", "HXU")]
    assert warnings == ["", "Take care: this grid has a hidden message that no longer reads."]


@pytest.mark.parametrize(
    ("entries", "directions", "said"),
    [
        (("cat", "dog"), LEVELS["easy"], "across and down"),
        (("cat", "noon"), LEVELS["medium"], "across, down and diagonally"),
        (("cat", "dog"), LEVELS["hard"], "across, down, up, diagonally and backwards"),
        (("cat", "dog"), (Direction.S,), "down"),
        (("stop", "pots"), LEVELS["easy"], "across, down, up, diagonally and backwards"),
        (("ספר", "בית"), (Direction.W, Direction.S), "across and down"),
    ],
)
def test_a_sheet_says_which_ways_its_words_run(entries, directions, said):
    puzzle, made = a_set(1, SheetStyle(), entries, directions=directions)
    assert pages_of(puzzle, made)[0].instructions.endswith(f"Words run {said}.")


def test_each_sheet_has_its_own_order_of_clues_which_its_key_follows_and_which_lasts():
    puzzle, made = a_set(12, entries=ENTRIES[:4])
    pages = pages_of(puzzle, made)
    orders = [tuple(item.rest for item in page.items) for page in pages[:12]]
    assert len(set(orders)) == 12
    assert orders == [tuple(puzzle.clue_of[item.word] for item in key.items) for key in pages[12:]]
    saved = saved_format.from_text(
        saved_format.to_text(puzzle, with_more_grids(made, 14, 1, unwatched))
    )
    assert pages_of(saved.puzzle, saved.class_set, "puzzle", [7]) == [pages[7]]


def test_version_4_prints_the_grids_codes_and_order_that_it_did():
    text = (DATA / "saved_version_4.txt").read_text("utf-8")
    old = saved_format.from_text(text)
    sheets = pages_of(old.puzzle, old.class_set, "puzzle")
    assert [page.label for page in sheets] == ["Feuille 1, #R7M2", "Feuille 2, #M6D7"]
    assert [[item.rest[:6] for item in page.items] for page in sheets] == [
        ["il mia", "il nag", "il a d"]
    ] * 2
    assert saved_format.to_text(old.puzzle, old.class_set).startswith("# Word search, format 4")
    more = with_more_grids(old.class_set, 3, 1, unwatched)
    again = saved_format.from_text(saved_format.to_text(old.puzzle, more))
    *same, new = pages_of(again.puzzle, again.class_set, "puzzle")
    assert same == sheets and new.items != sheets[0].items


def test_version_5_opens_whole_and_is_refused_wherever_it_is_cut():
    text = (DATA / "saved_version_5.txt").read_text("utf-8")
    saved = saved_format.from_text(text)
    made = saved.class_set
    assert saved_format.to_text(saved.puzzle, made) == text
    assert (made.has_plain_letters, made.style[-2:]) == (True, (True, "Escribe con lápiz."))
    keys = pages_of(saved.puzzle, made, "key")
    assert ["".join(item.word[0] for item in key.items) for key in keys] == ["náop", "ánpo", "páno"]
    assert saved_format.from_text(text.rstrip().replace("\n", "\r\n")).class_set == made
    for length in range(len("# Word search, format 5"), len(text) - 1):
        with pytest.raises(InputError, match="cut short"):
            saved_format.from_text(text[:length])


@pytest.mark.parametrize(
    ("flags", "version"),
    [
        (["--copies", "2"], 4),
        (["--plain-letters"], 5),
        (["--grid-lines"], 5),
        (["--instruction", "Go\n# Paper: none"], 5),
    ],
)
def test_only_a_set_that_needs_it_is_version_5(run, file, tmp_path, flags, version):
    assert run("make", file("cat, dog"), "--output", path := tmp_path / "s.txt", *flags)[0] == 0
    assert path.read_text("utf-8").startswith(f"# Word search, format {version}")
    assert read_puzzle(path).entries == ("cat", "dog")


def test_a_grid_of_plain_letters_keeps_its_tilde_and_its_list_s_accents(run, file):
    words = file("niño\nárbol\npingüino\ncorazón")
    made = json.loads(run("make", words, "--plain-letters", "--message", "adiós", "--json")[1])
    assert {c for c in "".join(made["grid"]) if not c.isascii()} == {"Ñ"}
    assert made["words"][1]["word"] == "árbol" and made["leftover"].startswith("ADIOS")
    for is_plain in (False, True):
        pages = pages_of(*a_set(1, SheetStyle(), ("niño", "árbol"), has_plain_letters=is_plain))
        assert pages[0].instructions.endswith("The grid has no accents.") == is_plain


def test_lower_case_keeps_the_word_i_and_makes_no_capital_of_a_marked_letter():
    entries = ("I", "I'M HERE", "TIGER", "мо́ре", "МО́ЛОКО")
    puzzle = saved_format.from_text(saved_format.to_text(Puzzle(Grid("AB", 2), entries))).puzzle
    (page,) = Printout([Sheet(solve(puzzle))], "puzzle", SheetStyle(is_lower_case=True)).pages
    assert [item.word for item in page.items] == ["I", "I'm here", "tiger", "мо́ре", "мо́локо"]
    assert letters("мо́ре") == letters("МО́РЕ")


@pytest.mark.parametrize("is_lower", [False, True])
def test_lower_case_carries_its_font_in_every_format(is_lower):
    pages = pages_of(*a_set(1, SheetStyle(is_lower_case=is_lower), ENTRIES[:3]), "puzzle")
    parts = ZipFile(io.BytesIO(word.as_docx(pages, unwatched))).namelist()
    has_it = [
        b"Andika" in pdf.as_pdf(pages, unwatched),
        "font-family: Andika" in svg.as_html(pages),
        "font-family: Andika" in svg.as_svg(pages[0]),
        "word/fonts/Regular.odttf" in parts,
    ]
    assert has_it == [is_lower] * 4


def test_grid_lines_go_round_every_letter_of_a_shape_and_no_further():
    puzzle = Puzzle(Grid.from_rows(["AB ", "CDE"]), ("ab",))
    (page,) = Printout(
        [Sheet(solve(puzzle))], "puzzle", SheetStyle("none", has_grid_lines=True)
    ).pages
    lines = [mark.spots for mark in drawings_of(page)[0].marks if isinstance(mark, Polyline)][2:]
    lengths = [round((x2 - x1 + y2 - y1) / plan_of(page).cell) for (x1, y1), (x2, y2) in lines]
    assert lengths == [2, 3, 3, 2, 2, 2, 1]


@pytest.mark.parametrize("total", [4, 15])
def test_answer_lines_have_room_for_a_child_s_writing(total):
    (page,) = pages_of(*a_set(entries=ENTRIES[:total]), "puzzle")
    lines = [m.spots for m in drawings_of(page)[0].marks if isinstance(m, Polyline)][-total:]
    steps = [b[0][1] - a[0][1] for a, b in pairwise(lines) if b[0][0] == a[0][0]]
    assert (
        min(steps) >= WRITING_HEIGHT - 0.1 and min(end[0] - start[0] for start, end in lines) >= 112
    )


@pytest.mark.parametrize(
    ("text", "places"),
    [("", []), ("26-28", [25, 26, 27]), (" 3, 1 – 2,3 ", [2, 0, 1]), ("5 to 4", [3, 4])],
)
def test_a_range_of_sheets_is_read_as_people_type_it(text, places):
    assert places_in(text, 30) == places == places_in(range_of(places), 30)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("0", "no sheet 0"), ("29-31", "no sheet 31"), ("a", "26-28"), ("2-", "26-28")],
)
def test_a_faulty_range_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        places_in(text, 30)


def test_the_commands_write_sheets_and_then_keys_and_any_range(run, file, tmp_path):
    def heads(path):
        texts = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]
        return [(re.search(r"Sheet (\d)", text)[1], "Answer key" in text) for text in texts]

    words, path, saved = file("cat, dog, hen"), tmp_path / "a.pdf", tmp_path / "set.txt"
    run("make", words, "--copies", "2", "--paper", "letter", "--output", path)
    assert heads(path) == [("1", False), ("2", False), ("1", True), ("2", True)]
    assert pypdfium2.PdfDocument(path)[0].get_size() == (612, 792)
    run("make", words, "--copies", "5", "--output", saved)
    run("solve", saved, "--sheets", "3-4", "--output", late := tmp_path / "late.pdf")
    assert heads(late) == [("3", True), ("4", True)]
    assert "no sheet 6" in run("solve", saved, "--sheets", "6", "--output", late)[2]
    assert "needs --output" in run("solve", saved, "--sheets", "2")[2]
    assert "not a saved class set" in run("solve", path, "--sheets", "2", "--output", late)[2]


@pytest.mark.parametrize(
    ("above", "found"),
    [
        (
            "Pets\n\nDirections: Circle all of the words.\nThen draw your own pet!",
            "Circle all of the words. Then draw your own pet!",
        ),
        ("Name: ________ and date: ______.\nCopyright 2020 by the makers of this.", ""),
    ],
)
def test_a_list_s_own_instruction_is_found(above, found):
    assert (
        instruction_in(
            read_word_list(f"{above}\n\ncat: it purrs at you all day.\ndog: it barks").source
        )
        == found
    )


# After the first, these each once came back wrong.
@pytest.mark.parametrize("seed", [*range(16), 26, 42, 82, 1023, 1447, 1491, 1603])
def test_the_app_reads_its_own_pages(tmp_path, seed):
    assert round_trips.fault_of(seed, tmp_path) == ""


def test_a_sheet_of_clues_alone_gives_no_entries_and_says_why(tmp_path):
    entries = ("dog", "house", "sea")
    puzzle, made = a_set(entries=entries)
    puzzle = puzzle._replace(clues=tuple(zip(entries, ("perro", "casa", "mar"), strict=True)))
    (path := tmp_path / "a.docx").write_bytes(
        word.as_docx(pages_of(puzzle, made, "puzzle"), unwatched)
    )
    read = read_puzzle(path)
    assert read.entries == () and "only clues" in read.notes[0]


def test_a_page_that_was_changed_in_word_is_read_as_it_now_is(tmp_path):
    (page,) = pages_of(*a_set(1, SheetStyle(), ENTRIES[:6]), "puzzle")
    changed = page._replace(items=[*page.items, page.items[0]._replace(word="volcano")])
    (path := tmp_path / "a.docx").write_bytes(word.as_docx([changed], unwatched))
    assert set(read_puzzle(path).entries) == {*ENTRIES[:6], "volcano"}


def test_a_sheet_of_clues_takes_its_words_from_a_key_in_an_earlier_release_s_layout(tmp_path):
    sheet, key = pages_of(*a_set(entries=ENTRIES[:6]))
    items = [item._replace(word=f"{item.word}:", rest="row 1, col 2, down") for item in key.items]
    (path := tmp_path / "a.pdf").write_bytes(
        pdf.as_pdf([sheet, key._replace(items=items)], unwatched)
    )
    assert set(read_puzzle(path).entries) == set(ENTRIES[:6])


def test_a_page_whose_list_was_moved_above_its_grid_keeps_it(tmp_path):
    pages = pages_of(*a_set(1, SheetStyle(), ENTRIES[:6]), "puzzle")
    document = docx.Document(io.BytesIO(word.as_docx(pages, unwatched)))
    document.element.body.sectPr.addprevious(document.tables[0]._tbl)
    document.save(path := tmp_path / "a.docx")
    assert set(read_puzzle(path).entries) == set(ENTRIES[:6])


def test_a_page_whose_words_another_program_has_cut_apart_is_read_by_where_they_stand(tmp_path):
    (page,) = pages_of(*a_set(1, SheetStyle(), ENTRIES[:6]), "puzzle")
    canvas = Canvas(str(path := tmp_path / "a.pdf"))
    for text in (mark for mark in drawings_of(page)[0].marks if isinstance(mark, Text)):
        canvas.setFont("Helvetica", text.size)
        x = text.x - BEFORE_ANCHOR[text.anchor] * canvas.stringWidth(text.text)
        cut = 3 if text.text in ENTRIES else 0
        canvas.drawString(x, 800 - text.y, text.text[:cut])
        canvas.drawString(x + canvas.stringWidth(text.text[:cut]), 800 - text.y, text.text[cut:])
    canvas.save()
    assert read_puzzle(path).entries == ENTRIES[:6]
