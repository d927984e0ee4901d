"""Text and controls that take a new line when they run out of room."""

import tkinter as tk
from collections.abc import Iterable
from tkinter import ttk

from wordsearch.widgets.delay import Delay
from wordsearch.widgets.theme import em, text_lines

_EDGES = 4  # pixels of a label's width that its border and padding take


class WrappingLabel(ttk.Label):
    def __init__(self, parent: tk.Misc, text: str = "", style: str = "TLabel") -> None:
        super().__init__(parent, text=text, style=style, width=1, wraplength=text_lines(parent, 18))
        self.bind("<Configure>", lambda event: self.configure(wraplength=event.width - _EDGES))


class FlowRow(ttk.Frame):
    """A row of widgets that wraps to its width, and asks for the height that this takes."""

    def __init__(self, parent: tk.Misc, style: str = "TFrame", is_centred: bool = False) -> None:
        super().__init__(parent, style=style)
        self._shown: list[tk.Widget] = []
        self._is_centred = is_centred
        self._soon = Delay(self, 0, self._flow)
        self.bind("<Configure>", lambda _: self._soon.start())

    def show(self, children: Iterable[tk.Widget]) -> None:
        """Lay out these children. Call it again after changing a child's text."""
        before, self._shown = self._shown, list(children)
        for child in before:
            if child not in self._shown and child.winfo_exists():
                child.place_forget()
        self._flow()

    def restyle(self) -> None:
        self._soon.start()

    def _flow(self) -> None:
        gap, top = em(self, 0.4), 0
        room = self.winfo_width() if self.winfo_width() > 1 else self.winfo_screenwidth()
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


def labelled(parent: tk.Misc, text: str) -> ttk.Frame:
    """A frame that starts with a label, for a control that must stay beside it."""
    frame = ttk.Frame(parent)
    ttk.Label(frame, text=f"{text} ").pack(side="left")
    return frame
