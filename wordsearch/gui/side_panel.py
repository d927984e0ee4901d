"""What stands beside the grid: the count, the words, and what can be done about them."""

import tkinter as tk
from collections.abc import Mapping
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import count
from wordsearch.gui import changing, opening, printing, saving
from wordsearch.gui.words_pane import WordsPane
from wordsearch.state.mode import Mode
from wordsearch.state.selection import Selection
from wordsearch.widgets.boxes import ChangingButton, FlowRow, WrappingLabel
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em

if TYPE_CHECKING:
    from wordsearch.gui.app import App

WIDTH = 23  # in lines of text
_EDITING_ADVICE = "Type each word in the box, and press Enter. Select one to respell or remove it."
_ABOUT_LEFTOVER = (
    "The letters that no word uses, in reading order. Some puzzles hide a message here."
)


class SidePanel(ttk.Frame):
    """The buttons, the headline and the word list."""

    def __init__(self, parent: tk.Misc, app: "App") -> None:
        gap = em(parent, 0.6)
        super().__init__(parent, padding=gap, width=em(parent, WIDTH))
        self.pack_propagate(False)
        self._app, top, footer = app, ttk.Frame(self), ttk.Frame(self)
        top.pack(fill="x", pady=(0, em(self, 0.5)))
        for text, task in (("Open…", opening.choose), ("Print…", printing.print_pages)):
            ttk.Button(top, text=text, command=app.task(task)).pack(side="left", padx=(0, gap))
        self._play = ttk.Button(top, command=app.toggle_playing)
        self._play.pack(side="right")
        self.tally = WrappingLabel(self, style="Heading.TLabel")
        self.tally.pack(fill="x", pady=(0, gap // 2))
        self._faults = FaultRow(self, app.task(changing.mend_faults))
        self.words = WordsPane(self, app)
        self.details = Details(parent)
        footer.pack(side="bottom", fill="x")
        footer.lift()  # so that Tab comes to it after the list
        self._save = ttk.Button(footer, text="Save", command=app.task(saving.save))
        self._edit = ttk.Button(footer, command=lambda: app.view.toggle_editing())
        self._edit.pack(side="right")
        self.words.pack(fill="both", expand=True, pady=(0, gap))

    def put_details(self, elsewhere: tk.Misc | None) -> None:
        """Put the details under the list or, where that would leave it too few rows, elsewhere."""
        if elsewhere:
            self.details.pack(in_=elsewhere, side="top", fill="x", pady=0)
        else:
            self.details.pack(in_=self, before=self.words, side="bottom", fill="x")
            self.details.pack(pady=(0, em(self, 0.6)))

    def refresh(self) -> None:
        app, mode = self._app, self._app.mode
        self._play.configure(text="Show answers" if mode.hides else "Play")
        self.tally.configure(text=mode.headline)
        if self._faults.refresh(mode):
            self._faults.pack(after=self.tally, fill="x", pady=(0, em(self, 0.4)))
        else:
            self._faults.pack_forget()
        self.words.refresh()
        offers = mode.offers() | self.words.offers()
        if app.solve_error:
            self.details.show(app.solve_error, offers | {"Solve": app.solve_again})
        elif mode.highlight.text:
            self.details.show(mode.highlight.text, offers)
        else:
            self.details.show(_EDITING_ADVICE if mode.editor else mode.advice, offers, True)
        if mode.editor:
            self._edit.configure(text="Done", style="Accent.TButton")
            self._save.pack(side="left")
        else:
            self._edit.configure(text="Edit puzzle", style="TButton")
            self._save.pack_forget()

    def show_leftover(self) -> None:
        if solution := self._app.mode.solution:
            message = _ABOUT_LEFTOVER if solution.leftover else "Every letter is part of a word."
            if missing := sum(not result.matches for result in solution.results):
                message += f" With {count(missing, 'word')} missing, there may be extra letters."
            Dialog(self, "Leftover letters", message, copyable=solution.leftover)


class Details(ttk.Frame):
    """What is said about the selection, with the buttons that act on it."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.label = WrappingLabel(self)
        self.label.pack(fill="x")
        self._row = FlowRow(self)
        self._row.pack(fill="x", pady=(em(self, 0.3), 0))
        self._buttons: list[ChangingButton] = []
        self.is_idle = True
        """Whether it shows only general advice, which a small window can do without."""

    def show(self, text: str, actions: Mapping[str, Action], is_advice: bool = False) -> None:
        self.is_idle = is_advice and not actions
        self.label.configure(text=text, style="Muted.TLabel" if is_advice else "TLabel")
        # Buttons are reused, so that the one just pressed keeps the keyboard focus.
        while len(self._buttons) < len(actions):
            self._buttons.append(ChangingButton(self._row))
        while len(self._buttons) > len(actions):
            self._buttons.pop().destroy()
        for button, (caption, action) in zip(self._buttons, actions.items(), strict=True):
            button.show(caption, action)
        self._row.show(self._buttons)


class FaultRow(FlowRow):
    """The counts of missing, repeated and rude words, each a link that lists them."""

    def __init__(self, parent: tk.Misc, mend: Action) -> None:
        super().__init__(parent)
        kinds = ("missing", "repeated", "rude")
        self._links = {kind: ChangingButton(self, style="Fault.Link.TButton") for kind in kinds}
        self._mend = ttk.Button(self, text="Mend…", command=mend)

    def refresh(self, mode: Mode) -> bool:
        """Say whether there is anything to show."""
        faults = mode.faults
        for kind, link in self._links.items():
            only = Selection(faults.get(kind, ()), [0], is_narrowed=True)
            link.show(f"{len(only.listed):,} {kind}", partial(mode.select, only))
        mend = [self._mend] if faults.keys() - {"missing"} else []
        self.show([*(self._links[kind] for kind in faults), *mend])
        return bool(faults)
