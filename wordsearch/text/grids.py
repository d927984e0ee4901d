"""The search for the blocks that save the most bits as grids."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from heapq import nlargest
from itertools import groupby
from typing import NamedTuple

from wordsearch.common.dictionary import is_english
from wordsearch.common.progress import Progress
from wordsearch.limits import MAX_PUZZLES
from wordsearch.readings import NoGridError
from wordsearch.text import bits
from wordsearch.text.blocks import NEARBY, Block
from wordsearch.text.lines import Line

LEAST_SIDE = 3
"""Anything smaller is never a second grid."""
REACH = 3
"""How many lines, or runs of rows, an edge may move in one step."""
_SHORTLIST = 4  # how many runs get a closer look for their size, and as many for their letters
_DWARFS = 4  # beside a grid so many times as tall, a run needs a clean edge to get a look


class Choice(NamedTuple):
    block: Block
    saving: float
    runner_up: Block | None
    """Other edges for it, if they cost less than one oddity more."""


def find_grids(page: list[Line], bank: list[Line], progress: Progress) -> list[Choice]:
    """Every grid, from the top down."""
    runs = [Block(page, bank, span, False) for span in _runs(page)]
    seeds = runs + [Block(page, bank, span, True) for span in _drawings(page)]
    seeds = nlargest(MAX_PUZZLES, seeds, lambda s: len(s.lines) ** 2 * s.lines[0].width)
    least_wordy = sorted(seeds, key=lambda seed: -seed.saved_by_letters)
    clear = [s for s in least_wordy if _is_large(s) and s.saved_by_letters > 2 * bits.ODDITY]
    shortlist = dict.fromkeys([*clear, *least_wordy[:_SHORTLIST], *seeds[:_SHORTLIST], *runs[:1]])
    choices: list[Choice] = []
    tallest = 0
    for done, seed in enumerate(shortlist):
        progress(done / len(shortlist))
        if len(seed.lines) * _DWARFS > tallest or (seed in clear and seed.open_edges < 2):
            choices.append(choice := _settle(seed, page, runs))
            if choice.saving > 0:
                tallest = max(tallest, len(choice.block.lines))
    grids: list[Choice] = []
    for choice in sorted(choices, key=lambda choice: (-choice.saving, choice.block.start)):
        if _is_grid(choice.block, [better.block for better in grids]):
            grids.append(choice if not grids else choice._replace(runner_up=None))
    if not grids:
        raise NoGridError
    return sorted(grids, key=lambda choice: choice.block.start)


def _is_grid(block: Block, better: list[Block]) -> bool:
    """Whether a block saves enough to be a grid. A file's first grid needs less than another."""
    if not better:
        return block.saving > -bits.ODDITY or (block.saved_by_words > 0 and not block.open_edges)
    if any(map(block.overlaps, better)) or not _is_large(block) or block.saving < 2 * bits.ODDITY:
        return False
    # Packed lines may be a bank whose words or numbers happen to be equally long.
    nearest = min(better, key=lambda other: abs(other.start - block.start)).rows
    rows = set(block.rows.texts[:NEARBY]) - set(nearest.texts)
    is_bank = 2 * len(bits.WordSavings(nearest.rough_grid()).savings(rows)) > len(rows)
    is_bank = is_bank or 2 * sum(is_english(row.upper()) for row in rows) > len(rows)
    stands_out = block.open_edges < (2 if block.saved_by_words else 1)
    return bool(block.rows.separator) or (stands_out and not is_bank)


def _is_large(block: Block) -> bool:
    return min(len(block.lines), max(line.width for line in block.lines)) >= LEAST_SIDE


def _settle(seed: Block, page: list[Line], runs: list[Block]) -> Choice:
    """Move the edges, each alone or both together, for as long as that saves bits."""
    moved, width, scores = cache(seed.moved), seed.rows.width, dict[Block, float]()

    def runs_near(start: int, stop: int) -> list[Block]:
        first, last = (bisect_left(runs, at, key=lambda run: run.start) for at in (start, stop))
        return runs[max(0, first - REACH) : last + REACH]

    def score(block: Block) -> float:
        """Its saving, less what other runs in it would have saved as grids of their own."""
        saving = block.saving
        for run in runs_near(block.start, block.stop):
            if run.overlaps(block) and not run.overlaps(seed) and _is_large(run):
                is_twin = run.odd_shape and len(run.lines) == len(seed.lines)  # one size for both
                saving -= max(0, run.saving - (0 if is_twin else bits.ODDITY))
        return saving

    def is_edge(line: Line) -> bool:
        if line.is_break or not line.letter_count:
            return line.width == width
        return seed.is_drawn or bool(line.separator) or width <= 2 * line.width <= 5 * width

    best, before = moved(seed.start, seed.stop), None
    # Lines too long for words, or padded into one frame, are rows for certain.
    inward = 0 if width > bits.LONGEST_WORD or seed.lines[0].is_framed else REACH
    while best is not before:
        before, start, stop, near = best, best.start, best.stop, runs_near(best.start, best.stop)
        tops = {*range(start - REACH, start + inward + 1), *(run.start for run in near)}
        bottoms = {*range(stop - inward, stop + REACH + 1), *(run.stop for run in near)}
        spans = [(top, stop) for top in tops if top <= start + inward]
        spans += [(start, bottom) for bottom in bottoms if bottom >= stop - inward]
        spans += [(start + step, stop + step) for step in (-1, 1) if inward]
        for top, bottom in [(start, stop), *sorted(spans)]:
            is_inside = 0 <= top < bottom <= len(page) and any(
                c.letter_count for c in page[top:bottom]
            )
            if (top, bottom) == (start, stop) or (
                is_inside and is_edge(page[top]) and is_edge(page[bottom - 1])
            ):
                scores.setdefault(block := moved(top, bottom), score(block))
        best = max(scores, key=scores.__getitem__)
    close = [block for block in scores if 0 <= scores[best] - scores[block] < bits.ODDITY]
    close = [
        block
        for block in close
        if block is not best and abs(len(block.lines) - len(best.lines)) < LEAST_SIDE
    ]
    return Choice(best, scores[best], max(close, key=scores.__getitem__, default=None))


def _runs(page: list[Line]) -> Iterator[range]:
    """Runs of lines that have the same separator or, having none, the same width."""

    def kind(line: Line) -> object:
        if line.is_framed:
            return len(line.text)
        return line.paragraph, line.separator or (line.width, line.has_slip)

    for _, group in groupby(range(len(page)), lambda at: kind(page[at])):
        first, *rest = group
        line = page[first]
        is_chance = len(page) > 2 * NEARBY and len(rest) < 2 and line.width <= bits.LONGEST_WORD
        is_rows = line.separator or not line.has_slip
        if (
            is_rows
            and not (is_chance and first)
            and any(page[at].letter_count for at in (first, *rest))
        ):
            yield range(first, first + len(rest) + 1)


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
