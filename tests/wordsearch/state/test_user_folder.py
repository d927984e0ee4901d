from boggle import parse_board
from boggle.board import Reading
from boggle.state.boggle_state import BoggleState
from wordsearch.common.progress import unwatched
from wordsearch.state import loading
from wordsearch.state.autosave import Autosaver
from wordsearch.state.preferences import Preferences, Setting
from wordsearch.state.saved_work import AutosaveFolder

PUZZLE = "CATXQZ\nOZJKVM\nWZJKVU\nPLAMET\n#\ncat cow planet yak\n"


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
