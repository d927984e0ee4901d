"""Solving a large board with NumPy: every path from many cells moves on a tile at once."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, count
from typing import Any

import numpy as np

from boggle.board import BLOCKED, MAX_TILE_LENGTH
from boggle.solving.paths import Path
from wordsearch.common.work import Progress
from wordsearch.solving.bitboard import Bitboard

Array = np.ndarray[Any, Any]

MAX_LETTERS = 32  # the bits of a mask
NO_WORD = -1
_UNKNOWN, _END = MAX_LETTERS, MAX_LETTERS + 1  # the numbers of a letter off the board, and of "\n"

if not hasattr(np, "bitwise_count"):
    raise ImportError("NumPy 2 is needed")


_BATCH = 2000  # start cells; their paths then fit in the processor's cache
_BETWEEN_PRUNINGS = 1.5  # times as many start cells, since new words get rarer
_MAX_PATHS = 2_000_000  # at one step; only a repetitive board has more
_SPAN = 8  # a path's cells are noted as the bits of an 8x8 patch, which repeats across the board

_Step = tuple[Array, Array]
"""Each path's latest cell, and its place among the paths of the step before."""


class Unsuitable(Exception):
    """The board has too many different letters, or too many paths."""


class Flood:
    """The search for a large board, which advances many paths at once with NumPy."""

    def __init__(self, board: Bitboard, lines: str) -> None:
        """`lines` has the dictionary's words, one to a line."""
        alphabet = sorted(set("".join(board.cells_of)))
        if len(alphabet) > MAX_LETTERS:
            raise Unsuitable
        offsets = (board.offsets + [0] * 8)[:8]  # a board one tile wide has fewer
        self._offsets, self._trie = np.array(offsets), ArrayTrie(lines, alphabet)
        bit_of = {letter: 1 << at for at, letter in enumerate(alphabet)}
        tiles = board.tiles + [BLOCKED] * board.first_cell
        kinds = {tile: at for at, tile in enumerate(set(tiles))}
        spelt = [
            [bit_of.get(tile[at : at + 1], 0) for tile in kinds] for at in range(MAX_TILE_LENGTH)
        ]
        self._first, *self._later = np.array(spelt, np.uint32).take(
            [*map(kinds.__getitem__, tiles)], axis=1
        )
        self._is_long = self._later[0] > 0
        self._around = np.stack([np.roll(self._first, -step) for step in offsets], axis=1)
        self._any_around = np.bitwise_or.reduce(self._around, axis=1)
        rows, columns = np.divmod(np.arange(len(tiles), dtype=np.uint64), board.stride)
        self._spots = 1 << (rows % _SPAN * _SPAN + columns % _SPAN)
        self._found: dict[int, list[Array]] = defaultdict(list)
        """The words found, by path length. Each column is a `word_at` and then its cells."""

    def words(self, progress: Progress) -> Iterator[tuple[str, Path]]:
        """Each word on the board, with a path."""
        starts, next_pruning = np.flatnonzero(self._first & self._trie.mask[0]), float(_BATCH)
        for done in range(0, len(starts), _BATCH):
            progress(done / len(starts))
            if done >= next_pruning:
                self._trie.prune()
                next_pruning *= _BETWEEN_PRUNINGS
            self._advance(starts[done : done + _BATCH])
        return self._longest_first()

    def _longest_first(self) -> Iterator[tuple[str, Path]]:
        cells = np.arange(len(self._first)).astype(object)  # so that paths share their ints
        tables = [np.hstack(columns) for columns in self._found.values()]
        paths = [
            *chain.from_iterable(zip(*cells.take(t[1:]).tolist(), strict=True) for t in tables)
        ]
        starts = np.concatenate([np.zeros(0, int), *(table[0] for table in tables)])
        order, words = self._trie.longest_first(starts)
        return zip(words, map(paths.__getitem__, order.tolist()), strict=True)

    def _advance(self, cells: Array) -> None:
        nodes = before = np.zeros(len(cells), np.intp)
        taken, steps = self._spots.take(cells), []
        while len(cells):
            steps.append((cells, before))
            nodes = self._through_tiles(nodes, cells)
            self._note_words(nodes, steps)
            wanted = self._trie.wanted.take(nodes)
            going = _where(wanted & self._any_around.take(cells))
            ways = _where(
                self._around.take(cells.take(going), 0).ravel() & wanted.take(going).repeat(8)
            )
            if len(ways) > _MAX_PATHS:
                raise Unsuitable
            before = going.take(ways >> 3)
            cells = cells.take(before) + self._offsets.take(ways & 7)
            earlier = taken.take(before)
            taken = earlier | self._spots.take(cells)
            if len(steps) < _SPAN:
                free = _where(taken ^ earlier)
            else:  # long enough for two cells to share a bit
                free = _where((_paths(steps, before) != cells).all(axis=0))
            before, cells, taken = before.take(free), cells.take(free), taken.take(free)
            nodes = nodes.take(before)

    def _through_tiles(self, nodes: Array, cells: Array) -> Array:
        """Move each path on through the letters of its tile.

        A path that dies inside a tile such as Qu is left on the trie's spare node.
        """
        trie = self._trie
        nodes, inside = (
            trie.child(nodes, self._first.take(cells)),
            _where(self._is_long.take(cells)),
        )
        for later in self._later:
            if len(inside := inside[later[cells[inside]] > 0]):
                letters, ends = later[cells[inside]], nodes[inside]
                nodes[inside] = np.where(trie.mask[ends] & letters, trie.child(ends, letters), -1)
        return nodes

    def _note_words(self, nodes: Array, steps: list[_Step]) -> None:
        word_at = self._trie.word_at
        ending = _where((words := word_at.take(nodes)) != NO_WORD)[::-1]
        ends = nodes.take(ending)
        word_at[ends] = ending  # of the paths that end on one word, the last to be written stays
        firsts = ending[word_at.take(ends) == ending]
        word_at[ends] = NO_WORD
        self._found[len(steps)].append(np.vstack([words.take(firsts), _paths(steps, firsts)]))


