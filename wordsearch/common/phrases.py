"""Small pieces of English for messages."""

from collections.abc import Sequence


def count(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `1,200 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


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
