"""Answer sheets: a printable page, a picture, and tables of positions."""

import csv
import io
import os
from collections.abc import Callable, Iterator
from html import escape
from math import atan2, ceil, degrees, hypot

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import printable, shortened
from wordsearch.common.picture import Picture
from wordsearch.common.spelling import written
from wordsearch.common.text_files import FilePath, write_text
from wordsearch.grid import GAP
from wordsearch.solution import Match, Result, Solution
from wordsearch.writing import describe, ringed_picture
from wordsearch.writing.report import as_json

MAX_DRAWN_SIDE = 200
"""Past this, letters on one page are under a millimetre high."""

_CELL = 32
_RING = 25
_LINE_HEIGHT = 19
_LETTER_WIDTH = 7.8  # a generous average at the bank's font size
_MIN_WIDTH = 640
_PAGE_SHAPE = 1.6  # height over width

_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<style>
@page {{ margin: 12mm; }}
body {{ margin: 0; background: white; }}
svg {{ display: block; margin: auto; width: 100%; max-width: 60em; height: auto; }}
@media print {{ svg {{ max-width: none; height: 99vh; }} }}
</style>
{svg}</html>
"""


def write_sheet(solution: Solution, path: FilePath, title: str, picture: Picture | None) -> None:
    """Write the kind of sheet that the file's extension asks for."""
    if os.path.splitext(path)[1].lower() in ringed_picture.FORMATS:
        ringed_picture.write_ringed(solution, picture, path)
    else:
        write_text(path, _sheet_maker(path)(solution, title))


def _sheet_maker(path: FilePath) -> Callable[[Solution, str], str]:
    makers: dict[str, Callable[[Solution, str], str]] = {
        ".html": as_html,
        ".htm": as_html,
        ".svg": as_svg,
        ".csv": lambda solution, _: as_csv(solution),
        ".json": lambda solution, _: as_json(solution) + "\n",
    }
    extension = os.path.splitext(path)[1].lower()
    if extension not in makers:
        cause = "an answer sheet's name must end in .html, .svg, .csv, .json, .png or .jpg"
        raise InputError(cause, source=os.fspath(path))
    return makers[extension]


def as_csv(solution: Solution) -> str:
    table = io.StringIO()
    table.write("\ufeff")  # without it, Excel misreads accents
    writer = csv.writer(table)
    writer.writerow(["word", "status", "row", "column", "direction", "reads"])
    for result in solution.results:
        word = result.word
        places = [("found", match, "") for match in result.matches]
        places += [("near miss", miss.place, miss.reads) for miss in result.near_misses]
        for status, match, reads in places:
            x, y = match.start
            writer.writerow([_inert(word), status, y + 1, x + 1, match.direction.name, reads])
        if not places:
            writer.writerow([_inert(word), "missing", "", "", "", ""])
    return table.getvalue()


def _inert(text: str) -> str:
    """The text, such that a spreadsheet does not run it as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_html(solution: Solution, title: str) -> str:
    return _PAGE.format(title=escape(printable(title)), svg=as_svg(solution, title))


def as_svg(solution: Solution, title: str) -> str:
    grid = solution.puzzle.grid
    if max(grid.width, grid.height) > MAX_DRAWN_SIDE:
        raise InputError(
            f"a grid over {MAX_DRAWN_SIDE}x{MAX_DRAWN_SIDE} cannot be read on one page. "
            "Save its answers as CSV or JSON"
        )
    captions = [_caption(result) for result in solution.results]
    column_width = round(max(map(len, captions), default=0) * _LETTER_WIDTH) + _CELL
    grid_width = (grid.width + 2) * _CELL
    bank_top = (grid.height + 5) * _CELL
    columns = max(1, (grid_width - _CELL) // column_width)
    # A long bank takes more columns until the sheet has the shape of a page.
    while bank_top + len(captions) * _LINE_HEIGHT / columns > _PAGE_SHAPE * columns * column_width:
        columns += 1
    columns = min(columns, ceil(len(captions) / 4) or 1)
    width = max(grid_width, _MIN_WIDTH, columns * column_width + _CELL)
    per_column = max(1, ceil(len(captions) / columns))
    height = bank_top + per_column * _LINE_HEIGHT + _CELL // 2
    bank = (
        _text(_CELL + column * column_width, bank_top + row * _LINE_HEIGHT, caption)
        for column, row, caption in ((*divmod(at, per_column), c) for at, c in enumerate(captions))
    )
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        'preserveAspectRatio="xMidYMin" font-family="Arial, Helvetica, sans-serif">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        '<g text-anchor="middle">',
        _text(width / 2, _CELL, shortened(title, 50), 'font-size="22" font-weight="bold"'),
        _text(width / 2, _CELL * 1.7, describe.tally(solution), 'font-size="14"'),
        f'<g transform="translate({(width - grid_width) / 2 + _CELL * 1.5:g} {_CELL * 3.5:g})">',
        *_letters(solution),
        *_rings(solution),
        '</g></g><g font-size="13">',
        *bank,
        "</g></svg>\n",
    ]
    return "\n".join(parts)


def _caption(result: Result) -> str:
    word = shortened(result.word)
    if result.matches:
        others = f" (+{len(result.matches) - 1} more)" if len(result.matches) > 1 else ""
        return f"{word}: {describe.brief_place(result.matches[0])}{others}"
    if result.near_misses:
        return f"{word}: not found; dashed ring reads {shortened(result.near_misses[0].reads)}"
    return f"{word}: not found"


def _text(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" {style}>{escape(printable(text))}</text>'


def _letters(solution: Solution) -> Iterator[str]:
    grid = solution.puzzle.grid
    number_style = 'font-size="10" fill="#555"'
    for x in range(grid.width):
        yield _text(x * _CELL, -_CELL * 0.7, str(x + 1), number_style)
    for y in range(grid.height):
        yield _text(-_CELL * 0.9, y * _CELL + 4, str(y + 1), number_style)
    for at, (letter, is_used) in enumerate(zip(grid.cells, solution.used, strict=True)):
        if letter != GAP:
            y, x = divmod(at, grid.width)
            style = 'font-size="17" ' + ('font-weight="bold"' if is_used else 'fill="#555"')
            yield _text(x * _CELL, y * _CELL + 6, written(letter), style)


def _rings(solution: Solution) -> Iterator[str]:
    for result in solution.results:
        yield from (_ring(match) for match in result.matches)
        yield from (_ring(miss.place, 'stroke-dasharray="4 3"') for miss in result.near_misses[:1])


def _ring(match: Match, style: str = "") -> str:
    first, last = match.points[0], match.points[-1]
    across, down = last.x - first.x, last.y - first.y
    length = hypot(across, down) * _CELL + _RING
    place = f"translate({first.x * _CELL} {first.y * _CELL})"
    return (
        f'<rect x="{-_RING / 2}" y="{-_RING / 2}" width="{length:.1f}" height="{_RING}" '
        f'rx="{_RING / 2}" transform="{place} rotate({degrees(atan2(down, across)):g})" '
        f'fill="none" stroke="black" stroke-width="1.4" {style}/>'
    )
