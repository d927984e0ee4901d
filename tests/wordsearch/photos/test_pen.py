"""Pages that are covered in pen, and other pictures that only the network reads."""

import calendar
import json
import textwrap

import pytest
from PIL import Image, ImageDraw

from tests import pictures
from tests.pictures import FRUIT, PITCH, encoded, font, page, photo, with_pen
from wordsearch import InputError, read_puzzle

ROWS, WORDS = pictures.puzzle(11, side=11, words=FRUIT[:9])
OPEN, FOUND = WORDS[:2], WORDS[2:]


CYRILLIC = ["ЖУРНАЛ", "БЫФДЭЮ", "ЯБЛОКО", "ЩЦЧШГЗ", "КНИГАЙ"]
GREEK = ["ΘΑΛΑΣΣ", "ΨΩΜΙΔΞ", "ΓΥΠΦΕΒ", "ΣΧΟΛΗΖ", "ΔΕΝΤΡΟ"]


LETTER = textwrap.fill("Thank you for the apples, which came on Monday and are all eaten. " * 9, 50)


@pytest.fixture
def solved(run, file):
    def solved(image, *options):
        status, out, error = run(
            "solve", file(encoded(image, "JPEG", quality=80)), "--json", *options
        )
        assert (status, error) == (0, "")
        return json.loads(out)

    return solved


def is_read_as(answer, rows):
    """Whether every letter is right, but for at most one that is marked as doubtful."""
    wrong = {
        (y, x)
        for y, (read, row) in enumerate(zip(answer["grid"], rows, strict=True), 1)
        for x, (letter, right) in enumerate(zip(read, row, strict=True), 1)
        if letter != right
    }
    return len(wrong) <= 1 and wrong <= {(c["row"], c["column"]) for c in answer["doubtful"]}


def left(answer):
    return sorted(entry["word"] for entry in answer["words"] if not entry.get("done"))


@pytest.mark.parametrize(
    ("kind", "tool", "strikes"),
    [
        ("ring", "ballpoint", FOUND),
        ("stroke", "felt tip", FOUND),
        ("double ring", "pencil", ()),
        ("circles", "ballpoint", ()),
        ("scribble", "pencil", FOUND),
        ("stroke", "crayon", ()),
        ("highlight", "felt tip", ()),
    ],
)
def test_the_last_words_are_found_through_the_pen(solved, kind, tool, strikes):
    marked = with_pen(page(ROWS, WORDS, face=None), ROWS, WORDS, FOUND, kind, tool, 7, strikes)
    answer = solved(photo(marked, 7))
    assert (is_read_as(answer, ROWS), left(answer)) == (True, OPEN)
    assert all(entry["matches"] for entry in answer["words"])


def test_nothing_is_done_on_a_clean_page(solved):
    assert left(solved(photo(page(ROWS, WORDS, face=None, lines=True), 2))) == WORDS


def test_the_narrow_rows_of_an_uneven_table_are_not_boxed_words(solved):
    image = page(ROWS, WORDS, face=None)
    for at, shift in enumerate((0, 6, -7, 0, 7, -6, 5, -7, 0, 6, -6, 0)):
        far, step = 11 * PITCH, at * PITCH + shift
        ImageDraw.Draw(image).line((130, 190 + step, 130 + far, 190 + step), "black", 3)
        ImageDraw.Draw(image).line((130 + step, 190, 130 + step, 190 + far), "black", 3)
    answer = solved(image)
    assert (left(answer), answer["sure"]) == (WORDS, True)


def test_a_marked_grid_asks_for_the_list_that_it_lacks(solved):
    answer = solved(with_pen(page(ROWS, face=None), ROWS, WORDS, FOUND[:1], "ring", "pencil", 3))
    assert (answer["sure"], "no list was found" in " ".join(answer["notes"])) == (False, True)


def test_a_word_that_is_only_crossed_off_is_done(solved):
    marked = with_pen(page(ROWS, WORDS, face=None), ROWS, WORDS, [], "ring", "ballpoint", 1, FOUND)
    assert left(solved(marked)) == OPEN


def test_the_marks_count_for_a_list_from_another_file(solved, file):
    marked = with_pen(page(ROWS, face=None), ROWS, WORDS, FOUND, "ring", "ballpoint", 3)
    assert left(solved(marked, "--words", file("\n".join(WORDS), "words.txt"))) == OPEN


