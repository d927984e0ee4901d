"""What the window shows before a puzzle is open."""

import time
import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from tkinter import ttk

from wordsearch.common.about import NAME
from wordsearch.common.phrases import shortened
from wordsearch.state.preferences import HINTS_ONLY, Preferences
from wordsearch.state.saved_work import AutosavedFile
from wordsearch.widgets.boxes import TickBox
from wordsearch.widgets.flowing import FlowRow, WrappingLabel
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em

_RECENT_SHOWN = 4  # the File menu has the rest


class StartScreen(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        icon: tk.PhotoImage,
        preferences: Preferences,
        select: Action,
        others: Mapping[str, Action],
    ) -> None:
        super().__init__(parent)
        unit = em(self)
        body = self._body = ttk.Frame(self)
        body.place(relx=0.5, rely=0.48, relwidth=0.96, anchor="center")
        ttk.Label(body, image=icon).pack()
        ttk.Label(body, text=NAME, style="Title.TLabel").pack(pady=(unit // 2, unit // 4))
        ttk.Label(body, text="Choose a photo, PDF or text file of a word search.").pack()
        button = ttk.Button(
            body, text="Select Word Puzzle", style="Large.Accent.TButton", command=select
        )
        button.pack(pady=unit * 5 // 4)
        button.focus_set()
        row = self._new_row()
        row.show(ttk.Button(row, text=text, command=action) for text, action in others.items())
        hints = TickBox(
            body, "Hide the answers: I want hints, or to play", partial(preferences.set, HINTS_ONLY)
        )
        hints.show(preferences.get(HINTS_ONLY))
        preferences.hints_changed.connect(lambda: hints.show(preferences.get(HINTS_ONLY)))
        hints.pack(pady=(unit // 2, unit))

    def offer_last(self, name: str, action: Action) -> None:
        ttk.Button(self._body, text=f"Continue with {shortened(name)}", command=action).pack()

    def offer_recent(self, files: Sequence[tuple[str, Action]]) -> None:
        row = self._new_row()
        label = ttk.Label(row, text="Recent:", style="Muted.TLabel")
        links = [
            ttk.Button(row, text=shortened(name, 20), style="Link.TButton", command=action)
            for name, action in files[:_RECENT_SHOWN]
        ]
        row.show([label, *links])

    def _new_row(self) -> FlowRow:
        row = FlowRow(self._body, is_centred=True)
        row.pack(fill="x", pady=em(self, 0.4))
        return row


class RecoveryStrip(ttk.Frame):
    """Offers work that was unsaved when the app last stopped."""

    def __init__(
        self, parent: tk.Misc, work: AutosavedFile, answer: Callable[[bool], object]
    ) -> None:
        super().__init__(parent, padding=em(parent, 0.5), style="Notice.TFrame")
        discard = ttk.Button(self, text="Discard…", command=partial(answer, False))
        recover = ttk.Button(
            self, text="Recover", style="Accent.TButton", command=partial(answer, True)
        )
        for button in (discard, recover):
            button.pack(side="right", padx=(em(self, 0.5), 0))
        when = time.strftime("%d %B at %H:%M", time.localtime(work.time)).lstrip("0")
        text = f"Your unsaved work on {shortened(work.name)}, from {when}, was kept."
        WrappingLabel(self, text, "Notice.TLabel").pack(fill="x", expand=True)
