"""Wires the main window's state to its views, and starts solving."""

import gc
import time
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from wordsearch.common.about import NAME
from wordsearch.common.phrases import count, shortened
from wordsearch.gui.opening import Opening
from wordsearch.gui.puzzle_view import PuzzleView
from wordsearch.gui.saving import Saving
from wordsearch.gui.side_panel import FileActions
from wordsearch.gui.start_screen import StartActions, StartScreen
from wordsearch.state import browser, edits
from wordsearch.state.app_state import AppState, SolveRequest
from wordsearch.state.autosave import Autosaver
from wordsearch.state.kept_sets import KeptSet
from wordsearch.state.preferences import Preferences
from wordsearch.state.saved_work import AutosaveFolder, forget_recent
from wordsearch.state.session import Session
from wordsearch.state.user_folder import KEEP_WITHIN, TRY_AGAIN_AFTER
from wordsearch.widgets import clipboard
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.drops import accept_drops
from wordsearch.widgets.file_dialogs import FileDialogs
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.notice import Notice
from wordsearch.widgets.tasks import BackgroundSolver, JobBar, TaskQueue
from wordsearch.widgets.window_size import WindowSize
from wordsearch.worksheets.gui.printing import Printing
from wordsearch.worksheets.gui.set_editing import SetEditing
from wordsearch.worksheets.making.mend import filler_changes


