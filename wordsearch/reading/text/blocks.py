"""How many bits are saved by calling a block of lines a grid."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from wordsearch.grid import GAP
from wordsearch.reading.text import bits, cells, wording
from wordsearch.reading.text.lines import Line, commonest

NEARBY = 60
"""How many lines on either side of a grid give words to test it with."""
STRAY_LINE = 3
"""Oddities. At this price any line at all can stand among the rows."""
_MAX_TESTED_CELLS = 10_000  # a larger grid is plain from its letters alone
_SIZE_LINES = 4  # how far above a grid its size may be stated


class Block:
    """The lines of a page from `start` up to `stop`. If it is drawn, a space is an empty cell."""

    def __init__(self, page: list[Line], bank: Sequence[Line], span: range, is_drawn: bool) -> None:
        self._page, self._bank, self.is_drawn = page, bank, is_drawn
        self.start, self.stop, self.lines = span.start, span.stop, page[span.start : span.stop]

    def moved(self, start: int, stop: int) -> "Block":
        return Block(self._page, self._bank, range(start, stop), self.is_drawn)

    def overlaps(self, other: "Block") -> bool:
        return self.start < other.stop and other.start < self.stop

    @cached_property
    def rows(self) -> cells.Rows:
        return cells.Rows(self.lines, self.is_drawn)

    @cached_property
    def saving(self) -> float:
        oddities = self._odd_rows() + self.odd_shape + self.open_edges
        gaps = "".join(self.rows.texts).count(GAP) if self.is_drawn else 0  # a bit for each
        return self.saved_by_letters + self.saved_by_words - oddities * bits.ODDITY - gaps

    @cached_property
    def saved_by_letters(self) -> float:
        return sum(line.bits_as_text - line.letter_count * bits.LETTER for line in self.lines)

    @cached_property
    def saved_by_words(self) -> float:
        rows = self.rows
        if rows.height * rows.width > _MAX_TESTED_CELLS:
            return 0
        words = self.words_around()
        saved = max(sum(bits.Holder(way).savings(words).values()) for way in rows.possible_grids())
        # Whole rows may be words too: in a word square, or where no list names what is hidden.
        spelt = [word for row in rows.texts if bits.is_english(word := row.strip().upper())]
        spare = sum(len(word) * bits.LETTER - bits.as_word(word) for word in spelt) - bits.ODDITY
        is_likely = rows.height > 1 and (not saved or 2 * len(spelt) >= rows.height)
        return saved + max(0, spare) * is_likely

    def words_around(self) -> set[str]:
        """The words that it might hold. A row that is repeated right beside it proves nothing."""
        page, own = self._page, self.lines[:NEARBY]
        near = page[max(0, self.start - NEARBY) : self.start] + page[self.stop :][:NEARBY]
        rows = {line.cells[::way] for line in own for way in (1, -1)}
        edges = (own[0].paragraph, self.lines[-1].paragraph)
        near = [line for line in near if not (line.paragraph in edges and line.cells in rows)]
        near += [*self._bank[:NEARBY], *(Line(0, line.aside) for line in own)]
        return {word for line in near for word in line.possible_entries}

    @cached_property
    def stated_sizes(self) -> list[int]:
        above = self._page[max(0, self.start - _SIZE_LINES) : self.start]
        return [number for line in above for number in wording.sizes(line.text)]

    @cached_property
    def stated_heights(self) -> list[int]:
        width = self.rows.width
        return [sum(pair) - width for pair in pairwise(self.stated_sizes) if width in pair]

    @property
    def odd_shape(self) -> int:
        """A grid has the size stated just above it, or else is square, or at least not long."""
        sides = (self.rows.height, self.rows.width)
        if self.stated_heights:
            is_far = not self._page[self.start - 1].is_break
            return is_far + 2 * (sides[0] not in self.stated_heights)
        return (min(sides) < max(sides)) + (2 * min(sides) < max(sides))

    @property
    def open_edges(self) -> int:
        """How many of its two edges have nothing to part it from the text beyond."""
        above, below = self._page[self.start - 1 : self.start], self._page[self.stop :][:1]
        edges = [(line, self.lines[0]) for line in above] + [
            (line, self.lines[-1]) for line in below
        ]
        return sum(
            beyond.paragraph == row.paragraph and not beyond.is_break for beyond, row in edges
        )

    def _odd_rows(self) -> int:
        """Every way in which a row differs from most."""
        rows, case = self.rows, commonest(line.case for line in self.lines)
        is_shape = any(GAP in row for row in rows.texts)
        oddities = is_shape + self.is_drawn
        if not is_shape and len(self.lines) > 1:
            oddities += self.lines[-1].paragraph - self.lines[0].paragraph
            is_last_apart = self.lines[-1].paragraph != self.lines[-2].paragraph
            oddities += 2 * (is_last_apart and not rows.separator)  # just how a bank would start
        for line, row in zip(rows.lines, rows.texts, strict=True):
            own = abs(len(row) - rows.width) + (line.separator != rows.separator)
            own += line.case == "title" or line.case not in (case, "mixed")
            oddities += min(STRAY_LINE, own + (line.has_slip and not self.is_drawn))
        return oddities
