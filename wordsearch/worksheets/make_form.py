"""What has been typed and chosen for a new puzzle. It lasts, so nothing is asked for twice."""

import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple, cast

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.plain_text import single_line
from wordsearch.common.progress import Progress
from wordsearch.common.spelling import letters
from wordsearch.puzzle import Puzzle
from wordsearch.state.document import Document, Origin
from wordsearch.state.edits import Content
from wordsearch.state.preferences import Preferences, Setting
from wordsearch.state.session import Session
from wordsearch.state.user_folder import Record
from wordsearch.text.word_list import OWN_HEADING, WordList, read_word_list
from wordsearch.values.class_set import RECTANGLE, ClassSet
from wordsearch.values.sheet_style import KEYS_PER_PAGE, LANGUAGES, LIST_STYLES, PAPERS, SheetStyle
from wordsearch.worksheets.making.sets import make_set, notes_on
from wordsearch.worksheets.making.shapes import SHAPES
from wordsearch.worksheets.making.spec import (
    DEFAULT_LEVEL,
    LEVELS,
    MAX_COPIES,
    PuzzleSpec,
    Size,
    directions_for,
)
from wordsearch.worksheets.printing.layout import Drawing, drawings_of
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
_MOST_FORMS = 20


class Form(NamedTuple):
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

    @property
    def listed(self) -> WordList:
        return read_word_list(self.words)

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
        )

    def for_new_list(self, words: str) -> "Form":
        """Another list, with the choices that are not about the words."""
        return Form(words, self.level, shape=self.shape)

    def is_other_list(self, words: str) -> bool:
        """Whether a text has none of this form's words, and so is no edit of them."""
        own, other = (set(map(letters, _entries_in(text))) for text in (self.words, words))
        return bool(own) and own.isdisjoint(other)


def _entries_in(text: str) -> tuple[str, ...]:
    with suppress(InputError):  # which the dialog reports
        return read_word_list(text).entries
    return ()


def fitted(style: SheetStyle, has_clues: bool) -> SheetStyle:
    """The style, but with words in place of the clues that a list lacks."""
    return style._replace(listing="words") if style.shows_clues and not has_clues else style


def preview(
    form: Form, style: SheetStyle, copies: int, seed: int, progress: Progress
) -> list[Drawing]:
    """The page that the first pupil would get."""
    content = _made(form, style, 1, seed, progress)
    made = cast(ClassSet, content.class_set)
    made = made._replace(grids=made.grids * copies)  # so that it is numbered
    return drawings_of(Printout(sheet="puzzle").of_set(content.puzzle, made, 0).pages[0])


def make_session(
    form: Form, style: SheetStyle, copies: int, seed: int, progress: Progress
) -> Session:
    session = Session(
        Document(_made(form, style, copies, seed, progress), Origin(), is_saved=False)
    )
    session.answers.is_checking = True
    session.answers.announce_when_solved(
        "Every word is there once, and nothing rude was found. Print gives the sheets and their "
        "keys. The set is kept, and the start screen will offer it."
    )
    return session


def _made(form: Form, style: SheetStyle, copies: int, seed: int, progress: Progress) -> Content:
    spec = form.spec(seed)
    made = make_set(spec, copies, fitted(style, bool(spec.clues)), progress)
    puzzle = Puzzle(made.grids[0], spec.entries, tuple(notes_on(spec)), spec.title, spec.clues)
    return Content(puzzle, class_set=made)


def give_aways(listed: WordList) -> str:
    """A warning of any clues that have their own word in them."""
    words = [
        quoted(word)
        for word, clue in listed.clues
        if re.search(rf"(?i)(?<!\w){re.escape(word)}(?!\w)", clue)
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


_FORMS: Setting[list[Record]] = Setting(
    "new_puzzles", [], lambda all_: all(type(one) is dict for one in all_)
)
_ONLY_FORM: Setting[Record] = Setting("new_puzzle", {})  # in a settings file that has no _FORMS
_SHEET: Setting[Record] = Setting("sheet", {})


def _usable(stored: Record, usual: Record) -> dict[str, Any]:
    """Those stored values that make sense. An earlier release stored fewer."""
    return {
        key: value
        for key, value in stored.items()
        if type(value) is type(usual.get(key)) and value in _ALLOWED.get(key, [value])
    }


def _form_of(stored: Record) -> Form:
    form, size = Form(**_usable(stored, Form._field_defaults)), stored.get("size")
    is_size = isinstance(size, list) and list(map(type, size)) == [int, int]
    return form._replace(size=(stored["size"][0], stored["size"][1])) if is_size else form


class SavedForms:
    """The lists that have been typed, and the last choices of how sheets look."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @property
    def forms(self) -> list[Form]:
        """At least one. Those that are still to be made come first, and of those the latest."""
        self._preferences.update(_FORMS, list)  # another window may have added to them
        forms = self._forms_in(self._preferences.get(_FORMS))
        return sorted(forms, key=lambda form: form.is_made or not form.words.strip())

    def keep(self, form: Form, before: Form | None) -> None:
        """Keep a form in place of what it was `before`. Every other list that is unmade stays."""

        def with_form(stored: list[Record]) -> list[Record]:
            others = [
                other
                for other in self._forms_in(stored)
                if other not in (before, form) and other.words.strip() and not other.is_made
            ]
            return [
                one._asdict() | {"size": list(one.size)} for one in [form, *others][:_MOST_FORMS]
            ]

        self._preferences.update(_FORMS, with_form)

    @property
    def style(self) -> SheetStyle:
        stored = self._preferences.get(_SHEET)
        style = SheetStyle(**_usable(stored, SheetStyle._field_defaults))
        return style._replace(listing="words")  # which belongs to a list

    @property
    def copies(self) -> int:
        return int(_usable(self._preferences.get(_SHEET), {"copies": 1}).get("copies", 1))

    def keep_choices(self, style: SheetStyle, copies: int) -> None:
        self._preferences.set(_SHEET, style._asdict() | {"copies": copies})

    def _forms_in(self, stored: list[Record]) -> list[Form]:
        return list(map(_form_of, stored or [self._preferences.get(_ONLY_FORM)]))
