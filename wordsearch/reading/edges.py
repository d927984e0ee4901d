"""Step 3: settle where the grid starts and ends.

Each edge moves to where the score is highest: the evidence of the lines taken in, plus points
for stopping at a clean break and for a likely height. A faulty row thus ends up inside the
block, where it is reported, and a word as long as a row ends up outside.
"""

from itertools import islice, product, takewhile

from wordsearch.limits import MAX_SIDE
from wordsearch.reading.evidence import Evidence
from wordsearch.reading.lines import FILLERS, Kind, Line, blanks_between
from wordsearch.reading.page import Block, Page, is_separator, words_of

AT_MARKER, AT_BLANK, AT_END_OF_FILE = 7, 4, 1.5
ACROSS_BLANK, ACROSS_GAP = -3.5, -1
DECLARED_HEIGHT, SQUARE = 6, 2.5

_UP, _DOWN = -1, 1
_HOPELESS = 15  # points behind the best edge, where the search stops


def settle_edges(page: Page, seed: Block, notes: list[str]) -> Block:
    if seed.has_gaps or seed.height > MAX_SIDE:
        return seed
    edges = _Edges(page, seed)
    tops, bottoms = edges.scores(_UP), edges.scores(_DOWN)
    declared, width = page.declared_height(seed), edges.evidence.width
    likely_heights = {declared: DECLARED_HEIGHT} if declared else {width: SQUARE}

    def score(block: Block) -> float:
        return tops[block.start] + bottoms[block.stop - 1] + likely_heights.get(block.height, 0)

    block = max((Block(top, bottom + 1) for top, bottom in product(tops, bottoms)), key=score)
    rows = page.rows(block)
    if declared not in (None, block.height, width):
        notes.append(f"The size line gives {declared} rows, but the grid has {block.height}.")
    elif declared != block.height and edges.touches_words(block):
        lines = f"{rows[0].number} to {rows[-1].number}"
        notes.append(f"Nothing marks where the grid ends; took lines {lines} as its rows.")
    return block


class _Edges:
    def __init__(self, page: Page, seed: Block) -> None:
        self.evidence = Evidence(page, seed)
        self._page, self._lines, self._seed = page, page.lines, seed
        self._spacing = blanks_between(*page.rows(seed)[:2]) if seed.height > 1 else 0

    def scores(self, way: int) -> dict[int, float]:
        """The lines that could be the last row in one direction, with their scores."""
        at = (self._seed.start + self._seed.stop - 1) // 2
        total = 0.0
        scores = {at: self._for_stopping(at, way)}
        best = scores[at]
        while (crossing := self._for_crossing(at, way)) is not None:
            at += way
            total += crossing + (self.evidence.of(at) if self._lines[at].has_letters else 0)
            scores[at] = total + self._for_stopping(at, way)
            best = max(best, scores[at])
            if total < best - _HOPELESS or len(scores) > 2 * MAX_SIDE:
                break
        return {at: score for at, score in scores.items() if score >= best - DECLARED_HEIGHT}

    def touches_words(self, block: Block) -> bool:
        if self.evidence.model.kind is not Kind.PACKED:
            return False
        return not (
            self._for_stopping(block.start, _UP) and self._for_stopping(block.stop - 1, _DOWN)
        )

    def _is_parted(self, at: int, way: int) -> bool:
        return blanks_between(self._lines[at], self._lines[at + way]) != self._spacing

    def _for_stopping(self, at: int, way: int) -> float:
        """Points for ending at this line. A break counts most when the bank lies beyond it."""
        if not 0 <= at + way < len(self._lines):
            return AT_BLANK if way == _DOWN and self._has_bank_above() else AT_END_OF_FILE
        following = self._lines[at + way]
        if self._could_be_empty_row(following):
            return AT_BLANK
        if is_separator(following):
            return AT_MARKER if way == _DOWN or self._has_bank_above() else AT_END_OF_FILE
        if not self._is_parted(at, way):
            return 0
        return AT_BLANK if way == _DOWN or self._has_bank_above() else AT_END_OF_FILE

    def _for_crossing(self, at: int, way: int) -> float | None:
        """Points for going on past this line, or None where the grid cannot."""
        if not 0 <= at + way < len(self._lines):
            return None
        following = self._lines[at + way]
        if self._seed.start <= at + way < self._seed.stop:
            return 0
        if self._could_be_empty_row(following):
            return ACROSS_GAP
        if is_separator(following):
            return None
        if not self._is_parted(at, way):
            return 0
        is_row = self.evidence.fits(following) or following.kind is Kind.SEPARATED
        if not is_row or self._starts_twin(at + way, way):
            return None
        return ACROSS_GAP if self._has_bank_above() and way == _DOWN else ACROSS_BLANK

    def _could_be_empty_row(self, line: Line) -> bool:
        is_as_wide = line.kind is Kind.RULE and line.width == self.evidence.width > 1
        return is_as_wide and set(line.cells) <= {" ", *FILLERS} - {"#"}

    def _starts_twin(self, at: int, way: int) -> bool:
        """Whether a second grid as tall as the seed starts here, such as its solution."""
        height = self._seed.height
        if (
            height < 0.8 * self.evidence.width
            or self._page.declared_height(self._seed) == 2 * height
        ):
            return False
        ahead = islice(self._lines[at::way], height + 1)
        run = list(takewhile(self.evidence.fits, ahead))
        return len(run) == height or (
            len(run) > height and self._is_parted(at + way * height, -way)
        )

    def _has_bank_above(self) -> bool:
        """Whether the words come from above the grid, or from a second file."""
        if self._page.bank_lines:
            return True
        above = self._lines[: min(self._seed.start, 20)]
        listed = (line for line in above if not is_separator(line) and not self.evidence.fits(line))
        return sum(len(words_of(line.text)) for line in listed) > 1
