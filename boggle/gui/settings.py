"""The box for the rules and the dictionary."""

import tkinter as tk
from functools import partial

from boggle.rules import RULES
from boggle.state import settings
from boggle.state.boggle_state import BoggleState
from wordsearch.common.bundled import BUNDLED
from wordsearch.widgets.boxes import Choice, NumberBox, TickBox
from wordsearch.widgets.dialog import Fields, Modal
from wordsearch.widgets.file_dialogs import DictionaryBox, FileDialogs
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.theme import em

_ACCENTS = {"auto": "Tell from the list", "own": "Ä is never A", "plain": "Ä plays as A"}


class SettingsDialog(Modal):
    """The dialog for the rules. Each change applies at once."""

    def __init__(self, parent: tk.Misc, state: BoggleState, dialogs: FileDialogs) -> None:
        super().__init__(parent)
        self._state, fields = state, Fields(self.body, sticky="w")
        fields.pack()
        titles = {name: rules.title for name, rules in RULES.items()}
        self.rules = Choice(fields, titles, state.rules_name, self._choose_rules)
        self.min_length = NumberBox(fields, 0, 99, partial(state.choose, settings.MIN_LENGTH))
        self.dictionary = DictionaryBox(fields, dialogs, state.choose_dictionary)
        self.accents = Choice(fields, _ACCENTS, "auto", self._choose_accents)
        self.at_least = NumberBox(fields, 0, 99_999, partial(state.choose, settings.AT_LEAST))
        fields.add("Edition", self.rules)
        fields.add("Fewest letters in a word", self.min_length)
        fields.add("Dictionary", self.dictionary)
        fields.add("Accented letters in your file", self.accents)
        fields.add("Fewest words on a rolled board", self.at_least)
        plain_q, family = (partial(state.choose, s) for s in (settings.PLAIN_Q, settings.FAMILY))
        self._plain_q = TickBox(self.body, "Plain Q, not Qu", plain_q)
        self._family = TickBox(self.body, "Family filter: leave out rude words", family)
        for box in (self._plain_q, self._family):
            box.pack(anchor="w", pady=em(self, 0.15))
        self.add_buttons({"Done": self._done})
        bind_keys(self, {"Escape": self._done})
        self.protocol("WM_DELETE_WINDOW", self._done)
        state.changed.connect(self._refresh)
        self._refresh()
        self.show(self.rules)

    def destroy(self) -> None:
        self._state.changed.disconnect(self._refresh)
        super().destroy()

    def _choose_rules(self) -> None:
        self._state.choose_rules(self.rules.value)

    def _choose_accents(self) -> None:
        self._state.choose(settings.ACCENTS_PLAYED, self.accents.value)

    def _done(self) -> None:
        for box in (self.min_length, self.at_least):
            box.current_value()  # which takes in a number that was typed just now
        self.destroy()

    def _refresh(self) -> None:
        state, choices = self._state, self._state.choices
        self.rules.show(choices.rules)
        self.min_length.show(choices.min_length or 1)
        self.dictionary.show(choices.dictionary)
        self.accents.show(choices.accents)
        self.accents.configure(state="disabled" if choices.dictionary in BUNDLED else "readonly")
        self.at_least.show(state.preferences.get(settings.AT_LEAST))
        self._plain_q.show(choices.plain_q)
        self._plain_q.configure(state="normal" if RULES[choices.rules].q_is_qu else "disabled")
        self._family.show(choices.family)
