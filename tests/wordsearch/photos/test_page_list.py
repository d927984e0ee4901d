"""How the list and the grid are read together."""

import numpy as np
import pytest

from tests.made_up import COVERED, GRID, column, page, picture, printed
from wordsearch import Grid, Point, Puzzle
from wordsearch.photos.grid_odds import GridOdds
from wordsearch.photos.page_list import read_list
from wordsearch.photos.settling import (
    place_of,
    with_entries_placed,
    with_hidden_words,
    with_typed_list,
)
from wordsearch.values.doubts import doubts_in
from wordsearch.values.reading import Reading

E_OR_F = {"E": 0.7, "F": 0.3}
OTHERS = ["SUNDAY", "ANCHOR", "ISLAND"]


def read(line, on=None):
    """What a line is taken to say, in a list with three plain entries, and all that was found."""
    found = read_list(on or page(), column([OTHERS[0], line, *OTHERS[1:]]))
    return " ".join(entry for entry in found.puzzle.entries if entry not in OTHERS), found


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("L0B5TFR", "LOBSTER"),
        ("€obster", "lobster"),
        ("L0B STFR", "LOBSTER"),
        ("LOBSTT", "LOBSTER"),
        ("-LOBSTER-", "LOBSTER"),
        ("WXWMWX", ""),
    ],
    ids=["junk", "sign", "space", "scrap", "long stroke", "hopeless"],
)
def test_a_struck_entry_is_its_marked_line_or_is_left_out(text, entry):
    said, found = read(printed(text, struck=0.9), page([(2, 0, 6)]))
    assert (said, found.unread) == (entry, not entry)


def test_a_struck_word_that_reads_sharply_is_not_lengthened_to_suit_its_pen():
    on = page([(1, 0, 4)], **{f"c{x}r1": {letter: 1} for x, letter in enumerate("DWELT")})
    assert read(printed("-WELT", struck=0.9, at0={"-": 0.6, "D": 0.4}), on)[0] == "WELT"


def test_a_misprint_that_reads_surely_stays_in_the_list_and_in_the_grid():
    said, found = read("LOBSTAR", page([(2, 0, 6)]))
    assert (said, found.puzzle.grid) == ("LOBSTAR", GRID)


def test_the_grid_settles_a_doubtful_letter_of_the_list():
    assert read(printed("LOBSTFR", at5={"F": 0.7, "E": 0.3}))[0] == "LOBSTER"


@pytest.mark.parametrize(
    ("likely", "row"), [({"F": 0.8, "P": 0.2}, "LOBSTERO"), ({"F": 0.999, "E": 0.001}, "LOBSTFRO")]
)
def test_a_sure_entry_settles_only_a_doubtful_cell(likely, row):
    said, found = read("LOBSTER", page(c5r2=likely))
    assert (said, found.puzzle.grid.rows[2], doubts_in(found.odds)) == ("LOBSTER", row, {})


def test_a_sure_entry_never_bends_to_a_covered_cell():
    said, found = read("GHOST", page(c7r0=COVERED))
    assert (said, found.puzzle.grid, doubts_in(found.odds)) == ("GHOST", GRID, {})


def test_a_word_that_is_wholly_covered_goes_under_its_stroke_but_leaves_doubt():
    hidden = page([(2, 0, 6)], **{f"c{x}r2": COVERED for x in range(7)})
    said, found = read("LOBSTER", hidden)
    assert (said, found.puzzle.grid.rows[2][:7] in ("LOBSTER", "RETSBOL")) == ("LOBSTER", True)
    assert len(doubts_in(found.odds)) == 7


def test_a_covered_word_is_sought_only_among_the_strokes_of_its_length():
    hidden = {f"c{x}r2": COVERED for x in range(7)}
    pages = (page([(2, 0, 6), *more], **hidden) for more in ([], [(y, 0, 3) for y in (0, 1, 3, 4)]))
    alone, among = (GridOdds(p.grid, p.odds, p.pen, ()).fit_text("LOBSTER").saved for p in pages)
    assert alone == pytest.approx(among)


