"""Who plays, for how long, and when the game ends."""

import tkinter as tk
from tkinter import ttk

from boggle.state import settings
from boggle.state.boggle_state import BoggleState
from boggle.state.game import MAX_GOAL, MAX_PLAYERS, USUAL_GOALS, Game, Goal, Unit
from wordsearch.widgets.boxes import Choice, NumberBox, TextField, TickBox, focus_for_typing
from wordsearch.widgets.dialog import Fields, Modal
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.theme import em

_UNITS: dict[Unit, str] = {"": "no end", "rounds": "rounds", "points": "points"}


class GoalBox(ttk.Frame):
    """The boxes that choose how many points or rounds a game goes to."""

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


class PlayersDialog(Modal):
    """Nothing changes unless it is accepted, which `is_accepted` then says."""

    def __init__(self, parent: tk.Misc, state: BoggleState) -> None:
        super().__init__(parent)
        self.is_accepted = False
        self._state, body, gap = state, self.body, em(self, 0.4)
        self._goal_before, minutes = state.game.goal, state.preferences.get(settings.MINUTES)
        ttk.Label(body, text="Who is playing?", style="Heading.TLabel").pack(anchor="w")
        self.names = TextField(body, lambda _: None)
        self.names.configure(width=34)
        self.names.show(", ".join(player.name for player in state.game.players))
        self.names.pack(fill="x", pady=(gap, 0))
        advice = f"Up to {MAX_PLAYERS} names, with commas between them."
        ttk.Label(body, text=advice, style="Muted.TLabel").pack(anchor="w", pady=(0, gap))
        fields = Fields(body, sticky="w")
        fields.pack(fill="x")
        time = ttk.Frame(fields)
        self.minutes = NumberBox(time, minutes or settings.MINUTES.default, 99, lambda _: None)
        self._no_limit = TickBox(time, "No time limit", self._set_limitless)
        for part in (self.minutes, self._no_limit):
            part.pack(side="left", padx=(0, gap))
        self._set_limitless(not minutes)
        self.goal = GoalBox(fields, state.game)
        fields.add("Minutes", time)
        fields.add("Play to", self.goal)
        self._real_dice = TickBox(body, "We shake real dice", lambda _: None)
        self._real_dice.show(state.game.has_real_dice)
        self._real_dice.pack(anchor="w", pady=gap // 2)
        self.add_buttons({"Ready": self._accept, "Cancel": self.destroy})
        state.changed.connect(self.goal.refresh)
        bind_keys(self.names, {"Return": self._accept})
        self.show(self.names)
        focus_for_typing(self.names)

    def destroy(self) -> None:
        self._state.changed.disconnect(self.goal.refresh)
        if not self.is_accepted:
            self._state.game.goal = self._goal_before
        super().destroy()

    def _set_limitless(self, is_limitless: bool) -> None:
        self._no_limit.show(is_limitless)
        self.minutes.configure(state="disabled" if is_limitless else "normal")

    def _accept(self) -> None:
        names = [name for name in self.names.get().split(",") if name.strip()]
        if len(names) > MAX_PLAYERS:
            return self.bell()
        minutes = 0 if self._no_limit.is_ticked else self.minutes.current_value()
        self._state.preferences.set(settings.MINUTES, minutes)
        self.goal.number.current_value()  # which takes in a number that was typed just now
        self._state.game.set_names(names)
        self._state.game.has_real_dice = self._real_dice.is_ticked
        self.is_accepted = True
        return self.destroy()
