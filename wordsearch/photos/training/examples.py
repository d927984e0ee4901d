"""From a drawn page to what each network is shown, and the answers that it should give."""

import unicodedata
from itertools import pairwise

import cv2
import numpy as np

from wordsearch.photos.training.canvas import Dice
from wordsearch.photos.training.pages import Page, letters_of
from wordsearch.photos.training.typesetting import FEWEST_CELLS, Letter
from wordsearch.photos.vision import views
from wordsearch.photos.vision.alphabets import ACCENTS, ALPHABETS, BLANK, KINDS, columns_of
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.views import AXES, CAPITAL, FINDER_STRIDE

Examples = tuple[Array, ...]
"""The views and then their answers, each with one row for every example."""
NO_ANSWER = -100
"""Stands for an answer that is not taught. It is the one that PyTorch's losses pass over."""

_FINDER_SIDE = 112  # pixels
_LETTER = (14, CAPITAL)  # pixels: the room that one would take in a blank cell
_PATCHES = 26  # of one page, so that a batch has many fonts and pens


def for_finder(dice: Dice, page: Page) -> Examples:
    """A scrap at any angle and size, with a map of its centres, offsets, sizes and strikes."""
    # Some are a little out of its range, so that it can tell that they are.
    height = dice.ratio(*views.FINDER_CAPITALS) if dice.chance(0.75) else dice.ratio(5.5, 26)
    is_in_range = dice.chance(0.95)
    if not is_in_range:
        height = dice.ratio(36, 70) if dice.chance(0.6) else dice.ratio(2, 4)
    scale = height / CAPITAL
    tilt = dice.uniform(-45, 45) if dice.chance(0.15) else dice.gauss(0, 4)
    turn = dice.choices((0, 90, 180, 270), (7, 1, 1, 1))[0]
    warp = cv2.getRotationMatrix2D((0, 0), turn + tilt, scale)
    warp[:, :2] = warp[:, :2] @ _stretch(dice)
    middle = np.array([side * dice.uniform(0.25, 0.8) for side in page.setting.size])
    warp[:, 2] = _FINDER_SIDE / 2 - warp[:, :2] @ middle
    smooth = cv2.GaussianBlur(page.rgb, (0, 0), 0.35 / scale) if scale < 0.8 else page.rgb
    table = (page.rgb[2, 2] if dice.chance(0.6) else dice.colour(0, 255)).tolist()
    scrap = cv2.warpAffine(smooth, warp, (_FINDER_SIDE,) * 2, borderValue=table)

    side = _FINDER_SIDE // FINDER_STRIDE
    answers = np.full((5, side, side), NO_ANSWER, np.float32)
    answers[0] = 0
    if is_in_range:
        spots = np.array([letter.spot for letter in letters_of(page.setting)]) - 0.5
        spots = (spots @ warp[:, :2].T + warp[:, 2]) / FINDER_STRIDE
        struck = [NO_ANSWER] * len(page.setting.cells)
        for word, is_struck in zip(page.setting.words, page.struck, strict=True):
            struck += [is_struck] * len(word)
        y, x = np.mgrid[:side, :side]
        distances = (x[..., None] - spots[:, 0]) ** 2 + (y[..., None] - spots[:, 1]) ** 2
        nearest, least = distances.argmin(axis=2), distances.min(axis=2)
        answers[0] = np.exp(-least * (FINDER_STRIDE / views.FINDER_SPREAD) ** 2 / 2)
        size = np.full(x.shape, np.log(height / views.FINDER_CAPITAL))
        rest = spots[nearest, 0] - x, spots[nearest, 1] - y, size, np.array(struck)[nearest]
        answers[1:] = np.where(least < 1, rest, NO_ANSWER)
    return views.levelled(scrap)[None], answers[None]


def for_tracer(dice: Dice, page: Page) -> Examples:
    """Part of the grid laid flat, perhaps mirrored, with the links that its marked words make."""
    setting, side = page.setting, FEWEST_CELLS
    left, top = (dice.randint(0, count - side) for count in setting.shape)
    cells = np.mgrid[left - 1 : left + side + 1, top - 1 : top + side + 1].T
    cells = cells[:: dice.choice((1, -1)), :: dice.choice((1, -1))]
    errors = np.dstack([dice.noise((side + 2, side + 2), 2) for _ in "xy"])
    centres = setting.centre(cells + errors * dice.uniform(0, 0.05))
    marked = {pair for word in page.found for pair in (*pairwise(word), *pairwise(word[::-1]))}
    seen = {
        (x, y): cell
        for y, row in enumerate(cells[1:-1, 1:-1].tolist())
        for x, cell in enumerate(map(tuple, row))
        if cell in setting.cells
    }
    links = np.full((len(AXES), side, side), NO_ANSWER, np.float32)
    for (x, y), cell in seen.items():
        for axis, (across, down) in enumerate(AXES):
            if other := seen.get((x + across, y + down)):
                links[axis, y, x] = (cell, other) in marked
    return views.flat_grid(page.rgb, centres)[None], links[None]


