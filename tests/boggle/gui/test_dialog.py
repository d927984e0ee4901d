import sys
import threading
import tkinter as tk

import pytest

from tests import pictures
from tests.driver import listed, shown_as
from wordsearch.common.palette import Role


@pytest.fixture
def dialog(app):
    app.press("Boggle")
    (dialog,) = app.all(tk.Toplevel)
    return dialog


@pytest.fixture
def solved(app, dialog, file):
    """A 2x3 board with a dictionary of its own."""
    app.will_choose(file("cat\nact\ncats\ncoats\ndog\ntax\nit's", "mine.txt"))
    app.choose(dialog.settings.dictionary, "Browse…")
    app.copy("cat/xos")
    app.press("Paste")
    return dialog


def words(dialog):
    return [row[0] for row in listed(dialog.results.table)]


def faces(dialog):
    return [label["text"] for label in dialog.board.pool.labels]


def test_it_opens_on_a_solved_random_board(app, dialog):
    assert len(faces(dialog)) == 16
    assert all(faces(dialog))
    assert "point" in dialog.results.total["text"]
    app.menu("Boggle", "Open the Boggle Solver")
    assert app.all(tk.Toplevel) == [dialog]


def test_results(app, solved):
    assert solved.results.total["text"] == "4 words, 5 points"
    assert listed(solved.results.table)[:2] == [("COATS", "5", "2"), ("CATS", "4", "1")]
    assert "Skipped 1 dictionary entry" in app.text(solved)
    app.choose(solved.results.order, "A to Z")
    assert words(solved) == ["CAT", "CATS", "COATS", "TAX"]
    app.choose(solved.results.order, "Score")
    assert words(solved) == ["COATS", "CAT", "CATS", "TAX"]


def test_typing_on_the_board(app, solved):
    app.press("Clear")
    assert (words(solved), solved.results.total["text"]) == ([], "6 tiles to fill in")
    surface = solved.board.surface
    app.type(surface, "quat+h.z")
    assert faces(solved) == ["Qu", "A", "Th", "", "Z", ""]
    app.keys(surface, "BackSpace", "Key-c", "Up", "Key-t", "Right", "Right", "Key-s")
    assert solved.desk.editor.board.tiles == (("Q", "A", "T"), (".", "C", "S"))
    assert words(solved) == ["CATS", "ACT", "CAT"]


def test_checking_a_word(app, solved):
    app.type(solved.results.search_box, "cat")
    assert words(solved) == ["CAT", "CATS"]
    assert "Yes! CAT scores 1 point." in app.text(solved)
    app.keys(solved.results.search_box, "Escape")
    app.type(solved.results.search_box, "dog")
    assert "DOG is a word, but it is not on this board." in app.text(solved)


def test_a_word_shows_its_path_in_order(app, solved):
    app.select(solved.results.table, "COATS")
    board = solved.board
    assert (shown_as(board, Role.FIRST), shown_as(board, Role.SELECTED)) == ("C", "ATOS")
    badges = [label["text"] for label in app.all(tk.Label, board) if label["text"].isdigit()]
    assert badges == ["1", "3", "4", "2", "5"]


def test_a_tile_lists_its_words(app, solved):
    app.click(solved.board.pool.labels[5])
    assert words(solved) == ["COATS", "CATS"]
    app.press("Show all words")
    assert len(words(solved)) == 4


def test_rules_and_minimum_length(app, solved):
    app.choose(solved.settings.rules_box, "Big Boggle")
    assert words(solved) == ["COATS", "CATS"]
    app.keys(solved.settings.min_length, "Up")
    assert words(solved) == ["COATS"]
    app.choose(solved.settings.rules_box, "Word Hunt (unofficial)")
    assert solved.results.total["text"] == "4 words, 1,400 points"


def test_plain_q(app, dialog):
    app.copy("qi/xt")
    app.press("Paste")
    assert "QUIT" in words(dialog)
    app.press("Plain Q, not Qu")
    assert "QUIT" not in words(dialog)
    assert faces(dialog)[0] == "Q"


def test_size_and_random(app, solved):
    app.keys(solved.rows, "Up")
    assert faces(solved) == [*"CATXOS", "", "", ""]
    app.press("Random")
    assert len(faces(solved)) == 9
    assert all(faces(solved))


def test_copy_and_save(app, solved, tmp_path):
    app.type(solved.results.search_box, "dog")
    app.press("Copy")
    app.will_choose(str(tmp_path / "words.txt"))
    app.press("Save…")
    saved = (tmp_path / "words.txt").read_text()
    assert saved == app.window.clipboard_get()
    assert "COATS    2" in saved
    app.press("Clear")
    app.press("Open…")
    assert faces(solved) == [*"CATXOS"]


