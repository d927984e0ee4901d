"""What has been typed for a new puzzle. It lasts, so that a list is never typed twice."""

from typing import NamedTuple

from wordsearch.common.errors import InputError
from wordsearch.common.progress import Progress
from wordsearch.common.state.preferences import Preferences, Setting
from wordsearch.common.state.user_folder import Record
from wordsearch.puzzle_spec import DEFAULT_LEVEL, LEVELS, Size, spec_from_choices
from wordsearch.reading.word_list import WordList, read_word_list
from wordsearch.solving.maker import make_puzzle
from wordsearch.state.document import Document, Origin
from wordsearch.state.edits import Content
from wordsearch.state.session import Session


class Form(NamedTuple):
    words: str = ""
    level: str = DEFAULT_LEVEL
    fits: bool = True
    size: Size = (15, 15)
    title: str = ""
    message: str = ""
    seed: str = ""

    @property
    def listed(self) -> WordList:
        return read_word_list(self.words)

    def make(self, progress: Progress) -> Session:
        listed, typed = self.listed, self.seed.strip()
        if typed and not (typed.isdecimal() and len(typed) < 20):
            raise InputError("the seed must be a whole number, or be left empty")
        size, title = None if self.fits else self.size, self.title.strip() or listed.title
        seed = int(typed) if typed else None
        spec = spec_from_choices(
            listed.entries, size, LEVELS[self.level], title, self.message, seed
        )
        session = Session(Document(Content(make_puzzle(spec, progress)), Origin(), is_saved=False))
        session.answers.is_checking = True
        text = f"Every word is there once, and nothing rude was found. The seed was {spec.seed}."
        session.answers.announce_when_solved(text)
        return session


def _is_form(stored: Record) -> bool:
    usual: Record = Form()._asdict() | {"size": []}
    has_types = all(type(stored.get(key)) is type(value) for key, value in usual.items())
    return has_types and stored["level"] in LEVELS and list(map(type, stored["size"])) == [int, int]


_FORM: Setting[Record] = Setting("new_puzzle", {}, _is_form)


class SavedForm:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @property
    def form(self) -> Form:
        stored = self._preferences.get(_FORM)
        return Form(*(stored[key] for key in Form._fields)) if stored else Form()

    def keep(self, form: Form) -> None:
        self._preferences.set(_FORM, form._asdict() | {"size": list(form.size)})

    def start_with(self, words: str) -> None:
        self.keep(Form("\n".join(words.splitlines()), self.form.level))
