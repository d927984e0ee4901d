"""The strip that says that no safety copy can be written."""

import tkinter as tk
from tkinter import ttk

from wordsearch.common.state.user_folder import user_folder
from wordsearch.common.widgets.flowing import WrappingLabel
from wordsearch.common.widgets.theme import em


class NotKeptStrip(ttk.Frame):
    """It takes no focus, since it appears while the user is typing."""

    def __init__(self, window: tk.Misc) -> None:
        super().__init__(window, padding=em(window, 0.5), style="Notice.TFrame")
        self._was_shown = False

    def show_once(self, advice: str) -> None:
        if self._was_shown:
            return
        self._was_shown = True
        close = ttk.Button(self, text="OK", command=self.pack_forget)
        close.pack(side="right", padx=(em(self, 0.5), 0))
        text = f"No safety copy can be kept, since {user_folder()} cannot be written to. {advice}"
        WrappingLabel(self, text, "Notice.TLabel").pack(fill="x", expand=True)
        self.pack(side="top", fill="x", before=self.master.pack_slaves()[0])
