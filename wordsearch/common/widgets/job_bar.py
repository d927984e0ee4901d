"""Work off the Tk thread, with a progress bar and Cancel once it takes more than a moment."""

import threading
import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TypeVar

from wordsearch.common.errors import InputError
from wordsearch.common.progress import Cancelled, Progress
from wordsearch.common.widgets.delay import Delay
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.theme import em

T = TypeVar("T")

_QUIET_SECONDS = 0.3
_INSTANT_SECONDS = 0.02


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

    def __init__(self, parent: tk.Misc, on_cancel: Action | None = None) -> None:
        super().__init__(parent, padding=em(parent, 0.5), style="Notice.TFrame")
        self._job: _Job | None = None
        self._on_cancel = on_cancel
        self._label = ttk.Label(self, style="Notice.TLabel")
        self._bar = ttk.Progressbar(self, length=em(self, 4))
        self._button = ttk.Button(self, text="Cancel", command=self.cancel)
        self._button.pack(side="right")
        self._label.pack(side="left")
        self._bar.pack(fill="x", expand=True, padx=em(self, 0.7))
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
        if share:
            self._bar.configure(mode="determinate", value=100 * share)
        else:
            self._bar.configure(mode="indeterminate")
            self._bar.step(2)
        if not self.winfo_manager():
            self.place(relx=0, rely=1, relwidth=1, anchor="sw")
            self.lift()


def _reraise(error: Exception) -> None:
    raise error
