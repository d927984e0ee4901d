"""The words for a new puzzle: as a text that is tinted as it is read, or as a table."""

import tkinter as tk
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tkinter import ttk

from wordsearch.common.plain_text import visible_text
from wordsearch.common.work import InputError
from wordsearch.state.relabelling import after_typing
from wordsearch.text.word_list import OWN_HEADING, WordList
from wordsearch.values.source import Span
from wordsearch.widgets.boxes import ChangingButton, TextBox, TextField, focus_for_typing
from wordsearch.widgets.fitting import FlowRow
from wordsearch.widgets.inputs import MODIFIER, Action, bind_keys
from wordsearch.widgets.source_text import SourceText
from wordsearch.widgets.theme import em
from wordsearch.widgets.virtual_list import Row, VirtualList
from wordsearch.worksheets.make_form import Form, listed_in, rows_of, text_of_rows

_EMPTY, _CLUE_LINES = ("", ""), 3
_TO_BEGIN = "Type or paste the words, with any clues"
_TO_CORRECT = "Click any text to say what it is"


class ListEditor(ttk.Frame):
    """The text is the list. A change in the table rewrites it, as one step to undo."""

    def __init__(
        self, parent: tk.Misc, form: Form, on_change: Action, on_title: Callable[[str], object]
    ) -> None:
        """Editing the table removes the text's heading, so `on_title` gets that first."""
        super().__init__(parent)
        self._on_change, self._on_title = on_change, on_title
        self._rows: list[tuple[str, str]] = []
        self._title, self._known_text, self.said = "", form.words, form.said
        self._can_unsay = 0
        """How many of the last changes were to what is said, which the text's own Undo misses."""
        self._label = ttk.Label(self)
        self._label.pack(anchor="w", pady=(0, em(self, 0.3)))
        self._links = FlowRow(self)
        self._links.pack(side="bottom", fill="x")
        self._switch = ChangingButton(self._links, style="Link.TButton")
        self._instruction = ChangingButton(self._links, style="Link.TButton")
        self._table_links = [
            ttk.Button(self._links, text=caption, style="Link.TButton", command=action)
            for caption, action in (
                ("Delete the row", self._remove),
                ("Swap columns", self._swap),
                ("New list", lambda: self.show("")),
            )
        ]
        self.box = SourceText(self, self._say, width=36, height=4, undo=True, wrap="word")
        self.box.configure(font="TkDefaultFont")
        self.box.start_with(form.words, self._on_typed)
        self.box.bind("<<Undo>>", lambda _: self._unsay())
        self._add_table()
        self._show_table() if form.words.startswith(OWN_HEADING) else self._show_text()

    @property
    def text(self) -> str:
        return self.box.text

    @property
    def first_control(self) -> tk.Widget:
        return self.table.canvas if self._table_frame.winfo_manager() else self.box

    def show(self, text: str) -> None:
        self._replace_text(text)
        self._show_text()

    def offer_instruction(self, take: Action | None) -> None:
        """Show a link that takes the text's own instruction, if there is one."""
        self._instruction.show("Use its instruction", take)
        if self.box.frame.winfo_manager():
            self._links.show([self._switch, self._instruction] if take else [self._switch])

    def _add_table(self) -> None:
        self._table_frame = frame = ttk.Frame(self)
        self.table = VirtualList(frame, {"Word": 6, "Clue": 13}, self._on_select, has_headings=True)
        row = ttk.Frame(frame)
        row.pack(side="bottom", fill="x", pady=(em(self, 0.3), 0))
        self.table.pack(fill="both", expand=True)
        self.word = TextField(row, lambda _: self._on_edit())
        self.word.configure(width=6)
        self.word.grid(row=0, column=0, sticky="new", padx=(0, em(self, 0.3)))
        self.clue = TextBox(row, width=13, height=_CLUE_LINES, wrap="word", font="TkDefaultFont")
        self.clue.start_with("", self._on_edit)
        self.clue.frame.grid(row=0, column=1, sticky="ew")
        for column, share in enumerate((6, 13)):
            row.columnconfigure(column, weight=share)
        bind_keys(self.word, {"Down": self._next_row, "Up": lambda: self.table.step(-1)})
        for field in (self.word, self.clue):
            bind_keys(field, {"Return": self._next_row})
        undo, redo = (partial(self._step, way) for way in (self.box.edit_undo, self.box.edit_redo))
        for field in (self.word, self.clue):
            bind_keys(field, {"<Undo>": undo, "<Redo>": redo})
        bind_keys(self.table.canvas, {f"{MODIFIER}-z": undo, f"{MODIFIER}-y": redo})
        keys = dict.fromkeys(("Return", "Double-Button-1"), lambda: focus_for_typing(self.word))
        bind_keys(self.table.canvas, {**keys, "Delete": self._remove, "BackSpace": self._remove})

    def _listed(self) -> WordList:
        with suppress(InputError):  # which the dialog reports
            return listed_in(self.text, self.said)
        return WordList(())

    def _show_text(self) -> None:
        self._table_frame.pack_forget()
        self.box.frame.pack(fill="both", expand=True)
        self._label.configure(text=_TO_CORRECT if self.text.strip() else _TO_BEGIN)
        self._switch.show("Show as a table", self._show_table)
        self._links.show([self._switch])
        self.box.focus_set()

    def _show_table(self) -> None:
        listed = self._listed()
        self._rows, self._title = rows_of(listed), listed.title
        self.box.frame.pack_forget()
        self._table_frame.pack(fill="both", expand=True)
        self._label.configure(text="Select a row, and correct it below")
        self._switch.show("Show as text", self._show_text)
        self._links.show([self._switch, *self._table_links])
        self._repaint([0])
        self._on_select()
        self.table.canvas.focus_set()

    def _repaint(self, selected: list[int]) -> None:
        if self._rows[-1:] != [_EMPTY]:
            self._rows.append(_EMPTY)

        def row_at(at: int) -> Row:
            is_spare = at == len(self._rows) - 1
            return Row(("Add a word", ""), "muted") if is_spare else Row(self._rows[at])

        self.table.update_rows(len(self._rows), row_at, selected)

    def _on_select(self) -> None:
        word, clue = self._rows[self.table.selected[0]]
        self.word.show(word)
        self.clue.replace("1.0", "end", clue)

    def _next_row(self) -> None:
        self.table.step(1)
        focus_for_typing(self.word)

    def _on_edit(self) -> None:
        at, typed = self.table.selected[0], (self.word.get(), self.clue.text)
        if typed != self._rows[at]:  # or the row has only been put in the boxes
            self._rows[at] = typed
            self._rewrite()

    def _remove(self) -> None:
        del self._rows[self.table.selected[0]]
        self._rewrite()
        self._on_select()

    def _step(self, undo_or_redo: Action) -> None:
        """Undo or redo a change to the text, and show the table that it then holds."""
        with suppress(tk.TclError):  # there is none
            undo_or_redo()
        self._rows = rows_of(self._listed())
        self._repaint([min(self.table.selected[0], len(self._rows))])
        self._on_select()

    def _swap(self) -> None:
        self._rows = [(clue, word) if clue else (word, clue) for word, clue in self._rows]
        self._rewrite()
        self._on_select()

    def _rewrite(self) -> None:
        title, self._title = self._title, ""
        if title:
            self._on_title(title)
        self._repaint(self.table.selected)
        self._replace_text(text_of_rows(self._rows))

    def _replace_text(self, text: str) -> None:
        self.said = ()
        self.box.configure(autoseparators=False)  # or deleting and inserting would be two steps
        self.box.edit_separator()
        self.box.replace("1.0", "end", text)
        self.box.edit_separator()
        self.box.configure(autoseparators=True)

    def _say(self, said: Span) -> None:
        self.said, self._can_unsay = (*self.said, said), self._can_unsay + 1
        self.box.tint(self._listed().source)
        self._on_change()

    def _unsay(self) -> str | None:
        if not self._can_unsay:
            return None
        self.said, self._can_unsay = self.said[:-1], self._can_unsay - 1
        self._on_change()
        return "break"

    def _on_typed(self) -> None:
        texts = (self._known_text, self.text) if self.said else ("", "")
        old, new = (unicodedata.normalize("NFC", visible_text(one)) for one in texts)
        self.said = after_typing(self.said, old, new)
        self._known_text, self._can_unsay = self.text, 0
        self.box.choose(None)
        if self.box.frame.winfo_manager():
            self._label.configure(text=_TO_CORRECT if self.text.strip() else _TO_BEGIN)
        self._on_change()
