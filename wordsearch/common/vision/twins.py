"""One font prints a letter the same way each time, so the grid shows what each looks like."""

import cv2
import numpy as np

from wordsearch.common.vision.arrays import Array
from wordsearch.common.vision.glyphs import centred

# In real pictures, different letters were at most 0.972 alike, and differed somewhere by a third.
_SAME, _SLIGHT = 0.97, 0.25
_ROUNDS = 3
_STEEPNESS = 3
"""At twice the usual distance from a letter's average print, the odds are 2**3 times less."""
_SECOND_CHANCE = 0.001  # the odds of a letter that the grid has, when the recogniser gave it none
_LEAST_USUAL = 0.025  # smaller distances come from where the pixels happen to fall
_UNSEEN = 1.6  # the distance, in usual ones, that stands in for a letter with no other print
_SMUDGED = 0.02  # the odds that a glyph looks like nothing, so that only the recogniser counts


def features(glyphs: Array) -> Array:
    """Rows whose products say how alike two glyphs are, up to 1."""
    soft = np.array(
        [cv2.GaussianBlur(glyph, (0, 0), 1)[::2, ::2].ravel() for glyph in centred(glyphs)]
    )
    soft -= soft.mean(axis=1, keepdims=True)
    return np.asarray(soft / np.maximum(np.linalg.norm(soft, axis=1, keepdims=True), 1e-6))


def groups(looks: Array) -> Array:
    """Each glyph's group, by number: the prints that differ nowhere, not even by an accent."""
    alike, stroke = looks @ looks.T > _SAME, np.median(looks.max(axis=1))
    group = np.full(len(looks), -1)
    for leader in np.argsort(-alike.sum(axis=1), kind="stable"):
        if group[leader] < 0:
            near = np.flatnonzero(alike[leader] & (group < 0))
            is_same = np.abs(looks[near] - looks[leader]).max(axis=1, initial=0) < _SLIGHT * stroke
            group[[leader, *near[is_same]]] = group.max() + 1
    is_regular = 2 * group.max() < len(group)  # or the print is too rough to trust a likeness
    return group if is_regular else np.arange(len(group))


def with_twins(odds: Array, looks: Array) -> Array:
    """Each glyph's odds, weighed by how near it is to the average of the others of each letter."""
    odds = voted = odds / np.maximum(odds.sum(axis=1, keepdims=True), 0.5)
    for _ in range(_ROUNDS):
        weights = voted**2
        others, sums = weights.sum(axis=0) - weights, weights.T @ looks
        products = looks @ sums.T
        norms = np.sqrt(
            np.maximum((sums**2).sum(axis=1) - 2 * weights * products + weights**2, 1e-9)
        )
        # An average of few prints is itself blurred by chance, which excuses some distance.
        distances = np.maximum(1 - (products - weights) / norms, 1e-4) / (
            1 + 1 / np.maximum(others, 0.5)
        )
        is_known, own = others > 0.5, (np.arange(len(odds)), voted.argmax(axis=1))
        twinned = distances[own][is_known[own]]
        usual = max(_LEAST_USUAL, np.median(twinned) if len(twinned) else 0)
        ratios = np.where(is_known, np.maximum(distances / usual, 0.5), _UNSEEN)
        voted = (odds + _SECOND_CHANCE * is_known) * (ratios**-_STEEPNESS + _SMUDGED)
        voted /= np.maximum(voted.sum(axis=1, keepdims=True), 1e-12)
    return np.asarray(voted)
