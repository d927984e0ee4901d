"""Which words a picture shows as done, and what it leaves unexplained."""

import pytest

from tests.made_up import GRID, picture
from wordsearch import Point, Puzzle, solve
from wordsearch.solving import describe
from wordsearch.solving.account import with_account
from wordsearch.values.picture import PrintedEntry

WORDS = ("SUNDAY", "LOBSTER", "ANCHOR", "ISLAND")
SUNDAY, LOBSTER, ANCHOR, ISLAND = (0, 0, 5), (2, 0, 6), (4, 0, 5), (5, 0, 5)


def judged(shown, words=WORDS, chosen=()):
    return with_account(solve(Puzzle(GRID, words)), shown, dict(chosen))


def verdict(shown, words=WORDS):
    solution = judged(shown, words)
    return solution.done, set(solution.account.doubtful)


@pytest.mark.parametrize(
    ("shown", "done", "doubtful"),
    [
        (picture(), [], []),
        (picture([LOBSTER]), ["LOBSTER"], []),
        (picture([LOBSTER], odds=0.45), [], ["LOBSTER"]),
        (picture(SUNDAY=0.7, LOBSTER=0.6, ANCHOR=0.7), [], []),
        (picture(LOBSTER=0.95), [], ["LOBSTER"]),
        (picture(LOBSTER=0.95, ANCHOR=0.9), ["LOBSTER", "ANCHOR"], []),
        (picture([SUNDAY], SUNDAY=1, LOBSTER=0.95), ["SUNDAY"], ["LOBSTER"]),
        (picture([SUNDAY, LOBSTER, ANCHOR, ISLAND], SUNDAY=1, LOBSTER=1, ANCHOR=1, ISLAND=0),
         WORDS[:3], ["ISLAND"]),
        (picture([SUNDAY, LOBSTER, ANCHOR], SUNDAY=1, LOBSTER=0, ANCHOR=0), WORDS[:3], []),
        (picture(SUNDAY=0.85, LOBSTER=0.8, ANCHOR=0.75, ISLAND=0.01), WORDS[:3], []),
        (picture(SUNDAY=1, LOBSTER=1, ANCHOR=0.65, ISLAND=0.01), WORDS[:2], ["ANCHOR"]),
        (picture(SUNDAY=0.6, LOBSTER=0.55, ANCHOR=0.2, ISLAND=0.03), [], WORDS[:3]),
    ],
    ids=[
        "unmarked", "ringed", "faint", "blurred", "one smudge", "only struck", "not ringed",
        "not struck", "seldom struck", "a light pen", "unlike the strokes", "speckle",
    ],
)  # fmt: skip
def test_a_word_is_done_only_on_good_evidence(shown, done, doubtful):
    assert verdict(shown) == (set(done), set(doubtful))


def test_a_ring_round_a_longer_word_is_not_one_round_its_part():
    words = ("SUN", "SUNDAY")
    assert verdict(picture([SUNDAY]), words) == ({"SUNDAY"}, {"SUN"})
    assert verdict(picture([(3, 1, 3)]), words) == ({"SUN"}, set())


def test_the_pen_on_one_word_is_no_mark_on_another_that_goes_further():
    assert verdict(picture([(2, 0, 5)]), ("LOBSTE", "LOBSTERO")) == ({"LOBSTE"}, set())


def test_a_ring_that_two_words_could_claim_is_asked_about_if_they_stand_elsewhere_too():
    assert verdict(picture([(3, 1, 3)]), ("SUN", "NUS")) == (set(), {"SUN", "NUS"})


def test_light_with_no_pen_on_it_may_be_a_shadow_where_other_words_have_both():
    lit = frozenset(Point(x, y) for y in (0, 2, 4) for x in range(6 + (y == 2)))
    shown = picture([SUNDAY, LOBSTER])._replace(lit=lit)
    assert verdict(shown) == ({"SUNDAY", "LOBSTER"}, {"ANCHOR"})


def test_a_stroke_that_barely_touches_its_word_is_asked_about():
    shown = picture([SUNDAY, ANCHOR])
    shown = shown._replace(pen=shown.pen | {Point(x, 2): (0.1, 0, 0, 0) for x in range(6)})
    assert verdict(shown) == ({"SUNDAY", "ANCHOR"}, {"LOBSTER"})


def test_a_done_word_that_was_hard_to_read_is_asked_about():
    shown = picture([ANCHOR])._replace(printed={"ANCHOR": PrintedEntry((0, 0, 9, 9), 1, True)})
    assert verdict(shown) == ({"ANCHOR"}, {"ANCHOR"})


def test_an_entry_that_was_hard_to_read_or_is_missing_stays_open():
    shown = picture()._replace(printed={"ANCHOR": PrintedEntry(None, is_unsure=True)})
    assert verdict(shown, (*WORDS, "KETTLE")) == (set(), {"ANCHOR", "KETTLE"})


@pytest.mark.parametrize(("odds", "asked"), [(0.4, []), (0.7, ["ANCHOR"])])
def test_lit_cells_decide_but_a_word_with_pen_and_no_light_is_asked_about(odds, asked):
    lit = frozenset(Point(x, 2) for x in range(7))
    solution = judged(picture([ANCHOR], odds=odds)._replace(lit=lit))
    assert (solution.done, list(solution.account.doubtful)) == ({"LOBSTER"}, asked)


def test_a_marked_line_that_no_entry_explains_is_reported():
    solution = judged(picture([SUNDAY, LOBSTER, ANCHOR]), ("SUNDAY", "ANCHOR"))
    assert [(line.start, line.length) for line in solution.account.unlisted] == [((0, 2), 7)]
    assert describe.headline(solution) == "2 words done"


def test_a_stroke_that_runs_on_by_a_cell_is_no_unlisted_line():
    solution = judged(picture([(0, 0, 6), ANCHOR]), ("SUNDAY", "ANCHOR"))
    assert describe.headline(solution) == "No words left"


def test_a_word_that_others_have_lit_up_is_not_thereby_done():
    shown = picture()._replace(lit=frozenset(Point(x, 0) for x in range(6)))
    assert judged(shown, ("SUNDAY", "UNDA", "LOBSTER")).done == {"SUNDAY"}


def test_marks_need_no_entries_where_the_page_has_no_list():
    assert judged(picture([LOBSTER])._replace(has_list=False), ("SUNDAY",)).account.is_sure


def test_the_user_s_word_ends_a_doubt():
    solution = judged(picture(LOBSTER=0.95), chosen={"LOBSTER": True})
    assert describe.headline(solution) == "3 of 4 left"


def test_a_puzzle_with_no_picture_has_no_done_words():
    assert not judged(None, chosen={"SUNDAY": True}).done


def test_a_lit_line_that_no_entry_explains_is_unlisted():
    lit = frozenset(Point(x, 2) for x in range(7))
    (line,) = judged(picture()._replace(lit=lit), WORDS[2:]).account.unlisted
    assert set(line.points) == lit
