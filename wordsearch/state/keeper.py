"""Keeping the last puzzle and all unsaved work on disk, so that even a killed process loses none.

Each running copy keeps its work under names of its own, and holds a lock beside them. The system
frees the lock when the process ends in any way, so work with a free lock has been left behind.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import BinaryIO, Literal, NamedTuple

from wordsearch.common.state.user_folder import Record, read_record, user_folder, write_record
from wordsearch.state import progress_log, snapshot
from wordsearch.state.session import Session
from wordsearch.state.snapshot import VERSION, Draft

Slot = Literal["puzzle", "text"]


class Kept(NamedTuple):
    """Work that is on disk."""

    path: str
    name: str
    time: float

    def restore(self) -> Session | Draft | None:
        return snapshot.restore(read_record(self.path, VERSION))


class Keeper:
    def __init__(self) -> None:
        self._folder = os.path.join(user_folder(), "unsaved")
        self._last_path = os.path.join(user_folder(), "last-puzzle.json")
        self._owner = os.urandom(6).hex()
        self._lock: BinaryIO | None = None
        self._writer = ThreadPoolExecutor(max_workers=1)  # one, so that writes stay in order
        self._written: dict[str, Record] = {}
        self._progress: tuple[str, Record] | None = None
        self._adopted: list[str] = []

    def last_puzzle(self) -> Kept | None:
        """The puzzle that was open last, unless its file has gone."""
        record = read_record(self._last_path, VERSION)
        origin = record.get("origin")
        path = origin.get("path") if isinstance(origin, dict) else None
        has_gone = isinstance(path, str) and not os.path.isfile(path)
        return None if has_gone else _kept(self._last_path, record)

    def left_behind(self) -> list[Kept]:
        """The unsaved work of copies that have ended, the latest first."""
        try:
            names = [name for name in os.listdir(self._folder) if name.endswith(".json")]
        except OSError:
            return []
        paths = [os.path.join(self._folder, n) for n in names if not self._is_running(_owner(n))]
        found = (_kept(path, read_record(path, VERSION)) for path in paths)
        kept = [work for work in found if work and work.path not in self._adopted]
        return sorted(kept, key=lambda work: -work.time)

    def keep(self, session: Session) -> None:
        is_at_risk = session.document.is_unsaved or session.bank_editor.text
        self._keep_unsaved("puzzle", snapshot.of_session(session) if is_at_risk else {})
        if saved := snapshot.of_saved_part(session):
            self._write(self._last_path, saved)
        self.keep_progress(session)

    def keep_progress(self, session: Session) -> None:
        progress = progress_log.entry_of(session.document)
        if progress != self._progress:
            self._progress = progress
            self._writer.submit(progress_log.note, *progress)

    def recall(self, session: Session) -> None:
        """Bring back how far this puzzle was played before."""
        self._writer.submit(lambda: None).result()  # the last note may be of this very puzzle
        progress_log.recall(session.document)

    def keep_draft(self, draft: Draft | None) -> None:
        self._keep_unsaved("text", snapshot.of_draft(draft) if draft else {})

    def adopt(self, work: Kept) -> None:
        """Take over work that was left behind. Its file goes once ours is written."""
        self._adopted.append(work.path)

    def discard(self, work: Kept) -> None:
        _remove(work.path)

    def close(self) -> None:
        """End in good order: whatever is unsaved now was given up on purpose."""
        self._keep_unsaved("puzzle", {})
        self._writer.shutdown()
        if self._lock:
            self._lock.close()
            _remove(self._lock.name)

    def _keep_unsaved(self, slot: Slot, record: Record) -> None:
        if record and not self._lock:
            with suppress(OSError):
                os.makedirs(self._folder, mode=0o700, exist_ok=True)
                self._lock = _locked(self._lock_path(self._owner))
        replaced = [path for path in self._adopted if path.endswith(f".{slot}.json")]
        self._write(os.path.join(self._folder, f"{self._owner}.{slot}.json"), record, replaced)

    def _write(self, path: str, record: Record, replaced: list[str] | None = None) -> None:
        """Write a record off the Tk thread. An empty one removes the file."""

        def write() -> None:
            if self._written[path] is not record:  # a newer one is waiting
                return
            if not record:
                _remove(path)
            if not record or write_record(path, VERSION, record):
                for old in replaced or ():
                    _remove(old)

        if record != self._written.get(path, {}) or any(map(os.path.exists, replaced or ())):
            self._written[path] = record
            self._writer.submit(write)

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
        _remove(path)
        return False


def _owner(file_name: str) -> str:
    return file_name.partition(".")[0]


def _kept(path: str, record: Record) -> Kept | None:
    with suppress(OSError):
        if isinstance(name := record.get("name"), str):
            return Kept(path, name, os.path.getmtime(path))
    return None


def _remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)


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
