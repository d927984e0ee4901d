"""The words in a dictionary file, without the counts and definitions that may stand beside them."""

import re

from wordsearch.common.json_grids import parse_json

_RANK = re.compile(r"^[\d.,]+[)\s]+")
# Where something other than words starts: a number, a bracket, a dash, a colon or Hunspell's flags.
_REMARK = re.compile(r"(?:^|[\s,;|]+)[\d#]|[/:=(\[{<]|\s[-–—]\s")
_FIELD_BREAK = re.compile(r"[,;|\t]")
_LEAST_DISTINCT = 0.9
"""A word list hardly repeats itself, while definitions say "a" and "noun" again and again."""


def entries_of(text: str) -> tuple[list[str], list[str]]:
    """The entries, and notes on how they were taken."""
    data = parse_json(text)
    lines = text.splitlines() if data is None else texts_in(data)
    if "".join(lines).isalpha():
        return lines, []
    is_hunspell = "/" in text and "".join(lines[:1]).strip().isdigit()
    notes = ["Only the stems of this Hunspell dictionary are used, without their endings."]
    rows = [row for line in lines if (row := [line] if line.isalpha() else _words_of(line))]
    later = [field for row in rows for field in row[1:]]
    has_sentences = 2 * sum(" " in field for field in later) > len(later)
    if 2 * sum(" " in row[0] for row in rows) >= len(rows):  # else a phrase, which is skipped
        rows = [" ".join(row).split() for row in rows]
        later = [word for row in rows for word in row[1:]]
    if has_sentences or len(set(later)) < _LEAST_DISTINCT * len(later):
        return [row[0] for row in rows], ["Only the first word of each dictionary line is used."]
    return [word for row in rows for word in row], notes if is_hunspell else []


def _words_of(line: str) -> list[str]:
    """A line's fields, up to where a count or a definition plainly starts."""
    text = _REMARK.split(_RANK.sub("", line.strip()), maxsplit=1)[0]
    first, _, rest = text.partition(" ")
    if first.isupper() and not _FIELD_BREAK.search(first) and rest != rest.upper():
        return [first]
    return [bare for field in _FIELD_BREAK.split(text) if (bare := field.strip(" \"'"))]


def texts_in(value: object) -> list[str]:
    """The strings of a list, or the keys of an object that maps words to something."""
    if isinstance(value, list):
        return [text for item in value for text in texts_in(item)]
    if not isinstance(value, dict):
        return [value] if isinstance(value, str) else []
    if "word" in value and len(value) < 10 and isinstance(value["word"], str):
        return [value["word"]]
    lists = [member for member in value.values() if isinstance(member, list)]
    is_wrapper = sum(map(len, lists)) > len(value) and (
        len(lists) == 1 or all(len(key) < 3 for key in value)
    )
    return texts_in(lists) if is_wrapper else list(value)
