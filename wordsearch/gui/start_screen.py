"""What the window shows before a puzzle is open."""

import tkinter as tk
from collections.abc import Mapping, Sequence
from tkinter import ttk

from wordsearch.common.about import NAME
from wordsearch.common.phrases import shortened
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.theme import em
from wordsearch.state.desk import Desk

_RECENT_SHOWN = 4  # the File menu has the rest


class StartScreen(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        icon: tk.PhotoImage,
        desk: Desk,
        select: Action,
        others: Mapping[str, Action],
    ) -> None:
        super().__init__(parent)
        unit = em(self)
        body = self._body = ttk.Frame(self)
        body.place(relx=0.5, rely=0.48, anchor="center")
        ttk.Label(body, image=icon).pack()
        ttk.Label(body, text=NAME, style="Title.TLabel").pack(pady=(unit // 2, unit // 4))
        ttk.Label(body, text="Choose a photo, PDF or text file of a word search.").pack()
        button = ttk.Button(
            body, text="Select Word Puzzle", style="Large.Accent.TButton", command=select
        )
        button.pack(pady=unit * 5 // 4)
        button.focus_set()
        row = ttk.Frame(body)
        row.pack()
        for text, action in others.items():
            ttk.Button(row, text=text, command=action).pack(side="left", padx=unit // 4)
        hints_only = tk.BooleanVar(self, desk.hints_only)
        desk.changed.connect(lambda: hints_only.set(desk.hints_only))
        ttk.Checkbutton(
            body,
            text="Hints only: don't show me the answers",
            variable=hints_only,
            command=lambda: desk.set_hints_only(hints_only.get()),
        ).pack(pady=unit)

    def offer_last(self, name: str, action: Action) -> None:
        ttk.Button(self._body, text=f"Continue with {shortened(name)}", command=action).pack()

    def offer_recent(self, files: Sequence[tuple[str, Action]]) -> None:
        row = ttk.Frame(self._body)
        row.pack(pady=(em(self, 0.5), 0))
        ttk.Label(row, text="Recent:", style="Muted.TLabel").pack(side="left")
        for name, action in files[:_RECENT_SHOWN]:
            link = ttk.Button(row, text=shortened(name, 20), style="Link.TButton", command=action)
            link.pack(side="left")
