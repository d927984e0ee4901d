"""The rows of labelled controls that the dialogs for making and for printing are built of."""

import tkinter as tk
from tkinter import ttk

from wordsearch.puzzle_spec import MAX_COPIES
from wordsearch.widgets.boxes import Choice, NumberBox, TickBox
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em
from wordsearch.worksheets.make_form import SheetChoices
from wordsearch.worksheets.printing.style import LANGUAGES, PAPERS, Listing, SheetStyle, usual_paper

_LISTINGS: dict[Listing, str] = {
    "words": "The words",
    "clues": "The clues",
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

    def set_shown(self, control: tk.Widget, is_shown: bool) -> None:
        for part in (control, self._labels[control]):
            part.grid() if is_shown else part.grid_remove()


class SheetFields:
    """The controls for `SheetChoices`. Those that are seldom needed go into `more`."""

    def __init__(self, usual: Fields, more: Fields, choices: SheetChoices, on_change: Action):
        style = choices.style
        self.listing = Choice(usual, _LISTINGS, style.listing, on_change)
        self.copies = NumberBox(usual, choices.copies, MAX_COPIES, lambda _: on_change())
        usual.add("Under the grid", self.listing)
        usual.add("Different grids", self.copies)
        self._lower_case = TickBox(more, "Lower case", lambda _: on_change())
        self._large_print = TickBox(more, "Large print", lambda _: on_change())
        self._lower_case.show(style.is_lower_case)
        self._large_print.show(style.is_large_print)
        languages = {code: words.language for code, words in LANGUAGES.items()}
        self.language = Choice(more, languages, style.language, on_change)
        papers = {name: name for name in PAPERS}
        self._paper = Choice(more, papers, style.paper or usual_paper(), on_change)
        more.add("Letters", self._lower_case)
        more.add("", self._large_print)
        more.add("Language", self.language)
        more.add("Paper", self._paper)

    @property
    def choices(self) -> SheetChoices:
        paper = "" if self._paper.value == usual_paper() else self._paper.value
        is_lower_case, is_large_print = (
            bool(box.instate(["selected"])) for box in (self._lower_case, self._large_print)
        )
        listing, language = self.listing.value, self.language.value
        style = SheetStyle(listing, is_lower_case, is_large_print, language, paper)
        return SheetChoices(style, self.copies.current_value())
