"""Keeping a desk's answers up to date, in either game."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import Generic, Protocol, TypeVar

from wordsearch.common.errors import InputError
from wordsearch.common.progress import Progress
from wordsearch.common.widgets.delay import Delay
from wordsearch.common.widgets.job_bar import JobBar

Problem = TypeVar("Problem")
Answer = TypeVar("Answer", contravariant=True)


class Desk(Protocol[Problem, Answer]):
    @property
    def unsolved(self) -> Problem | None: ...

    def accept(self, problem: Problem, answer: Answer | None, trouble: str = "", /) -> None: ...

    def fail(self, problem: Problem, error: InputError) -> None: ...


class Solver(Generic[Problem, Answer]):
    """Solves what the desk has open, and drops that work as soon as the desk moves on."""

    def __init__(
        self,
        parent: tk.Misc,
        desk: Desk[Problem, Answer],
        solve: Callable[[Problem, Progress], Answer | None],
        wait_milliseconds: int = 0,
    ) -> None:
        self._desk, self._solve = desk, solve
        self._problem: Problem | None = None
        self.bar = JobBar(parent, self._on_cancel)
        waiting = Delay(self.bar, wait_milliseconds, self._start)
        self._begin = waiting.restart if wait_milliseconds else self._start

    def catch_up(self) -> None:
        if self._desk.unsolved != self._problem:
            self._problem = self._desk.unsolved
            self.bar.stop()
            self._begin()

    def _start(self) -> None:
        if problem := self._problem:
            done, failed = partial(self._desk.accept, problem), partial(self._desk.fail, problem)
            self.bar.start("Solving…", partial(self._solve, problem), done, failed)

    def _on_cancel(self) -> None:
        if self._problem:
            self._desk.accept(self._problem, None, "Solving was cancelled.")
