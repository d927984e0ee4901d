"""A line of text on a page, whether it was typeset or recognised."""

from collections.abc import Sequence
from math import dist, sqrt
from typing import NamedTuple

import numpy as np

from wordsearch.photos.vision.arrays import Array
from wordsearch.values.picture import Box, Spot

CAPITAL = 0.6
"""The share of a line's height that its capitals have, as a rule."""


class Recognised(NamedTuple):
    """All that the recogniser saw along a line, in even steps of less than a letter."""

    characters: Sequence[str]
    odds: Array
    """The odds of each character at each step. The first is none, and any other "" is unknown."""
    struck: Array
    """The odds that the print is crossed off, at each step along the line."""
    steps: Sequence[int]
    """The step of each character of the line's text."""
    capital: float = CAPITAL
    """The height of its capitals, as a share of the line's."""
    tint: float = 0
    """How colourful its print is, from 0 for grey to about 1."""

    @property
    def text(self) -> str:
        return "".join(self.characters[self.odds[step].argmax()] for step in self.steps)

    @property
    def sureness(self) -> Array:
        """The odds of each character of the text."""
        return np.asarray(self.odds[list(self.steps)].max(axis=1))

    def steps_round(self, start: int, stop: int) -> slice:
        """The steps of some of its characters, up to those of their neighbours."""
        first = self.steps[start - 1] + 1 if start else 0
        return slice(first, self.steps[stop] if stop < len(self.steps) else len(self.odds))

    def within(self, steps: slice) -> "Recognised":
        kept = [step - steps.start for step in self.steps if steps.start <= step < steps.stop]
        return self._replace(odds=self.odds[steps], struck=self.struck[steps], steps=kept)


class PlacedText(NamedTuple):
    """One line, or one column's part of a line."""

    text: str
    left: Spot
    right: Spot
    """The middles of its two ends."""
    height: float
    seen: Recognised | None = None
    """What the recogniser saw of the text. None for typeset text, which is certain."""

    @property
    def type_size(self) -> float:
        """The size of its type. A box may be loose, so its letters' height and width count."""
        if not self.seen or len(steps := self.seen.steps) < 2:
            return self.height * CAPITAL
        along = (steps[-1] - steps[0]) / (len(steps) - 1) / len(self.seen.odds)
        return sqrt(self.height * self.seen.capital * along * dist(self.left, self.right))

    def followed_by(self, other: "PlacedText") -> "PlacedText":
        """This piece and the next on its line as one, if the same recogniser read both."""
        own, more = self.seen, other.seen
        if not (own and more and own.characters == more.characters):
            return self
        space = np.array([[char == " " for char in own.characters]], own.odds.dtype)
        seen = own._replace(
            odds=np.vstack([own.odds, space, more.odds]),
            struck=np.concatenate([own.struck, [0], more.struck]),
            steps=[*own.steps, *(len(own.odds) + 1 + step for step in (-1, *more.steps))],
        )
        return self._replace(text=seen.text, right=other.right, seen=seen)

    def corners(self, start: float = 0, stop: float = 1) -> Array:
        """Clockwise from the top left, round the stretch between two shares of its length."""
        along = np.subtract(self.right, self.left)
        down = np.array((-along[1], along[0])) * self.height / 2 / max(np.hypot(*along), 1e-9)
        first, last = (self.left + share * along for share in (start, stop))
        return np.array([first - down, last - down, last + down, first + down])

    def box_round(self, start: int, stop: int) -> Box:
        """The upright box round some of its characters."""
        steps = self.seen.steps_round(start, stop) if self.seen else slice(start, stop)
        length = len(self.seen.odds if self.seen else self.text)
        corners = self.corners(steps.start / length, steps.stop / length).round().astype(int)
        (left, top), (right, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
        return left, top, right, bottom
