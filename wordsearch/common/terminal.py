"""Writing to a terminal, a pipe, or nothing at all."""

import io
import os
import sys
from typing import TextIO


def prepare_streams() -> None:
    """Make printing safe: a windowed exe has no streams, and a Windows pipe is cp1252."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty():
        return False
    # The classic Windows console prints colour codes as text; Windows Terminal does not.
    return os.name != "nt" or "WT_SESSION" in os.environ
