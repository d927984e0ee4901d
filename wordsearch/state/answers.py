"""A document's solution as the window shows it: what is lit, what is hidden, what can be done."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from wordsearch.common.palette import Role
from wordsearch.common.phrases import count, first_few, shortened
from wordsearch.common.spelling import written
from wordsearch.common.state.signal import Signal
from wordsearch.grid import GAP
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.solution import Match, NearMiss, Result, Solution
from wordsearch.state import corrections, edits, hints, selection, spotlight
from wordsearch.state.document import Document
from wordsearch.state.selection import Selection
from wordsearch.state.spotlight import Spotlight
from wordsearch.writing import describe

Offers = dict[str, Callable[[], object]]
"""Buttons: each caption, with what it does."""
_MAX_RINGS = 600


class Answers:
    """After an edit the last solution stays in view until the next is ready, so nothing blinks."""

    def __init__(self, document: Document, hides: bool) -> None:
        self.solution: Solution | None = None
        self._document, self._hides = document, hides
        self.selection = Selection(self.results)
        self.spotlight = Spotlight()
        self.changed = Signal()
        self._revealed: set[Point] = set()
        self._wanted_word: str | None = None

    def show(self, solution: Solution | None) -> None:
        """Take a new solution, or None if there will be none, and keep the selected word."""
        only, self.solution = self.selection.only, solution
        word, self._wanted_word = self._wanted_word or (only and only.word), None
        self.select(selection.of_word(self.results, word))

    def set_hidden(self, hides: bool) -> None:
        if hides != self._hides:
            self._hides = hides
            self.clear_selection()

    def select(self, chosen: Selection) -> None:
        self.selection = chosen
        self.spotlight = self._light()
        given = self._document.hints
        shown = filter(given.is_revealed, self.results if self._hides and given.given else ())
        self._revealed = {point for r in shown for match in r.matches[:1] for point in match.points}
        self.changed.emit()

    def select_rows(self, rows: Sequence[int]) -> None:
        self.select(Selection(self.selection.listed, rows))

    def select_when_solved(self, word: str) -> None:
        self._wanted_word = word

    def clear_selection(self) -> None:
        self.select(Selection(self.results))

    def announce(self, text: str) -> None:
        """Say something until the selection next changes."""
        self.spotlight = self.spotlight._replace(text=text)
        self.changed.emit()

    def give_hint(self) -> None:
        if (result := self.selection.only) and self._is_hidden(result):
            self._document.hints.give(result)
            self.select(self.selection)

    @property
    def hides(self) -> bool:
        return self._hides

    @property
    def results(self) -> Sequence[Result]:
        if self.solution:
            return self.solution.results
        return [Result(entry, ()) for entry in self._document.puzzle.entries]

    @property
    def tally(self) -> str:
        if not self.solution:
            return count(len(self.results), "word") if self.results else "No words yet"
        if self._hides:
            return f"{count(len(self.solution.results), 'word')} to find"
        return describe.tally(self.solution)

    @property
    def advice(self) -> str:
        """What to say while nothing is selected."""
        if self._hides:
            return "The answers are hidden. Select a word to get a hint."
        if any(result.near_misses for result in self.results):
            return "Select a missing word to see where it nearly is."
        return "Select a word or click a letter."

    def letter_at(self, point: Point) -> Letter:
        grid, solution = self._document.grid, self.solution
        letter = Letter(written(grid.at(point)))
        is_solved = solution and solution.puzzle.grid.has(point)
        if solution and is_solved and solution.letter_at(point).found and letter.char != GAP:
            letter.mark_found()
        is_plain = not is_solved or (self._hides and point not in self._revealed)
        is_doubtful = point in self._document.doubts
        role = Role.DOUBTFUL if is_doubtful else Role.PLAIN if is_plain else None
        return letter.show_as(self.spotlight.roles.get(point, role), "?" if is_doubtful else "")

    def shown_matches(self) -> list[Match]:
        """The places of the words that are not hidden, as many as can be told apart."""
        shown = (result for result in self.results if not self._is_hidden(result))
        return list(islice((match for result in shown for match in result.matches), _MAX_RINGS))

    def whereabouts(self, result: Result) -> str:
        """What the list says beside a word."""
        if not self.solution or self._is_hidden(result):
            return ""
        if len(result.matches) == 1:
            return describe.brief_place(result.matches[0])
        if result.matches:
            return f"{len(result.matches):,} times"
        nearest = f": reads {shortened(result.near_misses[0].reads)}" if result.near_misses else ""
        return f"Missing{nearest}"

    def is_missing(self, result: Result) -> bool:
        return bool(self.solution) and not (result.matches or self._is_hidden(result))

    def offers(self) -> Offers:
        """What can be done about the selected word."""
        result, miss = self.selection.only, self.spotlight.miss
        if not result or not self.solution:
            return {}
        if self._is_hidden(result):
            return {hints.STEPS[self._document.hints.count(result)]: self.give_hint}
        offers = self._corrections(self.solution, result.word, miss) if miss else {}
        if (places := spotlight.places_of(result)) > 1:
            following = self.selection._replace(place=(self.selection.place + 1) % places)
            caption = "Next place" if result.matches else "Next near miss"
            offers[caption] = partial(self.select, following)
        return offers

    def _is_hidden(self, result: Result) -> bool:
        return self._hides and not self._document.hints.is_revealed(result)

    def _light(self) -> Spotlight:
        chosen = self.selection
        if chosen.cell:
            return spotlight.on_letter(chosen.results, chosen.cell)
        if not (chosen.only and self.solution):
            return Spotlight()
        if self._is_hidden(chosen.only):
            return spotlight.on_hint(chosen.only, self._document.hints.count(chosen.only))
        return spotlight.on_word(chosen.only, chosen.place)

    def _corrections(self, solution: Solution, word: str, miss: NearMiss) -> Offers:
        document, offers = self._document, Offers()
        if solution.puzzle != document.puzzle or word not in document.puzzle.entries:
            return offers
        spelling = corrections.respelled(document.puzzle, word, miss)

        def change_grid() -> None:
            content = edits.spell_along(document.content, word, miss.place.points)
            document.record(content, miss.place.points[miss.odd[0]])

        def change_word() -> None:
            self.select_when_solved(spelling)
            document.record(edits.respell_entry(document.content, word, spelling))

        if corrections.fits_grid(miss):
            caption = f"Change the grid to {shortened(word.upper(), 18)}"
            if broken := corrections.words_broken(solution, miss):
                caption += f" (breaks {shortened(first_few(broken, 1), 18)})"
            offers[caption] = change_grid
        offers[f"Change the word to {shortened(spelling, 18)}"] = change_word
        return offers
