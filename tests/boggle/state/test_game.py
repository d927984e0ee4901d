import shutil

import pytest

from boggle import parse_board
from boggle.board import BoardReading
from boggle.solving.choices import Choices
from boggle.solving.judging import WordSheet, best_missed, score_round
from boggle.state.boggle_state import BoggleState
from boggle.state.editor import Tracer
from boggle.state.game import Game
from tests.paths import DATA
from wordsearch import Point
from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.work import unwatched
from wordsearch.state.store import Preferences, Store

BOARD = parse_board("pers/latg/sine/ters")
REFEREE = Choices("english", "classic", None, False, False).referee(BOARD, unwatched)


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def verdicts(score):
    return [(scored.word, scored.verdict, scored.score) for scored in score.words]


def latest_game():
    return BoggleState(Preferences(store := Store()), next(iter(store.find("game")), None))


def test_each_word_gets_the_first_verdict_that_applies():
    sheets = [WordSheet("A", "plaster it qzj geese pat Pat it's"), WordSheet("B", "pat geese it")]
    first, second = score_round(REFEREE, sheets)
    assert verdicts(first) == [
        ("PLASTER", "scores", 5),
        ("IT", "too-short", 0),
        ("QZJ", "not-a-word", 0),
        ("GEESE", "not-on-board", 0),
        ("PAT", "shared", 0),
        ("IT'S", "not-a-word", 0),
    ]
    assert (first.points, second.points) == (5, 0)
    missed = [found.word for found in best_missed(REFEREE, [first, second])]
    assert missed[0] == "PLASTERING" and all(map(load_dictionary("common").has, missed))


@pytest.mark.parametrize(
    "text",
    [
        "pat, line; rates",
        "\ufeff1. Pat (1)\r\n2. LINE - 1\r\n3) ra\u200btes\t2\r\n",
        "• pat • line • rates",
        '["pat", "líne", "rates"]',
        "pat/line|rates pat",
    ],
)
def test_a_list_in_any_arrangement(text):
    assert REFEREE.words_in(text) == ["PAT", "LINE", "RATES"]


@pytest.fixture
def table():
    clock = Clock()
    state = BoggleState(Preferences(Store()), None, clock)
    state.clock = clock
    state.play(BoardReading(BOARD))
    state.accept(state.unsolved, REFEREE)
    state.game.toggle_pause()
    return state


def test_the_timer_pauses_and_runs_out(table):
    game = table.game
    table.clock.now = 30.2
    game.toggle_pause()
    table.clock.now = 1000
    assert (str(game.timer), game.tick(), game.is_paused) == ("2:30", False, True)
    game.toggle_pause()
    table.clock.now = 1150
    assert (game.tick(), game.stage) == (True, "lists")


def test_playing_alone_leads_straight_to_the_scores(table):
    assert [table.game.enter("PLASTER") for _ in range(2)] == [True, False]
    table.game.remove_player(1)
    table.game.finish_playing()
    assert (table.game.stage, table.game.players[0].total) == ("scores", 5)


def test_any_verdict_can_be_overruled_and_rounds_add_up(table):
    game = table.game

    def overrule(player, at):
        game.overrule(player, game.scores[player].words[at])
        return [score.points for score in game.scores]

    game.write(0, "Ann", "plaster pat qzjxx zzzzzz")
    game.write(1, "Bob", "pat qzjxx")
    game.go_to("scores")
    assert overrule(0, 0) == [0, 0]
    assert overrule(0, 0) == [5, 0]
    assert overrule(1, 0) == [5, 1]
    assert overrule(0, 2) == [5, 1]  # now a word, but a shared one
    assert overrule(0, 3) == [8, 1]
    game.play(60)
    game.write(1, "Bob", "plaster")
    game.go_to("scores")
    assert (game.round, [player.total for player in game.players]) == (2, [8, 6])


def test_another_board_ends_a_scored_round_and_a_corrected_tile_does_not(table):
    table.game.write(0, "Ann", "plaster")
    table.game.go_to("scores")
    table.editor.put(Point(3, 3), "X")
    table.enter_lists()
    assert table.game.round == 1
    table.editor.replace(parse_board("ab/cd"))
    table.enter_lists()
    assert (table.game.round, table.game.has_words, table.game.players[0].total) == (2, False, 5)


def test_a_game_of_version_1_comes_back_whole_and_a_damaged_one_starts_afresh(home):
    shutil.copytree(DATA / "user_folder_version_1", home)
    state = latest_game()
    game = state.game
    assert (state.editor.board, game.is_paused, str(game.timer)) == (
        parse_board("ca/ts"),
        True,
        "1:05",
    )
    assert [(p.name, p.text, p.total) for p in game.players] == [
        ("Ann", "CAT\n", 7),
        ("Bob", "", 2),
    ]
    (kept,) = state.preferences.store.find("game")
    damaged = kept._replace(work=kept.work | {"board": [["A"], ["T", "S"]]})
    assert BoggleState(state.preferences, damaged).game.round == 1


