"""Solving a large board with NumPy: every path from many cells moves on a tile at once.

The trie is arrays. A node's children stand together, and the bits of its mask say which letters
they are, so a child's place is the number of bits below its own.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from boggle.board import BLOCKED, MAX_TILE_LENGTH
from boggle.solving.bitboard import Bitboard
from boggle.solving.paths import Path
from wordsearch.common.progress import Progress

Array = np.ndarray[Any, Any]

MAX_LETTERS = 32  # the bits of a mask
_BATCH = 250  # start cells; their paths then fit in the processor's cache
_MAX_PATHS = 1_000_000  # at one step; only a repetitive board has more
_SPAN = 8  # a path's cells are noted as the bits of an 8x8 patch, which repeats across the board


if not hasattr(np, "bitwise_count"):
    raise ImportError("NumPy 2 is needed")


class TooManyPaths(Exception):
    pass


class Flood:
    def __init__(self, board: Bitboard, words: list[str]) -> None:
        offsets = (board.offsets + [0] * 8)[:8]  # a board one tile wide has fewer
        self._words, self._offsets = words, np.array(offsets)
        bit_of = {letter: 1 << at for at, letter in enumerate(sorted(set("".join(board.cells_of))))}
        self._make_trie(bit_of)
        tiles = board.tiles + [BLOCKED] * board.first_cell
        spelt = {
            t: [bit_of.get(t[at : at + 1], 0) for at in range(MAX_TILE_LENGTH)] for t in {*tiles}
        }
        self._first, *self._later = np.array([spelt[tile] for tile in tiles], np.uint32).T.copy()
        self._around = np.stack([np.roll(self._first, -step) for step in offsets], axis=1)
        self._any_around = np.bitwise_or.reduce(self._around, axis=1)
        rows, columns = np.divmod(np.arange(len(tiles), dtype=np.uint64), board.stride)
        self._spots = 1 << (rows % _SPAN * _SPAN + columns % _SPAN)
        self._found: dict[int, Path] = {}

    def words(self, progress: Progress) -> Iterator[tuple[str, Path]]:
        """Each word on the board, in the dictionary's order, with a path."""
        starts, next_pruning = np.flatnonzero(self._first & self._mask[0]), 4 * _BATCH
        for done in range(0, len(starts), _BATCH):
            progress(done / len(starts))
            self._advance(starts[done : done + _BATCH])
            if done >= next_pruning:
                self._prune()
                next_pruning *= 2
        return ((self._words[at], self._found[at]) for at in sorted(self._found))

    def _make_trie(self, bit_of: dict[str, int]) -> None:
        text = np.frombuffer(("\n".join(self._words) + "\n").encode("utf-32-le"), np.uint32)
        table = np.zeros(max(int(text.max()), *map(ord, bit_of)) + 1, np.uint32)
        table[list(map(ord, bit_of))] = list(bit_of.values())
        bits, ends = table[text], np.flatnonzero(text == ord("\n"))
        words, at = np.arange(len(ends)), np.append(0, ends[:-1] + 1)
        nodes, total, endings = np.zeros(len(ends), np.intp), 1, []
        self._levels: list[tuple[int, Array, Array]] = []
        """Each depth's first node, and its nodes' parents and letters."""
        while len(going := np.flatnonzero(bits[at])):
            words, at, parents = words[going], at[going], nodes[going]
            letters, is_new = bits[at], np.ones(len(at), bool)
            is_new[1:] = (parents[1:] != parents[:-1]) | (letters[1:] != letters[:-1])
            self._levels.append((total, parents[is_new], letters[is_new]))
            nodes, at = total - 1 + np.cumsum(is_new), at + 1
            is_whole, total = at == ends[words], int(nodes[-1]) + 1
            endings.append((nodes[is_whole], words[is_whole]))
        self._mask, self._word_at = np.zeros(total + 1, np.uint32), np.full(total + 1, -1, np.int32)
        for (_, parents, letters), (last_nodes, spelt) in zip(self._levels, endings, strict=True):
            np.add.at(self._mask, parents, letters)
            self._word_at[last_nodes] = spelt
        children = np.bitwise_count(self._mask)
        self._first_child = 1 + np.cumsum(children, dtype=np.intp) - children
        self._wanted = self._mask.copy()
        """The letters that lead to a word not yet found."""

    def _prune(self) -> None:
        self._wanted[:] = 0
        for first, parents, letters in reversed(self._levels):
            level = slice(first, first + len(parents))
            is_wanted = (self._wanted[level] > 0) | (self._word_at[level] >= 0)
            np.add.at(self._wanted, parents, letters * is_wanted)

    def _child(self, nodes: Array, letters: Array) -> Array:
        return np.asarray(
            self._first_child[nodes] + np.bitwise_count(self._mask[nodes] & letters - 1)
        )

    def _advance(self, cells: Array) -> None:
        nodes, taken = np.zeros(len(cells), np.intp), np.zeros(len(cells), np.uint64)
        steps: list[
            tuple[Array, Array]
        ] = []  # each step's cells, and where their paths were before
        before = nodes
        while len(cells):
            steps.append((cells, before))
            nodes = self._through_tiles(nodes, cells)
            self._note_words(nodes, steps)
            wanted = self._wanted[nodes]
            going = np.flatnonzero(wanted & self._any_around[cells])
            ways = np.flatnonzero((self._around.take(cells[going], 0) & wanted[going, None]) > 0)
            if len(ways) > _MAX_PATHS:
                raise TooManyPaths
            before = going[ways >> 3]
            taken = (taken | self._spots[cells])[before]
            cells = cells[before] + self._offsets[ways & 7]
            is_free = taken & self._spots[cells] == 0
            if len(steps) >= _SPAN:  # long enough for two cells to share a bit
                is_free = (_paths(steps, before) != cells).all(axis=0)
            free = np.flatnonzero(is_free)
            before, cells, taken = before[free], cells[free], taken[free]
            nodes = nodes[before]

    def _through_tiles(self, nodes: Array, cells: Array) -> Array:
        """A path that dies inside a tile such as Qu is left on the last node, a spare one."""
        nodes = self._child(nodes, self._first[cells])
        inside = np.flatnonzero(self._later[0][cells] > 0)
        for later in self._later:
            inside = inside[later[cells[inside]] > 0]
            letters, ends = later[cells[inside]], nodes[inside]
            nodes[inside] = np.where(self._mask[ends] & letters, self._child(ends, letters), -1)
        return nodes

    def _note_words(self, nodes: Array, steps: list[tuple[Array, Array]]) -> None:
        ending = np.flatnonzero(self._word_at[nodes] >= 0)
        words, firsts = np.unique(self._word_at[nodes[ending]], return_index=True)
        if len(words):
            self._word_at[nodes[ending]] = -1
            paths = zip(*_paths(steps, ending[firsts]).tolist(), strict=True)
            self._found.update(zip(words.tolist(), paths, strict=True))


def _paths(steps: list[tuple[Array, Array]], last: Array) -> Array:
    """A column of cells for each of some paths of the latest step."""
    rows = []
    for cells, before in reversed(steps):
        rows.append(cells[last])
        last = before[last]
    return np.array(rows[::-1])
