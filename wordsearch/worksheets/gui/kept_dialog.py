"""The list of every class set that is kept."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from wordsearch.state.kept_sets import KeptSet, kept_sets
from wordsearch.state.saved_work import remove
from wordsearch.widgets.dialog import Dialog, Modal
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.theme import em
from wordsearch.widgets.virtual_list import Row, VirtualList


class KeptSetsDialog(Modal):
    """Once closed, `chosen` is the set to open, if any."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.title("Your class sets")
        self.chosen: KeptSet | None = None
        row = ttk.Frame(self.body)
        row.pack(side="bottom", fill="x", pady=(em(self, 0.6), 0))
        ttk.Button(row, text="Remove…", command=self._ask_to_remove).pack(side="left")
        ttk.Button(row, text="Close", command=self.destroy).pack(
            side="right", padx=(em(self, 0.6), 0)
        )
        ttk.Button(row, text="Open", style="Accent.TButton", command=self._open).pack(side="right")
        self.table = VirtualList(self.body, {"Set": 20, "Last changed": 13}, lambda: None)
        self.table.tree.configure(height=10)
        self.table.pack(fill="both", expand=True)
        self._refresh()
        keys = dict.fromkeys(("Return", "Double-Button-1"), self._open)
        bind_keys(self.table.tree, {**keys, "Delete": self._ask_to_remove})
        bind_keys(self, {"Escape": self.destroy})
        self.show(self.table.tree)

    def _refresh(self) -> None:
        self._sets = sets = kept_sets()
        first = [0] if sets else []
        self.table.update_rows(len(sets), lambda at: Row((sets[at].name, sets[at].date)), first)

    def _open(self) -> None:
        self.chosen = next((self._sets[at] for at in self.table.selected), None)
        self.destroy()

    def _ask_to_remove(self) -> None:
        for kept in (self._sets[at] for at in self.table.selected):
            message = "Unless you saved it as a file too, its keys can never be printed again."
            buttons = {"Keep it": None, "Remove": partial(self._remove, kept)}
            Dialog(self, f"Remove {kept.name}?", message, buttons)

    def _remove(self, kept: KeptSet) -> None:
        remove(kept.path)
        self._refresh()
