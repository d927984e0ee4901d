"""A game at the table: its players, rounds, timer, rulings and goal."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil
from typing import Literal, NamedTuple

from boggle.solving.judging import Referee, Score, Scored, WordSheet, score_round
from boggle.state.signal import Signal

Clock = Callable[[], float]
Stage = Literal["board", "play", "lists", "scores"]
"""Looking at a board, playing it, entering the players' words, or seeing their scores."""
MAX_PLAYERS = 8
_NEARLY_UP = 20  # seconds; time to write down one more word or two
Unit = Literal["", "rounds", "points"]
USUAL_GOALS: dict[Unit, int] = {"": 1, "rounds": 3, "points": 50}
MAX_GOAL = 99_999


class Goal(NamedTuple):
    """When a game ends: after so many rounds, or once a player has so many points."""

    unit: Unit = ""
    number: int = 1


class Timer:
    """The time left in a round or, if that has no limit, the time spent. It starts paused."""

    def __init__(self, clock: Clock, seconds: float, has_limit: bool = True) -> None:
        self._clock, self._seconds, self.has_limit = clock, seconds, has_limit
        self._since: float | None = None
        self.has_started = False

    @property
    def seconds(self) -> float:
        spent = 0 if self._since is None else self._clock() - self._since
        return max(0, self._seconds - spent) if self.has_limit else self._seconds + spent

    @property
    def is_up(self) -> bool:
        return self.has_limit and not self.seconds

    @property
    def is_nearly_up(self) -> bool:
        return self.has_limit and self.seconds <= _NEARLY_UP

    @property
    def is_running(self) -> bool:
        return self._since is not None

    def set_running(self, is_running: bool) -> None:
        self._seconds, self._since = self.seconds, self._clock() if is_running else None
        self.has_started |= is_running

    def __str__(self) -> str:
        return "{}:{:02}".format(*divmod(ceil(self.seconds), 60))


@dataclass
class Player:
    """One player's name, words and points."""

    name: str
    text: str = ""
    """This round's words as typed, or a number that is their score."""
    rulings: dict[str, bool] = field(default_factory=dict)
    points: int | None = None
    """The player's points in this round, once it has been scored."""
    earlier: list[int] = field(default_factory=list)
    best_earlier: tuple[int, str] = (0, "")
    """The points of their best word in earlier rounds, and that word."""
    best_now: tuple[int, str] = (0, "")

    @property
    def best(self) -> tuple[int, str]:
        return max(self.best_earlier, self.best_now, key=_merit)

    @property
    def given_score(self) -> int | None:
        """The score that the player gave in place of words, if they counted their own."""
        given = re.fullmatch(r"(?i)\s*(\d{1,3}(?:,?\d{3}){0,2})\s*(?:p(?:oin)?ts?)?\s*", self.text)
        return int(given[1].replace(",", "")) if given else None

    @property
    def is_named(self) -> bool:
        return not self.name.startswith("Player ")

    @property
    def total(self) -> int:
        return sum(self.earlier) + (self.points or 0)


def _merit(best: tuple[int, str]) -> tuple[int, int]:
    """How good a word is: by its points, and then by its length."""
    return best[0], len(best[1])


