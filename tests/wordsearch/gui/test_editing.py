from types import SimpleNamespace

import pytest

from tests.driver import listed, shown_as
from tests.screens import faults_in
from wordsearch.common.palette import Role


def correct_the_grid(app):
    app.select(app.words.table, "planet")
    app.press("Change the grid")


def test_a_near_miss_shows_in_amber_only_while_selected(opened):
    grid = opened.view.letters
    assert shown_as(grid, Role.NEAR) == ""
    opened.select(opened.words.table, "planet")
    assert (shown_as(grid, Role.NEAR), shown_as(grid, Role.ODD)) == ("PLAET", "M")
    assert (
        "planet is nearly at row 4, column 1, going right, with one wrong letter" in opened.text()
    )


def test_correcting_the_grid_with_undo_and_redo(opened):
    correct_the_grid(opened)
    assert shown_as(opened.view.letters, Role.SELECTED) == "LANET"
    assert opened.window.title().startswith("*puzzle.txt")
    opened.keys(opened.view.letters.surface, "Ctrl-z")
    assert "2 of 4 found" in opened.text()
    assert opened.window.title().startswith("puzzle.txt")
    opened.menu("Edit", "Redo")
    assert "3 of 4 found" in opened.text()


@pytest.mark.parametrize(
    ("row", "entry", "spelling"),
    [
        ("PLANET", "plamet", "planet"),
        ("POLARBEAR", "Polar Baer", "Polar Bear"),
        ("CABALLO", "CAVALLO", "CABALLO"),
    ],
)
def test_correcting_the_entry(app, file, row, entry, spelling):
    app.open(file(f'{row}\n#\n"{entry}"'))
    app.press("Change the word")
    assert listed(app.words.table) == [(spelling, "row 1, col 1 →")]


def test_an_entry_is_never_offered_a_spelling_that_is_no_word(opened):
    opened.select(opened.words.table, "planet")
    assert (
        "Should the grid have PLANET?" in opened.text() and "Change the word" not in opened.text()
    )


def test_a_correction_says_which_word_it_would_break(app, file):
    app.open(file("PLAMET\nXXXAXX\nXXXPXX\n#\nPLANET MAP"))
    app.select(app.words.table, "PLANET")
    assert "The grid has PLAMET. Changing it breaks MAP." in app.text()


def test_a_stray_key_while_viewing_changes_nothing(opened):
    before = opened.rows
    opened.click(opened.view.letters.pool.labels[0])
    opened.keys(opened.view.letters.surface, "Key-q", "Delete", "BackSpace", "Insert", "Ctrl-d")
    opened.keys(opened.words.table.canvas, "Delete", "F2")
    assert (opened.rows, len(listed(opened.words.table))) == (before, 4)
    assert opened.window.title().startswith("puzzle.txt")


def test_every_kind_of_edit_shares_one_history(opened):
    opened.press("Edit")
    grid, words = opened.view.letters, opened.words
    opened.click(grid.pool.labels[21])
    opened.type(grid.surface, "n")
    assert "3 of 4 found" in opened.text()
    opened.type(words.box, "mut, zz\n")
    assert "5 of 6 found" in opened.text()
    opened.select(words.table, "yak")
    opened.press("Remove")
    opened.select(words.table, "cow")
    opened.press("Correct")
    opened.type(words.box, "woc\n")
    opened.type(opened.view.top_bar.title_box, "My farm")
    opened.change_lines("Add Row Below")
    opened.change_lines("Remove Column")
    opened.press("Done")
    assert [row[0] for row in listed(words.table)] == ["cat", "woc", "planet", "mut", "zz"]
    assert (opened.rows, "My farm" in opened.text()) == ("ATXQZ/ZJKVM/ZJKVU/LANET/.....", True)
    opened.keys(words.box, *["Ctrl-z"] * 7)
    assert opened.rows == "CATXQZ/OZJKVM/WZJKVU/PLAMET"
    assert opened.window.title().startswith("puzzle.txt")


