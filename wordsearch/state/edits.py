"""Every change that can be made to a puzzle, each a function from one Content to the next."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from wordsearch.common.plain_text import single_line
from wordsearch.common.spelling import letters as capitals
from wordsearch.common.spelling import spellers
from wordsearch.grid import GAP, Grid, check_grid_size
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle, check_entry_count, split_repeats
from wordsearch.values.class_set import ClassSet
from wordsearch.values.doubts import NO_DOUBTS, Doubts
from wordsearch.values.picture import Picture
from wordsearch.values.reading import CloseCall, Reading

T = TypeVar("T")
_LINES_CHANGED = range(-3, 4)  # at the top or the left, by which two readings of a grid may differ


class Content(NamedTuple):
    """What is edited, and what Undo brings back."""

    puzzle: Puzzle
    doubts: Doubts = NO_DOUBTS
    close_call: CloseCall | None = None
    picture: Picture | None = None
    corrected: frozenset[Point] = frozenset()
    """The cells of a picture that the user has typed or confirmed."""
    is_rearranged: bool = False
    """Whether cells of a picture have been moved, added or removed."""
    class_set: ClassSet | None = None
    sheet: int = 0
    """Which of its set's grids the puzzle has, from 0."""

    @classmethod
    def of(cls, reading: Reading) -> "Content":
        content = cls(reading.puzzle, reading.doubts, reading.close_call, reading.picture)
        return content._replace(class_set=reading.class_set, sheet=reading.sheet)

    @property
    def needs_new_grids(self) -> bool:
        """Whether its list has changed since its set's grids were made."""
        return self.class_set is not None and self.class_set.entries != self.puzzle.entries

    @property
    def reading(self) -> Reading:
        return Reading(self.puzzle, self.doubts, picture=self.picture)


def retype(content: Content, letters: Mapping[Point, str]) -> Content:
    """Put a letter, or GAP, in each of some cells. That settles any doubt about them."""
    grid = content.puzzle.grid
    cells = grid.cells
    for point, letter in letters.items():
        at = grid.index_of(point)
        cells = cells[:at] + letter + cells[at + 1 :]
    doubts = {point: others for point, others in content.doubts.items() if point not in letters}
    content = content._replace(puzzle=content.puzzle._replace(grid=Grid(cells, grid.width)))
    if picture := content.picture:
        odds = {point: likely for point, likely in picture.odds.items() if point not in letters}
        content = content._replace(
            picture=picture._replace(odds=odds), corrected=content.corrected.union(letters)
        )
    return content._replace(doubts=doubts)


def set_grid(content: Content, grid: Grid) -> Content:
    """Take another grid. What is known of each cell goes to where the two grids agree best."""
    old = content.puzzle.grid
    points = [old.point_at(at) for at in range(len(old.cells))]

    def agreeing(shift: Point) -> set[Point]:
        pairs = ((point, point.move_point(shift)) for point in points)
        return {point for point, new in pairs if grid.has(new) and grid.at(new) == old.at(point)}

    shifts = (Point(x, y) for x in _LINES_CHANGED for y in _LINES_CHANGED)
    same = agreeing(shift := max(shifts, key=lambda shift: len(agreeing(shift))))
    is_same_grid = 2 * len(same) > min(len(old.cells), len(grid.cells))
    content = content._replace(
        doubts={at: content.doubts[at] for at in same & content.doubts.keys()}
    )
    if picture := content.picture:
        odds = {at: picture.odds[at] for at in same & picture.odds.keys()}
        content = content._replace(picture=picture._replace(odds=odds))

    def moved(point: Point) -> Point | None:
        return new if is_same_grid and grid.has(new := point.move_point(shift)) else None

    return _rearranged(content, grid, moved)


def insert_letter(content: Content, point: Point) -> Content:
    """Shift the letters from `point` on by one, and drop the last of its row."""
    grid = content.puzzle.grid
    at, end = grid.index_of(point), (point.y + 1) * grid.width
    cells = grid.cells[:at] + GAP + grid.cells[at : end - 1] + grid.cells[end:]
    return _shifted(content, cells, range(at, end), 1)


def delete_letter(content: Content, point: Point) -> Content:
    """Shift the letters after `point` back by one, which empties the last cell of its row."""
    grid = content.puzzle.grid
    at, end = grid.index_of(point), (point.y + 1) * grid.width
    cells = grid.cells[:at] + grid.cells[at + 1 : end] + GAP + grid.cells[end:]
    return _shifted(content, cells, range(at, end), -1)


def add_row(content: Content, row: int) -> Content:
    return _with_lines(content, rows=_Lines(row, added=1))


def add_column(content: Content, column: int) -> Content:
    return _with_lines(content, columns=_Lines(column, added=1))


def remove_row(content: Content, row: int) -> Content:
    return _with_lines(content, rows=_without(content.puzzle.grid.height, row))


def remove_column(content: Content, column: int) -> Content:
    return _with_lines(content, columns=_without(content.puzzle.grid.width, column))


def resize(content: Content, height: int, width: int) -> Content:
    """Add or remove rows at the bottom and columns at the right."""
    grid = content.puzzle.grid
    return _with_lines(content, _resized(grid.height, height), _resized(grid.width, width))


def add_entries(content: Content, entries: Iterable[str]) -> Content:
    return _with_entries(content, [*content.puzzle.entries, *map(single_line, entries)])


