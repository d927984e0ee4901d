"""A list of any length, in columns."""

import tkinter as tk
from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from tkinter import ttk
from typing import Literal, NamedTuple

from wordsearch.widgets.boxes import Scrollbar
from wordsearch.widgets.grid_layout import Viewport
from wordsearch.widgets.inputs import Action, bind_keys, bind_wheel
from wordsearch.widgets.shapes import Bands, Boxes
from wordsearch.widgets.styles import CORNER, SMALL_FONT, STRUCK_FONT, TICK_IMAGES
from wordsearch.widgets.theme import em, ground_of, scheme_of, text_lines, text_width

OnRow = Callable[[int], object]


class Row(NamedTuple):
    """The texts of one row of a list, and how they look."""

    values: tuple[str, ...]
    tone: Literal["", "warning", "muted", "struck"] = ""
    is_ticked: bool = False


class VirtualList(ttk.Frame):
    """Draws only the rows on screen, and asks for them as it scrolls.

    Without headings, the last column is a grey remark at the right.
    """

    def __init__(
        self,
        parent: tk.Misc,
        columns: Mapping[str, float],
        on_select: Action,
        has_headings: bool = False,
    ) -> None:
        """An empty list. `columns` gives each heading's share of the width."""
        super().__init__(parent)
        self.selected: list[int] = []
        self.pointed: int | None = None
        """The row under the pointer."""
        self.view = Viewport()
        self.on_tick: OnRow | None = None
        """If this is set, each row has a box before it, and a click there calls it."""
        self.on_point: Action = lambda: None
        self._on_select, self._columns, self._has_headings = on_select, columns, has_headings
        self._row_at: Callable[[int], Row] = lambda _: Row(())
        self._shows_focus = False
        self.canvas = canvas = tk.Canvas(self, bg=ground_of(self), highlightthickness=0)
        canvas.configure(width=1, height=1, takefocus=True)
        canvas.pack(fill="both", expand=True)
        self.boxes = Boxes(canvas)
        self._scrollbar = Scrollbar(self, self._on_scrollbar)
        canvas.bind("<Configure>", lambda _: self.restyle())
        canvas.bind("<Button-1>", self.on_click)
        canvas.bind("<Motion>", lambda event: self._point_at(self.row_under(event.y)))
        canvas.bind("<Leave>", lambda _: self._point_at(None))
        canvas.bind("<<TraverseIn>>", lambda _: self._show_focus(True))
        canvas.bind("<FocusOut>", lambda _: self._show_focus(False))
        bind_wheel(self, str(canvas), lambda _, down: self._on_scrollbar("scroll", str(down)))
        bind_keys(
            canvas,
            {
                "Up": lambda: self.step(-1),
                "Down": lambda: self.step(1),
                "Prior": lambda: self.step(-self.view.visible),
                "Next": lambda: self.step(self.view.visible),
                "Home": lambda: self.step(-self.view.total),
                "End": lambda: self.step(self.view.total),
            },
        )

    @property
    def row_height(self) -> int:
        return text_lines(self) + em(self, 0.5)

    def ask_for_rows(self, rows: int) -> None:
        """Ask to be just high enough for so many rows."""
        self.canvas.configure(height=(rows + self._has_headings) * self.row_height)

    def restyle(self) -> None:
        self.view.visible = max(
            1, self.canvas.winfo_height() // self.row_height - self._has_headings
        )
        self.view.move_by(0)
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
        if selected and list(selected) != self.selected and self.canvas.winfo_ismapped():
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
        self.canvas.focus_set()
        self.step(1)

    def row_under(self, y: int) -> int | None:
        at = self.view.first + y // self.row_height - self._has_headings
        return at if at in self.view.lines and at < self.view.total else None

    def on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        self.canvas.focus_set()
        self._shows_focus, row = False, self.row_under(event.y)
        if row is not None and self.on_tick and event.x < self._indent:
            self.on_tick(row)
        elif row is not None:
            self.select([row])

    def repaint(self) -> None:
        view, height = self.view, self.row_height
        self.boxes.clear()
        self._scrollbar.set(*view.fractions if view.total else (0, 1))
        right = self.canvas.winfo_width() - self._scrollbar.thickness
        rows = {at: self._row_at(at) for at in view.lines if at < view.total}
        middles = {at: (at - view.first + self._has_headings + 0.5) * height for at in rows}
        for at, middle in middles.items():
            if bands := self._bands_behind(at):
                corners = 0, round(middle - height / 2), right, round(middle + height / 2) - 1
                self.boxes.draw(corners, em(self, CORNER), bands, ground_of(self))
        self.draw_rows(rows, middles, right - em(self, 0.5))

    def draw_rows(self, rows: Mapping[int, Row], middles: Mapping[int, float], right: int) -> None:
        """Write the rows that are in view, each at its height, as far as the `right`."""
        scheme, left, gap = scheme_of(self), self._indent, em(self, 0.6)
        headings = [Row(tuple(self._columns))] if self._has_headings else []
        widths = self._widths_for([*headings, *rows.values()], right - left + gap, gap)
        lefts = [left + sum(widths[:at]) for at in range(len(widths))]
        for name, x, width in zip(self._columns, lefts, widths, strict=True) if headings else ():
            self.write(name, (x, self.row_height / 2), width - gap, scheme.muted, SMALL_FONT)
        for at, row in rows.items():
            if self.on_tick:
                spot = em(self, 0.4), middles[at]
                self.canvas.create_image(spot, image=TICK_IMAGES[row.is_ticked], anchor="w")
            colour = {"": scheme.text, "warning": scheme.warning}.get(row.tone, scheme.muted)
            font = STRUCK_FONT if row.tone == "struck" else "TkDefaultFont"
            for text, x, width in zip(row.values, lefts, widths, strict=True):
                is_remark = x == lefts[-1] and not headings
                ink = scheme.muted if is_remark and not row.tone else colour
                spot = right if is_remark else x, middles[at]
                item = self.write(text, spot, width - gap, ink, font)
                self.canvas.itemconfigure(item, anchor="e" if is_remark else "w", tags=f"row{at}")

    def write(self, text: str, spot: Sequence[float], width: int, colour: str, font: str) -> int:
        """Write a text or, if it has no room, as much as has, with an ellipsis."""
        if text_width(self, text, font) > width > 1:
            end = bisect(
                range(len(text)), width, key=lambda n: text_width(self, f"{text[:n]}…", font)
            )
            text = f"{text[: max(1, end - 1)]}…"
        return self.canvas.create_text(*spot, text=text, fill=colour, font=font, anchor="w")

    @property
    def _indent(self) -> int:
        return em(self, 0.8) + text_lines(self) if self.on_tick else em(self, 0.5)

    def _bands_behind(self, at: int) -> Bands:
        scheme = scheme_of(self)
        fill = scheme.chosen if at in self.selected else scheme.hover if at == self.pointed else ""
        if self._shows_focus and at == next(iter(self.selected), self.view.first):
            return (0, scheme.focus), (em(self, 0.12), fill)
        return ((0, fill),) if fill else ()

    def _widths_for(self, rows: Sequence[Row], room: int, gap: int) -> list[int]:
        """The usual shares, but the columns that can spare room give it to those that lack it."""
        whole = sum(self._columns.values())
        usual = [room * share / whole for share in self._columns.values()]
        needs = [
            gap + 1 + max((text_width(self, row.values[at]) for row in rows), default=0)
            for at in range(len(usual))
        ]
        spare = [max(0, width - need) for width, need in zip(usual, needs, strict=True)]
        lacking = [max(0, need - width) for width, need in zip(usual, needs, strict=True)]
        moved = min(sum(spare), sum(lacking))
        return [
            round(width + moved * (lacks / (sum(lacking) or 1) - spares / (sum(spare) or 1)))
            for width, lacks, spares in zip(usual, lacking, spare, strict=True)
        ]

    def _on_scrollbar(self, *command: str) -> None:
        self.view.follow_scrollbar(*command)
        self._point_at(None)
        self.repaint()

    def _point_at(self, row: int | None) -> None:
        if row != self.pointed:
            self.pointed = row
            self.repaint()
            self.on_point()

    def _show_focus(self, is_shown: bool) -> None:
        """A ring shows where Tab has come to. After a click, the selection is enough."""
        if is_shown != self._shows_focus:
            self._shows_focus = is_shown
            self.repaint()
