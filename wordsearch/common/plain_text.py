"""Plain text: cleaning what users give, and quoting and counting it in messages."""

import re
from collections.abc import Sequence
from itertools import accumulate

# Control codes, and the stand-ins for those bytes of a file name that are not UTF-8.
_UNPRINTABLE = r"[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
# Terminal colours, control codes, and the zero-width marks that web pages leave behind.
_INVISIBLE = (
    r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ufe0f\ufeff\ufffe\uffff\ud800-\udfff]"
)
_ODD_SPACE = r"[\xa0\u2000-\u200a\u202f\u205f\u3000]"
_BORDER = re.compile(r"[\s:+|=\u2500-\u257f-]+")
_BARS = str.maketrans("│┃║", "|||")
_SEARCHED = 4000  # lines in which a table's bars are looked for
Numbered = tuple[int, str]
"""A line's number in the file, and its text."""


def count(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `1,200 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def printable(text: str) -> str:
    """The text, with a mark for anything that would steer a terminal or break a page."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, "\ufffd", text)


def shortened(text: str, limit: int = 40) -> str:
    """The text, cut to fit in a message."""
    return text if len(text) <= limit else text[: limit - 3] + "..."


def quoted(text: str) -> str:
    """A user's text on one short line, in quotes."""
    return f'"{shortened(" ".join(text[:200].split()))}"'


def first_few(items: Sequence[str], limit: int = 5) -> str:
    """`A, B, C and 12 more`."""
    shown = ", ".join(items[:limit])
    return shown if len(items) <= limit else f"{shown} and {len(items) - limit:,} more"


def single_line(text: str) -> str:
    """The visible text, with single spaces for any line breaks and gaps."""
    return " ".join(visible_text(text).split())


def visible_text(text: str) -> str:
    """The text as it looks on screen: no invisible characters, and plain spaces."""
    if text.isascii() and text.replace("\n", "").replace("\r", "").isprintable():
        return text
    return re.sub(_ODD_SPACE, " ", re.sub(_INVISIBLE, "", text))


def line_offsets(text: str) -> list[int]:
    """Where each line starts, and then where the text ends."""
    return [0, *accumulate(map(len, text.splitlines(keepends=True)))]


def without_borders(lines: list[Numbered]) -> list[Numbered]:
    """The lines without a table's rules, and with a plain bar wherever one parts its cells."""
    if not any(bar in text for _, text in lines[:_SEARCHED] for bar in "|│┃║"):
        return lines
    return [
        (number, text.strip().strip("|") if text.count("|") == 2 else text)
        for number, text in ((number, text.translate(_BARS)) for number, text in lines)
        if not (_BORDER.fullmatch(text) and re.search(r"[-=─━═]{2}|[-─]\W[-─]|\|:?-:?\|", text))
    ]
