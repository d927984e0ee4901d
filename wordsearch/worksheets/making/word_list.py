"""Reading a list of words that has no grid yet. In doubt, a line is kept as a word."""

import csv
import html
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from wordsearch.common.dictionary import is_english, texts_in
from wordsearch.common.json_grids import clues_in, grids_in, parse_json
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.plain_text import single_line, visible_text
from wordsearch.common.spelling import letters
from wordsearch.puzzle import Clues
from wordsearch.puzzle_spec import MAX_WORDS
from wordsearch.text import saved_format, wording
from wordsearch.text.entries import marker_pattern, split_line, words_of
from wordsearch.text.wording import LONGEST_ENTRY
from wordsearch.worksheets.making.word_tables import (
    Table,
    find_table,
    is_word_heading,
    without_marks,
    without_parts_of_speech,
)

_HEADING = re.compile(r"(?i)\b(week|unit|lesson|list|words|spellings?|vocabulary|word search)\b")
_SECTION = re.compile(
    r"(?i)\s*(?:#+ .*|.*\w\s+words|(?:week|unit|lesson|list|part|section|group|set"
    r"|chapter|level|term|year|day|topic) (?:\d+|[a-z]|one|two|three|four|five|six)\b.*)"
)
_ANKI_SETTING = re.compile(
    r"(?m)^#(separator|html|columns|[a-z]+ column|deck|notetype|tags):(.*)\n"
)
_MARKUP = re.compile(r"(?i)</?(?:b|i|u|em|strong|span|font)\b[^<>]*>|<img\b[^<>]*>|\[sound:.*?\]")
_BREAK = re.compile(r"(?i)</?(?:br|div|p)\b[^<>]*>")
_LONGEST_LINE = 10_000  # characters, in a list of several lines
OWN_HEADING = "Word to hide\tIts clue\n"
"""Heads a table that the user has checked, so its cells are taken just as they are."""
_GUESS = "The second column was taken for clues."


class WordList(NamedTuple):
    entries: tuple[str, ...]
    title: str = ""
    notes: tuple[str, ...] = ()
    clues: Clues = ()


def read_word_list(text: str, column: int | None = None) -> WordList:
    """`column` is the one of a table that has the words, from 1."""
    text = visible_text(text)
    if text.startswith(OWN_HEADING):
        lines = text.splitlines()[1:]
        with suppress(ValueError, csv.Error):  # since then, it has been edited as text
            return _distinct(
                [(word, clue) for word, clue in csv.reader(lines, "excel-tab")], "", []
            )
        text = "\n".join(["Word\tClue", *lines])
    if puzzle := saved_format.from_text(text):
        return WordList(puzzle.entries, puzzle.title, clues=puzzle.clues)
    if (data := parse_json(text)) is not None:
        grid = next((grid for grid in grids_in(data) if grid.words), None)
        clues = clues_in(data)
        listed = grid.words if grid else list(clues) or texts_in(data)
        return _distinct([(single_line(word), clues.get(word, "")) for word in listed], "", [])
    lines = text.strip("\r\n").splitlines()[: 10 * MAX_WORDS]
    lines = [line[:_LONGEST_LINE] for line in lines] if len(lines) > 1 else lines
    text, left_out = _without_export_marks("\n".join(lines))
    lines = text.splitlines()
    remarks = [line for line in lines if _is_remark(line)]
    table = find_table("\n".join(line for line in lines if not _is_remark(line)), column, left_out)
    return _from_table(table, remarks) if table else _from_lines(text)


def _without_export_marks(text: str) -> tuple[str, list[int]]:
    """The text without Anki's settings and markup, and the columns that hold its tags and such."""
    settings = _ANKI_SETTING.findall(text)
    text = _ANKI_SETTING.sub("", text)
    if settings or re.search(r"(?i)</\w+>|<br ?/?>|\[sound:", text):
        text = visible_text(html.unescape(_BREAK.sub(" ", _MARKUP.sub("", text))))
    numbers = (value.strip() for name, value in settings if name.endswith(" column"))
    columns = [int(n[:4]) - 1 for n in numbers if n.isdecimal()]
    # -1 leaves out no column, but tells `find_table` that an export is surely a table.
    return text, [*columns, -1] if settings else []


def _is_remark(line: str) -> bool:
    """Whether it is such as a Name line, and not the word `date` or `class` with its meaning."""
    is_defined = re.match(r"[a-z]+: *[a-z]+ ", line)
    return wording.is_remark(line) and not is_defined


def _from_table(table: Table, remarks: list[str]) -> WordList:
    first = next(at for at, row in enumerate(table.rows) if len(row) > 1)
    above, rows = [row[0] for row in table.rows[:first]], table.rows[first:]
    header, rows = (rows[0], rows[1:]) if table.has_header else ([], rows)
    title = next(filter(None, map(_title_in, above[:1])), "")
    skipped = above[1:] if title else above
    pairs: list[tuple[str, str]] = []
    for row in rows:
        if len(row) > 1 or (header and not _is_aside(row[0])):
            clues = [*(_cell(row, x) for x in table.clue_columns), *[""] * len(row)]
            pairs += zip(
                (without_marks(_cell(row, x)) for x in table.word_columns), clues, strict=False
            )
        elif pairs and pairs[-1][1] and _goes_on(pairs[-1][1], row[0]):
            pairs[-1] = (pairs[-1][0], f"{pairs[-1][1]} {row[0].strip()}")
        elif _is_aside(row[0]) or _is_sentence(row[0]) or _is_section(row[0], pairs):
            skipped.append(row[0])
        else:
            pairs.append((without_marks(row[0]), ""))
    used = {*table.word_columns, *table.clue_columns}
    others = [name for x, name in enumerate(header) if name and x not in used]
    is_heading_guessed = header and not any(map(is_word_heading, header))
    skipped += [", ".join(header)] if is_heading_guessed else []
    listed = _distinct([(w, _as_clue(c)) for w, c in pairs], title, [*skipped, *remarks], others)
    return listed._replace(notes=(_GUESS, *listed.notes)) if table.is_guess else listed


