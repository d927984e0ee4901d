import json
import os
import threading
from functools import partial
from pathlib import Path

import pytest

from tests.driver import listed, shown_as
from wordsearch.common.palette import COLOUR_BLIND, Role
from wordsearch.state.user_folder import HOME_VARIABLE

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
    opened.press("Continue with puzzle.txt")
    assert "cow starts at row 1, column 1." in opened.text()
    assert opened.in_play[0] == "cat"


def test_the_last_puzzle_follows_its_file(opened, home):
    restart(opened)
    Path(opened.path).write_text("HI\n#\nhi")
    opened.press("Continue with puzzle.txt")
    assert opened.rows == "HI"
    os.remove(opened.path)
    restart(opened)
    opened.settle()
    assert "puzzle.txt" not in opened.text() and not (home / "last-puzzle.json").exists()


def test_edits_that_were_given_up_do_not_come_back(opened):
    opened.press("Edit puzzle")
    opened.type(opened.view.letters.surface, "r")
    opened.menu("File", "Quit")
    opened.press("Don't save")
    opened.launch()
    assert "unsaved" not in opened.text()
    opened.press("Continue with puzzle.txt")
    assert opened.rows.startswith("CAT")


def test_recent_files_and_the_last_folder(opened, file, tmp_path):
    opened.open(file("cat\nemu\nhorse", "words.txt"), file("CATX\nQZJK", "grid.txt"))
    restart(opened)
    opened.press("puzzle.txt")
    assert "2 of 4 found" in opened.text()
    opened.menu("File", "Open Recent", "grid.txt")
    assert "1 of 3 found" in opened.text()
    opened.open()
    assert opened.dialog_options["initialdir"] == str(tmp_path)


def test_the_palette_and_a_size_set_by_hand_last(opened):
    opened.menu("View", "Colour-blind Palette")
    opened.window.geometry("960x620")
    opened.wait_for(lambda: opened.window.winfo_width() == 960)
    restart(opened)
    opened.open(opened.path)
    assert (opened.window.winfo_width(), opened.window.winfo_height()) == (960, 620)
    assert shown_as(opened.view.letters, Role.FOUND, COLOUR_BLIND) == "CATOW"


def test_typing_survives_being_killed_twice(app):
    app.press("Type a puzzle")
    app.type(app.view.letters.surface, "ca")
    app.type(app.words.box, "cat\ndo")
    for letter in "ts":
        app.launch()
        app.press("Recover")
        assert "unsaved" not in app.text()
        app.type(app.view.letters.surface, letter)
    assert app.rows.startswith("CATS.")
    assert (listed(app.words.table)[0][0], app.words.box.get()) == ("cat", "do")
    app.launch()
    app.press("Discard…")
    app.press("Discard")
    assert "unsaved" not in app.text()


def test_a_text_being_mended_survives_being_killed(app, file):
    app.open(file("ABCD\nEFG\nHIJK\n#\nefgz"))
    app.press("Mend the text")
    app.keys(app.dialog.box, "End", "Key-Z")
    app.launch()
    app.press("Recover")
    app.press("Open the puzzle")
    assert "1 of 1 found" in app.text()


@pytest.mark.parametrize(
    "content",
    [
        "{",
        "[]",
        json.dumps({"version": 1, "hints_only": "yes", "palette": "pink", "window": [1, "a"]}),
        json.dumps({"version": 1, "recent": [[], 3], "min_length": -1, "name": "x", "origin": 1}),
    ],
)
def test_damaged_files_give_the_defaults(app, home, file, content):
    home.mkdir(exist_ok=True)
    for name in ("settings.json", "last-puzzle.json"):
        (home / name).write_text(content)
    app.launch()
    app.open(file("HORSE\nQZJKV"))
    assert shown_as(app.view.letters, Role.FOUND) == "HORSE"


def test_a_folder_that_cannot_be_written_costs_only_the_memory(app, home):
    home.write_text("a file stands where the folder should")
    app.launch()
    app.press("Type a puzzle")
    app.type(app.view.letters.surface, "hi")
    app.menu("Puzzle", "Play, with the Answers Hidden")
    assert (app.rows[:3], app.window.controller.state.session.answers.hides) == ("HI.", True)


def test_a_size_still_on_its_way_is_not_taken_for_the_users_own(app):
    app.window.controller._size.fit(900, 600)
    app.window.controller._size.remember()
    app.window.controller._size.fit(950, 650)
    app.settle()
    assert (app.window.winfo_width(), app.window.winfo_height()) == (950, 650)


def test_the_start_screen_lists_the_last_file_once(app, file):
    for name in ("first.txt", "second.txt"):
        app.open(file("HI\n#\nhi", name))
    app.launch()
    assert [app.text().count(name) for name in ("first.txt", "second.txt")] == [1, 1]


def test_the_user_is_told_once_when_no_safety_copy_can_be_kept(app, file, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, os.path.join(file("", "plain"), "settings"))
    app.launch()
    app.open(file(PUZZLE))
    assert "safety copy" not in app.text()
    app.keys(app.view.letters.surface, "Ctrl-e", "Key-y")
    assert ("No safety copy can be kept" in app.text(), app.dialog) == (True, None)
    app.press("OK")
    app.keys(app.view.letters.surface, "Key-y")
    assert "safety copy" not in app.text()


def test_continue_reads_a_word_list_that_has_changed(app, file):
    app.open(file(PUZZLE.split("#")[0]), file("cat\ncow\n", "words.txt"))
    file("cow\nmet\n", "words.txt")
    app.launch()
    app.press("Continue with puzzle.txt")
    assert [row[0] for row in listed(app.words.table)] == ["cow", "met"]


def test_close_leads_to_the_start_screen_which_offers_the_puzzle_again(opened):
    opened.menu("File", "Close")
    assert not opened.view.winfo_viewable() and "puzzle.txt" not in opened.window.title()
    opened.press("Continue with puzzle.txt")
    assert "2 of 4 found" in opened.text()


def test_recent_files_and_the_kept_copy_can_be_cleared(opened, home):
    opened.menu("File", "Close")
    opened.menu("File", "Open Recent", "Clear Recent Files and Kept Pictures")
    assert "puzzle.txt" not in opened.text()
    assert not any("puzzle.txt" in path.read_text() for path in home.glob("*.json"))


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
    assert "Continue with puzzle.txt" in opened.text() and not opened.dialog_options["initialdir"]
    release.set()
