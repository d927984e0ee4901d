"""A dictionary's trie as NumPy arrays.

A node's children stand together, and the bits of its mask say which letters they are, so a child's
place is the number of bits below its own.
"""

from collections import defaultdict
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]

MAX_LETTERS = 32  # the bits of a mask
NO_WORD = -1

if not hasattr(np, "bitwise_count"):
    raise ImportError("NumPy 2 is needed")


class ArrayTrie:
    """Of sorted, distinct words, as far as the alphabet spells them. Node 0 is the root."""

    def __init__(self, words: list[str], alphabet: list[str]) -> None:
        numbers = defaultdict(int, {ord(letter): at for at, letter in enumerate(alphabet, 1)})
        text = np.frombuffer("\n".join([*words, ""]).translate(numbers).encode(), np.uint8)
        lengths = self.lengths = np.fromiter(map(len, words), np.int32, len(words))
        starts = np.cumsum(lengths + 1) - lengths - 1
        spelt = _first_from(starts, text == 0)
        above = np.arange(len(text), dtype=np.int32) - np.roll(lengths + 1, 1).repeat(lengths + 1)
        shared = _first_from(starts, text != text.take(above, mode="wrap"))
        shared[:1] = 0
        self._levels: list[tuple[int, Array, Array]] = []
        """Each depth's first node, and its nodes' parents and letters."""
        owners, first, endings = np.zeros(1, np.intp), 0, [np.array([NO_WORD])]
        for depth in range(spelt.max(initial=0)):
            # A node belongs to the first word that passes through it.
            before, owners = owners, np.flatnonzero((shared <= depth) & (depth < spelt))
            parents = first + np.searchsorted(before, owners, "right") - 1
            letters = np.uint32(1) << text.take(starts.take(owners) + depth) - 1
            first += len(before)
            self._levels.append((first, parents, letters))
            endings.append(np.where(lengths.take(owners) == depth + 1, owners, NO_WORD))
        self.word_at = np.concatenate([*endings, [NO_WORD]], dtype=np.int32)
        """The word that ends at each node. The last node is a spare, which leads nowhere."""
        self.mask = np.zeros(len(self.word_at), np.uint32)
        for _, parents, letters in self._levels:
            np.add.at(self.mask, parents, letters)
        children = np.bitwise_count(self.mask)
        self._first_child = 1 + np.cumsum(children, dtype=np.intp) - children
        self.wanted = self.mask.copy()
        """The letters that lead to a word still in `word_at`, when it was last pruned."""

    def child(self, nodes: Array, letters: Array) -> Array:
        earlier = np.bitwise_count(self.mask.take(nodes) & letters - 1)
        return np.asarray(self._first_child.take(nodes) + earlier)

    def prune(self) -> None:
        self.wanted[:] = 0
        for first, parents, letters in reversed(self._levels):
            level = slice(first, first + len(parents))
            is_wanted = (self.wanted[level] > 0) | (self.word_at[level] != NO_WORD)
            np.add.at(self.wanted, parents, letters * is_wanted)


def _first_from(starts: Array, is_true: Array) -> Array:
    """How far from each start the next true value is, or else the end."""
    places = np.append(np.flatnonzero(is_true), len(is_true))
    return np.asarray(places.take(np.searchsorted(places, starts)) - starts, np.int32)
