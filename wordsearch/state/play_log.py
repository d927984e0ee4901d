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
from wordsearch.state.snapshot import of_play, restore_play

_VERSION = 1
_MAX_PUZZLES = 200


def entry_of(document: Document) -> tuple[str, Record]:
    return _key(document), of_play(document)


def note(key: str, play: Record) -> None:
    stored = _stored()
    if stored.pop(key, None) or play:
        latest = [*stored.items(), *([(key, play)] if play else [])][-_MAX_PUZZLES:]
        write_record(_path(), _VERSION, {"puzzles": dict(latest)})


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
