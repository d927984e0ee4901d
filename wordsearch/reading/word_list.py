"""Reading a list of words that has no grid yet. In doubt, a line is kept as a word."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from wordsearch.common.dictionary import is_english, texts_in
from wordsearch.common.json_grids import grids_in, parse_json
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.plain_text import single_line, visible_text
from wordsearch.common.spelling import letters
from wordsearch.puzzle_spec import MAX_WORDS
from wordsearch.reading import saved_format
from wordsearch.reading.text import wording
from wordsearch.reading.text.entries import marker_pattern, split_line, words_of
from wordsearch.reading.text.wording import is_remark

_LONGEST_PHRASE = 3  # words; where most lines have more, spaces part the entries
_HEADING = re.compile(r"(?i)\b(week|unit|lesson|list|words|spellings?|vocabulary|word search)\b")
_SEPARATORS = "\t,;|"
_LINES_ABOVE = 8  # for a title and a few remarks
_LONGEST_ROW = 10_000
_WORD = re.compile(r"(?i)((spelling|vocabulary|key) ?)?words?( ?list)?")
# These are spelling words too, so they are headings only beside one of the next.
_TERM = re.compile(r"(?i)terms?|vocabulary|spellings?|answers?")
_CLUE = re.compile(r"(?i)(definition|meaning|clue|hint|description|translation)s?")


class WordList(NamedTuple):
    entries: tuple[str, ...]
    title: str = ""
    notes: tuple[str, ...] = ()


def read_word_list(text: str) -> WordList:
    text = visible_text(text)
    if puzzle := saved_format.from_text(text):
        return WordList(puzzle.entries, puzzle.title)
    if (data := parse_json(text)) is not None:
        listed = next((grid.words for grid in grids_in(data) if grid.words), texts_in(data))
        return _distinct(list(map(single_line, listed)), "", [], [])
    lines = [line.rstrip(" \t,;") for line in text.strip().splitlines()[: 10 * MAX_WORDS]]
    lines, other_columns = only_word_columns(lines)
    heading = lines.pop(0) if _has_title(lines) else ""
    title = wording.title_in(heading.rstrip(":"))
    skipped = [heading] if heading and not title else []
    skipped += filter(_is_aside, lines)
    lines = [line for line in lines if letters(line) and not _is_aside(line)]
    if len(lines) > 1 and is_word_heading(lines[0]):
        skipped.append(lines.pop(0))
    markers = marker_pattern(lines)
    is_marked = [split_line(line, markers)[2] for line in lines]
    while 2 * sum(is_marked) > len(lines) and not is_marked[-1] and len(lines[-1].split()) > 2:
        skipped.append(lines.pop())  # a sentence under a numbered list
        is_marked.pop()
    return _distinct(_entries(lines), title, skipped, other_columns)


def is_word_list(text: str) -> bool:
    """Whether a text that holds no grid is a list, and not a grid with a faulty row."""
    words = [letters(word) for word in text[:100_000].split() if letters(word)]
    if not words or re.search(r"(?m)^#\s*$", text):
        return False
    lengths = Counter(map(len, words))
    is_ragged = 3 * max(lengths.values()) < 2 * len(words) and lengths[1] * 2 < len(words)
    return is_ragged or 2 * sum(len(word) > 1 and is_english(word) for word in words) > len(words)


def _has_title(lines: list[str]) -> bool:
    if len(lines) < 2 or wording.is_remark(lines[0]) or re.search("[,;\t]", lines[0]):
        return False
    first, blanks = lines[0], sum(not letters(line) for line in lines)
    stands_apart = not letters(lines[1]) and blanks == 1 and len(lines) > 3
    markers = marker_pattern(lines)
    is_unmarked = (
        not split_line(first, markers)[2] and split_line(lines[len(lines) // 2], markers)[2]
    )
    is_heading = " " in first and _HEADING.search(first)
    is_over_table = is_word_heading(next(filter(letters, lines[1:]), "")) and " " in first
    return bool(
        stands_apart or is_unmarked or is_heading or is_over_table or re.match(r"# |.*:$", first)
    )


def _is_aside(line: str) -> bool:
    return line.endswith(":") or wording.is_remark(line)


def _entries(lines: list[str]) -> list[str]:
    markers, entries = marker_pattern(lines), []
    parts = [split_line(line, markers) for line in lines]
    for label, fields, _ in parts:
        is_group = len(fields) > 1 and all(len(words_of(f)) < _LONGEST_PHRASE for f in fields)
        entries += [label] if label and not is_group else fields  # "Pets: cat, dog" or "cat: a pet"
    if not all(letters(entry).isdigit() for entry in entries):
        entries = [entry for entry in entries if not re.fullmatch(r"\d{1,3}", entry)]  # row numbers
    long = sum(len(words_of(entry)) > _LONGEST_PHRASE for entry in entries)
    if len(entries) == 1 or 2 * long >= len(entries):
        return [word for entry in entries for word in words_of(entry)]
    return entries


def _distinct(
    entries: list[str], title: str, skipped: list[str], other_columns: list[str]
) -> WordList:
    first = {letters(entry): entry for entry in reversed(entries)}
    kept = tuple(first[word] for word in dict.fromkeys(map(letters, entries)) if word)
    repeats = list((Counter(entries) - Counter(kept)).keys())
    notes = [
        f"{what}: {first_few([quoted(text) for text in texts], 3)}."
        for what, texts in (
            ("Not taken as words", skipped),
            ("Columns left out", other_columns),
            ("Listed more than once", repeats),
        )
        if texts
    ]
    return WordList(kept, title, tuple(notes))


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
