"""Choosing when a game ends."""

import tkinter as tk
from tkinter import ttk

from boggle.state.game import MAX_GOAL, USUAL_GOALS, Game, Goal, Unit
from wordsearch.widgets.boxes import Choice, NumberBox
from wordsearch.widgets.theme import em

_UNITS: dict[Unit, str] = {"": "no end", "rounds": "rounds", "points": "points"}


class GoalBox(ttk.Frame):
    def __init__(self, parent: tk.Misc, game: Game) -> None:
        super().__init__(parent)
        self._game = game
        self.number = NumberBox(self, 1, MAX_GOAL, self._set_number)
        self.unit = Choice(self, _UNITS, game.goal.unit, self._set_unit)
        self.unit.pack(side="right")
        self.refresh()

    def refresh(self) -> None:
        unit, number = self._game.goal
        self.unit.show(unit)
        self.number.show(number)
        if unit:
            self.number.pack(side="left", padx=(0, em(self, 0.3)))
        else:
            self.number.pack_forget()

    def _set_unit(self) -> None:
        self._game.set_goal(Goal(self.unit.value, USUAL_GOALS[self.unit.value]))

    def _set_number(self, number: int) -> None:
        self._game.set_goal(self._game.goal._replace(number=number))
