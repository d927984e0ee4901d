"""A small neural network that tags the words of a text, on the standard library.

A word starts as the sum of one learned vector for each of its facts. In each layer it then looks at
the average of some groups of words, such as its line or its column, and adds what it makes of them.

Python multiplies lists slowly and huge integers quickly. So a row of weights is one integer, with
32 bits for each number in it, and one multiplication scales them all. That is ten times as fast.
"""

import json
import struct
import zlib
from collections.abc import Iterable, Sequence
from itertools import compress
from math import exp
from operator import add, mul
from typing import NamedTuple

from wordsearch.common.work import Progress

FRACTION_BITS = 7
"""Every number is a whole count of 128ths. A stored weight is that count plus 128."""
ONE = 1 << FRACTION_BITS

LineFacts = tuple[list[str], list[list[str]]]
"""The facts about a line, and about each of its words."""
_Vector = list[int]
_Packed = int


class Grouping(NamedTuple):
    """Some groups of words, by the words' numbers."""

    groups: list[list[int]]
    views: list[list[int]]
    """For each way of looking, the group that each word looks at, or -1 for none."""


class Network:
    """A trained network: a row of weights for each fact, then a matrix for each view."""

    def __init__(self, data: bytes) -> None:
        """Load a network from zlib data: a line of JSON, and then a byte for each weight."""
        head, _, weights = zlib.decompress(data).partition(b"\n")
        about = json.loads(head)
        self._width, self._layers, self._tags = about["width"], about["layers"], about["tags"]
        self._format = struct.Struct(f"<{self._width}i")
        lowest_bits = int.from_bytes(self._format.pack(*[1] * self._width), "little")
        self._sign_bits = lowest_bits << 31
        wide, size = bytearray(4 * len(weights)), self._format.size
        wide[::4], offset = weights, lowest_bits * ONE
        rows = [
            int.from_bytes(wide[at : at + size], "little") - offset
            for at in range(0, len(wide), size)
        ]
        self._facts = dict(zip(about["facts"], rows, strict=False))
        starts = range(len(self._facts), len(rows), self._width)
        self._matrices = [rows[start : start + self._width] for start in starts]

    def chances(
        self, lines: Iterable[LineFacts], groupings: Sequence[Grouping], progress: Progress
    ) -> list[list[float]]:
        """Each word's chance of having each tag."""
        words: list[_Vector] = []
        for of_line, of_words in lines:
            shared = self._sum_of(of_line)
            words += [self._positive((shared + self._sum_of(own)) * ONE) for own in of_words]
        matrices = iter(self._matrices)
        for layer in range(self._layers):
            seen = [0] * len(words)
            for groups, views in groupings:
                progress(layer / self._layers)
                means = [_mean(words, group) for group in groups]
                for view in views:
                    matrix = next(matrices)
                    products = [*(_times(mean, matrix) for mean in means), 0]
                    seen = list(map(add, seen, map(products.__getitem__, view)))
            words = [
                list(map(add, word, self._positive(packed)))
                for word, packed in zip(words, seen, strict=True)
            ]
        last = next(matrices)
        return [_softmax(self._unpacked(_times(word, last))[: self._tags]) for word in words]

    def _sum_of(self, facts: list[str]) -> _Packed:
        return sum(filter(None, map(self._facts.get, facts)))

    def _unpacked(self, packed: _Packed) -> tuple[int, ...]:
        # A negative number has borrowed from the next. Adding the sign bits pays that back.
        data = ((packed + self._sign_bits) ^ self._sign_bits).to_bytes(self._format.size, "little")
        return self._format.unpack(data)

    def _positive(self, product: _Packed) -> _Vector:
        return [number >> FRACTION_BITS if number > 0 else 0 for number in self._unpacked(product)]


def _mean(words: list[_Vector], group: list[int]) -> _Vector:
    if (size := len(group)) == 1:
        return words[group[0]]
    return [total // size for total in map(sum, zip(*(words[at] for at in group), strict=True))]


def _times(vector: _Vector, matrix: list[_Packed]) -> _Packed:
    return sum(map(mul, filter(None, vector), compress(matrix, vector)))


def _softmax(scores: Sequence[int]) -> list[float]:
    best = max(scores)
    odds = [exp((score - best) / ONE**2) for score in scores]
    return [one / sum(odds) for one in odds]
