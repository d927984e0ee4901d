import gc
import weakref

import pytest

from tests.driver import Endless, listed, shown_as
from wordsearch.common.palette import Role
from wordsearch.state import loading

PUZZLE = "CATXQZ\nOZJKVM\nWZJKVU\nPLAMET\n#\ncat cow planet yak\n"

BOOK = "Pets\nC A T\nQ Z J\nK V X\ncat\n\nFarm\nC O W\nJ Q Z\nX K V\ncow\n\nH E N\nZ Q\nV X K\nhen"


def test_a_closed_puzzle_is_collected_and_leaves_no_command_behind(app, file):
    twice = "CATXCAT\nOZJKVMQ\nWZJKVUQ\nPLAMETQ\n#\ncat cat cow planet\n"
    paths = [file(text, f"{at}.txt") for at, text in enumerate((twice, "HI\n#\nhi"))]
    documents, commands = [], []
    for path in paths * 3:
        app.open(path)
        app.select(app.words.table, listed(app.words.table)[-1][0])
        documents.append(weakref.ref(app.document))
        commands.append(len(app.window.tk.call("info", "commands")))
    gc.collect()
    assert [document() for document in documents[:-1]] == [None] * 5
    assert commands[-1] == commands[-3]


def test_closing_cancels_a_slow_open(app, file, monkeypatch):
    endless = Endless()
    monkeypatch.setattr(loading, "from_files", lambda _, number, progress: endless(_, progress))
    app.window.app.open([file(PUZZLE)])
    app.wait_for(endless.started.is_set)
    app.window.app.quit()
    assert (app.is_open, endless.stopped.wait(5)) == (False, True)


def test_every_puzzle_of_a_file_can_be_chosen(app, file):
    app.open(file(BOOK))
    assert "3 puzzles" in app.text()
    app.press("›")
    assert (app.rows, app.chooser.box.get()) == ("COW/JQZ/XKV", "2. Farm")
    app.choose(app.chooser.box, "Puzzle 3")
    assert "Line 14: this row has 2 cells" in app.text(app.dialog)
    app.press("Close")
    app.menu("File", "Quit")
    app.launch()
    app.reopen("puzzle.txt")
    app.press("‹")
    assert app.rows == "CAT/QZJ/KVX"


def test_a_doubtful_line_is_a_question_whose_answer_needs_no_saving(app, file):
    app.open(path := file("Moose\nTiger\nOtter\nEmu\n\nTIGERQ\nXOTTER\nEMUKVZ"))
    assert 'Is "Moose" a word to find?' in app.text()
    before = app.document.puzzle.entries
    app.press("No" if "Moose" in before else "Yes")
    assert ({*before} ^ {*app.document.puzzle.entries}, "Is " in app.text()) == ({"Moose"}, False)
    assert app.window.title().startswith("puzzle.txt")
    app.menu("Edit", "Undo")
    app.press("Yes" if "Moose" in before else "No")
    app.launch()
    app.open(path)
    assert (app.document.puzzle.entries, "Is " in app.text()) == (before, False)


def test_doubtful_digits_are_stepped_through(app, file):
    app.open(file("M0ONQZJKVX\nQZJKVXQ8JK\nZJKVXQZJ1V\n\nmoon"))
    grid = app.view.letters
    assert shown_as(grid, Role.DOUBTFUL) == "081"
    app.keys(grid.surface, "Key-x", "F8")
    assert "Which letter is at row 1, column 2?" in app.text() and app.card.has_focus
    app.press("O")
    app.keys(app.window.focus_get(), "Ctrl-z")  # which is Undo, and not a Z
    assert app.rows.startswith("M0ONQZJKVX/QZJKVXQ8")
    app.keys(app.window.focus_get(), "Ctrl-y")
    for key in ("space", "Key-l", "Key-x"):
        app.keys(app.window.focus_get(), key)
    assert app.rows == "MOONQZJKVX/QZJKVXQ8JK/ZJKVXQZJLV"
    assert listed(app.words.table) == [("moon", "row 1, col 1 →")]
    assert "to check" not in app.text()


def test_pasted_text_keeps_its_alphabet(app):
    app.copy("КОТ\nЖЫЮ\n#\nкот")
    app.press("Paste")
    assert app.rows == "КОТ/ЖЫЮ"


def test_the_file_dialog_does_not_wait_for_the_app_to_load(app, file, monkeypatch):
    def ask(parent, **_):
        menus.append(parent["menu"])
        return [file("CAT\n#\ncat")]

    menus = []
    monkeypatch.setattr("tkinter.filedialog.askopenfilenames", ask)
    app.launch(lambda window: window._look_again.cancel())
    app.keys(app.window.start_screen.select, "Return", wait=False)
    app.wait_for(lambda: menus)
    app.settle()
    assert (menus, app.rows) == ([""], "CAT")


@pytest.mark.parametrize("by_key", [False, True], ids=["button", "shortcut"])
def test_what_is_pressed_while_the_app_loads_is_done_once_it_has(app, by_key):
    def press(window):
        if not by_key:
            return window.start_screen.others[1].invoke()
        window._look_again.cancel()
        return app.keys(window.start_screen.select, "Ctrl-n", wait=False)

    app.launch(press)
    app.settle()
    assert app.window.app.mode.is_new


def test_the_app_loads_by_itself(app):
    app.launch(lambda _: None)
    app.wait_for(lambda: app.window["menu"])
    app.press("Type")
    assert app.window.app.mode.is_new
