"""Reading and solving word searches. `docs/api.md` describes the public names.

Five classes do the work. A `Point` is a cell's place, and a `Direction` is one of the eight ways
from it. A `Word` holds the Rabin-Karp hashes of an entry. A `Window` slides along a line of the
grid with a rolling hash, which `sweep.py` compares with those. A `Letter` knows whether its cell
was found, and makes the green or red Label that shows it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordsearch.common.work import InputError
    from wordsearch.direction import Direction
    from wordsearch.grid import Grid
    from wordsearch.letter import Letter
    from wordsearch.point import Point
    from wordsearch.puzzle import Puzzle
    from wordsearch.reading.reader import parse_puzzle, read_puzzle
    from wordsearch.solution import Solution
    from wordsearch.solving.solver import solve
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

_MODULES = {"InputError": "common.work", "solve": "solving.solver"}
_MODULES |= dict.fromkeys(("parse_puzzle", "read_puzzle"), "reading.reader")
"""Where the public names are that have no module of the same name."""


def __getattr__(name: str) -> object:
    """Import on first use, or the reader would add a sixth to a Boggle command's time."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES.get(name, name.lower())}"), name)
