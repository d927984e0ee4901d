"""Finding many words at once, by Rabin-Karp.

A window slides along every line of the grid. Wherever its hash is that of some word's first
letters, the line is compared with that word.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from wordsearch.common.spelling import spellers
from wordsearch.common.work import InputError, Progress, unwatched
from wordsearch.direction import Direction
from wordsearch.grid import Grid
from wordsearch.solution import Match
from wordsearch.window import Window
from wordsearch.word import HASHED_LETTERS, Word

MAX_MATCHES = 1_000_000
_HITS_PER_PASS = 200_000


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
    for window_length, word_lengths in _word_lengths(words).items():
        for axis, window in grid.windows(window_length, progress):
            for offset, rolling in window.slide(word_lengths):
                for length in word_lengths[rolling]:
                    text = window.line[offset : offset + length]
                    if text in texts and len(text) == length:  # a hash hit is only a hint
                        yield text, axis, window, offset


def _word_lengths(words: list[Word]) -> dict[int, dict[int, set[int]]]:
    """For each length of window, the lengths of the words that start with each hash.

    A word of fewer than HASHED_LETTERS needs a window of its own length.
    """
    lengths: dict[int, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    for word in words:
        by_hash = lengths[min(len(word.text), HASHED_LETTERS)]
        by_hash[word.hash].add(len(word.text))
        by_hash[word.reverse_hash].add(len(word.text))
    return lengths


def check_match_count(matches: int) -> None:
    if matches > MAX_MATCHES:
        raise InputError(f"the words occur more often than the limit of {MAX_MATCHES:,} matches")