def test_undo_brings_a_board_back(app, solved):
    app.keys(solved.rows, "Down")
    app.press("Random")
    app.press("Undo")
    app.keys(solved.board.surface, "Ctrl-z")
    assert (faces(solved), solved.rows.get(), len(words(solved))) == ([*"CATXOS"], "2", 4)


def test_bad_input_loses_nothing(app, solved, file):
    app.will_choose(file("abc\nde\nfgh", "board.txt"))
    app.press("Open…")
    assert "board.txt: row 2 has 2 tiles" in app.text(app.dialog)
    app.press("Close")
    app.will_choose(file("", "empty.txt"))
    app.choose(solved.settings.dictionary, "Browse…")
    assert "empty.txt: the dictionary has no playable words" in app.text(solved)
    assert len(words(solved)) == 4


def test_an_edited_dictionary_chosen_again_gives_its_new_words(app, solved, file):
    app.will_choose(file("oat\ntax", "mine.txt"))
    app.choose(solved.settings.dictionary, "Browse…")
    assert words(solved) == ["OAT", "TAX"]


def test_the_rules_and_the_dictionary_last_between_launches(app, solved):
    app.choose(solved.settings.rules_box, "Big Boggle")
    app.launch()
    app.press("Boggle")
    (again,) = app.all(tk.Toplevel)
    assert again.settings.rules_box.get() == "Big Boggle"
    assert (again.settings.min_length.get(), again.settings.dictionary.get()) == ("4", "mine.txt")


def test_a_file_of_several_boards_has_a_chooser(app, solved, file):
    assert not solved.chooser.winfo_viewable()
    app.will_choose(file("cat\nxos\n\ntax\nqqq\n\nbad\nzzz", "boards.txt"))
    app.press("Open…")
    app.choose(solved.chooser, "Board 2 of 3")
    assert words(solved) == ["TAX"]


def test_a_picture_shows_beside_its_board_until_another_replaces_it(app, dialog, file):
    app.will_choose(file(pictures.encoded(pictures.board(["CAT", "XOS", "BED"])), "game.png"))
    app.press("Open…")
    assert (faces(dialog), dialog.photo.winfo_viewable()) == ([*"CATXOSBED"], 1)
    app.press("Clear")
    assert not dialog.photo.winfo_viewable()


def test_a_large_board(app, dialog):
    for box in (dialog.rows, dialog.columns):
        box.set(80)
    app.press("Random")
    assert len(faces(dialog)) < 3000
    assert dialog.results.table.view.total > 20_000 > 100 > len(words(dialog))
    app.keys(dialog.results.table.tree, "Down")
    assert words(dialog)[0].startswith(shown_as(dialog.board, Role.FIRST).upper() or "?")


def test_results_never_outlive_their_board(app, solved, monkeypatch):
    from boggle.solving.solver import solve_with

    release, finished = threading.Event(), threading.Event()

    def slow(*arguments):
        release.wait(10)
        finished.set()
        return solve_with(*arguments[:-1], lambda _: None)

    monkeypatch.setattr("boggle.state.desk.solve_with", slow)
    app.press("Solve", wait=False)
    assert words(solved) == []
    app.press("Cancel")
    assert solved.results.total["text"] == "Cancelled"
    app.press("Solve", wait=False)
    app.press("Clear")
    release.set()
    app.wait_for(lambda: finished.is_set() and threading.active_count() == 1)
    app.settle()
    assert words(solved) == []


def test_closing_during_a_solve(app, dialog):
    dialog.rows.set(200)
    app.press("Random", wait=False)
    dialog.destroy()
    app.wait_for(lambda: threading.active_count() == 1)
    assert app.all(tk.Toplevel) == []


def test_the_wheel_and_alt_change_nothing(app, solved):
    for event in ("<Button-5>", "<MouseWheel>"):
        options = {"delta": -120} if "Wheel" in event else {}
        solved.settings.dictionary.event_generate(event, **options)
        solved.settings.rules_box.event_generate(event, **options)
    app.keys(solved.board.surface, "Alt-j" if sys.platform == "win32" else "Mod1-j")
    assert (faces(solved), solved.results.total["text"]) == ([*"CATXOS"], "4 words, 5 points")


def test_it_has_menus_of_its_own(app, solved):
    app.copy("dog/xyz")
    app.menu("Edit", "Paste a Board", of=solved)
    assert words(solved) == ["DOG"]
