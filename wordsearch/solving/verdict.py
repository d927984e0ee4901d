"""Whether a worksheet is fit to hand out: every word exactly once, and nothing rude."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordsearch.common.bundled import masked, rude_words
from wordsearch.common.work import Progress, unwatched
from wordsearch.point import Point
from wordsearch.solution import Match, Result, Solution, Verdict
from wordsearch.sweep import find_matches

_MAX_JUDGED = 200 * 200  # cells, or places of words


class Placement(NamedTuple):
    """One place of an entry, or of a rude word."""

    word: str
    match: Match
    cells: frozenset[Point]
    is_rude: bool


def with_verdict(
    solution: Solution, progress: Progress = unwatched, language: str = "en"
) -> Solution:
    """The solution with its verdict, unless it is too large to be a worksheet."""
    places = sum(len(result.matches) for result in solution.results)
    is_worksheet = max(places, len(solution.puzzle.grid.cells)) <= _MAX_JUDGED
    return (
        solution._replace(verdict=judge(solution, progress, language)) if is_worksheet else solution
    )


def with_rude_words_masked(solution: Solution) -> Solution:
    """The solution with rude dictionary words masked. The user's own entries stay as they are."""
    if solution.source == "bank":
        return solution
    rude = rude_words("en")
    shown = (r._replace(word=masked(r.word)) if r.word in rude else r for r in solution.results)
    return solution._replace(results=tuple(shown))


def judge(solution: Solution, progress: Progress = unwatched, language: str = "en") -> Verdict:
    """A solved worksheet's faults. Rude words are those of English and of its `language`."""
    placements = placements_in(solution, progress, language)
    longer = longer_round(placements)
    places: dict[tuple[str, bool], list[Match]] = defaultdict(list)
    for placement in placements:
        if not longer[placement]:
            places[placement.word, placement.is_rude].append(placement.match)
    results = [(Result(word, tuple(at)), is_rude) for (word, is_rude), at in places.items()]
    entries = [result for result, is_rude in results if not is_rude]
    return Verdict(
        missing=tuple(result for result in solution.results if not result.matches),
        repeated=tuple(result for result in entries if len(result.matches) > 1),
        rude=tuple(result for result, is_rude in results if is_rude),
        single={r.word: r.matches[0] for r in entries if len(r.matches) == 1},
    )


def placements_in(solution: Solution, progress: Progress, language: str) -> list[Placement]:
    """Every place of an entry or a rude word. Dictionary words do not count as entries."""
    entries = solution.results if solution.source == "bank" else ()
    rude = find_matches(solution.puzzle.grid, rude_words("en", language), progress)
    listed = (_placements(result.word, result.matches, False) for result in entries)
    unwanted = (
        _placements(word, sorted(rude[word], key=Match.reading_order), True)
        for word in sorted(rude)
    )
    return [placement for group in (*listed, *unwanted) for placement in group]


def longer_round(placements: list[Placement]) -> dict[Placement, list[Placement]]:
    """For each placement, the longer ones that it lies inside, as SUN does in SUNDAY."""
    through: dict[Point, list[Placement]] = defaultdict(list)
    for placement in placements:
        for cell in placement.cells:
            through[cell].append(placement)
    return {
        s: [other for other in through[s.match.start] if _excuses(other, s)] for s in placements
    }


def _excuses(outer: Placement, inner: Placement) -> bool:
    if inner.is_rude and not outer.is_rude:  # an entry that is rude itself is the teacher's choice
        return inner.cells <= outer.cells
    return inner.is_rude == outer.is_rude and inner.cells < outer.cells


def _placements(word: str, matches: Iterable[Match], is_rude: bool) -> Iterator[Placement]:
    return (Placement(word, match, frozenset(match.points), is_rude) for match in matches)
