"""Step 2: find the block of lines that is most like a grid."""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from itertools import pairwise
from math import isqrt

from wordsearch.common.spelling import letters
from wordsearch.limits import MAX_SIDE
from wordsearch.reading.lines import Kind, Line, blanks_between
from wordsearch.reading.page import Block, Page, are_alike, is_separator
from wordsearch.reading.reading import NoGridError
from wordsearch.reading.vocabulary import (
    LONGEST_WORD,
    case_of,
    is_english,
)

_SMALL = 6  # rows
_SHORTLIST = 6
_EVIDENCE = 20
"""How much likelier a block is to be the grid when it holds all the other lines' words."""


def find_block(page: Page) -> Block:
    """Weigh the candidates by their shape, then let the words that each holds decide."""
    candidates = [*_runs(page.lines), *_paragraphs(page)]
    if len(candidates) > 10 * _SHORTLIST:  # a long bank is full of chance runs
        largest = nlargest(10 * _SHORTLIST, candidates, lambda block: _size(page, block))
        candidates = [candidates[0], *largest]
    weights = {block: _weight(page, block) for block in candidates}
    shortlist = nlargest(_SHORTLIST, weights, weights.__getitem__)
    contenders = [b for b in shortlist if weights[b] * (1 + _EVIDENCE) > weights[shortlist[0]]]
    if not contenders:
        raise NoGridError
    if len(contenders) == 1:
        return contenders[0]
    return max(contenders, key=lambda b: weights[b] * (1 + _EVIDENCE * _share_found(page, b)))


def check_is_grid(page: Page, block: Block) -> None:
    """The best block of a letter or a shopping list is still no grid."""
    if not (_needs_no_proof(page, block) or _share_found(page, block)):
        raise NoGridError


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


def _paragraphs(page: Page) -> Iterator[Block]:
    """Whole paragraphs that are no run of equal rows, but could still be a grid."""
    starts = [at for at in range(len(page.lines) + 1) if page.is_boundary(at)]
    for start, stop in pairwise(starts):
        if 2 <= stop - start <= MAX_SIDE:
            rows = page.lines[start:stop]
            if _is_shape(rows):
                yield Block(start, stop, has_gaps=True)
            elif _is_small_and_ragged(rows):
                yield Block(start, stop)


def _is_small_and_ragged(rows: list[Line]) -> bool:
    """In a small grid, one faulty row leaves no run long enough to stand out."""
    if len(rows) > _SMALL or any(row.kind is not Kind.PACKED for row in rows):
        return False
    widths = Counter(row.width for row in rows)
    return len(widths) == 2 and min(widths.values()) == 1 and max(widths) <= 2 * min(widths)


def _is_shape(rows: list[Line]) -> bool:
    texts = [row.text.rstrip() for row in rows]
    if not any(" " in text for text in texts):
        return False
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
    is_titled_rectangle = is_english(texts[0]) and gapped == texts[: len(gapped)]
    return clear_gaps >= 2 and not is_titled_rectangle


def _size(page: Page, block: Block) -> int:
    first = page.lines[block.start]
    if first.kind is Kind.SEPARATED or block.has_gaps:
        width = max(len(row.text) if block.has_gaps else row.width for row in page.rows(block))
    else:
        width = first.width
    if min(block.height, width) == 1 and block.height * width > LONGEST_WORD:
        return isqrt(block.height * width)  # a whole grid on one line, or one cell to a line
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
    if any(line.text.strip() == "#" for line in page.lines[block.stop : block.stop + 1]):
        weight *= 2  # the original's marker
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
    widths = Counter(row.width for row in rows)
    if not block.has_gaps and max(widths.values()) * 2 < block.height + (len(widths) > 2):
        return False
    is_apart = page.is_boundary(block.start) and page.is_boundary(block.stop)
    if rows[0].text.istitle() and rows[-1].text.istitle() and rows[0].cells[:2].isalpha():
        return rows[0].width == 1
    if _reads_as_words(rows):
        return is_apart and not block.has_gaps and block.height <= 2 * rows[0].width
    return is_apart or block.height >= 4 or block.height * 2 >= len(page.lines) - 1
