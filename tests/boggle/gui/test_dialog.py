import sys
import threading
import tkinter as tk
from pathlib import Path

import pytest

from tests import pictures
from tests.driver import Endless, listed, shown_as
from wordsearch import Point
from wordsearch.common.palette import Role


def words(dialog):
    return [row[0] for row in listed(dialog.results.table)]


def faces(dialog):
    return [label["text"] for label in dialog.board.pool.labels]


def test_it_opens_on_a_solved_random_board(app, dialog):
    assert len(faces(dialog)) == 16
    assert all(faces(dialog))
    assert "point" in dialog.results.headline.remark.whole
    app.menu("File", "Boggle")
    assert app.all(tk.Toplevel) == [dialog]


def test_results(app, solved):
    assert "4 words\n5 points, best COATS" in app.text(solved)
    assert listed(solved.results.table)[:2] == [("COATS", "2"), ("CATS", "1")]
    assert "Skipped 1 dictionary entry" in app.text(solved)
    app.menu("View", "Sort the Words", "A to Z", of=solved)
    assert words(solved) == ["CAT", "CATS", "COATS", "TAX"]
    app.menu("View", "Sort the Words", "Score", of=solved)
    assert words(solved) == ["COATS", "CAT", "CATS", "TAX"]


def test_typing_on_the_board(app, solved):
    app.press("Clear")
    assert (words(solved), solved.results.headline.heading.whole) == ([], "6 tiles to fill in")
    surface = solved.board.surface
    app.type(surface, "quat+h.z")
    assert faces(solved) == ["Qu", "A", "Th", "", "Z", ""]
    app.keys(surface, "BackSpace", "Key-c", "Up", "Key-t", "Right", "Right", "Key-s")
    assert solved.game_state.editor.board.tiles == (("Q", "A", "T"), (".", "C", "S"))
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
    with app.boggle_rules() as rules:
        app.choose(rules.rules, "Big Boggle")
    assert words(solved) == ["COATS", "CATS"]
    with app.boggle_rules() as rules:
        app.keys(rules.min_length, "Up")
    assert words(solved) == ["COATS"]
    with app.boggle_rules() as rules:
        app.choose(rules.rules, "Word Hunt (unofficial)")
    assert "4 words\n1,400 points" in app.text(solved)


def test_plain_q(app, dialog):
    app.paste_board("qi/xt")
    assert "QUIT" in words(dialog)
    with app.boggle_rules():
        app.press("Plain Q, not Qu")
    assert "QUIT" not in words(dialog)
    assert faces(dialog)[0] == "Q"


def test_size_and_random(app, solved):
    app.keys(solved.pane.size_boxes.rows, "Up")
    assert faces(solved) == [*"CATXOS", "", "", ""]
    app.press("Roll")
    assert len(faces(solved)) == 9
    assert all(faces(solved))


def test_copy_and_save(app, solved, tmp_path):
    app.type(solved.results.search_box, "dog")
    app.menu("Edit", "Copy the Words", of=solved)
    app.will_choose(str(tmp_path / "words.txt"))
    app.menu("File", "Save the Words…", of=solved)
    saved = (tmp_path / "words.txt").read_text()
    assert saved == app.window.clipboard_get()
    assert "COATS    2" in saved
    app.press("Clear")
    app.press("Open…")
    assert faces(solved) == [*"CATXOS"]


def test_undo_brings_a_board_back(app, solved):
    app.keys(solved.pane.size_boxes.rows, "Down")
    app.press("Roll")
    app.menu("Edit", "Undo", of=solved)
    app.keys(solved.board.surface, "Ctrl-z")
    assert (faces(solved), len(words(solved))) == ([*"CATXOS"], 4)


def test_bad_input_loses_nothing(app, solved, file):
    app.will_choose(file("abc\nde\nfgh", "board.txt"))
    app.press("Open…")
    assert "board.txt: row 2 has 2 tiles" in app.text(app.dialog)
    app.press("Close")
    app.will_choose(file("", "empty.txt"))
    with app.boggle_rules() as rules:
        app.choose(rules.dictionary, "Browse…")
    assert "empty.txt: the dictionary has no playable words" in app.text(solved)
    assert len(words(solved)) == 4


