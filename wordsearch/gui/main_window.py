"""The app's window. It draws the start screen, and then builds the `App`."""

import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from types import TracebackType

from wordsearch.common.about import NAME
from wordsearch.gui.start_screen import HAS_LIST, StartScreen
from wordsearch.state.store import Item, Preferences, Store
from wordsearch.widgets import theme
from wordsearch.widgets.dialog import show_unexpected
from wordsearch.widgets.menus import add_field_menu, add_menu_bar, prepare_fields
from wordsearch.widgets.window_size import WindowSize

OpenBoggle = Callable[[tk.Misc, Preferences, bytes, Item | None, bool], None]

_USUAL_SIZE = (62, 38)  # in lines of text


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
        window.after_idle(window.app.open, files)
    return window


class MainWindow(tk.Tk):
    """The window that opens at launch, with the start screen or a puzzle in it."""

    def __init__(self, open_boggle: OpenBoggle) -> None:
        super().__init__(className="WordPuzzleSolver")
        self.preferences = preferences = Preferences(Store())
        theme.start_theme(self, preferences)
        prepare_fields(self)
        add_field_menu(self)
        theme.set_icon(self)
        self.title(NAME)
        self.start_screen = StartScreen(self, preferences.get(HAS_LIST))
        self.start_screen.pack(side="bottom", fill="both", expand=True)
        self.sizing = WindowSize(self, preferences, "window", _USUAL_SIZE)
        self.open_boggle = partial(open_boggle, self, preferences)
        self.update()

        from wordsearch.gui.app import App  # only now: it loads as slowly as Tk
        from wordsearch.gui.menu_bar import menus

        self.app = App(self)
        add_menu_bar(self, menus(self.app))

    def report_callback_exception(
        self, kind: type[BaseException], error: BaseException, traceback: TracebackType | None
    ) -> None:
        show_unexpected(self, error)
