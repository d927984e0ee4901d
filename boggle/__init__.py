"""Reading and solving Boggle boards. `docs/api.md` describes the public names."""

from boggle.board import Board
from boggle.dice import random_board
from boggle.reading.reader import parse_board, read_board
from boggle.solution import Solution
from boggle.solving.solver import solve

__all__ = ["Board", "Solution", "parse_board", "random_board", "read_board", "solve"]
