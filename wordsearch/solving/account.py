"""Accounting for a picture: which words are done, and what on the page no entry explains.

A done word left open costs a glance, but an open word called done hides the one thing that was
wanted. So a word is done only on good evidence, and in doubt it is open and says so.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from operator import mul
from statistics import fmean

from wordsearch.common.plain_text import count, first_few, shortened
from wordsearch.direction import BY_SHIFT
from wordsearch.grid import GAP
from wordsearch.solution import Account, Match, Solution
from wordsearch.solving.done_words import PLAIN_LINE, Marks, margins_of, marks_on
from wordsearch.values.doubts import CLEAR_LEAD
from wordsearch.values.picture import PEN_STEPS, Picture, PrintedEntry

ABSENT, UNCLEAR = "is not in the grid, so it or the grid may be misread", "was hard to read"
"""The doubts that are about an entry's spelling. Any other is about whether it is done."""
_SHORTEST_UNLISTED = 3  # letters; less is a stroke that ran on
_NO_CHOICES: Mapping[str, bool] = {}
_NOT_LISTED = PrintedEntry(None)


def with_account(
    solution: Solution, picture: Picture | None, chosen: Mapping[str, bool] = _NO_CHOICES
) -> Solution:
    """The solution with its done words and its account. `chosen` is what the user has said."""
    if not picture:
        return solution
    marks = marks_on(solution, picture)
    margins, done, doubtful = margins_of(marks), set(), {}
    for result in solution.results:
        word = result.word
        is_done, doubt = margins[word] > 0, _doubt(margins[word], marks[word])
        if not result.matches and not is_done:
            doubt = ABSENT
        elif picture.printed.get(word, _NOT_LISTED).is_unsure:
            doubt = UNCLEAR
        if chosen.get(word, is_done):
            done.add(word)
        if doubt and word not in chosen and picture.pen:
            doubtful[word] = doubt
    doubtful = doubtful if solution.source == "bank" else {}
    unlisted = tuple(_unlisted(solution, picture, {*done, *doubtful}) if picture.has_list else ())
    warnings = {
        "the grid": picture.grid_warning,
        "the list": _of_list(picture.list_warning, unlisted),
        count(len(doubtful), "word"): _of_words(doubtful),
    }
    account = Account(doubtful, unlisted, {what: why for what, why in warnings.items() if why})
    return solution._replace(done=frozenset(done), account=account)


def _doubt(margin: float, marks: Marks) -> str:
    """Why a word that is left open may be done."""
    if not -CLEAR_LEAD < margin <= 0:
        return ""
    if marks.in_grid > 0 > marks.in_list:
        return "is marked in the grid, but not crossed off"
    if marks.in_list > 0 > marks.in_grid:
        return "is crossed off, but not marked in the grid"
    return "may be done, but its mark is faint"


def _unlisted(solution: Solution, picture: Picture, claimed: set[str]) -> Iterator[Match]:
    """The marked lines that belong to no entry."""
    places = [place.points for result in solution.results for place in result.places]
    links = {frozenset(pair) for points in places for pair in pairwise(points)}
    # Where a game lights whole tiles, those of two found words may line up by chance.
    lit = {
        cell
        for result in solution.results
        if result.word in claimed
        for place in result.places
        for cell in place.points
    }
    for step in PEN_STEPS:
        for head, text in solution.puzzle.grid.lines(BY_SHIFT[step]):
            cells = [head.move_point(step, at) for at in range(len(text))]
            are_lit = map(picture.lit.issuperset, pairwise(cells))
            along = map(float, are_lit) if picture.lit else picture.pen_along(cells)
            are_letters = (GAP not in pair for pair in pairwise(text))  # or it is a shape's outline
            pens = zip(pairwise(cells), map(mul, along, are_letters), strict=True)
            for is_over, run in groupby(
                pens, lambda p: p[1] > 0.5 and frozenset(p[0]) not in links
            ):
                pairs, odds = zip(*run, strict=True)
                line = [pairs[0][0], *(cell for _, cell in pairs)]
                is_line = len(line) >= _SHORTEST_UNLISTED and fmean(odds) > PLAIN_LINE
                if is_over and is_line and len(set(line) - lit) > 1:
                    yield Match.through(line)


def _of_list(warning: str, unlisted: Sequence[Match]) -> str:
    if not unlisted:
        return warning
    verb = "belongs" if len(unlisted) == 1 else "belong"
    advice = warning or "Check the list, and add any word that is missing."
    return f"{count(len(unlisted), 'marked line')} in the grid {verb} to no entry. {advice}"


def _of_words(doubtful: Mapping[str, str]) -> str:
    if len(doubtful) > 1:
        return f"Check these entries: {first_few([shortened(word, 20) for word in doubtful])}."
    return "".join(f"{shortened(word)} {doubt}." for word, doubt in doubtful.items())