def test_a_drag_cuts_corners_and_can_go_back():
    tracer = Tracer()
    for place in [
        (0.9, 0.9),
        (1.05, 0.95),
        (1.5, 1.5),
        (0.5, 1.5),
        (1.5, 1.5),
        (3.5, 1.5),
        (2.5, 1.5),
    ]:
        tracer.pass_over(BOARD, place)
    assert tracer.word(BOARD) == "PAT"


def test_points_follow_a_change_to_any_list():
    game = Game(Clock())
    game.set_referee(REFEREE)
    game.write(0, "Ann", "plaster")
    game.go_to("scores")
    game.go_to("lists")
    game.write(0, "Anna", "plaster")
    assert game.players[0].total == 5
    game.write(1, "Bo", "plaster")
    assert (game.players[0].total, game.is_scored) == (0, True)


def test_undo_brings_back_a_doubt_with_its_tile():
    editor = latest_game().editor
    editor.replace(BOARD, {(1, 0): ("F",), (2, 2): ("M",)})
    editor.press("f")
    assert list(editor.doubts) == [(2, 2)]
    editor.undo()
    assert (editor.board, list(editor.doubts)) == (BOARD, [(1, 0), (2, 2)])


def test_players_who_come_and_go_keep_the_round_and_their_own_names():
    game = Game(Clock())
    game.players[0].earlier, game.players[1].earlier = [3, 4], [1, 2]
    game.add_player()
    game.remove_player(0)
    game.write(1, "", "")
    assert len({player.name for player in game.players}) == 2
    game.remove_player(0)
    assert game.round == 3


def test_under_the_family_filter_a_rude_word_is_no_word_even_off_the_board():
    referees = (
        Choices("english", "classic", None, False, family).referee(parse_board("ab/cd"), unwatched)
        for family in (False, True)
    )
    assert [referee.verdict("CRAP") for referee in referees] == ["not-on-board", "not-a-word"]


def test_a_scored_round_outlasts_a_forgotten_word_and_the_next_board(table):
    game = table.game
    game.write(0, "Ann", "plaster")
    game.go_to("scores")
    game.go_to("lists")
    game.write(0, "Ann", "plaster pat")
    game.go_to("board")
    table.editor.replace(parse_board("ab/cd"))
    table.enter_lists()
    assert (game.round, game.has_words, game.players[0].earlier) == (2, False, [6])


def test_the_clock_waits_to_be_started_and_may_have_no_limit():
    game = Game(clock := Clock())
    game.play(0)
    clock.now = 50
    game.toggle_pause()
    clock.now = 1000
    assert (str(game.timer), game.tick(), game.stage) == ("15:50", False, "play")


def test_a_player_may_give_a_score_for_a_list(table):
    table.game.set_names(["Ann", "Bo", "Cy"])
    for at, text in enumerate(["plaster", " 12 points", "1,200"]):
        table.game.write(at, table.game.players[at].name, text)
    table.game.go_to("scores")
    assert [(p.name, p.total, p.best[1]) for p in table.game.ranking] == [
        ("Cy", 1200, ""),
        ("Bo", 12, ""),
        ("Ann", 5, "PLASTER"),
    ]


def test_a_turned_board_is_the_same_round_with_its_bonuses_and_doubts(table):
    table.editor.replace(
        parse_board("abc/def").with_bonuses({Point(2, 0): "TW"}), {Point(0, 0): ()}
    )
    table.enter_lists()
    table.game.players[0].text, table.game.players[0].points = "fed", 1
    table.turn()
    table.enter_lists()
    turned = parse_board("da/eb/fc").with_bonuses({Point(1, 2): "TW"})
    assert (table.editor.board, list(table.editor.doubts), table.game.round) == (
        turned,
        [(1, 0)],
        1,
    )


def test_a_half_typed_board_outlasts_its_window():
    state = latest_game()
    state.clear()
    state.editor.press("k")
    state.keep()
    state.preferences.store.flush()
    assert latest_game().editor.board == state.editor.board


def test_the_family_filter_goes_by_the_dictionary_s_language():
    referee = Choices("spanish", "classic", None, False, True).referee(
        parse_board("putax/negro"), unwatched
    )
    assert (referee.is_banned("PUTA"), referee.found("PUTA"), bool(referee.found("NEGRO"))) == (
        True,
        None,
        True,
    )


def test_everyday_short_forms_are_words():
    words = ("APP", "TECH", "MATHS", "ADMIN", "BIO")
    assert all(load_dictionary(name).has(word) for name in ("english", "common") for word in words)
