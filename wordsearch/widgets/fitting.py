"""Labels and rows of buttons that fit themselves to the room that they are given."""

import tkinter as tk
from bisect import bisect
from collections.abc import Callable, Iterable, Mapping
from tkinter import ttk

from wordsearch.widgets.boxes import ChangingButton, reuse_buttons
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em, text_lines

_LONGEST_FITTED = 1000  # characters; no label has room for more
_EDGES = 4  # pixels of a label's width that its border and padding take


class WrappingLabel(ttk.Label):
    """A label whose text wraps to its width."""

    def __init__(self, parent: tk.Misc, text: str = "", style: str = "TLabel") -> None:
        super().__init__(parent, text=text, style=style, width=1, wraplength=text_lines(parent, 18))
        self.bind("<Configure>", lambda event: self.configure(wraplength=event.width - _EDGES))


class FittedLabel(ttk.Label):
    """A label of at most so many lines. A longer text is cut, and a click then gives all of it."""

    def __init__(
        self, parent: tk.Misc, lines: int = 1, on_click: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(parent, width=1)
        self.lines, self.whole, self._on_click = lines, "", on_click
        self.bind("<Configure>", lambda _: self.restyle())
        self.bind("<Button-1>", lambda _: on_click and self["cursor"] and on_click(self.whole))

    def show(self, text: str, style: str = "TLabel") -> None:
        self.whole = text
        self.configure(text=text[:_LONGEST_FITTED], style=style)
        self.restyle()

    def restyle(self) -> None:
        if self.winfo_width() > 1:
            self.fit(self.winfo_width())

    def fit(self, width: int) -> bool:
        """Show as much as fits a width, and say whether that is all."""

        def height_of(text: str) -> int:
            self.configure(text=text)
            return self.winfo_reqheight()

        self.configure(wraplength=max(1, width - _EDGES))
        text, room = self.whole[:_LONGEST_FITTED], height_of("\n".join("x" * self.lines))
        if is_cut := height_of(text) > room:
            end = bisect(range(len(text)), room, key=lambda end: height_of(f"{text[:end]}…"))
            self.configure(text=f"{text[: max(0, end - 1)].rstrip()}…")
        self.configure(cursor="hand2" if is_cut and self._on_click else "")
        return not is_cut


class FlowRow(ttk.Frame):
    """A row of widgets that wraps to its width, and asks for the height that this takes."""

    def __init__(self, parent: tk.Misc, is_centred: bool = False) -> None:
        super().__init__(parent)
        self._shown: list[tk.Widget] = []
        self._is_centred = is_centred
        self._soon = Delay(self, 0, self.flow)
        self.bind("<Configure>", lambda _: self.flow())

    def show(self, children: Iterable[tk.Widget]) -> None:
        """Lay out these children. Call it again after changing a child's text."""
        before, self._shown = self._shown, list(children)
        for child in before:
            if child not in self._shown and child.winfo_exists():
                child.place_forget()
        self.flow()

    def restyle(self) -> None:
        self._soon.start()

    def flow(self, room: int = 0) -> tuple[int, int]:
        """Wrap to a width, or to its own. Give where the last row ends, and the whole height."""
        gap, left, top = em(self, 0.4), 0, 0
        room = room or (self.winfo_width() if self.winfo_width() > 1 else self.winfo_screenwidth())
        for row in self._rows(room, gap):
            height = max(child.winfo_reqheight() for child in row)
            spare = room + gap - sum(child.winfo_reqwidth() + gap for child in row)
            left = max(0, spare) // 2 if self._is_centred else 0
            for child in row:
                width = min(room, child.winfo_reqwidth())
                child.place(x=left, y=top + height // 2, width=width, anchor="w")
                left += width + gap
            top += height + gap
        self.configure(height=max(1, top - gap))
        return left, top - gap

    def _rows(self, room: int, gap: int) -> list[list[tk.Widget]]:
        rows: list[list[tk.Widget]] = []
        left = room
        for child in self._shown:
            if not rows or left + child.winfo_reqwidth() > room:
                rows.append([])
                left = 0
            rows[-1].append(child)
            left += child.winfo_reqwidth() + gap
        return rows


class ButtonRow(FlowRow):
    """Buttons that come and go."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.buttons: list[ChangingButton] = []
        self._resize_soon = Delay(self, 0, self._ask_for_one_row)

    def offer(self, actions: Mapping[str, Action], advised: str = "") -> None:
        """Show a button for each caption. The `advised` one stands out."""
        reuse_buttons(self.buttons, self, actions, "TButton")
        if advised in actions:
            self.buttons[list(actions).index(advised)].configure(style="Accent.TButton")
        self.show(self.buttons)
        self._ask_for_one_row()

    def restyle(self) -> None:
        super().restyle()
        self._resize_soon.start()  # once the buttons have their new font

    def _ask_for_one_row(self) -> None:
        gap = em(self, 0.4)
        self.configure(width=max(1, sum(one.winfo_reqwidth() + gap for one in self.buttons) - gap))


def labelled(parent: tk.Misc, text: str) -> ttk.Frame:
    """A frame that starts with a label, for a control that must stay beside it."""
    frame = ttk.Frame(parent)
    ttk.Label(frame, text=f"{text} ").pack(side="left")
    return frame
