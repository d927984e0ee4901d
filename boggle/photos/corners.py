"""What a phone game prints in its tiles' upper corners: bonus badges, and letter values."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from boggle.board import BLOCKED, BONUSES, Board
from boggle.extras import bonus_named
from boggle.photos.faces import read_text
from boggle.rules import RULES, USUAL_WITH_BONUSES
from wordsearch.common.work import unwatched
from wordsearch.photos.vision import models
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import Lattice
from wordsearch.point import Point

_PITCH = 200  # pixels to a tile, in the strip that is searched
_LEFT, _TOP, _BOTTOM = 0.62, 0.72, 0.1  # of a tile: how far from its centre that strip's edges are
_HEIGHTS = (0.055 * _PITCH, 0.22 * _PITCH)  # of small print; the letter itself is higher
_STROKE = 17  # pixels; wider marks are the badge or the tile, and not print on it
_FAINTEST = 28  # levels of grey between small print and its ground
_STRENGTHS = (0.45, 0.65)  # of the strongest print nearby; the second parts it from a badge's rim
_CORNERS = (0.12, 0.5)  # of a tile, to either side of its centre; between lies the letter's top
_WIDEST, _LEAST_INKED = 2.6, 0.2  # of a mark's height, as W and L touch; and of its box
_TEXT_HEIGHT = 26  # pixels, within the recogniser's line
_SURE, _SURE_OF_ODD_VALUE = 0.4, 0.8  # the odds of a reading's least likely character
_MOST = 0.6  # of the tiles: so many have a value, and so many of those fit the game's table
_BADGE = re.compile(r"[DT23][LW]")
# What the recogniser makes of tiny print, in a badge and in a value.
_IN_BADGE, _IN_VALUE = str.maketrans("O0I17ZVM", "DDTTT2WW"), str.maketrans("IL|OS", "11105")

_Box = tuple[int, int, int, int]


class _Print(NamedTuple):
    text: str
    sureness: float
    is_on_left: bool


class Corners(NamedTuple):
    """What the small print in the tiles' corners says of a board."""

    board: Board
    """The board, with the bonuses and values that its corners give."""
    rules: str
    """The rules of the game that the board looks like, if that has letter values."""


def read_corners(rgb: Array, lattice: Lattice, board: Board) -> Corners:
    cells = lattice.all_cells()
    bonuses: dict[Point, str] = {}
    values: dict[Point, _Print] = {}
    has_numbered_badges = False
    strips = [_strip(rgb, frame) for frame in lattice.frames(cells)]
    prints = models.in_parallel(lambda strip: list(_small_print(strip)), strips, unwatched)
    for (x, y), on_tile in zip(cells.tolist(), prints, strict=True):
        for found in sorted(on_tile, key=lambda one: one.sureness):
            badge = found.text[:1].translate(_IN_BADGE) + found.text[1:].replace("VV", "W")
            number = found.text.translate(_IN_VALUE)
            if _BADGE.fullmatch(badge):
                bonuses[Point(x, y)] = bonus_named(badge)
                has_numbered_badges |= badge[0].isdigit()
            elif re.fullmatch(r"[1-9]\d?", number) and board.tiles[y][x] != BLOCKED:
                values[Point(x, y)] = found._replace(text=number)
    board = board.with_bonuses(bonuses)
    rules = _game(board, values if len(values) >= _MOST * len(cells) else {})
    if bonuses and not rules:
        rules = "word-blitz" if has_numbered_badges else USUAL_WITH_BONUSES
    if rules and RULES[rules].takes_printed_values:
        sure = {
            at: int(one.text) for at, one in values.items() if one.sureness > _SURE_OF_ODD_VALUE
        }
        board = board.with_values(sure)
    return Corners(board, rules)


