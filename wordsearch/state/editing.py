"""Editing a puzzle: its grid at a cursor, its doubts in turn, its list, and a typo in one click."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import first_few, shortened, single_line
from wordsearch.common.spelling import letters, speller, written
from wordsearch.grid import GAP
from wordsearch.point import Point
from wordsearch.solution import NearMiss, Slip, Solution
from wordsearch.state import edits
from wordsearch.state.document import Document, Edit
from wordsearch.state.typist import EMPTY, Typist
from wordsearch.values.doubts import in_reading_order
from wordsearch.values.reading import Reading

if TYPE_CHECKING:
    from wordsearch.state.mode import Mode

Offers = dict[str, Callable[[], object]]
"""Buttons: each caption, with what it does."""
_SKIPS_A_CELL = " ."
_BETWEEN_ENTRIES = r"[,;\t\n\r]|  "
_IN_A_CAPTION = 18  # letters of a word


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
    """Steps through the doubtful entries and letters. Typing a letter brings up the next."""

    def __init__(self, mode: "Mode", cell: Point | None = None) -> None:
        super().__init__(mode.document)
        self._mode, self._doubt = mode, cell or ""
        self.move_to(cell)

    @property
    def is_at_letter(self) -> bool:
        return self._doubt == self.cursor and self.cursor in self._document.reading.doubts

    @property
    def entry(self) -> str:
        """The entry that is under review, if one is."""
        only = self._mode.selection.only
        is_selected = only and only.word == self._doubt and only.word in self._mode.doubtful
        return only.word if only and is_selected else ""

    @property
    def choices(self) -> list[str]:
        """What the cell reads, and then its other likely letters."""
        return [written(self.cell(self.cursor)), *self._document.reading.doubts[self.cursor]]

    def step(self) -> None:
        """Go to the next doubt. Entries come first, since each may settle several letters."""
        entries, cells = [*self._mode.doubtful], in_reading_order(self._document.reading.doubts)
        if isinstance(self._doubt, Point):
            later = [cell for cell in cells if cell[::-1] > self._doubt[::-1]]
            following: list[Point | str] = [*later, *entries, *cells]
        else:
            after = entries.index(self._doubt) + 1 if self._doubt in entries else 0
            following = [*entries[after:], *cells, *entries]
        self._doubt = next(iter(following), "")
        if isinstance(self._doubt, Point):
            self.move_to(self._doubt)
        elif self._doubt:
            self._mode.select_word(self._doubt)
        self._document.on_change()

    def settle_entry(self, is_done: bool) -> None:
        """Take the entry under review as rightly spelt, and as done or not."""
        self._mode.set_done(self.entry, is_done)
        self.step()

    def press(self, char: str) -> bool:
        if is_used := bool(letters(char)) or char in _SKIPS_A_CELL:
            self.put(self.cursor, letters(char))
        return is_used

    def erase_back(self) -> None:
        self.put(self.cursor, EMPTY)

    def put(self, position: Point, text: str) -> None:
        super().put(position, text)
        self.step()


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


def typo_offers(mode: "Mode", solution: Solution, word: str, miss: NearMiss) -> Offers:
    """The buttons that mend a near miss. There are none while the solution is out of date."""
    document, cells, offers = mode.document, miss.place.points, Offers()
    if solution.puzzle != document.puzzle or word not in document.puzzle.entries:
        return offers
    recased = miss.reads.lower() if word.islower() else miss.reads.title()
    spell = speller(document.puzzle.grid.cells)
    can_recase = (word.islower() or word.istitle()) and spell(recased) == spell(miss.reads)
    spelling = recased if can_recase else miss.reads  # a Turkish I does not survive recasing

    def change_grid() -> None:
        document.apply(lambda now: edits.spell_along(now, word, cells), cells[miss.odd[0]])

    def change_word() -> None:
        mode.wanted_word = spelling
        document.apply(lambda now: edits.respell_entry(now, word, spelling))

    if miss.edit in (Slip.WRONG, Slip.SWAPPED):  # any other would move letters along
        caption = f"Change the grid to {shortened(word.upper(), _IN_A_CAPTION)}"
        if broken := _words_through(solution, {cells[at] for at in miss.odd}):
            caption += f" (breaks {shortened(first_few(broken, 1), _IN_A_CAPTION)})"
        offers[caption] = change_grid
    offers[f"Change the word to {shortened(spelling, _IN_A_CAPTION)}"] = change_word
    return offers


def _words_through(solution: Solution, cells: set[Point]) -> list[str]:
    """The found words that have no place without these cells."""
    found = (result for result in solution.results if result.matches)
    return [r.word for r in found if all(cells.intersection(m.points) for m in r.matches)]
