"""Every change that can be made to a puzzle, each a function from one Reading to the next."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from wordsearch.common.plain_text import single_line
from wordsearch.common.spelling import letters as capitals
from wordsearch.common.spelling import spellers
from wordsearch.grid import GAP, Grid, check_grid_size
from wordsearch.point import Point
from wordsearch.puzzle import check_entry_count, split_repeats
from wordsearch.reading.reader import with_doubtful_digits
from wordsearch.state.relabelling import relabelled
from wordsearch.text.word_list import WordList
from wordsearch.values.class_set import ClassSet
from wordsearch.values.picture import Box, PrintedEntry
from wordsearch.values.reading import Reading
from wordsearch.values.sheet_style import SheetStyle
from wordsearch.values.source import Span

T = TypeVar("T")
_LINES_CHANGED = range(-3, 4)  # at the top or the left, by which two readings of a grid may differ


def retype(reading: Reading, letters: Mapping[Point, str]) -> Reading:
    """Put a letter, or GAP, in each of some cells. That settles any doubt about them."""
    grid = reading.puzzle.grid.with_letters(letters)
    doubts = {point: others for point, others in reading.doubts.items() if point not in letters}
    reading = reading._replace(puzzle=reading.puzzle._replace(grid=grid))
    if picture := reading.picture:
        odds = {point: likely for point, likely in picture.odds.items() if point not in letters}
        picture = picture._replace(odds=odds, corrected=picture.corrected.union(letters))
        reading = reading._replace(picture=picture)
    return reading._replace(doubts=doubts)


def shift_between(old: Grid, new: Grid) -> Point | None:
    """How far a grid's cells have moved in another reading of it. None if it is another grid."""
    shifts = (Point(x, y) for x in _LINES_CHANGED for y in _LINES_CHANGED)
    agreeing = {shift: len(_agreeing(old, new, shift)) for shift in shifts}
    best = max(agreeing, key=agreeing.__getitem__)
    return best if 2 * agreeing[best] > min(len(old.cells), len(new.cells)) else None


def set_grid(reading: Reading, grid: Grid) -> Reading:
    """Take another grid. What is known of each cell goes to where the two grids agree best."""
    old = reading.puzzle.grid
    shift = shift_between(old, grid)
    same = _agreeing(old, grid, shift) if shift else set()
    reading = reading._replace(doubts={at: reading.doubts[at] for at in same & {*reading.doubts}})
    if picture := reading.picture:
        odds = {at: picture.odds[at] for at in same & picture.odds.keys()}
        reading = reading._replace(picture=picture._replace(odds=odds))

    def moved(point: Point) -> Point | None:
        return new if shift and grid.has(new := point.move_point(shift)) else None

    return _rearranged(reading, grid, moved)


def insert_letter(reading: Reading, point: Point) -> Reading:
    """Shift the letters from `point` on by one, and drop the last of its row."""
    grid = reading.puzzle.grid
    at, end = grid.index_of(point), (point.y + 1) * grid.width
    cells = grid.cells[:at] + GAP + grid.cells[at : end - 1] + grid.cells[end:]
    return _shifted(reading, cells, range(at, end), 1)


def delete_letter(reading: Reading, point: Point) -> Reading:
    """Shift the letters after `point` back by one, which empties the last cell of its row."""
    grid = reading.puzzle.grid
    at, end = grid.index_of(point), (point.y + 1) * grid.width
    cells = grid.cells[:at] + grid.cells[at + 1 : end] + GAP + grid.cells[end:]
    return _shifted(reading, cells, range(at, end), -1)


def add_row(reading: Reading, row: int) -> Reading:
    return _with_lines(reading, rows=_Lines(row, added=1))


def add_column(reading: Reading, column: int) -> Reading:
    return _with_lines(reading, columns=_Lines(column, added=1))


def remove_row(reading: Reading, row: int) -> Reading:
    return _with_lines(reading, rows=_without(reading.puzzle.grid.height, row))


def remove_column(reading: Reading, column: int) -> Reading:
    return _with_lines(reading, columns=_without(reading.puzzle.grid.width, column))


def resize(reading: Reading, height: int, width: int) -> Reading:
    """Add or remove rows at the bottom and columns at the right."""
    grid = reading.puzzle.grid
    return _with_lines(reading, _resized(grid.height, height), _resized(grid.width, width))


def trim(reading: Reading) -> Reading:
    """Remove the empty rows and columns round the letters."""
    grid = reading.puzzle.grid
    rows = [at for at, row in enumerate(grid.rows) if row.strip()]
    columns = [at for at in range(grid.width) if grid.cells[at :: grid.width].strip()]
    if not rows:
        return reading
    reading = resize(reading, rows[-1] + 1, columns[-1] + 1)
    return _with_lines(reading, _Lines(removed=rows[0]), _Lines(removed=columns[0]))


