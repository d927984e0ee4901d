"""The words that can use one tile."""

from collections.abc import Iterator

from boggle.board import BLOCKED, WILD
from boggle.solution import FoundWord, Solution
from boggle.solving.bitboard import Bitboard
from boggle.solving.paths import Path
from wordsearch.common.point import Point
from wordsearch.common.progress import Progress
from wordsearch.common.spelling import one_per_letter


def words_through(solution: Solution, point: Point, progress: Progress) -> list[FoundWord]:
    """The words that have some path through a tile, each with such a path."""
    board = Bitboard(solution.board)
    cell = board.first_cell + point.y * board.stride + point.x
    tiles = board.tiles + [BLOCKED] * board.first_cell
    share = 0.0

    def grow(path: Path, before: str, after: str) -> Iterator[Path]:
        """Add the letters `after` to the path's end, then those `before` to its start."""
        if not before and not after:
            yield path
            return
        progress(share)
        for offset in board.offsets:
            step = path[-1 if after else 0] + offset
            tile = tiles[step]
            if after and (tile == WILD or after.startswith(tile)) and step not in path:
                yield from grow((*path, step), before, after[len(tile) :])
            elif not after and (tile == WILD or before.endswith(tile)) and step not in path:
                yield from grow((step, *path), before[: -len(tile)], "")

    def paths_of(word: str) -> Iterator[Path]:
        tile = tiles[cell]
        if tile != WILD and tile not in word:
            return
        for at in range(len(word)):
            if tile == WILD or word.startswith(tile, at):
                yield from grow((cell,), word[:at], word[at + len(tile) :])

    through = []
    for done, found in enumerate(solution.words):
        share = done / len(solution.words)
        if cell in found.cells:
            through.append(found)
        elif path := next(paths_of(one_per_letter(found.word)), None):
            through.append(found._replace(cells=path))
    return through
