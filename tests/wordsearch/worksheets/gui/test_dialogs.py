import re
import shutil
import subprocess
import time
import webbrowser
from pathlib import Path
from tkinter import ttk

import pytest

from tests.driver import listed
from wordsearch import solve
from wordsearch.common.work import unwatched
from wordsearch.gui.puzzle_view import SheetPane
from wordsearch.reading.reader import find_puzzles, text_of
from wordsearch.state import browser, edits
from wordsearch.text.saved_format import to_text
from wordsearch.worksheets.making.maker import make_puzzle
from wordsearch.worksheets.making.shapes import shape_of
from wordsearch.worksheets.making.spec import LEVELS, PuzzleSpec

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
    app.press("Make it")
    assert 'no room for "because"' in app.text(app.dialog)
    app.press(re.search(r"Make it \d+x\d+", app.text(app.dialog))[0])
    assert "1 sheet\n5 words." in app.text() and app.window.title().startswith("Week 1")


def test_a_typed_list_outlasts_its_dialog(app):
    app.press("Make a puzzle")
    app.press("Make it")
    assert "needs 1 to 500 words" in app.text(app.dialog)
    app.dialog.words.box.insert("1.0", "cat, dog")
    app.press("Cancel")
    app.launch()
    app.menu("File", "Make a Puzzle…")
    app.press("Make it")
    assert "1 sheet\n2 words." in app.text()


def paste_vocabulary(app, text=VOCABULARY):
    app.press("Make a puzzle")
    app.window.clipboard_clear()
    app.window.clipboard_append(text)
    app.dialog.words.box.event_generate("<<Paste>>")
    app.wait_for(lambda: "with a clue" in app.text(app.dialog))
    return app.dialog


def previewed(dialog):
    canvas = getattr(dialog, "preview", dialog)
    return [
        canvas.itemcget(item, "text") for item in canvas.find_all() if canvas.type(item) == "text"
    ]


def test_a_class_set_with_clues(app, tmp_path):
    dialog = paste_vocabulary(app)
    app.press("Show as a table")
    assert listed(dialog.words.table)[0] == ("moat", "a ditch full of water")
    dialog.words.clue.insert("end", " [exit]")
    dialog.copies.set(3)
    app.wait_for(lambda: "a ditch full of water [exit]" in previewed(dialog))
    assert previewed(dialog)[0].startswith("Sheet 1, #") and "moat" not in previewed(dialog)
    assert "Find the 3 hidden words. Write each one beside its clue." in " ".join(previewed(dialog))
    letters = "".join(text for text in previewed(dialog) if len(text) == 1)
    app.press("Make it")
    assert app.rows.replace("/", "") == letters
    app.will_choose(path := str(tmp_path / "class.pdf"))
    app.print(button="Save as PDF")
    grids = [found.grid.cells for found in find_puzzles(path)]
    assert (grids[0], len(set(grids))) == (letters, 3)
    assert text_of(Path(path).read_bytes()).count("Answer key: Castles") == 3


def make_three(app):
    paste_vocabulary(app).copies.set(3)
    app.press("Make it")
    return app.document.reading.class_set.grids


def test_a_teacher_s_two_days(app, tmp_path):
    grids = make_three(app)
    app.will_choose(first := str(tmp_path / "class.docx"))
    app.print("Only the sheets", "Save as Word")
    app.menu("File", "Quit")
    assert not app.is_open
    app.launch()
    app.reopen("Castles", "Class set")
    app.select(app.words.table, "turret")
    app.press("Change its clue")
    app.type(app.words.box, " of stone\n")
    app.will_choose(second := str(tmp_path / "key.pdf"))
    app.press("Print…")
    app.dialog.sheets.show("2")
    app.dialog.pages.show("key")
    app.press("Save as PDF")
    (key,) = find_puzzles(second)
    text, label = text_of(Path(second).read_bytes()), app.document.reading.class_set.label(1)
    assert key.grid == grids[1] == list(find_puzzles(first))[1].read(unwatched).puzzle.grid
    assert "tower of stone" in " ".join(text.split())
    assert label in text and label in text_of(Path(first).read_bytes())
    assert [about for _, about in app.kept()] == ["Class set of 3", *["Printed: 3 sheets"] * 2]


