"""Reading one line of text, and seeing which of its words are crossed off."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.photos.vision import letter_odds, models, network, views
from wordsearch.photos.vision.alphabets import BLANK, KINDS
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.network import Letters

Guesses = list[dict[str, float]]
"""For each character, the odds of the likely ones, the likeliest first. "" is no character."""

_RUNNER_UP = 0.02
_MARGIN = 16  # pixels round a line, to see the pen that runs past it
_FINDER_SCALE = 0.55  # which brings the capitals of a line to about 16 pixels
_SPACE = 1.6  # of the usual step from one letter to the next
_IOTAS = "ΙιίIil1"  # what the recogniser takes one for
_IOTA_ROOM = 0.45  # capitals from its centre to a neighbour's, at least
_AS_LIKELY = 0.5  # by how much another alphabet may fit a line better, as for KAI or HET
# The recogniser knows no Cyrillic, and mixes Latin into Greek, so our own network reads these.
_OWN_SCRIPTS = ("Cyrillic", "Greek")


class ReadLine(NamedTuple):
    guesses: Guesses
    struck: list[float]
    contrast: float
    shares: list[float]
    """How far along the line each character stands, from 0 to 1."""


def read_line(rgb: Array, box: Array, alphabet: str) -> ReadLine:
    """Read the line in a box of four corners. `alphabet` is the page's, if that is known."""
    wide = _cut(rgb, box)
    grey = cv2.cvtColor(wide[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN], cv2.COLOR_RGB2GRAY)
    seen = _letters_along(wide, _FINDER_SCALE)
    script = next((name for name in _OWN_SCRIPTS if name in alphabet), "")
    guesses, spots = (script and _spell_out(wide, grey, seen, script)) or _recognise(grey)
    if len(seen.centres):
        struck = np.interp(spots, seen.centres[:, 0], seen.struck)
    else:
        struck = np.zeros(len(spots))
    darkest, lightest = np.percentile(grey, (4, 96))
    shares = [(spot - _MARGIN) / grey.shape[1] for spot in spots]
    return ReadLine(
        guesses, struck.tolist(), float((lightest - darkest) / max(lightest, 1)), shares
    )


def _cut(rgb: Array, box: Array) -> Array:
    """The line laid level at the recogniser's height, with a margin."""
    width, height = (np.linalg.norm(box[corner] - box[0]) for corner in (1, 3))
    size = (max(2 * models.STEP, round(width * models.LINE_HEIGHT / height)), models.LINE_HEIGHT)
    target = np.array([(0, 0), (size[0], 0), (0, size[1])], np.float32) + _MARGIN
    warp = cv2.getAffineTransform(box[[0, 1, 3]].astype(np.float32), target)
    wide = [side + 2 * _MARGIN for side in size]
    return cv2.warpAffine(rgb, warp, wide, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def _letters_along(wide: Array, scale: float) -> Letters:
    """The letters that the finder sees on the line itself, from left to right."""
    seen = network.find_letters(wide, scale)
    x, y = seen.centres.T
    is_level = np.abs(y - len(wide) / 2) < models.LINE_HEIGHT / 4
    own = np.flatnonzero(is_level & (x > _MARGIN) & (x < wide.shape[1] - _MARGIN))
    return seen.kept(own[np.argsort(x[own])])


def _recognise(grey: Array) -> tuple[Guesses, list[float]]:
    """The characters, and how far along each stands."""
    odds, characters = models.recognise(grey), models.characters()
    guesses, spots = [], []
    for best, run in groupby(range(len(odds)), lambda at: odds[at].argmax()):
        at = max(run, key=lambda at: float(odds[at, best]))
        if characters[best]:
            likely = (char for char in np.argsort(-odds[at])[:4] if odds[at, char] > _RUNNER_UP)
            guesses.append({characters[char]: float(odds[at, char]) for char in (best, *likely)})
            spots.append(_MARGIN + (at + 0.5) * grey.shape[1] / len(odds))
    return guesses, spots


def _spell_out(
    wide: Array, grey: Array, seen: Letters, script: str
) -> tuple[Guesses, list[float]] | None:
    """Read a line letter by letter with our own network. None if it is in another script."""
    if len(seen.centres) < 2:
        return None
    # A narrow letter may be missed at one size, so look again at the size that is found best.
    again = _letters_along(wide, views.FINDER_CAPITAL / float(np.median(seen.sizes)))
    seen = max(seen, again, key=lambda letters: float(letters.sureness.sum()))
    capital = float(np.median(seen.sizes))
    centres = _with_iotas(grey, seen.centres, capital) if script == "Greek" else seen.centres
    said = network.read_at(wide, centres, capital, np.eye(2))
    cases = [name for name in KINDS if script in name]
    fits = letter_odds.alphabet_fits(said)
    if max(fits[KINDS.index(case)] for case in cases) < fits.max() - _AS_LIKELY:
        return None
    shares = np.exp(network.log_odds(said.kind[:, [KINDS.index(case) for case in cases]]))
    by_case = [letter_odds.each_alone(said, case) for case in cases]
    gaps = np.diff(centres[:, 0], prepend=centres[0, 0])
    guesses: Guesses = []
    spots: list[float] = []
    for at in np.flatnonzero(said.kind.argmax(axis=1) != KINDS.index(BLANK)):
        odds: Counter[str] = Counter()
        for (capitals, table), share in zip(by_case, shares[at], strict=True):
            odds.update(dict(zip(capitals, (table[at] * share).tolist(), strict=True)))
        letter = {char: float(chance) for char, chance in odds.most_common(3)}
        space = [{" ": 0.8, "": 0.2}] if gaps[at] > _SPACE * np.median(gaps[1:]) else []
        guesses += [*space, letter]
        spots += [float(centres[at, 0])] * (len(guesses) - len(spots))
    return guesses, spots


def _with_iotas(grey: Array, centres: Array, capital: float) -> Array:
    """The centres, and those of the narrow letters that the finder took for part of a neighbour."""
    missed = [
        (spot - models.STEP / 2, np.median(centres[:, 1]))
        for odds, spot in zip(*_recognise(grey), strict=True)
        if next(iter(odds)) in _IOTAS
        and np.abs(centres[:, 0] - spot + models.STEP / 2).min() > _IOTA_ROOM * capital
    ]
    return np.array(sorted([*map(tuple, centres), *missed]))
