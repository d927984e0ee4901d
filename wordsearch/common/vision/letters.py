"""Which letter each glyph is."""

from functools import cache
from typing import NamedTuple

import numpy as np

from wordsearch.common.progress import Progress
from wordsearch.common.spelling import letters as capitals
from wordsearch.common.vision import models
from wordsearch.common.vision.arrays import Array
from wordsearch.common.vision.glyphs import extent

_GAP = 10  # pixels between letters: near enough to be one word, far enough to stay apart
_PER_LINE = 20
_LATIN, _GREEK = "ABEZHIKMNOPTYXopvuk", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧορνυκ"
TO_LATIN = str.maketrans(_GREEK, _LATIN)
_DIGIT_TWINS = {"0": "O", "1": "I", "2": "Z", "5": "S", "8": "B", "6": "G", "9": "Q"}
_LAST_LATIN = "\u021b"  # Romanian; beyond it are phonetic signs


class Script(NamedTuple):
    """What one grid is printed in, which settles what a look-alike is."""

    alphabet: str = "latin"
    is_small: bool = False


def see(glyphs: Array, progress: Progress) -> Array:
    """For each glyph, the odds of each of the recogniser's characters.

    Letters are read side by side, as in a word, and each gets the guesses made along its span.
    """
    seen = []
    for start in range(0, len(glyphs), _PER_LINE):
        progress(start / len(glyphs))
        spans = [(glyph, extent(glyph, 0)) for glyph in glyphs[start : start + _PER_LINE]]
        pieces = [
            np.pad(g[:, max(0, s.start - 2) : s.stop + 2], ((0, 0), (_GAP // 2 - 2,) * 2))
            for g, s in spans
        ]
        line = np.pad(np.hstack(pieces), ((0, 0), (models.STEP, 2 * models.STEP)))
        odds = models.recognise(255 * (1 - line))
        odds[:, [0, models.characters().index(" ")]] = 0
        ends = models.STEP + np.cumsum([piece.shape[1] for piece in pieces])
        middles = (np.arange(len(odds)) + 0.5) * line.shape[1] / len(odds)
        owners = np.minimum(np.searchsorted(ends, middles), len(pieces) - 1)
        sums = np.array([odds[owners == at].sum(axis=0) for at in range(len(pieces))])
        seen.append(sums / np.maximum(1, sums.sum(axis=1, keepdims=True)))
    return np.vstack(seen)


def script_of(seen: Array) -> Script:
    totals = dict(zip(models.characters(), seen.sum(axis=0).tolist(), strict=True))

    def total(characters: str) -> float:
        return sum(totals[char] for char in characters)

    kinds = {
        "latin": total("CDFGJLQRSUVWcdfgjrsw"),
        "greek": total("ΓΔΘΛΞΠΣΦΨΩγδθλξπσφψω"),
        "digits": total("23456789") / 2,
    }
    is_small = total("abdefghnqrtαγδλ") > total("ABDEFGHNQRTΓΔΛ")
    return Script(max(kinds, key=kinds.__getitem__), is_small)


def as_letters(seen: Array, script: Script) -> tuple[list[str], Array]:
    """The script's capitals, and for each glyph the odds of each."""
    alphabet, folding = _folding(script)
    return alphabet, seen @ folding


@cache
def _folding(script: Script) -> tuple[list[str], Array]:
    folded = [_fold(char, script) for char in models.characters()]
    alphabet = sorted(set(folded) - {""})
    return alphabet, (np.array(folded)[:, None] == alphabet).astype(np.float32)


def _fold(char: str, script: Script) -> str:
    """The capital that a character stands for in this script, if any."""
    if script.alphabet == "digits":
        twins = {letter: digit for digit, letter in _DIGIT_TWINS.items()} | {"L": "1"}
        return char if char.isascii() and char.isdigit() else twins.get(char.upper(), "")
    if char in ("l", "I", "1", "|"):
        char = "L" if script.is_small else "I"
    char = _DIGIT_TWINS.get(char, char)
    if script.alphabet == "greek":
        char = char.translate(str.maketrans(_LATIN, _GREEK))
        return capitals(char) if "Α" <= char <= "ω" else ""
    char = char.translate(TO_LATIN)
    is_european = "À" <= char < "ƀ" or "Ș" <= char <= _LAST_LATIN
    return capitals(char) if char.isalpha() and (char.isascii() or is_european) else ""
