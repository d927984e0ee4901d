"""The Boggle window, which solves its board whenever that is complete."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from boggle.board import MAX_SIDE, Board
from boggle.dice import random_board
from boggle.gui.board_view import BoardView
from boggle.gui.results import Results
from boggle.gui.settings import Settings
from boggle.reading import parse_board, read_board
from boggle.solution import Solution
from boggle.solving.solver import solve_with
from wordsearch.common.about import NAME
from wordsearch.common.dictionary import Dictionary, load_dictionary
from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count
from wordsearch.common.progress import Progress
from wordsearch.common.widgets import inputs, theme
from wordsearch.common.widgets.dialog import Dialog
from wordsearch.common.widgets.files import accept_drops, ask_file
from wordsearch.common.widgets.job_bar import JobBar
from wordsearch.common.widgets.theme import WrappingLabel, em

_TYPING_HELP = "Click a tile and type. A full stop blocks a tile, and T+H makes one tile Th."


class BoggleDialog(tk.Toplevel):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(
            parent, background=theme.BACKGROUND, padx=em(parent, 0.7), pady=em(parent, 0.7)
        )
        self.title(f"Boggle - {NAME}")
        self._loaded: tuple[str, Dictionary] | None = None
        self._pause = inputs.Delay(self, 80, self.solve)
        gap = em(self, 0.6)
        self._toolbar().grid(row=0, columnspan=2, sticky="ew")
        self.settings = Settings(self, self._on_change)
        self.settings.grid(row=1, columnspan=2, sticky="ew", pady=gap)
        ttk.Separator(self).grid(row=2, columnspan=2, sticky="ew", pady=(0, gap))
        self.board = BoardView(self, self._on_change, lambda point: self.results.choose_tile(point))
        self.board.grid(row=3, column=0, sticky="nsew")
        WrappingLabel(self, _TYPING_HELP, "Muted.TLabel").grid(row=4, column=0, sticky="ew")
        self.results = Results(self, self.board.highlight)
        self.results.grid(row=3, column=1, rowspan=2, sticky="nsew", padx=(gap, 0))
        self.rowconfigure(3, weight=1)
        self.columnconfigure(0, weight=1)
        self.jobs = JobBar(self, partial(self.results.clear, "Cancelled", "Press Solve to go on."))
        self._bind_shortcuts()
        accept_drops(self, lambda paths: self._load(lambda: read_board(paths[0])))
        self.minsize(em(self, 48), em(self, 24))
        theme.resize(self, em(self, 54), em(self, 35))
        self.roll()
        self.board.surface.focus_set()

    def _toolbar(self) -> ttk.Frame:
        bar = ttk.Frame(self)
        self.rows = inputs.NumberBox(bar, 4, MAX_SIDE, self._resize)
        self.columns = inputs.NumberBox(bar, 4, MAX_SIDE, self._resize)
        for text, box in (("Rows ", self.rows), ("Columns ", self.columns)):
            ttk.Label(bar, text=text).pack(side="left")
            box.pack(side="left", padx=(0, em(self, 0.9)))
        actions = {
            "Random": self.roll,
            "Clear": lambda: self.board.clear(),
            "Paste": self.paste,
            "Open…": self.open,
            "Undo": lambda: self.board.undo(),
        }
        for text, action in actions.items():
            ttk.Button(bar, text=text, command=action).pack(side="left", padx=(0, em(self, 0.4)))
        ttk.Button(bar, text="Solve", style="Accent.TButton", command=self.solve).pack(side="right")
        return bar

    def _bind_shortcuts(self) -> None:
        shortcuts: dict[str, inputs.Action] = {
            "R": self.roll,
            "N": self.board.clear,
            "O": self.open,
            "Z": self.board.undo,
            "V": self.paste,
            "C": self.results.copy,
            "S": self.results.save,
            "F": self.results.focus_search,
            "W": self.destroy,
            "+": partial(self.board.zoom, 1),
            "-": partial(self.board.zoom, -1),
            "0": partial(self.board.zoom, 0),
        }
        for shortcut, action in shortcuts.items():
            inputs.bind_shortcut(self, shortcut, action)
        inputs.bind_keys(self, {"Escape": self._escape})

    def roll(self) -> None:
        self._load(partial(random_board, self.rows.current_value(), self.columns.current_value()))

    def paste(self) -> None:
        self._load(partial(parse_board, inputs.clipboard_text(self)))

    def open(self) -> None:
        if path := ask_file(self, "Open a Boggle board"):
            self._load(partial(read_board, path))

    def solve(self) -> None:
        self._pause.cancel()
        if empty := self.board.empty_tiles:
            advice = "Type the letters, or press Random."
            return self.results.clear(f"{count(empty, 'tile')} to fill in", advice)
        board, settings, loaded = self.board.board, self.settings, self._loaded
        name = settings.dictionary.value
        options = (settings.rules, settings.min_length.value, settings.plain_q)

        def work(progress: Progress) -> tuple[Solution, Dictionary]:
            dictionary = loaded[1] if loaded and loaded[0] == name else load_dictionary(name)
            return solve_with(board, dictionary, *options, progress), dictionary

        def done(solved: tuple[Solution, Dictionary]) -> None:
            self._loaded = (name, solved[1])
            self.results.show(*solved)

        def failed(error: InputError) -> None:
            self.results.clear("Not solved")
            if loaded and loaded[0] != name:
                settings.dictionary.show(loaded[0])
                self.solve()
            self._refuse("dictionary", error)

        self.results.clear("Solving…")
        return self.jobs.start("Solving…", work, done, failed)

    def _load(self, make_board: Callable[[], Board]) -> None:
        was_solving = self.jobs.is_busy

        def failed(error: InputError) -> None:
            if was_solving:
                self.solve()
            self._refuse("board", error)

        self.jobs.start("Reading…", lambda _: make_board().tiles, self.board.set_tiles, failed)

    def _refuse(self, what: str, error: InputError) -> None:
        Dialog(self, f"Cannot use that {what}", f"{error}." if error.source else error.sentence)

    def _resize(self) -> None:
        self.board.resize(self.rows.value, self.columns.value)

    def _on_change(self) -> None:
        self.jobs.stop()
        for box, view in ((self.rows, self.board.down), (self.columns, self.board.across)):
            if box.value != view.total:
                box.show(view.total)
        self.board.q_is_qu = not self.settings.plain_q
        self.results.clear("Solving…")
        self._pause.restart()  # also lets the board be drawn before the worker competes with it
        if self.board.empty_tiles:
            self.solve()  # says at once how many are left

    def _escape(self) -> None:
        self.jobs.cancel()
        self.results.reset()
