from types import SimpleNamespace

from tests.driver import listed, shown_as
from wordsearch.common.palette import Role


def correct_the_grid(app):
    app.select(app.words.table, "planet")
    app.press("Change the grid to PLANET")


def test_a_near_miss_shows_in_amber_only_while_selected(opened):
    grid = opened.view.letters
    assert shown_as(grid, Role.NEAR) == ""
    opened.select(opened.words.table, "planet")
    assert (shown_as(grid, Role.NEAR), shown_as(grid, Role.ODD)) == ("PLAET", "M")
    assert (
        "spells planet as PLAMET, with one wrong letter. It starts at row 4, column 1"
        in opened.text()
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


def test_correcting_the_entry(opened):
    opened.select(opened.words.table, "planet")
    opened.press("Change the word to plamet")
    assert listed(opened.words.table)[2] == ("plamet", "row 4, col 1 →")


def test_a_correction_says_which_word_it_would_break(app, file):
    app.open(file("PLAMET\nXXXAXX\nXXXPXX\n#\nPLANET MAP"))
    app.select(app.words.table, "PLANET")
    assert "Change the grid to PLANET (breaks MAP)" in app.text()


def test_a_stray_key_while_viewing_changes_nothing(opened):
    before = opened.rows
    opened.click(opened.view.letters.pool.labels[0])
    opened.keys(opened.view.letters.surface, "Key-q", "Delete", "BackSpace", "Insert", "Ctrl-d")
    opened.keys(opened.words.table.canvas, "Delete", "F2")
    assert (opened.rows, len(listed(opened.words.table))) == (before, 4)
    assert opened.window.title().startswith("puzzle.txt")


def test_every_kind_of_edit_shares_one_history(opened):
    opened.press("Edit puzzle")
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
    opened.type(opened.edit_bar.title, "My farm")
    opened.menu("Edit", "Row or Column", "Add Row Below")
    opened.menu("Edit", "Row or Column", "Remove Column")
    opened.press("Done")
    assert [row[0] for row in listed(words.table)] == ["cat", "woc", "planet", "mut", "zz"]
    assert (opened.rows, "My farm" in opened.text()) == ("ATXQZ/ZJKVM/ZJKVU/LANET/.....", True)
    opened.keys(words.box, *["Ctrl-z"] * 7)
    assert opened.rows == "CATXQZ/OZJKVM/WZJKVU/PLAMET"
    assert opened.window.title().startswith("puzzle.txt")


def test_typing_a_puzzle_with_a_skipped_letter(app, tmp_path):
    app.press("Type a puzzle")
    grid, bar = app.view.letters, app.edit_bar
    assert app.rows == "/".join(["." * 15] * 15)
    place = app.window.geometry()
    for box, size in ((bar.rows, 3), (bar.columns, 4)):
        box.set(size)
        app.keys(box, "Return")
    app.type(grid.surface, "ctsoxenwren")
    assert (app.rows, listed(app.words.table)) == ("CTSO/XENW/REN.", [])
    app.click(grid.pool.labels[1])
    app.press("Insert letter")
    app.type(grid.surface, "a")
    assert "That pushed O off the end of row 1." in app.text()
    app.click(grid.pool.labels[4])
    app.type(grid.surface, "oxenwren")
    assert app.rows == "CATS/OXEN/WREN"
    app.type(app.words.box, "cow\nice age")
    app.will_choose(str(tmp_path / "new.txt"))
    app.press("Save")
    assert (tmp_path / "new.txt").read_text() == 'CATS\nOXEN\nWREN\n#\ncow "ice age"\n'
    assert app.window.title().startswith("new.txt")
    assert app.window.geometry() == place


def test_typing_fits_a_small_screen(app, monkeypatch):
    monkeypatch.setattr(app.window, "winfo_screenwidth", lambda: 1366)
    monkeypatch.setattr(app.window, "winfo_screenheight", lambda: 768)
    app.press("Type a puzzle")
    window = app.window
    assert window.winfo_rootx() + window.winfo_width() <= 1366
    assert window.winfo_rooty() + window.winfo_height() <= 768 - 40
    assert len(app.view.letters.pool.labels) == 225


def test_the_smallest_window_shows_the_grid_and_every_tool(opened):
    opened.press("Edit puzzle")
    width, height = opened.window.minsize()
    opened.window.geometry(f"{width}x{height}")
    opened.wait_for(lambda: opened.window.winfo_width() == width)
    opened.settle()
    assert len(opened.view.letters.pool.labels) == 24
    assert opened.edit_bar.winfo_reqwidth() <= width


def test_undo_leaves_the_shortest_length_and_its_list_agreeing(app, file):
    app.open(file("HORSEQ\nQCATQZ"))
    app.press("Edit puzzle")
    app.type(app.view.letters.surface, "m")
    box = app.dictionary_notice.min_length
    app.keys(box, "Down")
    app.menu("Edit", "Undo")
    assert box.get() == "3"
    assert {"HORSE", "CAT"} <= {row[0] for row in listed(app.words.table)}


def test_pasting(app):
    app.copy("C A T\nX Y Z\n\ncat")
    app.press("Paste a puzzle")
    assert shown_as(app.view.letters, Role.FOUND) == "CAT"
    assert app.window.title().startswith("Untitled")


def test_pasting_into_the_word_box_starts_no_new_puzzle(opened):
    opened.press("Edit puzzle")
    opened.copy("mut\nzz")
    opened.keys(opened.words.box, "Ctrl-v", "Return")
    assert "4 of 6 found" in opened.text()


def test_a_pasted_list_can_be_the_bank(opened):
    opened.copy("cat, horse, mouse")
    opened.menu("Edit", "Paste as a New Puzzle")
    opened.press("Add it to the word list")
    assert "2 of 6 found" in opened.text()


def test_a_bad_file_is_mended_at_its_line(opened, file):
    rows = ["QZJK"] * 60 + ["EFG"] + ["HIJK"] * 60
    opened.open(file("\r\n".join([*rows, "#", "efgz"]), "ragged.txt"))
    opened.press("Mend the text")
    box = opened.dialog.box
    assert (box.index("insert"), box.get(*box.tag_ranges("fault"))) == ("61.0", "EFG\n")
    assert "61" in [box.numbers.itemcget(item, "text") for item in box.numbers.find_all()]
    opened.keys(box, "End", "Key-Z")
    assert "That reads as 121 rows of 4, with 1 word." in opened.text(opened.dialog)
    opened.press("Open the puzzle")
    assert "1 of 1 found" in opened.text()
    assert opened.window.title().startswith("*ragged.txt")


def test_a_key_that_gives_two_characters_fills_two_cells(app):
    app.press("Type a puzzle")
    app.view.letters.on_key(SimpleNamespace(keysym="??", char="لا", state=0))  # Arabic's B key
    app.settle()
    assert app.rows[:2] == "لا"
