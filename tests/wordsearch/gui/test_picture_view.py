import shutil
import subprocess
import threading
import tkinter as tk
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from tests import pictures
from tests.driver import listed, shown_as
from wordsearch.common.palette import Role
from wordsearch.photos import reader
from wordsearch.widgets.styles import TICK_IMAGES

ROWS = ["ANCHOR", "QZJKVX", "ISLAND", "GMWBTP", "FERRYU"]
WORDS = ["ANCHOR", "ISLAND", "FERRY"]


@pytest.fixture(autouse=True)
def beside_its_grid(monkeypatch):
    """A small screen would show the picture alone."""
    monkeypatch.setattr("wordsearch.gui.puzzle_view._LEAST_HALF", 1)


@pytest.fixture
def photo(file):
    return file(pictures.encoded(pictures.page(ROWS, WORDS)), "photo.png")


def rings(app, tag):
    """How many rings of a kind are round words of the grid."""
    return sum(ring.kind == tag and len(ring.lines[0]) != 5 for ring in app.picture.rings)


def boxes(app, tag):
    return sum(ring.kind == tag and len(ring.lines[0]) == 5 for ring in app.picture.rings)


def words(app):
    return [row[0] for row in listed(app.words.table)]


def picture_of(app):
    return app.document.reading.picture


def test_the_picture_and_the_grid_light_up_together(app, photo):
    app.open(photo)
    assert (rings(app, "found"), boxes(app, "entry"), rings(app, "lit")) == (3, 3, 0)
    canvas = app.picture
    ((x, y),) = canvas.on_screen([app.document.reading.picture.places[1, 2].centre])
    app.click(canvas, round(x), round(y))
    assert (shown_as(app.view.letters, Role.SELECTED), rings(app, "lit"), boxes(app, "lit")) == (
        "SLAND",
        1,
        1,
    )
    app.menu("Puzzle", "Play, with the Answers Hidden")
    app.press("Both")
    assert rings(app, "found") == 0


def test_a_photo_is_read_whole_under_one_progress_bar(app, photo, monkeypatch):
    release, read_lines = threading.Event(), reader.search_list
    monkeypatch.setattr(reader, "search_list", lambda *a: release.wait(20) and read_lines(*a))
    app.window.app.open([photo])
    app.wait_for(lambda: "Opening photo.png…" in app.text())
    assert app.window.start_screen.winfo_viewable()
    release.set()
    app.settle()
    assert (app.rows, "3 of 3 found" in app.text()) == ("/".join(ROWS), True)


def test_a_doubtful_letter_shows_its_piece_and_its_correction_is_remembered(app, file, tmp_path):
    image = pictures.page(ROWS, WORDS)
    ImageDraw.Draw(image).text(
        (214, 274), "S", "black", pictures.font(pictures.FONTS[0], 34), anchor="mm"
    )
    app.open(path := file(pictures.encoded(image), "photo.png"))
    app.press("Yes")  # the short list is complete
    app.keys(app.view.letters.surface, "F8")
    assert ("row 2, column 2?" in app.text(), app.card.evidence.winfo_viewable()) == (True, 1)
    app.keys(app.window.focus_get(), "Key-y")
    app.launch()
    app.reopen("photo.png")
    assert (app.rows[7:13], rings(app, "found")) == ("QYJKVX", 3)
    app.open(file("HI\n#\nhi"))  # unasked
    app.open(path)
    app.press("Bring back my changes")
    assert (app.rows[7:13], "Which letter" in app.text()) == ("QYJKVX", False)
    app.will_choose(str(tmp_path / "photo.txt"))
    app.menu("File", "Save")
    assert (app.dialog, Image.open(path).format) == (None, "PNG")
    assert "QYJKVX" in (tmp_path / "photo.txt").read_text()


def test_saving_the_ringed_picture_spares_the_photo(app, photo, tmp_path):
    before = Path(photo).read_bytes()
    app.open(photo)
    app.export()
    app.press("Close")
    app.will_choose(str(tmp_path / "ringed.png"))
    app.export()
    assert Path(photo).read_bytes() == before != (tmp_path / "ringed.png").read_bytes()


