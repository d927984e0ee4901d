"""The box for the rules and the dictionary."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from boggle.rules import RULES
from boggle.state import settings
from boggle.state.boggle_state import BoggleState
from wordsearch.common.dictionary import BUNDLED
from wordsearch.state.store import Setting
from wordsearch.widgets.boxes import Choice, NumberBox, TickBox
from wordsearch.widgets.dialog import Modal
from wordsearch.widgets.file_dialogs import DictionaryBox, FileDialogs
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.theme import em

_ACCENTS = {"auto": "Tell from the list", "own": "Ä is never A", "plain": "Ä plays as A"}


class SettingsDialog(Modal):
    """The dialog for the rules. Each change applies at once."""

    def __init__(self, parent: tk.Misc, state: BoggleState, dialogs: FileDialogs) -> None:
        super().__init__(parent)
        self._state, body = state, self.body

        def number(setting: Setting[int], highest: int) -> NumberBox:
            return NumberBox(body, 0, highest, partial(state.choose, setting))

        titles = [rules.title for rules in RULES.values()]
        self.rules = ttk.Combobox(
            body, state="readonly", values=titles, width=max(map(len, titles))
        )
        self.rules.bind(
            "<<ComboboxSelected>>", lambda _: state.choose_rules(list(RULES)[self.rules.current()])
        )
        self.min_length = number(settings.MIN_LENGTH, 99)
        self.dictionary = DictionaryBox(body, dialogs, state.choose_dictionary)
        self.accents: Choice[str] = Choice(
            body,
            _ACCENTS,
            "auto",
            lambda: state.choose(settings.ACCENTS_PLAYED, self.accents.value),
        )
        self.at_least = number(settings.AT_LEAST, 99_999)
        controls = {
            "Edition": self.rules,
            "Fewest letters in a word": self.min_length,
            "Dictionary": self.dictionary,
            "Accented letters in your file": self.accents,
            "Fewest words on a rolled board": self.at_least,
        }
        for row, (text, control) in enumerate(controls.items()):
            ttk.Label(body, text=f"{text} ").grid(row=row, column=0, sticky="w")
            control.grid(row=row, column=1, sticky="w", pady=em(self, 0.2))
        self._plain_q = TickBox(body, "Plain Q, not Qu", partial(state.choose, settings.PLAIN_Q))
        family = partial(state.choose, settings.FAMILY)
        self._family = TickBox(body, "Family filter: leave out rude words", family)
        for box in (self._plain_q, self._family):
            box.grid(columnspan=2, sticky="w", pady=em(self, 0.15))
        done = ttk.Button(body, text="Done", style="Accent.TButton", command=self._done)
        done.grid(column=1, sticky="e", pady=(em(self, 0.4), 0))
        bind_keys(self, {"Escape": self._done})
        self.protocol("WM_DELETE_WINDOW", self._done)
        state.changed.connect(self._refresh)
        self._refresh()
        self.show(self.rules)

    def destroy(self) -> None:
        self._state.changed.disconnect(self._refresh)
        super().destroy()

    def _done(self) -> None:
        for box in (self.min_length, self.at_least):
            box.current_value()  # which takes in a number that was typed just now
        self.destroy()

    def _refresh(self) -> None:
        state, choices = self._state, self._state.choices
        self.rules.set(RULES[choices.rules].title)
        self.rules.selection_clear()
        self.min_length.show(choices.min_length or 1)
        self.dictionary.show(choices.dictionary)
        self.accents.show(choices.accents)
        self.accents.configure(state="disabled" if choices.dictionary in BUNDLED else "readonly")
        self.at_least.show(state.preferences.get(settings.AT_LEAST))
        self._plain_q.show(choices.plain_q)
        self._plain_q.configure(state="normal" if RULES[choices.rules].q_is_qu else "disabled")
        self._family.show(choices.family)
