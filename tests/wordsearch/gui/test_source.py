from pathlib import Path

import pytest

from tests.screens import HANDOUT


@pytest.fixture
def farm(app, file):
    app.path = file(HANDOUT.replace("Farm", "🐄 Farm").replace("\n", "\r\n"))
    app.open(app.path)
    app.press("Source")
    return app


def tinted(box, tag):
    ends = box.tag_ranges(tag)
    return [box.get(*pair) for pair in zip(ends[::2], ends[1::2], strict=True)]


def test_what_was_read_is_tinted_where_it_stands(farm):
    assert tinted(farm.source, "entry") == ["cat", "dog", "horse", "fish", "pig", "sheep"]
    assert tinted(farm.source, "title") == ["Farm Animals"]
    assert (len(tinted(farm.source, "grid")), farm.view.letters.winfo_viewable()) == (6, False)


def test_a_click_says_what_a_text_is_and_undo_reverses_it(farm):
    farm.click_text(farm.source, "luck")
    farm.press("Word")
    farm.click_text(farm.source, "dog")
    farm.press("Nothing")
    assert farm.document.puzzle.entries == ("cat", "horse", "fish", "pig", "sheep", "Good luck")
    assert tinted(farm.source, "entry") == list(farm.document.puzzle.entries)
    farm.keys(farm.source, "Ctrl-z", "Ctrl-z")
    assert "6 of 6 found" in farm.text() and "dog" in tinted(farm.source, "entry")


def test_a_selection_and_the_keys_do_the_same(farm):
    start = farm.source.search("words below", "1.0")
    farm.source.tag_add("sel", start, f"{start} + 5 chars")
    farm.source.event_generate("<ButtonRelease-1>")
    farm.press("Title")
    assert farm.document.puzzle.title == "words"
    farm.keys(farm.source, *["Right"] * 3)
    assert tinted(farm.source, "piece") == ["cat"]
    farm.keys(farm.source, "Tab")
    farm.keys(farm.window.focus_get(), "Left", "space")
    assert farm.source.choice.winfo_viewable() == 0


def test_a_pasted_text_keeps_its_source_and_its_corrections(app):
    app.copy(HANDOUT)
    app.press("Paste")
    app.press("Source")
    app.click_text(app.source, "pig")
    app.press("Nothing")
    app.launch()
    app.reopen("Farm Animals")
    app.press("Source")
    assert tinted(app.source, "entry") == ["cat", "dog", "horse", "fish", "sheep"]


def test_two_files_and_a_book_show_their_own_text(app, file):
    app.open(file("cat\nemu\nhorse", "words.txt"), file("CATX\nQZJK", "grid.txt"))
    app.press("Source")
    assert tinted(app.source, "grid") + tinted(app.source, "entry") == [
        "CATX",
        "QZJK",
        "cat",
        "emu",
        "horse",
    ]
    app.open(file("C A T X\nQ Z J K\nV B N M\n\ncat\n\nD O G X\nQ Z J K\nH E N M\n\ndog"))
    app.press("Source")
    app.press("›")
    assert tinted(app.source, "entry") == ["dog"]


def test_a_document_shows_its_page(app, file, run, tmp_path):
    text = file("MARSQW\nZJKVXY\nVENUSB\nQKRAPZ\nJWKZXV\n#\nmars venus")
    run("solve", text, "--sheet", "puzzle", "--output", path := str(tmp_path / "sheet.pdf"))
    app.open(path)
    app.press("Source")
    assert [ring.kind for ring in app.picture.rings].count("entry") == 2


def test_an_edit_waits_behind_a_text_that_is_being_mended(opened, file):
    opened.press("Change the grid")
    opened.open(file("ABCD\nEFG\nHIJK\n#\nABC", "ragged.txt"))
    opened.menu("File", "Quit")
    assert "Save the changes to puzzle.txt?" in opened.text(opened.dialog)


def test_a_mended_file_is_not_replaced_without_a_second_question(app, file):
    app.open(path := file(text := HANDOUT.replace("H O R S E K J U", "H O R S E K J")))
    app.keys(app.window.app.mending.box, "End", "space", "Key-U")
    app.press("Open the puzzle")
    app.menu("File", "Quit")
    app.press("Save")
    assert "would be lost" in app.text(app.dialog) and Path(path).read_text("utf-8") == text
