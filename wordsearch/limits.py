"""The sizes past which a word search is refused, to bound time and memory."""

from wordsearch.common.errors import InputError

MAX_SIDE = 2000
MAX_ENTRIES = 500_000
MAX_MATCHES = 1_000_000
MAX_PUZZLES = 1000
MAX_EXPLAINED = 2000
"""How many missing entries get near misses. A whole dictionary as the bank has far more."""


def check_grid_size(height: int, width: int, line: int | None = None) -> None:
    if max(height, width) > MAX_SIDE:
        raise InputError(
            f"the grid is {height}x{width}, over the limit of {MAX_SIDE}x{MAX_SIDE} cells", line
        )


def check_entry_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise InputError(f"the word list is over the limit of {MAX_ENTRIES:,} entries")


def check_match_count(matches: int) -> None:
    if matches > MAX_MATCHES:
        raise InputError(f"the words occur more often than the limit of {MAX_MATCHES:,} matches")


def check_puzzle_count(puzzles: int) -> None:
    if puzzles > MAX_PUZZLES:
        raise InputError(f"the file is over the limit of {MAX_PUZZLES:,} puzzles. Split it in two")
