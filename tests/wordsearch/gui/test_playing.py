import shutil
import webbrowser
from pathlib import Path

import pytest

from tests.driver import found_in_play, listed, shown_as
from tests.paths import DATA
from wordsearch.common.palette import Role
from wordsearch.reading.reader import text_of
from wordsearch.state import browser

WRAPPED = "NETQPLA\nZJQKVXW\nKETZROC\nQZJKVXW\n#\nplanet rocket"


@pytest.fixture
def game(app, file):
    app.press("Hide the answers")
    app.path = file("XCAT\nDOGQ\n#\ncat dog emu")
    app.open(app.path)
    return app


def test_hints_give_away_one_thing_at_a_time(game):
    grid = game.view.letters
    game.select_in_play("cat")
    assert shown_as(grid, Role.PLAIN) == "XCATDOGQ"
    assert (game.in_play, game.words.table.winfo_viewable()) == (["cat", "dog", "emu"], False)
    game.press("Hint: where to look")
    assert (shown_as(grid, Role.HINTED), "top left part" in game.text()) == ("XC", True)
    game.press("Hint: first letter")
    assert (shown_as(grid, Role.FIRST), shown_as(grid, Role.PLAIN)) == ("C", "XATDOGQ")
    assert "row 1, column 2." in game.text()
    game.keys(game.words.columns.canvas, "Return")
    assert "going right" in game.text()
    assert shown_as(grid, Role.PLAIN) == "XATDOGQ"
    game.press("Show the word")
    assert (shown_as(grid, Role.SELECTED), shown_as(grid, Role.PLAIN)) == ("AT", "XDOGQ")
    game.press("Reveal")
    assert shown_as(grid, Role.FOUND) == "CATDOG"


def test_words_are_marked_by_drag_and_by_keys_until_finished(game):
    grid = game.view.letters
    labels = grid.pool.labels
    game.drag(labels[0], labels[2])
    assert "not one of the words" in game.text()
    game.drag(labels[3], labels[2], labels[1])
    assert (found_in_play(grid), "2 of 3 to go" in game.text()) == ({0: "CAT"}, True)
    assert [bool(label["image"]) for label in labels] == [False, True, True, True] + [False] * 4
    assert game.in_play == ["✓cat", "dog", "emu"]
    game.keys(grid.surface, "Ctrl-Home", "Down", "Return", "Right", "Right", "Return")
    assert "Finished!" in game.text() and found_in_play(grid) == {0: "CAT", 1: "DOG"}
    assert "with no hints. Not in the grid: emu." in game.text()
    game.press("Play again")
    assert found_in_play(grid) == {}


def test_progress_comes_back_however_the_puzzle_is_opened(game, file):
    for at in (1, 3):
        game.click(game.view.letters.pool.labels[at])
    game.launch()
    game.reopen("puzzle.txt")
    assert found_in_play(game.view.letters) == {0: "CAT"}
    game.open(file("HI\n#\nhi", "other.txt"))
    game.launch()
    game.open(game.path)
    assert found_in_play(game.view.letters) == {0: "CAT"}


def test_nothing_gives_hidden_answers_away(game, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda _: True)
    game.press("Print…")
    assert game.dialog.pages["values"] == ("The puzzle",)
    game.press("Print")
    page = text_of(Path(browser.page_path(".pdf")).read_bytes())
    assert "Name:" in page and "row" not in page and "found" not in page
    game.keys(game.view.letters.surface, "Ctrl-l")
    assert game.dialog is None
    game.type(game.words.box, "xca")
    assert game.in_play == ["xca"]  # with no word of where, or whether
    assert not any(label["image"] for label in game.view.letters.pool.labels)