def for_reader(dice: Dice, page: Page) -> Examples:
    """Patches, cut a little amiss, with their classes, their offset and size, and their cover.

    Letters under pen are chosen more often, since the others are soon learnt.
    """
    letters = letters_of(page.setting)
    pen = cv2.blur(page.pen, (CAPITAL, CAPITAL))
    under_pen = [min(1, pen[letter.spot[::-1]] / 12) for letter in letters]
    draws = [dice.expovariate(0.25 + share) for share in under_pen]
    chosen = [letters[at] for at in np.argsort(draws)[: min(_PATCHES, len(letters) * 2 // 3 + 1)]]
    stretch, frames, classes, places = _stretch(dice), [], [], []
    covered = [page.hidden_share(letter) for letter in chosen]
    for letter in chosen:
        turn = dice.randint(1, 3) if dice.chance(0.07) else 0
        size = np.exp(dice.gauss(0, 0.07 if dice.chance(0.85) else 0.22))
        steps = _turning(90 * turn + dice.gauss(0, 2.5)) @ stretch * CAPITAL * size
        spread = min(letter.room / 8, dice.choice((0.8, 0.8, 1.5, 3)))
        error = np.clip([dice.gauss(0, spread) for _ in "xy"], -2 * spread, 2 * spread)
        frames.append([np.array(letter.spot) - 0.5 + error, *steps])
        shape, accent = (NO_ANSWER, NO_ANSWER) if turn else _shape_and_accent(letter)
        classes.append((shape, accent, KINDS.index(letter.alphabet), turn))
        places.append((*(-error @ np.linalg.inv(steps)), -np.log(size)))
    for spot in _blank_spots(dice, page):
        frames.append([spot, *(stretch * CAPITAL)])
        classes.append((NO_ANSWER, NO_ANSWER, KINDS.index(BLANK), NO_ANSWER))
        places.append((NO_ANSWER,) * 3)
        covered.append(cv2.getRectSubPix(page.covered, _LETTER, spot.tolist()).mean() / 255)
    return (
        views.patches(page.rgb, np.array(frames)),
        np.array(classes),
        np.array(places, np.float32),
        np.array(covered, np.float32),
    )


def _stretch(dice: Dice) -> Array:
    """Letters made narrower or wider, and leant over, as perspective does."""
    return np.array([[np.exp(dice.gauss(0, 0.13)), 0], [dice.gauss(0, 0.05), 1]])


def _turning(degrees: float) -> Array:
    cosine, sine = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cosine, sine], [-sine, cosine]])


def _shape_and_accent(letter: Letter) -> tuple[int, int]:
    if letter.alphabet not in ALPHABETS:
        return NO_ANSWER, NO_ANSWER
    base, *accent = list(unicodedata.normalize("NFD", letter.char))
    shape = columns_of(letter.alphabet).start + ALPHABETS[letter.alphabet].index(base)
    return shape, ACCENTS.index("".join(accent))


def _blank_spots(dice: Dice, page: Page) -> list[Array]:
    """A few empty cells in and round the grid, or places between its cells: the most inked."""
    setting = page.setting
    cells = np.array([[dice.randint(-1, count) for count in setting.shape] for _ in range(16)])
    spots = setting.centre(cells + dice.choice(((0, 0), (0, 0), (0, 0), (0.5, 0.5), (0, 0.5))))
    letters = np.array([letter.spot for letter in letters_of(setting)])
    spots = spots[np.abs(spots[:, None] - letters).max(axis=2).min(axis=1) > 0.65 * CAPITAL]

    def ink(spot: Array) -> float:
        return float(cv2.getRectSubPix(page.rgb, (CAPITAL, CAPITAL), spot.tolist())[..., 1].std())

    return [*spots[:1], *sorted(spots[1:], key=ink)[-2:]]
