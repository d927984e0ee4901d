"""Choosing a dictionary."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from wordsearch.common.dictionary import BUNDLED
from wordsearch.common.text_files import file_name
from wordsearch.widgets.file_dialogs import TEXT_FILES, FileDialogs

_BROWSE = "Browse…"


class DictionaryBox(ttk.Combobox):
    """A bundled dictionary, or a file of the user's own."""

    def __init__(
        self, parent: tk.Misc, dialogs: FileDialogs, on_choose: Callable[[str], object]
    ) -> None:
        super().__init__(parent, state="readonly", width=11, values=[*BUNDLED, _BROWSE])
        self._dialogs, self._on_choose, self._name = dialogs, on_choose, ""
        self.bind("<<ComboboxSelected>>", lambda _: self._choose())

    def show(self, name: str) -> None:
        self._name = name
        self.set(file_name(name))
        self.selection_clear()

    def _choose(self) -> None:
        is_browsing = self.get() == _BROWSE
        chosen = (
            self._dialogs.ask_file("Choose a dictionary", TEXT_FILES) if is_browsing else self.get()
        )
        self.show(chosen or self._name)
        if chosen:
            self._on_choose(chosen)