def test_an_edited_dictionary_chosen_again_gives_its_new_words(app, solved, file):
    app.will_choose(file("oat\ntax", "mine.txt"))
    with app.boggle_rules() as rules:
        app.choose(rules.dictionary, "Browse…")
    assert sorted(words(solved)) == ["OAT", "TAX"]


def test_the_rules_and_the_dictionary_last_between_launches(app, solved):
    with app.boggle_rules() as rules:
        app.choose(rules.rules, "Big Boggle")
    app.press("Roll")
    app.launch()
    app.press("Boggle")
    assert "Rules: Big Boggle, mine.txt" in app.text() and len(faces(app.boggle)) == 25
    with app.boggle_rules() as rules:
        assert rules.min_length.get() == "4"
        app.choose(rules.dictionary, "common")
        assert "mine.txt" in rules.dictionary["values"]
        app.choose(rules.dictionary, "mine.txt")
    assert "mine.txt" in app.text()


def test_a_file_of_several_boards_has_a_chooser(app, solved, file):
    assert not solved.toolbar.chooser.winfo_viewable()
    app.will_choose(file("cat\nxos\n\ntax\nqqq\n\nbad\nzzz", "boards.txt"))
    app.press("Open…")
    app.choose(solved.toolbar.chooser, "Board 2 of 3")
    assert words(solved) == ["TAX"]


def test_a_picture_shows_beside_its_board_until_another_replaces_it(app, dialog, file):
    app.will_choose(file(pictures.encoded(pictures.board(["CAT", "XOS", "BED"])), "game.png"))
    app.press("Open…")
    assert (faces(dialog), dialog.pane.photo.winfo_viewable()) == ([*"CATXOSBED"], 1)
    app.press("Clear")
    assert not dialog.pane.photo.winfo_viewable()


def test_a_large_board(app, dialog):
    dialog.game_state.editor.resize(80, 80)
    app.press("Roll")
    assert 400 < len(faces(dialog)) < 3000
    assert dialog.results.table.view.total > 20_000 > 100 > len(words(dialog))
    app.keys(dialog.results.table.canvas, "Down")
    assert words(dialog)[0].startswith(shown_as(dialog.board, Role.FIRST).upper() or "?")


def test_results_never_outlive_their_board(app, solved, monkeypatch):
    from boggle.solving.solver import solve_with

    release, finished = threading.Event(), threading.Event()

    def slow(*arguments):
        release.wait(10)
        finished.set()
        return solve_with(*arguments[:-1], lambda _: None)

    monkeypatch.setattr("boggle.solving.choices.solve_with", slow)
    app.keys(solved.board.surface, "Key-b", wait=False)
    assert words(solved) == []
    app.press("Cancel")
    assert solved.results.headline.heading.whole == "Not solved"
    app.press("Solve again", wait=False)
    app.press("Clear")
    release.set()
    app.wait_for(lambda: finished.is_set() and not workers())
    app.settle()
    assert words(solved) == []


def test_closing_during_a_solve(app, dialog):
    endless = dialog._solver._solve = Endless()
    app.press("Roll", wait=False)
    app.wait_for(endless.started.is_set)
    dialog.destroy()
    app.wait_for(lambda: not workers())
    assert app.all(tk.Toplevel) == []


def test_the_wheel_and_alt_change_nothing(app, solved):
    with app.boggle_rules() as rules:
        for box in (rules.dictionary, rules.rules, rules.min_length):
            box.event_generate("<Button-5>")
            app.wheel(box, 3)
    app.keys(solved.board.surface, "Alt-j" if sys.platform == "win32" else "Mod1-j")
    assert (faces(solved), solved.results.headline.heading.whole) == ([*"CATXOS"], "4 words")


def test_several_words_are_each_answered_and_forgotten_with_their_board(app, solved):
    app.type(solved.results.search_box, "cat, dog tax")
    assert words(solved) == ["CAT", "TAX"]
    assert "Yes! CAT scores 1 point.\nDOG is a word, but" in app.text(solved)
    app.paste_board("dog/xyz")
    assert (words(solved), solved.results.search_box.get()) == (["DOG"], "")


