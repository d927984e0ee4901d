"""The marks that people make on a puzzle, and the pens that they make them with.

A path is drawn along the x axis from 0 to a word's length, and then laid on the word.
"""

from typing import NamedTuple

import numpy as np

from wordsearch.photos.training.canvas import Canvas, Dice
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.views import CAPITAL

GRID_MARKS = {
    "stroke": 7, "ring": 6, "double ring": 1, "oval": 2, "box": 0.7, "double stroke": 1,
    "scribble": 0.7, "circles": 1, "slashes": 0.4, "highlight": 2.5,
}  # fmt: skip
"""How often people mark a word of the grid in each way."""
LIST_MARKS = {"stroke": 8, "double stroke": 1.5, "scribble": 1.5, "highlight": 1.5, "oval": 0.5}

# How often each is used, and its least and greatest width in capitals.
_TOOLS = {
    "ballpoint": (5, 0.05, 0.16),
    "felt tip": (2, 0.12, 0.3),
    "pencil": (2.5, 0.05, 0.18),
    "crayon": (0.8, 0.18, 0.45),
    "screen": (1.5, 0.07, 0.3),
    "markup": (2.5, 0.3, 1.25),  # a phone's tool for drawing on a picture, which hides the letters
}


class Pen(NamedTuple):
    """The tool, colour and width that a training page is marked with."""

    tool: str
    colour: Array
    width: float
    shake: float
    """How far the hand strays, as a share of the room that a word has."""


def pick_pen(dice: Dice, is_paper_dark: bool = False, capital: float = CAPITAL) -> Pen:
    tool = dice.one_of({name: odds for name, (odds, *_) in _TOOLS.items()})
    width = capital * dice.ratio(*_TOOLS[tool][1:])
    if tool == "markup":
        colour = dice.bright_colour() if dice.chance(0.8) else dice.colour(0, 40, 0)
        return Pen(tool, colour, width, dice.uniform(0, 0.1))
    if tool == "screen" or is_paper_dark:
        return Pen("screen", dice.bright_colour(), min(width, capital / 4), dice.choice((0, 0.07)))
    blue = np.array((10, 30, 120), np.float32) + dice.colour(0, 60) * np.array(
        (0.8, 1, 1.7), np.float32
    )
    red = np.array((170, 15, 15), np.float32) + dice.colour(0, 70)
    inks = [dice.colour(0, 60, 0.3), dice.colour(0, 40, 0), blue, blue, red, dice.bright_colour()]
    if tool == "pencil":
        inks = [dice.colour(60, 160, 0)] * 5 + [dice.bright_colour()]
    if tool == "crayon":
        inks = [dice.bright_colour()]
    return Pen(tool, dice.choice(inks), width, dice.uniform(0.01, 0.1))


def mark_word(canvas: Canvas, dice: Dice, pen: Pen, kind: str, letters: Array, room: float) -> None:
    """Mark the word whose letters have these centres. `room` is the distance between rows."""
    length = float(np.linalg.norm(letters[-1] - letters[0]))
    along = (letters[-1] - letters[0]) / length
    axes = np.array([along, (-along[1], along[0])])
    for path in _paths(dice, kind, length, len(letters), room):
        bends = 3 + round(len(path) / dice.uniform(8, 25))
        hand = np.column_stack([dice.wobble(len(path), bends) for _ in "xy"])
        points = letters[0] + (path + hand * pen.shake * room * (kind != "box")) @ axes
        if kind == "highlight":
            _highlight(canvas, dice, pen, points, room * dice.uniform(0.4, 0.9))
        else:
            draw(canvas, dice, pen, points)


def draw(canvas: Canvas, dice: Dice, pen: Pen, points: Array) -> None:
    cover, area = canvas.line(points, pen.width * dice.uniform(0.85, 1.15))
    if pen.tool in ("screen", "markup"):
        canvas.paint(cover, pen.colour, area)
        np.maximum(canvas.covered[area], cover, out=canvas.covered[area])
        return
    pressure = dice.uniform(0.7, 1.1) + 0.12 * dice.noise(cover.shape, 16)
    if pen.tool == "ballpoint" and dice.chance(0.4):  # it skips
        pressure *= (dice.noise(cover.shape, 4) + 1.5).clip(0, 1)
    if pen.tool in ("pencil", "crayon"):  # they catch only the paper's grain
        pressure *= 0.8 + 0.3 * dice.noise(cover.shape, 1)
    lay = canvas.paint if pen.tool != "felt tip" and dice.chance(0.25) else canvas.stain
    lay(cover * pressure.clip(0, 1), pen.colour, area)


