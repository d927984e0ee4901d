"""Step 5: sort the lines outside the grid into those that list entries and those that do not."""

import re
from typing import NamedTuple

from wordsearch.limits import MAX_ENTRIES, check_entry_count
from wordsearch.reading.lines import Kind, Line, blanks_between
from wordsearch.reading.vocabulary import (
    BANK_HEADING,
    BARE_KEY_HEADING,
    GRID_HEADING,
    KEY_HEADING,
    is_remark,
    says,
    sizes,
)

# Where a generator gives a word's place: WORD(3,4,SE), [1:2-5:2]WORD, WORD E @ (3, 7), WORD (5).
_POSITION = re.compile(r"(?: [NESW]{1,2} @ )?[(\[]\d[\d\s,:;-]{0,20}[NESW]{0,2}[)\]]")
_ITEM_MARK = re.compile(
    r"(?<![^\s,;])(?:#?\d{1,6}(?:[.):]| -)(?!\d)|[•·▪◦●○■□☐✓✔]|\[[ xX]?\]|_{2,})|^\s*[-*+–—>]"
)
_BARE_NUMBER = re.compile(r"\s*(\d{1,6})\s+(?=\D)")
_FIELD_BREAK = re.compile(r"[,;|\t]|  | / ")
_LABEL_BREAK = re.compile(r":(?!\d)| [-–—=] | \((?=[^()]*\)\s*$)")
_SENTENCE = re.compile(r"\S+ [a-z]+ \S+ .*[.!?]$")
_WRAPPING = ' \t"“”*`'


class Listed(NamedTuple):
    """A line that may hold entries."""

    line: Line
    paragraph: int
    fields: list[str]
    label: str = ""
    """What stands before a colon or dash: a category, or else an entry before its clue."""
    is_doubtful: bool = False
    """Probably a heading or a remark, unless the grid holds its words."""


class Listing(NamedTuple):
    listed: list[Listed]
    skipped: list[Line]
    heading_at: int | None
    """How many listed lines come before the first heading such as "Word list:"."""


def list_lines(lines: list[Line]) -> Listing:
    listed: list[Listed] = []
    skipped: list[Line] = []
    heading_at = None
    paragraph = fields_so_far = 0
    in_answer_key = False
    is_numbered = _is_numbered(lines)
    for previous, line in zip([None, *lines], lines, strict=False):
        if previous is None or blanks_between(previous, line) or not previous.has_letters:
            paragraph += 1
        if not line.has_letters:
            continue
        text = line.text.strip(_WRAPPING + ",;")
        opens = not listed or listed[-1].paragraph != paragraph
        if not (text.isalpha() and not opens and not in_answer_key):
            label, _, rest = text.lstrip(":").partition(":")
            is_bank_heading = says(BANK_HEADING, label) and (
                opens or not label.isalpha() or _ != ""
            )
            starts_key = says(KEY_HEADING, text) or (opens and says(BARE_KEY_HEADING, text))
            if starts_key and listed:
                in_answer_key = True
            elif is_bank_heading and not sizes(text):
                in_answer_key = in_answer_key and "irection" in text
                heading_at = len(listed) if heading_at is None else heading_at
                paragraph += 1
                text = rest if _ or not text.isalpha() else text
            if in_answer_key or starts_key or _is_never_entries(text, line, previous):
                skipped.append(line)
                continue
        item = _listed(line, paragraph, text, is_numbered, opens)
        check_entry_count(fields_so_far := fields_so_far + len(item.fields))
        listed.append(item)
    return Listing(listed, skipped, heading_at)


def _is_never_entries(text: str, line: Line, previous: Line | None) -> bool:
    if not any(char.isalnum() or char > "\uffff" for char in text) or text.endswith(":"):
        return True
    return is_remark(text) or (line.kind is Kind.SIZE and not text.isdigit() and " " not in text)


def _is_numbered(lines: list[Line]) -> bool:
    """Whether lines start with bare numbers that count up, unlike `101 Dalmatians`."""
    numbers = [int(match[1]) for line in lines[:50] if (match := _BARE_NUMBER.match(line.text))]
    return numbers[:2] == [1, 2]


def _listed(line: Line, paragraph: int, text: str, is_numbered: bool, opens: bool) -> Listed:
    is_heading = opens and (says(BANK_HEADING, text) or (says(GRID_HEADING, text) and " " in text))
    if text.isalpha():
        return Listed(line, paragraph, [text], is_doubtful=is_heading)
    is_doubtful = is_heading or text.startswith(("#", "//")) or bool(sizes(text))
    is_doubtful = is_doubtful or bool(_SENTENCE.search(text[-200:]))
    text = _ITEM_MARK.sub("\t", _POSITION.sub("\t", text))
    if is_numbered:
        text = re.sub(r"(?<!\S)\d{1,6}\s+(?=\D)", "\t", text)
    *label, rest = _LABEL_BREAK.split(text.strip(), maxsplit=1)
    if label and _FIELD_BREAK.search(label[0].strip()):
        label, rest = [], text
    pieces = _FIELD_BREAK.split(rest.rstrip(")") if label else rest, 4 * MAX_ENTRIES)
    fields = [field for piece in pieces if (field := _unwrapped(piece))]
    return Listed(line, paragraph, fields, _unwrapped(label[0]) if label else "", is_doubtful)


def _unwrapped(piece: str) -> str:
    field = piece.strip(_WRAPPING + "#[]{}")
    if len(field) > 2 and field[0] == field[-1] == "'":
        return field[1:-1]
    return field.removesuffix(".") if field.count(".") == 1 else field
