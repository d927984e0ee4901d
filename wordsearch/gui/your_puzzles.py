"""Your puzzles: the start screen's list of all that is kept."""

import tkinter as tk
from collections.abc import Mapping
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.common.palette import Role
from wordsearch.common.plain_text import count
from wordsearch.gui import opening
from wordsearch.gui.start_screen import HAS_LIST
from wordsearch.state.editing import Offers
from wordsearch.state.keeping import KeptRow, rows_in
from wordsearch.state.store import DAYS_REMOVED
from wordsearch.widgets.boxes import ChangingButton, TextField, reuse_buttons
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.screen import MARGIN, Panel
from wordsearch.widgets.styles import BOLD_FONT
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em, font_family, scheme_of, text_lines, text_width
from wordsearch.widgets.virtual_list import OnRow, Row, VirtualList

if TYPE_CHECKING:
    from wordsearch.gui.app import App

_AFTER_LAUNCH = 40  # milliseconds, in which the buttons beside the list begin to answer
_REMOVE = "Remove"


class YourPuzzles(Panel):
    """Lists, searches, opens and removes what is kept. It shows once there is something."""

    def __init__(self, app: "App") -> None:
        super().__init__(app.window.start_screen)
        self._app, self.rows, self._shows_removed = app, list[KeptRow](), False
        top, bottom, gap = ttk.Frame(self), ttk.Frame(self), em(self, 0.5)
        top.pack(fill="x")
        self._heading = ttk.Label(top, style="Bold.TLabel")
        self._heading.pack(side="left", padx=gap)
        self.search = TextField(top, lambda _: self.refresh(), "Title, word or #code")
        self.search.pack(side="right")
        self.table = _KeptList(self, self._choose, self._remove)
        bottom.pack(side="bottom", fill="x")
        bottom.lift()  # so that Tab comes to it after the table
        self.table.pack(fill="both", expand=True, pady=gap)
        self._bottom, self._links = bottom, list[ChangingButton]()
        for keys_of in (self.table.canvas, self.search):
            bind_keys(keys_of, {"Return": lambda: self._choose(self._selected)})
        bind_keys(self.table.canvas, {"Delete": lambda: self._remove(self._selected)})
        bind_keys(self.search, {"Down": self.table.enter})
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
            item, is_version = rows[at].item, rows[at].is_version
            name = "Printed version" if is_version else item.title
            return Row((name, item.about, rows[at].date), "muted" if is_version else "")

        self.rows, self.table.can_remove = rows, not self._shows_removed
        self.table.update_rows(len(rows), row_at, [0] if rows and self.search.get() else [])
        heading = "Click one to put it back" if self._shows_removed else "Your puzzles"
        self._heading.configure(text=heading)
        links: Offers = {"Remove all": partial(self._move, rows)} if rows else {}
        if self._shows_removed:
            links = {"Put all back": partial(self._move, rows)}
            links["Clear for good…"] = self._ask_to_clear
        if others or self._shows_removed:
            links["Back" if self._shows_removed else f"Removed ({others:,})"] = self._switch_lists
        reuse_buttons(self._links, self._bottom, links, "Muted.Link.TButton")
        for link, action in zip(self._links, links.values(), strict=True):
            link.pack(side="right" if action == self._switch_lists else "left")
        is_shown = bool(rows or others or self.search.get() or self._shows_removed)
        self._app.preferences.set(HAS_LIST, is_shown)
        self._app.window.start_screen.make_room(is_shown)
        if is_shown:
            gap = em(self, MARGIN)
            self.place(relx=0.5, y=gap, relwidth=0.5, width=-gap, relheight=1, height=-2 * gap)
        else:
            self.place_forget()

    @property
    def _selected(self) -> int:
        return next(iter(self.table.selected), self.table.view.first)

    def _choose(self, at: int) -> None:
        """Open a row or, among the removed ones, put it back."""
        for row in self.rows[at : at + 1]:
            if self._shows_removed:
                self._move([row])
            else:
                self._app.tasks.add_once(opening.open_kept(self._app, row.item, self.search.get()))

    def _remove(self, at: int) -> None:
        self._move([] if self._shows_removed else self.rows[at : at + 1])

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


class _KeptList(VirtualList):
    """Rows of two lines, each with a small tile. A click opens one, or removes it at its right."""

    def __init__(self, parent: tk.Misc, on_choose: OnRow, on_remove: OnRow) -> None:
        super().__init__(parent, {}, lambda: None)
        self._on_choose, self._on_remove, self.can_remove = on_choose, on_remove, True
        self.canvas.configure(cursor="hand2")
        self.canvas.bind("<Double-Button-1>", lambda _: None)  # or it would act on a second row

    @property
    def row_height(self) -> int:
        return text_lines(self, 2) + em(self, 1.2)

    def on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        left = self.canvas.winfo_width() - text_width(self, _REMOVE) - em(self, 1.5)
        is_low = 2 * (event.y % self.row_height) > self.row_height
        is_on_remove = self.can_remove and is_low and event.x > left
        if (at := self.row_under(event.y)) is not None:
            (self._on_remove if is_on_remove else self._on_choose)(at)

    def draw_rows(self, rows: Mapping[int, Row], middles: Mapping[int, float], right: int) -> None:
        scheme, half, gap = scheme_of(self), text_lines(self, 0.57), em(self, 0.6)
        left, plain = em(self, 2.6) + 2 * gap, "TkDefaultFont"
        for at, ((name, about, date), tone, _) in rows.items():
            middle = middles[at]
            lines = [(name, plain if tone else BOLD_FONT, scheme.text, date, middle - half)]
            remove = _REMOVE if at == self.pointed and self.can_remove else ""
            for text, font, ink, aside, y in (
                *lines,
                (about, plain, scheme.muted, remove, middle + half),
            ):
                self.write(text, (left, y), right - left - text_width(self, aside) - gap, ink, font)
                item = self.write(aside, (right, y), right, scheme.muted, plain)
                self.canvas.itemconfigure(item, anchor="e")
                if aside == _REMOVE:
                    self.canvas.itemconfigure(item, fill=scheme.warning)
            if not tone:
                self._draw_tile(name, gap, round(middle), at in (self.pointed, *self.selected))

    def _draw_tile(self, name: str, left: int, middle: int, is_lit: bool) -> None:
        """A grid of the first nine letters of a name."""
        scheme, side = scheme_of(self), em(self, 2.6)
        top, ground = middle - side // 2, "" if is_lit else scheme.surface
        bands = ((0, scheme.surface if is_lit else scheme.hover),)
        self.boxes.draw((left, top, left + side, top + side), side / 6, bands, ground)
        letters = [char.upper() for char in name if char.isalpha()] or ["W"]
        for at in range(9):
            y, x = (side * (0.22 + 0.28 * line) for line in divmod(at, 3))
            ink = scheme.letters[Role.UNUSED if at % 4 else Role.FOUND].foreground
            font = font_family(self), -side // 5
            self.canvas.create_text(
                left + x, top + y, text=letters[at % len(letters)], fill=ink, font=font
            )
