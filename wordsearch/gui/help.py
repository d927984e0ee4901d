"""The Help menu's two pages."""

import tkinter as tk

from wordsearch.common.about import NAME, VERSION
from wordsearch.common.bundled import bundled
from wordsearch.common.text_files import read_text
from wordsearch.common.widgets.dialog import Dialog

_HOW_TO_USE = """\
Open a photo, screenshot, PDF or other file that holds a grid of letters and a list of words. If \
the words are in a second file, choose both together. F8 steps through any letters marked ?.

Green letters are part of a found word, and red ones are not. Select a word to see where it is, \
or click a letter to see its words. Select a missing word to see where it nearly is, and to \
correct the typo.

Edit puzzle lets you type in the grid, and change its words and its title. Work that you have not \
saved is kept even if the app is stopped.

Tab moves between the parts of the window, and arrow keys within them. Enter on a letter selects \
its words, and Esc clears the selection or cancels."""
_ABOUT = "Solves word searches and Boggle.\n\nThe dictionaries come from SCOWL, by Kevin Atkinson."


def show_help(window: tk.Misc) -> None:
    Dialog(window, "How to use", _HOW_TO_USE)


def show_about(window: tk.Misc) -> None:
    notice = read_text(bundled("dictionaries", "SCOWL-COPYRIGHT.txt"))
    Dialog(window, f"{NAME} {VERSION}", _ABOUT, copyable=notice)
