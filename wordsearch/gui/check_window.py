"""A folder's puzzles, one to a row, with what is wrong with each."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from wordsearch.common.about import NAME
from wordsearch.common.work import Progress
from wordsearch.reading.checking import Checked, check_all, tally
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.fitting import WrappingLabel
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.menus import Item, Submenu, add_menu_bar
from wordsearch.widgets.screen import Panel
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em, scheme_of, text_lines
from wordsearch.widgets.virtual_list import Row, VirtualList
from wordsearch.widgets.window_size import on_screen

_SIZE = (46, 26)  # in lines of text


class CheckWindow(tk.Toplevel):
    """The window that checks many files, and lists each puzzle's faults."""

    def __init__(
        self, parent: tk.Misc, paths: Sequence[str], open_puzzle: Callable[[Checked], object]
    ) -> None:
        super().__init__(parent, background=scheme_of(parent).background)
        self.title(f"Check - {NAME}")
        self.geometry("{}x{}".format(*on_screen(self, *(text_lines(self, n) for n in _SIZE))))
        self._paths, self._open_puzzle = paths, open_puzzle
        self._rows: list[Checked] = []
        self._ending = ""
        gap = em(self, 0.6)
        body = ttk.Frame(self, padding=gap)
        body.pack(fill="both", expand=True)
        self._tally = ttk.Label(body, style="Heading.TLabel")
        self._tally.pack(anchor="w", pady=(0, gap))
        panel = Panel(body)
        self.table = VirtualList(
            panel, {"Puzzle": 14, "Verdict": 30}, self._refresh, has_headings=True
        )
        row = ttk.Frame(body)
        row.pack(side="bottom", fill="x")
        self._open = ttk.Button(row, text="Open it", style="Accent.TButton", command=self._open_row)
        self._open.pack(side="left")
        for text, action in (("Close", self.destroy), ("Check again", self.check)):
            ttk.Button(row, text=text, command=action).pack(side="right", padx=(gap, 0))
        self._details = WrappingLabel(body)
        self._details.pack(side="bottom", fill="x", pady=gap)
        for part in (panel, self.table):
            part.pack(fill="both", expand=True)
        self._job = JobBar(self, lambda: self._end("Cancelled, so there may be more."))
        self._poll = Delay(self, 200, self._refresh)
        bind_keys(self.table.canvas, dict.fromkeys(("Return", "Double-Button-1"), self._open_row))
        bind_keys(self, {"Escape": lambda: None if self._job.cancel() else self.destroy()})
        items = [Item("Check &Again", self.check, "F5"), Item("&Close", self.destroy, "W")]
        add_menu_bar(self, [Submenu("&File", items)])
        self.table.canvas.focus_set()
        Delay(self, 200, self.lift).restart()  # at a launch, the main window appears after it
        self.check()

    def check(self) -> None:
        rows = self._rows = []
        self._ending, self.table.selected = "", []

        def work(progress: Progress) -> None:
            for row in check_all(self._paths, progress):
                rows.append(row)

        self._job.start("Checking…", work, lambda _: self._end(""), lambda e: self._end(e.sentence))
        self._refresh()

    def _end(self, ending: str) -> None:
        self._ending = ending
        self._refresh()

    def _refresh(self) -> None:
        rows, table, is_busy = list(self._rows), self.table, self._job.is_busy
        if is_busy:
            self._poll.start()

        def row_at(at: int) -> Row:
            values = (rows[at].label, rows[at].in_words)
            return Row(values, "" if rows[at].is_clean and rows[at].is_sure else "warning")

        table.update_rows(len(rows), row_at, table.selected)
        self._tally.configure(text=tally(rows) + (" so far…" if is_busy else ""))
        advice = self._ending or "Double-click a puzzle to see its faults, and to mend them."
        self._details.configure(
            text=row_at(table.selected[0]).values[1] if table.selected else advice
        )
        self._open.configure(state="normal" if table.selected else "disabled")

    def _open_row(self) -> None:
        if self.table.selected:
            self._open_puzzle(self._rows[self.table.selected[0]])
