"""What the main window's menus hold."""

import os
import tkinter as tk
from collections.abc import Callable
from functools import partial

from wordsearch.common.text_files import file_name
from wordsearch.common.widgets.errands import Errands
from wordsearch.common.widgets.help import help_menu
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.menus import SEPARATOR, Choices, Entry, Item, Submenu, switch
from wordsearch.gui.edit_tools import Edit, letter_items, line_items
from wordsearch.gui.help import HOW_TO_USE
from wordsearch.gui.opening import Opening
from wordsearch.gui.puzzle_view import PuzzleView
from wordsearch.gui.saving import Saving
from wordsearch.state.desk import Desk
from wordsearch.state.session import Session
from wordsearch.variant import PLAIN, Paths, Variant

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

    def menus(self, appearance: list[Entry]) -> list[Submenu]:
        return [
            Submenu("&File", self._file_menu()),
            Submenu("&Edit", self._edit_menu()),
            Submenu("&View", [*self._view_menu(), *appearance]),
            Submenu("&Puzzle", self._puzzle_menu()),
            Submenu("&Boggle", [Item("&Open the Boggle Solver", self._show_boggle, "B")]),
            help_menu(self._window, HOW_TO_USE),
        ]

    def _has_puzzle(self) -> bool:
        return self._desk.session is not None

    def _may_tell_all(self) -> bool:
        return bool(self._desk.session and self._desk.session.answers.may_tell_all)

    def _when_open(self, ask: Callable[[Session], object]) -> Action:
        return lambda: self._desk.session and ask(self._desk.session)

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
            Item("Ma&ke a Puzzle…", errand(opening.make)),
            Item("&Check a Folder…", errand(opening.choose_folder)),
            Item("Add &Word List…", errand(opening.choose_bank), "", has_puzzle),
            SEPARATOR,
            Item("&Save", errand(saving.save), "S", has_puzzle),
            Item("Save &As…", errand(partial(saving.save, ask_name=True)), "Shift+S", has_puzzle),
            Item("Save A&nswer Sheet…", errand(saving.export), "", self._may_tell_all),
            Item("&Print…", errand(saving.print_pages), "P", has_puzzle),
            SEPARATOR,
            Item("&Quit", self._quit, "Q"),
        ]

    def _edit_menu(self) -> list[Entry]:
        desk, when_open = self._desk, self._when_open

        def is_editing() -> bool:
            return bool(desk.session and desk.session.editor.is_active)

        def command(edit: Edit) -> Action:
            return lambda: self._view().command(edit)()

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
        return [
            Item("Zoom &In", lambda: self._view().zoom(1), "+", has_puzzle),
            Item("Zoom &Out", lambda: self._view().zoom(-1), "-", has_puzzle),
            Item("&Reset Zoom", lambda: self._view().zoom(0), "0", has_puzzle),
            SEPARATOR,
            switch("Rings Round &Words", lambda: desk.shows_rings, desk.set_rings),
        ]

    def _puzzle_menu(self) -> list[Entry]:
        desk, when_open = self._desk, self._when_open

        def variant() -> Variant:
            return desk.session.document.variant if desk.session else PLAIN

        def vary(changed: Variant) -> None:
            when_open(lambda session: session.document.set_variant(changed))()

        def paths_item(label: str, paths: Paths) -> Item:
            def choose(is_on: bool) -> None:
                vary(variant()._replace(paths=paths if is_on else PLAIN.paths))

            return switch(label, lambda: variant().paths == paths, choose, "", self._has_puzzle)

        return [
            switch("&Hints Only", lambda: desk.hints_only, desk.set_hints_only, "Shift+H"),
            Item(
                "&Play Again from the Start",
                when_open(lambda session: session.answers.start_again()),
                is_enabled=when_open(lambda s: s.answers.hides and s.document.play.has_begun),
            ),
            Item(
                "&Leftover Letters…", lambda: self._view().show_leftover(), "L", self._may_tell_all
            ),
            SEPARATOR,
            paths_item("Words May &Wrap Round the Edges", "wrap"),
            paths_item("Words May &Bend", "bent"),
            switch(
                "&Empty Cells Are Missing Letters",
                lambda: variant().blanks,
                lambda blanks: vary(variant()._replace(blanks=blanks)),
                is_enabled=self._has_puzzle,
            ),
        ]
