"""A word's meaning, under its list."""

import tkinter as tk
from tkinter import ttk

from boggle.meanings import meaning_of
from boggle.solving.judging import Referee
from wordsearch.common.phrases import shortened
from wordsearch.widgets.boxes import WrappingLabel
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em, text_lines

_LONGEST = 150  # characters, at the normal text size


class Meaning(WrappingLabel):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._lookup = JobBar(ttk.Frame(parent))  # never shown: only the first takes a moment

    def show(self, word: str, referee: Referee | None) -> None:
        """Only English words have meanings."""

        def done(meaning: str | None) -> None:
            first, *others = (meaning or f"The app has no definition of {word}.").splitlines()
            has_room = len(meaning or "") * text_lines(self) <= _LONGEST * em(self)
            lines = [shortened(first, _LONGEST), *(others if has_room else ())]
            self.configure(text="\n".join(lines), style="TLabel" if meaning else "Muted.TLabel")

        self._lookup.stop()
        self.configure(text="")
        if word and referee and referee.is_english:
            self._lookup.start("", lambda _: meaning_of(word), done)
