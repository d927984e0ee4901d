"""One document on screen, with the state that goes with looking at it."""

from collections.abc import Callable

from wordsearch.common.point import Point
from wordsearch.common.progress import Progress
from wordsearch.common.state.signal import Signal
from wordsearch.common.state.typist import Typist
from wordsearch.reading.reading import Reading
from wordsearch.state.answers import Answers
from wordsearch.state.bank_editor import BankEditor
from wordsearch.state.book import Book
from wordsearch.state.document import Document
from wordsearch.state.editor import Editor
from wordsearch.state.marker import Marker
from wordsearch.state.review import Review


class Session:
    def __init__(self, document: Document, book: Book | None = None) -> None:
        self.document = document
        self.book = book or Book(lambda _: (), is_saved=False)
        self.book_origin = document.origin
        """Where it stands in its book, even once it is saved elsewhere."""
        self.answers = Answers(document)
        self.marker = Marker(self.answers)
        self.editor = Editor(document)
        self.bank_editor = BankEditor(document)
        self.review = Review(document)
        self.rest: Callable[[Progress], Reading] | None = None
        """Reads the word list, while that is still to be done."""
        self.is_new = False
        """Whether it is being typed from scratch."""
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
    def awaits_words(self) -> bool:
        """Whether a list is still to come, so that dictionary words would be in the way."""
        return (self.is_new or self.rest is not None) and not self.document.puzzle.entries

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

    def complete(self, reading: Reading | None) -> None:
        """Take the word list that was read, or do without."""
        self.rest = None
        self.document.complete(reading) if reading else self.changed.emit()

    def move_to(self, position: Point) -> None:
        """The user has moved the cursor, which ends a review."""
        self.editor.move_to(position)
        self.review.stop()
        self.editor.changed.emit()

    def undo(self) -> None:
        self.review.stop()
        self.editor.undo()

    def redo(self) -> None:
        self.editor.redo()

    def finish_typing(self) -> None:
        """A word left in the box is meant for the list, whether or not Enter followed it."""
        if self.bank_editor.text and (entry := self.bank_editor.commit()):
            self.answers.select_when_solved(entry)
