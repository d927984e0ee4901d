"""Whole drawn pages of every kind, with titles, captions, scores and spoiled lists."""

import json

import pytest
from PIL import Image, ImageDraw

from tests import pictures
from tests.pictures import encoded, font
from tests.whole_pages import INCOMPLETE, KINDS, Page, answer_to, draw_page, faults_in
from wordsearch import InputError, read_puzzle


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in INCOMPLETE])
def test_the_whole_answer_is_right(kind):
    page = draw_page(KINDS.index(kind))
    assert faults_in(answer_to(page), page) == {}


def test_a_typewritten_column_of_the_list_is_no_second_grid():
    page = draw_page(31032)
    assert faults_in(answer_to(page), page) == {}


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
    page = draw_page(1)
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
