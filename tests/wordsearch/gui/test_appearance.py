import tkinter as tk
from tkinter import ttk

import pytest

from tests.driver import listed, shown_as
from wordsearch.common.palette import COLOUR_BLIND, DARK, HIGH_CONTRAST, SCHEMES, Role
from wordsearch.widgets.dialog import Dialog, Modal
from wordsearch.widgets.inputs import bind_zoom, wheel_delta
from wordsearch.widgets.virtual_list import Row, VirtualList

POWDER_BLUE, WHITE = (176, 224, 230), (255, 255, 255)


def pixel(label, x, y):
    """The colour at some shares of a Label's width and height."""
    spot = (round(share * (label.winfo_width() - 1)) for share in (x, y))
    return label.tk.call(label["image"], "get", *spot)


def test_touching_labels_show_each_word_as_one_capsule(app, file):
    app.open(file("CQZJ\nQAZJ\nQZTJ\n#\ncat"))
    labels = app.view.letters.pool.labels
    assert [at for at, label in enumerate(labels) if label["image"]] == [0, 1, 4, 5, 6, 9, 10]
    assert labels[0].winfo_x() + labels[0].winfo_width() == labels[1].winfo_x()
    assert [pixel(labels[0], at, at) for at in (0, 0.5, 1)] == [WHITE, POWDER_BLUE, POWDER_BLUE]
    assert [pixel(labels[1], 0, 1), pixel(labels[1], 0.5, 0.5)] == [POWDER_BLUE, WHITE]


def test_capsules_are_darker_where_they_cross_and_part_where_they_do_not(app, file):
    app.open(file("CDQZJ\nOAOZJ\nWZTGJ\n#\ncat dog cow"))
    labels = app.view.letters.pool.labels
    assert pixel(labels[0], 0.5, 0.5)[0] < POWDER_BLUE[0] - 20
    assert pixel(labels[6], 0.75, 0.25)[0] > POWDER_BLUE[0] + 40  # between CAT and DOG


def test_pointing_at_a_word_lights_it_unless_it_is_hidden(opened):
    grid, table = opened.view.letters, opened.words.table
    for event, lit in (("<Motion>", "COW"), ("<Leave>", "")):
        table.canvas.event_generate(event, x=30, y=table.row_height + 4)
        opened.settle()
        assert (shown_as(grid, Role.POINTED), table.selected) == (lit, [])
    opened.press("Play")
    mode = opened.window.app.mode
    mode.point_at(mode.results[0])
    assert not mode.pointed


def test_nothing_moves_whatever_opens_or_is_selected(opened, file):
    def places():
        view = opened.view
        parts = [view.stage, view.side, opened.words.box, *opened.all(ttk.Button, view.bar)[:1]]
        parts += [one for one in view.bar.pack_slaves() if one.winfo_class() == "TButton"]
        list_top = opened.words.table.winfo_rooty()
        return opened.window.geometry(), list_top, [part.winfo_geometry() for part in parts]

    first = places()
    for step in (
        lambda: opened.select(opened.words.table, "planet"),
        lambda: opened.press("Change the grid"),
        lambda: opened.menu("Edit", "Undo"),
        lambda: opened.press("Edit"),
        lambda: opened.menu("File", "Open Sample", "Coding words"),
        lambda: opened.menu("Puzzle", "Check"),
        lambda: opened.menu("File", "Open Sample", "Orchard, a photo with two words left"),
        lambda: opened.doubt("APRICOT"),
        lambda: opened.open(file("HORSEQ\nQCATQZ")),
        lambda: opened.press("Play"),
    ):
        step()
        assert places() == first


def test_a_scrollbar_shows_only_with_something_to_scroll(opened, file):
    def shown():
        return sum(bar.winfo_viewable() for bar in opened.all(ttk.Scrollbar))

    assert shown() == 0
    opened.open(file("CAT\n#\n" + " ".join(f"{a}{b}x" for a in "abcdef" for b in "ghijklmnop")))
    assert shown() == 1


def test_the_window_follows_the_system_until_colours_are_chosen(opened, monkeypatch):
    def come_back_to(is_dark):
        monkeypatch.setattr("wordsearch.widgets.theme.system_is_dark", lambda _: is_dark)
        opened.window.event_generate("<FocusOut>")
        opened.window.event_generate("<FocusIn>")
        opened.settle()
        return opened.window["background"]

    assert come_back_to(True) == SCHEMES["soft-dark"].background
    assert shown_as(opened.view.letters, Role.FOUND, DARK) == "CATOW"
    assert come_back_to(False) == SCHEMES["light"].background
    opened.menu("View", "Colours", "Light")
    assert come_back_to(True) == SCHEMES["light"].background


