"""The word list, under a box that finds any word or, while editing, adds one."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import shortened
from wordsearch.common.spelling import letters
from wordsearch.common.work import Progress
from wordsearch.point import Point
from wordsearch.solution import Result, Solution
from wordsearch.state import edits, selection
from wordsearch.state.editing import EntryEditor, Offers
from wordsearch.state.mode import Mode
from wordsearch.state.playing import Playing
from wordsearch.state.selection import Selection
from wordsearch.widgets.boxes import TextField, focus_for_typing
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em
from wordsearch.widgets.virtual_list import Row, VirtualList
from wordsearch.widgets.word_columns import ColumnWord, WordColumns

if TYPE_CHECKING:
    from wordsearch.gui.app import App

_MOST_IN_COLUMNS = 300  # words; a dictionary's thousands need a list that draws only what shows


class WordsPane(ttk.Frame):
    """The words as a table or, in play, in columns, and the box above them."""

    def __init__(self, parent: tk.Misc, app: "App") -> None:
        super().__init__(parent)
        self._app = app
        self._solution: Solution | None = None
        self._was_editing = False
        self.box = TextField(self, self._on_type, "Find any word")
        self.box.pack(fill="x", pady=(0, em(self, 0.5)))
        self.table = VirtualList(self, {"Word": 10, "Where": 11}, self._on_select)
        self.table.on_point = self._on_point
        self.columns = WordColumns(self, lambda at: app.mode.select_rows([at]))
        bind_keys(self.columns.canvas, {"Return": self._act_on_word})
        self._lookup = JobBar(self)
        self._pause = Delay(self, 120, self._search)
        bind_keys(self.box, {"Return": self._enter, "KP_Enter": self._enter})
        bind_keys(self.box, {"Down": self._enter_list})
        rows = self.table.canvas
        bind_keys(rows, {"Return": self._act_on_word, "space": self._tick_selected})
        bind_keys(rows, {"F2": self._respell, "Double-Button-1": self._respell})
        bind_keys(rows, {"Delete": self._remove, "BackSpace": self._remove})  # a Mac's Delete

    def refresh(self) -> None:
        mode = self._app.mode
        editor, is_editing = mode.entry_editor, mode.editor is not None
        if mode.solution is not self._solution or is_editing != self._was_editing:
            self._solution, self._was_editing = mode.solution, is_editing
            self._stop_looking()
        purpose = "Find any word"
        if editor:
            self.box.show(editor.text)
            purpose = (
                "Its clue" if editor.is_clue else "Its spelling" if editor.entry else "Add a word"
            )
        self.box.hint.configure(text=purpose)
        had_focus, is_short = self._list_has_focus, len(mode.selection.listed) <= _MOST_IN_COLUMNS
        if isinstance(mode, Playing) and is_short and not is_editing:
            self._show_columns(mode)
        else:
            self._show_table(mode)
        if had_focus:
            self.focus_list()

    def _show_columns(self, mode: Playing) -> None:
        self.table.pack_forget()
        self.columns.pack(fill="both", expand=True)
        clues, chosen = mode.document.puzzle.clue_of, mode.selection

        def item_of(result: Result) -> ColumnWord:
            text = ": ".join(filter(None, (shortened(result.word), clues.get(result.word))))
            return ColumnWord(text, mode.numbers.get(result.word), mode.is_ticked_off(result))

        self.columns.show(list(map(item_of, chosen.listed)), next(iter(chosen.rows), None))

    def _show_table(self, mode: Mode) -> None:
        self.columns.pack_forget()
        self.table.pack(fill="both", expand=True)
        listed = mode.selection.listed

        def row_at(at: int) -> Row:
            result, mark = listed[at], " ?" if listed[at].word in mode.doubtful else ""
            values = (shortened(result.word) + mark, mode.whereabouts(result))
            if mode.is_ticked_off(result):
                return Row(values, "muted", result.word in mode.done)
            is_missing = mode.solution and not (result.matches or mode.is_hidden(result))
            return Row(values, "warning" if is_missing else "")

        self.table.on_tick = self._tick if mode.has_pen and mode.document.puzzle.entries else None
        self.table.update_rows(len(listed), row_at, mode.selection.rows)

    def _on_point(self) -> None:
        listed, row = self._app.mode.selection.listed, self.table.pointed
        self._app.view.point_at(listed[row] if row is not None and row < len(listed) else None)

    def _tick(self, row: int) -> None:
        word = self._app.mode.selection.listed[row].word
        self._app.mode.set_done(word, word not in self._app.mode.done)

    def _tick_selected(self) -> None:
        if self.table.on_tick and len(self.table.selected) == 1:
            self._tick(self.table.selected[0])

    def scroll_to_top(self) -> None:
        self.table.view.move_to(0)

    def focus_list(self) -> None:
        (self.columns.canvas if self.columns.winfo_manager() else self.table.canvas).focus_set()

    @property
    def _list_has_focus(self) -> bool:
        return str(self.tk.call("focus")) in (str(self.columns.canvas), str(self.table.canvas))

    def _enter_list(self) -> None:
        self.focus_list()
        (self.columns if self.columns.winfo_manager() else self.table).step(1)

    def focus_box(self) -> None:
        focus_for_typing(self.box)

    def clear(self) -> None:
        """List every word again, with none selected."""
        self._app.mode.stop_typing()
        self._stop_looking()
        self._app.mode.clear_selection()

    def select_through(self, point: Point) -> None:
        if self._app.mode.solution and not self._app.mode.hides:
            self.clear()
            self._look(partial(selection.through, self._app.mode.results, point))

    def correct(self, entry: str) -> None:
        """Select an entry, and unless it is being played, start to respell it."""
        self.clear()
        self._app.mode.select_word(entry)
        self._respell()

    def remove(self, entry: str) -> None:
        mode = self._app.mode
        if mode.entry_editor and mode.entry_editor.entry == entry:
            mode.stop_typing()
        mode.document.apply(lambda now: edits.respell_entry(now, entry, ""))

    def ask_for_entry(self) -> None:
        """Turn the box into one that adds a word."""
        self.clear()
        self._app.mode.entry_editor = EntryEditor(self._app.document)
        self._app.mode.announce("Nothing was read there. Type the word, and press Enter.")
        self.focus_box()

    def offers(self) -> Offers:
        """What can be done with an entry, or with a word that the list lacks."""
        mode, reading = self._app.mode, self._app.document.reading
        offers: Offers = {}
        if self._entry and (mode.editor or reading.picture or reading.class_set):
            offers = {"Correct": self._respell, "Remove": self._remove}
        if offers and (reading.puzzle.clues or reading.class_set):
            offers["Change its clue"] = partial(self._respell, is_clue=True)
        if word := mode.unlisted_word:
            offers["Add it to the list"] = partial(mode.add_entry, word)
        elif mode.awaits_words and mode.asks_for_words and not mode.looks_like_boggle:
            offers["Show dictionary words"] = mode.show_dictionary_words
        return offers

    @property
    def _entry(self) -> str | None:
        """The selected entry, if it may be changed."""
        mode, only = self._app.mode, self._app.mode.selection.only
        is_entry = only and only.word in mode.document.puzzle.entries
        return only.word if only and is_entry and (mode.editor or not mode.hides) else None

    def _respell(self, is_clue: bool = False) -> None:
        if entry := self._entry:
            self._app.mode.edit_entry(entry, is_clue)
            self._app.refresh()
            self.focus_box()
            if is_clue:
                self.box.selection_clear()
                self.box.icursor("end")

    def _remove(self) -> None:
        if entry := self._entry:
            self.remove(entry)

    def _act_on_word(self) -> None:
        mode = self._app.mode
        if mode.editor:
            self._respell()
        elif isinstance(mode, Playing):
            mode.give_hint()

    def _on_select(self) -> None:
        self._lookup.stop()
        self._app.mode.select_rows(self.table.selected)

    def _on_type(self, text: str) -> None:
        if editor := self._app.mode.entry_editor:
            editor.text = text
            self._app.document.on_change()
        else:
            self._pause.restart()

    def _enter(self) -> None:
        mode = self._app.mode
        if not (mode.entry_editor or mode.asks_for_words):
            return self._search()
        mode.entry_editor = mode.entry_editor or EntryEditor(mode.document, self.box.get())
        mode.finish_typing()
        self._pause.cancel()
        return self.box.show("")  # at once, since the next key may be waiting

    def _search(self) -> None:
        self._pause.cancel()
        mode, text = self._app.mode, self.box.get().strip()
        self.scroll_to_top()
        if mode.solution and letters(text):
            picture = mode.document.reading.picture
            self._look(partial(selection.search, mode.solution, picture, text, mode.hides))
        else:
            self._lookup.stop()
            mode.clear_selection()

    def _look(self, find: Callable[[Progress], Selection]) -> None:
        select = self._app.mode.select
        self._lookup.start("Looking…", find, select, lambda _: select(Selection()))

    def _stop_looking(self) -> None:
        self._pause.cancel()
        self._lookup.stop()
        if not self._app.mode.entry_editor:
            self.box.show("")
