"""Results in plain words, for the window, the terminal and the answer sheet."""

from itertools import groupby

from wordsearch.common.phrases import count, first_few
from wordsearch.common.spelling import written
from wordsearch.direction import Direction
from wordsearch.point import Point
from wordsearch.solution import Edit, Match, NearMiss, Solution
from wordsearch.variant import Variant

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
    headings = [HEADINGS[step] for step, _ in groupby(match.steps)]
    text = f"{cell(match.start)}, going {first_few(headings, 6).replace(', ', ', then ')}"
    if match.wraps:
        text += ", round the edge"
    if match.blanks:
        text += f", filling in {first_few([written(letter) for _, letter in match.blanks], 8)}"
    return text


def brief_place(match: Match) -> str:
    start = cell(match.start).replace("column", "col")
    if match.length == 1:
        return start
    way = "bends" if match.bends else HEADINGS[match.direction]
    return f"{start}, {way}, wraps" if match.wraps else f"{start}, {way}"


def rules(variant: Variant) -> str:
    """What a solver has to know, if anything."""
    paths = {"wrap": "Words may wrap round the edges.", "bent": "Words may bend."}
    blanks = "Empty cells are missing letters." if variant.blanks else ""
    return f"{paths.get(variant.paths, '')} {blanks}".strip()


def suggestion(solution: Solution) -> str:
    if not solution.suggestion:
        return ""
    variant, words = solution.suggestion
    verb, rest = ("wrap", " round the edges") if variant.paths == "wrap" else ("bend", "")
    if variant.blanks != solution.variant.blanks:
        verb, rest = "fit", " if empty cells are missing letters"
    return f"{count(words, 'more word')} {verb}{'s' if words == 1 else ''}{rest}."


def near_miss(word: str, miss: NearMiss) -> str:
    return f"{word}: {place(miss.place)}, reads {miss.reads}"


def tally(solution: Solution) -> str:
    if solution.source == "dictionary":
        return f"{count(len(solution.results), 'dictionary word')} found"
    found = sum(1 for result in solution.results if result.matches)
    return f"{found:,} of {len(solution.results):,} found"