def test_any_sheet_is_viewed_and_edited_and_the_saved_set_has_them_all(app, tmp_path):
    grids = make_three(app)
    app.press("›")
    assert (app.rows, app.document.history.past) == ("/".join(grids[1].rows), [])
    app.press("Edit")
    app.type(app.view.letters.surface, "7")
    app.will_choose(path := str(tmp_path / "set.txt"))
    app.menu("File", "Save")
    saved = [found.read(unwatched).puzzle.grid for found in find_puzzles(path)]
    assert (saved[::2], saved[1].cells) == (list(grids[::2]), "7" + grids[1].cells[1:])


def test_changing_a_word_asks_and_can_be_undone(app):
    grids = make_three(app)
    app.press("Edit")
    assert app.window.focus_lastfor() is app.words.box
    app.type(app.words.box, "gate\n")
    assert "3 new grids" in app.text(app.dialog)
    app.press("Cancel")
    assert len(app.document.puzzle.entries) == 3
    app.type(app.words.box, "gate\n")
    app.press("Make them again")
    assert len(app.document.puzzle.entries) == 4 and set(grids).isdisjoint(
        app.document.reading.class_set.grids
    )
    app.menu("Edit", "Undo")
    assert (app.document.reading.class_set.grids, app.dialog) == (grids, None)


def test_removing_a_word_or_changing_the_title_or_the_look_changes_no_grid(app, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda _: True)
    grids = make_three(app)
    app.press("Edit")
    app.select(app.words.table, "keep")
    app.press("Remove")
    app.window.app.mode.editor.set_title("Forts")
    app.press("Print…")
    app.dialog.fields.language.show("de")
    app.press("Print")
    app.launch()
    app.reopen("Forts")
    assert (app.document.reading.class_set.grids, app.document.reading.language) == (grids, "de")


def test_a_list_is_kept_during_steady_typing(app):
    app.press("Make a puzzle")
    deadline = time.monotonic() + 30
    while not app.store.find("list"):
        app.dialog.words.box.insert("end", "a")
        app.window.update()
        time.sleep(0.02)
        assert time.monotonic() < deadline


def test_a_word_file_erases_no_typed_list_and_a_new_list_inherits_no_title(app, file):
    app.press("Make a puzzle")
    app.dialog.words.box.insert("1.0", "cat, dog")
    app.dialog.fields["Title"].insert(0, "Pets")
    app.press("Cancel")
    app.open(file("because\nfriend\npeople\nschool\nwhich"))
    app.press("Make a puzzle")
    assert app.dialog.fields["Title"].get() == ""
    app.press("Cancel")
    app.reopen("Pets")
    assert (app.dialog.words.text, app.dialog.fields["Title"].get()) == ("cat, dog", "Pets")
    app.dialog.words.box.replace("1.0", "end", "oak, elm")
    app.press("Make it")
    assert app.document.puzzle.title == ""
    assert ("Pets", "List, not made yet") in app.kept()


def test_clues_show_in_play_and_outlast_a_crash_and_a_respelling(app):
    paste_vocabulary(app)
    app.press("Make it")
    app.select(app.words.table, "turret")
    assert "Clue: a small tower" in app.text()
    app.launch()
    app.reopen("Castles")
    app.press("Play")
    assert "turret: a small tower" in app.in_play


