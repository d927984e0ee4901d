"""A word to look for."""

from wordsearch.rabin_karp import hash_of

HASHED_LETTERS = 4
"""Enough letters to make a chance hit rare, and few enough for one window to serve most words."""


class Word:
    """A spelling and its reverse, each with the Rabin-Karp hash of its first letters.

    Knowing both lets one sweep of a line find the word in either orientation.
    """

    __slots__ = ("hash", "reverse", "reverse_hash", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.reverse = text[::-1]
        self.hash = hash_of(text[:HASHED_LETTERS])
        self.reverse_hash = hash_of(self.reverse[:HASHED_LETTERS])
