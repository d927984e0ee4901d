"""The ways in which work could be lost, each through the real window."""

import os
import shutil
import threading
import webbrowser

import pytest

from tests import pictures
from tests.driver import Driver, listed
from wordsearch import Point
from wordsearch.gui import changing
from wordsearch.photos import reader
from wordsearch.state import edits, loading
from wordsearch.state.store import HOME_VARIABLE
from wordsearch.values.class_set import code_of

ROWS = ["ANCHOR", "QZJKVX", "ISLAND", "GMWBTP", "FERRYU"]
WORDS = ["ANCHOR", "ISLAND", "FERRY"]


def make_set(app):
    app.press("Make a puzzle")
    app.dialog.words.box.insert("1.0", "moat, turret, keep")
    app.dialog.fields["Title"].insert(0, "Castles")
    app.dialog.copies.set(3)
    app.press("Make it")
    return app.document.reading.class_set.grids


def retype(app, letter):
    app.press("Edit")
    app.type(app.view.letters.surface, letter)


@pytest.fixture
def photo(app, file):
    app.open(path := file(pictures.encoded(pictures.page(ROWS, WORDS)), "photo.png"))
    app.press("Both")
    return path


@pytest.fixture
def hold(monkeypatch):
    """Make a function wait until the returned event is set."""
    release = threading.Event()

    def hold(module, name):
        function = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: release.wait(10) and function(*given))
        return release

    yield hold
    release.set()


def test_a_printed_grid_outlasts_an_edit_and_is_found_by_its_code(app, tmp_path):
    grids = make_set(app)
    app.will_choose(str(tmp_path / "class.pdf"))
    app.print(button="Save as PDF")
    app.press("›")
    retype(app, "7")
    app.launch()
    assert app.kept() == [("Castles", "Class set of 3"), ("Castles", "Printed: 3 sheets")]
    assert app.kept(code_of(grids[1]).lower()) == [("Castles", "Printed: 3 sheets")]
    app.reopen("Castles")
    assert app.rows == "/".join(grids[1].rows)
    assert len(app.kept("")) == 2


def test_an_edit_that_is_not_saved_leaves_the_kept_set_and_can_be_put_back(app, tmp_path):
    grids = make_set(app)
    app.will_choose(str(tmp_path / "set.txt"))
    app.menu("File", "Save")
    retype(app, "7")
    app.menu("File", "Quit")
    app.press("Don't save")
    app.launch()
    app.reopen("set.txt")
    assert (app.document.reading.class_set.grids, "Bring back" in app.text()) == (grids, False)
    app.kept()
    app.press("Removed (1)")
    app.click_kept()
    app.press("Back")
    app.reopen("set.txt", "Class set of 3. Differs")
    assert app.rows[0] == "7"


def test_a_mended_pdf_opens_as_its_file_has_it(app, file, run, tmp_path):
    faulty = file("MARSQW\nZJKVXY\nVENUSB\nQCRAPZ\nJWKZXV\n#\nmars venus")
    run("solve", faulty, "--sheet", "puzzle", "--output", path := str(tmp_path / "sheet.pdf"))
    app.open(path)
    app.menu("Puzzle", "Check")
    app.press("Mend…")
    app.press("Mend it")
    app.menu("File", "Quit")
    app.launch()
    app.open(path)
    app.menu("Puzzle", "Check")
    assert "1 rude" in app.text()
    app.press("Bring back my changes")
    app.menu("Puzzle", "Check")
    assert "nothing rude was found. That is with your changes, which sheet.pdf lacks" in app.text()
    app.launch()
    app.reopen("sheet.pdf")
    assert "it differs from sheet.pdf" in app.text() and app.window.title().startswith("*")


def test_an_undone_change_leaves_no_row(app, file):
    grids = make_set(app)
    app.press("Edit")
    app.type(app.words.box, "gate\n")
    app.press("Make them again")
    app.menu("Edit", "Undo")
    app.open(file("HI\n#\nhi"))
    retype(app, "x")
    app.menu("Edit", "Undo")
    assert app.kept() == [("puzzle.txt", "Text: 1 of 1 found"), ("Castles", "Class set of 3")]
    assert "Removed" not in app.text()
    app.reopen("Castles")
    assert app.document.reading.class_set.grids == grids


