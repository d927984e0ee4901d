"""Copying the open work to disk as it changes, so that even a killed process loses none of it.

The copies are JSON records of version 1: the puzzle in hand, and the progress of each one played.
"""

import io
import os
import weakref
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from wordsearch.common.doubts import Doubts
from wordsearch.common.picture import Picture, Place
from wordsearch.common.point import Point
from wordsearch.common.state.signal import Signal
from wordsearch.common.state.user_folder import (
    DAMAGE,
    Record,
    read_record,
    require_str,
    user_folder,
    write_record,
)
from wordsearch.grid import Grid
from wordsearch.puzzle import Puzzle
from wordsearch.reading.reader import find_puzzles
from wordsearch.state.document import Document, Draft, Origin
from wordsearch.state.edits import Content
from wordsearch.state.play import Play
from wordsearch.state.saved_work import VERSION, AutosavedFile, AutosaveFolder, Slot, remove
from wordsearch.state.session import Book, Session
from wordsearch.variant import PATHS, PLAIN, Variant

_jpegs: dict[int, str] = {}
"""By each living image's id, so that it is encoded once and not at every key."""
_PROGRESS_VERSION = 1
_MAX_PUZZLES = 200
_NOT_BEGUN = Play().as_record() | PLAIN._asdict()


class Autosaver:
    def __init__(self, autosave_folder: AutosaveFolder) -> None:
        self._autosave_folder = autosave_folder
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
        self._keep_unsaved("puzzle", of_session(session) if is_at_risk else {})
        if saved := of_saved_part(session):
            self._write(self._autosave_folder.last_path, saved)
        self.keep_play(session)

    def keep_play(self, session: Session) -> None:
        key, play = _progress_of(session.document)
        if play != (before := self._noted.get(key, {})):
            self._noted[key] = play
            self._submit(partial(_store_progress, key, before, play))

    @property
    def is_writing(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def recall(self, session: Session) -> None:
        """Bring back how far this puzzle was played before."""
        if recalled := recall_progress(session.document, self._noted):
            self._noted.update([recalled])

    def keep_draft(self, draft: Draft | None) -> None:
        self._keep_unsaved("text", of_draft(draft) if draft else {})

    def adopt(self, work: AutosavedFile) -> None:
        """Take over work that was left behind. Its file goes once ours is written."""
        self._autosave_folder.adopted.append(work.path)

    def discard(self, work: AutosavedFile) -> None:
        remove(work.path)

    def close(self) -> None:
        """End in good order: whatever is unsaved now was given up on purpose."""
        self._keep_unsaved("puzzle", {})
        self._writer.shutdown()
        self._autosave_folder.unlock()

    def _keep_unsaved(self, slot: Slot, record: Record) -> None:
        if record:
            self._autosave_folder.lock()
        replaced = [
            path for path in self._autosave_folder.adopted if path.endswith(f".{slot}.json")
        ]
        self._write(self._autosave_folder.own_path(slot), record, replaced)

    def _write(self, path: str, record: Record, replaced: list[str] | None = None) -> None:
        """Write a record off the Tk thread. An empty one removes the file."""

        def write() -> bool:
            if self._written[path] is not record:  # a newer one is waiting
                return True
            if not record:
                remove(path)
            elif not write_record(path, VERSION, record):
                return (
                    path == self._autosave_folder.last_path
                )  # which holds nothing that could be lost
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


def of_draft(draft: Draft) -> Record:
    origin = draft.origin
    return {
        "name": origin.name,
        "origin": origin._asdict(),
        "text": draft.text,
        "words": draft.words,
    }


def of_session(session: Session) -> Record:
    document, selected = session.document, session.answers.selection.only
    return {
        "name": document.name,
        "origin": document.origin._asdict(),
        "puzzle": _of_puzzle(document.puzzle),
        "is_unsaved": document.is_unsaved,
        "doubts": [[x, y, others] for (x, y), others in document.doubts.items()],
        "picture": document.picture and _of_picture(document.picture),
        "progress": of_play(document),
        "selected": selected and selected.word,
        "is_editing": session.editor.is_active,
        "has_others": len(session.book.found) > 1 and document.origin == session.book_origin,
        "is_new": session.is_new,
        "cursor": session.editor.cursor,
        "half_typed_word": "" if session.bank_editor.respelling else session.bank_editor.text,
    }


def of_saved_part(session: Session) -> Record:
    """The session without its unsaved edits. It is empty if nothing was ever saved."""
    document = session.document
    if document.saved is None:
        return {}
    if not document.is_unsaved:
        return of_session(session)
    saved = Session(Document(document.saved, document.origin, is_saved=True))
    return of_session(saved) | {"progress": of_play(document)}


def of_play(document: Document) -> Record:
    """What has been found or chosen beyond the puzzle itself. Empty if nothing has."""
    has_any = document.play.has_begun or document.variant != PLAIN
    return document.play.as_record() | document.variant._asdict() if has_any else {}


def restore_play(document: Document, record: Record) -> None:
    variant = Variant(PATHS[PATHS.index(record["paths"])], bool(record["blanks"]))
    document.play.restore(record)
    document.variant = variant


def restore(record: Record) -> Session | Draft | None:
    """The work in a record, or None if that is damaged."""
    try:
        origin = _origin(record["origin"])
        if "text" in record:
            return Draft(
                require_str(record["text"]),
                origin,
                record["words"] and require_str(record["words"]),
            )
        return _session(record, origin)
    except DAMAGE:
        return None


def _of_puzzle(puzzle: Puzzle) -> Record:
    return {
        "title": puzzle.title,
        "rows": puzzle.grid.rows,
        "entries": puzzle.entries,
        "notes": puzzle.notes,
    }


def _of_picture(picture: Picture) -> Record:
    places = [
        [*cell, *place.centre, *place.across, *place.down] for cell, place in picture.places.items()
    ]
    if id(picture.image) not in _jpegs:
        picture.image.save(data := io.BytesIO(), "JPEG", quality=85)
        _remember(picture.image, b64encode(data.getvalue()).decode())
    return {
        "jpeg": _jpegs[id(picture.image)],
        "places": places,
        "pen": [[*cell, *odds] for cell, odds in picture.pen.items()],
        "struck": sorted(picture.struck),
    }


def _remember(image: object, jpeg: str) -> None:
    _jpegs[id(image)] = jpeg
    weakref.finalize(image, _jpegs.pop, id(image))


def _picture(stored: Record) -> Picture | None:
    try:
        from PIL import Image

        image = Image.open(io.BytesIO(b64decode(stored["jpeg"])), formats=["JPEG"]).convert("RGB")
    except (ImportError, OSError):  # the letters matter more than their picture
        return None
    _remember(image, stored["jpeg"])
    rows = ([*map(float, row)] for row in stored["places"])
    places = {
        Point(int(x), int(y)): Place((a, b), (c, d), (e, f)) for x, y, a, b, c, d, e, f in rows
    }
    links = ([*map(float, row)] for row in stored.get("pen", ()))
    pen = {Point(int(x), int(y)): (a, b, c, d) for x, y, a, b, c, d in links}
    return Picture(image, places, pen, frozenset(map(require_str, stored.get("struck", ()))))


def _origin(stored: Record) -> Origin:
    path, words_path = (stored[key] and require_str(stored[key]) for key in ("path", "words_path"))
    return Origin(
        require_str(stored["name"]),
        path,
        stored["fingerprint"],
        words_path,
        max(1, int(stored["number"])),
        stored.get("words_fingerprint"),
        tuple(map(require_str, stored.get("earlier_paths", ()))),
    )


def _session(record: Record, origin: Origin) -> Session:
    stored = record["puzzle"]
    entries, notes = (tuple(map(require_str, stored[key])) for key in ("entries", "notes"))
    puzzle = Puzzle(Grid.from_rows(stored["rows"]), entries, notes, require_str(stored["title"]))
    doubts: Doubts = {
        _point(puzzle, x, y): tuple(map(require_str, others)) for x, y, others in record["doubts"]
    }
    picture = _picture(record["picture"]) if record.get("picture") else None
    document = Document(Content(puzzle, doubts, picture=picture), origin, not record["is_unsaved"])
    if "hints" in record:  # such a record counts hints from the first letter
        document.play.hints = {word: int(count) + 1 for word, count in record["hints"].items()}
    elif record["progress"]:
        restore_play(document, record["progress"])
    has_others = record["has_others"] and origin.path and not origin.has_changed
    find = partial(find_puzzles, origin.path or "", origin.words_path)
    session = Session(document, Book(find, is_saved=True) if has_others else None)
    session.is_new = bool(record["is_new"])
    session.editor.set_active(bool(record["is_editing"]))
    session.editor.move_to(_point(puzzle, *record["cursor"]))
    session.bank_editor.set_text(require_str(record["half_typed_word"]))
    if record["selected"]:
        session.answers.select_when_solved(record["selected"])
    return session


def _point(puzzle: Puzzle, x: int, y: int) -> Point:
    point = Point(int(x), int(y))
    puzzle.grid.index_of(point)
    return point


def _progress_of(document: Document) -> tuple[str, Record]:
    return _progress_key(document), of_play(document)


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


def recall_progress(document: Document, newer: Mapping[str, Record]) -> tuple[str, Record] | None:
    """Bring back earlier play, unless the document has its own, and give its entry."""
    if not of_play(document) and (
        record := {**_stored_progress(), **newer}.get(_progress_key(document))
    ):
        with suppress(*DAMAGE):
            restore_play(document, record)
            return _progress_of(document)
    return None


def _progress_path() -> str:
    return os.path.join(user_folder(), "progress.json")


def _stored_progress() -> dict[str, Record]:
    puzzles = read_record(_progress_path(), _PROGRESS_VERSION).get("puzzles")
    return puzzles if isinstance(puzzles, dict) else {}


def _progress_key(document: Document) -> str:
    """Of the grid as its file has it, which is how it will be opened again."""
    rows = (document.saved or document.content).puzzle.grid.rows
    return f"{zlib.crc32('/'.join(rows).encode()):08x}"
