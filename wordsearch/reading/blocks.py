"""Step 2: find the block of lines that is most like a grid."""

import re
from collections.abc import Iterable, Iterator
from heapq import nlargest
from math import isqrt
from typing import NamedTuple

from wordsearch.common.errors import InputError
from wordsearch.common.spelling import letters
from wordsearch.grid import Grid
from wordsearch.limits import MAX_SIDE
from wordsearch.reading.lines import Kind, Line, blanks_between
from wordsearch.reading.vocabulary import (
    LONGEST_WORD,
    case_of,
    is_english,
    is_heading,
    sizes,
)
from wordsearch.sweep import occurring

NO_GRID = "no grid of letters was found. A grid is rows of equal length, one under the other"

_SHORTLIST = 6
_SAMPLE = 60
_EVIDENCE = 20
"""How much likelier a block is to be the grid when it holds all the other lines' words."""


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
        pair = self.lines[at - 1 : at + 1]
        return blanks_between(*pair) > 0 or any(map(is_separator, pair))

    def declared_height(self, block: Block) -> int | None:
        """The height that a size line gives to a grid as wide as this block."""
        above = self.lines[: block.start]
        above = above if len(above) <= 8 else [*above[:4], *above[-4:]]
        numbers = [number for line in above for number in sizes(line.text)]
        width = self.lines[block.start].width
        pairs = [numbers[at : at + 2] for at in range(len(numbers) - 1)]
        heights = [sum(pair) - width for pair in pairs if width in pair]
        heights += [width] * (width in numbers)
        return min(filter(None, heights), key=lambda h: abs(h - block.height), default=None)


def words_of(text: str) -> list[str]:
    words = re.split(r"[\s,;()\[\]]+", text[: _SAMPLE * LONGEST_WORD])
    return [word for word in words if len(letters(word)) > 1]


def is_separator(line: Line) -> bool:
    if line.kind in (Kind.RULE, Kind.SIZE):
        return True
    return line.kind is not Kind.SEPARATED and not line.cells.isalpha() and is_heading(line.text)


def find_block(page: Page) -> Block:
    """Weigh the candidates by their shape, then let the words that each holds decide."""
    candidates = [*_runs(page.lines), *_shapes(page)]
    if len(candidates) > 10 * _SHORTLIST:  # a long bank is full of chance runs
        largest = nlargest(10 * _SHORTLIST, candidates, lambda block: _size(page, block))
        candidates = [candidates[0], *largest]
    weights = {block: _weight(page, block) for block in candidates}
    shortlist = nlargest(_SHORTLIST, weights, weights.__getitem__)
    contenders = [b for b in shortlist if weights[b] * (1 + _EVIDENCE) > weights[shortlist[0]]]
    if len(contenders) == 1 and weights[contenders[0]] > LONGEST_WORD:
        return contenders[0]
    shares = {block: _share_found(page, block) for block in contenders}
    credible = [block for block in contenders if shares[block] or _needs_no_proof(page, block)]
    if not credible:
        raise InputError(NO_GRID)
    return max(credible, key=lambda block: weights[block] * (1 + _EVIDENCE * shares[block]))


def _runs(lines: list[Line]) -> Iterator[Block]:
    """Runs of rows that look alike, whether single- or double-spaced."""
    blocks: list[Block] = []
    for at, line in enumerate(lines):
        if line.kind not in (Kind.PACKED, Kind.SEPARATED):
            continue
        if at and are_alike(lines[at - 1], line) and not blanks_between(lines[at - 1], line):
            blocks[-1] = Block(blocks[-1].start, at + 1)
        else:
            blocks.append(Block(at, at + 1))
    singles: list[Block] = []
    for block in [*blocks, Block(-1, -1)]:
        follows = singles and singles[-1].stop == block.start and block.height == 1
        if not (follows and are_alike(lines[block.start - 1], lines[block.start])):
            # Two lines alone may be a row and a word; three are double spacing.
            yield from [Block(singles[0].start, singles[-1].stop)] if len(singles) > 2 else singles
            singles = []
        if block.height == 1:
            singles.append(block)
        elif block.height:
            yield block


