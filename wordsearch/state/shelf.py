"""The work that lies on disk: the last puzzle, and whatever was left unsaved.

Each running copy keeps its work under names of its own, and holds a lock beside them. The system
frees the lock when the process ends in any way, so work with a free lock has been left behind.
"""

import os
import sys
from contextlib import suppress
from typing import BinaryIO, Literal, NamedTuple

from wordsearch.common.state.user_folder import Record, read_record, user_folder

VERSION = 1
Slot = Literal["puzzle", "text"]


class Kept(NamedTuple):
    path: str
    name: str
    time: float

    def read(self) -> Record:
        return read_record(self.path, VERSION)


class Shelf:
    def __init__(self) -> None:
        self.last_path = os.path.join(user_folder(), "last-puzzle.json")
        self.adopted: list[str] = []
        """The paths of work that this copy has taken over."""
        self._folder = os.path.join(user_folder(), "unsaved")
        self._owner = os.urandom(6).hex()
        self._lock: BinaryIO | None = None

    def last_puzzle(self) -> Kept | None:
        """The puzzle that was open last, unless its file has gone."""
        record = read_record(self.last_path, VERSION)
        origin = record.get("origin")
        path = origin.get("path") if isinstance(origin, dict) else None
        has_gone = isinstance(path, str) and not os.path.isfile(path)
        return None if has_gone else _kept(self.last_path, record)

    def left_behind(self) -> list[Kept]:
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


def _kept(path: str, record: Record) -> Kept | None:
    with suppress(OSError):
        if isinstance(name := record.get("name"), str):
            return Kept(path, name, os.path.getmtime(path))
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
