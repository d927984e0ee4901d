"""Mending the typo that a near miss reveals."""

from wordsearch.common.spelling import speller
from wordsearch.puzzle import Puzzle
from wordsearch.solution import Edit, NearMiss, Solution


def fits_grid(miss: NearMiss) -> bool:
    """Whether the word can take the near miss's cells without moving other letters."""
    return miss.edit in (Edit.WRONG, Edit.SWAPPED)


def words_broken(solution: Solution, miss: NearMiss) -> list[str]:
    """The found words that correcting the grid would lose."""
    changed = {miss.place.points[at] for at in miss.odd}
    return [
        result.word
        for result in solution.results
        if result.matches and all(changed.intersection(match.points) for match in result.matches)
    ]


def respelled(puzzle: Puzzle, entry: str, miss: NearMiss) -> str:
    """What the grid reads, in the entry's own case."""
    reads = miss.reads
    recased = reads.lower() if entry.islower() else reads.title() if entry.istitle() else reads
    spell = speller(puzzle.grid.cells)
    return recased if spell(recased) == spell(reads) else reads  # Turkish I does not survive it
