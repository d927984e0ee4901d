"""Writing to a terminal, a pipe, or nothing at all."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from wordsearch.common.work import InputError


def prepare_streams() -> None:
    """Make printing safe: a windowed exe has no streams, and a Windows pipe is cp1252."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


@contextmanager
def checked_output() -> Iterator[None]:
    """Turn a failure to print into one line. Files report their own failures."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        # Or Python would try the rest again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not _is_closed_pipe(error):  # a reader such as `head` has seen enough
            raise InputError(f"the output cannot be written ({error.strerror})") from None


def _is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty():
        return False
    # The classic Windows console prints colour codes as text; Windows Terminal does not.
    return os.name != "nt" or "WT_SESSION" in os.environ
