"""The running app. It holds the open document, and keeps it solved, shown and stored."""

import gc
import tkinter as tk
from collections.abc import Callable, Sequence
from threading import Thread
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from wordsearch.common.about import NAME
from wordsearch.common.work import Progress
from wordsearch.gui import changing, making, opening, saving
from wordsearch.gui.mend_view import MendView
from wordsearch.gui.puzzle_view import PuzzleView
from wordsearch.gui.your_puzzles import YourPuzzles
from wordsearch.solution import Solution
from wordsearch.solving.solver import DEFAULT_DICTIONARY
from wordsearch.state import browser, keeping
from wordsearch.state.document import Document
from wordsearch.state.loading import Draft
from wordsearch.state.mode import MIN_LENGTH, Mode, SolveRequest
from wordsearch.state.playing import Playing
from wordsearch.state.solve_state import SolveState
from wordsearch.state.store import KEEP_WITHIN, Setting, Slot
from wordsearch.widgets import clipboard
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import Notice
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.pasting import accept_drops
from wordsearch.widgets.tasks import BackgroundSolver, JobBar, Task, TaskQueue

if TYPE_CHECKING:
    from wordsearch.gui.main_window import MainWindow

P = ParamSpec("P")
T = TypeVar("T")

_DICTIONARY = Setting("dictionary", DEFAULT_DICTIONARY)
_HEAD_START = 250  # milliseconds, in which what is to show has the processor to itself
_WATCHED_EVERY = 1000  # milliseconds between looks at the store


