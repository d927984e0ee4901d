"""The controls and menu items that change a grid's title, rows, columns and letters."""

from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.grid import MAX_SIDE
from wordsearch.state.editing import GridEditor
from wordsearch.widgets.boxes import FlowRow, NumberBox, TextField, WrappingLabel, labelled
from wordsearch.widgets.menus import SEPARATOR, Entry, Item, Menu
from wordsearch.widgets.theme import em, text_lines

if TYPE_CHECKING:
    from wordsearch.gui.app import App
    from wordsearch.gui.puzzle_view import PuzzleView

Change = Callable[[GridEditor], object]

_ADVICE = "Click a cell and type. Space skips a cell, and Enter starts the next row."
_STATUS_HEIGHT = 2.7  # lines; fixed, so that the grid never moves under someone who is typing


def line_items(app: "App") -> list[Entry]:
    return [
        _item(app, "Add Row &Above", lambda editor: editor.add_row(below=False)),
        _item(app, "Add Row &Below", lambda editor: editor.add_row(below=True)),
        _item(app, "Remove Ro&w", GridEditor.remove_row),
        SEPARATOR,
        _item(app, "Add Column to the &Left", lambda editor: editor.add_column(False)),
        _item(app, "Add Column to the &Right", lambda editor: editor.add_column(True)),
        _item(app, "Remove &Column", GridEditor.remove_column),
    ]


def letter_items(app: "App", has_shortcuts: bool = False) -> list[Entry]:
    return [
        _item(app, "&Insert a Letter", GridEditor.insert_letter, "I" * has_shortcuts),
        _item(app, "&Delete This Letter", GridEditor.delete_letter, "D" * has_shortcuts),
    ]


def _item(app: "App", label: str, change: Change, key: str = "") -> Item:
    return Item(label, lambda: app.view.edit(change), key, lambda: app.is_open and app.mode.editor)


class EditBar(FlowRow):
    """The boxes and buttons above the grid while it is edited."""

    def __init__(self, view: "PuzzleView") -> None:
        super().__init__(view)
        self._app, gap = view.app, em(self, 0.5)
        self.grid(row=0, column=0, columnspan=3, sticky="ew", padx=gap, pady=(gap, 0))
        title, rows, columns = (labelled(self, text) for text in ("Title", "Rows", "Columns"))
        self.title = TextField(title, self._set_title)
        self.title.configure(width=16)
        self.rows = NumberBox(rows, 1, MAX_SIDE, lambda _: self._resize())
        self.columns = NumberBox(columns, 1, MAX_SIDE, lambda _: self._resize())
        for box in (self.title, self.rows, self.columns):
            box.pack(side="left")
        shifts = {
            "Insert letter": GridEditor.insert_letter,
            "Delete letter": GridEditor.delete_letter,
        }
        buttons = [
            ttk.Button(self, text=t, command=partial(view.edit, e)) for t, e in shifts.items()
        ]
        more = ttk.Menubutton(self, text="Row or column")
        more.configure(menu=Menu(more, line_items(view.app)))
        self.show([title, rows, columns, *buttons, more])

    def refresh(self) -> None:
        puzzle = self._app.document.puzzle
        if " ".join(self.title.get().split()) != puzzle.title:  # a space just typed stays
            self.title.show(puzzle.title)
        self.rows.show(puzzle.grid.height)
        self.columns.show(puzzle.grid.width)

    def _set_title(self, title: str) -> None:
        if editor := self._app.mode.editor:
            editor.set_title(title)

    def _resize(self) -> None:
        if editor := self._app.mode.editor:
            editor.resize(self.rows.value, self.columns.value)


class EditStatus(ttk.Frame):
    """Says how to type, or what shifting a row did at its end."""

    def __init__(self, view: "PuzzleView") -> None:
        super().__init__(view, padding=(em(view, 0.7), 0))
        self._app = view.app
        self.grid(row=7, column=0, columnspan=2, sticky="ew")
        self.pack_propagate(False)
        self.restyle()
        self._label = WrappingLabel(self)
        self._label.pack(fill="x", expand=True)

    def restyle(self) -> None:
        self.configure(height=text_lines(self, _STATUS_HEIGHT))

    def refresh(self) -> None:
        notice = self._app.mode.editor and self._app.mode.editor.notice
        self._label.configure(text=notice or _ADVICE, style="TLabel" if notice else "Muted.TLabel")
