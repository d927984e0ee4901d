"""Which of the text round a grid is its list, in what order, and whether it is whole."""

import numpy as np
import pytest

from tests.made_up import column, page, printed
from wordsearch.common.work import unwatched
from wordsearch.photos.list_search import search_list, warning_for
from wordsearch.photos.page_list import layout_of, measured, read_list, text_of_pieces

WORDS = ["SUNDAY", "LOBSTER", "ANCHOR", "ISLAND"]
PAPER = np.full((500, 400, 3), 255, np.uint8)


def entries(pieces, *other_pages):
    return list(read_list(page(), pieces, other_pages).puzzle.entries)


def typeset(*place):
    return [piece._replace(seen=None) for piece in column(*place)]


def test_columns_come_from_the_left_and_a_later_band_after_them():
    pieces = column("cd", 300, 0) + column("ab", 150, 10) + column("ef", 0, 400)
    assert text_of_pieces(pieces).split() == list("abcdef")


@pytest.mark.parametrize(("height", "added"), [(20, ["KETTLE"]), (45, [])], ids=["like", "logo"])
def test_a_column_of_missing_words_is_part_of_the_list_only_in_like_type(height, added):
    assert entries(column(WORDS) + column(["KETTLE"], 200, height=height)) == WORDS + added


@pytest.mark.parametrize(
    "other",
    [
        printed("Words found: 2/6", y=445),
        printed("01:27", left=300, y=320),
        printed("GHOST", y=40, height=50),
        printed("GHOST", left=200, y=60),
        printed("find the sun and circle it", y=292),
    ],
    ids=["score", "timer", "title art", "button", "caption"],
)
def test_other_text_is_no_entry(other):
    assert entries([*column(WORDS), other]) == WORDS


def test_a_quiz_is_no_list_even_where_an_arrow_was_not_seen():
    quiz = column(["1. bread →", "2. mud →", "3. apple →", "ISLAND"])
    assert entries([*quiz, printed("ANCHOR", left=125, y=320)]) == []


def test_an_arrow_may_show_which_way_a_word_runs():
    assert entries(column([f"{word} →" for word in WORDS])) == WORDS


def test_a_button_with_an_arrow_takes_no_entry_with_it():
    assert entries(column([*WORDS, "Next →"])) == WORDS


def test_a_title_whose_words_are_in_the_grid_is_still_the_title():
    found = read_list(page(), [printed("GHOST ISLAND", 20, 10, 30), *column(WORDS, 50, 75)])
    assert (list(found.puzzle.entries), found.puzzle.title) == (WORDS, "GHOST ISLAND")


def test_one_word_of_the_grid_is_a_list_unless_many_others_are_marked():
    marked = page([(row, 0, 7) for row in range(6)])
    found = read_list(marked, [printed("SUN"), printed("Play again", 200)])
    assert (entries(column(["LOBSTER"])), found.puzzle.entries) == (["LOBSTER"], ())


def test_a_word_that_the_grid_lacks_is_no_entry_in_a_colour_of_its_own():
    plain = printed("KETTLE", left=200, y=320)
    logo = plain._replace(seen=plain.seen._replace(tint=1))
    assert [len(entries([*column(WORDS), last])) for last in (plain, logo)] == [5, 4]


def test_a_column_in_another_alphabet_is_no_list_for_a_word_that_fits():
    advert = typeset(["J" * 6] * 5 + WORDS[:2])
    advert[:5] = [piece._replace(text="ЖУРНАЛ") for piece in advert[:5]]
    assert (entries(advert), len(entries(advert[4:]))) == ([], 3)


def test_a_list_runs_on_only_to_a_page_whose_words_are_mostly_in_the_grid():
    first = typeset(WORDS[:2])
    assert entries(first, typeset([*WORDS[2:], "KETTLE"])) == [*WORDS, "KETTLE"]
    assert entries(first, typeset([WORDS[2], "KETTLE", "TEAPOT", "SAUCER"])) == WORDS[:2]


def test_a_second_reading_replaces_the_first_only_if_it_is_whole_and_plainly_better():
    poor, good = printed("LXBXTXR", y=350), printed("LOBSTER", y=352)
    caption, scrap = printed("look for a ghost in this grid", y=290), printed("ghost", 130, 290)
    listed = column(["SUNDAY", None, *WORDS[2:]])
    found = read_list(page(), [*listed, poor, caption, good, scrap])
    assert {line.piece.text for line in found.lines} == {*WORDS, caption.text}
    assert list(found.puzzle.entries[-len(WORDS) :]) == WORDS


def warning(pieces, rgb=PAPER):
    return warning_for(page(), read_list(page(), pieces), rgb)


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        (column(WORDS), ""),
        (column([*WORDS[:3], None, WORDS[3]]), "a gap in its rows"),
        (column(WORDS[:3]) + column([None, WORDS[3], "GHOST"], 200), "a gap in its rows"),
        (column(map("{}. {}".format, (1, 2, 3, 4), WORDS)), ""),
        (column(map("{}. {}".format, (2, 3, 4, 5), WORDS)), "a gap in its rows"),
        (column(["KETTLE", "TEAPOT", "SAUCER", "SPOON"]), "does not fit the grid"),
        (column([*WORDS, printed("WXWMWX", struck=0.9)]), "1 word of the list could not be read"),
        (column(WORDS[:2]), "very short"),
    ],
    ids=[
        "whole",
        "gap",
        "late column",
        "numbered",
        "no number 1",
        "another list",
        "unread",
        "short",
    ],
)
def test_a_list_that_may_be_incomplete_says_why(pieces, words):
    assert (words in warning(pieces), bool(warning(pieces))) == (True, bool(words))


