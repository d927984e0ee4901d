"""Results in plain words, for the window, the terminal and the answer sheet."""

from itertools import groupby

from wordsearch.common.bundled import masked
from wordsearch.common.plain_text import count, first_few
from wordsearch.common.spelling import written
from wordsearch.direction import Direction
from wordsearch.solution import Match, NearMiss, Result, Slip, Solution, Verdict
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
    Slip.WRONG: "one wrong letter",
    Slip.SWAPPED: "two letters swapped",
    Slip.DROPPED: "a letter left out",
    Slip.ADDED: "an extra letter",
}
ARROWS = {
    Direction[name]: arrow
    for name, arrow in zip(("N", "NE", "E", "SE", "S", "SW", "W", "NW"), "↑↗→↘↓↙←↖", strict=True)
}


def place(match: Match) -> str:
    if match.length == 1:
        return match.start.in_words
    headings = [HEADINGS[step] for step, _ in groupby(match.steps)]
    text = f"{match.start.in_words}, going {first_few(headings, 6).replace(', ', ', then ')}"
    if match.wraps:
        text += ", round the edge"
    if match.blanks:
        text += f", filling in {first_few([written(letter) for _, letter in match.blanks], 8)}"
    return text


def brief_place(match: Match) -> str:
    start = match.start.in_words.replace("column", "col")
    if match.length == 1:
        return start
    way = "bends" if match.bends else "wraps" if match.wraps else ARROWS[match.direction]
    return f"{start} {way}"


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
    noun = "more word" if any(result.matches for result in solution.results) else "word"
    return f"{count(words, noun)} {verb}{'s' if words == 1 else ''}{rest}."


def near_miss(word: str, miss: NearMiss) -> str:
    return f"{word}: {place(miss.place)}, reads {miss.reads}"


def tally(solution: Solution) -> str:
    if solution.source == "dictionary":
        return f"{count(len(solution.results), 'dictionary word')} found"
    found = sum(1 for result in solution.results if result.matches)
    return f"{found:,} of {len(solution.results):,} found"


def words_left(solution: Solution) -> str:
    """Such as "2 of 13 left". It is "" unless some of a list's words are done already."""
    if not solution.done or solution.source == "dictionary":
        return ""
    left, total = len(solution.open_results), len(solution.results)
    if left:
        return f"{left:,} of {total:,} left"
    return "No words left" if solution.account.is_sure else f"{count(total, 'word')} done"


def headline(solution: Solution) -> str:
    if solution.source == "dictionary":
        return f"{count(len(solution.results), 'word')} found"
    return words_left(solution) or tally(solution)


def faults(verdict: Verdict) -> dict[str, tuple[Result, ...]]:
    """Each kind of fault that there is, with its words fit to show."""
    rude = tuple(result._replace(word=masked(result.word)) for result in verdict.rude)
    kinds = {"missing": verdict.missing, "repeated": verdict.repeated, "rude": rude}
    return {kind: results for kind, results in kinds.items() if results}
