"""Reading and writing users' files."""

import os
import stat
import sys
import time
import zlib
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from glob import glob
from typing import TextIO

from wordsearch.common.file_kinds import PUZZLE_EXTENSIONS, Kind, kind_of, refuse_other_kinds
from wordsearch.common.plain_text import printable
from wordsearch.common.work import InputError, blaming

FilePath = str | os.PathLike[str]
Sources = Collection[FilePath | None]
"""The files that some work came from: its puzzle or photo, its word list, its dictionary."""

MAX_TEXT_MEGABYTES = 32
MAX_FILE_MEGABYTES = 150
MAX_BYTES = MAX_FILE_MEGABYTES * 2**20
STANDARD_INPUT = "-"
_DRAFT = ".word-puzzle-solver-{}.tmp"
_LONGEST_WRITE = 30  # seconds in which a draft that is still being written has been touched
# Seconds between tries. On Windows, virus scanners and sync clients hold a new file for a moment.
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)

_SAVE_AS_UTF8 = (
    "the text is not UTF-8. Open it in Notepad or another editor, choose Save As, and set the "
    'encoding to UTF-8 (in Excel, save as "CSV UTF-8")'
)


def source_name(path: FilePath) -> str:
    """How messages refer to a file."""
    return "standard input" if path == STANDARD_INPUT else os.fspath(path)


def file_name(path: FilePath) -> str:
    """A file's name without its folder, fit to show."""
    return " ".join(printable(os.path.basename(source_name(path))).splitlines())


def read_text(path: FilePath) -> str:
    """The text of a UTF-8 file, or of standard input for `-`."""
    with blaming(source_name(path)):
        return decoded(read_bytes(path))


def read_bytes(path: FilePath) -> bytes:
    with blaming(source_name(path)):
        data = _read_bytes(path)
        is_text = kind_of(data) in (Kind.TEXT, Kind.WEB_PAGE)
        limit = MAX_TEXT_MEGABYTES if is_text else MAX_FILE_MEGABYTES
        if len(data) > limit * 2**20:
            raise InputError(f"the file is over the limit of {limit} MB")
        return data


def decoded(data: bytes) -> str:
    refuse_other_kinds(data)
    if (kind := kind_of(data)) is not Kind.TEXT:
        raise InputError(f"this is {kind.value}, not plain text. Copy its words into a text file")
    return as_utf8(data)


def as_utf8(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(_SAVE_AS_UTF8, data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text and text.count("\0") * 4 > len(text):
        raise InputError(_SAVE_AS_UTF8)
    return text


def _read_bytes(path: FilePath) -> bytes:
    if os.path.isdir(path):
        raise InputError("this is a folder, not a file")
    try:
        if path == STANDARD_INPUT:
            return _all_of(sys.stdin) if sys.stdin else b""
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError("there is no such file") from None
    except OSError as error:
        raise InputError(f"the file cannot be read ({error.strerror})") from None


@lru_cache(maxsize=1)
def _all_of(stream: TextIO) -> bytes:
    """All of a stream's bytes, remembered since a stream can be read only once."""
    return stream.buffer.read(MAX_BYTES + 1)


def write_text(path: FilePath, text: str, sources: Sources) -> None:
    write_bytes(path, text.encode(), sources)


def write_bytes(path: FilePath, data: bytes, sources: Sources) -> None:
    """Write a file whole or not at all, and never over one of the work's `sources`."""
    refuse_to_replace(path, sources)
    target = os.path.realpath(path)
    folder = os.path.dirname(target)
    _remove_drafts(folder)
    draft = os.path.join(folder, _DRAFT.format(os.urandom(6).hex()))
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(target):
            if not os.access(target, os.W_OK):
                raise PermissionError(0, "it is read-only")
            os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
        _replace(draft, target)
    except OSError as error:
        cause = f"the file cannot be written ({error.strerror})"
        raise InputError(cause, source=os.fspath(path)) from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def _remove_drafts(folder: str) -> None:
    """Remove what writes that were killed have left, sparing any that may still be going on."""
    for name in glob(_DRAFT.format("*"), root_dir=folder):
        with suppress(OSError):
            if time.time() - os.path.getmtime(path := os.path.join(folder, name)) > _LONGEST_WRITE:
                os.remove(path)


def _replace(draft: str, target: str) -> None:
    for pause in _PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(pause)
    try:
        return os.replace(draft, target)
    except PermissionError:
        if sys.platform != "win32" or not os.path.isfile(target):
            raise
        # The folder and the file can both be written, so Windows means that the file is in use.
        cause = "the file is open in another program, such as Excel. Close it there, and save again"
        raise InputError(cause, source=target) from None


def refuse_to_replace(path: FilePath, sources: Sources) -> None:
    """Stop an output from being written over a file that it was made from."""
    target = os.path.realpath(path)  # as it is written: `absent/../in.txt` is `in.txt`
    if os.path.isfile(target) and any(is_same_file(target, other) for other in sources if other):
        cause = "that would replace a file that this work came from. Choose another name"
        raise InputError(cause, source=os.fspath(path))


def refuse_misleading_name(path: FilePath) -> None:
    """Stop plain text from being saved under a name that promises another kind of file."""
    extension = os.path.splitext(path)[1].lower()
    if extension in PUZZLE_EXTENSIONS and extension not in (".txt", ".md"):
        cause = f"this is saved as plain text, so its name must end in .txt, not {extension}"
        raise InputError(cause, source=os.fspath(path))


def is_same_file(path: FilePath, other: FilePath) -> bool:
    if other == STANDARD_INPUT:  # which has no name, and may come through a pipe
        with blaming(os.fspath(path)):
            return _read_bytes(path) == _read_bytes(other)
    return os.path.exists(path) and os.path.exists(other) and os.path.samefile(path, other)


def fingerprint(path: FilePath) -> int | None:
    """A number that changes with the file's content, or None if there is no such file."""
    try:
        return zlib.crc32(_read_bytes(path)) if os.path.isfile(path) else None
    except InputError:
        return None
