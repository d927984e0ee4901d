"""A game at the table: its players, rounds, timer and rulings, and the file that keeps it."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from glob import glob
from itertools import count
from math import ceil
from typing import Literal, get_args

from boggle.board import Board, check_board_size
from boggle.solving.judging import Referee, Score, Scored, WordSheet, score_round
from wordsearch.common.state.signal import Signal
from wordsearch.common.state.user_folder import (
    DAMAGE,
    Record,
    path_for_version,
    read_record,
    require_str,
    user_folder,
    write_record,
)

Clock = Callable[[], float]
Stage = Literal["board", "play", "lists", "scores"]
"""Looking at a board, playing it, entering the players' words, or seeing their scores."""
MAX_PLAYERS = 8
_VERSION = 1


class Timer:
    """The time left in a round. It starts paused."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock, self._seconds = clock, seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        spent = 0 if self._since is None else self._clock() - self._since
        return max(0, self._seconds - spent)

    @property
    def is_running(self) -> bool:
        return self._since is not None

    def set_running(self, is_running: bool) -> None:
        self._seconds, self._since = self.seconds, self._clock() if is_running else None

    def __str__(self) -> str:
        return "{}:{:02}".format(*divmod(ceil(self.seconds), 60))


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
    def ranking(self) -> list[Player]:
        """Those who have played, the leader first."""
        playing = (player for player in self.players if player.text.strip() or any(player.earlier))
        return sorted(playing, key=lambda player: -player.total)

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
        """End the round if time has just run out, and say whether it has."""
        if is_up := self.stage == "play" and not self.timer.seconds:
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


class GameFile:
    """Where one window's game is saved.

    If another copy of the app has written to that file meanwhile, this game moves to a file of its
    own, so that neither is lost.
    """

    def __init__(self) -> None:
        self._path = max(_saved_paths(), key=_saved_time, default=_usual_path())
        self._on_disk: Record = {}
        """What the file held when this copy last read or wrote it."""
        self._kept: Record = {}

    def restore(self, game: Game) -> Board | None:
        """Fill in the saved game, and give its board. A damaged file gives a new game."""
        self._on_disk = read_record(self._path, _VERSION)
        try:
            board = _restore(game, self._on_disk)
        except DAMAGE:
            board = _restore(game, _as_record(Game(lambda: 0), None))
        self._kept = _as_record(game, board)
        return board

    def keep(self, game: Game, board: Board | None) -> bool:
        """Save the game, and say whether that worked. `board` is that of any round in hand."""
        record = _as_record(game, board)
        if record == self._kept:
            return True
        if read_record(self._path, _VERSION) not in ({}, self._on_disk):
            self._path = os.path.join(user_folder(), f"boggle-game-{os.urandom(4).hex()}.json")
        if not write_record(self._path, _VERSION, record):
            return False
        self._kept, self._on_disk = record, read_record(self._path, _VERSION)
        return True

    def others(self) -> list[str]:
        """The files of the other games that have begun, the oldest first."""
        paths = (path for path in _saved_paths() if path != self._path)
        return sorted(filter(_has_begun, paths), key=_saved_time)

    def restore_other(self, game: Game) -> Board | None:
        """Move to the oldest other game. It is then the newest, so each comes round in turn."""
        self._path = next(iter(self.others()), self._path)
        with suppress(OSError):
            os.utime(path_for_version(self._path, _VERSION))
        return self.restore(game)


def _as_record(game: Game, board: Board | None) -> Record:
    return {
        "players": [asdict(player) for player in game.players],
        "stage": game.stage,
        "seconds": round(game.timer.seconds),
        "is_timed": game.is_timed,
        "allowed": sorted(game.allowed),
        "board": board and board.tiles,
    }


def _restore(game: Game, record: Record) -> Board | None:
    """Fill in a game from its record, and give its board. A timed round comes back paused."""
    game.players = list(map(_player, record["players"][:MAX_PLAYERS])) or game.players
    game.allowed = set(map(require_str, record["allowed"]))
    game.timer, game.is_timed = Timer(game.clock, int(record["seconds"])), bool(record["is_timed"])
    game.stage = "board"
    if not record["board"]:
        return None
    board = Board(tuple(tuple(map(require_str, row)) for row in record["board"]))
    (width,) = set(map(len, board.tiles))
    check_board_size(board.height, width)
    game.stage = get_args(Stage)[get_args(Stage).index(record["stage"])]
    return board


def _has_begun(path: str) -> bool:
    record = read_record(path, _VERSION)
    with suppress(*DAMAGE):
        return bool(record["board"]) or any(player["earlier"] for player in record["players"])
    return False


def _player(stored: Record) -> Player:
    return Player(
        require_str(stored["name"]),
        require_str(stored["text"]),
        {word: bool(counts) for word, counts in stored["rulings"].items()},
        None if stored["points"] is None else int(stored["points"]),
        list(map(int, stored["earlier"])),
    )


def _usual_path() -> str:
    return os.path.join(user_folder(), "boggle-game.json")


def _saved_paths() -> list[str]:
    names = glob("boggle-game-????????.json", root_dir=user_folder())
    return [_usual_path(), *(os.path.join(user_folder(), name) for name in names)]


def _saved_time(path: str) -> float:
    with suppress(OSError):
        return os.path.getmtime(path_for_version(path, _VERSION))
    return 0
