"""A block of lines as a grid: its rectangle of cells, and what that reading costs."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import gcd, isqrt, prod

from wordsearch.common.dictionary import is_english
from wordsearch.common.plain_text import count
from wordsearch.common.spelling import letters, letters_and_gaps, with_turkish_i
from wordsearch.common.work import InputError
from wordsearch.grid import GAP, MAX_SIDE, Grid, check_grid_size
from wordsearch.text import bits, wording
from wordsearch.text.bits import LONGEST_WORD, WordSavings
from wordsearch.text.lines import Line, commonest

_Row = tuple[Line, str]
NEARBY = 60
"""How many lines on either side of a grid give words to test it with."""
STRAY_LINE = 3
"""Oddities. At this price any line at all can stand among the rows."""
_MAX_TESTED_CELLS = 10_000  # a larger grid is plain from its letters alone
_SIZE_LINES = 4  # how far above a grid its size may be stated


class Rows:
    """Each line's cells as they would stand in the grid. They may still be unequal."""

    def __init__(self, lines: Sequence[Line], is_drawn: bool) -> None:
        self.separator = commonest(line.separator for line in lines)
        if pitch := 1 if is_drawn else self.separator == " " and _pitch_of_shape(lines):
            rows = list(_by_column(lines, pitch))
        elif self.separator.strip(" "):
            rows = _from_fields(lines, self.separator)
        else:  # without stray marks, unless a row needs them as empty cells to fit
            width = commonest(line.width for line in lines)
            slipped = {line for line in lines if line.has_slip and line.width != width}
            rows = [
                (line, letters(line.cells) if line in slipped else line.cells) for line in lines
            ]
        self.lines, self.texts = [line for line, _ in rows], [text for _, text in rows]
        self.height, self.width = len(rows), commonest(map(len, self.texts)) or 1

    def rough_grid(self, texts: Sequence[str] = ()) -> Grid:
        cells = "".join(text[: self.width].ljust(self.width) for text in texts or self.texts)
        return Grid(letters_and_gaps(with_turkish_i(cells)), self.width)

    def possible_grids(self) -> Iterator[Grid]:
        """The rough grid and, if one row is odd, that grid without it or with its slip mended."""
        yield self.rough_grid()
        odd = [at for at, text in enumerate(self.texts) if len(text) != self.width]
        if len(odd) != 1 or self.width > LONGEST_WORD:
            return
        above, text, below = self.texts[: odd[0]], self.texts[odd[0]], self.texts[odd[0] + 1 :]
        yield self.rough_grid([*above, *below])
        for slip in range(self.width):
            if len(text) == self.width - 1:
                yield self.rough_grid([*above, text[:slip] + GAP + text[slip:], *below])
            elif len(text) == self.width + 1:
                yield self.rough_grid([*above, text[:slip] + text[slip + 1 :], *below])

    def exact_grid(self) -> Grid:
        check_grid_size(self.height, self.width, self.lines[0].number)
        for line, text in zip(self.lines, self.texts, strict=True):
            if len(text) != self.width:
                cause = f"this row has {count(len(text), 'cell')}, but the others have {self.width}"
                raise InputError(cause, line.number)
        return self.rough_grid()

    def folded(self, stated: Sequence[int], words: Collection[str]) -> Grid | None:
        """One row or column as several rows, if that holds more words or is too long for a row."""
        cells = letters_and_gaps("".join(self.texts)) if min(self.height, self.width) == 1 else ""
        is_stated = len(stated) == 2 and stated[0] * stated[1] == len(cells)
        widths = stated[::-1] if is_stated else [isqrt(len(cells))]
        if min(widths) < 3 or not (is_stated or widths[0] ** 2 == len(cells)):
            return None
        check_grid_size(len(cells) // widths[0], widths[0])
        could_be_row = not is_stated and len(cells) <= (MAX_SIDE if words else LONGEST_WORD)
        widths = [len(cells), *widths] if could_be_row else widths
        grids = [Grid(cells, width) for width in widths]
        best = max(grids, key=lambda grid: len(WordSavings(grid).savings(words)))
        return best if best.height > 1 else None


def _from_fields(lines: Sequence[Line], delimiter: str) -> list[_Row]:
    """Delimited rows, where an empty field is either a cell of a shape or mere padding."""
    filled = [line for line in lines if line.cells.strip()] or lines
    margin = min(line.width - len(line.cells.lstrip()) for line in filled)
    cores = [line.cells[margin:].rstrip() for line in filled]
    is_even = len({line.width for line in lines}) == 1 and not any(line.aside for line in lines)
    if GAP not in "".join(cores) and (len(set(map(len, cores))) == 1 or not is_even):
        return list(zip(filled, cores, strict=True))
    right = max(len(line.cells.rstrip()) for line in lines)
    # Editors strip trailing tabs, and words beside the grid shorten a row too.
    is_padded = is_even or delimiter == "\t" or any(line.aside for line in lines)
    return [(line, line.cells[:right].ljust(right) if is_padded else line.cells) for line in lines]


def _pitch_of_shape(lines: Sequence[Line]) -> int:
    """The distance between columns, or 0 if the spacing draws a rectangle and not a shape."""
    extents = [len(line.text.rstrip()) for line in lines]
    is_equal = len({line.width for line in lines}) == 1 and not lines[0].is_framed
    if is_equal and 2 * extents.count(commonest(extents)) > len(lines):
        return 0  # even if some rows are out of line
    if any(line.has_slip or line.aside or line.separator != " " for line in lines):
        return 0
    layouts = {re.sub(r"\S", "x", line.text.rstrip()) for line in lines}
    columns = sorted({mark.start() for layout in layouts for mark in re.finditer("x", layout)})
    pitch = gcd(*(column - columns[0] for column in columns)) or 2
    if lines[0].is_framed and pitch % 2 == 0:  # even if a sparse grid uses every other column
        return 2
    has_gaps = lines[0].is_framed or any(GAP in layout[columns[0] :: pitch] for layout in layouts)
    return pitch if pitch > 1 and has_gaps else 0


def _by_column(lines: Sequence[Line], pitch: int) -> Iterator[_Row]:
    """Rows whose cells are known by where they stand on the line. A blank line is an empty row."""
    margin = min(len(line.text) - len(line.text.lstrip()) for line in lines)
    columns = slice(margin, max(len(line.text.rstrip()) for line in lines), pitch)
    width = len(range(columns.stop)[columns])
    steps = [below.number - above.number for above, below in pairwise(lines)]
    spacing = 2 if len(steps) > 2 and not any(step % 2 for step in steps) else 1
    check_grid_size(min(sum(steps) // spacing, MAX_SIDE + 1), width, lines[0].number)
    for line, step in zip(lines, [spacing, *steps], strict=True):
        yield from [(line, GAP * width)] * (step // spacing - 1)
        yield line, line.text[columns].ljust(width)


class Block:
    """The lines of a page from `start` up to `stop`. If it is drawn, a space is an empty cell."""

    def __init__(
        self, page: list[Line], word_file: Sequence[Line], span: range, is_drawn: bool
    ) -> None:
        self._page, self._word_file, self.is_drawn = page, word_file, is_drawn
        self.start, self.stop, self.lines = span.start, span.stop, page[span.start : span.stop]

    def moved(self, start: int, stop: int) -> "Block":
        return Block(self._page, self._word_file, range(start, stop), self.is_drawn)

    def overlaps(self, other: "Block") -> bool:
        return self.start < other.stop and other.start < self.stop

    @cached_property
    def rows(self) -> Rows:
        return Rows(self.lines, self.is_drawn)

    @cached_property
    def saving(self) -> float:
        oddities = self._odd_rows() + self.odd_shape + self.open_edges
        gaps = "".join(self.rows.texts).count(GAP) if self.is_drawn else 0  # a bit for each
        return self.saved_by_letters + self.saved_by_words - oddities * bits.ODDITY - gaps

    @cached_property
    def saved_by_letters(self) -> float:
        return sum(line.bits_as_text - line.bits_as_row for line in self.lines)

    @cached_property
    def saved_by_words(self) -> float:
        rows = self.rows
        if rows.height * rows.width > _MAX_TESTED_CELLS:
            return 0
        words = self.words_around()
        saved = max(
            sum(bits.WordSavings(way).savings(words).values()) for way in rows.possible_grids()
        )
        # Whole rows may be words too: in a word square, or where no list names what is hidden.
        spelt = [word for row in rows.texts if is_english(word := row.strip().upper())]
        is_likely = rows.height > 1 and (not saved or 2 * len(spelt) >= rows.height)
        spelt = [word for word in spelt if word not in words]  # which have saved their bits
        spare = sum(len(word) * bits.LETTER - bits.as_word(word) for word in spelt) - bits.ODDITY
        return saved + max(0, spare) if is_likely else saved

    def words_around(self) -> set[str]:
        """The words that it might hold. A row that is repeated beside it proves nothing.

        Nor does a title among its rows, whose words a footer may have too.
        """
        page, own = self._page, self.lines[:NEARBY]
        near = page[max(0, self.start - NEARBY) : self.start] + page[self.stop : self.stop + NEARBY]
        rows = {line.cells[::way] for line in own for way in (1, -1)}
        edges = (own[0].paragraph, self.lines[-1].paragraph)
        near = [line for line in near if not (line.paragraph in edges and line.cells in rows)]
        near += [*self._word_file[:NEARBY], *(Line(0, line.aside) for line in own)]
        spaced = (line for line in own if line.has_slip)
        titles = (line for line in spaced if all(map(is_english, map(letters, line.text.split()))))
        spelt = {word for line in titles for word in line.possible_entries}
        return {word for line in near for word in line.possible_entries} - spelt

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
        """The oddities of its shape. A grid has the size stated above it, or is roughly square."""
        sides = (self.rows.height, self.rows.width)
        if min(sides) == 1 < len(self.stated_sizes) and prod(self.stated_sizes[-2:]) == max(sides):
            return 0  # it is to be folded
        if self.stated_heights:
            is_far = not self._page[self.start - 1].is_break
            return (1 if is_far else 0) + (0 if sides[0] in self.stated_heights else 2)
        return 0 if sides[0] == sides[1] else 2 if 2 * min(sides) < max(sides) else 1

    @property
    def open_edges(self) -> int:
        """How many of its two edges have nothing to part it from the text beyond."""
        above, below = (self._page[at : at + 1] for at in (self.start - 1, self.stop))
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
        oddities = [is_shape, self.is_drawn].count(True)
        if not is_shape and len(self.lines) > 1:
            oddities += self.lines[-1].paragraph - self.lines[0].paragraph
            is_last_apart = self.lines[-1].paragraph != self.lines[-2].paragraph
            if is_last_apart and not rows.separator:  # just how a list would start
                oddities += 2
        for line, row in zip(rows.lines, rows.texts, strict=True):
            has_odd_case = line.case == "title" or line.case not in (case, "mixed")
            has_slip = line.has_slip and not self.is_drawn
            own = [line.separator != rows.separator, has_odd_case, has_slip].count(True)
            oddities += min(STRAY_LINE, abs(len(row) - rows.width) + own)
        return oddities
