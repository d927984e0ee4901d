"""Endless drawn puzzle pages, each with what is true of it."""

from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.photos.training import camera, fonts, pens
from wordsearch.photos.training.canvas import Canvas, Dice
from wordsearch.photos.training.typesetting import Cell, Letter, Setting, typeset
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.views import AXES, CAPITAL

# How a page shows its found words. All but the first two are what games do.
_FINDS = {"none": 1.5, "pen": 7, "bars": 1.2, "lit cells": 1.7, "coloured letters": 0.8}
_LEAST_CONTRAST = 70  # levels of brightness between a letter and a game's colour under it


class Page(NamedTuple):
    """A drawn training page, with the truth about it."""

    rgb: Array
    setting: Setting
    found: list[list[Cell]]
    """The cells of each word that is marked, in the direction of one of `AXES`."""
    struck: list[bool]
    """Whether each word of the list is marked."""
    pen: Array
    """For each pixel, how much the pen changed it."""
    covered: Array
    """For each pixel, how much of it an opaque stroke hides, from 0 to 255."""

    def hidden_share(self, letter: Letter) -> float:
        """How much of a letter's ink is under an opaque stroke."""
        area, ink = _placed(self.covered.shape, letter)
        return float((self.covered[area] / 255 * ink).sum() / max(1, ink.sum()))


def draw_page(dice: Dice, list_odds: float) -> Page:
    setting, style = typeset(dice, list_odds), dice.one_of(_FINDS)
    is_game = style not in ("none", "pen")
    # With more of a game's cells lit than this, nobody could tell which of them were the lit ones.
    most = 2 + len(setting.cells) // 9 if is_game else 3 + len(setting.cells) // 4
    found = [] if style == "none" else _found_words(dice, setting, most)
    is_dark = dice.chance(0.35 if is_game else 0.13)
    paper, ink = dice.colour(190, 255, 0.35), dice.colour(0, 90, 0.3)
    if dice.chance(0.15):
        paper, ink = (
            (dice.colour(140, 255), ink)
            if dice.chance(0.5)
            else (paper, dice.bright_colour() * 0.8)
        )
    if is_dark:
        paper, ink = dice.colour(0, 130, 0.7), dice.colour(200, 255, 0.3)
    if dice.chance(0.15):  # faint
        ink = paper + (ink - paper) * dice.uniform(0.25, 0.6)
    canvas = Canvas(*setting.size, paper)
    if dice.chance(0.4 if is_game else 0.1):
        _lay_tiles(canvas, dice, setting, paper)
    _decorate(canvas, dice, setting, ink)
    colours = _show_as_game(canvas, dice, setting, style, found, (paper, ink))
    _print(canvas, dice, setting, ink, colours)
    before = canvas.planes[1].copy()
    pen = pens.pick_pen(dice, is_dark)
    if style == "pen":
        _mark_grid(canvas, dice, setting, pen, found)
    struck = _mark_list(canvas, dice, setting, pen, ink)
    if pen.tool != "markup" and dice.chance(0.2):
        for _ in range(dice.randint(1, 5)):
            pens.draw(canvas, dice, pen, pens.doodle(dice, _anywhere(dice, setting), CAPITAL))
    change = np.abs(canvas.planes[1] - before)
    if dice.chance(0.1):
        camera.discolour(dice, canvas)
    if setting.words and dice.chance(0.3):
        camera.lose_focus(dice, canvas, setting.words[0][0].spot[1] - CAPITAL)
    return Page(camera.photograph(dice, canvas), setting, found, struck, change, canvas.covered)


def _found_words(dice: Dice, setting: Setting, most: int) -> list[list[Cell]]:
    # In an easy puzzle, most words lie side by side.
    words, ways = [], dice.choices(((3, 2, 3, 2), (12, 0, 2, 0), (2, 0, 12, 0)), (14, 4, 2))[0]
    for _ in range(dice.randint(1, most)):
        (x, y), length = dice.choice(list(setting.cells)), dice.randint(3, 9)
        across, down = dice.choices(AXES, ways)[0]
        first = -dice.randrange(length)
        line = [(x + across * step, y + down * step) for step in range(first, first + length)]
        inside = [at for at, cell in enumerate(line) if cell in setting.cells]
        if len(inside) > 2 and inside[-1] - inside[0] < len(inside):
            words.append([line[at] for at in inside])
    return words


def _anywhere(dice: Dice, setting: Setting) -> Array:
    return np.array([dice.uniform(0, side) for side in setting.size])


