"""The board with what belongs to it: its buttons, its photo, and a line of advice."""

import tkinter as tk
from collections.abc import Callable, Mapping
from tkinter import ttk

from boggle.gui import menu_bar
from boggle.gui.board_view import BoardView
from boggle.gui.score_panel import Totals
from boggle.rules import RULES
from boggle.state.boggle_state import BoggleState
from wordsearch.common.plain_text import shortened
from wordsearch.common.text_files import file_name
from wordsearch.point import Point
from wordsearch.widgets.boxes import Choice, FlowRow, WrappingLabel
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.picture_canvas import PictureCanvas
from wordsearch.widgets.theme import em

_PHOTO_SHARE = 0.35  # of the room for the board


class Toolbar(FlowRow):
    """The row of buttons above the Boggle board."""

    def __init__(
        self,
        parent: tk.Misc,
        state: BoggleState,
        buttons: Mapping[str, Action],
        show_settings: Action,
        choose_board: Callable[[int], object],
    ) -> None:
        super().__init__(parent)
        self._buttons = [ttk.Button(self, text=text, command=do) for text, do in buttons.items()]
        self.chooser = ttk.Combobox(self, state="readonly", width=13)
        self.chooser.bind("<<ComboboxSelected>>", lambda _: self._choose(choose_board))
        self._rules = ttk.Button(self, style="Link.TButton", command=show_settings)
        self._state, titles = state, {name: rules.title for name, rules in RULES.items()}
        self.game = Choice(
            self, titles, state.rules_name, lambda: state.choose_board_rules(self.game.value)
        )

    def refresh(self) -> None:
        state = self._state
        choices, board, total = state.choices, state.editor.board, len(state.boards)
        dictionary = shortened(file_name(choices.dictionary), 20)
        edition = "" if state.has_own_rules else f"{RULES[choices.rules].title}, "
        summary = f"{edition}{board.height}×{board.width}, {dictionary}"
        self.game.show(choices.rules)
        self._rules.configure(text=f"Rules: {summary}…")
        if total > 1:
            self.chooser.configure(values=[f"Board {at} of {total}" for at in range(1, total + 1)])
            self.chooser.current(state.number - 1)
            self.chooser.selection_clear()
        boxes = {self.chooser: total > 1, self.game: state.has_own_rules}
        self.show([*self._buttons, *(box for box in boxes if boxes[box]), self._rules])

    def _choose(self, choose_board: Callable[[int], object]) -> None:
        number = self.chooser.current() + 1
        self.refresh()  # the box names the open board until another has opened
        choose_board(number)


class BoardPane(ttk.Frame):
    """The Boggle board, with its picture and its notes."""

    def __init__(
        self,
        parent: tk.Misc,
        state: BoggleState,
        on_choose: Callable[[Point], object],
        on_trace: Callable[[str], object],
    ) -> None:
        super().__init__(parent)
        self._state = state
        turn = ttk.Button(self, text="Turn the board", style="Link.TButton", command=state.turn)
        turn.pack(side="bottom")
        self._boards = ttk.Frame(self)
        self._boards.pack(fill="both", expand=True)
        self.photo = PictureCanvas(self._boards)
        self.board = BoardView(self._boards, state, on_choose, on_trace)
        self._advice = WrappingLabel(self, style="Muted.TLabel")
        self.totals = Totals(self, state.game)
        self._has_photo = False
        self._boards.bind("<Configure>", lambda _: self._share_room())

    def refresh(self) -> None:
        state, stage = self._state, self._state.game.stage
        picture = state.picture if stage == "board" else None
        self._has_photo = picture is not None
        self._share_room()
        self.board.refresh()
        if picture:
            self.photo.show(picture.image, picture.box_round(picture.places, margin=0.7))
        how = menu_bar.BONUSES if RULES[state.rules_name].values else menu_bar.TYPING
        advice = " ".join(state.notes) or (how if stage == "board" else "")
        self._advice.configure(text=advice)
        if stage == "scores":
            self.totals.refresh()
        for part, is_shown in {
            self.totals: stage == "scores",
            self._advice: advice and stage != "scores",
        }.items():
            if is_shown:
                part.pack(before=self._boards, side="bottom", fill="x", pady=(em(self, 0.3), 0))
            else:
                part.pack_forget()

    def _share_room(self) -> None:
        """Put any photo beside the board or above it, whichever leaves the board larger."""
        share = _PHOTO_SHARE if self._has_photo else 0
        is_tall = self._boards.winfo_height() > self._boards.winfo_width()
        left, top = (0, share) if is_tall else (share, 0)
        self.board.place(relx=left, rely=top, relwidth=1 - left, relheight=1 - top)
        if share:
            self.photo.place(relwidth=left or 1, relheight=top or 1)
        else:
            self.photo.place_forget()
