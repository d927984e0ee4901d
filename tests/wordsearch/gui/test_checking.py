from tests.driver import Endless, listed, shown_as
from wordsearch.common.palette import Role
from wordsearch.gui.check_window import CheckWindow
from wordsearch.state import edits

FAULTY = "MARSQ\nZJKVX\nSRAMQ\nQCRAP\n#\nmars venus"
BOOK = "C A T X\nQ Z J K\nV B N M\n\ncat\n\nD O G X\nQ Z J K\nG O D M\n\ndog"


def test_the_verdict_is_shown_masked_and_mended_in_one_step(app, file):
    app.open(file(FAULTY))
    assert "1 missing" in app.text() and not {"rude", "repeated"} & {*app.text().split()}
    app.menu("Puzzle", "Check")
    app.press("1 rude")
    assert listed(app.words.table) == [("C***", "row 4, col 2 →")]
    assert (shown_as(app.view.letters, Role.SELECTED), "CRAP" in app.text()) == ("RAP", False)
    app.press("List all the words")
    app.press("1 repeated")
    assert listed(app.words.table) == [("mars", "2 times")]
    before = app.rows
    app.press("Mend…")
    assert 'This puts in "venus". It removes the repeated and rude words' in app.text(app.dialog)
    app.press("Mend it")
    assert "2 of 2 found" in app.text() and not {"rude", "Mend…"} & {*app.text().split()}
    app.menu("Edit", "Undo")
    assert app.rows == before
    app.press("Play")
    assert "rude" not in app.text()
    app.press("Print…")
    assert "has 1 missing word and 1 repeated word and 1 rude word" in app.text(app.dialog)


def test_a_mend_is_dropped_if_the_grid_has_changed_since_it_was_worked_out(app, file):
    app.open(file(FAULTY))
    app.press("Mend…")
    app.document.apply(lambda now: edits.add_row(now, 0))
    before = app.document.puzzle
    app.press("Mend it")
    assert app.document.puzzle == before


def test_a_word_with_no_room_is_offered_a_larger_grid(app, file):
    app.open(file("CAT\nDOG\nHEN\n#\ncat dog hen rabbit"))
    app.press("Mend…")
    assert 'There is no room for "rabbit"' in app.text(app.dialog)
    app.press("Make a larger grid…")
    app.press("Make it")
    assert app.window.app.mode.solution.verdict.is_clean and app.document.puzzle.grid.width > 6
    assert app.document.puzzle.entries == ("cat", "dog", "hen", "rabbit")


def test_a_folder_is_checked_and_a_row_opens_its_puzzle(app, file, tmp_path):
    for name, text in {"a.txt": "", "b.txt": BOOK, "c.txt": FAULTY}.items():
        file(text, name)
    app.will_choose(str(tmp_path))
    app.menu("File", "Check a Folder…")
    (window,) = app.all(CheckWindow)
    assert listed(window.table) == [
        ("a.txt", "It is empty."),
        ("b.txt", "Clean."),
        ("b.txt, puzzle 2", "Repeated: dog."),
        ("c.txt", "Missing: venus. Repeated: mars. Rude: C***."),
    ]
    app.select(window.table, "b.txt, puzzle 2")
    app.press("Open it")
    assert app.rows == "DOGX/QZJK/GODM"


def test_many_files_are_checked_until_cancelled(app, file, monkeypatch):
    endless = Endless()
    monkeypatch.setattr("wordsearch.reading.checking.judge", endless)
    app.window.app.open([file("", "a.txt"), file(FAULTY, "b.txt"), file(FAULTY, "c.txt")])
    app.wait_for(endless.started.is_set)
    app.press("Cancel")
    assert endless.stopped.wait(10)
    assert "0 of 1 clean" in app.text() and "Cancelled" in app.text()


def test_a_fault_of_needed_letters_cannot_be_mended(app, file):
    app.open(file("CRAP\nAUNI\nTGTN\n#\ncat rug ant pin"))
    app.menu("Puzzle", "Check")
    app.press("Mend…")
    assert "No filler letter would help" in app.text(app.dialog)
