"""What stands beside the board during a round: the time, and the words played on screen."""

import tkinter as tk
from tkinter import ttk

from boggle.solving import judging
from boggle.state.game import Game
from wordsearch.common.plain_text import count
from wordsearch.widgets.boxes import WrappingLabel
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.theme import em
from wordsearch.widgets.virtual_list import Row, VirtualList

_TICK = 200  # milliseconds


class PlayPanel(ttk.Frame):
    """The panel with the timer, while a round is played."""

    def __init__(self, parent: tk.Misc, game: Game, on_tick: Action) -> None:
        super().__init__(parent)
        self._on_tick = on_tick
        self._game, gap = game, em(parent, 0.4)
        self._ticker = Delay(self, _TICK, self._tick)
        top = ttk.Frame(self)
        top.pack(fill="x")
        self.time = ttk.Label(top, style="Title.TLabel")
        self.time.pack(side="left")
        self.box = ttk.Entry(self)
        self.box.pack(fill="x", pady=gap)
        self._message = WrappingLabel(self)
        self._message.pack(fill="x", pady=(0, gap))
        bottom = ttk.Frame(self)
        bottom.pack(side="bottom", fill="x", pady=(gap, 0))
        self._pause = ttk.Button(bottom, command=game.toggle_pause)
        self._pause.pack(side="left")
        ttk.Button(bottom, text="Finish now", command=game.finish_playing).pack(side="right")
        self._points = ttk.Label(top, style="Heading.TLabel")
        self._points.pack(side="right")
        self.table = VirtualList(self, {"Word": 11, "Verdict": 10}, lambda: None)
        self.table.tree.configure(takefocus=False)
        self.table.pack(fill="both", expand=True)
        bind_keys(self.box, dict.fromkeys(("Return", "KP_Enter", "space"), self._enter))

    def begin(self) -> None:
        self.box.delete(0, "end")
        name = self._game.players[0].name
        advice = f"Play on paper. {name} can also type words here, or drag across the tiles."
        self._message.configure(text=advice, style="Muted.TLabel")
        self.box.focus_set()

    def refresh(self) -> None:
        game = self._game
        going_on = "Go on" if game.timer.has_started else "Start"
        self._pause.configure(text=going_on if game.is_paused else "Pause")
        self._pause.configure(style="Accent.TButton" if game.is_paused else "TButton")
        self.box.configure(state="disabled" if game.is_paused else "normal")
        (self._pause if game.is_paused else self.box).focus_set()
        words = game.scores[0].words[::-1] if game.scores else ()
        points = sum(scored.score for scored in words)
        tally = count(points, "point") if words else ""
        self._points.configure(
            text="Paused" if game.is_paused and game.timer.has_started else tally
        )

        def row_at(at: int) -> Row:
            return Row(
                (words[at].word, judging.briefly(words[at])), "" if words[at].score else "muted"
            )

        self.table.show(len(words), row_at)
        self._ticker.start()
        self.time.configure(text=str(game.timer))

    def play(self, text: str) -> None:
        game = self._game
        for word in game.referee.words_in(text) if game.referee else text.upper().split():
            is_new, referee = game.enter(word), game.referee
            said = judging.verdict(referee, word) if referee else ""
            style = "Good" if is_new and referee and referee.found(word) else "Warning"
            said = said if is_new else f"You have {word} already."
            self._message.configure(text=said, style=f"{style}.TLabel")

    def _enter(self) -> None:
        text = self.box.get()
        self.box.delete(0, "end")
        self.play(text)

    def _tick(self) -> None:
        if self._game.tick():
            self.bell()
        elif self._game.timer.is_running:
            self.time.configure(text=str(self._game.timer))
            self._ticker.start()
            self._on_tick()
