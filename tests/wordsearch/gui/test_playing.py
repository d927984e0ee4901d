import webbrowser
from pathlib import Path

import pytest

from tests.driver import listed, shown_as
from wordsearch.common.palette import Role
from wordsearch.reading.reader import text_of
from wordsearch.state import browser

WRAPPED = "NETQPLA\nZJQKVXW\nKETZROC\nQZJKVXW\n#\nplanet rocket"


@pytest.fixture
def game(app, file):
    app.press("Hide the answers: I want hints, or to play")
    app.path = file("XCAT\nDOGQ\n#\ncat dog emu")
    app.open(app.path)
    return app


def test_hints_give_away_one_thing_at_a_time(game):
    grid, table = game.view.letters, game.words.table
    game.select(table, "cat")
    assert shown_as(grid, Role.PLAIN) == "XCATDOGQ"
    assert listed(table) == [("cat", ""), ("dog", ""), ("emu", "")]
    game.press("Hint: where to look")
    assert (shown_as(grid, Role.HINTED), "top left part" in game.text()) == ("XC", True)
    game.press("Hint: first letter")
    assert (shown_as(grid, Role.FIRST), shown_as(grid, Role.PLAIN)) == ("C", "XATDOGQ")
    assert "row 1, column 2." in game.text()
    game.keys(table.tree, "Return")
    assert "going right" in game.text()
    assert shown_as(grid, Role.PLAIN) == "XATDOGQ"
    game.press("Show the word")
    assert (shown_as(grid, Role.SELECTED), shown_as(grid, Role.PLAIN)) == ("AT", "XDOGQ")
    game.press("Show answers")
    assert shown_as(grid, Role.FOUND) == "CATDOG"


def test_words_are_marked_by_drag_and_by_keys_until_finished(game):
    grid = game.view.letters
    labels = grid.pool.labels
    game.drag(labels[0], labels[2])
    assert "not one of the words" in game.text()
    game.drag(labels[3], labels[2], labels[1])
    assert (shown_as(grid, Role.FOUND), "2 of 3 to go" in game.text()) == ("CAT", True)
    assert [bool(label["image"]) for label in labels] == [False, True, True, True] + [False] * 4
    assert listed(game.words.table)[0] == ("cat", "✓ Found")
    game.keys(grid.surface, "Ctrl-Home", "Down", "Return", "Right", "Right", "Return")
    assert "Finished!" in game.text()
    assert "with no hints. Not in the grid: emu." in game.text()
    game.press("Play again")
    assert shown_as(grid, Role.FOUND) == ""


def test_progress_comes_back_however_the_puzzle_is_opened(game, file):
    for at in (1, 3):
        game.click(game.view.letters.pool.labels[at])
    game.launch()
    game.press("Continue with puzzle.txt")
    assert shown_as(game.view.letters, Role.FOUND) == "CAT"
    game.open(file("HI\n#\nhi", "other.txt"))
    game.launch()
    game.open(game.path)
    assert shown_as(game.view.letters, Role.FOUND) == "CAT"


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
    assert listed(game.words.table) == [("xca", "")]  # with no word of where, or whether
    assert not any(label["image"] for label in game.view.letters.pool.labels)


def test_a_variant_is_offered_kept_with_its_puzzle_and_played(app, file):
    app.open(path := file(WRAPPED))
    assert "2 words wrap round the edges." in app.text()
    app.press("Show me")
    assert listed(app.words.table)[0] == ("planet", "row 1, col 5, wraps")
    app.open(file(WRAPPED.replace("Q", "Y"), "other.txt"))
    assert "0 of 2 found" in app.text()
    app.open(path)
    app.press("Play")
    labels = app.view.letters.pool.labels
    app.drag(labels[4], labels[2])
    assert shown_as(app.view.letters, Role.FOUND) == "NETPLA"


def test_a_player_s_own_bent_path_counts(app, file):
    app.open(file("PLA\nQZN\nTEE\nJKT\n#\nplanet"))
    app.menu("Puzzle", "Words May Bend")
    assert "1 of 1 found" in app.text()
    app.press("Play")
    labels = app.view.letters.pool.labels
    app.drag(labels[0], labels[6])
    assert shown_as(app.view.letters, Role.FOUND) == "PLANTE"


def test_filled_letters_show_only_with_the_answers(app, file):
    app.open(file("PL.NET\nZJQKVX\n#\nplanet"))
    app.menu("Puzzle", "Empty Cells Are Missing Letters")
    assert shown_as(app.view.letters, Role.FILLED) == "A"
    app.press("Play")
    assert app.rows == "PL.NET/ZJQKVX"


def test_in_play_a_word_that_the_list_lacks_is_looked_for_and_added(opened):
    opened.press("Play")
    opened.type(opened.words.box, "met")
    opened.press("Hint: where to look")
    assert "met starts in the bottom right" in opened.text()
    opened.press("Add it to the list")
    assert ("met", "") in listed(opened.words.table) and "5 words to find" in opened.text()
