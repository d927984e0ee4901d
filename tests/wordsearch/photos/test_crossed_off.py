"""The rules for a marked page, on readings that are made up and so need no network."""

from itertools import pairwise

import pytest

from wordsearch import Grid, Point, Puzzle, solve
from wordsearch.photos.crossed_off import greyed_out, mend_crossed_off
from wordsearch.photos.reconciling import respell_pieces, settle_letters, with_odds
from wordsearch.picture import PEN_STEPS, Picture, PlacedText
from wordsearch.readings import Reading
from wordsearch.solving.done import with_done

ROWS = ["SUNDAYQ", "XZJKVWB", "LOBSTER", "QSUNXZJ", "ANCHORK"]
GRID = Grid.from_rows(ROWS)


def reading(marked=(), entries=(), **unsure):
    """`marked` has each marked run's row and first and last columns. `c2r3=...` sets some odds."""
    odds = {
        Point(x, y): {letter: 1.0} for y, row in enumerate(ROWS) for x, letter in enumerate(row)
    }
    odds |= {(int(name[1]), int(name[3])): likely for name, likely in unsure.items()}
    links = {(x, y) for y, first, last in marked for x, _ in pairwise(range(first, last + 1))}
    pen = {cell: tuple(step == (1, 0) and cell in links for step in PEN_STEPS) for cell in odds}
    grid = Grid("".join(next(iter(likely)) for likely in odds.values()), GRID.width)
    return with_odds(Reading(Puzzle(grid, entries), picture=Picture(None, {}, pen)), odds)


def piece(text, struck=0.0):
    return PlacedText(text, (0, 0), (9, 0), 1, [{char: 1.0} for char in text], [struck] * len(text))


@pytest.mark.parametrize(
    ("read", "entry"),
    [("L0B5TFR", "LOBSTER"), ("€obster", "lobster"), ("WXWMWX", ""), ("ANGHOR", "ANCHOR")],
    ids=["junk", "sign", "hopeless", "unmarked line"],
)
def test_a_struck_entry_is_matched_to_a_line_or_left_out(read, entry):
    mended = mend_crossed_off([piece(read, 0.9)], reading([(2, 0, 6)]))
    assert (mended.pieces[0].text, mended.left_out) == (entry, not entry)


@pytest.mark.parametrize(("marked", "entry"), [([(2, 0, 6)], "LOBSTER"), ([], "LOBSTAR")])
def test_a_faint_stroke_counts_only_beside_a_marked_line(marked, entry):
    faint = piece("LOBSTAR")._replace(struck=[0.9, 0.6, 0.2, 0.2, 0.2, 0.2, 0.6])
    assert mend_crossed_off([faint], reading(marked)).pieces[0].text == entry


def test_a_struck_entry_with_a_misread_end_is_its_whole_line_and_not_a_scrap():
    page, read = reading([(0, 0, 5)]), piece("SUNDT", 0.9)
    read.guesses[-1] = {"T": 0.6, "": 0.4}
    assert mend_crossed_off(respell_pieces([read], page), page).pieces[0].text == "SUNDAY"


@pytest.mark.parametrize("junk", ["RETSB0LA", "L0BSX"], ids=["backwards", "a part"])
def test_a_line_that_another_entry_spells_is_not_given_to_junk(junk):
    mended = mend_crossed_off([piece("LOBSTER", 0.9), piece(junk, 0.9)], reading([(2, 0, 6)]))
    assert [one.text for one in mended.pieces] == ["LOBSTER", ""]


@pytest.mark.parametrize("text", ["LOBSTER", "LOBSTER, ANCHOR"])
def test_a_word_that_reads_well_is_done_only_under_a_plain_stroke(text):
    struck = [mend_crossed_off([piece(text, odds)], reading()).struck for odds in (0.6, 0.8)]
    assert struck == [set(), set(text.split(", "))]


def test_an_entry_that_is_not_struck_is_never_respelt_by_the_pen():
    pieces = [piece("LOBSTAR"), piece("SUN", 0.9)]
    mended = mend_crossed_off(pieces, reading([(2, 0, 6), (3, 1, 4)]))
    assert ([p.text for p in mended.pieces], mended.struck) == (["LOBSTAR", "SUN"], {"SUN"})


