"""The controls that show above and below the grid while it is edited."""

import tkinter as tk
from tkinter import ttk

from wordsearch.grid import MAX_SIDE
from wordsearch.gui.edit_items import Command, line_items
from wordsearch.state.editing import Editor
from wordsearch.state.session import Session
from wordsearch.widgets.boxes import NumberBox, TextField
from wordsearch.widgets.flowing import FlowRow, WrappingLabel, labelled
from wordsearch.widgets.menus import Menu
from wordsearch.widgets.theme import em, text_lines

_ADVICE = "Click a cell and type. Space skips a cell, and Enter starts the next row."
_STATUS_HEIGHT = 2.7  # lines; fixed, so that the grid never moves under someone who is typing


class EditBar(FlowRow):
    _session: Session

    def __init__(self, parent: tk.Misc, command: Command) -> None:
        super().__init__(parent)
        title, rows, columns = (labelled(self, text) for text in ("Title", "Rows", "Columns"))
        self.title = TextField(title, lambda text: self._session.editor.set_title(text))
        self.title.configure(width=16)
        self.rows = NumberBox(rows, 1, MAX_SIDE, lambda _: self._resize())
        self.columns = NumberBox(columns, 1, MAX_SIDE, lambda _: self._resize())
        for box in (self.title, self.rows, self.columns):
            box.pack(side="left")
        shifts = {"Insert letter": Editor.insert_letter, "Delete letter": Editor.delete_letter}
        buttons = [ttk.Button(self, text=text, command=command(e)) for text, e in shifts.items()]
        more = ttk.Menubutton(self, text="Row or column")
        more.configure(menu=Menu(more, line_items(command, lambda: True)))
        self.show([title, rows, columns, *buttons, more])

    def refresh(self, session: Session) -> None:
        self._session = session
        puzzle = session.document.puzzle
        if " ".join(self.title.get().split()) != puzzle.title:  # a space just typed stays
            self.title.show(puzzle.title)
        self.rows.show(puzzle.grid.height)
        self.columns.show(puzzle.grid.width)

    def _resize(self) -> None:
        self._session.editor.resize(self.rows.value, self.columns.value)


class EditStatus(ttk.Frame):
    """Says how to type, or what shifting a row did at its end."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, padding=(em(parent, 0.7), 0))
        self.pack_propagate(False)
        self.restyle()
        self._label = WrappingLabel(self)
        self._label.pack(fill="x", expand=True)

    def restyle(self) -> None:
        self.configure(height=text_lines(self, _STATUS_HEIGHT))

    def refresh(self, editor: Editor) -> None:
        style = "TLabel" if editor.notice else "Muted.TLabel"
        self._label.configure(text=editor.notice or _ADVICE, style=style)
