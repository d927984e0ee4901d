"""What the main window's menus hold."""

import os
import tkinter as tk
from collections.abc import Callable
from functools import partial

from wordsearch.common.text_files import file_name
from wordsearch.common.widgets.errands import Errands
from wordsearch.common.widgets.help import help_menu
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.menus import SEPARATOR, Choices, Entry, Item, Submenu
from wordsearch.gui.edit_tools import Edit, letter_items, line_items
from wordsearch.gui.help import HOW_TO_USE
from wordsearch.gui.opening import Opening
from wordsearch.gui.puzzle_view import PuzzleView
from wordsearch.gui.saving import Saving
from wordsearch.state.desk import Desk
from wordsearch.state.session import Session

SAMPLES = {
    "&Coding words": "coding_puzzle.txt",
    "&Space, with a typo to find": "space_typo.txt",
    "&Kitchen, with a hidden message": "kitchen_message.txt",
    "&Garden, a shaped grid": "garden_shape.txt",
    "&Harbour, a photo": "harbour_photo.jpg",
}


class MenuBar:
    def __init__(
        self,
        window: tk.Tk,
        desk: Desk,
        errands: Errands,
        files: tuple[Opening, Saving],
        view: Callable[[], PuzzleView],
        show_boggle: Action,
        quit: Action,
    ) -> None:
        self._window, self._desk, self._errands, self._view = window, desk, errands, view
        self._opening, self._saving = files
        self._show_boggle, self._quit = show_boggle, quit

    def recent(self) -> list[tuple[str, Action]]:
        """Each recent file by name, with its folder's too where two have the same."""
        recent = self._desk.recent
        names = [file_name(paths[0]) for paths in recent]
        folders = [file_name(os.path.dirname(paths[0])) for paths in recent]
        return [
            (
                f"{name} ({folder})" if names.count(name) > 1 else name,
                self._errands.action(partial(self._opening.open, paths)),
            )
            for name, folder, paths in zip(names, folders, recent, strict=True)
        ]

    def menus(self) -> list[Submenu]:
        return [
            Submenu("&File", self._file_menu()),
            Submenu("&Edit", self._edit_menu()),
            Submenu("&View", self._view_menu()),
            Submenu("&Boggle", [Item("&Open the Boggle Solver", self._show_boggle, "B")]),
            help_menu(self._window, HOW_TO_USE),
        ]

    def _has_puzzle(self) -> bool:
        return self._desk.session is not None

    def _file_menu(self) -> list[Entry]:
        opening, saving, errand = self._opening, self._saving, self._errands.action
        has_puzzle = self._has_puzzle
        samples = [
            Item(label, errand(partial(opening.open_sample, name)))
            for label, name in SAMPLES.items()
        ]
        return [
            Item("&Open Puzzle…", errand(opening.choose), "O"),
            Choices("Open &Recent", self.recent),
            Submenu("Open Sa&mple", samples),
            Item("&Type a New Puzzle", errand(opening.new), "N"),
            Item("Add &Word List…", errand(opening.choose_bank), "", has_puzzle),
            SEPARATOR,
            Item("&Save", errand(saving.save), "S", has_puzzle),
            Item("Save &As…", errand(partial(saving.save, ask_name=True)), "Shift+S", has_puzzle),
            Item("Save A&nswer Sheet…", errand(saving.export), "", has_puzzle),
            Item("&Print Answer Sheet…", errand(saving.print_sheet), "P", has_puzzle),
            SEPARATOR,
            Item("&Quit", self._quit, "Q"),
        ]

    def _edit_menu(self) -> list[Entry]:
        desk = self._desk

        def is_editing() -> bool:
            return bool(desk.session and desk.session.editor.is_active)

        def command(edit: Edit) -> Action:
            return lambda: self._view().command(edit)()

        def when_open(ask: Callable[[Session], object]) -> Action:
            return lambda: desk.session and ask(desk.session)

        return [
            Item("&Undo", when_open(Session.undo), "Z", when_open(lambda s: s.document.can_undo)),
            Item("&Redo", when_open(Session.redo), "Y", when_open(lambda s: s.document.can_redo)),
            SEPARATOR,
            Item("&Paste as a New Puzzle", self._errands.action(self._opening.paste), "V"),
            Item("&Find a Word", lambda: self._view().find(), "F", self._has_puzzle),
            Item(
                "&Next Doubtful Letter",
                lambda: self._view().next_doubt(),
                "F8",
                when_open(lambda s: s.document.doubts),
            ),
            SEPARATOR,
            Item(
                "&Edit Puzzle",
                lambda: self._view().toggle_editing(),
                "E",
                self._has_puzzle,
                is_editing,
            ),
            *letter_items(command, is_editing, has_shortcuts=True),
            Submenu("Row or &Column", line_items(command, is_editing), is_editing),
        ]

    def _view_menu(self) -> list[Entry]:
        desk, has_puzzle = self._desk, self._has_puzzle

        def is_colour_blind() -> bool:
            return desk.palette_name == "colour-blind"

        def switch_palette() -> None:
            desk.set_palette("standard" if is_colour_blind() else "colour-blind")

        def switch_hints() -> None:
            desk.set_hints_only(not desk.hints_only)

        return [
            Item("Zoom &In", lambda: self._view().zoom(1), "+", has_puzzle),
            Item("Zoom &Out", lambda: self._view().zoom(-1), "-", has_puzzle),
            Item("&Reset Zoom", lambda: self._view().zoom(0), "0", has_puzzle),
            SEPARATOR,
            Item("&Leftover Letters…", lambda: self._view().show_leftover(), "L", has_puzzle),
            Item("&Hints Only", switch_hints, "Shift+H", is_ticked=lambda: desk.hints_only),
            Item("&Colour-blind Palette", switch_palette, is_ticked=is_colour_blind),
        ]
