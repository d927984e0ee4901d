"""Accounting for a picture: which words are done, and what on the page no entry explains.

A done word left open costs a glance, but an open word called done hides the one thing that was
wanted. So a word is done only on good evidence, and in doubt it is open and says so.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, groupby, pairwise
from statistics import fmean

from wordsearch.common.plain_text import count, first_few, shortened
from wordsearch.direction import BY_SHIFT
from wordsearch.point import Point
from wordsearch.solution import Account, Match, Result, Solution
from wordsearch.values.picture import PEN_STEPS, Picture, PrintedEntry

ABSENT, UNCLEAR = "is not in the grid, so it or the grid may be misread", "was hard to read"
"""The doubts that are about an entry's spelling. Any other is about whether it is done."""
# The odds of pen along a word at which it may be marked, and is. Blur looks a little like a stroke
# through a listed word, but not like one from cell to cell.
_FAINT_IN_GRID, _PLAIN_IN_GRID = 0.15, 0.5
_FAINT_IN_LIST, _PLAIN_IN_LIST = 0.4, 0.85
_NONE = 0.05  # under this, a word is plainly unmarked
_UNMISTAKABLE = 0.95  # over this, the pen is a word's own, whatever is marked beside it
_PLAIN_LINE = 0.8  # the odds of pen along a line that no entry is known to lie on
_SHORTEST_UNLISTED = 3  # letters; less is a stroke that ran on
_FEWEST_RULES = 2  # one such line may be a long word that the list has lost
_NO_CHOICES: Mapping[str, bool] = {}
_NOT_LISTED = PrintedEntry(None)


def with_account(
    solution: Solution, picture: Picture | None, chosen: Mapping[str, bool] = _NO_CHOICES
) -> Solution:
    """The solution with its done words and its account. `chosen` is what the user has said."""
    if not picture:
        return solution
    results, picture = solution.results, _without_rules(solution, picture)
    printed = {r.word: picture.printed.get(r.word, _NOT_LISTED) for r in results}
    in_grid = _pen_on_words(results, picture)
    in_list = {
        word: as_printed.struck
        for word, as_printed in printed.items()
        if as_printed.box or as_printed.struck
    }
    done, doubtful = set(), {}
    for result in results:
        word = result.word
        is_done, doubt = _judged(word, in_grid, in_list)
        if not result.matches and not is_done:
            doubt = ABSENT
        elif printed[word].is_unsure and not (is_done and in_list.get(word, 0) > _PLAIN_IN_LIST):
            is_done = is_done and in_grid[word] > _PLAIN_IN_GRID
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


def _without_rules(solution: Solution, picture: Picture) -> Picture:
    """The picture with no pen along its rows and columns, if that is really a table's lines.

    Unlike a pen, those run from edge to edge where there is no word.
    """
    grid, rules = solution.puzzle.grid, 0
    words = {frozenset(place.points) for result in solution.results for place in result.places}
    is_straight = [not (step.x and step.y) for step in PEN_STEPS]
    for step in compress(PEN_STEPS, is_straight) if picture.has_list and picture.pen else ():
        for head, text in grid.lines(BY_SHIFT[step]):
            line = [head.move_point(step, at) for at in range(len(text))]
            is_whole = min(picture.pen_along(line), default=0) > _PLAIN_IN_GRID
            rules += is_whole and not any(len(word.intersection(line)) > 1 for word in words)
    if rules < _FEWEST_RULES:
        return picture
    pairs = ((cell, zip(odds, is_straight, strict=True)) for cell, odds in picture.pen.items())
    return picture._replace(pen={cell: tuple(0 if s else p for p, s in own) for cell, own in pairs})


def _judged(word: str, in_grid: dict[str, float], in_list: dict[str, float]) -> tuple[bool, str]:
    """Whether a word is done, and any doubt about that."""
    # A table's rules look a little like pen, so a page needs one plain mark for any to count.
    least = _PLAIN_IN_GRID if max(in_grid.values()) > _PLAIN_LINE else 1
    ringed = {word for word, odds in in_grid.items() if odds > least}
    struck = {word for word, odds in in_list.items() if odds > _PLAIN_IN_LIST}
    is_touched, is_smudged = in_grid[word] > _FAINT_IN_GRID, in_list.get(word, 0) > _FAINT_IN_LIST
    if word in ringed:
        if in_list.get(word, 1) < _NONE and _mostly(ringed, struck):
            return False, "is marked in the grid, but not crossed off"
        return True, ""
    if word in struck:
        if not is_touched and (ringed or len(struck) == 1):
            return False, "is crossed off, but not marked in the grid"
        return True, ""
    # A smudge is only blur or a ruled line, unless the player marks words in just that way.
    is_smudged &= bool(struck) and not _mostly(struck, ringed)
    is_touched &= bool(ringed or struck) or in_grid[word] > _FAINT_IN_LIST
    return False, "may be done, but its mark is faint" if is_touched or is_smudged else ""


def _mostly(words: set[str], among: set[str]) -> bool:
    """Whether the player makes a habit of marking these words the other way too."""
    return 3 * len(words & among) > 2 * len(words)


def _pen_on_words(results: Sequence[Result], picture: Picture) -> dict[str, float]:
    """The odds that each word is marked in the grid. A ring round SUNDAY is not one round SUN."""
    places = [(result.word, place.points) for result in results for place in result.places]
    pens = [fmean(picture.pen_along(line) or [0]) for _, line in places]
    if picture.lit:
        uses = Counter(cell for _, line in places if picture.lit.issuperset(line) for cell in line)
        pens = [
            _light_on(line, picture.lit, uses, pen)
            for (_, line), pen in zip(places, pens, strict=True)
        ]
    marked = [
        set(line) for (_, line), odds in zip(places, pens, strict=True) if odds > _PLAIN_IN_GRID
    ]
    on_words = {result.word: 0.0 for result in results}
    counts = Counter(word for word, _ in places)
    for (word, line), odds in zip(places, pens, strict=True):
        # The pen on a longer word is meant for both only if this one has nowhere else to be.
        is_borrowed = counts[word] > 1 and any(set(line) < other for other in marked)
        is_borrowed |= odds < _UNMISTAKABLE and _is_flanked(line, marked)
        on_words[word] = max(on_words[word], min(odds, _PLAIN_IN_GRID) if is_borrowed else odds)
    return on_words


def _is_flanked(line: list[Point], marked: list[set[Point]]) -> bool:
    """Whether it slants between two marked words, whose rings together look like one round it."""
    if line[0].x == line[-1].x or line[0].y == line[-1].y:
        return False
    sides = ({Point(cell.x + side, cell.y) for cell in line} for side in (-1, 1))
    return all(any(2 * len(side & other) > len(line) for other in marked) for side in sides)


def _light_on(line: list[Point], lit: frozenset[Point], uses: Counter[Point], pen: float) -> float:
    """The odds that a game shows a word as found. Other words may have lit all of its cells."""
    if lit.issuperset(line):
        return 1 if any(uses[cell] == 1 for cell in line) else _PLAIN_IN_GRID
    if 2 * len(lit.intersection(line)) > len(line):
        return pen
    return _PLAIN_IN_GRID if pen > _PLAIN_LINE else 0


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
            pens = zip(pairwise(cells), along, strict=True)
            for is_over, run in groupby(
                pens, lambda p: p[1] > 0.5 and frozenset(p[0]) not in links
            ):
                pairs, odds = zip(*run, strict=True)
                line = [pairs[0][0], *(cell for _, cell in pairs)]
                is_line = len(line) >= _SHORTEST_UNLISTED and fmean(odds) > _PLAIN_LINE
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
