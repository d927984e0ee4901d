"""What each line round a grid says, given that the grid may hold its words."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, partial
from math import inf
from typing import NamedTuple

from wordsearch.common.dictionary import is_english
from wordsearch.common.spelling import letters, written
from wordsearch.photos.grid_odds import Fit, GridOdds
from wordsearch.photos.placed_text import PlacedText
from wordsearch.text import bits, wording
from wordsearch.values.doubts import CLEAR_LEAD

# It ends before the number of the next entry, which may stand too close to be parted from it.
_WORD = re.compile(r"[^\s,;:.()•·□○]+?(?=[\s,;:.()•·□○]|$|(?<=[^\W\d]{3})\d\d?\.)")
_FIELD = re.compile(r"[^,;:()]+")
WITH_MEANING = re.compile(r"[\W\d]*(\w[\w'-]*(?: \w+)?)(?: [-–—=] ?|[-–—=:] )\w+,? ?\w+ \w")
"""A line that starts with an entry, and goes on to say what it means."""
_STROKE_ENDS = "-–—_~=* "  # where a stroke runs past its word
_UNBARRED = str.maketrans("ŁłĐđØø-", "LlDdOo ")  # a stroke may bar a letter, or a space
_SAME_LOOK = (("m", "rn"), ("l", "I"), ("I", "l"))  # the recogniser is sure of either
_MOST_WORDS = 12  # a longer line with no commas is a sentence
_CLEAR = 0.9  # the odds of a word's least likely character
_STRUCK = 0.4  # the odds of a stroke, from which it may have spoilt the reading
_RESPELLING = 2.0  # bits that a run must save to change what was read


class Span(NamedTuple):
    """Some characters of a line, which may be one entry."""

    piece: PlacedText
    start: int
    stop: int
    fit: Fit | None = None
    is_clear: bool = True
    """Whether it was fitted as clear print, whose sure letters cannot change."""

    @property
    def read(self) -> str:
        return self.piece.text[self.start : self.stop]

    @property
    def saved(self) -> float:
        """A word that fits at all saves a little, since most lines of a list do."""
        return max(0, self.fit.saved + bits.MISSING) if self.fit else 0

    @property
    def struck(self) -> float:
        seen = self.piece.seen
        own = [at for at in range(self.start, self.stop) if self.piece.text[at].isalnum()]
        return float(seen.struck[[seen.steps[at] for at in own]].mean()) if seen and own else 0

    @property
    def is_scrap(self) -> bool:
        """Whether it could be a bullet or a tick that was read as a letter."""
        return (
            self.piece.seen is not None and len(letters(self.read)) < 3 and self.saved < bits.ODDITY
        )

    @property
    def is_sharp(self) -> bool:
        seen, text = self.piece.seen, self.piece.text
        own = [at for at in range(self.start, self.stop) if text[at] not in _STROKE_ENDS]
        return not seen or bool((seen.sureness[own] > _CLEAR).all())

    @property
    def reads_surely(self) -> bool:
        return self.is_sharp and self.struck < _STRUCK


def spans_of(piece: PlacedText, odds: GridOdds, is_rough: bool = False) -> list[Span]:
    """A line's words, with any that make one run of the grid joined, and without a meaning's.

    `is_rough` lets even a letter that seems sure be wrong, to tell a list from other print.
    """
    spans = []
    for field in _FIELD.finditer(piece.text):
        found = _WORD.finditer(piece.text, *field.span())
        is_word = partial(_is_word, piece, has_digits=sum(map(str.isdigit, odds.grid.cells)) > 1)
        words = [Span(piece, *word.span()) for word in found if is_word(word[0])]
        if 0 < len(words) <= _MOST_WORDS:
            spans += _best_parting(words, odds, is_rough)
    meant = WITH_MEANING.match(piece.text)
    entry = [span for span in spans if meant and span.start < meant.end(1)]
    return entry if 2 * sum(s.saved for s in entry) > sum(s.saved for s in spans) else spans


def _best_parting(words: list[Span], odds: GridOdds, is_rough: bool) -> list[Span]:
    """Some words as they save most: each alone, all as one, or as a phrase and one word more."""

    @cache
    def joined(start: int, stop: int) -> Span:
        return fitted(words[start]._replace(stop=words[stop - 1].stop), odds, is_rough)

    count = len(words)
    partings = [[joined(at, at + 1) for at in range(count)]]
    for cut in (count, *((1, count - 1) if count == 3 else ())):
        parts = [joined(*ends) for ends in ((0, cut), (cut, count)) if ends[0] < ends[1]]
        if all(part.fit for part in parts):
            partings.insert(0, parts)
    return max(partings, key=lambda parts: sum(part.saved for part in parts))


def fitted(span: Span, odds: GridOdds, is_rough: bool = False) -> Span:
    """The span with its best run of the grid, if it has one."""
    seen = span.piece.seen
    if not seen:
        return span._replace(fit=odds.fit_text(span.read))
    if fit := _fit_of_look_alike(span.read, odds):
        return span._replace(fit=fit, is_clear=False)
    is_plain = span.reads_surely or (span.is_sharp and is_english(odds.spell(span.read)))
    as_read = odds.fit_text(span.read) if is_plain else None
    if as_read and as_read.saved > CLEAR_LEAD * is_rough:
        return span._replace(fit=as_read, is_clear=True)
    part = seen.within(seen.steps_round(span.start, span.stop))
    is_clear = span.reads_surely and not is_rough
    fit, read = odds.fit_print(part, is_clear), odds.spell(span.read)
    if not fit or (fit.spelling != read and fit.saved < _RESPELLING):
        fit, is_clear = odds.fit_print(part, is_clear=True), True
    # Hidden cells fit any letters, so sharp print is not bent to suit them.
    if fit and fit.spelling != read and span.is_sharp:
        spoils_word = is_english(read) and not is_english(fit.spelling)
        if spoils_word or (span.reads_surely and fit.saved < 0 and len(fit.spelling) != len(read)):
            fit, is_clear = odds.fit_text(span.read), True
    return span._replace(fit=fit, is_clear=is_clear)


def _fit_of_look_alike(read: str, odds: GridOdds) -> Fit | None:
    """The run of a text that looks just the same, if only that one is in the grid or is a word."""
    for other in (read.replace(*pair) for pair in _SAME_LOOK if pair[0] in read):
        is_word, was_word = (is_english(odds.spell(text)) for text in (other, read))
        if is_word > was_word or (is_word == was_word and not odds.fit_text(read)):
            fit = odds.fit_text(other)
            if fit and fit.saved > 0:
                return fit
    return None


def unread_among(spans: Sequence[Span], odds: GridOdds) -> Iterator[Span]:
    """The crossed-off words and lone scraps whose spelling is a guess.

    A list has one language. So in an English one, a spelling is an oddity unless it is a word.
    A thick stroke may not be seen as one, but on a page that has others it shows as poor print.
    """
    is_word = [is_english(s.fit.spelling if s.fit else odds.spell(s.read)) for s in spans]
    language = bits.ODDITY * sum(is_word) / max(1, len(spans))
    has_strokes = any(span.struck > 0.5 for span in spans)
    struck = {}
    for at, (span, is_known) in enumerate(zip(spans, is_word, strict=True)):
        saved = span.fit.saved + language * (is_known or -2) if span.fit else -inf
        if span.is_scrap:
            if letters(span.read) == letters(span.piece.text) and saved < 0:
                yield span
        elif span.struck > 0.5 or (has_strokes and not (is_known or span.reads_surely)):
            struck[at] = saved
    # Where the pen has made one unreadable, being a word is no longer enough for the others.
    least = _RESPELLING + language * (min(struck.values(), default=inf) < _RESPELLING)
    yield from (spans[at] for at, saved in struck.items() if saved < least)


def without_bullets(pieces: Sequence[PlacedText], spans: Sequence[Span]) -> Iterator[PlacedText]:
    """The pieces, with their first character rubbed out if that is what most lines need.

    A bullet may read as a letter, and the grid may have that letter before a word by chance.
    """

    def has_bullet(span: Span) -> bool:
        fits_without = span.fit is not None and span.fit.spelling == letters(span.read[1:])
        return span.is_scrap or fits_without or span.piece.text[1:2] == " "

    bullets = [span.read[0] for span in spans if not span.start and has_bullet(span)]
    blanks = sum(piece.text[0] == " " for piece in pieces)  # where a bullet was read as nothing
    is_bulleted = len(bullets) + blanks > max(1, len(pieces) / 4)
    for piece in pieces:
        is_whole = any(span.piece is piece and _starts_with_a_letter(span) for span in spans)
        first = piece.text[0]
        is_word = piece.text[1:2] != " " and is_english(letters(piece.text))
        is_like_bullet = bullets.count(first) > 1 or (first in "O0" and not is_whole)
        is_bullet = is_bulleted and is_like_bullet and not is_word
        if is_bullet and piece.text[1:] and (seen := piece.seen):
            steps = slice(seen.steps[0] + 1, len(seen.odds))
            left = tuple(piece.corners(steps.start / steps.stop)[[0, 3]].mean(axis=0))
            piece = piece._replace(text=piece.text[1:], left=left, seen=seen.within(steps))
        yield piece


def _starts_with_a_letter(span: Span) -> bool:
    """Whether a line's first character is part of its word, and no bullet.

    The grid must hold the whole word. Unless that is English, the print must be sharp and the
    letters after the first must be no English word.
    """
    if span.start or span.is_scrap or not span.fit or len(span.fit.spelling) != len(span.read):
        return False
    word = span.fit.spelling
    return is_english(word) or (span.is_sharp and not is_english(word[1:]))


def spelt(span: Span, odds: GridOdds) -> str:
    """The span's text, with the letters of its run. Its own accents, case and spaces stay.

    But on an English word that was hard to read, an accent is only a speck or a stroke.
    """
    read = span.read
    if span.fit and is_english(span.fit.spelling) and not span.reads_surely:
        read = "".join(_plain(char, odds) for char in read)
    if not span.fit or span.fit.spelling == odds.spell(read):
        unbarred = read.translate(_UNBARRED) if span.struck > 0.5 else read
        read = unbarred if odds.spell(unbarred) == odds.spell(read) else read
        return read.strip(_STROKE_ENDS) if span.piece.seen else read
    word = span.fit.spelling
    is_upper = sum(map(str.isupper, read)) >= sum(map(str.islower, read))
    text = [
        written(c if is_upper or (not at and read[0].isupper()) else c.lower())
        for at, c in enumerate(word)
    ]
    inked = [at for at, char in enumerate(read) if len(odds.spell(char)) == 1]
    matcher = SequenceMatcher(None, [odds.spell(read[at]) for at in inked], word, autojunk=False)
    for old, new, length in matcher.get_matching_blocks():
        for step in range(length):
            at = inked[old + step]
            text[new + step] = read[at].upper() if text[new + step].isupper() else read[at].lower()
            if step and read[at - 1] == " " and not is_english(word):
                text[new + step] = f" {text[new + step]}"
    return "".join(text)


def _plain(char: str, odds: GridOdds) -> str:
    capital = odds.spell(char) or char
    return capital if char.isupper() else capital.lower()


def _is_word(piece: PlacedText, text: str, has_digits: bool) -> bool:
    """Whether a text is more than a number, a bullet or a dash. A lone 200 may be ZOO."""
    may_be_letters = has_digits or (piece.seen and text == piece.text and len(text) > 2)
    return any(map(str.isalnum if may_be_letters else str.isalpha, wording.unspaced(text)))