class Game:
    """A game of Boggle: its players, its rounds and its timer."""

    def __init__(self, clock: Clock) -> None:
        self.players = [Player("Player 1"), Player("Player 2")]
        self.stage: Stage = "board"
        self.timer = Timer(clock, 0)
        self.is_timed = False
        """Whether this round was played here, so that the next one will be."""
        self.has_real_dice = False
        """Whether its board was typed or opened, and not rolled here."""
        self.awaits_dice = False
        """Whether the next timed round's real board is being entered."""
        self.goal = Goal()
        self.allowed: set[str] = set()
        self.referee: Referee | None = None
        self.scores: list[Score] = []
        self.changed = Signal()
        self.clock = clock

    @property
    def round(self) -> int:
        return 1 + max(len(player.earlier) for player in self.players)

    @property
    def round_in_words(self) -> str:
        unit, number = self.goal
        ending = {"rounds": f" of {number:,}", "points": f", playing to {number:,}"}
        return f"Round {self.round}{ending.get(unit, '')}"

    @property
    def is_new(self) -> bool:
        """Whether the next round would be the first of a game."""
        return self.is_over or (self.round == 1 and not (self.is_scored and self.has_words))

    @property
    def has_words(self) -> bool:
        return any(player.text.strip() for player in self.players)

    @property
    def is_scored(self) -> bool:
        return any(player.points is not None for player in self.players)

    @property
    def ranking(self) -> list[Player]:
        """The players who have a score, the leader first."""
        playing = (player for player in self.players if player.text.strip() or any(player.earlier))
        return sorted(playing, key=lambda player: -player.total)

    @property
    def is_over(self) -> bool:
        unit, number = self.goal
        reached = self.round if unit == "rounds" else max(player.total for player in self.players)
        return bool(unit) and self.is_scored and self.has_words and reached >= number

    def set_goal(self, goal: Goal) -> None:
        self.goal = goal
        self.changed.emit()

    @property
    def is_paused(self) -> bool:
        return self.stage == "play" and not self.timer.is_running

    def set_referee(self, referee: Referee | None) -> None:
        self.referee = referee
        self._update()

    def go_to(self, stage: Stage) -> None:
        self.stage, self.awaits_dice = stage, False
        self.timer.set_running(False)
        self._update()

    def play(self, seconds: float, has_real_dice: bool = False) -> None:
        """Begin a round, with the board covered until someone starts it. 0 seconds is no limit."""
        self.end_round()
        self.timer, self.is_timed = Timer(self.clock, seconds, has_limit=seconds > 0), True
        self.has_real_dice = has_real_dice
        self.go_to("play")

    def toggle_pause(self) -> None:
        if self.stage == "play":
            self.timer.set_running(not self.timer.is_running)
            self._update()

    def tick(self) -> bool:
        """End the round if time has just run out, and say whether it has."""
        if is_up := self.stage == "play" and self.timer.is_up:
            self.finish_playing()
        return is_up

    def finish_playing(self) -> None:
        """End the timed part. With several players, their lists come before the scores.

        Others may still have lists on paper, and the scores would show them the words.
        """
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
        if self.is_over:  # so the next round is the first of another game
            self.players, was_scored = [Player(player.name) for player in self.players], False
        for player in self.players:
            player.best_earlier = player.best if was_scored else player.best_earlier
            player.best_now = (0, "")
            player.earlier += [player.points or 0] if was_scored else []
            player.text, player.rulings, player.points = "", {}, None
        self.allowed, self.is_timed = set(), False
        self.go_to("board")

    def start_afresh(self) -> None:
        self.players = [Player(player.name) for player in self.players]
        self.end_round()

    def add_player(self) -> None:
        if len(self.players) < MAX_PLAYERS:
            self.players.append(
                Player(self._free_name(len(self.players)), earlier=[0] * (self.round - 1))
            )
            self._update()

    def set_names(self, names: Sequence[str]) -> None:
        """Have just these players. Each place keeps its score."""
        del self.players[max(1, len(names)) :]
        for at, name in enumerate(names[:MAX_PLAYERS]):
            if at == len(self.players):
                self.add_player()
            self.write(at, name, self.players[at].text)

    def _free_name(self, at: int) -> str:
        taken = {player.name for other, player in enumerate(self.players) if other != at}
        names = (f"Player {number}" for number in count(at + 1))
        return next(name for name in names if name not in taken)

    def remove_player(self, at: int) -> None:
        if len(self.players) > 1:
            del self.players[at]
            self._update()

    def write(self, at: int, name: str, text: str) -> None:
        player = self.players[at]
        player.name, player.text = name.strip() or self._free_name(at), text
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
        """Score a scored round again after a change to its lists, and tell the listeners."""
        is_scoring = self.stage == "scores" or (self.stage == "lists" and self.is_scored)
        self.scores = []
        if self.referee and (is_scoring or self.stage == "play"):
            sheets = [WordSheet(p.name, p.text, p.rulings) for p in self.players]
            scores = zip(self.players, score_round(self.referee, sheets, self.allowed), strict=True)
            self.scores = [
                score
                if p.given_score is None
                else Score(p.name, (Scored("", "scores", p.given_score),))
                for p, score in scores
            ]
        for player, score in zip(self.players, self.scores if is_scoring else (), strict=False):
            player.points = score.points
            counted = ((one.score, one.word) for one in score.words if one.score and one.word)
            player.best_now = max(counted, key=_merit, default=(0, ""))
        self.changed.emit()
