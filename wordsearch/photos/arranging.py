"""From text that is scattered round a grid to the grid's bank and title."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from wordsearch.common.phrases import count
from wordsearch.common.plain_text import single_line
from wordsearch.common.progress import unwatched
from wordsearch.common.spelling import letters, one_per_letter, speller
from wordsearch.grid import Grid
from wordsearch.photos.crossed_off import greyed_out, mend_crossed_off
from wordsearch.photos.reconciling import respell_pieces, settle_letters
from wordsearch.photos.vision.lattice import Lattice
from wordsearch.picture import PlacedText
from wordsearch.readings import Reading
from wordsearch.sweep import occurring
from wordsearch.text import wording
from wordsearch.text.bits import ODDITY, WordSavings
from wordsearch.text.layout import read_around
from wordsearch.text.lines import Line

MISREAD = 0.1
"""The share of its letters in which a key may seem to differ from its grid."""
_LINE_SPACING = 2.6  # heights from one line to the next, at most, within a column
_FOREIGN = 2 / 3  # of a column's lines, in another alphabet; a list in two languages has half
_SAME_SIZE = 1.5  # the ratio of heights within a column; detected lines vary that much


class _Placed(NamedTuple):
    """A piece of text, measured along the grid's own axes."""

    top: float
    left: float
    right: float
    height: float
    text: str


def reading_order(lattice: Lattice) -> tuple[int, float]:
    """A key that sorts a page's grids from the top down, and side by side from the left."""
    (x, y), height = lattice.centres.mean(axis=0), np.ptp(lattice.centres[:, 1])
    return round(y / height), x


def text_of_pieces(pieces: Sequence[PlacedText]) -> str:
    """The text of a page with no grid, column by column."""
    placed = [_Placed(p.left[1], p.left[0], p.right[0], p.height, p.text) for p in pieces]
    return "\n\n".join("\n".join(piece.text for piece in column) for column in _columns(placed))


def with_list(
    reading: Reading,
    lattice: Lattice,
    pieces: Sequence[PlacedText],
    others: Sequence[Grid],
    other_pages: Iterable[Sequence[PlacedText]] = (),
) -> Reading:
    """The reading with the bank and title that the page gives it. `others` share the page.

    The list runs on to another page if the grid holds most of the words which that would add.
    """
    best = _with_list_of_page(reading, lattice, pieces, others)
    for page in filter(None, other_pages):
        joined = _run_on(pieces, page, best.puzzle.entries, lattice)
        longer = _with_list_of_page(reading, lattice, joined, others)
        added = set(longer.puzzle.entries) - set(best.puzzle.entries)
        if added and 2 * len(occurring(longer.puzzle.grid, added)) >= len(added):
            best, pieces = longer, joined
    return best


def _run_on(
    pieces: Sequence[PlacedText],
    page: Sequence[PlacedText],
    entries: Sequence[str],
    lattice: Lattice,
) -> list[PlacedText]:
    """Two pages as one: the second starts on the line under the first one's last entry."""
    listed = [piece for piece in pieces if any(entry in piece.text for entry in entries)]
    end = max([lattice.centres[:, 1].max(), *(piece.left[1] for piece in listed)])
    first = min(page, key=lambda piece: piece.left[1])
    drop = end + _LINE_SPACING / 2 * first.height - first.left[1]
    return [piece for piece in pieces if piece.left[1] < end + piece.height / 2] + [
        p._replace(left=(p.left[0], p.left[1] + drop), right=(p.right[0], p.right[1] + drop))
        for p in page
    ]