def _tiles(
    canvas: Canvas, dice: Dice, setting: Setting, cells: Iterable[Cell], gap: float
) -> Array:
    """A square or a disc under each of some cells."""
    mask, is_round, half = canvas.mask(), dice.chance(0.4), setting.pitch * (0.5 - gap)
    if dice.chance(0.15):  # only as large as the letter
        half = np.minimum(half, (CAPITAL * dice.uniform(0.6, 0.8), CAPITAL * 0.95))
    for cell in cells:
        centre = setting.centre(cell)
        if is_round:
            cv2.circle(mask, _pixel(centre), round(min(half)), 255, -1, cv2.LINE_AA)
        else:
            cv2.rectangle(mask, _pixel(centre - half), _pixel(centre + half), 255, -1)
    return mask


def _pixel(spot: Array) -> Cell:
    return round(spot[0]), round(spot[1])


def _lay_tiles(canvas: Canvas, dice: Dice, setting: Setting, paper: Array) -> None:
    bottom = round(setting.centre(setting.shape)[1])
    canvas.planes[:, :bottom] = dice.colour(0, 255)[:, None, None]
    canvas.paint(_tiles(canvas, dice, setting, setting.cells, dice.uniform(0.02, 0.08)), paper)


def _decorate(canvas: Canvas, dice: Dice, setting: Setting, ink: Array) -> None:
    """All that is printed but the letters: shading, rules, a frame, drawings and bullets."""
    if dice.chance(0.04):  # a chessboard, or stripes
        across = dice.randint(0, 1)
        shaded = [(x, y) for x, y in setting.cells if (x * across + y) % 2]
        canvas.paint(_tiles(canvas, dice, setting, shaded, 0) * 0.25, dice.colour(0, 255))
    rules, half = canvas.mask(), setting.pitch / 2
    is_roomy = min(setting.pitch) > 3 * CAPITAL
    if dice.chance(0.55 if is_roomy else 0.35) and min(setting.pitch) > 1.2 * CAPITAL:
        _rule(rules, dice, setting)
    if dice.chance(0.45):  # a frame, or the outline of a shape
        margin = np.maximum(half, CAPITAL * 0.8) * dice.uniform(1, 2)
        corner = np.exp(2j * np.pi * np.arange(16) / 16)[:, None].view(float)
        corner = np.sign(corner.round(3)) if dice.chance(0.6) else corner
        around = setting.centre(np.array([*setting.cells]))[:, None] + corner * margin
        hull = cv2.convexHull(around.reshape(-1, 2).astype(np.int32))
        cv2.polylines(rules, [hull], True, 255, dice.randint(1, 6), cv2.LINE_AA)
    if dice.chance(0.15):  # a thick frame, where a stroke over one more row would be
        corners = (
            setting.origin - setting.pitch * dice.uniform(0.8, 1.2),
            setting.centre(setting.shape),
        )
        frame = cv2.rectangle(
            canvas.mask(), _pixel(corners[0]), _pixel(corners[1]), 255, dice.randint(6, CAPITAL)
        )
        if setting.words:
            frame[setting.words[0][0].spot[1] - CAPITAL :] = 0
        canvas.paint(frame, dice.bright_colour() if dice.chance(0.7) else ink)
    if dice.chance(0.3):
        bullet, side = dice.choice((-1, 1, 2)), dice.randint(3, 9)
        for x, y in (word[0].spot for word in setting.words):
            cv2.rectangle(rules, (x - 24 - side, y - side), (x - 24 + side, y + side), 255, bullet)
    if dice.chance(0.15):  # a table's rules, or underlines, which cross nothing off
        drop = dice.randint(CAPITAL // 2 + 3, CAPITAL)
        for word in setting.words:
            (left, y), (right, _) = word[0].spot, word[-1].spot
            cv2.line(rules, (left - 12, y + drop), (right + 12, y + drop), 255, dice.randint(1, 2))
    canvas.paint(
        rules * np.float32(min(1, dice.uniform(0.25, 1.3))),
        ink if dice.chance(0.7) else dice.colour(0, 255),
    )
    if dice.chance(0.08):  # specks, in drifts
        drifts = dice.noise(canvas.shape, dice.choice((16, 64))).clip(0, 1.5)
        specks = dice.noise(canvas.shape, dice.choice((1, 2))) + drifts > dice.uniform(2.2, 3.2)
        canvas.paint(specks * np.float32(dice.uniform(80, 255)), dice.colour(0, 255))
    if dice.chance(0.25) or len(setting.cells) < np.prod(setting.shape):
        _add_drawings(canvas, dice, setting, ink)


def _rule(mask: Array, dice: Dice, setting: Setting) -> None:
    """A box round each cell. They may be uneven or off centre, and some lines print heavier."""
    width, gap = dice.choice((1, 1, 1, 2, 2, 3)), setting.pitch * dice.choice((0, 0, 0, 0, 0.06))
    room = (setting.pitch / 2 - (0.4 * CAPITAL, 0.55 * CAPITAL)).clip(min=1)
    nudge = [dice.uniform(-1, 1) * dice.choice((0.3, 1)) for _ in "xy"]
    unevenness = dice.choice((0, 0, 0.3, 0.6)) * dice.noise((1 + max(setting.shape), 2), 0.5)
    shifts = room * (nudge + unevenness).clip(-1, 1) - setting.pitch / 2
    for x, y in setting.cells:
        first, last = (
            setting.centre(cell) + shifts[cell, (0, 1)] for cell in ((x, y), (x + 1, y + 1))
        )
        cv2.rectangle(mask, _pixel(first + gap), _pixel(last - gap), 255, width)
    if dice.chance(0.3):
        field = dice.noise(mask.shape, 16)
        is_heavy = np.maximum(field[:1], field[:, :1]) > 0.6
        mask[is_heavy] = cv2.dilate(mask, np.ones((2, 2)))[is_heavy]


def _add_drawings(canvas: Canvas, dice: Dice, setting: Setting, ink: Array) -> None:
    """Outlines, blots and patterns wherever there is no letter."""
    taken = canvas.mask()
    reach = np.maximum(setting.pitch / 2, CAPITAL * 0.7) * dice.uniform(0.9, 1.3)
    for letter in letters_of(setting):
        cv2.rectangle(taken, _pixel(letter.spot - reach), _pixel(letter.spot + reach), 255, -1)
    free = 255 - cv2.blur(taken, (9, 9))
    for _ in range(dice.randint(0, 3)):
        field = dice.noise(canvas.shape, dice.choice((4, 16, 16, 64)))
        shapes = (
            np.abs(field) < dice.uniform(0.05, 0.3) if dice.chance(0.5) else field > dice.random()
        )
        canvas.paint(shapes * free, ink if dice.chance(0.4) else dice.colour(0, 255))
    if dice.chance(0.6):
        ragged = dice.noise(canvas.shape, 16) * dice.uniform(0, 50)
        rounded = (cv2.blur(taken, (25, 25)) + ragged > dice.randint(30, 110)).view(np.uint8)
        outlines = cv2.findContours(rounded, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        canvas.paint(cv2.drawContours(canvas.mask(), outlines, -1, 255, dice.randint(1, 6)), ink)


def _show_as_game(
    canvas: Canvas,
    dice: Dice,
    setting: Setting,
    style: str,
    found: list[list[Cell]],
    scheme: tuple[Array, Array],
) -> dict[Cell, Array]:
    """Paint what a game puts under found words, and return the letters with their own colour."""
    paper, ink = scheme
    cells = [cell for word in found for cell in word]
    if style == "bars":
        width, strength = min(setting.pitch) * dice.uniform(0.55, 0.95), dice.uniform(0.25, 1)
        for word in found:
            cover, area = canvas.line(setting.centre(np.array([word[0], word[-1]])), width)
            canvas.paint(cover * np.float32(strength), dice.bright_colour(), area)
        return dict.fromkeys(cells, 255 - ink) if strength > 0.8 and dice.chance(0.4) else {}
    if style == "lit cells":
        colour = dice.colour(0, 60, 0.3) if dice.chance(0.2) else dice.bright_colour()
        if dice.chance(0.4):  # only a paler or a darker shade
            colour = paper + (255 * (paper.mean() < 170) - paper) * dice.uniform(0.15, 0.6)
        canvas.paint(_tiles(canvas, dice, setting, cells, dice.choice((0, 0.05))), colour)
        if abs(colour.mean() - ink.mean()) < _LEAST_CONTRAST or dice.chance(0.3):
            plain = dice.colour(*((225, 255) if colour.mean() < 150 else (0, 40)))
            return dict.fromkeys(cells, plain)
    elif style == "coloured letters":
        if dice.chance(0.35):  # the others are dimmed
            dim = paper + (ink - paper) * dice.uniform(0.25, 0.5)
            dim = paper * dice.uniform(0, 0.4) if 70 < paper.mean() < ink.mean() else dim
            return dict.fromkeys(setting.cells.keys() - cells, dim)
        colours = [dice.bright_colour() for _ in range(dice.choice((1, 1, 6)))]
        return {cell: colours[at % len(colours)] for at, word in enumerate(found) for cell in word}
    elif dice.chance(0.04):  # only for show
        palette = [dice.bright_colour() for _ in range(5)]
        return {cell: dice.choice(palette) for cell in setting.cells}
    return {}


def letters_of(setting: Setting) -> list[Letter]:
    return [*setting.cells.values(), *(letter for word in setting.words for letter in word)]


def _print(
    canvas: Canvas, dice: Dice, setting: Setting, ink: Array, colours: dict[Cell, Array]
) -> None:
    mask = canvas.mask()
    for letter in letters_of(setting):
        area, cover = _placed(canvas.shape, letter)
        np.maximum(mask[area], cover, out=mask[area])
    if dice.chance(0.1):  # the back of the sheet shows through
        back = np.roll(cv2.blur(mask[:, ::-1], (3, 3)), (dice.randint(0, 30),) * 2, (0, 1))
        canvas.paint(back * np.float32(dice.uniform(0.04, 0.18)), ink)
    if dice.chance(0.03):  # a game's letters may have an outline or a shadow
        shadow = np.roll(cv2.dilate(mask, np.ones((3, 3))), (dice.randint(0, 2),) * 2, (0, 1))
        canvas.paint(shadow, 255 - ink)
    for cell, colour in colours.items():
        area, cover = _placed(canvas.shape, setting.cells[cell])
        canvas.paint(cover, colour, area)
        mask[area] -= np.minimum(mask[area], cover)
    canvas.paint(camera.worn(dice, mask), ink)
    if dice.chance(0.04):  # commas or bars between the letters
        parting = dice.choice(((6, 11), (9, 10), (-10, 12)))
        lines = canvas.mask()
        for x, y in (setting.centre((x + 0.5, y)).astype(int).tolist() for x, y in setting.cells):  # type: ignore[arg-type]
            cv2.line(lines, (x, y + parting[0]), (x, y + parting[1]), 255, 2)
        canvas.paint(lines, ink)


def _placed(shape: tuple[int, ...], letter: Letter) -> tuple[tuple[slice, slice], Array]:
    """The part of the page that a letter's box covers, and its ink there."""
    half = fonts.GLYPH // 2
    (x, y), (height, width) = letter.spot, shape
    left, top, right, bottom = (
        min(x, half),
        min(y, half),
        min(width - x, half),
        min(height - y, half),
    )
    cover = letter.glyph.ink[half - top : half + bottom, half - left : half + right]
    return np.s_[y - top : y + bottom, x - left : x + right], cover


def _mark_grid(
    canvas: Canvas, dice: Dice, setting: Setting, pen: pens.Pen, found: list[list[Cell]]
) -> None:
    kind, is_mixed = dice.one_of(pens.GRID_MARKS), dice.chance(0.15)
    if pen.tool == "markup":
        kind, is_mixed = "stroke", False
        if dice.chance(0.15):
            kind, pen = "ring", pen._replace(width=min(pen.width, 0.4 * CAPITAL))
    for word in found:
        if is_mixed:
            kind = dice.one_of(pens.GRID_MARKS)
            pen = pen if pen.tool == "screen" else pens.pick_pen(dice)
            kind = "stroke" if pen.tool == "markup" else kind
        room = min(*setting.pitch, 2.6 * CAPITAL) if dice.chance(0.5) else setting.pitch.mean()
        pens.mark_word(canvas, dice, pen, kind, setting.centre(np.array(word)), room)


def _mark_list(
    canvas: Canvas, dice: Dice, setting: Setting, pen: pens.Pen, ink: Array
) -> list[bool]:
    kind, share = dice.one_of(pens.LIST_MARKS), dice.choice((0, 0.5, 0.7))
    if dice.chance(0.2):  # a game strikes its words in their own colour
        kind, pen = "stroke", pens.Pen("screen", ink, dice.uniform(1, 3), 0)
    if pen.tool == "markup":
        kind, pen = "stroke", pen._replace(width=min(pen.width, CAPITAL / 2))
    struck = [dice.chance(share) for _ in setting.words]
    for word, is_struck in zip(setting.words, struck, strict=True):
        if is_struck:
            spots = np.array([letter.spot for letter in word], float)
            spots[:, 1] += 3 if word[0].alphabet.startswith("small") else 0
            pens.mark_word(canvas, dice, pen, kind, spots, 1.4 * CAPITAL)
    return struck
