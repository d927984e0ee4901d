"""A solved board as JSON or text."""

import json
from collections.abc import Callable, Sequence

from boggle.board import WILD, Board
from boggle.rules import RULES
from boggle.solution import Solution
from boggle.solving.judging import Referee, Score, briefly, nobody_found
from wordsearch.common.plain_text import count, printable
from wordsearch.values.doubts import Doubts, for_json

Meanings = Callable[[str], str | None]


def summary(solution: Solution) -> str:
    """The totals line. Programs read it, so it has no singular and no thousands separator."""
    return f"{len(solution.words)} words, {solution.score} points"


def board_text(board: Board) -> str:
    width = max(len(tile) for row in board.tiles for tile in row)
    rows = (" ".join(tile_face(tile).ljust(width) for tile in row) for row in board.tiles)
    return "\n".join(row.rstrip() for row in rows)


def tile_face(tile: str) -> str:
    """A tile as a die shows it: `Qu`."""
    return tile[:1] + tile[1:].lower()


def as_text(solution: Solution, meanings: Meanings | None = None) -> str:
    width = max((len(found.word) for found in solution.words), default=0)
    has_wildcards = any(WILD in row for row in solution.board.tiles)
    lines = []
    for found in solution.words:
        played = solution.board.wildcards(found.word, found.path).values() if has_wildcards else ()
        meaning = (meanings and meanings(found.word)) or ""
        remarks = [*(f"{WILD}={letter}" for letter in played), *meaning.splitlines()]
        lines.append("  ".join([f"{found.word:<{width}} {found.score:>4}", *remarks]))
    return "\n".join(
        [
            board_text(solution.board),
            *_extras(solution),
            "",
            *lines,
            "",
            summary(solution),
            *_notes(solution),
        ]
    )


def round_as_text(referee: Referee, scores: Sequence[Score], meanings: Meanings | None) -> str:
    lines = [board_text(referee.solution.board)]
    for score in scores:
        lines += ["", printable(f"{score.name}: {count(score.points, 'point')}")]
        for scored in score.words:
            meaning = (meanings and meanings(scored.word)) or ""
            lines.append(
                "  ".join(["", f"{scored.word}: {briefly(scored)}", *meaning.splitlines()])
            )
    if missed := nobody_found(referee, scores):
        lines += ["", missed]
    return "\n".join([*lines, "", summary(referee.solution), *_notes(referee.solution)])


def as_json(
    solution: Solution,
    puzzles: int,
    doubts: Doubts,
    scores: Sequence[Score] = (),
    meanings: Meanings | None = None,
) -> str:
    def entry(word: str, **details: object) -> dict[str, object]:
        return {"word": word, **details, **({"meaning": meanings(word)} if meanings else {})}

    board = solution.board
    words = [
        entry(found.word, score=found.score, path=[(y + 1, x + 1) for x, y in found.path])
        for found in solution.words
    ]
    values = [{"row": y + 1, "column": x + 1, "value": value} for (x, y), value in board.values]
    players = [
        {
            "name": score.name,
            "score": score.points,
            "words": [
                {"word": s.word, "verdict": s.verdict, "score": s.score} for s in score.words
            ],
        }
        for score in scores
    ]
    return json.dumps(
        {
            "rows": board.height,
            "columns": board.width,
            "board": board.tiles,
            "score": solution.score,
            "words": words,
            "bonuses": [{"row": y + 1, "column": x + 1, "bonus": b} for (x, y), b in board.bonuses],
            "rules": _rules(solution),
            "puzzles": puzzles,
            "doubtful": for_json(doubts),
            "notes": solution.notes,
        }
        | ({"values": values} if values else {})
        | ({"players": players} if players else {}),
        check_circular=False,
    )


def _extras(solution: Solution) -> list[str]:
    """The lines that bring back a board's bonuses, values and rules when it is opened again."""
    kinds = {"Bonuses": solution.board.bonuses, "Values": solution.board.values}
    lines = [
        f"{name}: {' '.join(f'{y + 1},{x + 1}={what}' for (x, y), what in cells)}"
        for name, cells in kinds.items()
        if cells
    ]
    return [*lines, f"Rules: {_rules(solution)}"]


def _rules(solution: Solution) -> str:
    is_usual = solution.min_length == RULES[solution.rules].min_length
    return solution.rules + ("" if is_usual else f", {solution.min_length} letters or more")


def _notes(solution: Solution) -> list[str]:
    return [f"Note: {note}" for note in solution.notes]
