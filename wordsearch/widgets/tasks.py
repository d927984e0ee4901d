"""Background work: a job with its progress bar, a queue of tasks, and the solver that keeps up.

A task is an action of several steps, such as opening or saving. It is a coroutine, so it reads
from top to bottom although it waits for the user's answers and for jobs.
"""

import threading
import time
import tkinter as tk
from collections import deque
from collections.abc import Callable, Coroutine, Generator, Mapping
from functools import partial
from tkinter import ttk
from typing import Generic, NoReturn, ParamSpec, TypeVar

from wordsearch.common.work import Cancelled, InputError, Progress
from wordsearch.state.solve_state import Answer, Request, SolveState
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em

P = ParamSpec("P")
T = TypeVar("T")
Task = Coroutine[None, None, object]
_QUIET_SECONDS = 0.3
_INSTANT_SECONDS = 0.02


class _Failed(Exception):
    """Ends a task whose failure the user has been told of."""


class _Pause:
    def __await__(self) -> Generator[None, None, None]:
        yield


class TaskQueue:
    """Runs tasks one at a time, in the order that they were added."""

    def __init__(self, window: tk.Misc) -> None:
        self._window = window
        self._queue: deque[Task] = deque()
        self._is_advancing = self._is_output = False
        self._dialog: tk.Toplevel | None = None
        self._bar = JobBar(window, on_cancel=self._drop_current)
        self._wake = Delay(self._bar, 0, self._advance)
        self._bar.bind("<Destroy>", lambda _: self._drop_all(), add=True)

    def add(self, task: Task) -> None:
        self._queue.append(task)
        self._advance()

    def action(self, make: Callable[P, Task]) -> Callable[P, None]:
        """What a button or a menu item runs, to add a task."""
        return lambda *values, **named: self.add(make(*values, **named))

    def add_once(self, task: Task) -> None:
        """Add a task, unless the same one is waiting or the user has a question to answer."""
        if self._dialog or _name(task) in map(_name, self._queue):
            task.close()
        else:
            self.add(task)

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
        failure: str = "",
    ) -> T:
        """Run `work` off the Tk thread. Cancel ends the whole task.

        So does bad input, if there is a `failure` to head the message. Otherwise it is raised.
        """
        self._is_output = is_output
        outcomes: list[Callable[[], T]] = []

        def run(progress: Progress) -> None:
            try:
                value = work(progress)
                outcomes.append(lambda: value)
            except Exception as error:
                outcomes.append(partial(_reraise, error))

        self._bar.start(label, run, lambda _: self._wake.restart(), None, can_cancel)
        while self._bar.is_busy:
            await _Pause()
        try:
            return outcomes[0]()
        except InputError as error:
            if not failure:
                raise
            await self.tell(failure, error.sentence)
            raise _Failed from None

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
        if self._is_advancing:  # a system dialog handles events from inside a task
            return None
        self._is_advancing = True
        try:
            while self._queue:
                task = self._queue[0]
                try:
                    return task.send(None)
                except Exception as error:
                    if self._queue:
                        self._queue.popleft().close()
                    if not isinstance(error, StopIteration | _Failed):
                        self._wake.restart()
                        raise
        finally:
            self._is_advancing = False

    def _drop_current(self) -> None:
        self._queue.popleft().close()
        self._advance()

    def _drop_all(self) -> None:
        first = 1 if self._is_advancing else 0  # a running coroutine cannot be closed
        for task in list(self._queue)[first:]:
            task.close()
        self._queue.clear()


def _name(task: Task) -> str:
    return getattr(task, "__qualname__", "")


class _Job:
    """All that the two threads share. The worker never touches Tk."""

    def __init__(self) -> None:
        self.started = time.monotonic()
        self.share = 0.0
        self.is_cancelled = False
        self.finish: Action | None = None

    def report(self, share: float) -> None:
        if self.is_cancelled:
            raise Cancelled
        self.share = share


