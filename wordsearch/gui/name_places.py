"""Where to write the names of words on a picture, so that none covers a ring or another name."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from math import atan2, cos, dist, pi, sin
from typing import NamedTuple

from wordsearch.values.picture import Spot

Rectangle = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_RING = 0.62  # cells, from a word's middle line to clear of its ring
_DISTANCES = (0.7, 1.2, 2, 3, 4.5, 6, 8, 11, 15)  # cells from a word's end, to try
_TURNS = [turn * pi / 6 for turn in range(-5, 7)]
_STEPS, _MOST_TRIED = 8, 20  # along the way to a name; free places, before the nearest has to do
_OVER_THE_GRID = 4  # cells; a name goes so much further to keep off the letters


class NamePlace(NamedTuple):
    """A name's plate, and the end of its word that it belongs to."""

    plate: Rectangle
    end: Spot


class Page(NamedTuple):
    """What names have to fit round, in pixels of the screen."""

    size: tuple[int, int]
    pitch: float
    grid: Rectangle
    ringed: Sequence[Sequence[Spot]]
    """The middles of the letters of each ringed word."""
    boxes: Sequence[Rectangle]
    """Anything else that must stay in view."""


def place_names(
    page: Page, words: Sequence[tuple[Sequence[Spot], tuple[int, int]]]
) -> Iterator[NamePlace | None]:
    """For each word's letters and the size of its name: the nearest free place, if there is one."""
    taken = list(page.boxes)
    halves = [
        ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for one in page.ringed for a, b in pairwise(one)
    ]
    spots = [*halves, *(spot for line in page.ringed for spot in line)]

    def is_free(plate: Rectangle) -> bool:
        is_inside = min(plate) >= 0 and plate[2] <= page.size[0] and plate[3] <= page.size[1]
        if not is_inside or any(_overlap(plate, other) for other in taken):
            return False
        return all(dist(spot, nearest_in(plate, spot)) >= _RING * page.pitch for spot in spots)

    def is_plain_whose(place: NamePlace, line: Sequence[Spot]) -> bool:
        """Whether the way from a word to its name keeps off the other words."""
        (x, y), (to_x, to_y) = place.end, nearest_in(place.plate, place.end)
        way = [
            (x + (to_x - x) * at / _STEPS, y + (to_y - y) * at / _STEPS)
            for at in range(2, _STEPS + 1)
        ]
        others = (spot for one in page.ringed if one != line for spot in one)
        return all(dist(spot, other) >= _RING * page.pitch for other in others for spot in way)

    for line, size in words:
        free = (place for _, place in sorted(_places(page, line, size)) if is_free(place.plate))
        nearest = list(islice(free, _MOST_TRIED))
        place = next(chain((one for one in nearest if is_plain_whose(one, line)), nearest), None)
        taken += [place.plate] if place else []
        yield place


def nearest_in(plate: Rectangle, spot: Spot) -> Spot:
    return max(plate[0], min(spot[0], plate[2])), max(plate[1], min(spot[1], plate[3]))


def _places(
    page: Page, line: Sequence[Spot], size: tuple[int, int]
) -> Iterator[tuple[float, NamePlace]]:
    """Places round both ends of a word, each with its cost in cells. Straight on is cheapest."""
    for end, before in ((line[0], line[1]), (line[-1], line[-2])) if line[1:] else ():
        if not (0 <= end[0] <= page.size[0] and 0 <= end[1] <= page.size[1]):
            continue
        heading = atan2(end[1] - before[1], end[0] - before[0])
        for cells in _DISTANCES:
            for turn in _TURNS:
                way = cos(heading + turn), sin(heading + turn)
                # The plate's near side, and not its middle, is so far from the end.
                x, y = (
                    end[at]
                    + way[at] * cells * page.pitch
                    + max(-1, min(1, 2 * way[at])) * size[at] / 2
                    for at in (0, 1)
                )
                plate = x - size[0] / 2, y - size[1] / 2, x + size[0] / 2, y + size[1] / 2
                cost = cells + abs(turn) / 2 + _OVER_THE_GRID * _overlap(plate, page.grid)
                yield cost, NamePlace(plate, end)


def _overlap(one: Rectangle, other: Rectangle) -> bool:
    return all(one[at] <= other[at + 2] and other[at] <= one[at + 2] for at in (0, 1))
