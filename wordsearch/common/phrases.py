"""Small pieces of English for messages."""

import re
from collections.abc import Sequence

# Control codes, and the stand-ins for those bytes of a file name that are not UTF-8.
_UNPRINTABLE = r"[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"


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
