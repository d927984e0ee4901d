"""Command-line options that both games have."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn, TypeVar

from wordsearch.common.plain_text import count
from wordsearch.common.work import InputError

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    """Reports a bad command line like any other bad input: in one line."""

    def __init__(self, **options: Any) -> None:
        # Given a width, it need not load `shutil` to ask the terminal, at each argument added.
        super().__init__(formatter_class=partial(argparse.HelpFormatter, width=80), **options)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def add_dictionary_options(
    parser: argparse.ArgumentParser, dictionary: str, min_length: int | None
) -> None:
    parser.add_argument(
        "--dictionary",
        metavar="NAME|FILE",
        default=dictionary,
        help=f"english, common, spanish, french, or a file of words (default: {dictionary})",
    )
    parser.add_argument(
        "--min-length",
        metavar="N",
        type=positive,
        default=min_length,
        help=f"the shortest dictionary word to list (default: {min_length or 'by the rules'})",
    )


def add_puzzle_option(parser: argparse.ArgumentParser, noun: str) -> None:
    text = f"which {noun} of a file that holds several, from 1 (default: the first)"
    parser.add_argument("--puzzle", metavar="N", type=positive, help=text)


def size_of(text: str) -> tuple[int, int]:
    """Rows and columns, from `4x5` or from `4` alone."""
    if not (size := re.fullmatch(r"(\d{1,9})(?:[xX×](\d{1,9}))?", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 4x4")
    return int(size[1]), int(size[2] or size[1])


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def chosen(puzzles: Sequence[T], number: int | None, noun: str) -> tuple[T, tuple[str, ...]]:
    """The puzzle of that number, from 1. With no number, the first, and a note of any others."""
    total = count(len(puzzles), noun)
    if number and number > len(puzzles):
        raise InputError(f"there is no {noun} {number}: it holds {total}")
    is_unasked = len(puzzles) > 1 and not number
    notes = (f"This is the first of {total}. --puzzle chooses another.",) if is_unasked else ()
    return puzzles[(number or 1) - 1], notes
