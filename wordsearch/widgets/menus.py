"""Menus, their shortcuts on any keyboard layout, and the keys of text fields."""

import re
import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from wordsearch.widgets.inputs import MODIFIER, Action, bind_keys, has_alt
from wordsearch.widgets.theme import scheme_of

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
_MAC_KEYS = "ASDFHGZXCV BQWERYT             OU IP LJ K    NM"  # by their virtual key codes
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
    """The key's letter. Under a Greek or Cyrillic layout, that is the Latin one on the same key."""
    if len(event.keysym) == 1 and event.keysym.isascii():
        return event.keysym.upper() if event.keysym.isalpha() else ""
    if sys.platform == "win32":
        return chr(event.keycode) if ord("A") <= event.keycode <= ord("Z") else ""
    if event.keysym_num <= _LAST_LATIN_KEYSYM:
        return ""
    if sys.platform == "darwin":  # where Tk puts the key's code in the top byte
        return _MAC_KEYS[event.keycode >> 24 & 0xFF :][:1].strip()
    return _X11_LETTERS.get(event.keycode, "")


def _is_function_key(shortcut: str) -> bool:
    return shortcut.startswith("F") and shortcut[1:].isdigit()


def _as_shown(shortcut: str) -> str:
    modifier = "Cmd" if MODIFIER == "Command" else "Ctrl"
    return shortcut if _is_function_key(shortcut) else f"{modifier}+{shortcut}"


class Shortcuts:
    """The keyboard shortcuts of one window."""

    def __init__(self, window: tk.Misc) -> None:
        self._window = window
        self._actions: dict[str, Action] = {}

    def add_all(self, entries: "Sequence[Entry]") -> None:
        """Take the shortcuts of a menu and its submenus, such as `O`, `Shift+S`, `+` and `F1`."""
        for entry in entries:
            if isinstance(entry, Submenu):
                self.add_all(entry.items)
            elif isinstance(entry, Item) and _is_function_key(entry.shortcut):
                bind_keys(self._window, {entry.shortcut: entry.press})
            elif isinstance(entry, Item) and entry.shortcut:
                if not self._actions:
                    self._window.bind(f"<{MODIFIER}-Key>", self._on_key)
                self._actions[entry.shortcut] = entry.press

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


class Item(NamedTuple):
    """One command in a menu."""

    label: str
    """The item's text, with & before the letter to underline."""
    action: Action
    shortcut: str = ""
    is_enabled: Callable[[], object] = lambda: True
    is_ticked: Callable[[], object] | None = None

    def press(self) -> None:
        if self.is_enabled():
            self.action()


def switch(
    label: str,
    is_on: Callable[[], bool],
    turn: Callable[[bool], object],
    shortcut: str = "",
    is_enabled: Callable[[], object] = lambda: True,
) -> Item:
    return Item(label, lambda: turn(not is_on()), shortcut, is_enabled, is_on)


def zoom_items(
    zoom_by: Callable[[int], Action], is_enabled: Callable[[], object] = lambda: True
) -> list[Item]:
    """The three zoom items. `zoom_by` gives the action for so many steps in, where 0 resets."""
    ways = [("Zoom &In", 1, "+"), ("Zoom &Out", -1, "-"), ("&Reset Zoom", 0, "0")]
    return [Item(label, zoom_by(steps), key, is_enabled) for label, steps, key in ways]


class Submenu(NamedTuple):
    """A menu within a menu, or in the menu bar."""

    label: str
    items: "Sequence[Entry]"
    is_enabled: Callable[[], object] = lambda: True


Entry = Item | Submenu | None
SEPARATOR = None


def add_menu_bar(window: tk.Tk | tk.Toplevel, menus: Sequence[Submenu]) -> None:
    bar = Menu(window, menus, is_bar=True)
    bar.configure(postcommand="")
    window.configure(menu=bar)


def add_field_menu(root: tk.Tk) -> None:
    """Cut, Copy and Paste, on a right-click in any text field."""

    def pop_up(event: "tk.Event[tk.Misc]") -> None:
        root.tk.call("focus", event.widget)
        menu.delete(0, "end")
        for label in ("Cut", "Copy", "Paste", "Select All"):
            generate = ("event", "generate", event.widget, f"<<{label.replace(' ', '')}>>")
            menu.add_command(label=label, command=partial(root.tk.call, *generate))
        menu.tk_popup(event.x_root + 2, event.y_root + 2)

    menu = ThemedMenu(root)
    for field in FIELDS:
        root.bind_class(field, "<<ContextMenu>>", pop_up)


class ThemedMenu(tk.Menu):
    """A Tk menu in the window's colours."""

    def __init__(self, parent: tk.Misc, is_bar: bool = False) -> None:
        super().__init__(parent)
        self._is_bar = is_bar
        self.restyle()

    def restyle(self) -> None:
        scheme, system = scheme_of(self), self.tk.call("tk", "windowingsystem")
        if system != "aqua":  # whose menus are the system's own, as Windows' menu bar is
            ground = scheme.background if self._is_bar else scheme.surface
            self.configure(bg=ground, fg=scheme.muted if self._is_bar else scheme.text)
            self.configure(activebackground=scheme.chosen, activeforeground=scheme.text)
            self.configure(selectcolor=scheme.text, disabledforeground=scheme.disabled)
        if system == "x11":
            self.configure(relief="flat" if self._is_bar else "solid", bd=int(not self._is_bar))
            self.configure(activeborderwidth=0)


class Menu(ThemedMenu):
    """A menu made from a list of entries. Its shortcuts work throughout its window."""

    def __init__(self, parent: tk.Misc, entries: Sequence[Entry], is_bar: bool = False) -> None:
        super().__init__(parent, is_bar=is_bar)
        self.configure(postcommand=self._update)
        self._entries = entries
        self._ticks: list[tuple[tk.BooleanVar, Callable[[], object]]] = []
        if not isinstance(parent, Menu):
            Shortcuts(parent).add_all(entries)
        for entry in entries:
            self._add(entry)

    def _add(self, entry: Entry) -> None:
        if entry is None:
            return self.add_separator()
        options: dict[str, object] = {
            "label": entry.label.replace("&", ""),
            "underline": entry.label.find("&"),
        }
        if isinstance(entry, Submenu):
            return self.add_cascade(options | {"menu": Menu(self, entry.items)})
        if entry.shortcut:
            options["accelerator"] = _as_shown(entry.shortcut)
        if entry.is_ticked:
            options["variable"] = tick = tk.BooleanVar(self)
            self._ticks.append((tick, entry.is_ticked))
            return self.add_checkbutton(options | {"command": entry.press})
        return self.add_command(options | {"command": entry.press})

    def _update(self) -> None:
        for at, entry in enumerate(self._entries):
            if entry:
                self.entryconfigure(at, state="normal" if entry.is_enabled() else "disabled")
        for tick, is_ticked in self._ticks:
            tick.set(bool(is_ticked()))


class ContextMenu(Menu):
    """Pops up on a right-click, if `prepare` takes that click."""

    def __init__(
        self,
        parent: tk.Canvas,
        entries: Sequence[Entry],
        prepare: "Callable[[tk.Event[tk.Canvas]], bool]",
    ) -> None:
        def pop_up(event: "tk.Event[tk.Canvas]") -> None:
            if prepare(event):
                self.tk_popup(event.x_root + 2, event.y_root + 2)

        super().__init__(parent, entries)
        parent.bind("<<ContextMenu>>", pop_up)