def test_a_grid_that_is_not_found_can_be_pointed_out(app, photo, monkeypatch):
    read_grids = reader.read_grids
    monkeypatch.setattr(reader, "read_grids", lambda *a: read_grids(*a) * a[2])
    app.open(photo)
    app.press("Point out the grid")
    canvas, scale = app.dialog.canvas, reader.WORKING_SIDE / max(Image.open(photo).size)
    corners = canvas.on_screen([(110 * scale, 170 * scale), (490 * scale, 490 * scale)])
    for event, (x, y) in zip(("<Button-1>", "<B1-Motion>"), corners, strict=True):
        canvas.event_generate(event, x=round(x), y=round(y))
    app.press("Read this part")
    assert (app.rows, [row[0] for row in listed(app.words.table)]) == ("/".join(ROWS), WORDS)


@contextmanager
def copied(app, path, kind):
    """Another program holds a file's content on the clipboard."""
    if not shutil.which("xclip"):
        pytest.skip("needs xclip")

    def is_offered():
        with suppress(tk.TclError):
            return kind in app.window.clipboard_get(type="TARGETS")

    command = ["xclip", "-quiet", "-selection", "clipboard", "-t", kind, path]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as holder:
        app.wait_for(is_offered)
        yield
        holder.terminate()


@pytest.mark.parametrize("size", [0, 3_000_000], ids=["small", "more than Tk takes"])
def test_a_copied_screenshot_is_pasted(app, photo, file, size):
    with copied(app, file(Path(photo).read_bytes().ljust(size, b"\0"), "copied"), "image/png"):
        app.press("Paste")
    assert (app.window.title().startswith("Untitled"), rings(app, "found")) == (True, 3)
    app.menu("File", "Type a New Puzzle")
    assert app.dialog is None  # nothing was typed, so there is nothing to save


def test_a_copied_file_is_opened(app, file):
    address = Path(file("HI\n#\nhi", "my puzzlé.txt")).as_uri()
    with copied(app, file(f"{address}\r\n", "copied"), "text/uri-list"):
        app.press("Paste")
    assert app.window.title().startswith("my puzzlé.txt")


def test_a_page_that_cannot_be_read_is_named_and_the_rest_are_listed(app, file):
    page = pictures.page(ROWS)
    pages = [
        pictures.page(ROWS[::-1]),
        Image.new("1", (9000, 9000)),
        pictures.page([row[::-1] for row in ROWS]),
    ]
    book = pictures.encoded(page, "TIFF", append_images=pages, compression="tiff_deflate")
    app.open(file(book, "book.tiff"))
    assert "3 puzzles. Page 3 cannot be read." in app.text()
    app.press("›")
    app.press("›")
    assert "over the limit of 55 megapixels" in app.text(app.dialog)


def ticks(app):
    canvas = app.words.table.canvas
    images = (item for item in canvas.find_all() if canvas.type(item) == "image")
    marks = [name for item in images if (name := canvas.itemcget(item, "image")) in TICK_IMAGES]
    return {word: mark == TICK_IMAGES[1] for word, mark in zip(words(app), marks, strict=True)}


def test_the_words_left_come_first_and_one_click_changes_either_kind(app):
    app.press("Try a sample")
    assert list(ticks(app).items())[:3] == [("QUINCE", False), ("DAMSON", False), ("APRICOT", True)]
    assert ("2 of 11 left" in app.text(), rings(app, "left")) == (True, 2)
    canvas = app.picture
    assert [canvas.itemcget(name, "text") for name in canvas.find_withtag("name")] == [
        "QUINCE",
        "DAMSON",
    ]
    assert len(shown_as(app.view.letters, Role.FOUND)) > 55  # of all eleven words
    table = app.words.table
    for row, left in enumerate(("1 of 11 left", "2 of 11 left")):
        app.click(table.canvas, 8, row * table.row_height + 4)
        assert left in app.text()
    app.launch()
    app.press("Try a sample")
    assert [word for word, is_done in ticks(app).items() if not is_done] == ["APRICOT", "DAMSON"]


def test_in_play_the_done_words_start_ticked_off(app):
    app.press("Hide the answers")
    app.press("Try a sample")
    assert not app.picture.winfo_viewable()
    app.press("Both")
    assert ("2 of 11 to go" in app.text(), rings(app, "left")) == (True, 0)
    app.keys(app.words.columns.canvas, "Down", "Return")
    assert ("QUINCE starts in the" in app.text(), rings(app, "hint")) == (True, 1)
    assert len(shown_as(app.view.letters, Role.HINTED)) == 6 * 6  # with the letters of done words
    app.press("Hint: first letter")
    assert (rings(app, "hint"), rings(app, "lit")) == (0, 1)