def test_typing_a_puzzle_with_a_skipped_letter(app, tmp_path):
    app.press("Type")
    grid, bar = app.view.letters, app.size_boxes
    assert app.rows == "/".join(["." * 15] * 15)
    place = app.window.geometry()
    for box, size in ((bar.rows, 3), (bar.columns, 4)):
        box.set(size)
        app.keys(box, "Return")
    app.type(grid.surface, "ctsoxenwren")
    assert (app.rows, listed(app.words.table)) == ("CTSO/XENW/REN.", [])
    app.click(grid.pool.labels[1])
    app.menu("Edit", "Insert a Letter")
    app.type(grid.surface, "a")
    assert "That pushed O off the end of row 1." in app.text()
    app.click(grid.pool.labels[4])
    app.type(grid.surface, "oxenwren")
    assert app.rows == "CATS/OXEN/WREN"
    app.type(app.words.box, "cow\nice age")
    app.will_choose(str(tmp_path / "new.txt"))
    app.menu("File", "Save")
    assert (tmp_path / "new.txt").read_text() == 'CATS\nOXEN\nWREN\n#\ncow "ice age"\n'
    assert app.window.title().startswith("new.txt")
    assert app.window.geometry() == place


def test_a_typed_puzzle_is_trimmed_when_typing_ends(app):
    app.press("Type")
    app.type(app.view.letters.surface, "\n cat\n o x")
    assert len(app.view.letters.pool.labels) == 225
    app.press("Done")
    assert app.rows == "CAT/O.X"
    app.menu("Edit", "Undo")
    app.press("Edit")
    app.press("Done")
    assert len(app.view.letters.pool.labels) == 225  # only a new puzzle is trimmed


def test_the_smallest_window_shows_the_grid_and_every_tool(opened):
    opened.press("Edit")
    width, height = opened.window.minsize()
    opened.window.geometry(f"{width}x{height}")
    opened.wait_for(lambda: opened.window.winfo_width() == width)
    opened.settle()
    assert len(opened.view.letters.pool.labels) == 24
    assert list(faults_in(opened.window)) == []


def test_undo_leaves_the_shortest_length_and_its_list_agreeing(app, file):
    app.open(file("HORSEQ\nQCATQZ"))
    app.press("Edit")
    app.type(app.view.letters.surface, "m")
    app.press("Done")
    with app.dictionary() as choices:
        app.keys(choices.min_length, "Down")
    app.menu("Edit", "Undo")
    assert {"HORSE", "CAT"} <= {row[0] for row in listed(app.words.table)}


def test_pasting(app):
    app.copy("C A T\nX Y Z\n\ncat")
    app.press("Paste")
    assert shown_as(app.view.letters, Role.FOUND) == "CAT"
    assert app.window.title().startswith("Untitled")


def test_pasting_into_the_word_box_starts_no_new_puzzle(opened):
    opened.press("Edit")
    opened.copy("mut\nzz")
    opened.keys(opened.words.box, "Ctrl-v", "Return")
    assert "4 of 6 found" in opened.text()


def test_a_pasted_list_can_be_the_bank(opened):
    opened.copy("cat, horse, mouse")
    opened.menu("Edit", "Paste as a New Puzzle")
    opened.press("Add it to the list")
    assert "2 of 6 found" in opened.text()


def test_a_bad_file_is_mended_at_its_line(opened, file):
    rows = ["QZJK"] * 60 + ["EFG"] + ["HIJK"] * 60
    opened.open(file("\r\n".join([*rows, "#", "efgz"]), "ragged.txt"))
    box = opened.window.app.mending.box
    assert (box.index("insert"), box.get(*box.tag_ranges("fault"))) == ("61.0", "EFG\n")
    assert box.bbox("61.0") and opened.dialog is None
    opened.keys(box, "End", "Key-Z")
    assert "It reads as 121 rows of 4, with 1 word." in opened.text()
    opened.press("Open the puzzle")
    assert "1 of 1 found" in opened.text()
    assert opened.window.title().startswith("*ragged.txt")


def test_a_key_that_gives_two_characters_fills_two_cells(app):
    app.press("Type")
    app.view.letters.on_key(SimpleNamespace(keysym="??", char="لا", state=0))  # Arabic's B key
    app.settle()
    assert app.rows[:2] == "لا"
