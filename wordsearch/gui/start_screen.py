"""What the window shows before a puzzle is open."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from wordsearch.common.about import NAME
from wordsearch.widgets.boxes import FlowRow, TickBox
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em

_OTHERS = ("Try a sample", "Paste a puzzle", "Type a puzzle", "Make a puzzle", "Boggle")


class StartScreen(ttk.Frame):
    """The buttons that open a puzzle. They are drawn before the rest of the app is loaded."""

    def __init__(self, parent: tk.Misc, icon: tk.PhotoImage) -> None:
        super().__init__(parent)
        self._icon, unit = icon, em(self)  # Tk does not keep an image alive
        self.body = body = ttk.Frame(self, padding=(unit, unit // 2))
        body.pack(fill="x", expand=True)
        ttk.Label(body, image=icon, text=f" {NAME}", compound="left", style="Title.TLabel").pack()
        ttk.Label(body, text="Choose a photo, PDF or text file of a word search.").pack()
        self.select = ttk.Button(body, text="Select Word Puzzle", style="Large.Accent.TButton")
        self.select.pack(pady=unit * 3 // 4)
        self.select.focus_set()
        row = FlowRow(body, is_centred=True)
        row.pack(fill="x")
        self._others = [ttk.Button(row, text=text) for text in _OTHERS]
        row.show(self._others)
        self.hides = TickBox(body, "Hide the answers: I want hints, or to play", lambda _: None)
        self.hides.show(False)
        self.hides.pack(pady=(unit // 2, 0))

    def connect(self, select: Action, others: Sequence[Action]) -> None:
        for button, action in zip([self.select, *self._others], [select, *others], strict=True):
            button.configure(command=action)
