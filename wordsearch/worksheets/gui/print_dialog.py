"""The dialog that asks which pages to print or to save, and how they should look."""

import tkinter as tk
from collections.abc import Mapping
from functools import partial
from tkinter import ttk

from wordsearch.widgets.boxes import TickBox
from wordsearch.widgets.dialog import Modal
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.theme import em, text_lines
from wordsearch.worksheets.gui.sheet_fields import Fields, SheetFields
from wordsearch.worksheets.make_form import SheetChoices
from wordsearch.worksheets.printing.style import Sheet


class PrintDialog(Modal):
    """Once closed, `sheet` is what was chosen, if anything, and `choices` and `is_saving` how."""

    def __init__(
        self,
        parent: tk.Misc,
        heading: str,
        message: str,
        sheets: Mapping[str, Sheet],
        choices: SheetChoices,
        is_worksheet: bool,
        is_saving: bool,
    ) -> None:
        super().__init__(parent)
        self.is_saving = is_saving
        self.sheet: Sheet | None = None
        self.choices, gap = choices, em(self, 0.6)
        row = ttk.Frame(self.body)
        row.pack(side="bottom", fill="x", pady=(gap, 0))
        buttons = [
            *(
                ttk.Button(row, text=text, command=partial(self._choose, sheet))
                for text, sheet in sheets.items()
            ),
            ttk.Button(row, text="Cancel", command=self.destroy),
        ]
        for button in reversed(buttons):
            button.pack(side="right", padx=(gap, 0))
        buttons[0].configure(style="Accent.TButton")
        for text, style in ((heading, "Heading.TLabel"), (message, "TLabel")):
            label = ttk.Label(self.body, text=text, style=style, wraplength=text_lines(self, 30))
            label.pack(anchor="w", pady=(0, gap))
        if is_worksheet and not is_saving:
            saving = TickBox(self.body, "Save as a file instead", self._set_saving)
            saving.pack(side="bottom", anchor="w", pady=(gap, 0))
        usual, more = Fields(self.body), Fields(self.body)
        self.fields = SheetFields(usual, more, choices, lambda: None)

        def show_more() -> None:
            link.pack_forget()
            self.geometry("")
            for fields in (usual, more):
                fields.pack(side="left", anchor="n", padx=(0, 2 * gap))

        link = ttk.Button(row, text="More…", style="Link.TButton", command=show_more)
        link.pack(side="left")
        if choices.is_unusual:
            show_more()  # or a remembered choice would act unseen
        elif is_worksheet or choices != SheetChoices():
            usual.pack(side="left", anchor="n")
        bind_keys(self, {"Escape": self.destroy})
        self.show(buttons[0])

    def _set_saving(self, is_saving: bool) -> None:
        self.is_saving = is_saving

    def _choose(self, sheet: Sheet) -> None:
        self.sheet, self.choices = sheet, self.fields.choices
        self.destroy()
