"""Reading and solving word searches. `docs/api.md` describes the public names."""

from wordsearch.common.errors import InputError
from wordsearch.direction import Direction
from wordsearch.grid import Grid
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle
from wordsearch.reading import parse_puzzle, read_puzzle
from wordsearch.solution import Solution
from wordsearch.solver import solve
from wordsearch.window import Window
from wordsearch.word import Word

__all__ = [
    "Direction",
    "Grid",
    "InputError",
    "Letter",
    "Point",
    "Puzzle",
    "Solution",
    "Window",
    "Word",
    "parse_puzzle",
    "read_puzzle",
    "solve",
]
