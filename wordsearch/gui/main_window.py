"""The app's window. It shows the start screen first, and loads the rest behind it."""

import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from types import TracebackType
from typing import TYPE_CHECKING

from wordsearch.common.about import NAME
from wordsearch.common.state.preferences import Preferences
from wordsearch.common.widgets import theme
from wordsearch.common.widgets.delay import Delay
from wordsearch.common.widgets.dialog import show_unexpected
from wordsearch.common.widgets.inputs import Action, bind_keys
from wordsearch.common.widgets.menus import add_field_menu, add_menu_bar, prepare_fields
from wordsearch.common.widgets.theme import show_focus
from wordsearch.common.widgets.window_size import WindowSize
from wordsearch.gui.menu_bar import menus
from wordsearch.gui.start_screen import RecoveryStrip, StartScreen
from wordsearch.state.saved_work import AutosavedFile, AutosaveFolder, recent_files

if TYPE_CHECKING:
    from wordsearch.common.widgets.tasks import Task
    from wordsearch.gui.controller import Controller

OpenBoggle = Callable[[tk.Misc, Preferences], tk.Toplevel]

# In lines of text. Below the least size, the side panel crowds out the grid.
_LEAST_SIZE, _START_SIZE = (46, 27), (46, 31)
_DRAWN_WITHIN = 150  # milliseconds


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
        window.after_idle(window.open, files)
    return window


class MainWindow(tk.Tk):
    def __init__(self, open_boggle: OpenBoggle) -> None:
        super().__init__(className="WordPuzzleSolver")
        self.preferences, self._autosave_folder = Preferences(), AutosaveFolder()
        theme.apply_theme(self, self.preferences)
        prepare_fields(self)
        add_field_menu(self)
        show_focus(self)
        self._icon = theme.set_icon(self)
        self.title(NAME)
        self._open_boggle = open_boggle
        self._boggle: tk.Toplevel | None = None
        self._recovery: RecoveryStrip | None = None
        self.start_screen = self._make_start_screen()
        self._offer_recovery()
        add_menu_bar(self, menus(self))
        bind_keys(self, {"Escape": lambda: self.controller.escape()})
        self.protocol("WM_DELETE_WINDOW", self.close)
        self.createcommand("tk::mac::Quit", self.close)
        self.createcommand("::tk::mac::OpenDocument", lambda *paths: self.open(paths))
        self._size = WindowSize(self, self.preferences, "window", _LEAST_SIZE, _START_SIZE)
        Delay(self, _DRAWN_WITHIN, lambda: self.controller.view.update_idletasks()).restart()

    @cached_property
    def controller(self) -> "Controller":
        from wordsearch.gui.controller import Controller  # as slow to load as all of Tk

        make_room = self.start_screen.pack_forget
        return Controller(self, self.preferences, self._autosave_folder, self._size, make_room)

    def task(self, make: "Callable[[Controller], Task]") -> Action:
        return lambda: self.controller.tasks.add(make(self.controller))

    def open(self, paths: Sequence[str]) -> None:
        self.controller.tasks.add(self.controller.opening.open(paths))

    def recent(self) -> list[tuple[str, Action]]:
        return [(name, partial(self.open, paths)) for name, paths in recent_files(self.preferences)]

    def show_boggle(self) -> None:
        if not (self._boggle and self._boggle.winfo_exists()):
            self._boggle = self._open_boggle(self, self.preferences)
        self._boggle.deiconify()
        self._boggle.lift()

    def close(self) -> None:
        self.controller.close()

    def report_callback_exception(
        self, kind: type[BaseException], error: BaseException, traceback: TracebackType | None
    ) -> None:
        show_unexpected(self, error)

    def _make_start_screen(self) -> StartScreen:
        task = self.task
        others = {
            "Try a sample": task(lambda work: work.opening.open_sample("coding_puzzle.txt")),
            "Try a photo": task(lambda work: work.opening.open_sample("orchard_pen.jpg")),
            "Paste a puzzle": task(lambda work: work.opening.paste()),
            "Type a puzzle": task(lambda work: work.opening.new()),
            "Make a puzzle": task(lambda work: work.opening.make()),
            "Boggle": self.show_boggle,
        }
        select = task(lambda work: work.opening.choose())
        screen = StartScreen(self, self._icon, self.preferences, select, others)
        if last := self._autosave_folder.last_puzzle():
            screen.offer_last(last.name, task(lambda work: work.opening.resume(last)))
        if recent := self.recent():
            screen.offer_recent(recent)
        screen.pack(side="bottom", fill="both", expand=True)
        return screen

    def _offer_recovery(self) -> None:
        async def settle(kept: AutosavedFile, is_wanted: bool) -> None:
            opening = self.controller.opening
            await (opening.recover(kept) if is_wanted else opening.discard(kept))
            self._offer_recovery()

        def answer(kept: AutosavedFile, is_wanted: bool) -> None:
            self.controller.tasks.add_once(settle(kept, is_wanted))

        if self._recovery:
            self._recovery.destroy()
        self._recovery = None
        for kept in self._autosave_folder.left_behind()[:1]:
            self._recovery = RecoveryStrip(self, kept, partial(answer, kept))
            self._recovery.pack(side="top", fill="x", before=self.pack_slaves()[0])
