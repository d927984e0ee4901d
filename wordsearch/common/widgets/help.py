"""The Help menu, which both games' windows have."""

import os
import tkinter as tk
from collections.abc import Mapping
from functools import partial
from tkinter import ttk

from wordsearch.common.about import NAME, NOTICES, VERSION
from wordsearch.common.bundled import bundled
from wordsearch.common.text_files import read_text
from wordsearch.common.widgets.boxes import TextBox
from wordsearch.common.widgets.dialog import Dialog, Modal
from wordsearch.common.widgets.inputs import bind_keys
from wordsearch.common.widgets.menus import Item, Submenu
from wordsearch.common.widgets.styles import BOLD_FONT
from wordsearch.common.widgets.theme import em

_ABOUT = (
    "Solves word searches and Boggle.\n\nThe dictionaries come from SCOWL, by Kevin Atkinson, and "
    "the meanings from Princeton University's WordNet."
)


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
        close = ttk.Button(self.body, text="Close", style="Accent.TButton", command=self.destroy)
        close.pack(side="bottom", anchor="e", pady=(em(self, 0.7), 0))
        box = TextBox(self.body, width=72, height=28, wrap="word", font="TkDefaultFont")
        box.tag_configure("heading", font=BOLD_FONT, spacing1=em(self, 0.6))
        for heading, text in topics.items():
            box.insert("end", f"{heading}\n", "heading", f"{text}\n", ())
        box.configure(state="disabled")
        box.frame.pack(fill="both", expand=True)
        box.scroll_with_keys_of(self)
        bind_keys(self, {"Escape": self.destroy})
        self.show(close)


def _show_notices(window: tk.Misc) -> None:
    """A build has gathered them all. The source holds only the word lists."""
    folder, gathered = bundled("dictionaries"), bundled("", NOTICES)
    own = [folder + name for name in sorted(os.listdir(folder)) if name.endswith("COPYRIGHT.txt")]
    text = "\n\n".join(map(read_text, [gathered] if os.path.isfile(gathered) else own))
    Dialog(window, "Third-party notices", "The work of others that this app includes.", None, text)
