"""Tracing a path that uses no tile twice, backwards from a word's last tile."""

from collections import Counter
from collections.abc import Callable

from wordsearch.solving.bitboard import Bitboard

Path = tuple[int, ...]

_PATIENCE = 200
"""Dead ends before plain backtracking gives way to the careful search. Real words need few."""
_MAX_REMEMBERED_BITS = 2**30


class _Tangled(Exception):
    """Raised when plain backtracking has tried too long."""


class PathFinder:
    """Finds a word's path among the cells where the walk says that each prefix can end."""

    def __init__(self, board: Bitboard, ends: list[int], pulse: Callable[[], None]) -> None:
        self._board, self._ends, self._pulse = board, ends, pulse
        self._shared = (ends, [len(tile) for tile in board.tiles], board.first_cell, board.ring)
        self._patience = _PATIENCE

    def trace(self, word: str) -> Path | None:
        """A path for the walk's current word. Last cells with none are dropped from the walk."""
        ends, depth = self._ends, len(word)
        while ends[depth]:
            last = ends[depth].bit_length() - 1
            self._patience = _PATIENCE
            try:
                path = self._extend((last,), depth)
            except _Tangled:
                search = _CarefulSearch(self._board, ends, word, self._pulse)
                if not search.has_enough_tiles(search.usable, depth):
                    ends[depth] = 0
                    return None
                path = search.extend((last,), depth, search.usable ^ 1 << last)
            if path:
                return path
            ends[depth] ^= 1 << last
            self._pulse()
        return None

    def _extend(self, path: Path, depth: int) -> Path | None:
        """Complete a path whose first tile ends the prefix of `depth` letters."""
        ends, lengths, first_cell, ring = self._shared
        cell = path[0]
        while depth := depth - lengths[cell]:
            corner = cell - first_cell
            around = ends[depth] >> corner & ring
            while around:
                bit = around.bit_length() - 1
                around ^= 1 << bit
                if (cell := corner + bit) not in path:
                    if not around:  # the last choice needs no way back
                        break
                    if whole := self._extend((cell, *path), depth):
                        return whole
            else:
                self._patience -= 1
                if not self._patience:
                    raise _Tangled
                return None
            path = (cell,) + path  # noqa: RUF005 (twice as fast as unpacking)
        return path


class _CarefulSearch:
    """A slower search that prunes more, for repetitive words on repetitive boards.

    It drops a path that cannot reach enough free tiles, tries the most hemmed-in cell first,
    and remembers what failed.
    """

    def __init__(
        self, board: Bitboard, ends: list[int], word: str, pulse: Callable[[], None]
    ) -> None:
        self._board, self._ends, self._word, self._pulse = board, ends, word, pulse
        self._failed: set[tuple[int, int, int]] = set()
        self.usable = 0
        for cells in ends[1 : len(word) + 1]:
            self.usable |= cells

    def has_enough_tiles(self, cells: int, depth: int) -> bool:
        """Whether `cells` hold every letter of the prefix as often as it needs."""
        needed = Counter(self._word[:depth])
        for tile, tile_cells in self._board.cells_of.items():
            for letter in tile:
                if letter in needed:
                    needed[letter] -= (cells & tile_cells).bit_count()
        return (+needed).total() <= (cells & self._board.wild).bit_count()

    def extend(self, path: Path, depth: int, free: int) -> Path | None:
        board, head = self._board, path[0]
        depth -= len(board.tiles[head])
        if not depth:
            return path
        self._pulse()
        if (head, depth, free) in self._failed or not self._can_reach_enough(head, depth, free):
            return None
        steps = board.neighbours(head, self._ends[depth] & free)
        for cell in sorted(steps, key=lambda cell: len(board.neighbours(cell, free))):
            if whole := self.extend((cell, *path), depth, free ^ 1 << cell):
                return whole
        if len(self._failed) * max(len(board.tiles), 2000) < _MAX_REMEMBERED_BITS:
            self._failed.add((head, depth, free))
        return None

    def _can_reach_enough(self, head: int, depth: int, free: int) -> bool:
        reached = self._board.spread(1 << head) & free
        for _ in range(depth):
            if self.has_enough_tiles(reached, depth):
                return True
            further = reached | self._board.spread(reached) & free
            if further == reached:
                break
            reached = further
        return False