def respell_entry(content: Content, entry: str, spelling: str) -> Content:
    """Change an entry's spelling. An empty one, or one that is listed already, removes it."""
    entries = content.puzzle.entries
    spelling, clues = single_line(spelling), content.puzzle.clue_of
    if entry in clues and spelling not in entries:
        clues[spelling] = clues.pop(entry)
        content = content._replace(puzzle=content.puzzle._replace(clues=tuple(clues.items())))
    if (picture := content.picture) and entry in picture.printed and spelling not in ("", *entries):
        old = picture.printed[entry]
        as_printed = old._replace(is_unsure=False, read_as=old.read_as or entry)
        content = content._replace(
            picture=picture._replace(printed={**picture.printed, spelling: as_printed})
        )
    return _with_entries(content, [spelling if e == entry else e for e in entries])


def remove_entry(content: Content, entry: str) -> Content:
    return respell_entry(content, entry, "")


def set_title(content: Content, title: str) -> Content:
    return content._replace(puzzle=content.puzzle._replace(title=single_line(title)))


def set_clue(content: Content, entry: str, clue: str) -> Content:
    """An empty clue removes it."""
    clues = content.puzzle.clue_of | {entry: single_line(clue)}
    pairs = tuple((entry, clues[entry]) for entry in content.puzzle.entries if clues.get(entry))
    return content._replace(puzzle=content.puzzle._replace(clues=pairs))


def take_set(content: Content, class_set: ClassSet, sheet: int) -> Content:
    """Show a sheet of a set. A picture stays behind, since it is of one grid alone."""
    puzzle = content.puzzle._replace(grid=class_set.grids[sheet])
    return Content(puzzle, class_set=class_set, sheet=sheet)


def with_set_in_step(content: Content) -> Content:
    """The content after any edit, with its set brought up to date as far as no grid is made.

    A word that is only removed or written differently leaves the grids as they are, unless its
    letters would then get into a hidden message.
    """
    if not (class_set := content.class_set):
        return content
    class_set = class_set.with_grid(content.sheet, content.puzzle.grid)
    before, now = (set(map(capitals, one.entries)) for one in (class_set, content.puzzle))
    if now == before or (now < before and not class_set.message):
        class_set = class_set._replace(entries=content.puzzle.entries)
    return content._replace(class_set=class_set)


def take_list(content: Content, reading: Reading) -> Content:
    """Take a reading of the same grid that has more entries, or others."""
    return content._replace(puzzle=reading.puzzle, doubts=reading.doubts, picture=reading.picture)


def spell_along(content: Content, entry: str, points: Sequence[Point]) -> Content:
    spellings = (spell(entry) for spell in spellers(content.puzzle.grid.cells))
    spelling = next(text for text in spellings if len(text) == len(points))
    return retype(content, dict(zip(points, spelling, strict=True)))


def _with_entries(content: Content, entries: list[str]) -> Content:
    check_entry_count(len(entries))
    distinct, before = split_repeats(content.puzzle.grid, entries)[0], content.puzzle.entries
    puzzle = content.puzzle._replace(entries=distinct)
    content = content._replace(puzzle=puzzle._replace(clues=tuple(puzzle.clue_of.items())))
    if not (picture := content.picture):
        return content
    printed = {entry: picture.printed[entry] for entry in distinct if entry in picture.printed}
    content = content._replace(picture=picture._replace(printed=printed))
    if not picture.odds:
        return content
    from wordsearch.photos.settling import with_entries_placed  # only a picture needs NumPy

    added = (entry for entry in distinct if entry not in before)
    return take_list(content, with_entries_placed(content.reading, added))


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


def _with_lines(content: Content, rows: _Lines = _SAME, columns: _Lines = _SAME) -> Content:
    cells, width = content.puzzle.grid.cells, content.puzzle.grid.width
    new_width = width + columns.added - columns.removed
    check_grid_size(len(cells) // width + rows.added - rows.removed, new_width)
    cells = "".join(columns.applied(cells[at : at + width]) for at in range(0, len(cells), width))

    def moved(point: Point) -> Point | None:
        x, y = columns.moved(point.x), rows.moved(point.y)
        return None if x is None or y is None else Point(x, y)

    return _rearranged(content, Grid(rows.applied(cells, new_width), new_width), moved)


def _shifted(content: Content, cells: str, stretch: range, step: int) -> Content:
    grid = Grid(cells, content.puzzle.grid.width)

    def moved(point: Point) -> Point | None:
        at = grid.index_of(point)
        if at not in stretch:
            return point
        return grid.point_at(at + step) if at + step in stretch else None

    return _rearranged(content, grid, moved)


def _rearranged(content: Content, grid: Grid, moved: Callable[[Point], Point | None]) -> Content:
    """The content with a new grid, and each cell's doubts and place moved with its letter."""

    def carried(known: Mapping[Point, T]) -> dict[Point, T]:
        return {new: value for old, value in known.items() if (new := moved(old))}

    if picture := content.picture:
        picture = picture._replace(
            places=carried(picture.places),
            pen=carried(picture.pen),
            odds=carried(picture.odds),
            lit=frozenset(carried(dict.fromkeys(picture.lit))),
            grid_warning="",
        )
    puzzle = content.puzzle._replace(grid=grid)
    content = content._replace(puzzle=puzzle, doubts=carried(content.doubts), picture=picture)
    return content._replace(close_call=None, corrected=frozenset(), is_rearranged=bool(picture))
