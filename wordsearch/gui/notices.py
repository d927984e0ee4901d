"""The strips that appear only when there is something to say about the file."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from wordsearch.common.phrases import count, shortened
from wordsearch.common.widgets.dialog import Dialog
from wordsearch.common.widgets.files import DictionaryBox
from wordsearch.common.widgets.inputs import Action, NumberBox
from wordsearch.common.widgets.theme import WrappingLabel, em
from wordsearch.solving.solver import DEFAULT_DICTIONARY, DEFAULT_MIN_LENGTH


class NotesStrip(ttk.Frame):
    """The first note on what reading skipped or guessed, and a way to see them all."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, padding=(em(parent, 0.7), em(parent, 0.3)))
        self._button = ttk.Button(self)
        self._button.pack(side="left", padx=(0, em(self, 0.5)))
        self._label = WrappingLabel(self, style="Muted.TLabel")
        self._label.pack(fill="x", expand=True)

    def show(self, notes: Sequence[str]) -> None:
        def show_all() -> None:
            message = "What was skipped or guessed while reading this puzzle."
            Dialog(self, "Notes", message, copyable="\n\n".join(notes))

        self._label.configure(text=shortened(notes[0], 100))
        self._button.configure(text=count(len(notes), "note"), command=show_all)


class DictionaryNotice(ttk.Frame):
    """Says that dictionary words stand in for a missing bank, and adjusts which."""

    def __init__(self, parent: tk.Misc, on_change: Action, add_bank: Action) -> None:
        gap = em(parent, 0.4)
        super().__init__(parent, padding=gap, style="Notice.TFrame")
        text = "This puzzle has no word list, so these are the dictionary words in its grid."
        WrappingLabel(self, text, "Notice.TLabel").pack(fill="x")
        row = ttk.Frame(self, style="Notice.TFrame")
        row.pack(fill="x", pady=gap)
        self.dictionary = DictionaryBox(row, DEFAULT_DICTIONARY, on_change)
        self.min_length = NumberBox(row, DEFAULT_MIN_LENGTH, 99, on_change)
        self.dictionary.pack(side="left", padx=(0, gap))
        self.min_length.pack(side="left")
        ttk.Label(row, text=" letters or more", style="Notice.TLabel").pack(side="left")
        ttk.Button(self, text="Add a word list…", command=add_bank).pack(anchor="w")
