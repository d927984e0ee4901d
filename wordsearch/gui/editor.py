"""The pane in which a puzzle is typed, pasted or mended."""

import tkinter as tk
from contextlib import suppress
from tkinter import ttk

from wordsearch.common.errors import InputError
from wordsearch.common.widgets.dialog import TextBox
from wordsearch.common.widgets.inputs import Action, Delay, bind_keys
from wordsearch.common.widgets.theme import WrappingLabel, em

WIDTH = 21  # in lines of text
_ADVICE = "Type or paste the grid, then a # line, then the words. It is solved as you type."


class Editor(ttk.Frame):
    def __init__(self, parent: tk.Misc, on_edit: Action, save: Action, close: Action) -> None:
        gap = em(parent, 0.6)
        super().__init__(parent, padding=gap, width=em(parent, WIDTH))
        self.pack_propagate(False)
        self._read = ""
        """The text that the puzzle on screen came from."""
        ttk.Label(self, text="Edit puzzle", style="Heading.TLabel").pack(anchor="w", pady=(0, gap))
        self.box = TextBox(self, undo=True, wrap="none", font="TkFixedFont")
        self.box.tag_configure("fault", background="#ffd9d9")
        self.box.tag_lower("fault")
        sideways = ttk.Scrollbar(self, orient="horizontal", command=self.box.xview)
        self.box.configure(xscrollcommand=sideways.set)
        self.status = WrappingLabel(self)
        row = ttk.Frame(self)
        row.pack(side="bottom", fill="x")
        ttk.Button(row, text="Save", command=save).pack(side="left")
        ttk.Button(row, text="Close editor", command=close).pack(side="right")
        self.status.pack(side="bottom", fill="x", pady=gap)
        sideways.pack(side="bottom", fill="x")
        self.box.frame.pack(fill="both", expand=True)
        self.pause = Delay(self, 300, on_edit)
        self.box.bind("<<Modified>>", lambda _: self._on_modified())
        self.box.bind("<<Paste>>", lambda _: self._delete_selection())
        bind_keys(self.box, {"Tab": lambda: row.winfo_children()[0].focus_set()})

    @property
    def text(self) -> str:
        return self.box.get("1.0", "end-1c")

    @property
    def has_unread_text(self) -> bool:
        return self.text != self._read

    def load(self, text: str, keep_history: bool = False) -> None:
        """Show a text that needs no reading."""
        self.box.configure(autoseparators=False)
        self.box.edit_separator()
        self.box.replace("1.0", "end-1c", text)
        self.box.edit_separator()
        self.box.configure(autoseparators=True)
        if not keep_history:
            self.box.edit_reset()
        self.box.mark_set("insert", "1.0")
        self.box.edit_modified(False)
        self.pause.cancel()
        self.show_read(text)

    def travel(self, backwards: bool) -> None:
        with suppress(tk.TclError):  # nothing to undo or redo
            self.box.edit_undo() if backwards else self.box.edit_redo()

    def show_read(self, text: str) -> None:
        self._read = text
        self.box.tag_remove("fault", "1.0", "end")
        self.status.configure(text=_ADVICE, style="Muted.TLabel")

    def show_fault(self, error: InputError, go_there: bool = False) -> None:
        self.box.tag_remove("fault", "1.0", "end")
        self.status.configure(text=error.sentence, style="Warning.TLabel")
        if error.line:
            self.box.tag_add("fault", f"{error.line}.0", f"{error.line + 1}.0")
        if error.line and go_there:
            self.box.mark_set("insert", f"{error.line}.0")
            self.update_idletasks()
            self.box.see("insert")

    def _on_modified(self) -> None:
        if self.box.edit_modified():
            self.box.edit_modified(False)
            self.pause.restart()

    def _delete_selection(self) -> None:
        """X11's Tk pastes beside a selection, where users expect it to be replaced."""
        if self.box.tag_ranges("sel"):
            self.box.delete("sel.first", "sel.last")
