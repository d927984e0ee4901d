"""Choosing among a word's paths: the one that scores most, or one through a given tile.

Most paths of a word score alike. So only those through a tile with a bonus or a value of its own
are tried, unless the path in hand has a tile that is worth less than its letters.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from boggle.board import BLOCKED, BONUSES, WILD, Board
from boggle.rules import RULES, Rules
from boggle.solution import FoundWord, Solution
from boggle.solving.paths import Path
from wordsearch.common.spelling import one_per_letter
from wordsearch.common.work import Progress
from wordsearch.point import Point
from wordsearch.solving.bitboard import Bitboard


def with_best_paths(
    words: Iterable[FoundWord],
    board: Board,
    bitboard: Bitboard,
    rules: Rules,
    pulse: Callable[[], None],
) -> list[FoundWord]:
    """The words on their best paths under rules with letter values, the highest score first."""
    paths, best = _Paths(board, bitboard, rules, pulse), []
    for found in words:
        word = one_per_letter(found.word)
        if any(map(paths.is_worth_less, found.cells)):
            others = paths.every(word)
        else:
            others = (path for cell in paths.special for path in paths.through(word, cell))
        best.append(paths.best(found, [found.cells], others))
    return sorted(best, key=lambda found: -found.score)


def words_through(solution: Solution, point: Point, progress: Progress) -> list[FoundWord]:
    """The words that have some path through a tile, each with the best such path."""
    rules, bitboard, share = RULES[solution.rules], Bitboard(solution.board.tiles, WILD), 0.0
    paths = _Paths(solution.board, bitboard, rules, lambda: progress(share))
    cell, through = bitboard.cell_at(point), []
    for done, found in enumerate(solution.words):
        share = done / len(solution.words)
        others = paths.through(one_per_letter(found.word), cell)
        if cell in found.cells:
            through.append(found)
        elif path := next(others, None):
            through.append(paths.best(found, [path], others if rules.values else ()))
    return through


class _Paths:
    def __init__(self, board: Board, bitboard: Bitboard, rules: Rules, pulse: Callable[[], None]):
        self._tiles = bitboard.tiles + [BLOCKED] * bitboard.first_cell
        self._offsets, self._rules, self._pulse = bitboard.offsets, rules, pulse
        self._value_of = cache(rules.value_of)
        self._bonuses = {bitboard.cell_at(point): BONUSES[name] for point, name in board.bonuses}
        printed = board.values if rules.takes_printed_values else ()
        self._printed = {bitboard.cell_at(point): value for point, value in printed}
        odd = [cell for cell, value in self._printed.items() if value > self._usual(cell)]
        self.special = sorted({*self._bonuses, *odd})
        """The cells through which a path may score more than usual."""

    def is_worth_less(self, cell: int) -> bool:
        tile = self._tiles[cell]
        letters_alone = sum(map(self._value_of, tile))
        return tile == WILD or self._printed.get(cell, self._usual(cell)) < letters_alone

    def best(self, found: FoundWord, *groups: Iterable[Path]) -> FoundWord:
        path = max((path for group in groups for path in group), key=self._worth)
        score = self._rules.points(len(one_per_letter(found.word)), self._worth(path))
        return found._replace(score=score, cells=path)

    def every(self, word: str) -> Iterator[Path]:
        for cell, tile in enumerate(self._tiles):
            if tile == WILD or word.startswith(tile):
                yield from self._grow((cell,), "", word[len(tile) :])

    def through(self, word: str, cell: int) -> Iterator[Path]:
        tile = self._tiles[cell]
        for at in range(len(word) if tile == WILD or tile in word else 0):
            if tile == WILD or word.startswith(tile, at):
                yield from self._grow((cell,), word[:at], word[at + len(tile) :])

    def _usual(self, cell: int) -> int:
        return self._value_of(self._tiles[cell])

    def _worth(self, path: Path) -> int:
        total, times = 0, 1
        for cell in path:
            for_letter, for_word = self._bonuses.get(cell, (1, 1))
            total += for_letter * self._printed.get(cell, self._usual(cell))
            times *= for_word
        return total * times

    def _grow(self, path: Path, before: str, after: str) -> Iterator[Path]:
        """Add the letters `after` to the path's end, then those `before` to its start."""
        if not before and not after:
            yield path
            return
        self._pulse()
        for offset in self._offsets:
            step = path[-1 if after else 0] + offset
            tile = self._tiles[step]
            if after and (tile == WILD or after.startswith(tile)) and step not in path:
                yield from self._grow((*path, step), before, after[len(tile) :])
            elif not after and (tile == WILD or before.endswith(tile)) and step not in path:
                yield from self._grow((step, *path), before[: -len(tile)], "")