def test_a_picture_can_be_turned_and_pointing_does_not_turn_it_back(app, photo):
    app.open(photo)
    for caption in ("Turn left", "Turn left"):
        app.press("Wrong?")
        app.press(caption)
    assert app.rows and ROWS[0] not in app.rows
    app.press("Wrong?")
    app.press("The grid")
    size = app.document.reading.picture.image.size
    corners = app.dialog.canvas.on_screen([(0, 0), size])
    for event, (x, y) in zip(("<Button-1>", "<B1-Motion>"), corners, strict=True):
        app.dialog.canvas.event_generate(event, x=round(x), y=round(y))
    app.press("Read this part")
    assert ROWS[0] not in app.rows
    for caption in ("Turn right", "Turn right"):
        app.press("Wrong?")
        app.press(caption)
    assert (app.rows, "3 of 3 found" in app.text()) == ("/".join(ROWS), True)


def test_the_picture_the_grid_or_both_can_be_shown(app, photo):
    def shown():
        return [bool(part.winfo_viewable()) for part in (app.picture, app.view.letters)]

    app.open(photo)
    assert shown() == [True, True]
    for caption, parts in (("Grid", [False, True]), ("Source", [True, False])):
        app.press(caption)
        assert shown() == parts
    app.press("Edit")
    assert shown()[1]


def test_choosing_the_grid_does_not_hide_the_next_photo(app, photo):
    app.open(photo)
    app.press("Grid")
    app.menu("File", "Open Sample", "Harbour, a photo")
    assert app.picture.winfo_viewable()


def click_at(app, spot):
    ((x, y),) = app.picture.on_screen([spot])
    app.click(app.picture, round(x), round(y))


def test_any_letter_is_clicked_and_typed_over(app, photo):
    app.open(photo)
    app.press("Source")
    assert not app.document.reading.doubts
    click_at(app, picture_of(app).places[2, 1].centre)
    assert "Row 2, column 3 is J. Type to correct it." in app.text()
    app.keys(app.picture, "Key-y", "Right", "Key-e")
    assert app.document.puzzle.grid.rows[1] == "QZYEVX"
    app.keys(app.picture, "Escape", "Key-a", "Ctrl-z")
    assert app.document.puzzle.grid.rows[1] == "QZYKVX"


def test_an_unread_line_is_added_by_a_click(app, photo):
    app.open(photo)
    left, top, right, bottom = picture_of(app).printed["FERRY"].box
    app.words.remove("FERRY")
    click_at(app, ((left + right) / 2, (top + bottom) / 2))
    assert (words(app), boxes(app, "lit")) == (WORDS, 1)
    click_at(app, (left + 5, bottom + 10))
    app.type(app.window.focus_lastfor(), "land\n")
    assert words(app) == [*WORDS, "land"]


def test_a_word_that_may_be_done_is_shown_in_the_grid_and_answered_by_keyboard(app):
    app.press("Try a sample")
    app.doubt("APRICOT")
    assert (rings(app, "left"), rings(app, "doubtful")) == (2, 1)
    assert "Have you found APRICOT already?" in app.text()
    cells = app.window.app.mode.selection.listed[0].matches[0].points
    left, top, right, bottom = picture_of(app).box_round(cells, 1)
    assert app.card._picture.size == (right - left, bottom - top)
    app.keys(app.words.box, "F8")
    app.keys(app.window.focus_get(), "Key-y")
    assert ("2 of 11 left" in app.text(), app.card.winfo_viewable()) == (True, 0)
    assert app.window.focus_get() is app.words.table.canvas


def test_the_smallest_window_shows_the_picture_with_its_rings(app, monkeypatch):
    monkeypatch.setattr("wordsearch.gui.puzzle_view._LEAST_HALF", 26)
    app.press("Try a sample")
    app.window.geometry("{}x{}".format(*app.window.minsize()))
    app.settle()
    assert (app.picture.winfo_viewable(), app.view.letters.winfo_viewable()) == (1, 0)


def test_the_page_is_zoomed_moved_and_fitted_to_the_grid(app, photo):
    def first_cells():
        return canvas.on_screen([picture_of(app).places[x, 0].centre for x in (0, 1)])

    app.open(photo)
    canvas = app.picture
    whole = first_cells()
    app.press("Fit the grid")
    fitted = first_cells()
    assert fitted[1][0] - fitted[0][0] > 1.5 * (whole[1][0] - whole[0][0])
    app.wheel(canvas, -6)
    before = first_cells()
    for event, at in (("Button-1", 100), ("B1-Motion", 70), ("ButtonRelease-1", 70)):
        canvas.event_generate(f"<{event}>", x=at, y=100)
    assert first_cells()[0][0] == pytest.approx(before[0][0] - 30)
    app.press("Whole page")
    assert first_cells() == whole


