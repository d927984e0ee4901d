"""How far a player has got: the words found or shown, and what to say of that."""

from collections.abc import Sequence

from wordsearch.common.phrases import count, first_few, shortened
from wordsearch.solution import Match, Result, Solution
from wordsearch.state.play import Play


class Uncovered:
    """Without a solution, nothing is."""

    def __init__(self, play: Play, solution: Solution | None = None) -> None:
        self._play = play
        self._results: Sequence[Result] = solution.results if solution else ()
        self._done = solution.done if solution else frozenset()
        self.places: dict[str, Match] = {}
        if solution and (play.has_begun or solution.done):
            for result in solution.results:
                is_known = play.is_shown(result) or result.word in solution.done
                shown = result.places[:1] if is_known else ()
                if place := play.marked(result, solution) or next(iter(shown), None):
                    self.places[result.word] = place
        self.cells = {cell for place in self.places.values() for cell in place.points}

    @property
    def is_finished(self) -> bool:
        """Whether every word that can be found has been, or has been shown."""
        findable = (result for result in self._results if result.places)
        return bool(self.places) and all(result.word in self.places for result in findable)

    @property
    def tally(self) -> str:
        if self.is_finished:
            return "Finished!"
        total, done = len(self._results), len(self.places.keys() | self._done)
        return f"{total - done:,} of {total:,} to go" if done else f"{count(total, 'word')} to find"

    @property
    def farewell(self) -> str:
        """Empty until the puzzle is finished."""
        if not self.is_finished:
            return ""
        hints = sum(map(self._play.hints_for, self._results))
        text = f"That is every word, with {count(hints, 'hint') if hints else 'no hints'}."
        absent = [shortened(result.word) for result in self._results if not result.places]
        return f"{text} Not in the grid: {first_few(absent)}." if absent else text
