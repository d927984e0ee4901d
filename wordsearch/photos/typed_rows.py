"""Grids typed in a proportional font. Their columns are not straight, so they are read as lines."""

from collections import Counter
from itertools import pairwise
from statistics import median

import numpy as np

from wordsearch.common.spelling import letters as capitals
from wordsearch.common.work import unwatched
from wordsearch.photos import text_lines
from wordsearch.photos.cutout import Cutout
from wordsearch.photos.letter_grid import LetterGrid
from wordsearch.photos.line_reading import read_line
from wordsearch.photos.vision import letter_odds, models, network
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import Lattice
from wordsearch.photos.vision.network import Letters
from wordsearch.point import Point

_FEWEST_ROWS = 6  # fewer rows, or shorter ones, are as likely to be a list
_LONGEST_STEP = 3  # capitals, from one letter to the next
_MISCOUNT = 2  # letters of a row that the finder may miss or add, where they touch
_EVEN = 1.5  # the widest gap between rows over the usual one, at most
_UPRIGHT = 0.7  # the odds of that, on average
_SAME_LENGTH = 0.75  # the share of the rows that must read to one length
_WORD_LENGTH = 2.5  # letters between spaces, on average, from which a row is prose
_RUNNER_UP = 0.02  # the least odds of a letter that is kept

_Cell = tuple[dict[str, float], Array]
"""A letter's odds, and its centre."""


def read_typed_rows(rgb: Array, looks: list[Letters], is_upright: bool) -> LetterGrid | None:
    """The largest stack of rows of one length that any of the finder's looks shows."""
    stacks = [_stack_in(look) for look in looks if len(look.centres) >= _FEWEST_ROWS**2]
    rows, along = max(stacks, key=lambda stack: _sure_letters(stack[0]), default=([], np.ones(2)))
    if len(rows) < _FEWEST_ROWS:
        return None
    said = {way: _read_sample(rgb, rows, along * way) for way in ((1,) if is_upright else (1, -1))}
    way = max(said, key=lambda way: said[way].turn[:, 0].sum())
    if not is_upright and np.exp(said[way].turn[:, 0]).mean() < _UPRIGHT:  # these are its columns
        return None
    alphabet, along = letter_odds.alphabet_of(said[way]), along * way
    rows = [row.kept(np.arange(len(row.centres))[::way]) for row in rows[::way]]
    read: list[list[_Cell]] = []
    boxes = [text_lines.box_round(row, along) for row in rows]
    for cells in models.in_parallel(lambda box: _read_row(rgb, box, alphabet), boxes, unwatched):
        read.append(cells)
        ((width, times),) = Counter(map(len, read)).most_common(1)
        if not read[-1] or len(read) - times > (1 - _SAME_LENGTH) * len(rows):
            return None
    if width < _FEWEST_ROWS:
        return None
    cells = [cell for row in read for cell in _fitted(row, width)]
    numbers = [Point(x, y) for y in range(len(rows)) for x in range(width)]
    sizes = np.full(len(cells), np.median(rows[0].sizes))
    lattice = Lattice(np.array(numbers), np.array([centre for _, centre in cells]), sizes, True)
    odds = {cell: likely for cell, (likely, _) in zip(numbers, cells, strict=True)}
    quarters = 0 if is_upright else round(-np.arctan2(along[1], along[0]) / (np.pi / 2)) % 4
    return LetterGrid(lattice, odds, Cutout(rgb, lattice).pen_on(lattice), alphabet, quarters)


def _sure_letters(rows: list[Letters]) -> float:
    return sum(float(row.sureness.sum()) for row in rows)


def _stack_in(letters: Letters) -> tuple[list[Letters], Array]:
    """The longest run of evenly spaced rows of about one length, and their direction."""
    along = text_lines.direction_of_rows(letters)
    rows = text_lines.rows_of(letters, along, _LONGEST_STEP)
    rows = [row for row in rows if len(row.centres) >= _FEWEST_ROWS - 1]
    if len(rows) < _FEWEST_ROWS:
        return [], along
    usual = median(len(row.centres) for row in rows for _ in row.centres)
    rows = [row for row in rows if abs(len(row.centres) - usual) <= _MISCOUNT]
    gaps = np.diff([row.centres.mean(axis=0) @ text_lines.axes_of(along)[1] for row in rows])
    breaks = [at for at, gap in enumerate(gaps, 1) if gap > _EVEN * np.median(gaps)]
    return max((rows[a:b] for a, b in pairwise([0, *breaks, len(rows)])), key=len), along


def _read_sample(rgb: Array, rows: list[Letters], along: Array) -> network.Said:
    centres = np.concatenate([row.centres[1:5] for row in rows[:_FEWEST_ROWS]])
    return network.read_at(rgb, centres, float(np.median(rows[0].sizes)), text_lines.axes_of(along))


def _read_row(rgb: Array, box: Array, alphabet: str) -> list[_Cell]:
    line, cells = read_line(rgb, box, alphabet), []
    words = line.text.split()
    if len(words) > 2 and len("".join(words)) > _WORD_LENGTH * len(words):
        return []
    left, right = (box[0] + box[3]) / 2, (box[1] + box[2]) / 2
    upright_stroke = "L" if alphabet.startswith("small") else "I"
    look_alikes = {} if alphabet == "digits" else dict.fromkeys("lI1|", upright_stroke) | {"0": "O"}
    for step in line.steps:
        likely = (at for at in np.argsort(-line.odds[step])[:4] if line.odds[step, at] > _RUNNER_UP)
        guesses = {line.characters[at]: float(line.odds[step, at]) for at in likely}
        share = (step + 0.5) / len(line.odds)
        odds: dict[str, float] = {}
        for char, chance in guesses.items():
            if len(letter := capitals(look_alikes.get(char, char))) == 1:
                odds[letter] = odds.get(letter, 0) + chance
        if capitals(look_alikes.get(best := next(iter(guesses), ""), best)) in odds:
            total = sum(odds.values())
            cells.append(({c: odds[c] / total for c in odds}, left + share * (right - left)))
    return cells


def _fitted(row: list[_Cell], width: int) -> list[_Cell]:
    """A row made to fit the grid's width. If it did not, all of its letters are doubtful."""
    if len(row) == width:
        return row
    centres = np.linspace(row[0][1], row[-1][1], width)
    read = [likely for likely, _ in row[:width]] + [{" ": 1.0}] * (width - len(row))
    return [({next(iter(odds)): 0.5}, spot) for odds, spot in zip(read, centres, strict=True)]
