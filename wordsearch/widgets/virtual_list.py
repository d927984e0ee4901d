"""A table of any length."""

import tkinter as tk
from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from tkinter import ttk
from typing import Literal, NamedTuple

from wordsearch.widgets.grid_layout import Viewport
from wordsearch.widgets.inputs import Action, bind_keys, bind_wheel
from wordsearch.widgets.theme import (
    BOLD_FONT,
    ROW_HEIGHT,
    STRUCK_FONT,
    em,
    scheme_of,
    text_lines,
)

_INDENT = 1.3  # lines of normal text, which a Treeview leaves before a row's tick box
_PADDING = 10  # pixels, which it leaves round a cell's text


class Row(NamedTuple):
    """The texts of one row of a table, and how they look."""

    values: tuple[str, ...]
    tone: Literal["", "warning", "muted", "struck"] = ""
    is_ticked: bool = False


class VirtualList(ttk.Frame):
    """A Treeview that holds only the rows on screen, and asks for them as it scrolls."""

    def __init__(self, parent: tk.Misc, columns: Mapping[str, float], on_select: Action) -> None:
        """An empty table. `columns` gives each heading's width, in lines of text."""
        super().__init__(parent)
        self.selected: list[int] = []
        self.view = Viewport()
        self._on_select = on_select
        self._on_tick: Callable[[int], object] | None = None
        self._row_at: Callable[[int], Row] = lambda _: Row(())
        self.tree = ttk.Treeview(self, columns=list(columns), show="headings", selectmode="none")
        self.tree.configure(height=3, takefocus=True)
        for name in columns:
            self.tree.heading(name, text=name, anchor="w")
        self._columns, self._room = columns, 0
        self._scrollbar = ttk.Scrollbar(self, command=self._on_scrollbar)
        self._scrollbar.pack(side="right", fill="y")
        self.tree.pack(fill="both", expand=True)
        self.tree.bind("<Configure>", lambda _: self._fit())
        self.tree.bind("<Button-1>", self._on_click)
        self.restyle()
        bind_wheel(self, str(self.tree), lambda _, down: self._on_scrollbar("scroll", str(down)))
        bind_keys(
            self.tree,
            {
                "Up": lambda: self.step(-1),
                "Down": lambda: self.step(1),
                "Prior": lambda: self.step(-self.view.visible),
                "Next": lambda: self.step(self.view.visible),
                "Home": lambda: self.step(-self.view.total),
                "End": lambda: self.step(self.view.total),
            },
        )

    def restyle(self) -> None:
        scheme = scheme_of(self)
        self.tree.tag_configure("warning", foreground=scheme.warning, font=BOLD_FONT)
        self.tree.tag_configure("muted", foreground=scheme.muted)
        self.tree.tag_configure("struck", foreground=scheme.muted, font=STRUCK_FONT)
        self._fit()

    def offer_ticks(self, on_tick: Callable[[int], object] | None) -> None:
        """Put a box before each row, and call `on_tick` with the row whose box is clicked."""
        had_ticks, self._on_tick = self._on_tick is not None, on_tick
        if had_ticks != (on_tick is not None):
            self.tree.configure(show="tree headings" if on_tick else "headings")
            self._fit()

    def _fit(self) -> None:
        """Share the width among the columns, and count the rows that fit."""
        width, height = self.tree.winfo_width(), self.tree.winfo_height()
        whole = sum(self._columns.values())
        room = width - 4 if width > 1 else em(self, whole)  # less its border
        if self._on_tick:
            ticks = em(self, _INDENT) + text_lines(self)
            self.tree.column("#0", width=ticks, minwidth=0, stretch=False)
            room -= ticks
        self._room = room
        row = text_lines(self, ROW_HEIGHT)
        heading = self.tree.winfo_reqheight() - row * int(self.tree["height"])
        self.view.visible = max(1, (height - heading) // row)
        self.view.move_by(0)
        if self.selected:
            self.view.reveal(self.selected[0])
        self.repaint()

    def show(self, total: int, row_at: Callable[[int], Row]) -> None:
        self._row_at, self.selected = row_at, []
        self.view.total, self.view.first = total, 0
        self.repaint()

    def update_rows(
        self, total: int, row_at: Callable[[int], Row], selected: Sequence[int]
    ) -> None:
        """Show other rows from the same place, scrolling only to a new selection."""
        self._row_at, self.view.total = row_at, total
        self.view.move_by(0)
        if selected and list(selected) != self.selected:
            self.view.reveal(selected[0])
        self.selected = list(selected)
        self.repaint()

    def select(self, rows: Sequence[int]) -> None:
        self.selected = list(rows)
        if rows:
            self.view.reveal(rows[0])
        self.repaint()
        self._on_select()

    def step(self, rows: int) -> None:
        if self.view.total:
            current = self.selected[0] if self.selected else -1
            self.select([max(0, min(current + rows, self.view.total - 1))])

    def enter(self) -> None:
        """Take the focus from a search box above, and move down a row."""
        self.tree.focus_set()
        self.step(1)

    def repaint(self) -> None:
        view, tree = self.view, self.tree
        tree.delete(*tree.get_children())
        rows = range(view.first, min(view.first + view.visible, view.total))
        shown = [self._row_at(at) for at in rows]
        widths = self._widths_for(shown)
        for name, width in zip(self._columns, widths, strict=True):
            tree.column(name, width=width, stretch=False)
        for at, row in zip(rows, shown, strict=True):
            tree.insert("", "end", str(at), text="☑" if row.is_ticked else "☐", tags=[row.tone])
            for column, value in enumerate(row.values):
                # Unlike `values=`, this never parses the text again.
                tree.set(str(at), column, self._cut(value, row, widths[column]))
        tree.selection_set([str(at) for at in self.selected if at in rows])
        self._scrollbar.set(*view.fractions)

    def _widths_for(self, rows: Sequence[Row]) -> list[int]:
        """The usual shares, but the columns that can spare room give it to those that lack it."""
        whole = sum(self._columns.values())
        usual = [self._room * share / whole for share in self._columns.values()]
        rows = [Row(tuple(self._columns), "warning"), *rows]  # the headings are bold too
        needs = [
            max(self._width_of(row.values[at], row) for row in rows if row.values)
            for at in range(len(usual))
        ]
        spare = [max(0, width - need) for width, need in zip(usual, needs, strict=True)]
        lacking = [max(0, need - width) for width, need in zip(usual, needs, strict=True)]
        moved = min(sum(spare), sum(lacking))
        return [
            round(width + moved * (lacks / (sum(lacking) or 1) - spares / (sum(spare) or 1)))
            for width, lacks, spares in zip(usual, lacking, spare, strict=True)
        ]

    def _width_of(self, text: str, row: Row) -> int:
        font = BOLD_FONT if row.tone == "warning" else "TkDefaultFont"
        return int(self.tk.call("font", "measure", font, "-displayof", self, text)) + _PADDING

    def _cut(self, text: str, row: Row, width: int) -> str:
        """The text or, if even so it has no room, as much as has, with an ellipsis."""
        if self._width_of(text, row) <= width + 1 or self.tree.winfo_width() <= 1:
            return text
        fitting = bisect(
            range(len(text)), width, key=lambda end: self._width_of(f"{text[:end]}…", row)
        )
        return f"{text[: max(1, fitting - 1)]}…"

    def _on_scrollbar(self, *command: str) -> None:
        self.view.follow_scrollbar(*command)
        self.repaint()

    def _on_click(self, event: "tk.Event[ttk.Treeview]") -> None:
        self.tree.focus_set()
        row = self.tree.identify_row(event.y)
        if row and self._on_tick and self.tree.identify_column(event.x) == "#0":
            self._on_tick(int(row))
        elif row:
            self.select([int(row)])
