"""What each tile of a board says, whichever way up it lies."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import cv2
import numpy as np

from boggle.board import BLOCKED, MAX_TILE_LENGTH
from boggle.photos.tiles import Face
from wordsearch.photos.vision import letter_odds, models, network, views
from wordsearch.photos.vision.alphabets import ALPHABETS, KINDS
from wordsearch.photos.vision.arrays import Array

_LETTER_WIDTH = 1.25  # of its height; only M and W are wider
_IN_LINE = 30  # pixels: a capital's height, as the recogniser reads it best
_ON_DICE = ("QU", "AN", "ER", "HE", "IN", "TH")
_NOT_ON_DICE = 0.02  # of the odds of any other group, or of an accented letter on a turned die
_UNDERLINED = "MWZ"  # on real dice, since each is another letter when turned
_LINE_UNSEEN, _LINE_MISPLACED = 0.02, 0.001  # the odds that an underline is missed, or is a stray
_ALL_UPRIGHT = 0.8  # the share of tiles that must read best upright, for all to be so
_AS_GOOD = 0.3  # of a tile's best fit at any turn, for it to count as reading best upright
_TURN_MISSED = 0.1  # the odds that one look is wrong about a turn, however sure it is
_KEPT_GUESSES = 4

Fits = dict[str, float]
"""For each thing that a face might say, the odds that it says so and stands upright."""


class ReadFaces(NamedTuple):
    """What the faces of some dice or tiles were read as."""

    odds: list[dict[str, float]]
    """For each face, the likeliest first."""
    are_upright: bool


def read_faces(faces: Sequence[Face]) -> ReadFaces:
    turns, agreements = _looks_at(faces)
    for face, ways, agreement in zip(faces, turns, agreements, strict=True):
        groups = [_as_group(face, quarters) for quarters in range(len(ways))]
        if any(groups):
            ways[:] = groups
        if any(groups) or face.underline is not None:  # which tell its turn better
            agreement[:] = 1
    best = [[max(fits.values(), default=0) for fits in ways] for ways in turns if ways]
    are_upright = bool(np.mean([fit[0] >= _AS_GOOD * max(fit) for fit in best]) >= _ALL_UPRIGHT)
    read = []
    for face, ways, agreement in zip(faces, turns, agreements, strict=True):
        odds: dict[str, float] = defaultdict(float)
        for quarters, fits in enumerate(ways[:1] if are_upright else ways):
            for text, fit in fits.items():
                by_turn = float(agreement[quarters]) * _by_underline(face, quarters, text)
                by_turn *= 1 if text.isascii() else _NOT_ON_DICE
                odds[text] += fit * (1 if are_upright else by_turn)
        total, ranked = sum(odds.values()), sorted(odds, key=lambda text: -odds[text])
        likeliest = {text: odds[text] / total for text in ranked[:_KEPT_GUESSES] if odds[text]}
        read.append(likeliest or {BLOCKED: 0.5})
    return ReadFaces(read, are_upright)


def as_letters(faces: Sequence[Face]) -> list[list[Fits]]:
    """Each face as one Latin capital, at each clockwise quarter turn. A blank one has no turns."""
    return _looks_at(faces)[0]


def _looks_at(faces: Sequence[Face]) -> tuple[list[list[Fits]], Array]:
    """Each face's fits at each turn, and how far its other three looks agree that it is upright.

    A letter on its side often reads as another, but then the look at it upright says so.
    """
    agreements = np.ones((len(faces), 4))
    glyphs = [
        _glyph(face, turn, views.CAPITAL) for face in faces if face.letters for turn in range(4)
    ]
    if not glyphs:
        return [[] for _ in faces], agreements
    side = 2 * views.PATCH
    column = np.vstack([_centred(glyph, side, side) for glyph in glyphs])
    centres = np.array([(0, at * side) for at in range(len(glyphs))]) + (side - 1) / 2
    said = network.read_at(np.dstack([column] * 3), centres, views.CAPITAL, np.eye(2))
    capitals, odds = letter_odds.each_alone(said, KINDS[0])
    is_letter = np.exp(said.kind[:, : len(ALPHABETS)]).sum(axis=1)
    rows = iter((odds * (is_letter * np.exp(said.turn[:, 0]))[:, None]).tolist())
    turned = (np.exp(said.turn) + _TURN_MISSED).reshape(-1, 4, 4)
    others = [np.roll(turned[..., quarters], quarters, axis=1) for quarters in (1, 2, 3)]
    agreements[[face.letters > 0 for face in faces]] = np.prod(others, axis=0)
    fits = [
        [dict(zip(capitals, next(rows), strict=True)) for _ in range(4 if face.letters else 0)]
        for face in faces
    ]
    return fits, agreements


def read_text(line: Array) -> tuple[str, float]:
    """What a short grey line says, without spaces, and the odds of its least likely character."""
    characters = models.characters()
    steps = [
        (characters[at], max(float(step[at]) for step in run))
        for at, run in groupby(models.recognise(line), np.argmax)
        if characters[at].strip()
    ]
    return "".join(char for char, _ in steps), min((odds for _, odds in steps), default=0)


def _as_group(face: Face, quarters: int) -> Fits:
    """The face as several letters, such as Qu, if it reads so. Two that touch are one mark."""
    glyph = _glyph(face, quarters, _IN_LINE)
    height, width = glyph.shape
    if width < height * (1 if face.letters > 1 else _LETTER_WIDTH):
        return {}
    text, odds = read_text(_centred(glyph, width + 3 * models.STEP, models.LINE_HEIGHT))
    text = "QU" if text in ("Ou", "0u") else text.upper()  # no die says Ou, and Q's tail is slight
    if not (text.isalpha() and 1 < len(text) <= MAX_TILE_LENGTH):
        return {}
    return {text: odds * (1 if text in _ON_DICE else _NOT_ON_DICE)}


def _by_underline(face: Face, quarters: int, text: str) -> float:
    if face.underline is None:
        return _LINE_UNSEEN if text in _UNDERLINED else 1
    return 1 if quarters == face.underline else _LINE_MISPLACED


def _glyph(face: Face, quarters: int, height: int) -> Array:
    """A face's ink, turned clockwise, at so many pixels high unless it is very wide."""
    ink = np.ascontiguousarray(np.rot90(face.ink, -quarters))
    scale = height / max(len(ink), ink.shape[1] / (_LETTER_WIDTH * MAX_TILE_LENGTH))
    size = [max(1, round(side * scale)) for side in ink.shape[::-1]]
    return cv2.resize(ink, size, interpolation=cv2.INTER_AREA)


def _centred(ink: Array, width: int, height: int) -> Array:
    """A face as dark print in the middle of white paper."""
    down, across = height - len(ink), max(0, width - ink.shape[1])
    margins = (down // 2, down - down // 2), (across // 2, across - across // 2)
    return np.asarray(255 * (1 - np.pad(ink[:, :width], margins)), np.uint8)
