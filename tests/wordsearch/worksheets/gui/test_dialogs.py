import shutil
import subprocess
import webbrowser
from pathlib import Path

import pytest

from tests.driver import listed
from wordsearch import solve
from wordsearch.common.progress import unwatched
from wordsearch.reading.reader import find_puzzles, text_of
from wordsearch.state import browser
from wordsearch.worksheets.making.shapes import shape_of

FAULTY = "MARSQ\nZJKVX\nSRAMQ\nQCRAP\n#\nmars venus"
BOOK = "C A T X\nQ Z J K\nV B N M\n\ncat\n\nD O G X\nQ Z J K\nG O D M\n\ndog"


VOCABULARY = "Castles\nmoat: a ditch full of water\nturret: a small tower\nkeep: the strongest part"


def test_a_bare_list_offers_a_puzzle_and_a_size_that_fits(app, file):
    app.open(file("because\nfriend\npeople\nschool\nwhich"))
    app.press("Make a puzzle")
    assert "5 words." in app.text(app.dialog)
    assert not app.dialog.shape.winfo_viewable()
    app.press("More…")
    app.press("To fit")
    for box in (app.dialog.rows, app.dialog.columns):
        box.set(6)
    app.dialog.fields["Title"].insert(0, "Week 1")
    app.dialog.fields["Seed, to repeat"].insert(0, "7")
    app.press("Make it")
    assert 'no room for "because"' in app.text(app.dialog)
    app.press("Make it 7x7")
    assert (
        "5 of 5 found" in app.text() and app.window.controller.state.session.document.spec.seed == 7
    )
    assert app.window.title().startswith("*Week 1")


def test_a_typed_list_outlasts_its_dialog(app):
    app.press("Make a puzzle")
    app.press("Make it")
    assert "needs 1 to 500 words" in app.text(app.dialog)
    app.dialog.words.box.insert("1.0", "cat, dog")
    app.press("Cancel")
    app.launch()
    app.menu("File", "Make a Puzzle…")
    app.press("Make it")
    assert "2 of 2 found" in app.text()


def paste_vocabulary(app, text=VOCABULARY):
    app.press("Make a puzzle")
    app.window.clipboard_clear()
    app.window.clipboard_append(text)
    app.dialog.words.box.event_generate("<<Paste>>")
    app.wait_for(lambda: "with a clue" in app.text(app.dialog))
    return app.dialog


def previewed(dialog):
    canvas = dialog.preview
    return [
        canvas.itemcget(item, "text") for item in canvas.find_all() if canvas.type(item) == "text"
    ]


def test_a_class_set_with_clues(app, tmp_path):
    dialog = paste_vocabulary(app)
    assert listed(dialog.words.table)[0] == ("moat", "a ditch full of water")
    dialog.words.clue.insert("end", " [exit]")
    dialog.sheet.listing.show("clues")
    dialog.sheet.copies.set(3)
    app.wait_for(lambda: "a ditch full of water [exit]" in previewed(dialog))
    assert {"Castles", "Sheet 1"} <= set(previewed(dialog)) and "moat" not in previewed(dialog)
    assert "Find the 3 hidden words. Write each one beside its clue." in previewed(dialog)
    letters = "".join(text for text in previewed(dialog) if len(text) == 1)
    app.press("Make it")
    assert app.rows.replace("/", "") == letters
    app.will_choose(path := str(tmp_path / "class.pdf"))
    app.menu("File", "Save Worksheet…")
    app.press("Both")
    grids = [found.grid.cells for found in find_puzzles(path)]
    assert (grids[0], len(set(grids))) == (letters, 3)
    assert text_of(Path(path).read_bytes()).count("Answer key: Castles") == 3


