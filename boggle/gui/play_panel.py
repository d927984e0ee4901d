"""What stands beside the board during a round: the time, and the words played on screen."""

import tkinter as tk
from tkinter import ttk
from tkinter.font import Font

from boggle.solving import judging
from boggle.state.game import Game
from wordsearch.common.plain_text import shortened
from wordsearch.widgets.boxes import ChangingButton, TextField
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.fitting import FittedLabel
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.theme import em, font_family
from wordsearch.widgets.virtual_list import Row, VirtualList

_TICK = 200  # milliseconds
_DIGIT_WIDTH = 0.65  # of its font's size, at most
_TIME_SHARE = 0.25  # of the panel's height


class PlayPanel(ttk.Frame):
    """The panel with the timer, while a round is played."""

    def __init__(self, parent: tk.Misc, game: Game, on_tick: Action) -> None:
        super().__init__(parent)
        self._on_tick = on_tick
        self._game, gap = game, em(parent, 0.4)
        self._ticker = Delay(self, _TICK, self._tick)
        self._round = ttk.Label(self, style="Bold.TLabel", anchor="center")
        self._digits = Font(self, family=font_family(self), weight="bold")
        self.time = ttk.Label(self, font=self._digits, anchor="center")
        self._standings = FittedLabel(self, lines=3)
        self._standings.configure(anchor="center", justify="center")
        for part in (self._round, self.time, self._standings):
            part.pack(fill="x")
        self.bind("<Configure>", lambda _: self._size_digits())
        self.box = TextField(self, lambda _: None, "Type a word")
        self.box.pack(fill="x", pady=gap)
        self._message = FittedLabel(self, lines=2)
        self._message.pack(fill="x", pady=(0, gap))
        bottom = ttk.Frame(self)
        bottom.pack(side="bottom", fill="x", pady=(gap, 0))
        self._pause = ttk.Button(bottom, command=game.toggle_pause)
        self._pause.pack(side="left")
        self._end = ChangingButton(bottom)
        self._end.pack(side="right")
        self.table = VirtualList(self, {"Word": 11, "Verdict": 10}, lambda: None)
        self.table.canvas.configure(takefocus=False)
        self.table.pack(fill="both", expand=True)
        bind_keys(self.box, dict.fromkeys(("Return", "KP_Enter", "space"), self._enter))

    def begin(self) -> None:
        self.box.delete(0, "end")
        name = shortened(self._game.players[0].name, 14)
        self._message.show(
            f"Play on paper. {name} can also type, or drag across the tiles.", "Muted.TLabel"
        )
        self.box.focus_set()

    def refresh(self) -> None:
        game = self._game
        going_on = "Go on" if game.timer.has_started else "Start"
        self._pause.configure(text=going_on if game.is_paused else "Pause")
        self._pause.configure(style="Accent.TButton" if game.is_paused else "TButton")
        if game.timer.has_started:
            self._end.show("Finish now", game.finish_playing)
        else:
            self._end.show("Cancel", lambda: game.go_to("board"))
        self.box.configure(state="disabled" if game.is_paused else "normal")
        (self._pause if game.is_paused else self.box).focus_set()
        words = game.scores[0].words[::-1] if game.scores else ()
        points = sum(scored.score for scored in words)
        is_resting = game.is_paused and game.timer.has_started
        self._round.configure(text=f"{game.round_in_words}{': paused' * is_resting}")
        totals = [(p.name, p.total + points * (p is game.players[0])) for p in game.players]
        ranked = sorted(totals, key=lambda standing: -standing[1])
        self._standings.show(
            "     ".join(
                f"{shortened(name, 14)}: {total:,}".replace(" ", "\xa0") for name, total in ranked
            )
        )

        def row_at(at: int) -> Row:
            return Row(
                (words[at].word, judging.briefly(words[at])), "" if words[at].score else "muted"
            )

        self.table.show(len(words), row_at)
        self._ticker.start()
        self._size_digits()
        self._show_time()

    def play(self, text: str) -> None:
        game = self._game
        for word in game.referee.words_in(text) if game.referee else text.upper().split():
            is_new, referee = game.enter(word), game.referee
            said = judging.verdict(referee, word) if referee else ""
            style = "Good" if is_new and referee and referee.found(word) else "Warning"
            said = said if is_new else f"You have {word} already."
            self._message.show(said, f"{style}.TLabel")

    def _enter(self) -> None:
        text = self.box.get()
        self.box.delete(0, "end")
        self.play(text)

    def _size_digits(self) -> None:
        across = self.winfo_width() / (_DIGIT_WIDTH * len(str(self._game.timer)))
        self._digits.configure(size=-max(1, round(min(across, self.winfo_height() * _TIME_SHARE))))

    def _show_time(self) -> None:
        """Show the time. Near the end it turns red, with a bell for those who are not looking."""
        timer, was_red = self._game.timer, self.time["style"] == "Warning.TLabel"
        self.time.configure(text=str(timer), style="Warning.TLabel" if timer.is_nearly_up else "")
        if timer.is_nearly_up and timer.is_running and not was_red:
            self.bell()

    def _tick(self) -> None:
        if self._game.tick():
            self.bell()
        elif self._game.timer.is_running:
            self._show_time()
            self._ticker.start()
            self._on_tick()