def _where(values: Array) -> Array:
    """The positions of the values that are not 0.

    NumPy finds true booleans several times as fast as numbers that are not 0.
    """
    return values.astype(bool, copy=False).nonzero()[0]


def _paths(steps: list[_Step], last: Array) -> Array:
    """A column of cells for each of some paths of the latest step."""
    rows = []
    for cells, before in reversed(steps):
        rows.append(cells.take(last))
        last = before.take(last)
    return np.array(rows[::-1])


class ArrayTrie:
    """A dictionary's trie as NumPy arrays.

    A node's children stand together, and the bits of its mask say which letters they are, so a
    child's place is the number of bits below its own.
    It holds sorted, distinct words, as far as the alphabet spells them. Node 0 is the root.
    """

    def __init__(self, lines: str, alphabet: list[str]) -> None:
        numbers = {ord(letter): at for at, letter in enumerate(alphabet)} | {ord("\n"): _END}
        codes = f"\n{lines}\n".translate(defaultdict(lambda: _UNKNOWN, numbers)).encode()
        text = np.frombuffer(codes, np.uint8)
        self._lines, self._breaks = lines, _where(text == _END)
        self._levels: list[tuple[int, Array, Array]] = []
        """Each depth's first node, and its nodes' parents and letters."""
        # Of each word that is still being spelt: the break before it, and its node.
        starts: Array = self._breaks[:-1]
        nodes: Array = np.zeros(len(starts), np.int32)
        first, endings = 1, [np.array([NO_WORD])]
        for depth in count(1):
            letters = text[depth:].take(starts)
            if not len(kept := _where(letters < MAX_LETTERS)):
                break
            starts, nodes, letters = starts.take(kept), nodes.take(kept), letters.take(kept)
            is_new = np.append(True, (nodes[1:] != nodes[:-1]) | (letters[1:] != letters[:-1]))
            new = _where(is_new)  # a node belongs to the first word that passes through it
            self._levels.append((first, nodes.take(new), np.uint32(1) << letters.take(new)))
            owners = starts.take(new)
            endings.append(np.where(text[depth + 1 :].take(owners) == _END, owners, NO_WORD))
            nodes = np.cumsum(is_new, dtype=np.int32) + (first - 1)
            first += len(new)
        self.word_at = np.concatenate([*endings, [NO_WORD]], dtype=np.int32)
        """Where in `lines` each node's word starts. The last node is a spare that leads nowhere."""
        self.mask = np.zeros(len(self.word_at), np.uint32)
        for _, parents, letters in self._levels:
            np.add.at(self.mask, parents, letters)
        children = np.bitwise_count(self.mask).astype(np.int32)
        self._first_child = np.cumsum(children, dtype=np.int32) - children + 1
        self.wanted = self.mask.copy()
        """The letters that lead to a word still in `word_at`, when it was last pruned."""

    def longest_first(self, starts: Array) -> tuple[Array, list[str]]:
        """The order of the words that start at some places in `lines`, and those words in it."""
        ends = self._breaks.take(self._breaks.searchsorted(starts, "right")) - 1
        order = np.lexsort([starts, starts - ends])
        spans = zip(starts.take(order).tolist(), ends.take(order).tolist(), strict=True)
        return order, [self._lines[start:end] for start, end in spans]

    def child(self, nodes: Array, letters: Array) -> Array:
        earlier = np.bitwise_count(self.mask.take(nodes) & letters - 1)
        return np.asarray(self._first_child.take(nodes) + earlier)

    def prune(self) -> None:
        self.wanted[:] = 0
        for first, parents, letters in reversed(self._levels):
            level = slice(first, first + len(parents))
            is_wanted = (self.wanted[level] > 0) | (self.word_at[level] != NO_WORD)
            np.add.at(self.wanted, parents, letters * is_wanted)
