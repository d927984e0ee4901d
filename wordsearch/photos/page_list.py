"""From the text that is scattered round a grid to its list and title."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import permutations
from math import dist
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from wordsearch.common.dictionary import is_english
from wordsearch.common.spelling import letters, speller
from wordsearch.grid import Grid
from wordsearch.photos import list_choice
from wordsearch.photos.grid_odds import GridOdds
from wordsearch.photos.line_fitting import WITH_MEANING, spans_of
from wordsearch.photos.list_entries import entries_in
from wordsearch.photos.list_layout import LINE_SPACING, Column, PageLine, columns_of, on_page
from wordsearch.photos.placed_text import PlacedText
from wordsearch.photos.text_lines import is_legible
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import Lattice
from wordsearch.puzzle import Puzzle
from wordsearch.sweep import occurring
from wordsearch.text import wording
from wordsearch.text.bits import MISSING, ODDITY, WordSavings
from wordsearch.text.lines import Line
from wordsearch.values.doubts import NO_ODDS, Odds
from wordsearch.values.picture import Box, Pen, PrintedEntry

MISREAD = 0.1
"""The share of its letters in which a key may seem to differ from its grid."""
_NUMBERED = re.compile(r"^\W*\d+[.)]")
_SAME_PRINT = 0.5  # of the smaller of two boxes, which they share if they are round one line
_WHOLE = 0.7  # of a line that reads well: another reading of less is a scrap of it
_FOREIGN = 2 / 3  # of a column's lines, in another alphabet; a list in two languages has half
_LEVEL, _READS_WELL = 0.95, 0.9  # of a title: the cosine of its slant, and its letters' odds
_CLOSE_CALL = 3.0  # bits, which are odds of eight to one
_NO_CHANCE = 50  # bits, or three words: more than a title saves, so it is a list in some odd form
_LONGEST_ENTRY = 3  # words, as a rule


class GridOnPage(NamedTuple):
    """What the list is fitted to."""

    grid: Grid
    axes: Array
    """A matrix whose columns are the unit steps along the grid's rows and down them."""
    top: float
    bottom: float
    odds: Odds = NO_ODDS
    pen: Pen = MappingProxyType({})
    centres: Array | None = None
    """The centres of the grid's cells, in the picture."""
    others: Sequence["GridOnPage"] = ()
    """The grids that share its page."""

    @classmethod
    def at(cls, grid: Grid, cells: Array, centres: Array) -> "GridOnPage":
        terms = np.column_stack([cells, np.ones(len(cells))])
        across = np.linalg.lstsq(terms, centres, rcond=None)[0][0]
        axes = np.array([across, (-across[1], across[0])]).T / np.linalg.norm(across)
        return cls(grid, axes, (centres @ axes)[:, 1].min(), centres[:, 1].max(), centres=centres)

    def is_nearest_to(self, line: PageLine) -> bool:
        """Whether none of the other grids is closer to a line."""
        middle = np.mean([line.piece.left, line.piece.right], axis=0)
        placed = [page.centres for page in (self, *self.others) if page.centres is not None]
        distances = [np.linalg.norm(centres - middle, axis=1).min() for centres in placed]
        return not distances or distances[0] == min(distances)


class PageList(NamedTuple):
    """The word list that was read on a page, and where each entry is printed."""

    puzzle: Puzzle
    """The puzzle, with the doubtful letters of its grid settled by its list."""
    odds: Odds
    printed: dict[str, PrintedEntry]
    columns: list[Column]
    """The columns of print that make up the list."""
    lines: list[PageLine]
    """All that the page has."""
    unread: int = 0
    """How many words of the list are crossed off or covered, and could not be read."""
    close_calls: Sequence[PageLine] = ()
    """The lines that are nearly as cheap the other way, in the list or out of it."""

    @property
    def clickable(self) -> tuple[tuple[str, Box], ...]:
        """Each line with its box. A long one comes word by word, since it is no single entry."""
        pieces = []
        for piece in (line.piece for line in self.lines):
            parts = (
                r"[^\W\d_][\w'-]+" if len(piece.text.split()) > _LONGEST_ENTRY else r"[^\W\d_].*\w"
            )
            pieces += [
                (one[0], piece.box_round(*one.span())) for one in re.finditer(parts, piece.text)
            ]
        return tuple(pieces)


def reading_order(lattice: Lattice) -> tuple[int, float]:
    """A key that sorts a page's grids from the top down, and side by side from the left."""
    (x, y), height = lattice.centres.mean(axis=0), np.ptp(lattice.centres[:, 1])
    return round(y / height), x


def text_of_pieces(pieces: Iterable[PlacedText]) -> str:
    """The text of a page with no grid, column by column."""
    columns = columns_of(on_page(piece, np.eye(2)) for piece in pieces if is_legible(piece))
    return "\n\n".join("\n".join(line.piece.text for line in column) for column in columns)


