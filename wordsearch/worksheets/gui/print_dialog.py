"""The dialog that asks which pages to print or to export, and how they should look."""

import tkinter as tk
from collections.abc import Mapping, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from wordsearch.values.sheet_style import Pages, SheetStyle
from wordsearch.widgets.boxes import Choice
from wordsearch.widgets.dialog import Modal
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.theme import em, text_lines
from wordsearch.worksheets.gui.sheet_fields import Fields, SheetFields


class Order(NamedTuple):
    """What the user has asked for."""

    button: str
    sheet: Pages
    only: int | None
    """The place of the one sheet of a set that is wanted, or None for all."""
    style: SheetStyle


class PrintDialog(Modal):
    """Once closed, `order` is what was asked for, if anything."""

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
