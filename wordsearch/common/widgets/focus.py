"""A frame round whatever has the keyboard. ttk's own mark is a faint dotted line, or nothing."""

import tkinter as tk
from contextlib import suppress

from wordsearch.common.widgets.theme import scheme_of, text_lines

_SIDES = ("top", "bottom", "left", "right")


def show_focus(root: tk.Tk) -> None:
    root.bind_all("<FocusIn>", lambda event: _frame(event.widget), add=True)


def _frame(widget: tk.Misc | str) -> None:
    if isinstance(widget, str | tk.Menu | tk.Tk | tk.Toplevel):  # a name is one of Tk's own dialogs
        return
    with suppress(tk.TclError):  # it may have gone since the event
        window = widget.winfo_toplevel()
        for side in _SIDES:
            edge = window.children.get(f"focus_{side}")
            (edge if isinstance(edge, _Edge) else _Edge(window, side)).lie_beside(widget)


class _Edge(tk.Frame):
    def __init__(self, window: tk.Misc, side: str) -> None:
        super().__init__(window, name=f"focus_{side}")
        self._side = side
        self.restyle()

    def restyle(self) -> None:
        self.configure(background=scheme_of(self).focus)

    def lie_beside(self, widget: tk.Misc) -> None:
        thick = max(2, text_lines(self, 0.1))
        across = {"relwidth": 1, "width": 2 * thick, "height": thick, "x": -thick}
        down = {"relheight": 1, "width": thick}
        places = {
            "top": across | {"y": -thick},
            "bottom": across | {"rely": 1},
            "left": down | {"x": -thick},
            "right": down | {"relx": 1},
        }
        self.place_forget()
        self.place(places[self._side] | {"in": widget, "bordermode": "outside"})
        self.lift()
