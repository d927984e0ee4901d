"""Tables whose grids cannot be read line by line, rewritten so that they can.

A spreadsheet may have two grids side by side, or a whole row of a grid in each cell with the
words in the next column.
"""

import csv
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from wordsearch.common.dictionary import is_english
from wordsearch.common.plain_text import line_offsets
from wordsearch.common.spelling import letters
from wordsearch.grid import Grid
from wordsearch.text import bits

_SMALLEST_GRID = 4
_PLAIN_SIDE = 8  # so many rows of so many letters are a grid even with no words to show it
_NEARBY = 30  # rows above and below a grid, in which its words are looked for
_MAX_CHARACTERS = 1_000_000  # nobody lays out a larger table by hand

Table = list[list[str]]


class _Area(NamedTuple):
    rows: range
    columns: range


def one_under_another(text: str) -> tuple[str, list[int]]:
    """The text with each grid, and then each column beside it, as a paragraph of its own.

    With it comes the offset of each of its lines in the text as it was.
    """
    table, offsets = _table_in(text)
    spread = list(_spread_grids(table))
    packed = list(_packed_grids(table, spread))
    tiers = _in_tiers([*spread, *packed])
    if not packed and all(len(tier) == 1 for tier in tiers):
        return text, line_offsets(text)
    tops = [0, *(_top_of(table, *pair) for pair in pairwise(tiers)), len(table)]
    lines: list[tuple[str, int]] = []
    for tier, (top, bottom) in zip(tiers, pairwise(tops), strict=True):
        for left, right in pairwise(_cuts(tier, len(table[0]))):
            lines += [
                ("\t".join(table[y][left:right]), offsets[y] + len(",".join(table[y][:left])))
                for y in range(top, bottom)
            ]
            lines.append(("", 0))
    return "\n".join(line for line, _ in lines), [offset for _, offset in lines]


def _table_in(text: str) -> tuple[Table, list[int]]:
    """The text's cells, in rows of one length, and each row's offset. It may have none."""
    delimiter = max("\t,;", key=text.count)
    if text.count(delimiter) < _SMALLEST_GRID or len(text) > _MAX_CHARACTERS:
        return [], []
    quote = None if delimiter == "\t" else '"'
    reader = csv.reader(text.splitlines(), delimiter=delimiter, quotechar=quote)
    try:
        rows, ends = zip(*((row, reader.line_num) for row in reader), strict=True)
    except csv.Error:
        return [], []
    width, offsets = max(map(len, rows)), line_offsets(text)
    if width * len(rows) > _MAX_CHARACTERS:
        return [], []
    table = [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in rows]
    return table, [offsets[number] for number in (0, *ends)]


def _runs(kinds: list[int], least: int) -> Iterator[range]:
    """The runs of one kind, other than 0, that are at least so long."""
    for kind, group in groupby(range(len(kinds)), kinds.__getitem__):
        first, *rest = group
        if kind and len(rest) + 1 >= least:
            yield range(first, first + len(rest) + 1)


def _spread_grids(table: Table) -> Iterator[_Area]:
    """Rectangles with a letter to a cell. A key's has gaps, but no wholly empty row or column."""
    is_lone = [[int(len(cell) == 1 and cell.isalpha()) for cell in row] for row in table]
    for rows in _runs([int(sum(row) >= _SMALLEST_GRID) for row in is_lone], _SMALLEST_GRID):
        counts = [sum(column) for column in zip(*is_lone[rows.start : rows.stop], strict=True)]
        spans = list(_runs([int(count > 0) for count in counts], _SMALLEST_GRID))
        # One sparse grid may have an empty column, so at least one of several must be whole.
        has_whole = any(len({counts[x] for x in span}) == 1 < counts[span[0]] for span in spans)
        if has_whole and any(counts[span[0]] >= _SMALLEST_GRID for span in spans):
            yield from (_Area(rows, span) for span in spans)


def _packed_grids(table: Table, spread: list[_Area]) -> Iterator[_Area]:
    """Columns with a row to a cell, that have other cells beside them."""
    for x, column in enumerate(zip(*table, strict=True)):
        texts = [_as_row(cell) for cell in column]
        for rows in _runs([len(text) for text in texts], _SMALLEST_GRID):
            own = texts[rows.start : rows.stop]
            sides = len(own), len(own[0])
            if 2 * min(sides) < max(sides) or not any(sum(map(bool, table[y])) > 1 for y in rows):
                continue
            if 2 * sum(map(is_english, own)) > len(own):
                continue
            near = range(max(0, rows.start - _NEARBY), rows.stop + _NEARBY)
            others = {cell for row in table[near.start : near.stop] for cell in row}
            others -= {column[y] for y in rows}
            saved = bits.WordSavings(Grid("".join(own), len(own[0]))).savings(others).values()
            grids = [a for a in spread if a.rows.start < near.stop and near.start < a.rows.stop]
            is_plain = sides[0] == sides[1] >= _PLAIN_SIDE and not _holds_column(table, grids, own)
            if sum(saved) > 2 * bits.ODDITY or is_plain:
                yield _Area(rows, range(x, x + 1))


def _as_row(cell: str) -> str:
    """A cell's letters, if they are packed or evenly spaced and could be a row."""
    is_row = cell.isalpha() or (cell[::2].isalpha() and cell[1::2].isspace())
    return letters(cell) if is_row and len(letters(cell)) >= _SMALLEST_GRID else ""


def _holds_column(table: Table, grids: list[_Area], words: list[str]) -> bool:
    """Whether a grid of lone letters holds these, which are then only its equally long words."""
    for rows, columns in grids:
        cells = "".join(letters(table[y][x])[:1] or " " for y in rows for x in columns)
        if bits.WordSavings(Grid(cells, len(columns))).savings(words):
            return True
    return False


def _in_tiers(areas: list[_Area]) -> list[list[_Area]]:
    """Grids that stand level with each other."""
    tiers: list[list[_Area]] = []
    for area in sorted(areas, key=lambda area: area.rows.start):
        if tiers and area.rows.start < max(other.rows.stop for other in tiers[-1]):
            tiers[-1].append(area)
        else:
            tiers.append([area])
    return tiers


def _top_of(table: Table, upper: list[_Area], lower: list[_Area]) -> int:
    """Where a tier starts: with its titles, if an empty row sets those off from the tier above."""
    start, end_of_upper = lower[0].rows.start, max(area.rows.stop for area in upper)
    titles = (y for y in (start - 1, start - 2) if y > end_of_upper and any(table[y]))
    return next((y for y in titles if not any(table[y - 1])), start)


def _cuts(tier: list[_Area], width: int) -> list[int]:
    """The columns at which a tier parts: at each grid's edges, and between all others."""
    inside = {x for area in tier for x in area.columns[1:]}
    return [x for x in range(width + 1) if x not in inside]
