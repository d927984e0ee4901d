"""One document on screen, with the state that goes with it and the other puzzles of its file."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import shortened
from wordsearch.common.progress import Progress, unwatched
from wordsearch.point import Point
from wordsearch.state import edits
from wordsearch.state.answers import Answers, WordMarker
from wordsearch.state.document import Document, Origin
from wordsearch.state.editing import BankEditor, Editor, Review
from wordsearch.state.edits import Content
from wordsearch.state.play import standing_of
from wordsearch.state.signal import Signal
from wordsearch.state.typist import Typist
from wordsearch.values.class_set import code_of
from wordsearch.values.reading import PuzzleRef

_BOGGLE_SIDE = 6  # of the largest edition
_FEWEST_LISTED = 3  # words; a game may show one or two that happen to run straight


class Book:
    """The puzzles of one file, as far as they have been found.

    The first puzzle of a long file is shown while the rest are still being looked for.
    """

    def __init__(self, find: Callable[[Progress], Iterable[PuzzleRef]], is_saved: bool) -> None:
        self.is_saved = is_saved
        """Whether its puzzles can be opened again, as those of a pasted text cannot."""
        self.found: list[PuzzleRef] = []
        self.is_complete = False
        self.standings: dict[str, str] = {}
        """How far puzzles had been played when one of these was last opened, by their keys."""
        self._progress: Progress = unwatched
        self._rest = self._lazily(find)

    def find_up_to(self, number: int, progress: Progress) -> None:
        self._progress = progress
        self.found += islice(self._rest, number)

    def open(self, origin: Origin, progress: Progress) -> "Session":
        """Read the puzzle whose number `origin` has."""
        reading = self.found[origin.number - 1].read(progress)
        return Session(Document(Content.of(reading), origin, self.is_saved), self)

    def find_rest(self, progress: Progress) -> None:
        self._progress = progress
        try:
            for found in self._rest:
                self.found.append(found)
        except InputError as error:
            self.found.append(PuzzleRef.unreadable("the rest", error))
        finally:
            self.is_complete = True

    def _lazily(self, find: Callable[[Progress], Iterable[PuzzleRef]]) -> Iterator[PuzzleRef]:
        """Run the search bit by bit, reporting progress to whichever job is waiting for it."""
        yield from find(lambda share: self._progress(share))


class Session:
    """A document with its answers, its editors, and the book that it came from."""

    def __init__(self, document: Document, book: Book | None = None) -> None:
        self.document = document
        self.book = book or Book(lambda _: (), is_saved=False)
        self.book_origin = document.origin
        """Where it stands in its book, even once it is saved elsewhere."""
        self.answers = Answers(document)
        self.marker = WordMarker(self.answers)
        self.editor = Editor(document)
        self.bank_editor = BankEditor(document)
        self.review = Review(document, self.answers)
        self.is_new = False
        """Whether it is being typed from scratch."""
        self._wants_dictionary = False
        self.changed = Signal()
        for part in (document, self.answers, self.editor, self.bank_editor, self.review):
            part.changed.connect(self.changed.emit)

    @classmethod
    def blank(cls) -> "Session":
        session = cls(Document.blank())
        session.is_new = True
        session.editor.set_active(True)
        return session

    @property
    def is_in_book(self) -> bool:
        """Whether its file has other puzzles. The sheets of a set are all in its document."""
        return len(self.book.found) > 1 and not self.document.class_set

    @property
    def number(self) -> int:
        """Which puzzle of its book or sheet of its set it shows, from 1."""
        document = self.document
        return document.content.sheet + 1 if document.class_set else self.book_origin.number

    @property
    def total(self) -> int:
        made = self.document.class_set
        return len(made.grids if made else self.book.found)

    @property
    def names(self) -> list[str]:
        """What to call each of those."""
        if made := self.document.class_set:
            return [f"Sheet {at}, {code_of(grid)}" for at, grid in enumerate(made.grids, 1)]
        standings = self.book.standings | {
            self.document.progress_key: standing_of(self.document.play.as_record())
        }
        names = []
        for at, found in enumerate(self.book.found, 1):
            name = f"{at}. {shortened(found.title, 30)}" if found.title else f"Puzzle {at}"
            key = self.document.progress_key if at == self.number else found.grid and found.grid.key
            parts = (name, f"page {found.page}" if found.page else "", standings.get(key or "", ""))
            names.append(", ".join(filter(None, parts)))
        return names

    @property
    def shows_picture(self) -> bool:
        """Whether its picture tells more than its grid, as that of a typeset page does not."""
        picture = self.document.picture
        return bool(picture and (picture.pen or self.document.doubts))

    @property
    def awaits_words(self) -> bool:
        """Whether words are still to be typed, so that dictionary words would be in the way."""
        return (self.is_new or self.asks_for_words) and not self.document.puzzle.entries

    @property
    def asks_for_words(self) -> bool:
        """Whether it is a photo with no list, whose user types the words that they are stuck on."""
        picture = self.document.picture
        is_listless = picture and picture.pen and not picture.has_list
        return bool(is_listless) and not (
            self._wants_dictionary and not self.document.puzzle.entries
        )

    def show_dictionary_words(self) -> None:
        self._wants_dictionary = True
        self.changed.emit()

    @property
    def looks_like_boggle(self) -> bool:
        """Whether it is a picture of a small square board with no list, as a phone game's is."""
        document, grid = self.document, self.document.grid
        has_list = len(document.puzzle.entries) >= _FEWEST_LISTED
        return bool(document.picture) and grid.width == grid.height <= _BOGGLE_SIDE and not has_list

    @property
    def headline(self) -> str:
        if self.looks_like_boggle:
            return "A Boggle board?"
        is_asking = self.asks_for_words and self.awaits_words
        return "Which word are you stuck on?" if is_asking else self.answers.tally

    def toggle_editing(self) -> None:
        self.is_new = False
        self.finish_typing()
        self.review.stop()
        self.answers.clear_selection()
        self.editor.set_active(not self.editor.is_active)

    @property
    def typist(self) -> Typist | None:
        """What the keys go to. While the puzzle is only viewed, nothing."""
        return (
            self.review if self.review.is_active else self.editor if self.editor.is_active else None
        )

    @property
    def is_played(self) -> bool:
        """Whether pointing at the grid marks words."""
        return self.answers.hides and self.answers.solution is not None and not self.typist

    def move_to(self, position: Point) -> None:
        """Move the cursor for the user, which ends a review."""
        self.editor.move_to(position)
        self.review.stop()
        self.editor.changed.emit()

    def undo(self) -> None:
        self.review.stop()
        self.editor.undo()

    def redo(self) -> None:
        self.editor.redo()

    @property
    def unlisted_word(self) -> str | None:
        """The selected word, if it was looked for and the puzzle's list lacks it."""
        only, entries = self.answers.selection.only, self.document.puzzle.entries
        is_typed = only and not self.answers.selection.is_narrowed
        return (
            only.word
            if only and is_typed and (entries or self.asks_for_words) and only.word not in entries
            else None
        )

    def add_selected_word(self) -> None:
        if word := self.unlisted_word:
            self.answers.select_when_solved(word)
            self.document.record(edits.add_entries(self.document.content, [word]))

    def finish_typing(self) -> None:
        """Add any word left in the box to the list, whether or not Enter followed it."""
        if (self.bank_editor.text or self.bank_editor.is_clue) and (
            entry := self.bank_editor.commit()
        ):
            self.answers.select_when_solved(entry)
