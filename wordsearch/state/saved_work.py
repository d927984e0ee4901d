"""What the start screen offers: the last puzzle, the recent files, and work that was left unsaved.

Each running copy keeps its work under names of its own, and holds a lock beside them. The system
frees the lock when the process ends in any way, so work with a free lock has been left behind.
"""

import os
import sys
from collections.abc import Sequence, Set
from contextlib import suppress
from typing import BinaryIO, Literal, NamedTuple

from wordsearch.common.text_files import file_name
from wordsearch.state.preferences import Preferences, Setting
from wordsearch.state.user_folder import Record, read_record, user_folder

VERSION = 1
Slot = Literal["puzzle", "text"]
_MAX_RECENT, _MAX_PLACES = 8, 200


class AutosavedFile(NamedTuple):
    path: str
    name: str
    time: float
    source: str | None
    """The file that its puzzle came from."""

    def read(self) -> Record:
        return read_record(self.path, VERSION)


class AutosaveFolder:
    def __init__(self) -> None:
        self.last_path = os.path.join(user_folder(), "last-puzzle.json")
        self.adopted: list[str] = []
        """The paths of work that this copy has taken over."""
        self.gone: set[str] = set()
        """The recent files that were not there when last looked for."""
        self._folder = os.path.join(user_folder(), "unsaved")
        self._owner = os.urandom(6).hex()
        self._lock: BinaryIO | None = None

    def last_puzzle(self) -> AutosavedFile | None:
        return _kept(self.last_path, read_record(self.last_path, VERSION))

    def look_for_files(self, preferences: Preferences) -> None:
        """Note which recent files have gone, and drop the copy of a last puzzle whose file has.

        One may be on a share that is out of reach, so this can take minutes.
        """
        last = self.last_puzzle()
        if last and last.source and not os.path.isfile(last.source) and last == self.last_puzzle():
            remove(last.path)
        recent = [path for paths in preferences.get(_RECENT) for path in paths]
        self.gone = {path for path in recent if not os.path.isfile(path)}

    def left_behind(self) -> list[AutosavedFile]:
        """The unsaved work of copies that have ended, the latest first."""
        try:
            names = [name for name in os.listdir(self._folder) if name.endswith(".json")]
        except OSError:
            return []
        ended = (name for name in names if not self._is_running(name.partition(".")[0]))
        paths = (os.path.join(self._folder, name) for name in ended)
        found = (_kept(path, read_record(path, VERSION)) for path in paths)
        kept = [work for work in found if work and work.path not in self.adopted]
        return sorted(kept, key=lambda work: -work.time)

    def own_path(self, slot: Slot) -> str:
        return os.path.join(self._folder, f"{self._owner}.{slot}.json")

    def lock(self) -> None:
        if not self._lock:
            with suppress(OSError):
                os.makedirs(self._folder, mode=0o700, exist_ok=True)
                self._lock = _locked(self._lock_path(self._owner))

    def unlock(self) -> None:
        if self._lock:
            self._lock.close()
            remove(self._lock.name)

    def _lock_path(self, owner: str) -> str:
        return os.path.join(self._folder, f"{owner}.lock")

    def _is_running(self, owner: str) -> bool:
        path = self._lock_path(owner)
        if not os.path.exists(path):
            return owner == self._owner
        try:
            _locked(path).close()
        except OSError:
            return True
        remove(path)
        return False


def remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)


def _kept(path: str, record: Record) -> AutosavedFile | None:
    with suppress(OSError):
        if isinstance(name := record.get("name"), str):
            origin = record.get("origin")
            source = origin.get("path") if isinstance(origin, dict) else None
            source = source if isinstance(source, str) else None
            return AutosavedFile(path, name, os.path.getmtime(path), source)
    return None


def _locked(path: str) -> BinaryIO:
    """The file, locked until it is closed. Raises OSError if another holds it."""
    file = open(path, "ab")  # noqa: SIM115 (it stays open for as long as the lock is wanted)
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        file.close()
        raise
    return file


def _is_paths(paths: object) -> bool:
    return isinstance(paths, list) and bool(paths) and all(isinstance(p, str) for p in paths)


_RECENT: Setting[list[list[str]]] = Setting("recent", [], lambda all_: all(map(_is_paths, all_)))
_PLACES: Setting[dict[str, int]] = Setting(
    "places", {}, lambda all_: all(type(at) is int for at in all_.values())
)


def note_recent(preferences: Preferences, latest: list[str]) -> None:
    def with_latest(old: list[list[str]]) -> list[list[str]]:
        return [latest, *(paths for paths in old if paths[0] != latest[0])][:_MAX_RECENT]

    preferences.update(_RECENT, with_latest)


def forget_recent(preferences: Preferences) -> None:
    preferences.update(_RECENT, lambda _: [])
    preferences.update(_PLACES, lambda _: {})


def note_place(preferences: Preferences, path: str, number: int) -> None:
    """Remember which puzzle of a book was open."""

    def with_latest(old: dict[str, int]) -> dict[str, int]:
        others = [place for place in old.items() if place[0] != path]
        return dict([*others, (path, number)][-_MAX_PLACES:])

    preferences.update(_PLACES, with_latest)


def last_place(preferences: Preferences, paths: Sequence[str]) -> int:
    """The number of the puzzle that was open last in any of some files, or else 1."""
    places = preferences.get(_PLACES)
    return max(1, *(places.get(os.path.abspath(path), 1) for path in paths))


def recent_files(preferences: Preferences, gone: Set[str]) -> list[tuple[str, list[str]]]:
    """The recent files, each with a name to show and its paths."""
    recent = [paths for paths in preferences.get(_RECENT) if gone.isdisjoint(paths)]
    names = [file_name(paths[0]) for paths in recent]
    folders = [file_name(os.path.dirname(paths[0])) for paths in recent]
    return [
        (f"{name} ({folder})" if names.count(name) > 1 else name, paths)
        for name, folder, paths in zip(names, folders, recent, strict=True)
    ]
