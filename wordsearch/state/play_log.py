"""How far the user has got with each puzzle played lately, known by its grid."""

import os
import zlib
from collections.abc import Mapping
from contextlib import suppress

from wordsearch.common.state.user_folder import (
    DAMAGE,
    Record,
    read_record,
    user_folder,
    write_record,
)
from wordsearch.state.document import Document
from wordsearch.state.play import Play
from wordsearch.state.snapshot import of_play, restore_play
from wordsearch.variant import PLAIN

_VERSION = 1
_MAX_PUZZLES = 200
_NOT_BEGUN = Play().as_record() | PLAIN._asdict()


def entry_of(document: Document) -> tuple[str, Record]:
    return _key(document), of_play(document)


def note(key: str, before: Record, play: Record) -> bool:
    """Store what has changed since `before`, and say whether that could be done.

    Whatever another running copy has stored for the same puzzle meanwhile stays.
    """
    stored = _stored()
    theirs = stored.pop(key, None)
    merged = _with_changes(theirs, before, play) if isinstance(theirs, dict) else play
    if merged:
        stored[key] = _NOT_BEGUN | merged
    if not merged and not theirs:
        return True
    return write_record(_path(), _VERSION, {"puzzles": dict([*stored.items()][-_MAX_PUZZLES:])})


def _with_changes(theirs: Record, before: Record, after: Record) -> Record:
    merged = dict(theirs)
    for key in before.keys() | after.keys():
        old, new = before.get(key), after.get(key)
        if isinstance(merged.get(key), dict):
            merged[key] = _with_changes(merged[key], old or {}, new or {})
        elif new != old:
            merged[key] = new
    return {key: value for key, value in merged.items() if value not in (None, {})}


def recall(document: Document, newer: Mapping[str, Record]) -> tuple[str, Record] | None:
    """Bring back earlier play, unless the document has its own, and give its entry."""
    if not of_play(document) and (record := {**_stored(), **newer}.get(_key(document))):
        with suppress(*DAMAGE):
            restore_play(document, record)
            return entry_of(document)
    return None


def _path() -> str:
    return os.path.join(user_folder(), "progress.json")


def _stored() -> dict[str, Record]:
    puzzles = read_record(_path(), _VERSION).get("puzzles")
    return puzzles if isinstance(puzzles, dict) else {}


def _key(document: Document) -> str:
    """Of the grid as its file has it, which is how it will be opened again."""
    rows = (document.saved or document.content).puzzle.grid.rows
    return f"{zlib.crc32('/'.join(rows).encode()):08x}"
