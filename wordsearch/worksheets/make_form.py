"""What has been typed and chosen for a new puzzle. It lasts, so nothing is asked for twice."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.plain_text import single_line
from wordsearch.common.progress import Progress
from wordsearch.puzzle import Puzzle
from wordsearch.puzzle_spec import (
    DEFAULT_LEVEL,
    LEVELS,
    MAX_COPIES,
    RECTANGLE,
    PuzzleSpec,
    Size,
    directions_for,
)
from wordsearch.solving.solver import solve
from wordsearch.state.document import Document, Origin
from wordsearch.state.edits import Content
from wordsearch.state.preferences import Preferences, Setting
from wordsearch.state.session import Session
from wordsearch.state.user_folder import Record
from wordsearch.text.word_list import OWN_HEADING, WordList, read_word_list
from wordsearch.worksheets.making.maker import make_puzzle
from wordsearch.worksheets.making.shapes import SHAPES
from wordsearch.worksheets.printing.layout import Drawing, drawings_of
from wordsearch.worksheets.printing.sheets import Printout
from wordsearch.worksheets.printing.style import LANGUAGES, LISTINGS, PAPERS, SheetStyle

_ALLOWED = {
    "level": LEVELS,
    "shape": SHAPES,
    "listing": LISTINGS,
    "language": LANGUAGES,
    "paper": ("", *PAPERS),
    "copies": range(1, MAX_COPIES + 1),
}


class Form(NamedTuple):
    words: str = ""
    level: str = DEFAULT_LEVEL
    fits: bool = True
    size: Size = (15, 15)
    title: str = ""
    message: str = ""
    seed: str = ""
    shape: str = RECTANGLE

    @property
    def listed(self) -> WordList:
        return read_word_list(self.words)

    def spec(self, spare_seed: int) -> PuzzleSpec:
        """`spare_seed` is used unless one has been typed."""
        listed, seed = self.listed, self.seed.strip()
        if seed and not (seed.isdecimal() and len(seed) < 20):
            raise InputError("the seed must be a whole number, or be left empty")
        return PuzzleSpec(
            listed.entries,
            None if self.fits else self.size,
            directions_for(self.level, listed.entries),
            single_line(self.title) or listed.title,
            self.message,
            int(seed) if seed else spare_seed,
            self.shape,
            listed.clues,
        )


class SheetChoices(NamedTuple):
    """How puzzles are printed. The dialogs that make and that print them share these."""

    style: SheetStyle = SheetStyle()
    copies: int = 1

    def style_for(self, puzzle: Puzzle) -> SheetStyle:
        """The style, but with words in place of the clues that a puzzle lacks."""
        lacks_clues = self.style.listing == "clues" and not puzzle.clue_of
        return self.style._replace(listing="words") if lacks_clues else self.style

    @property
    def is_unusual(self) -> bool:
        """Whether a choice that stands behind More is not at its default."""
        return self.style._replace(listing="words") != SheetStyle()

    def with_changes(self, before: "SheetChoices", after: "SheetChoices") -> "SheetChoices":
        """These choices, with only what the user changed between the other two."""
        was = before.style._asdict()
        changed = {key: value for key, value in after.style._asdict().items() if value != was[key]}
        copies = self.copies if after.copies == before.copies else after.copies
        return SheetChoices(self.style._replace(**changed), copies)


def preview(form: Form, choices: SheetChoices, seed: int, progress: Progress) -> list[Drawing]:
    """The page that a pupil would get."""
    puzzle = make_puzzle(form.spec(seed), progress)
    copies = [solve(puzzle)] * min(2, choices.copies)  # so that the first is numbered
    return drawings_of(Printout(copies, "puzzle", choices.style_for(puzzle)).pages[0])


def make_session(form: Form, seed: int, progress: Progress) -> Session:
    spec = form.spec(seed)
    session = Session(Document(Content(make_puzzle(spec, progress)), Origin(), is_saved=False))
    session.document.spec, session.answers.is_checking = spec, True
    text = "Every word is there once, and nothing rude was found. Print gives all the worksheets"
    session.answers.announce_when_solved(f"{text} and their keys, on paper or as a PDF.")
    return session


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


_FORM: Setting[Record] = Setting("new_puzzle", {})
_SHEET: Setting[Record] = Setting("sheet", {})


def _usable(stored: Record, usual: Record) -> dict[str, Any]:
    """Those stored values that make sense. An earlier release stored fewer."""
    return {
        key: value
        for key, value in stored.items()
        if type(value) is type(usual.get(key)) and value in _ALLOWED.get(key, [value])
    }


class SavedForm:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @property
    def form(self) -> Form:
        stored = self._preferences.get(_FORM)
        form, size = Form(**_usable(stored, Form._field_defaults)), stored.get("size")
        is_size = isinstance(size, list) and list(map(type, size)) == [int, int]
        return form._replace(size=(stored["size"][0], stored["size"][1])) if is_size else form

    @property
    def choices(self) -> SheetChoices:
        stored = self._preferences.get(_SHEET)
        style = SheetStyle(**_usable(stored, SheetStyle._field_defaults))
        return SheetChoices(style, **_usable(stored, {"copies": 1}))

    def keep(self, form: Form) -> None:
        self._preferences.set(_FORM, form._asdict() | {"size": list(form.size)})

    def keep_choices(self, choices: SheetChoices) -> None:
        self._preferences.set(_SHEET, choices.style._asdict() | {"copies": choices.copies})

    def start_with(self, words: str) -> None:
        form = self.form
        self.keep(Form("\n".join(words.splitlines()), form.level, shape=form.shape))
