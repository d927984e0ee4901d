"""Where the systems differ. What needs Windows itself is in `tests/exe`."""

import os
import shutil
import subprocess
import sys
import tkinter as tk
from types import SimpleNamespace

import pytest

from wordsearch.widgets.inputs import bind_wheel, is_typed, touchpad_delta, wheel_delta
from wordsearch.widgets.menus import shortcut_of

SHIFT, LOCK, CONTROL, MOD1, WINDOWS_ALT = 1, 2, 4, 8, 0x20000
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.mark.parametrize(
    ("system", "keysym", "keycode", "state", "shortcut"),
    [
        ("win32", "??", 0x56, CONTROL, "V"),
        ("win32", "Greek_sigma", 0x53, CONTROL | SHIFT, "Shift+S"),
        ("win32", "s", 0x53, CONTROL | MOD1, "S"),  # Num Lock
        ("win32", "sacute", 0x53, CONTROL | WINDOWS_ALT, ""),  # AltGr
        ("linux", "Z", 52, CONTROL | LOCK, "Z"),
        ("linux", "Z", 52, CONTROL | SHIFT, "Y"),
        ("linux", "a", 24, CONTROL, "A"),  # AZERTY
        ("linux", "plus", 21, CONTROL | SHIFT, "+"),
        ("linux", "+", 21, CONTROL | SHIFT, "+"),  # Tk 9
        ("win32", "=", 0xBB, CONTROL, "+"),
        ("darwin", "-", 27, MOD1, "-"),
        ("darwin", "o", 31, MOD1, "O"),
        ("darwin", "Cyrillic_shcha", 0x1F << 24 | 0x449, MOD1, "O"),
        ("darwin", "Greek_omega", 0x09 << 24 | 0x3C9, MOD1, "V"),
        ("darwin", "Cyrillic_softsign", 0x2E << 24 | 0x44C, MOD1, "M"),
        ("darwin", "Cyrillic_ha", 0x21 << 24 | 0x445, MOD1, ""),  # the key of a bracket
        ("darwin", "Left", 0x7B << 24 | 0xF702, MOD1, ""),
    ],
)
def test_shortcuts(monkeypatch, system, keysym, keycode, state, shortcut):
    monkeypatch.setattr(sys, "platform", system)
    number = 0x6C0 if keysym.startswith(("Cyrillic", "Greek", "Left")) else 0
    event = SimpleNamespace(keysym=keysym, keysym_num=number, keycode=keycode, state=state)
    assert shortcut_of(event) == shortcut


@pytest.mark.parametrize(
    ("system", "state", "types"),
    [
        ("linux", MOD1, False),
        ("darwin", MOD1, False),
        ("win32", WINDOWS_ALT, False),
        ("win32", WINDOWS_ALT | CONTROL, True),
        ("win32", MOD1, True),
    ],
)
def test_alt_with_a_letter_is_not_typing(monkeypatch, system, state, types):
    monkeypatch.setattr(sys, "platform", system)
    assert is_typed(SimpleNamespace(char="f", state=state)) == types


def test_the_wheel_counts_lines_on_macos_and_notches_elsewhere(monkeypatch):
    monkeypatch.setattr(tk, "TkVersion", 8.6)
    for system, delta in {"darwin": 3, "win32": 120}.items():
        monkeypatch.setattr(sys, "platform", system)
        assert wheel_delta(3) == delta


def test_a_touchpad_counts_wheel_units_on_windows_and_pixels_elsewhere(monkeypatch):
    monkeypatch.setattr(tk, "TkVersion", 9.0)
    for system, delta in {"darwin": 60, "win32": 120}.items():
        monkeypatch.setattr(sys, "platform", system)
        assert touchpad_delta(3) == delta


@pytest.mark.parametrize("is_x11", [True, False])
def test_buttons_4_and_5_scroll_only_on_x11(app, monkeypatch, is_x11):
    monkeypatch.setattr("wordsearch.widgets.inputs.is_x11", lambda _: is_x11)
    bind_wheel(app.window, "wheeled", print)
    assert ("<Button-4>" in app.window.bind_class("wheeled")) == is_x11


@on_linux
def test_a_file_copied_in_finder_is_pasted_by_its_path(app, file, tmp_path, monkeypatch):
    path = file("CAT\nXYZ\n#\ncat", "from Finder.txt")
    os.chmod(file(f"#!/bin/sh\necho '{path}'", "osascript"), 0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr("wordsearch.widgets.pasting.sys", SimpleNamespace(platform="darwin"))
    app.copy("from Finder.txt")
    app.press("Paste")
    assert app.rows == "CAT/XYZ"


@pytest.fixture
def opened(app, file):
    app.open(file("CAT\nXYZ\n#\ncat"))
    return app


def test_both_redo_keys(opened):
    surface = opened.view.letters.surface
    opened.keys(surface, "Ctrl-e", "Key-r", "Ctrl-z", "Ctrl-Shift-Z")
    assert opened.rows == "RAT/XYZ"
    opened.keys(surface, "Ctrl-z", "Ctrl-y")
    assert opened.rows == "RAT/XYZ"


@on_linux
@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_shortcuts_under_another_alphabet(request, own_screen, layout):
    if not shutil.which("setxkbmap"):
        pytest.skip("needs setxkbmap")
    subprocess.run(["setxkbmap", layout], check=True)
    app = request.getfixturevalue("opened")
    f_key, v_key = 41, 55
    app.copy("xyz")
    app.keys(app.view.letters.surface)
    for keycode in (f_key, v_key):
        app.window.focus_get().event_generate("<Key>", keycode=keycode, state=CONTROL)
        app.settle()
    assert app.words.box.get() == "xyz"


@pytest.fixture
def own_screen(display, monkeypatch):
    """So that the keyboard of whoever runs the tests is left alone."""
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    from tests.screen import start_screen

    monkeypatch.setenv("DISPLAY", start_screen())


def test_a_field_has_a_menu_with_paste(opened, monkeypatch):
    monkeypatch.setattr(tk.Menu, "tk_popup", lambda menu, *_: menu.invoke("Paste"))
    opened.copy("xyz")
    opened.words.box.event_generate("<<ContextMenu>>")
    assert opened.words.box.get() == "xyz"
