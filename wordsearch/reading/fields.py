"""Splitting one line of a bank into fields, without its numbers, bullets and positions."""

import re

from wordsearch.common.spelling import letters
from wordsearch.limits import MAX_ENTRIES

WRAPPING = ' \t"“”*`'

# Where a generator gives a word's place: WORD(3,4,SE), [1:2-5:2]WORD, WORD E @ (3, 7), WORD (5).
_POSITION = r"(?: [NESW]{1,2} @ )?[(\[]\d[\d\s,:;-]{0,20}[NESW]{0,2}[)\]]"
_ITEM_MARK = (
    r"(?<![^\s,;])(?:#?\d{1,6}(?:[.):]| -)(?!\d)|\(?[a-zA-Z]\)|[•·▪◦●○■□☐✓✔]|\[[ xX]?\]|_{2,})"
    r"|^\s*(?:[-*+–—>]|o\t)"
)
# Markers only where they count up from the start, unlike `101 Dalmatians` or `E. coli`.
_COUNTERS = {
    ("1", "2"): r"(?<!\S)(\d{1,6})\s+(?=\D)",
    ("a", "b"): r"(?<!\S)([a-zA-Z])\.\s",
    ("i", "ii"): r"(?<!\S)([ivxlIVXL]{1,7})[.)]\s",
}
_FIELD_BREAK = r"[,;|\t]|  | / "
_DASH = r" [-–—] "
_LABEL_BREAK = rf":(?!\d)|{_DASH}| = | \((?=[^()]*\)\s*$)"


def marker_pattern(texts: list[str]) -> str:
    """What is no part of an entry, in a list that starts with these lines."""
    sample = "\n".join(text[:200] for text in texts[:50])
    counters = [
        pattern
        for first_two, pattern in _COUNTERS.items()
        if tuple(mark.lower() for mark in re.findall(pattern, sample)[:2]) == first_two
    ]
    return "|".join([_POSITION, _ITEM_MARK, *counters])


def split_line(text: str, markers: str) -> tuple[str, list[str]]:
    """The label before a colon or dash, if there is one, and the fields after it."""
    if text.isalpha():
        return "", [text]
    text = re.sub(markers, "\t", text).strip()
    if len(re.findall(_DASH, text)) > 1:
        text = re.sub(_DASH, "\t", text)
    label, *rest = re.split(_LABEL_BREAK, text, maxsplit=1)
    if not rest or re.search(_FIELD_BREAK, label.strip()):
        return "", _fields(text)
    fields = _fields(rest[0].rstrip(")"))
    return (_unwrapped(label), fields) if fields else ("", _fields(label))


def parts(field: str) -> list[str]:
    """The words of a field."""
    return [part for part in field.split(maxsplit=MAX_ENTRIES) if part.isalnum() or letters(part)]


def _fields(text: str) -> list[str]:
    pieces = re.split(_FIELD_BREAK, text, maxsplit=4 * MAX_ENTRIES)
    return [field for piece in pieces if (field := _unwrapped(piece))]


def _unwrapped(piece: str) -> str:
    field = piece.strip(WRAPPING + "#[]{}")
    if len(field) > 2 and field[0] == field[-1] == "'":
        return field[1:-1]
    return field.removesuffix(".") if field.count(".") == 1 else field
