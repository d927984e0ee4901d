"""The Help menu, which both games' windows have."""

import os
import tkinter as tk
from functools import partial

from wordsearch.common.about import NAME, NOTICES, VERSION
from wordsearch.common.bundled import bundled
from wordsearch.common.text_files import read_text
from wordsearch.common.widgets.dialog import Dialog
from wordsearch.common.widgets.menus import Item, Submenu

_ABOUT = "Solves word searches and Boggle.\n\nThe dictionaries come from SCOWL, by Kevin Atkinson."


def help_menu(window: tk.Misc, how_to_use: str) -> Submenu:
    items = [
        Item("&How to Use", partial(Dialog, window, "How to use", how_to_use), "F1"),
        Item("Third-party &Notices", partial(_show_notices, window)),
        Item("&About", partial(Dialog, window, f"{NAME} {VERSION}", _ABOUT)),
    ]
    return Submenu("&Help", items)


def _show_notices(window: tk.Misc) -> None:
    """A build has gathered them all. The source holds only the word lists."""
    folder, gathered = bundled("dictionaries"), bundled("", NOTICES)
    own = [folder + name for name in sorted(os.listdir(folder)) if name.endswith("COPYRIGHT.txt")]
    text = "\n\n".join(map(read_text, [gathered] if os.path.isfile(gathered) else own))
    Dialog(window, "Third-party notices", "The work of others that this app includes.", None, text)