def test_a_look_alike_that_makes_a_word_is_preferred_where_the_grid_allows_both():
    said, found = read("Iobster", page([(2, 0, 6)], c0r2=COVERED))
    assert (said.upper(), found.puzzle.grid) == ("LOBSTER", GRID)


def test_two_words_that_stand_apart_in_the_grid_are_two_entries():
    found = read_list(page(), [printed("SUNDAY, ANCHOR ISLAND, LOB STER")])
    assert found.puzzle.entries == ("SUNDAY", "ANCHOR", "ISLAND", "LOB STER")


def test_a_bullet_that_stands_apart_is_no_letter_though_it_would_make_a_word():
    on = page()._replace(grid=Grid.from_rows(["XANCHOR", "XISLAND", "LOBSTER", "OPENXXX"]), pen={})
    found = read_list(on, column(["O ANCHOR", "O ISLAND", "O LOBSTER", "O PEN"]))
    assert found.puzzle.entries == ("ANCHOR", "ISLAND", "LOBSTER", "PEN")


@pytest.mark.parametrize(
    "lines",
    [
        ["RSUNDAY", "RLOBSTER", "ANCHOR", "ISLAND"],
        ["V SUNDAY", "LOBSTER x", "ANCHOR", "ISLAND"],
        ["1. SUNDAY", "2. LOBSTER", "3. ANCHOR", "4. ISLAND"],
        ["① SUNDAY", "LOBSTER", "ANCHOR", "ISLAND"],
        ["•SUNDAY• LOBSTER", "•ANCHOR•", "•ISLAND •"],
    ],
    ids=["bullets", "ticks", "numbers", "a ringed number", "the next column's"],
)
def test_bullets_and_ticks_are_not_letters(lines):
    assert read_list(page(), column(lines)).puzzle.entries == (
        "SUNDAY",
        "LOBSTER",
        "ANCHOR",
        "ISLAND",
    )


def test_a_bullet_is_no_letter_even_where_the_grid_has_that_letter_before_the_word():
    on = page()._replace(grid=Grid.from_rows(["OANCHOR", "XISLAND", "LOBSTER", "ORANGEX"]), pen={})
    found = read_list(on, column(["OANCHOR", "OISLAND", "OLOBSTER", "ORANGE"]))
    assert found.puzzle.entries == ("ANCHOR", "ISLAND", "LOBSTER", "ORANGE")


def test_a_first_o_stays_among_bullets_where_the_grid_has_it_and_no_english_word_follows():
    on = page()._replace(grid=Grid.from_rows(["OVEJAXQ", "CABALLO", "CONEJOX", "GALLINA"]), pen={})
    found = read_list(on, column([" CABALLO", " CONEJO", " GALLINA", "OVEJA"]))
    assert found.puzzle.entries == ("CABALLO", "CONEJO", "GALLINA", "OVEJA")


@pytest.mark.parametrize("text", ["Z00", "200"])
def test_a_word_is_kept_though_its_letters_were_read_as_digits(text):
    assert read(text, page(c2r1={"O": 1}, c3r1={"O": 1}))[0] == "ZOO"
    assert read("200")[0] == ""


def test_a_bullet_that_most_lines_have_is_no_letter_in_any_language():
    on = page()._replace(grid=Grid.from_rows(["RLLANTA", "XCONEJO", "GALLINA", "CABALLO"]), pen={})
    found = read_list(on, column(["RCABALLO", "RCONEJO", "RGALLINA", "RLLANTA"]))
    assert found.puzzle.entries == ("CABALLO", "CONEJO", "GALLINA", "LLANTA")


def test_a_first_o_that_was_read_as_a_nought_stays_among_bullets():
    on = page()._replace(grid=Grid.from_rows(["XANCHOR", "XISLAND", "LOBSTER", "OVALXXX"]), pen={})
    found = read_list(on, column(["OANCHOR", "OISLAND", "OLOBSTER", "0VAL"]))
    assert found.puzzle.entries == ("ANCHOR", "ISLAND", "LOBSTER", "OVAL")