def relabel(reading: Reading, said: Span) -> Reading:
    """Take a stretch of the source as what the user says that it is."""
    puzzle = reading.puzzle
    listed = relabelled(
        WordList(puzzle.entries, puzzle.title, (), puzzle.clues, reading.source), said
    )
    puzzle = puzzle._replace(title=listed.title, clues=listed.clues)
    return _with_entries(reading._replace(puzzle=puzzle, source=listed.source), [*listed.entries])


def add_printed(reading: Reading, entry: str, box: Box) -> Reading:
    """Add a line of the picture to the list."""
    if picture := reading.picture:
        printed = {entry: PrintedEntry(box), **picture.printed}
        reading = reading._replace(picture=picture._replace(printed=printed))
    return add_entries(reading, [entry])


def add_entries(reading: Reading, entries: Iterable[str]) -> Reading:
    return _with_entries(reading, [*reading.puzzle.entries, *map(single_line, entries)])


def respell_entry(reading: Reading, entry: str, spelling: str) -> Reading:
    """Change an entry's spelling. An empty one, or one that is listed already, removes it."""
    entries = reading.puzzle.entries
    spelling, clues = single_line(spelling), reading.puzzle.clue_of
    if entry in clues and spelling not in entries:
        clues[spelling] = clues.pop(entry)
        reading = reading._replace(puzzle=reading.puzzle._replace(clues=tuple(clues.items())))
    if (picture := reading.picture) and entry in picture.printed and spelling not in ("", *entries):
        old = picture.printed[entry]
        as_printed = old._replace(is_unsure=False, read_as=old.read_as or entry)
        reading = reading._replace(
            picture=picture._replace(printed={**picture.printed, spelling: as_printed})
        )
    spans = (
        s._replace(entry=spelling) if spelling and s.entry == entry else s
        for s in reading.source.spans
    )
    reading = reading._replace(source=reading.source._replace(spans=tuple(spans)))
    return _with_entries(reading, [spelling if e == entry else e for e in entries])


def set_title(reading: Reading, title: str) -> Reading:
    return reading._replace(puzzle=reading.puzzle._replace(title=single_line(title)))


def set_clues(reading: Reading, clues: Mapping[str, str]) -> Reading:
    """Give some entries these clues. An empty clue removes it."""
    own = reading.puzzle.clue_of | {entry: single_line(clue) for entry, clue in clues.items()}
    pairs = tuple((entry, own[entry]) for entry in reading.puzzle.entries if own.get(entry))
    return reading._replace(puzzle=reading.puzzle._replace(clues=pairs))


def answer_close_call(reading: Reading, is_yes: bool) -> Reading:
    call = reading.close_call
    if call and is_yes != call.is_yes:
        return with_doubtful_digits(Reading(call.other, source=call.other_source.excerpt()))
    return reading._replace(close_call=None)


def take_list(before: Reading, after: Reading, now: Reading) -> Reading:
    """Change the list that is there `now` as a worker changed it from `before` to `after`."""
    if now.content == before.content:
        return turn_to(after._replace(source=after.source.excerpt()), now.sheet)
    kept, known = set(after.puzzle.entries), set(before.puzzle.entries)
    entries = [entry for entry in now.puzzle.entries if entry in kept or entry not in known]
    entries += [entry for entry in after.puzzle.entries if entry not in known]
    if now.picture and (read := after.picture):
        picture = now.picture._replace(has_list=read.has_list, list_warning=read.list_warning)
        now = now._replace(picture=picture._replace(printed={**read.printed, **picture.printed}))
    now = now._replace(puzzle=now.puzzle._replace(notes=after.puzzle.notes))
    clues = after.puzzle.clue_of.items() - before.puzzle.clue_of.items()
    return set_clues(_with_entries(now, entries), dict(clues))


def take_set(reading: Reading, class_set: ClassSet, sheet: int) -> Reading:
    """Show a sheet of a set. A picture stays behind, since it is of one grid alone."""
    puzzle = reading.puzzle._replace(grid=class_set.grids[sheet])
    return Reading(puzzle, class_set=class_set, sheet=sheet)


def turn_to(reading: Reading, sheet: int) -> Reading:
    """Show another sheet, if it is a set."""
    made = reading.class_set
    return take_set(reading, made, sheet) if made and sheet != reading.sheet else reading


def add_sheets(reading: Reading, made: ClassSet, had: int) -> Reading:
    """Add the grids that a set has after the first so many, and show the first of those."""
    own = reading.class_set or made._replace(grids=(reading.puzzle.grid,))
    grids = own.grids + made.grids[had:]
    return take_set(reading, own._replace(grids=grids, entries=made.entries), len(own.grids))


def set_style(reading: Reading, style: SheetStyle) -> Reading:
    made = reading.class_set
    return reading._replace(class_set=made and made._replace(style=style))


def with_list_of_grids(reading: Reading) -> Reading:
    """Go back to the list that its set's grids were made for."""
    return _with_entries(reading, [*reading.class_set.entries]) if reading.class_set else reading


