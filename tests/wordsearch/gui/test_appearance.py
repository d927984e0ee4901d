import tkinter as tk
from tkinter import ttk

import pytest

from tests.driver import listed, shown_as
from wordsearch.common.palette import COLOUR_BLIND, DARK, SCHEMES, Role
from wordsearch.widgets.dialog import Dialog, Modal
from wordsearch.widgets.virtual_list import Row, VirtualList


def test_each_label_carries_its_piece_of_the_rings(app, file):
    app.open(file("CQZJ\nQAZJ\nQZTJ\n#\ncat"))
    labels = app.view.letters.pool.labels
    assert [at for at, label in enumerate(labels) if label["image"]] == [0, 1, 4, 5, 6, 9, 10]

    def darkest_green(label, x, y):
        side, get = label.winfo_width(), lambda *at: label.tk.call(label["image"], "get", *at)
        return min(get(round(x * side) + step, round(y * side))[1] for step in (-1, 0, 1))

    assert darkest_green(labels[0], 0.12, 0.5) < 170 < darkest_green(labels[0], 0.5, 0.5)
    app.menu("View", "Rings Round Words")
    assert not any(label["image"] for label in labels)
    assert shown_as(app.view.letters, Role.FOUND) == "CAT"


def test_the_colour_blind_palette(opened):
    opened.menu("View", "Colour-blind Palette")
    assert shown_as(opened.view.letters, Role.FOUND, COLOUR_BLIND) == "CATOW"
    assert shown_as(opened.view.letters, Role.UNUSED) == ""


def test_dark_and_large_apply_to_both_games_and_last(opened):
    def look():
        opened.menu("File", "Boggle")
        (boggle,) = opened.all(tk.Toplevel)
        tiles = len(shown_as(boggle.board, Role.TILE, DARK))
        return boggle["background"], tiles >= 16, boggle.results.search_box.winfo_reqheight()

    *_, normal = look()
    opened.menu("View", "High-contrast Dark Palette")
    opened.menu("View", "Text Size", "Double")
    assert shown_as(opened.view.letters, Role.FOUND, DARK) == "CATOW"
    *colours, large = now = look()
    assert (colours, large > 1.5 * normal) == ([SCHEMES["dark"].background, True], True)
    opened.launch()
    assert look() == now


def test_at_double_size_every_button_is_whole_and_in_the_window(opened):
    opened.menu("View", "Text Size", "Double")
    opened.window.geometry("1340x630")
    opened.select(opened.words.table, "planet")
    for _ in range(2):
        window = opened.window
        for button in (b for b in opened.all(ttk.Button) if b.winfo_viewable()):
            assert button.winfo_width() >= button.winfo_reqwidth(), button["text"]
            bottom = button.winfo_rooty() + button.winfo_reqheight()
            assert bottom <= window.winfo_rooty() + window.winfo_height(), button["text"]
        opened.menu("Edit", "Edit Puzzle")


def test_the_focus_has_a_frame(opened):
    for widget in (opened.words.box, opened.view.letters.surface):
        opened.keys(widget)
        top = opened.window.children["focus_top"]
        assert top.winfo_rooty() + top.winfo_height() == widget.winfo_rooty()
        assert top.winfo_width() > widget.winfo_width()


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
    assert (app.words.table.view.visible >= 6, app.view.letters.down.visible) == (True, 4)


def test_a_dialog_opens_over_its_window_on_a_monitor_to_the_left(app, monkeypatch):
    monkeypatch.setattr(app.window, "winfo_rootx", lambda: -1900)
    dialog = Dialog(app.window, "Heading", "Message")
    dialog.update_idletasks()
    assert -1900 < dialog.winfo_x() < -1900 + app.window.winfo_width()


def test_a_list_gives_room_where_it_is_needed_and_never_cuts_a_text_unmarked(app):
    table = VirtualList(dialog := Modal(app.window), {"Word": 10, "Where": 10}, lambda: None)
    table.pack()
    dialog.show(table)
    app.settle()
    for text, is_cut in (("a longer text than fits in its half", False), ("very long " * 20, True)):
        table.show(1, lambda _, text=text: Row(("cat", text)))
        assert listed(table)[0][1].endswith("…") == is_cut