@pytest.mark.parametrize(
    ("line", "cells", "is_unsure"),
    [
        (printed("LOBSTER", at0={"L": 0.6, "I": 0.4}), {}, False),
        (printed("LOBSTERO", at7={"O": 0.6, "D": 0.4}), {}, True),
        (printed("LOBSTERO"), {}, False),
        (printed("ZQ"), {"c0r2": {"Z": 1}, "c1r2": {"Q": 1}}, True),
        (printed("IT", struck=0.9), {"c0r2": {"I": 1}, "c1r2": {"T": 1}}, True),
        (printed("LOBSTER", struck=0.9), {}, False),
        (printed("LOBSTER", struck=0.9, at5=E_OR_F), {"c5r2": E_OR_F}, True),
    ],
    ids=[
        "a word",
        "no word",
        "no word, but sharp",
        "two letters",
        "two struck letters",
        "struck",
        "doubtful in the grid too",
    ],
)
def test_print_that_is_hard_to_read_needs_the_grid_and_the_dictionary(line, cells, is_unsure):
    said, found = read(line, page([(2, 0, len(line.text) - 1)], **cells))
    assert (said, found.printed[said].is_unsure) == (line.text, is_unsure)


def test_each_entry_of_a_line_has_its_own_box_and_stroke():
    line = printed("sunday, lobster, anchor")
    line.seen.struck[16:30] = 0.9
    entries = read_list(page(), [line]).printed
    assert [(entry.box[0] // 90, entry.struck) for entry in entries.values()] == [
        (0, 0),
        (1, 0.9),
        (2, 0),
    ]


def reading_of(on):
    return Reading(Puzzle(on.grid), doubts_in(on.odds), picture=picture()._replace(odds=on.odds))


def test_a_typed_word_is_found_across_covered_cells():
    reading = reading_of(page(c1r2=COVERED, c4r2=COVERED, c3r3=COVERED))
    assert place_of("lobster", reading.puzzle.grid, reading.picture).start == (0, 2)
    settled = with_entries_placed(reading, ["lobster", "kettle"])
    assert (settled.puzzle.grid.rows[2], list(settled.doubts)) == ("LOBSTERO", [Point(3, 3)])


def test_a_typed_list_completes_the_picture_s_own():
    reading = reading_of(page())
    shown = picture(LOBSTER=0.9, LOGO=0)._replace(pen={}, list_warning="The list runs off.")
    typed = with_typed_list(reading._replace(picture=shown), Puzzle(GRID, ("lobster", "sunday")))
    assert typed.picture.printed == {"lobster": shown.printed["LOBSTER"]}
    assert typed.picture.list_warning == ""


def test_with_no_list_a_long_word_settles_a_doubt():
    reading = reading_of(page(c2r2={"D": 0.9, "B": 0.1}))
    assert with_hidden_words(reading).puzzle.grid == GRID


def side_by_side():
    """Two grids that hold the same words, each with the other as its neighbour."""
    cells = np.array([*map(GRID.point_at, range(len(GRID.cells)))])
    one, two = (page()._replace(centres=cells * 30 + (left, 100)) for left in (0, 600))
    return one._replace(others=[two]), two._replace(others=[one])


def test_grids_with_the_same_words_each_get_their_own_list_and_title():
    pieces = [*column(OTHERS), *column([*OTHERS, "LOBSTER"], left=600)]
    pieces += [printed("Monday", y=40, height=40), printed("Friday", 600, y=40, height=40)]
    one, two = (read_list(grid, pieces).puzzle for grid in side_by_side())
    assert (one.title, one.entries, one.notes) == ("Monday", tuple(OTHERS), ())
    assert (two.title, two.entries, two.notes) == ("Friday", (*OTHERS, "LOBSTER"), ())


def test_grids_may_share_one_list():
    pieces = [*column(["SUNDAY", "ANCHOR"], left=200), *column(["ISLAND", "LOBSTER"], left=500)]
    for grid in side_by_side():
        assert read_list(grid, pieces).puzzle.entries == (*OTHERS, "LOBSTER")
