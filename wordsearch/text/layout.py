"""The puzzles in a text of any layout: each grid, with its share of the other lines."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import accumulate, pairwise

from wordsearch.common.work import InputError, Progress, stage, unwatched
from wordsearch.grid import GAP, Grid, is_key_to, without_keys
from wordsearch.puzzle import DoubtNote, Puzzle
from wordsearch.text import bits, wording
from wordsearch.text.blocks import Block
from wordsearch.text.grid_search import FoundGrid, find_grids, has_several_runs
from wordsearch.text.lines import Line, as_lines, as_rows
from wordsearch.text.word_list import read_list
from wordsearch.values.reading import CloseCall, NoGridError, PuzzleRef, Reading, without_later_keys
from wordsearch.values.source import Span

_READ_ONCE = "The same grid stands more than once. It was read once, with all its words."
_SAME_SIDE = 0.1  # of its savings, enough to settle a tie and no more
_PART = 400  # lines of a long book, which take well under a second to search

UnderKey = Callable[[Grid], list[Line]]


def find_in_text(text: str, words: str, progress: Progress) -> Iterator[PuzzleRef]:
    """The puzzles in a text. `words` is a second text with the list, which helps to find grids.

    A long book is searched part by part, so that its first puzzle comes early.
    """
    page, word_file = as_rows(text, stage(progress, 0, 0.5)), as_lines(words)
    whole = cache(lambda: _Part(page, word_file, unwatched))

    def under_key(grid: Grid) -> list[Line]:
        has_key = any(wording.is_key_heading(line.text) for line in page)
        return whole().under_key(grid) if has_key else []

    if len(page) > 2 * _PART and has_several_runs(page[:_PART]):
        return without_later_keys(
            _part_by_part(page, word_file, under_key, stage(progress, 0.5, 1))
        )
    part = _Part(page, word_file, stage(progress, 0.5, 1))
    return (found for found, _ in part.puzzles(part.under_key))


def _part_by_part(
    page: list[Line], word_file: list[Line], under_key: UnderKey, progress: Progress
) -> Iterator[PuzzleRef]:
    """A part's last two puzzles are left to the next, since its end may cut one and its list."""
    start, length = 0, _PART
    while start + length < len(page):
        progress(start / len(page))
        found = _puzzles_in(page[start : start + length], word_file, under_key)[:-2]
        yield from (puzzle for puzzle, _ in found)
        if not (found or start):  # it is no book, but one puzzle with a long list
            break
        start, length = (start + found[-1][1], _PART) if found else (start, 2 * length)
    if not (found := _puzzles_in(page[start:], word_file, under_key)) and not start:
        raise NoGridError
    yield from (puzzle for puzzle, _ in found)


def _puzzles_in(
    page: list[Line], word_file: list[Line], under_key: UnderKey
) -> list[tuple[PuzzleRef, int]]:
    with suppress(NoGridError):
        return list(_Part(page, word_file, unwatched).puzzles(under_key))
    return []


class _Part:
    """The grids on some lines, parted into puzzles and their answer keys."""

    def __init__(self, page: list[Line], word_file: list[Line], progress: Progress) -> None:
        self._page, self._grids = page, find_grids(page, word_file, progress)
        self._own = _without_keys(page, self._grids) if len(self._grids) > 1 else self._grids
        self._keys = [choice for choice in self._grids if choice not in self._own]

    def puzzles(self, under_key: UnderKey) -> Iterator[tuple[PuzzleRef, int]]:
        """The puzzles in this part, each with the number of the line after its last."""
        page, own = self._page, self._own
        in_keys = {line for key in self._keys for line in key.block.lines}
        copies = {key.grid for key in self._keys if not _is_headed_as_key(page, key)}
        are_lists_above = len(own) > 1 and _has_list_above(page, own[0].block)
        cuts = [_cut(page, a.block, b.block, are_lists_above) for a, b in pairwise(own)]
        for choice, (start, stop) in zip(own, pairwise([0, *cuts, len(page)]), strict=True):
            titles = (wording.title_in(line.text) for line in page[start : choice.block.start])
            # What stands under the key to another puzzle is that puzzle's.
            keys = (key for key in self._keys if choice.block.stop <= key.block.start < stop)
            end = next((k.block.start for k in keys if not is_key_to(k.grid, choice.grid)), stop)
            lines = [line for line in page[start:end] if line not in in_keys]
            notes = [_READ_ONCE] if copies and choice.grid in copies else []
            read = partial(_read, choice, lines, under_key, notes)
            grid = choice.grid if len(self._grids) > 1 else None  # a lone one may be huge
            yield PuzzleRef(next(filter(None, titles), ""), read, grid), stop

    def under_key(self, grid: Grid) -> list[Line]:
        """The lines between a grid's key and the next grid."""
        stops = dict(pairwise([*(choice.block.start for choice in self._grids), len(self._page)]))
        own = (key.block for key in self._keys if key.grid == grid)
        return next((self._page[block.stop : stops[block.start]] for block in own), [])


def read_around(grid: Grid, above: list[Line], below: list[Line], progress: Progress) -> Reading:
    """The puzzle of a grid and the lines on either side of it."""
    listed = read_list(above, below, grid, progress)
    puzzle = Puzzle(grid, listed.entries, listed.notes, listed.title, listed.clues)
    return Reading(puzzle, source=listed.source)


