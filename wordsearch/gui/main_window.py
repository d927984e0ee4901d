"""The app's window: the start screen or the open puzzle, under one menu bar."""

import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from types import TracebackType
from typing import TYPE_CHECKING

from wordsearch.common.about import NAME, VERSION
from wordsearch.common.bundled import bundled
from wordsearch.common.palette import COLOUR_BLIND, STANDARD, Palette
from wordsearch.common.widgets import inputs, theme
from wordsearch.common.widgets.dialog import Dialog, show_unexpected
from wordsearch.common.widgets.files import accept_drops
from wordsearch.gui.menus import SEPARATOR, Item, add_menu_bar
from wordsearch.gui.start_screen import StartScreen

if TYPE_CHECKING:
    from wordsearch.gui.file_actions import FileActions
    from wordsearch.gui.workspace import Workspace

OpenBoggle = Callable[[tk.Misc], tk.Toplevel]

# In lines of text: below these, the side panels crowd out the grid.
_LEAST_START, _LEAST_PUZZLE, _LEAST_EDITING = (36, 23), (44, 27), (62, 27)

SAMPLES = {
    "&Coding words": "coding_puzzle.txt",
    "&Space, with a typo to find": "space_typo.txt",
    "&Kitchen, with a hidden message": "kitchen_message.txt",
    "&Garden, a shaped grid": "garden_shape.txt",
}
_HELP = """\
Open a text file that holds a grid of letters and a list of words, in almost any layout. If the \
words are in a second file, choose both together.

Green letters are part of a found word, and red ones are not. Select a word to see where it is, \
or click a letter to see its words. Select a missing word to see where it nearly is, and to \
correct the typo.

Tab moves between the parts of the window, and arrow keys within them. Enter on a letter selects \
its words, and Esc clears the selection or cancels."""
_ABOUT = "Solves word searches and Boggle.\n\nThe dictionaries come from SCOWL, by Kevin Atkinson."


def open_window(files: Sequence[str], open_boggle: OpenBoggle) -> "MainWindow | None":
    """The window, or None where there is no display."""
    theme.become_dpi_aware()
    try:
        window = MainWindow(open_boggle)
    except tk.TclError as error:
        if "display" not in str(error):
            raise
        return None
    # Each Tk call waits out one interval for a busy worker, and a repaint makes hundreds.
    sys.setswitchinterval(0.0002)
    if files:
        window.after_idle(window.files.open, files)
    return window


