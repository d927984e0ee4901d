"""Changing the fewest letters that rid a worksheet of missing, repeated and rude words."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from wordsearch.common.spelling import spellers
from wordsearch.common.work import Progress, stage
from wordsearch.direction import Direction
from wordsearch.point import Point
from wordsearch.solution import Solution
from wordsearch.solving.solver import solve
from wordsearch.solving.verdict import Placement, longer_round, placements_in
from wordsearch.worksheets.making.filler import DraftGrid, alphabet_for
from wordsearch.worksheets.making.missing import letters_for_missing

_MAX_WORK = 300_000  # placements looked at for one group; then the best so far stands


class _Outcome(NamedTuple):
    faults_left: int
    changed: list[Point]

    @property
    def cost(self) -> tuple[int, int]:
        return self.faults_left, len(self.changed)


class Mending(NamedTuple):
    """What mending a worksheet would do."""

    letters: dict[Point, str]
    put_in: list[str]
    no_room: list[str]


def mending(
    solution: Solution, allowed: Sequence[Direction], language: str, progress: Progress
) -> Mending:
    """The changes that put in the missing words, and then those for the other faults."""
    letters, no_room = letters_for_missing(solution, allowed, stage(progress, 0, 0.7))
    put_in = [r.word for r in solution.results if not r.matches and r.word not in no_room]
    if letters:
        puzzle, (paths, blanks) = solution.puzzle, solution.variant
        solution = solve(
            puzzle._replace(grid=puzzle.grid.with_letters(letters)), paths=paths, blanks=blanks
        )
    return Mending(
        letters | filler_changes(solution, stage(progress, 0.7, 1), language), put_in, no_room
    )


def filler_changes(
    solution: Solution, progress: Progress, language: str = "en"
) -> dict[Point, str]:
    """The new letters. A fault stays where all its letters are needed by other words."""
    grid, placements = solution.puzzle.grid, placements_in(solution, progress, language)
    letters = grid.letters_by_point()
    misspelt = (miss.place for result in solution.results for miss in result.near_misses[:1])
    free = set(letters).difference(cell for place in misspelt for cell in place.points)
    longer = longer_round(placements)
    cells = [
        cell for group in _groups(placements) for cell in _fewest(group, longer, free, progress)
    ]
    alphabet = alphabet_for("".join(letters.values()))
    spellings = (
        spell(entry) for spell in spellers(grid.cells) for entry in solution.puzzle.entries
    )
    draft, chance = DraftGrid(letters, spellings), Random(grid.cells)
    for cell in cells:
        if not draft.fill(cell, alphabet.replace(old := letters[cell], "") or old, chance):
            letters[cell] = old
    return {cell: letters[cell] for cell in cells if letters[cell] != grid.at(cell)}


def _groups(placements: list[Placement]) -> Iterator[list[Placement]]:
    """Groups that share no cell and no entry, and so can be mended apart."""

    def links(placement: Placement) -> list[object]:
        return [*placement.cells, *([] if placement.is_rude else [placement.word])]

    linked: dict[object, list[Placement]] = defaultdict(list)
    for placement in placements:
        for link in links(placement):
            linked[link].append(placement)
    seen: set[Placement] = set()
    for first in placements:
        group = [] if first in seen else [first]
        seen.add(first)
        for placement in group:
            for other in (other for link in links(placement) for other in linked.pop(link, ())):
                if other not in seen:
                    seen.add(other)
                    group.append(other)
        if group:
            yield group


def _fewest(
    group: list[Placement],
    longer: Mapping[Placement, list[Placement]],
    free: set[Point],
    progress: Progress,
) -> list[Point]:
    """The fewest cells to change. `longer` has the placements that each one lies inside.

    Each step of the search breaks one fault, by each cell that could. The cell that breaks the
    most is tried first, so the search can be stopped early.
    """
    through: dict[Point, set[Placement]] = defaultdict(set)
    for placement in group:
        for cell in placement.cells & free:
            through[cell].add(placement)
    best: _Outcome | None = None
    stack: list[tuple[list[Point], frozenset[Placement]]] = [([], frozenset())]
    fewest_for: dict[frozenset[Placement], int] = {}
    work = 0
    while stack and not (best and work > _MAX_WORK):
        changed, broken = stack.pop()
        was_tried = fewest_for.get(broken, len(group) + 1) <= len(changed)
        if was_tried or (best and (0, len(changed)) >= best.cost):
            continue
        progress(0)
        fewest_for[broken], work = len(changed), work + len(group)
        whole = [placement for placement in group if placement not in broken]
        faults = _faults([placement for placement in whole if broken.issuperset(longer[placement])])
        if cells := _cells_to_try(faults, whole, through):
            stack += [([*changed, cell], broken | through[cell]) for cell in cells]
        elif not best or (len(faults), len(changed)) < best.cost:
            best = _Outcome(len(faults), changed)
    return best.changed if best else []


def _cells_to_try(
    faults: list[list[Placement]], whole: list[Placement], through: Mapping[Point, set[Placement]]
) -> list[Point]:
    """The cells that would mend the first fault that can be mended, the most useful last."""
    entries = {placement for placement in whole if not placement.is_rude}
    places = Counter(placement.word for placement in entries)
    at_fault = {placement for fault in faults for placement in fault}

    def leaves_every_entry(cell: Point) -> bool:
        lost = Counter(placement.word for placement in through[cell] & entries)
        return all(places[word] > times for word, times in lost.items())

    for fault in faults:
        cells = {cell for placement in fault for cell in placement.cells if cell in through}
        if spare := sorted(filter(leaves_every_entry, cells)):
            return sorted(spare, key=lambda cell: len(through[cell] & at_fault))
    return []


def _faults(exposed: list[Placement]) -> list[list[Placement]]:
    """The faults, each as the placements of which breaking any one would mend it."""
    places = defaultdict(list)
    for placement in exposed:
        if not placement.is_rude:
            places[placement.word].append(placement)
    repeats = [[same[0], other] for same in places.values() for other in same[1:]]
    return [[placement] for placement in exposed if placement.is_rude] + repeats