def test_two_windows_on_one_set_leave_a_version_each(app, monkeypatch):
    make_set(app)
    other = Driver(monkeypatch)
    other.reopen("Castles")
    for window in (app, other):
        window.press("Edit")
    for window, letter in zip([app, other] * 3, "123456", strict=True):
        window.type(window.view.letters.surface, letter)
    other.close()
    app.keep_alive = other  # for the main thread to free
    starts = {item.work["reading"]["puzzle"]["rows"][0][:3] for item in app.store.find("document")}
    assert (starts, other.errors) == ({"135", "246"}, [])


def test_removing_can_be_undone_until_it_is_cleared_for_good(app, home):
    make_set(app)
    app.select_kept("Castles")
    app.keys(app.window.app.your_puzzles.table.canvas, "Delete")
    assert app.kept() == []
    app.press("Removed (1)")
    app.click_kept()
    app.press("Back")
    assert app.kept() == [("Castles", "Class set of 3")]
    app.press("Remove all")
    app.press("Removed (1)")
    app.press("Clear for good…")
    app.press("Clear")
    assert "Your puzzles" not in app.text()
    assert b"class_set" not in (home / "store.sqlite").read_bytes()


def test_pointing_out_the_grid_keeps_letters_and_ticks_and_can_be_undone(app, photo):
    app.window.app.mode.set_done("FERRY", True)
    app.document.apply(lambda now: edits.retype(now, {Point(0, 1): "Y"}))
    before = app.document.reading
    app.press("Wrong?")
    app.press("The grid")
    app.press("Read this part")
    assert app.document.reading.picture is not before.picture
    assert (app.rows[7:13], app.window.app.mode.done) == ("YZJKVX", {"FERRY"})
    app.menu("Edit", "Undo")
    assert app.document.reading is before


def test_typing_while_a_list_is_added_loses_neither(opened, file, hold):
    opened.press("Edit")
    release = hold(loading, "with_more_words")
    opened.will_choose(file("met\n", "more.txt"))
    opened.menu("File", "Add Word List…", wait=False)
    opened.keys(opened.view.letters.surface, "Key-r", wait=False)
    opened.keys(opened.words.box, "Key-z", "Key-z", "Return", wait=False)
    release.set()
    opened.settle()
    assert (opened.rows[:3], opened.document.puzzle.entries[-2:]) == ("RAT", ("zz", "met"))


def test_more_grids_keep_what_is_typed_meanwhile_and_get_no_hints(app, hold):
    make_set(app)
    app.press("Play")
    app.select_in_play("moat")
    app.press("Hint: where to look")
    app.press("Edit")
    release = hold(changing, "with_more_grids")
    app.menu("Puzzle", "More Sheets…")
    app.press("Add", wait=False)
    app.wait_for(lambda: "Making the grids…" in app.text())
    app.keys(app.view.letters.surface, "Key-7", wait=False)
    release.set()
    app.settle()
    grids = app.document.reading.class_set.grids
    assert (len(grids), grids[0].cells[0], app.document.play.hints) == (4, "7", {})
    app.menu("Edit", "Undo")
    assert app.document.play.hints == {"moat": 1}


def test_an_edited_picture_that_was_pasted_stays_when_another_file_opens(app, file):
    document = loading.from_paste(pictures.encoded(pictures.page(ROWS, WORDS)), lambda _: None)
    app.window.app.tasks.add(app.window.app.show(document))
    retype(app, "x")
    app.open(file("HI\n#\nhi"))
    app.launch()
    app.reopen(", ".join(WORDS))
    assert (app.document.puzzle.grid.rows[0], bool(app.document.reading.picture)) == (
        "XNCHOR",
        True,
    )


def test_a_photo_s_clue_and_new_row_come_back_and_its_picture_is_not_copied(app, photo):
    app.document.apply(lambda now: edits.set_clues(now, {"FERRY": "a boat"}))
    app.press("Edit")
    app.change_lines("Add Row Above")
    app.change_lines("Add Column to the Left")
    app.menu("File", "Quit")
    app.launch()
    app.reopen("photo.png")
    assert (app.rows[:15], app.document.puzzle.clue_of) == ("......./.ANCHOR", {"FERRY": "a boat"})
    app.press("Source")
    assert app.picture.winfo_viewable() and not app.store.find("document")[0].picture


def test_corrections_fit_the_next_photo_of_the_page(app, photo, file):
    app.document.apply(lambda now: edits.add_entries(now, ["land"]))
    app.open(file(pictures.encoded(pictures.page(ROWS, WORDS), "BMP"), "next.bmp"))
    app.press("Bring back my changes")
    assert [row[0] for row in listed(app.words.table)] == [*WORDS, "land"]


