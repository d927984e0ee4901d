"""The list and the grid correct each other, but only where the recogniser was unsure.

A change costs the bits by which the recogniser preferred what it read. It is made if the word
that then fits saves more. So a misprint that is plain on the page stays a near miss.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from heapq import nsmallest
from itertools import product, takewhile
from math import log2

from wordsearch.common.doubts import Odds, doubts_in
from wordsearch.common.pieces import Piece
from wordsearch.common.spelling import letters, speller
from wordsearch.direction import Direction
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.reading.reading import Reading
from wordsearch.reading.text.bits import ENGLISH_WORD, LETTER, ODDITY, Holder, as_place, is_english
from wordsearch.solution import Match

_MAX_BITS = 8  # a letter less likely than 1 in 256 was not in doubt
_CHANCE_WORD, _LONGEST_HIDDEN = 5, 14  # letters; the short words of any grid prove nothing
_SPELLINGS = 40  # of one line, the likeliest
_LOOK_ALIKES = {"l": "I", "I": "l", "1": "Il", "0": "O", "|": "Il"}
_TICK_BOX = re.compile(r"[Oo0DQ□○◯] ?(?=\w{3})")


def with_odds(reading: Reading, odds: Odds) -> Reading:
    return reading._replace(odds=odds, doubts=doubts_in(odds))


def respell_pieces(pieces: Sequence[Piece], grid: Grid) -> list[Piece]:
    """Recognised lines, respelt where another likely spelling is in the grid."""
    holder = Holder(grid)

    def saved(text: str) -> float:
        words = {text, *re.split(r"[\s,;]+", text)} - {""}
        held = holder.savings(words)
        return held.get(text) or sum(held.values())

    def respelt(piece: Piece) -> str:
        worth = {text: saved(text) - cost for cost, text in _spellings(piece)}
        best = max(worth, key=worth.__getitem__, default=piece.text)
        is_clear = best != piece.text and worth[best] > saved(piece.text) + 1
        return best if is_clear and not holder.savings([piece.text]) else piece.text

    # A box to tick before each word is read as a letter, and plainly so.
    boxed = {
        at: piece
        for at, piece in enumerate(pieces)
        if piece.guesses and _TICK_BOX.match(piece.text)
    }
    bare = {at: p._replace(text=p.text[1:], guesses=p.guesses[1:]) for at, p in boxed.items()}
    gains = sum(saved(bare[at].text) > saved(piece.text) for at, piece in boxed.items())
    if gains > 1 and 2 * gains > len(boxed):
        pieces = [
            bare[at] if at in bare and not holder.savings([p.text]) else p
            for at, p in enumerate(pieces)
        ]
    return [piece._replace(text=respelt(piece)) if piece.guesses else piece for piece in pieces]


def settle_letters(reading: Reading) -> Reading:
    """Settle every doubtful letter that a listed word passes through."""
    grid, odds = reading.puzzle.grid, dict(reading.odds)
    if not odds:
        return reading
    place_bits = as_place(grid)
    spell, cells = speller(grid.cells), list(grid.cells)
    if not reading.puzzle.entries:
        for cell in reading.doubts:
            odds[cell] = _with_hidden_words(grid, Point(*cell), odds[cell], place_bits)
            cells[grid.index_of(Point(*cell))] = next(iter(odds[cell]), GAP)
    for entry in sorted(reading.puzzle.entries, key=len, reverse=True):
        for word in dict.fromkeys([letters(entry), spell(entry)]):
            cost, points = min(_placements(word, odds), default=(0, []))
            if points and cost + ODDITY < len(word) * LETTER - place_bits:
                for point, letter in zip(points, word, strict=True):
                    cells[grid.index_of(point)], odds[point] = letter, {letter: 1}
                break
    puzzle = reading.puzzle._replace(grid=Grid("".join(cells), grid.width))
    return with_odds(reading._replace(puzzle=puzzle), odds)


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


def _placements(word: str, odds: Odds) -> Iterator[tuple[float, list[Point]]]:
    """The lines that could read as a word, each with what that would cost."""
    starts = [Point(*cell) for cell, likely in odds.items() if word[:1] in likely]
    for points in (Match(start, way, len(word)).points for start in starts for way in Direction):
        likelies = [odds.get(point, {}) for point in points]
        if all(letter in likely for letter, likely in zip(word, likelies, strict=True)):
            costs = [
                log2(max(o.values()) / o[letter]) for letter, o in zip(word, likelies, strict=True)
            ]
            if max(costs) <= _MAX_BITS:
                yield sum(costs), points


def _spellings(piece: Piece) -> list[tuple[float, str]]:
    spellings = [(0.0, "")]
    for odds in piece.guesses:
        best = max(odds, key=odds.__getitem__)
        costs = dict.fromkeys(_LOOK_ALIKES.get(best, ""), 1.0)
        costs |= {char: log2(odds[best] / chance) for char, chance in odds.items()}
        longer = (
            (cost + more, text + char) for cost, text in spellings for char, more in costs.items()
        )
        spellings = nsmallest(_SPELLINGS, longer)
    return spellings
