import pytest

from tests.driver import listed


@pytest.fixture
def playing(app, solved, monkeypatch):
    """A round on a known board, with a clock that the test moves."""
    solved.now = 0
    monkeypatch.setattr(solved.game_state.game, "clock", lambda: solved.now)
    monkeypatch.setattr(solved.playing._ticker, "start", lambda: None)  # or nothing would settle
    app.press("Play a round")
    app.press("This board")
    return solved


def test_a_round_is_typed_dragged_paused_and_timed(app, playing):
    labels = playing.board.pool.labels
    assert "3:00" in app.text(playing) and not playing.results.winfo_viewable()
    app.type(playing.playing.box, "dog\n")
    assert "DOG is a word, but it is not on this board." in app.text(playing)
    app.drag(*(labels[at] for at in (0, 4, 1, 2, 5)))
    assert "Yes! COATS scores 2 points." in app.text(playing)
    app.press("Pause")
    assert not any(label["text"] for label in labels)
    app.press("Go on")
    playing.now = 180
    playing.playing._tick()
    app.settle()
    assert "Time is up!" in app.text(playing) and "CATS" not in app.text(playing)
    app.press("Score the round")
    assert "Round 1: 2 points for Player 1" in app.text(playing)
    assert "Nobody found: CATS, CAT, TAX" in app.text(playing)


def test_three_players_by_keyboard_alone_and_after_a_relaunch(app, solved):
    def type_on(text, *keys):
        app.type(solved.focus_get(), text)
        app.keys(solved.focus_get(), *keys)

    app.keys(solved.board.surface, "Ctrl-e")
    for text in ("ann", "cat, coats", "bob"):
        type_on(text, "Tab")
    type_on("cat cats", "Tab")
    app.keys(solved.focus_get(), "space")
    type_on("cy", "Tab")
    type_on("oats", "Ctrl-Return")
    assert listed(solved.pane.totals.table) == [
        ("ann", "2", "2"),
        ("bob", "1", "1"),
        ("cy", "0", "0"),
    ]
    assert listed(solved.scores.table)[0] == ("ann", "CAT", "Shared")
    app.keys(solved.focus_get(), *["Down"] * 5, "Return")
    assert listed(solved.scores.table)[4] == ("cy", "OATS", "1 point (ruled)")
    app.launch()
    app.press("Boggle")
    assert "ann wins round 1" in app.text()
    app.press("Next round")
    assert "6 tiles to fill in" in app.text()
    app.paste_board("dog/xyz")
    app.press("Score a round")
    app.keys(app.boggle.lists.columns[1].words, "Tab")
    app.type(app.boggle.focus_get(), "dog")
    app.press("Score the round")
    assert listed(app.boggle.pane.totals.table)[:2] == [("ann", "0", "2"), ("cy", "1", "2")]