class App(SolveState[SolveRequest, Solution]):
    """Owns the main window's mode, which has the document, and its tasks and views."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window.preferences, _DICTIONARY)
        self.window, self.store = window, window.preferences.store
        self.is_open = False
        """Whether a document shows. If not, the mode has a blank one that nobody sees."""
        self.mode = Mode(Document.blank())
        self.tasks, self.dialogs = TaskQueue(window), window.dialogs
        self.view, self.your_puzzles = PuzzleView(self), YourPuzzles(self)
        self._solver = BackgroundSolver(self.view, self, SolveRequest.solve_for_screen)
        self._refresh_soon = Delay(window, 0, self.refresh)  # so that waiting keys go first
        self._keep_soon = Delay(window, KEEP_WITHIN, self.keep)
        self._book_search = JobBar(tk.Frame(window))  # never shown, since nobody waits for it
        self._search_soon = Delay(window, _HEAD_START, self._search_book)
        self._watch_soon = Delay(window, _WATCHED_EVERY, self._watch_store)
        self._loss = f"Your work cannot be kept, since {self.store.folder} cannot be written to."
        self._warning: Notice | None = None
        self.mending: MendView | None = None
        self._was_open = False
        """Whether a document waits behind the text that is being mended."""
        self._watch_store()
        Delay(window, _HEAD_START, self.store.clear_removed).start()
        others = (opening.paste, opening.new, making.make, opening.boggle, opening.try_sample)
        window.start_screen.connect(self.task(opening.choose), [*map(self.task, others)])
        accept_drops(window, self.open)
        bind_keys(window, {"Escape": self.escape})
        window.protocol("WM_DELETE_WINDOW", self.quit)
        window.bind("<<Quit>>", lambda _: self.quit())  # from the Boggle window
        window.createcommand("tk::mac::Quit", self.quit)
        window.createcommand("::tk::mac::OpenDocument", lambda *paths: self.open(paths))

    @property
    def document(self) -> Document:
        return self.mode.document

    def task(
        self, make: Callable[Concatenate["App", P], Task], *values: P.args, **named: P.kwargs
    ) -> Action:
        """What a button or a menu item runs, to add a task that takes the app."""
        return lambda: self.tasks.add(make(self, *values, **named))

    def open(self, paths: Sequence[str]) -> None:
        self.tasks.add(opening.open_files(self, paths))

    async def show(self, document: Document) -> bool:
        """Put a document in place of the start screen or the open one, unless that is to stay."""
        before, origin, start_screen = self.document, self.document.origin, self.window.start_screen
        if not await self._leave():
            return False
        if before.origin is not origin and before.origin.path == document.origin.path:
            document = before  # it has just been saved over the file that was read, so it is newer
        if document.book is not before.book:
            self._book_search.stop()
            self._search_soon.restart()
        document.play.is_on |= start_screen.hides.is_ticked
        start_screen.hides.show(False)
        self.mode = Playing(document) if document.play.is_on else Mode(document)
        self.is_open, self.solve_error = True, ""
        self._answered, document.on_change = None, self._on_change
        self.refresh()
        self._show_screen()
        return True

    def refresh(self) -> None:
        """Solve the puzzle if it has changed, and show it. Every change leads here."""
        self._solver.solve()  # most puzzles are solved at once, and so painted only once
        if not self.unsolved:
            self._refresh_soon.cancel()  # which the solution has just asked for
        if self.is_open:
            star = "*" if self.document.differs_from_file else ""
            self.window.title(f"{star}{self.document.name} - {NAME}")
            self.view.refresh()
            self._keep_soon.start()
            if self.document.reading.needs_new_grids:
                self.tasks.add_once(changing.follow_list(self))

    def keep(self) -> None:
        if self.is_open:
            keeping.keep(self.store, self.mode)

    def choose(self, setting: Setting[T], value: T) -> None:
        self.preferences.set(setting, value)
        self._on_change()

    def toggle_playing(self) -> None:
        self.document.play.is_on = not self.mode.hides
        self.mode = (Mode if self.mode.hides else Playing)(self.document, self.mode)
        self.refresh()

    async def close(self) -> None:
        """Go back to the start screen."""
        if await self._leave():
            self.refresh()  # which drops any solving that is in hand
            self._show_screen()

    def mend(self, draft: Draft, slot: Slot) -> None:
        """Show a text that cannot be read. Any open document waits behind it."""
        self.stop_mending()
        self.keep()
        self._was_open, self.is_open = self.is_open, False
        self.mending = MendView(self, draft, slot)
        self._show_screen()

    def stop_mending(self) -> None:
        if self.mending:
            self.mending.destroy()
            self.mending, self.is_open = None, self._was_open
            self.refresh()
            self._show_screen()

    def next_doubt(self) -> None:
        self.mending.card.take_focus() if self.mending else self.view.panel.next_doubt()

    def escape(self) -> None:
        if not (self.tasks.cancel() or self._solver.bar.cancel()) and self.is_open:
            self.mode.review = None
            self.view.panel.words.clear()
            if self.view.panel.card.has_focus:
                self.view.panel.words.focus_list()

    def quit(self) -> None:
        self.tasks.stop_reading()
        self.tasks.add_once(self._quit())

    @property
    def request(self) -> SolveRequest | None:
        return self.request_now() if self.is_open else None

    def request_now(self) -> SolveRequest:
        reading = self.document.reading
        search = self.dictionary.name, self.dictionary.times_chosen
        variant, awaits_words = self.document.play.variant, self.mode.awaits_words
        own = reading.puzzle, reading.picture, reading.language
        return SolveRequest(*own, *search, self.preferences.get(MIN_LENGTH), variant, awaits_words)

    def _show(self, answer: Solution | None) -> None:
        self.mode.show(answer)

    def _on_change(self) -> None:
        self._refresh_soon.start()

    def _show_screen(self) -> None:
        start_screen = self.window.start_screen
        shown = self.mending or (self.view if self.is_open else start_screen)
        for screen in {start_screen, self.view} - {shown}:
            screen.pack_forget()
        shown.pack(side="bottom", fill="both", expand=True)
        if not self.is_open:
            self.window.title(NAME)
        if shown is start_screen:
            self.your_puzzles.refresh()
            start_screen.select.focus_set()

    async def _leave(self) -> bool:
        """Let go of the open document, unless the user says not to."""
        self.stop_mending()
        answer = await saving.ask_before_leaving(self) if self.is_open else saving.Leaving.KEEP
        if answer:
            self.keep()
            self.is_open = False
        slot = self.document.slot
        if answer is saving.Leaving.GIVE_UP:
            await self.tasks.work("Closing…", lambda _: keeping.give_up(self.store, slot), False)
        return answer is not None

    async def _quit(self) -> None:
        self.window.sizing.remember()
        await self.close()
        if self.is_open:
            return
        await self.tasks.work("Closing…", lambda _: self.store.flush(), can_cancel=False)
        choices = {"Stay": False, "Quit anyway": True}
        if not self.store.is_losing_work or await self.tasks.ask("Quit?", self._loss, choices):
            gc.collect()  # or the writer might free a Tk object, and wait on us as we wait on it
            Thread(target=browser.remove_pages).start()  # the process stays until it is done
            clipboard.leave_to_system()
            self.window.destroy()

    def _search_book(self) -> None:
        """Look for the rest of a book's puzzles, and count them on screen as they are found."""
        book = self.document.book

        def search(progress: Progress) -> None:
            book.find_rest(progress)
            book.standings = keeping.standings(self.store) if book.found[1:] else {}

        def show_count(_: object = None) -> None:
            if book.found[1:]:
                self._on_change()

        if self._book_search.is_busy:
            show_count()
        else:
            self._book_search.start("", search, show_count)
        if not book.is_complete:
            self._search_soon.start()

    def _watch_store(self) -> None:
        """Try any failed writes again, and say once, in the window in use, what is wrong."""
        self._watch_soon.start()
        self.store.flush_soon()
        if self.store.has_news:  # from Boggle, say
            self.your_puzzles.refresh()
        if self.store.notices:
            Notice(self.window, self.store.notices.pop(0))
        if self.store.is_losing_work and not self._warning:
            focus = str(self.window.tk.call("focus")).partition(".popdown")[0]  # which is Tk's own
            in_use = self.window.nametowidget(focus or ".").winfo_toplevel()
            self._warning = Notice(in_use, f"{self._loss} Save it as you go.")
        elif self._warning and not self.store.is_losing_work:
            self._warning.destroy()
            self._warning = None
