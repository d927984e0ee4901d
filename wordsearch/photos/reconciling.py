"""The list and the grid correct each other, but only where the recogniser was unsure.

A change costs the bits by which the recogniser preferred what it read. It is made if the word
that then fits saves more. Only a cell that is marked doubtful can change, so a misprint that is
plain on the page stays a near miss.
"""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from heapq import nsmallest
from itertools import chain, compress, product, repeat, takewhile
from math import inf, isfinite, log2
from typing import NamedTuple

from wordsearch.common.dictionary import is_english
from wordsearch.common.spelling import letters, speller
from wordsearch.direction import Direction
from wordsearch.doubts import Odds, doubts_in
from wordsearch.grid import GAP, Grid
from wordsearch.picture import PlacedText
from wordsearch.point import Point
from wordsearch.readings import Reading
from wordsearch.solution import Match
from wordsearch.text.bits import (
    ENGLISH_WORD,
    LETTER,
    ODDITY,
    WordSavings,
    as_place,
)

_MAX_BITS = 8  # what it costs, at most, to read a doubtful cell as any letter
_CHANCE_WORD, _LONGEST_HIDDEN = 5, 14  # letters; the short words of any grid prove nothing
_SPELLINGS = 40  # of one line, the likeliest
_LOOK_ALIKES = {"l": "I", "I": "l", "1": "Il", "0": "O", "|": "Il"}
_TICK = re.compile(r"^\w (?=\w{3})|(?<=\w{3}) \w$")  # which reads as a V or an X on its own


class _Place(NamedTuple):
    saved: float
    """The bits that a word saves by standing here."""
    letters: Mapping[Point, str]


_NOWHERE = _Place(-inf, {})


def with_odds(reading: Reading, odds: Odds) -> Reading:
    return reading._replace(odds=odds, doubts=doubts_in(odds))


def respell_pieces(pieces: Sequence[PlacedText], reading: Reading) -> list[PlacedText]:
    """Recognised lines, respelt where another likely spelling is in the grid.

    A line stays as it was read if it costs less to change the grid's doubtful letters.
    """
    word_savings = WordSavings(reading.puzzle.grid)

    def saved(text: str) -> float:
        words = {text, *re.split(r"[\s,;]+", text)} - {""}
        held = word_savings.savings(words)
        return held.get(text) or sum(held.values())

    def respelt(piece: PlacedText) -> PlacedText:
        if not piece.guesses or word_savings.savings([piece.text]):
            return piece
        worth = {chars: saved("".join(chars)) - cost for cost, chars in _spellings(piece)}
        best = max(worth, key=worth.__getitem__)
        if worth[best] <= saved(piece.text) + 1:
            return piece
        as_read = _best_place(reading, piece.text) or _NOWHERE
        return _spelt_as(piece, best) if worth[best] > as_read.saved else piece

    return [respelt(piece) for piece in _without_bullets(pieces, word_savings)]


def _without_bullets(
    pieces: Sequence[PlacedText], word_savings: WordSavings
) -> Iterator[PlacedText]:
    """The pieces without the boxes, bullets and ticks that were read as letters.

    One word with a letter too many may be a misprint, but several with the same one cannot be.
    """

    def saved(text: str) -> float:
        return word_savings.savings([text]).get(text, 0)

    missing = [
        piece for piece in pieces if piece.guesses and not word_savings.savings([piece.text])
    ]
    starts = Counter(
        p.text[:n]
        for p in missing
        for n in (1, 2)
        if saved(p.text[n:]) and not (n > 1 and saved(p.text[1:]))
    )
    is_bulleted = starts.total() > max(1, sum(saved(piece.text) > 0 for piece in pieces))
    bullets = [re.escape(start) for start, times in starts.items() if times > 1 or is_bulleted]
    bullet = re.compile(f"^(?:{'|'.join(sorted(bullets, reverse=True))}) ?(?=\\w{{3}})")
    for piece in pieces:
        bare, unticked = _without(piece, bullet), _without(piece, _TICK)
        if piece not in missing:  # though the grid may have the bullet's letter there by chance
            is_chance = is_english(letters(bare.text)) and not is_english(letters(piece.text))
            yield bare if is_chance else piece
        elif word_savings.savings([unticked.text]):
            yield unticked
        else:
            yield bare if is_bulleted or word_savings.savings([bare.text]) else piece


def could_hold(reading: Reading, entry: str) -> bool:
    """Whether the grid has an entry, or would have if a doubtful letter were read otherwise."""
    return _best_place(reading, entry) is not None


def settle_letters(reading: Reading, copied: Container[str] = ()) -> Reading:
    """Settle every doubtful letter that a listed word passes through, but for `copied` words."""
    grid = reading.puzzle.grid
    if not reading.odds:
        return reading
    if not reading.puzzle.entries:
        weighed = {
            cell: _with_hidden_words(grid, cell, reading.odds[cell], as_place(grid))
            for cell in reading.doubts
        }
        return _with_changed_odds(reading, weighed)
    entries = (entry for entry in reading.puzzle.entries if letters(entry) not in copied)
    places = {entry: _best_place(reading, entry) for entry in entries}
    plainest_first = sorted(places, key=lambda entry: -(places[entry] or _NOWHERE).saved)
    for entry in plainest_first:
        if not (place := places[entry] and _best_place(reading, entry)):
            continue
        doubtful = {at: letter for at, letter in place.letters.items() if at in reading.doubts}
        if place.saved > ODDITY:
            reading = _with_changed_odds(reading, {at: {c: 1} for at, c in doubtful.items()})
        else:  # a short word could fit by chance, so its letters are taken but stay doubtful
            put_first = {at: _put_first(c, reading.odds[at]) for at, c in doubtful.items()}
            reading = _with_changed_odds(reading, put_first)
    return reading


