"""A file or text -> Readings."""

from wordsearch.reading.reader import parse_puzzle, read_puzzle

__all__ = ["parse_puzzle", "read_puzzle"]
