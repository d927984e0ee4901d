"""The menu items that both games have: text size, colours and Help."""

import os
import tkinter as tk
from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from wordsearch.common.about import NAME, NOTICES, VERSION
from wordsearch.common.bundled import bundled
from wordsearch.common.text_files import read_text
from wordsearch.state.store import Preferences, Setting
from wordsearch.widgets.boxes import TextBox
from wordsearch.widgets.dialog import Dialog, Modal
from wordsearch.widgets.menus import Entry, Item, Submenu, switch
from wordsearch.widgets.styles import BOLD_FONT
from wordsearch.widgets.theme import PALETTE, TEXT_SIZE, TEXT_SIZES, apply_theme, em

T = TypeVar("T")

_PALETTES = {
    "Follow the &System": PALETTE.default,
    "&Light": "light",
    "&Dark": "soft-dark",
    "&Colour-blind": "colour-blind",
    "&High Contrast": "dark",
}
_ABOUT = (
    "Solves word searches and Boggle.\n\nThe dictionaries come from SCOWL, by Kevin Atkinson, and "
    "the meanings from Princeton University's WordNet."
)


def appearance_items(window: tk.Misc, preferences: Preferences) -> list[Entry]:
    def item(label: str, setting: Setting[T], value: T) -> Item:
        def choose(_: bool) -> None:
            preferences.set(setting, value)
            apply_theme(window, preferences)

        return switch(label, lambda: preferences.get(setting) == value, choose)

    names = ("&Normal", "&Large", "La&rger", "&Double")
    sizes = [item(name, TEXT_SIZE, size) for name, size in zip(names, TEXT_SIZES, strict=True)]
    palettes = [item(label, PALETTE, name) for label, name in _PALETTES.items()]
    return [Submenu("&Text Size", sizes), Submenu("&Colours", palettes)]


def help_menu(window: tk.Misc, how_to_use: Mapping[str, str]) -> Submenu:
    items = [
        Item("&How to Use", partial(_Guide, window, how_to_use), "F1"),
        Item("Third-party &Notices", partial(_show_notices, window)),
        Item("&About", partial(Dialog, window, f"{NAME} {VERSION}", _ABOUT)),
    ]
    return Submenu("&Help", items)


class _Guide(Modal):
    def __init__(self, parent: tk.Misc, topics: Mapping[str, str]) -> None:
        super().__init__(parent)
        close = self.add_buttons({"Close": self.destroy})
        box = TextBox(self.body, width=68, height=22, wrap="word", font="TkDefaultFont")
        box.tag_configure("heading", font=BOLD_FONT, spacing1=em(self, 0.6))
        for heading, text in topics.items():
            box.insert("end", f"{heading}\n", "heading", f"{text}\n", ())
        box.show_read_only()
        self.show(close)


def _show_notices(window: tk.Misc) -> None:
    """Show the third-party notices: all of them in a build, and the word lists' from source."""
    folder, gathered = bundled("dictionaries"), bundled("", NOTICES)
    own = [folder + name for name in sorted(os.listdir(folder)) if name.endswith("COPYRIGHT.txt")]
    text = "\n\n".join(map(read_text, [gathered] if os.path.isfile(gathered) else own))
    Dialog(window, "Third-party notices", "The work of others that this app includes.", None, text)
