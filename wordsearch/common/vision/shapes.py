"""How much a glyph looks like a letter that stands upright.

The recogniser also reads letters that lie on their side, so it cannot tell which way is up.
"""

import unicodedata
from collections.abc import Iterable
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordsearch.common.vision.arrays import Array
from wordsearch.common.vision.glyphs import extent
from wordsearch.common.vision.letters import TO_LATIN

_SIDE = 20  # pixels: coarse enough for the font to make no difference


def resemblance(glyph: Array, text: str) -> float:
    return resemblances(glyph, [text])[0]


def resemblances(glyph: Array, texts: Iterable[str]) -> list[float]:
    """From 0, for none, to 1. Accents are overlooked, and a letter the font lacks gets a half."""
    outline = _outline(glyph)
    plain = ("".join(unicodedata.normalize("NFD", char)[0] for char in text) for text in texts)
    return [
        max(0.0, float(outline @ _printed(text))) if text.isascii() else 0.5
        for text in (text.translate(TO_LATIN) for text in plain)
    ]


@cache
def _printed(text: str) -> Array:
    image = Image.new("L", (160, 100))
    ImageDraw.Draw(image).text((10, 10), text, 255, ImageFont.load_default(60), stroke_width=1)
    return _outline(np.asarray(image, np.float32) / 255)


def _outline(glyph: Array) -> Array:
    """Its strokes, stretched to a square unless they are only a bar."""
    columns, rows = extent(glyph, 0), extent(glyph, 1)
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
