"""What the lines of a page's list say, and where each entry is printed.

The lines are fitted to the grid, the surest first. Each settles the cells that it runs through, and
takes the pen that is on them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordsearch.common.dictionary import is_english
from wordsearch.common.plain_text import single_line
from wordsearch.common.spelling import letters
from wordsearch.common.work import unwatched
from wordsearch.photos.grid_odds import GridOdds
from wordsearch.photos.line_fitting import (
    Span,
    fitted,
    spans_of,
    spelt,
    unread_among,
    without_bullets,
)
from wordsearch.photos.list_choice import ONE_SHAPE
from wordsearch.photos.list_layout import Column
from wordsearch.photos.placed_text import PlacedText
from wordsearch.puzzle import Puzzle
from wordsearch.text.bits import ODDITY
from wordsearch.text.layout import read_around
from wordsearch.text.lines import as_lines
from wordsearch.values.picture import PrintedEntry

# A bullet, a stroke or an arrow, and a speck.
_STRAY_ENDS = re.compile(r"^(?:[^\w(]|[①-⓿])+|[-–—_~←-↙\s]+$|(?<=\w{3})\.$")


class Entries(NamedTuple):
    """What a list's columns say."""

    puzzle: Puzzle
    printed: dict[str, PrintedEntry]
    unread: int
    """How many words are crossed off or covered, and could not be read."""


def entries_in(columns: list[Column], odds: GridOdds) -> Entries:
    pieces, spans = _settled([line.piece for column in columns for line in column], odds)
    unread = list(unread_among(spans, odds))
    texts = iter(_in_one_case([_text_of(piece, spans, unread, odds) for piece in pieces]))
    typed = ("\n".join(filter(None, (next(texts) for _ in column))) for column in columns)
    puzzle = read_around(odds.grid, [], as_lines("\n\n".join(typed)), unwatched).puzzle
    return Entries(puzzle, dict(_listings(puzzle.entries, pieces, spans, odds)), len(unread))


def _settled(pieces: list[PlacedText], odds: GridOdds) -> tuple[list[PlacedText], list[Span]]:
    """The list's lines and their words, with the runs that those have taken."""
    if all(piece.seen is None for piece in pieces) and not odds.odds:
        return pieces, []
    rough = [span for piece in pieces for span in spans_of(piece, odds, is_rough=True)]
    pieces = list(without_bullets(pieces, rough))
    spans = [span for piece in pieces for span in spans_of(piece, odds)]
    for at in sorted(range(len(spans)), key=lambda at: -spans[at].saved):
        spans[at] = span = fitted(spans[at], odds)
        if span.fit:
            odds.take(span.fit)
    return pieces, spans


def _text_of(piece: PlacedText, spans: list[Span], unread: list[Span], odds: GridOdds) -> str:
    """What a line says. A word that is crossed off and fits nothing is done, and is left out."""
    text = piece.text
    own = [span for span in spans if span.piece is piece]
    # Two words that are each a run of the grid, and together none, are two entries.
    pairs = (pair for pair in pairwise(own) if min(span.saved for span in pair) > ODDITY)
    parted = {one.stop for one, other in pairs if not odds.fit_text(one.read + other.read)}
    for span in reversed(own):
        is_at_end = (span is own[0] or span is own[-1]) and len(own) in (2, 3)
        is_tick = span.is_scrap and (
            (is_at_end and any(one.saved > ODDITY for one in own))
            or (span.struck > 0.5 and len(own) > 1)
        )
        word = "" if is_tick or any(span is one for one in unread) else spelt(span, odds)
        space = " " if text[span.stop :][:1].isdigit() else ""
        space = "," if span.stop in parted and text[span.stop] == " " else space
        text = text[: span.start] + word + space + text[span.stop :]
    if piece.seen:
        text = _STRAY_ENDS.sub("", text)
    if piece.seen and not any(map(str.isdigit, odds.grid.cells)):
        text = re.sub(r"^\d+ ", "", text)  # a bullet
    return single_line(text) if letters(text) else ""


def _in_one_case(texts: list[str]) -> list[str]:
    """In a list of capitals, a word such as ZOO has no letter that shows it to be in them too."""
    is_upper = 2 * sum(map(str.isupper, texts)) > len(texts)
    return [t.upper() if is_upper and not t.lower().strip(ONE_SHAPE) else t for t in texts]


def _listings(
    entries: Sequence[str], pieces: list[PlacedText], spans: list[Span], odds: GridOdds
) -> Iterator[tuple[str, PrintedEntry]]:
    """Where each entry was read, and how it looks there."""
    spellings = [letters(spelt(span, odds)) for span in spans]
    is_in_english = 2 * sum(map(is_english, spellings)) >= len(spellings)
    for entry in entries:
        same = (
            spans[first:last]
            for count in range(1, len(entry.split()) + 1)
            for first, last in enumerate(range(count, len(spans) + 1))
            if "".join(spellings[first:last]) == letters(entry)
        )
        if own := next(same, None):
            whole = own[0]._replace(stop=own[-1].stop) if own[0].piece is own[-1].piece else own[0]
            is_unsure = any(_is_unsure(span, odds, is_in_english) for span in own)
            box = whole.piece.box_round(whole.start, whole.stop)
            yield (
                entry,
                PrintedEntry(box, round(whole.struck, 2), is_unsure and bool(whole.piece.seen)),
            )
        elif piece := next((piece for piece in pieces if entry in piece.text), None):
            start = piece.text.index(entry)
            part = Span(piece, start, start + len(entry))
            yield entry, PrintedEntry(piece.box_round(part.start, part.stop), round(part.struck, 2))


def _is_unsure(span: Span, odds: GridOdds, is_in_english: bool) -> bool:
    """Whether a word may be spelt otherwise, or stand elsewhere.

    Print that was hard to read needs another witness: the grid, and in English the dictionary too.
    """
    if not (fit := span.fit):
        return False
    is_respelt = fit.spelling != odds.spell(span.read)
    if fit.has_rival and (span.is_clear or is_respelt or not span.is_sharp):
        return True
    is_short = len(fit.spelling) < 3  # any grid has that
    is_odd = is_in_english and not is_english(fit.spelling)
    if is_odd and (is_respelt or is_short or not span.is_sharp):
        return True
    return not span.reads_surely and (is_short or odds.has_doubts(fit))