def test_the_columns_can_be_swapped_and_the_choices_are_remembered(app):
    dialog = paste_vocabulary(app, "perro - dog\ngato - cat\noveja - sheep")
    app.press("Show as a table")
    app.press("Swap columns")
    app.press("More…")
    app.press("Lower case")
    dialog.shape.show("heart")
    app.press("Cancel")
    app.launch()
    app.menu("File", "Make a Puzzle…")
    assert (app.dialog.shape.winfo_viewable(), app.dialog.sheet.style.is_lower_case) == (
        1,
        1,
    )
    app.press("Make it")
    assert [word for word, _ in listed(app.words.table)] == ["dog", "cat", "sheep"]
    assert app.rows.startswith(".")


def test_a_script_that_the_font_lacks_is_printed_as_a_web_page(app, file, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda _: True)
    app.open(file("你好\n山水\n#\n你好"))
    app.print("The puzzle")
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
    app.press("Show as a table")
    app.keys(words.table.canvas, "Delete", "End", "Return")
    app.type(words.word, "gate\n")
    assert [word for word, _ in listed(words.table)] == ["turret", "keep", "gate", "Add a word"]
    assert ("3 words, 2 with a clue" in app.text(), app.dialog.fields["Title"].get()) == (
        True,
        "Castles",
    )
    app.press("Cancel")
    app.press("Make a puzzle")
    assert app.dialog.focus_lastfor() is app.dialog.words.table.canvas
    app.press("New list")
    assert (app.dialog.words.text, app.dialog.words.box.winfo_viewable()) == ("", True)


def test_the_dialog_offers_only_the_choices_that_apply_until_more_are_asked_for(app):
    def offered():
        app.settle()
        return [bool(box.winfo_viewable()) for box in (app.dialog.copies, sheet.listing)]

    app.press("Make a puzzle")
    sheet, box = app.dialog.sheet, app.dialog.words.box
    assert offered() == [False, False]
    box.insert("1.0", "cat, dog")
    assert offered() == [True, False]
    box.delete("1.0", "end")
    app.press("More…")
    assert offered() == [True, True]


def test_print_choices_are_remembered_and_then_shown(app, file, monkeypatch):
    monkeypatch.setattr("wordsearch.values.sheet_style._locale_name", lambda: "en_GB")
    monkeypatch.setattr(webbrowser, "open", lambda _: True)
    app.open(file(BOOK))
    app.press("Print…")
    assert not (app.dialog.sheets.winfo_viewable() or app.dialog.fields.listing.winfo_viewable())
    app.press("More…")
    app.choose(app.dialog.fields.language, "Deutsch")
    app.choose(app.dialog.fields._paper, "Letter")
    app.choose(app.dialog.pages, "The puzzle")
    app.press("Print")
    assert "Finde das" in text_of(Path(browser.page_path(".pdf")).read_bytes())
    app.press("Print…")
    assert app.dialog.fields.language.winfo_viewable()
    assert app.dialog.fields.style[3:5] == ("de", "Letter")


def test_any_puzzle_gets_more_grids_like_it_as_a_step_to_undo(app, file):
    spec = PuzzleSpec(("moat", "turret", "keep"), directions=LEVELS["easy"], shape="heart")
    app.open(file(to_text(puzzle := make_puzzle(spec))))
    app.menu("Puzzle", "More Sheets…")
    app.dialog.box.set(2)
    app.press("Add")
    grids = app.document.reading.class_set.grids
    ways = {
        r.matches[0].direction.name for g in grids for r in solve(puzzle._replace(grid=g)).results
    }
    assert (grids[0], list(map(shape_of, grids)), ways) == (puzzle.grid, ["heart"] * 3, {"E", "S"})
    app.menu("Edit", "Undo")
    assert (app.document.reading.class_set, app.document.differs_from_file) == (None, False)


def test_pages_that_cannot_be_made_or_opened_are_explained(app, file, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda _: False)
    app.open(file(BOOK))
    app.print("Both")
    assert browser.page_path(".pdf") in app.text(app.dialog)
    app.press("Close")
    app.open(file("A" * 201 + "\n#\ncat", "wide.txt"))
    app.print("Both")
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
    app.export(sheet)
    assert (".png" in dict(app.dialog_options["filetypes"]).values()) == is_offered


