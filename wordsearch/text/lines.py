"""The lines of a text, without borders or row numbers, each as it would read as a grid's row."""

import re
import string
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, groupby, islice, pairwise
from typing import TypeVar

from wordsearch.common.dictionary import is_english
from wordsearch.common.plain_text import Numbered, line_offsets, quoted, without_borders
from wordsearch.common.spelling import LETTER_PATTERN, letters, one_per_letter, written
from wordsearch.common.work import Progress
from wordsearch.grid import MAX_SIDE
from wordsearch.puzzle import MAX_ENTRIES, check_entry_count
from wordsearch.text import bits, wording
from wordsearch.text.side_by_side import one_under_another
from wordsearch.text.wording import sizes

T = TypeVar("T")

DOUBLE_SPACING = 4
"""With this many single blank lines in a row, a text is only double spaced."""
_FILLERS = "-+*._#·•"  # what people write for an empty cell
_HAS_LETTER = re.compile(LETTER_PATTERN)
_WORD = re.compile(rf"{LETTER_PATTERN}+")
_ROW_THEN_WORDS = re.compile(r"(\s*(?:\S {1,2}){2,}\S)(?: {2,}|\s*\t\s*)(\S\S.*)")
_WORDS_THEN_ROW = re.compile(r"(\s*\S\S.*?)(?: {2,}|\s*\t\s*)((?:\S ){3,}\S)\s*")
_STRESSED = re.compile(
    r"(?<![^\s|,;])(?:\*{1,2}|_{1,2}|`|<\w{1,6}>|[\[(])(\w)(?:\*{1,2}|_{1,2}|`|</\w{1,6}>|[\])])(?![^\s|,;])"
)
WIDE_PUNCTUATION = str.maketrans("，、،；：", ",,,;:")

_LIST_IN_CODE = re.compile(r"""\w[\[\] ]*=[\w\[\]. ]{0,30}[\[({]\s*(?:$|["'\[({])""")
_CODE = re.compile(r"\s*(?:(?:import|from|package|using|return|def|#include)\b|.*\w\w.*[=;{}(]|//)")
_LITERAL = re.compile(
    r"""(?:[\w\[\]<>* ]{1,60}[=:][\w\[\] ]{0,30}?)?[\s\[({]+(?=["'])|\s*\[(?=.,)"""
)
_ROW_NUMBER = re.compile(
    r"[\s|]*(\d{1,4})(?:[:.)]? +|[,;\t]| *\| *)(?=[^\W\d](?:[\s,;|]+\S\b){2}|[^\W\d]{4,}\s*$)"
)
_PAGE_BREAK = re.compile(r"\W{0,200}[Pp]age \d+ of \d+\W*")
_FEWEST_ROWS = 3  # that make a pattern


class Line:
    """One line of a text that is not blank."""

    def __init__(
        self, number: int, text: str, paragraph: int = 0, source: str = "", offset: int = 0
    ) -> None:
        """`source` is the whole text, in which the line starts at or after `offset`."""
        self.number, self.text, self.paragraph = number, text, paragraph
        self.source, self.offset = source or text, offset
        self.cells = text.strip()
        """The line read as a row, one character per cell."""
        self.separator = ""
        self.aside = ""
        """Words that stand beside the row."""
        self.has_slip = False
        """Whether stray marks or missing separators were overlooked to get `cells`."""
        self.is_framed = False
        """Whether it is one of some spaced rows that empty cells pad to one length."""

    @property
    def width(self) -> int:
        return len(self.cells)

    @property
    def aside_as_line(self) -> "Line":
        return Line(self.number, self.aside, 0, self.source, self.offset)

    @property
    def quoted(self) -> str:
        return quoted(written(self.text.strip(' \t,;"')))

    @cached_property
    def letter_count(self) -> int:
        return len(letters(self.cells))

    @cached_property
    def case(self) -> str:
        return wording.case_of(self.cells[: wording.LONGEST_LINE])

    @cached_property
    def possible_entries(self) -> set[str]:
        """What the line might list: its first words, each alone and all as one phrase."""
        words = _WORD.findall(self.text[: 5 * wording.LONGEST_LINE])
        return set() if self.separator else {*map(letters, words), letters("".join(words))} - {""}

    @cached_property
    def is_break(self) -> bool:
        """Whether it is a ruled line, a size or a heading, any of which may border a grid."""
        return wording.is_expected(self.text) or not _HAS_LETTER.search(self.text)

    @property
    def bits_as_row(self) -> float:
        """The bits for the line as a row. Each stray space after the first costs a word end."""
        spaces = self.cells.count(" ") if self.has_slip and "  " not in self.cells else 0
        return self.letter_count * bits.LETTER + max(0, spaces - 1) * bits.WORD_END

    @cached_property
    def bits_as_text(self) -> float:
        if self.letter_count > bits.LONGEST_WORD and not self.has_slip:  # too long for a title
            return bits.as_gibberish(self.letter_count)
        text = wording.unspaced(" ".join(self.cells) if self.aside else self.text)
        cost = sum(
            map(bits.as_word, map(letters, [text] if text.isalpha() else _WORD.findall(text)))
        )
        return cost + bits.oddity_if(self.separator == " ")  # a title is seldom spaced out


