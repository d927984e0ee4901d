"""A file or text -> Readings."""

from boggle.reading.reader import parse_board, read_board

__all__ = ["parse_board", "read_board"]
