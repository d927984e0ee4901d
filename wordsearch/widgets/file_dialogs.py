"""Asking which file to open or save, and which dictionary to use."""

import os
import tkinter as tk
from collections.abc import Callable, Sequence
from threading import Thread
from tkinter import filedialog, messagebox, ttk
from typing import Any

from wordsearch.common.about import NAME
from wordsearch.common.bundled import BUNDLED
from wordsearch.common.file_kinds import PUZZLE_EXTENSIONS
from wordsearch.common.text_files import file_name
from wordsearch.state.store import Preferences, Setting
from wordsearch.widgets.inputs import is_x11

FileTypes = Sequence[tuple[str, str]]

_LAST_FOLDER = Setting("last_folder", "")
_OWN_DICTIONARIES: Setting[list[str]] = Setting(
    "own_dictionaries", [], lambda paths: all(isinstance(path, str) for path in paths)
)
_MOST_OWN = 5  # dictionaries that are remembered
_PATIENCE = 0.5  # seconds, for a folder that may be on a share which is out of reach
TEXT_FILES: FileTypes = [("Text files", ".txt .csv .tsv .json .dic .TXT .CSV"), ("All files", "*")]
_READABLE = " ".join(PUZZLE_EXTENSIONS)
PUZZLE_FILES: FileTypes = [
    ("Puzzles and pictures", f"{_READABLE} {_READABLE.upper()}"),
    ("All files", "*"),
]
_BROWSE = "Browse…"


class FileDialogs:
    """The system's dialogs, which open in the folder that was used last."""

    def __init__(self, parent: tk.Misc, preferences: Preferences) -> None:
        self._parent, self.preferences = parent, preferences

    def ask_files(self, title: str) -> list[str]:
        paths = list(filedialog.askopenfilenames(**self._options(title, PUZZLE_FILES)))
        return [self._noted(path) for path in paths]

    def ask_file(self, title: str, types: FileTypes = PUZZLE_FILES) -> str:
        return self._noted(filedialog.askopenfilename(**self._options(title, types)))

    def ask_folder(self, title: str) -> str:
        start = self._last_folder()
        return (
            filedialog.askdirectory(
                parent=self._parent, title=title, initialdir=start, mustexist=True
            )
            or ""
        )

    def ask_save_path(self, title: str, name: str, types: FileTypes) -> str:
        """The chosen path, or "" if cancelled. It asks before replacing a file."""
        kind = tk.StringVar(self._parent, types[0][0])
        options = self._options(title, types)
        options.update(initialfile=name, typevariable=kind)
        if not is_x11(self._parent):  # where it beats the chosen type
            options["defaultextension"] = types[0][1]
        while typed := self._noted(filedialog.asksaveasfilename(**options)):
            path = _with_extension(typed, dict(types).get(kind.get(), types[0][1]))
            if path == typed or not os.path.exists(path) or self._may_replace(path):
                return path
            options.update(initialfile=file_name(path), initialdir=os.path.dirname(path))
        return ""

    def _may_replace(self, path: str) -> bool:
        question = f"{file_name(path)} already exists. Do you want to replace it?"
        return messagebox.askyesno(NAME, question, default="no", parent=self._parent)

    def _options(self, title: str, types: FileTypes) -> dict[str, Any]:
        folder = self._last_folder()
        return {"parent": self._parent, "title": title, "filetypes": types, "initialdir": folder}

    def _last_folder(self) -> str | None:
        """The folder that was used last, if it answers at once. A dialog would wait for it."""
        folder, answers = self.preferences.get(_LAST_FOLDER), [False]
        looker = Thread(target=lambda: answers.append(os.path.isdir(folder)), daemon=True)
        looker.start()
        looker.join(_PATIENCE)
        return folder if answers[-1] else None

    def _noted(self, path: str | tuple[()]) -> str:
        if path:
            self.preferences.set(_LAST_FOLDER, os.path.dirname(path))
        return path or ""


def _with_extension(path: str, extension: str) -> str:
    """The path, with an extension added unless it has a known one.

    The dialogs take any dot for the start of an extension, as in `week 1.2 answers`.
    """
    return path if path.lower().endswith(PUZZLE_EXTENSIONS) else path + extension


class DictionaryBox(ttk.Combobox):
    """A bundled dictionary, or a file of the user's own, which then joins the choices."""

    def __init__(
        self, parent: tk.Misc, dialogs: FileDialogs, on_choose: Callable[[str], object]
    ) -> None:
        super().__init__(parent, state="readonly", width=16, height=len(BUNDLED) + _MOST_OWN + 1)
        self._dialogs, self._on_choose, self._name = dialogs, on_choose, ""
        self._names: list[str] = []
        self.bind("<<ComboboxSelected>>", lambda _: self._choose())

    def show(self, name: str) -> None:
        """Show the dictionary in use."""
        preferences = self._dialogs.preferences
        own = preferences.get(_OWN_DICTIONARIES)
        if name not in (*BUNDLED, *own):
            preferences.set(_OWN_DICTIONARIES, own := [name, *own][:_MOST_OWN])
        self._name, self._names = name, [*BUNDLED, *own]
        self.configure(values=[*map(file_name, self._names), _BROWSE])
        self.current(self._names.index(name))
        self.selection_clear()

    def _choose(self) -> None:
        if self.current() < len(self._names):
            chosen = self._names[self.current()]
        else:
            chosen = self._dialogs.ask_file("Choose a dictionary", TEXT_FILES)
        self.show(chosen or self._name)
        if chosen:
            self._on_choose(chosen)