def _with_changed_odds(reading: Reading, changed: Odds) -> Reading:
    grid = reading.puzzle.grid
    cells = list(grid.cells)
    for cell, likely in changed.items():
        cells[grid.index_of(cell)] = next(iter(likely), GAP)
    puzzle = reading.puzzle._replace(grid=Grid("".join(cells), grid.width))
    return with_odds(reading._replace(puzzle=puzzle), {**reading.odds, **changed})


def _put_first(letter: str, likely: Mapping[str, float]) -> Mapping[str, float]:
    if letter == next(iter(likely)):
        return likely
    return {letter: 0.5} | {other: odds / 2 for other, odds in likely.items() if other != letter}


def _with_hidden_words(
    grid: Grid, point: Point, likely: Mapping[str, float], place_bits: float
) -> dict[str, float]:
    """A cell's odds, given that a puzzle hides words even where no list names them."""

    def run_from(shift: Point) -> str:
        points = (point.move_point(shift, steps) for steps in range(1, _LONGEST_HIDDEN))
        return "".join(map(grid.at, takewhile(grid.has, points)))

    sides = [
        (run_from(way.opposite.point_shift)[::-1], run_from(way.point_shift)) for way in Direction
    ]
    weighed = {}
    for letter, chance in likely.items():
        runs = (
            before[start:] + letter + after[:stop]
            for before, after in sides
            for start, stop in product(range(len(before) + 1), range(len(after) + 1))
        )
        longest = max(
            (len(run) for run in runs if len(run) > _CHANCE_WORD and is_english(run)), default=0
        )
        weighed[letter] = chance * (1 + 2 ** (longest * LETTER - ENGLISH_WORD - place_bits))
    total = sum(weighed.values())
    return {
        letter: weighed[letter] / total for letter in sorted(weighed, key=lambda c: -weighed[c])
    }


def _best_place(reading: Reading, entry: str) -> _Place | None:
    """The line that most cheaply reads as an entry, if that is likelier than its being missing."""
    grid = reading.puzzle.grid
    words = dict.fromkeys([speller(grid.cells)(entry), letters(entry)])
    places = (
        _Place(len(word) * LETTER - as_place(grid) - cost, dict(zip(points, word, strict=True)))
        for word in filter(None, words)
        for cost, points in _placements(word, reading)
        if not cost or len(word) * LETTER + ODDITY > as_place(grid) + cost
    )
    return max(places, key=lambda place: place.saved, default=None)


def _placements(word: str, reading: Reading) -> Iterator[tuple[float, list[Point]]]:
    """The lines that could read as a word, each with what that would cost."""

    def cost(cell: Point, letter: str) -> float:
        likely = reading.odds.get(cell, {})
        if letter == next(iter(likely), None):
            return 0
        if cell not in reading.doubts:
            return inf
        return min(_MAX_BITS, log2(max(likely.values()) / likely.get(letter, 2**-_MAX_BITS / 2)))

    for start in (cell for cell in reading.odds if cost(cell, word[0]) < inf):
        for way in Direction:
            cells = (start.move_point(way.point_shift, at) for at in range(len(word)))
            costs = list(takewhile(isfinite, map(cost, cells, word)))
            if len(costs) == len(word):
                yield sum(costs), Match(start, way, len(word)).points


def _spellings(piece: PlacedText) -> list[tuple[float, tuple[str, ...]]]:
    """The likeliest ways to read a piece, each with its cost and its characters."""
    spellings: list[tuple[float, tuple[str, ...]]] = [(0, ())]
    for odds, struck in zip(piece.guesses, chain(piece.struck, repeat(0)), strict=False):
        best = max(odds, key=odds.__getitem__)
        costs = dict.fromkeys(_LOOK_ALIKES.get(best, ""), 1.0)
        costs |= {char: log2(odds[best] / chance) for char, chance in odds.items() if chance}
        if struck > 0.5:  # a stroke hides letters, and a word's start is in the grid too
            costs.pop("", None)
        longer = (
            (cost + more, (*chars, char))
            for cost, chars in spellings
            for char, more in costs.items()
        )
        spellings = nsmallest(_SPELLINGS, longer)
    return spellings


def _spelt_as(piece: PlacedText, chars: Sequence[str]) -> PlacedText:
    """The piece with another character, or none, in place of each."""
    guesses, struck = list(compress(piece.guesses, chars)), list(compress(piece.struck, chars))
    return piece._replace(text="".join(chars), guesses=guesses, struck=struck)


def _without(piece: PlacedText, mark: re.Pattern[str]) -> PlacedText:
    marked = {at for found in mark.finditer(piece.text) for at in range(*found.span())}
    return _spelt_as(piece, ["" if at in marked else char for at, char in enumerate(piece.text)])
