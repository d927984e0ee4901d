"""The menu bar, and the shortcuts that go with it."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from wordsearch.common.widgets.inputs import Action, bind_shortcut


class Item(NamedTuple):
    label: str
    """With & before the letter to underline."""
    does: "Action | tk.BooleanVar | Sequence[Item]"
    shortcut: str = ""
    is_enabled: Callable[[], object] = lambda: True


SEPARATOR = Item("", ())


def add_menu_bar(window: tk.Tk, menus: Mapping[str, Sequence[Item]]) -> None:
    window.configure(menu=_menu(window, window, [Item(*menu) for menu in menus.items()]))


def _menu(window: tk.Tk, parent: tk.Misc, items: Sequence[Item]) -> tk.Menu:
    def update_states() -> None:
        for at, item in enumerate(items):
            if item is not SEPARATOR:
                menu.entryconfigure(at, state="normal" if item.is_enabled() else "disabled")

    menu = tk.Menu(parent)
    if parent is not window:
        menu.configure(postcommand=update_states)
    for item in items:
        label, underline, does = item.label.replace("&", ""), item.label.find("&"), item.does
        keys = item.shortcut and bind_shortcut(window, item.shortcut, partial(_press, item))
        if item is SEPARATOR:
            menu.add_separator()
        elif isinstance(does, tk.BooleanVar):
            menu.add_checkbutton(label=label, underline=underline, accelerator=keys, variable=does)
        elif callable(does):
            menu.add_command(label=label, underline=underline, accelerator=keys, command=does)
        else:
            menu.add_cascade(label=label, underline=underline, menu=_menu(window, menu, does))
    return menu


def _press(item: Item) -> None:
    if isinstance(item.does, tk.BooleanVar):
        item.does.set(not item.does.get())
    elif callable(item.does) and item.is_enabled():
        item.does()