def commonest(values: Iterable[T]) -> T:
    return Counter(values).most_common(1)[0][0]


def as_rows(text: str, progress: Progress) -> list[Line]:
    """The lines of a text that holds grids."""
    source = unicodedata.normalize("NFC", text)
    text, offsets = one_under_another(source)
    lines = _in_paragraphs(without_framing(_not_blank(text)), source, offsets)
    for at, line in enumerate(lines):
        progress(at / len(lines))
        if not line.text.isalpha():
            _read_cells(line)
    for _, group in groupby(lines, lambda line: line.separator == " " and len(line.text)):
        frame = list(group)
        is_framed = frame[0].separator == " " and any(
            2 * row.width + 1 < len(row.text) and row.text.endswith("  ") for row in frame
        )
        for line in frame:
            line.is_framed = is_framed
    return lines


def as_lines(text: str) -> list[Line]:
    """The lines of a text that holds no grid."""
    source = unicodedata.normalize("NFC", text)
    return _in_paragraphs(_not_blank(source), source, line_offsets(source))


def _in_paragraphs(numbered: list[Numbered], source: str, offsets: list[int]) -> list[Line]:
    steps = [0, *(below - above for (above, _), (below, _) in pairwise(numbered))]
    breaks: list[bool] = []
    for step, group in groupby(steps):
        repeats = len(list(group))
        breaks += [step > 1 and not (step == 2 and repeats >= DOUBLE_SPACING)] * repeats
    return [
        Line(number, text, paragraph, source, offsets[number - 1])
        for (number, text), paragraph in zip(numbered, accumulate(breaks), strict=False)
    ]


def _not_blank(text: str) -> list[Numbered]:
    room = 4 * MAX_SIDE  # for the grid and its headings
    text = text if text.isascii() else one_per_letter(text).translate(WIDE_PUNCTUATION)
    numbered = enumerate(text.splitlines(), 1)
    lines = list(islice((line for line in numbered if line[1].strip()), MAX_ENTRIES + room + 1))
    check_entry_count(len(lines) - room)
    for _, line in lines:  # refused here, before the many passes that a line gets
        if len(line) > 4 * MAX_ENTRIES:
            words = re.finditer(r"\w\w[^\s,;]*", line)
            check_entry_count(len(list(islice(words, MAX_ENTRIES + 1))))
    return lines


def _read_cells(line: Line) -> None:
    text = _STRESSED.sub(r"\1", line.text) if re.search(r"[*_`<\[(]", line.text) else line.text
    is_delimited = any(_read_fields(line, text, mark) for mark in ",;|\t" if mark in text)
    if not is_delimited and not _read_spaced(line, text):
        line.cells = text.strip().removeprefix("- ").rstrip(",;").strip("\"'")
        line.has_slip = bool(_WORD.sub("", line.cells).strip(_FILLERS))


