"""The mode in which the user does the puzzle: words are found by hand, with hints."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from wordsearch.common.palette import Role
from wordsearch.common.plain_text import count, first_few, shortened
from wordsearch.common.spelling import speller
from wordsearch.grid import GAP
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.solution import Match, Result, Solution
from wordsearch.solving.bent import blanks_along, find_bent
from wordsearch.solving.bitboard import GridBits
from wordsearch.state import selection
from wordsearch.state.document import Document
from wordsearch.state.editing import Offers
from wordsearch.state.mode import Mode
from wordsearch.state.selection import Highlight, Selection

HINTS = ("Hint: where to look", "Hint: first letter", "Hint: direction", "Show the word")
_HOW_TO_PLAY = "Drag across a word, or click its two ends."


class Playing(Mode):
    """Viewing a document with its answers hidden, but for those that were found or shown."""

    hides = True

    def __init__(self, document: Document, before: Mode | None = None) -> None:
        self.stroke: tuple[Point, Point] | None = None
        """The two ends of what the player is marking."""
        self._is_first_click = False
        selected = document.play.selected
        super().__init__(document, before)
        self.wanted_word = None if before else selected

    def select(self, chosen: Selection) -> None:
        """Select some words, and work out what the player has uncovered."""
        play, solution = self.document.play, self.solution
        results = solution.results if solution and (play.standing or solution.done) else ()
        self._places = {r.word: place for r in results if (place := self._place_of(r))}
        self.numbers = {r.word: at for at, r in enumerate(results) if r.word in self._places}
        """Where each uncovered word stands in the list, which gives it its colour."""
        places = self._places.items()
        self._cells = {cell: self.numbers[word] for word, at in places for cell in at.points}
        if solution:
            findable = (result.word for result in solution.results if result.places)
            play.is_finished = bool(self._places) and self._places.keys() >= set(findable)
            play.selected = chosen.only.word if chosen.only else ""
        self.stroke = None
        super().select(chosen)

    def give_hint(self) -> None:
        """Give the selected word's next hint. For a word that is not in the grid, give the last."""
        if (result := self.selection.only) and self.is_hidden(result):
            hints = self._hints_for(result) + 1 if result.places else len(HINTS)
            self.document.play.hints[result.word] = hints
            self.select(self.selection)

    def start_again(self) -> None:
        """Forget all progress. Even the words that are done on the picture are to be found."""
        play = self.document.play
        play.hints, play.found = {}, {}
        play.done = dict.fromkeys((*play.done, *self.done), False)
        self.show(self.solution)
        self.clear_selection()

    def press(self, point: Point) -> None:
        """Start to mark a word at a cell or, after a first click, go to its other end."""
        self._is_first_click = self.stroke is None
        self.stroke = self.stroke or (point, point)
        self.move(point)

    def move(self, point: Point) -> None:
        if self.stroke:
            self.stroke = self.stroke[0], point
            self.highlight = selection.on_stroke(*self.stroke)
            self.document.on_change()

    def release(self) -> None:
        """Tick off the word between the stroke's ends, in either order. A new one is preferred.

        A misspelt word counts where it nearly is, since the player cannot mend the grid.
        """
        ends = self.stroke
        if not (ends and self.solution) or (self._is_first_click and ends[0] == ends[1]):
            return
        fitting = sorted(_between(self.solution, ends), key=lambda one: one[0].word in self._places)
        for result, place in fitting[:1]:
            self.document.play.found[result.word] = tuple(place.points)
        self.clear_selection()
        if fitting:
            typo = "" if result.matches else " It is only nearly there."
            self.announce(self._farewell or f"You found {shortened(result.word)}.{typo}")
        elif ends[0] != ends[1]:
            self.announce("That is not one of the words.")

    @property
    def doubtful(self) -> Mapping[str, str]:
        """No entry is called doubtful in play, since that could give away that it is missing."""
        return {}

    @property
    def advice(self) -> str:
        return self._farewell or _HOW_TO_PLAY

    @property
    def prompt(self) -> str:
        return "" if self._farewell else "Select a word for a hint."

    def is_hidden(self, result: Result) -> bool:
        return not self.is_ticked_off(result) and self._hints_for(result) < len(HINTS)

    def is_ticked_off(self, result: Result) -> bool:
        return result.word in self._places or result.word in self.done

    def offers(self) -> Offers:
        if not (result := self.selection.only) or not self.solution:
            return {"Play again": self.start_again} if self.can_show_answers else {}
        if self.is_hidden(result):
            return {HINTS[self._hints_for(result)]: self.give_hint}
        return super().offers()

    @property
    def _farewell(self) -> str:
        """What to say once the puzzle is finished, and "" until then."""
        if not self.can_show_answers:
            return ""
        hints = sum(map(self._hints_for, self.results))
        text = f"That is every word, with {count(hints, 'hint') if hints else 'no hints'}."
        absent = [shortened(result.word) for result in self.results if not result.places]
        return f"{text} Not in the grid: {first_few(absent)}." if absent else text

    def _tally(self, solution: Solution) -> str:
        if self.can_show_answers:
            return "Finished!"
        total, done = len(solution.results), len(self._places.keys() | self.done)
        return f"{total - done:,} of {total:,} to go" if done else f"{count(total, 'word')} to find"

    def _hints_for(self, result: Result) -> int:
        return self.document.play.hints.get(result.word, 0)

    def _place_of(self, result: Result) -> Match | None:
        """Where the player found a word, or where it is if it has been shown or is done."""
        cells = list(self.document.play.found.get(result.word, ()))
        if cells and self.solution and (marked := _marked(cells, result, self.solution)):
            return marked
        is_shown = self._hints_for(result) >= len(HINTS) or result.word in self.done
        return result.places[0] if is_shown and result.places else None

    def _green_or_red(self, point: Point) -> Letter:
        if point not in self._cells:
            return Letter(GAP).show_as(Role.PLAIN)
        letter = Letter(GAP, found=True)  # though its word may be misspelt there
        letter.word_number = self._cells[point]
        return letter

    def _shown_places(self) -> list[tuple[str, Match]]:
        return list(self._places.items())

    def _highlight(self) -> Highlight:
        if (result := self.selection.only) and self.solution and self.is_hidden(result):
            return selection.on_hint(result, self._hints_for(result), self.document.puzzle.grid)
        return super()._highlight()


def _marked(cells: list[Point], result: Result, solution: Solution) -> Match | None:
    """The place along the cells that the player marked, unless an edit has since moved the word."""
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
