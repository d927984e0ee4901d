import os
import threading
import time
import webbrowser
from pathlib import Path

import pytest

from tests import pictures
from wordsearch import solve
from wordsearch.common.text_files import write_text
from wordsearch.reading.reader import text_of
from wordsearch.state import browser, loading
from wordsearch.widgets.dialog import Dialog

PUZZLE = "CATXQZ\nOZJKVM\nWZJKVU\nPLAMET\n#\ncat cow planet yak\n"
ROWS = ["ANCHOR", "QZJKVX", "ISLAND", "GMWBTP", "FERRYU"]


def correct_the_grid(app):
    app.select(app.words.table, "planet")
    app.press("Change the grid")


@pytest.fixture
def hold(monkeypatch):
    """Make a function wait, as it would on a huge puzzle, until the returned event is set."""
    release = threading.Event()

    def hold(name, function):
        monkeypatch.setattr(name, lambda *a, **k: release.wait(10) and function(*a, **k))
        return release

    yield hold
    release.set()


def test_saving_in_place(opened):
    correct_the_grid(opened)
    opened.menu("File", "Save")
    assert "PLANET\n#\ncat cow planet yak" in Path(opened.path).read_text()
    assert opened.window.title().startswith("puzzle.txt")


def test_another_layout_is_replaced_only_on_request(app, file):
    text = "My title\n\nP L A M E T\nQ Z J K V X\n\nplanet"
    path = Path(file(text))
    app.open(str(path))
    correct_the_grid(app)
    app.menu("File", "Save")
    app.press("Cancel")
    assert path.read_text() == text
    app.menu("File", "Save")
    app.press("Replace")
    assert path.read_text().endswith("PLANET\nQZJKVX\n#\nplanet\n")


def test_a_sample_is_saved_as_a_copy(app, tmp_path):
    app.menu("File", "Open Sample", "Coding words")
    app.will_choose(str(tmp_path / "copy.txt"))
    app.menu("File", "Save")
    assert "ALGORITHM" in (tmp_path / "copy.txt").read_text()


def test_opening_and_closing_ask_about_unsaved_edits(opened, file):
    correct_the_grid(opened)
    opened.open(file("HI\n#\nhi", "other.txt"))
    opened.press("Cancel")
    assert "3 of 4 found" in opened.text()
    opened.menu("File", "Quit")
    opened.press("Save")
    assert not opened.is_open
    assert "PLANET" in Path(opened.path).read_text()


def test_edits_behind_a_failed_open_are_still_guarded(opened, file):
    correct_the_grid(opened)
    opened.open(file("", "empty.txt"))
    opened.press("Close")
    opened.menu("File", "Quit")
    assert "Save the changes to puzzle.txt?" in opened.text(opened.dialog)


def test_saving_an_answer_sheet(opened, tmp_path):
    opened.will_choose(str(tmp_path / "answers.csv"))
    opened.export()
    assert "cow,found,1,1,S" in (tmp_path / "answers.csv").read_text("utf-8-sig")
    opened.will_choose(str(tmp_path / "no such folder" / "answers.svg"))
    opened.export()
    assert "cannot be written" in opened.text(opened.dialog)


def test_prints_share_one_page_which_goes_with_the_app(opened, monkeypatch):
    addresses = []
    monkeypatch.setattr(webbrowser, "open", lambda address: addresses.append(address) or True)
    for _ in range(2):
        opened.print("Both")
    page = Path(browser.page_path(".pdf"))
    assert addresses == [str(page) if os.name == "nt" else page.as_uri()] * 2
    assert all(text in text_of(page.read_bytes()) for text in ("not found", "Name:"))
    opened.menu("File", "Quit")
    deadline = time.monotonic() + 20
    while page.exists():  # which it does for as long as the browser may still be starting
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_file_changed_outside_is_replaced_only_on_request(opened):
    correct_the_grid(opened)
    Path(opened.path).write_text("OUT\n#\nout\n")
    opened.menu("File", "Save")
    assert "changed outside" in opened.text(opened.dialog)
    opened.press("Cancel")
    assert Path(opened.path).read_text() == "OUT\n#\nout\n"
    opened.menu("File", "Save")
    opened.press("Replace")
    opened.menu("File", "Save")
    assert (opened.dialog, "PLANET" in Path(opened.path).read_text()) == (None, True)


def test_typing_during_a_slow_save_loses_neither(opened, hold):
    opened.press("Edit")
    surface = opened.view.letters.surface
    opened.type(surface, "r")
    release = hold("wordsearch.gui.saving.write_text", write_text)
    opened.keys(surface, "Ctrl-s", wait=False)
    opened.wait_for(lambda: "Saving…" in opened.text())
    opened.keys(surface, "Key-o", wait=False)
    release.set()
    opened.settle()
    assert (Path(opened.path).read_text()[:3], opened.rows[:3]) == ("RAT", "ROT")
    assert opened.window.title().startswith("*")


def test_typing_while_a_file_opens_loses_neither(opened, file, hold):
    opened.press("Edit")
    release = hold("wordsearch.state.loading.from_files", loading.from_files)
    opened.window.app.open([file("HI\n#\nhi", "slow.txt")])
    opened.keys(opened.view.letters.surface, "Key-r", wait=False)
    release.set()
    opened.wait_for(lambda: opened.dialog)
    opened.press("Save")
    assert (Path(opened.path).read_text()[:3], opened.rows) == ("RAT", "HI")


def test_opening_the_same_file_and_saving_keeps_the_newer(opened):
    correct_the_grid(opened)
    opened.open(opened.path)
    opened.press("Save")
    assert "PLANET" in opened.rows


def test_a_sheet_made_right_after_an_edit_has_it(opened, hold, tmp_path):
    opened.press("Edit")
    release = hold("wordsearch.state.mode.solve", solve)
    opened.keys(opened.view.letters.surface, "Key-r", wait=False)
    opened.will_choose(str(tmp_path / "answers.json"))
    opened.menu("File", "Export…", wait=False)
    release.set()
    opened.wait_for(lambda: opened.dialog)
    opened.press("Another kind…")
    assert "RATXQZ" in (tmp_path / "answers.json").read_text()


def test_a_sheet_never_replaces_the_open_file(app, file):
    path = file("C,A,T\nX,Y,Z\ncat", "puzzle.csv")
    app.open(path)
    app.export()
    assert "would replace" in app.text(app.dialog)
    assert Path(path).read_text().startswith("C,A,T")


def test_quitting_twice_asks_once(opened):
    correct_the_grid(opened)
    opened.window.app.quit()
    opened.window.app.quit()
    assert len(opened.all(Dialog)) == 1
    opened.press("Cancel")
    assert opened.dialog is None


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
