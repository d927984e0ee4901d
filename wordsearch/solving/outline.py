"""The ring round a word, for whatever draws it."""

from itertools import pairwise
from math import atan2, ceil, cos, pi, remainder, sin, tau
from typing import NamedTuple

from wordsearch.point import Point
from wordsearch.solution import Match

RADIUS = 0.4  # of a cell, so that rings side by side do not touch
_ARC_STEP = pi / 8
_OPEN_END = 0.6  # cells; how far a ring runs on where its word wraps


class Mark(NamedTuple):
    """A spot so many cells from a cell's centre, which suits a photo's uneven cells too."""

    cell: Point
    across: float
    down: float


def outline(match: Match, radius: float = RADIUS) -> list[list[Mark]]:
    """The lines to draw: one closed ring, or open pieces where the word wraps."""
    runs, lines = match.runs, []
    heading = atan2(*match.direction.point_shift[::-1])
    for at, run in enumerate(runs):
        headings = [atan2(b.y - a.y, b.x - a.x) for a, b in pairwise(run)] or [heading]
        back = [heading + pi for heading in reversed(headings)]
        is_open = (at > 0, at + 1 < len(runs))
        there = _side(run, headings, radius, *is_open)
        again = _side(run[::-1], back, radius, *is_open[::-1])
        if all(is_open):
            lines += [there, again]
        else:
            lines.append(again + there if is_open[1] else there + again)
    return lines


def round_block(columns: range, rows: range) -> list[Mark]:
    """The edge of a block of cells, clockwise, with a mark at each so as to follow a bent page."""
    if not (columns and rows):
        return []
    return [
        *(Mark(Point(x, rows[0]), -0.5, -0.5) for x in columns),
        *(Mark(Point(columns[-1], y), 0.5, -0.5) for y in rows),
        *(Mark(Point(x, rows[-1]), 0.5, 0.5) for x in reversed(columns)),
        *(Mark(Point(columns[0], y), -0.5, 0.5) for y in reversed(rows)),
    ]


def _side(
    run: list[Point], headings: list[float], radius: float, is_open_behind: bool, is_open: bool
) -> list[Mark]:
    """Half of a ring: along the left of a run, and round its far end if that is closed."""

    def mark(cell: Point, angle: float, distance: float = radius, ahead: float = 0) -> Mark:
        across = distance * cos(angle) - ahead * sin(angle)
        return Mark(cell, across, distance * sin(angle) + ahead * cos(angle))

    def arc(cell: Point, start: float, turn: float) -> list[Mark]:
        steps = max(1, ceil(turn / _ARC_STEP))
        return [mark(cell, start + turn * step / steps) for step in range(steps + 1)]

    lefts = [heading - pi / 2 for heading in headings]
    marks = [mark(run[0], lefts[0], ahead=-_OPEN_END if is_open_behind else 0)]
    for cell, (before, after) in zip(run[1:], pairwise(lefts), strict=False):
        turn = remainder(after - before, tau)
        if turn > 0:  # the outside of a bend
            marks += arc(cell, before, turn)
        else:
            marks.append(mark(cell, before + turn / 2, radius / cos(turn / 2)))
    if is_open:
        return [*marks, mark(run[-1], lefts[-1], ahead=_OPEN_END)]
    return marks + arc(run[-1], lefts[-1], pi)