def test_every_copy_of_a_made_puzzle_has_its_hidden_message(app, tmp_path):
    dialog = paste_vocabulary(app)
    dialog.fields["Hidden message"].insert(0, "well done")
    dialog.copies.set(2)
    app.press("Make it")
    app.will_choose(path := str(tmp_path / "class.pdf"))
    app.export(button="Save as PDF")
    copies = [solve(found.read(unwatched).puzzle) for found in find_puzzles(path)]
    assert [copy.leftover[:8] for copy in copies] == ["WELLDONE"] * 2


def test_a_misread_list_is_corrected_in_place_and_stays_so(app):
    box = paste_vocabulary(app).words.box
    assert box.get(*box.tag_ranges("title")) == "Castles"
    app.click_text(box, "Castles")
    app.press("Word")
    assert "4 words, 3 with a clue" in app.text()
    app.keys(box, "Ctrl-z")
    assert "3 words" in app.text()
    app.click_text(box, "turret")
    app.press("Nothing")
    box.insert("1.7", " and forts")
    app.press("Cancel")
    app.launch()
    app.menu("File", "Make a Puzzle…")
    app.press("Make it")
    puzzle = app.document.puzzle
    assert (puzzle.title, puzzle.entries) == ("Castles and forts", ("moat", "keep"))


def test_a_drop_down_that_covers_the_buttons_keeps_the_pointer(opened):
    opened.press("Print…")
    box = opened.dialog.pages
    box.tk.call("ttk::combobox::Post", box)
    opened.wait_for(lambda: "popdown" in str(box.tk.call("grab", "current")))
    for button in opened.all(ttk.Button, opened.dialog):
        button.event_generate("<Visibility>")
    assert "popdown" in str(box.tk.call("grab", "current"))
    box.tk.call("ttk::combobox::Unpost", box)


def test_an_open_set_shows_its_sheet_with_print_as_the_main_button(app):
    make_three(app)
    app.press("›")
    shown = previewed(app.view.pane(SheetPane))
    assert shown[0] == app.document.reading.class_set.label(1) and "Name:" in shown
    main = [b["text"] for b in app.all(ttk.Button) if b.winfo_viewable() and "Accent" in b["style"]]
    assert main == ["Print…"] and "3 sheets" in app.text()
    app.press("Play")
    assert app.view.layout == "Grid"


def test_print_shows_and_counts_the_pages_of_a_range(app, tmp_path):
    paste_vocabulary(app).copies.set(5)
    app.press("Make it")
    app.press("Print…")
    dialog, made = app.dialog, app.document.reading.class_set
    assert "10 pages." in app.text(dialog)
    dialog.sheets.insert(0, "4-6")
    app.press("Save as PDF")
    assert "There is no sheet 6: the set has 5 sheets." in app.text(dialog)
    dialog.sheets.delete(0, "end")
    dialog.sheets.insert(0, "3-4")
    app.settle()
    assert "4 pages." in app.text(dialog) and previewed(dialog)[0] == made.label(2)
    app.keys(dialog.sheets, "Next", "Next", "Next", "Next")
    assert previewed(dialog)[:2] == [made.label(3), "Answer key: Castles"]
    app.will_choose(path := str(tmp_path / "late.pdf"))
    app.press("Save as PDF")
    assert [found.grid for found in find_puzzles(path)] == list(made.grids[2:4])
    assert app.dialog_options["initialfile"].startswith("Castles 3-4")


