"""A solution as JSON, or as text for the terminal."""

import json
from itertools import groupby

from wordsearch.common.spelling import written
from wordsearch.grid import GAP
from wordsearch.point import Point
from wordsearch.solution import Match, Result, Solution
from wordsearch.solving import describe
from wordsearch.values.doubts import NO_DOUBTS, Doubts, for_json, worth_a_look
from wordsearch.values.picture import Picture

_FOUND, _UNUSED, _RESET = "\x1b[1;32m", "\x1b[0;31m", "\x1b[0m"


def as_json(
    solution: Solution, puzzles: int = 1, doubts: Doubts = NO_DOUBTS, picture: Picture | None = None
) -> str:
    grid, clues = solution.puzzle.grid, solution.puzzle.clue_of
    words = [
        {
            "word": result.word,
            "matches": [position(match) for match in result.matches],
            "near_misses": [
                {**position(miss.place), "reads": miss.reads, "edit": miss.edit.name.lower()}
                for miss in result.near_misses
            ],
        }
        | ({"done": True} if result.word in solution.done else {})
        | ({"clue": clues[result.word]} if result.word in clues else {})
        | ({"doubtful": True} if result.word in solution.account.doubtful else {})
        | (_box_of(result.word, picture) if picture else {})
        for result in solution.results
    ]
    unlisted = [
        position(line) | {"reads": written("".join(map(grid.at, line.points)))}
        for line in solution.account.unlisted
    ]
    filled = [
        {"row": y + 1, "column": x + 1, "letter": written(solution.filled[Point(x, y)])}
        for y, x in sorted((y, x) for x, y in solution.filled)
    ]
    return json.dumps(
        {
            "title": solution.puzzle.title,
            "rows": grid.height,
            "columns": grid.width,
            "grid": grid.rows,
            "source": solution.source,
            "words": words,
            "leftover": solution.leftover,
            "puzzles": puzzles,
            "doubtful": for_json(doubts),
            "notes": (*solution.account.warnings.values(), *solution.notes),
            "sure": not solution.doubts,
        }
        | ({"unlisted": unlisted} if picture else {})
        | ({"filled": filled} if solution.variant.blanks else {}),
        check_circular=False,
    )


def _box_of(entry: str, picture: Picture) -> dict[str, object]:
    """Where an entry was read, in shares of the picture's sides."""
    if not (box := entry in picture.printed and picture.printed[entry].box):
        return {}
    sides = zip(box, picture.image.size * 2, strict=True)
    return {"box": [round(min(1, max(0, at / side)), 4) for at, side in sides]}


def position(match: Match) -> dict[str, object]:
    x, y = match.start
    place: dict[str, object] = {"row": y + 1, "column": x + 1, "direction": match.direction.name}
    if match.cells:
        place["cells"] = [(row + 1, column + 1) for column, row in match.cells]
    return place


def as_text(solution: Solution, colour: bool, doubts: Doubts) -> str:
    title, grid = solution.puzzle.title, solution.puzzle.grid
    lines = [*([title, ""] if title else []), *_grid_lines(solution, colour), ""]
    if not colour:
        lines += ["Letters of found words are in [brackets].", ""]
    if solution.filled:
        lines += ["Small letters were filled in.", ""]
    for result in solution.open_results:
        lines += _result_lines(result)
    if solution.done:
        lines += ["", "Done already:"]
        lines += [
            line for r in solution.results if r.word in solution.done for line in _result_lines(r)
        ]
    left = [describe.words_left(solution)] if describe.words_left(solution) else []
    lines += [
        "",
        describe.tally(solution),
        *left,
        f"Leftover letters: {solution.leftover or 'none'}",
    ]
    lines += [f"Note: {note}" for note in solution.notes if note not in solution.doubts]
    if doubts:
        lines.append(worth_a_look(doubts, lambda cell: written(grid.at(cell))))
    return "\n".join([*lines, *(f"Check: {doubt}" for doubt in solution.doubts)])


def _grid_lines(solution: Solution, colour: bool) -> list[str]:
    """The grid, three characters to a cell, under column numbers and beside row numbers."""
    grid = solution.puzzle.grid
    margin, shown = len(str(grid.height)), list(grid.cells)
    for point, letter in solution.filled.items():
        shown[grid.index_of(point)] = letter.lower()
    lines = [" " * margin + "".join(f"{number % 100:>3}" for number in range(1, grid.width + 1))]
    for number, start in enumerate(range(0, len(grid.cells), grid.width), 1):
        row = slice(start, start + grid.width)
        text = ""
        for is_used, run in groupby(zip(solution.used[row], shown[row], strict=True), _flag):
            left, right = "[]" if is_used and not colour else (GAP, GAP)
            cells = "".join(f"{left}{letter}{right}" for _, letter in run)
            text += f"{_FOUND if is_used else _UNUSED}{cells}{_RESET}" if colour else cells
        lines.append(f"{number:>{margin}} {written(text)}".rstrip())
    return lines


def _flag(cell: tuple[int, str]) -> int:
    return cell[0]


def _result_lines(result: Result) -> list[str]:
    if result.matches:
        return [f"{result.word}: {describe.place(match)}" for match in result.matches]
    explanations = [f"  {describe.near_miss(result.word, miss)}" for miss in result.near_misses]
    return [f"{result.word}: NOT FOUND{'. Nearest:' if explanations else ''}", *explanations]
