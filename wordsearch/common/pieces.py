"""Text that has a place on a page."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

Spot = tuple[float, float]
"""An x and a y, in a picture's pixels."""


class Piece(NamedTuple):
    """One line, or one column's part of a line."""

    text: str
    left: Spot
    right: Spot
    """The middles of its two ends."""
    height: float
    guesses: Sequence[Mapping[str, float]] = ()
    """If it was recognised: for each character, the odds of the likely ones."""
    struck: Sequence[float] = ()
    """If it was recognised: for each character, the odds that it is crossed off."""
    contrast: float = 0
    """If it was recognised: how far its print is from its paper, from 0 to 1."""
