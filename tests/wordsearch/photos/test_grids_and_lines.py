"""The picture reader's rules one by one, on made-up marks where no picture is needed."""

import threading

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests import pictures
from tests.made_up import printed
from tests.pictures import FRUIT, encoded, font, page, with_pen
from wordsearch import Point
from wordsearch.common.work import Cancelled, unwatched
from wordsearch.photos import grid_edges, line_reading, page_grids, text_lines, typed_rows
from wordsearch.photos.grid_search import first_look
from wordsearch.photos.letter_grid import LetterGrid
from wordsearch.photos.vision import lattice, models, network
from wordsearch.photos.vision.lattice import Lattice
from wordsearch.photos.vision.letter_odds import LetterOdds, in_one_grid
from wordsearch.photos.vision.marks import where_printed
from wordsearch.reading.reader import parse_puzzles

ROWS, WORDS = pictures.puzzle(11, side=11, words=FRUIT[:9])


def read(image):
    return next(parse_puzzles(encoded(image))).read(unwatched).puzzle


def cells(drawing):
    return np.array([[mark == "x" for mark in row] for row in drawing.split()])


def test_only_small_print_gets_the_slow_look():
    small = Image.new("RGB", (2000, 2000), "white")
    small.paste(page(ROWS).reduce(2).resize((380, 400), Image.LANCZOS), (800, 800))
    looks = [len(first_look(np.asarray(image), unwatched)[1]) for image in (page(ROWS), small)]
    assert (looks, read(small).grid.rows) == ([3, 4], ROWS)


@pytest.mark.parametrize(
    ("paper", "ink"), [("white", "black"), ("#404040", "#282828"), ("navy", "white")]
)
def test_strokes_are_print_and_the_edge_of_a_page_is_not(paper, ink):
    image = Image.new("RGB", (400, 300), "sienna")
    draw = ImageDraw.Draw(image)
    draw.polygon([(40, 30), (360, 40), (350, 270), (30, 260)], paper)
    draw.text((200, 150), "PLUM", ink, font(None, 18), anchor="mm")
    y, x = np.nonzero(where_printed(np.asarray(image)))
    assert (160 < x.min() < 180, 220 < x.max() < 240, 130 < y.min() < y.max() < 170) == (True,) * 3


def test_letters_keep_their_places_in_a_picture_that_is_shown_in_bands():
    image = Image.new("RGB", (900, 900), "white")
    ImageDraw.Draw(image).text((613, 707), "H", "black", font(None, 19), anchor="mm")
    (centre,) = network.find_letters(np.asarray(image), 1).centres
    assert centre == pytest.approx((613, 707), abs=2)


@pytest.mark.parametrize(("rival", "is_kept"), [("Ó", False), ("Q", True), ("0", True)])
def test_a_lone_accent_counts_for_less_than_a_letter_or_a_digit(rival, is_kept):
    alone = LetterOdds(["A", "O", rival], np.array([[1, 0, 0]] * 3 + [[0, 0.3, 0.7]]))
    assert (in_one_grid(alone, np.eye(4)).odds[-1].argmax() == 2) == is_kept


