"""Correcting a list by saying what a part of its text is: a word, a clue, the title or nothing."""

import re
from collections.abc import Iterable, Iterator, Sequence

from wordsearch.common.plain_text import single_line
from wordsearch.common.spelling import letters
from wordsearch.text.word_list import WordList
from wordsearch.values.source import Source, Span

_FIELD = re.compile(r"(?:[^\s,;|:=]| (?![ -]))+")  # what stands between commas, tabs or wide gaps
_LINE = re.compile(r"[^\r\n]+")
_BARE = re.compile(r"(?:\d+[.)] *)?\W*?([^\W_](?:.*[^\W_])?)")  # less its number or bullet


def piece_at(source: Source, at: int) -> Span | None:
    """What a click on a character means: its span, or else its field as far as any span."""
    spans = sorted(source.spans, key=lambda span: (not span.is_doubtful, span.role == "grid"))
    if own := next((span for span in spans if span.overlaps(at, at + 1)), None):
        return None if own.role == "grid" else own
    start, stop = source.line_round(Span("other", at, at))
    start = max([start, *(span.stop for span in spans if span.stop <= at)])
    stop = min([stop, *(span.start for span in spans if span.start > at)])
    fields = _cut(source.text, Span("other", start, stop), _FIELD)
    return next((field for field in fields if field.start <= at <= field.stop), None)


def piece_after(source: Source, at: int, step: int) -> Span | None:
    """The next piece from a character on, forwards or backwards."""
    for line in range(at, len(source.text) if step > 0 else -1, step):
        is_in_grid = any(s.role == "grid" and s.overlaps(line, line + 1) for s in source.spans)
        if source.text[line].isalnum() and not is_in_grid and (piece := piece_at(source, line)):
            return piece
    return None


def relabelled(listed: WordList, said: Span) -> WordList:
    """The list, once the user has said what a stretch of its text is.

    The rest of an entry or clue that the stretch cuts stays one, and any other change stays too.
    """
    source, text = listed.source, listed.source.text
    hit = [s for s in source.spans if s.role != "grid" and s.overlaps(said.start, said.stop)]
    kept = [span for span in source.spans if span not in hit]
    rests = (r for s in hit for r in (s._replace(stop=said.start), s._replace(start=said.stop)))
    new = [part for rest in rests if rest.role != "other" for part in _cut(text, rest, _LINE)]
    if said.role != "other":
        new += _cut(text, said, _FIELD if said.role == "entry" else _LINE)
    new = [_named(text, span) if span.role == "entry" else span for span in new]
    entries = _entries_after(listed, hit, kept, new, said)
    named = [span for span in (*kept, *new) if span.role == "entry" and span.entry in entries]
    spans = [
        _owned(source, span, named) if span.role == "clue" and span.entry not in entries else span
        for span in sorted((*kept, *new), key=lambda span: span.start)
        if not (said.role == span.role == "title" and span in kept)
    ]
    spans = [span for span in spans if span.role != "clue" or span.entry]
    changed = {*spans} ^ {*source.spans}
    clues = dict(listed.clues)
    for owner in {span.entry for span in changed if span.role == "clue"}:
        clues[owner] = _text_of(text, (s for s in spans if s.role == "clue" and s.entry == owner))
    is_retitled = any(span.role == "title" for span in changed)
    return listed._replace(
        entries=tuple(entries),
        title=_text_of(text, (s for s in spans if s.role == "title"))
        if is_retitled
        else listed.title,
        clues=tuple((entry, clues[entry]) for entry in entries if clues.get(entry)),
        source=source._replace(spans=tuple(spans), said=(*source.said, said)),
    )


def after_typing(said: Sequence[Span], old: str, new: str) -> tuple[Span, ...]:
    """What was said of a text, moved to fit its next version. What was typed over is dropped."""
    start = _shared(old, new)
    stop = len(old) - _shared(old[start:][::-1], new[start:][::-1])
    moved = (span.shifted((len(new) - len(old)) * (span.start >= stop)) for span in said)
    return tuple(now for was, now in zip(said, moved, strict=True) if not was.overlaps(start, stop))


def _shared(one: str, other: str) -> int:
    """How many characters two texts begin with alike."""
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _entries_after(
    listed: WordList, hit: list[Span], kept: list[Span], new: list[Span], said: Span
) -> list[str]:
    """The entries without those that were hit, and with the new ones where they stand."""
    staying = [span for span in kept if span.role == "entry"]
    gone = {span.entry for span in hit if span.role == "entry"} - {s.entry for s in staying}
    entries = [entry for entry in listed.entries if entry not in gone]
    earlier = {span.entry for span in staying if span.start < said.start}
    at = max((at + 1 for at, entry in enumerate(entries) if entry in earlier), default=0)
    known = set(map(letters, entries))
    added = (span.entry for span in sorted(new, key=lambda s: s.start) if span.role == "entry")
    entries[at:at] = {letters(one): one for one in added if letters(one) not in known}.values()
    return entries


def _cut(text: str, span: Span, pattern: re.Pattern[str]) -> Iterator[Span]:
    """A span's fields or lines, each without the spaces and signs at its ends."""
    for part in pattern.finditer(text, span.start, span.stop):
        if bare := _BARE.match(text, *part.span()):
            stop = part.start() + len(part[0].rstrip(' \t,;|"')) if span.role == "clue" else 0
            yield span._replace(start=bare.start(1), stop=max(stop, bare.end(1)), is_doubtful=False)


def _named(text: str, span: Span) -> Span:
    return span._replace(entry=_text_of(text, [span]))


def _owned(source: Source, clue: Span, entries: list[Span]) -> Span:
    """A clue as that of the nearest entry on its line. A new one may be for the entry above."""
    line = source.line_round(clue)
    beside = [span for span in entries if span.overlaps(*line)]
    above = [span for span in entries if span.start < clue.start and not clue.entry]
    owner = min(beside or above, key=lambda span: abs(span.start - clue.start), default=None)
    return clue._replace(entry=owner.entry if owner else "")


def _text_of(text: str, spans: Iterable[Span]) -> str:
    return single_line(" ".join(text[span.start : span.stop] for span in spans))
