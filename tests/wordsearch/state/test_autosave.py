import os
import shutil
import subprocess
import sys

from boggle.state.boggle_state import BoggleState
from tests.paths import DATA, ROOT
from wordsearch import parse_puzzle
from wordsearch.common.text_files import write_text
from wordsearch.state.app_state import AppState
from wordsearch.state.autosave import Autosaver
from wordsearch.state.document import Document, Origin
from wordsearch.state.edits import Content
from wordsearch.state.kept_sets import kept_sets
from wordsearch.state.preferences import Preferences, Setting
from wordsearch.state.records import restore
from wordsearch.state.saved_work import AutosaveFolder
from wordsearch.state.session import Session
from wordsearch.widgets.theme import PALETTE
from wordsearch.worksheets.make_form import Form, SavedForms

TYPE_AND_WAIT = """
from wordsearch.state.autosave import Autosaver
from wordsearch.state.saved_work import AutosaveFolder
from wordsearch.state.session import Session
autosaver, session = Autosaver(AutosaveFolder()), Session.blank()
session.editor.press("k")
autosaver.keep(session)
autosaver._writer.shutdown()
print(flush=True)
input()
"""


def test_work_is_offered_once_its_process_is_killed_and_not_before():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", TYPE_AND_WAIT], cwd=ROOT, **pipes) as other:
        other.stdout.readline()
        ours, session = Autosaver(autosave_folder := AutosaveFolder()), Session.blank()
        session.editor.press("o")
        ours.keep(session)
        assert autosave_folder.left_behind() == []
        ours.close()
        other.kill()
    (work,) = AutosaveFolder().left_behind()
    assert restore(work.read()).document.grid.cells.strip() == "K"


def test_two_copies_keep_each_other_s_settings():
    one, two = Setting("one", 0), Setting("two", 0)
    first, second = Preferences(), Preferences()
    first.set(one, 1)
    second.set(two, 2)
    assert (Preferences().get(one), Preferences().get(two)) == (1, 2)


def test_the_files_of_version_1_open_whole(home):
    shutil.copytree(DATA / "user_folder_version_1", home)
    state, autosave_folder = AppState(Preferences()), AutosaveFolder()
    assert state.min_length == 5
    assert Preferences().get(PALETTE) == "colour-blind"
    work = {kept.name: restore(kept.read()) for kept in autosave_folder.left_behind()}
    session = work["Pets"]
    assert session.document.grid.rows == ["CAT", "D0 "]
    assert (session.document.puzzle.entries, session.bank_editor.text) == (("cat",), "do")
    assert (session.document.doubts, session.editor.cursor) == ({(1, 1): ("O",)}, (2, 1))
    assert work["ragged.txt"].text == "ABC\nDE"
    assert restore(autosave_folder.last_puzzle().read()).document.play.hints == {
        "hi": 3
    }  # its direction
    document = Document(Content(parse_puzzle("HI\n#\nhi")), Origin(), None)
    Autosaver(autosave_folder).recall(Session(document))
    assert (document.play.found, document.variant) == ({"hi": ((0, 0), (1, 0))}, ("wrap", False))


def test_a_folder_with_sets_opens_whole(home):
    shutil.copytree(DATA / "user_folder_with_sets", home)
    session = restore(AutosaveFolder().last_puzzle().read())
    assert (session.number, session.total, session.answers.hides) == (2, 2, True)
    assert [kept.name for kept in kept_sets()] == ["Bêtes (2 sheets)"]
    assert SavedForms(Preferences()).forms == [Form("oak\nelm", title="Trees", listing="none")]
    boggle = BoggleState(Preferences())
    assert (boggle.editor.board.tiles[0], boggle.rules_name) == (("C", "A"), "big")


def test_a_half_typed_word_is_kept_though_the_puzzle_is_saved():
    session = Session(Document(Content(parse_puzzle("CAT\n#\ncat")), Origin(), is_saved=True))
    session.bank_editor.set_text("ca")
    autosaver = Autosaver(folder := AutosaveFolder())
    autosaver.keep(session)
    autosaver._writer.shutdown()
    folder.unlock()
    (work,) = AutosaveFolder().left_behind()
    assert restore(work.read()).bank_editor.text == "ca"


def test_a_failed_write_is_tried_again_without_an_edit(home):
    home.write_text("a file stands where the folder should")
    autosaver, session = Autosaver(AutosaveFolder()), Session.blank()
    session.editor.press("k")
    autosaver.keep(session)
    autosaver.wait()
    assert autosaver.has_failed
    home.unlink()
    autosaver.try_again()
    autosaver.wait()
    assert (autosaver.has_failed, len(list(home.glob("unsaved/*.json")))) == (False, 1)


def test_what_a_killed_write_left_is_removed(home, tmp_path):
    (home / "unsaved").mkdir(parents=True)
    left = [home / "unsaved" / ".0123456789ab.tmp", tmp_path / ".word-puzzle-solver-01.tmp"]
    spared = [home / ".word-puzzle-solver-02.tmp", tmp_path / ".another-program.tmp"]
    for path in left + spared:
        path.write_text("half")
    for path in (*left, spared[1]):
        os.utime(path, (0, 0))
    Autosaver(AutosaveFolder()).wait()
    write_text(tmp_path / "saved.txt", "whole", ())
    assert [path.exists() for path in left + spared] == [False, False, True, True]
