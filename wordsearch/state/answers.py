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
from wordsearch.solution import Match, NearMiss, Result, Solution, Verdict
from wordsearch.state import corrections, edits, play, selection, spotlight
from wordsearch.state.document import Document
from wordsearch.state.selection import Selection
from wordsearch.state.spotlight import Spotlight
from wordsearch.writing import describe

Offers = dict[str, Callable[[], object]]
"""Buttons: each caption, with what it does."""
_MAX_RINGS = 20_000  # each repaint looks through them


class Answers:
    """After an edit the last solution stays in view until the next is ready, so nothing blinks."""

    def __init__(self, document: Document, hides: bool) -> None:
        self.solution: Solution | None = None
        self._document, self._hides = document, hides
        self.selection = Selection(self.results)
        self.spotlight = Spotlight()
        self.changed = Signal()
        self.stroke: tuple[Point, Point] | None = None
        """The two ends of what the player is marking."""
        self.ringed: list[Match] = []
        self._uncovered: dict[str, Match] = {}
        """While answers are hidden: the words found or shown, with their places."""
        self._uncovered_cells: set[Point] = set()
        self._wanted_word: str | None = None
        self._news: Spotlight | None = None

    def show(self, solution: Solution | None) -> None:
        """Take a new solution, or None if there will be none, and keep the selected word."""
        only, self.solution = self.selection.only, solution
        word, self._wanted_word = self._wanted_word or (only and only.word), None
        self.select(selection.of_word(self.results, word))
        if solution and self._news:
            self.spotlight, self._news = self._news, None
            self.changed.emit()

    def set_hidden(self, hides: bool) -> None:
        if hides != self._hides:
            self._hides = hides
            self.clear_selection()

    def select(self, chosen: Selection) -> None:
        self.selection, self.stroke = chosen, None
        self._take_stock()
        self.spotlight = self._light()
        self.changed.emit()

    def select_rows(self, rows: Sequence[int]) -> None:
        self.select(Selection(self.selection.listed, rows, is_narrowed=self.selection.is_narrowed))

    def select_when_solved(self, word: str) -> None:
        self._wanted_word = word

    def clear_selection(self) -> None:
        self.select(Selection(self.results))

    def announce(self, text: str) -> None:
        """Say something until the selection next changes."""
        self.spotlight = self.spotlight._replace(text=text)
        self.changed.emit()

    def announce_when_solved(self, text: str, cells: Sequence[Point] = ()) -> None:
        self._news = Spotlight(text, dict.fromkeys(cells, Role.NEAR), cells)

    def list_only(self, results: Sequence[Result]) -> None:
        self.select(Selection(results, [0], is_narrowed=True))

    def give_hint(self) -> None:
        if (result := self.selection.only) and self._is_hidden(result):
            self._document.play.give_hint(result)
            self.select(self.selection)

    def set_stroke(self, start: Point, end: Point) -> None:
        self.stroke, self.spotlight = (start, end), spotlight.on_stroke(start, end)
        self.changed.emit()

    def mark(self, ends: tuple[Point, Point]) -> None:
        """The player says that a word lies between two cells."""
        result = self.solution and self._document.play.mark(self.solution, ends)
        self.clear_selection()
        if result:
            typo = "" if result.matches else " It is misspelt in the grid."
            self.announce(self._farewell or f"You found {shortened(result.word)}.{typo}")
        elif ends[0] != ends[1]:
            self.announce("That is not one of the words.")

    def start_again(self) -> None:
        self._document.play.start_again()
        self.clear_selection()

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
        if not self._hides:
            return describe.tally(self.solution)
        if self.is_finished:
            return "Finished!"
        total = len(self.solution.results)
        done = len(self._uncovered)
        return f"{total - done:,} of {total:,} to go" if done else f"{count(total, 'word')} to find"

    @property
    def faults(self) -> dict[str, tuple[Result, ...]]:
        return describe.faults(self.solution.verdict) if self.solution and not self._hides else {}

    @property
    def is_finished(self) -> bool:
        """Whether every word that can be found has been, or has been shown."""
        findable = (result for result in self.results if play.places(result))
        return bool(self._uncovered) and all(result.word in self._uncovered for result in findable)

    @property
    def may_tell_all(self) -> bool:
        return not self._hides or self.is_finished

    @property
    def advice(self) -> str:
        """What to say while nothing is selected."""
        if self._hides:
            return (
                self._farewell
                or "Drag across a word, or click its two ends. Select one for a hint."
            )
        if any(result.near_misses for result in self.results):
            return "Select a missing word to see where it nearly is."
        return "Select a word or click a letter."

    def letter_at(self, point: Point) -> Letter:
        grid, solution = self._document.grid, self.solution
        x, y = point
        letter, role = Letter(written(grid.cells[y * grid.width + x])), None
        if self._hides:
            letter.found = point in self._uncovered_cells
            role = None if letter.found else Role.PLAIN
        elif solution and solution.puzzle.grid.has(point):  # it may be from before a resize
            if solution.used[y * solution.puzzle.grid.width + x]:
                letter.mark_found()
        else:
            role = Role.PLAIN
        if letter.char == GAP and letter.found:
            letter.char, role = self._filled_at(point), Role.FILLED
        if is_doubtful := point in self._document.doubts:
            role = Role.DOUBTFUL
        if lit := self.spotlight.role_at(point):
            role = role if lit is Role.HINTED and letter.found else lit
            letter.char = letter.char.strip()  # or an empty cell would stay a hole
        return letter.show_as(role, "?" if is_doubtful else "")

    def whereabouts(self, result: Result) -> str:
        """What the list says beside a word."""
        if not self.solution or self._is_hidden(result):
            return ""
        if self._hides and play.places(result):
            return "✓ Found" if self._document.play.marked(result, self.solution) else "Shown"
        if len(places := self.solution.verdict.places_of(result)) == 1:
            return describe.brief_place(places[0])
        if result.matches:
            return f"{len(result.matches):,} times"
        if result.near_misses:
            return f"Misspelt as {shortened(result.near_misses[0].reads)}"
        return "Not in the grid"

    def is_ticked_off(self, result: Result) -> bool:
        return result.word in self._uncovered

    def is_missing(self, result: Result) -> bool:
        return bool(self.solution) and not (result.matches or self._is_hidden(result))

    def offers(self) -> Offers:
        """What can be done about the selected word."""
        result, miss = self.selection.only, self.spotlight.miss
        if not result or not self.solution:
            return {"Play again": self.start_again} if self.is_finished else {}
        if self._is_hidden(result):
            return {play.HINTS[self._document.play.hints_for(result)]: self.give_hint}
        offers = self._corrections(self.solution, result.word, miss) if miss else {}
        if (places := spotlight.places_of(result)) > 1:
            following = self.selection._replace(place=(self.selection.place + 1) % places)
            caption = "Next place" if result.matches else "Next near miss"
            offers[caption] = partial(self.select, following)
        if self.selection.is_narrowed:
            offers["List all the words"] = self.clear_selection
        return offers

    def _is_hidden(self, result: Result) -> bool:
        is_shown = result.word in self._uncovered or self._document.play.is_shown(result)
        return self._hides and not is_shown

    def _take_stock(self) -> None:
        """Work out what the player has uncovered, and what gets a ring."""
        self._uncovered, progress = {}, self._document.play
        if self.solution and self._hides and progress.has_begun:
            for result in self.solution.results:
                shown = play.places(result)[:1] if progress.is_shown(result) else ()
                if place := progress.marked(result, self.solution) or next(iter(shown), None):
                    self._uncovered[result.word] = place
        self._uncovered_cells = {
            cell for place in self._uncovered.values() for cell in place.points
        }
        verdict = self.solution.verdict if self.solution else Verdict()
        matches = (match for result in self.results for match in verdict.places_of(result))
        self.ringed = list(self._uncovered.values() if self._hides else islice(matches, _MAX_RINGS))

    def _filled_at(self, point: Point) -> str:
        """The word in view has the last say on an empty cell."""
        places = (self.spotlight.match, *self._uncovered.values())
        letters = (letter for p in places if p for cell, letter in p.blanks if cell == point)
        usual = self.solution.filled.get(point, GAP) if self.solution else GAP
        return written(next(letters, usual))

    @property
    def _farewell(self) -> str:
        if not self.is_finished:
            return ""
        hints = sum(self._document.play.hints_for(result) for result in self.results)
        text = f"That is every word, with {count(hints, 'hint') if hints else 'no hints'}."
        absent = [shortened(result.word) for result in self.results if not play.places(result)]
        return f"{text} Not in the grid: {first_few(absent)}." if absent else text

    def _light(self) -> Spotlight:
        chosen = self.selection
        if chosen.cell:
            return spotlight.on_letter(chosen.results, chosen.cell)
        if not (chosen.only and self.solution):
            return Spotlight()
        if self._is_hidden(chosen.only):
            return spotlight.on_hint(
                chosen.only, self._document.play.hints_for(chosen.only), self._document.grid
            )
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
