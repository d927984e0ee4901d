import gc
import weakref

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
    app.window.app.quit()
    assert (app.is_open, endless.stopped.wait(5)) == (False, True)


def test_every_puzzle_of_a_file_can_be_chosen(app, file):
    app.open(file(BOOK))
    assert "3 puzzles" in app.text()
    app.press("Next ›")
    assert (app.rows, app.chooser.box.get()) == ("COW/JQZ/XKV", "2. Farm")
    app.choose(app.chooser.box, "Puzzle 3")
    assert "Line 14: this row has 2 cells" in app.text(app.dialog)
    app.press("Close")
    app.menu("File", "Quit")
    app.launch()
    app.reopen("puzzle.txt")
    app.press("‹ Previous")
    assert app.rows == "CAT/QZJ/KVX"


def test_a_close_call_is_a_question(app, file):
    app.open(file("Moose\nTiger\nOtter\nEmu\n\nTIGERQ\nXOTTER\nEMUKVZ"))
    assert 'Is "Moose" in the list of words to find? It was read as' in app.text()
    for answer, tally in (("No", "3 of 3 found"), ("Yes", "3 of 4 found")):
        app.press(answer)
        assert (tally in app.text(), "Is " in app.text()) == (True, False)
        assert app.window.title().startswith("puzzle.txt")
        app.menu("Edit", "Undo")


def test_doubtful_digits_are_stepped_through(app, file):
    app.open(file("M0ONQZJKVX\nQZJKVXQ8JK\nZJKVXQZJ1V\n\nmoon"))
    grid = app.view.letters
    assert shown_as(grid, Role.DOUBTFUL).replace("?", "") == "081"
    app.keys(grid.surface, "Key-x", "F8")
    assert "Row 1, column 2" in app.text()
    app.press("O")
    app.keys(grid.surface, "Return", "Key-l", "Key-x")
    assert app.rows == "MOONQZJKVX/QZJKVXQ8JK/ZJKVXQZJLV"
    assert listed(app.words.table) == [("moon", "row 1, col 1 →")]
    assert "worth a look" not in app.text()


def test_pasted_text_keeps_its_alphabet(app):
    app.copy("КОТ\nЖЫЮ\n#\nкот")
    app.press("Paste a puzzle")
    assert app.rows == "КОТ/ЖЫЮ"
