"""The controls for the rules, the minimum length, the dictionary and Q."""

import tkinter as tk
from tkinter import ttk

from boggle.rules import RULES
from boggle.state.desk import Desk
from wordsearch.common.widgets.files import DictionaryBox, FileDialogs
from wordsearch.common.widgets.inputs import NumberBox
from wordsearch.common.widgets.theme import em


class Settings(ttk.Frame):
    def __init__(self, parent: tk.Misc, desk: Desk, dialogs: FileDialogs) -> None:
        super().__init__(parent)
        self._desk = desk
        self._plain_q = tk.BooleanVar(self)
        titles = [rules.title for rules in RULES.values()]
        self.rules_box = ttk.Combobox(self, state="readonly", width=max(map(len, titles)) - 2)
        self.rules_box.configure(values=titles)
        self.rules_box.bind(
            "<<ComboboxSelected>>", lambda _: desk.set_rules(list(RULES)[self.rules_box.current()])
        )
        self.min_length = NumberBox(self, desk.min_length, 99, desk.set_min_length)
        self.dictionary = DictionaryBox(self, dialogs, desk.choose_dictionary)
        labelled = {"Rules": self.rules_box, "Min. letters": self.min_length}
        for text, control in (labelled | {"Dictionary": self.dictionary}).items():
            ttk.Label(self, text=f"{text} ").pack(side="left")
            control.pack(side="left", padx=(0, em(self, 0.9)))
        self._plain_q_box = ttk.Checkbutton(self, text="Plain Q, not Qu", variable=self._plain_q)
        self._plain_q_box.configure(command=lambda: desk.set_plain_q(self._plain_q.get()))
        self._plain_q_box.pack(side="left")

    def refresh(self) -> None:
        desk = self._desk
        self.rules_box.set(RULES[desk.rules].title)
        self.rules_box.selection_clear()
        self.min_length.show(desk.min_length)
        self.dictionary.show(desk.dictionary.name)
        self._plain_q.set(desk.plain_q)
        self._plain_q_box.configure(state="normal" if desk.can_choose_q else "disabled")
