"""Whole drawn pages of every kind, with titles, captions, scores and spoiled lists."""

import json

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests import pictures
from tests.made_up import GRID, picture
from tests.pictures import encoded, font
from tests.whole_pages import INCOMPLETE, KINDS, Page, answer_to, draw_page, faults_in
from wordsearch import Grid, InputError, Puzzle, read_puzzle, solve
from wordsearch.photos.grid_edges import is_cut
from wordsearch.photos.page_list import PageList
from wordsearch.photos.reader import _reading_of
from wordsearch.photos.vision.lattice import Lattice
from wordsearch.reading.reader import parse_puzzles
from wordsearch.text.bits import is_list_of


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in INCOMPLETE])
def test_the_whole_answer_is_right(kind):
    page = draw_page(60, kind)
    assert faults_in(answer_to(page), page) == {}


@pytest.mark.parametrize(
    "seed",
    [12300738, 12300201, 80952920],
    ids=["a close crop", "a marked phrase in two pieces", "a stroke outside the last column"],
)
def test_a_hard_page_is_right(seed):
    page = draw_page(seed)
    assert faults_in(answer_to(page), page) == {}


@pytest.mark.parametrize("seed", [12300559, 12301166], ids=["numbered rows", "a shape's tip"])
def test_a_grid_has_its_size_or_says_that_its_edge_is_unclear(seed):
    answer = answer_to(page := draw_page(seed))
    assert "size" not in faults_in(answer, page) or "edge is unclear" in " ".join(answer["notes"])


def test_a_typewritten_column_of_the_list_is_no_second_grid():
    words = ["ANCHOR", "BEACON", "CANOES", "ISLAND", "RUDDER", "SAILOR", "MARINE"]
    rows, words = pictures.puzzle(3, side=13, words=words)
    image = pictures.page(rows, []).crop((0, 0, 1100, 1500))
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 220 + 13 * pictures.PITCH, 1100, 1500), "white")
    for at, word in enumerate(words):
        for x, letter in enumerate(word):
            draw.text((200 + 28 * x, 1050 + 44 * at), letter, "black", font(None, 30), "mm")
    assert len(list(parse_puzzles(encoded(image)))) == 1


def test_a_list_that_is_partly_covered_says_so():
    answer = answer_to(draw_page(KINDS.index("covered")))
    assert (answer["sure"], "a gap in its rows" in " ".join(answer["notes"])) == (False, True)


@pytest.mark.parametrize(
    ("box", "cause"),
    [
        ((0, 0, 820, 643), "list runs off"),
        ((153, 0, 820, 740), "grid runs off"),
        ((162, 0, 820, 740), "grid runs off"),
    ],
)
def test_a_page_that_is_cut_off_says_so(box, cause):
    rows = ["ANCHORQZJK", "VXISLANDGM", "WBTPFERRYU", "CABINQXZJV", "KWTIDEMGPB", "ZRUDDERXQV"]
    words = ["ANCHOR", "ISLAND", "FERRY", "CABIN", "TIDE", "RUDDER"]
    answer = answer_to(Page(pictures.page(rows, words).crop(box), rows, words, words))
    assert (answer["sure"], cause in " ".join(answer["notes"])) == (False, True)


def test_a_second_photo_completes_the_list(run, file):
    page = draw_page(31)
    whole = answer_to(page)
    cut = round(sorted({word["box"][1] for word in whole["words"]})[5] * page.image.height) - 2
    top, rest = (
        page.image.crop((0, a, page.image.width, b))
        for a, b in ((0, cut), (cut - 70, page.image.height))
    )
    top, rest = file(encoded(top), "top.png"), file(encoded(rest), "rest.png")
    part, both = (
        json.loads(run("solve", top, "--json", *more)[1]) for more in ((), ("--add-words", rest))
    )
    assert (whole["sure"], part["sure"], both["sure"], faults_in(both, page)) == (
        True,
        False,
        True,
        {},
    )
    assert {line["reads"] for line in part["unlisted"]} <= {
        w[::way] for w in page.words for way in (1, -1)
    }
    assert (bool(part["unlisted"]), both["unlisted"]) == (True, [])


def test_prose_whose_lines_are_equally_long_is_no_grid(file):
    image = Image.new("RGB", (900, 700), "white")
    lines = ["we went down to the shore at dawn", "the boats were all out on the bay"] * 5
    ImageDraw.Draw(image).text((70, 60), "\n".join(lines), "black", font(None, 30), spacing=18)
    with pytest.raises(InputError, match="no grid"):
        read_puzzle(file(encoded(image)))


def test_a_long_list_in_one_column_is_no_second_grid():
    grid = Grid.from_rows(["PLANETS", "COMETSX", "ORBITZQ", "STARWJK"])
    rows = Grid.from_rows(["OPLANETS", "OCOMETS ", "OORBIT  ", "OSTAR   "])
    assert (is_list_of(rows, [grid]), is_list_of(grid, [grid])) == (True, False)


def test_a_grid_is_cut_if_the_edge_goes_through_one_corner_letter():
    cells = np.mgrid[:5, :5].T.reshape(-1, 2)
    lattice = Lattice(cells, cells @ ((40, 0), (-20, 40)) + (110.0, 90), np.full(25, 20.0))
    paper = np.full((400, 400), 255, np.uint8)
    assert not is_cut(lattice, paper)
    assert is_cut(lattice.moved(1, np.array((-28, 0))), paper)


@pytest.mark.parametrize(("doubtful", "is_sure"), [(4, True), (20, False)])
def test_an_answer_is_not_sure_if_many_of_its_letters_are_not(doubtful, is_sure):
    cells = [*GRID.letters_by_point().items()]
    odds = {cell: {letter: 0.7, "Q": 0.3} for cell, letter in cells[:doubtful]}
    shown = picture()._replace(places=dict(cells), pen={})
    reading = _reading_of(PageList(Puzzle(GRID, ("ANCHOR",)), odds, {}, [], []), shown)
    assert (not solve(reading.puzzle).doubts) == is_sure
