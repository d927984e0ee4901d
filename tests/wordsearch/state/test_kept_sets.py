from pathlib import Path

from wordsearch import Puzzle
from wordsearch.state.kept_sets import keep_set, kept_sets
from wordsearch.text.saved_format import to_text
from wordsearch.values.sheet_style import SheetStyle
from wordsearch.worksheets.making.sets import make_set
from wordsearch.worksheets.making.spec import PuzzleSpec

ONE, TWO = "a\n# Sheet 1", "a\n# Sheet 1\n# Sheet 2"


def texts():
    return sorted(Path(kept.path).read_text() for kept in kept_sets())


def test_a_change_replaces_its_set():
    assert keep_set("x", ONE, "") and keep_set("x", TWO, ONE)
    assert texts() == [TWO]


def test_what_another_window_kept_is_set_aside():
    keep_set("x", "theirs", "")
    keep_set("x", "ours", "older")
    assert texts() == ["ours", "theirs"]


def test_sheets_that_are_undone_are_set_aside():
    keep_set("x", TWO, "")
    keep_set("x", ONE, TWO)
    assert texts() == [ONE, TWO]


def test_a_folder_that_cannot_be_written_says_so(home):
    home.write_text("a file is in its place")
    assert (keep_set("x", ONE, ""), kept_sets()) == (False, [])


def test_a_set_is_offered_by_its_title_and_size_and_a_damaged_one_says_so():
    made = make_set(PuzzleSpec(("cat", "dog"), seed=1), 2, SheetStyle())
    keep_set("x", to_text(Puzzle(made.grids[0], made.entries, title="Pets"), made), "")
    keep_set("y", ONE, "")
    assert {kept.name for kept in kept_sets()} == {"Pets (2 sheets)", "A damaged set"}
