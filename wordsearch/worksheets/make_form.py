"""What has been typed and chosen for a new puzzle. It lasts, so nothing is asked for twice."""

import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple, cast

from wordsearch.common.plain_text import first_few, quoted, single_line
from wordsearch.common.spelling import letters
from wordsearch.common.work import InputError, Progress, unwatched
from wordsearch.puzzle import Puzzle
from wordsearch.state.relabelling import relabelled
from wordsearch.state.store import Item, Preferences, Record, Setting
from wordsearch.text.word_list import OWN_HEADING, WordList, read_word_list
from wordsearch.values.class_set import RECTANGLE, ClassSet
from wordsearch.values.reading import Reading
from wordsearch.values.sheet_style import KEYS_PER_PAGE, LANGUAGES, LIST_STYLES, PAPERS, SheetStyle
from wordsearch.values.source import Source, Span
from wordsearch.worksheets.making.maker import ELBOW_ROOM, Maker
from wordsearch.worksheets.making.sets import make_set, notes_on
from wordsearch.worksheets.making.shapes import SHAPES
from wordsearch.worksheets.making.spec import (
    DEFAULT_LEVEL,
    LEVELS,
    MAX_COPIES,
    MAX_MADE_SIDE,
    PuzzleSpec,
    Size,
    directions_for,
    level_of,
)
from wordsearch.worksheets.printing.layout import drawings_of
from wordsearch.worksheets.printing.marks import Drawing
from wordsearch.worksheets.printing.sheets import Printout

_ALLOWED = {
    "level": LEVELS,
    "shape": SHAPES,
    "listing": ("", *LIST_STYLES),
    "language": LANGUAGES,
    "paper": ("", *PAPERS),
    "keys_per_page": KEYS_PER_PAGE,
    "copies": range(1, MAX_COPIES + 1),
}


class Form(NamedTuple):
    """All that the Make dialog has been told about one list."""

    words: str = ""
    level: str = DEFAULT_LEVEL
    fits: bool = True
    size: Size = (15, 15)
    title: str = ""
    message: str = ""
    shape: str = RECTANGLE
    listing: str = ""
    """What the user wants under the grid, if they have said."""
    is_made: bool = False
    """Whether a set has been made of it, so that it is no longer the only copy of its words."""
    said: tuple[Span, ...] = ()
    """What the user has said that parts of the words' text are."""
    instruction: str = ""
    has_plain_letters: bool = False

    @property
    def listed(self) -> WordList:
        return listed_in(self.words, self.said)

    def spec(self, seed: int) -> PuzzleSpec:
        listed = self.listed
        return PuzzleSpec(
            listed.entries,
            None if self.fits else self.size,
            directions_for(self.level, listed.entries),
            single_line(self.title) or listed.title,
            self.message,
            seed,
            self.shape,
            listed.clues,
            has_plain_letters=self.has_plain_letters,
        )

    def as_item(self) -> Item:
        """The form for the store. Your puzzles lists it for as long as it is unmade."""
        name = single_line(self.title) or " ".join(self.words[:99].split()[:6])
        item = Item("list", "", "" if self.is_made else name, "List, not made yet")
        return item._replace(has_work=not self.is_made, words=self.words, work=self._asdict())

    def for_new_list(self, words: str) -> "Form":
        """Another list, with the choices that are not about the words."""
        return Form(words, self.level, shape=self.shape, has_plain_letters=self.has_plain_letters)

    def is_other_list(self, words: str) -> bool:
        """Whether a text shares so few of this form's words that it is no edit of them."""
        own = _entries_in(self.words)
        other = own and _entries_in(words)
        return bool(own) and 2 * len(own & other) < (min(len(own), len(other)) or 1)


def form_like(puzzle: Puzzle, made: ClassSet, is_larger: bool) -> Form:
    """The form for a set as it now stands, perhaps with more room. Its words are kept already."""
    rows = rows_of(WordList(puzzle.entries, clues=puzzle.clues))
    form = Form(
        text_of_rows(rows),
        level_of(made.directions, puzzle.entries),
        size=(puzzle.grid.height, puzzle.grid.width),
        title=puzzle.title,
        message=made.message,
        shape=made.shape if made.shape in SHAPES else RECTANGLE,
        listing=made.style.listing,
        is_made=True,
        instruction=made.style.instruction,
        has_plain_letters=made.has_plain_letters,
    )
    usual = Maker(form.spec(0), unwatched).usual_side if puzzle.entries else 0
    if is_larger:
        height, width = (min(MAX_MADE_SIDE, max(usual, side + ELBOW_ROOM)) for side in form.size)
        return form._replace(fits=False, size=(height, width))
    return form._replace(fits=usual <= min(form.size) == max(form.size) <= usual + ELBOW_ROOM)


