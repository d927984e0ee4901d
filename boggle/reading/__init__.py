"""A file or text -> Board."""

from boggle.reading.text import parse_board, read_board

__all__ = ["parse_board", "read_board"]
