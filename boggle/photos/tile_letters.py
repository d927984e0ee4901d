"""Which letter a Boggle tile shows. A glyph is its ink alone, from 0 to 1.

The recogniser also reads letters that lie on their side, so it cannot tell which way is up. Each
glyph is therefore also compared with an upright printed letter.
"""

import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import groupby

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordsearch.common.spelling import letters as capitals
from wordsearch.photos.vision import models
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.models import LINE_HEIGHT

CAPITAL = 28
"""A capital's height in a glyph, which leaves room for accents and tails."""
_GAP = 10  # pixels between letters: near enough to be one word, far enough to stay apart
_LATIN, _GREEK = "ABEZHIKMNOPTYXopvuk", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧορνυκ"
_TO_LATIN = str.maketrans(_GREEK, _LATIN)
_LOOK_ALIKES = dict(zip("0125869l|", "OIZSBGQII", strict=True))
_LAST_LATIN = "\u021b"  # Romanian; beyond it are phonetic signs
_SIDE = 20  # pixels: coarse enough for the font to make no difference


def _extent(glyph: Array, axis: int) -> range:
    """The columns (axis 0) or rows (axis 1) that hold its strokes."""
    inked = np.flatnonzero(glyph.max(axis=axis) > 0.33)
    return (
        range(inked[0], inked[-1] + 1) if len(inked) else range(LINE_HEIGHT // 2, LINE_HEIGHT // 2)
    )


def read_letter(glyph: Array) -> tuple[list[str], Array]:
    """The Latin capitals, and the odds that a glyph is each.

    It is read twice side by side, since the recogniser is made for words.
    """
    span = _extent(glyph, 0)
    piece = np.pad(glyph[:, max(0, span.start - 2) : span.stop + 2], ((0, 0), (_GAP // 2 - 2,) * 2))
    line = np.pad(np.hstack([piece, piece]), ((0, 0), (models.STEP, 2 * models.STEP)))
    odds = models.recognise(255 * (1 - line))
    odds[:, [0, models.characters().index(" ")]] = 0
    middles = (np.arange(len(odds)) + 0.5) * line.shape[1] / len(odds)
    is_first = middles <= models.STEP + piece.shape[1]
    sums = np.array([odds[is_first].sum(axis=0), odds[~is_first].sum(axis=0)])
    alphabet, folding = _folding()
    return alphabet, (sums / np.maximum(1, sums.sum(axis=1, keepdims=True))).mean(axis=0) @ folding


def read_text(ink: Array) -> tuple[str, float]:
    """What a short line of ink says, without spaces, and the odds of its least likely character."""
    characters = models.characters()
    steps = [
        (characters[at], max(float(step[at]) for step in run))
        for at, run in groupby(models.recognise(255 * (1 - ink)), np.argmax)
        if characters[at].strip()
    ]
    return "".join(char for char, _ in steps), min((odds for _, odds in steps), default=0)


@cache
def _folding() -> tuple[list[str], Array]:
    folded = list(map(_capital_for, models.characters()))
    alphabet = sorted(set(folded) - {""})
    return alphabet, (np.array(folded)[:, None] == alphabet).astype(np.float32)


def _capital_for(char: str) -> str:
    """The Latin capital that a character is or looks like, if any."""
    char = _LOOK_ALIKES.get(char, char).translate(_TO_LATIN)
    is_european = "À" <= char < "ƀ" or "Ș" <= char <= _LAST_LATIN
    return capitals(char) if char.isalpha() and (char.isascii() or is_european) else ""


def resemblance(glyph: Array, text: str) -> float:
    return resemblances(glyph, [text])[0]


def resemblances(glyph: Array, texts: Iterable[str]) -> list[float]:
    """How like each of some texts a glyph is, from 0 to 1. Accents are overlooked."""
    outline = _outline(glyph)
    plain = ("".join(unicodedata.normalize("NFD", char)[0] for char in text) for text in texts)
    return [
        max(0.0, float(outline @ _printed(text))) if text.isascii() else 0.5
        for text in (text.translate(_TO_LATIN) for text in plain)
    ]


@cache
def _printed(text: str) -> Array:
    image = Image.new("L", (160, 100))
    ImageDraw.Draw(image).text((10, 10), text, 255, ImageFont.load_default(60), stroke_width=1)
    return _outline(np.asarray(image, np.float32) / 255)


def _outline(glyph: Array) -> Array:
    """Its strokes, stretched to a square unless they are only a bar."""
    columns, rows = _extent(glyph, 0), _extent(glyph, 1)
    if not columns:
        return np.zeros(_SIDE**2)
    strokes = glyph[rows.start : rows.stop, columns.start : columns.stop]
    room = [max(0, max(strokes.shape) // 2 - side) // 2 + 1 for side in strokes.shape]
    square = cv2.resize(
        np.pad(strokes, [(r, r) for r in room]), (_SIDE, _SIDE), interpolation=cv2.INTER_AREA
    )
    soft = cv2.GaussianBlur(square, (0, 0), 1.3).ravel()
    soft = soft - soft.mean()
    return np.asarray(soft / max(float(np.linalg.norm(soft)), 1e-6))
