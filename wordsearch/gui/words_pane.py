"""The word bank, under a box that finds any word or, while editing, adds one."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from wordsearch.common.phrases import shortened
from wordsearch.common.progress import Progress
from wordsearch.common.spelling import letters
from wordsearch.point import Point
from wordsearch.solution import Result, Solution
from wordsearch.state import selection
from wordsearch.state.corrections import Offers
from wordsearch.state.selection import Selection
from wordsearch.state.session import Session
from wordsearch.widgets.boxes import TextField, focus_for_typing
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em
from wordsearch.widgets.virtual_list import Row, VirtualList
from wordsearch.widgets.word_columns import ColumnWord, WordColumns

_MOST_IN_COLUMNS = 300  # words; a dictionary's thousands need a list that draws only what shows


class WordsPane(ttk.Frame):
    _session: Session

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._solution: Solution | None = None
        self._was_editing = False
        row = ttk.Frame(self)
        row.pack(fill="x", pady=(0, em(self, 0.4)))
        self._label = ttk.Label(row)
        self._label.pack(side="left")
        self.box = TextField(row, self._on_type)
        self.box.pack(fill="x")
        self.table = VirtualList(self, {"Word": 10, "Where": 11}, self._on_select)
        self.columns = WordColumns(self, lambda at: self._session.answers.select_rows([at]))
        bind_keys(self.columns.canvas, {"Return": self._act_on_word})
        self._lookup = JobBar(self)
        self._pause = Delay(self, 120, self._search)
        bind_keys(self.box, {"Return": self._enter, "KP_Enter": self._enter})
        bind_keys(self.box, {"Down": self._enter_list})
        bind_keys(
            self.table.tree,
            {
                "Return": self._act_on_word,
                "space": self._tick_selected,
                "Delete": self._remove,
                "BackSpace": self._remove,  # which is Delete on a Mac
                "F2": self._respell,
                "Double-Button-1": self._respell,
            },
        )

    def refresh(self, session: Session) -> None:
        self._session = session
        answers, bank, is_editing = session.answers, session.bank_editor, session.editor.is_active
        if answers.solution is not self._solution or is_editing != self._was_editing:
            self._solution, self._was_editing = answers.solution, is_editing
            self._stop_looking()
        if is_editing or bank.respelling:
            self.box.show(bank.text)
        purpose = "Correct" if bank.respelling else "Add a word" if is_editing else "Find any word"
        self._label.configure(text="Clue " if bank.is_clue else f"{purpose} ")
        listed, had_focus = answers.selection.listed, self._list_has_focus
        is_in_columns = answers.hides and not is_editing and len(listed) <= _MOST_IN_COLUMNS
        shown, other = (self.columns, self.table) if is_in_columns else (self.table, self.columns)
        other.pack_forget()
        shown.pack(fill="both", expand=True)
        if had_focus:
            self.focus_list()
        if is_in_columns:
            self._show_columns(session)
        else:
            self._show_table(session)

    def _show_columns(self, session: Session) -> None:
        answers, clues = session.answers, session.document.puzzle.clue_of

        def item_of(result: Result) -> ColumnWord:
            text = ": ".join(filter(None, (shortened(result.word), clues.get(result.word))))
            return ColumnWord(text, answers.colour_number(result), answers.is_ticked_off(result))

        chosen = answers.selection
        self.columns.show(list(map(item_of, chosen.listed)), next(iter(chosen.rows), None))

    def _show_table(self, session: Session) -> None:
        answers, is_editing = session.answers, session.editor.is_active
        listed = answers.selection.listed

        def row_at(at: int) -> Row:
            mark = " ?" if listed[at].word in answers.doubtful else ""
            values = (shortened(listed[at].word) + mark, answers.whereabouts(listed[at]))
            if answers.is_ticked_off(listed[at]):
                return Row(values, "struck", listed[at].word in answers.done)
            return Row(values, "warning" if answers.is_missing(listed[at]) else "")

        self.table.update_rows(len(listed), row_at, answers.selection.rows)
        self.table.offer_ticks(self._tick if answers.has_ticks and not is_editing else None)

    def _tick(self, row: int) -> None:
        answers = self._session.answers
        answers.toggle_done(answers.selection.listed[row].word)

    def _tick_selected(self) -> None:
        if self._session.answers.has_ticks and len(self.table.selected) == 1:
            self._tick(self.table.selected[0])

    def scroll_to_top(self) -> None:
        self.table.view.move_to(0)

    def focus_list(self) -> None:
        (self.columns.canvas if self.columns.winfo_manager() else self.table.tree).focus_set()

    @property
    def _list_has_focus(self) -> bool:
        return str(self.tk.call("focus")) in (str(self.columns.canvas), str(self.table.tree))

    def _enter_list(self) -> None:
        self.focus_list()
        (self.columns if self.columns.winfo_manager() else self.table).step(1)

    def focus_box(self) -> None:
        focus_for_typing(self.box)

    def clear(self) -> None:
        """List every word again, with none selected."""
        self._stop_looking()
        self._session.bank_editor.cancel()
        self._session.answers.clear_selection()

    def select_through(self, point: Point) -> None:
        answers = self._session.answers
        if answers.solution and not answers.hides:
            self.clear()
            results = answers.results
            self._look(lambda progress: selection.through(results, point, progress))

    def correct(self, entry: str) -> None:
        """Select an entry, and unless it is being played, start to respell it."""
        self.clear()
        self._session.answers.select_word(entry)
        self._respell()

    def offers(self) -> Offers:
        """What can be done with an entry, or with a word that the list lacks."""
        session = self._session
        document, clue = session.document, {"Change its clue": self._change_clue}
        if self._entry() and (session.editor.is_active or document.picture):
            is_for_pupils = document.class_set or document.puzzle.clues
            return {
                "Correct": self._respell,
                "Remove": self._remove,
                **(clue if is_for_pupils else {}),
            }
        if self._entry() and document.class_set and document.puzzle.clues:
            return dict(clue)
        is_asking = (
            session.awaits_words and session.asks_for_words and not session.looks_like_boggle
        )
        if is_asking and not session.unlisted_word:
            return {"Show dictionary words": session.show_dictionary_words}
        return {"Add it to the list": session.add_selected_word} if session.unlisted_word else {}

    @property
    def _is_typing_entry(self) -> bool:
        return self._session.editor.is_active or bool(self._session.bank_editor.respelling)

    def _entry(self) -> str | None:
        session, only = self._session, self._session.answers.selection.only
        is_entry = only and only.word in session.document.puzzle.entries
        return (
            only.word
            if only and is_entry and (session.editor.is_active or not session.answers.hides)
            else None
        )

    def _respell(self) -> None:
        if entry := self._entry():
            self._session.bank_editor.begin_respelling(entry)
            self.box.show(entry)
            self.focus_box()

    def _change_clue(self) -> None:
        if entry := self._entry():
            self._session.bank_editor.begin_clue(entry)
            self.box.show(self._session.bank_editor.text)
            self.box.focus_set()
            self.box.icursor("end")

    def _remove(self) -> None:
        if entry := self._entry():
            self._session.bank_editor.remove(entry)

    def _act_on_word(self) -> None:
        session = self._session
        if session.review.entry:
            session.review.settle_entry(session.review.entry in session.answers.done)
        elif session.editor.is_active:
            self._respell()
        else:
            session.answers.give_hint()

    def _on_select(self) -> None:
        self._lookup.stop()
        self._session.answers.select_rows(self.table.selected)

    def _on_type(self, text: str) -> None:
        if self._is_typing_entry:
            self._session.bank_editor.set_text(text)
        else:
            self._pause.restart()

    def _enter(self) -> None:
        session = self._session
        if self._is_typing_entry:
            session.finish_typing()
        elif session.asks_for_words:
            session.bank_editor.set_text(self.box.get())
            session.finish_typing()
        else:
            return self._search()
        self._pause.cancel()
        return self.box.show("")  # at once, since the next key may be waiting

    def _search(self) -> None:
        self._pause.cancel()
        solution, text = self._session.answers.solution, self.box.get().strip()
        self.scroll_to_top()
        if solution and letters(text):
            picture, hides = self._session.document.picture, self._session.answers.hides
            self._look(partial(selection.search, solution, picture, text, hides))
        else:
            self._lookup.stop()
            self._session.answers.clear_selection()

    def _look(self, find: Callable[[Progress], Selection]) -> None:
        select = self._session.answers.select
        self._lookup.start("Looking…", find, select, lambda _: select(Selection()))

    def _stop_looking(self) -> None:
        self._pause.cancel()
        self._lookup.stop()
        if not self._session.bank_editor.text:
            self.box.show("")
