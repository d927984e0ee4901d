import json
import shutil
import sqlite3
import subprocess
import sys
import time
from base64 import b64encode
from contextlib import closing

from PIL import Image

from boggle.state.boggle_state import BoggleState
from tests import pictures
from tests.paths import DATA, ROOT
from wordsearch import Point
from wordsearch.common.work import unwatched
from wordsearch.state import keeping, loading
from wordsearch.state import store as module
from wordsearch.state.keeping import rows_in
from wordsearch.state.mode import Mode
from wordsearch.state.store import Item, Preferences, Setting, Slot, Store
from wordsearch.widgets.theme import PALETTE
from wordsearch.worksheets.make_form import Form, form_of


def item(text):
    return lambda: Item("list", title=text, work={"words": text})


def titles(store):
    return sorted(row.item.title for row in rows_in(store))


def reopened(store, title, kind="document"):
    (kept,) = (one for one in store.find(kind) if one.title == title)
    return Mode(keeping.reopen(store, kept, unwatched))


def test_two_copies_keep_each_other_s_settings():
    one, two = Setting("one", 0), Setting("two", 0)
    first, second = Preferences(Store()), Preferences(Store())
    for preferences, setting, value in ((first, one, 1), (second, two, 2)):
        preferences.set(setting, value)
        preferences.store.flush()
    assert [Preferences(Store()).get(setting) for setting in (one, two)] == [1, 2]


def test_a_copy_that_only_looks_at_an_item_does_not_undo_another_s_change(store):
    store.keep("list", Slot(), item("first"))
    ours, theirs, other = Slot(kept := store.find("list")[0]), Slot(kept), Store()
    other.keep("list", theirs, item("theirs"))
    other.flush()
    store.keep("list", ours, item("first"))
    assert titles(store) == ["theirs"]
    store.keep("list", ours, item("ours"))
    assert titles(store) == ["ours", "theirs"]


def test_two_copies_keep_each_other_s_play(file, store):
    def opened():
        return Mode(keeping.recall(store, loading.from_files([path], 1, unwatched)))

    path = file("CAT\nOZJ\nWZJ\n#\ncat cow")
    for mode, word in zip((opened(), opened()), ("cat", "cow"), strict=True):
        mode.document.play.found[word] = (Point(0, 0),)
        keeping.keep(store, mode)
    mode = opened()
    assert set(mode.document.play.found) == {"cat", "cow"}
    mode.document.play.found = {}
    keeping.keep(store, mode)
    assert not opened().document.play.found


