"""What words that are certain say of a picture: its doubtful cells, and its lit ones."""

from collections.abc import Iterable, Mapping
from itertools import product, takewhile

from wordsearch.common.dictionary import is_english
from wordsearch.common.spelling import letters
from wordsearch.direction import Direction
from wordsearch.grid import Grid
from wordsearch.photos.grid_odds import GridOdds
from wordsearch.photos.lit_cells import lit_cells
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle
from wordsearch.solution import Match
from wordsearch.solving.solver import solve
from wordsearch.text.bits import ENGLISH_WORD, LETTER, as_place
from wordsearch.values.doubts import ANY_LETTER, Odds, doubts_in
from wordsearch.values.picture import Picture
from wordsearch.values.reading import Reading

_CHANCE_WORD, _LONGEST_HIDDEN = 5, 14  # letters; the short words of any grid prove nothing


def with_entries_placed(reading: Reading, entries: Iterable[str]) -> Reading:
    """The reading with each doubtful cell that one of some typed entries runs through settled."""
    if not (picture := reading.picture) or not picture.odds:
        return reading
    entries = list(entries)
    odds = GridOdds(reading.puzzle.grid, picture.odds, picture.pen, entries)
    saved = {entry: fit.saved for entry in entries if (fit := odds.fit_text(entry))}
    for entry in sorted(saved, key=lambda entry: -saved[entry]):
        if fit := odds.fit_text(entry):
            odds.take(fit)
    return with_odds(reading, picture, odds.grid, odds.odds)


def with_typed_list(reading: Reading, puzzle: Puzzle) -> Reading:
    """A picture's reading with a list that was typed, in place of any that the picture shows."""
    if picture := reading.picture:
        same = {letters(entry): as_printed for entry, as_printed in picture.printed.items()}
        printed = {e: same[letters(e)] for e in puzzle.entries if letters(e) in same}
        printed = {e: as_printed._replace(is_unsure=False) for e, as_printed in printed.items()}
        picture = picture._replace(printed=printed, list_warning="", has_list=True)
    reading = reading._replace(puzzle=puzzle, picture=picture)
    return with_lit_cells(with_entries_placed(reading, puzzle.entries))


def place_of(text: str, grid: Grid, picture: Picture) -> Match | None:
    """Where a word would be, if the grid's doubtful letters were read to suit it."""
    odds = GridOdds(grid, picture.odds, picture.pen, [text])
    fit = odds.fit_text(text)
    return fit and Match.through([grid.point_at(cell) for cell in odds.lines[fit.run].tolist()])


def with_lit_cells(reading: Reading) -> Reading:
    """The reading with the cells that its list shows to be lit, if it is of a game."""
    if not (picture := reading.picture) or not picture.pen:
        return reading
    return reading._replace(picture=picture._replace(lit=lit_cells(picture, solve(reading.puzzle))))


def with_hidden_words(reading: Reading) -> Reading:
    """For a grid with no list: a long English word counts in a doubtful letter's favour."""
    if not (picture := reading.picture):
        return reading
    grid, odds = reading.puzzle.grid, dict(picture.odds)
    cells = list(grid.cells)
    for cell in reading.doubts:
        if ANY_LETTER not in odds[cell]:
            odds[cell] = _weighed(grid, cell, odds[cell])
            cells[grid.index_of(cell)] = next(iter(odds[cell]))
    return with_odds(reading, picture, Grid("".join(cells), grid.width), odds)


def with_odds(reading: Reading, picture: Picture, grid: Grid, odds: Odds) -> Reading:
    return reading._replace(
        puzzle=reading.puzzle._replace(grid=grid),
        doubts=doubts_in(odds),
        picture=picture._replace(odds=odds),
    )


def _weighed(grid: Grid, point: Point, likely: Mapping[str, float]) -> dict[str, float]:
    def run_from(shift: Point) -> str:
        points = (point.move_point(shift, steps) for steps in range(1, _LONGEST_HIDDEN))
        return "".join(map(grid.at, takewhile(grid.has, points)))

    sides = [
        (run_from(way.opposite.point_shift)[::-1], run_from(way.point_shift)) for way in Direction
    ]
    weighed = {}
    for letter, chance in likely.items():
        runs = (
            before[start:] + letter + after[:stop]
            for before, after in sides
            for start, stop in product(range(len(before) + 1), range(len(after) + 1))
        )
        longest = max(
            (len(run) for run in runs if len(run) > _CHANCE_WORD and is_english(run)), default=0
        )
        weighed[letter] = chance * (1 + 2 ** (longest * LETTER - ENGLISH_WORD - as_place(grid)))
    total = sum(weighed.values())
    return {c: weighed[c] / total for c in sorted(weighed, key=lambda c: -weighed[c])}