def test_a_photo_s_warning_goes_when_its_list_is_read_again(app, file, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(reader, "warning_for", lambda *_: "The list may be cut off.")
        app.open(file(pictures.encoded(pictures.page(ROWS, WORDS)), "photo.png"))
    assert "may be cut off" in app.text()
    app.press("Wrong?")
    app.press("The list")
    app.keys(app.dialog.canvas, *["Down"] * 24, *["Left"] * 11, *["Shift-Right"] * 20, "Return")
    assert ("may be cut off" in app.text(), "3 of 3 found" in app.text()) == (False, True)


@pytest.mark.parametrize(
    "name", ["progress.json", "settings.json", "boggle-game.json", "store.sqlite"]
)
def test_a_damaged_file_is_named_once_and_never_written_over(app, home, file, name):
    app.close()
    shutil.rmtree(home)
    home.mkdir()
    (home / name).write_text(damaged := "{ this is no record " * 20)
    for is_told in (True, False):
        app.launch()
        app.open(file("HI\n#\nhi"))
        app.press("Play" if is_told else "Reveal")
        assert (name in app.text(), (home / name).read_text()) == (is_told, damaged)


def test_a_list_that_cannot_be_kept_is_said_to_be_and_is_kept_once_it_can(app, file, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, os.path.join(blocker := file("", "plain"), "settings"))
    app.launch()
    app.press("Make a puzzle")
    assert "cannot be kept" not in app.text()
    app.dialog.words.box.insert("1.0", "cat, dog")
    app.wait_for(lambda: "cannot be kept" in app.text())
    app.press("Cancel")
    app.menu("File", "Quit")
    app.press("Stay")
    os.remove(blocker)
    app.wait_for(lambda: not app.store.is_losing_work)
    assert app.kept() == [("cat, dog", "List, not made yet")]


def test_a_set_that_cannot_be_kept_is_offered_to_be_saved(app, file, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, os.path.join(file("", "plain"), "settings"))
    monkeypatch.setattr(webbrowser, "open", lambda _: True)
    app.launch()
    make_set(app)
    app.menu("File", "Quit")
    assert "Save the changes to Castles?" in app.text(app.dialog)


def test_a_game_of_boggle_is_a_row(app):
    app.press("Boggle")
    app.paste_board("cat/xos")
    app.launch()
    app.reopen("Boggle")
    assert app.boggle.game_state.editor.board.tiles[0] == ("C", "A", "T")


def test_a_game_is_listed_as_soon_as_it_is_kept(app):
    app.press("Boggle")
    app.paste_board("cat/xos")
    app.wait_for(lambda: "Your puzzles" in app.text())
    assert [row.item.title for row in app.window.app.your_puzzles.rows] == ["Boggle"]


def test_a_new_list_that_shares_a_word_leaves_the_old_one(app):
    for words in ("cat, dog, hen, pig", "cat, lion, ape, emu"):
        app.press("Make a puzzle")
        app.dialog.words.box.replace("1.0", "end", words)
        app.press("Cancel")
    assert [name for name, _ in app.kept()] == ["cat, lion, ape, emu", "cat, dog, hen, pig"]


def test_a_set_outlasts_its_file(app, tmp_path):
    grids = make_set(app)
    app.will_choose(str(tmp_path / "set.txt"))
    app.menu("File", "Save")
    app.kept()
    (tmp_path / "set.txt").unlink()
    for _ in range(2):
        app.reopen("set.txt")
        assert (app.document.reading.class_set.grids, app.dialog) == (grids, None)


def test_a_book_that_is_replaced_by_one_of_its_puzzles_is_that_puzzle(app, file):
    app.open(file("C A T X\nQ Z J K\nV B N M\n\ncat\n\nD O G X\nQ Z J K\nH E N M\n\ndog"))
    retype(app, "r")
    app.menu("Puzzle", "Next Puzzle")
    app.press("Save")
    assert "any other puzzles" in app.text(app.dialog)
    app.press("Replace")
    assert (app.rows[:3], "›" in app.text()) == ("RAT", False)


def test_undo_and_redo_show_the_sheet_that_they_change(app):
    make_set(app)
    retype(app, "7")
    app.menu("Puzzle", "Next Puzzle")
    for way in ("Undo", "Redo"):
        app.menu("Edit", way)
        assert (app.document.number, app.rows[0] == "7") == (1, way == "Redo")
