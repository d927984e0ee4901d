"""The words of a solved board: sorted, filtered, checked, copied and saved."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from boggle.solution import FoundWord, Solution
from boggle.solving import queries
from boggle.writing import report
from wordsearch.common.dictionary import Dictionary
from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count
from wordsearch.common.progress import Progress
from wordsearch.common.spelling import one_per_letter
from wordsearch.common.state.dictionary_choice import DictionaryChoice
from wordsearch.common.text_files import refuse_to_replace, write_text
from wordsearch.common.widgets.clipboard import copy_text
from wordsearch.common.widgets.dialog import Dialog
from wordsearch.common.widgets.files import FileDialogs
from wordsearch.common.widgets.flowing import WrappingLabel
from wordsearch.common.widgets.inputs import Delay, bind_keys, focus_for_typing
from wordsearch.common.widgets.job_bar import JobBar
from wordsearch.common.widgets.theme import em, text_lines
from wordsearch.common.widgets.virtual_list import Row, VirtualList
from wordsearch.point import Point

_ORDER_OF_COLUMN = {"Word": "A to Z", "Letters": "Length", "Points": "Score"}


class _Listing(NamedTuple):
    words: Sequence[FoundWord]
    typed: str = ""
    verdict: tuple[bool, str] | None = None


class Results(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        highlight: Callable[[Sequence[Point], Point | None], object],
        dialogs: FileDialogs,
        dictionary: DictionaryChoice,
    ) -> None:
        gap = em(parent, 0.5)
        super().__init__(parent)
        self.pack_propagate(False)
        self._highlight, self._dialogs, self._dictionary = highlight, dialogs, dictionary
        self._solved: tuple[Solution, Dictionary] | None = None
        self._tile: Point | None = None
        self._pool: Sequence[FoundWord] = ()
        """All the words, or those through the chosen tile."""
        self._listed: Sequence[FoundWord] = ()
        self._query = tk.StringVar(self)

        self.total = ttk.Label(self, style="Heading.TLabel")
        self.total.pack(anchor="w")
        row = ttk.Frame(self)
        row.pack(fill="x", pady=gap)
        ttk.Label(row, text="Check a word ").pack(side="left")
        self.search_box = ttk.Entry(row, textvariable=self._query)
        self.search_box.pack(fill="x")
        self.message = WrappingLabel(self)
        self.message.pack(fill="x", pady=(0, gap))
        self._all_button = ttk.Button(self, text="Show all words", command=self.show_all)
        self.table = VirtualList(self, {"Word": 11, "Letters": 4, "Points": 4}, self._on_select)
        self._add_footer(gap)
        self.table.pack(fill="both", expand=True)
        for column, order in _ORDER_OF_COLUMN.items():
            self.table.tree.heading(column, command=partial(self._sort_by, order))

        self.restyle()
        self._job = JobBar(self, on_cancel=self.show_all)
        self._pause = Delay(self, 60, self._relist)
        self._query.trace_add("write", lambda *_: self._pause.restart())
        bind_keys(self.search_box, {"Down": self.table.enter, "Return": self.focus_search})

    def restyle(self) -> None:
        self.configure(width=min(text_lines(self, 22), self.winfo_screenwidth() // 2))

    def _add_footer(self, gap: int) -> None:
        footer = ttk.Frame(self)
        footer.pack(side="bottom", fill="x", pady=(gap, 0))
        ttk.Label(footer, text="Sort by ").pack(side="left")
        self.order = ttk.Combobox(footer, state="readonly", width=7, values=list(queries.ORDERS))
        self.order.current(0)
        self.order.pack(side="left")
        self.order.bind("<<ComboboxSelected>>", lambda _: self._sort_by(self.order.get()))
        self._buttons = [
            ttk.Button(footer, text="Copy", command=self.copy),
            ttk.Button(footer, text="Save…", command=self.save),
        ]
        for button in reversed(self._buttons):
            button.pack(side="right", padx=(gap, 0))

    def clear(self, heading: str, message: str = "") -> None:
        """Drop the words, which must not outlive their board."""
        self._solved = None
        self.total.configure(text=heading)
        self.show_all()
        self.message.configure(text=message, style="Muted.TLabel")

    def show(self, solution: Solution, dictionary: Dictionary) -> None:
        self._solved = (solution, dictionary)
        totals = f"{count(len(solution.words), 'word')}, {count(solution.score, 'point')}"
        self.total.configure(text=totals)
        self.show_all()

    def show_all(self) -> None:
        self._narrow(None, self._solved[0].words if self._solved else ())

    def reset(self) -> None:
        self._query.set("")
        self.show_all()

    def choose_tile(self, point: Point) -> None:
        """List the words that can use a tile, or all again if it was chosen already."""
        if not self._solved or point == self._tile:
            return self.show_all()
        solution = self._solved[0]
        self._query.set("")
        self._pause.cancel()
        return self._job.start(
            "Looking…",
            lambda progress: queries.words_through(solution, point, progress),
            lambda words: self._narrow(point, words),
            self._refuse,
        )

    def focus_search(self) -> None:
        focus_for_typing(self.search_box)

    def copy(self) -> None:
        if self._solved:
            copy_text(self, self._as_text(self._solved[0]))
            copied = f"Copied the board and its {count(len(self._solved[0].words), 'word')}."
            self.message.configure(text=copied, style="Muted.TLabel")

    def save(self) -> None:
        solved, ask = self._solved, self._dialogs.ask_save_path
        if solved and (path := ask("Save the words", "boggle words.txt", [("Text", ".txt")])):
            try:
                refuse_to_replace(path, [self._dictionary.name])
                write_text(path, self._as_text(solved[0]))
            except InputError as error:
                self._refuse(error)

    def _as_text(self, solution: Solution) -> str:
        """Every word in the chosen order, whatever the list is narrowed to."""
        words = queries.shortlist(solution.words, "", self.order.get())
        return report.as_text(solution._replace(words=tuple(words))) + "\n"

    def _refuse(self, error: InputError) -> None:
        Dialog(self, "That did not work", f"{error}.")

    def _sort_by(self, order: str) -> None:
        self.order.set(order)
        self.order.selection_clear()
        self._relist()

    def _narrow(self, tile: Point | None, words: Sequence[FoundWord]) -> None:
        self._tile, self._pool = tile, words
        self._all_button.pack_forget()
        if tile:
            self._all_button.pack(after=self.message, anchor="w", pady=(0, em(self, 0.5)))
        for button in self._buttons:
            button.configure(state="normal" if self._solved else "disabled")
        self._job.stop()
        self._list(_Listing(()))
        self._relist()

    def _relist(self) -> None:
        if not self._solved:
            return
        (solution, dictionary), pool = self._solved, self._pool
        typed, order = self._query.get(), self.order.get()

        def work(_: Progress) -> _Listing:
            word = typed and queries.spelled(solution, typed)
            verdict = queries.verdict(solution, dictionary, word) if word else None
            return _Listing(queries.shortlist(pool, word, order), word, verdict)

        self._job.start("Sorting…", work, self._list, self._refuse)

    def _list(self, listing: _Listing) -> None:
        words = self._listed = listing.words
        self.table.show(len(words), lambda at: _row(words[at]))
        is_good, text = listing.verdict or (False, self._advice())
        style = "Good" if is_good else "Warning" if listing.verdict else "Muted"
        self.message.configure(text=text, style=f"{style}.TLabel")
        self.table.select([0] if words and words[0].word == listing.typed else [])

    def _advice(self) -> str:
        if self._tile:
            place = f"row {self._tile.y + 1}, column {self._tile.x + 1}"
            return f"{count(len(self._pool), 'word')} can use the tile in {place}."
        notes = self._solved[0].notes if self._solved else ()
        said = " ".join([self._dictionary.notice, *notes]).strip()
        return said or "Select a word for its path, or click a tile for its words."

    def _on_select(self) -> None:
        path = self._listed[self.table.selected[0]].path if self.table.selected else []
        self._highlight(path, self._tile)


def _row(found: FoundWord) -> Row:
    return Row((found.word, str(len(one_per_letter(found.word))), f"{found.score:,}"))
