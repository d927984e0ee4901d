"""The controls for how sheets look, which the Make and Print dialogs share."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from wordsearch.common.plain_text import single_line
from wordsearch.values.sheet_style import (
    KEYS_PER_PAGE,
    LANGUAGES,
    PAPERS,
    ListStyle,
    SheetStyle,
    usual_paper,
)
from wordsearch.widgets.boxes import Choice, TextField, TickBox
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em

_LISTINGS: dict[ListStyle, str] = {
    "words": "The words",
    "clues": "The clues",
    "both": "Clues and a word bank",
    "none": "Only how many",
}


class Fields(ttk.Frame):
    """Controls one under another, each after its label."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.columnconfigure(1, weight=1)
        self._labels: dict[tk.Widget, ttk.Label] = {}

    def add(self, text: str, control: tk.Widget) -> None:
        row, self._labels[control] = len(self._labels), ttk.Label(self, text=f"{text} ")
        self._labels[control].grid(row=row, column=0, sticky="w")
        control.grid(row=row, column=1, sticky="ew", pady=em(self, 0.15))

    def add_tick(self, label: str, text: str, is_ticked: bool, on_change: Action) -> TickBox:
        box = TickBox(self, text, lambda _: on_change())
        box.show(is_ticked)
        self.add(label, box)
        return box

    @property
    def controls(self) -> list[tk.Widget]:
        return list(self._labels)

    def set_shown(self, control: tk.Widget, is_shown: bool) -> None:
        for part in (control, self._labels[control]):
            part.grid() if is_shown else part.grid_remove()


class SheetFields:
    """The controls for a `SheetStyle`. The rarer ones go into the `more` column."""

    def __init__(self, usual: Fields, more: Fields, style: SheetStyle, on_change: Action) -> None:
        tick_box = partial(more.add_tick, on_change=on_change)
        self.listing = Choice(usual, _LISTINGS, style.listing, on_change)
        usual.add("Under the grid", self.listing)
        self._ticks = [
            tick_box("Grid", "With lines", style.has_grid_lines),
            tick_box("Letters", "Lower case", style.is_lower_case),
            tick_box("", "Large print", style.is_large_print),
            tick_box("Clues", "With letter counts", style.has_letter_counts),
            tick_box("Keys", "Four to a page", style.keys_per_page > 1),
        ]
        languages = {code: words.language for code, words in LANGUAGES.items()}
        self.language = Choice(more, languages, style.language, on_change)
        papers = {name: name for name in PAPERS}
        self._paper = Choice(more, papers, style.paper or usual_paper(), on_change)
        more.add("Language", self.language)
        more.add("Paper", self._paper)
        self.instruction = TextField(more, lambda _: on_change(), "The usual one")
        self.instruction.configure(width=8)
        self.instruction.show(style.instruction)
        more.add("Instruction", self.instruction)

    @property
    def style(self) -> SheetStyle:
        has_lines, is_lower, is_large, has_counts, is_four = (
            bool(box.instate(["selected"])) for box in self._ticks
        )
        return SheetStyle(
            listing=self.listing.value,
            is_lower_case=is_lower,
            is_large_print=is_large,
            language=self.language.value,
            paper=self._paper.value,
            has_letter_counts=has_counts,
            keys_per_page=KEYS_PER_PAGE[is_four],
            has_grid_lines=has_lines,
            instruction=single_line(self.instruction.get()),
        )

    @property
    def is_unusual(self) -> bool:
        """Whether a choice in `more` is not at its default."""
        return self.style._replace(listing="words") != SheetStyle(paper=usual_paper())
