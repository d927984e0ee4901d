"""What a reader gives."""

from collections.abc import Callable
from typing import NamedTuple

from boggle.board import Board
from wordsearch.doubts import NO_DOUBTS, Doubts
from wordsearch.picture import Picture


class Reading(NamedTuple):
    """A board, with what the reader knows about it."""

    board: Board
    notes: tuple[str, ...] = ()
    doubts: Doubts = NO_DOUBTS
    picture: Picture | None = None
    rules: str = ""
    """The rules that its file names, or that its picture points to."""
    min_length: int | None = None
    """If its file names one with those rules."""


class BoardRef(NamedTuple):
    """One board of a file. It is read when asked for, so a faulty one spoils no other."""

    read: Callable[[], Reading]
