"""Reading and solving word searches. `docs/api.md` describes the public names."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordsearch.common.errors import InputError
    from wordsearch.direction import Direction
    from wordsearch.grid import Grid
    from wordsearch.letter import Letter
    from wordsearch.point import Point
    from wordsearch.puzzle import Puzzle
    from wordsearch.reading import parse_puzzle, read_puzzle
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

_MODULES = {
    "Direction": "direction",
    "Grid": "grid",
    "InputError": "common.errors",
    "Letter": "letter",
    "Point": "point",
    "Puzzle": "puzzle",
    "Solution": "solution",
    "Window": "window",
    "Word": "word",
    "parse_puzzle": "reading",
    "read_puzzle": "reading",
    "solve": "solving.solver",
}


def __getattr__(name: str) -> object:
    """Import on first use, or the reader would add a sixth to a Boggle command's time."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
