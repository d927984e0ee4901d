"""What the window shows before a puzzle is open."""

import tkinter as tk
from collections.abc import Mapping
from tkinter import ttk

from wordsearch.common.about import NAME
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.theme import em


class StartScreen(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        icon: tk.PhotoImage,
        select: Action,
        others: Mapping[str, Action],
        hints_only: tk.BooleanVar,
    ) -> None:
        super().__init__(parent)
        unit = em(self)
        body = ttk.Frame(self)
        body.place(relx=0.5, rely=0.48, anchor="center")
        ttk.Label(body, image=icon).pack()
        ttk.Label(body, text=NAME, style="Title.TLabel").pack(pady=(unit // 2, unit // 4))
        ttk.Label(body, text="Choose a word-search text file to see where its words are.").pack()
        self.button = ttk.Button(
            body, text="Select Word Puzzle", style="Large.Accent.TButton", command=select
        )
        self.button.pack(pady=unit * 3 // 2)
        row = ttk.Frame(body)
        row.pack()
        for text, action in others.items():
            ttk.Button(row, text=text, command=action).pack(side="left", padx=unit // 4)
        ttk.Checkbutton(
            body, text="Hints only: don't show me the answers", variable=hints_only
        ).pack(pady=(unit * 3 // 2, 0))