def test_typing_past_the_last_tile_says_so(app, solved):
    app.type(solved.board.surface, "dogxyzq")
    assert (faces(solved), "The board is full" in app.text(solved)) == ([*"DOGXYZ"], True)


def test_an_untouched_board_takes_its_edition_s_size(app, dialog):
    with app.boggle_rules() as rules:
        app.choose(rules.rules, "Big Boggle")
    assert len(faces(dialog)) == 25
    app.type(dialog.board.surface, "?")
    with app.boggle_rules() as rules:
        app.choose(rules.rules, "Classic")
    assert len(faces(dialog)) == 25


def test_only_a_large_board_has_numbers(app, dialog):
    assert not dialog.board.surface.find_all()
    dialog.game_state.editor.resize(12, 12)
    app.settle()
    assert len(dialog.board.surface.find_all()) == 24


@pytest.mark.parametrize("typed", ["arm/bes/nim", "arm\nbes\nnim\n"])
def test_a_slash_or_enter_ends_a_row(app, dialog, typed):
    app.type(dialog.board.surface, typed)
    size = dialog.pane.size_boxes
    assert (faces(dialog), size.rows.get(), size.columns.get()) == ([*"ARMBESNIM"], "3", "3")


def test_a_doubtful_tile_is_asked_about_on_the_card(app, solved):
    editor = solved.game_state.editor
    editor.replace(editor.board, {Point(0, 0): ("G",), Point(1, 1): ("Q",)})
    app.keys(solved.board.surface, "F8")
    assert "Which letter is at row 1, column 1?" in app.text(solved)
    for key in ("Key-b", "Right", "space"):
        app.keys(solved.focus_get(), key)
    assert (faces(solved), solved.card.winfo_viewable()) == (["B", "A", "T", "X", "Qu", "S"], 0)


def test_a_wildcard_shows_its_letter_and_a_word_its_meaning(app, solved):
    app.paste_board("c?t")
    app.select(solved.results.table, "CAT")
    assert shown_as(solved.board, Role.FILLED) == "A"
    assert "cat (noun): feline mammal" in app.text(solved)


def test_everyday_words_come_first_and_rude_ones_are_left_out(app, dialog):
    app.paste_board("cra/xsp")
    everyday = dialog.game_state.game.referee.everyday
    marks = [word in everyday for word in words(dialog)[1:]]  # the best word is first
    assert marks == sorted(marks, reverse=True)
    total = dialog.results.table.view.total
    app.press("Everyday words only")
    assert set(words(dialog)) <= everyday and dialog.results.table.view.total < total
    app.type(dialog.results.search_box, "crap")
    assert "left out by the family filter" in app.text(dialog)
    with app.boggle_rules():
        app.press("Family filter: leave out rude words")
    assert "Yes! CRAP" in app.text(dialog)


def test_hints_only_hides_the_words_but_answers_for_one(app, solved):
    app.menu("View", "Hide the Words", of=solved)
    app.click(solved.board.pool.labels[0])
    assert words(solved) == []
    app.type(solved.results.search_box, "cat")
    assert words(solved) == ["CAT"]
    app.press("Show the words")
    assert words(solved) == ["CAT", "CATS"]
    app.paste_board("dog/xyz")
    assert words(solved) == []


def refusal(app, path, *menu, of=None):
    app.will_choose(str(path))
    app.menu(*menu, of=of)
    said = app.text(app.dialog)
    app.press("Close")
    return said


def test_boggle_s_words_spare_the_board_s_file(app, file):
    app.press("Boggle")
    app.will_choose(path := file("CAT\nXOS\n"))
    app.menu("File", "Open Board…", of=app.boggle)
    assert "would replace" in refusal(app, path, "File", "Save the Words…", of=app.boggle)
    assert Path(path).read_text() == "CAT\nXOS\n"


def workers():
    return [thread for thread in threading.enumerate() if thread.daemon and "(run)" in thread.name]
