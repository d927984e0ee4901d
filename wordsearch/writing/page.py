"""Pages to print, as SVG: the clean puzzle, and its key."""

from collections.abc import Iterable, Iterator
from html import escape
from math import ceil
from unicodedata import east_asian_width

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import printable, shortened
from wordsearch.common.point import Point
from wordsearch.common.spelling import written
from wordsearch.grid import GAP, Grid
from wordsearch.solution import Match, Result, Solution
from wordsearch.solving.verdict import with_rude_words_masked, with_verdict
from wordsearch.writing import describe
from wordsearch.writing.outline import outline

MAX_DRAWN_SIDE = 200
"""Past this, letters on one page are under a millimetre high."""

_CELL = 32
_LEAST_CELLS = 15  # across a page; a smaller grid is given margins, not giant letters
_USUAL_CELLS = 20  # across a page on which text has its stated size
_PAGE_SHAPE = 1.3  # height over width; US Letter within its margins, and A4 is taller
_LINE_HEIGHT, _LETTER_WIDTH = 1.5, 0.7  # of the font size; capitals are that wide
_BANK_SIZES = range(16, 3, -1)
_MAX_TITLE = 100

_HTML = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<style>
@page {{ margin: 12mm; }}
body {{ margin: 0; background: white; }}
svg {{ display: block; margin: auto; width: 100%; max-width: 60em; height: auto; }}
svg + svg {{ break-before: page; }}
@media print {{ svg {{ max-width: none; height: 99vh; }} }}
</style>
{pages}</html>
"""


def as_html(pages: Iterable[str], title: str) -> str:
    return _HTML.format(title=escape(printable(title)), pages="".join(pages))


def puzzle(solution: Solution, title: str) -> str:
    """The page that a pupil gets. Nothing on it depends on where the words are."""
    grid = _drawable(solution)
    frame = (
        f'<rect x="{-_CELL * 0.7}" y="{-_CELL * 0.7}" width="{(grid.width + 0.4) * _CELL:g}" '
        f'height="{(grid.height + 0.4) * _CELL:g}" rx="6" fill="none" stroke="black"/>'
    )
    drawing = [frame, *(_letter(point, letter, 'font-size="20"') for point, letter in _cells(grid))]
    if solution.variant.blanks:
        drawing += [_letter(point, "_", 'font-size="20"') for point, _ in _cells(grid, gaps=True)]
    lines = [f"Name: {'_' * 34}    Date: {'_' * 16}", describe.rules(solution.variant)]
    words = [result.word for result in with_rude_words_masked(solution).results]
    return _page(grid, title, list(filter(None, lines)), drawing, words)


def key(solution: Solution, title: str) -> str:
    grid, solution = _drawable(solution), with_rude_words_masked(solution)
    drawing = [*_numbers(grid), *_answer_letters(solution)]
    own_matches = with_verdict(solution).verdict.own_matches
    results = [result._replace(matches=own_matches(result)) for result in solution.results]
    for result in results:
        drawing += [_ring(match) for match in result.matches]
        drawing += [_ring(miss.place, 'stroke-dasharray="4 3"') for miss in result.near_misses[:1]]
    captions = list(map(_caption, results))
    return _page(grid, title, [f"Answer key: {describe.tally(solution)}"], drawing, captions)


def _drawable(solution: Solution) -> Grid:
    grid = solution.puzzle.grid
    if max(grid.width, grid.height) > MAX_DRAWN_SIDE:
        raise InputError(
            f"a grid over {MAX_DRAWN_SIDE}x{MAX_DRAWN_SIDE} cannot be read on one page. "
            "Save its answers as CSV or JSON"
        )
    return grid


def _page(grid: Grid, title: str, lines: list[str], drawing: list[str], bank: list[str]) -> str:
    """One page as SVG. Its text keeps its size, and the grid is scaled to the room left."""
    width = _USUAL_CELLS * _CELL
    top = _CELL * (1.9 + len(lines))
    bank_size, columns = _bank_layout(bank, width)
    rows = ceil(len(bank) / columns)
    bank_height = rows * bank_size * _LINE_HEIGHT + _CELL / 2
    room = max(_PAGE_SHAPE * width - top - bank_height, width / 2)
    across, down = (grid.width + 2) * _CELL, (grid.height + 2) * _CELL
    scale = min(width / across, room / down, _USUAL_CELLS / _LEAST_CELLS)
    corner = f"{(width - (across - 3 * _CELL) * scale) / 2:g} {top + 1.5 * _CELL * scale:g}"
    bank_top = top + down * scale + bank_size
    title = shortened(title, _MAX_TITLE)
    title_size = min(26, width / max(1, _width_of(title)))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {bank_top + bank_height:g}" '
        'preserveAspectRatio="xMidYMin" font-family="Arial, Helvetica, sans-serif">',
        '<rect width="100%" height="100%" fill="white"/>',
        '<g text-anchor="middle">',
        _text(width / 2, _CELL, title, f'font-size="{title_size:g}" font-weight="bold"'),
        *(
            _text(width / 2, _CELL * (2.4 + at), text, 'font-size="15"')
            for at, text in enumerate(lines)
        ),
        f'<g transform="translate({corner}) scale({scale:g})">',
        *drawing,
        f'</g></g><g font-size="{bank_size}">',
    ]
    pitch = (width - _CELL) / max(1, ceil(len(bank) / max(1, rows)))
    indent = _CELL / 2 + max(0, pitch - max(map(_width_of, bank), default=0) * bank_size) / 2
    for at, text in enumerate(bank):
        column, row = divmod(at, rows)
        parts.append(
            _text(indent + column * pitch, bank_top + row * bank_size * _LINE_HEIGHT, text)
        )
    return "\n".join([*parts, "</g></svg>\n"])


def _bank_layout(bank: list[str], width: int) -> tuple[int, int]:
    """The largest font size at which the bank takes a quarter of the page, and its columns."""
    widest = max(map(_width_of, bank), default=1) + 1
    for size in _BANK_SIZES:
        fitting = int((width - _CELL) // (widest * size))
        columns = max(1, min(fitting, ceil(len(bank) / 3)))
        if fitting and ceil(len(bank) / columns) * size * _LINE_HEIGHT <= _PAGE_SHAPE * width / 4:
            break
    return size, columns


def _width_of(text: str) -> float:
    """A generous guess at a text's width, in font sizes."""
    wide = sum(east_asian_width(char) == "W" for char in text)
    small = sum(not char.isupper() for char in text) - wide
    return wide + _LETTER_WIDTH * (len(text) - wide - small / 4)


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


