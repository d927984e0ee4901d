"""Putting a worksheet's missing words into its grid, where they change the fewest letters."""

from collections.abc import Iterator, Sequence
from operator import itemgetter, ne

from wordsearch.common.spelling import speller
from wordsearch.common.work import Progress
from wordsearch.direction import AXES, Direction
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.solution import Match, Result, Solution
from wordsearch.worksheets.making.filler import DraftGrid
from wordsearch.worksheets.making.spec import directions_in

Letters = dict[Point, str]


def letters_for_missing(
    solution: Solution, allowed: Sequence[Direction], progress: Progress
) -> tuple[Letters, list[str]]:
    """The new letters, and the words that there is no room for.

    Words keep to the puzzle's own directions, or to that of a place where they nearly are.
    """
    grid, spell = solution.puzzle.grid, speller(solution.puzzle.grid.cells)
    letters = grid.letters_by_point()
    draft = DraftGrid(letters, map(spell, solution.puzzle.entries))
    found = [[set(match.points) for match in r.matches] for r in solution.results if r.matches]
    missing = [result for result in solution.results if not result.matches]
    ways, no_room = directions_in(solution, allowed), []
    # Those that nearly stand somewhere come first, before another takes their cells.
    missing.sort(key=lambda result: (not result.near_misses, -len(result.word)))
    for done, result in enumerate(missing):
        word = spell(result.word)
        for cells in _places(word, draft.as_grid(grid.height, grid.width), ways, result):
            progress(done / len(missing))
            changes = {at: new for at, new in zip(cells, word, strict=True) if letters[at] != new}
            if _spares(found, changes, set(cells)) and _write(draft, changes, cells):
                found = [[one for one in own if one.isdisjoint(changes)] for own in found]
                found.append([set(cells)])
                break
        else:
            no_room.append(result.word)
    return {cell: new for cell, new in letters.items() if new != grid.at(cell)}, no_room


def _places(
    word: str, grid: Grid, ways: Sequence[Direction], result: Result
) -> Iterator[list[Point]]:
    """The cells of each straight run that is as long as a word, those most like it first."""
    misses = [miss.place for miss in result.near_misses]
    near = {(cell, place.direction) for place in misses for cell in place.points}
    runs, length = [], len(word)
    for way in (way for way in Direction if way in ways or way in (p.direction for p in misses)):
        axis, text = (way, word) if way in AXES else (way.opposite, word[::-1])
        for head, line in grid.lines(axis):
            for at in range(len(line) - length + 1):
                if GAP not in (run := line[at : at + length]):
                    runs.append((sum(map(ne, run, text)), head, axis, at, way))
    for _, head, axis, at, way in sorted(runs, key=itemgetter(0)):
        cells = Match(head.move_point(axis.point_shift, at), axis, length).points
        cells = cells if way is axis else cells[::-1]
        if way in ways or (cells[length // 2], way) in near:
            yield cells


def _spares(found: list[list[set[Point]]], changes: Letters, cells: set[Point]) -> bool:
    """Whether each found word keeps a place, and one that does not lie inside the new word."""
    return all(any(one.isdisjoint(changes) and not one <= cells for one in own) for own in found)


def _write(draft: DraftGrid, changes: Letters, cells: list[Point]) -> bool:
    """Make some changes, unless they would spell anything outside the word's own cells."""
    old = {cell: draft.letters[cell] for cell in changes}
    draft.letters |= changes
    spelt = (run for cell in changes for run in draft.words_through(cell))
    if not (is_clean := all(map(set(cells).issuperset, spelt))):
        draft.letters |= old
    return is_clean
