"""Worksheets: their shapes, class sets and files, which the app must read back exactly."""

import json
import re
from zipfile import ZipFile

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from reportlab.pdfbase.pdfmetrics import stringWidth

from tests import oracles
from wordsearch import Direction, Grid, Puzzle, parse_puzzle, read_puzzle, solve
from wordsearch.common.bundled import rude_words
from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.lettering import width_of
from wordsearch.common.work import unwatched
from wordsearch.reading.reader import find_puzzles
from wordsearch.values.sheet_style import LANGUAGES, SheetStyle, usual_paper
from wordsearch.worksheets.making.maker import make_puzzle
from wordsearch.worksheets.making.sets import make_set
from wordsearch.worksheets.making.shapes import SHAPES, shape_of
from wordsearch.worksheets.making.spec import NoRoomError, PuzzleSpec
from wordsearch.worksheets.printing import pdf
from wordsearch.worksheets.printing.content import Sheet, pages_of
from wordsearch.worksheets.printing.fonts import USUAL
from wordsearch.worksheets.printing.layout import drawings_of
from wordsearch.worksheets.printing.marks import MARGIN, Text
from wordsearch.worksheets.printing.sheets import Printout

WORDS = [word.lower() for word in load_dictionary("common").words[::131] if 3 < len(word) < 10]
CLUES = {
    "moat": "a deep ditch, full of water, that runs all the way round the outside of the walls",
    "turret": "a small tower",
    "portcullis": "gate",
    "draw bridge": "<b>=it lifts & falls",
    "knight": "he wears armour",
    "dungeon": "a prison under the ground",
}
VOCABULARY = "Castles\n" + "\n".join(map("\t".join, CLUES.items()))


PAGES = [
    *((VOCABULARY, ["--sheet", sheet]) for sheet in ("puzzle", "key", "both")),
    *((VOCABULARY, ["--sheet", "both", "--language", code]) for code in ("es", "fr", "de")),
    *(("\n".join(WORDS[:10]), ["--sheet", "both", "--shape", shape]) for shape in SHAPES[1:]),
    ("\n".join(WORDS[:10]), ["--shape", "star", "--language", "de"]),
    ("\n".join(WORDS[:40]), ["--sheet", "both"]),
    ("\n".join(WORDS[:40]), []),
    ("\n".join(WORDS[:40]), ["--sheet", "puzzle", "--large-print", "--lower-case"]),
    ("кошка\nсобака\nёжик\nлошадь\nкорова", ["--sheet", "both", "--lower-case"]),
    ("θάλασσα\nουρανός\nήλιος\nβουνό", ["--sheet", "puzzle"]),
    ("cat\ndog\nhen\npig\ncow\nfox", ["--sheet", "puzzle"]),
]


@pytest.fixture
def make(run, file, tmp_path):
    def make(text, name, *options):
        path = tmp_path / name
        arguments = (file(text, "list.txt"), "--seed", 1, "--json", "--output", path, *options)
        status, out, error = run("make", *arguments)
        assert status == 0, error
        return path, json.loads(out)

    return make


@pytest.mark.parametrize("shape", SHAPES)
def test_every_copy_of_every_shape_is_clean(shape):
    spec = PuzzleSpec(tuple(WORDS[:9]), directions=tuple(Direction), shape=shape)
    grids = make_set(spec, 3, SheetStyle()).grids
    assert len(set(grids)) == 3
    for grid in grids:
        own, rude = oracles.faults(
            grid.rows, [w.upper() for w in WORDS[:9]], rude_words(*LANGUAGES)
        )
        assert (set(own.values()), rude, shape_of(grid)) == ({1}, set(), shape)


def test_a_shape_that_is_too_small_names_a_size_that_would_do():
    spec = PuzzleSpec(tuple(WORDS[:12]), (9, 9), shape="star")
    with pytest.raises(NoRoomError) as refusal:
        make_puzzle(spec)
    assert shape_of(make_puzzle(spec._replace(size=refusal.value.roomy)).grid) == "star"


def test_copies_that_cannot_differ_name_a_size_that_would_do():
    spec = PuzzleSpec(("cat",), (1, 3), (Direction.E,))
    with pytest.raises(NoRoomError, match="2 different sheets"):
        make_set(spec, 2, SheetStyle())