@pytest.mark.parametrize(
    ("marked", "done"), [([(0, 0, 5)], {"SUNDAY"}), ([(3, 1, 3)], {"SUN"}), ([(0, 0, 1)], set())]
)
def test_a_ring_round_a_longer_word_is_not_one_round_its_part(marked, done):
    page = reading(marked, ("SUN", "SUNDAY"))
    assert with_done(solve(page.puzzle), page.picture).done == done


def test_only_a_doubtful_letter_gives_way_to_the_list():
    sure = settle_letters(reading([], ("LOBSTER",), c5r2={"F": 0.98, "E": 0.02}))
    unsure = settle_letters(reading([], ("LOBSTER",), c5r2={"F": 0.9, "P": 0.1}))
    assert [one.puzzle.grid.rows[2] for one in (sure, unsure)] == ["LOBSTFR", "LOBSTER"]
    assert not sure.doubts and not unsure.doubts


def test_a_short_word_through_an_unread_cell_is_found_but_the_cell_stays_doubtful():
    settled = settle_letters(reading([], ("ORB",), c6r4={" ": 0.9, "K": 0.1}))
    assert (settled.puzzle.grid.rows[4], list(settled.doubts)) == ("ANCHORB", [(6, 4)])


@pytest.mark.parametrize(
    ("read", "entries"),
    [
        (["9RSUNDAY", "9RLOBSTER", "ANCHOR"], ["SUNDAY", "LOBSTER", "ANCHOR"]),
        (["V SUNDAY", "LOBSTER x", "ANCHOR"], ["SUNDAY", "LOBSTER", "ANCHOR"]),
        (["SUNDAY", "SLOBSTER", "ANCHOR"], ["SUNDAY", "SLOBSTER", "ANCHOR"]),
    ],
    ids=["bullets", "ticks", "a misprint"],
)
def test_bullets_and_ticks_are_not_letters(read, entries):
    assert [p.text for p in respell_pieces(list(map(piece, read)), reading())] == entries


@pytest.mark.parametrize(("odds", "entry"), [(0.06, "LOBSTER"), (0.45, "LOBSTFR")])
def test_of_a_doubtful_entry_and_a_doubtful_cell_the_surer_one_wins(odds, entry):
    read = piece("LOBSTER")
    read.guesses[5].update(E=1 - odds, F=odds)
    assert respell_pieces([read], reading(c5r2={"F": 0.87, "E": 0.13}))[0].text == entry


def test_an_entry_that_was_copied_from_the_grid_settles_none_of_its_letters():
    page = reading([(2, 0, 6)], ("LOBSTFR",), c5r2={"F": 0.8, "E": 0.2})
    mended = mend_crossed_off([piece("L0B5TFR", 0.9)], page)
    assert list(settle_letters(page, mended.copied).doubts) == [(5, 2)]


@pytest.mark.parametrize(
    ("shades", "faded"),
    [((0.3, 0.9, 0.9), {"SUN"}), ((0.8, 0.9, 0.9), set()), ((0.3, 0.6, 0.9), set())],
    ids=["two shades", "nearly alike", "in a shadow"],
)
def test_entries_are_greyed_out_only_in_two_plain_shades(shades, faded):
    entries = ["SUN", "ANCHOR", "LOBSTER"]
    pieces = [piece(text)._replace(contrast=c) for text, c in zip(entries, shades, strict=True)]
    assert greyed_out(pieces, entries) == faded


def test_a_puzzle_with_no_picture_has_no_done_words():
    assert not with_done(solve(Puzzle(GRID, ("SUN",))), None, {"SUN": True}).done


@pytest.mark.parametrize(
    ("read", "text"), [("L0B STFR", "LOBSTER"), ("L0BSTFR ANCH0R", "LOBSTER ANCHOR")]
)
def test_a_struck_line_is_one_entry_or_several_as_the_pen_suggests(read, text):
    page = reading([(2, 0, 6), (4, 0, 5)])
    assert mend_crossed_off([piece(read, 0.9)], page).pieces[0].text == text


def test_a_short_struck_scrap_is_left_out_and_not_matched_to_an_unmarked_line():
    mended = mend_crossed_off([piece("SUM", 0.9)], reading())
    assert (mended.pieces[0].text, mended.left_out) == ("", 1)
