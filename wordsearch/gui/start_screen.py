"""What the window shows before a puzzle is open."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple, TypeVar

from wordsearch.common.about import NAME
from wordsearch.common.phrases import shortened
from wordsearch.state.kept_sets import KeptSet, kept_sets
from wordsearch.state.preferences import Preferences
from wordsearch.state.saved_work import AutosavedFile, AutosaveFolder, recent_files
from wordsearch.widgets.boxes import TickBox
from wordsearch.widgets.flowing import FlowRow
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em

T = TypeVar("T")

_RECENT_SHOWN = 4  # the File menu has the rest
_SETS_SHOWN = 2
_OTHERS = ("Try a sample", "Paste a puzzle", "Type a puzzle", "Make a puzzle", "Boggle")


class StartActions(NamedTuple):
    select: Action
    others: Mapping[str, Action]
    """By their captions."""
    resume: Callable[[AutosavedFile], object]
    open_files: Callable[[Sequence[str]], object]
    open_set: Callable[[KeptSet | None], object]
    hide_next: Callable[[bool], object]


class StartScreen(ttk.Frame):
    """It is drawn before the rest of the app is loaded, so it gets its `actions` later."""

    actions: StartActions

    def __init__(
        self, parent: tk.Misc, icon: tk.PhotoImage, preferences: Preferences, folder: AutosaveFolder
    ) -> None:
        super().__init__(parent)
        self._icon, unit = icon, em(self)  # Tk does not keep an image alive
        self._preferences, self._folder = preferences, folder
        body = ttk.Frame(self)
        body.place(relx=0.5, rely=0.48, relwidth=0.96, anchor="center")
        ttk.Label(body, image=icon).pack()
        ttk.Label(body, text=NAME, style="Title.TLabel").pack(pady=(unit // 2, unit // 4))
        ttk.Label(body, text="Choose a photo, PDF or text file of a word search.").pack()
        self.select = ttk.Button(body, text="Select Word Puzzle", style="Large.Accent.TButton")
        self.select.pack(pady=unit * 5 // 4)
        self.select.focus_set()
        row = self._new_row(body)
        self._others = {text: ttk.Button(row, text=text) for text in _OTHERS}
        row.show(self._others.values())
        text = "Hide the answers: I want hints, or to play"
        self.hides = TickBox(body, text, lambda is_ticked: self.actions.hide_next(is_ticked))
        self.hides.show(False)
        self.hides.pack(pady=(unit // 2, unit))
        self._earlier = ttk.Frame(body)
        self._earlier.pack(fill="x")
        self.refresh()

    def connect(self, actions: StartActions) -> None:
        self.actions = actions
        self.select.configure(command=actions.select)
        for text, button in self._others.items():
            button.configure(command=actions.others[text])

    def refresh(self) -> None:
        """Offer the earlier work as it is now."""
        for old in self._earlier.winfo_children():
            old.destroy()
        if last := self._folder.last_puzzle():
            caption = f"Continue with {shortened(last.name)}"
            ttk.Button(
                self._earlier, text=caption, command=lambda: self.actions.resume(last)
            ).pack()
        files = recent_files(self._preferences, self._folder.gone)
        files = [(name, paths) for name, paths in files if not last or paths[0] != last.source]
        recent = [(shortened(name, 20), paths) for name, paths in files[:_RECENT_SHOWN]]
        self._offer("Recent:", recent, lambda paths: self.actions.open_files(paths))
        sets: list[tuple[str, KeptSet | None]] = [
            (f"{kept.name}, {kept.date}", kept) for kept in kept_sets()[:_SETS_SHOWN]
        ]
        self._offer(
            "Class sets:",
            sets and [*sets, ("All…", None)],
            lambda kept: self.actions.open_set(kept),
        )

    def _offer(
        self, label: str, links: Sequence[tuple[str, T]], open_: Callable[[T], object]
    ) -> None:
        if links:
            row = self._new_row(self._earlier)
            buttons = [
                ttk.Button(row, text=text, style="Link.TButton", command=partial(open_, target))
                for text, target in links
            ]
            row.show([ttk.Label(row, text=label, style="Muted.TLabel"), *buttons])

    def _new_row(self, parent: tk.Misc) -> FlowRow:
        row = FlowRow(parent, is_centred=True)
        row.pack(fill="x", pady=em(self, 0.3))
        return row
