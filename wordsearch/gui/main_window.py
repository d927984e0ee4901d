"""The app's window. Its start screen shows and answers while the `App` is still loading."""

import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from threading import Thread
from tkinter import ttk
from types import TracebackType
from typing import TYPE_CHECKING

from wordsearch.common.about import NAME
from wordsearch.gui.start_screen import CHOOSE_TITLE, HAS_LIST, StartScreen
from wordsearch.state.store import Item, Preferences, Store
from wordsearch.widgets import theme
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import show_unexpected
from wordsearch.widgets.file_dialogs import FileDialogs
from wordsearch.widgets.inputs import MODIFIER
from wordsearch.widgets.window_size import WindowSize

if TYPE_CHECKING:
    from wordsearch.gui.app import App

OpenBoggle = Callable[[tk.Misc, Preferences, bytes, Item | None, bool], None]

_USUAL_SIZE = (62, 38)  # in lines of text


def open_window(files: Sequence[str], open_boggle: OpenBoggle) -> "MainWindow | None":
    """The window, or None where there is no display."""
    theme.become_dpi_aware()
    # Each Tk call waits out one interval for a busy worker, and a repaint makes hundreds.
    sys.setswitchinterval(0.0002)
    try:
        window = MainWindow(open_boggle)
    except tk.TclError as error:
        if "display" not in str(error):
            raise
        return None
    if files:
        window.after_idle(window.app.open, files)
    return window


class MainWindow(tk.Tk):
    """The window that opens at launch, with the start screen or a puzzle in it."""

    def __init__(self, open_boggle: OpenBoggle) -> None:
        super().__init__(className="WordPuzzleSolver")
        self.preferences = preferences = Preferences(Store())
        theme.start_theme(self, preferences)
        theme.set_icon(self)
        self.title(NAME)
        self.bind_class("TButton", "<Return>", "ttk::button::activate %W")
        self.start_screen = StartScreen(self, preferences.get(HAS_LIST))
        self.start_screen.pack(side="bottom", fill="both", expand=True)
        self.sizing = WindowSize(self, preferences, "window", _USUAL_SIZE)
        self.open_boggle = partial(open_boggle, self, preferences)
        self.dialogs = FileDialogs(self, preferences)
        self._app: App | None = None
        self.update()
        # Until the App has loaded and taken them over, the buttons and shortcuts go here.
        presses = [partial(self._press, button) for button in self.start_screen.others]
        self.start_screen.connect(self._choose, presses)
        self.bind(f"<{MODIFIER}-Key>", self._press_key)
        self._importing = Thread(target=import_module, args=["wordsearch.gui.menu_bar"])
        self._importing.start()
        self._look_again = Delay(self, 10, self._load_if_ready)
        self._look_again.start()

    @property
    def app(self) -> "App":
        """All the rest of the window. Whatever needs it before it has loaded waits for it."""
        return self._app or self._load()

    def _load(self) -> "App":
        self._look_again.cancel()
        self._importing.join()
        from wordsearch.gui.app import App
        from wordsearch.gui.menu_bar import menus
        from wordsearch.widgets.menus import add_field_menu, add_menu_bar, prepare_fields

        theme.apply_theme(self, self.preferences)
        prepare_fields(self)
        add_field_menu(self)
        self._app = App(self)
        add_menu_bar(self, menus(self._app))
        return self._app

    def _load_if_ready(self) -> None:
        self._look_again.start() if self._importing.is_alive() else self._load()

    def _choose(self) -> None:
        paths = self.dialogs.ask_files(CHOOSE_TITLE)
        self.app.open(paths)

    def _press(self, button: ttk.Button) -> None:
        self._load()
        button.invoke()

    def _press_key(self, event: "tk.Event[tk.Misc]") -> None:
        self._load()
        self.event_generate("<Key>", keycode=event.keycode, state=event.state)

    def report_callback_exception(
        self, kind: type[BaseException], error: BaseException, traceback: TracebackType | None
    ) -> None:
        show_unexpected(self, error)
