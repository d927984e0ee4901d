"""Taking away what frames a grid: table borders, and row and column numbers."""

import re
from itertools import groupby

from wordsearch.reading.vocabulary import sizes

Numbered = tuple[int, str]
"""A line's number in the file, and its text."""

_BORDER = re.compile(r"[\s:+|\u2500-\u257f-]+")
_BARS = str.maketrans("│┃║", "|||")
_ROW_NUMBER = re.compile(r"\s*(\d{1,4})(?:[:.)]? +|[,;\t]| *\| *)(?=[^\W\d][\s,;|]+\S[\s,;|])")
_FEWEST_NUMBERED = 3


def without_framing(lines: list[Numbered], notes: list[str]) -> list[Numbered]:
    lines = _without_borders(lines)
    lines = _without_row_numbers(lines, notes)
    return _one_row_per_line(_without_column_numbers(lines, notes), notes)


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


def _without_column_numbers(lines: list[Numbered], notes: list[str]) -> list[Numbered]:
    for at, (number, text) in enumerate(lines[:-1][:100]):
        bare = text.strip(" \t,;|")
        numbers = re.split(r"[\s,;|]+", bare[:20_000]) if bare[:1].isdigit() else []
        if len(numbers) < _FEWEST_NUMBERED or numbers[0] not in ("0", "1"):
            continue
        counting = range(int(numbers[0]), int(numbers[0]) + len(numbers))
        counts_up = numbers in ([str(n) for n in counting], [str(n % 10) for n in counting])
        if counts_up and not re.search(r"\d", lines[at + 1][1]):
            notes.append(f"Skipped line {number}: column numbers.")
            return lines[:at] + lines[at + 1 :]
    return lines


def _one_row_per_line(lines: list[Numbered], notes: list[str]) -> list[Numbered]:
    """Unwrap rows that follow a size line like the words of a paragraph."""
    size = sizes(lines[0][1]) if len(lines) > 1 else []
    if len(size) != 2 or min(size) < 3 or len(lines[1][1].split(maxsplit=1)) < 2:
        return lines
    rows: list[Numbered] = []
    for at, (number, text) in enumerate(lines[1 : max(size) + 1], 1):
        rows += [(number, token) for token in text.split(maxsplit=max(size))]
        widths = {len(row) for _, row in rows}
        if len(widths) > 1 or not widths <= set(size) or len(rows) > max(size):
            break
        if sorted([len(rows), *widths]) == sorted(size):
            notes.append("Several rows stand on one line; the size line told them apart.")
            return [lines[0], *rows, *lines[at + 1 :]]
    return lines
