"""From a block's lines to a rectangle of cells."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import gcd, isqrt

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count
from wordsearch.common.spelling import letters, letters_and_gaps, with_turkish_i
from wordsearch.grid import GAP, Grid
from wordsearch.limits import MAX_SIDE, check_grid_size
from wordsearch.reading.text.bits import LONGEST_WORD, Holder
from wordsearch.reading.text.lines import Line, commonest

_Row = tuple[Line, str]


class Rows:
    """Each line's cells as they would stand in the grid. They may still be unequal."""

    def __init__(self, lines: Sequence[Line], is_drawn: bool) -> None:
        self.separator = commonest(line.separator for line in lines)
        if pitch := 1 if is_drawn else self.separator == " " and _pitch_of_shape(lines):
            rows = list(_by_column(lines, pitch))
        elif self.separator.strip(" "):
            rows = _from_fields(lines, self.separator)
        else:  # without stray marks, unless a row needs them as empty cells to fit
            width = commonest(line.width for line in lines)
            slipped = {line for line in lines if line.has_slip and line.width != width}
            rows = [
                (line, letters(line.cells) if line in slipped else line.cells) for line in lines
            ]
        self.lines, self.texts = [line for line, _ in rows], [text for _, text in rows]
        self.height, self.width = len(rows), commonest(map(len, self.texts)) or 1

    def rough_grid(self, texts: Sequence[str] = ()) -> Grid:
        cells = "".join(text[: self.width].ljust(self.width) for text in texts or self.texts)
        return Grid(letters_and_gaps(with_turkish_i(cells)), self.width)

    def possible_grids(self) -> Iterator[Grid]:
        """The rough grid and, if one row is odd, that grid without it or with its slip mended."""
        yield self.rough_grid()
        odd = [at for at, text in enumerate(self.texts) if len(text) != self.width]
        if len(odd) != 1 or self.width > LONGEST_WORD:
            return
        above, text, below = self.texts[: odd[0]], self.texts[odd[0]], self.texts[odd[0] + 1 :]
        yield self.rough_grid([*above, *below])
        for slip in range(self.width):
            if len(text) == self.width - 1:
                yield self.rough_grid([*above, text[:slip] + GAP + text[slip:], *below])
            elif len(text) == self.width + 1:
                yield self.rough_grid([*above, text[:slip] + text[slip + 1 :], *below])

    def exact_grid(self) -> Grid:
        check_grid_size(self.height, self.width, self.lines[0].number)
        for line, text in zip(self.lines, self.texts, strict=True):
            if len(text) != self.width:
                cause = f"this row has {count(len(text), 'cell')}, but the others have {self.width}"
                raise InputError(cause, line.number)
        return self.rough_grid()

    def folded(self, stated: Sequence[int], words: Collection[str]) -> Grid | None:
        """One row or column as several rows, if that holds more words or is too long for a row."""
        cells = letters_and_gaps("".join(self.texts)) if min(self.height, self.width) == 1 else ""
        is_stated = len(stated) == 2 and stated[0] * stated[1] == len(cells)
        widths = stated[::-1] if is_stated else [isqrt(len(cells))]
        if min(widths) < 3 or not (is_stated or widths[0] ** 2 == len(cells)):
            return None
        check_grid_size(len(cells) // widths[0], widths[0])
        could_be_row = not is_stated and len(cells) <= (MAX_SIDE if words else LONGEST_WORD)
        widths = [len(cells), *widths] if could_be_row else widths
        grids = [Grid(cells, width) for width in widths]
        best = max(grids, key=lambda grid: len(Holder(grid).savings(words)))
        return best if best.height > 1 else None


def _from_fields(lines: Sequence[Line], delimiter: str) -> list[_Row]:
    """Delimited rows, where an empty field is either a cell of a shape or mere padding."""
    filled = [line for line in lines if line.cells.strip()] or lines
    margin = min(line.width - len(line.cells.lstrip()) for line in filled)
    cores = [line.cells[margin:].rstrip() for line in filled]
    is_even = len({line.width for line in lines}) == 1 and not any(line.aside for line in lines)
    if GAP not in "".join(cores) and (len(set(map(len, cores))) == 1 or not is_even):
        return list(zip(filled, cores, strict=True))
    right = max(len(line.cells.rstrip()) for line in lines)
    # Editors strip trailing tabs, and words beside the grid shorten a row too.
    is_padded = is_even or delimiter == "\t" or any(line.aside for line in lines)
    return [(line, line.cells[:right].ljust(right) if is_padded else line.cells) for line in lines]


def _pitch_of_shape(lines: Sequence[Line]) -> int:
    """The distance between columns, or 0 if the spacing draws a rectangle and not a shape."""
    extents = [len(line.text.rstrip()) for line in lines]
    is_equal = len({line.width for line in lines}) == 1 and not lines[0].is_framed
    if is_equal and 2 * extents.count(commonest(extents)) > len(lines):
        return 0  # even if some rows are out of line
    if any(line.has_slip or line.aside or line.separator != " " for line in lines):
        return 0
    layouts = {re.sub(r"\S", "x", line.text.rstrip()) for line in lines}
    columns = sorted({mark.start() for layout in layouts for mark in re.finditer("x", layout)})
    pitch = gcd(*(column - columns[0] for column in columns)) or 2
    if lines[0].is_framed and pitch % 2 == 0:  # even if a sparse grid uses every other column
        return 2
    has_gaps = lines[0].is_framed or any(GAP in layout[columns[0] :: pitch] for layout in layouts)
    return pitch if pitch > 1 and has_gaps else 0


def _by_column(lines: Sequence[Line], pitch: int) -> Iterator[_Row]:
    """Rows whose cells are known by where they stand on the line. A blank line is an empty row."""
    margin = min(len(line.text) - len(line.text.lstrip()) for line in lines)
    columns = slice(margin, max(len(line.text.rstrip()) for line in lines), pitch)
    width = len(range(columns.stop)[columns])
    steps = [below.number - above.number for above, below in pairwise(lines)]
    spacing = 2 if len(steps) > 2 and not any(step % 2 for step in steps) else 1
    check_grid_size(min(sum(steps) // spacing, MAX_SIDE + 1), width, lines[0].number)
    for line, step in zip(lines, [spacing, *steps], strict=True):
        yield from [(line, GAP * width)] * (step // spacing - 1)
        yield line, line.text[columns].ljust(width)
