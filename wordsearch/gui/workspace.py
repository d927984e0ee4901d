"""All of the main window that the start screen can appear without."""

import gc
import tkinter as tk
from functools import partial

from wordsearch.common import browser
from wordsearch.common.about import NAME
from wordsearch.common.state.preferences import Preferences
from wordsearch.common.state.user_folder import KEEP_WITHIN
from wordsearch.common.widgets import clipboard
from wordsearch.common.widgets.delay import Delay
from wordsearch.common.widgets.drops import accept_drops
from wordsearch.common.widgets.errands import Errands
from wordsearch.common.widgets.file_dialogs import FileDialogs
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.not_kept import NotKeptStrip
from wordsearch.common.widgets.window_size import WindowSize
from wordsearch.gui import teaching
from wordsearch.gui.file_actions import FileActions
from wordsearch.gui.opening import Opening
from wordsearch.gui.puzzle_view import PuzzleView
from wordsearch.gui.saving import Saving
from wordsearch.state.desk import Desk
from wordsearch.state.keeper import Keeper
from wordsearch.state.session import Session
from wordsearch.state.shelf import Shelf


class Workspace:
    def __init__(
        self,
        window: tk.Tk,
        preferences: Preferences,
        shelf: Shelf,
        size: WindowSize,
        make_room: Action,
    ) -> None:
        self._window, self._size, self._make_room = window, size, make_room
        self._shown: Session | None = None
        self.desk = desk = Desk(preferences)
        self.keeper, self.errands = Keeper(shelf), Errands(window)
        dialogs, errand = FileDialogs(window, preferences), self.errands.action
        self.saving = saving = Saving(desk, self.errands, dialogs)
        self.opening = opening = Opening(window, desk, self.keeper, self.errands, dialogs, saving)
        actions = FileActions(
            open=errand(opening.choose),
            print=errand(saving.print_pages),
            add_bank=errand(opening.choose_bank),
            mend=errand(partial(teaching.mend, self.errands, desk)),
            save=errand(saving.save),
            save_picture=errand(partial(saving.export, is_picture=True)),
            point_out_grid=errand(opening.point_out_grid),
            turn_picture=lambda quarters: self.errands.add(opening.turn_picture(quarters)),
            choose_puzzle=lambda number: self.errands.add(opening.another(number)),
        )
        self.view = PuzzleView(window, desk, dialogs, actions)
        self._keep_soon = Delay(window, KEEP_WITHIN, self._keep)
        self._check_soon = Delay(window, KEEP_WITHIN, self._check_kept)
        self._not_kept = NotKeptStrip(window)
        self.keeper.writing.connect(self._check_soon.start)
        desk.changed.connect(self._refresh)
        accept_drops(window, lambda paths: self.errands.add(opening.open(paths)))

    def escape(self) -> None:
        if not self.errands.cancel() and self.desk.session:
            self.view.escape()

    def close(self) -> None:
        self.errands.stop_reading()
        self.errands.add_once(self._quit())

    async def _quit(self) -> None:
        if await self.saving.may_close():
            gc.collect()  # or the writer might free a Tk object, and wait on us as we wait on it
            self._size.remember()
            self._keep()
            self.keeper.close()
            browser.remove_page()
            clipboard.leave_to_system()
            self._window.destroy()

    def _refresh(self) -> None:
        if not (session := self.desk.session):
            return
        document = session.document
        self._window.title(f"{'*' if document.is_unsaved else ''}{document.name} - {NAME}")
        self._keep_soon.start()
        is_new, self._shown = session is not self._shown, session
        self.view.refresh(session)
        if is_new:
            self._size.fit(*self.view.preferred_size(session))
            self.view.update_idletasks()  # or it would be drawn at the start screen's size first
            self._make_room()
            self.view.pack(side="bottom", fill="both", expand=True)

    def _keep(self) -> None:
        if self.desk.session:
            self.keeper.keep(self.desk.session)

    def _check_kept(self) -> None:
        if self.keeper.is_writing:
            self._check_soon.start()
        elif self.keeper.has_failed:
            self._not_kept.show_once("Save your work as you go.")
