"""A solved board as JSON or text."""

import json

from boggle.board import Board
from boggle.solution import Solution
from wordsearch.common.doubts import Doubts, for_json


def summary(solution: Solution) -> str:
    """Programs read this line, so it has no singular and no thousands separator."""
    return f"{len(solution.words)} words, {solution.score} points"


def board_text(board: Board) -> str:
    width = max(len(tile) for row in board.tiles for tile in row)
    rows = (" ".join(tile_face(tile).ljust(width) for tile in row) for row in board.tiles)
    return "\n".join(row.rstrip() for row in rows)


def tile_face(tile: str) -> str:
    """A tile as a die shows it: `Qu`."""
    return tile[:1] + tile[1:].lower()


def as_text(solution: Solution) -> str:
    width = max((len(found.word) for found in solution.words), default=0)
    lines = [f"{found.word:<{width}} {found.score:>4}" for found in solution.words]
    notes = [f"Note: {note}" for note in solution.notes]
    return "\n".join([board_text(solution.board), "", *lines, "", summary(solution), *notes])


def as_json(solution: Solution, puzzles: int, doubts: Doubts) -> str:
    board = solution.board
    words = [
        {"word": found.word, "score": found.score, "path": [(y + 1, x + 1) for x, y in found.path]}
        for found in solution.words
    ]
    return json.dumps(
        {
            "rows": board.height,
            "columns": board.width,
            "board": board.tiles,
            "score": solution.score,
            "words": words,
            "puzzles": puzzles,
            "doubtful": for_json(doubts),
            "notes": solution.notes,
        },
        check_circular=False,
    )
