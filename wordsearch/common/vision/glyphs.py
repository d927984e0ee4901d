"""Cutting each cell out of a picture, upright and alone."""

from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.common.vision.arrays import Array
from wordsearch.common.vision.images import resized
from wordsearch.common.vision.marks import ink_of, otsu
from wordsearch.common.vision.models import LINE_HEIGHT as SIDE

CAPITAL = 28
"""A capital's height in a glyph, which leaves room for accents and tails."""
_MIDDLE = (SIDE - 1) / 2
_MARGIN = 12  # pixels round a glyph, to see the paper and to tell grid lines from strokes
_STROKE_REACH = 17  # wider than a bold stroke, and narrower than a highlighter's
_LEAST_CONTRAST = 0.3  # of the usual letter's; anything fainter is the paper
_NEAR, _BESIDE = np.ones((7, 7), np.uint8), np.ones((3, 3), np.uint8)
_GAMMA = 1.5  # thins blurred strokes, which opens the gaps of C and R again


def cut_glyphs(grey: Array, frames: Array, height: float) -> Array:
    """Each frame's ink, from 0 to 1, where capitals are `height` of a step down."""
    steps = np.linalg.norm(frames[:, 1:], axis=2)
    across, down = np.median(steps, axis=0)
    shrink = min(1.0, 1.3 * CAPITAL / (height * down))  # averaging first, so no stroke is skipped
    grey, frames = resized(grey, shrink), frames * shrink
    frames[:, 0] += (shrink - 1) / 2
    cell = np.array([across / down, 1]) * CAPITAL / height  # its width and height in a glyph
    inks = [ink_of(_upright(grey, frame, cell), _STROKE_REACH) for frame in frames]
    zones = _Zones.of(cell)
    glyphs = np.array([_alone(ink, zones) for ink in inks])
    strengths = np.percentile(glyphs.reshape(len(glyphs), -1), 98.5, axis=1)
    floor = _LEAST_CONTRAST * np.percentile(strengths, 75)
    scaled = glyphs / np.maximum(strengths, max(floor, 1))[:, None, None]
    return np.asarray(
        np.clip(scaled, 0, 1) ** _GAMMA * (strengths > floor)[:, None, None], np.float32
    )


def extent(glyph: Array, axis: int) -> range:
    """The columns (axis 0) or rows (axis 1) that hold its strokes."""
    inked = np.flatnonzero(glyph.max(axis=axis) > 0.33)
    return range(inked[0], inked[-1] + 1) if len(inked) else range(SIDE // 2, SIDE // 2)


def centred(glyphs: Array) -> Array:
    """Each with its ink's centre of gravity in the middle, so that two can be compared."""

    def moved(glyph: Array) -> Array:
        moments = cv2.moments(glyph**2)
        x, y = (moments[name] / max(moments["m00"], 1e-6) for name in ("m10", "m01"))
        shift = np.array([[1, 0, _MIDDLE - x], [0, 1, _MIDDLE - y]])
        return cv2.warpAffine(glyph, shift, (SIDE, SIDE))

    return np.array([moved(glyph) for glyph in glyphs])


def _upright(grey: Array, frame: Array, cell: Array) -> Array:
    axes = (frame[1:] / cell[:, None]).T
    corner = frame[0] - axes @ np.full(2, _MIDDLE + _MARGIN)
    size, flags = (SIDE + 2 * _MARGIN,) * 2, cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(
        grey, np.column_stack([axes, corner]), size, flags=flags, borderMode=cv2.BORDER_REPLICATE
    )


class _Zones(NamedTuple):
    """Parts of a glyph with its margin, which are the same for every cell of a grid."""

    half: Array
    in_cell: Array
    core: Array
    body: Array

    @classmethod
    def of(cls, cell: Array) -> "_Zones":
        away = np.abs(np.arange(SIDE + 2 * _MARGIN) - _MIDDLE - _MARGIN)
        half = np.minimum(cell / 2, (CAPITAL * 0.75, CAPITAL * 0.9))
        return cls(
            half,
            np.outer(away < half[1], away < half[0]),
            np.outer(away < CAPITAL * 0.35, away < min(CAPITAL * 0.3, half[0] * 0.6)),
            np.outer(away < CAPITAL * 0.6, away < min(CAPITAL * 0.55, half[0])),
        )


def _alone(ink: Array, zones: _Zones) -> Array:
    """Without its neighbours, the grid lines and the paper's grain."""
    half, in_cell, core, body = zones
    inside = slice(_MARGIN, -_MARGIN)
    is_ink = ink > otsu(ink[in_cell])
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(is_ink.view(np.uint8))
    labels = numbers.astype(np.intp)
    corners, sizes = stats[:, :2], stats[:, 2:4]
    offsets = np.abs(corners + (sizes - 1) / 2 - _MIDDLE - _MARGIN)
    is_own = (offsets < half * 0.9).all(axis=1) & (sizes.max(axis=1) < 1.7 * CAPITAL)
    # A letter that touches a line or a neighbour is part of something too large, but reaches in.
    is_joined = np.bincount(labels[core], minlength=len(stats)) > 0
    is_own[0] = is_joined[0] = False
    own = is_own.take(labels) | (is_joined.take(labels) & body)
    near = cv2.dilate(own.view(np.uint8), _NEAR) > 0
    foreign = cv2.dilate((is_ink & ~own).view(np.uint8), _BESIDE) > 0
    paper = np.sort(ink[in_cell & ~is_ink], kind="stable")
    grain = paper[(len(paper) - 1) // 2 : len(paper) // 2 + 1].mean() if len(paper) else 0.0
    kept = (own | ((near | body) & ~foreign))[inside, inside]
    return np.asarray(np.maximum(ink[inside, inside] - grain, 0) * kept, np.float32)
