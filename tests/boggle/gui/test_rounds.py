import pytest

from tests.driver import listed
from wordsearch import Point


@pytest.fixture
def playing(app, solved, monkeypatch):
    """A round on a known board, with a clock that the test moves."""
    solved.now = 0
    monkeypatch.setattr(solved.game_state.game, "clock", lambda: solved.now)
    monkeypatch.setattr(solved.playing._ticker, "start", lambda: None)  # or nothing would settle
    app.paste_board("xxx/zzz")  # so that the words which were seen last are another board's
    app.press("Play a round")
    app.press("We shake real dice")
    app.press("Ready")
    app.paste_board("cat/xos")
    app.press("Start the round")
    app.press("Start")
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
    assert [row[1] for row in listed(playing.scores.table) if row[0] == "Nobody"] == [
        "CATS",
        "CAT",
        "TAX",
    ]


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
    assert listed(solved.scores.totals.table) == [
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
    assert listed(app.boggle.scores.totals.table)[:2] == [("ann", "0", "2"), ("cy", "1", "2")]


def score_lists(app, dialog, *lists):
    for column, text in zip(dialog.lists.columns, lists, strict=True):
        column.words.insert("1.0", text)
    app.press("Score the round")


def test_a_game_of_three_rounds_with_real_dice(app, playing):
    app.press("Finish now")
    app.choose(playing.lists.goal.unit, "rounds")
    score_lists(app, playing, "coats", "cat")
    for number, (board, lists) in enumerate(
        {"dog/xyz": ("", "dog"), "tax/xxx": ("tax", "")}.items(), 2
    ):
        app.press("Next round")
        assert f"Round {number}: shake the dice" in app.text() and "6 tiles to fill" in app.text()
        app.paste_board(board)
        assert listed(playing.results.table) == []
        app.press("Start the round")
        app.press("Start")
        app.press("Finish now")
        score_lists(app, playing, *lists)
    app.launch()
    app.press("Boggle")
    assert "Player 1 wins the game, with 3 points" in app.text()
    assert listed(app.boggle.scores.totals.final) == [
        ("Player 1", "2 + 0 + 1", "3", "COATS (2)"),
        ("Player 2", "1 + 1 + 0", "2", "CAT (1)"),
    ]
    app.press("New game")
    app.press("Ready")
    assert "Round 1: shake the dice" in app.text()
    assert [player.total for player in app.boggle.game_state.game.players] == [0, 0]


def test_a_game_to_some_points_can_be_drawn(app, solved):
    app.press("Score a round")
    app.choose(solved.lists.goal.unit, "points")
    solved.lists.goal.number.set(2)
    score_lists(app, solved, "coats", "cat tax")
    assert "Player 1 and Player 2 draw the game, with 2 points" in app.text()


def stickers(dialog):
    return [badge["text"] for badge in dialog.board.pool._badges if not badge["text"].isdigit()]


def test_a_bonus_brings_rules_that_use_it_and_one_click_changes_them(app, solved):
    assert not solved.board.pool._badges and not solved.toolbar.game.winfo_viewable()
    app.keys(solved.board.surface, "asterisk", "asterisk")
    assert (stickers(solved), solved.toolbar.game.get()) == (["TL"], "Ruzzle (unofficial)")
    assert listed(solved.results.table)[0] == ("COATS", "21")
    solved.board.menu.invoke("Triple Word")
    app.choose(solved.toolbar.game, "Word Blitz (unofficial)")
    assert listed(solved.results.table)[0] == ("COATS", "30")
    app.press("Score a round")
    app.launch()
    app.press("Boggle")
    app.press("Back")
    assert (stickers(app.boggle), listed(app.boggle.results.table)[0][1]) == (["TW"], "30")
    app.choose(app.boggle.toolbar.game, "Classic")
    assert stickers(app.boggle) == []
    app.press("Roll")
    assert "Rules: Classic" in app.text()


def test_an_untouched_board_takes_the_letters_of_a_new_dictionary(app, dialog, file):
    app.will_choose(file("кошка\nсобака\nлошадь", "ru.txt"))
    with app.boggle_rules() as rules:
        app.choose(rules.dictionary, "Browse…")
    assert not any(tile.isascii() for row in dialog.game_state.editor.board.tiles for tile in row)


def test_a_round_is_scored_from_the_goal_and_the_app_quits_from_here(app, solved):
    app.press("Score a round")
    solved.lists.columns[0].words.insert("1.0", "coats")
    app.keys(solved.lists.goal.unit, "Ctrl-Return")
    assert "2 points for Player 1" in app.text(solved)
    app.menu("File", "Quit", of=solved)
    assert not app.is_open


def test_the_goal_has_a_number_only_once_it_has_a_unit(app, solved):
    app.press("Score a round")
    goal = solved.lists.goal
    assert not goal.number.winfo_viewable()
    app.choose(goal.unit, "points")
    assert (goal.number.winfo_viewable(), goal.number.get()) == (True, "50")


def test_words_and_scores_are_dropped_only_after_a_question(app, solved):
    game = solved.game_state.game
    app.press("Score a round")
    solved.lists.columns[1].words.insert("1.0", "coats")
    app.press("×")
    app.press("Keep")
    app.menu("Game", "Play a Round", of=solved)
    app.press("Keep them")
    app.press("Score the round")
    for answer, totals in (("Cancel", [0, 2]), ("Start", [0, 0])):
        app.menu("Game", "New Game…", of=solved)
        app.press(answer)
        assert [player.total for player in game.players] == totals
    app.press("Score a round")
    app.press("×")
    assert len(solved.lists.columns) == 1


def test_no_board_is_opened_in_the_middle_of_a_round(app, playing, file):
    playing.open(file("dog/xyz"))
    app.settle()
    assert "A round is in hand" in app.text(app.dialog)
    assert playing.game_state.editor.board.tiles[0] == ("C", "A", "T")


def test_in_another_language_any_word_may_be_one_that_nobody_found(app, dialog, file):
    app.will_choose(file("кот\nток", "ru.txt"))
    with app.boggle_rules() as rules:
        app.choose(rules.dictionary, "Browse…")
    app.paste_board("кот/жжж")
    app.press("Score a round")
    score_lists(app, dialog, "кот", "")
    assert listed(dialog.scores.table)[-1][:2] == ("Nobody", "ТОК")


def test_a_round_s_time_is_saved_as_it_runs(app, home):
    app.press("Boggle")
    now = [0]
    app.boggle.game_state.game.clock = lambda: now[0]
    app.press("Play a round")
    app.press("Ready", wait=False)
    app.press("Start", wait=False)

    def saved_seconds():
        return sum(game.work["seconds"] for game in app.store.find("game"))

    app.wait_for(lambda: app.boggle.game_state.game.referee and saved_seconds() == 180)
    for now[0] in (20, 50):
        app.wait_for(lambda: saved_seconds() == 180 - now[0], 5)


def test_a_removed_player_leaves_no_stale_scores(app):
    app.press("Boggle")
    app.paste_board("cat/xos")
    game = app.boggle.game_state.game
    app.press("Score a round")
    game.write(0, "Ann", "cat")
    game.write(1, "Bo", "cot")
    game.go_to("scores")
    app.press("Edit lists")
    game.remove_player(1)
    app.boggle.scores.table.restyle()
    assert app.errors == []


def test_a_table_settles_its_game_first_and_sees_the_board_throughout(app, solved, file):
    app.paste_board("xxx/zzz")
    app.press("Play a round")
    app.press("We shake real dice")
    app.dialog.names.show("Ann, Bo, Cy")
    app.press("No time limit")
    app.choose(app.dialog.goal.unit, "points")
    app.press("Ready")
    app.paste_board("cat/xos")
    app.press("Start the round")
    assert "0:00" in app.text(solved) and not any(
        label["text"] for label in solved.board.pool.labels
    )
    app.press("Start", wait=False)
    app.press("Finish now")
    assert solved.board.winfo_viewable()
    app.press("Turn")
    score_lists(app, solved, "coats", "7", "")
    assert "Bo wins round 1" in app.text(solved) and solved.game_state.game.goal == ("points", 50)
    app.will_choose(file("dog/xyz"))
    app.menu("File", "Open Board…", of=solved)
    assert [player.earlier for player in solved.game_state.game.players] == [[2], [7], [0]]
    assert solved.results.winfo_viewable()


def test_a_path_leaves_a_doubtful_tile_its_mark(app, solved):
    solved.game_state.editor.replace(solved.game_state.editor.board, {Point(0, 0): ("G",)})
    app.settle()
    app.select(solved.results.table, "CAT")
    assert "1 ?" in stickers(solved)


@pytest.mark.parametrize("hides_late", [False, True])
def test_no_round_starts_on_a_board_whose_words_have_shown(app, dialog, hides_late):
    app.paste_board("pers/latg/sine/ters")
    seen = dialog.game_state.editor.board
    if hides_late:
        app.menu("View", "Hide the Words", of=dialog)
    app.press("Play a round")
    app.press("Ready")
    assert (dialog.game_state.editor.board != seen, app.dialog) == (True, None)
    assert dialog.game_state.game.stage == "play"


def test_the_timer_is_large_and_warns_near_the_end(app, playing, monkeypatch):
    panel, bells = playing.playing, []
    monkeypatch.setattr(panel, "bell", lambda: bells.append(1))
    assert panel.time.winfo_height() > 3 * panel.box.winfo_height()
    assert "Round 1" in app.text(playing) and "Player\xa02:\xa00" in app.text(playing)
    for playing.now, style in ((150, ""), (165, "Warning.TLabel"), (170, "Warning.TLabel")):
        panel._tick()
        assert str(panel.time["style"]) == style
    assert bells == [1]


def test_nobody_is_said_to_have_missed_a_word_when_only_scores_were_given(app, solved):
    app.press("Score a round")
    score_lists(app, solved, "4", "7")
    assert [row[0] for row in listed(solved.scores.table)] == ["Player 1", "Player 2"]