def grid_of(text, width, sureness=1.0, alphabet="Latin capitals"):
    odds = {Point(at % width, at // width): {c: sureness} for at, c in enumerate(text) if c != " "}
    spots = np.array(list(odds))
    return LetterGrid(Lattice(spots, spots * 30.0, np.full(len(odds), 20)), odds, {}, alphabet, 0)


@pytest.mark.parametrize(
    ("grid", "is_puzzle"),
    [
        (grid_of("PLUM" * 4, 4), True),
        (grid_of("PLUM" * 3, 4), False),
        (grid_of("PLUM" * 4, 4, sureness=0.5), False),
        (grid_of("OOOX" * 4, 4), False),
        (grid_of("ABCDEFGHIJKLMNOPQRSTUVWXY", 5), False),
        (grid_of("1234" * 4, 4, alphabet="digits"), True),
        (grid_of("  34" + "1234" * 2 + "1   ", 4, alphabet="digits"), False),
    ],
    ids=["plain", "low", "illegible", "dots", "chart", "digits", "calendar"],
)
def test_what_counts_as_a_puzzle(grid, is_puzzle):
    assert page_grids._is_puzzle(grid) == is_puzzle


@pytest.mark.parametrize(
    ("rows", "sureness", "is_better"),
    [(6, 0.95, True), (6, 0.8, False), (8, 0.8, True), (3, 1, False)],
)
def test_typed_rows_replace_a_lattice_if_they_give_more_sure_letters(rows, sureness, is_better):
    typed, lattice = grid_of("CHERRY" * rows, 6, sureness), grid_of("CHERRY" * 6, 6, 0.9)
    assert page_grids._is_better(typed, lattice) == is_better


def test_typed_digits_are_not_taken_for_letters():
    rows = ["41021073", "90135710", "17064118", "23915801", "61402917", "80116253"]
    image = Image.new("RGB", (900, 900), "white")
    ImageDraw.Draw(image).text((70, 60), "\n".join(rows), "black", font(None, 30), spacing=18)
    looks = first_look(np.asarray(image), unwatched)[1]
    odds = typed_rows.read_typed_rows(np.asarray(image), looks, False).odds
    assert "".join(max(likely, key=likely.get) for likely in odds.values()) == "".join(rows)


@pytest.mark.parametrize("text", ["PLUM", "CHERRY"])
def test_a_typed_row_of_another_length_is_all_doubtful(text):
    row = [({letter: 1.0}, np.array([at * 10.0, 0])) for at, letter in enumerate(text)]
    assert [odds for odds, _ in typed_rows._fitted(row, 5)] == [{c: 0.5} for c in f"{text} "[:5]]


@pytest.mark.parametrize("strikes", [WORDS[2:], ()], ids=["struck", "ringed"])
def test_on_a_marked_page_a_line_that_the_detector_misses_is_still_read(monkeypatch, strikes):
    boxes, ringed = text_lines._boxes, [] if strikes else WORDS[2:]
    monkeypatch.setattr(text_lines, "_boxes", lambda *given: boxes(*given)[1:])
    marked = with_pen(
        page(ROWS, WORDS, face=None), ROWS, WORDS, ringed, "ring", "pencil", 1, strikes
    )
    assert sorted(read(marked).entries) == WORDS


def test_a_list_is_read_though_the_detector_sees_no_line_at_all(monkeypatch):
    monkeypatch.setattr(text_lines, "_boxes", lambda *_: [])
    askew = page(ROWS, WORDS, face=None).rotate(-15, Image.BICUBIC, True, fillcolor="white")
    assert sorted(read(askew).entries) == WORDS


def test_parallel_reading_keeps_its_order_and_stops_when_cancelled():
    started, is_cancelled = [], threading.Event()

    def slow(item):
        started.append(item)
        return item and is_cancelled.wait(0.2)

    def cancel(_):
        raise Cancelled

    assert list(models.in_parallel(str, range(50), unwatched)) == list(map(str, range(50)))
    with pytest.raises(Cancelled):
        list(models.in_parallel(slow, range(500), cancel))
    assert len(started) < 100


def test_a_shape_is_a_second_grid_only_if_it_is_nearly_as_large_as_the_first():
    def heart(scale):
        drawing = np.kron(cells(".xx.xx. xxxxxxx .xxxxx. ...x..."), np.ones((scale, scale)))
        spots = np.argwhere(drawing.T)
        return Lattice(spots, spots * 30.0 + 2000, np.full(len(spots), 20))

    first = grid_of("CHERRY" * 12, 9).lattice
    assert [grid_edges.could_be_another(heart(scale), first) for scale in (1, 2)] == [False, True]


def test_only_an_iota_is_added_to_the_letters_that_the_finder_saw():
    image = Image.new("RGB", (400, 120), "white")
    ImageDraw.Draw(image).text((40, 40), "ΨΩΜΙ-ΓΑΛΑ", "black", font("DejaVuSans.ttf", 36))
    pixels = np.asarray(image)[30:90, 30:260]
    grey = np.asarray(Image.fromarray(pixels).convert("L").resize((184, 48)))
    assert len(line_reading._with_iotas(grey, np.array([[-99.0, 40]]), 24)) == 2


@pytest.mark.parametrize(("gap", "parts"), [(0, 1), (5, 2)])
def test_a_wide_gap_parts_a_line(gap, parts):
    line = printed(f"PLUM{'.' * gap}PEAR").seen
    line = line._replace(steps=[*line.steps[:4], *line.steps[-4:]])
    assert len(list(text_lines._columns(line, 4))) == parts


def test_the_recogniser_keeps_our_letters_and_few_of_its_other_columns():
    image = Image.new("L", (260, 48), "white")
    ImageDraw.Draw(image).text((8, 4), "Crème 42", "black", font("DejaVuSans.ttf", 34))
    odds, known = models.recognise(np.asarray(image)), models.characters()
    text = "".join(known[odds[at].argmax()] for at in line_reading._peaks(known, odds))
    assert (text.strip(), odds.shape[1], len(known) < 2000) == ("Crème 42", len(known), True)


def test_the_tree_for_many_marks_finds_the_same_neighbours(monkeypatch):
    marks = np.random.default_rng(1).random((300, 2), np.float32) * 1000
    compared = lattice.nearest(marks + 3, marks, 9)
    monkeypatch.setattr(lattice, "_MOST_PAIRS", 0)
    for by_tree, expected in zip(lattice.nearest(marks + 3, marks, 9), compared, strict=True):
        assert np.allclose(by_tree, expected)
