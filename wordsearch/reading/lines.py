"""Step 1: classify each line by how it would read as a row of a grid."""

import re
from collections import defaultdict
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from wordsearch.common.spelling import LETTER, letters, one_per_letter
from wordsearch.limits import MAX_ENTRIES, MAX_SIDE, check_entry_count
from wordsearch.reading.framing import Numbered, without_framing
from wordsearch.reading.vocabulary import sizes

FILLERS = "-+*._#·•"

_HAS_LETTER = re.compile(LETTER)
_WORD = re.compile(r"\w\w[^\s,;]*")
_ROW_THEN_WORDS = re.compile(r"(\s*(?:\S {1,2}){2,}\S)(?: {2,}|\s*\t\s*)(\S\S.*)")
_WIDE_PUNCTUATION = str.maketrans("，、،；：", ",,,;:")
_WRAPPING = " \t\"'"


class Kind(Enum):
    PACKED = auto()
    """One run of characters: a row, a word or a title."""
    SEPARATED = auto()
    """Single characters with spaces or delimiters between them."""
    SIZE = auto()
    RULE = auto()
    """No letters: a marker, a ruled line or a row of empty cells."""
    TEXT = auto()


class Line(NamedTuple):
    number: int
    text: str
    kind: Kind
    cells: str = ""
    """The line read as a row, one character per cell."""
    separator: str = ""
    is_mended: bool = False
    """Whether stray marks or missing separators were overlooked to get `cells`."""
    aside: str = ""
    """Words that stand beside the row."""

    @property
    def width(self) -> int:
        return len(self.cells)

    @property
    def has_letters(self) -> bool:
        return _HAS_LETTER.search(self.text) is not None


def blanks_between(first: Line, second: Line) -> int:
    return max(0, abs(second.number - first.number) - 1)


def classify(text: str, notes: list[str]) -> list[Line]:
    """The lines that are not blank."""
    lines = [read_line(*numbered) for numbered in without_framing(_not_blank(text), notes)]
    return _in_context(lines)


def as_text(text: str) -> list[Line]:
    """The lines of a file that holds no grid."""
    return [Line(number, line, Kind.TEXT) for number, line in _not_blank(text)]


def _not_blank(text: str) -> list[Numbered]:
    room = 4 * MAX_SIDE  # for the grid and its headings
    text = text if text.isascii() else one_per_letter(text).translate(_WIDE_PUNCTUATION)
    numbered = enumerate(text.splitlines(), 1)
    lines = list(islice((line for line in numbered if line[1].strip()), MAX_ENTRIES + room + 1))
    check_entry_count(len(lines) - room)
    for _, line in lines:  # refused here, before the many passes that a line gets
        if len(line) > 4 * MAX_ENTRIES:
            check_entry_count(len(list(islice(_WORD.finditer(line), MAX_ENTRIES + 1))))
    return lines


def read_line(number: int, text: str) -> Line:
    """Classify a line by itself."""
    bare = text.strip()
    if bare.isalpha():
        return Line(number, text, Kind.PACKED, bare)
    line = _delimited(number, text) or _spaced(number, text) or _packed(number, text)
    if not line.has_letters:
        return line._replace(kind=Kind.RULE)
    return line._replace(kind=Kind.SIZE) if sizes(text) else line


def _delimited(number: int, text: str) -> Line | None:
    if text.lstrip().startswith("["):  # a row as a programmer writes it
        text = text.strip().strip("[], ")
    for delimiter in (mark for mark in ",;|\t" if mark in text):
        row = text.strip().strip("|") if delimiter == "|" else text
        fields = [field.strip(_WRAPPING) for field in row.split(delimiter, 2 * MAX_SIDE**2)]
        beside, *rest = fields
        if len(beside) > 1 and rest[:1] == [""] and len(rest) > 3 and {0, 1} == set(map(len, rest)):
            cells = "".join(field or " " for field in ["", *rest])  # a word, a gap, then the row
            if len(letters(cells)) >= 3:
                return Line(number, text, Kind.SEPARATED, cells, delimiter, aside=beside)
        first_word = next((at for at, field in enumerate(fields) if len(field) > 1), len(fields))
        cells = "".join(field or " " for field in fields[:first_word])
        if first_word == len(fields):
            return Line(number, text, Kind.SEPARATED, cells, delimiter)
        is_set_off = cells.endswith(" ") or (len(fields[first_word]) > 3 and first_word > 4)
        if is_set_off and len(letters(cells)) >= 3:
            aside = delimiter.join(fields[first_word:])
            return Line(number, text, Kind.SEPARATED, cells, delimiter, aside=aside)
        if _is_damaged_row([field for field in fields if field]):
            return Line(number, text, Kind.SEPARATED, letters(text), delimiter, is_mended=True)
    return None


def _spaced(number: int, text: str) -> Line | None:
    tokens = text.split()
    if len(tokens) > 1 and max(map(len, tokens)) == 1:
        return Line(number, text, Kind.SEPARATED, "".join(tokens), " ")
    if len(text) < 8 * MAX_SIDE and (both := _ROW_THEN_WORDS.fullmatch(text)):
        return Line(number, both[1], Kind.SEPARATED, "".join(both[1].split()), " ", aside=both[2])
    if _is_damaged_row(tokens):
        return Line(number, text, Kind.SEPARATED, letters(text), " ", is_mended=True)
    return None


def _is_damaged_row(tokens: list[str]) -> bool:
    single_letters = sum(len(token) == 1 and token.isalnum() for token in tokens)
    longest = 3 if single_letters < 6 else 6
    return 2 <= single_letters >= len(tokens) / 2 and max(map(len, tokens)) <= longest


def _packed(number: int, text: str) -> Line:
    bare = text.strip().rstrip(",;").strip('"')
    if bare and not re.search(r"[\s,;:=]", bare):
        return Line(number, text, Kind.PACKED, bare)
    return Line(number, text, Kind.TEXT)


def _in_context(lines: list[Line]) -> list[Line]:
    """Make rows of the rules, numbers and lone letters that match the rows around them."""
    fillers: dict[tuple[str, int], set[str]] = defaultdict(set)
    for line in lines:
        if line.kind in (Kind.PACKED, Kind.SEPARATED) and not line.cells.isalnum():
            fillers[line.separator, line.width] |= set(line.cells) & {" ", *FILLERS}
    separators = {line.separator for line in lines if line.kind is Kind.SEPARATED}

    def reconsidered(at: int, line: Line) -> Line:
        if line.kind is Kind.RULE and line.width > 1:
            is_row = set(line.cells) <= fillers[line.separator, line.width]
        elif line.kind is Kind.SIZE:
            is_row = any(_continues(line, other) for other in lines[max(0, at - 1) : at + 2])
        elif line.width == 1 and " " in separators and "  " in line.text:  # the tip of a shape
            return line._replace(kind=Kind.SEPARATED, separator=" ")
        elif line.width == 1 and "\t" in separators:
            return _delimited(line.number, line.text) or line
        else:
            return line
        kind = Kind.SEPARATED if line.separator else Kind.PACKED
        return line._replace(kind=kind) if is_row else line

    return [reconsidered(at, line) for at, line in enumerate(lines)]


def _continues(digits: Line, other: Line) -> bool:
    """Whether a line of digits is a row of the grid that `other` belongs to."""
    alike = (other.width, other.separator) == (digits.width, digits.separator)
    if other is digits or not alike or not digits.cells.isdigit() or digits.is_mended:
        return False
    return digits.width > 2 or (digits.width == 2 and any(map(str.isdigit, other.cells)))
