"""Ctrl or Cmd with a letter, on any keyboard layout, and the keys of text fields."""

import re
import sys
import tkinter as tk
from contextlib import suppress

from wordsearch.common.widgets.inputs import MODIFIER, Action, bind_keys, has_alt

_SHIFT = 0x1
FIELDS = ("Text", "TEntry", "TSpinbox")
_FIELD_ACTIONS = {
    "X": "<<Cut>>",
    "C": "<<Copy>>",
    "V": "<<Paste>>",
    "A": "<<SelectAll>>",
    "Z": "<<Undo>>",
    "Y": "<<Redo>>",
}
_LEFT_TO_FIELDS = ("C", "V")  # a field with the focus does its own Copy and Paste
_SYMBOLS = {"plus": "+", "equal": "+", "KP_Add": "+", "minus": "-", "KP_Subtract": "-"}
_SYMBOLS |= {"0": "0", "KP_0": "0", "+": "+", "=": "+", "-": "-"}  # Tk 9 names signs as they look
_X11_KEY_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}  # by each row's first keycode
_X11_LETTERS = {
    at: key for first, row in _X11_KEY_ROWS.items() for at, key in enumerate(row, first)
}
_LAST_LATIN_KEYSYM = 0xFF


def shortcut_of(event: "tk.Event[tk.Misc]") -> str:
    """What was pressed with the modifier: `O`, `Shift+S`, `+`, or nothing that we use."""
    if sys.platform != "darwin" and has_alt(event):  # Windows reports AltGr as Ctrl+Alt
        return ""
    if not (letter := _letter_of(event)):
        return _SYMBOLS.get(event.keysym, "")
    shortcut = f"Shift+{letter}" if int(event.state) & _SHIFT else letter
    return "Y" if shortcut == "Shift+Z" else shortcut  # both are Redo


def _letter_of(event: "tk.Event[tk.Misc]") -> str:
    """Under a Greek or Cyrillic layout, it is the Latin letter that shares the key."""
    if len(event.keysym) == 1 and event.keysym.isascii():
        return event.keysym.upper() if event.keysym.isalpha() else ""
    if sys.platform == "win32":
        return chr(event.keycode) if ord("A") <= event.keycode <= ord("Z") else ""
    is_foreign = sys.platform != "darwin" and event.keysym_num > _LAST_LATIN_KEYSYM
    return _X11_LETTERS.get(event.keycode, "") if is_foreign else ""


class Shortcuts:
    """Those of one window."""

    def __init__(self, window: tk.Misc) -> None:
        self._window = window
        self._actions: dict[str, Action] = {}

    def add(self, shortcut: str, action: Action) -> str:
        """Take a shortcut such as `O`, `Shift+S`, `+` or `F1`, and say how a menu shows it."""
        if shortcut[0] == "F" and shortcut[1:].isdigit():
            bind_keys(self._window, {shortcut: action})
            return shortcut
        if not self._actions:
            self._window.bind(f"<{MODIFIER}-Key>", self._on_key)
        self._actions[shortcut] = action
        return f"{'Cmd' if MODIFIER == 'Command' else 'Ctrl'}+{shortcut}"

    def _on_key(self, event: "tk.Event[tk.Misc]") -> str | None:
        shortcut = shortcut_of(event)
        in_field = self._window.tk.call("winfo", "class", event.widget) in FIELDS
        if shortcut not in self._actions or (in_field and shortcut in _LEFT_TO_FIELDS):
            return None
        self._actions[shortcut]()
        return "break"


def prepare_fields(root: tk.Tk) -> None:
    """Make text fields and boxes behave as they do in other programs."""

    def on_key(event: "tk.Event[tk.Misc]") -> None:
        if action := _FIELD_ACTIONS.get(shortcut_of(event)):
            root.tk.call("event", "generate", event.widget, action)

    # Tk's own keys are tied to Latin letters, and its Emacs keys would edit under our shortcuts.
    for action in (*_FIELD_ACTIONS.values(), "<<LineStart>>", "<<LineEnd>>"):
        if keys := [key for key in root.event_info(action) if re.search("-[A-Za-z]>", key)]:
            root.event_delete(action, *keys)
    for field in FIELDS:
        for key in "bdehkopt":
            root.unbind_class(field, f"<Control-Key-{key}>")
        root.bind_class(field, f"<{MODIFIER}-Key>", on_key)
    for box in ("TCombobox", "TSpinbox"):  # or scrolling past one would change it
        for wheel in ("MouseWheel", "Button-4", "Button-5", "TouchpadScroll"):
            with suppress(tk.TclError):  # only Tk 9 has the last
                root.unbind_class(box, f"<{wheel}>")
    root.bind_class("TButton", "<Return>", "ttk::button::activate %W")
