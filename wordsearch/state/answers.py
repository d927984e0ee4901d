"""A document's solution as the window shows it: what is lit, what is hidden, what can be done."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice

from wordsearch.common.palette import Role
from wordsearch.common.phrases import count, shortened
from wordsearch.common.spelling import written
from wordsearch.grid import GAP
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.puzzle import doubts_among
from wordsearch.solution import Account, Match, Result, Solution, Verdict
from wordsearch.solving import describe
from wordsearch.solving.account import with_account
from wordsearch.solving.solver import NO_LIST_NOTE
from wordsearch.state import play, selection
from wordsearch.state.corrections import Offers, corrections_for
from wordsearch.state.document import Document
from wordsearch.state.play import PlayProgress
from wordsearch.state.selection import Highlight, Selection
from wordsearch.state.signal import Signal

_HOW_TO_PLAY = "Drag across a word, or click its two ends. Select one for a hint."
_LONGEST_CLUE = 200  # characters that the window shows
_MAX_RINGS = 20_000  # each repaint looks through them


class Answers:
    """The solution and the selection. After an edit the old solution stays until the next comes."""

    def __init__(self, document: Document) -> None:
        self.solution: Solution | None = None
        self._document = document
        self.selection = Selection(self.results)
        self.highlight = Highlight()
        self.changed = Signal()
        self.stroke: tuple[Point, Point] | None = None
        """The two ends of what the player is marking."""
        self.open_places: list[tuple[str, Match]] = []
        """Each place of a word that is shown and not done."""
        self.ringed: list[Match] = []
        self.ringed_quietly: list[Match] = []
        """The places of the words that are done."""
        self._progress = PlayProgress(document.play)
        self._clues = document.puzzle.clue_of
        self.is_checking = False
        """Whether repeated and rude words are shown. A solver has no use for them."""
        self._wanted_word: str | None = None
        self._news: Highlight | None = None

    def show(self, solution: Solution | None) -> None:
        """Take a new solution, or None if there will be none, and keep the selected word."""
        only, document = self.selection.only, self._document
        self.solution = solution and with_account(solution, document.picture, document.play.done)
        word, self._wanted_word = self._wanted_word or (only and only.word), None
        self.select(selection.of_word(self.results, word))
        if solution and self._news:
            self.highlight, self._news = self._news, None
            self.changed.emit()

    def set_hidden(self, hides: bool) -> None:
        """Start or stop playing this puzzle."""
        self._document.play.is_on = hides
        self.clear_selection()

    def select(self, chosen: Selection) -> None:
        self.selection, self.stroke = chosen, None
        self._take_stock()
        self.highlight = self._light()
        if chosen.only and (clue := self._clues.get(chosen.only.word)):
            text = f"{self.highlight.text}\nClue: {shortened(clue, _LONGEST_CLUE)}"
            self.highlight = self.highlight._replace(text=text)
        self.changed.emit()

    def select_rows(self, rows: Sequence[int]) -> None:
        self.select(Selection(self.selection.listed, rows, is_narrowed=self.selection.is_narrowed))

    def select_when_solved(self, word: str) -> None:
        self._wanted_word = word

    def clear_selection(self) -> None:
        self.select(Selection(self.results))

    def announce(self, text: str) -> None:
        """Say something until the selection next changes."""
        self.highlight = self.highlight._replace(text=text)
        self.changed.emit()

    def announce_when_solved(self, text: str, cells: Sequence[Point] = ()) -> None:
        self._news = Highlight(text, dict.fromkeys(cells, Role.NEAR), cells)

    def check(self) -> None:
        """Show a worksheet's faults from now on, or say that it has none."""
        self.is_checking = True
        self.clear_selection()
        if self.solution and self.solution.verdict.is_clean:
            listed = (
                "Every word is there once, and nothing"
                if self.solution.source == "bank"
                else "Nothing"
            )
            caveat = " But it may have been misread." if self.solution.doubts else ""
            self.announce(f"{listed} rude was found.{caveat}")

    def list_only(self, results: Sequence[Result]) -> None:
        self.select(Selection(results, [0], is_narrowed=True))

    def give_hint(self) -> None:
        if (result := self.selection.only) and self._is_hidden(result):
            self._document.play.give_hint(result)
            self.select(self.selection)

    def set_stroke(self, start: Point, end: Point) -> None:
        self.stroke, self.highlight = (start, end), selection.on_stroke(start, end)
        self.changed.emit()

    def mark(self, ends: tuple[Point, Point]) -> None:
        """Tick off the word that the player says lies between two cells, if there is one."""
        result = self.solution and self._document.play.mark(self.solution, ends)
        self.clear_selection()
        if result:
            typo = "" if result.matches else " It is misspelt in the grid."
            self.announce(self._progress.farewell or f"You found {shortened(result.word)}.{typo}")
        elif ends[0] != ends[1]:
            self.announce("That is not one of the words.")

    def start_again(self) -> None:
        self._document.play.start_again(self.done)
        self.show(self.solution)
        self.clear_selection()

    def select_word(self, word: str) -> None:
        self.select(selection.of_word(self.results, word))

    def toggle_done(self, word: str) -> None:
        self.set_done(word, word not in self.done)

    def set_done(self, word: str, is_done: bool) -> None:
        """Say whether a word counts as already found on the paper. That ends any doubt of it."""
        self._document.play.done[word] = is_done
        self.show(self.solution)

    @property
    def account(self) -> Account:
        return self.solution.account if self.solution else Account()

    @property
    def doubtful(self) -> Mapping[str, str]:
        """While the answers are hidden, to say that a word is missing would give that away."""
        return {} if self.hides else self.account.doubtful

    @property
    def done(self) -> frozenset[str]:
        return self.solution.done if self.solution else frozenset()

    @property
    def has_ticks(self) -> bool:
        """Whether the list shows which words are done."""
        return bool(
            self.solution
            and self._has_pen
            and (self.done or self.doubtful or self._document.play.done)
        )

    @property
    def _has_pen(self) -> bool:
        return bool(self._document.picture and self._document.picture.pen)

    @property
    def hides(self) -> bool:
        return self._document.play.is_on

    @property
    def results(self) -> Sequence[Result]:
        """The words to list, with the open ones first."""
        if self.solution and self.done:
            return sorted(self.solution.results, key=lambda result: result.word in self.done)
        if self.solution:
            return self.solution.results
        return [Result(entry, ()) for entry in self._document.puzzle.entries]

    @property
    def tally(self) -> str:
        if not self.solution or not (self.results or self.solution.source != "bank"):
            return count(len(self.results), "word") if self.results else "No words yet"
        if self.hides:
            return self._progress.tally
        return describe.headline(self.solution)

    @property
    def faults(self) -> dict[str, tuple[Result, ...]]:
        if not self.solution or self.hides:
            return {}
        verdict = (
            self.solution.verdict if self.is_checking else Verdict(self.solution.verdict.missing)
        )
        missing = tuple(result for result in verdict.missing if result.word not in self.done)
        return describe.faults(verdict._replace(missing=missing))

    @property
    def notes(self) -> Sequence[str]:
        """Doubts first, and without the note that there is no list, which has its own strip."""
        notes = (self.solution or self._document.puzzle).notes
        notes = (*doubts_among(notes), *notes)
        return [note for note in dict.fromkeys(notes) if not note.startswith(NO_LIST_NOTE)]

    @property
    def can_show_answers(self) -> bool:
        return not self.hides or self._progress.is_finished

    @property
    def advice(self) -> str:
        """What to say while nothing is selected."""
        if self.hides:
            return self._progress.farewell or _HOW_TO_PLAY
        if self.solution and not self.results and self._has_pen:
            return "Type it in the box to see it ringed, and press Enter to keep it."
        if self.done:
            return "The ticked words were marked in your picture. Click a box if that is wrong."
        if any(result.near_misses for result in self.results):
            return "Select a missing word to see where it nearly is."
        return "Select a word or click a letter."

    def letter_at(self, point: Point) -> Letter:
        """The solution's letter, with what the window adds: a doubt or a highlight."""
        letter = self._found_or_not(point)
        letter.char = written(self._document.grid.at(point))  # it may have been typed since
        if letter.char == GAP and letter.found:
            letter.char, letter.role = self._filled_at(point), Role.FILLED
        if point in self._document.doubts:
            letter.show_as(Role.DOUBTFUL, "?")
        if lit := self.highlight.role_at(point):
            letter.char, letter.role = letter.char.strip(), lit  # an empty cell is then no hole
        return letter

    def _found_or_not(self, point: Point) -> Letter:
        """A green or red letter or, where the answer is hidden or still to come, a plain one."""
        solution = self.solution
        is_shown = not self.hides or point in self._progress.cells
        if not (
            is_shown
            and solution
            and (solution.results or solution.source != "bank")
            and solution.puzzle.grid.has(point)
        ):
            return Letter(GAP).show_as(Role.PLAIN)
        letter = solution.letter_at(point)
        if self.hides:  # the player has found it, though its word may be misspelt there
            letter.mark_found()
            letter.word_number = self._progress.cells[point]
        return letter

    def whereabouts(self, result: Result) -> str:
        """What the list says beside a word."""
        if not self.solution or self._is_hidden(result):
            return ""
        if len(places := self.solution.verdict.own_matches(result)) == 1:
            return describe.brief_place(places[0])
        if result.matches:
            return f"{len(result.matches):,} times"
        if result.near_misses:
            return f"Misspelt as {shortened(result.near_misses[0].reads)}"
        return "Not in the grid"

    def colour_number(self, result: Result) -> int | None:
        """In play, the number that gives a found word its own colour."""
        return self._progress.numbers.get(result.word)

    def is_ticked_off(self, result: Result) -> bool:
        return result.word in self._progress.places or result.word in self.done

    def is_missing(self, result: Result) -> bool:
        return bool(self.solution) and not (result.matches or self._is_hidden(result))

    def offers(self) -> Offers:
        """What can be done about the selected word."""
        result, miss = self.selection.only, self.highlight.miss
        if not result or not self.solution:
            return {"Play again": self.start_again} if self._progress.is_finished else {}
        if self._is_hidden(result):
            return {play.HINTS[self._document.play.hints_for(result)]: self.give_hint}
        offers = Offers()
        if miss:
            offers |= corrections_for(
                self._document, self.solution, result.word, miss, self.select_when_solved
            )
        if (places := len(result.places)) > 1:
            following = self.selection._replace(place=(self.selection.place + 1) % places)
            caption = "Next place" if result.matches else "Next near miss"
            offers[caption] = partial(self.select, following)
        if self._has_pen and not self.hides and result in self.solution.results:
            caption = "Mark as not done" if result.word in self.done else "Mark as done"
            offers[caption] = partial(self.toggle_done, result.word)
        if self.selection.is_narrowed:
            offers["List all the words"] = self.clear_selection
        return offers

    def _is_hidden(self, result: Result) -> bool:
        is_shown = self.is_ticked_off(result) or self._document.play.is_shown(result)
        return self.hides and not is_shown

    def _take_stock(self) -> None:
        """Work out what the player has uncovered, and what gets a ring."""
        self._progress = PlayProgress(self._document.play, self.solution if self.hides else None)
        if self.hides and self.solution:
            self._document.play.is_finished = self._progress.is_finished
        self._clues = self._document.puzzle.clue_of
        verdict = self.solution.verdict if self.solution else Verdict()
        if self.hides:
            places = list(self._progress.places.items())
        else:
            every = ((r.word, match) for r in self.results for match in verdict.own_matches(r))
            places = list(islice(every, _MAX_RINGS))
        self.open_places = [(word, place) for word, place in places if word not in self.done]
        self.ringed = [place for _, place in self.open_places]
        self.ringed_quietly = [place for word, place in places if word in self.done]

    def _filled_at(self, point: Point) -> str:
        """The letter that an empty cell stands for, by the selected word if that fills it."""
        places = (self.highlight.match, *self._progress.places.values())
        letters = (letter for p in places if p for cell, letter in p.blanks if cell == point)
        usual = self.solution.filled.get(point, GAP) if self.solution else GAP
        return written(next(letters, usual))

    def _light(self) -> Highlight:
        chosen = self.selection
        if chosen.cell:
            return selection.on_letter(chosen.results, chosen.cell)
        if not (chosen.only and self.solution):
            return Highlight()
        if self._is_hidden(chosen.only):
            return selection.on_hint(
                chosen.only, self._document.play.hints_for(chosen.only), self._document.grid
            )
        return selection.on_word(chosen.only, chosen.place)


class WordMarker:
    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self._is_new = False

    def press(self, point: Point) -> None:
        self._is_new = self._answers.stroke is None
        self._answers.set_stroke((self._answers.stroke or (point,))[0], point)

    def move(self, point: Point) -> None:
        if (stroke := self._answers.stroke) and stroke[1] != point:
            self._answers.set_stroke(stroke[0], point)

    def release(self) -> None:
        """Finish marking a word. After a first click, wait for its other end."""
        if (stroke := self._answers.stroke) and not (self._is_new and stroke[0] == stroke[1]):
            self._answers.mark(stroke)

    def choose(self, point: Point) -> None:
        self.press(point)
        self.release()
