"""A game at the table: its players, its rounds, and the table's rulings."""

from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from boggle.solving.referee import Referee
from boggle.solving.scoring import Score, Scored, WordSheet, score_round
from boggle.state.timer import Clock, Timer
from wordsearch.common.state.signal import Signal

Stage = Literal["board", "play", "lists", "scores"]
"""Looking at a board, playing it, entering the players' words, or seeing their scores."""
MAX_PLAYERS = 8


@dataclass
class Player:
    name: str
    text: str = ""
    """This round's words, as typed."""
    rulings: dict[str, bool] = field(default_factory=dict)
    points: int | None = None
    """This round's, once it has been scored."""
    earlier: list[int] = field(default_factory=list)

    @property
    def is_named(self) -> bool:
        return not self.name.startswith("Player ")

    @property
    def total(self) -> int:
        return sum(self.earlier) + (self.points or 0)


class Game:
    def __init__(self, clock: Clock) -> None:
        self.players = [Player("Player 1"), Player("Player 2")]
        self.stage: Stage = "board"
        self.timer = Timer(clock, 0)
        self.is_timed = False
        """Whether this round was played here, so that the next one will be."""
        self.allowed: set[str] = set()
        self.referee: Referee | None = None
        self.scores: list[Score] = []
        self.changed = Signal()
        self.clock = clock

    @property
    def round(self) -> int:
        return 1 + max(len(player.earlier) for player in self.players)

    @property
    def has_words(self) -> bool:
        return any(player.text.strip() for player in self.players)

    @property
    def is_scored(self) -> bool:
        return any(player.points is not None for player in self.players)

    @property
    def is_paused(self) -> bool:
        return self.stage == "play" and not self.timer.is_running

    def set_referee(self, referee: Referee | None) -> None:
        self.referee = referee
        self._update()

    def go_to(self, stage: Stage) -> None:
        self.stage = stage
        self.timer.set_running(stage == "play")
        self._update()

    def play(self, seconds: float) -> None:
        self.end_round()
        self.timer, self.is_timed = Timer(self.clock, seconds), True
        self.go_to("play")

    def toggle_pause(self) -> None:
        if self.stage == "play":
            self.timer.set_running(not self.timer.is_running)
            self._update()

    def tick(self) -> bool:
        """Say whether time has just run out."""
        if is_up := self.stage == "play" and not self.timer.seconds:
            self.finish_playing()
        return is_up

    def finish_playing(self) -> None:
        """Others may still have lists on paper, and the scores would show them the words."""
        self.go_to("lists" if len(self.players) > 1 else "scores")

    def enter(self, word: str) -> bool:
        """Add to the first player's list, and say whether the word was new."""
        player = self.players[0]
        if is_new := word not in player.text.split():
            player.text += f"{word}\n"
            self._update()
        return is_new

    def end_round(self) -> None:
        """Add a scored round to the running score, and clear the lists."""
        was_scored = self.is_scored and self.has_words
        for player in self.players:
            player.earlier += [player.points or 0] if was_scored else []
            player.text, player.rulings, player.points = "", {}, None
        self.allowed, self.is_timed = set(), False
        self.go_to("board")

    def start_afresh(self) -> None:
        self.players = [Player(player.name) for player in self.players]
        self.end_round()

    def add_player(self) -> None:
        taken = {player.name for player in self.players}
        names = (f"Player {number}" for number in count(len(self.players) + 1))
        if len(self.players) < MAX_PLAYERS:
            self.players.append(Player(next(name for name in names if name not in taken)))
            self._update()

    def remove_player(self, at: int) -> None:
        if len(self.players) > 1:
            del self.players[at]
            self._update()

    def write(self, at: int, name: str, text: str) -> None:
        player = self.players[at]
        if text != player.text:
            for each in self.players:  # a word shared, or no longer, changes their points too
                each.points = None
        player.name, player.text = name.strip() or f"Player {at + 1}", text
        self._update()

    def overrule(self, at: int, scored: Scored) -> None:
        """Count a word that does not, or strike out one that does. Twice takes it back."""
        word, rulings = scored.word, self.players[at].rulings
        if word in rulings:
            del rulings[word]
        elif scored.verdict == "scores" and word in self.allowed:
            self.allowed.remove(word)
        elif scored.verdict in ("scores", "shared"):
            rulings[word] = not scored.score
        else:
            self.allowed.add(word)
        self._update()

    def _update(self) -> None:
        self.scores = []
        if self.referee and self.stage in ("play", "scores"):
            sheets = [WordSheet(p.name, p.text, p.rulings) for p in self.players]
            self.scores = score_round(self.referee, sheets, self.allowed)
        if self.stage == "scores":
            for player, score in zip(self.players, self.scores, strict=False):
                player.points = score.points
        self.changed.emit()