def blotted(image, x, y):
    left, top = 130 + x * PITCH + 8, 190 + y * PITCH + 8
    ImageDraw.Draw(image).ellipse((left, top, left + 40, top + 40), "black")
    return image


def test_a_blotted_cell_is_doubtful_and_a_listed_word_runs_through_it(solved):
    rows, words = ["ANCHOR", "QZJKVX", "ISLAND", "GMWBTP", "FERRYU"], ["ANCHOR", "ISLAND", "FERRY"]
    answer = solved(blotted(blotted(page(rows, words, face=None), 2, 2), 3, 3))
    assert [(cell["row"], cell["column"]) for cell in answer["doubtful"]] == [(4, 4)]
    assert (answer["grid"][2], all(e["matches"] for e in answer["words"])) == ("ISLAND", True)


@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize(
    ("rows", "words"),
    [(CYRILLIC, ["ЖУРНАЛ", "ЯБЛОКО", "КНИГА"]), (GREEK, ["ΨΩΜΙ", "ΣΧΟΛΗ", "ΔΕΝΤΡΟ"])],
    ids=["Cyrillic", "Greek"],
)
def test_other_alphabets_in_both_cases(solved, rows, words, case):
    answer = solved(page(list(map(case, rows)), list(map(case, words))))
    found = [entry["word"].upper() for entry in answer["words"] if entry["matches"]]
    assert (is_read_as(answer, rows), found) == (True, words)


def test_light_and_dark_cells_and_many_colours(solved):
    image = Image.new("RGB", (750, 750), "white")
    draw, colours = ImageDraw.Draw(image), ("red", "blue", "green", "orange", "purple")
    for y, row in enumerate(ROWS):
        for x, letter in enumerate(row):
            colour, at = colours[(x + 2 * y) % 5], (90 + x * PITCH, 90 + y * PITCH)
            if x == y or y == 3:
                draw.rectangle((at[0] - 28, at[1] - 28, at[0] + 27, at[1] + 27), "black")
                colour = "white"
            draw.text(at, letter, colour, font(None, 34), anchor="mm")
    assert solved(image)["grid"] == ROWS


def typed(text, size=(900, 900)):
    image = Image.new("RGB", size, "white")
    ImageDraw.Draw(image).text((70, 60), text, "black", font(None, 30), spacing=18)
    return image


@pytest.mark.parametrize(("space", "turn"), [("", 0), ("  ", 0), ("", 180), ("  ", 90)])
def test_rows_in_a_proportional_font(solved, space, turn):
    assert solved(typed("\n".join(map(space.join, ROWS))).rotate(turn))["grid"] == ROWS


def test_a_smaller_second_grid(solved):
    small = ["ANCHOR", "QZJKVX", "ISLAND", "GMWBTP", "FERRYU"]
    sheet = Image.new("RGB", (1500, 1000), "white")
    sheet.paste(page(ROWS, face=None))
    sheet.paste(page(small, face=None).resize((570, 420)), (900, 250))
    assert [solved(sheet, "--puzzle", n)["grid"] for n in (1, 2)] == [ROWS, small]


def keyboard():
    image = Image.new("RGB", (1100, 500), "silver")
    draw = ImageDraw.Draw(image)
    for y, row in enumerate(("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")):
        for x, key in enumerate(row):
            left, top = 60 + x * 90 + (0, 40, 60, 100)[y], 60 + y * 90
            draw.rounded_rectangle((left, top, left + 80, top + 80), 10, "black")
            draw.text((left + 40, top + 40), key, "white", font(None, 36), anchor="mm")
    return image


def month():
    image = Image.new("RGB", (900, 750), "white")
    weeks = [list("MTWTFSS"), *calendar.monthcalendar(2026, 3)]
    for y, week in enumerate(weeks):
        for x, day in enumerate(week):
            at = (120 + x * 110, 80 + y * 95)
            ImageDraw.Draw(image).text(at, str(day or ""), "black", font(None, 40), anchor="mm")
    return image


@pytest.mark.parametrize("draw", [keyboard, month, lambda: typed(LETTER)])
def test_what_is_no_puzzle_is_refused(file, draw):
    with pytest.raises(InputError, match="no grid"):
        read_puzzle(file(encoded(draw())))


def test_an_alphabet_that_cannot_be_read_is_named(file):
    rows = ["אבגדהו", "זחטיכל", "מנסעפצ", "קרשתאב", "שלומגד", "ספרתחט"]
    with pytest.raises(InputError, match="alphabet cannot be read"):
        read_puzzle(file(encoded(page(rows))))
