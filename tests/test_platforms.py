"""Where the systems differ. What needs Windows itself is in `tests/exe`."""

import errno
import os
import runpy
import shutil
import subprocess
import sys
import tkinter as tk
from pathlib import Path
from tkinter import messagebox
from types import SimpleNamespace

import pytest

from wordsearch import InputError
from wordsearch.cli import terminal
from wordsearch.common.file_kinds import Kind, with_full_extra
from wordsearch.state import browser
from wordsearch.widgets import theme
from wordsearch.widgets.inputs import is_typed, wheel_delta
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
    ],
)
def test_shortcuts(monkeypatch, system, keysym, keycode, state, shortcut):
    monkeypatch.setattr(sys, "platform", system)
    event = SimpleNamespace(keysym=keysym, keysym_num=0, keycode=keycode, state=state)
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


def test_a_closed_pipe_on_windows(monkeypatch):
    for system, is_closed in {"win32": True, "linux": False}.items():
        monkeypatch.setattr(sys, "platform", system)
        assert terminal._is_closed_pipe(OSError(errno.EINVAL, "")) == is_closed


def test_macos_is_told_which_files_can_be_dropped():
    names = runpy.run_path(str(Path(__file__).parents[1] / ".packaging/platforms.py"))
    (types,) = names["INFO_PLIST"]["CFBundleDocumentTypes"]
    assert {"txt", "pdf", "heic"} < set(types["CFBundleTypeExtensions"])


@on_linux
@pytest.mark.parametrize("original", ["", "/opt/mine"])
def test_the_browser_gets_a_page_it_can_see_and_none_of_our_libraries(file, tmp_path, original):
    fake = file(f'#!/bin/sh\necho "$LD_LIBRARY_PATH" > {tmp_path}/seen', "browser")
    os.chmod(fake, 0o700)
    program = (
        "import sys; sys._MEIPASS = '/bundle'; from wordsearch.common import browser; "
        "print(path := browser.page_path('.html'), browser.show_page(path))"
    )
    (tmp_path / "Downloads").mkdir()
    variables = {"HOME": tmp_path, "BROWSER": fake, "LD_LIBRARY_PATH": f"/bundle:{original}"}
    variables |= {"LD_LIBRARY_PATH_ORIG": original, "PYTHONPATH": Path(browser.__file__).parents[2]}
    said = subprocess.check_output([sys.executable, "-c", program], env=variables, text=True)
    assert said.startswith(f"{tmp_path}/Downloads/Word") and said.endswith("True\n")
    assert (tmp_path / "seen").read_text().strip() == original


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


@on_linux
@pytest.mark.parametrize("name", ["week 1.2 answers", "plain"])
def test_tk_s_own_save_dialog_follows_the_chosen_type(opened, tmp_path, monkeypatch, name):
    def fill_in():
        tcl, dialog = opened.window.tk, "::tk::dialog::file::__tk_filedialog"
        opened.wait_for(lambda: tcl.call("grab", "current"))
        tcl.call(tcl.globalgetvar(f"{dialog}(typeMenu)"), "invoke", "Spreadsheet*")
        entry = tcl.globalgetvar(f"{dialog}(ent)")
        tcl.call(entry, "delete", 0, "end")
        tcl.call(entry, "insert", 0, str(tmp_path / name))
        tcl.call(tcl.globalgetvar(f"{dialog}(okBtn)"), "invoke")

    monkeypatch.undo()  # the real dialog
    monkeypatch.setenv("WORD_PUZZLE_SOLVER_HOME", str(tmp_path / "home"))
    opened.window.after(700, fill_in)
    opened.menu("File", "Save Answer Sheet…")
    assert "cat,found" in (tmp_path / f"{name}.csv").read_text("utf-8")


def test_an_added_extension_replaces_nothing_unasked(opened, file, monkeypatch):
    def refuse(*_, **__):
        opened.will_choose()
        return False

    mine = Path(file("mine", "week 1.2.pdf"))
    monkeypatch.setattr(messagebox, "askyesno", refuse)
    opened.will_choose(str(mine.with_suffix("")))
    opened.menu("File", "Save Answer Sheet…")
    assert (mine.read_text(), opened.dialog_options["initialfile"]) == ("mine", mine.name)


@pytest.mark.parametrize(("is_built", "sizes"), [(False, [256]), (True, [])])
def test_the_dock_keeps_a_sharp_icon(app, monkeypatch, is_built, sizes):
    given = []
    monkeypatch.setattr(app.window, "iconphoto", lambda _, picture: given.append(picture.width()))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        if is_built:
            patch.setattr(sys, "frozen", True, raising=False)
        theme.set_icon(app.window)
    assert given == sizes


def test_a_missing_visual_c_runtime_is_named():
    with pytest.raises(InputError, match=r"Visual C\+\+"), with_full_extra(Kind.PICTURE):
        raise ImportError("DLL load failed while importing onnxruntime_pybind11_state")