def _cell(row: list[str], x: int) -> str:
    return row[x] if x < len(row) else ""


def _as_clue(text: str) -> str:
    return single_line(re.sub(r"^[-–—:=]+\s+|\*\*", "", text))


def _title_in(line: str) -> str:
    return wording.title_in(line.rstrip(":"))


def _goes_on(clue: str, line: str) -> bool:
    """Whether a line is the rest of a clue that has wrapped."""
    is_cut = len(clue) > 40 and not clue.endswith((".", "!", "?"))
    return line[0].isspace() or (
        line[0].islower() and (is_cut or len(line.split()) > LONGEST_ENTRY)
    )


def _is_sentence(line: str) -> bool:
    words = len(line.split())
    return (
        words > LONGEST_ENTRY + 1
        or (words > 2 and line.endswith((".", "!", "?")))
        or (words > LONGEST_ENTRY and wording.small_words(line) > 1)
    )


def _is_section(line: str, pairs: list[tuple[str, str]]) -> bool:
    """Whether a line with no clue has a capital, among words that have none."""
    return line[0].isupper() and all(word[:1].islower() for word, _ in pairs)


def _from_lines(text: str) -> WordList:
    lines = [without_parts_of_speech(line).rstrip(" \t,;") for line in text.strip().splitlines()]
    heading = lines.pop(0) if _has_title(lines) else ""
    title = _title_in(heading)
    skipped = [heading] if heading and not title else []
    skipped += filter(_is_aside, lines)
    lines = [line for line in lines if letters(line) and not _is_aside(line)]
    if len(lines) > 1 and is_word_heading(lines[0]):
        skipped.append(lines.pop(0))
    markers = marker_pattern(lines)
    parts = [split_line(line, markers) for line in lines]
    is_marked_list = 2 * sum(is_marked for *_, is_marked in parts) > len(lines)
    is_brief_list = 3 * sum(
        len(field.split()) <= 2 for _, fields, _ in parts for field in fields
    ) > 2 * len(lines)
    kept: list[str] = []
    for at, (line, (label, fields, is_marked)) in enumerate(zip(lines, parts, strict=True)):
        is_before_list = at + 1 < len(parts) and parts[at + 1][2]
        is_stray = is_marked_list and not is_marked and (is_before_list or len(line.split()) > 2)
        is_prose = is_brief_list and not label and not is_marked and any(map(_is_sentence, fields))
        is_prose = is_prose and (wording.small_words(line) > 1 or line.endswith((".", "!", "?")))
        (skipped if is_stray or is_prose else kept).append(line)
    return _distinct(_entries(kept), title, skipped)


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
    is_phrase = re.fullmatch(r"(?!spelling|vocab|word)[a-z]+ (?!words)[a-z]+", first)  # wish list
    is_heading = " " in first and _HEADING.search(first) and not is_phrase
    is_over_table = is_word_heading(next(filter(letters, lines[1:]), "")) and " " in first
    return bool(
        stands_apart or is_unmarked or is_heading or is_over_table or re.match(r"#+ |.*:$", first)
    )


def _is_aside(line: str) -> bool:
    return line.endswith(":") or _is_remark(line) or _SECTION.fullmatch(line.strip("*")) is not None


def _entries(lines: list[str]) -> list[tuple[str, str]]:
    markers, entries = marker_pattern(lines), []
    for line in lines:
        label, fields, _ = split_line(line, markers)
        is_group = len(fields) > 1 and all(len(words_of(f)) < LONGEST_ENTRY for f in fields)
        if label and not is_group:  # "cat: a pet", unlike "Pets: cat, dog"
            entries.append((label, ", ".join(fields)))
        else:
            entries += [(field, "") for field in fields]
    row_numbers = [pair for pair in entries if re.fullmatch(r"\d{1,3}", pair[0])]
    if len(row_numbers) > 1 and not all(letters(word).isdigit() for word, _ in entries):
        entries = [pair for pair in entries if pair not in row_numbers]
    long = sum(len(words_of(word)) > LONGEST_ENTRY for word, _ in entries)
    if (len(entries) == 1 and not entries[0][1]) or 2 * long >= len(entries):  # spaces part them
        return [(word, "") for entry, _ in entries for word in words_of(entry)]
    return entries


def _distinct(
    pairs: list[tuple[str, str]], title: str, skipped: list[str], other_columns: Iterable[str] = ()
) -> WordList:
    kept: dict[str, tuple[str, str]] = {}
    repeats = []
    for word, clue in pairs:
        if letters(word) in kept:
            repeats.append(word)
        elif letters(word):
            kept[letters(word)] = (word, clue)
    notes = [
        f"{what}: {first_few([quoted(text.strip()) for text in dict.fromkeys(texts)], 3)}."
        for what, texts in (
            ("Not taken as words", skipped),
            ("Columns left out", list(other_columns)),
            ("Listed more than once", repeats),
        )
        if texts
    ]
    clues = tuple(pair for pair in kept.values() if pair[1])
    return WordList(tuple(word for word, _ in kept.values()), title, tuple(notes), clues)
