"""The Boggle window, which solves its board whenever that is complete."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from boggle.board import MAX_SIDE
from boggle.dice import random_board
from boggle.gui.board_view import BoardView
from boggle.gui.results import Results
from boggle.gui.settings import Settings
from boggle.reading.reader import boards_in, find_boards, parse_boards
from boggle.reading.reading import Found, Reading
from boggle.state.desk import Desk
from wordsearch.common.about import NAME
from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count
from wordsearch.common.progress import Progress
from wordsearch.common.state.preferences import Preferences
from wordsearch.common.widgets import inputs, theme
from wordsearch.common.widgets.appearance import appearance_items
from wordsearch.common.widgets.clipboard import pasted
from wordsearch.common.widgets.errands import Errands
from wordsearch.common.widgets.files import FileDialogs, accept_drops
from wordsearch.common.widgets.flowing import WrappingLabel
from wordsearch.common.widgets.help import help_menu
from wordsearch.common.widgets.job_bar import JobBar
from wordsearch.common.widgets.menus import Item, Submenu, add_menu_bar
from wordsearch.common.widgets.picture_canvas import PictureCanvas
from wordsearch.common.widgets.theme import em
from wordsearch.common.widgets.window_size import WindowSize

_TYPING_HELP = "Click a tile and type. A full stop blocks a tile, and T+H makes one tile Th."
_PHOTO_SHARE = 0.4  # of the room for the board
_LEAST_SIZE, _USUAL_SIZE = (48, 24), (54, 35)  # in lines of text


class BoggleDialog(tk.Toplevel):
    def __init__(self, parent: tk.Misc, preferences: Preferences) -> None:
        super().__init__(
            parent,
            background=theme.scheme_of(parent).background,
            padx=em(parent, 0.7),
            pady=em(parent, 0.7),
        )
        self.title(f"Boggle - {NAME}")
        self._preferences = preferences
        self.desk = desk = Desk(preferences)
        self._editor = desk.editor
        self._dialogs = FileDialogs(self, preferences)
        self._pause = inputs.Delay(self, 80, self.solve)
        gap = em(self, 0.6)
        self._toolbar().grid(row=0, columnspan=2, sticky="ew")
        self.settings = Settings(self, desk, self._dialogs)
        self.settings.grid(row=1, columnspan=2, sticky="ew", pady=gap)
        ttk.Separator(self).grid(row=2, columnspan=2, sticky="ew", pady=(0, gap))
        boards = ttk.Frame(self)
        boards.grid(row=3, column=0, sticky="nsew")
        self.photo = PictureCanvas(boards)
        self.board = BoardView(boards, desk.editor, lambda point: self.results.choose_tile(point))
        self._help = WrappingLabel(self, style="Muted.TLabel")
        self._help.grid(row=4, column=0, sticky="ew")
        self.results = Results(self, self.board.highlight, self._dialogs, desk.dictionary)
        self.results.grid(row=3, column=1, rowspan=2, sticky="nsew", padx=(gap, 0))
        self.rowconfigure(3, weight=1)
        self.columnconfigure(0, weight=1)
        cancelled = partial(self.results.clear, "Cancelled", "Press Solve to go on.")
        self._solver, self._errands = JobBar(self, cancelled), Errands(self)
        add_menu_bar(self, self._menus())
        inputs.bind_keys(self, {"Escape": self._escape})
        accept_drops(self, lambda paths: self.open(paths[0]))
        WindowSize(self, preferences, "boggle_window", _LEAST_SIZE, _USUAL_SIZE)
        desk.changed.connect(self._refresh)
        self._refresh()
        self.board.surface.focus_set()

    def _toolbar(self) -> ttk.Frame:
        bar = ttk.Frame(self)
        self.rows = inputs.NumberBox(bar, 4, MAX_SIDE, lambda _: self._resize())
        self.columns = inputs.NumberBox(bar, 4, MAX_SIDE, lambda _: self._resize())
        for text, box in (("Rows ", self.rows), ("Columns ", self.columns)):
            ttk.Label(bar, text=text).pack(side="left")
            box.pack(side="left", padx=(0, em(self, 0.9)))
        actions = {
            "Random": self.roll,
            "Clear": self._clear,
            "Paste": self.paste,
            "Open…": self.open,
            "Undo": self._editor.undo,
        }
        for text, action in actions.items():
            ttk.Button(bar, text=text, command=action).pack(side="left", padx=(0, em(self, 0.4)))
        ttk.Button(bar, text="Solve", style="Accent.TButton", command=self.solve).pack(side="right")
        self.chooser = ttk.Combobox(bar, state="readonly", width=13)
        self.chooser.bind("<<ComboboxSelected>>", lambda _: self._choose_board())
        return bar

    def _menus(self) -> list[Submenu]:
        file_items = [
            Item("&Roll a Board", self.roll, "R"),
            Item("&Type a Board", self._clear, "N"),
            Item("&Open Board…", self.open, "O"),
            Item("&Save the Words…", self.results.save, "S"),
            Item("&Close", self.destroy, "W"),
        ]
        edit_items = [
            Item("&Undo", self._editor.undo, "Z"),
            Item("&Redo", self._editor.redo, "Y"),
            Item("&Copy the Words", self.results.copy, "C"),
            Item("&Paste a Board", self.paste, "V"),
            Item("Check a &Word", self.results.focus_search, "F"),
            Item("&Next Doubtful Tile", self._next_doubt, "F8"),
        ]
        view_items = [
            Item("Zoom &In", partial(self.board.zoom, 1), "+"),
            Item("Zoom &Out", partial(self.board.zoom, -1), "-"),
            Item("&Reset Zoom", partial(self.board.zoom, 0), "0"),
        ]
        return [
            Submenu("&File", file_items),
            Submenu("&Edit", edit_items),
            Submenu("&View", [*view_items, None, *appearance_items(self, self._preferences)]),
            help_menu(self, {"Enter a board": _TYPING_HELP}),
        ]

    def roll(self) -> None:
        size = self.rows.current_value(), self.columns.current_value()
        self._load(lambda _: [lambda: Reading(random_board(*size))])

    def paste(self) -> None:
        source = pasted(self)
        if isinstance(source, list):
            self.open(source[0])
        elif isinstance(source, bytes):
            self._load(partial(boards_in, source))
        else:
            self._load(lambda _: parse_boards(source))

    def open(self, path: str = "") -> None:
        if path := path or self._dialogs.ask_file("Open a Boggle board"):
            self._load(partial(find_boards, path))

    def solve(self) -> None:
        self._pause.cancel()
        if empty := self._editor.empty_tiles:
            advice = "Type the letters, or press Random."
            return self.results.clear(f"{count(empty, 'tile')} to fill in", advice)

        def failed(error: InputError) -> None:
            if not self.desk.recover_from(error):
                self.results.clear("Not solved", error.sentence)

        self.results.clear("Solving…")
        solve = self.desk.problem.solve
        return self._solver.start("Solving…", solve, lambda done: self.results.show(*done), failed)

    def _load(self, find: Callable[[Progress], list[Found]], number: int = 1) -> None:
        def read(progress: Progress) -> tuple[list[Found], Reading]:
            boards = find(progress)
            return boards, boards[number - 1]()

        async def load() -> None:
            try:
                self.desk.open(*await self._errands.work("Reading…", read), number)
            except InputError as error:
                cause = f"{error}." if error.source else error.sentence
                await self._errands.tell("Cannot use that board", cause)
                self._show_chooser()

        self._errands.add(load())

    def _choose_board(self) -> None:
        boards = self.desk.boards
        self._load(lambda _: boards, self.chooser.current() + 1)

    def _show_chooser(self) -> None:
        total = len(self.desk.boards)
        if total > 1:
            self.chooser.configure(values=[f"Board {at} of {total}" for at in range(1, total + 1)])
            self.chooser.current(self.desk.number - 1)
            self.chooser.selection_clear()
            self.chooser.pack(side="left")
        else:
            self.chooser.pack_forget()

    def _show_photo(self) -> None:
        share = _PHOTO_SHARE if self.desk.picture else 0
        self.board.place(relx=share, relwidth=1 - share, relheight=1)
        self.photo.place_forget()
        if picture := self.desk.picture:
            self.photo.show(picture.image, picture.box_round(picture.places, margin=0.7))
            self.photo.place(relwidth=share, relheight=1)

    def _next_doubt(self) -> None:
        self.board.surface.focus_set()
        self._editor.next_doubt()

    def _clear(self) -> None:
        self._editor.clear()
        self.board.surface.focus_set()

    def _resize(self) -> None:
        self._editor.resize(self.rows.value, self.columns.value)

    def _refresh(self) -> None:
        self._solver.stop()
        self.rows.show(self._editor.board.height)
        self.columns.show(self._editor.board.width)
        self._show_chooser()
        self._show_photo()
        self._help.configure(text=" ".join(self.desk.notes) or _TYPING_HELP)
        self.settings.refresh()
        self.board.refresh()
        self.results.clear("Solving…")
        self._pause.restart()  # also lets the board be drawn before the worker competes with it
        if self._editor.empty_tiles:
            self.solve()  # says at once how many are left

    def _escape(self) -> None:
        if not self._errands.cancel():
            self._solver.cancel()
            self.results.reset()
