"""Stepping through the doubtful letters, to confirm or correct each."""

from wordsearch.common.doubts import next_after
from wordsearch.common.point import Point
from wordsearch.common.spelling import letters, written
from wordsearch.common.state.signal import Signal
from wordsearch.common.state.typist import EMPTY
from wordsearch.grid import GAP
from wordsearch.state import edits
from wordsearch.state.document import Document
from wordsearch.state.editor import SKIPS_A_CELL, GridTypist


class Review(GridTypist):
    """A typed letter settles the cell under review, and the next doubtful one comes up."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.changed = Signal()
        self._is_started = False

    @property
    def is_active(self) -> bool:
        return self._is_started and self.cursor in self._document.doubts

    @property
    def choices(self) -> list[str]:
        """What the cell reads, and then its other likely letters."""
        return [written(self.cell(self.cursor)), *self._document.doubts[self.cursor]]

    def start_at(self, position: Point) -> None:
        self.move_to(position)
        self._is_started = True
        self.changed.emit()

    def stop(self) -> None:
        if self._is_started:
            self._is_started = False
            self.changed.emit()

    def step(self) -> None:
        cell = next_after(self._document.doubts, self.cursor if self._is_started else None)
        self.start_at(cell) if cell else self.stop()

    def confirm(self) -> None:
        self.put(self.cursor, self.cell(self.cursor))

    def press(self, char: str) -> bool:
        if letters(char) or char in SKIPS_A_CELL:
            self.put(self.cursor, letters(char))
        return bool(letters(char)) or char in SKIPS_A_CELL

    def erase_back(self) -> None:
        self.put(self.cursor, EMPTY)

    def put(self, position: Point, text: str) -> None:
        content = edits.retype(self._document.content, {position: text or GAP})
        self._document.record(content, position)
        self.step()
