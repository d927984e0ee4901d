"""Where each player's name and words are typed or pasted."""

import tkinter as tk
from functools import partial
from itertools import pairwise
from math import ceil
from tkinter import ttk

from boggle.gui.players_dialog import GoalBox
from boggle.state.game import MAX_PLAYERS, Game, Player
from wordsearch.common.plain_text import shortened
from wordsearch.widgets.boxes import TextBox, TextField, focus_for_typing
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.fitting import FlowRow, WrappingLabel, labelled
from wordsearch.widgets.inputs import MODIFIER, Action, bind_keys
from wordsearch.widgets.theme import em

_IN_A_ROW = 3


class ListsPanel(ttk.Frame):
    """The panel in which each player's words are typed."""

    def __init__(self, parent: tk.Misc, game: Game) -> None:
        super().__init__(parent)
        self._game, gap = game, em(parent, 0.5)
        self.columns: list[_Column] = []
        self._heading = WrappingLabel(self, style="Heading.TLabel")
        self._heading.pack(fill="x")
        advice = "Type or paste each player's words, or just their score. Tab goes to the next box."
        WrappingLabel(self, advice, "Muted.TLabel").pack(fill="x", pady=(0, gap))
        self._table, row = ttk.Frame(self), FlowRow(self)
        row.pack(side="bottom", fill="x", pady=(gap, 0))
        self._table.pack(fill="both", expand=True)
        self._table.grid_propagate(False)
        self._add = ttk.Button(row, text="Add a player", command=self._add_player)
        ending = labelled(row, "Play to")
        self.goal = GoalBox(ending, game)
        self.goal.pack()
        back = ttk.Button(row, text="Back", command=partial(game.go_to, "board"))
        score = ttk.Button(row, text="Score the round", style="Accent.TButton", command=self.score)
        row.show([self._add, ending, back, score])
        self._row = row
        for box in (self.goal.number, self.goal.unit):
            bind_keys(box, {f"{MODIFIER}-Return": self.score})

    def begin(self) -> None:
        self._rebuild()
        self.columns[0].take_focus()

    def refresh(self) -> None:
        game = self._game
        is_up = "Time is up! " if game.is_timed and game.timer.is_up and not game.is_scored else ""
        self._heading.configure(text=f"{is_up}The words of round {game.round}")
        self.goal.refresh()
        self.goal.update_idletasks()
        self._row.restyle()  # the goal's width may have changed
        self._add.configure(state="normal" if len(game.players) < MAX_PLAYERS else "disabled")
        if len(self.columns) != len(game.players):
            self._rebuild()

    def _rebuild(self) -> None:
        for column in self.columns:
            column.destroy()
        players, gap = self._game.players, em(self, 0.4)
        across = ceil(len(players) / ceil(len(players) / _IN_A_ROW))
        self.columns = []
        for at in range(len(players)):
            column = _Column(self._table, self._game, at, partial(self._remove, at), self.score)
            column.grid(row=at // across, column=at % across, sticky="nsew", padx=gap, pady=gap)
            self.columns.append(column)
        for column, following in pairwise(self.columns):
            bind_keys(column.words, {"Tab": following.take_focus})
        for at in range(_IN_A_ROW):
            for configure, used in (
                (self._table.columnconfigure, at < across),
                (self._table.rowconfigure, at * across < len(players)),
            ):
                configure(at, weight=int(used), uniform="players" if used else "")

    def _add_player(self) -> None:
        self._game.add_player()
        focus_for_typing(self.columns[-1].name)

    def _remove(self, at: int) -> None:
        def remove() -> None:
            self._game.remove_player(at)
            self._add.focus_set()

        player = self._game.players[at]
        if player.text.strip() or player.total:
            heading, message = f"Remove {shortened(player.name)}?", "Their words and score go too."
            Dialog(self, heading, message, {"Keep": None, "Remove": remove})
        else:
            remove()

    def score(self) -> None:
        for column in self.columns:
            column.hand_in()
        self.goal.number.current_value()  # which takes in a number that was typed just now
        self._game.go_to("scores")


class _Column(ttk.Frame):
    def __init__(self, parent: tk.Misc, game: Game, at: int, remove: Action, score: Action) -> None:
        super().__init__(parent)
        self._game, self._at = game, at
        self.player: Player = game.players[at]
        top = ttk.Frame(self)
        top.pack(fill="x", pady=(0, em(self, 0.4)))
        self.name = TextField(top, lambda _: self.hand_in())
        self.name.show(self.player.name)
        self.words = TextBox(self, width=1, height=1, undo=True, wrap="word", font="TkDefaultFont")
        self.words.start_with(self.player.text, self.hand_in)
        self.words.frame.pack(fill="both", expand=True)
        if len(game.players) > 1:
            button = ttk.Button(top, text="×", style="Link.TButton", command=remove)
            button.configure(takefocus=False)
            button.pack(side="right")
            bind_keys(self.name, {f"{MODIFIER}-Delete": remove})
        self.name.pack(fill="x")
        bind_keys(self.name, {"Return": self.words.focus_set})
        for widget in (self.name, self.words):
            bind_keys(widget, {f"{MODIFIER}-Return": score})

    def take_focus(self) -> None:
        """Focus the name or, if that has been given already, the words."""
        if self.player.is_named or self.player.earlier:
            self.words.focus_set()
        else:
            focus_for_typing(self.name)

    def hand_in(self) -> None:
        self._game.write(self._at, self.name.get(), self.words.text)
