"""The strip in which the app says something, or asks, without getting in the way."""

import tkinter as tk
from collections.abc import Mapping
from tkinter import ttk

from wordsearch.state.user_folder import user_folder
from wordsearch.widgets.boxes import ChangingButton
from wordsearch.widgets.flowing import WrappingLabel
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em


class Notice(ttk.Frame):
    """A sentence, and buttons that act on it. It takes no focus, since the user may be typing."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, padding=em(parent, 0.4), style="Notice.TFrame")
        self.label = WrappingLabel(self, style="Notice.TLabel")
        self.label.pack(side="left", fill="x", expand=True)
        self._buttons: list[ChangingButton] = []

    def show(self, text: str, actions: Mapping[str, Action], advised: str = "") -> None:
        """The button whose caption is `advised` stands out."""
        self.label.configure(text=text)
        # Buttons are reused, so that the one just pressed keeps the keyboard focus.
        while len(self._buttons) < len(actions):
            self._buttons.append(ChangingButton(self))
            self._buttons[-1].pack(side="right", before=self.label, padx=(em(self, 0.4), 0))
        while len(self._buttons) > len(actions):
            self._buttons.pop().destroy()
        for button, caption in zip(self._buttons, reversed([*actions]), strict=True):
            button.show(caption, actions[caption])
            button.configure(style="Accent.TButton" if caption == advised else "TButton")

    def put_at_top(self) -> None:
        self.pack(side="top", fill="x", before=self.master.pack_slaves()[0])

    def say_not_kept(self, advice: str) -> None:
        """Say that no safety copy can be written, unless that has been said."""
        if not self._buttons:
            cause = f"No safety copy can be kept, since {user_folder()} cannot be written to."
            self.show(f"{cause} {advice}", {"OK": self.pack_forget})
            self.put_at_top()
