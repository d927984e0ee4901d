"""Results in plain words, for the window, the terminal and the answer sheet."""

from wordsearch.common.phrases import count
from wordsearch.direction import Direction
from wordsearch.point import Point
from wordsearch.solution import Edit, Match, NearMiss, Solution

HEADINGS = {
    Direction.E: "right",
    Direction.SE: "down-right",
    Direction.S: "down",
    Direction.SW: "down-left",
    Direction.W: "left",
    Direction.NW: "up-left",
    Direction.N: "up",
    Direction.NE: "up-right",
}
EDITS = {
    Edit.WRONG: "one wrong letter",
    Edit.SWAPPED: "two letters swapped",
    Edit.DROPPED: "a letter left out",
    Edit.ADDED: "an extra letter",
}


def cell(point: Point) -> str:
    return f"row {point.y + 1}, column {point.x + 1}"


def place(match: Match) -> str:
    if match.length == 1:
        return cell(match.start)
    return f"{cell(match.start)}, going {HEADINGS[match.direction]}"


def brief_place(match: Match) -> str:
    return place(match).replace("column", "col").replace("going ", "")


def near_miss(word: str, miss: NearMiss) -> str:
    return f"{word}: {place(miss.place)}, reads {miss.reads}"


def tally(solution: Solution) -> str:
    if solution.source == "dictionary":
        return f"{count(len(solution.results), 'dictionary word')} found"
    found = sum(1 for result in solution.results if result.matches)
    return f"{found:,} of {len(solution.results):,} found"
