"""The app's window. It shows the start screen first, and loads the rest behind it."""

import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from types import TracebackType
from typing import TYPE_CHECKING, Protocol

from wordsearch.common.about import NAME
from wordsearch.gui.menu_bar import menus
from wordsearch.gui.start_screen import RecoveryStrip, StartScreen
from wordsearch.state.preferences import Preferences
from wordsearch.state.saved_work import AutosavedFile, AutosaveFolder, recent_files
from wordsearch.widgets import theme
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import show_unexpected
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.menus import add_field_menu, add_menu_bar, prepare_fields
from wordsearch.widgets.theme import show_focus
from wordsearch.widgets.window_size import WindowSize

if TYPE_CHECKING:
    from wordsearch.gui.controller import Controller
    from wordsearch.widgets.tasks import Task


class BoggleWindow(Protocol):
    """What the main window needs of the other game's."""

    def winfo_exists(self) -> bool: ...

    def deiconify(self) -> None: ...

    def lift(self) -> None: ...

    def open(self, source: str | bytes) -> None: ...


OpenBoggle = Callable[[tk.Misc, Preferences], BoggleWindow]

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
        self._boggle: BoggleWindow | None = None
        self._recovery: RecoveryStrip | None = None
        self.start_screen = self._make_start_screen()
        self._offer_recovery()
        add_menu_bar(self, menus(self, self))
        bind_keys(self, {"Escape": lambda: self.controller.escape()})
        self.protocol("WM_DELETE_WINDOW", self.close)
        self.bind("<<Quit>>", lambda _: self.close())  # from the Boggle window
        self.createcommand("tk::mac::Quit", self.close)
        self.createcommand("::tk::mac::OpenDocument", lambda *paths: self.open(paths))
        self._size = WindowSize(self, self.preferences, "window", _LEAST_SIZE, _START_SIZE)
        Delay(self, _DRAWN_WITHIN, lambda: self.controller.view.update_idletasks()).restart()

    @cached_property
    def controller(self) -> "Controller":
        from wordsearch.gui.controller import Controller  # as slow to load as all of Tk

        make_room = self.start_screen.pack_forget
        return Controller(
            self, self.preferences, self._autosave_folder, self._size, make_room, self.show_boggle
        )

    def task(self, make: "Callable[[Controller], Task]") -> Action:
        return lambda: self.controller.tasks.add(make(self.controller))

    def open(self, paths: Sequence[str]) -> None:
        self.controller.tasks.add(self.controller.opening.open(paths))

    def recent(self, but: str | None = None) -> list[tuple[str, Action]]:
        files = recent_files(self.preferences)
        return [(name, partial(self.open, paths)) for name, paths in files if paths[0] != but]

    def show_boggle(self, source: str | bytes = "") -> None:
        """Bring up the Boggle window, perhaps with the board in a file or a picture."""
        if not (self._boggle and self._boggle.winfo_exists()):
            self._boggle = self._open_boggle(self, self.preferences)
        self._boggle.deiconify()
        self._boggle.lift()
        if source:
            self._boggle.open(source)

    def close(self) -> None:
        self.controller.close()

    def report_callback_exception(
        self, kind: type[BaseException], error: BaseException, traceback: TracebackType | None
    ) -> None:
        show_unexpected(self, error)

    def _make_start_screen(self) -> StartScreen:
        task = self.task
        others = {
            "Try a sample": task(lambda controller: controller.opening.try_sample()),
            "Paste a puzzle": task(lambda controller: controller.opening.paste()),
            "Type a puzzle": task(lambda controller: controller.opening.new()),
            "Make a puzzle": task(lambda controller: controller.opening.make()),
            "Boggle": self.show_boggle,
        }
        select = task(lambda controller: controller.opening.choose())
        screen = StartScreen(self, self._icon, self.preferences, select, others)
        if last := self._autosave_folder.last_puzzle():
            screen.offer_last(last.name, task(lambda controller: controller.opening.resume(last)))
        if recent := self.recent(but=last.source if last else None):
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
