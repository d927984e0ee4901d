"""How much one line looks like a row of a given grid, rather than a word or a title."""

from collections import Counter
from functools import cached_property

from wordsearch.common.progress import unwatched
from wordsearch.common.spelling import letters, speller
from wordsearch.grid import Grid
from wordsearch.reading.lines import FILLERS, Kind, Line
from wordsearch.reading.page import Block, Page, are_alike, words_of
from wordsearch.reading.vocabulary import LONGEST_WORD, case_of, is_english, is_heading, unspaced
from wordsearch.solution import Match
from wordsearch.solving.sweep import find_matches

# Points for being a row. They are weighed against those for a clean edge, in `edges`.
SEPARATED_ROW = 8
SEPARATED_MISFIT = 3
NOT_SEPARATED = -10
NEAR_WIDTH, FAR_WIDTH = 1.5, -1
CARRIES_A_WORD = 4
FOUND_IN_GRID, ENGLISH, OTHER_CASE, SEVERAL_WORDS = -4, -3, -4, -4
LEAST_AT_FULL_WIDTH = -1.5  # a row may well spell a word

_ENOUGH_PLACES = 8
_REACH = 60  # lines on either side of the seed


class Evidence:
    """Weighs the lines in and around a seed block."""

    def __init__(self, page: Page, seed: Block) -> None:
        self._page, self._seed = page, seed
        rows = page.rows(seed)
        widths = Counter(row.width for row in rows)
        self.width = widths.most_common(1)[0][0]
        self.model = next(row for row in rows if row.width == self.width)
        self._is_shaped = len(widths) > 2
        self._case = Counter(case_of(row.text) for row in rows[:_REACH]).most_common(1)[0][0]
        self._fillers = set(FILLERS) & set("".join(row.cells for row in rows[:_REACH]))

    def fits(self, line: Line) -> bool:
        return are_alike(line, self.model) and (self._is_shaped or line.width == self.width)

    def of(self, at: int) -> float:
        line = self._page.lines[at]
        if self.model.kind is Kind.SEPARATED:
            return self._among_separated(line, at <= self._seed.start)
        if self.fits(line):
            return self._at_full_width(at, line)
        error = abs(len(letters(line.text)) - self.width)
        is_near = error <= max(1, self.width // 5) or len(line.text) == self.width
        if self.width > LONGEST_WORD and not is_near:
            return FOUND_IN_GRID  # likely enough, and not worth a sweep of so large a grid
        return (
            (NEAR_WIDTH if is_near else FAR_WIDTH)
            + SEVERAL_WORDS * (line.kind is not Kind.PACKED and not (is_near and error <= 1))
            + FOUND_IN_GRID
            * any(len(word) > 2 and self._places(word) for word in words_of(line.text))
            + CARRIES_A_WORD * (is_near and self._alone_holds_a_word(line))
            + ENGLISH * (is_english(line.text) or is_heading(line.text))
            + OTHER_CASE * self._has_other_case(line)
        )

    def _among_separated(self, line: Line, is_at_top: bool) -> float:
        if line.kind is not Kind.SEPARATED:
            return FAR_WIDTH if len(line.text.strip()) == 1 else NOT_SEPARATED
        words = unspaced(line.text)  # a title may be spaced out too
        stands_out = abs(line.width - self.width) > 1 or " " in words
        is_title = is_at_top and stands_out and not self._is_shaped and is_english(words)
        if is_title or (is_heading(words) and (stands_out or not self.fits(line))):
            return 2 * ENGLISH
        return SEPARATED_ROW if self.fits(line) else SEPARATED_MISFIT

    def _at_full_width(self, at: int, line: Line) -> float:
        points = 2 + min(self.width, 20) / 5  # the longer the line, the less likely by chance
        if self.width > LONGEST_WORD or not self._fillers.isdisjoint(line.cells):
            return points
        points += (
            CARRIES_A_WORD * (at in self._carrying)
            + FOUND_IN_GRID * 1.5 * (at in self._repeating)
            + ENGLISH * 1.5 * (self.width > 5 and (is_english(line.text) or is_heading(line.text)))
            + OTHER_CASE * 1.5 * self._has_other_case(line)
        )
        return max(points, LEAST_AT_FULL_WIDTH)

    def _alone_holds_a_word(self, line: Line) -> bool:
        if self.width > LONGEST_WORD:
            return False
        words = Counter(map(letters, self._page.words_around(self._seed)))
        text = letters(line.text)
        if line not in self._page.rows(self._seed):
            words -= Counter(map(letters, words_of(line.text)))
        return any(len(w) > 2 and w in text and not self._places(w) for w in words)

    def _has_other_case(self, line: Line) -> bool:
        is_uniform = case_of(line.text) != "mixed" or line.text.istitle()
        return is_uniform and self._case != "mixed" and case_of(line.text) != self._case

    @cached_property
    def _rows(self) -> list[int]:
        """The lines of a rough grid: the seed, and its neighbours of the same width."""
        lines, (start, stop, _) = self._page.lines, self._seed
        near = range(max(0, start - _REACH), min(len(lines), stop + _REACH))
        return [at for at in near if self.fits(lines[at])][: 4 * _REACH]

    @cached_property
    def _grid(self) -> Grid:
        return Grid.from_rows(self._page.lines[at].cells for at in self._rows)

    @cached_property
    def _matches(self) -> dict[str, list[Match]]:
        words = [*self._page.words_around(self._seed), *self._grid.rows]
        spell = speller(self._grid.cells)
        found = find_matches(self._grid, {spell(w) for w in words if len(w) > 2}, unwatched)
        return {letters(word): found.get(spell(word), []) for word in words}

    def _places(self, word: str) -> list[Match]:
        return self._matches.get(letters(word), [])[:_ENOUGH_PLACES]

    def _lines_under(self, match: Match) -> list[int]:
        return [self._rows[point.y] for point in match.points]

    @cached_property
    def _carrying(self) -> set[int]:
        """The lines that some word outside the seed needs, as it occurs nowhere else."""
        seed, lines = self._seed, self._page.lines
        outside = {lines[at].cells: at for at in self._rows if not seed.start <= at < seed.stop}
        carrying: set[int] = set()
        for word in self._page.words_around(seed):
            places = [set(self._lines_under(match)) for match in self._places(word)]
            places = [under for under in places if under != {outside.get(word)}]
            if len(places) == 1 and len(word) > 3:
                carrying |= places[0]
        return carrying

    @cached_property
    def _repeating(self) -> set[int]:
        """The full-width lines that are also spelt out further inside the grid."""
        middle = (self._seed.start + self._seed.stop - 1) / 2
        repeating = set()
        for at in self._rows:
            for match in self._places(self._page.lines[at].cells):
                under = self._lines_under(match)
                if max(under) < at > middle or min(under) > at < middle:
                    repeating.add(at)
        in_seed = sum(self._seed.start <= at < self._seed.stop for at in repeating)
        distinct = len({row.cells for row in self._page.rows(self._seed)})
        is_repetitive = in_seed > 0.7 * self._seed.height or distinct * 2 <= self._seed.height
        return set() if is_repetitive else repeating
