"""The game on disk, so that closing the window loses no list and no score: format version 1."""

import os
from dataclasses import asdict
from typing import get_args

from boggle.board import Board, check_board_size
from boggle.state.game import MAX_PLAYERS, Game, Player, Stage
from boggle.state.timer import Clock, Timer
from wordsearch.common.state.user_folder import (
    DAMAGE,
    Record,
    read_record,
    require_str,
    user_folder,
    write_record,
)

_VERSION = 1


def as_record(game: Game, board: Board | None) -> Record:
    """`board` is that of the round in hand, if there is one."""
    return {
        "players": [asdict(player) for player in game.players],
        "stage": game.stage,
        "seconds": round(game.timer.seconds),
        "is_timed": game.is_timed,
        "allowed": sorted(game.allowed),
        "board": board and board.tiles,
    }


def keep(record: Record) -> None:
    write_record(_path(), _VERSION, record)


def restore(clock: Clock) -> tuple[Game, Board | None]:
    """A round that was being played comes back paused. A damaged file gives a new game."""
    record, game = read_record(_path(), _VERSION), Game(clock)
    try:
        game.players = list(map(_player, record["players"][:MAX_PLAYERS])) or game.players
        game.allowed = set(map(require_str, record["allowed"]))
        game.timer, game.is_timed = Timer(clock, int(record["seconds"])), bool(record["is_timed"])
        if not record["board"]:
            return game, None
        board = Board(tuple(tuple(map(require_str, row)) for row in record["board"]))
        (width,) = set(map(len, board.tiles))
        check_board_size(board.height, width)
        game.stage = get_args(Stage)[get_args(Stage).index(record["stage"])]
    except DAMAGE:
        return Game(clock), None
    return game, board


def _player(stored: Record) -> Player:
    return Player(
        require_str(stored["name"]),
        require_str(stored["text"]),
        {word: bool(counts) for word, counts in stored["rulings"].items()},
        None if stored["points"] is None else int(stored["points"]),
        list(map(int, stored["earlier"])),
    )


def _path() -> str:
    return os.path.join(user_folder(), "boggle-game.json")
