"""The text that a list was read from, and where in it each entry, clue and title stands."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from wordsearch.puzzle import Clues

Role = Literal["entry", "clue", "title"]
_REACH = 20_000  # characters between two entries, which bounds the search for one that is not there


class Span(NamedTuple):
    """The characters of a source from `start` up to `stop`, and what they were read as."""

    role: Role
    start: int
    stop: int
    entry: str = ""
    """The entry that it is, or whose clue it is."""


class Source(NamedTuple):
    """A text as it shows, with its spans. A clue that takes several lines has one for each."""

    text: str
    spans: tuple[Span, ...] = ()

    @classmethod
    def of_parsed(
        cls, text: str, entries: Sequence[str], clues: Clues, title: str = "", start: int = 0
    ) -> "Source":
        """For a format that is parsed and not tagged. Its entries stand after `start`."""
        spans = [
            *_found(text, "entry", zip(entries, entries, strict=True), start),
            *_found(text, "clue", clues, 0),
            *_found(text, "title", [("", title)] if title else [], text.find(":") + 1),
        ]
        return cls(text, tuple(spans))


def _found(text: str, role: Role, parts: Iterable[tuple[str, str]], at: int) -> Iterator[Span]:
    """A span for each (entry, text), sought one after another."""
    end = len(text)
    for entry, part in parts:
        for form, quotes in _written_forms(part):
            if (start := text.find(form, at, end + len(form))) >= 0:
                at, end = start + len(form), start + _REACH
                yield Span(role, start + quotes, at - quotes, entry)
                break


def _written_forms(text: str) -> Iterator[tuple[str, int]]:
    """How JSON, CSV or the saved format may write a text, and how many quotes open that form."""
    if not (text.isascii() and text.isalpha()):
        yield json.dumps(text), 1
    yield '"' + text.replace('"', '""') + '"', 1
    yield text, 0
