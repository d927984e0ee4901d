"""Doing the puzzle oneself: the words found so far, and the hints asked for."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from wordsearch.common.phrases import count, first_few, shortened
from wordsearch.common.spelling import speller
from wordsearch.point import Point
from wordsearch.solution import Match, Result, Solution
from wordsearch.solving.bent import find_bent
from wordsearch.solving.bitboard import GridBits
from wordsearch.solving.loose_lines import blanks_along
from wordsearch.state.user_folder import Record

HINTS = ("Hint: where to look", "Hint: first letter", "Hint: direction", "Show the word")


class Play:
    def __init__(self) -> None:
        self.is_on = False
        """Whether the puzzle is being played, and so its answers are hidden."""
        self.is_finished = False
        self.hints: dict[str, int] = {}
        """For each word, how many of HINTS were asked for."""
        self.found: dict[str, tuple[Point, ...]] = {}
        """The cells that the player marked for each word."""
        self.done: dict[str, bool] = {}
        """The words that the user has called done or not done, whatever the picture shows."""

    @property
    def has_begun(self) -> bool:
        return bool(self.hints or self.found or self.done)

    def as_record(self) -> Record:
        marks = {"hints": dict(self.hints), "found": dict(self.found), "done": dict(self.done)}
        return marks | {"is_played": self.is_on, "is_finished": self.is_finished}

    def restore(self, record: Record) -> None:
        hints = {word: max(0, int(count)) for word, count in record["hints"].items()}
        marked = record["found"].items()
        self.found = {word: tuple(Point(int(x), int(y)) for x, y in at) for word, at in marked}
        self.hints = hints
        self.done = {word: bool(is_done) for word, is_done in record.get("done", {}).items()}
        self.is_on = bool(record.get("is_played", self.hints or self.found))
        self.is_finished = bool(record.get("is_finished"))

    def start_again(self, done: Iterable[str] = ()) -> None:
        """Forget all progress. Even the words that are `done` on the picture are to be found."""
        self.hints, self.found, self.is_finished = {}, {}, False
        self.done = dict.fromkeys((*self.done, *done), False)

    def hints_for(self, result: Result) -> int:
        return self.hints.get(result.word, 0)

    def give_hint(self, result: Result) -> None:
        """Give the next hint. For a word that is not in the grid, skip to the last."""
        self.hints[result.word] = self.hints_for(result) + 1 if result.places else len(HINTS)

    def is_shown(self, result: Result) -> bool:
        return self.hints_for(result) >= len(HINTS)

    def marked(self, result: Result, solution: Solution) -> Match | None:
        """Where the player found a word, unless an edit has since moved it."""
        if not (cells := list(self.found.get(result.word, ()))):
            return None
        if same := next((place for place in result.places if place.points == cells), None):
            return same
        grid, best = solution.puzzle.grid, next(iter(result.matches), None)
        if not (best and best.bends and best.length == len(cells) and all(map(grid.has, cells))):
            return None
        if any(max(abs(a.x - b.x), abs(a.y - b.y)) != 1 for a, b in pairwise(cells)):
            return None  # it was marked while words could wrap
        word = speller(grid.cells)(result.word)
        blanks = blanks_along(grid, cells, word) if len(word) == len(cells) else ()
        reads = "".join(dict(blanks).get(cell) or grid.at(cell) for cell in cells)
        return Match.through(cells)._replace(blanks=blanks) if reads == word else None

    def mark(self, solution: Solution, ends: tuple[Point, Point]) -> Result | None:
        """Tick off the word between two cells, in either order. A new one is preferred.

        A misspelt word counts where it nearly is, since the player cannot mend the grid.
        """
        fitting = list(_between(solution, ends))
        fitting.sort(key=lambda pair: self.marked(pair[0], solution) is not None)
        for result, place in fitting[:1]:
            self.found[result.word] = tuple(place.points)
            return result
        return None


def _between(solution: Solution, ends: tuple[Point, Point]) -> Iterator[tuple[Result, Match]]:
    grid = solution.puzzle.grid
    spell = speller(grid.cells)
    for result in solution.results:
        starting = (place for place in result.places if place.start in ends)
        place = next((p for p in starting if {p.start, p.points[-1]} == set(ends)), None)
        if not place and result.matches and result.matches[0].bends:  # it may have other paths
            sets = GridBits(grid)
            paths = (
                find_bent(sets, spell(result.word), solution.variant, lambda: None, way).match
                for way in (ends, ends[::-1])
            )
            place = next(filter(None, paths), None)
        if place:
            yield result, place


def standing_of(record: Record) -> str:
    """How far a puzzle has been played, by its record: finished, started, or ""."""
    is_started = any(record.get(kind) for kind in ("hints", "found", "done"))
    return "finished" if record.get("is_finished") else "started" if is_started else ""


class PlayProgress:
    """The words that the player has found or been shown. Empty without a solution."""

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
        listed = enumerate(result.word for result in self._results) if self.places else ()
        self.numbers = {word: number for number, word in listed if word in self.places}
        """Where each of those words stands in the list, which gives it its colour."""
        self.cells = {
            cell: self.numbers[word] for word, place in self.places.items() for cell in place.points
        }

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
        """What to say once the puzzle is finished, and "" until then."""
        if not self.is_finished:
            return ""
        hints = sum(map(self._play.hints_for, self._results))
        text = f"That is every word, with {count(hints, 'hint') if hints else 'no hints'}."
        absent = [shortened(result.word) for result in self._results if not result.places]
        return f"{text} Not in the grid: {first_few(absent)}." if absent else text
