"""The search for the blocks that save the most bits as grids."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from heapq import nlargest
from itertools import groupby
from math import log2
from typing import NamedTuple

from wordsearch.common.dictionary import is_english
from wordsearch.common.work import Progress
from wordsearch.grid import MAX_SIDE, Grid
from wordsearch.text import bits
from wordsearch.text.blocks import NEARBY, Block
from wordsearch.text.lines import Line
from wordsearch.values.reading import MAX_PUZZLES, NoGridError

SECOND_GRID_SIDE = 3
"""Anything smaller is never a second grid."""
REACH = 3
"""How many lines, or runs of rows, an edge may move in one step."""
_CLOSE_LINES = 2  # by which another reading of a grid may differ, to be offered
_SHORTLIST = 4  # how many runs get a closer look for their size, and as many for their letters
_DWARFS = 4  # beside a grid so many times as tall, a run needs a clean edge to get a look
_EQUAL_WIDTH = 2  # bits that it takes to say that a word is as long as the one before


class FoundGrid(NamedTuple):
    """Lines that were taken as a grid, with the bits that this saves."""

    block: Block
    saving: float
    runner_up: Block | None
    """Other edges for it, if they cost less than one oddity more."""

    @property
    def grid(self) -> Grid:
        return self.block.rows.rough_grid()


def find_grids(page: list[Line], word_file: list[Line], progress: Progress) -> list[FoundGrid]:
    """Every grid, from the top down."""
    runs = [Block(page, word_file, span, False) for span in _runs(page)]
    seeds = runs + [Block(page, word_file, span, True) for span in _drawings(page)]
    seeds = nlargest(MAX_PUZZLES + 1, seeds, lambda s: len(s.lines) ** 2 * s.lines[0].width)
    least_wordy = sorted(seeds, key=lambda seed: -seed.saved_by_letters)
    clear = [s for s in least_wordy if _is_large(s) and s.saved_by_letters > 2 * bits.ODDITY]
    shortlist = dict.fromkeys([*clear, *least_wordy[:_SHORTLIST], *seeds[:_SHORTLIST], *runs[:1]])
    choices: list[FoundGrid] = []
    tallest = 0
    for done, seed in enumerate(shortlist):
        progress(done / len(shortlist))
        if len(seed.lines) * _DWARFS > tallest or (seed in clear and seed.open_edges < 2):
            choices.append(choice := _settle(seed, page, runs))
            if choice.saving > 0:
                tallest = max(tallest, len(choice.block.lines))
    grids: list[FoundGrid] = []
    for choice in sorted(choices, key=lambda c: (_is_too_tall(c.block), -c.saving, c.block.start)):
        if _is_grid(choice.block, [better.block for better in grids]):
            grids.append(choice if not grids else choice._replace(runner_up=None))
    if not grids:
        raise NoGridError
    return sorted(grids, key=lambda choice: choice.block.start)


def has_several_runs(lines: list[Line]) -> bool:
    """Whether some lines could hold many grids, as the start of a book does."""
    return sum(len(span) >= SECOND_GRID_SIDE for span in _runs(lines)) > _SHORTLIST


def _is_grid(block: Block, better: list[Block]) -> bool:
    """Whether a block saves enough to be a grid. A file's first grid needs less than another."""
    if not better:
        return block.saving > -bits.ODDITY or (block.saved_by_words > 0 and not block.open_edges)
    if any(map(block.overlaps, better)) or not _is_large(block) or block.saving < 2 * bits.ODDITY:
        return False
    if _is_too_tall(block):
        return False
    # Packed lines may be a list whose words or numbers happen to be equally long.
    nearest = min(better, key=lambda other: abs(other.start - block.start)).rows
    rows = set(block.rows.texts[:NEARBY]) - set(nearest.texts)
    is_list = 2 * len(bits.WordSavings(nearest.rough_grid()).savings(rows)) > len(rows)
    is_list = is_list or 2 * sum(is_english(row.upper()) for row in rows) > len(rows)
    stands_out = block.open_edges < (2 if block.saved_by_words else 1)
    return bool(block.rows.separator) or (stands_out and not is_list)


def _is_large(block: Block) -> bool:
    return min(len(block.lines), max(line.width for line in block.lines)) >= SECOND_GRID_SIDE


def _is_too_tall(block: Block) -> bool:
    """Beside any other grid, such a block is a huge list of words of one length."""
    return len(block.lines) > MAX_SIDE and not block.rows.separator


def _settle(seed: Block, page: list[Line], runs: list[Block]) -> FoundGrid:
    """Move the edges, each alone or both together, for as long as that saves bits."""
    moved = cache(seed.moved)
    best, before = moved(seed.start, seed.stop), None
    savings = {best: _net_saving(best, seed, runs)}
    while best is not before:
        for span in sorted(_spans_near(best, seed, runs)):
            if _could_be_rows(span, seed, page) and (block := moved(*span)) not in savings:
                savings[block] = _net_saving(block, seed, runs)
        before, best = best, max(savings, key=savings.__getitem__)

    def is_close(block: Block) -> bool:
        is_alike = abs(len(block.lines) - len(best.lines)) <= _CLOSE_LINES
        return block is not best and is_alike and savings[best] - savings[block] < bits.ODDITY

    runner_up = max(filter(is_close, savings), key=savings.__getitem__, default=None)
    if not runner_up and _has_title_like_row(best, page):
        runner_up = moved(best.start - 1, best.stop)
    return FoundGrid(best, savings[best], runner_up)


