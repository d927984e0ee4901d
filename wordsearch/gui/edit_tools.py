"""The controls and menu items that change a grid's rows, columns and letters."""

from collections.abc import Callable
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.grid import MAX_SIDE
from wordsearch.state.editing import GridEditor
from wordsearch.widgets.boxes import SizeBoxes
from wordsearch.widgets.menus import SEPARATOR, Entry, Item, Menu
from wordsearch.widgets.theme import em

if TYPE_CHECKING:
    from wordsearch.gui.app import App
    from wordsearch.gui.puzzle_view import PuzzleView

Change = Callable[[GridEditor], object]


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


class EditTools(ttk.Frame):
    """The grid's size and the menu that shifts its letters, in the footer while it is edited."""

    def __init__(self, view: "PuzzleView") -> None:
        super().__init__(view.footer.tools)
        self._app = app = view.app
        self.pack()
        self.size_boxes = SizeBoxes(self, MAX_SIDE, self._resize)
        self.size_boxes.pack(side="left", padx=(0, em(self, 0.4)))
        more = ttk.Menubutton(self, text="Insert or delete")
        more.configure(menu=Menu(more, [*letter_items(app), SEPARATOR, *line_items(app)]))
        more.pack()

    def refresh(self) -> None:
        grid = self._app.document.puzzle.grid
        self.size_boxes.show(grid.height, grid.width)

    def _resize(self, rows: int, columns: int) -> None:
        if editor := self._app.mode.editor:
            editor.resize(rows, columns)
