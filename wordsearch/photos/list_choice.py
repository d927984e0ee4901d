"""Which lines of a page are its list: the facts about each, and about it and its neighbours."""

import re
from collections.abc import Sequence

import numpy as np

from wordsearch.common.spelling import letters
from wordsearch.grid import Grid
from wordsearch.photos import scoring
from wordsearch.photos.list_layout import PageLine
from wordsearch.photos.vision.arrays import Array
from wordsearch.sweep import occurring
from wordsearch.text import wording
from wordsearch.text.bits import ODDITY

_CLUE = re.compile(r"(?<![^\W\d])([^\W\d]+)\s*→")
_NUMBERED = re.compile(r"^\W*\d+[.)]?")
_WITH_MEANING = re.compile(r"[\W\d]*\w+(?: \w+)? ?[-–—=] ?\w+ ?\w+ \w")
_FAR = 16  # lines; further off is no odder
_LIKE_SIZE = 0.35  # doublings; lines in one type are measured to differ by about that much
ONE_SHAPE = "cosuvwxz"
"""The letters that look the same in either case."""


def margins_of(lines: Sequence[PageLine], grid: Grid, top: float) -> Array:
    """For each line, the bits by which it is cheaper in the list than as other print.

    `top` is that of the grid, along its own axes.
    """
    if not lines:
        return np.zeros(0)
    texts = [line.piece.text for line in lines]
    y, left, right, height, saved, share = np.array(
        [(one.y, one.left, one.right, one.height, one.saved, one.share) for one in lines]
    ).T
    looks = (line.piece.seen for line in lines)
    struck, contrast, paper = np.array(
        [(seen.struck.mean(), seen.contrast, seen.paper) if seen else (0, 1, 1) for seen in looks]
    ).T
    size = np.log2([line.piece.type_size for line in lines])
    cases = np.array([wording.case_of(re.sub(f"[{ONE_SHAPE}]", "", text)) for text in texts])
    is_like_case = (cases == cases[:, None]) | (cases == "mixed") | (cases == "mixed")[:, None]
    is_wording, is_clue = np.array(list(map(wording.is_expected, texts))), _are_clues(texts, grid)
    is_heading = is_wording & [
        not (wording.is_remark(t) or wording.is_key_heading(t)) for t in texts
    ]
    words = np.array([len(wording.words_in(text)) for text in texts])
    spelt = np.array([letters(text) for text in texts])

    # How much of a list there is in each line's type, besides that line.
    alike = np.exp(-(((size - size[:, None]) / _LIKE_SIZE) ** 2)) * is_like_case
    held = share * np.minimum(1, saved / (2 * ODDITY))
    commas = np.array([1 + text.strip(",").count(",") for text in texts])
    company = np.log2(1 + alike @ (held * commas) - held)
    has_more = company > company[:, None] + 0.5
    is_within = (np.char.find(spelt, spelt[:, None]) >= 0) & (np.char.str_len(spelt) > 2)[:, None]
    is_repeat = ((is_within | is_within.T) & has_more).any(axis=1)

    first, second, is_under = _neighbours(y, left, right, height)
    both = np.minimum(height[first], height[second])
    step = np.maximum(y[second] - y[first], both / 2)
    is_listed = is_under & (held[first] * held[second] > 0)
    pitch = np.median(step[is_listed]) if is_listed.any() else step
    starts, ends = left[first] - left[second], right[first] - right[second]
    out_of_line = np.abs([starts, ends, (starts + ends) / 2]).min(axis=0) / both

    gaps = np.maximum(left - right[:, None], left[:, None] - right).clip(0)
    is_kin = (alike * held > 0.1) & ~np.eye(len(lines), dtype=bool)
    drops = (y[:, None] - y) / height[:, None]
    apart = np.hypot(drops, gaps / height[:, None] / 3)  # columns stand further apart than rows

    def differ(values: Array) -> Array:
        return np.asarray(np.abs(values[first] - values[second]))

    facts = {
        "a line": np.ones(len(lines)),
        "saves bits": np.log2(1 + saved),
        "share in the grid": share,
        "has less company than others": company.max() - company,
        "larger than most print": (size - np.median(size)).clip(0, 1),
        "repeats the list": is_repeat,
        "above the grid": y < top,
        "a word in a sentence": (held > 0) & (share < 0.7),
        "many words, and none in the grid": np.log2(words.clip(1)) * (held == 0),
        "a word with its meaning": np.array([bool(_WITH_MEANING.match(text)) for text in texts]),
        "far from its kind": np.log2(np.where(is_kin, apart, _FAR).min(axis=1).clip(2, _FAR) / 2)
        * is_kin.any(axis=1),
        "several words of the grid": held * np.log2((words / commas).clip(1)),
        "the only one of its kind": held * (company < 0.5),
        "too short": np.char.str_len(spelt) < 3,
        "has a number": np.array([any(map(str.isdigit, _NUMBERED.sub("", t))) for t in texts]),
        "has a label": np.array([":" in text.rstrip(": ") for text in texts]),
        "crossed off": struck,
        "the usual wording": is_wording,
        "under a heading": (is_heading & (drops > 0.5) & (drops < 3)).any(axis=1),
        "a clue": is_clue,
        "after a clue": np.bincount(second, is_clue[first], len(lines)) > 0,
    }
    likeness = {
        "under": is_under,
        "beside": ~is_under,
        "out of line": is_under * out_of_line.clip(max=1),
        "out of step": is_under * np.abs(np.log2(step / pitch)).clip(max=1),
        "of other lengths": differ(np.log2(1 + words / commas)),
        "in other colours": differ(contrast) + differ(paper),
        "one is wording": is_wording[first] | is_wording[second],
    }
    centres = np.array([np.add(line.piece.left, line.piece.right) / 2 for line in lines])
    pairs = np.column_stack([first, second])
    return scoring.margins(scoring.Evidence("line", centres, facts, pairs, likeness))


def _neighbours(y: Array, left: Array, right: Array, height: Array) -> tuple[Array, Array, Array]:
    """Each line with the next under it and the next on its right, and which of those is under."""
    down, across = y - y[:, None], left - right[:, None]
    is_level = np.abs(down) < np.maximum(height, height[:, None]) / 2
    is_under = ~is_level & (down > 0) & (across < 0) & (across.T < 0)
    is_beside = is_level & (left > left[:, None])
    pairs = [
        (at, int(np.where(are_next[at], distances[at], np.inf).argmin()), are_next is is_under)
        for are_next, distances in ((is_under, down), (is_beside, across))
        for at in np.flatnonzero(are_next.any(axis=1))
    ]
    first, second, under = np.array(pairs, int).reshape(-1, 3).T
    return first, second, under > 0


def _are_clues(texts: Sequence[str], grid: Grid) -> Array:
    """Whether each has an arrow to its answer. After a word of the grid, it shows its direction."""
    asked = [found[1] if (found := _CLUE.search(text)) else "" for text in texts]
    held = occurring(grid, set(asked) - {""})
    return np.array([bool(clue) and clue not in held for clue in asked])