def test_the_easy_directions_follow_the_script(make):
    _, made = make("שלום\nספר\nבית\nחתול", "a.html", "--directions", "easy")
    assert {word["matches"][0]["direction"] for word in made["words"]} == {"W", "S"}


@pytest.mark.parametrize("kind", ["pdf", "docx", "html"])
@pytest.mark.parametrize(("text", "options"), PAGES, ids=range(len(PAGES)))
def test_a_sheet_is_read_back_exactly(make, kind, text, options):
    path, made = make(text, f"sheet.{kind}", "--title", "Our Puzzle", *options)
    (found,) = find_puzzles(path)
    puzzle = found.read(unwatched).puzzle
    assert (puzzle.grid.rows, puzzle.title) == (made["grid"], "Our Puzzle")
    assert sorted(puzzle.entries) == sorted(word["word"] for word in made["words"])


@pytest.mark.parametrize("shape", SHAPES)
def test_a_drawing_is_read_back_exactly(make, shape):
    path, made = make(VOCABULARY, "sheet.svg", "--sheet", "puzzle", "--shape", shape)
    assert (read_puzzle(path).grid.rows, set(read_puzzle(path).entries)) == (made["grid"], {*CLUES})


@pytest.mark.parametrize("kind", ["pdf", "docx", "html"])
@pytest.mark.parametrize("keys_per_page", [1, 4])
def test_sheets_of_clues_get_their_words_from_their_keys(make, kind, keys_per_page):
    options = ("--sheet", "both", "--list", "clues", "--keys-per-page", keys_per_page)
    path, _ = make(VOCABULARY, f"class.{kind}", "--copies", 3, *options)
    assert [set(found.read(unwatched).puzzle.entries) for found in find_puzzles(path)] == [
        {*CLUES}
    ] * 3


def test_letter_counts_a_word_bank_and_four_keys_to_a_page(make):
    options = ("--list", "both", "--letter-counts", "--keys-per-page", 4, "--sheet", "both")
    path, _ = make(VOCABULARY, "class.pdf", "--copies", 5, *options)
    texts = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]
    assert [text.count("Answer key") for text in texts] == [0] * 5 + [4, 1]
    assert "falls (4, 6)" in texts[0] and "draw bridge, dungeon, knight, moat" in texts[0]


def test_a_word_file_has_its_language_and_version_and_arrows_in_its_key(make):
    path, _ = make("gato\nperro", "key.docx", "--language", "es", "--directions", "SW")
    parts = {
        name: ZipFile(path).read(f"word/{name}.xml").decode()
        for name in ("styles", "settings", "document")
    }
    assert '<w:lang w:val="es"' in parts["styles"] and parts["document"].count("↙") == 2
    assert re.findall(r'compatibilityMode"[^>]*w:val="(\d+)"', parts["settings"]) == ["15"]


@pytest.mark.parametrize("kind", ["pdf", "docx"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("listing", ["clues", "none"])
def test_a_sheet_without_its_words_gives_none_away(make, kind, language, listing):
    options = ("--sheet", "puzzle", "--list", listing, "--language", language)
    path, made = make(VOCABULARY, f"sheet.{kind}", *options)
    assert (read_puzzle(path).grid.rows, read_puzzle(path).entries) == (made["grid"], ())


@pytest.mark.parametrize("kind", ["pdf", "docx"])
def test_a_class_set_has_its_puzzles_and_then_their_keys(make, kind):
    path, made = make(VOCABULARY, f"class.{kind}", "--sheet", "both", "--copies", 3)
    puzzles = [found.read(unwatched).puzzle for found in find_puzzles(path)]
    assert (puzzles[0].grid.rows, len({puzzle.grid for puzzle in puzzles})) == (made["grid"], 3)
    assert [(set(p.entries), p.title) for p in puzzles] == [(set(CLUES), "Castles")] * 3
    if kind == "pdf":
        texts = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]
        marks = [("Answer key" in text, text.partition("Sheet ")[2][0]) for text in texts]
        assert marks == [(is_key, number) for is_key in (False, True) for number in "123"]
        assert b"/FontFile2" in path.read_bytes() and b"Helvetica" not in path.read_bytes()


def test_a_picture_of_the_page(make):
    path, made = make(VOCABULARY, "sheet.png", "--sheet", "puzzle")
    assert (Image.open(path).height > 2000, read_puzzle(path).grid.rows) == (True, made["grid"])


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("你好\n山水", ["a.pdf"], "cannot draw.*.html"),
        ("שלום\nספר", ["a.png"], "cannot draw"),
        ("cat\ndog", ["a.pdf", "--list", "clues", "--sheet", "both"], "no clues"),
        ("cat\ndog", ["a.png", "--copies", "2"], "must end in .pdf, .docx or .html"),
        ("cat\ndog", ["a.docx", "--size", "5x64"], "at most 63 columns"),
        ("cat\ndog", ["a.pdf", "--copies", "201"], "up to 200"),
    ],
)
def test_what_cannot_be_written_gets_a_message(make, tmp_path, text, options, message):
    with pytest.raises(AssertionError, match=message):
        make(text, *options)
    assert not (tmp_path / options[0]).exists()


