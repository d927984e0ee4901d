"""The shapes that a new grid can have."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from math import cos, dist, pi, sin, tau

from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.values.class_set import RECTANGLE
from wordsearch.values.picture import Spot

_SMOOTH = 64  # corners that pass for a curve
_STAR_WAIST = 0.48  # of its points' reach; a slimmer star has no room for words
_REACH = 0.51  # cells: one this near the outline is in the shape, so that every tip has a letter


def _round(at: Callable[[float], Spot], corners: int) -> list[Spot]:
    return [at(tau * corner / corners) for corner in range(corners)]


def _heart(t: float) -> Spot:
    return 16 * sin(t) * abs(sin(t)), -13 * cos(t) + 5 * cos(2 * t) + 2 * cos(3 * t) + cos(4 * t)


def _star(t: float) -> Spot:
    reach = _STAR_WAIST if round(t / (pi / 5)) % 2 else 1
    return reach * sin(t), -reach * cos(t)


_OUTLINES: dict[str, list[Spot]] = {
    "heart": _round(_heart, _SMOOTH),
    "circle": _round(lambda t: (sin(t), cos(t)), _SMOOTH),
    "diamond": [(0, -1), (1, 0), (0, 1), (-1, 0)],
    "star": _round(_star, 10),
    "triangle": [(0, -1), (1, 1), (-1, 1)],
    "house": [(0, -1), (1, -0.1), (1, 1), (-1, 1), (-1, -0.1)],
}
SHAPES = (RECTANGLE, *_OUTLINES)


@lru_cache(maxsize=64)
def cells_of(shape: str, height: int, width: int) -> tuple[Point, ...]:
    """A shape's cells in reading order. It touches all four sides of its rectangle."""
    cells = tuple(Point(x, y) for y in range(height) for x in range(width))
    if shape == RECTANGLE:
        return cells
    corners = _fitted(shape, height, width)
    edges = list(pairwise([*corners, corners[0]]))
    return tuple(cell for cell in cells if _is_inside(cell, edges) or _is_near(cell, edges))


def shape_of(grid: Grid) -> str | None:
    """The shape that a grid's letters fill exactly, if there is one."""
    filled = tuple(grid.point_at(at) for at, cell in enumerate(grid.cells) if cell != GAP)
    return next((s for s in SHAPES if cells_of(s, grid.height, grid.width) == filled), None)


def outline_of(grid: Grid) -> list[Spot]:
    """The corners of a shaped grid, in cells. Any other grid has none."""
    shape = shape_of(grid)
    return _fitted(shape, grid.height, grid.width) if shape and shape != RECTANGLE else []


def _fitted(shape: str, height: int, width: int) -> list[Spot]:
    xs, ys = zip(*_OUTLINES[shape], strict=True)
    across, down = (width - 1) / (max(xs) - min(xs)), (height - 1) / (max(ys) - min(ys))
    return [((x - min(xs)) * across, (y - min(ys)) * down) for x, y in _OUTLINES[shape]]


def _is_inside(cell: Point, edges: list[tuple[Spot, Spot]]) -> bool:
    """Whether a line from it to the left crosses an odd number of edges."""
    level = (((a, b), (c, d)) for (a, b), (c, d) in edges if (b > cell.y) != (d > cell.y))
    return sum(a + (c - a) * (cell.y - b) / (d - b) < cell.x for (a, b), (c, d) in level) % 2 == 1


def _is_near(cell: Point, edges: list[tuple[Spot, Spot]]) -> bool:
    for (a, b), (c, d) in edges:
        length_squared = (c - a) ** 2 + (d - b) ** 2 or 1
        along = ((cell.x - a) * (c - a) + (cell.y - b) * (d - b)) / length_squared
        share = min(1, max(0, along))
        if dist(cell, (a + share * (c - a), b + share * (d - b))) < _REACH:
            return True
    return False