def test_entries_are_corrected_at_once_and_come_back_with_the_photo(app, file):
    image = pictures.page(ROWS, ["ANCHOR", "ISLAMD", "FERRY", "KETTLE"])
    app.open(path := file(pictures.encoded(image), "photo.png"))
    assert "2 of 4 found\nAnd 2 to check" in app.text()
    assert ("ISLAMD ?", "Read as ISLAND") in listed(app.words.table)  # and not "misspelt"
    app.keys(app.words.table.canvas, "F8")
    while "Does the list say KETTLE?" not in app.text():
        app.keys(app.window.focus_get(), "F8")
    assert app.card.evidence.winfo_viewable()
    app.keys(app.window.focus_get(), "Delete")
    left, top, *_ = picture_of(app).printed["ISLAMD"].box
    ((x, y),) = app.picture.on_screen([(left + 20, top + 20)])
    app.click(app.picture, round(x), round(y))
    app.type(app.words.box, "island\n")
    assert ("3 of 3 found" in app.text(), "to check" in app.text()) == (True, False)
    app.menu("File", "Quit")
    assert not app.is_open  # with no question
    app.launch()
    app.open(path)
    app.press("Bring back my changes")
    assert (words(app), boxes(app, "entry")) == (["ANCHOR", "island", "FERRY"], 3)


def test_a_word_list_is_added_and_undo_takes_it_back(app, file):
    app.open(file(pictures.encoded(pictures.page(ROWS, WORDS[:2])), "photo.png"))
    app.will_choose(file("island\nferry\n", "more.txt"))
    app.menu("File", "Add Word List…")
    assert (words(app), "Added 1 word." in app.text()) == (["ANCHOR", "ISLAND", "ferry"], True)
    app.menu("Edit", "Undo")
    assert words(app) == WORDS[:2]


def test_with_no_list_it_asks_for_the_word_and_keeps_it(app, file):
    app.open(
        path := file(pictures.encoded(pictures.page([*ROWS, "KQZXWV", "JVKQZB"])), "photo.png")
    )
    assert ("Which word?" in app.text(), rings(app, "found")) == (True, 0)
    app.press("Show dictionary words")
    assert "ISLAND" in words(app)
    app.open(path)
    app.type(app.words.box, "ferry")
    assert rings(app, "lit") == 1
    app.type(app.words.box, "\n")
    app.launch()
    app.open(path)
    app.press("Bring back my changes")
    assert (words(app), rings(app, "left")) == (["ferry"], 1)


def test_a_marked_page_with_no_list_asks_for_one(app, file):
    marked = pictures.with_pen(pictures.page(ROWS), ROWS, WORDS, WORDS[:1], "ring", "ballpoint", 1)
    app.open(file(pictures.encoded(marked), "photo.png"))
    assert "Go on without a list?" in app.text()


def test_the_list_is_pointed_out_by_keyboard(app, photo, monkeypatch):
    with monkeypatch.context() as blind:
        blind.setattr(reader.LineFinder, "read", lambda *_: iter(()))
        app.open(photo)
    app.keys(app.words.box, "Ctrl-r")
    app.press("The list")
    app.keys(app.dialog.canvas, *["Down"] * 24, *["Left"] * 11, *["Shift-Right"] * 20, "Return")
    assert words(app) == WORDS


def test_a_word_is_dragged_on_the_picture(app, photo):
    app.open(photo)
    app.press("Play")
    app.press("Source")
    places = app.document.reading.picture.places
    first, last = app.picture.on_screen([places[0, 2].centre, places[5, 2].centre])
    for event, (x, y) in (("Button-1", first), ("B1-Motion", last), ("ButtonRelease-1", last)):
        app.picture.event_generate(f"<{event}>", x=round(x), y=round(y))
    app.settle()
    assert "You found ISLAND" in app.text()


def test_a_phone_game_is_offered_to_boggle(app, file):
    rows = ["TPRE", "ASNI", "GOLD", "BEKU"]
    app.open(file(pictures.encoded(pictures.board(rows)), "game.png"))
    assert "A Boggle board?" in app.text() and "dictionary word" not in app.text()
    app.press("Open in Boggle")
    assert list(map("".join, app.boggle.game_state.editor.board.tiles)) == rows
    pane = app.boggle.pane
    beside = pane.board.winfo_x() >= pane.photo.winfo_width() > 1
    assert beside or pane.board.winfo_y() >= pane.photo.winfo_height() > 1
