"""What stands beside the grid: the count, the words, and what can be done about them."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from wordsearch.common.phrases import count
from wordsearch.gui.words_pane import WordsPane
from wordsearch.state.answers import Answers
from wordsearch.state.app_state import AppState
from wordsearch.state.session import Session
from wordsearch.widgets.boxes import ChangingButton
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.flowing import FlowRow, WrappingLabel
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em

WIDTH = 23  # in lines of text
_EDITING_ADVICE = "Type each word in the box, and press Enter. Select one to respell or remove it."
_ABOUT_LEFTOVER = (
    "The letters that no word uses, in reading order. Some puzzles hide a message here."
)


class FileActions(NamedTuple):
    open: Action
    print: Action
    save: Action
    add_bank: Action
    add_grids: Action
    mend: Action
    correct_picture: Action
    open_in_boggle: Action
    choose_puzzle: Callable[[int], object]


class SidePanel(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        state: AppState,
        actions: FileActions,
        toggle_editing: Action,
    ) -> None:
        gap = em(parent, 0.6)
        super().__init__(parent, padding=gap, width=em(parent, WIDTH))
        self.pack_propagate(False)
        self._state = state
        self._add_top_row(actions)
        self.tally = WrappingLabel(self, style="Heading.TLabel")
        self.tally.pack(fill="x", pady=(0, gap // 2))
        self._verdict = VerdictRow(self, actions.mend)
        self.words = WordsPane(self)
        self.details = Details(parent)
        """It stands under the list or, where that would leave too few rows, under the grid."""
        footer = ttk.Frame(self)
        footer.pack(side="bottom", fill="x")
        self._save = ttk.Button(footer, text="Save", command=actions.save)
        self._edit = ttk.Button(footer, command=toggle_editing)
        self._edit.pack(side="right")
        self.words.pack(fill="both", expand=True, pady=(0, gap))

    def _add_top_row(self, actions: FileActions) -> None:
        row = ttk.Frame(self)
        row.pack(fill="x", pady=(0, em(self, 0.5)))
        for text, action in (("Open…", actions.open), ("Print…", actions.print)):
            ttk.Button(row, text=text, command=action).pack(side="left", padx=(0, em(self, 0.4)))
        self._play = ChangingButton(row)
        self._play.pack(side="right")

    def take_details(self) -> None:
        self.details.pack(
            in_=self, before=self.words, side="bottom", fill="x", pady=(0, em(self, 0.6))
        )

    def refresh(self, session: Session) -> None:
        hides = session.answers.hides
        self._play.show(
            "Show answers" if hides else "Play", partial(session.answers.set_hidden, not hides)
        )
        self.tally.configure(text=session.headline)
        if self._verdict.refresh(session.answers):
            self._verdict.pack(after=self.tally, fill="x", pady=(0, em(self, 0.4)))
        else:
            self._verdict.pack_forget()
        self.words.refresh(session)
        self._show_details(session)
        self._show_footer(session)

    def _show_details(self, session: Session) -> None:
        answers, state = session.answers, self._state
        offers = answers.offers() | self.words.offers()
        if state.solve_error:
            self.details.show(state.solve_error, offers | {"Solve": state.solve_again})
        elif text := session.bank_editor.notice or answers.highlight.text:
            self.details.show(text, offers)
        else:
            advice = _EDITING_ADVICE if session.editor.is_active else answers.advice
            self.details.show(advice, offers, is_advice=True)

    def _show_footer(self, session: Session) -> None:
        if session.editor.is_active:
            self._edit.configure(text="Done", style="Accent.TButton")
            self._save.pack(side="left")
        else:
            self._edit.configure(text="Edit puzzle", style="TButton")
            self._save.pack_forget()

    def show_leftover(self) -> None:
        answers = self._state.session and self._state.session.answers
        if not (answers and answers.can_show_answers and (solution := answers.solution)):
            return
        leftover = solution.leftover
        message = _ABOUT_LEFTOVER if leftover else "Every letter is part of a word."
        if missing := sum(not result.matches for result in solution.results):
            message += f" With {count(missing, 'word')} missing, there may be extra letters."
        Dialog(self, "Leftover letters", message, copyable=leftover)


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


class VerdictRow(FlowRow):
    def __init__(self, parent: tk.Misc, mend: Action) -> None:
        super().__init__(parent)
        kinds = ("missing", "repeated", "rude")
        self._links = {kind: ChangingButton(self, style="Fault.Link.TButton") for kind in kinds}
        self._mend = ttk.Button(self, text="Mend…", command=mend)

    def refresh(self, answers: Answers) -> bool:
        """Say whether there is anything to show."""
        faults = answers.faults
        for kind, link in self._links.items():
            results = faults.get(kind, ())
            link.show(f"{len(results):,} {kind}", partial(answers.list_only, results))
        mend = [self._mend] if faults.keys() - {"missing"} else []
        self.show([*(self._links[kind] for kind in faults), *mend])
        return bool(faults)