def _has_title_like_row(block: Block, page: list[Line]) -> bool:
    """Whether the line just above it differs from its packed rows only in spelling something."""
    first, above = block.lines[0], page[max(0, block.start - 1)]
    is_packed = not (first.separator or above.separator or above.has_slip or above.is_break)
    is_alike = (above.paragraph, above.width, above.case) == (
        first.paragraph,
        first.width,
        first.case,
    )
    return above is not first and is_packed and is_alike


def _spans_near(block: Block, seed: Block, runs: list[Block]) -> list[tuple[int, int]]:
    """The starts and stops that one step can lead to."""
    # Lines too long for words, or padded into one frame, are rows for certain.
    inward = 0 if seed.rows.width > bits.LONGEST_WORD or seed.lines[0].is_framed else REACH
    start, stop, near = block.start, block.stop, _runs_near(block, runs)
    tops = {*range(start - REACH, start + inward + 1), *(run.start for run in near)}
    bottoms = {*range(stop - inward, stop + REACH + 1), *(run.stop for run in near)}
    return [
        *((top, stop) for top in tops if top <= start + inward),
        *((start, bottom) for bottom in bottoms if bottom >= stop - inward),
        *((start + step, stop + step) for step in (-1, 1) if inward),
    ]


def _could_be_rows(span: tuple[int, int], seed: Block, page: list[Line]) -> bool:
    """Whether some lines have letters and little prose, and edges about as wide as the seed's."""
    (top, bottom), width = span, seed.rows.width

    def could_be_edge(line: Line) -> bool:
        if line.is_break or not line.letter_count:
            return line.width == width
        return seed.is_drawn or bool(line.separator) or width <= 2 * line.width <= 5 * width

    lines = page[top:bottom] if 0 <= top < bottom <= len(page) else []
    has_letters = any(line.letter_count for line in lines)
    sentences = sum(
        line.has_slip and not line.separator and line.width > 2 * width for line in lines
    )
    return has_letters and sentences < 2 and could_be_edge(lines[0]) and could_be_edge(lines[-1])


def _net_saving(block: Block, seed: Block, runs: list[Block]) -> float:
    """The bits that a block saves, less those that other runs in it would save as grids."""
    saving = block.saving
    for run in _runs_near(block, runs):
        if run.overlaps(block) and not run.overlaps(seed) and _is_large(run):
            is_twin = run.odd_shape and len(run.lines) == len(seed.lines)  # one size for both
            saving -= max(0, run.saving - (0 if is_twin else bits.ODDITY))
    return saving


def _runs_near(block: Block, runs: list[Block]) -> list[Block]:
    first, last = (bisect_left(runs, at, key=lambda r: r.start) for at in (block.start, block.stop))
    return runs[max(0, first - REACH) : last + REACH]


def _runs(page: list[Line]) -> Iterator[range]:
    """Runs of lines that have the same separator or, having none, the same width."""

    def kind(line: Line) -> object:
        if line.is_framed:
            return len(line.text)
        return line.paragraph, line.separator or (line.width, line.has_slip)

    for _, group in groupby(range(len(page)), lambda at: kind(page[at])):
        first, *rest = group
        line = page[first]
        is_chance = _is_chance(page, first, len(rest) + 1)
        is_rows = line.separator or not line.has_slip
        if (
            is_rows
            and not (is_chance and first)
            and any(page[at].letter_count for at in (first, *rest))
        ):
            yield range(first, first + len(rest) + 1)


def _is_chance(page: list[Line], first: int, height: int) -> bool:
    """Whether some equal lines are just what a list as long as the page is likely to have."""
    line = page[first]
    if len(page) <= 2 * NEARBY or line.width > bits.LONGEST_WORD:
        return False
    if height < SECOND_GRID_SIDE:
        return True
    if line.separator or not NEARBY < first < len(page) - NEARBY - height:
        return False
    beyond = (page[first - 1], page[first + height])
    is_inside = all(one.paragraph == line.paragraph and not one.is_break for one in beyond)
    return is_inside and log2(len(page)) > _EQUAL_WIDTH * (height - 1)


def _drawings(page: list[Line]) -> Iterator[range]:
    """Paragraphs of packed letters whose spaces could draw a shape."""

    def kind(at: int) -> int | None:
        return page[at].paragraph if page[at].text.replace(" ", "").isalnum() else None

    for paragraph, group in groupby(range(len(page)), kind):
        ats = list(group)
        texts = [page[at].text for at in ats]
        margin = min(len(text) - len(text.lstrip()) for text in texts)
        holed = [text[margin:].rstrip() for text in texts if " " in text[margin:].rstrip()]
        is_drawn = sum(text[0] == " " or "  " in text for text in holed) > 1
        is_rectangle = len(texts) > 1 and len(set(map(len, texts))) == 1
        is_drawn = is_drawn or (bool(holed) and is_rectangle)
        if (
            paragraph is not None
            and is_drawn
            and 2 * sum(not page[at].separator for at in ats) > len(ats)
        ):
            yield range(ats[0], ats[-1] + 1)
