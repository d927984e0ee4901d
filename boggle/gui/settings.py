"""The controls for the rules, the minimum length, the dictionary and Q."""

import tkinter as tk
from tkinter import ttk

from boggle.rules import DEFAULT_RULES, RULES
from boggle.solving.solver import DEFAULT_DICTIONARY
from wordsearch.common.widgets.files import DictionaryBox
from wordsearch.common.widgets.inputs import Action, NumberBox
from wordsearch.common.widgets.theme import em


class Settings(ttk.Frame):
    def __init__(self, parent: tk.Misc, on_change: Action) -> None:
        super().__init__(parent)
        self._on_change = on_change
        self._plain_q = tk.BooleanVar(self)
        titles = [rules.title for rules in RULES.values()]
        self.rules_box = ttk.Combobox(self, state="readonly", width=max(map(len, titles)) - 2)
        self.rules_box.configure(values=titles)
        self.rules_box.set(RULES[DEFAULT_RULES].title)
        self.rules_box.bind("<<ComboboxSelected>>", lambda _: self._choose_rules())
        self.min_length = NumberBox(self, RULES[DEFAULT_RULES].min_length, 99, on_change)
        self.dictionary = DictionaryBox(self, DEFAULT_DICTIONARY, on_change)
        labelled = {"Rules": self.rules_box, "Min. letters": self.min_length}
        for text, control in (labelled | {"Dictionary": self.dictionary}).items():
            ttk.Label(self, text=f"{text} ").pack(side="left")
            control.pack(side="left", padx=(0, em(self, 0.9)))
        self._plain_q_box = ttk.Checkbutton(
            self, text="Plain Q, not Qu", variable=self._plain_q, command=on_change
        )
        self._plain_q_box.pack(side="left")

    @property
    def rules(self) -> str:
        return list(RULES)[self.rules_box.current()]

    @property
    def plain_q(self) -> bool:
        return self._plain_q.get()

    def _choose_rules(self) -> None:
        rules = RULES[self.rules]
        self.rules_box.selection_clear()
        self.min_length.show(rules.min_length)
        if not rules.q_is_qu or self._plain_q_box.instate(["disabled"]):
            self._plain_q.set(not rules.q_is_qu)
        self._plain_q_box.configure(state="normal" if rules.q_is_qu else "disabled")
        self._on_change()