class MainWindow(tk.Tk):
    def __init__(self, open_boggle: OpenBoggle) -> None:
        super().__init__(className="WordPuzzleSolver")
        theme.apply_theme(self)
        inputs.free_control_keys(self)
        self._open_boggle = open_boggle
        self._boggle: tk.Toplevel | None = None
        self._icon = theme.set_icon(self)
        self.title(NAME)
        self.hints_only, self.colour_blind = tk.BooleanVar(self), tk.BooleanVar(self)
        for setting in (self.hints_only, self.colour_blind):
            setting.trace_add("write", lambda *_: self._apply_mode())
        others: dict[str, inputs.Action] = {
            "Try a sample": partial(self._open_sample, "coding_puzzle.txt"),
            "Paste a puzzle": lambda: self.files.paste(),
            "Type a puzzle": lambda: self.files.new(),
            "Boggle": self.show_boggle,
        }
        self.start_screen = StartScreen(self, self._icon, self._select, others, self.hints_only)
        self.start_screen.pack(fill="both", expand=True)
        self.start_screen.button.focus_set()
        add_menu_bar(self, self._menus())
        inputs.bind_keys(self, {"Escape": self._escape})
        self.protocol("WM_DELETE_WINDOW", self.close)
        self.createcommand("tk::mac::Quit", self.close)
        self.createcommand("::tk::mac::OpenDocument", lambda *paths: self.files.open(paths))
        self._set_least_size(*_LEAST_START)
        theme.resize(self, theme.em(self, 42), theme.em(self, 28))
        inputs.Delay(self, 150, self._finish_starting).restart()

    # The puzzle's widgets are imported and built after the start screen is up.
    @cached_property
    def workspace(self) -> "Workspace":
        from wordsearch.gui.workspace import Workspace

        show_answers = partial(self.hints_only.set, False)
        workspace = Workspace(self, self._refresh, lambda: self.files.save(), show_answers)
        workspace.view.set_mode(self.hints_only.get(), self._palette())
        return workspace

    @cached_property
    def files(self) -> "FileActions":
        from wordsearch.gui.file_actions import FileActions

        return FileActions(self.workspace, self._refresh)

    def show_boggle(self) -> None:
        if not (self._boggle and self._boggle.winfo_exists()):
            self._boggle = self._open_boggle(self)
        self._boggle.deiconify()
        self._boggle.lift()

    def close(self) -> None:
        self.files.after_saving(self.destroy)

    def report_callback_exception(
        self, kind: type[BaseException], error: BaseException, traceback: TracebackType | None
    ) -> None:
        show_unexpected(self, error)

    def _finish_starting(self) -> None:
        accept_drops(self, self.files.open)

    def _menus(self) -> dict[str, list[Item]]:
        def has_puzzle() -> object:
            return self.workspace.shown

        def can_travel(backwards: bool) -> object:
            session = self.workspace.shown
            has_step = session and (session.can_undo if backwards else session.can_redo)
            return self.workspace.is_editing or has_step

        def has_text() -> object:
            return self.workspace.name

        def zoom(steps: int) -> None:
            self.workspace.view.letters.zoom(steps)

        samples = [Item(label, partial(self._open_sample, name)) for label, name in SAMPLES.items()]
        return {
            "&File": [
                Item("&Open Puzzle…", self._select, "O"),
                Item("Open Sa&mple", samples),
                Item("&Type a New Puzzle", lambda: self.files.new(), "N"),
                Item("Add &Word List…", lambda: self.workspace.choose_bank(), "", has_puzzle),
                SEPARATOR,
                Item("&Save", lambda: self.files.save(), "S", has_text),
                Item("Save &As…", lambda: self.files.save(ask_name=True), "Shift+S", has_text),
                Item("Save A&nswer Sheet…", lambda: self.files.export(), "", has_puzzle),
                Item("&Print Answer Sheet…", lambda: self.files.print_sheet(), "P", has_puzzle),
                SEPARATOR,
                Item("&Quit", self.close, "Q"),
            ],
            "&Edit": [
                Item("&Undo", partial(self._travel, True), "Z", partial(can_travel, True)),
                Item("&Redo", partial(self._travel, False), "Y", partial(can_travel, False)),
                SEPARATOR,
                Item("&Paste as a New Puzzle", lambda: self.files.paste(), "V"),
                Item("&Edit Puzzle", lambda: self.workspace.toggle_editor(), "E", has_text),
                Item("&Find a Word", self._find, "F", has_puzzle),
            ],
            "&View": [
                Item("Zoom &In", partial(zoom, 1), "+", has_puzzle),
                Item("Zoom &Out", partial(zoom, -1), "-", has_puzzle),
                Item("&Reset Zoom", partial(zoom, 0), "0", has_puzzle),
                SEPARATOR,
                Item(
                    "&Leftover Letters…",
                    lambda: self.workspace.view.show_leftover(),
                    "L",
                    has_puzzle,
                ),
                Item("&Hints Only", self.hints_only, "Shift+H"),
                Item("&Colour-blind Palette", self.colour_blind),
            ],
            "&Boggle": [Item("&Open the Boggle Solver", self.show_boggle, "B")],
            "&Help": [
                Item("&How to Use", lambda: Dialog(self, "How to use", _HELP), "F1"),
                Item("&About", self._about),
            ],
        }

    def _select(self) -> None:
        self.files.choose_and_open()

    def _open_sample(self, name: str) -> None:
        self.files.open([bundled("puzzles", name)], is_sample=True)

    def _travel(self, backwards: bool) -> None:
        self.workspace.travel(backwards)

    def _find(self) -> None:
        inputs.focus_for_typing(self.workspace.view.words.search_box)

    def _escape(self) -> None:
        if self.workspace.jobs.is_busy:
            self.workspace.jobs.cancel()
        elif self.workspace.shown:
            self.workspace.view.clear_selection()

    def _about(self) -> None:
        from wordsearch.common.text_files import read_text

        notice = read_text(bundled("dictionaries", "SCOWL-COPYRIGHT.txt"))
        Dialog(self, f"{NAME} {VERSION}", _ABOUT, copyable=notice)

    def _palette(self) -> Palette:
        return COLOUR_BLIND if self.colour_blind.get() else STANDARD

    def _apply_mode(self) -> None:
        self.workspace.view.set_mode(self.hints_only.get(), self._palette())

    def _refresh(self) -> None:
        workspace = self.workspace
        star = "*" if workspace.has_unsaved_edits else ""
        self.title(f"{star}{workspace.name} - {NAME}" if workspace.name else NAME)
        (self.start_screen if workspace.name else workspace).pack_forget()
        (workspace if workspace.name else self.start_screen).pack(fill="both", expand=True)
        if workspace.name:
            self._set_least_size(*(_LEAST_EDITING if workspace.is_editing else _LEAST_PUZZLE))
        else:
            self._set_least_size(*_LEAST_START)
            self.start_screen.button.focus_set()

    def _set_least_size(self, width: int, height: int) -> None:
        self.minsize(min(theme.em(self, width), self.winfo_screenwidth()), theme.em(self, height))
