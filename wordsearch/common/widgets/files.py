"""Choosing files: in a dialog, from a list of dictionaries, or by dropping them."""

import os
import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import filedialog, ttk

from wordsearch.common.dictionary import BUNDLED
from wordsearch.common.widgets.inputs import Action

FileTypes = Sequence[tuple[str, str]]

TEXT_FILES: FileTypes = [("Text files", ".txt .csv .tsv .json .TXT .CSV"), ("All files", "*")]
_BROWSE = "Browse…"


def ask_files(parent: tk.Misc, title: str) -> list[str]:
    return list(filedialog.askopenfilenames(parent=parent, title=title, filetypes=TEXT_FILES))


def ask_file(parent: tk.Misc, title: str) -> str:
    return filedialog.askopenfilename(parent=parent, title=title, filetypes=TEXT_FILES) or ""


def ask_save_path(parent: tk.Misc, title: str, name: str, types: FileTypes) -> str:
    """The chosen path, or "" if cancelled. The dialog itself asks before replacing a file."""
    return (
        filedialog.asksaveasfilename(
            parent=parent,
            title=title,
            initialfile=name,
            filetypes=types,
            defaultextension=types[0][1],
        )
        or ""
    )


def accept_drops(window: tk.Tk | tk.Toplevel, on_drop: Callable[[list[str]], object]) -> bool:
    """Let files be dropped on the window, if the optional tkinterdnd2 is there and loads."""
    try:
        from tkinterdnd2 import TkinterDnD

        TkinterDnD._require(window)
    except (ImportError, RuntimeError, tk.TclError):
        return False

    def dropped(paths: str) -> str:
        # Later, because the program that the files came from waits for this call to return.
        window.after_idle(on_drop, list(window.tk.splitlist(paths)))
        return "copy"

    window.tk.call("tkdnd::drop_target", "register", window, "DND_Files")
    window.tk.call("bind", window, "<<Drop>>", f"{window.register(dropped)} %D")
    return True


class DictionaryBox(ttk.Combobox):
    """A bundled dictionary, or a file of the user's own."""

    def __init__(self, parent: tk.Misc, value: str, on_change: Action) -> None:
        super().__init__(parent, state="readonly", width=11, values=[*BUNDLED, _BROWSE])
        self._on_change = on_change
        self.show(value)
        self.bind("<<ComboboxSelected>>", lambda _: self._choose())

    def show(self, value: str) -> None:
        self.value = value
        self.set(os.path.basename(value))
        self.selection_clear()

    def _choose(self) -> None:
        chosen = ask_file(self, "Choose a dictionary") if self.get() == _BROWSE else self.get()
        self.show(chosen or self.value)
        if chosen:
            self._on_change()
