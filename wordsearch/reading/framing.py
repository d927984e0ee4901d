"""Taking away what frames a grid: table borders, page numbers, and row and column heads."""

import re
import string
from itertools import groupby

from wordsearch.common.phrases import first_few
from wordsearch.limits import MAX_SIDE
from wordsearch.reading.vocabulary import is_english, sizes

Numbered = tuple[int, str]
"""A line's number in the file, and its text."""

_BORDER = re.compile(r"[\s:+|\u2500-\u257f-]+")
_BARS = str.maketrans("│┃║", "|||")
_ROW_NUMBER = re.compile(r"\s*(\d{1,4})(?:[:.)]? +|[,;\t]| *\| *)(?=[^\W\d][\s,;|]+\S[\s,;|])")
_PAGE_BREAK = re.compile(r"\W{0,200}[Pp]age \d+ of \d+\W*")
_FEWEST_NUMBERED = 3


def without_framing(lines: list[Numbered], notes: list[str]) -> list[Numbered]:
    lines = _without_page_breaks(_without_borders(lines), notes)
    unnumbered = _without_row_numbers(lines, notes)
    lines = _without_column_heads(unnumbered, unnumbered is not lines, notes)
    return _one_row_per_line(lines, notes)


def _without_borders(lines: list[Numbered]) -> list[Numbered]:
    if not any(bar in text for _, text in lines[:100] for bar in "|│┃║"):
        return lines
    barred = [(number, text.translate(_BARS)) for number, text in lines]
    return [
        (number, text.strip().strip("|") if text.count("|") == 2 else text)
        for number, text in barred
        if not (_BORDER.fullmatch(text) and re.search(r"[-─━═]{2}|\+-\+|\|-\|", text))
    ]


def _without_row_numbers(lines: list[Numbered], notes: list[str]) -> list[Numbered]:
    labels = [
        (at, label) for at, (_, text) in enumerate(lines) if (label := _ROW_NUMBER.match(text))
    ]
    # Along a run of consecutive numbers on consecutive lines, number minus position is constant.
    for offset, run in groupby(labels, lambda item: int(item[1][1]) - item[0]):
        rows = list(run)
        if len(rows) >= _FEWEST_NUMBERED and offset + rows[0][0] in (0, 1):
            lines = lines.copy()
            for at, label in rows:
                lines[at] = (lines[at][0], label.string[label.end() :])
            notes.append("Skipped the numbers in front of the rows.")
            break
    return lines


def _without_column_heads(
    lines: list[Numbered], has_row_numbers: bool, notes: list[str]
) -> list[Numbered]:
    for at, (number, text) in enumerate(lines[:-1][:100]):
        bare = text.strip(" \t,;|").upper()
        heads = re.split(r"[\s,;|]+", bare[:20_000]) if re.match(r"[01A]\W", bare) else []
        counting = [range(start, start + len(heads)) for start in (0, 1)]
        series = [[str(n % wrap) for n in numbers] for numbers in counting for wrap in (10, 10_000)]
        series += [list(string.ascii_uppercase[: len(heads)])] * has_row_numbers
        if (
            len(heads) >= _FEWEST_NUMBERED
            and heads in series
            and not re.search(r"\d", lines[at + 1][1])
        ):
            notes.append(f"Skipped line {number}: the heads of the columns.")
            return lines[:at] + lines[at + 1 :]
    return lines


def _without_page_breaks(lines: list[Numbered], notes: list[str]) -> list[Numbered]:
    breaks = {number for number, text in lines if " of " in text and _PAGE_BREAK.fullmatch(text)}
    if breaks:
        notes.append(
            f"Skipped the page number in line {first_few(list(map(str, sorted(breaks))))}."
        )
    return [line for line in lines if line[0] not in breaks]


def _one_row_per_line(lines: list[Numbered], notes: list[str]) -> list[Numbered]:
    """Unwrap rows that stand side by side, like the words of a paragraph."""
    size = sizes(lines[0][1]) if len(lines) > 1 else []
    start = 1 if size else 0
    tokens = lines[start][1].split(maxsplit=MAX_SIDE) if lines else []
    if not size and len(tokens) > 5 and not is_english(tokens[0]):
        size = [len(tokens)] * 2  # with no size line, only a square is convincing
    if len(size) != 2 or min(size) < 3 or len(tokens) < 2:
        return lines
    rows: list[Numbered] = []
    for at, (number, text) in enumerate(lines[start : max(size) + start], start):
        rows += [(number, token) for token in text.split(maxsplit=max(size))]
        widths = {len(row) for _, row in rows}
        if len(widths) > 1 or not widths <= set(size) or len(rows) > max(size):
            break
        if sorted([len(rows), *widths]) == sorted(size):
            notes.append("Several rows stand on one line; told them apart by their length.")
            return [*lines[:start], *rows, *lines[at + 1 :]]
    return lines