def read_list(
    page: GridOnPage, pieces: Sequence[PlacedText], other_pages: Iterable[Sequence[PlacedText]] = ()
) -> PageList:
    """The list runs on to another page if the grid holds most of the words which that would add."""
    best = list_of(page, measured(page, pieces))
    for other in filter(None, other_pages):
        joined = _run_on(pieces, other, best.puzzle.entries, page.bottom)
        longer = list_of(page, measured(page, joined))
        added = set(longer.puzzle.entries) - set(best.puzzle.entries)
        if added and 2 * len(occurring(longer.puzzle.grid, added)) >= len(added):
            # A box on another page would be drawn on this one.
            elsewhere = {entry: PrintedEntry(None) for entry in added}
            best, pieces = longer._replace(printed=longer.printed | elsewhere), joined
    return best


def measured(page: GridOnPage, pieces: Iterable[PlacedText]) -> list[PageLine]:
    """The pieces, each with how well it fits the grid. They may still be being read."""
    odds, lines = cache(lambda: _odds_for(page, ())), []
    for piece in pieces:
        if not (piece.seen or page.odds):
            lines.append(_measured_exactly(page, piece))
            continue
        least = 0 if is_legible(piece) else MISSING + ODDITY / 2
        spans = [span for span in spans_of(piece, odds(), is_rough=True) if span.saved > least]
        lines.append(_with_savings(page, piece, [(span.read, span.saved) for span in spans]))
    return lines


def layout_of(page: GridOnPage, lines: Sequence[PageLine]) -> tuple[list[Column], list[PageLine]]:
    """The list's columns and all the page's lines, without the work of settling what they say."""
    best = _with_phrases_whole(page, _best_readings(lines, page.grid))
    return _chosen_columns(_weighed(page, best), page.pen), best


def list_of(page: GridOnPage, lines: Sequence[PageLine]) -> PageList:
    """The list among some measured lines, of which several may be readings of the same print."""
    own = _weighed(page, lines := _with_phrases_whole(page, _best_readings(lines, page.grid)))
    columns = _chosen_columns(own, page.pen)
    odds = _odds_for(page, [line.piece for column in columns for line in column])
    puzzle, printed, unread = entries_in(columns, odds)
    above = sorted(
        (line for line in lines if line.y < page.top and _is_print(line)),
        key=lambda line: (not page.is_nearest_to(line), -line.height),
    )
    listed = {id(line.piece) for line in own if line.margin > 0 and line.piece.seen}
    others = (line.piece.text for line in above[:2] if id(line.piece) not in listed)
    titles = (wording.title_in(text) for text in others if text not in puzzle.entries)
    puzzle = puzzle._replace(title=next(filter(None, titles), ""))
    # A page seldom has no list, so then a line needs more against it to pass without a word.
    lead = _CLOSE_CALL if columns else ODDITY
    close_calls = [line for line in own if abs(line.margin) < min(lead, line.share * line.saved)]
    return PageList(puzzle, odds.odds, printed, columns, lines, unread, close_calls)


def _weighed(page: GridOnPage, lines: list[PageLine]) -> list[PageLine]:
    """The lines that could be for this grid, each with its margin."""
    own = [line for column in _own_columns(page, columns_of(lines)) for line in column]
    margins = list_choice.margins_of(own, page.grid, page.top, page.pen).tolist()
    return [line._replace(margin=margin) for line, margin in zip(own, margins, strict=True)]


def _chosen_columns(lines: list[PageLine], pen: Pen) -> list[Column]:
    """The list's columns. Typeset ones come whole, since the text's tagger can sort them."""
    columns = columns_of(lines)
    if not any(line.piece.seen for line in lines):
        chosen = [column for column in columns if any(line.margin > 0 for line in column)]
        return chosen or [c for c in columns if sum(line.saved for line in c) > _NO_CHANCE]
    if chosen := columns_of(line for line in lines if line.margin > 0):
        return chosen
    if any("→" in line.piece.text for line in lines):  # a quiz, whose answers are no list
        return []
    # Absent or misread words may outweigh the rest of their list, which is still no chance.
    saved = [[line.saved for line in column if line.share == 1] for column in columns]
    if sum(sum(own) for own in saved if own[1:]) > _NO_CHANCE:
        return [column for column, own in zip(columns, saved, strict=True) if own[1:]]
    # A close call is listed, unless marks show that the real list is elsewhere.
    close = (line for line in lines if line.share == 1 and line.margin > -_CLOSE_CALL)
    return [] if list_choice.is_much_marked(pen) else columns_of(close)


def _odds_for(page: GridOnPage, pieces: Sequence[PlacedText]) -> GridOdds:
    return GridOdds(page.grid, page.odds, page.pen, (p.text for p in pieces if not p.seen))


def _measured_exactly(page: GridOnPage, piece: PlacedText) -> PageLine:
    """How well a typeset line fits the grid. It is quick enough for a whole book."""
    held = WordSavings(page.grid).savings(Line(0, piece.text).possible_entries)
    return _with_savings(page, piece, [(word, bits + MISSING) for word, bits in held.items()])