def test_a_variant_is_offered_kept_with_its_puzzle_and_played(app, file):
    app.open(path := file(WRAPPED))
    assert "2 words wrap round the edges." in app.text()
    app.press("Yes")
    assert listed(app.words.table)[0] == ("planet", "row 1, col 5 wraps")
    app.open(file(WRAPPED.replace("Q", "Y"), "other.txt"))
    assert "0 of 2 found" in app.text()
    app.open(path)
    app.press("Play")
    labels = app.view.letters.pool.labels
    app.drag(labels[4], labels[2])
    assert found_in_play(app.view.letters) == {0: "NETPLA"}


def test_a_player_s_own_bent_path_counts(app, file):
    app.open(file("PLA\nQZN\nTEE\nJKT\n#\nplanet"))
    app.menu("Puzzle", "The Words", "May Bend")
    assert "1 of 1 found" in app.text()
    app.press("Play")
    labels = app.view.letters.pool.labels
    app.drag(labels[0], labels[6])
    assert found_in_play(app.view.letters) == {0: "PLANTE"}


def test_filled_letters_show_only_with_the_answers(app, file):
    app.open(file("PL.NET\nZJQKVX\n#\nplanet"))
    app.menu("Puzzle", "The Words", "May Cross Empty Cells")
    assert shown_as(app.view.letters, Role.FILLED) == "A"
    app.press("Play")
    assert app.rows == "PL.NET/ZJQKVX"


def test_in_play_a_word_that_the_list_lacks_is_looked_for_and_added(opened):
    opened.press("Play")
    opened.type(opened.words.box, "met")
    opened.press("Hint: where to look")
    assert "met starts in the bottom right" in opened.text()
    opened.press("Add it to the list")
    assert "met" in opened.in_play and "5 words to find" in opened.text()


BOOK = "Pets\n\nC A T X\nQ Z J K\nV B N M\n\ncat\n\nFarm\n\nC O W X\nQ Z J K\nH E N M\n\ncow\nhen"


def test_play_belongs_to_one_puzzle(game, file):
    game.open(other := file("HI\n#\nhi", "other.txt"))
    assert "1 of 1 found" in game.text()
    game.open(game.path)
    assert "3 words to find" in game.text()
    game.menu("File", "Make a Puzzle…")
    game.dialog.words.box.insert("1.0", "cat, dog")
    game.press("Make it")
    assert "1 sheet" in game.text()
    game.launch()
    game.open(other)
    assert "1 of 1 found" in game.text()


def test_a_book_stays_in_play_and_comes_back_at_its_last_puzzle(app, file):
    app.open(path := file(BOOK))
    app.press("Play")
    app.drag(*app.view.letters.pool.labels[:3])
    app.keys(app.words.columns.canvas, "Ctrl-g")
    assert app.in_play == ["cow", "hen"] and "2 words to find" in app.text()
    app.drag(*app.view.letters.pool.labels[:3])
    app.open(file("HI\n#\nhi", "other.txt"))
    app.launch()
    app.open(path)
    app.wait_for(lambda: len(app.chooser.box["values"]) == 2)
    assert app.in_play == ["✓cow", "hen"]
    assert app.chooser.box["values"] == ("1. Pets, finished", "2. Farm, started")
    app.menu("Puzzle", "Previous Puzzle")
    assert "Finished!" in app.text()


def test_a_long_list_is_all_in_view_and_the_keys_move_through_it(app, file):
    words = [f"{first}{second}x" for first in "abcdef" for second in "ghijklmnop"]
    app.open(file("CAT\n#\n" + " ".join(words)))
    app.press("Play")
    columns = app.words.columns
    assert max(box[3] for box in columns.boxes) <= columns.canvas.winfo_height()
    app.keys(columns.canvas, "Down", "Down", "Right")
    selected = app.window.app.mode.selection.rows[0]
    assert columns.boxes[selected][1] == columns.boxes[1][1] and selected > 1


def test_a_puzzle_left_under_the_released_setting_comes_back_in_play(app, home):
    app.close()
    shutil.rmtree(home)
    shutil.copytree(DATA / "user_folder_version_1", home)
    app.launch()
    app.reopen("sample.txt")
    assert "Reveal" in app.text()
