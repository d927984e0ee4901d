"""Nothing is sent anywhere, nothing is lost, and no one file breaks the app."""

import gc
import json
import os
import shutil
import subprocess
import sys
import weakref
from itertools import islice
from pathlib import Path

import pytest
from PIL import Image

from boggle import parse_board
from boggle.dice import rolls
from boggle.readings import Reading
from boggle.solving.choices import Choices
from boggle.state.boggle_state import BoggleState
from tests import pictures
from tests.driver import Endless, listed
from wordsearch import Point, parse_puzzle
from wordsearch.common.progress import unwatched
from wordsearch.state import edits, loading
from wordsearch.state.app_state import AppState
from wordsearch.state.autosave import Autosaver
from wordsearch.state.preferences import Preferences, Setting
from wordsearch.state.saved_work import AutosaveFolder
from wordsearch.state.user_folder import HOME_VARIABLE

ROOT = Path(__file__).parent.parent
PUZZLE = "CATXQZ\nOZJKVM\nWZJKVU\nPLAMET\n#\ncat cow planet yak\n"
ROWS = ["ANCHOR", "QZJKVX", "ISLAND", "GMWBTP", "FERRYU"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs unshare")
@pytest.mark.parametrize(
    "route",
    [
        ["solver_app.py", "solve", "puzzles/harbour_photo.jpg"],
        ["-c", "import wordsearch; print(wordsearch.read_puzzle('puzzles/harbour_photo.jpg'))"],
    ],
    ids=["command", "read_puzzle"],
)
def test_a_photo_is_read_with_no_network_and_leaves_no_file(route, tmp_path):
    """From outside, since a compiled library passes no Python socket."""
    offline = ["unshare", "--net", "--map-root-user"]
    if not shutil.which("unshare") or subprocess.run([*offline, "true"]).returncode:
        pytest.skip("this system lets no process leave the network")
    environment = {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "PATH": os.environ["PATH"]}
    command = [*offline, sys.executable, *route]
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)
    assert ("LOBSTER" in done.stdout, done.stderr, list(tmp_path.rglob("*"))) == (True, "", [])


def test_no_spelling_of_an_input_s_path_replaces_it(run, file, tmp_path):
    path = file(text := json.dumps({"grid": ["HI"], "words": ["hi"]}), "in.json")
    status, _, error = run("solve", path, "--output", tmp_path / "absent" / ".." / "in.json")
    assert (status, "would replace" in error, Path(path).read_text()) == (2, True, text)


def refusal(app, path, *menu, of=None):
    app.will_choose(str(path))
    app.menu(*menu, of=of)
    said = app.text(app.dialog)
    app.press("Close")
    return said


def test_saving_spares_the_photo_and_the_list_even_after_a_save_as(app, file, tmp_path):
    photo = file(pictures.encoded(pictures.page(ROWS)), "photo.png")
    words = file("anchor\nferry\n", "words.txt")
    before = [Path(path).read_bytes() for path in (photo, words)]
    app.open(photo, words)
    assert "would replace" in refusal(app, photo, "File", "Save")
    for _ in ("as opened", "once saved"):
        for path in (photo, words):
            assert "would replace" in refusal(app, path, "File", "Save As…")
        app.will_choose(str(tmp_path / "copy.txt"))
        app.menu("File", "Save As…")
    assert [Path(path).read_bytes() for path in (photo, words)] == before
    assert "ANCHOR" in (tmp_path / "copy.txt").read_text()


@pytest.mark.parametrize("name", ["sheet.pdf", "sheet.docx"])
def test_text_is_not_saved_under_a_document_s_name(app, file, tmp_path, name):
    app.open(file(PUZZLE))
    assert "must end in .txt" in refusal(app, tmp_path / name, "File", "Save As…")
    assert not (tmp_path / name).exists()


def test_boggle_s_words_spare_the_board_s_file(app, file):
    app.press("Boggle")
    app.will_choose(path := file("CAT\nXOS\n"))
    app.menu("File", "Open Board…", of=app.boggle)
    assert "would replace" in refusal(app, path, "File", "Save the Words…", of=app.boggle)
    assert Path(path).read_text() == "CAT\nXOS\n"


def played(path, word, *cells):
    autosaver, session = Autosaver(AutosaveFolder()), loading.from_files([path], 1, unwatched)
    autosaver.recall(session)
    if word:
        session.document.play.found[word] = cells
    return autosaver, session


def scored(state, name, words):
    state.open(Reading(parse_board("cat/xos")), [], 1)
    state.enter_lists()
    state.game.write(0, name, words)
    assert state.keep()


def test_a_newer_release_s_files_are_kept_and_ours_go_beside_them(home, file):
    names = ("settings.json", "last-puzzle.json", "progress.json", "boggle-game.json")
    home.mkdir()
    for name in names:
        (home / name).write_text('{"version": 99}')
    Preferences().set(Setting("one", 0), 1)
    autosaver, session = played(path := file(PUZZLE), "cat", (0, 0))
    autosaver.keep(session)
    autosaver.close()
    scored(BoggleState(Preferences()), "Ann", "cat")
    assert {(home / name).read_text() for name in names} == {'{"version": 99}'}
    assert Preferences().get(Setting("one", 0)) == 1
    assert AutosaveFolder().last_puzzle().name == "puzzle.txt"
    assert list(played(path, "")[1].document.play.found) == ["cat"]
    assert BoggleState(Preferences()).game.players[0].text == "cat"