def _read_fields(line: Line, text: str, delimiter: str) -> bool:
    row = text.strip().strip("|") if delimiter == "|" else text
    fields = [field.strip(" \t\"'") for field in row.split(delimiter, 2 * MAX_SIDE**2)]
    cells = "".join(field or " " if len(field) < 2 else "\0" for field in fields)
    # Words may stand to the right of the row or, after an empty column, to its left.
    parts = re.fullmatch(r"((?:[ \0]*\0(?= ))?)([^\0]*)((?:\0.*)?)", cells)
    if parts and "\0" in cells:
        is_set_off = parts[2].endswith(" ") or not parts[3] or len(fields[parts.start(3)]) > 3
        parts = parts if is_set_off and len(letters(parts[2])) >= 3 else None
    if parts:
        line.cells = " " * len(parts[1]) + parts[2]
        line.aside = "\t".join(filter(None, fields[: parts.end(1)] + fields[parts.start(3) :]))
    elif not _read_slip(line, [field for field in fields if field]):
        return False
    line.separator = delimiter
    return True


def _read_spaced(line: Line, text: str) -> bool:
    tokens = text.split()
    is_short = len(text) < 8 * MAX_SIDE
    if (len(tokens) > 1 or "  " in text) and max(map(len, tokens)) == 1:
        line.cells = "".join(tokens)
    elif is_short and (both := _ROW_THEN_WORDS.fullmatch(text)):
        line.cells, line.aside = "".join(both[1].split()), both[2]
    elif len(text) < wording.LONGEST_LINE and (both := _WORDS_THEN_ROW.fullmatch(text)):
        line.cells, line.aside = "".join(both[2].split()), both[1].strip()
    elif not _read_slip(line, tokens):
        return False
    line.separator = " "
    return True


def _read_slip(line: Line, tokens: list[str]) -> bool:
    """Read a row of mostly single letters, where some have run together or gained a mark."""
    singles = sum(len(token) == 1 and token.isalnum() for token in tokens)
    is_mostly_single = singles >= max(2, len(tokens) / 2)
    line.has_slip = is_mostly_single and max(map(len, tokens)) <= max(3, singles)
    if line.has_slip:
        line.cells = "".join(_WORD.findall("".join(tokens)))
    return line.has_slip


def without_framing(lines: list[Numbered]) -> list[Numbered]:
    is_code = any(
        _LIST_IN_CODE.search(text[: wording.LONGEST_LINE]) for _, text in lines[:MAX_SIDE]
    )
    lines = [
        (number, row)
        for number, text in without_borders(lines)
        if not (" of " in text and _PAGE_BREAK.fullmatch(text))
        for row in _without_code(text, is_code)
    ]
    return _one_row_per_line(_without_heads(lines))


def _without_code(text: str, is_code: bool) -> list[str]:
    """The lines with code unwrapped: `grid = [['A', 'B'], ['C', 'D']]` becomes two rows.

    A program's other statements, and the name before a literal, become headings. So they are no
    rows, and yet no word is lost if the text was only like code.
    """
    if text.isalpha():
        return [text]
    start = _LITERAL.match(text)
    if not start or not letters(text[start.end() :]):
        is_literal = text.lstrip().startswith(("'", '"'))
        is_statement = is_code and not is_literal and _CODE.match(text[: wording.LONGEST_LINE])
        return [f"{text}:" if start or is_statement else text]
    name = [f"{start[0].rstrip(' :')}:"] if letters(start[0]) else []
    literals = re.sub(r"(?<=['\"])\.split\(.*", "", text[start.end() :]).rstrip(" \t,;])}")
    return [*name, *re.split(r"[\])}]\s*,\s*[\[({]", literals)]


def _without_heads(lines: list[Numbered]) -> list[Numbered]:
    """The lines without row numbers and column heads, which count up or run A, B, C."""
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

    start = next((at for at, (_, text) in enumerate(lines) if not text.endswith(":")), 0)
    size = sizes(lines[start][1]) if len(lines) > start + 1 else []
    start += bool(size)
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
