"""The file that keeps a game: version 1, which has gained keys that an older one may lack."""

import os
from contextlib import suppress
from dataclasses import asdict
from glob import glob
from typing import NamedTuple, get_args

from boggle.board import Board, check_board_size
from boggle.rules import RULES
from boggle.state.game import MAX_GOAL, MAX_PLAYERS, USUAL_GOALS, Game, Goal, Player, Stage, Timer
from wordsearch.point import Point
from wordsearch.state.user_folder import (
    DAMAGE,
    Record,
    path_for_version,
    read_record,
    require_str,
    user_folder,
    write_record,
)

_VERSION = 1


class Boards(NamedTuple):
    """Those that are kept with a game."""

    in_round: Board | None = None
    """That of any round in hand."""
    own: Board | None = None
    """One that has been typed or opened since."""
    rules: str = ""
    """Those of the later, if it has its own."""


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

    def restore(self, game: Game) -> Boards:
        """Fill in the saved game, and give its boards. A damaged file gives a new game."""
        self._on_disk = read_record(self._path, _VERSION)
        try:
            boards = _restore(game, self._on_disk)
        except DAMAGE:
            boards = _restore(game, _as_record(Game(lambda: 0), Boards()))
        self._kept = _as_record(game, boards)
        return boards

    def keep(self, game: Game, boards: Boards) -> bool:
        """Save the game, and say whether that worked."""
        record = _as_record(game, boards)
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

    def restore_other(self, game: Game) -> Boards:
        """Move to the oldest other game. It is then the newest, so each comes round in turn."""
        self._path = next(iter(self.others()), self._path)
        with suppress(OSError):
            os.utime(path_for_version(self._path, _VERSION))
        return self.restore(game)


def _as_record(game: Game, boards: Boards) -> Record:
    return {
        "players": [asdict(player) for player in game.players],
        "stage": game.stage,
        "seconds": round(game.timer.seconds),
        "is_timed": game.is_timed,
        "allowed": sorted(game.allowed),
        **_of_board(boards.in_round),
        "own_board": boards.own and _of_board(boards.own),
        "rules": boards.rules if boards.in_round or boards.own else "",
        "has_limit": game.timer.has_limit,
        "has_started": game.timer.has_started,
        "has_real_dice": game.has_real_dice,
        "awaits_dice": game.awaits_dice,
        "goal": list(game.goal),
    }


def _of_board(board: Board | None) -> Record:
    return {
        "board": board and board.tiles,
        "bonuses": [[*cell, name] for cell, name in board.bonuses] if board else [],
        "values": [[*cell, value] for cell, value in board.values] if board else [],
        "has_plain_q": bool(board and board.has_plain_q),
    }


def _restore(game: Game, record: Record) -> Boards:
    """Fill in a game from its record, and give its boards. A timed round comes back paused."""
    game.players = list(map(_player, record["players"][:MAX_PLAYERS])) or game.players
    game.allowed = set(map(require_str, record["allowed"]))
    game.timer = Timer(game.clock, int(record["seconds"]), bool(record.get("has_limit", True)))
    game.timer.has_started = bool(record.get("has_started", True))
    game.is_timed = bool(record["is_timed"])
    game.stage, game.has_real_dice = "board", bool(record.get("has_real_dice"))
    game.awaits_dice = bool(record.get("awaits_dice"))
    unit, number = record.get("goal", Goal())
    game.goal = Goal(unit, min(max(1, int(number)), MAX_GOAL)) if unit in USUAL_GOALS else Goal()
    if record["board"]:
        game.stage = get_args(Stage)[get_args(Stage).index(record["stage"])]
    own = _board(record["own_board"]) if record.get("own_board") else None
    return Boards(_board(record), own, record["rules"] if record.get("rules") in RULES else "")


def _board(record: Record) -> Board | None:
    if not record["board"]:
        return None
    board = Board(tuple(tuple(map(require_str, row)) for row in record["board"]))
    (width,) = set(map(len, board.tiles))
    check_board_size(board.height, width)
    board = board.with_bonuses({Point(int(x), int(y)): b for x, y, b in record.get("bonuses", ())})
    board = board.with_values(
        {Point(int(x), int(y)): int(v) for x, y, v in record.get("values", ())}
    )
    return board._replace(has_plain_q=bool(record.get("has_plain_q")))


def _has_begun(path: str) -> bool:
    record = read_record(path, _VERSION)
    with suppress(*DAMAGE):
        return bool(record["board"]) or any(player["earlier"] for player in record["players"])
    return False


def _player(stored: Record) -> Player:
    def best(key: str) -> tuple[int, str]:
        points, word = stored.get(key, (0, ""))
        return int(points), require_str(word)

    return Player(
        require_str(stored["name"]),
        require_str(stored["text"]),
        {word: bool(counts) for word, counts in stored["rulings"].items()},
        None if stored["points"] is None else int(stored["points"]),
        list(map(int, stored["earlier"])),
        best("best_earlier"),
        best("best_now"),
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
