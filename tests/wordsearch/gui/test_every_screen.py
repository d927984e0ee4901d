import os
import tkinter as tk

import pytest

from tests import screens
from wordsearch.widgets import theme
from wordsearch.widgets.dialog import Modal

# The room that a window has, the size of its text, and its colours.
SETTINGS = {
    "small": ((800, 560), 100, "light"),
    "laptop": ((1366, 690), 100, "light"),
    "double": ((1366, 690), 200, "light"),
    "dark": ((1040, 640), 100, "soft-dark"),
}


@pytest.mark.parametrize("tour", screens.TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.parametrize("setting", SETTINGS)
def test_no_text_is_cut_off_or_overlaps(app, file, monkeypatch, setting, tour):
    room, text_size, palette = SETTINGS[setting]
    room = [round(side * max(1, app.window.winfo_fpixels("1i") / 96)) for side in room]
    for module in ("widgets.window_size", "widgets.dialog", "gui.check_window"):
        monkeypatch.setattr(
            f"wordsearch.{module}.on_screen", lambda _, *size: (*map(min, size, room),)
        )
    preferences = app.window.preferences
    preferences.set(theme.TEXT_SIZE, text_size)
    preferences.set(theme.PALETTE, palette)
    for name in ("window", "boggle_window"):
        preferences.set(theme.Setting(name, []), room)
    app.launch()
    faults = []
    for name in tour(app, file):
        app.settle()
        window = app.dialog or [app.window, *app.all(tk.Toplevel)][-1]
        assert isinstance(window, Modal) or window.winfo_width() <= room[0]
        faults += [f"{name}: {fault}" for fault in screens.faults_in(window)]
        if folder := os.environ.get("SCREENSHOTS"):
            os.makedirs(folder, exist_ok=True)
            app.screenshot(window).save(f"{folder}/{setting}-{name}.png")
    assert faults == []


def test_the_search_finds_each_kind_of_fault(app):
    from tkinter import ttk

    dialog = Modal(app.window)
    dialog.body.configure(width=300, height=100)
    places = {
        "narrow one": {"width": 20},
        "under": {"y": 40},
        "over": {"y": 45},
        "far out": {"x": 280},
    }
    for text, place in places.items():
        ttk.Label(dialog.body, text=text).place(place)
    dialog.show(dialog.body)
    app.settle()
    faults = {"too small: narrow one", "under is over over", "sticks out: far out"}
    assert set(screens.faults_in(dialog)) == faults