def _with_list_of_page(
    reading: Reading, lattice: Lattice, pieces: Sequence[PlacedText], others: Sequence[Grid]
) -> Reading:
    grid = reading.puzzle.grid
    terms = np.column_stack([lattice.cells, np.ones(len(lattice.cells))])
    across = np.linalg.lstsq(terms, lattice.centres, rcond=None)[0][0]
    axes = np.array([across, (-across[1], across[0])]).T / np.linalg.norm(across)
    placed = []
    has_digits = sum(map(str.isdigit, grid.cells)) > 1
    mended = mend_crossed_off(respell_pieces(pieces, reading), reading)
    for piece in mended.pieces:
        if sum(map(str.isalnum if has_digits else str.isalpha, piece.text)) < 2:
            continue  # a page number, or a stray letter of the facing page
        (left, top), (right, _) = np.array([piece.left, piece.right]) @ axes
        placed.append(_Placed(top, left, right, piece.height, single_line(piece.text)))
    grid_top = (lattice.centres @ axes)[:, 1].min()
    columns = enumerate(_list_columns(_columns(placed), grid, others))
    lines = [Line(0, one_per_letter(piece.text), at) for at, column in columns for piece in column]
    listed = read_around(grid, [], lines, unwatched)
    above = sorted((piece for piece in placed if piece.top < grid_top), key=lambda p: -p.height)
    titles = (wording.title_in(p.text) for p in above[:2] if p.text not in listed.puzzle.entries)
    puzzle = listed.puzzle._replace(
        notes=reading.puzzle.notes + listed.puzzle.notes, title=next(filter(None, titles), "")
    )
    picture = reading.picture and reading.picture._replace(
        struck=mended.struck | greyed_out(mended.pieces, puzzle.entries)
    )
    reading = reading._replace(puzzle=puzzle, picture=picture)
    reading = settle_letters(reading, mended.copied)
    note = f"Left out {count(mended.left_out, 'crossed-off word')} that could not be read."
    return reading.with_notes([note] if mended.left_out and puzzle.entries else [])


def _list_columns(
    columns: list[list[_Placed]], grid: Grid, others: Sequence[Grid]
) -> list[list[_Placed]]:
    """The columns that the grid holds words of, and those that stand level with them in like type.

    A page has other words on it, in logos and margins, even if it has no list.
    """
    held = [_holding(grid, column) for column in columns]
    if sum(held) <= 2 * ODDITY:
        return []
    usual = median(piece.height for piece in columns[held.index(max(held))])
    ours = [
        (column, saved)
        for column, saved in zip(columns, held, strict=True)
        if all(_holding(other, column) <= saved + ODDITY for other in others)
        and (
            saved > 3 * ODDITY
            or 1 / _SAME_SIZE < median(p.height for p in column) / usual < _SAME_SIZE
        )
    ]

    def is_near(column: list[_Placed], other: list[_Placed]) -> bool:
        is_in_line = abs(column[0].left - other[0].left) < usual  # a widely spaced list
        reach = _LINE_SPACING * usual * (2 if is_in_line else 1)
        return other[0].top - reach < column[-1].top and column[0].top < other[-1].top + reach

    return [c for c, _ in ours if any(is_near(c, other) for other, saved in ours if saved)]


def _holding(grid: Grid, column: list[_Placed]) -> float:
    """The bits that a column's words save. Short ones may be chance, unless most lines are held."""
    lines = [Line(0, piece.text) for piece in column]
    spell = speller(grid.cells)
    foreign = sum(set(spell(line.text)).isdisjoint(grid.cells) for line in lines)
    if foreign > _FOREIGN * len(lines):
        return 0
    held = WordSavings(grid).savings({word for line in lines for word in line.possible_entries})
    whole_lines = sum(letters(line.text) in held for line in lines)
    least = 0 if whole_lines > max(1, len(lines) / 2) else ODDITY
    return sum(saved for saved in held.values() if saved > least)


def _columns(pieces: list[_Placed]) -> list[list[_Placed]]:
    """Pieces that stand one under the other. Columns that start level come from left to right."""
    columns: list[list[_Placed]] = []
    for piece in sorted(pieces):
        above = [column for column in columns if _follows(column[-1], piece)]
        if above:
            min(above, key=lambda column: abs(column[-1].left - piece.left)).append(piece)
        else:
            columns.append([piece])
    bands: list[list[list[_Placed]]] = []
    for column in columns:
        if (
            bands
            and column[0].top <= max(other[-1].top for other in bands[-1]) + column[0].height / 2
        ):
            bands[-1].append(column)
        else:
            bands.append([column])
    return [column for band in bands for column in sorted(band, key=lambda c: c[-1].left)]


def _follows(above: _Placed, piece: _Placed) -> bool:
    low, high = sorted((above.height, piece.height))
    is_under = low / 2 < piece.top - above.top < _LINE_SPACING * high
    return (
        is_under
        and high < _SAME_SIZE * low
        and above.left < piece.right
        and piece.left < above.right
    )