def test_no_character_is_wider_than_the_layout_thinks():
    drawable = pdf._drawable(USUAL)
    letters = [
        c for c in drawable if c.isascii() or ((c.isalpha() and ord(c) < 0x180) or "А" <= c <= "я")
    ]
    for font, is_bold in ((pdf._name(USUAL, is_bold), is_bold) for is_bold in (False, True)):
        assert [c for c in letters if stringWidth(c, font, 1) > width_of(c, is_bold) + 0.035] == []


@settings(max_examples=40)
@given(
    st.lists(st.text("W mi", max_size=200), min_size=1, max_size=60),
    st.text("W i", max_size=120),
    st.builds(
        SheetStyle,
        st.sampled_from(["words", "clues", "both"]),
        st.booleans(),
        st.booleans(),
        st.sampled_from(list(LANGUAGES)),
        st.sampled_from(["A4", "Letter"]),
        keys_per_page=st.just(1),
        instruction=st.text("W i", max_size=120),
    ),
)
def test_nothing_runs_off_the_page_or_is_left_out(clues, title, style):
    entries = tuple(WORDS[: len(clues)])
    pairs = tuple((entry, f"{clue}!") for entry, clue in zip(entries, clues, strict=True))
    puzzle = Puzzle(Grid.from_rows(["W" * 20] * 20), entries, title=title, clues=pairs)
    for page in Printout([Sheet(solve(puzzle))] * 2, "both", style).pages[1:3]:
        sides = drawings_of(page)
        texts = [mark for side in sides for mark in side.marks if isinstance(mark, Text)]
        width, height = style.paper_size
        pdf._drawable(page.font)
        for text in texts:
            length = stringWidth(text.text, pdf._name(page.font, text.is_bold), text.size)
            left = text.x - length * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
            assert MARGIN - 1 <= left <= left + length <= width - MARGIN + 1
            assert 0 < text.y <= height - MARGIN + 1
        has_clues = page.is_key or style.shows_clues
        assert sum(text.text.count("!") for text in texts) == (len(clues) if has_clues else 0)


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "Letter"), ("en_GB", "A4"), ("C", "A4")]
)
def test_the_paper_follows_the_locale(monkeypatch, locale, paper):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("LC_ALL", locale)
    assert usual_paper() == paper


def test_clues_survive_saving_and_json(make, run):
    path, made = make(VOCABULARY, "saved.txt")
    assert {word["word"]: word["clue"] for word in made["words"]} == CLUES
    assert read_puzzle(path).clue_of == parse_puzzle(json.dumps(made)).clue_of == CLUES
    assert json.loads(run("solve", path, "--json")[1]) == made


def test_a_turkish_list_is_lowered_as_its_grid_is():
    solution = solve(Puzzle(Grid.from_rows(["KIRMIZI", "İNCİABC"]), ("KIRMIZI", "İNCİ")))
    (page,) = pages_of([Sheet(solution)], "", "puzzle", SheetStyle(is_lower_case=True))
    assert [item.word for item in page.items] == ["kırmızı", "inci"]
    assert "".join(page.letters.values()) == "kırmızıinciabc"
