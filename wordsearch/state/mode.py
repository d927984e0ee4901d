"""How the open document is shown and worked on, while its answers are in view.

The mode owns the solution, the selection and any cursor, and says how each `Letter` shows.
`playing.py` has the mode in which the answers are hidden.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from wordsearch.common.palette import Role
from wordsearch.common.plain_text import count, shortened
from wordsearch.common.spelling import written
from wordsearch.common.work import Progress, stage
from wordsearch.grid import GAP
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.puzzle import DoubtNote, Puzzle
from wordsearch.solution import Account, Match, Result, Solution, Verdict
from wordsearch.solving import describe
from wordsearch.solving.account import with_account
from wordsearch.solving.solver import DEFAULT_MIN_LENGTH, NO_LIST_NOTE, solve
from wordsearch.solving.verdict import with_rude_words_masked, with_verdict
from wordsearch.state import edits, selection
from wordsearch.state.document import Document
from wordsearch.state.editing import EntryEditor, GridEditor, Offers, Review
from wordsearch.state.selection import Highlight, Selection
from wordsearch.state.store import Record, Setting
from wordsearch.values.picture import Picture
from wordsearch.variant import Variant

MIN_LENGTH = Setting("min_length", DEFAULT_MIN_LENGTH, lambda length: length > 0)
_LONGEST_CLUE = 200  # characters that the window shows
_MAX_CAPSULES = 20_000  # each repaint looks through them
_MAX_POINTED = 100  # places of one word
_BOGGLE_SIDE = 6  # of the largest edition
_FEWEST_LISTED = 3  # words; a game may show one or two that happen to run straight


class SolveRequest(NamedTuple):
    """All that a solution depends on. While it stays equal, there is nothing to solve again."""

    puzzle: Puzzle
    picture: Picture | None
    language: str
    dictionary: str
    times_chosen: int
    min_length: int
    variant: Variant
    awaits_words: bool

    def solve(self, progress: Progress) -> Solution:
        choices: Record = {"dictionary": self.dictionary, "min_length": self.min_length}
        return solve(self.puzzle, progress=progress, **choices, **self.variant._asdict())

    def solve_for_screen(self, progress: Progress) -> Solution:
        if self.awaits_words:  # an empty solution still lets any word be looked up
            unused = bytes(len(self.puzzle.grid.cells))
            return Solution(self.puzzle, "bank", (), unused, self.puzzle.notes)
        solution = with_rude_words_masked(self.solve(stage(progress, 0, 0.9)))
        return with_verdict(solution, stage(progress, 0.9, 1), self.language)


class Mode:
    """Viewing a document. After an edit, the old solution stays until the next one comes."""

    hides = False
    """Whether the answers are hidden."""

    def __init__(self, document: Document, before: "Mode | None" = None) -> None:
        """`before` is the mode that this one takes over from, in the same document."""
        self.document = document
        self.solution: Solution | None = before.solution if before else None
        self.is_checking: bool = before.is_checking if before else False
        """Whether repeated and rude words are shown. A solver has no use for them."""
        self.wants_dictionary: bool = before.wants_dictionary if before else False
        """Whether the user has asked for dictionary words, on a photo with no list."""
        self.is_new = False
        """Whether the puzzle is being typed from scratch."""
        self.editor: GridEditor | None = None
        self.entry_editor: EntryEditor | None = None
        self.review: Review | None = None
        self.asked = ("", 0)
        """The key and the place of the question that the user went to last."""
        self.left_key = ""
        """The question that was just left as it is. Selecting its word again brings it back."""
        self.places: list[tuple[str, Match]] = []
        """Each word's places that have a capsule."""
        self.pointed: Sequence[Match] = ()
        self._pointed_cells: set[Point] = set()
        self._news: Highlight | None = None
        self.wanted_word: str | None = None
        """The word to select when the next solution comes."""
        self.go_to(before.place if before else document.left_at)
        self.clear_selection()

    @property
    def place(self) -> Record:
        """Where the user is: what is being edited, and any half-typed word."""
        entry_editor, cursor = self.entry_editor, self.editor.cursor if self.editor else (0, 0)
        typed = entry_editor.text if entry_editor and not entry_editor.entry else ""
        is_editing = self.editor is not None
        return {"is_editing": is_editing, "is_new": self.is_new, "cursor": cursor, "typed": typed}

    def go_to(self, place: Record) -> None:
        if place.get("is_editing"):
            self.is_new, self.editor = place["is_new"], GridEditor(self.document)
            self.editor.move_to(Point(*place.get("cursor", (0, 0))))
            self.entry_editor = EntryEditor(self.document, place.get("typed", ""))

    def show(self, solution: Solution | None) -> None:
        """Take a new solution, or None if there will be none, and keep the selected word."""
        only, document = self.selection.only, self.document
        picture, done = document.reading.picture, document.play.done
        self.solution = with_account(solution, picture, done) if solution and picture else solution
        word, self.wanted_word = self.wanted_word or (only and only.word), None
        self.select_word(word)
        if solution and self._news:
            self.highlight, self._news = self._news, None

    def select(self, chosen: Selection) -> None:
        self.selection = chosen
        self.places = self._shown_places()
        self.point_at(None)
        self.highlight = self._highlight()
        if chosen.only and (clue := self.document.puzzle.clue_of.get(chosen.only.word)):
            self.announce(f"{self.highlight.text}\nClue: {shortened(clue, _LONGEST_CLUE)}")
        self.document.on_change()

    def point_at(self, result: Result | None) -> None:
        """Light a word for as long as the pointer is on it in the list."""
        is_shown = result and not self.hides and self.solution
        self.pointed = self.places_of(result)[:_MAX_POINTED] if result and is_shown else ()
        self._pointed_cells = {cell for match in self.pointed for cell in match.points}

    def review_at(self, cell: Point) -> None:
        """Let typing correct a cell, if it may have been misread."""
        may_be_wrong = cell in self.document.reading.doubts or self.has_pen
        is_free = may_be_wrong and not (self.editor or self.hides)
        self.review = Review(self.document, cell) if is_free else None
        self.document.on_change()

    def select_rows(self, rows: Sequence[int]) -> None:
        self.review, self.left_key = None, ""
        self.select(Selection(self.selection.listed, rows, is_narrowed=self.selection.is_narrowed))

    def select_word(self, word: str | None) -> None:
        self.select(selection.of_word(self.results, word))

    def clear_selection(self) -> None:
        self.select(Selection(self.results))

    def announce(self, text: str) -> None:
        """Say something until the selection next changes."""
        self.highlight = self.highlight._replace(text=text)
        self.document.on_change()

    def announce_when_solved(self, text: str, cells: Sequence[Point] = ()) -> None:
        self._news = Highlight(text, dict.fromkeys(cells, Role.NEAR), cells)

    def check(self) -> None:
        """Show a worksheet's faults from now on, or say that it has none."""
        self.is_checking = True
        self.clear_selection()
        if self.solution and self.solution.verdict.is_clean:
            is_listed = self.solution.source == "bank"
            text = "Every word is there once, and nothing" if is_listed else "Nothing"
            text += " rude was found."
            text += " But it may have been misread." if self.solution.doubts else ""
            if self.document.differs_from_file:
                text += f" That is with your changes, which {self.document.origin.name} lacks."
            self.announce(text)

    def set_done(self, word: str, is_done: bool) -> None:
        """Say whether a word counts as already found on the paper. That ends any doubt of it."""
        self.document.play.done[word] = is_done
        self.show(self.solution)

    def toggle_editing(self, cursor: Point) -> None:
        self.finish_typing()
        if self.is_new:
            self.document.apply(edits.trim)
        was_editing = self.editor is not None
        self.is_new, self.editor, self.entry_editor, self.review = False, None, None, None
        self.go_to({"is_editing": not was_editing, "is_new": False, "cursor": cursor})
        self.clear_selection()

    def edit_entry(self, entry: str, is_clue: bool = False) -> None:
        """Put an entry's spelling or its clue in the box, to be changed."""
        self.finish_typing()
        text = self.document.puzzle.clue_of.get(entry, "") if is_clue else entry
        self.entry_editor = EntryEditor(self.document, text, entry, is_clue)
        self.document.on_change()

    def finish_typing(self) -> None:
        """Put whatever is in the box into the list, whether or not Enter followed it."""
        if editor := self.entry_editor:
            before, entry = self.document.reading, editor.commit()
            self.stop_typing()
            if entry and self.document.reading is before and not editor.entry:
                self.announce(f'"{shortened(entry)}" is in the list already.')
            elif entry:
                self.wanted_word = entry

    def stop_typing(self) -> None:
        """Empty the box."""
        self.entry_editor = EntryEditor(self.document) if self.editor else None
        self.document.on_change()

    def add_entry(self, entry: str) -> None:
        self.wanted_word = entry
        self.document.apply(lambda reading: edits.add_entries(reading, [entry]))

    def step_in_history(self, is_back: bool) -> None:
        """Undo or redo, and put any cursor where that edit was made."""
        self.review, cell = None, self.document.step(is_back)
        if self.editor:
            self.editor.move_to(cell)

    def show_dictionary_words(self) -> None:
        self.wants_dictionary = True
        self.document.on_change()

    @property
    def typist(self) -> Review | GridEditor | None:
        """What the keys go to. While the puzzle is only viewed, nothing."""
        return self.editor or self.review

    @property
    def account(self) -> Account:
        return self.solution.account if self.solution else Account()

    @property
    def doubtful(self) -> Mapping[str, str]:
        """The entries of a picture that are worth a look, each with the reason."""
        return self.account.doubtful

    @property
    def open_places(self) -> list[tuple[str, Match]]:
        """The places of the words that are left."""
        return [(word, place) for word, place in self.places if word not in self.done]

    @property
    def done(self) -> frozenset[str]:
        return self.solution.done if self.solution else frozenset()

    @property
    def has_pen(self) -> bool:
        """Whether it is a photo or a scan, on which words may be marked as done."""
        picture = self.document.reading.picture
        return bool(picture and picture.pen)

    @property
    def asks_for_words(self) -> bool:
        """Whether it is a photo with no list, whose user types the words that they are stuck on."""
        picture = self.document.reading.picture
        is_listless = self.has_pen and picture and not picture.has_list
        return bool(is_listless and (self.document.puzzle.entries or not self.wants_dictionary))

    @property
    def awaits_words(self) -> bool:
        """Whether words are still to be typed, so that dictionary words would be in the way."""
        return (self.is_new or self.asks_for_words) and not self.document.puzzle.entries

    @property
    def looks_like_boggle(self) -> bool:
        """Whether it is a picture of a small square board with no list, as a phone game's is."""
        reading, grid = self.document.reading, self.document.puzzle.grid
        has_list = len(reading.puzzle.entries) >= _FEWEST_LISTED
        is_denied = has_list or "boggle" in self.document.play.answered
        return bool(reading.picture) and grid.width == grid.height <= _BOGGLE_SIDE and not is_denied

    @property
    def unlisted_word(self) -> str | None:
        """The selected word, if it was looked for and the puzzle's list lacks it."""
        only, entries = self.selection.only, self.document.puzzle.entries
        could_be_added = (entries or self.asks_for_words) and not self.selection.is_narrowed
        return only.word if only and could_be_added and only.word not in entries else None

    @property
    def results(self) -> Sequence[Result]:
        """The words to list, with the open ones first."""
        if self.solution and self.done:
            return sorted(self.solution.results, key=lambda result: result.word in self.done)
        if self.solution:
            return self.solution.results
        return [Result(entry, ()) for entry in self.document.puzzle.entries]

    @property
    def headline(self) -> str:
        if self.looks_like_boggle:
            return "A Boggle board?"
        if self.asks_for_words and self.awaits_words:
            return "Which word?"
        if not self.solution or not (self.results or self.solution.source != "bank"):
            return count(len(self.results), "word") if self.results else "No words yet"
        return self._tally(self.solution)

    @property
    def faults(self) -> dict[str, tuple[Result, ...]]:
        """The words that are missing, repeated or rude, by the name of that fault."""
        if not self.solution or self.hides:
            return {}
        verdict = self.solution.verdict
        missing = tuple(result for result in verdict.missing if result.word not in self.done)
        shown = verdict if self.is_checking else Verdict()
        return describe.faults(shown._replace(missing=missing))

    @property
    def notes(self) -> Sequence[str]:
        """The notes that no question asks about, and that the footer does not give already."""
        notes = (self.solution or self.document.puzzle).notes
        return [n for n in notes if not (isinstance(n, DoubtNote) or n.startswith(NO_LIST_NOTE))]

    @property
    def can_show_answers(self) -> bool:
        return not self.hides or self.document.play.is_finished

    @property
    def advice(self) -> str:
        """What the footer says while nothing is selected, if there is anything to explain."""
        if self.solution and not self.results and self.has_pen:
            return "Type a word in the box to see it ringed, and press Enter to keep it."
        return ""

    @property
    def prompt(self) -> str:
        """What to say under the headline, while there is nothing to check."""
        if self.editor:
            return "Type a word, and press Enter."
        if self.document.reading.class_set:
            return f"{count(len(self.results), 'word')}. Select one to see it."
        return (
            "Type the one you are stuck on."
            if self.awaits_words
            else "Select a word, or click a letter."
        )

    def places_of(self, result: Result) -> Sequence[Match]:
        """Where a word is, other than inside a longer one. Failing that, where it nearly is."""
        verdict = self.solution.verdict if self.solution else Verdict()
        return verdict.own_matches(result) or result.places

    def letter_at(self, point: Point) -> Letter:
        """The solution's letter, with what the window adds: a doubt or a highlight."""
        letter, grid = self._green_or_red(point), self.document.puzzle.grid
        letter.char = written(grid.at(point)) if grid.has(point) else GAP  # it may be newly typed
        if letter.char == GAP and letter.found:
            letter.char, letter.role = self._filled_at(point), Role.FILLED
        if point in self.document.reading.doubts:
            letter.show_as(Role.DOUBTFUL)
        elif point in self._pointed_cells:
            letter.show_as(Role.POINTED)
        letter.role = self.highlight.role_at(point) or letter.role
        if letter.char == GAP and letter.role in (None, Role.PLAIN) and self.editor:
            letter.show_as(Role.TILE)  # a box to type in
        return letter

    def whereabouts(self, result: Result) -> str:
        """What the list says beside a word."""
        if not self.solution or self.is_hidden(result):
            return ""
        if len(places := self.solution.verdict.own_matches(result)) == 1:
            return describe.brief_place(places[0])
        if result.matches:
            return f"{len(result.matches):,} times"
        if result.near_misses:  # on a photo, ink over a letter is likelier than a misprint
            verb = "Read" if self.has_pen else "Misspelt"
            return f"{verb} as {shortened(result.near_misses[0].reads)}"
        return "Not in the grid"

    def is_hidden(self, result: Result) -> bool:
        return False

    def is_ticked_off(self, result: Result) -> bool:
        return result.word in self.done

    def offers(self) -> Offers:
        """What can be done about the selected word."""
        if not (result := self.selection.only) or not self.solution:
            return {}
        offers: Offers = {}
        if (places := len(result.places)) > 1:
            following = self.selection._replace(place=(self.selection.place + 1) % places)
            caption = "Next place" if result.matches else "Next near miss"
            offers[caption] = partial(self.select, following)
        if self.selection.is_narrowed:
            offers["List all the words"] = self.clear_selection
        return offers

    def _tally(self, solution: Solution) -> str:
        made = self.document.reading.class_set
        return count(len(made.grids), "sheet") if made else describe.headline(solution)

    def _green_or_red(self, point: Point) -> Letter:
        """A green or red letter or, where the answer is still to come, a plain one."""
        solution = self.solution
        has_answers = solution and (solution.results or solution.source != "bank")
        if solution and has_answers and solution.puzzle.grid.has(point):
            return solution.letter_at(point)
        return Letter(GAP).show_as(Role.PLAIN)

    def _shown_places(self) -> list[tuple[str, Match]]:
        verdict = self.solution.verdict if self.solution else Verdict()
        every = ((r.word, match) for r in self.results for match in verdict.own_matches(r))
        return list(islice(every, _MAX_CAPSULES))

    def _filled_at(self, point: Point) -> str:
        """The letter that an empty cell stands for, by the selected word if that fills it."""
        places = [self.highlight.match, *(place for _, place in self.places if self.hides)]
        letters = (letter for p in places if p for cell, letter in p.blanks if cell == point)
        usual = self.solution.filled.get(point, GAP) if self.solution else GAP
        return written(next(letters, usual))

    def _highlight(self) -> Highlight:
        chosen = self.selection
        if chosen.cell:
            return selection.on_letter(chosen.results, chosen.cell)
        if chosen.only and self.solution:
            return selection.on_word(chosen.only, chosen.place)
        return Highlight()