def test_two_copies_keep_each_other_s_progress(file):
    copies = [played(path := file(PUZZLE), "cat", (0, 0)), played(path, "cow", (0, 1))]
    for autosaver, session in copies:
        autosaver.keep(session)
        autosaver.close()
    autosaver, session = played(path, "")
    assert set(session.document.play.found) == {"cat", "cow"}
    session.document.play.start_again()
    autosaver.keep(session)
    autosaver.close()
    assert not played(path, "")[1].document.play.found


def test_two_copies_keep_each_other_s_boggle_game(app):
    first, second = BoggleState(Preferences()), BoggleState(Preferences())
    scored(first, "Ann", "cat")
    scored(second, "Bo", "cot")
    scored(first, "Ann", "cat act")
    app.press("Boggle")
    shown = set()
    for _ in range(2):
        shown |= {line for line in app.text(app.boggle).splitlines() if line.startswith("c")}
        app.menu("Game", "Switch to the Other Saved Game", of=app.boggle)
    assert shown == {"cat act", "cot"}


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


def test_a_round_s_time_is_saved_as_it_runs(app, home):
    app.press("Boggle")
    now = [0]
    app.boggle.game_state.game.clock = lambda: now[0]
    app.press("Play a round", wait=False)

    def saved_seconds():
        path = home / "boggle-game.json"
        return path.exists() and json.loads(path.read_text())["seconds"]

    app.wait_for(lambda: app.boggle.game_state.game.referee and saved_seconds() == 180)
    for now[0] in (20, 50):
        app.wait_for(lambda: saved_seconds() == 180 - now[0], 5)


def test_a_closed_puzzle_is_collected_and_leaves_no_command_behind(app, file):
    twice = "CATXCAT\nOZJKVMQ\nWZJKVUQ\nPLAMETQ\n#\ncat cat cow planet\n"
    paths = [file(text, f"{at}.txt") for at, text in enumerate((twice, "HI\n#\nhi"))]
    documents, commands = [], []
    for path in paths * 3:
        app.open(path)
        app.select(app.words.table, listed(app.words.table)[-1][0])
        documents.append(weakref.ref(app.window.controller.state.session.document))
        commands.append(len(app.window.tk.call("info", "commands")))
    gc.collect()
    assert [document() for document in documents[:-1]] == [None] * 5
    assert commands[-1] == commands[-3]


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


def test_closing_cancels_a_slow_open(app, file, monkeypatch):
    endless = Endless()
    monkeypatch.setattr(loading, "from_files", lambda _, number, progress: endless(_, progress))
    app.window.open([file(PUZZLE)])
    app.window.close()
    assert (app.is_open, endless.stopped.wait(5)) == (False, True)


def test_a_solution_from_before_an_edit_is_not_accepted(file):
    state, session = AppState(Preferences()), loading.from_files([file(PUZZLE)], 1, unwatched)
    state.open(session)
    before = state.unsolved
    session.document.record(edits.retype(session.document.content, {Point(0, 0): "B"}))
    state.accept(before, before.solve(unwatched))
    assert (session.answers.solution, state.unsolved.puzzle.grid.cells[0]) == (None, "B")


def test_no_file_ends_a_check(run, file, tmp_path, monkeypatch):
    for size in ((1, 2001), (2001, 1), (3, 9000)):
        file(pictures.encoded(Image.new("RGB", size), "JPEG"), f"{size}.jpg")
    file("HI\n#\nhi", "good.txt")
    rows = json.loads(run("check", tmp_path, "--json")[1])
    assert ["No grid" in (row["error"] or "") for row in rows] == [True, True, True, False]
    monkeypatch.setattr("wordsearch.reading.checking.solve", lambda *_, **__: 1 / 0)
    assert "ZeroDivisionError" in json.loads(run("check", tmp_path, "--json")[1])[-1]["error"]


@pytest.mark.parametrize("choices", [("classic", None, False, False), ("big", 2, True, True)])
def test_rolls_are_counted_as_the_solver_would(choices):
    choices = Choices("common", *choices)
    count = choices._quick_count()
    for board in (b for size in ((4, 4), (6, 6), (2, 7)) for b in islice(rolls(*size, 1), 12)):
        assert count(board) == len(choices.referee(board, unwatched).solution.words)


def test_a_seed_gives_its_good_board_however_slow_the_machine(run):
    out = run("boggle", "--random", "4x4", "--seed", 1, "--at-least", 500, "--json")[1]
    wanted = next(islice(rolls(4, 4, 1), 1629, None))
    assert [tuple(row) for row in json.loads(out)["board"]] == list(wanted.tiles)


@pytest.mark.parametrize("words", ["你好 谢谢", "ねこ ここ", "하하 나비", "אב בא גג", "山川"])
def test_a_very_short_list_in_any_script_makes_a_puzzle(run, file, tmp_path, words):
    path = file("\n".join(words.split()), "words.txt")
    assert run("make", path, "--seed", 1, "--output", tmp_path / "made.txt")[0] == 0
    puzzle = parse_puzzle((tmp_path / "made.txt").read_text("utf-8"))
    assert (puzzle.entries, len(set(puzzle.grid.cells)) > 10) == (tuple(words.split()), True)