def _read(
    choice: FoundGrid, lines: list[Line], under_key: UnderKey, notes: list[str], progress: Progress
) -> Reading:
    reading = _read_block(choice.block, lines, progress)
    # A sheet of clues has its words only on its key.
    if not reading.puzzle.entries and (answers := under_key(reading.puzzle.grid)):
        listed = read_around(reading.puzzle.grid, [], answers, progress)
        reading = listed._replace(puzzle=listed.puzzle._replace(title=reading.puzzle.title))
    reading = reading.with_notes(notes)
    if not choice.runner_up:
        return reading
    ours = set(choice.block.lines)
    line = min(ours ^ set(choice.runner_up.lines), key=lambda line: line.number)
    note = DoubtNote(
        f"{line.quoted} was {'' if line in ours else 'not '}taken as a row of the grid."
    )
    with suppress(InputError):  # a reading with a faulty row cannot be offered
        other = _read_block(choice.runner_up, lines, progress)
        question = f"Is {line.quoted} a row of the grid?"
        call = CloseCall(question, line in ours, other.puzzle, other.source)
        source = reading.source._replace(covered_notes=(*reading.source.covered_notes, note))
        reading = reading._replace(close_call=call, source=source)
    return reading.with_notes([note])


def _read_block(block: Block, lines: list[Line], progress: Progress) -> Reading:
    rows, first, inside = block.rows, block.lines[0].number, set(block.lines)
    if grid := rows.folded(block.stated_sizes[-2:], block.words_around()):
        notes = [f"The letters come in one run, and were read as {grid.height} rows."]
    else:
        grid = rows.exact_grid()
        slips = [line for line in block.lines if line.has_slip and not block.is_drawn]
        notes = [f"Overlooked a stray mark or space in {line.quoted}." for line in slips[:2]]
        if block.stated_heights and grid.height not in block.stated_heights:
            stated = block.stated_heights[0]
            notes += [DoubtNote(f"The file gives {stated} rows, but has {grid.height}.")]
    above = [line for line in lines if line.number <= first and line not in inside]
    below = [row.aside_as_line for row in block.lines if row.aside]
    below += [line for line in lines if line.number > first and line not in inside]
    below = [line for line in below if not _is_row_of_key(line, grid)]
    reading = read_around(grid, above, below, progress).with_notes(notes)
    spans = (*reading.source.spans, *map(_span_of_row, block.lines))
    return reading._replace(source=reading.source._replace(text=block.lines[0].source, spans=spans))


def _span_of_row(row: Line) -> Span:
    """Where a row stands in its source. If it was rewritten on the way, that is its whole line."""
    source, text = row.source, row.text.replace(row.aside, "").strip()
    end = source.find("\n", row.offset) % (len(source) + 1)
    start = source.find(text, row.offset, end)
    return Span("grid", start, start + len(text)) if start >= 0 else Span("grid", row.offset, end)


def _is_row_of_key(line: Line, grid: Grid) -> bool:
    """Whether a line is a row of the grid with signs in place of some letters."""
    if len(line.cells) != grid.width or not set(line.cells) & set("+*._#"):
        return False
    return is_key_to(Grid.from_rows([line.cells]), grid)


def _without_keys(page: list[Line], choices: list[FoundGrid]) -> list[FoundGrid]:
    """Leave out the grids that only give the answers to another."""
    kept = [choices[at] for at in without_keys([c.grid for c in choices])]
    fullest = min(kept, key=lambda choice: choice.grid.cells.count(GAP))
    return [c for c in kept if c is fullest or not _is_headed_as_key(page, c)]


def _is_headed_as_key(page: list[Line], choice: FoundGrid) -> bool:
    return wording.is_key_heading(page[choice.block.start - 1].text)


def _has_list_above(page: list[Line], block: Block) -> bool:
    words = {word for line in page[: block.start] for word in line.possible_entries}
    held = bits.WordSavings(block.rows.rough_grid()).savings(words)
    return sum(saved > 0 for saved in held.values()) > 2


def _cut(page: list[Line], upper: Block, lower: Block, are_lists_above: bool) -> int:
    """Where the lines between two grids part: each grid gets the words that it holds.

    In a class set both hold them, and the list is then on the same side as the first grid's.
    """
    lines = page[upper.stop : lower.start]
    words = {word for line in lines for word in line.possible_entries}
    first, second = (bits.WordSavings(b.rows.rough_grid()).savings(words) for b in (upper, lower))

    def pull(line: Line, held: dict[str, float]) -> float:
        """How strongly a line belongs to a grid. One short word that it holds may be chance."""
        saved = [held.get(word, -bits.MISSING) for word in line.possible_entries]
        return max(0, sum(saved), *(one for one in saved if one > 2 * bits.ODDITY))

    favour = 1 + (-_SAME_SIDE if are_lists_above else _SAME_SIDE)
    savings = [0.0, *accumulate(favour * pull(line, first) - pull(line, second) for line in lines)]
    for at, (above, below) in enumerate(pairwise(page[upper.stop - 1 : lower.start + 1])):
        savings[at] -= bits.oddity_if(above.paragraph == below.paragraph and not below.is_break)
    return upper.stop + savings.index(max(savings))