def _game(board: Board, values: dict[Point, _Print]) -> str:
    """The rules whose letter values the tiles show. Word Blitz shows them with their bonus."""
    if not values:
        return ""
    if not board.bonuses and 2 * sum(one.is_on_left for one in values.values()) > len(values):
        return "wordament"  # the only one to print them on the left, and they vary by the board
    times = {point: BONUSES[name][0] for point, name in board.bonuses}
    fits: Counter[str] = Counter()
    for name, rules in RULES.items():
        for point, printed in values.items() if rules.values else ():
            usual = rules.value_of(board.tiles[point.y][point.x])
            fits[name] += int(printed.text) in (usual, usual * times.get(point, 1))
    ((best, fit),) = fits.most_common(1)
    return best if fit >= _MOST * len(values) else ""


def _strip(rgb: Array, frame: Array) -> Array:
    """The upper part of a tile, upright, with a little of what is round it."""
    centre, across, down = frame
    warp = np.column_stack([across / _PITCH, down / _PITCH, centre - _LEFT * across - _TOP * down])
    size = (round(2 * _LEFT * _PITCH), round((_TOP - _BOTTOM) * _PITCH))
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(rgb, warp, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _small_print(strip: Array) -> Iterator[_Print]:
    """Light print is read where all colours are light, and dark print by its brightness."""
    kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (_STROKE, _STROKE))
    light = cv2.morphologyEx(strip.min(axis=2), cv2.MORPH_TOPHAT, kernel)
    dark = cv2.morphologyEx(cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY), cv2.MORPH_BLACKHAT, kernel)
    for ink in (light, dark):
        strongest = cv2.dilate(ink, np.ones((_STROKE // 2,) * 2, np.uint8))
        read: list[_Box] = []
        for strength in _STRENGTHS:
            is_ink = (ink > strength * strongest) & (strongest > _FAINTEST)
            for box, own in _words(is_ink):
                middle = (box[0] + box[2]) / 2 / _PITCH - _LEFT
                is_in_corner = _CORNERS[0] < abs(middle) < _CORNERS[1]
                if is_in_corner and not any(_overlap(box, other) for other in read):
                    text, sureness = _recognise(ink, own, box)
                    if sureness > _SURE:
                        read += [box] if len(text) > 1 or text.isdigit() else []
                        yield _Print(text.upper(), sureness, middle < 0)


def _words(is_ink: Array) -> Iterator[tuple[_Box, Array]]:
    """Small marks that stand side by side, each group with its box and its own pixels."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))
    groups: list[tuple[_Box, list[int]]] = []
    for label in np.argsort(stats[:, 0]).tolist():
        left, top, width, height, area = stats[label].tolist()
        is_whole = top > 0 and top + height < len(is_ink)
        is_letter = _HEIGHTS[0] < height < _HEIGHTS[1] and width < _WIDEST * height
        if not (label and is_whole and is_letter and area > _LEAST_INKED * width * height):
            continue
        for at, ((x0, y0, x1, y1), members) in enumerate(groups):
            is_level = max(abs(top - y0), abs(top + height - y1)) < height / 4
            if is_level and left - x1 < height / 2:
                box = (x0, min(y0, top), max(x1, left + width), max(y1, top + height))
                groups[at] = (box, [*members, label])
                break
        else:
            groups.append(((left, top, left + width, top + height), [label]))
    return ((box, np.isin(labels, members)) for box, members in groups)


def _overlap(a: _Box, b: _Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _recognise(ink: Array, own: Array, box: _Box) -> tuple[str, float]:
    """Some marks' text, and the odds of its least likely character."""
    near = cv2.dilate(own.astype(np.uint8), np.ones((5, 5), np.uint8))
    strokes = np.clip(ink * near / np.percentile(ink[own], 85), 0, 1).astype(np.float32)
    part = strokes[max(0, box[1] - 2) : box[3] + 2, max(0, box[0] - 2) : box[2] + 2]
    width = max(1, round(part.shape[1] * _TEXT_HEIGHT / (box[3] - box[1])))
    small = cv2.resize(part, (width, round(len(part) * _TEXT_HEIGHT / (box[3] - box[1]))))
    room = models.LINE_HEIGHT - len(small)
    line = np.pad(small, ((room // 2, room - room // 2), (2 * models.STEP,) * 2))
    return read_text(255 * (1 - line))
