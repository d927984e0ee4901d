"""What the Boggle window has open: the board, and the choices that last between launches."""

from itertools import chain
from typing import NamedTuple

from boggle.board import Board
from boggle.dice import random_board
from boggle.reading.reading import Found, Reading
from boggle.rules import DEFAULT_RULES, RULES
from boggle.solution import Solution
from boggle.solving.solver import DEFAULT_DICTIONARY, solve_with
from boggle.state.editor import Editor
from wordsearch.common.dictionary import Dictionary, DictionaryError, load_dictionary
from wordsearch.common.errors import InputError
from wordsearch.common.picture import Picture
from wordsearch.common.progress import Progress
from wordsearch.common.state.dictionary_choice import DictionaryChoice
from wordsearch.common.state.preferences import Preferences, Setting
from wordsearch.common.state.signal import Signal

_RULES = Setting("boggle_rules", DEFAULT_RULES, lambda name: name in RULES)
_DICTIONARY = Setting("boggle_dictionary", DEFAULT_DICTIONARY)
_MIN_LENGTH = Setting("boggle_min_length", 0, lambda length: length >= 0)  # 0: as the rules say
_PLAIN_Q = Setting("boggle_plain_q", False)


class Problem(NamedTuple):
    """All that a solution depends on."""

    board: Board
    dictionary: str
    rules: str
    min_length: int
    plain_q: bool

    def solve(self, progress: Progress) -> tuple[Solution, Dictionary]:
        dictionary = load_dictionary(self.dictionary)
        options = (self.rules, self.min_length, self.plain_q)
        return solve_with(self.board, dictionary, *options, progress), dictionary


class Desk:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.dictionary = DictionaryChoice(preferences, _DICTIONARY)
        self.editor = Editor(random_board(), lambda: not self.plain_q)
        self.boards: list[Found] = []
        """Those of the file that was opened last."""
        self.number = 1
        self._reading: Reading | None = None
        self.changed = Signal()
        self.editor.changed.connect(self.changed.emit)

    def open(self, boards: list[Found], reading: Reading, number: int) -> None:
        self.boards, self.number, self._reading = boards, number, reading
        self.editor.replace(reading.board, reading.doubts)

    @property
    def picture(self) -> Picture | None:
        """What the board was read from, for as long as most of it is still that board."""
        reading, board = self._reading, self.editor.board
        if not (reading and reading.picture):
            return None
        tiles = zip(chain(*reading.board.tiles), chain(*board.tiles), strict=False)
        return (
            reading.picture
            if 2 * sum(a == b for a, b in tiles) > board.width * board.height
            else None
        )

    @property
    def notes(self) -> tuple[str, ...]:
        """What reading skipped, for as long as the board is as it was read."""
        reading = self._reading
        notes = reading.notes if reading and reading.board == self.editor.board else ()
        if not (doubts := self.editor.doubts):
            return notes
        others = " or ".join(doubts.get(self.editor.cursor, ()))
        return (
            *notes,
            "Check the tiles marked ?, and type over any that is wrong. F8 goes to the next.",
            f"This one could be {others}." if others else "",
        )

    @property
    def problem(self) -> Problem:
        choices = (self.dictionary.name, self.rules, self.min_length, self.plain_q)
        return Problem(self.editor.board, *choices)

    @property
    def rules(self) -> str:
        return self._preferences.get(_RULES)

    @property
    def min_length(self) -> int:
        return self._preferences.get(_MIN_LENGTH) or RULES[self.rules].min_length

    @property
    def can_choose_q(self) -> bool:
        return RULES[self.rules].q_is_qu

    @property
    def plain_q(self) -> bool:
        return self._preferences.get(_PLAIN_Q) or not self.can_choose_q

    def set_rules(self, name: str) -> None:
        self._preferences.set(_RULES, name)
        self.set_min_length(_MIN_LENGTH.default)

    def set_min_length(self, length: int) -> None:
        self._preferences.set(_MIN_LENGTH, length)
        self.changed.emit()

    def set_plain_q(self, plain_q: bool) -> None:
        self._preferences.set(_PLAIN_Q, plain_q)
        self.changed.emit()

    def choose_dictionary(self, name: str) -> None:
        self.dictionary.choose(name)
        self.changed.emit()

    def recover_from(self, error: InputError) -> bool:
        """Try another dictionary if this one is at fault, and say whether there is one."""
        if not isinstance(error, DictionaryError) or self.dictionary.name == DEFAULT_DICTIONARY:
            return False
        self.dictionary.give_up(error)
        self.changed.emit()
        return True
