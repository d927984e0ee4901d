import os
import random
import threading
import tkinter as tk
from tkinter import font

import pytest

from tests.driver import Endless, listed, shown_as
from wordsearch import Letter, solve
from wordsearch.common.palette import Role
from wordsearch.gui.menu_bar import SAMPLES
from wordsearch.state import selection


def test_the_start_screen_opens_a_file(app, file):
    assert "text file of a word search" in app.text()
    app.will_choose()
    app.press("Select Word Puzzle")
    assert app.window.start_screen.winfo_viewable()
    app.will_choose(file("CAT\nXYZ\n#\ncat"))
    app.press("Select Word Puzzle")
    assert app.window.title().startswith("puzzle.txt")
    assert not app.window.start_screen.winfo_viewable()


def test_the_samples(app):
    app.menu("File", "Open Sample", "Coding words")
    assert "16 of 16 found" in app.text()
    assert len(app.view.letters.pool.labels) == 400
    tallies = []
    for label in SAMPLES:
        app.menu("File", "Open Sample", label.replace("&", ""))
        tallies.append(app.view.panel.headline.heading.whole)
    assert tallies == [
        "16 of 16 found",
        "11 of 12 found",
        "11 of 11 found",
        "9 of 9 found",
        "11 of 11 found",
        "2 of 11 left",
    ]


def test_one_square_label_per_letter_in_green_or_red(opened):
    grid = opened.view.letters
    labels = opened.all(tk.Label, grid)
    assert "".join(label["text"] for label in labels) == "CATXQZOZJKVMWZJKVUPLAMET"
    assert all(label.winfo_width() == label.winfo_height() > 20 for label in labels)
    assert shown_as(grid, Role.FOUND) == "CATOW"
    assert len(shown_as(grid, Role.UNUSED)) == 19
    weights = [font.nametofont(label["font"], grid).cget("weight") for label in labels[2:4]]
    assert weights == ["bold", "normal"]


def test_the_bank(opened):
    assert "2 of 4 found" in opened.text()
    assert listed(opened.words.table) == [
        ("cat", "row 1, col 1 →"),
        ("cow", "row 1, col 1 ↓"),
        ("planet", "Misspelt as PLAMET"),
        ("yak", "Not in the grid"),
    ]


def test_selecting_by_mouse_and_keys(opened):
    grid, table = opened.view.letters, opened.words.table
    opened.select(table, "cat")
    assert (shown_as(grid, Role.FIRST), shown_as(grid, Role.SELECTED)) == ("C", "AT")
    opened.keys(table.canvas, "Down")
    assert shown_as(grid, Role.SELECTED) == "OW"
    opened.keys(table.canvas, "Escape")
    assert shown_as(grid, Role.FOUND) == "CATOW"


def test_a_letter_selects_its_words(opened):
    grid, table = opened.view.letters, opened.words.table
    opened.click(grid.pool.labels[0])
    assert (table.selected, shown_as(grid, Role.SELECTED)) == ([0, 1], "ATOW")
    opened.keys(grid.surface, "Down", "Return")
    assert table.selected == [1]
    opened.click(grid.pool.labels[4])
    assert "No listed word uses row 1, column 5" in opened.text()


def test_a_word_that_occurs_twice_and_looks_like_tcl(app, file):
    app.open(file('CATXTAC\n#\n"{$cat}"'))
    assert listed(app.words.table) == [("{$cat}", "2 times")]
    app.select(app.words.table, "{$cat}")
    app.press("Next place")
    assert "column 7, going left (2 of 2)" in app.text()