def test_another_is_made_from_a_set_as_it_now_stands(app):
    dialog = paste_vocabulary(app)
    dialog.fields["Hidden message"].insert(0, "well done")
    dialog.sheet.instruction.insert(0, "Use a pencil.")
    dialog.copies.set(3)
    app.press("Make it")
    app.select(app.words.table, "turret")
    app.press("Change its clue")
    app.type(app.words.box, " of stone\n")
    app.launch()
    app.reopen("Castles")
    old = app.document.reading
    app.menu("Puzzle", "Make Another Like This…")
    app.dialog.level.show("easy")
    app.dialog.shape.show("heart")
    app.press("Make it")
    new, made = app.document.puzzle, app.document.reading.class_set
    assert new[1:] == old.puzzle[1:] and new.clue_of["turret"] == "a small tower of stone"
    assert (made.style, made.message, len(made.grids)) == (old.class_set.style, "well done", 3)
    assert (made.directions, shape_of(new.grid)) == (LEVELS["easy"], "heart")
    assert [about for _, about in app.kept()] == ["Class set of 3, easy, heart", "Class set of 3"]


def test_a_list_s_own_instruction_is_offered_and_not_passed_on_to_the_next(app):
    own = "Circle each word, and then draw a castle."
    dialog = paste_vocabulary(app, VOCABULARY.replace("Castles\n", f"Castles\n\n{own}\n\n"))
    assert own not in previewed(dialog)
    app.press("Use its instruction")
    assert own in previewed(dialog) and "Use its instruction" not in app.text(dialog)
    app.press("Make it")
    assert app.document.reading.class_set.style.instruction == own
    app.menu("File", "Make a Puzzle…")
    app.dialog.words.box.replace("1.0", "end", "oak, elm")
    app.press("Make it")
    assert app.document.reading.class_set.style.instruction == ""


def test_a_row_is_deleted_by_a_button_and_a_long_clue_shows_whole(app):
    clue = "a deep ditch, full of water, that runs all round the walls"
    words = paste_vocabulary(app, VOCABULARY.replace("a ditch full of water", clue)).words
    app.press("Show as a table")
    assert words.clue.text == clue and words.clue.yview() == (0, 1)
    app.press("Delete the row")
    assert [word for word, _ in listed(words.table)] == ["turret", "keep", "Add a word"]
    assert words.clue.text == "a small tower"
    app.keys(words.table.canvas, "Ctrl-z")
    assert words.clue.text == clue and "3 words, 3 with a clue" in app.text()


def test_a_page_of_a_kept_set_offers_that_set(app, tmp_path):
    grids = make_three(app)
    app.will_choose(path := str(tmp_path / "one.docx"))
    app.press("Print…")
    app.dialog.sheets.show("2")
    app.dialog.pages.show("puzzle")
    app.press("Save as Word")
    app.launch()
    app.open(path)
    assert 'one of the sheets of "Castles"' in app.text()
    app.press("Open the set")
    assert (app.document.reading.class_set.grids, app.document.number) == (grids, 2)


def test_print_warns_of_a_fault_on_a_sheet_that_is_not_showing(app):
    make_three(app)
    start = app.window.app.mode.solution.results[0].matches[0].start
    app.document.apply(lambda now: edits.retype(now, {start: "7"}))
    app.press("›")
    app.press("Print…")
    assert "Take care: sheet 1 has " in app.text(app.dialog) and "missing" in app.text(app.dialog)


def test_a_pdf_of_a_set_s_first_sheet_offers_the_set_and_no_changes(app, tmp_path):
    make_three(app)
    app.will_choose(path := str(tmp_path / "class.pdf"))
    app.print(button="Save as PDF")
    app.launch()
    app.open(path)
    assert "Do you want the whole set?" in app.text() and app.document.kept_changes is None


def test_print_says_which_word_lacks_a_clue(app):
    paste_vocabulary(app, f"{VOCABULARY}\ngate")
    app.press("Make it")
    app.press("Print…")
    assert 'with no clue: "gate".' in app.text(app.dialog)


def test_a_large_page_is_previewed_whole(app):
    app.press("Make a puzzle")
    app.dialog.words.box.insert("end", "pneumonoultramicroscopicsilicovolcanoconiosis")
    app.settle()
    assert len(app.dialog.preview.find_all()) > 45 * 45
