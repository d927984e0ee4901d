"""Choices that last between launches."""

import os
from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

from wordsearch.state.user_folder import read_record, user_folder, write_record

T = TypeVar("T")

_VERSION = 1


class Setting(Generic[T]):
    """A key of the settings file. A stored value counts if it has the default's type, and fits."""

    def __init__(self, key: str, default: T, fits: Callable[[Any], object] = lambda _: True):
        self.key, self.default, self.fits = key, default, fits


class Preferences:
    def __init__(self) -> None:
        self._path = os.path.join(user_folder(), "settings.json")
        self._values = read_record(self._path, _VERSION)

    def get(self, setting: Setting[T]) -> T:
        value = self._values.get(setting.key)
        is_usable = type(value) is type(setting.default) and setting.fits(value)
        return cast(T, value) if is_usable else setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        if value != self._values.get(setting.key, setting.default):
            self._values[setting.key] = value
            # Read again, to keep what another running copy has changed.
            stored = read_record(self._path, _VERSION)
            write_record(self._path, _VERSION, stored | {setting.key: value})

    def update(self, setting: Setting[T], change: Callable[[T], T]) -> None:
        """Change the value that is stored now, which another running copy may have added to."""
        stored = read_record(self._path, _VERSION)
        if setting.key in stored:
            self._values[setting.key] = stored[setting.key]
        self.set(setting, change(self.get(setting)))
