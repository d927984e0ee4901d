"""Finding words under a variant, and noticing that a puzzle has one."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from math import exp, prod
from typing import NamedTuple

from wordsearch.common.work import Progress
from wordsearch.direction import AXES, Direction
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.solution import Match
from wordsearch.solving.bent import blanks_along, find_bent
from wordsearch.solving.bitboard import GridBits
from wordsearch.sweep import check_match_count
from wordsearch.variant import Suggestion, Variant

_MAX_CELLS, _MAX_MISSING = 100 * 100, 300  # more than any puzzle that people do by hand
_UNLIKELY = 0.01  # odds below which chance is no good explanation
_DIRECTIONS = 8
_WAYS_ON = 6  # from a cell of a bent path, on average, given the edges and the cells behind
_DETOUR_ODDS = 0.3  # that one of those cells happens to hold the letter that a typo spoilt


class Loose(NamedTuple):
    """The places of words that may wrap, bend or cross empty cells."""

    matches: dict[str, list[Match]]
    cut_short: list[str]
    """The words whose search for a bent path was not finished."""


def find_loose(
    grid: Grid,
    words: Collection[str],
    variant: Variant,
    plain: Mapping[str, list[Match]],
    progress: Progress,
) -> Loose:
    """Each word's placements under the variant, given its `plain` ones."""
    sets, loose, total = GridBits(grid), Loose({}, []), 0
    has_loose_lines = variant.paths == "wrap" or (variant.blanks and GAP in grid.cells)
    for done, word in enumerate(words):

        def pulse(share: float = done / len(words)) -> None:
            progress(share)

        pulse()
        matches = plain.get(word, [])
        if has_loose_lines and 1 < len(word) <= len(grid.cells):
            matches = find_loose_lines(sets, word, variant)
        if variant.paths == "bent" and not matches:
            match, is_certain = find_bent(sets, word, variant, pulse)
            matches = [match] if match else []
            loose.cut_short.extend([] if is_certain else [word])
        if matches:
            loose.matches[word] = matches
            check_match_count(total := total + len(matches))
    return loose


def suggest(
    grid: Grid, missing: Mapping[str, bool], now: Variant, progress: Progress
) -> Suggestion | None:
    """The variant that would find the missing words, if any.

    `missing` says of each missing word whether a typo could explain it.
    """
    if len(grid.cells) > _MAX_CELLS or not 0 < len(missing) <= _MAX_MISSING:
        return None
    shares = {letter: n / len(grid.cells) for letter, n in Counter(grid.cells).items()}
    suggestions = []
    for variant in _one_step_looser(now, GAP in shares):
        odds = [_odds_by_chance(word, len(grid.cells), shares, variant) for word in missing]
        if variant.paths == "bent":
            odds = [
                max(chance, _DETOUR_ODDS) if is_typo else chance
                for chance, is_typo in zip(odds, missing.values(), strict=True)
            ]
        most = len(missing) // 2 + 1
        if prod(sorted(filter(None, odds))) >= _UNLIKELY:  # not even all of them would mean much
            continue
        found = len(find_loose(grid, missing, variant, {}, progress).matches)
        if found >= most and _odds_of_at_least(found, odds) < _UNLIKELY:
            suggestions.append(Suggestion(variant, found))
    return max(suggestions, key=lambda suggestion: suggestion.words, default=None)


def _one_step_looser(now: Variant, has_gaps: bool) -> Iterator[Variant]:
    """The variants that take one more liberty, the strictest first, which wins a tie."""
    if now.paths == "straight":
        yield now._replace(paths="wrap")
    if has_gaps and not now.blanks:
        yield now._replace(blanks=True)
    if now.paths == "straight":
        yield now._replace(paths="bent")


def _odds_by_chance(word: str, cells: int, shares: Mapping[str, float], variant: Variant) -> float:
    """The odds that a word would turn up if the grid's cells were shuffled."""
    by_blanks = [1.0] + [0.0] * variant.most_blanks(word)
    for letter in word:
        branches = _WAYS_ON if variant.paths == "bent" else 1
        by_blanks = [
            branches * (odds * shares.get(letter, 0) + fewer * shares.get(GAP, 0))
            for odds, fewer in zip(by_blanks, [0.0, *by_blanks], strict=False)
        ]
    first_steps = _DIRECTIONS / (_WAYS_ON**2 if variant.paths == "bent" else 1)
    return 1 - exp(-cells * first_steps * sum(by_blanks))


def _odds_of_at_least(successes: int, odds: list[float]) -> float:
    exactly = [1.0]
    for chance in odds:
        pairs = zip([*exactly, 0.0], [0.0, *exactly], strict=True)
        exactly = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return sum(exactly[successes:])


def find_loose_lines(sets: GridBits, word: str, variant: Variant) -> list[Match]:
    """Every placement, the plain ones included. The same cells in the same order count once."""
    is_palindrome = word == word[::-1]
    found: dict[tuple[Point, ...], Match] = {}
    for direction in Direction:
        for start in _starts(sets, word, direction, variant):
            match = _line(sets.grid, start, direction, word)
            cells = tuple(match.points)
            key = min(cells, cells[::-1]) if is_palindrome else cells
            if len(set(cells)) == len(cells):
                found[key] = min(found.get(key, match), match, key=_oddness)
            check_match_count(len(found))
    return list(found.values())


def _starts(sets: GridBits, word: str, direction: Direction, variant: Variant) -> Iterator[Point]:
    """The cells where a word can start, found by spelling it backwards from everywhere at once."""
    wraps = variant.paths == "wrap"
    by_blanks = [sets.all] + [0] * variant.most_blanks(word)  # by how many each line has used
    for at, letter in enumerate(reversed(word)):
        if at:
            by_blanks = [c and sets.moved(c, direction.opposite, wraps) for c in by_blanks]
        with_one_fewer = [0, *by_blanks]
        by_blanks = [
            cells & sets.holding(letter) | (fewer and fewer & sets.wild)
            for cells, fewer in zip(by_blanks, with_one_fewer, strict=False)
        ]
        if not any(by_blanks):
            return
    for cells in by_blanks:
        yield from sets.points(cells)


def _line(grid: Grid, start: Point, direction: Direction, word: str) -> Match:
    match = Match(start, direction, len(word))
    cells = [Point(x % grid.width, y % grid.height) for x, y in match.points]
    wrapped = tuple(cells) if cells != match.points else ()
    return match._replace(cells=wrapped, blanks=blanks_along(grid, cells, word))


def _oddness(match: Match) -> tuple[bool, bool, bool]:
    """A key that prefers the plainest of the directions that visit the same cells.

    In a grid one or two cells wide, several directions visit the same cells.
    """
    return bool(match.cells), all(match.direction.point_shift), match.direction not in AXES
