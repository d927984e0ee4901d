"""What stands beside the grid: the count, the words, and what can be done about them."""

import tkinter as tk
from tkinter import ttk

from wordsearch.common.phrases import count
from wordsearch.common.widgets.boxes import ChangingButton, TickBox
from wordsearch.common.widgets.dialog import Dialog
from wordsearch.common.widgets.file_dialogs import FileDialogs
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.theme import em
from wordsearch.gui.details import Details
from wordsearch.gui.file_actions import FileActions
from wordsearch.gui.notices import DictionaryNotice
from wordsearch.gui.verdict_row import VerdictRow
from wordsearch.gui.words_pane import WordsPane
from wordsearch.state.desk import Desk
from wordsearch.state.session import Session

WIDTH = 23  # in lines of text
_EDITING_ADVICE = "Type each word in the box, and press Enter. Select one to respell or remove it."
_ABOUT_LEFTOVER = (
    "The letters that no word uses, in reading order. Some puzzles hide a message here."
)


class SidePanel(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        desk: Desk,
        dialogs: FileDialogs,
        actions: FileActions,
        toggle_editing: Action,
    ) -> None:
        gap = em(parent, 0.6)
        super().__init__(parent, padding=gap, width=em(parent, WIDTH))
        self.pack_propagate(False)
        self._desk, self._save = desk, actions.save
        self._add_top_row(actions)
        self.tally = ttk.Label(self, style="Heading.TLabel")
        self.tally.pack(anchor="w", pady=(0, gap // 2))
        self._verdict = VerdictRow(self, actions.mend)
        self.dictionary_notice = DictionaryNotice(self, desk, dialogs, actions.add_bank)
        self.words = WordsPane(self)
        self.details = Details(self)
        footer = ttk.Frame(self)
        footer.pack(side="bottom", fill="x")
        self._extra = ChangingButton(footer)
        self._extra.pack(side="left")
        self._edit = ttk.Button(footer, command=toggle_editing)
        self._edit.pack(side="right")
        self.details.pack(side="bottom", fill="x", pady=gap)
        self.words.pack(fill="both", expand=True)

    def _add_top_row(self, actions: FileActions) -> None:
        row = ttk.Frame(self)
        row.pack(fill="x", pady=(0, em(self, 0.5)))
        for text, action in (("Open…", actions.open), ("Print…", actions.print)):
            ttk.Button(row, text=text, command=action).pack(side="left", padx=(0, em(self, 0.4)))
        self._hints = TickBox(row, "Hints only", self._desk.set_hints_only)
        self._hints.pack(side="right")

    def refresh(self, session: Session) -> None:
        self._hints.show(self._desk.hints_only)
        self.tally.configure(text="Reading the words…" if session.rest else session.answers.tally)
        if session.document.puzzle.entries or session.awaits_words:
            self.dictionary_notice.pack_forget()
        else:
            self.dictionary_notice.refresh()
            self.dictionary_notice.pack(after=self.tally, fill="x", pady=(0, em(self, 0.6)))
        if self._verdict.refresh(session.answers):
            self._verdict.pack(after=self.tally, fill="x", pady=(0, em(self, 0.4)))
        else:
            self._verdict.pack_forget()
        self.words.refresh(session)
        self._show_details(session)
        self._show_footer(session)

    def _show_details(self, session: Session) -> None:
        answers, desk = session.answers, self._desk
        offers = answers.offers() | self.words.offers()
        if desk.trouble:
            self.details.show(desk.trouble, offers | {"Solve": desk.solve_again})
        elif text := session.bank_editor.notice or answers.spotlight.text:
            self.details.show(text, offers)
        else:
            advice = _EDITING_ADVICE if session.editor.is_active else answers.advice
            self.details.show(advice, offers, is_advice=True)

    def _show_footer(self, session: Session) -> None:
        if session.editor.is_active:
            self._edit.configure(text="Done", style="Accent.TButton")
            self._extra.show("Save", self._save)
            return
        self._edit.configure(text="Edit puzzle", style="TButton")
        if not session.answers.may_tell_all:
            self._extra.show("Show all answers", lambda: self._desk.set_hints_only(False))
        else:
            self._extra.show("Leftover letters", self.show_leftover)

    def show_leftover(self) -> None:
        answers = self._desk.session and self._desk.session.answers
        if not (answers and answers.may_tell_all and (solution := answers.solution)):
            return
        leftover = solution.leftover
        message = _ABOUT_LEFTOVER if leftover else "Every letter is part of a word."
        if missing := sum(not result.matches for result in solution.results):
            message += f" With {count(missing, 'word')} missing, there may be extra letters."
        Dialog(self, "Leftover letters", message, copyable=leftover)