def doodle(dice: Dice, start: Array, size: float) -> Array:
    """The path of a tick, a stray line or a squiggle."""
    kind = dice.choice(("tick", "line", "squiggle"))
    if kind == "tick":
        return np.asarray(start + np.array([(-0.3, 0), (0, 0.4), (0.6, -0.7)]) * size)
    bends = 2 if kind == "line" else dice.randint(4, 9)
    reach = size * (dice.uniform(2, 6) if kind == "line" else dice.uniform(0.4, 2))
    return np.asarray(start + reach * np.column_stack([dice.wobble(40, bends) for _ in "xy"]))


def _highlight(canvas: Canvas, dice: Dice, pen: Pen, points: Array, width: float) -> None:
    cover, area = canvas.line(points, width)
    streaks = (dice.uniform(0.55, 1) + 0.08 * dice.noise(cover.shape, 4)).clip(0, 1)
    if pen.tool in ("screen", "markup"):
        canvas.paint(cover * streaks * 0.55, dice.bright_colour(), area)
    else:
        canvas.stain(cover * streaks, np.maximum(dice.bright_colour(), dice.uniform(40, 130)), area)


def _paths(dice: Dice, kind: str, length: float, letters: int, room: float) -> list[Array]:
    half = room * dice.uniform(0.33, 0.58)
    spots = [np.array((x, 0)) for x in np.linspace(0, length, letters)]
    match kind:
        case "stroke" | "highlight":
            return [_stroke(dice, length, room, dice.choice((1, 1, 2.5)))]
        case "double stroke":
            return [_stroke(dice, length, room, 2) for _ in range(dice.randint(2, 3))]
        case "ring":
            return [_ring(dice, length, half)]
        case "double ring":
            return [_ring(dice, length, half * dice.uniform(0.85, 1.2)) for _ in range(2)]
        case "oval":
            return [_oval(dice, length / 2 + room * 0.6, half * 1.3) + np.array((length / 2, 0))]
        case "box":
            left, right = -half, length + half
            corners = [(left, -half), (right, -half), (right, half), (left, half), (left, -half)]
            return [np.array(corners)]
        case "circles":
            return [spot + _oval(dice, half * dice.uniform(0.85, 1.1), half) for spot in spots]
        case "slashes":
            slash = np.linspace((-half, half), (half, -half), 5) * 0.8
            return [spot + slash * (dice.uniform(0.6, 1.1), 1) for spot in spots]
    return [_scribble(dice, length, room)]


def _stroke(dice: Dice, length: float, room: float, spread: float = 1) -> Array:
    start = (-room * dice.uniform(0, 0.6), room * spread * dice.gauss(0, 0.06))
    end = (length + room * dice.uniform(0, 0.6), room * spread * dice.gauss(0, 0.06))
    return np.linspace(start, end, 40)


def _ring(dice: Dice, length: float, half: float) -> Array:
    """Two sides and two round ends. The pen may stop short of where it began, or run past."""
    angles = np.linspace(-np.pi / 2, np.pi / 2, 10)
    end = half * np.column_stack([np.cos(angles) * dice.uniform(0.8, 1.3), np.sin(angles)])
    side = np.linspace((0, -half), (length, -half), 18)[1:-1]
    one_way = np.vstack([side, end + np.array((length, 0))])
    loop = np.vstack([one_way, (length, 0) - one_way])
    start = dice.randrange(len(loop))
    return np.tile(loop, (3, 1))[start : start + round(len(loop) * dice.uniform(0.88, 1.15))]


def _oval(dice: Dice, across: float, down: float) -> Array:
    angles = dice.uniform(0, 7) + np.linspace(0, 2 * np.pi * dice.uniform(0.88, 1.2), 32)
    return np.column_stack([across * np.cos(angles), down * np.sin(angles)])


def _scribble(dice: Dice, length: float, room: float) -> Array:
    """A zigzag, or a row of loops."""
    turns = max(2, round(length / room * dice.uniform(0.8, 2)))
    angles = np.linspace(0, 2 * np.pi * turns, 10 * turns)
    loops = room * dice.uniform(0, 0.3) * np.sin(angles + dice.choice((0, np.pi / 2)))
    across = np.linspace(-room / 4, length + room / 4, len(angles)) + loops
    return np.column_stack([across, room * dice.uniform(0.12, 0.35) * np.sin(angles)])
