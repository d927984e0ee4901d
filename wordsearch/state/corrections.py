"""Mending the typo that a near miss reveals."""

from wordsearch.common.spelling import speller
from wordsearch.puzzle import Puzzle, split_repeats
from wordsearch.solution import Edit, NearMiss, Solution


def fits_grid(miss: NearMiss) -> bool:
    """Whether the word can take the near miss's cells without moving other letters."""
    return miss.edit in (Edit.WRONG, Edit.SWAPPED)


def words_broken(solution: Solution, miss: NearMiss) -> list[str]:
    """The found words that correcting the grid would lose."""
    changed = [miss.place.points[at] for at in miss.odd]
    return [
        word
        for word, matches, _ in solution.results
        if matches and all(any(map(match.covers, changed)) for match in matches)
    ]


def correct_grid(puzzle: Puzzle, entry: str, miss: NearMiss) -> Puzzle:
    grid = puzzle.grid
    cells = list(grid.cells)
    cells[grid.span(*miss.place)] = speller(grid.cells)(entry)
    return puzzle._replace(grid=grid._replace(cells="".join(cells)))


def correct_entry(puzzle: Puzzle, entry: str, miss: NearMiss) -> Puzzle:
    spelling = respelled(puzzle, entry, miss)
    entries = (spelling if other == entry else other for other in puzzle.entries)
    return puzzle._replace(entries=split_repeats(puzzle.grid, entries)[0])


def respelled(puzzle: Puzzle, entry: str, miss: NearMiss) -> str:
    """What the grid reads, in the entry's own case."""
    reads = miss.reads
    recased = reads.lower() if entry.islower() else reads.title() if entry.istitle() else reads
    spell = speller(puzzle.grid.cells)
    return recased if spell(recased) == spell(reads) else reads  # Turkish I does not survive it
