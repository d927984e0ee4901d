"""Step 4: turn the block's lines into a rectangle of cells."""

import re
from collections import Counter
from math import gcd, isqrt

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count, first_few
from wordsearch.common.spelling import is_letter, letters, letters_and_gaps
from wordsearch.grid import GAP, Grid
from wordsearch.limits import MAX_SIDE, check_grid_size
from wordsearch.reading.lines import FILLERS, Kind, Line, blanks_between
from wordsearch.reading.page import Block, Page
from wordsearch.reading.vocabulary import LONGEST_WORD, sizes
from wordsearch.solving.sweep import occurring


def read_grid(page: Page, block: Block, notes: list[str]) -> Grid:
    lines = page.rows(block)
    is_one_run = block.height == 1 or all(line.width == 1 for line in lines)
    if is_one_run and (folded := _folded(page, block)):
        size = f"{folded.height} rows of {folded.width}"
        notes.append(f"The grid's letters come in one run; read them as {size}.")
        return folded
    check_grid_size(block.height, max(line.width for line in lines), lines[0].number)
    separator = Counter(line.separator for line in lines).most_common(1)[0][0]
    if block.has_gaps:
        rows = _by_column(lines, pitch=1)
    elif separator == " " and (pitch := _pitch_of_shape(lines)):
        rows = _by_column(lines, pitch)
    elif separator.strip(" "):
        rows = _from_fields(lines, separator, notes)
    else:
        rows = _equal_rows(lines, [line.cells for line in lines], notes)
    grid = Grid.from_rows(rows)
    notes += _notes_on(lines, rows, grid)
    return grid


def _equal_rows(lines: list[Line], rows: list[str], notes: list[str]) -> list[str]:
    """The rows, once every one is known to have the width that most have."""
    width = Counter(len(row) for row in rows if row).most_common(1)[0][0]
    mended = []
    for at, line in enumerate(lines):
        if len(rows[at]) != width or line.is_mended:
            readings = [letters(line.text), line.text.strip()][: 1 + (line.kind is Kind.TEXT)]
            has_same_gaps = line.kind is not Kind.PACKED or line.cells.isalnum()
            has_same_gaps = has_same_gaps or not set(line.cells) & set(FILLERS)
            fitting = [row for row in readings if len(row) == width and has_same_gaps]
            if not fitting:
                length = count(len(rows[at] or readings[0]), "cell")
                raise InputError(f"this row has {length}, but the others have {width}", line.number)
            rows[at] = fitting[0]
            mended.append(str(line.number))
    if mended:
        notes.append(f"Overlooked stray marks or uneven spacing in line {first_few(mended)}.")
    return rows


def _from_fields(lines: list[Line], delimiter: str, notes: list[str]) -> list[str]:
    """Delimited rows, where an empty field is either a cell of a shape or mere padding."""
    filled = [line for line in lines if line.text.strip(delimiter + ' "')]
    margin = min(len(line.cells) - len(line.cells.lstrip()) for line in filled)
    cores = [line.cells[margin:].rstrip() for line in filled]
    is_even = len({line.width for line in lines}) == 1 and not any(line.aside for line in lines)
    if not any(GAP in core for core in cores) and (len(set(map(len, cores))) == 1 or not is_even):
        return _equal_rows(filled, cores, notes)
    if delimiter == "\t" or any(line.aside for line in lines):  # editors strip trailing tabs
        width = max(line.width if is_even else len(line.cells.rstrip()) for line in lines)
        lines = [line._replace(cells=line.cells[:width].ljust(width)) for line in lines]
    rows = _equal_rows(lines, [line.cells for line in lines], notes)
    right = max(len(row.rstrip()) for row in rows)
    return [row[:right] for row in rows]


def _pitch_of_shape(lines: list[Line]) -> int | None:
    """The distance between columns, if the spacing draws a shape rather than a rectangle."""
    texts = [line.text.rstrip() for line in lines]
    widths = {line.width for line in lines}
    layouts = Counter(re.sub(r"\S", "x", text) for text in texts)
    if any(line.is_mended or "\t" in line.text or not line.cells for line in lines):
        return None
    # Equal rows are a rectangle even if one or two are out of line.
    if len(widths) == 1 and len(lines) - max(layouts.values()) <= (2 if len(lines) > 4 else 1):
        return None
    columns = sorted({mark.start() for layout in layouts for mark in re.finditer("x", layout)})
    pitch = gcd(*(column - columns[0] for column in columns))
    if pitch < 2:
        return None
    has_gaps = any(" " in layout[columns[0] :: pitch] for layout in layouts)
    short_rows = sum(line.width < max(widths) for line in lines)
    is_padded = short_rows > 0 and len({len(line.text) for line in lines}) == 1
    return pitch if has_gaps or is_padded else None


def _by_column(lines: list[Line], pitch: int) -> list[str]:
    """Rows whose cells are known by where they stand on the line."""
    margin = min(len(line.text) - len(line.text.lstrip()) for line in lines)
    right = max(len(line.text.rstrip()) for line in lines)
    blanks = list(map(blanks_between, lines, lines[1:]))
    line_step = min(blanks, default=0) + 1
    width = len(range(margin, right, pitch))
    height = len(lines) + sum((blank + 1) // line_step - 1 for blank in blanks)
    check_grid_size(height, width, lines[0].number)
    rows = []
    for line, blank in zip(lines, [line_step - 1, *blanks], strict=True):
        rows += [GAP * width] * ((blank + 1) // line_step - 1)
        rows.append(line.text[margin:right:pitch].ljust(width))
    return rows


def _folded(page: Page, block: Block) -> Grid | None:
    """One row or column as several rows, if that finds more words or it is too long to be a row."""
    cells = letters_and_gaps("".join(line.cells for line in page.rows(block)))
    numbers = [n for line in page.lines[: block.start][-2:] for n in sizes(line.text)][-2:]
    is_declared = len(numbers) == 2 and numbers[0] * numbers[1] == len(cells)
    widths = numbers[::-1] if is_declared else [isqrt(len(cells))]
    if min(widths, default=0) < 3 or not (is_declared or widths[0] ** 2 == len(cells)):
        return None
    check_grid_size(len(cells) // widths[0], widths[0])
    words = page.words_around(block)
    grids = [Grid(cells, width) for width in widths]
    if not is_declared and len(cells) <= (MAX_SIDE if words else LONGEST_WORD):
        grids.insert(0, Grid(cells, len(cells)))
    best = max(grids, key=lambda grid: len(occurring(grid, words)))
    return best if best.height > 1 else None


def _notes_on(lines: list[Line], rows: list[str], grid: Grid) -> list[str]:
    notes = []
    if len(rows) <= len(lines) and any(map(blanks_between, lines, lines[1:])):
        notes.append("Skipped the blank lines between the rows.")
    if len(rows) < len(lines):
        notes.append(f"Skipped {count(len(lines) - len(rows), 'row')} of bare separators.")
    if empty := grid.cells.count(GAP):
        marks = sorted(mark for mark in set("".join(rows)) if mark != GAP and not is_letter(mark))
        written_as = f" (written as {first_few(marks)})" if marks else ""
        notes.append(f"The grid has {count(empty, 'empty cell')}{written_as}.")
    return notes
