"""Taking away what frames a grid: program code, table borders, and row and column numbers."""

import re
import string
from itertools import groupby

from wordsearch.common.spelling import letters
from wordsearch.limits import MAX_SIDE
from wordsearch.reading.text.bits import is_english
from wordsearch.reading.text.wording import sizes

Numbered = tuple[int, str]
"""A line's number in the file, and its text."""

_BORDER = re.compile(r"[\s:+|\u2500-\u257f-]+")
_BARS = str.maketrans("│┃║", "|||")
_LITERAL = re.compile(
    r"""(?:[\w\[\]<> ]{1,60}[=:][\w\[\] ]{0,30}?)?[\s\[({]+(?=["'])|\s*\[(?=.,)"""
)
_ROW_NUMBER = re.compile(
    r"[\s|]*(\d{1,4})(?:[:.)]? +|[,;\t]| *\| *)(?=[^\W\d](?:[\s,;|]+\S\b){2}|[^\W\d]{4,}\s*$)"
)
_PAGE_BREAK = re.compile(r"\W{0,200}[Pp]age \d+ of \d+\W*")
_FEWEST_ROWS = 3  # that make a pattern


def without_framing(lines: list[Numbered]) -> list[Numbered]:
    lines = [
        (number, row)
        for number, text in _without_borders(lines)
        if not (" of " in text and _PAGE_BREAK.fullmatch(text))
        for row in _without_code(text)
    ]
    return _one_row_per_line(_without_heads(lines))


def _without_code(text: str) -> list[str]:
    """`grid = [['A', 'B'], ['C', 'D']]` as two lines."""
    if text.isalpha() or not (start := _LITERAL.match(text)):
        return [text]
    return re.split(r"[\])}]\s*,\s*[\[({]", text[start.end() :].rstrip(" \t,;])}"))


def _without_borders(lines: list[Numbered]) -> list[Numbered]:

    if not any(bar in text for _, text in lines[: 2 * MAX_SIDE] for bar in "|│┃║"):
        return lines
    return [
        (number, text.strip().strip("|") if text.count("|") == 2 else text)
        for number, text in ((number, text.translate(_BARS)) for number, text in lines)
        if not (_BORDER.fullmatch(text) and re.search(r"[-─━═]{2}|\+-\+|\|:?-:?\|", text))
    ]


def _without_heads(lines: list[Numbered]) -> list[Numbered]:
    """Row numbers count up from 0 or 1, and so do column heads, unless they are A, B, C."""
    lines, numbered = lines.copy(), set()
    labels = [(at, m) for at, (_, text) in enumerate(lines) if (m := _ROW_NUMBER.match(text))]
    # Along a run of consecutive numbers on consecutive lines, number minus position is constant.
    for offset, run in groupby(labels, lambda item: int(item[1][1]) - item[0]):
        rows = {at: label.string[label.end() :] for at, label in run}
        is_grid = len({len(letters(row)) for row in rows.values()}) <= 2
        goes_on = any(re.match(r"\s*\d+\W+\w", text) for _, text in lines[max(rows) + 1 :][:1])
        is_grid = is_grid and not (goes_on and rows[min(rows)].isalpha())
        if len(rows) >= _FEWEST_ROWS and offset + min(rows) in (0, 1) and is_grid:
            numbered.add(min(rows))
            for at, row in rows.items():
                lines[at] = (lines[at][0], row)
    return [
        (number, "#" if _are_column_heads(text, below, at + 1 in numbered) else text)
        for at, ((number, text), (_, below)) in enumerate(
            zip(lines, [*lines[1:], (0, "0")], strict=False)
        )
    ]


def _are_column_heads(text: str, below: str, has_row_numbers: bool) -> bool:
    if (
        text.isalpha()
        or not re.match(r"[\s,;|]*(?:0\W+1|1\W+2|[Aa]\W+[Bb])\W", text)
        or re.search(r"\d\W*\d|^\d", below)
    ):
        return False
    heads = re.split(r"[\s,;|]+", text.strip(" \t,;|").upper(), maxsplit=MAX_SIDE)
    counting = [range(start, start + len(heads)) for start in (0, 1)]
    series = [
        [str(n % wrap) for n in numbers] for numbers in counting for wrap in (10, 100, 10_000)
    ]
    if has_row_numbers:
        series.append(list(string.ascii_uppercase[: len(heads)]))
    return len(heads) >= _FEWEST_ROWS and heads in series


def _one_row_per_line(lines: list[Numbered]) -> list[Numbered]:
    """Unwrap rows that stand side by side at the top, like the words of a paragraph."""

    def tokens(text: str) -> list[str]:
        return [token.strip("\"',") for token in text.split(maxsplit=MAX_SIDE)]

    size = sizes(lines[0][1]) if len(lines) > 1 else []
    start = 1 if size else 0
    first = tokens(lines[start][1]) if lines else []
    if not size and len(first) > _FEWEST_ROWS and not any(map(is_english, map(letters, first[:2]))):
        size = [len(first)] * 2  # with no size line, only a square is convincing
    if len(size) != 2 or min(size) < _FEWEST_ROWS or len(first) < 2:
        return lines
    rows: list[Numbered] = []
    for at, (number, text) in enumerate(lines[start : max(size) + start], start):
        rows += [(number, token) for token in tokens(text)]
        widths = {len(row) for _, row in rows}
        if len(widths) > 1 or len(rows) > max(size):
            break
        if sorted([len(rows), *widths]) == sorted(size):
            return [*lines[:start], *rows, *lines[at + 1 :]]
    return lines
