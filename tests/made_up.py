"""Readings that are made up, so that the rules for a picture can be tested with no network."""

import string
from itertools import pairwise

import numpy as np
from PIL import Image

from wordsearch import Grid, Point
from wordsearch.photos.page_list import GridOnPage
from wordsearch.photos.placed_text import PlacedText, Recognised
from wordsearch.values.picture import PEN_STEPS, Picture, PrintedEntry

ROWS = ["SUNDAYQG", "XZJKVWBH", "LOBSTERO", "QSUNXZJS", "ANCHORKT", "ISLANDWF"]
GRID = Grid.from_rows(ROWS)
CHARACTERS = ["", " ", *string.ascii_letters, *string.digits, *",.:/-€→•á①"]
COVERED = {"X": 0.1, "": 0.9}


def pen_on(marked, odds=1.0):
    """`marked` has each marked run's row, and its first and last columns."""
    links = {(x, y) for y, first, last in marked for x, _ in pairwise(range(first, last + 1))}
    cells = map(GRID.point_at, range(len(GRID.cells)))
    return {c: tuple(odds * (step == (1, 0) and c in links) for step in PEN_STEPS) for c in cells}


def page(marked=(), **unsure):
    """`c2r3=...` gives a cell other odds. The grid has the first of its letters."""
    odds = {Point(int(name[1]), int(name[3])): likely for name, likely in unsure.items()}
    points = map(GRID.point_at, range(len(GRID.cells)))
    grid = Grid("".join(next(iter(odds.get(at, GRID.at(at)))) for at in points), GRID.width)
    return GridOnPage(grid, np.eye(2), 100, 280, odds, pen_on(marked))


def picture(marked=(), odds=1.0, **struck):
    """Each keyword is an entry, with the odds that it is crossed off."""
    printed = {entry: PrintedEntry((0, 0, 9, 9), share) for entry, share in struck.items()}
    return Picture(
        Image.new("RGB", (9, 9)),
        {},
        pen_on(marked, odds),
        printed=printed,
        has_list=True,
    )


def printed(text, left=0, y=320, height=20, struck=0.0, **unsure):
    """A recognised line. `at2=...` gives the odds of one of its characters."""
    odds = np.zeros((2 * len(text) + 1, len(CHARACTERS)))
    odds[::2, 0] = 1
    for at, char in enumerate(text):
        for other, chance in unsure.get(f"at{at}", {char: 1}).items():
            odds[2 * at + 1, CHARACTERS.index(other)] = chance
    steps = range(1, len(odds), 2)
    seen = Recognised(CHARACTERS, odds, np.full(len(odds), struck), steps)
    return PlacedText(text, (left, y), (left + 0.6 * height * len(text), y), height, seen)


def column(lines, left=0, top=320, height=20):
    """Lines one under the other. Each is a text, a `printed` line, or None for a gap."""
    pieces = [printed(line, height=height) if isinstance(line, str) else line for line in lines]
    return [
        p._replace(left=(left, y := top + 1.5 * height * at), right=(left + p.right[0], y))
        for at, p in enumerate(pieces)
        if p
    ]
