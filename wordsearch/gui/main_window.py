"""The app's window: the start screen or the open puzzle, under one menu bar."""

import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from types import TracebackType

from wordsearch.common import browser
from wordsearch.common.about import NAME
from wordsearch.common.state.preferences import Preferences
from wordsearch.common.widgets import clipboard, inputs, theme
from wordsearch.common.widgets.appearance import appearance_items
from wordsearch.common.widgets.dialog import show_unexpected
from wordsearch.common.widgets.errands import Errand, Errands
from wordsearch.common.widgets.files import FileDialogs, accept_drops
from wordsearch.common.widgets.focus import show_focus
from wordsearch.common.widgets.inputs import Delay
from wordsearch.common.widgets.menus import add_field_menu, add_menu_bar
from wordsearch.common.widgets.shortcuts import prepare_fields
from wordsearch.common.widgets.window_size import WindowSize
from wordsearch.gui import teaching
from wordsearch.gui.file_actions import FileActions
from wordsearch.gui.menu_bar import MenuBar
from wordsearch.gui.notices import RecoveryStrip
from wordsearch.gui.opening import Opening
from wordsearch.gui.puzzle_view import PuzzleView
from wordsearch.gui.saving import Saving
from wordsearch.gui.start_screen import StartScreen
from wordsearch.state.desk import Desk
from wordsearch.state.keeper import Keeper, Kept
from wordsearch.state.session import Session

OpenBoggle = Callable[[tk.Misc, Preferences], tk.Toplevel]

# In lines of text. Below the least size, the side panel crowds out the grid.
_LEAST_SIZE, _START_SIZE = (46, 27), (46, 31)
_KEEP_WITHIN = 300  # milliseconds from an edit to its copy on disk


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
    window.after_idle(window.open, files)
    return window


class MainWindow(tk.Tk):
    def __init__(self, open_boggle: OpenBoggle) -> None:
        super().__init__(className="WordPuzzleSolver")
        self._preferences = Preferences()
        theme.apply_theme(self, self._preferences)
        prepare_fields(self)
        add_field_menu(self)
        show_focus(self)
        self._icon = theme.set_icon(self)
        self.title(NAME)
        self._open_boggle = open_boggle
        self._boggle: tk.Toplevel | None = None
        self._shown: Session | None = None
        self._recovery: RecoveryStrip | None = None

        self.desk = desk = Desk(self._preferences)
        self._keeper, self._errands = Keeper(), Errands(self)
        self._dialogs = dialogs = FileDialogs(self, self._preferences)
        self._saving = Saving(desk, self._errands, dialogs)
        self._opening = Opening(self, desk, self._keeper, self._errands, dialogs, self._saving)
        self._keep_soon = Delay(self, _KEEP_WITHIN, self._keep)
        desk.changed.connect(self._refresh)

        files = (self._opening, self._saving)
        self._menu_bar = MenuBar(
            self, desk, self._errands, files, lambda: self.view, self.show_boggle, self.close
        )
        self.start_screen = self._make_start_screen()
        self._offer_recovery()
        add_menu_bar(self, self._menu_bar.menus(appearance_items(self, self._preferences)))
        inputs.bind_keys(self, {"Escape": self._escape})
        self.protocol("WM_DELETE_WINDOW", self.close)
        self.createcommand("tk::mac::Quit", self.close)
        self.createcommand("::tk::mac::OpenDocument", lambda *paths: self.open(paths))
        self._size = WindowSize(self, self._preferences, "window", _LEAST_SIZE, _START_SIZE)
        Delay(self, 150, self._finish_starting).restart()

    @cached_property
    def view(self) -> PuzzleView:
        """Built once the start screen is up, which is sooner without it."""
        opening, saving, errand = self._opening, self._saving, self._errands.action
        actions = FileActions(
            open=errand(opening.choose),
            print=errand(saving.print_pages),
            add_bank=errand(opening.choose_bank),
            mend=errand(self._mend),
            save=errand(saving.save),
            save_picture=errand(partial(saving.export, is_picture=True)),
            point_out_grid=errand(opening.point_out_grid),
            choose_puzzle=lambda number: self._errands.add(opening.another(number)),
        )
        return PuzzleView(self, self.desk, self._dialogs, actions)

    def open(self, paths: Sequence[str]) -> None:
        self._errands.add(self._opening.open(paths))

    def show_boggle(self) -> None:
        if not (self._boggle and self._boggle.winfo_exists()):
            self._boggle = self._open_boggle(self, self._preferences)
        self._boggle.deiconify()
        self._boggle.lift()

    def close(self) -> None:
        self._errands.add_once(self._quit())

    def report_callback_exception(
        self, kind: type[BaseException], error: BaseException, traceback: TracebackType | None
    ) -> None:
        show_unexpected(self, error)

    async def _mend(self) -> None:
        if self.desk.session:
            await teaching.mend(self._errands, self.desk.session)

    async def _quit(self) -> None:
        if await self._saving.may_close():
            self._size.remember()
            self._keep()
            self._keeper.close()
            browser.remove_page()
            clipboard.leave_to_system()
            self.destroy()

    def _make_start_screen(self) -> StartScreen:
        opening, errand = self._opening, self._errands.action
        others = {
            "Try a sample": errand(partial(opening.open_sample, "coding_puzzle.txt")),
            "Try a photo": errand(partial(opening.open_sample, "harbour_photo.jpg")),
            "Paste a puzzle": errand(opening.paste),
            "Type a puzzle": errand(opening.new),
            "Make a puzzle": errand(opening.make),
            "Boggle": self.show_boggle,
        }
        screen = StartScreen(self, self._icon, self.desk, errand(opening.choose), others)
        if last := self._keeper.last_puzzle():
            screen.offer_last(last.name, errand(partial(opening.resume, last)))
        if recent := self._menu_bar.recent():
            screen.offer_recent(recent)
        screen.pack(side="bottom", fill="both", expand=True)
        return screen

    def _offer_recovery(self) -> None:
        async def settle(how: Callable[[Kept], Errand], work: Kept) -> None:
            await how(work)
            self._offer_recovery()

        def button(how: Callable[[Kept], Errand]) -> Callable[[Kept], None]:
            return lambda work: self._errands.add_once(settle(how, work))

        if self._recovery:
            self._recovery.destroy()
        self._recovery = None
        for work in self._keeper.left_behind()[:1]:
            recover, discard = button(self._opening.recover), button(self._opening.discard)
            self._recovery = RecoveryStrip(self, work, recover, discard)
            self._recovery.pack(side="top", fill="x", before=self.pack_slaves()[0])

    def _finish_starting(self) -> None:
        self.view.update_idletasks()
        accept_drops(self, self.open)

    def _refresh(self) -> None:
        if not (session := self.desk.session):
            return
        document = session.document
        self.title(f"{'*' if document.is_unsaved else ''}{document.name} - {NAME}")
        self._keep_soon.start()
        is_new, self._shown = session is not self._shown, session
        if is_new:
            self.start_screen.pack_forget()
            self.view.pack(side="bottom", fill="both", expand=True)
        self.view.refresh(session)
        if is_new:
            self._size.fit(*self.view.preferred_size(session))

    def _keep(self) -> None:
        if self.desk.session:
            self._keeper.keep(self.desk.session)

    def _escape(self) -> None:
        if not self._errands.cancel() and self.desk.session:
            self.view.escape()