def _letter(point: Point, letter: str, style: str) -> str:
    return _text(point.x * _CELL, point.y * _CELL + 7, written(letter), style)


def _cells(grid: Grid, gaps: bool = False) -> Iterator[tuple[Point, str]]:
    for at, letter in enumerate(grid.cells):
        if (letter == GAP) == gaps:
            yield grid.point_at(at), letter


def _numbers(grid: Grid) -> Iterator[str]:
    style = 'font-size="11" fill="#555"'
    yield from (_text(x * _CELL, -_CELL * 0.75, str(x + 1), style) for x in range(grid.width))
    yield from (_text(-_CELL * 0.95, y * _CELL + 4, str(y + 1), style) for y in range(grid.height))


def _answer_letters(solution: Solution) -> Iterator[str]:
    grid = solution.puzzle.grid
    for point, letter in _cells(grid):
        style = 'font-weight="bold"' if solution.used[grid.index_of(point)] else 'fill="#555"'
        yield _letter(point, letter, f'font-size="18" {style}')
    for point, letter in solution.filled.items():
        yield _letter(
            point, letter, 'font-size="18" font-style="italic" text-decoration="underline"'
        )


def _ring(match: Match, style: str = "") -> str:
    lines = (
        " ".join(
            f"{(x + across) * _CELL:.1f},{(y + down) * _CELL:.1f}" for (x, y), across, down in line
        )
        for line in outline(match)
    )
    path = " ".join(f"M{line}" for line in lines)
    return f'<path d="{path}" fill="none" stroke="black" stroke-width="1.4" {style}/>'