class Controller:
    """Owns the main window's state, its tasks and its puzzle view, and keeps them in step."""

    def __init__(
        self,
        window: tk.Tk,
        preferences: Preferences,
        autosave_folder: AutosaveFolder,
        size: WindowSize,
        start_screen: StartScreen,
        show_boggle: Callable[[bytes], object],
    ) -> None:
        self._window, self._size, self._start_screen = window, size, start_screen
        self.folder, self.show_boggle = autosave_folder, partial(show_boggle, b"")
        self.state = state = AppState(preferences)
        self.autosaver, self.tasks = Autosaver(autosave_folder), TaskQueue(window)
        dialogs, task = FileDialogs(window, preferences), self.tasks.action
        self.sets = SetEditing(window, state, self.tasks)
        self.saving = saving = Saving(state, self.tasks, dialogs, self.sets)
        self.printing = printing = Printing(window, state, self.tasks, dialogs, self.sets)
        self.opening = opening = Opening(
            window,
            state,
            self.autosaver,
            self.tasks,
            dialogs,
            saving,
            self.show_and_solve,
            show_boggle,
        )
        actions = FileActions(
            open=task(opening.choose),
            print=task(printing.print_pages),
            add_bank=task(opening.choose_bank),
            mend=task(self._mend),
            save=task(saving.save),
            add_grids=task(self.sets.add_grids),
            correct_picture=task(opening.correct_picture),
            open_in_boggle=opening.open_in_boggle,
            choose_puzzle=task(opening.another),
        )
        self.view = PuzzleView(window, state, dialogs, actions)
        self._solver = BackgroundSolver(self.view, state, SolveRequest.solve_for_screen)
        self._solve_soon = Delay(window, 0, self._solver.solve)  # so that waiting keys go first
        self._follow_soon = Delay(window, 0, lambda: self.tasks.add_once(self.sets.follow_list()))
        self._keep_soon = Delay(window, KEEP_WITHIN, self._keep)
        self._check_soon = Delay(window, KEEP_WITHIN, self._check_kept)
        self._try_again = Delay(window, TRY_AGAIN_AFTER, self.autosaver.try_again)
        self._not_kept = Notice(window)
        self.autosaver.writing.connect(self._check_soon.start)
        state.changed.connect(self._refresh)
        self._connect_start_screen()
        self._looking = JobBar(tk.Frame(window))  # never shown, since nobody waits for it
        self._look_for_files()
        self._offer_recovery()
        accept_drops(window, self.open)
        bind_keys(window, {"Escape": self.escape})
        window.protocol("WM_DELETE_WINDOW", self.close)
        window.bind("<<Quit>>", lambda _: self.close())  # from the Boggle window
        window.createcommand("tk::mac::Quit", self.close)
        window.createcommand("::tk::mac::OpenDocument", lambda *paths: self.open(paths))

    def open(self, paths: Sequence[str]) -> None:
        self.tasks.add(self.opening.open(paths))

    def show_and_solve(self, session: Session) -> None:
        """Put a puzzle in place of the start screen, or of the last one."""
        self.state.open(session)
        self._refresh()
        self._solver.solve()  # most puzzles are solved at once, and so painted only once
        self._size.fit(*self.view.preferred_size(session))
        self.view.update_idletasks()  # or it would be drawn at the start screen's size first
        self._start_screen.pack_forget()
        self.view.pack(side="bottom", fill="both", expand=True)

    async def close_puzzle(self) -> None:
        """Go back to the start screen."""
        if (session := self.state.session) and await self.saving.may_close():
            self.autosaver.let_go(session)
            self.state.close()
            self._solver.solve()  # which drops any solving that is in hand
            await self.tasks.work("Closing…", lambda _: self.autosaver.wait(), can_cancel=False)
            self.view.pack_forget()
            self._window.title(NAME)
            self._start_screen.hides.show(False)
            self._start_screen.refresh()
            self._start_screen.pack(side="bottom", fill="both", expand=True)
            self._start_screen.select.focus_set()
            self._look_for_files()

    async def forget_recent(self) -> None:
        """Clear the recent files and the kept copy of the last puzzle, with its picture."""
        forget_recent(self.state.preferences)
        self.autosaver.forget_last()
        await self.tasks.work("Clearing…", lambda _: self.autosaver.wait(), can_cancel=False)
        self._start_screen.refresh()

    def _look_for_files(self) -> None:
        def look(_: object) -> None:
            self.folder.look_for_files(self.state.preferences)

        self._looking.start("", look, lambda _: self._start_screen.refresh())

    def escape(self) -> None:
        if not (self.tasks.cancel() or self._solver.bar.cancel()) and self.state.session:
            self.view.escape()

    def close(self) -> None:
        self.tasks.stop_reading()
        self.tasks.add_once(self._quit())

    def _connect_start_screen(self) -> None:
        task, opening = self.tasks.action, self.opening
        others: dict[str, Action] = {
            "Try a sample": task(opening.try_sample),
            "Paste a puzzle": task(opening.paste),
            "Type a puzzle": task(opening.new),
            "Make a puzzle": task(opening.make),
            "Boggle": self.show_boggle,
        }
        actions = StartActions(
            task(opening.choose),
            others,
            task(opening.resume),
            self.open,
            task(self._open_kept),
            partial(setattr, opening, "hides_next"),
        )
        self._start_screen.connect(actions)

    async def _open_kept(self, kept: KeptSet | None) -> None:
        await self.opening.open_kept(kept)
        self._start_screen.refresh()  # some may have been removed

    def _offer_recovery(self) -> None:
        """Offer the latest work that was left unsaved, and after that any other."""
        if not (left_behind := self.folder.left_behind()):
            return
        kept, window = left_behind[0], self._window

        async def settle(is_wanted: bool) -> None:
            await (self.opening.recover(kept) if is_wanted else self.opening.discard(kept))
            strip.destroy()
            self._offer_recovery()

        when = time.strftime("%d %B at %H:%M", time.localtime(kept.time)).lstrip("0")
        answers: dict[str, Action] = {
            "Recover": lambda: self.tasks.add_once(settle(True)),
            "Discard…": lambda: self.tasks.add_once(settle(False)),
        }
        strip = Notice(window)
        text = f"Your unsaved work on {shortened(kept.name)}, from {when}, was kept."
        strip.show(text, answers, "Recover")
        strip.put_at_top()

    async def _mend(self) -> None:
        """Change filler letters until no word is repeated or rude, if the user agrees."""
        tasks, session = self.tasks, self.state.session
        if not (session and (solution := session.answers.solution)):
            return None
        document = session.document
        letters = await tasks.work(
            "Looking for the fewest changes…",
            partial(filler_changes, solution, language=document.language),
        )
        if not letters:
            message = "Every letter at fault belongs to a word. Edit the puzzle, or make a new one."
            return await tasks.tell("No filler letter would help", message)
        changes = count(len(letters), "filler letter")
        warning = (
            "This alters the leftover letters, so it may spoil a hidden message. Undo reverses it."
        )
        is_wanted = await tasks.ask(
            f"Change {changes}?", warning, {"Mend it": True, "Cancel": False}
        )
        if is_wanted and document.puzzle == solution.puzzle:
            session.answers.announce_when_solved(f"Changed {changes}.", list(letters))
            document.record(edits.retype(document.content, letters), next(iter(letters)))
        return None

    async def _quit(self) -> None:
        if await self.saving.may_close():
            gc.collect()  # or the writer might free a Tk object, and wait on us as we wait on it
            self._size.remember()
            self._keep()
            self.autosaver.close()
            browser.remove_pages()
            clipboard.leave_to_system()
            self._window.destroy()

    def _refresh(self) -> None:
        if not (session := self.state.session):
            return
        document = session.document
        self._window.title(f"{'*' if document.is_unsaved else ''}{document.name} - {NAME}")
        self._keep_soon.start()
        self.view.refresh(session)
        self._solve_soon.start()
        if document.content.needs_new_grids:
            self._follow_soon.start()

    def _keep(self) -> None:
        if self.state.session:
            self.autosaver.keep(self.state.session)

    def _check_kept(self) -> None:
        if self.autosaver.is_writing:
            self._check_soon.start()
        elif self.autosaver.has_failed:
            self._not_kept.say_not_kept("Save your work as you go.")
            self._try_again.start()
        else:
            self._not_kept.pack_forget()
