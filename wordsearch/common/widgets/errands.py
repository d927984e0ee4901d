"""Actions of several steps, such as opening and saving, done one at a time in the order asked.

An errand is a coroutine, so it reads from top to bottom although it waits for the user's answers
and for background work.
"""

import tkinter as tk
from collections import deque
from collections.abc import Callable, Coroutine, Generator, Mapping
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from wordsearch.common.progress import Progress
from wordsearch.common.widgets.delay import Delay
from wordsearch.common.widgets.dialog import Dialog
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.job_bar import JobBar

T = TypeVar("T")
Errand = Coroutine[None, None, object]


class _Pause:
    def __await__(self) -> Generator[None, None, None]:
        yield


class Errands:
    def __init__(self, window: tk.Misc) -> None:
        self._window = window
        self._queue: deque[Errand] = deque()
        self._is_advancing = self._is_output = False
        self._dialog: tk.Toplevel | None = None
        self._bar = JobBar(window, on_cancel=self._drop_current)
        self._wake = Delay(self._bar, 0, self._advance)
        self._bar.bind("<Destroy>", lambda _: self._drop_all(), add=True)

    def add(self, errand: Errand) -> None:
        self._queue.append(errand)
        self._advance()

    def action(self, make: Callable[[], Errand]) -> Action:
        """What a button or a menu item runs, to add an errand."""
        return lambda: self.add(make())

    def add_once(self, errand: Errand) -> None:
        """Add an errand, unless the same one is waiting or the user has a question to answer."""
        if self._dialog or _name(errand) in map(_name, self._queue):
            errand.close()
        else:
            self.add(errand)

    def cancel(self) -> bool:
        """Stop any background work that can be stopped, and say whether there was some."""
        return self._bar.cancel()

    def stop_reading(self) -> None:
        """Cancel the work in hand and any that follows it, unless that makes a file or a page."""
        while not self._is_output and self.cancel():
            pass

    async def work(
        self,
        label: str,
        work: Callable[[Progress], T],
        can_cancel: bool = True,
        is_output: bool = False,
    ) -> T:
        """Run `work` off the Tk thread. Cancel ends the whole errand."""
        self._is_output = is_output
        outcome: Future[T] = Future()

        def run(progress: Progress) -> None:
            try:
                outcome.set_result(work(progress))
            except Exception as error:
                outcome.set_exception(error)

        self._bar.start(label, run, lambda _: self._wake.restart(), can_cancel=can_cancel)
        while self._bar.is_busy:
            await _Pause()
        return outcome.result()

    async def ask(self, heading: str, message: str, choices: Mapping[str, T | None]) -> T | None:
        """The value of the button that the user presses, or None."""
        answers: list[T | None] = [None]
        buttons = {caption: partial(answers.append, value) for caption, value in choices.items()}
        await self.until_closed(Dialog(self._window, heading, message, buttons))
        return answers[-1]

    async def tell(self, heading: str, message: str, copyable: str = "") -> None:
        await self.until_closed(Dialog(self._window, heading, message, copyable=copyable))

    async def until_closed(self, dialog: tk.Toplevel) -> None:
        self._dialog = dialog
        dialog.bind("<Destroy>", lambda _: self._wake.restart() if self._queue else None, add=True)
        while dialog.winfo_exists():
            await _Pause()
        self._dialog = None

    def _advance(self) -> None:
        if self._is_advancing:  # a system dialog handles events from inside an errand
            return None
        self._is_advancing = True
        try:
            while self._queue:
                errand = self._queue[0]
                try:
                    return errand.send(None)
                except Exception as error:
                    if self._queue:
                        self._queue.popleft().close()
                    if not isinstance(error, StopIteration):
                        self._wake.restart()
                        raise
        finally:
            self._is_advancing = False

    def _drop_current(self) -> None:
        self._queue.popleft().close()
        self._advance()

    def _drop_all(self) -> None:
        first = 1 if self._is_advancing else 0  # a running coroutine cannot be closed
        for errand in list(self._queue)[first:]:
            errand.close()
        self._queue.clear()


def _name(errand: Errand) -> str:
    return getattr(errand, "__qualname__", "")