def listed_in(text: str, said: Iterable[Span]) -> WordList:
    """The list in a text, with the user's corrections to how it is read."""
    listed = read_word_list(text)
    return reduce(
        relabelled, said, listed if listed.source.text else listed._replace(source=Source(text))
    )


def _entries_in(text: str) -> set[str]:
    with suppress(InputError):  # which the dialog reports
        return set(map(letters, read_word_list(text).entries))
    return set()


def fitted(style: SheetStyle, has_clues: bool) -> SheetStyle:
    """The style, but with words in place of the clues that a list lacks."""
    return style._replace(listing="words") if style.shows_clues and not has_clues else style


def preview(
    form: Form, style: SheetStyle, copies: int, seed: int, progress: Progress
) -> list[Drawing]:
    """The page that the first pupil would get, numbered as one of so many."""
    reading = made_from(form, style, 1, seed, progress)
    made = cast(ClassSet, reading.class_set)
    return sheet_of(reading._replace(class_set=made._replace(grids=made.grids * copies)))


def sheet_of(reading: Reading, _: Progress = unwatched) -> list[Drawing]:
    """The sides of the sheet that a set is showing."""
    made = cast(ClassSet, reading.class_set)
    made = made._replace(style=fitted(made.style, bool(reading.puzzle.clues)))
    return drawings_of(
        Printout(wanted="puzzle").of_set(reading.puzzle, made, [reading.sheet]).pages[0]
    )


def made_from(form: Form, style: SheetStyle, copies: int, seed: int, progress: Progress) -> Reading:
    spec = form.spec(seed)
    made = make_set(spec, copies, fitted(style, bool(spec.clues)), progress)
    puzzle = Puzzle(made.grids[0], spec.entries, tuple(notes_on(spec)), spec.title, spec.clues)
    return Reading(puzzle, class_set=made)


def give_aways(listed: WordList) -> str:
    """A warning of any clues that have their own word in them."""
    words = [
        quoted(word)
        for word, clue in listed.clues
        if word.casefold() in clue.casefold()  # a pattern for each word would be slow
        and re.search(rf"(?i)(?<!\w){re.escape(word)}(?!\w)", clue)
    ]
    return f"Given away by its clue: {first_few(words, 3)}." if words else ""


def rows_of(listed: WordList) -> list[tuple[str, str]]:
    """Each word with its clue, or with nothing."""
    clues = dict(listed.clues)
    return [(entry, clues.get(entry, "")) for entry in listed.entries]


def text_of_rows(rows: Iterable[tuple[str, str]]) -> str:
    """A list that reads as just these words and clues, whatever they hold."""
    text = io.StringIO()
    table = [(single_line(word), single_line(clue)) for word, clue in rows if word.strip()]
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(table)
    return OWN_HEADING + text.getvalue() if table else ""


_SHEET: Setting[Record] = Setting("sheet", {})


def _usable(stored: Record, usual: Record) -> dict[str, Any]:
    """The stored choices, without any of a wrong type or value."""
    return {
        key: value
        for key, value in stored.items()
        if type(value) is type(usual.get(key)) and value in _ALLOWED.get(key, [value])
    }


def form_of(stored: Record) -> Form:
    form, size = Form(**_usable(stored, Form._field_defaults)), stored.get("size")
    form = form._replace(said=tuple(map(Span._make, stored.get("said", ()))))
    is_size = isinstance(size, list | tuple) and list(map(type, size)) == [int, int]
    return form._replace(size=(stored["size"][0], stored["size"][1])) if is_size else form


def usual_style(preferences: Preferences, puzzle: Puzzle | None = None) -> SheetStyle:
    """How sheets last looked. What stands under the grid goes by whether a puzzle has clues."""
    style = SheetStyle(**_usable(preferences.get(_SHEET), SheetStyle._field_defaults))
    return style._replace(listing="clues" if puzzle and puzzle.clues else "words")


def usual_copies(preferences: Preferences) -> int:
    return int(_usable(preferences.get(_SHEET), {"copies": 1}).get("copies", 1))


def remember_choices(preferences: Preferences, style: SheetStyle, copies: int = 0) -> None:
    style = style._replace(instruction="")  # which belongs to one list
    preferences.set(_SHEET, style._asdict() | {"copies": copies or usual_copies(preferences)})