def _with_savings(page: GridOnPage, piece: PlacedText, words: list[tuple[str, float]]) -> PageLine:
    """A line and what its words save. If it gives a meaning, only the entry before that counts."""
    text = _NUMBERED.sub("", piece.text)
    if meant := WITH_MEANING.match(text):
        entry = [word for word in words if letters(word[0]) in letters(meant[1])]
        if 2 * sum(saved for _, saved in entry) > sum(saved for _, saved in words):
            text, words = meant[1], entry
    share = sum(len(letters(word)) for word, _ in words) / max(1, len(letters(text)))
    return on_page(piece, page.axes, sum(saved for _, saved in words), min(1, share))


def _best_readings(lines: Sequence[PageLine], grid: Grid) -> list[PageLine]:
    """The lines, with only the best-fitting whole reading of any print that was read twice."""
    is_letter = str.isalnum if sum(map(str.isdigit, grid.cells)) > 1 else str.isalpha

    def is_same_print(one: PageLine, other: PageLine) -> bool:
        across = min(one.right, other.right) - max(one.left, other.left)
        is_level = abs(one.y - other.y) < max(one.height, other.height) * _SAME_PRINT
        return is_level and across > _SAME_PRINT * min(one.width, other.width)

    kept: list[PageLine] = []
    for line in lines:
        has_letters = sum(map(is_letter, line.piece.text)) > 1 or line.saved > MISSING  # as Z00 has
        if not (has_letters and (line.saved or is_legible(line.piece))):
            continue
        same = [one for one in kept if line.piece.seen and is_same_print(line, one)]
        is_scrap = any(_is_print(one) and line.width < _WHOLE * one.width for one in same)
        # A later reading must be plainly better or make a word, or the luckiest would always win.
        is_word, *were_words = (is_english(letters(one.piece.text)) for one in (line, *same))
        lead = 0 if is_word and not any(were_words) else MISSING
        is_better = line.saved > sum(one.saved for one in same) + lead
        if not same or (is_better and not is_scrap):
            kept = [*(one for one in kept if not any(one is old for old in same)), line]
    return kept


def _with_phrases_whole(page: GridOnPage, lines: list[PageLine]) -> list[PageLine]:
    """The lines, with two neighbours joined wherever they make one run of the grid."""
    whole: list[PageLine | None] = [*lines]
    held = [(at, line) for at, line in enumerate(lines) if line.saved and line.piece.seen]
    for (at, one), (to, other) in permutations(held, 2):
        is_next = abs(other.left - one.right) < one.height and abs(other.y - one.y) < one.height / 2
        if is_next and whole[at] is one and whole[to] is other:
            (both,) = measured(page, [one.piece.followed_by(other.piece)])
            if both.saved > one.saved + other.saved + ODDITY / 2:  # it needs only one place
                whole[at], whole[to] = both, None
    return [line for line in whole if line]


def _own_columns(page: GridOnPage, columns: list[Column]) -> list[Column]:
    """Grids may share one list. But a column that repeats a nearer one is another grid's copy."""
    columns = [column for column in columns if _is_for(page, column)]
    near = {
        line.piece.text for c in columns if page.is_nearest_to(c[0]) for line in c if line.saved
    }
    return [
        column
        for column in columns
        if page.is_nearest_to(column[0]) or near.isdisjoint(line.piece.text for line in column)
    ]


def _is_for(page: GridOnPage, column: Column) -> bool:
    """Whether a column could be for this grid: it is in its alphabet, and fits no other better."""
    spell, texts = speller(page.grid.cells), [line.piece.text for line in column]
    if sum(set(spell(text)).isdisjoint(page.grid.cells) for text in texts) > _FOREIGN * len(texts):
        return False
    words = {word for text in texts for word in Line(0, text).possible_entries}
    own = sum(line.saved for line in column)
    theirs = (sum(WordSavings(other.grid).savings(words).values()) for other in page.others)
    return all(saved <= own + ODDITY for saved in theirs)


def _is_print(line: PageLine) -> bool:
    """Whether a line is level and reads well, as a border or a slanted banner does not."""
    is_level = line.width > _LEVEL * dist(line.piece.left, line.piece.right)
    return is_level and (not line.piece.seen or line.piece.seen.sureness.mean() > _READS_WELL)


def _run_on(
    pieces: Sequence[PlacedText], page: Sequence[PlacedText], entries: Sequence[str], bottom: float
) -> list[PlacedText]:
    """Two pages as one: the second starts on the line under the first one's last entry."""
    listed = [piece for piece in pieces if any(entry in piece.text for entry in entries)]
    end = max([bottom, *(piece.left[1] for piece in listed)])
    first = min(page, key=lambda piece: piece.left[1])
    drop = end + LINE_SPACING / 2 * first.height - first.left[1]
    return [piece for piece in pieces if piece.left[1] < end + piece.height / 2] + [
        p._replace(left=(p.left[0], p.left[1] + drop), right=(p.right[0], p.right[1] + drop))
        for p in page
    ]
