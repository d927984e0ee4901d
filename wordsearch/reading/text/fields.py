"""Splitting one line of a bank into fields, without its numbers, bullets and positions."""

import re
from collections.abc import Iterable
from itertools import islice

from wordsearch.common.spelling import letters
from wordsearch.limits import MAX_ENTRIES
from wordsearch.reading.text.wording import LONGEST_LINE, unspaced

# Where a generator gives a word's place: WORD(3,4,SE), [1:2-5:2]WORD, WORD E @ (3, 7), WORD (5).
_POSITION = r"(?: [NESW]{1,2} @ )?[(\[]\d[\d\s,:;-]{0,20}[NESW]{0,2}[)\]]"
_ITEM_MARK = (
    r"(?<![^\s,;])(?:#?\d{1,6}(?:[.):]| -)(?!\d)|\(?[a-zA-Z]\)|[•·▪◦●○◯■□☐✓✔]|\[[ xX]?\]|_{2,})"
    r"|^\s*(?:[-*+–—>](?![*])|o\t)"
)
# Markers only where they count up from the start, unlike `101 Dalmatians` or `E. coli`.
_COUNTERS = {
    ("1", "2"): r"(?<!\S)(\d{1,6})\s+(?=\D)",
    ("a", "b"): r"(?<!\S)([a-zA-Z])\.\s",
    ("i", "ii"): r"(?<!\S)([ivxlIVXL]{1,7})[.)]\s",
}
_FIELD_BREAK = r"[,;|\t]|  | / "
_DASH = r" [-–—] "
_LABEL_BREAK = rf":(?![\d/])|{_DASH}| = | \((?=[^()]*\)\s*$)"


def marker_pattern(texts: Iterable[str]) -> str:
    """What is no part of an entry, in a list that starts with these lines."""
    sample = "\n".join(text[:LONGEST_LINE] for text in islice(texts, 100))
    counters = [
        pattern
        for first_two, pattern in _COUNTERS.items()
        if " ".join(first_two) in " ".join(re.findall(pattern, sample)[:3]).lower()
    ]
    return "|".join([_POSITION, _ITEM_MARK, *counters])


def split_line(text: str, markers: str) -> tuple[str, list[str], bool]:
    """The label before a colon or dash, the fields after it, and whether a marker was there."""
    if text.isalpha():
        return "", [text], False
    text, marks = re.subn(markers, "\t", unspaced(text))
    text = text.strip()
    if len(re.findall(_DASH, text)) > 1:
        text = re.sub(_DASH, "\t", text)
    label, *rest = re.split(_LABEL_BREAK, text, maxsplit=1)
    fields = _fields(rest[0].rstrip(")")) if rest else []
    if fields and not re.search(_FIELD_BREAK, label.strip()):
        return _unwrapped(label), fields, marks > 0
    return "", _fields(text), marks > 0


def words_of(field: str) -> list[str]:
    return [part for part in field.split(maxsplit=MAX_ENTRIES) if part.isalnum() or letters(part)]


def _unwrapped(piece: str) -> str:
    field = piece.strip(' \t"“”*`#[]{}=~')
    if len(field) > 2 and field[0] == field[-1] == "'":
        return field[1:-1]
    return field.removesuffix(".") if field.count(".") == 1 else field


def _fields(text: str) -> list[str]:
    pieces = re.split(_FIELD_BREAK, text, maxsplit=4 * MAX_ENTRIES)
    return [field for piece in pieces if letters(field := _unwrapped(piece))]
