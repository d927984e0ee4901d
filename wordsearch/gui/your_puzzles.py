"""Your puzzles: the start screen's list of all that is kept."""

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import count
from wordsearch.gui import opening
from wordsearch.state.editing import Offers
from wordsearch.state.keeping import KeptRow, rows_in
from wordsearch.state.store import DAYS_REMOVED
from wordsearch.widgets.boxes import ChangingButton, TextField
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em
from wordsearch.widgets.virtual_list import Row, VirtualList

if TYPE_CHECKING:
    from wordsearch.gui.app import App

_AFTER_LAUNCH = 40  # milliseconds, in which the buttons above the list begin to answer
_COLUMNS = {"Name": 14, "What it is": 19, "Last used": 7}


class YourPuzzles(ttk.Frame):
    """Lists, searches, opens and removes what is kept. It shows once there is something."""

    def __init__(self, app: "App") -> None:
        gap = em(app.window, 0.5)
        super().__init__(app.window.start_screen, padding=(2 * gap, 0, 2 * gap, gap))
        self._app, self.rows, self._shows_removed = app, list[KeptRow](), False
        top, bottom = ttk.Frame(self), ttk.Frame(self)
        top.pack(fill="x")
        self._heading = ttk.Label(top, style="Heading.TLabel")
        self._heading.pack(side="left")
        self.search = TextField(top, lambda _: self.refresh())
        self.search.pack(side="right")
        ttk.Label(top, text="Find a title, word or sheet code ").pack(side="right")
        self.table = VirtualList(self, _COLUMNS, lambda: None)
        bottom.pack(side="bottom", fill="x")
        bottom.lift()  # so that Tab comes to it after the table
        self.table.pack(fill="both", expand=True, pady=gap)
        self._buttons = [ChangingButton(bottom) for _ in range(3)]
        for button in self._buttons:
            button.pack(side="left", padx=(0, gap))
        self._switch = ChangingButton(bottom, style="Link.TButton")
        self._switch.pack(side="right")
        first = self._buttons[0].invoke
        keys = {"Return": first, "Double-Button-1": first, "Delete": self._remove}
        bind_keys(self.table.tree, keys)
        bind_keys(self.search, {"Return": first, "Down": self.table.enter})
        self._reading = JobBar(tk.Frame(self))  # never shown, since nobody waits for it
        Delay(self, _AFTER_LAUNCH, self.refresh).start()

    def refresh(self) -> None:
        """List the store's items as they are now."""
        store, search, is_removed = self._app.store, self.search.get(), self._shows_removed

        def read(_: object) -> tuple[list[KeptRow], int]:
            return rows_in(store, search, is_removed), len(rows_in(store, "", not is_removed))

        store.has_news = False
        if not self._app.is_open:
            self._reading.start("", read, lambda found: self._show(*found))

    def _show(self, rows: list[KeptRow], others: int) -> None:
        def row_at(at: int) -> Row:
            item = rows[at].item
            name = "     Printed version" if rows[at].is_version else item.title
            return Row((name, item.about, rows[at].date), "muted" if rows[at].is_version else "")

        self.rows = rows
        self.table.update_rows(len(rows), row_at, [0] if rows else [])
        self._heading.configure(text="Removed" if self._shows_removed else "Your puzzles")
        move_all = partial(self._move, rows)
        actions: Offers = {"Open": self._open, "Remove": self._remove, "Remove all": move_all}
        if self._shows_removed:
            actions = {"Put back": lambda: self._move(self._selected), "Put all back": move_all}
            actions["Clear for good…"] = self._ask_to_clear
        for button, (caption, action) in zip(self._buttons, actions.items(), strict=True):
            button.show(caption, action)
            button.configure(state="normal" if rows else "disabled")
        other = "Back to your puzzles" if self._shows_removed else f"Removed ({others:,})"
        self._switch.show(other, self._switch_lists)
        is_shown = bool(rows or others or self.search.get() or self._shows_removed)
        self._app.window.start_screen.body.pack(expand=not is_shown)
        self.pack(fill="both", expand=True) if is_shown else self.pack_forget()

    @property
    def _selected(self) -> list[KeptRow]:
        return [self.rows[at] for at in self.table.selected]

    def _open(self) -> None:
        for row in self._selected:
            self._app.tasks.add_once(opening.open_kept(self._app, row.item, self.search.get()))

    def _remove(self) -> None:
        self._move([] if self._shows_removed else self._selected)

    def _move(self, rows: list[KeptRow]) -> None:
        """Move some rows from the list that is showing to the other."""
        items = [item for row in rows for item in (row.item, *row.others)]
        self._app.store.remove(items, not self._shows_removed)
        self.refresh()

    def _switch_lists(self) -> None:
        self._shows_removed = not self._shows_removed
        self.refresh()

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self._app.store.clear_removed(days=0)
            self._switch_lists()

        message = (
            "All that was removed is erased, with its pictures and printed versions. That happens "
            f"anyway after {count(DAYS_REMOVED, 'day')}. Your own files are not touched."
        )
        Dialog(self, "Clear for good?", message, {"Cancel": None, "Clear": clear})
