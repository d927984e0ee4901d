"""What is still unsolved in either game, why solving failed, and with which dictionary."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from wordsearch.common.dictionary import DictionaryError
from wordsearch.common.text_files import file_name
from wordsearch.common.work import InputError
from wordsearch.state.store import Preferences, Setting

Request = TypeVar("Request")
Answer = TypeVar("Answer")


class SolveState(ABC, Generic[Request, Answer]):
    """Keeps a game's answer in step with its request: all that the answer depends on."""

    def __init__(self, preferences: Preferences, dictionary: Setting[str]) -> None:
        self.preferences = preferences
        self.dictionary = DictionaryChoice(preferences, dictionary)
        self.solve_error = ""
        """Why there is no answer."""
        self._answered: Request | None = None

    @property
    @abstractmethod
    def request(self) -> Request | None:
        """What should be solved now. None if there is nothing to solve."""

    @abstractmethod
    def _show(self, answer: Answer | None) -> None: ...

    @property
    def unsolved(self) -> Request | None:
        """The request, unless it has been answered."""
        request = self.request
        return None if request == self._answered else request

    def accept(self, request: Request, answer: Answer | None, solve_error: str = "") -> None:
        """Take an answer, unless its request is out of date."""
        if request == self.unsolved:
            self._answered, self.solve_error = request, solve_error
            self._show(answer)

    def fail(self, request: Request, error: InputError) -> None:
        """Say why solving failed or, if the dictionary was at fault, fall back on another."""
        if isinstance(error, DictionaryError) and not self.dictionary.is_default:
            self.dictionary.give_up(error)
            self._on_change()
        else:
            self.accept(request, None, error.sentence)

    def solve_again(self) -> None:
        self._answered, self.solve_error = None, ""
        self._on_change()

    def choose_dictionary(self, name: str) -> None:
        self.dictionary.choose(name)
        self._on_change()

    @abstractmethod
    def _on_change(self) -> None: ...


class DictionaryChoice:
    """Which dictionary a game uses, and which it goes back to if that cannot be read."""

    def __init__(self, preferences: Preferences, setting: Setting[str]) -> None:
        self._preferences, self._setting = preferences, setting
        self._fallback = setting.default
        self.notice = ""
        """Why the chosen dictionary is not the one in use."""
        self.times_chosen = 0
        """Choosing the same file again is a change too, since it may have been edited."""

    @property
    def name(self) -> str:
        return self._preferences.get(self._setting)

    @property
    def is_default(self) -> bool:
        return self.name == self._setting.default

    def choose(self, name: str) -> None:
        self._fallback = self._setting.default if name == self.name else self.name
        self.notice = ""
        self.times_chosen += 1
        self._preferences.set(self._setting, name)

    def give_up(self, error: DictionaryError) -> None:
        """Go back to the dictionary before, or else to the default."""
        failed, name, self._fallback = self.name, self._fallback, self._setting.default
        self.notice = f'Cannot use {file_name(failed)}: {error.cause}. Using "{file_name(name)}".'
        self._preferences.set(self._setting, name)
