"""A file's classified lines, and blocks of them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from wordsearch.common.spelling import letters
from wordsearch.grid import Grid
from wordsearch.limits import MAX_SIDE
from wordsearch.reading.lines import Kind, Line
from wordsearch.reading.vocabulary import LONGEST_WORD, is_heading, sizes
from wordsearch.solving.sweep import occurring

_SAMPLE = 60


class Block(NamedTuple):
    """The lines from `start` up to `stop`."""

    start: int
    stop: int
    has_gaps: bool = False
    """Packed rows in which a space is an empty cell."""

    @property
    def height(self) -> int:
        return self.stop - self.start


class Page(NamedTuple):
    """A file's classified lines, with those of a second file that holds the bank."""

    lines: list[Line]
    bank_lines: list[Line]

    def rows(self, block: Block) -> list[Line]:
        return self.lines[block.start : block.stop]

    def words_around(self, block: Block) -> list[str]:
        """A sample of the words outside the block."""
        before = self.lines[max(0, block.start - _SAMPLE) : block.start]
        others = [
            *before,
            *self.lines[block.stop : block.stop + _SAMPLE],
            *self.bank_lines[:_SAMPLE],
        ]
        texts = [line.text for line in others if not is_heading(line.text)]
        texts += [line.aside for line in self.rows(block)[:_SAMPLE]]
        return [word for text in texts for word in words_of(text)]

    def held_by(self, block: Block, words: Iterable[str]) -> set[str]:
        """The words that a rough reading of the block holds."""
        rows = [line.text if block.has_gaps else line.cells for line in self.rows(block)]
        width = min(max(map(len, rows)), MAX_SIDE)
        grid = Grid.from_rows(row[:width].ljust(width) for row in rows[:MAX_SIDE])
        return occurring(grid, words)

    def is_boundary(self, at: int) -> bool:
        """Whether something parts line `at` from the one before it."""
        if not 0 < at < len(self.lines):
            return True
        above, line = self.lines[at - 1], self.lines[at]
        return line.number - above.number > 1 or is_separator(above) or is_separator(line)

    def declared_height(self, block: Block) -> int | None:
        """The height that a size line gives to a grid as wide as this block."""
        above = self.lines[: block.start]
        above = above if len(above) <= 8 else [*above[:4], *above[-4:]]
        numbers = [number for line in above for number in sizes(line.text)]
        width = self.lines[block.start].width
        pairs = [numbers[at : at + 2] for at in range(len(numbers) - 1)]
        heights = [sum(pair) - width for pair in pairs if width in pair]
        if any(sizes(line.text) == [width] for line in above):  # one number for a square
            heights.append(width)
        return min(filter(None, heights), key=lambda h: abs(h - block.height), default=None)


def words_of(text: str) -> list[str]:
    words = re.split(r"[\s,;()\[\]]+", text[: _SAMPLE * LONGEST_WORD])
    return [word for word in words if len(letters(word)) > 1]


def is_separator(line: Line) -> bool:
    if line.cells.isalpha() or line.kind is Kind.SEPARATED:
        return False
    return line.kind in (Kind.RULE, Kind.SIZE) or is_heading(line.text)


def are_alike(first: Line, second: Line) -> bool:
    if first.kind is not second.kind:
        return False
    return first.kind is Kind.SEPARATED or (
        first.kind is Kind.PACKED and first.width == second.width
    )