def test_a_notch_zooms_one_step_however_it_comes_and_sideways_does_not(opened):
    surface, steps = opened.view.letters.surface, []
    bind_zoom(surface, str(surface), steps.append)
    for _ in range(12):  # a touchpad's small parts of one notch
        surface.event_generate("<MouseWheel>", delta=round(wheel_delta(3) / 12))
    surface.event_generate("<Shift-MouseWheel>", delta=round(wheel_delta(9)))
    opened.wheel(surface, 6)
    assert steps == [1, -2]


def test_the_colour_blind_palette(opened):
    opened.menu("View", "Colours", "Colour-blind")
    assert shown_as(opened.view.letters, Role.FOUND, COLOUR_BLIND) == "CATOW"
    assert shown_as(opened.view.letters, Role.UNUSED) == ""


def test_dark_and_large_apply_to_both_games_and_last(opened):
    def look():
        opened.menu("File", "Boggle")
        (boggle,) = opened.all(tk.Toplevel)
        tiles = len(shown_as(boggle.board, Role.TILE, HIGH_CONTRAST))
        return boggle["background"], tiles >= 16, boggle.results.search_box.winfo_reqheight()

    *_, normal = look()
    opened.menu("View", "Colours", "High Contrast")
    opened.menu("View", "Text Size", "Double")
    assert shown_as(opened.view.letters, Role.FOUND, HIGH_CONTRAST) == "CATOW"
    *colours, large = now = look()
    assert (colours, large > 1.5 * normal) == ([SCHEMES["dark"].background, True], True)
    opened.launch()
    assert look() == now


def test_tab_shows_where_the_focus_is(opened):
    table, grid = opened.words.table, opened.view.letters
    opened.keys(opened.words.box, "Tab")
    assert [table.canvas.type(item) for item in table.canvas.find_all()].count("image") == 1
    before = [label["image"] for label in grid.pool.labels]
    opened.keys(grid.surface, "<TraverseIn>")
    assert sum(a != b["image"] for a, b in zip(before, grid.pool.labels, strict=True)) == 1


@pytest.mark.parametrize(
    "words", ["#\ncat cow planet yak one two six ten\n", ""], ids=["typo", "no list"]
)
def test_the_list_keeps_its_rows_on_a_small_screen_with_double_text(app, file, words):
    app.menu("View", "Text Size", "Double")
    app.open(file(f"CATXQZ\nOZJKVM\nWZJKVU\nPLAMET\n{words}"))
    app.window.minsize(1, 1)
    app.window.geometry("1340x620")
    app.settle()
    if words:
        app.select(app.words.table, "planet")
    assert (app.words.table.view.visible >= 2, app.view.letters.down.visible) == (True, 4)


def test_a_dialog_opens_over_its_window_on_a_monitor_to_the_left(app, monkeypatch):
    monkeypatch.setattr(app.window, "winfo_rootx", lambda: -1900)
    dialog = Dialog(app.window, "Heading", "Message")
    dialog.update_idletasks()
    assert -1900 < dialog.winfo_x() < -1900 + app.window.winfo_width()


def test_a_list_gives_room_where_it_is_needed_and_never_cuts_a_text_unmarked(app):
    table = VirtualList(dialog := Modal(app.window), {"Word": 10, "Where": 10}, lambda: None)
    table.canvas.configure(width=360, height=60)
    table.pack()
    dialog.show(table)
    app.settle()
    for text, is_cut in (("a longer text than fits in its half", False), ("very long " * 20, True)):
        table.show(1, lambda _, text=text: Row(("cat", text)))
        assert listed(table)[0][1].endswith("…") == is_cut


def test_a_launch_is_dark_from_its_first_drawing_on_a_dark_desktop(app, monkeypatch):
    monkeypatch.setattr("wordsearch.widgets.theme.system_is_dark", lambda _: True)
    app.launch()
    grounds = [app.window["background"]]
    app.launch(lambda window: grounds.append(window["background"]))
    assert grounds == [SCHEMES["soft-dark"].background] * 2
