"""The board with what belongs to it: the bar's buttons, its photo, and the footer's advice."""

import tkinter as tk
from collections.abc import Callable, Mapping
from tkinter import ttk

from boggle.board import MAX_SIDE
from boggle.gui.board_view import BoardView
from boggle.rules import RULES
from boggle.state.boggle_state import BoggleState
from wordsearch.common.plain_text import shortened
from wordsearch.common.text_files import file_name
from wordsearch.point import Point
from wordsearch.widgets.boxes import Choice, SizeBoxes
from wordsearch.widgets.fitting import ButtonRow
from wordsearch.widgets.inputs import Action, bind_zoom
from wordsearch.widgets.picture_canvas import PictureCanvas
from wordsearch.widgets.screen import Screen
from wordsearch.widgets.theme import em

_TYPING = "Click a tile and type. / ends a row, and ? is any letter."
_BONUSES = "Type, and right-click a tile or press * for a bonus."


class Toolbar(ttk.Frame):
    """The bar above a board that is not being played: its buttons, its rules and its number."""

    def __init__(
        self,
        bar: tk.Misc,
        state: BoggleState,
        buttons: Mapping[str, Action],
        show_settings: Action,
        choose_board: Callable[[int], object],
    ) -> None:
        super().__init__(bar)
        self._state, titles = state, {name: rules.title for name, rules in RULES.items()}
        left = ButtonRow(self)
        left.offer(buttons)
        self.chooser = ttk.Combobox(self, state="readonly", width=12)
        self.chooser.bind("<<ComboboxSelected>>", lambda _: self._choose(choose_board))
        self.game = Choice(
            self, titles, state.rules_name, lambda: state.choose_board_rules(self.game.value)
        )
        self._rules = ttk.Button(self, style="Link.TButton", command=show_settings)
        self.rounds = ButtonRow(self)
        for column, part in enumerate((left, self.chooser, self.game, self._rules, self.rounds)):
            part.grid(row=0, column=column, padx=(em(self, 0.4) * bool(column), 0))
        self.rounds.grid(column=5)
        self.columnconfigure(
            4, weight=1000
        )  # the spare room; where there is none, the boxes shrink
        self.columnconfigure((1, 2), weight=1)

    def refresh(self) -> None:
        state = self._state
        choices, total = state.choices, len(state.boards)
        summary = f": {RULES[choices.rules].title}, {file_name(choices.dictionary)}"
        has_boxes = state.has_own_rules or total > 1
        self.game.show(choices.rules)
        self._rules.configure(
            text=f"Rules{'' if has_boxes else shortened(summary, 30).rstrip('.')}…"
        )
        if total > 1:
            self.chooser.configure(values=[f"Board {at} of {total}" for at in range(1, total + 1)])
            self.chooser.current(state.number - 1)
            self.chooser.selection_clear()
        for box, is_shown in {self.chooser: total > 1, self.game: state.has_own_rules}.items():
            box.grid() if is_shown else box.grid_remove()

    def _choose(self, choose_board: Callable[[int], object]) -> None:
        number = self.chooser.current() + 1
        self.refresh()  # the box names the open board until another has opened
        choose_board(number)


class BoardPane:
    """Fills the frame's stage with the board and any picture, and its footer with their size."""

    def __init__(
        self,
        screen: Screen,
        state: BoggleState,
        on_choose: Callable[[Point], object],
        on_trace: Callable[[str], object],
    ) -> None:
        self._screen, self._state = screen, state
        self.photo = PictureCanvas(screen.stage)
        self.board = BoardView(screen.stage, state, on_choose, on_trace)
        self.size_boxes = SizeBoxes(screen.footer.tools, MAX_SIDE, state.editor.resize)
        bind_zoom(self.photo, str(self.photo), self.photo.zoom)
        screen.stage.bind("<Configure>", lambda _: self._share_room())

    def refresh(self) -> None:
        state, board = self._state, self._state.editor.board
        self._share_room()
        self.board.refresh()
        if (picture := state.picture) and picture.image is not self.photo.image:
            self.photo.show(picture.image, picture.box_round(picture.places, margin=0.7))
        self.size_boxes.show(board.height, board.width)
        self.size_boxes.pack() if state.game.stage == "board" else self.size_boxes.pack_forget()

    def show_footer(self, offers: Mapping[str, Action]) -> None:
        state, notes = self._state, " ".join(self._state.notes)
        how = _BONUSES if RULES[state.rules_name].values else _TYPING
        text = notes or (how if state.game.stage == "board" else "")
        style = "TLabel" if notes else "Muted.TLabel"
        turn = {} if state.game.stage == "board" else {"Turn": state.turn}  # for those at a table
        self._screen.footer.show(text, {**offers, **turn}, style)

    def _share_room(self) -> None:
        """Give any photo half of the room, beside the board or above it."""
        stage = self._screen.stage
        share = 0.5 if self._state.picture and self._state.game.stage == "board" else 0
        left, top = (0, share) if stage.winfo_height() > stage.winfo_width() else (share, 0)
        self.board.place(relx=left, rely=top, relwidth=1 - left, relheight=1 - top)
        if share:
            self.photo.place(relwidth=left or 1, relheight=top or 1)
        else:
            self.photo.place_forget()
