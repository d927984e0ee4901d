"""From a picture to its grids of letters."""

import numpy as np

from wordsearch.common.work import Progress, stage
from wordsearch.photos import grid_search
from wordsearch.photos.grid_edges import could_be_another, is_rectangle
from wordsearch.photos.letter_grid import ForeignAlphabetError, LetterGrid, read_grid
from wordsearch.photos.typed_rows import read_typed_rows
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import SMALLEST_GRID, Lattice

_MAX_FAILURES = 8  # lattices that prove to be no grid
_LEGIBLE = 0.6  # the odds of a cell's likeliest letter, on average; what is no grid stays under
_MOST_LETTERS = 0.6  # of a lattice's, which typed rows must have to replace it
_STRAIGHT = 0.06  # cells; letters that drift further may be in a proportional font
_WORD_PITCH = 1.2  # capitals from one letter of a word to the next, at most
_SMALL = 36  # cells; so few may stand straight by chance
_VARIETY = 3  # different letters; dots or boxes all read alike
# With hardly a letter twice among so many cells, it is a keyboard or a chart.
_MUST_REPEAT, _MOSTLY = 24, 0.9


def read_grids(
    rgb: Array, progress: Progress, is_pointed_out: bool = False, is_upright: bool = False
) -> list[LetterGrid]:
    """The grids in a picture, the largest first. Where the user has pointed one out, only that."""
    candidates, looks = grid_search.first_look(rgb, stage(progress, 0, 0.5))
    grids: list[LetterGrid] = []
    failures, is_foreign = 0, False
    for candidate in candidates:
        progress(0.5 + failures / _MAX_FAILURES / 2)
        if failures == _MAX_FAILURES or (grids and is_pointed_out):
            break
        if not all(could_be_another(candidate.lattice, grid.lattice) for grid in grids):
            continue
        try:
            grid = read_grid(rgb, candidate, is_pointed_out, is_upright)
        except ForeignAlphabetError:
            grid, is_foreign = None, True
        is_wanted = grid and (is_pointed_out or _is_puzzle(grid))
        if grid and is_wanted and all(could_be_another(grid.lattice, g.lattice) for g in grids):
            grids.append(grid)
        else:
            failures += 1
    if is_foreign and not grids:
        raise ForeignAlphabetError
    if not any(grid.lattice.drift < _STRAIGHT and len(grid.odds) >= _SMALL for grid in grids):
        typed = read_typed_rows(rgb, looks, is_upright)
        if typed and _is_puzzle(typed) and all(_is_better(typed, grid) for grid in grids):
            # A footer or a row of numbers may pass for a row, so the two must agree on the size.
            whole = (g.lattice for g in grids if g.is_edge_sure and is_rectangle(g.lattice))
            return [typed._replace(is_edge_sure=all(w.shape == typed.lattice.shape for w in whole))]
    return grids


def _is_better(typed: LetterGrid, grid: LetterGrid) -> bool:
    """Whether a grid reads better as typed rows than it did as a lattice."""
    more_letters = len(typed.odds) / len(grid.odds)
    is_surer = _sureness(typed) * max(1, more_letters) > _sureness(grid)
    return more_letters > _MOST_LETTERS and is_surer


def _sureness(grid: LetterGrid) -> float:
    return float(np.mean([max(likely.values()) for likely in grid.odds.values()]))


def _is_puzzle(grid: LetterGrid) -> bool:
    best = [next(iter(likely)) for likely in grid.odds.values()]
    is_calendar = grid.alphabet == "digits" and not is_rectangle(grid.lattice)
    is_keyboard = len(best) >= _MUST_REPEAT and len(set(best)) > _MOSTLY * len(best)
    return bool(
        min(grid.lattice.shape) >= SMALLEST_GRID
        and _sureness(grid) > _LEGIBLE
        and len(set(best)) >= _VARIETY
        and not (is_calendar or is_keyboard or _is_prose(grid.lattice))
    )


def _is_prose(lattice: Lattice) -> bool:
    """Whether its letters are as close as in words, and yet neither in columns nor all there."""
    pitch = np.median(np.linalg.norm(lattice.frames(lattice.cells[:1])[:, 1], axis=1))
    is_close = pitch < _WORD_PITCH * np.median(lattice.sizes)
    return bool(is_close and lattice.drift > _STRAIGHT and not lattice.filled.all())
