"""The dialog that asks which pages to print or export, beside a preview of them."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from wordsearch.common.plain_text import count
from wordsearch.common.work import InputError, Progress
from wordsearch.values.sheet_style import Pages, SheetStyle
from wordsearch.widgets.boxes import Choice, TextField
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import Dialog, Fields, Modal
from wordsearch.widgets.fitting import FittedLabel
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em
from wordsearch.worksheets.gui.fields import SheetFields
from wordsearch.worksheets.gui.preview import PagePreview
from wordsearch.worksheets.printing.marks import Drawing
from wordsearch.worksheets.printing.sheets import places_in


class Order(NamedTuple):
    """The pages that the user has asked to print or export."""

    button: str
    wanted: Pages
    only: Sequence[int]
    """The places of the sheets of a set that are wanted. With none, all are."""
    style: SheetStyle


class Offer(NamedTuple):
    """What the dialog offers. The first of its pages and of its buttons is the usual one."""

    heading: str
    warning: str
    pages: Mapping[Pages, str]
    sheets: int
    style: SheetStyle
    buttons: Sequence[str]
    draw: Callable[[Order, Progress], list[Drawing]]


class PrintDialog(Modal):
    """Asks which pages are wanted. Once closed, `order` is the answer, if there is one."""

    def __init__(self, parent: tk.Misc, offer: Offer) -> None:
        super().__init__(parent)
        self.order: Order | None = None
        self._offer, self._sides, self._at = offer, list[Drawing](), 0
        self._redraw_soon = Delay(self, 200, self._redraw)
        self.title(offer.heading)
        choices = {caption: partial(self._choose, caption) for caption in offer.buttons}
        default, row = self.add_buttons({**choices, "Cancel": self.destroy}), self.foot
        self._link = ttk.Button(row, text="More…", style="Link.TButton", command=self._show_more)
        self._link.pack(side="left")
        self._add_fields()
        self._add_preview()
        if self.fields.is_unusual:
            self._show_more()  # or a remembered choice would act unseen
        bind_keys(self, {"Prior": partial(self._turn, -1), "Next": partial(self._turn, 1)})
        self._redraw()
        self.show(default)

    def _add_fields(self) -> None:
        offer, changed, left = self._offer, self._redraw_soon.restart, ttk.Frame(self.body)
        left.pack(side="left", fill="y")
        self._column = usual = Fields(left)
        usual.pack(fill="x")
        self.pages = Choice(usual, offer.pages, next(iter(offer.pages)), changed)
        usual.add("Pages", self.pages)
        self.sheets = TextField(usual, lambda _: changed(), "All, or a range: 1-2")
        bind_keys(self.sheets, {"Return": partial(self._choose, offer.buttons[0])})
        usual.add("Sheets", self.sheets)
        usual.set_shown(self.sheets, offer.sheets > 1)
        self.fields = SheetFields(usual, usual, offer.style, changed)
        is_plain = offer.style.listing == "words" and not offer.sheets
        self._more = usual.controls[usual.controls.index(self.fields.listing) + (not is_plain) :]
        for control in self._more:
            usual.set_shown(control, False)
        self.status = FittedLabel(left, 3, partial(Dialog, self, "In full"))
        self.status.pack(fill="x", pady=(em(self, 0.6), 0))

    def _add_preview(self) -> None:
        right = ttk.Frame(self.body)
        right.pack(side="right", fill="both", expand=True, padx=(em(self, 1.2), 0))
        row = ttk.Frame(right)
        row.pack(side="bottom", pady=(em(self, 0.3), 0))
        self.place_label = ttk.Label(row, anchor="center", width=len("Page 400 of 400"))
        back, on = (
            ttk.Button(row, text=text, command=partial(self._turn, step))
            for step, text in ((-1, "‹"), (1, "›"))
        )
        for part in (back, self.place_label, on):
            part.pack(side="left")
        self.preview = PagePreview(right)
        self.preview.pack(fill="both", expand=True)
        self._drawing = JobBar(self.preview)

    def _show_more(self) -> None:
        self._link.pack_forget()
        for control in self._more:
            self._column.set_shown(control, True)
        self.widen()

    def _order(self, button: str = "") -> Order | None:
        """What is asked for, unless the range of sheets is faulty, which is then said."""
        try:
            only = places_in(self.sheets.get(), self._offer.sheets)
        except InputError as error:
            self._refuse(error)
            return None
        return Order(button, self.pages.value, only, self.fields.style)

    def _redraw(self) -> None:
        def show(sides: list[Drawing]) -> None:
            self._sides, warning = sides, self._offer.warning
            text = f"{count(len(sides), 'page')}. {warning}".strip()
            self.status.show(text, "Warning.TLabel" if warning else "TLabel")
            self._turn(0)

        self._drawing.stop()
        if order := self._order():
            self.status.show(self._offer.warning, "Warning.TLabel")
            self._drawing.start("Drawing…", partial(self._offer.draw, order), show, self._refuse)

    def _turn(self, step: int) -> None:
        self._at, total = max(0, min(self._at + step, len(self._sides) - 1)), len(self._sides)
        self.preview.show(self._sides[self._at] if total else None)
        self.place_label.configure(text=f"Page {self._at + 1} of {total}" if total else "")

    def _refuse(self, error: InputError) -> None:
        self._sides = []
        self.status.show(error.sentence, "Warning.TLabel")
        self._turn(0)

    def _choose(self, button: str) -> None:
        if order := self._order(button):
            self.order = order
            self.destroy()
        else:
            self.sheets.focus_set()