def test_print_can_save_the_pages_instead(app, tmp_path):
    paste_vocabulary(app)
    app.press("Make it")
    app.will_choose(path := str(tmp_path / "class.pdf"))
    app.press("Print…")
    app.press("Save as a file instead")
    app.press("Both")
    assert "Answer key: Castles" in text_of(Path(path).read_bytes())
    assert not app.window.title().startswith("*")
    app.keys(app.view.letters.surface, "Ctrl-e", "Delete")
    assert app.window.title().startswith("*")


def test_a_typed_puzzle_stays_unsaved_once_its_pages_are_saved(app, tmp_path):
    app.copy("CATS\nOXEN\n#\ncat")
    app.press("Paste a puzzle")
    app.will_choose(str(tmp_path / "page.html"))
    app.menu("File", "Save Worksheet…")
    app.press("Both")
    assert "Saved page.html" in app.text() and app.window.title().startswith("*")


def test_the_seed_that_is_shown_is_the_one_that_is_used(app):
    paste_vocabulary(app)
    assert "Seed:" not in app.text(app.dialog)
    app.press("More…")
    said = app.text(app.dialog)
    app.press("Make it")
    assert f"Seed: {app.window.controller.state.session.document.spec.seed}." in said


def test_clues_show_in_play_and_outlast_a_crash_and_a_respelling(app):
    paste_vocabulary(app)
    app.press("Make it")
    app.select(app.words.table, "turret")
    assert "Clue: a small tower" in app.text()
    app.launch()
    app.press("Recover")
    app.press("Play")
    assert ("turret", "a small tower") in listed(app.words.table)


def test_the_columns_can_be_swapped_and_the_choices_are_remembered(app):
    dialog = paste_vocabulary(app, "perro - dog\ngato - cat\noveja - sheep")
    app.press("Swap columns")
    app.press("More…")
    app.press("Lower case")
    dialog.shape.show("heart")
    app.press("Cancel")
    app.launch()
    app.menu("File", "Make a Puzzle…")
    assert (app.dialog.shape.winfo_viewable(), app.dialog.sheet.choices.style.is_lower_case) == (
        1,
        1,
    )
    app.press("Make it")
    assert [word for word, _ in listed(app.words.table)] == ["dog", "cat", "sheep"]
    assert app.rows.startswith(".")


def test_a_script_that_the_font_lacks_is_printed_as_a_web_page(app, file, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda _: True)
    app.open(file("你好\n山水\n#\n你好"))
    app.press("Print…")
    app.press("The puzzle")
    assert "你好" in Path(browser.page_path(".html")).read_text("utf-8")


