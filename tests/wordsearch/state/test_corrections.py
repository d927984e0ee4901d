import json

import pytest

from tests.made_up import COVERED, GRID, page, picture
from wordsearch import Point, Puzzle
from wordsearch.state import edits
from wordsearch.state.corrections import Corrections, carried_over, corrected, corrections_in
from wordsearch.values.doubts import doubts_in
from wordsearch.values.reading import Reading

PAGE = page(c1r2=COVERED)
FIRST = Reading(
    Puzzle(PAGE.grid, ("SUNDAY", "ANGHOR", "HINT")),
    doubts_in(PAGE.odds),
    picture=picture(SUNDAY=1, ANGHOR=0.9, HINT=0)._replace(odds=PAGE.odds),
)


@pytest.mark.parametrize(
    "edit",
    [
        lambda c: edits.retype(c, {Point(1, 2): "X", Point(0, 1): "Y"}),
        lambda c: edits.respell_entry(
            edits.respell_entry(c, "ANGHOR", "ANKHOR"), "ANKHOR", "ANCHOR"
        ),
        lambda c: edits.respell_entry(c, "HINT", ""),
        lambda c: edits.add_entries(c, ["LOBSTER"]),
        lambda c: edits.set_title(c, "By the sea"),
        lambda c: edits.remove_row(c, 0),
    ],
    ids=["letters", "respelt", "removed", "added", "title", "row"],
)
def test_changes_can_be_made_again_to_the_first_reading_or_to_their_own_result(edit):
    edited = edit(FIRST)
    changes = Corrections(*json.loads(json.dumps(corrections_in(edited, FIRST.puzzle))))
    for again in (corrected(changes, FIRST), corrected(changes, edited)):
        assert (again.puzzle, again.doubts) == (edited.puzzle, edited.doubts)
        assert (again.picture.printed, again.picture.pen) == (
            edited.picture.printed,
            edited.picture.pen,
        )


def test_an_added_word_settles_the_covered_cell_that_it_crosses():
    added = edits.add_entries(FIRST, ["lobster"])
    assert (added.puzzle.grid, added.doubts) == (GRID, {})


def test_a_typed_letter_follows_its_cell_into_a_reading_with_another_row():
    short = edits.retype(edits.remove_row(FIRST, 0).as_first_read(), {Point(0, 0): "Y"})
    assert carried_over(FIRST, short).puzzle.grid.at(Point(0, 1)) == "Y"
