"""Reading a list that has been crossed off.

A stroke through an entry often makes it read as junk. But whoever struck it had found it, so the
marked lines of the grid say what it can be. One that fits none of them is left out: it is done,
and to call it missing would be wrong.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from wordsearch.common.progress import unwatched
from wordsearch.common.spelling import letters, speller, written
from wordsearch.grid import Grid
from wordsearch.photos.reconciling import could_hold
from wordsearch.picture import PEN_STEPS, Picture, PlacedText
from wordsearch.readings import Reading
from wordsearch.solving import near_miss

_WORD = re.compile(r"[^\s,;]+")
_JUNK = re.compile(r"[€£$¥&@#%+=]")  # what a struck letter may read as
_STROKE_ENDS = " -–—_~"  # where the stroke runs past the word
_SHORTEST = 3  # letters; anything fits a shorter line
_ALIKE = 0.55  # the share of their letters that junk and its line have in common, at least
_INNER_END = 0.25  # off that for each end where the pen runs on, so that a whole line beats a scrap
# The odds of a stroke along a word: clean print seldom reaches the first, or blurred the second.
_FAINT, _PLAIN = 0.25, 0.7
_FADED = 0.65  # of the other entries' contrast, at most


class Mended(NamedTuple):
    pieces: list[PlacedText]
    struck: frozenset[str]
    """The letters of each entry that is crossed off."""
    left_out: int
    copied: frozenset[str] = frozenset()
    """Those that took their spelling from the grid, and so say nothing of its doubtful letters."""


def mend_crossed_off(pieces: Sequence[PlacedText], reading: Reading) -> Mended:
    if not reading.picture or not any(max(piece.struck, default=0) > 0.5 for piece in pieces):
        return Mended(list(pieces), frozenset(), 0)
    mender = _Mender(reading, reading.picture, pieces)
    mended = [piece._replace(text=mender.mend(piece)) for piece in pieces]
    return Mended(mended, frozenset(mender.struck), mender.left_out, frozenset(mender.copied))


def greyed_out(pieces: Sequence[PlacedText], entries: Sequence[str]) -> set[str]:
    """The letters of the entries that a game has faded: its list has just two plain shades."""
    shades = sorted((p.contrast, letters(p.text)) for p in pieces if p.text.strip() in entries)
    for pale in range(1, len(shades)):
        (palest, _), (last, _), (first, _), (darkest, _) = (
            shades[at] for at in (0, pale - 1, pale, -1)
        )
        if last < _FADED * first and max(last - palest, darkest - first) < (first - last) / 2:
            return {text for _, text in shades[:pale]}
    return set()


class _Mender:
    def __init__(self, reading: Reading, picture: Picture, pieces: Sequence[PlacedText]) -> None:
        self.struck: set[str] = set()
        self.copied: set[str] = set()
        self.left_out = 0
        self._reading, self._grid = reading, reading.puzzle.grid
        self._spell = speller(self._grid.cells)
        self._lines = dict(sorted(_marked_lines(self._grid, picture), key=lambda pair: -pair[1]))
        read = (text for piece in pieces for text in (piece.text, *_WORD.findall(piece.text)))
        self._claimed = {self._spell(text) for text in read if self._is_held(text)}

    def mend(self, piece: PlacedText) -> str:
        """The piece's text. It may be one entry or several, of which only some are struck."""
        if max(piece.struck, default=0) <= 0.5:
            return piece.text
        words = list(_WORD.finditer(piece.text))
        are_struck = [self._is_struck(w[0], piece.struck[w.start() : w.end()]) for w in words]
        if self._is_held(piece.text):
            return self._entry(piece.text) if fmean(piece.struck) > _PLAIN else piece.text
        if fmean(piece.struck) > 0.5 and len(words) > 1:
            whole, parts = self._likest(piece.text)[0], [self._likest(w[0])[0] for w in words]
            if whole >= max(_ALIKE, fmean(parts)):
                return self._entry(piece.text)
        mended = iter(are_struck)
        return _WORD.sub(lambda word: self._entry(word[0]) if next(mended) else word[0], piece.text)

    def _is_struck(self, word: str, odds: Sequence[float]) -> bool:
        """The worse a word reads, the fainter the stroke that counts, since that explains it."""
        share = fmean(odds)
        if self._is_held(word):
            return share > _PLAIN
        return share > 0.5 or (share > _FAINT and self._likest(word)[0] >= _ALIKE)

    def _entry(self, text: str) -> str:
        """What a struck text is taken to say, which may be nothing."""
        if len(letters(text)) < 2 or text.rstrip(".)").isdigit():  # a bullet, or the entry's number
            return text
        spelling = self._spell(text)
        likeness, line = self._likest(text)
        # A scrap of a word is in the grid as well, as is any part of another entry.
        is_scrap = _JUNK.search(text) or any(
            spelling in other for other in self._claimed - {spelling}
        )
        if self._is_held(text) and not (is_scrap and likeness >= _ALIKE):
            line = spelling
        elif likeness < _ALIKE:
            line = self._one_slip(spelling)
        if not line:
            self.left_out += 1
        self._claimed.add(line)
        entry = text.strip(_STROKE_ENDS) if line == spelling else _in_case_of(text, written(line))
        self.struck.add(letters(entry))
        if line != spelling:
            self.copied.add(letters(entry))
        return entry

    def _is_held(self, text: str) -> bool:
        return len(letters(text)) > 1 and could_hold(self._reading, text)

    def _likest(self, text: str) -> tuple[float, str]:
        """The marked line that a text is most like, of those that no other entry spells."""
        spelling, read = self._spell(text), "?".join(map(self._spell, _JUNK.split(text)))
        matcher, best = SequenceMatcher(None, "", read, autojunk=False), (0.0, "")
        for line, inner_ends in self._lines.items():
            matcher.set_seq1(line)
            if matcher.quick_ratio() > best[0] and (
                not inner_ends if line == spelling else not self._is_claimed(line, spelling)
            ):
                best = max(best, (matcher.ratio() - _INNER_END * inner_ends, line))
        return best

    def _is_claimed(self, line: str, spelling: str) -> bool:
        """Whether another entry explains the pen on a line, whichever way it runs."""
        ways, others = {line, line[::-1]}, self._claimed - {spelling}
        if self._lines[line]:  # it is only part of what is marked
            return any(way in other for way in ways for other in others)
        return not ways.isdisjoint(others)

    def _one_slip(self, spelling: str) -> str:
        """A line that is one letter off, for someone who crosses words off but rings none."""
        if not near_miss.MIN_LENGTH <= len(spelling) <= max(self._grid.width, self._grid.height):
            return ""
        used = bytes(len(self._grid.cells))
        misses = near_miss.find_near_misses(self._grid, {spelling}, used, unwatched)
        return next((letters(miss.reads) for miss in misses.get(spelling, ())), "")


def _marked_lines(grid: Grid, picture: Picture) -> Iterator[tuple[str, int]]:
    """Each stretch under the pen, both ways, with how many of its ends the pen runs on from."""
    for step in PEN_STEPS:
        for cell in picture.pen:
            if picture.is_marked([cell.move_point(step, -1), cell]):
                continue
            run = [cell]
            while picture.is_marked([run[-1], following := run[-1].move_point(step)]):
                run.append(following)
            text = "".join(map(grid.at, run))
            for start, stop in combinations(range(len(text) + 1), 2):
                if stop - start >= _SHORTEST:
                    inner_ends = [start > 0, stop < len(text)].count(True)
                    yield text[start:stop], inner_ends
                    yield text[start:stop][::-1], inner_ends


def _in_case_of(model: str, text: str) -> str:
    if sum(map(str.isupper, model)) >= sum(map(str.islower, model)):
        return text
    return text.capitalize() if model[0].isupper() else text.lower()
