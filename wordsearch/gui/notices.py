"""The strips that appear only when there is something to say."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from tkinter import ttk

from wordsearch.common.phrases import count, shortened
from wordsearch.common.widgets.boxes import ChangingButton, NumberBox
from wordsearch.common.widgets.dialog import Dialog
from wordsearch.common.widgets.dictionary_box import DictionaryBox
from wordsearch.common.widgets.file_dialogs import FileDialogs
from wordsearch.common.widgets.flowing import FlowRow, WrappingLabel
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.theme import em
from wordsearch.state.desk import Desk
from wordsearch.state.session import Session
from wordsearch.variant import PLAIN
from wordsearch.writing import describe


class NotesStrip(ttk.Frame):
    """The first note on what reading skipped or guessed, and a way to see them all."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, padding=(em(parent, 0.7), em(parent, 0.3)))
        self._button = ChangingButton(self)
        self._button.pack(side="left", padx=(0, em(self, 0.5)))
        self._label = WrappingLabel(self, style="Muted.TLabel")
        self._label.pack(fill="x", expand=True)

    def show(self, notes: Sequence[str]) -> None:
        def show_all() -> None:
            message = "What was skipped or guessed while reading this puzzle."
            Dialog(self, "Notes", message, copyable="\n\n".join(notes))

        self._label.configure(text=shortened(notes[0], 100))
        self._button.show(count(len(notes), "note"), show_all)


class DictionaryNotice(ttk.Frame):
    """Says that dictionary words stand in for a missing bank, and adjusts which."""

    def __init__(self, parent: tk.Misc, desk: Desk, dialogs: FileDialogs, add_bank: Action) -> None:
        gap = em(parent, 0.4)
        super().__init__(parent, padding=gap, style="Notice.TFrame")
        self._desk = desk
        self._label = WrappingLabel(self, style="Notice.TLabel")
        self._label.pack(fill="x")
        row = FlowRow(self, "Notice.TFrame")
        row.pack(fill="x", pady=(gap, 0))
        length = ttk.Frame(row, style="Notice.TFrame")
        self.dictionary = DictionaryBox(row, dialogs, desk.choose_dictionary)
        self.min_length = NumberBox(length, desk.min_length, 99, desk.set_min_length)
        self.min_length.pack(side="left")
        ttk.Label(length, text=" letters or more", style="Notice.TLabel").pack(side="left")
        add = ttk.Button(row, text="Add a word list…", command=add_bank)
        row.show([self.dictionary, length, add])

    def refresh(self) -> None:
        text = "This puzzle has no word list, so these are the dictionary words in its grid."
        self._label.configure(text=f"{text} {self._desk.dictionary.notice}".strip())
        self.dictionary.show(self._desk.dictionary.name)
        self.min_length.show(self._desk.min_length)


class VariantStrip(ttk.Frame):
    """Offers a variant under which missing words turn up, or says which one is in force."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, padding=em(parent, 0.4), style="Notice.TFrame")
        self._button = ChangingButton(self)
        self._button.pack(side="right", padx=(em(self, 0.4), 0))
        self._label = WrappingLabel(self, style="Notice.TLabel")
        self._label.pack(fill="x", expand=True)

    def refresh(self, session: Session) -> bool:
        """Say whether there is anything to show."""
        document, solution = session.document, session.answers.solution
        text, caption, variant = describe.rules(document.variant), "Turn off", PLAIN
        if solution and solution.suggestion and solution.variant == document.variant:
            text, variant = describe.suggestion(solution), solution.suggestion.variant
            caption = "Allow that" if session.answers.hides else "Show me"
        self._label.configure(text=text)
        self._button.show(caption, partial(document.set_variant, variant))
        self._button.configure(style="TButton" if variant == PLAIN else "Accent.TButton")
        return bool(text)
