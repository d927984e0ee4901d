"""Mending the typo that a near miss reveals."""

from collections.abc import Callable

from wordsearch.common.phrases import first_few, shortened
from wordsearch.common.spelling import speller
from wordsearch.puzzle import Puzzle
from wordsearch.solution import Edit, NearMiss, Solution
from wordsearch.state import edits
from wordsearch.state.document import Document

Offers = dict[str, Callable[[], object]]
"""Buttons: each caption, with what it does."""
_IN_A_CAPTION = 18  # letters of a word


def corrections_for(
    document: Document,
    solution: Solution,
    word: str,
    miss: NearMiss,
    on_respell: Callable[[str], object],
) -> Offers:
    """The buttons that mend a near miss. There are none while the solution is out of date."""
    offers = Offers()
    if solution.puzzle != document.puzzle or word not in document.puzzle.entries:
        return offers
    spelling = _respelled(document.puzzle, word, miss)

    def change_grid() -> None:
        content = edits.spell_along(document.content, word, miss.place.points)
        document.record(content, miss.place.points[miss.odd[0]])

    def change_word() -> None:
        on_respell(spelling)
        document.record(edits.respell_entry(document.content, word, spelling))

    if miss.edit in (Edit.WRONG, Edit.SWAPPED):  # any other would move letters along
        caption = f"Change the grid to {shortened(word.upper(), _IN_A_CAPTION)}"
        if broken := _words_broken(solution, miss):
            caption += f" (breaks {shortened(first_few(broken, 1), _IN_A_CAPTION)})"
        offers[caption] = change_grid
    offers[f"Change the word to {shortened(spelling, _IN_A_CAPTION)}"] = change_word
    return offers


def _words_broken(solution: Solution, miss: NearMiss) -> list[str]:
    """The found words that correcting the grid would lose."""
    changed = {miss.place.points[at] for at in miss.odd}
    return [
        result.word
        for result in solution.results
        if result.matches and all(changed.intersection(match.points) for match in result.matches)
    ]


def _respelled(puzzle: Puzzle, entry: str, miss: NearMiss) -> str:
    """What the grid reads, in the entry's own case."""
    reads = miss.reads
    recased = reads.lower() if entry.islower() else reads.title() if entry.istitle() else reads
    spell = speller(puzzle.grid.cells)
    return recased if spell(recased) == spell(reads) else reads  # Turkish I does not survive it