def settled(before: Reading, reading: Reading) -> Reading:
    """The outcome of any edit, with its set brought up to date as far as no grid is made.

    A word that is only removed or written differently leaves the grids as they are, unless its
    letters would then get into a hidden message.
    """
    if before.close_call is reading.close_call and before.puzzle != reading.puzzle:
        reading = reading._replace(close_call=None)  # its other answer would undo this edit
    if not (class_set := reading.class_set):
        return reading
    class_set = class_set.with_grid(reading.sheet, reading.puzzle.grid)
    made_for, now = (set(map(capitals, one.entries)) for one in (class_set, reading.puzzle))
    if now == made_for or (now < made_for and not class_set.message):
        class_set = class_set._replace(entries=reading.puzzle.entries)
    return reading._replace(class_set=class_set)


def spell_along(reading: Reading, entry: str, points: Sequence[Point]) -> Reading:
    spellings = (spell(entry) for spell in spellers(reading.puzzle.grid.cells))
    spelling = next(text for text in spellings if len(text) == len(points))
    return retype(reading, dict(zip(points, spelling, strict=True)))


def _with_entries(reading: Reading, entries: list[str]) -> Reading:
    check_entry_count(len(entries))
    distinct, before = split_repeats(reading.puzzle.grid, entries)[0], reading.puzzle.entries
    puzzle = reading.puzzle._replace(entries=distinct)
    reading = reading._replace(puzzle=puzzle._replace(clues=tuple(puzzle.clue_of.items())))
    if not (picture := reading.picture):
        return reading
    printed = {entry: picture.printed[entry] for entry in distinct if entry in picture.printed}
    reading = reading._replace(picture=picture._replace(printed=printed))
    if not picture.odds:
        return reading
    from wordsearch.photos.settling import with_entries_placed  # only a picture needs NumPy

    added = (entry for entry in distinct if entry not in before)
    return with_entries_placed(reading, added)


def _agreeing(old: Grid, new: Grid, shift: Point) -> set[Point]:
    pairs = ((point, point.move_point(shift)) for point in map(old.point_at, range(len(old.cells))))
    return {point for point, moved in pairs if new.has(moved) and new.at(moved) == old.at(point)}


class _Lines(NamedTuple):
    """A change to the rows or the columns: at one place, some go and some empty ones come."""

    at: int = 0
    removed: int = 0
    added: int = 0

    def moved(self, line: int) -> int | None:
        if line < self.at:
            return line
        return None if line < self.at + self.removed else line + self.added - self.removed

    def applied(self, cells: str, line_length: int = 1) -> str:
        at, removed, added = (count * line_length for count in self)
        return cells[:at] + GAP * added + cells[at + removed :]


_SAME = _Lines()


def _without(total: int, at: int) -> _Lines:
    """The change that removes a row or column. The only one is emptied instead."""
    return _Lines(at, removed=1, added=1 if total == 1 else 0)


def _resized(old: int, new: int) -> _Lines:
    return _Lines(min(old, new), max(0, old - new), max(0, new - old))


def _with_lines(reading: Reading, rows: _Lines = _SAME, columns: _Lines = _SAME) -> Reading:
    cells, width = reading.puzzle.grid.cells, reading.puzzle.grid.width
    new_width = width + columns.added - columns.removed
    check_grid_size(len(cells) // width + rows.added - rows.removed, new_width)
    cells = "".join(columns.applied(cells[at : at + width]) for at in range(0, len(cells), width))

    def moved(point: Point) -> Point | None:
        x, y = columns.moved(point.x), rows.moved(point.y)
        return None if x is None or y is None else Point(x, y)

    return _rearranged(reading, Grid(rows.applied(cells, new_width), new_width), moved)


def _shifted(reading: Reading, cells: str, stretch: range, step: int) -> Reading:
    grid = Grid(cells, reading.puzzle.grid.width)

    def moved(point: Point) -> Point | None:
        at = grid.index_of(point)
        if at not in stretch:
            return point
        return grid.point_at(at + step) if at + step in stretch else None

    return _rearranged(reading, grid, moved)


def _rearranged(reading: Reading, grid: Grid, moved: Callable[[Point], Point | None]) -> Reading:
    """The reading with a new grid, and each cell's doubts and place moved with its letter."""

    def carried(known: Mapping[Point, T]) -> dict[Point, T]:
        return {new: value for old, value in known.items() if (new := moved(old))}

    if picture := reading.picture:
        picture = picture._replace(
            places=carried(picture.places),
            pen=carried(picture.pen),
            odds=carried(picture.odds),
            lit=frozenset(carried(dict.fromkeys(picture.lit))),
            corrected=frozenset(carried(dict.fromkeys(picture.corrected))),
            grid_warning="",
        )
    puzzle = reading.puzzle._replace(grid=grid)
    return reading._replace(puzzle=puzzle, doubts=carried(reading.doubts), picture=picture)
