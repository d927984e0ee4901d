"""Step 6: choose which of the listed lines are the bank."""

from collections.abc import Iterator
from itertools import groupby

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.spelling import written
from wordsearch.grid import GAP, Grid
from wordsearch.reading.entries import EntryReader
from wordsearch.reading.fields import parts
from wordsearch.reading.lines import Kind, Line, blanks_between
from wordsearch.reading.listing import Listed, Listing
from wordsearch.reading.referee import Referee
from wordsearch.reading.vocabulary import case_of, is_english
from wordsearch.solving.sweep import occurring

_SAMPLE = 200
_LONGEST_TITLE = 5  # words


def read_bank(before: list[Line], after: list[Line], grid: Grid, notes: list[str]) -> list[str]:
    """The entries in the lines before and after the grid."""
    above, below = (Listing(_without_other_grids(side, grid, notes)) for side in (before, after))
    referee = Referee(grid, [*above.listed, *below.listed])
    skipped = [*above.skipped, *below.skipped]
    listed = _Chooser(referee, skipped).choose(above, below)
    entries = EntryReader(grid, referee, notes, skipped).read(listed)
    if skipped:
        skipped.sort(key=lambda line: line.number)
        shown = [f"line {line.number} {quoted(written(line.text))}" for line in skipped]
        notes.append(f"Skipped as neither grid nor words: {first_few(shown, 12)}.")
    return entries


def read_word_list(lines: list[Line], grid: Grid, notes: list[str]) -> list[str]:
    """The entries of a second file, whose first line may be a title if others follow."""
    sides = (lines, []) if len(lines) > 1 else ([], lines)
    return read_bank(*sides, grid, notes)


def _without_other_grids(lines: list[Line], grid: Grid, notes: list[str]) -> list[Line]:
    """Leave out a solution grid or a second puzzle."""

    def could_be_row(line: Line) -> bool:
        is_as_wide = line.kind is Kind.PACKED and line.width == grid.width
        return is_as_wide or line.kind is Kind.SEPARATED

    def is_grid(run: list[Line]) -> bool:
        if run[0].kind is Kind.SEPARATED:
            return sum(line.has_letters for line in run) > 1
        sample = [line.cells for line in run[:10]]
        is_as_tall = len(run) == grid.height > 4
        return is_as_tall and not any(map(is_english, sample)) and not occurring(grid, sample)

    kept: list[Line] = []
    for could_be_rows, group in groupby(lines, could_be_row):
        run = list(group)
        if could_be_rows and is_grid(run):
            _check_not_cut_off(run, grid)
            notes.append(f"Skipped lines {run[0].number} to {run[-1].number}: another grid.")
        else:
            kept += run
    return kept


def _check_not_cut_off(rows: list[Line], grid: Grid) -> None:
    is_as_full = GAP in grid.cells or all(row.cells.isalnum() for row in rows)
    if is_as_full and len(rows) < grid.height and all(row.width == grid.width for row in rows):
        cause = "these rows look like part of the grid, but other lines cut them off from it"
        raise InputError(cause, rows[0].number)


class _Chooser:
    def __init__(self, referee: Referee, skipped: list[Line]) -> None:
        self._referee, self._skipped = referee, skipped

    def choose(self, above: Listing, below: Listing) -> list[Listed]:
        """The side that is the bank, less its title and footer, and words found elsewhere."""
        main = above if self._is_above(above, below) else below
        listed, start = main.listed, main.heading_at or 0
        start += self._starts_with_title(listed[start:], main is above and main.heading_at is None)
        stop = len(listed) - self._footer_length(listed[start:])
        self._skipped += [item.line for item in listed[stop:]]
        kept = [*self._if_found(listed[:start]), *listed[start:stop]]
        if main is above:
            return [*kept, *self._if_found(below.listed)]
        return [*self._if_found(above.listed), *kept]

    def _is_above(self, above: Listing, below: Listing) -> bool:
        if not (above.listed and below.listed):
            return bool(above.listed)
        found_above, found_below = (self._referee.count(s.listed[:_SAMPLE]) for s in (above, below))
        if above.heading_at is not None and below.heading_at is None and len(above.listed) > 1:
            return found_above >= found_below
        return found_above > max(found_below, len(below.listed) > 1)

    def _if_found(self, listed: list[Listed]) -> Iterator[Listed]:
        """Of lines outside the bank, only paragraphs of words that the grid holds."""
        referee = self._referee
        for _, group in groupby(listed, lambda item: item.paragraph):
            items = list(group)
            fields = [field for item in items[:_SAMPLE] for field in item.fields]
            holds = referee.holds_most_of if len(fields) > 1 else referee.holds_all_of
            if referee.count(items[:_SAMPLE]) > 1 and holds(fields):
                yield from items
            else:
                self._skipped += [item.line for item in items]

    def _starts_with_title(self, listed: list[Listed], is_top_of_file: bool) -> bool:
        if not listed or len(listed[0].fields) != 1 or listed[0].label:
            return False
        first, rest = listed[0], listed[1:_SAMPLE]
        is_short = len(parts(first.fields[0])) <= _LONGEST_TITLE
        looks_like_title = (
            (is_top_of_file and not rest)
            or (is_top_of_file and is_short and _stands_apart(first, rest))
            or (len(rest) > 2 and _case(rest) == "upper" != _case([first]))
        )
        return looks_like_title and not self._referee.holds_most_of(first.fields)

    def _footer_length(self, listed: list[Listed]) -> int:
        """The lines of a last paragraph such as "Have fun!" or "Mrs. Smith, Room 12"."""
        footer = [item for item in listed[-3:] if item.paragraph == listed[-1].paragraph]
        bank = listed[: -len(footer)][-_SAMPLE:]
        if len(bank) < 2 or bank[-1].paragraph == footer[0].paragraph:
            return 0
        text = " ".join(item.line.text.strip()[:200] for item in footer)
        is_prose = " " in text and (text.endswith(("!", ".")) or _case(footer) != _case(bank))
        is_single_spaced = bank[-2].paragraph == bank[-1].paragraph
        fields = [field for item in footer for field in item.fields]
        is_footer = is_prose and is_single_spaced and not self._referee.holds_most_of(fields)
        return len(footer) if is_footer else 0


def _stands_apart(first: Listed, rest: list[Listed]) -> bool:
    """Whether a blank line parts the first line from a list that is not itself double-spaced."""
    is_single_spaced = len(rest) > 1 and rest[0].paragraph == rest[1].paragraph
    is_list = is_single_spaced or len(rest[0].fields) > 1 or rest[0].line.text.count(" ") > 1
    return is_list and blanks_between(first.line, rest[0].line) > 0


def _case(listed: list[Listed]) -> str:
    return case_of("".join(item.line.text[:200] for item in listed))
