"""How much of each answer has been given away."""

from wordsearch.solution import Result

STEPS = ("Hint: first letter", "Hint: direction", "Show the word")


class Hints:
    def __init__(self) -> None:
        self.given: dict[str, int] = {}
        """For each word, how many of STEPS were asked for."""

    def count(self, result: Result) -> int:
        return self.given.get(result.word, 0)

    def is_revealed(self, result: Result) -> bool:
        return self.count(result) >= len(STEPS)

    def give(self, result: Result) -> None:
        """A word that is nowhere has only one thing to tell."""
        has_place = result.matches or result.near_misses
        self.given[result.word] = self.count(result) + 1 if has_place else len(STEPS)
