"""The text that a puzzle was read from, and what each stretch of it was read as."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from wordsearch.puzzle import Clues

Part = Literal["entry", "clue", "title", "grid", "other"]
MOST_SHOWN = 200_000  # characters; Tk stalls on tinting more
_MARGIN = 1500  # characters that an excerpt has round its puzzle
_REACH = 20_000  # characters between two entries, which bounds the search for one that is not there


class Span(NamedTuple):
    """The characters of a source from `start` up to `stop`, and what they were read as."""

    role: Part
    start: int
    stop: int
    entry: str = ""
    """The entry that it is, or whose clue it is."""
    is_doubtful: bool = False

    def overlaps(self, start: int, stop: int) -> bool:
        return self.start < stop and start < self.stop

    def shifted(self, by: int) -> "Span":
        return self._replace(start=self.start + by, stop=self.stop + by)


class Source(NamedTuple):
    """A text as it shows, with its spans. A clue that takes several lines has one for each."""

    text: str = ""
    spans: tuple[Span, ...] = ()
    said: tuple[Span, ...] = ()
    """What the user has said that parts of it are, in order. The spans already follow that."""
    covered_notes: tuple[str, ...] = ()
    """The notes of doubt that need no question, since a span or a close call asks it."""

    @classmethod
    def of_parsed(
        cls,
        text: str,
        entries: Sequence[str],
        clues: Clues,
        title: str = "",
        start: int = 0,
        rows: Sequence[str] = (),
    ) -> "Source":
        """For a format that is parsed and not tagged. Its entries stand after `start`."""
        spans = [
            *_found(text, "entry", zip(entries, entries, strict=True), start),
            *_found(text, "clue", clues, 0),
            *_found(text, "title", [("", title)] if title else [], text.find(":") + 1),
            *_found(text, "grid", (("", row) for row in rows), 0),
        ]
        return cls(text, tuple(spans))

    def followed_by(self, other: "Source") -> "Source":
        """Two texts as one, such as a grid's file and that of its list."""
        text = f"{self.text.rstrip()}\n\n" if self.text else ""
        spans = (*self.spans, *(span.shifted(len(text)) for span in other.spans))
        return Source(text + other.text, spans, (), self.covered_notes + other.covered_notes)

    def excerpt(self) -> "Source":
        """The whole lines round the spans, so that a book's puzzle does not carry the book."""
        text, spans = self.text, self.spans
        first = min((span.start for span in spans), default=0)
        last = max((span.stop for span in spans), default=0)
        start = text.rfind("\n", 0, max(0, first - _MARGIN)) + 1
        stop = min(text.find("\n", last + _MARGIN) + 1 or len(text), start + MOST_SHOWN)
        kept = tuple(span.shifted(-start) for span in spans if span.stop <= stop)
        return self._replace(text=text[start:stop], spans=kept)

    def line_round(self, span: Span) -> tuple[int, int]:
        """The start and stop of the line or lines that a span is on."""
        end = self.text.find("\n", span.stop)
        return self.text.rfind("\n", 0, span.start) + 1, len(self.text) if end < 0 else end


def _found(text: str, role: Part, parts: Iterable[tuple[str, str]], at: int) -> Iterator[Span]:
    """A span for each (entry, text), sought one after another."""
    end = len(text)
    for entry, part in parts:
        for form, quotes in _written_forms(part, role):
            if (start := text.find(form, at, end + len(form))) >= 0:
                at, end = start + len(form), start + _REACH
                yield Span(role, start + quotes, at - quotes, entry)
                break


def _written_forms(text: str, role: Part) -> Iterator[tuple[str, int]]:
    """How JSON, CSV or the saved format may write a text, and how many quotes open that form."""
    if not (text.isascii() and text.isalpha()):
        yield json.dumps(text), 1
    yield '"' + text.replace('"', '""') + '"', 1
    yield text, 0
    for comma in (", ", ",") if role == "grid" else ():
        yield json.dumps(list(text), separators=(comma, ":")), 0
