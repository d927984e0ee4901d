"""Menus, and the shortcuts that go with them."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.shortcuts import Shortcuts


class Item(NamedTuple):
    label: str
    """With & before the letter to underline."""
    action: Action
    shortcut: str = ""
    is_enabled: Callable[[], object] = lambda: True
    is_ticked: Callable[[], bool] | None = None

    def press(self) -> None:
        if self.is_enabled():
            self.action()


class Submenu(NamedTuple):
    label: str
    items: "Sequence[Entry]"
    is_enabled: Callable[[], object] = lambda: True


class Choices(NamedTuple):
    """A submenu that is listed afresh each time. Its labels are users' text, shown as they are."""

    label: str
    choices: Callable[[], Sequence[tuple[str, Action]]]

    def is_enabled(self) -> object:
        return self.choices()


Entry = Item | Submenu | Choices | None
SEPARATOR = None


def add_menu_bar(window: tk.Tk | tk.Toplevel, menus: Sequence[Submenu]) -> None:
    bar = Menu(window, menus)
    bar.configure(postcommand="")
    window.configure(menu=bar)


class Menu(tk.Menu):
    """Its shortcuts work throughout its window."""

    def __init__(self, parent: tk.Misc, entries: Sequence[Entry]) -> None:
        super().__init__(parent, postcommand=self._update)
        self._keys: Shortcuts = parent._keys if isinstance(parent, Menu) else Shortcuts(parent)
        self._entries = entries
        self._ticks: list[tuple[tk.BooleanVar, Callable[[], bool]]] = []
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
        if isinstance(entry, Choices):
            menu = tk.Menu(self)
            menu.configure(postcommand=partial(_list_choices, menu, entry))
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
            tick.set(is_ticked())


def _list_choices(menu: tk.Menu, entry: Choices) -> None:
    menu.delete(0, "end")
    for label, action in entry.choices():
        menu.add_command(label=label, command=action)
