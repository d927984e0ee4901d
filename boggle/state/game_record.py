"""A game of Boggle as an item of the store, and back."""

from dataclasses import asdict
from typing import NamedTuple, get_args

from boggle.board import Board, check_board_size
from boggle.rules import RULES
from boggle.state.game import MAX_GOAL, MAX_PLAYERS, USUAL_GOALS, Game, Goal, Player, Stage, Timer
from wordsearch.point import Point
from wordsearch.state.store import Item, Record


class Boards(NamedTuple):
    """The boards that are kept with a game."""

    in_round: Board | None = None
    """The board of the round that is being played or scored, if one is."""
    own: Board | None = None
    """A board that has been typed or opened since."""
    rules: str = ""
    """The name of the rules that the newer of the two has for itself, if any."""


def item_of(game: Game, boards: Boards) -> Item:
    """The item for a game. Your puzzles lists it once it has a board or a score."""
    names = ", ".join(player.name for player in game.players)
    has_begun = bool(boards.in_round or game.round > 1)
    about = f"Game, round {game.round}: {names}" if has_begun else "Board"
    title = "Boggle" if has_begun or boards.own else ""
    return Item("game", "", title, about, words=names, work=_as_record(game, boards))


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


def restore(game: Game, record: Record) -> Boards:
    """Fill in a game from its record, and give its boards. A timed round comes back paused."""
    game.players = list(map(_player, record["players"][:MAX_PLAYERS])) or game.players
    game.allowed = set(map(str, record["allowed"]))
    game.timer = Timer(game.clock, int(record["seconds"]), bool(record["has_limit"]))
    game.timer.has_started = bool(record["has_started"])
    game.is_timed = bool(record["is_timed"])
    game.stage, game.has_real_dice = "board", bool(record["has_real_dice"])
    game.awaits_dice = bool(record["awaits_dice"])
    unit, number = record["goal"]
    game.goal = Goal(unit, min(max(1, int(number)), MAX_GOAL)) if unit in USUAL_GOALS else Goal()
    if record["board"]:
        game.stage = get_args(Stage)[get_args(Stage).index(record["stage"])]
    own = _board(record["own_board"]) if record["own_board"] else None
    return Boards(_board(record), own, record["rules"] if record["rules"] in RULES else "")


def _board(record: Record) -> Board | None:
    if not record["board"]:
        return None
    board = Board(tuple(tuple(map(str, row)) for row in record["board"]))
    (width,) = set(map(len, board.tiles))
    check_board_size(board.height, width)
    board = board.with_bonuses({Point(int(x), int(y)): b for x, y, b in record["bonuses"]})
    board = board.with_values({Point(int(x), int(y)): int(v) for x, y, v in record["values"]})
    return board._replace(has_plain_q=bool(record["has_plain_q"]))


def _player(stored: Record) -> Player:
    def best(key: str) -> tuple[int, str]:
        points, word = stored[key]
        return int(points), str(word)

    return Player(
        str(stored["name"]),
        str(stored["text"]),
        {word: bool(counts) for word, counts in stored["rulings"].items()},
        None if stored["points"] is None else int(stored["points"]),
        list(map(int, stored["earlier"])),
        best("best_earlier"),
        best("best_now"),
    )
