"""What the main window has open, and the choices that apply to any puzzle."""

from typing import NamedTuple

from wordsearch.common.progress import Progress, stage
from wordsearch.puzzle import Puzzle
from wordsearch.solution import Solution
from wordsearch.solving.solver import DEFAULT_DICTIONARY, DEFAULT_MIN_LENGTH, solve
from wordsearch.solving.verdict import with_rude_words_masked, with_verdict
from wordsearch.state.preferences import Preferences, Setting
from wordsearch.state.saved_work import last_place, note_place, note_recent
from wordsearch.state.session import Session
from wordsearch.state.solve_state import SolveState
from wordsearch.variant import Variant

PHOTO_LAYOUTS = ("Picture", "Grid", "Both")
_PHOTO_LAYOUT = Setting("photo_layout", "", lambda layout: layout in PHOTO_LAYOUTS)
_RINGS = Setting("rings", True)
_DICTIONARY = Setting("dictionary", DEFAULT_DICTIONARY)
_MIN_LENGTH = Setting("min_length", DEFAULT_MIN_LENGTH, lambda length: length > 0)


class SolveRequest(NamedTuple):
    """All that a solution depends on. While it stays equal, there is nothing to solve again."""

    session: Session
    puzzle: Puzzle
    dictionary: str
    times_chosen: int
    min_length: int
    awaits_words: bool
    variant: Variant
    language: str

    def solve(self, progress: Progress) -> Solution:
        return solve(
            self.puzzle,
            dictionary=self.dictionary,
            min_length=self.min_length,
            paths=self.variant.paths,
            blanks=self.variant.blanks,
            progress=progress,
        )

    def solve_for_screen(self, progress: Progress) -> Solution:
        if self.awaits_words:  # an empty solution still lets any word be looked up
            return Solution(
                self.puzzle, "bank", (), bytes(len(self.puzzle.grid.cells)), self.puzzle.notes
            )
        solution = with_rude_words_masked(self.solve(stage(progress, 0, 0.9)))
        return with_verdict(solution, stage(progress, 0.9, 1), self.language)


class AppState(SolveState[SolveRequest, Solution]):
    """The open session and the user's preferences. It says what is still to be solved."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences, _DICTIONARY)
        self.session: Session | None = None

    def open(self, session: Session) -> None:
        self.session, self.solve_error = session, ""
        session.changed.connect(self.changed.emit)
        self.note_recent(session)

    def close(self) -> None:
        self.session, self._answered = None, None

    def note_recent(self, session: Session) -> None:
        origin = session.document.origin
        if origin.path:
            note_recent(self.preferences, [p for p in (origin.path, origin.words_path) if p])
        if origin.path and origin.number != last_place(self.preferences, [origin.path]):
            note_place(self.preferences, origin.path, origin.number)

    @property
    def shows_rings(self) -> bool:
        return self.preferences.get(_RINGS)

    def set_rings(self, shows_rings: bool) -> None:
        self.preferences.set(_RINGS, shows_rings)
        self.changed.emit()

    @property
    def min_length(self) -> int:
        return self.preferences.get(_MIN_LENGTH)

    def set_min_length(self, length: int) -> None:
        self.preferences.set(_MIN_LENGTH, length)
        self.changed.emit()

    @property
    def photo_layout(self) -> str:
        """One of PHOTO_LAYOUTS, or "" until the user has chosen."""
        return self.preferences.get(_PHOTO_LAYOUT)

    def set_photo_layout(self, layout: str) -> None:
        self.preferences.set(_PHOTO_LAYOUT, layout)
        self.changed.emit()

    def request_for(self, session: Session) -> SolveRequest:
        search = (self.dictionary.name, self.dictionary.times_chosen, self.min_length)
        document = session.document
        return SolveRequest(
            session,
            document.puzzle,
            *search,
            session.awaits_words,
            document.variant,
            document.language,
        )

    @property
    def request(self) -> SolveRequest | None:
        return self.request_for(self.session) if self.session else None

    def _show(self, answer: Solution | None) -> None:
        if self.session:
            self.session.answers.show(answer)
