"""The editions of the game, and how each scores a word."""

from collections.abc import Callable
from typing import NamedTuple


class Rules(NamedTuple):
    title: str
    min_length: int
    points: Callable[[int], int]
    """The score of a word, from its number of letters."""
    q_is_qu: bool = True
    side: int = 4
    """Of the board that it is sold with."""

    def adjusted(self, min_length: int | None, plain_q: bool) -> "Rules":
        """These rules with the players' own shortest word, if any, and their choice about Q."""
        q_is_qu = self.q_is_qu and not plain_q
        return self._replace(min_length=min_length or self.min_length, q_is_qu=q_is_qu)


def _classic(letters: int) -> int:
    return 1 if letters <= 4 else {5: 2, 6: 3, 7: 5}.get(letters, 11)


def _super_big(letters: int) -> int:
    return 2 * letters if letters >= 9 else _classic(letters)


def _word_hunt(letters: int) -> int:
    """A word's score in Word Hunt, from players' reports: the game publishes no table."""
    return 100 if letters <= 3 else {4: 400, 5: 800}.get(letters, 400 * letters - 1000)


DEFAULT_RULES = "classic"
RULES = {
    "classic": Rules("Classic", 3, _classic),
    "big": Rules("Big Boggle", 4, _classic, side=5),
    "super-big": Rules("Super Big Boggle", 4, _super_big, side=6),
    "word-hunt": Rules("Word Hunt (unofficial)", 3, _word_hunt, q_is_qu=False),
}
