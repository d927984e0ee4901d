"""The format that Save writes. Text in it is read with no guessing at all.

Version 1 is the original's rows, a `#` line and the entries, with two extensions: `.` is an empty
cell, and an entry that is not a plain word stands in double quotes, with a quote inside it doubled.
Version 2 puts two lines above that, for its version and the title. Version 3 adds a line under
those for each clue.
"""

import re
from itertools import islice, takewhile

from wordsearch.common.errors import InputError
from wordsearch.common.spelling import LETTER_PATTERN, letters, one_per_letter, written
from wordsearch.grid import GAP, Grid
from wordsearch.limits import MAX_ENTRIES, check_entry_count
from wordsearch.puzzle import Puzzle

_LATEST = 3
_VERSION, _TITLE, _CLUE = "# Word search, format ", "# Title: ", "# Clue: "
_EMPTY = "."
_MARKER_LINE = re.compile(r"^# *$", re.MULTILINE)
_ENTRY = re.compile(r'(?:"[^"\n]*"){1,999}(?!\S)|\S+')
_PLAIN_WORD = re.compile(
    rf"(?!\d+$){LETTER_PATTERN}{{1,999}}(?:['’-]{LETTER_PATTERN}{{1,999}}){{0,9}}"
)


def to_text(puzzle: Puzzle) -> str:
    """The puzzle's text, in the earliest version that can hold it."""
    clues = [f"{_CLUE}{_token(entry)} {clue}" for entry, clue in puzzle.clue_of.items()]
    version = f"{_VERSION}{3 if clues else 2}"
    head = [version, f"{_TITLE}{puzzle.title}", *clues] if puzzle.title or clues else []
    rows = [row.replace(GAP, _EMPTY) for row in puzzle.grid.rows]
    return "\n".join([*head, *rows, "#", " ".join(map(_token, puzzle.entries))]).rstrip() + "\n"


def from_text(text: str) -> Puzzle | None:
    """The puzzle, or None if the text is in any other layout."""
    version = re.match(rf"{_VERSION}(\d{{1,9}})\b", text)
    if not version:
        return _from_version_1(text)
    if int(version[1]) > _LATEST:
        raise InputError("it was saved by a newer version of this app. Update the app to open it")
    _, title, *rest = *text.splitlines(), ""
    clues = list(takewhile(lambda line: line.startswith(_CLUE), rest))
    is_headed = title.startswith(_TITLE.rstrip())  # an editor may strip an empty title's space
    puzzle = _from_version_1("\n".join(rest[len(clues) :])) if is_headed else None
    title = title.removeprefix(_TITLE.rstrip()).strip()
    return puzzle and puzzle._replace(title=title, clues=tuple(filter(None, map(_clue, clues))))


def _clue(line: str) -> tuple[str, str] | None:
    text = line.removeprefix(_CLUE).strip()
    if not (token := _ENTRY.match(text)):
        return None
    entry, clue = _entry(one_per_letter(token[0])), text[token.end() :].strip()
    return (written(entry), clue) if entry and clue else None


def _from_version_1(text: str) -> Puzzle | None:
    if "#" not in text:
        return None
    lines = one_per_letter("\n".join(map(str.rstrip, text.splitlines())))
    parts = _MARKER_LINE.split(lines, maxsplit=1)
    if len(parts) != 2:
        return None
    rows, bank = parts[0].strip("\n").split("\n"), parts[1].strip()
    cells = "".join(rows).replace(_EMPTY, "")
    if len(set(map(len, rows))) != 1 or not rows[0] or len(letters(cells)) != len(cells):
        return None
    check_entry_count(bank.count("\n"))
    tokens = [token[0] for token in islice(_ENTRY.finditer(bank), MAX_ENTRIES + 1)]
    check_entry_count(len(tokens))
    entries = [entry for token in tokens if (entry := _entry(token))]
    is_laid_out = " ".join(tokens) == bank or _is_word_per_line(bank, tokens, cells)
    if len(entries) != len(tokens) or not is_laid_out:
        return None
    return Puzzle(Grid.from_rows(rows), tuple(map(written, entries)))


def _is_word_per_line(bank: str, tokens: list[str], cells: str) -> bool:
    lines = [line for line in map(str.strip, bank.split("\n")) if line]
    return lines == tokens and not _could_be_rows(tokens, cells)


def _could_be_rows(tokens: list[str], cells: str) -> bool:
    """Whether one token per line would look more like a grid than the grid does."""
    lengths = [len(one_per_letter(token)) for token in tokens]
    return len(set(lengths)) == 1 and sum(lengths) > len(cells)


def _token(entry: str) -> str:
    if _PLAIN_WORD.fullmatch(one_per_letter(entry)):
        return entry
    return '"' + entry.replace('"', '""') + '"'


def _entry(token: str) -> str | None:
    if token.isalpha() or _PLAIN_WORD.fullmatch(token):
        return token
    if token[0] == token[-1] == '"' and '"' not in token[1:-1].replace('""', ""):
        return token[1:-1].replace('""', '"')
    return None
