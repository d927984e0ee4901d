"""Reading one line of text, and seeing which of its words are crossed off."""

from collections.abc import Sequence
from itertools import groupby

import cv2
import numpy as np

from wordsearch.photos.placed_text import CAPITAL, Recognised
from wordsearch.photos.vision import letter_odds, models, network, views
from wordsearch.photos.vision.alphabets import KINDS
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.network import Letters

_MARGIN = 16  # pixels round a line, to see the pen that runs past it
_FINDER_SCALE = 0.55  # which brings the capitals of a line to about 16 pixels
_SPACE = 1.6  # of the usual step from one letter to the next
_FINE_STEP = 3  # pixels
_IOTAS = "ΙιίIil1"  # what the recogniser takes one for
_IOTA_ROOM = 0.45  # capitals from its centre to a neighbour's, at least
_AS_LIKELY = 0.5  # by how much another alphabet may fit a line better, as for KAI or HET
# The recogniser knows no Cyrillic, and mixes Latin into Greek, so our own network reads these.
_OWN_SCRIPTS = ("Cyrillic", "Greek")


def read_line(rgb: Array, box: Array, alphabet: str) -> Recognised:
    """Read the line in a box of four corners. `alphabet` is the page's, if that is known."""
    wide = _cut(rgb, box)
    grey = cv2.cvtColor(wide[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN], cv2.COLOR_RGB2GRAY)
    seen = _letters_along(wide, _FINDER_SCALE)
    script = next((name for name in _OWN_SCRIPTS if name in alphabet), "")
    spelt = _spell_out(wide, grey, seen, script) if script else None
    characters, odds = spelt or (models.characters(), models.recognise(grey))
    spots = _MARGIN + (np.arange(len(odds)) + 0.5) * grey.shape[1] / len(odds)
    struck = np.interp(spots, seen.centres[:, 0], seen.struck) if len(seen.sizes) else 0 * spots
    capital = float(np.median(seen.sizes)) / len(grey) if len(seen.sizes) else CAPITAL
    steps = _peaks(characters, odds)
    return Recognised(characters, odds, struck, steps, capital, _tint(wide))


def _tint(wide: Array) -> float:
    pixels = wide[_MARGIN:-_MARGIN:2, _MARGIN:-_MARGIN:2].reshape(-1, 3) + 1.0
    ink = pixels.mean(axis=0) / np.median(pixels, axis=0) - 1
    return float(min(1, np.ptp(ink) / max(np.abs(ink).max(), 1e-3)))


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


def _peaks(characters: Sequence[str], odds: Array) -> list[int]:
    """The step at which each character of the likeliest text is surest."""
    runs, sureness = groupby(range(len(odds)), odds.argmax(axis=1).item), odds.max(axis=1)
    return [max(run, key=sureness.item) for best, run in runs if characters[best]]


def _spell_out(
    wide: Array, grey: Array, seen: Letters, script: str
) -> tuple[list[str], Array] | None:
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
    characters = ["", " ", *sorted({char for capitals, _ in by_case for char in capitals})]
    letters = np.zeros((len(centres), len(characters)))
    for (capitals, table), share in zip(by_case, shares.T, strict=True):
        letters[:, list(map(characters.index, capitals))] += table * share[:, None]
    letters *= said.holds_letter[:, None]
    letters[:, 0] = 1 - said.holds_letter
    # In the recogniser's form, with steps so fine that no two letters share one.
    odds = np.zeros((grey.shape[1] // _FINE_STEP + 1, len(characters)))
    odds[:, 0] = 1
    steps = np.clip((centres[:, 0] - _MARGIN) // _FINE_STEP, 0, len(odds) - 1).astype(int)
    gaps = np.diff(steps)
    odds[(steps[:-1] + gaps // 2)[gaps > _SPACE * np.median(gaps)], :2] = (0.2, 0.8)
    odds[steps] = letters
    return characters, odds


def _with_iotas(grey: Array, centres: Array, capital: float) -> Array:
    """The centres, and those of the narrow letters that the finder took for part of a neighbour."""
    characters, odds = models.characters(), models.recognise(grey)
    peaks = _peaks(characters, odds)
    steps = [at for at in peaks if characters[odds[at].argmax()] in _IOTAS]
    room = _IOTA_ROOM * capital / (2 if len(peaks) > len(centres) else 1)  # then one is missing
    spots = (_MARGIN + at * grey.shape[1] / len(odds) for at in steps)
    middle = np.median(centres[:, 1])
    missed = [(spot, middle) for spot in spots if np.abs(centres[:, 0] - spot).min() > room]
    return np.array(sorted([*map(tuple, centres), *missed]))
