"""Step 3: settle where the grid starts and ends.

A faulty row must end up inside the block, where it is reported, and a word as long as a row
must end up outside.
"""

from functools import cached_property

from wordsearch.common.spelling import letters
from wordsearch.reading.blocks import Block, Page, are_alike, is_separator, words_of
from wordsearch.reading.lines import FILLERS, Kind, Line, blanks_between
from wordsearch.reading.vocabulary import LONGEST_WORD, case_of, is_english, is_heading

UP, DOWN = -1, 1
_LOOK_AHEAD = 3
_LONGEST_TAIL = 40


def settle_edges(page: Page, seed: Block, notes: list[str]) -> Block:
    if seed.has_gaps:
        return seed
    edges = _Edges(page, seed)
    declared = page.declared_height(seed)
    edges.settle(declared)
    block = edges.block
    if declared not in (None, block.height, edges.width):
        notes.append(f"The size line gives {declared} rows, but the grid has {block.height}.")
    elif edges.is_packed and declared != block.height and edges.touches_words():
        first, last = page.lines[block.start].number, page.lines[block.stop - 1].number
        notes.append(
            f"Nothing marks where the grid ends; took lines {first} to {last} as its rows."
        )
    return block


class _Edges:
    """A block that grows and shrinks at either end."""

    def __init__(self, page: Page, seed: Block) -> None:
        self.page, self.lines, self.block = page, page.lines, seed
        rows = page.rows(seed)
        self.model = rows[len(rows) // 2]
        self.width = self.model.width
        self.is_packed = self.model.kind is Kind.PACKED
        self.spacing = blanks_between(*rows[:2]) if len(rows) > 1 else 0
        cases = [case_of(row.text) for row in rows]
        self.case = max(set(cases), key=cases.count)

    def settle(self, declared_height: int | None) -> None:
        if declared_height and self.is_packed and self._ends_after(declared_height):
            self.block = Block(self.block.start, self.block.start + declared_height)
            return
        for way in (DOWN, UP):
            while self.block.height > 2 and self._edge_is_no_row(way):
                self._move_edge(way, -1)
        is_short = (declared_height or 0) > self.block.height
        for way in (DOWN, UP):
            while taken := self._rows_beyond(way, is_short and way == DOWN):
                self._move_edge(way, len(taken))
                if self.is_packed and any(len(letters(r.text)) != self.width for r in taken):
                    break  # the first faulty row is all that the message needs

    def touches_words(self) -> bool:
        return any(line.kind is Kind.PACKED for way in (UP, DOWN) for line in self._tail(way)[:1])

    def _ends_after(self, height: int) -> bool:
        """Whether a size line can be trusted to end the grid."""
        extra = self.block.height - height
        if extra <= 0:
            return extra == 0
        is_word_count = len(self.lines) - self.block.stop == height
        return not is_word_count and (bool(self._tail(DOWN)) or not self._has_bank_apart())

    def _move_edge(self, way: int, outwards: int) -> None:
        start, stop, _ = self.block
        self.block = Block(start - outwards, stop) if way == UP else Block(start, stop + outwards)

    def _edge(self, way: int) -> int:
        return self.block.start if way == UP else self.block.stop - 1

    def _beyond(self, way: int, limit: int) -> list[Line]:
        """The lines past one edge, the nearest first."""
        start, stop, _ = self.block
        if way == UP:
            return self.lines[max(0, start - limit) : start][::-1]
        return self.lines[stop : stop + limit]

    def _tail(self, way: int) -> list[Line]:
        """The lines that go on from an edge with nothing to part them from the grid."""
        tail: list[Line] = []
        last = self.lines[self._edge(way)]
        for line in self._beyond(way, _LONGEST_TAIL):
            is_empty_row = line.kind is Kind.RULE and self._could_be_empty_row(line)
            if blanks_between(last, line) > self.spacing or (
                is_separator(line) and not is_empty_row
            ):
                break
            if self.spacing and blanks_between(last, line) < self.spacing:
                return tail[:-1]  # a single-spaced list after a double-spaced grid
            tail.append(last := line)
        return tail

    def _could_be_empty_row(self, line: Line) -> bool:
        fillers = {" ", *FILLERS} - {"#"}
        return line.width == self.width > 1 and set(line.cells) <= fillers

    def _has_bank_apart(self, skipping: int = 0) -> bool:
        """Whether words stand clear of the grid, so that the lines touching it need not be any."""
        below = self._beyond(DOWN, 2 * _LONGEST_TAIL + skipping)[len(self._tail(DOWN)) + skipping :]
        if self.page.bank_lines or any(not is_separator(line) for line in below):
            return True
        above = self._beyond(UP, 2 * _LONGEST_TAIL)[len(self._tail(UP)) :]
        return sum(len(words_of(line.text)) for line in above if not is_separator(line)) > 2

    @cached_property
    def _found(self) -> set[str]:
        return self.page.held_by(self.block, self.page.words_around(self.block))

    def _is_found(self, line: Line) -> bool:
        return any(len(word) > 2 and word in self._found for word in words_of(line.text))

    def _is_wording(self, line: Line) -> bool:
        """Whether the line reads as language, rather than as random letters."""
        other_case = self.case != "mixed" and case_of(line.text) != self.case
        return (
            is_heading(line.text) or is_english(line.text) or (other_case and line.text.istitle())
        )

    def _edge_is_no_row(self, way: int) -> bool:
        at = self._edge(way)
        line = self.lines[at]
        rest = Block(at + 1, self.block.stop) if way == UP else Block(self.block.start, at)
        if not self.is_packed:
            return self._is_spaced_title(line, self.page.rows(rest))
        if self.width > LONGEST_WORD or line.cells == self.lines[at - way].cells:
            return False
        is_surplus = self.block.height > self.width
        if self._has_bank_apart() and not self.spacing and not self._tail(way):
            is_title = way == UP and self.block.height == self.width + 1 and self.width > 4
            return is_title and self._is_wording(line) and not self._is_wording(self.lines[at + 1])
        far_cases = {case_of(row.text) for row in self.page.rows(rest)[::way][:3]}
        is_odd_case = case_of(line.text) != self.case != "mixed" and line.cells.isalpha()
        if is_odd_case and far_cases == {self.case}:
            return True
        if self.block.height == self.width or self.width < 4 or not (is_surplus or self._tail(way)):
            return False
        if self.page.held_by(rest, [line.cells]):
            return True
        return is_surplus and bool(self._tail(way)) and self._is_wording(line)

    def _is_spaced_title(self, line: Line, rest: list[Line]) -> bool:
        if line.width < 4 or (not is_heading(line.cells) and not _spells_english(line.text)):
            return False
        widths = {row.width for row in rest}
        return len(widths) == 1 and line.width not in widths

    def _rows_beyond(self, way: int, is_short: bool) -> list[Line]:
        """The next lines past an edge that belong to the grid."""
        tail = self._tail(way)
        if not tail:
            return self._rows_after_blank(way)
        for at, line in enumerate(tail[:_LOOK_AHEAD]):
            if self._resumes_grid(line, tail[:at], tail):
                return self._run_from(way, at)
        return tail[:1] if self._is_faulty_row(tail, way, is_short) else []

    def _resumes_grid(self, line: Line, skipped: list[Line], tail: list[Line]) -> bool:
        """Whether the line is a good row, which makes rows of the lines before it."""
        if not are_alike(line, self.model):
            return False
        if not self.is_packed:
            is_wording = any(map(self._is_found, skipped)) or line.is_mended
            return not is_wording and (bool(skipped) or not _spells_english(line.text))
        if not skipped:
            return bool(self.spacing) and not self._is_found(line) and not self._is_wording(line)
        if self.width > LONGEST_WORD:
            return True
        if self._is_found(line) or case_of(line.text) != self.case:
            return False
        if self._is_bank(tail):
            return not any(map(self._is_found, skipped)) and not self._is_wording(line)
        return True

    def _is_bank(self, tail: list[Line]) -> bool:
        found = sum(map(self._is_found, tail))
        if self._has_bank_apart():
            return found > 1 or (found == 1 and abs(tail[0].width - self.width) > 1)
        return found > 0 or any(self._is_wording(line) or line.kind is Kind.TEXT for line in tail)

    def _is_faulty_row(self, tail: list[Line], way: int, is_short: bool) -> bool:
        """Whether the line that touches the grid is a row of the wrong length."""
        line = tail[0]
        if not line.has_letters or is_heading(line.text):
            return False
        if not self.is_packed:
            return len(line.text.strip()) == 1 and (is_short or not self._is_bank(tail))
        if case_of(line.text) != self.case or any(mark in line.text.strip() for mark in ",;\t"):
            return False
        error = abs(len(letters(line.text)) - self.width)
        is_close = error <= max(1, self.width // 5)
        if line.kind is not Kind.PACKED:  # a stray space inside a row
            return error <= 1 and not self._is_found(line) and not is_english(line.text)
        if self._is_bank(tail) and not is_short:
            is_complete = self.block.height == self.width and error > 1
            return is_close and not (is_complete or self._is_found(line) or self._is_wording(line))
        if way == DOWN:
            return not (self.spacing and self._is_wording(line))
        would_be_square = self.block.height + 1 == self.width
        if self._is_wording(line):
            return is_close and would_be_square
        return is_close or would_be_square or error * 2 <= self.width

    def _rows_after_blank(self, way: int) -> list[Line]:
        """Rows that a stray blank line cut off."""
        beyond = self._beyond(way, 1)
        if not beyond or not are_alike(beyond[0], self.model):
            return []
        run = self._run_from(way, 0)
        is_square = self.block.height == self.width
        if not self.is_packed:
            is_other_grid = len(run) >= self.block.height >= min(self.width, 8)
            widths = {row.width for row in self.page.rows(self.block)}
            fits = len(widths) > 1 or abs(run[0].width - self.width) <= (not is_square)
            is_title = len(run) == 1 and _spells_english(run[0].text)
            return run if fits and not (is_other_grid or is_title or run[0].is_mended) else []
        far_side = self._edge(way) + way * len(run) + (way == DOWN)
        if is_square or case_of(run[0].text) != self.case or not self.page.is_boundary(far_side):
            return []
        if self.width > LONGEST_WORD:
            return run
        if any(self._is_found(line) or self._is_wording(line) for line in run[:5]):
            return []
        completes_square = self.block.height + len(run) == self.width > 5
        is_too_wide_for_words = self.width >= 10 and len(run) > 1
        has_bank = self._has_bank_apart(len(run) if way == DOWN else 0)
        return run if completes_square or is_too_wide_for_words or has_bank else []

    def _run_from(self, way: int, skipped: int) -> list[Line]:
        """The next `skipped` lines, and the unbroken run of rows after them."""
        at = self._edge(way) + way * (skipped + 1)
        length = skipped + 1
        while 0 <= at + way < len(self.lines):
            line, following = self.lines[at], self.lines[at + way]
            if not are_alike(line, following) or blanks_between(line, following) > self.spacing:
                break
            at, length = at + way, length + 1
        return self._beyond(way, length)


def _spells_english(spaced: str) -> bool:
    """Whether a line such as `P E T   S H O P` spells words."""
    return is_english(" ".join("".join(word.split()) for word in spaced.strip().split("  ")))
