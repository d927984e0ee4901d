import os
import threading
from functools import partial
from pathlib import Path

import pytest

from tests.driver import listed, shown_as
from wordsearch.common.palette import COLOUR_BLIND, Role

PUZZLE = "CATXQZ\nOZJKVM\nWZJKVU\nPLAMET\n#\ncat cow planet yak\n"


def restart(app):
    app.menu("File", "Quit")
    app.launch()


def test_the_last_puzzle_comes_back_as_it_was_left(opened):
    opened.menu("Puzzle", "Play, with the Answers Hidden")
    opened.select_in_play("cow")
    opened.press("Hint: where to look")
    opened.press("Hint: first letter")
    restart(opened)
    opened.reopen("puzzle.txt")
    assert "cow starts at row 1, column 1." in opened.text()
    assert opened.in_play[0] == "cat"


def test_a_row_opens_its_file_as_that_is_now(opened):
    restart(opened)
    Path(opened.path).write_text("HI\n#\nhi")
    opened.reopen("puzzle.txt")
    assert opened.rows == "HI"
    os.remove(opened.path)
    opened.reopen("puzzle.txt")
    assert "no such file" in opened.text(opened.dialog)


@pytest.mark.parametrize(("answer", "start"), [("Don't save", "CAT"), ("Keep for later", "RAT")])
def test_changes_to_a_text_file_are_given_up_or_kept(opened, answer, start):
    opened.press("Edit")
    opened.type(opened.view.letters.surface, "r")
    opened.menu("File", "Quit")
    opened.press(answer)
    opened.launch()
    opened.reopen("puzzle.txt")
    assert (opened.rows[:3], Path(opened.path).read_text()) == (start, PUZZLE)


def test_a_file_opens_with_its_list_and_the_dialog_in_the_last_folder(opened, file, tmp_path):
    opened.open(file("cat\nemu\nhorse", "words.txt"), file("CATX\nQZJK", "grid.txt"))
    restart(opened)
    assert opened.kept() == [
        ("grid.txt", "Text: 1 of 3 found"),
        ("puzzle.txt", "Text: 2 of 4 found"),
    ]
    opened.reopen("grid.txt")
    assert "1 of 3 found" in opened.text()
    opened.open()
    assert opened.dialog_options["initialdir"] == str(tmp_path)


def test_the_palette_and_a_size_set_by_hand_last(opened):
    opened.menu("View", "Colours", "Colour-blind")
    opened.window.geometry("960x620")
    opened.wait_for(lambda: opened.window.winfo_width() == 960)
    restart(opened)
    opened.open(opened.path)
    assert (opened.window.winfo_width(), opened.window.winfo_height()) == (960, 620)
    assert shown_as(opened.view.letters, Role.FOUND, COLOUR_BLIND) == "CATOW"


def test_typing_survives_being_killed_twice(app):
    app.press("Type")
    app.type(app.view.letters.surface, "ca")
    app.type(app.words.box, "cat\ndo")
    for letter in "ts":
        app.launch()
        app.reopen("cat")
        app.type(app.view.letters.surface, letter)
    assert app.rows.startswith("CATS.")
    assert (listed(app.words.table)[0][0], app.words.box.get()) == ("cat", "do")
    assert len(app.kept()) == 1


def test_a_text_being_mended_survives_being_killed(app, file):
    app.open(file("ABCD\nEFG\nHIJK\n#\nefgz"))
    app.keys(app.window.app.mending.box, "End", "Key-Z")
    app.launch()
    app.reopen("puzzle.txt", "Text to mend")
    app.press("Open the puzzle")
    assert "1 of 1 found" in app.text()
    assert [item.kind for item in app.store.listed([], False)].count("text") == 0


def test_the_window_keeps_its_place(opened):
    opened.window.geometry("900x600+31+47")
    opened.settle()
    restart(opened)
    opened.open(opened.path)
    assert opened.window.geometry() == "900x600+31+47"


def test_a_place_on_a_screen_that_has_gone_is_not_used(opened):
    opened.window.geometry("900x600+9000+47")
    opened.settle()
    restart(opened)
    assert 0 <= opened.window.winfo_x() < opened.window.winfo_screenwidth()


def test_a_row_reads_a_word_list_that_has_changed(app, file):
    app.open(file(PUZZLE.split("#")[0]), file("cat\ncow\n", "words.txt"))
    file("cow\nmet\n", "words.txt")
    app.launch()
    app.reopen("puzzle.txt")
    assert [row[0] for row in listed(app.words.table)] == ["cow", "met"]


def test_close_leads_to_the_start_screen_which_offers_the_puzzle_again(opened):
    opened.menu("File", "Close, and Show Your Puzzles")
    assert not opened.view.winfo_viewable() and "puzzle.txt" not in opened.window.title()
    opened.reopen("puzzle.txt")
    assert "2 of 4 found" in opened.text()


def test_a_share_that_is_out_of_reach_holds_up_nothing(opened, monkeypatch):
    def out_of_reach(real, path):
        if str(path).startswith(os.path.dirname(opened.path)):
            assert threading.current_thread() is not threading.main_thread()
            release.wait(30)
        return real(path)

    opened.menu("File", "Quit")
    release = threading.Event()
    for name in ("isfile", "isdir"):
        monkeypatch.setattr(os.path, name, partial(out_of_reach, getattr(os.path, name)))
    opened.launch()
    opened.will_choose()
    opened.menu("File", "Open Puzzle…", wait=False)
    assert not opened.dialog_options["initialdir"]
    release.set()


def test_a_click_opens_a_row_or_at_its_lower_right_removes_it(opened):
    table = opened.window.app.your_puzzles.table
    opened.kept()
    opened.click_kept()
    assert opened.view.winfo_viewable()
    opened.kept()
    opened.click(table.canvas, table.winfo_width() - 20, table.row_height - 9)
    assert (opened.view.winfo_viewable(), opened.kept()) == (0, [])
