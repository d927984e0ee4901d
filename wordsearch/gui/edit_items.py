"""The menu items that change a grid's rows, columns and letters."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wordsearch.widgets.inputs import Action
from wordsearch.widgets.menus import SEPARATOR, Entry, Item

if TYPE_CHECKING:
    from wordsearch.state.editing import Editor

Change = Callable[["Editor"], object]
Command = Callable[[Change], Action]
"""Makes the action that runs an edit on whichever puzzle is open."""


def line_items(command: Command, is_enabled: Callable[[], object]) -> list[Entry]:
    items: dict[str, Change] = {
        "Add Row &Above": lambda editor: editor.add_row(below=False),
        "Add Row &Below": lambda editor: editor.add_row(below=True),
        "Remove Ro&w": lambda editor: editor.remove_row(),
        "Add Column to the &Left": lambda editor: editor.add_column(to_the_right=False),
        "Add Column to the &Right": lambda editor: editor.add_column(to_the_right=True),
        "Remove &Column": lambda editor: editor.remove_column(),
    }
    made = [Item(label, command(edit), "", is_enabled) for label, edit in items.items()]
    return [*made[:3], SEPARATOR, *made[3:]]


def letter_items(
    command: Command, is_enabled: Callable[[], object], has_shortcuts: bool = False
) -> list[Entry]:
    insert, delete = ("I", "D") if has_shortcuts else ("", "")
    return [
        Item("&Insert a Letter", command(lambda e: e.insert_letter()), insert, is_enabled),
        Item("&Delete This Letter", command(lambda e: e.delete_letter()), delete, is_enabled),
    ]
