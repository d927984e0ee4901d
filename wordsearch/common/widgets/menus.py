"""Menus, and the shortcuts that go with them."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from wordsearch.common.palette import Role
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.shortcuts import FIELDS, Shortcuts
from wordsearch.common.widgets.theme import scheme_of


class Item(NamedTuple):
    label: str
    """With & before the letter to underline."""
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
    """`zoom_by` gives the action for so many steps in, where none means back to the start."""
    ways = [("Zoom &In", 1, "+"), ("Zoom &Out", -1, "-"), ("&Reset Zoom", 0, "0")]
    return [Item(label, zoom_by(steps), key, is_enabled) for label, steps, key in ways]


class Submenu(NamedTuple):
    label: str
    items: "Sequence[Entry]"
    is_enabled: Callable[[], object] = lambda: True


class LiveSubmenu(NamedTuple):
    """A submenu that is listed afresh each time. Its labels are users' text, shown as they are."""

    label: str
    entries: Callable[[], Sequence[tuple[str, Action]]]

    def is_enabled(self) -> object:
        return self.entries()


Entry = Item | Submenu | LiveSubmenu | None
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
    def __init__(self, parent: tk.Misc, is_bar: bool = False) -> None:
        super().__init__(parent)
        self._is_bar = is_bar
        self.restyle()

    def restyle(self) -> None:
        if self.tk.call("tk", "windowingsystem") == "x11":  # elsewhere menus are the system's own
            scheme = scheme_of(self)
            lit = scheme.letters[Role.HINTED].background  # on which a tick still shows
            self.configure(bg=scheme.hover, fg=scheme.text, selectcolor=scheme.text)
            self.configure(activebackground=lit, activeforeground=scheme.text)
            self.configure(relief="flat" if self._is_bar else "ridge", bd=2, activeborderwidth=0)


class Menu(ThemedMenu):
    """Its shortcuts work throughout its window."""

    def __init__(self, parent: tk.Misc, entries: Sequence[Entry], is_bar: bool = False) -> None:
        super().__init__(parent, is_bar=is_bar)
        self.configure(postcommand=self._update)
        self._keys: Shortcuts = parent._keys if isinstance(parent, Menu) else Shortcuts(parent)
        self._entries = entries
        self._ticks: list[tuple[tk.BooleanVar, Callable[[], object]]] = []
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
        if isinstance(entry, LiveSubmenu):
            menu = ThemedMenu(self)
            menu.configure(postcommand=partial(_list_afresh, menu, entry))
            return self.add_cascade(options | {"menu": menu})
        if entry.shortcut:
            options["accelerator"] = self._keys.add(entry.shortcut, entry.press)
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


def _list_afresh(menu: tk.Menu, entry: LiveSubmenu) -> None:
    menu.delete(0, "end")
    for label, action in entry.entries():
        menu.add_command(label=label, command=action)
