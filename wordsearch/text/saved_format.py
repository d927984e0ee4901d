"""The format that Save writes. Text in it is read with no guessing at all.

Version 1 is the original's rows, a `#` line and the entries, with two extensions: `.` is an empty
cell, and an entry that is not a plain word stands in double quotes, with a quote inside it doubled.
Version 2 puts two lines above that, for its version and the title. Version 3 adds a line under
those for each clue. Version 4 is a class set: after the clues come its choices, and then the rows
of each sheet under a line of their own. Version 5 has more choices, and a last line that shows
that the file is whole.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, islice, pairwise

from wordsearch.common.plain_text import Numbered, quoted
from wordsearch.common.spelling import LETTER_PATTERN, letters, one_per_letter, written
from wordsearch.common.work import InputError
from wordsearch.grid import GAP, Grid
from wordsearch.puzzle import MAX_ENTRIES, DoubtNote, Puzzle, check_entry_count
from wordsearch.values.class_set import ClassSet, choices_before_version_5
from wordsearch.values.reading import Reading
from wordsearch.values.source import Source

_LATEST = 5
_VERSION, _TITLE, _CLUE, _END = "# Word search, format ", "# Title: ", "# Clue: ", "# End of set"
_FIELD = re.compile(r"# *([A-Za-z ]{1,20}): *(.*)")
_PARTING = re.compile(r"#(?: Sheet \d{1,9})?")  # any other line that starts so is a comment
_NO_WORDS = DoubtNote("This set has no words, so it may have been cut short.")
_CUT_SHORT = "the file stops here, before the end of its list of words. It may have been cut short"
_EMPTY = "."
_ENTRY = re.compile(r'(?:"[^"\n]*"){1,999}(?!\S)|\S+')
_PLAIN_WORD = re.compile(
    rf"(?!\d+$){LETTER_PATTERN}{{1,999}}(?:['’-]{LETTER_PATTERN}{{1,999}}){{0,9}}"
)


class _DamageError(InputError):
    def __init__(self, part: str, line: int | None = None) -> None:
        super().__init__(f"it was saved by this app, but {part} is missing or damaged", line)


def to_text(puzzle: Puzzle, class_set: ClassSet | None = None) -> str:
    """The text of a puzzle or its whole set, in the earliest version that can hold it."""
    clues = [f"{_CLUE}{_token(entry)} {clue}" for entry, clue in puzzle.clue_of.items()]
    version, choices = 3 if clues else 2 if puzzle.title else 1, {}
    if class_set:
        unstated = choices_before_version_5(len(class_set.grids), bool(clues))
        version = 4 if unstated.items() <= class_set.choices.items() else 5
        choices = {n: v for n, v in class_set.choices.items() if version == 5 or n not in unstated}
        choices |= {"Words": _size_of(puzzle.entries)} if version == 4 else {}
    lines = [f"{_VERSION}{version}", f"{_TITLE}{puzzle.title}", *clues] if version > 1 else []
    lines += [f"# {name}: {value}" for name, value in choices.items()]
    for number, grid in enumerate(class_set.grids if class_set else [puzzle.grid], 1):
        lines += [f"# Sheet {number}", *_rows_of(grid)] if class_set else _rows_of(grid)
    lines += ["#", " ".join(map(_token, puzzle.entries)), _END if version == 5 else ""]
    return "\n".join(lines).rstrip() + "\n"


def from_text(text: str) -> Reading | None:
    """The puzzle, with its set if it has one, or None if the text is in any other layout.

    A file with clues or sheets opens whole or is refused, since Save would make any loss final.
    """
    if not (stated := re.match(rf"\s*{_VERSION}(\d{{1,9}})\b", text)):
        return (puzzle := _from_version_1(text)) and Reading(puzzle, source=_source(puzzle, text))
    if (version := int(stated[1])) > _LATEST:
        raise InputError("it was saved by a newer version of this app. Update the app to open it")
    lines = [(at, bare) for at, line in enumerate(text.splitlines(), 1) if (bare := line.strip())]
    fields = {at: field for at, line in lines if (field := _FIELD.fullmatch(line))}
    values = {field[1].capitalize(): field[2] for field in fields.values()}
    body = [(at, line) for at, line in lines if line[0] != "#" or _PARTING.fullmatch(line)]
    body, end, class_set = list(dropwhile(lambda line: line[1] == "#", body)), lines[-1][0], None
    if version == 5:
        if _END not in (line for at, line in lines if not body or at > body[-1][0]):
            raise InputError(
                f'its last line, "{_END}", is missing. It may have been cut short', end
            )
        class_set = _class_set(*_sheets_and_entries(body, end), values)
        puzzle = Puzzle(class_set.grids[0], class_set.entries)
    elif version == 4:
        grids, entries = _sheets_and_entries(body, end)
        # The list is the last line, so only its line break or its stated size shows it whole.
        is_ended = text.rstrip(" ").endswith(("\n", "\r")) and (entries or "Words" not in values)
        if not is_ended and values.get("Words") != _size_of(entries):
            raise InputError(_CUT_SHORT, end)
        unstated = choices_before_version_5(len(grids), "Clue" in values)
        class_set = _class_set(grids, entries, values | unstated)
        notes = () if entries or "Words" in values else (_NO_WORDS,)
        puzzle = Puzzle(class_set.grids[0], class_set.entries, notes)
    elif version == 3:
        rows, words = _parted_at_marker(body, end)
        puzzle = Puzzle(_grid(rows, "its grid", end), _entries(words))
    elif not (puzzle := _from_version_1("\n".join(line for _, line in body))):
        return None
    listed = {letters(entry): entry for entry in puzzle.entries}
    clues = (_clue(at, one[2], listed) for at, one in fields.items() if one[1].lower() == "clue")
    puzzle = puzzle._replace(title=values.get("Title", ""), clues=tuple(clues))
    return Reading(puzzle, class_set=class_set, source=_source(puzzle, text))


def _source(puzzle: Puzzle, text: str) -> Source:
    start = max((marker.end() for marker in re.finditer(r"(?m)^#\s*$", text)), default=0)
    rows = _rows_of(puzzle.grid)
    return Source.of_parsed(text, puzzle.entries, puzzle.clues, puzzle.title, start, rows)


def _rows_of(grid: Grid) -> list[str]:
    return [row.replace(GAP, _EMPTY) for row in grid.rows]


def _size_of(entries: Sequence[str]) -> str:
    return f"{len(entries)} with {sum(len(letters(entry)) for entry in entries)} letters"


def _sheets_and_entries(body: list[Numbered], end: int) -> tuple[list[Grid], tuple[str, ...]]:
    """The grids and the list of a set's file, whose last line is `end`."""
    sheets, words = _parted_at_marker(body, end)
    starts = [at for at, (_, line) in enumerate(sheets) if not at or line[0] == "#"]
    grids = []
    for number, (start, stop) in enumerate(pairwise([*starts, len(sheets)]), 1):
        if sheets[start][1] != f"# Sheet {number}":
            raise _DamageError(f"sheet {number}", sheets[start][0])
        grids.append(_grid(sheets[start + 1 : stop], f"sheet {number}", sheets[start][0]))
    return grids, _entries(words)