@pytest.mark.parametrize(
    ("lines", "at_edge", "words"),
    [
        (WORDS, np.s_[:0], ""),
        (WORDS, np.s_[20:22], "The list runs off"),
        (WORDS, np.s_[:], ""),
        (WORDS, np.s_[:200], ""),
        ([None, None, None, "KETTLE"], np.s_[20:22], "Some print runs off"),
    ],
    ids=["paper", "one stroke", "the table", "the page's corner", "no list was read"],
)
def test_a_list_runs_off_the_picture_if_print_crosses_the_edge_beside_it(lines, at_edge, words):
    rgb = PAPER[:435].copy()
    rgb[310:420, 10:80:6] = rgb[428:, at_edge] = 0
    said = warning(column(lines), rgb)
    assert (words in said, bool(said)) == (True, bool(words))


def test_a_list_in_one_row_may_run_off_a_word_s_width_from_its_end():
    rgb = np.full((500, 800, 3), 255, np.uint8)
    rgb[310:330, 80:600:6] = rgb[318:322, :3] = 0
    row = [printed(word, 80 + 150 * at) for at, word in enumerate(WORDS)]
    assert "runs off the picture" in warning(row, rgb)


def test_a_word_that_looks_the_same_in_either_case_is_in_its_list_s_case():
    on = page(c1r1={"B": 1}, c2r1={"O": 1}, c3r1={"X": 1})
    lines = [column([first, *map(str.title, WORDS)]) for first in ("BOX", "Box")]
    margins = [layout_of(on, measured(on, pieces))[0][0][0].margin for pieces in lines]
    assert margins[0] == margins[1] > 0


class Finder:
    """Stands in for the line finder, which sees the whole list only at a second look."""

    rgb, looks = PAPER, 0

    def second_look(self, settled, progress):
        self.looks += 1
        return column(WORDS)

    def read_round(self, boxes, progress):
        return []


@pytest.mark.parametrize(("first_seen", "looks"), [(WORDS, 0), (WORDS[:3], 1)])
def test_a_second_look_is_taken_only_when_a_marked_line_is_left_over(first_seen, looks):
    finder = Finder()
    found = search_list(page([(5, 0, 5)]), finder, column(first_seen), unwatched)
    assert (list(found.puzzle.entries), finder.looks) == (WORDS, looks)


def test_a_line_that_the_first_look_missed_is_read_where_the_list_has_room_for_it():
    finder = Finder()
    finder.rgb = np.random.default_rng(1).integers(0, 255, PAPER.shape, np.uint8)
    finder.read_round = lambda boxes, progress: column([None, "LOBSTER"]) if boxes else []
    found = search_list(page(), finder, column(["SUNDAY", None, *WORDS[2:]]), unwatched)
    assert (list(found.puzzle.entries), finder.looks) == (WORDS, 0)


def test_a_column_that_ends_well_above_the_one_to_its_right_has_a_gap():
    pieces = column(["SUNDAY", "HOG"]) + column([*WORDS[1:], "SUN"], 200)
    assert "gap" in warning_for(page(), read_list(page(), pieces), PAPER)


@pytest.mark.parametrize("line", ["{}: it is by the sea", "{} - it is by the sea"])
@pytest.mark.parametrize("lines", [column, typeset])
def test_only_the_words_of_a_list_with_meanings_are_entries(lines, line):
    assert entries(lines([line.format(word) for word in WORDS])) == WORDS


def test_a_line_that_is_nearly_as_cheap_the_other_way_is_asked_about():
    assert warning([printed("GHOST", y=60)]) == 'Check whether the word list has "GHOST".'


def test_a_list_runs_off_the_picture_if_the_edge_cuts_one_of_its_lines():
    rgb = PAPER.copy()
    rgb[310:420, 10:80:6] = 0
    rgb[348:353, :4] = 0
    assert "runs off the picture" in warning(column(WORDS), rgb)


def test_a_number_before_a_short_entry_does_not_count_against_it():
    words = ["SUN", "LOB", "LAND"]
    assert entries(column([f"{at}. {word}" for at, word in enumerate(words, 10)])) == words


def test_an_m_is_read_as_rn_where_the_grid_has_those():
    on = page(c1r1={"B": 1}, c2r1={"U": 1}, c3r1={"R": 1}, c4r1={"N": 1})
    assert read_list(on, column([*WORDS, "Bum"])).puzzle.entries[-1] == "Burn"


def test_a_sharp_word_is_not_bent_into_no_word_to_suit_a_misread_cell():
    found = read_list(page(c0r5={"L": 1}), column(WORDS))
    assert found.puzzle.entries[-1] == "ISLAND"


def test_a_stroke_s_accent_is_left_off_an_english_word():
    assert entries(column([*WORDS[:3], printed("islánd", struck=0.9)]))[-1] == "island"


def test_a_phrase_that_was_read_in_two_pieces_is_one_entry_only_if_it_is_one_run():
    def with_pair(first, second):
        pair = [printed(first, y=440), printed(second, 12 * len(first) + 12, 440)]
        return entries([*column(["SUNDAY", "ANCHOR", "ISLAND", "HOST"]), *pair])[4:]

    assert with_pair("LOB", "STER") == ["LOB STER"]
    assert with_pair("STER", "LOB") == ["STER", "LOB"]


def test_a_list_above_its_grid_is_read_though_half_of_its_words_are_absent():
    words = ["SUNDAY", "KETTLE", "LOBSTER", "TEAPOT", "ANCHOR", "SAUCER", "ISLAND", "SPOON"]
    assert entries(column(words, top=-200)) == words


def test_a_gap_is_seen_where_only_one_step_shows_the_list_s_pitch():
    pieces = column(["SUNDAY", None, "LOBSTER"]) + column(["ANCHOR", "ISLAND"], 200)
    assert "a gap in its rows" in warning(pieces)
