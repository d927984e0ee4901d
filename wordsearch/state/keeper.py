"""Copying the open work to the shelf as it changes, so that even a killed process loses none."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from wordsearch.common.state.signal import Signal
from wordsearch.common.state.user_folder import Record, write_record
from wordsearch.state import play_log, snapshot
from wordsearch.state.origin import Draft
from wordsearch.state.session import Session
from wordsearch.state.shelf import VERSION, Kept, Shelf, Slot, remove


class Keeper:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._writer = ThreadPoolExecutor(max_workers=1)  # one, so that writes stay in order
        self._written: dict[str, Record] = {}
        self._noted: dict[str, Record] = {}
        """The records of play handed to the writer, which may not be on disk yet."""
        self._latest: Future[None] | None = None
        self.writing = Signal()
        self.has_failed = False
        """Whether some unsaved work or progress could not be written."""

    def keep(self, session: Session) -> None:
        is_at_risk = session.document.is_unsaved or session.bank_editor.text
        self._keep_unsaved("puzzle", snapshot.of_session(session) if is_at_risk else {})
        if saved := snapshot.of_saved_part(session):
            self._write(self._shelf.last_path, saved)
        self.keep_play(session)

    def keep_play(self, session: Session) -> None:
        key, play = play_log.entry_of(session.document)
        if play != (before := self._noted.get(key, {})):
            self._noted[key] = play
            self._submit(partial(play_log.note, key, before, play))

    @property
    def is_writing(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def recall(self, session: Session) -> None:
        """Bring back how far this puzzle was played before."""
        if recalled := play_log.recall(session.document, self._noted):
            self._noted.update([recalled])

    def keep_draft(self, draft: Draft | None) -> None:
        self._keep_unsaved("text", snapshot.of_draft(draft) if draft else {})

    def adopt(self, work: Kept) -> None:
        """Take over work that was left behind. Its file goes once ours is written."""
        self._shelf.adopted.append(work.path)

    def discard(self, work: Kept) -> None:
        remove(work.path)

    def close(self) -> None:
        """End in good order: whatever is unsaved now was given up on purpose."""
        self._keep_unsaved("puzzle", {})
        self._writer.shutdown()
        self._shelf.unlock()

    def _keep_unsaved(self, slot: Slot, record: Record) -> None:
        if record:
            self._shelf.lock()
        replaced = [path for path in self._shelf.adopted if path.endswith(f".{slot}.json")]
        self._write(self._shelf.own_path(slot), record, replaced)

    def _write(self, path: str, record: Record, replaced: list[str] | None = None) -> None:
        """Write a record off the Tk thread. An empty one removes the file."""

        def write() -> bool:
            if self._written[path] is not record:  # a newer one is waiting
                return True
            if not record:
                remove(path)
            elif not write_record(path, VERSION, record):
                return path == self._shelf.last_path  # which holds nothing that could be lost
            for old in replaced or ():
                remove(old)
            return True

        if record != self._written.get(path, {}) or any(map(os.path.exists, replaced or ())):
            self._written[path] = record
            self._submit(write)

    def _submit(self, write: Callable[[], bool]) -> None:
        def run() -> None:
            if not write():
                self.has_failed = True

        self._latest = self._writer.submit(run)
        self.writing.emit()