class JobBar(ttk.Frame):
    """Runs one job at a time, and lies over the bottom of its parent while that is slow."""

    ground = "surface"

    def __init__(self, parent: tk.Misc, on_cancel: Action | None = None) -> None:
        super().__init__(parent, padding=em(parent, 0.5), style="Panel.TFrame")
        self._job: _Job | None = None
        self._on_cancel = on_cancel
        self._label = ttk.Label(self)
        self._bar = ttk.Progressbar(self, length=em(self, 4))
        self._button = ttk.Button(self, text="Cancel", command=self.cancel)
        self._button.pack(side="right")
        self._label.pack(side="left", padx=(em(self, 0.4), 0))
        self._bar.pack(fill="x", expand=True, ipady=em(self, 0.1), padx=em(self, 0.7))
        self._next_poll = Delay(self, 15, self._poll)
        self.bind("<Destroy>", lambda _: self._abandon(), add=True)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(
        self,
        label: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[InputError], object] | None = None,
        can_cancel: bool = True,
    ) -> None:
        """Run `work` in place of any earlier job, whose result is then never delivered."""
        self.stop()
        job = self._job = _Job()
        self._label.configure(text=label)
        self._button.configure(state="normal" if can_cancel else "disabled")

        def run() -> None:
            try:
                job.finish = partial(done, work(job.report))
            except Cancelled:
                pass
            except InputError as error:
                job.finish = partial(failed or _reraise, error)
            except Exception as error:
                job.finish = partial(_reraise, error)

        worker = threading.Thread(target=run, daemon=True)
        worker.start()
        worker.join(_INSTANT_SECONDS)  # most jobs end here, sooner than a poll would notice
        self._poll()

    def cancel(self) -> bool:
        """Stop at the user's wish, and say whether there was anything to stop."""
        if not self._job or self._button.instate(["disabled"]):
            return False
        self.stop()
        if self._on_cancel:
            self._on_cancel()
        return True

    def stop(self) -> None:
        self._abandon()
        self._next_poll.cancel()
        self.place_forget()

    def _abandon(self) -> None:
        if self._job:
            self._job.is_cancelled = True
        self._job = None

    def _poll(self) -> None:
        job = self._job
        if job and job.finish:
            self.stop()
            job.finish()
        elif job:
            if time.monotonic() - job.started > _QUIET_SECONDS:
                self._show(job.share)
            self._next_poll.restart()

    def _show(self, share: float) -> None:
        if not share:
            self._bar.configure(mode="indeterminate")
            self._bar.step(2)
        elif (percent := round(100 * share)) != self._bar["value"]:  # each change is a repaint
            self._bar.configure(mode="determinate", value=percent)
        if not self.winfo_manager():
            self.place(relx=0, rely=1, relwidth=1, anchor="sw")
            self.lift()


def _reraise(error: Exception) -> NoReturn:
    raise error


class BackgroundSolver(Generic[Request, Answer]):
    """Solves whatever a game has unsolved, and drops that work as soon as it is out of date."""

    def __init__(
        self,
        parent: tk.Misc,
        state: SolveState[Request, Answer],
        solve: Callable[[Request, Progress], Answer | None],
        wait_milliseconds: int = 0,
    ) -> None:
        self._state, self._solve = state, solve
        self._request: Request | None = None
        self.bar = JobBar(parent, self._on_cancel)
        waiting = Delay(self.bar, wait_milliseconds, self._start)
        self._begin = waiting.restart if wait_milliseconds else self._start

    def solve(self) -> None:
        """Start on what is unsolved, unless that is in hand."""
        if self._state.unsolved != self._request:
            self._request = self._state.unsolved
            self.bar.stop()
            self._begin()

    def _start(self) -> None:
        if request := self._request:
            done, failed = partial(self._state.accept, request), partial(self._state.fail, request)
            self.bar.start("Solving…", partial(self._solve, request), done, failed)

    def _on_cancel(self) -> None:
        if self._request:
            self._state.accept(self._request, None, "Solving was cancelled.")