def test_copy_gives_rows_and_columns(app, file):
    app.open(file("CAT\nXÉZ\n#\ncat"))
    app.menu("Edit", "Copy the Puzzle")
    assert "\nC\tA\tT\nX\tÉ\tZ\n\ncat" in app.window.clipboard_get()
    if not shutil.which("xclip"):
        pytest.skip("needs xclip")
    command = ["xclip", "-selection", "clipboard", "-target", "text/html", "-out"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as other_program:
        app.wait_for(lambda: other_program.poll() is not None)
        html = other_program.stdout.read().decode()
    assert (html.count("<tr>"), html.count("<td"), "&#201;" in html) == (2, 6, True)


def test_rows_of_the_table_are_added_removed_and_cleared(app):
    words = paste_vocabulary(app).words
    app.keys(words.table.tree, "Delete", "End", "Return")
    app.type(words.word, "gate\n")
    assert [word for word, _ in listed(words.table)] == ["turret", "keep", "gate", "Add a word"]
    assert ("3 words, 2 with a clue" in app.text(), app.dialog.fields["Title"].get()) == (
        True,
        "Castles",
    )
    app.press("Cancel")
    app.press("Make a puzzle")
    assert app.dialog.focus_lastfor() is app.dialog.words.table.tree
    app.press("New list")
    assert (app.dialog.words.text, app.dialog.words.box.winfo_viewable()) == ("", True)


def test_the_dialog_offers_only_the_choices_that_apply_until_more_are_asked_for(app):
    def offered():
        app.settle()
        return [bool(box.winfo_viewable()) for box in (sheet.copies, sheet.listing)]

    app.press("Make a puzzle")
    sheet, box = app.dialog.sheet, app.dialog.words.box
    assert offered() == [False, False]
    box.insert("1.0", "cat, dog")
    assert offered() == [True, False]
    box.delete("1.0", "end")
    app.press("More…")
    assert offered() == [True, True]


def test_print_choices_are_remembered_and_then_shown(app, file, monkeypatch):
    monkeypatch.setattr("wordsearch.worksheets.printing.style._locale_name", lambda: "en_GB")
    monkeypatch.setattr(webbrowser, "open", lambda _: True)
    app.open(file(BOOK))
    app.press("Print…")
    assert not app.dialog.fields.copies.winfo_viewable() and "Save as a file" not in app.text()
    app.press("More…")
    app.choose(app.dialog.fields.language, "Deutsch")
    assert app.dialog.fields.choices.style.paper == ""  # so that it follows the user abroad
    app.choose(app.dialog.fields._paper, "Letter")
    app.press("The puzzle")
    assert "Finde das" in text_of(Path(browser.page_path(".pdf")).read_bytes())
    app.press("Print…")
    assert app.dialog.fields.language.winfo_viewable()
    assert app.dialog.fields.choices.style[-2:] == ("de", "Letter")


def test_an_opened_puzzle_with_clues_gives_a_class_set_like_it(app, file, tmp_path, run):
    path = str(tmp_path / "made.txt")
    run("make", file(VOCABULARY), "--directions", "easy", "--shape", "heart", "--output", path)
    app.open(path)
    app.press("Print…")
    assert app.dialog.fields.copies.winfo_viewable()
    app.dialog.fields.copies.set(3)
    app.will_choose(pages := str(tmp_path / "class.pdf"))
    app.press("Save as a file instead")
    app.press("The puzzle")
    copies = [found.read(unwatched).puzzle for found in find_puzzles(pages)]
    ways = {result.matches[0].direction.name for copy in copies for result in solve(copy).results}
    assert ([shape_of(copy.grid) for copy in copies], ways) == (["heart"] * 3, {"E", "S"})


def test_pages_that_cannot_be_made_or_opened_are_explained(app, file, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda _: False)
    app.open(file(BOOK))
    app.press("Print…")
    app.press("Both")
    assert browser.page_path(".pdf") in app.text(app.dialog)
    app.press("Close")
    app.open(file("A" * 201 + "\n#\ncat", "wide.txt"))
    app.press("Print…")
    app.press("Both")
    assert "Cannot print\nA grid over 200x200" in app.text(app.dialog)


def test_printing_shows_the_faults_that_it_warns_of(app, file):
    app.open(file(FAULTY))
    app.press("Print…")
    app.press("Cancel")
    assert "1 rude" in app.text()


@pytest.mark.parametrize(("sheet", "is_offered"), [("The puzzle", True), ("Both", False)])
def test_a_picture_is_offered_only_for_one_page(app, file, sheet, is_offered):
    app.open(file(BOOK))
    app.will_choose()
    app.menu("File", "Save Worksheet…")
    app.press(sheet)
    assert (".png" in dict(app.dialog_options["filetypes"]).values()) == is_offered


def test_every_copy_of_a_made_puzzle_has_its_hidden_message(app, tmp_path):
    dialog = paste_vocabulary(app)
    dialog.fields["Hidden message"].insert(0, "well done")
    dialog.sheet.copies.set(2)
    app.press("Make it")
    app.will_choose(path := str(tmp_path / "class.pdf"))
    app.menu("File", "Save Worksheet…")
    app.press("Both")
    copies = [solve(found.read(unwatched).puzzle) for found in find_puzzles(path)]
    assert [copy.leftover[:8] for copy in copies] == ["WELLDONE"] * 2