def _class_set(grids: list[Grid], entries: tuple[str, ...], choices: dict[str, str]) -> ClassSet:
    try:
        return ClassSet.with_choices(grids, entries, choices)
    except KeyError as error:
        raise _DamageError(f'its line "# {error.args[0]}:"') from None


def _parted_at_marker(body: list[Numbered], end: int) -> tuple[list[Numbered], list[Numbered]]:
    """The lines above the `#` and those below it."""
    if (at := next((at for at, (_, line) in enumerate(body) if line == "#"), None)) is None:
        raise InputError(_CUT_SHORT, end)
    return body[:at], body[at + 1 :]


def _grid(rows: list[Numbered], name: str, start: int) -> Grid:
    width = len(one_per_letter(rows[0][1])) if rows else 0
    for number, row in rows or [(start, "")]:
        if not len(letters(row)) + row.count(_EMPTY) == len(one_per_letter(row)) == width > 0:
            raise _DamageError(name, number)
    return Grid.from_rows(row for _, row in rows)


def _entries(lines: list[Numbered]) -> tuple[str, ...]:
    entries = []
    for number, line in lines:
        own = [
            _entry(token[0])
            for token in islice(_ENTRY.finditer(one_per_letter(line)), MAX_ENTRIES + 1)
        ]
        if None in own:
            raise _DamageError("its list of words", number)
        entries += [written(entry) for entry in own if entry]
        check_entry_count(len(entries))
    return tuple(entries)


def _clue(number: int, text: str, listed: dict[str, str]) -> tuple[str, str]:
    """The entry and clue on a line. `listed` has the entries by their letters."""
    token = _ENTRY.match(text)
    if not token or letters(token[0]) not in listed:
        raise InputError(f"the list lacks the word of this clue: {quoted(text)}", number)
    return listed[letters(token[0])], text[token.end() :].strip()


def _from_version_1(text: str) -> Puzzle | None:
    """The puzzle, if the text is laid out as the app does it, or has one entry to a line."""
    lines = list(map(str.rstrip, text.splitlines())) if "#" in text else []
    if "#" not in lines:
        return None
    rows = "\n".join(lines[: lines.index("#")]).strip("\n").split("\n")
    words = [line.strip() for line in lines[lines.index("#") + 1 :] if line]
    try:
        puzzle = Puzzle(_grid([*enumerate(rows)], "", 0), _entries([*enumerate(words)]))
    except _DamageError:
        return None
    if len(words) < 2:
        return puzzle if words in ([], [" ".join(_ENTRY.findall("".join(words)))]) else None
    # Equally long lines could also be the grid, under its list.
    lengths = [len(one_per_letter(word)) for word in words]
    are_rows = len(set(lengths)) == 1 and sum(lengths) > len(letters(puzzle.grid.cells))
    return puzzle if len(words) == len(puzzle.entries) and not are_rows else None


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
