"""The strip in which the app says something, or asks, without getting in the way."""

import tkinter as tk
from collections.abc import Mapping
from tkinter import ttk

from wordsearch.widgets.boxes import ChangingButton, WrappingLabel
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em


class Notice(ttk.Frame):
    """A sentence, and buttons that act on it. It takes no focus, since the user may be typing."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, padding=em(parent, 0.4), style="Notice.TFrame")
        self.label = WrappingLabel(self, style="Notice.TLabel")
        self.label.pack(side="left", fill="x", expand=True)
        self._buttons: list[ChangingButton] = []

    def show(self, text: str, actions: Mapping[str, Action], is_advised: bool = False) -> None:
        """If the first button `is_advised`, it stands out."""
        self.label.configure(text=text)
        # Buttons are reused, so that the one just pressed keeps the keyboard focus.
        while len(self._buttons) < len(actions):
            self._buttons.append(ChangingButton(self))
            self._buttons[-1].pack(side="right", before=self.label, padx=(em(self, 0.4), 0))
        while len(self._buttons) > len(actions):
            self._buttons.pop().destroy()
        for button, caption in zip(self._buttons, reversed([*actions]), strict=True):
            button.show(caption, actions[caption])
            stands_out = is_advised and caption == next(iter(actions))
            button.configure(style="Accent.TButton" if stands_out else "TButton")

    @classmethod
    def at_top_of(cls, window: tk.Misc, text: str) -> "Notice":
        """A strip across the top of a window, which stays until the user has read it."""
        first, notice = window.pack_slaves()[0], cls(window)
        notice.show(text, {"OK": notice.pack_forget})
        notice.pack(side="top", fill="x", before=first)
        return notice
