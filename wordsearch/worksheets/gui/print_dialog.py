"""The choices of how sheets look, and the dialog that asks which pages to print or export."""

import tkinter as tk
from collections.abc import Mapping, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from wordsearch.values.sheet_style import (
    KEYS_PER_PAGE,
    LANGUAGES,
    PAPERS,
    ListStyle,
    Pages,
    SheetStyle,
    usual_paper,
)
from wordsearch.widgets.boxes import Choice, TickBox
from wordsearch.widgets.dialog import Modal
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.theme import em, text_lines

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

    def set_shown(self, control: tk.Widget, is_shown: bool) -> None:
        for part in (control, self._labels[control]):
            part.grid() if is_shown else part.grid_remove()


class SheetFields:
    """The controls for a `SheetStyle`. Those that are seldom needed go into `more`."""

    def __init__(self, usual: Fields, more: Fields, style: SheetStyle, on_change: Action) -> None:
        def tick_box(label: str, text: str, is_ticked: bool) -> TickBox:
            box = TickBox(more, text, lambda _: on_change())
            box.show(is_ticked)
            more.add(label, box)
            return box

        self.listing = Choice(usual, _LISTINGS, style.listing, on_change)
        usual.add("Under the grid", self.listing)
        self._ticks = [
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

    @property
    def style(self) -> SheetStyle:
        is_lower, is_large, has_counts, is_four = (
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
        )

    @property
    def is_unusual(self) -> bool:
        """Whether a choice in `more` is not at its default."""
        return self.style._replace(listing="words") != SheetStyle(paper=usual_paper())


class Order(NamedTuple):
    """The pages that the user has asked to print or export."""

    button: str
    sheet: Pages
    only: int | None
    """The place of the one sheet of a set that is wanted, or None for all."""
    style: SheetStyle


class PrintDialog(Modal):
    """Asks which pages are wanted. Once closed, `order` is the answer, if there is one."""

    def __init__(
        self,
        parent: tk.Misc,
        heading: str,
        warning: str,
        pages: Mapping[Pages, str],
        sheets: Sequence[str],
        style: SheetStyle,
        captions: Sequence[str],
    ) -> None:
        """`sheets` names those of a set, and `captions` the buttons. The first of each is usual."""
        super().__init__(parent)
        self.order: Order | None = None
        gap, row = em(self, 0.6), ttk.Frame(self.body)
        row.pack(side="bottom", fill="x", pady=(gap, 0))
        buttons = [ttk.Button(row, text=c, command=partial(self._choose, c)) for c in captions]
        for button in reversed([*buttons, ttk.Button(row, text="Cancel", command=self.destroy)]):
            button.pack(side="right", padx=(gap, 0))
        buttons[0].configure(style="Accent.TButton")
        for text, look in ((heading, "Heading.TLabel"), (warning, "Warning.TLabel")):
            if text:
                label = ttk.Label(self.body, text=text, style=look, wraplength=text_lines(self, 30))
                label.pack(anchor="w", pady=(0, gap))
        usual, self._more = Fields(self.body), Fields(self.body)
        usual.pack(side="left", anchor="n", padx=(0, 2 * gap))
        self.pages = Choice(usual, pages, next(iter(pages)), lambda: None)
        usual.add("Pages", self.pages)
        names: dict[int | None, str] = {None: f"All {len(sheets)}", **dict(enumerate(sheets))}
        self.sheets = Choice(usual, names, None, lambda: None)
        usual.add("Sheets", self.sheets)
        usual.set_shown(self.sheets, len(sheets) > 1)
        is_plain = style.listing == "words" and not sheets
        self.fields = SheetFields(
            self._more if is_plain else usual, self._more, style, lambda: None
        )
        self._link = ttk.Button(row, text="More…", style="Link.TButton", command=self._show_more)
        self._link.pack(side="left")
        if self.fields.is_unusual:
            self._show_more()  # or a remembered choice would act unseen
        bind_keys(self, {"Escape": self.destroy})
        self.show(buttons[0])

    def _show_more(self) -> None:
        self._link.pack_forget()
        self.geometry("")
        self._more.pack(side="left", anchor="n")

    def _choose(self, button: str) -> None:
        self.order = Order(button, self.pages.value, self.sheets.value, self.fields.style)
        self.destroy()
