"""The word bank, and the box that looks for any word."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from wordsearch.common.phrases import shortened
from wordsearch.common.progress import Progress
from wordsearch.common.spelling import letters
from wordsearch.common.widgets.inputs import Action, Delay, bind_keys
from wordsearch.common.widgets.job_bar import JobBar
from wordsearch.common.widgets.theme import em
from wordsearch.common.widgets.virtual_list import Row, VirtualList
from wordsearch.point import Point
from wordsearch.solution import Result, Solution
from wordsearch.solving.solver import look_up
from wordsearch.writing import describe


class WordList(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, on_select: Action, is_hidden: Callable[[Result], bool]
    ) -> None:
        super().__init__(parent)
        self._is_hidden = is_hidden
        self._solution: Solution | None = None
        self._results: tuple[Result, ...] = ()
        self._query = tk.StringVar(self)
        row = ttk.Frame(self)
        row.pack(fill="x", pady=(0, em(self, 0.4)))
        ttk.Label(row, text="Find any word ").pack(side="left")
        self.search_box = ttk.Entry(row, textvariable=self._query)
        self.search_box.pack(fill="x")
        self.table = VirtualList(self, {"Word": 8.5, "Where": 12.5}, on_select)
        self.table.pack(fill="both", expand=True)
        self._job = JobBar(self)
        self._pause = Delay(self, 120, self._search)
        self._query.trace_add("write", lambda *_: self._pause.restart())
        bind_keys(self.search_box, {"Return": self._search, "Down": self.table.enter})

    @property
    def selection(self) -> list[Result]:
        return [self._results[at] for at in self.table.selected]

    def show(self, solution: Solution) -> None:
        self._solution = solution
        self.clear()

    def clear(self) -> None:
        """List every word again, with none selected."""
        self._query.set("")
        self._pause.cancel()
        self._job.stop()
        self._list(self._solution.results if self._solution else ())

    def select_word(self, word: str) -> None:
        self.table.select([at for at, result in enumerate(self._results) if result.word == word])

    def select_through(self, point: Point) -> None:
        self.clear()
        results = self._results

        def passing(_: Progress) -> list[int]:
            return [
                at
                for at, result in enumerate(results)
                if any(match.covers(point) for match in result.matches)
            ]

        self._job.start("Looking…", passing, self.table.select, lambda _: None)

    def _search(self) -> None:
        self._pause.cancel()
        solution, text = self._solution, self._query.get().strip()
        if not solution or not letters(text):
            self._job.stop()
            self._list(solution.results if solution else ())
            self.table.select([])
            return

        def found(results: tuple[Result, ...]) -> None:
            self._list(results)
            self.table.select([0] if results else [])

        self._job.start(
            "Looking…",
            lambda progress: look_up(solution, text, progress),
            found,
            lambda _: found(()),
        )

    def _list(self, results: tuple[Result, ...]) -> None:
        self._results = results
        self.table.show(len(results), lambda at: self._row(results[at]))

    def _row(self, result: Result) -> Row:
        word = shortened(result.word)
        if self._is_hidden(result):
            return Row((word, ""))
        if len(result.matches) == 1:
            return Row((word, describe.brief_place(result.matches[0])))
        if result.matches:
            return Row((word, f"{len(result.matches):,} times"))
        nearest = f": reads {shortened(result.near_misses[0].reads)}" if result.near_misses else ""
        return Row((word, f"Missing{nearest}"), is_warning=True)
