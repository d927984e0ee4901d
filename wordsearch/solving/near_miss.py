"""Explaining a missing word by the lines that are one edit away from it.

One edit leaves part of a word intact. Those parts are anchors, and a single sweep looks for the
anchors of all missing words at once.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator

from wordsearch.common.spelling import written
from wordsearch.common.work import Progress
from wordsearch.direction import Direction
from wordsearch.grid import GAP, Grid
from wordsearch.rabin_karp import hash_of
from wordsearch.solution import Match, NearMiss, Slip
from wordsearch.window import Window
from wordsearch.word import HASHED_LETTERS, Word

MIN_LENGTH = 5
"""Shorter words are one edit away from some line of almost any grid."""
MAX_LISTED = 3
_ANY = "?"
"""Stands for any one letter in a pattern."""
# Bounds on each search, which only a very large or repetitive grid reaches.
_MAX_FOUND, _MAX_COMPARED = 100, 100_000


class _Search:
    """The hunt for lines of one length that nearly read one orientation of a word."""

    def __init__(self, word: Word, text: str, length: int) -> None:
        self.word, self.text, self.length = word, text, length
        self.found: dict[Match, NearMiss] = {}
        self._compared = 0

    def compare(self, window: Window, axis: Direction, offset: int) -> bool:
        """Look at the line that starts at `offset`, and say whether the search goes on."""
        self._compared += 1
        reads = window.line[offset : offset + self.length] if offset >= 0 else ""
        forwards = self.text == self.word.text
        reads = reads if forwards else reads[::-1]
        is_whole = len(reads) == self.length and GAP not in reads
        if is_whole and (difference := _difference(self.word.text, reads)):
            place = Match(window.point_at(offset), axis, self.length)
            place = place if forwards else place.backwards()
            self.found[place] = NearMiss(place, written(reads), *difference)
        return len(self.found) < _MAX_FOUND and self._compared < _MAX_COMPARED


def find_near_misses(
    grid: Grid, spellings: Collection[str], used: bytes, progress: Progress
) -> dict[str, tuple[NearMiss, ...]]:
    """The best few near misses of each missing spelling."""
    searches = [
        _Search(word, text, len(text) + change)
        for word in map(Word, spellings)
        for text in {word.text, word.reverse}
        for change in (-1, 0, 1)
    ]
    if searches:
        _run(searches, grid, progress)
    candidates: dict[str, list[NearMiss]] = defaultdict(list)
    for search in searches:
        candidates[search.word.text] += search.found.values()
    return {text: _best(misses, grid, used) for text, misses in candidates.items()}


def _run(searches: list[_Search], grid: Grid, progress: Progress) -> None:
    anchored: dict[int, list[tuple[int, _Search]]] = defaultdict(list)
    alphabet = {hash_of(letter): letter for letter in set(grid.cells)}.values()  # one to a hash
    for search in searches:
        for lead, anchor in set(_anchors(search.text, search.length)):
            for text in {anchor.replace(_ANY, letter) for letter in alphabet}:
                anchored[hash_of(text)].append((lead, search))
    for axis, window in grid.windows(HASHED_LETTERS, progress):
        for offset, rolling in window.slide(anchored):
            for hit in tuple(anchored[rolling]):
                lead, search = hit
                if not search.compare(window, axis, offset - lead):
                    anchored[rolling].remove(hit)
            if not anchored[rolling]:
                del anchored[rolling]


def _anchors(text: str, length: int) -> Iterator[tuple[int, str]]:
    """Window-sized patterns, with their offsets, of which every near miss of `length` has one."""
    size = HASHED_LETTERS
    head, tail = (0, text[:size]), (length - size, text[-size:])
    if len(text) > 2 * size:  # no edit can touch both ends
        yield from (head, tail)
        return
    for pattern in _edited(text, length):
        if pattern.startswith(head[1]):
            yield head
        elif pattern.endswith(tail[1]):
            yield tail
        else:
            yield 0, pattern[:size]


def _edited(text: str, length: int) -> Iterator[str]:
    """The patterns of `length` letters that one edit makes of the text."""
    for at in range(len(text)):
        before, letter, after = text[:at], text[at], text[at + 1 :]
        if length < len(text):
            yield before + after
        elif length == len(text):
            yield before + _ANY + after
            if after:
                yield before + after[0] + letter + after[1:]
        elif before:  # a letter added at either end would leave the word whole, and so found
            yield before + _ANY + letter + after


def _difference(word: str, reads: str) -> tuple[Slip, tuple[int, ...]] | None:
    """The one edit that turns `word` into `reads` and where it shows, if one edit does."""
    at, shorter = 0, min(len(word), len(reads))
    while at < shorter and word[at] == reads[at]:
        at += 1
    if len(reads) < len(word):
        beside = tuple(offset for offset in (at - 1, at) if 0 <= offset < len(reads))
        return (Slip.DROPPED, beside) if word[at + 1 :] == reads[at:] else None
    if len(reads) > len(word):
        return (Slip.ADDED, (at,)) if word[at:] == reads[at + 1 :] else None
    if word[at + 1 :] == reads[at + 1 :]:
        return Slip.WRONG, (at,)
    if word[at : at + 2] == reads[at : at + 2][::-1] and word[at + 2 :] == reads[at + 2 :]:
        return Slip.SWAPPED, (at, at + 1)
    return None


def _best(misses: list[NearMiss], grid: Grid, used: bytes) -> tuple[NearMiss, ...]:
    """The likeliest few, leaving out any that shares a stretch of line with a better one."""

    def rank(miss: NearMiss) -> tuple[object, ...]:
        # Cells that belong to found words are less likely to be the missing word's place.
        crossed = sum(used[grid.index_of(point)] for point in miss.place.points)
        return miss.edit.value, crossed, miss.place.reading_order()

    best: list[NearMiss] = []
    for miss in sorted(misses, key=rank):
        points = set(miss.place.points)
        if all(len(points.intersection(better.place.points)) < 2 for better in best):
            best.append(miss)
            if len(best) == MAX_LISTED:
                break
    return tuple(best)