def test_a_huge_grid_has_labels_only_for_what_is_visible(app, file):
    chance = random.Random(1)
    rows = ["".join(chance.choices("BCDFGH", k=1000)) for _ in range(1000)]
    rows[900] = rows[900][:800] + "ZEAL" + rows[900][804:]
    app.open(file("\n".join(rows) + "\n#\nzeal"))
    grid = app.view.letters
    labels = list(grid.pool.labels)
    assert 100 < len(labels) < 3000
    app.select(app.words.table, "zeal")
    assert shown_as(grid, Role.SELECTED) == "EAL"
    top = grid.down.first
    app.wheel(labels[0], 3)
    app.keys(grid.surface, "Prior", "Next")
    assert grid.down.first == top + 3
    assert shown_as(grid, Role.SELECTED) == "EAL"
    assert labels[0]["text"] == rows[grid.down.first][grid.across.first]
    assert grid.pool.labels == labels
    app.keys(grid.surface, "Ctrl-End")
    assert labels[-1]["text"] == rows[-1][-1]
    assert grid.down.first + grid.down.visible == 1000


def test_zoom_and_resize(opened):
    def side():
        return opened.view.letters.pool.labels[0].winfo_width()

    opened.menu("File", "Open Sample", "Kitchen, with a hidden message")
    fitted = side()
    opened.keys(opened.view.letters.surface, "Ctrl-minus")
    assert side() < fitted
    opened.keys(opened.view.letters.surface, "Ctrl-Key-0")
    assert side() == fitted
    opened.window.geometry("{}x{}".format(*opened.window.minsize()))
    opened.wait_for(lambda: side() < fitted)


def test_another_puzzle_replaces_the_first(opened, file):
    opened.select(opened.words.table, "cat")
    opened.open(file("HI\n#\nhi", "second.txt"))
    assert [label["text"] for label in opened.all(tk.Label, opened.view.letters)] == ["H", "I"]
    assert shown_as(opened.view.letters, Role.FOUND) == "HI"
    assert opened.window.title().startswith("second.txt")


def test_a_bad_file_leaves_the_puzzle(opened, file):
    opened.open(file("ABCD\nEFG\nHIJK\n#\nABC", "ragged.txt"))
    said = opened.text()
    assert "ragged.txt" in said
    assert "Line 2: this row has 3 cells, but the others have 4" in said
    opened.press("‹ Back")
    assert "2 of 4 found" in opened.text()


def test_slow_work_shows_progress_and_can_be_cancelled(opened, file, monkeypatch):
    endless = Endless()
    monkeypatch.setattr("wordsearch.state.mode.solve", endless)
    opened.window.app.open([file("HI\n#\nhi", "slow.txt")])
    opened.wait_for(endless.started.is_set)
    opened.press("Cancel")
    assert endless.stopped.wait(10)
    assert "Solving was cancelled." in opened.text()
    assert shown_as(opened.view.letters, Role.PLAIN) == "HI"
    monkeypatch.setattr("wordsearch.state.mode.solve", solve)
    opened.press("Solve")
    assert "1 of 1 found" in opened.text()
    assert "Cancel" not in opened.text()


def test_two_files_in_either_order(app, file):
    app.open(file("cat\nemu\nhorse", "words.txt"), file("CATX\nQZJK", "grid.txt"))
    assert "1 of 3 found" in app.text()
    assert app.window.title().startswith("grid.txt")


def test_two_whole_puzzles_are_not_taken_for_a_grid_and_its_words(opened, file):
    opened.open(file("C A T\nX Y Z\n\ncat", "a.txt"), file("D O G\nQ J K\n\ndog", "b.txt"))
    assert "two puzzles" in opened.text(opened.dialog)


def test_a_word_selected_during_a_letter_s_lookup_wins(opened, monkeypatch):
    release = threading.Event()
    through = selection.through
    monkeypatch.setattr(selection, "through", lambda *given: release.wait(10) and through(*given))
    opened.keys(opened.view.letters.surface, "Return", wait=False)
    opened.keys(opened.words.table.canvas, "End", wait=False)
    release.set()
    opened.settle()
    assert "yak is not in the grid" in opened.text()


