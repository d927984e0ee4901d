"""What the window shows before a puzzle is open."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from tkinter import ttk

from wordsearch.common.about import NAME
from wordsearch.common.phrases import shortened
from wordsearch.state.preferences import HINTS_ONLY, Preferences
from wordsearch.state.saved_work import AutosavedFile, AutosaveFolder, recent_files
from wordsearch.widgets.boxes import TickBox
from wordsearch.widgets.flowing import FlowRow
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em

_RECENT_SHOWN = 4  # the File menu has the rest
_OTHERS = ("Try a sample", "Paste a puzzle", "Type a puzzle", "Make a puzzle", "Boggle")


class StartScreen(ttk.Frame):
    """It is drawn before the rest of the app is loaded, so its buttons get their actions later."""

    def __init__(
        self, parent: tk.Misc, icon: tk.PhotoImage, preferences: Preferences, folder: AutosaveFolder
    ) -> None:
        super().__init__(parent)
        self._icon, unit = icon, em(self)  # Tk does not keep an image alive
        body = self._body = ttk.Frame(self)
        body.place(relx=0.5, rely=0.48, relwidth=0.96, anchor="center")
        ttk.Label(body, image=icon).pack()
        ttk.Label(body, text=NAME, style="Title.TLabel").pack(pady=(unit // 2, unit // 4))
        ttk.Label(body, text="Choose a photo, PDF or text file of a word search.").pack()
        self._select = ttk.Button(body, text="Select Word Puzzle", style="Large.Accent.TButton")
        self._select.pack(pady=unit * 5 // 4)
        self._select.focus_set()
        row = self._new_row()
        self._others = {text: ttk.Button(row, text=text) for text in _OTHERS}
        row.show(self._others.values())
        hints = TickBox(
            body, "Hide the answers: I want hints, or to play", partial(preferences.set, HINTS_ONLY)
        )
        hints.show(preferences.get(HINTS_ONLY))
        preferences.hints_changed.connect(lambda: hints.show(preferences.get(HINTS_ONLY)))
        hints.pack(pady=(unit // 2, unit))
        self._last, self._continue = folder.last_puzzle(), ttk.Button(body)
        if self._last:
            self._continue.configure(text=f"Continue with {shortened(self._last.name)}")
            self._continue.pack()
        self._links = self._offer_recent(preferences)

    def connect(
        self,
        select: Action,
        others: Mapping[str, Action],
        resume: Callable[[AutosavedFile], object],
        open_files: Callable[[Sequence[str]], object],
    ) -> None:
        """Give the buttons their actions. `others` has them by their captions."""
        self._select.configure(command=select)
        for text, button in self._others.items():
            button.configure(command=others[text])
        if self._last:
            self._continue.configure(command=partial(resume, self._last))
        for link, paths in self._links.items():
            link.configure(command=partial(open_files, paths))

    def _offer_recent(self, preferences: Preferences) -> dict[ttk.Button, list[str]]:
        last = self._last.source if self._last else None
        files = [(name, paths) for name, paths in recent_files(preferences) if paths[0] != last]
        row = self._new_row()
        links = {
            ttk.Button(row, text=shortened(name, 20), style="Link.TButton"): paths
            for name, paths in files[:_RECENT_SHOWN]
        }
        if links:
            row.show([ttk.Label(row, text="Recent:", style="Muted.TLabel"), *links])
        return links

    def _new_row(self) -> FlowRow:
        row = FlowRow(self._body, is_centred=True)
        row.pack(fill="x", pady=em(self, 0.4))
        return row
