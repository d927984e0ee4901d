"""Which lines of a page are its list: the facts about each, and about it and its neighbours."""

import re
from collections.abc import Sequence
from math import log2
from typing import NamedTuple

import numpy as np

from wordsearch.common.spelling import letters
from wordsearch.grid import Grid
from wordsearch.photos import scoring
from wordsearch.photos.line_fitting import WITH_MEANING
from wordsearch.photos.list_layout import LINE_SPACING, PageLine
from wordsearch.photos.vision.arrays import Array
from wordsearch.sweep import occurring
from wordsearch.text import wording
from wordsearch.text.bits import ODDITY
from wordsearch.values.picture import Pen

_CLUE = re.compile(r"(?<![^\W\d])([^\W\d]+)\s*→")
_NUMBERED = re.compile(r"^\W*\d+[.)]?(?=\W*[^\W\d])")
_ONE_WORD = 10  # cells, which one marked word seldom exceeds
_FAR = 16  # lines; further off is no odder
_LIKE_SIZE = 0.35  # doublings; lines in one type are measured to differ by about that much
ONE_SHAPE = "cosuvwxz"
"""The letters that look the same in either case."""


class _Measures(NamedTuple):
    """Some lines' measures, each in an array."""

    y: Array
    left: Array
    right: Array
    height: Array
    size: Array
    """The size of its type, in doublings."""
    held: Array
    """How plainly the grid holds it, from 0 to 1."""
    fields: Array
    """How many parts its commas give it."""
    words: Array
    """How many words each of those has, on average."""
    is_wording: Array


def margins_of(lines: Sequence[PageLine], grid: Grid, top: float, pen: Pen) -> Array:
    """For each line, the bits by which it is cheaper in the list than as other print.

    `top` is that of the grid, along its own axes.
    """
    if not lines:
        return np.zeros(0)
    texts = [line.piece.text for line in lines]
    of = _Measures(*map(np.array, zip(*map(_measures_of, lines), strict=True)))
    pairs, is_under = _neighbours(of)
    saved, share = np.array([(line.saved, line.share) for line in lines]).T
    seen = [line.piece.seen for line in lines]
    struck, tints = np.array([(one.struck.mean(), one.tint) if one else (0, 0) for one in seen]).T
    usual_tint = np.average(tints, weights=of.held * (1 - struck) + 1e-9)
    has_meaning = np.array([bool(WITH_MEANING.match(text)) for text in texts])
    is_clue = _are_clues(texts, grid)
    facts = _company(texts, of) | {
        "a line": np.ones(len(lines)),
        "saves bits": np.log2(1 + saved),
        "share in the grid": share,
        "above the grid": of.y < top,
        "a word in a sentence": (share > 0) & (share < 0.7),
        "many words, and none in the grid": np.log2(of.words * of.fields) * (share == 0),
        "words of the grid with commas": np.log2(of.fields) * of.held,
        "three or more such": of.held * of.fields > 2,
        "a word with its meaning": has_meaning,
        "too short": np.array([len(letters(text)) < 3 for text in texts]),
        "has numbers": np.array([len(re.findall(r"\d+", _NUMBERED.sub("", t))[:2]) for t in texts]),
        "has a label": np.array([":" in text.rstrip(": ") for text in texts]) & ~has_meaning,
        "crossed off": (2 * struck - 0.5).clip(0, 1),
        "in a colour of its own": np.abs(tints - usual_tint) * (1 - of.held) * (1 - struck),
        "the usual wording, or a clue": of.is_wording | is_clue,
        "has a bullet": of.held * [bool(re.match(r"\W|\d+[.)]", text)) for text in texts],
        "after a clue": np.bincount(pairs[:, 1], is_clue[pairs[:, 0]], len(lines)) > 0,
    }
    is_all = (of.held * of.fields).sum() - of.held < 1.5  # with at most one other word of the grid
    facts["alone, though much is marked"] = is_all * is_much_marked(pen) * of.held
    facts["alone, among clues"] = is_all * (is_clue.sum() > 1)
    facts["alone, under a heading"] = is_all * of.held * facts["under a heading"]
    centres = np.array([np.add(line.piece.left, line.piece.right) / 2 for line in lines])
    likeness = _likeness(of, pairs, is_under)
    return scoring.margins(scoring.Evidence("line", centres, facts, pairs, likeness))


def is_much_marked(pen: Pen) -> bool:
    return marked_cells(pen) > _ONE_WORD


def marked_cells(pen: Pen) -> int:
    return sum(max(links) > 0.5 for links in pen.values())