def are_alike(first: Line, second: Line) -> bool:
    if first.kind is not second.kind:
        return False
    return first.kind is Kind.SEPARATED or (
        first.kind is Kind.PACKED and first.width == second.width
    )


def _shapes(page: Page) -> Iterator[Block]:
    """Paragraphs that could be packed rows with spaces for empty cells."""
    if not any(" " in line.text.rstrip() for line in page.lines if line.kind is not Kind.SEPARATED):
        return
    starts = [at for at in range(len(page.lines) + 1) if page.is_boundary(at)]
    for block in map(Block, starts, starts[1:], [True] * len(starts)):
        if 2 <= block.height <= MAX_SIDE and _is_shape(page.rows(block)):
            yield block


def _is_shape(rows: list[Line]) -> bool:
    texts = [row.text.rstrip() for row in rows]
    solid = "".join(texts).replace(" ", "")
    if len(letters(solid)) != len(solid) or (case_of(solid) == "mixed" and solid.isascii()):
        return False
    if sum(row.kind is Kind.SEPARATED for row in rows) * 2 >= len(rows):
        return False
    margin = min(len(text) - len(text.lstrip()) for text in texts)
    gapped = [text for text in texts if " " in text[margin:]]
    if gapped and len({len(row.text) for row in rows}) == 1:
        return True
    clear_gaps = sum(text[margin] == " " or "  " in text[margin:] for text in gapped)
    # A short title above a plain rectangle is not part of a shape.
    return clear_gaps >= 2 and not is_english(texts[0])


def _size(page: Page, block: Block) -> int:
    first = page.lines[block.start]
    if first.kind is Kind.SEPARATED or block.has_gaps:
        width = max(len(row.text) if block.has_gaps else row.width for row in page.rows(block))
    else:
        width = first.width
    if block.height == 1 and width > LONGEST_WORD:
        return isqrt(width)  # a whole grid on one line
    return min(block.height, width)


def _weight(page: Page, block: Block) -> float:
    """How much the block looks like a grid, before reading it."""
    rows = page.rows(block)
    if not any(row.has_letters for row in rows):
        return 0
    weight = float(_size(page, block))
    if rows[0].kind is Kind.SEPARATED and not block.has_gaps:
        weight *= 10 if block.height > 1 else 2
    elif _reads_as_words(rows):
        weight /= 4
    if page.is_boundary(block.start) and page.is_boundary(block.stop):
        weight *= 2
    if page.declared_height(block) == block.height:
        weight *= 4
    if all(is_separator(line) for line in page.lines[: min(block.start, 8)]):
        weight *= 1.5  # the grid usually comes first
    return weight


def _reads_as_words(rows: list[Line]) -> bool:
    sample = rows[:: max(1, len(rows) // 8)]
    return sum(is_english(row.text) for row in sample) * 2 > len(sample)


def _share_found(page: Page, block: Block) -> float:
    words = page.words_around(block)
    # Two letters turn up anywhere, so longer words count for far more.
    found = sum(len(word) ** 2 for word in page.held_by(block, words))
    return found / max(1, sum(len(word) ** 2 for word in words))


def _needs_no_proof(page: Page, block: Block) -> bool:
    """Whether the block is a grid even though it holds none of the words around it."""
    rows = page.rows(block)
    if rows[0].kind is Kind.SEPARATED and not block.has_gaps:
        return block.height > 1 or not (rows[0].is_mended or is_english(rows[0].cells))
    if block.height == 1:
        comes_first = all(map(is_separator, page.lines[: block.start]))
        is_letters = rows[0].cells.isalnum() and not rows[0].cells.istitle()
        is_letters = is_letters or (rows[0].width == 1 and rows[0].has_letters)
        return comes_first and is_letters and not _reads_as_words(rows)
    is_apart = page.is_boundary(block.start) and page.is_boundary(block.stop)
    if _reads_as_words(rows) or (rows[0].text.istitle() and rows[-1].text.istitle()):
        return is_apart and not block.has_gaps and block.height <= 2 * rows[0].width
    return is_apart or block.height >= 4 or block.height * 2 >= len(page.lines) - 1
