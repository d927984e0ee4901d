"""Straight words that wrap round the edges, or that run through empty cells."""

from collections.abc import Iterator

from wordsearch.direction import AXES, Direction
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.solution import Match
from wordsearch.solving.bitboard import GridBits
from wordsearch.sweep import check_match_count
from wordsearch.variant import Variant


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


def blanks_along(grid: Grid, cells: list[Point], word: str) -> tuple[tuple[Point, str], ...]:
    return tuple(pair for pair in zip(cells, word, strict=True) if grid.at(pair[0]) == GAP)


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