def test_a_later_release_s_store_is_left_alone(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "store.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    before = (home / "store.sqlite").read_bytes()
    (store := Store()).keep("list", Slot(), item("ours"))
    assert (titles(store), "later version" in store.notices[0]) == (["ours"], True)
    assert (titles(again := Store()), again.notices) == (["ours"], [])
    assert (home / "store.sqlite").read_bytes() == before


def test_a_store_that_is_damaged_inside_is_left_alone(home, store):
    store.keep("list", Slot(), item("lost"))
    store.flush()
    whole = (home / "store.sqlite").read_bytes()
    (home / "store.sqlite").write_bytes(damaged := whole[:4096].ljust(len(whole), b"x"))
    store.keep("list", Slot(), item("new"))
    assert (titles(store), (home / "store.sqlite").read_bytes()) == (["new"], damaged)


def test_only_what_was_removed_long_ago_or_holds_no_work_is_dropped(store, monkeypatch):
    monkeypatch.setattr(module, "_MOST_WITHOUT_WORK", 1)
    for at, (title, has_work, days) in enumerate(
        [
            ("work", True, 0),
            ("idle", False, 0),
            ("latest", False, 0),
            ("a", True, 29),
            ("b", True, 31),
        ]
    ):
        removed = days and time.time() - days * 86400
        store.put(Item("file", title, title, has_work=has_work, time=at + 1, removed=removed))
    store.clear_removed()
    assert (titles(store), [one.title for one in store.listed([], True)]) == (
        ["latest", "work"],
        ["a"],
    )


def test_the_files_of_the_first_release_come_back(home):
    shutil.copytree(DATA / "user_folder_version_1", home)
    before = {path: path.read_bytes() for path in home.rglob("*.json")}
    store = Store()
    assert Preferences(store).get(PALETTE) == "colour-blind"
    assert (titles(store), store.notices) == (
        ["Boggle", "Pets", "grid.txt", "ragged.txt", "sample.txt"],
        [],
    )
    mode = reopened(store, "Pets")
    assert (mode.document.puzzle.grid.rows, mode.document.puzzle.entries) == (
        ["CAT", "D0 "],
        ("cat",),
    )
    assert (mode.entry_editor.text, mode.editor.cursor) == ("do", (2, 1))
    assert mode.document.reading.doubts == {(1, 1): ("O",)}
    assert store.find("text")[0].work["text"] == "ABC\nDE"
    assert store.find("file")[0].place["origin"]["words_path"] == "words.txt"
    play = reopened(store, "sample.txt").document.play
    assert (play.found, play.variant) == ({"hi": ((0, 0), (1, 0))}, ("wrap", False))
    assert before == {path: path.read_bytes() for path in home.rglob("*.json")}


def test_sets_lists_places_and_games_come_back(home):
    shutil.copytree(DATA / "user_folder_with_sets", home)
    store = Store()
    document = reopened(store, "Bêtes").document
    assert (document.number, document.total, document.play.hints) == (2, 2, {"chat": 1})
    for name in document.names:
        found = [row.item.kind for row in rows_in(store, name.partition(", ")[2])]
        assert found == ["document", "printed"]
    assert form_of(store.find("list")[0].work) == Form("oak\nelm", title="Trees", listing="none")
    assert keeping.last_number(store, ["book.pdf"]) == 7
    boggle = BoggleState(Preferences(store), store.find("game")[0])
    assert (boggle.editor.board.tiles[0], boggle.rules_name) == (("C", "A"), "big")


def test_a_store_of_version_1_opens_whole(home):
    shutil.copytree(DATA / "user_folder_with_store", home)
    store = Store()
    assert Preferences(store).get(PALETTE) == "colour-blind"
    assert reopened(store, "Bêtes").document.play.hints == {"chat": 1}
    assert reopened(store, "Bêtes", "printed").document.total == 2
    assert reopened(store, "Pets").entry_editor.text == "do"
    picture = reopened(store, "SUNDAY, ANCHOR").document.reading.picture
    assert (picture.printed["SUNDAY"].struck, picture.corrected) == (1, {(0, 0)})
    assert {row.item.kind for row in rows_in(store)} >= {"file", "text", "list", "game"}


def test_hints_from_before_there_was_one_for_where_to_look_tell_as_much_as_they_did(home):
    shutil.copytree(DATA / "user_folder_version_1", home)
    (home / "progress.json").unlink()
    assert reopened(Store(), "sample.txt").document.play.hints == {"hi": 3}


def test_a_picture_and_its_corrections_come_back(home, file):
    rows = ["ANCHOR", "QZJKVX", "ISLAND", "GMWBTP", "FERRYU"]
    photo = file(pictures.encoded(pictures.page(rows, ["ANCHOR"])), "p.png")
    key = loading.from_files([photo], 1, unwatched).key
    shutil.copytree(DATA / "user_folder_version_1", home)
    play = {"hints": {}, "found": {}, "paths": "straight", "blanks": False}
    changes = {"letters": {"0,1": "Y"}, "added": ["island"], "title": ["Harbour"]}
    progress = {"version": 1, "puzzles": {key: play | changes}}
    (home / "progress.json").write_text(json.dumps(progress))
    last = json.loads((home / "last-puzzle.json").read_text())
    jpeg = b64encode(pictures.encoded(Image.new("RGB", (8, 8)), "JPEG")).decode()
    last["picture"] = {"jpeg": jpeg, "places": [[0, 0, 4, 4, 1, 0, 0, 1]], "struck": ["HI"]}
    (home / "last-puzzle.json").write_text(json.dumps(last))
    picture = reopened(store := Store(), "sample.txt").document.reading.picture
    assert (picture.image.size, picture.places[0, 0].centre) == ((8, 8), (4, 4))
    assert picture.printed["hi"].struck == 1
    document = keeping.recall(store, loading.from_files([photo], 1, unwatched))
    keeping.bring_back(Mode(document), document.kept_changes)
    puzzle = document.puzzle
    assert (puzzle.grid.rows[1], puzzle.entries[-1], puzzle.title) == (
        "YZJKVX",
        "island",
        "Harbour",
    )


def test_work_is_there_after_its_process_is_killed(store):
    program = (
        "from wordsearch.state.store import *; store = Store();"
        "store.keep('list', Slot(), lambda: Item('list', title='typed')); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], cwd=ROOT, stdin=subprocess.PIPE
    ) as other:
        deadline = time.monotonic() + 30
        while not titles(store) and time.monotonic() < deadline:
            time.sleep(0.02)
        other.kill()
    assert titles(Store()) == ["typed"]
