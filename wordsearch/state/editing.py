"""Editing a puzzle: its grid at a cursor, one misread letter, and its list."""

import re
from collections.abc import Callable

from wordsearch.common.plain_text import single_line
from wordsearch.common.spelling import letters, written
from wordsearch.grid import GAP
from wordsearch.point import Point
from wordsearch.state import edits
from wordsearch.state.document import Document, Edit
from wordsearch.state.typist import EMPTY, Typist
from wordsearch.values.reading import Reading

Offers = dict[str, Callable[[], object]]
"""Buttons: each caption, with what it does."""
_SKIPS_A_CELL = " ."
_BETWEEN_ENTRIES = r"[,;\t\n\r]|  "


class _Cursor(Typist):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document

    @property
    def size(self) -> tuple[int, int]:
        return self._document.puzzle.grid.width, self._document.puzzle.grid.height

    def cell(self, position: Point) -> str:
        return self._document.puzzle.grid.at(position).replace(GAP, EMPTY)

    def put(self, position: Point, text: str) -> None:
        self._document.apply(lambda now: edits.retype(now, {position: text or GAP}), position)


class GridEditor(_Cursor):
    """The cursor that types in a document's grid, and changes its rows and columns."""

    notice = ""
    """What the last edit cost, if that is easy to miss."""
    _resized: tuple[Reading, Reading] | None = None

    def press(self, char: str) -> bool:
        if char in _SKIPS_A_CELL or letters(char):
            return self.fill(letters(char))
        before = self.cell(self.last_typed) if self.last_typed else EMPTY
        marked = letters(written(before) + char)  # a vowel sign or accent joins its letter
        if self.last_typed and marked != before:
            self.put(self.last_typed, marked)
        return marked != before

    def insert_letter(self) -> None:
        cell = self.cursor
        pushed = written(self.cell(Point(self.size[0] - 1, cell.y)))
        self._rearrange(lambda now: edits.insert_letter(now, cell))
        self.notice = pushed and f"That pushed {pushed} off the end of row {cell.y + 1}."

    def delete_letter(self) -> None:
        self._rearrange(lambda now: edits.delete_letter(now, self.cursor))

    def add_row(self, below: bool) -> None:
        row = self.cursor.y + below
        self._rearrange(lambda now: edits.add_row(now, row), Point(0, row))

    def add_column(self, to_the_right: bool) -> None:
        cell = Point(self.cursor.x + to_the_right, self.cursor.y)
        self._rearrange(lambda now: edits.add_column(now, cell.x), cell)

    def remove_row(self) -> None:
        self._rearrange(lambda now: edits.remove_row(now, self.cursor.y))

    def remove_column(self) -> None:
        self._rearrange(lambda now: edits.remove_column(now, self.cursor.x))

    def resize(self, height: int, width: int) -> None:
        """Consecutive resizes are one step from the first grid, so typing 17 does not crop at 1."""
        now = self._document.reading
        before = self._resized[0] if self._resized and self._resized[1] is now else now
        self.notice, self.last_typed = "", None
        self._document.apply(lambda _: edits.resize(before, height, width), run="size")
        self._resized = before, self._document.reading

    def set_title(self, title: str) -> None:
        self._document.apply(lambda now: edits.set_title(now, title), run="title")

    def _rearrange(self, edit: Edit, cursor: Point | None = None) -> None:
        self.notice, cell = "", self.cursor
        self._document.apply(edit, cell)
        self.move_to(cursor or cell)


class Review(_Cursor):
    """The cell that typing corrects while the puzzle is only viewed. It does not move on."""

    def __init__(self, document: Document, cell: Point) -> None:
        super().__init__(document)
        self.move_to(cell)

    def press(self, char: str) -> bool:
        if is_used := bool(letters(char)) or char in _SKIPS_A_CELL:
            self.put(self.cursor, letters(char))
        return is_used

    def erase_back(self) -> None:
        self.erase()


class EntryEditor:
    """The text in the box above the list: new entries, or else one entry's spelling or clue."""

    def __init__(self, document: Document, text: str = "", entry: str = "", is_clue: bool = False):
        self._document, self.text, self.entry, self.is_clue = document, text, entry, is_clue

    def commit(self) -> str | None:
        """Move the text into the list, and give the entry that it made or changed last."""
        typed = [self.text] if self.entry else re.split(_BETWEEN_ENTRIES, self.text)
        entries = [single_line(entry) for entry in typed if letters(entry)]
        if self.is_clue:
            self._document.apply(lambda now: edits.set_clues(now, {self.entry: self.text}))
            return self.entry
        if entries and self.entry in self._document.puzzle.entries:
            self._document.apply(lambda now: edits.respell_entry(now, self.entry, self.text))
        elif entries:
            self._document.apply(lambda now: edits.add_entries(now, entries))
        return entries[-1] if entries else None
