"""What is said under the word list, with the buttons that act on it."""

import tkinter as tk
from collections.abc import Mapping
from tkinter import ttk

from wordsearch.common.widgets.boxes import ChangingButton
from wordsearch.common.widgets.flowing import WrappingLabel
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.theme import em


class Details(ttk.Frame):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.label = WrappingLabel(self)
        self.label.pack(fill="x")
        self._buttons: list[ChangingButton] = []

    def show(self, text: str, actions: Mapping[str, Action], is_advice: bool = False) -> None:
        self.label.configure(text=text, style="Muted.TLabel" if is_advice else "TLabel")
        # Buttons are reused, so that the one just pressed keeps the keyboard focus.
        while len(self._buttons) < len(actions):
            self._buttons.append(ChangingButton(self))
            self._buttons[-1].pack(fill="x", pady=(em(self, 0.3), 0))
        while len(self._buttons) > len(actions):
            self._buttons.pop().destroy()
        for button, (caption, action) in zip(self._buttons, actions.items(), strict=True):
            button.show(caption, action)