def _measures_of(line: PageLine) -> tuple[float, ...]:
    text, held = line.piece.text, max(0, 2 * line.share - 1) * min(1, line.saved / (2 * ODDITY))
    fields = 1 + text.strip(",").count(",")
    words = max(1, len(wording.words_in(text)) / fields)
    size = log2(line.piece.type_size)
    return (
        line.y,
        line.left,
        line.right,
        line.height,
        size,
        held,
        fields,
        words,
        wording.is_expected(text),
    )


def _company(texts: Sequence[str], of: _Measures) -> dict[str, Array]:
    """The facts about each line and the rest of the page, above all the lines in its type."""
    telling = (re.sub(f"(?i)[{ONE_SHAPE}]", "", text) for text in texts)
    cases = np.array([wording.case_of(text) if letters(text)[1:] else "mixed" for text in telling])
    is_like_case = (cases == cases[:, None]) | (cases == "mixed") | (cases == "mixed")[:, None]
    alike = np.exp(-(((of.size - of.size[:, None]) / _LIKE_SIZE) ** 2)) * is_like_case
    company = np.log2(1 + alike @ (of.held * of.fields) - of.held)

    spelt = np.array(list(map(letters, texts)))
    is_within = (np.char.find(spelt, spelt[:, None]) >= 0) & (np.char.str_len(spelt) > 2)[:, None]
    is_repeat = (is_within | is_within.T) & (company * of.held > company[:, None] + 0.5)

    drops = (of.y[:, None] - of.y) / of.height[:, None]
    gaps = np.maximum(of.left - of.right[:, None], of.left[:, None] - of.right).clip(0)
    apart = np.hypot(drops, gaps / of.height[:, None] / 3)  # columns are further apart than rows
    is_kin = (alike * of.held > 0.1) & ~np.eye(len(texts), dtype=bool)
    to_kin = np.where(is_kin, apart, _FAR).min(axis=1).clip(2, _FAR)
    is_other = np.array([wording.is_remark(text) or wording.is_key_heading(text) for text in texts])
    return {
        "has less company than others": ((company * of.held).max() - company).clip(0),
        "the only one of its kind": of.held * (company < 0.5),
        "far from its kind": np.log2(to_kin / 2) * is_kin.any(axis=1),
        "larger than most print": (of.size - np.median(of.size)).clip(0, 1),
        "repeats the list": is_repeat.any(axis=1),
        "under a heading": (of.is_wording & ~is_other & (drops > 0.5) & (drops < 3)).any(axis=1),
    }


def _neighbours(of: _Measures) -> tuple[Array, Array]:
    """Each line with the next under it and the next on its right, and which of those is under."""
    down, across = of.y - of.y[:, None], of.left - of.right[:, None]
    is_level = np.abs(down) < np.maximum(of.height, of.height[:, None]) / 2
    is_under = ~is_level & (down > 0) & (across < 0) & (across.T < 0)
    is_beside = is_level & (of.left > of.left[:, None])
    found = [
        (at, np.where(are_next[at], distances[at], np.inf).argmin(), are_next is is_under)
        for are_next, distances in ((is_under, down), (is_beside, across))
        for at in np.flatnonzero(are_next.any(axis=1))
    ]
    pairs = np.array(found, int).reshape(-1, 3)
    return pairs[:, :2], pairs[:, 2] > 0


def _likeness(of: _Measures, pairs: Array, is_under: Array) -> scoring.Facts:
    """The facts about each pair of neighbours."""

    def change(values: Array) -> Array:
        return np.asarray(values[pairs[:, 1]] - values[pairs[:, 0]])

    height = of.height[pairs].min(axis=1)
    step, is_listed = np.maximum(change(of.y), height / 2), is_under & of.held[pairs].all(axis=1)
    pitch = np.median(step[is_listed]) if is_listed.any() else LINE_SPACING / 2 * height
    shifts = np.abs([change(of.left), change(of.right), change(of.left + of.right) / 2])
    return {
        "under": is_under,
        "beside": ~is_under,
        "out of line": is_under * (shifts.min(axis=0) / height).clip(max=1),
        "out of step": is_under * np.abs(np.log2(step / pitch)).clip(max=1),
        "of other lengths": np.abs(change(np.log2(1 + of.words))),
        "one is wording": of.is_wording[pairs].any(axis=1),
    }


def _are_clues(texts: Sequence[str], grid: Grid) -> Array:
    """Whether each has an arrow to its answer. After a word of the grid, it shows its direction."""
    asked = [found[1] if (found := _CLUE.search(text)) else "" for text in texts]
    held = occurring(grid, set(asked) - {""})
    return np.array([bool(clue) and clue not in held for clue in asked])
