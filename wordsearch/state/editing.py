"""Editing a puzzle: its grid at a cursor, its doubtful letters in turn, and its word list."""

import re

from wordsearch.common.phrases import quoted
from wordsearch.common.plain_text import single_line
from wordsearch.common.spelling import letters, written
from wordsearch.grid import GAP
from wordsearch.point import Point
from wordsearch.state import edits
from wordsearch.state.answers import Answers
from wordsearch.state.document import Document
from wordsearch.state.edits import Content
from wordsearch.state.signal import Signal
from wordsearch.state.typist import EMPTY, Typist
from wordsearch.values.doubts import in_reading_order

SKIPS_A_CELL = " ."
_BETWEEN_ENTRIES = r"[,;\t\n\r]|  "


class GridTypist(Typist):
    """A cursor on a document's grid."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document

    @property
    def size(self) -> tuple[int, int]:
        return self._document.grid.width, self._document.grid.height

    def cell(self, position: Point) -> str:
        return self._document.grid.at(position).replace(GAP, EMPTY)


class Editor(GridTypist):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.is_active = False
        self.notice = ""
        """What the last edit cost, if that is easy to miss."""
        self.changed = Signal()
        self._resize: tuple[Content, Content] | None = None

    def set_active(self, is_active: bool) -> None:
        self.is_active, self.notice, self.last_typed = is_active, "", None
        self.changed.emit()

    def put(self, position: Point, text: str) -> None:
        content = edits.retype(self._document.content, {position: text or GAP})
        self._document.record(content, position)

    def press(self, char: str) -> bool:
        if char in SKIPS_A_CELL:
            return self.fill(EMPTY)
        if letter := letters(char):
            return self.fill(letter)
        before = self.cell(self.last_typed) if self.last_typed else EMPTY
        marked = letters(written(before) + char)  # a vowel sign or accent joins its letter
        if self.last_typed and marked != before:
            self.put(self.last_typed, marked)
        return marked != before

    def insert_letter(self) -> None:
        row = self.cursor.y
        pushed = written(self.cell(Point(self.size[0] - 1, row)))
        self._rearrange(edits.insert_letter(self._document.content, self.cursor))
        if pushed:
            self.notice = f"That pushed {pushed} off the end of row {row + 1}."
            self.changed.emit()

    def delete_letter(self) -> None:
        self._rearrange(edits.delete_letter(self._document.content, self.cursor))

    def add_row(self, below: bool) -> None:
        row = self.cursor.y + 1 if below else self.cursor.y
        self._rearrange(edits.add_row(self._document.content, row), Point(0, row))

    def add_column(self, to_the_right: bool) -> None:
        column = self.cursor.x + 1 if to_the_right else self.cursor.x
        self._rearrange(
            edits.add_column(self._document.content, column), Point(column, self.cursor.y)
        )

    def remove_row(self) -> None:
        self._rearrange(edits.remove_row(self._document.content, self.cursor.y))

    def remove_column(self) -> None:
        self._rearrange(edits.remove_column(self._document.content, self.cursor.x))

    def resize(self, height: int, width: int) -> None:
        """Change the grid's size.

        Consecutive resizes are one undo step from the first grid, so typing 17 does not crop at 1.
        """
        content = self._document.content
        before = self._resize[0] if self._resize and self._resize[1] is content else content
        self._resize = (before, edits.resize(before, height, width))
        self.notice, self.last_typed = "", None
        self._document.record(self._resize[1], run="size")

    def set_title(self, title: str) -> None:
        self._document.record(edits.set_title(self._document.content, title), run="title")

    def undo(self) -> None:
        self.notice = ""
        self.move_to(self._document.undo())

    def redo(self) -> None:
        self.notice = ""
        self.move_to(self._document.redo())

    def _rearrange(self, content: Content, cursor: Point | None = None) -> None:
        self.notice, place = "", self.cursor
        self.move_to(cursor or place)
        self._document.record(content, place)


class Review(GridTypist):
    """Steps through the doubtful entries and letters.

    Typing a letter settles one, and brings up the next.
    """

    def __init__(self, document: Document, answers: Answers) -> None:
        super().__init__(document)
        self.changed = Signal()
        self._answers = answers
        self._is_started = False
        self._entry = ""

    @property
    def is_active(self) -> bool:
        """Whether a letter is under review."""
        return self._is_started and self.cursor in self._document.doubts

    @property
    def entry(self) -> str:
        """The entry that is under review, if one is."""
        only = self._answers.selection.only
        is_selected = only and only.word == self._entry
        return self._entry if is_selected and self._entry in self._answers.doubtful else ""

    @property
    def has_doubts(self) -> bool:
        return bool(self._document.doubts or self._answers.doubtful)

    @property
    def choices(self) -> list[str]:
        """What the cell reads, and then its other likely letters."""
        return [written(self.cell(self.cursor)), *self._document.doubts[self.cursor]]

    def start_at(self, position: Point) -> None:
        self.move_to(position)
        self._is_started, self._entry = True, ""
        self.changed.emit()

    def stop(self) -> None:
        if self._is_started or self._entry:
            self._is_started, self._entry = False, ""
            self.changed.emit()

    def step(self) -> None:
        """Go to the next doubt. Entries come first, since each may settle several letters."""
        entries, cells = [*self._answers.doubtful], in_reading_order(self._document.doubts)
        if self._is_started:
            later = [cell for cell in cells if cell[::-1] > self.cursor[::-1]]
            following: list[Point | str] = [*later, *entries, *cells]
        else:
            after = entries.index(self._entry) + 1 if self._entry in entries else 0
            following = [*entries[after:], *cells, *entries]
        if not following:
            self.stop()
        elif isinstance(first := following[0], str):
            self._is_started, self._entry = False, first
            self._answers.select_word(first)
        else:
            self.start_at(first)

    def settle_entry(self, is_done: bool) -> None:
        """Take the entry under review as rightly spelt, and as done or not."""
        self._answers.set_done(self.entry, is_done)
        self.step()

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


class BankEditor:
    def __init__(self, document: Document) -> None:
        self.text = ""
        """What stands in the box."""
        self.respelling: str | None = None
        self.is_clue = False
        """Whether the box holds that entry's clue, and not its spelling."""
        self.notice = ""
        self.changed = Signal()
        self._document = document

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text, self.notice = text, ""
            self.changed.emit()

    def begin_respelling(self, entry: str) -> None:
        self.commit()
        self._reset(entry, respelling=entry)

    def begin_clue(self, entry: str) -> None:
        self.commit()
        self._reset(self._document.puzzle.clue_of.get(entry, ""), entry, is_clue=True)

    def cancel(self) -> None:
        self._reset()

    def commit(self) -> str | None:
        """Move the box's text into the list, and give the entry that it made last."""
        document, text, old = self._document, self.text, self.respelling
        typed = [text] if old else re.split(_BETWEEN_ENTRIES, text)
        entries = [single_line(entry) for entry in typed if letters(entry)]
        before = document.puzzle.entries
        if self.is_clue and old:
            document.record(edits.set_clue(document.content, old, text))
            entries = [old]
        elif entries and old in before:
            document.record(edits.respell_entry(document.content, old, text))
        elif entries:
            document.record(edits.add_entries(document.content, entries))
        is_repeat = entries and not old and document.puzzle.entries == before
        self._reset(notice=f"{quoted(text)} is in the list already." if is_repeat else "")
        return entries[-1] if entries else None

    def remove(self, entry: str) -> None:
        if entry == self.respelling:
            self._reset()
        self._document.record(edits.remove_entry(self._document.content, entry))

    def _reset(
        self, text: str = "", respelling: str | None = None, notice: str = "", is_clue: bool = False
    ) -> None:
        self.text, self.respelling, self.notice, self.is_clue = text, respelling, notice, is_clue
        self.changed.emit()
