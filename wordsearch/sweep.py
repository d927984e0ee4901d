"""Finding many words with one Rabin-Karp sweep per axis."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from wordsearch.common.progress import Progress, unwatched
from wordsearch.common.spelling import spellers
from wordsearch.direction import Direction
from wordsearch.grid import Grid
from wordsearch.limits import check_match_count
from wordsearch.rabin_karp import ANY, BASE, hashes_of
from wordsearch.solution import Match
from wordsearch.window import Window
from wordsearch.word import HASHED_LETTERS, Word

_SHORT_WINDOW = 2
_HITS_PER_PASS = 200_000
_CELLS_PER_WORD = 250  # above this, sliding by two saves more time than its extra hashes take

_Starts = dict[int, list[tuple[int, int]]]
"""By the window's hash: how many letters before the window a word may start, and its length."""


def find_matches(
    grid: Grid, spellings: Collection[str], progress: Progress
) -> dict[str, list[Match]]:
    """Every placement of each spelling that occurs. A palindrome matches once, not twice."""
    wanted = set(spellings)
    matches = defaultdict(list)
    total = 0
    for text, axis, window, offset in _sweep(grid, spellings, progress):
        if len(text) == 1 and axis is not Direction.E:
            continue
        reverse = text[::-1]
        if text in wanted:
            matches[text].append(Match(window.point_at(offset), axis, len(text)))
            total += 1
        if reverse in wanted and reverse != text:
            end = window.point_at(offset + len(text) - 1)
            matches[reverse].append(Match(end, axis.opposite, len(text)))
            total += 1
        check_match_count(total)
    return matches


def occurring(grid: Grid, entries: Iterable[str], progress: Progress = unwatched) -> set[str]:
    """The entries, as written, that the grid holds."""
    ways = spellers(grid.cells)
    spellings = {(entry, spell(entry)) for entry in entries for spell in ways}
    unseen = {text for _, text in spellings}
    while True:
        # A repetitive grid gives millions of hits, so start afresh without the words seen so far.
        hits = [text for text, *_ in islice(_sweep(grid, unseen, progress), _HITS_PER_PASS)]
        unseen -= {*hits, *(text[::-1] for text in hits)}
        if len(hits) < _HITS_PER_PASS:
            return {entry for entry, text in spellings if text not in unseen}


def _sweep(
    grid: Grid, spellings: Iterable[str], progress: Progress
) -> Iterator[tuple[str, Direction, Window, int]]:
    """Yield each spelling or reverse that lies along an axis, with its window and offset."""
    longest = max(grid.width, grid.height)
    words = [Word(text) for text in spellings if 0 < len(text) <= longest]
    texts = {word.text for word in words} | {word.reverse for word in words}
    # One- and two-letter words get their own sweep, or they would blunt the filter for the rest.
    long_words = [word for word in words if len(word.text) > _SHORT_WINDOW]
    short_words = [word for word in words if len(word.text) <= _SHORT_WINDOW]
    for group, window_length in ((long_words, HASHED_LETTERS), (short_words, _SHORT_WINDOW)):
        if not group:
            continue
        starts, slide = _starts_at_window(group, window_length), Window.slide
        if group is long_words and len(grid.cells) > _CELLS_PER_WORD * len(group):
            _add_starts_beside_window(starts, group)
            slide = Window.slide_by_two
        for axis, window in grid.windows(window_length, progress):
            line = window.line
            for offset, rolling in slide(window, starts):
                for lead, length in starts[rolling]:
                    text = line[offset - lead : offset - lead + length]
                    if text in texts and len(text) == length:  # a hash hit is only a hint
                        yield text, axis, window, offset - lead


def _starts_at_window(words: list[Word], window_length: int) -> _Starts:
    openings = {(word.hash, len(word.text)) for word in words}
    openings |= {(word.reverse_hash, len(word.text)) for word in words}
    starts: _Starts = defaultdict(list)
    for opening, length in openings:
        if length >= window_length:
            starts[opening].append((0, length))
        else:  # one letter short: any letter may follow it in the window
            for padded in range(opening * BASE, (opening + 1) * BASE):
                starts[padded].append((0, length))
    return starts


def _add_starts_beside_window(starts: _Starts, words: list[Word]) -> None:
    """Let a window that skips a word's start know it from the next offset, or else the last."""
    for text in {text for word in words for text in (word.text, word.reverse)}:
        lead, seen = (1, text[1:] + ANY) if len(text) >= HASHED_LETTERS else (-1, ANY + text)
        for rolling in hashes_of(seen[:HASHED_LETTERS]):
            if (lead, len(text)) not in starts[rolling]:
                starts[rolling].append((lead, len(text)))
