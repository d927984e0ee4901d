import webbrowser
from pathlib import Path

from tests.driver import listed, shown_as
from wordsearch.common.palette import Role


def correct_the_grid(app):
    app.select(app.view.words.table, "planet")
    app.press("Change the grid to PLANET")


def test_a_near_miss_shows_in_amber_only_while_selected(opened):
    grid = opened.view.letters
    assert shown_as(grid, Role.NEAR) == ""
    opened.select(opened.view.words.table, "planet")
    assert (shown_as(grid, Role.NEAR), shown_as(grid, Role.ODD)) == ("PLAET", "M")
    assert "planet: row 4, column 1, going right, reads PLAMET" in opened.text()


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
    opened.select(opened.view.words.table, "planet")
    opened.press("Change the word to plamet")
    assert listed(opened.view.words.table)[2] == ("plamet", "row 4, col 1, right")


def test_a_correction_says_which_word_it_would_break(app, file):
    app.open(file("PLAMET\nXXXAXX\nXXXPXX\n#\nPLANET MAP"))
    app.select(app.view.words.table, "PLANET")
    assert "Change the grid to PLANET (breaks MAP)" in app.text()


def test_editing_solves_again_and_can_be_undone(opened):
    opened.press("Edit puzzle")
    box = opened.editor.box
    assert opened.editor.text == "CATXQZ\nOZJKVM\nWZJKVU\nPLAMET\n#\ncat\ncow\nplanet\nyak\n"
    box.mark_set("insert", "end")
    opened.type(box, "mut")
    assert "3 of 5 found" in opened.text()
    correct_the_grid(opened)
    assert "PLANET" in opened.editor.text
    opened.keys(box, "Ctrl-z", "Ctrl-z")
    assert "2 of 4 found" in opened.text()


def test_text_that_cannot_be_read_is_marked_and_never_lost_unasked(opened):
    opened.press("Edit puzzle")
    opened.editor.box.mark_set("insert", "2.0")
    opened.type(opened.editor.box, "Q")
    assert "Line 2: this row has 7 cells" in opened.text()
    assert "2 of 4 found" in opened.text()
    correct_the_grid(opened)
    opened.press("Close")
    assert "QOZJKVM" in opened.editor.text
    opened.press("Save")
    assert "Cannot save" in opened.text(opened.dialog)
    opened.press("Close")
    opened.press("Close editor")
    opened.press("Discard the text")
    assert not opened.editor.winfo_viewable()
    assert opened.window.title().startswith("puzzle.txt")


def test_the_smallest_window_still_shows_the_grid_beside_the_editor(opened):
    opened.press("Edit puzzle")
    width, height = opened.window.minsize()
    opened.window.geometry(f"{width}x{height}")
    opened.wait_for(lambda: opened.window.winfo_width() == width)
    opened.settle()
    assert len(opened.view.letters.pool.labels) == 24
    assert opened.view.letters.winfo_width() > width / 5


def test_pasting(app):
    app.copy("C A T\nX Y Z\n\ncat")
    app.press("Paste a puzzle")
    assert shown_as(app.view.letters, Role.FOUND) == "CAT"
    assert app.window.title().startswith("*Untitled")


def test_pasting_into_the_editor_starts_no_new_puzzle(opened):
    opened.press("Edit puzzle")
    opened.copy("mut")
    opened.editor.box.mark_set("insert", "end")
    opened.keys(opened.editor.box, "Ctrl-v")
    assert "3 of 5 found" in opened.text()


def test_typing_a_new_puzzle_and_saving_it(app, tmp_path):
    app.press("Type a puzzle")
    app.press("Close editor")
    app.press("Type a puzzle")
    app.editor.box.insert("1.0", "ICEAGE\nQ.ZJKV\n#\nice age\nkz")
    app.will_choose(str(tmp_path / "new.txt"))
    app.keys(app.editor.box, "Ctrl-s")
    assert (tmp_path / "new.txt").read_text() == 'ICEAGE\nQ.ZJKV\n#\n"ice age" kz\n'
    assert app.window.title().startswith("new.txt")


def test_a_bad_file_opens_in_the_editor_at_its_line(opened, file):
    opened.open(file("ABCD\r\nEFG\r\nHIJK\r\n#\r\nefgz", "ragged.txt"))
    opened.press("Fix it in the editor")
    box = opened.editor.box
    assert (box.index("insert"), box.get(*box.tag_ranges("fault"))) == ("2.0", "EFG\n")
    opened.keys(box, "End", "Key-Z")
    assert "1 of 1 found" in opened.text()
    assert opened.window.title().startswith("*ragged.txt")


def test_saving_in_place(opened):
    correct_the_grid(opened)
    opened.menu("File", "Save")
    assert "PLANET\n#\ncat cow planet yak" in Path(opened.path).read_text()
    assert opened.window.title().startswith("puzzle.txt")


def test_another_layout_is_replaced_only_on_request(app, file):
    text = "My title\n\nP L A M E T\nQ Z J K V X\n\nplanet"
    path = Path(file(text))
    app.open(str(path))
    correct_the_grid(app)
    app.menu("File", "Save")
    app.press("Cancel")
    assert path.read_text() == text
    app.menu("File", "Save")
    app.press("Replace")
    assert path.read_text() == "PLANET\nQZJKVX\n#\nplanet\n"


def test_a_sample_is_saved_as_a_copy(app, tmp_path):
    app.press("Try a sample")
    app.will_choose(str(tmp_path / "copy.txt"))
    app.menu("File", "Save")
    assert "ALGORITHM" in (tmp_path / "copy.txt").read_text()


def test_opening_and_closing_ask_about_unsaved_edits(opened, file):
    correct_the_grid(opened)
    opened.open(file("HI\n#\nhi", "other.txt"))
    opened.press("Cancel")
    assert "3 of 4 found" in opened.text()
    opened.menu("File", "Quit")
    opened.press("Save")
    assert not opened.is_open
    assert "PLANET" in Path(opened.path).read_text()


def test_edits_behind_a_failed_open_are_still_guarded(opened, file):
    correct_the_grid(opened)
    opened.open(file("", "empty.txt"))
    opened.press("Don't save")
    opened.press("Close")
    opened.menu("File", "Quit")
    assert "Save the changes to puzzle.txt?" in opened.text(opened.dialog)


def test_saving_an_answer_sheet(opened, tmp_path):
    opened.will_choose(str(tmp_path / "answers.csv"))
    opened.menu("File", "Save Answer Sheet…")
    assert "cow,found,1,1,S" in (tmp_path / "answers.csv").read_text("utf-8-sig")
    opened.will_choose(str(tmp_path / "no such folder" / "answers.svg"))
    opened.menu("File", "Save Answer Sheet…")
    assert "cannot be written" in opened.text(opened.dialog)


def test_print_opens_the_sheet_in_the_browser(opened, monkeypatch, tmp_path):
    addresses = []
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(webbrowser, "open", lambda address: addresses.append(address) or True)
    opened.menu("File", "Print Answer Sheet…")
    (page,) = tmp_path.glob("*/answers.html")
    assert addresses == [page.as_uri()]
    assert "2 of 4 found" in page.read_text()
