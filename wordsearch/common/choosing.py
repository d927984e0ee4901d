"""Taking one of the puzzles that a file holds."""

from collections.abc import Sequence
from typing import TypeVar

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count

T = TypeVar("T")


def chosen(puzzles: Sequence[T], number: int | None, noun: str) -> tuple[T, tuple[str, ...]]:
    """The puzzle of that number, from 1. With no number, the first, and a note of any others."""
    total = count(len(puzzles), noun)
    if number and number > len(puzzles):
        raise InputError(f"there is no {noun} {number}: it holds {total}")
    is_unasked = len(puzzles) > 1 and not number
    notes = (f"This is the first of {total}. --puzzle chooses another.",) if is_unasked else ()
    return puzzles[(number or 1) - 1], notes