def test_a_dictionary_that_has_gone_gives_the_default_and_a_notice(app, file):
    app.open(file("HORSEQ\nQCATQZ"))
    app.will_choose(mine := file("qcat", "mine.txt"))
    with app.dictionary() as choices:
        app.choose(choices.dictionary, "Browse…")
    os.remove(mine)
    app.open(file("MOUSEQ\nQZJKQZ", "next.txt"))
    assert "MOUSE" in [row[0] for row in listed(app.words.table)]
    assert 'Cannot use mine.txt: there is no such file. Using "common".' in app.text()
    with app.dictionary() as choices:
        assert choices.dictionary.get() == "common"


def test_no_bank_shows_dictionary_words_until_one_is_added(app, file):
    app.open(file("HORSEQ\nQCATQZ"))
    assert "no word list" in app.text()
    assert [row[0] for row in listed(app.words.table)] == ["HORSE"]
    with app.dictionary() as choices:
        app.keys(choices.min_length, "Down")
    assert "CAT" in [row[0] for row in listed(app.words.table)]
    app.will_choose(file("qca", "mine.txt"))
    with app.dictionary() as choices:
        app.choose(choices.dictionary, "Browse…")
    assert [row[0] for row in listed(app.words.table)] == ["QCA"]
    app.will_choose(file("cat, dog", "words.txt"))
    app.press("Add a list…")
    assert "1 of 2 found" in app.text()
    assert "no word list" not in app.text()


def test_notes_show(app, file):
    app.open(file("My pets\n\nC A T\nX Y Z\n\ncat\nCat"))
    assert "My pets" in app.text()
    app.press("1 note")
    assert '"Cat"' in app.text(app.dialog)


def test_any_word_can_be_looked_for(opened):
    opened.keys(opened.view.letters.surface, "Ctrl-f")
    opened.type(opened.window.focus_get(), "lame")
    assert listed(opened.words.table) == [("lame", "row 4, col 2 →")]
    assert shown_as(opened.view.letters, Role.SELECTED) == "AME"


def test_leftover_letters_can_be_copied(opened):
    opened.menu("Puzzle", "Leftover Letters…")
    opened.press("Copy")
    assert opened.window.clipboard_get() == "XQZZJKVMZJKVUPLAMET"


@pytest.mark.parametrize(
    ("label", "says"),
    [("How to Use", "Green letters"), ("About", "SCOWL"), ("Third-party Notices", "Permission to")],
)
def test_help(app, label, says):
    app.menu("Help", label)
    assert says in app.text(app.dialog)


def test_a_bug_shows_details_and_the_app_stays(opened):
    del opened.window.report_callback_exception
    opened.window.after_idle(lambda: 1 / 0)
    opened.settle()
    opened.press("Copy")
    assert "ZeroDivisionError" in opened.window.clipboard_get()
    opened.press("Close")
    assert "2 of 4 found" in opened.text()


def test_a_dropped_file_opens(app, file):
    pytest.importorskip("tkinterdnd2")
    app.settle()
    handler = app.window.bind("<<Drop>>").split()[0]
    assert app.window.tk.call(handler, (file("HI\n#\nhi", "a {b} c.txt"),)) == "copy"
    app.settle()
    assert app.window.title().startswith("a {b} c.txt")


def test_found_letters_are_green_on_powder_blue_and_the_rest_red_on_white(opened):
    """By what the screen shows, so that a change to the palette cannot pass unnoticed."""

    def colours(label):
        return [[part >> 8 for part in label.winfo_rgb(label[key])] for key in ("fg", "bg")]

    labels = opened.view.letters.pool.labels
    (red, green, blue), ground = colours(labels[0])
    assert (green > 80, green > 2 * max(red, blue), ground) == (True, True, [176, 224, 230])
    (red, green, blue), ground = colours(labels[3])
    assert (red > 180, max(green, blue) < 40, ground) == (True, True, [255, 255, 255])


def test_a_reused_label_gets_its_colours_from_its_letter(opened, monkeypatch):
    monkeypatch.setattr(Letter, "colour_label", lambda _, label, *__: label.configure(fg="purple"))
    opened.select(opened.words.table, "cat")
    assert [label["fg"] for label in opened.view.letters.pool.labels].count("purple") == 3
