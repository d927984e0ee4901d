"""A list of words kept as a table: a column headed `Word`, beside clues or remarks."""

import csv
import re

from wordsearch.reading.text.wording import is_remark

_SEPARATORS = "\t,;|"
_LINES_ABOVE = 8  # for a title and a few remarks
_LONGEST_ROW = 10_000
_WORD = re.compile(r"(?i)((spelling|vocabulary|key) ?)?words?( ?list)?")
# These are spelling words too, so they are headings only beside one of the next.
_TERM = re.compile(r"(?i)terms?|vocabulary|spellings?|answers?")
_CLUE = re.compile(r"(?i)(definition|meaning|clue|hint|description|translation)s?")


def is_word_heading(text: str) -> bool:
    return _WORD.fullmatch(text.strip(' \t*"|,;')) is not None


def only_word_columns(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines without a table's other columns, and the headings of those."""
    for at, line in enumerate(lines[:-1][:_LINES_ABOVE]):
        separator = max(_SEPARATORS, key=line.count)
        headings = _cells(line, separator)
        if is_remark(line) or sum(map(bool, headings)) < 2:
            continue
        if columns := _word_columns(headings):
            rows = (_cells(row, separator) for row in lines[at + 1 :])
            words = ["\t".join(row[x] for x in columns if x < len(row)) for row in rows]
            others = [text for x, text in enumerate(headings) if text and x not in columns]
            return [*lines[:at], "Word", *words], others
        if sum(map(bool, headings)) >= sum(map(bool, _cells(lines[-1], separator))):
            break  # a full row, so the list has begun
    return lines, []


def _word_columns(headings: list[str]) -> list[int]:
    columns = [x for x, text in enumerate(headings) if _WORD.fullmatch(text)]
    if not columns and any(map(_CLUE.fullmatch, headings)):
        return [x for x, text in enumerate(headings) if _TERM.fullmatch(text)]
    return columns


def _cells(line: str, separator: str) -> list[str]:
    row = next(csv.reader([line[:_LONGEST_ROW]], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip(" *") for cell in row]
