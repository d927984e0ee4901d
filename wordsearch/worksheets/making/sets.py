"""Making a class set, adding grids to one, and making its grids again for another list."""

from random import Random

from wordsearch.common.plain_text import first_few, quoted, single_line
from wordsearch.common.spelling import letters
from wordsearch.common.work import InputError, Progress, stage, unwatched
from wordsearch.grid import Grid, is_key_to
from wordsearch.solution import Solution
from wordsearch.values.class_set import RECTANGLE, ClassSet, name_for
from wordsearch.values.sheet_style import SheetStyle, usual_paper
from wordsearch.worksheets.making.maker import ELBOW_ROOM, ROOMY_ATTEMPTS, Maker, make_puzzle
from wordsearch.worksheets.making.shapes import SHAPES, shape_of
from wordsearch.worksheets.making.spec import (
    MAX_COPIES,
    NoRoomError,
    PuzzleSpec,
    directions_in,
    drops_accents,
)

_ALIKE = 0.15  # copies differ in more of their letters than this, or one passes for the other's key
_MAX_FAILURES = 12  # in a row, to make another copy


def make_set(
    spec: PuzzleSpec, sheets: int, style: SheetStyle, progress: Progress = unwatched
) -> ClassSet:
    """A class set of so many different grids. The same spec gives the same set."""
    _check_count(sheets)
    puzzle = make_puzzle(spec._replace(language=style.language), stage(progress, 0, 1 / sheets))
    first = _set_of_one(puzzle.grid, spec, style)
    return with_more_grids(first, sheets, spec.seed, progress)


def as_set(solution: Solution, style: SheetStyle) -> ClassSet:
    """A set of one that keeps a puzzle's shape, and has the easiest level with its directions."""
    puzzle = solution.puzzle
    spec = PuzzleSpec(
        puzzle.entries,
        directions=directions_in(solution),
        shape=shape_of(puzzle.grid) or RECTANGLE,
        has_plain_letters=drops_accents(puzzle),
    )
    return _set_of_one(puzzle.grid, spec, style)


def with_more_grids(made: ClassSet, sheets: int, seed: int, progress: Progress) -> ClassSet:
    """The set with new grids after its own, to so many in all. They keep the first one's size."""
    _check_count(sheets)
    spec, grids = _spec_of(made), made.grids
    spec.check()
    size, seeds, failures = (grids[0].height, grids[0].width), Random(seed), 0
    while len(grids) < sheets:
        within = stage(progress, len(grids) / sheets, (len(grids) + 1) / sheets)
        maker = Maker(spec._replace(seed=seeds.getrandbits(32)), within)
        grid = maker.make(size, ROOMY_ATTEMPTS)
        if grid and not any(is_key_to(grid, other, _ALIKE) for other in grids):
            grids, failures = (*grids, grid), 0
        elif (failures := failures + 1) == _MAX_FAILURES:
            roomy = maker.grow((size[0] + ELBOW_ROOM, size[1] + ELBOW_ROOM))
            raise NoRoomError([f"{sheets} different sheets"], size, (roomy.height, roomy.width))
    return made._replace(grids=grids)


def made_again(made: ClassSet, entries: tuple[str, ...], seed: int, progress: Progress) -> ClassSet:
    """A set made again for another list, with grids of the same size or, if need be, larger."""
    spec = _spec_of(made)._replace(entries=entries, seed=seed)
    while True:
        try:
            return make_set(spec, len(made.grids), made.style, progress)
        except NoRoomError as error:
            if error.roomy == spec.size:
                raise
            spec = spec._replace(size=error.roomy)


def notes_on(spec: PuzzleSpec) -> list[str]:
    """What will be otherwise than its directions promise."""
    if all(way.opposite in spec.directions for way in spec.directions):
        return []
    entries = {letters(entry): quoted(entry) for entry in spec.entries}
    pairs = [
        f"{entry} and {entries[word[::-1]]}"
        for word, entry in entries.items()
        if word[::-1] in entries and word < word[::-1]
    ]
    text = "One of each pair runs backwards, since it is the other one reversed"
    return [f"{text}: {first_few(pairs, 3)}."] if pairs else []


def _check_count(sheets: int) -> None:
    if sheets > MAX_COPIES:
        raise InputError(f"a class set can have up to {MAX_COPIES} sheets")


def _set_of_one(grid: Grid, spec: PuzzleSpec, style: SheetStyle) -> ClassSet:
    style = style._replace(paper=style.paper or usual_paper())  # the same on any computer
    made = ClassSet(name_for([grid]), (grid,), spec.entries, spec.directions, "", spec.shape, style)
    return made._replace(
        message=single_line(spec.message), has_plain_letters=spec.has_plain_letters
    )


def _spec_of(made: ClassSet) -> PuzzleSpec:
    size = made.grids[0].height, made.grids[0].width
    spec = PuzzleSpec(made.entries, size, made.directions, message=made.message)
    shape = made.shape if made.shape in SHAPES else RECTANGLE
    return spec._replace(
        shape=shape, language=made.style.language, has_plain_letters=made.has_plain_letters
    )
