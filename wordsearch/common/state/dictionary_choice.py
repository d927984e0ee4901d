"""Which dictionary a game uses, and what happens when it cannot be read."""

from wordsearch.common.dictionary import DictionaryError
from wordsearch.common.state.preferences import Preferences, Setting
from wordsearch.common.text_files import file_name


class DictionaryChoice:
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
