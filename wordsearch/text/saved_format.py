"""The format that Save writes. Text in it is read with no guessing at all.

Version 1 is the original's rows, a `#` line and the entries, with two extensions: `.` is an empty
cell, and an entry that is not a plain word stands in double quotes, with a quote inside it doubled.
Version 2 puts two lines above that, for its version and the title. Version 3 adds a line under
those for each clue. Version 4 is a class set: after the clues come its choices, and then the rows
of each sheet under a line of their own.
"""

import re
from collections.abc import Sequence
from itertools import islice, takewhile
from typing import TypeVar

from wordsearch.class_set import ClassSet, name_for
from wordsearch.common.errors import InputError
from wordsearch.common.spelling import LETTER_PATTERN, letters, one_per_letter, written
from wordsearch.direction import Direction
from wordsearch.grid import GAP, Grid
from wordsearch.limits import MAX_ENTRIES, check_entry_count
from wordsearch.puzzle import Puzzle
from wordsearch.puzzle_spec import RECTANGLE
from wordsearch.readings import Reading
from wordsearch.sheet_style import KEYS_PER_PAGE, LANGUAGES, LISTINGS, PAPERS, SheetStyle

T = TypeVar("T")

_LATEST = 4
_VERSION, TITLE, _CLUE = "# Word search, format ", "# Title: ", "# Clue: "
_SHEET_LINE = re.compile(r"^# Sheet (\d{1,9}) *$", re.MULTILINE)
_CASES, _PRINTS, _YES_OR_NO = ("upper", "lower"), ("usual", "large"), ("no", "yes")
_EMPTY = "."
_MARKER_LINE = re.compile(r"^# *$", re.MULTILINE)
_ENTRY = re.compile(r'(?:"[^"\n]*"){1,999}(?!\S)|\S+')
_PLAIN_WORD = re.compile(
    rf"(?!\d+$){LETTER_PATTERN}{{1,999}}(?:['’-]{LETTER_PATTERN}{{1,999}}){{0,9}}"
)


def to_text(puzzle: Puzzle, class_set: ClassSet | None = None) -> str:
    """The text of a puzzle or its whole set, in the earliest version that can hold it."""
    clues = [f"{_CLUE}{_token(entry)} {clue}" for entry, clue in puzzle.clue_of.items()]
    version = 4 if class_set else 3 if clues else 2 if puzzle.title else 1
    lines = [f"{_VERSION}{version}", f"{TITLE}{puzzle.title}", *clues] if version > 1 else []
    if class_set:
        lines += [f"# {name}: {value}" for name, value in _choices_of(class_set).items()]
        for number, grid in enumerate(class_set.grids, 1):
            lines += [f"# Sheet {number}", *_rows_of(grid)]
    else:
        lines += _rows_of(puzzle.grid)
    return "\n".join([*lines, "#", " ".join(map(_token, puzzle.entries))]).rstrip() + "\n"


def from_text(text: str) -> Reading | None:
    """The puzzle, with its set if it has one, or None if the text is in any other layout."""
    version = re.match(rf"\s*{_VERSION}(\d{{1,9}})\b", text)
    if not version:
        return (puzzle := _from_version_1(text)) and Reading(puzzle)
    if int(version[1]) > _LATEST:
        raise InputError("it was saved by a newer version of this app. Update the app to open it")
    _, title, *rest = *filter(None, map(str.strip, text.splitlines())), ""
    clues = list(takewhile(lambda line: line.startswith(_CLUE), rest))
    body = "\n".join(rest[len(clues) :])
    is_headed = title.startswith(TITLE.rstrip())
    if int(version[1]) == 4:
        class_set = _class_set(body)
        puzzle = Puzzle(class_set.grids[0], class_set.entries)
    else:
        class_set, puzzle = None, _from_version_1(body) if is_headed else None
    title = title.removeprefix(TITLE.rstrip()).strip() if is_headed else ""
    pairs = tuple(filter(None, map(_clue, clues)))
    return puzzle and Reading(puzzle._replace(title=title, clues=pairs), class_set=class_set)


def _rows_of(grid: Grid) -> list[str]:
    return [row.replace(GAP, _EMPTY) for row in grid.rows]


def _choices_of(class_set: ClassSet) -> dict[str, str]:
    style = class_set.style
    return {
        "Set": class_set.name,
        "Message": class_set.message,
        "Shape": class_set.shape,
        "Directions": " ".join(direction.name for direction in class_set.directions),
        "List": style.listing,
        "Letter counts": _YES_OR_NO[style.has_letter_counts],
        "Case": _CASES[style.is_lower_case],
        "Print": _PRINTS[style.is_large_print],
        "Language": style.language,
        "Paper": style.paper,
        "Keys per page": str(style.keys_per_page),
    }


def _class_set(text: str) -> ClassSet:
    """The set in what follows the clues. Damage is refused, since a guess could mix up its keys."""
    sheets, *bank = _MARKER_LINE.split(text, maxsplit=1)
    head, *parts = _SHEET_LINE.split(sheets)
    listed = _from_version_1(f"A\n#\n{' '.join(''.join(bank).split())}")
    if not (parts and bank and listed):
        raise _damaged("its list of words" if parts else "its first sheet")
    grids = []
    for expected, (number, rows) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
        if int(number) != expected or not (sheet := _from_version_1(f"{rows}\n#")):
            raise _damaged(f"sheet {expected}")
        grids.append(sheet.grid)
    choices = dict(re.findall(r"(?m)^# ([^:\n]+): *(.*)$", head))

    def chosen(name: str, values: Sequence[T]) -> T:
        by_text = {str(value).lower(): value for value in values}
        if (text := choices.get(name, "").lower()) not in by_text:
            raise _damaged(f'its line "# {name}:"')
        return by_text[text]

    style = SheetStyle(
        listing=chosen("List", LISTINGS),
        is_lower_case=chosen("Case", _CASES) == "lower",
        is_large_print=chosen("Print", _PRINTS) == "large",
        language=chosen("Language", [*LANGUAGES]),
        paper=chosen("Paper", [*PAPERS]),
        has_letter_counts=chosen("Letter counts", _YES_OR_NO) == "yes",
        keys_per_page=chosen("Keys per page", KEYS_PER_PAGE),
    )
    names = choices.get("Directions", "").upper().split()
    if not (names and set(names) <= Direction.__members__.keys()):
        raise _damaged('its line "# Directions:"')
    name = choices.get("Set", "")
    return ClassSet(
        name if re.fullmatch("[0-9a-f]{8}", name) else name_for(grids),  # it names a file
        tuple(grids),
        listed.entries,
        tuple(Direction[name] for name in names),
        choices.get("Message", ""),
        choices.get("Shape", RECTANGLE),
        style,
    )


def _damaged(part: str) -> InputError:
    return InputError(f"it is a saved class set, but {part} is missing or damaged")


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
