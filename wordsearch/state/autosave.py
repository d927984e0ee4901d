"""Copying the open work to disk as it changes, so that even a killed process loses none of it.

The copies are JSON records of version 1: the puzzle in hand, and the progress of each one played.
"""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from wordsearch.common.text_files import remove_drafts
from wordsearch.state import kept_sets
from wordsearch.state.document import Document, Draft, as_text
from wordsearch.state.play import standing_of
from wordsearch.state.records import of_draft, of_play, of_saved_part, of_session, restore_play
from wordsearch.state.saved_work import VERSION, AutosavedFile, AutosaveFolder, Slot, remove
from wordsearch.state.session import Session
from wordsearch.state.signal import Signal
from wordsearch.state.user_folder import (
    DAMAGE,
    Record,
    read_record,
    user_folder,
    write_record,
)
from wordsearch.variant import PLAIN

_PROGRESS_VERSION = 1
_MAX_PUZZLES = 2000  # twice a whole book
_NOT_BEGUN: Record = {"hints": {}, "found": {}} | PLAIN._asdict()


class Autosaver:
    """Writes the copies on a thread of its own."""

    def __init__(self, autosave_folder: AutosaveFolder) -> None:
        self._folder = autosave_folder
        self._writer = ThreadPoolExecutor(max_workers=1)  # one, so that writes stay in order
        self._written: dict[str, Record] = {}
        self._noted: dict[str, Record] = {}
        """The records of play handed to the writer, which may not be on disk yet."""
        self._latest: Future[None] | None = None
        self.writing = Signal()
        self._failed: dict[str, Callable[[], bool]] = {}
        """The latest write of each file or puzzle, for as long as it has not worked."""
        self._writer.submit(remove_drafts, user_folder(), os.path.join("**", ".*.tmp"))

    @property
    def has_failed(self) -> bool:
        """Whether some unsaved work or progress could not be written."""
        return bool(self._failed.keys() - {self._folder.last_path})  # that one is only a copy

    def try_again(self) -> None:
        for name, write in list(self._failed.items()):
            self._submit(name, write)

    def keep(self, session: Session) -> None:
        if session.document.content.needs_new_grids:  # in a moment they are made, or it is undone
            return
        self.keep_set(session.document)
        is_at_risk = session.document.is_unsaved or session.bank_editor.text
        self._keep_unsaved("puzzle", of_session(session) if is_at_risk else {})
        if saved := of_saved_part(session):
            self._write(self._folder.last_path, saved)
        self.keep_play(session)

    def keep_set(self, document: Document) -> None:
        made, before = document.class_set, document.kept_text
        if not made or (text := as_text(document.content)) == before:
            return

        def write() -> bool:
            document.could_not_be_kept = not kept_sets.keep_set(made.name, text, before)
            return not document.could_not_be_kept

        document.kept_text = text
        self._submit(made.name, write)

    def keep_play(self, session: Session) -> None:
        key, play = session.document.progress_key, of_play(session.document)
        if play != (before := self._noted.get(key, {})):
            self._noted[key] = play
            stored = {} if key in self._failed else before
            self._submit(key, partial(_store_progress, key, stored, play))

    @property
    def is_writing(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def wait(self) -> None:
        """Return once all that has been asked for is on disk."""
        self._writer.submit(lambda: None).result()

    def recall(self, session: Session) -> None:
        """Bring back how far this puzzle was played before, unless it has progress of its own."""
        document = session.document
        stored = _stored_progress() | self._noted
        # A picture is known by its grid as first read, but may have been stored by its settled one.
        record = stored.get(document.progress_key) or stored.get(document.grid.key)
        is_on = document.play.is_on
        if record and not (
            document.play.has_begun or document.variant != PLAIN or document.photo_changes
        ):
            with suppress(*DAMAGE):
                restore_play(document, record)
                self._noted[document.progress_key] = of_play(document)
        document.play.is_on |= is_on

    def standings(self) -> dict[str, str]:
        """How far each puzzle has been played, by its key."""
        records = (_stored_progress() | self._noted).items()
        return {key: standing_of(record) for key, record in records if isinstance(record, dict)}

    def keep_draft(self, draft: Draft | None) -> None:
        self._keep_unsaved("text", of_draft(draft) if draft else {})

    def adopt(self, work: AutosavedFile) -> None:
        """Take over work that was left behind. Its file goes once ours is written."""
        self._folder.adopted.append(work.path)

    def forget_last(self) -> None:
        """Remove the copy of the last puzzle, with any picture in it."""
        self._writer.submit(remove, self._folder.last_path)

    def let_go(self, session: Session) -> None:
        """Keep all of a puzzle that is being closed, but for edits that the user has given up."""
        self.keep(session)
        self._keep_unsaved("puzzle", {})

    def discard(self, work: AutosavedFile) -> None:
        remove(work.path)

    def close(self) -> None:
        """End in good order: whatever is unsaved now was given up on purpose."""
        self.try_again()
        self._keep_unsaved("puzzle", {})
        self._writer.shutdown()
        self._folder.unlock()

    def _keep_unsaved(self, slot: Slot, record: Record) -> None:
        if record:
            self._folder.lock()
        replaced = [path for path in self._folder.adopted if path.endswith(f".{slot}.json")]
        self._write(self._folder.own_path(slot), record, replaced)

    def _write(self, path: str, record: Record, replaced: list[str] | None = None) -> None:
        """Write a record off the Tk thread. An empty one removes the file."""

        def write() -> bool:
            if self._written[path] is not record:  # a newer one is waiting
                return True
            if not record:
                remove(path)
            elif not write_record(path, VERSION, record):
                return False
            for old in replaced or ():
                remove(old)
            return True

        if record != self._written.get(path, {}) or any(map(os.path.exists, replaced or ())):
            self._written[path] = record
            self._submit(path, write)

    def _submit(self, name: str, write: Callable[[], bool]) -> None:
        def run() -> None:
            if write():
                self._failed.pop(name, None)
            else:
                self._failed[name] = write

        self._latest = self._writer.submit(run)
        self.writing.emit()


def _store_progress(key: str, before: Record, play: Record) -> bool:
    """Store what has changed since `before`, and say whether that could be done.

    Whatever another running copy has stored for the same puzzle meanwhile stays.
    """
    stored = _stored_progress()
    theirs = stored.pop(key, None)
    merged = _with_changes(theirs, before, play) if isinstance(theirs, dict) else play
    if merged:
        stored[key] = _NOT_BEGUN | merged
    if not merged and not theirs:
        return True
    return write_record(
        _progress_path(), _PROGRESS_VERSION, {"puzzles": dict([*stored.items()][-_MAX_PUZZLES:])}
    )


def _with_changes(theirs: Record, before: Record, after: Record) -> Record:
    merged = dict(theirs)
    for key in before.keys() | after.keys():
        old, new = before.get(key), after.get(key)
        if isinstance(merged.get(key), dict):
            merged[key] = _with_changes(merged[key], old or {}, new or {})
        elif new != old:
            merged[key] = new
    return {key: value for key, value in merged.items() if value not in (None, {})}


def _progress_path() -> str:
    return os.path.join(user_folder(), "progress.json")


def _stored_progress() -> dict[str, Record]:
    puzzles = read_record(_progress_path(), _PROGRESS_VERSION).get("puzzles")
    return puzzles if isinstance(puzzles, dict) else {}
