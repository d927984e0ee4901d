"""Questions that players ask of a solved board."""

from collections.abc import Iterator, Sequence

from boggle.board import BLOCKED
from boggle.solution import FoundWord, Solution
from boggle.solving.bitboard import Bitboard
from boggle.solving.paths import Path
from wordsearch.common.dictionary import Dictionary
from wordsearch.common.phrases import count, shortened
from wordsearch.common.progress import Progress
from wordsearch.common.spelling import one_per_letter, speller, written
from wordsearch.point import Point

ORDERS = ("Length", "Score", "A to Z")


def spelled(solution: Solution, typed: str) -> str:
    """What a player typed, as the board would spell it."""
    tiles = set().union(*solution.board.tiles)
    return written(speller(set(one_per_letter("".join(tiles))))(typed))


def shortlist(words: Sequence[FoundWord], text: str, order: str) -> list[FoundWord]:
    """The words that contain `text`, with the one that equals it first."""
    matching = [found for found in words if text in found.word]
    if order != "Length":  # which is how they were solved
        matching.sort(key=lambda found: found.word)
    if order == "Score":
        matching.sort(key=lambda found: -found.score)
    exact = [found for found in matching if found.word == text]
    return exact + [found for found in matching if found.word != text] if exact else matching


def verdict(solution: Solution, dictionary: Dictionary, word: str) -> tuple[bool, str]:
    """Whether the word counts, and why."""
    shown = shortened(word, 24)
    for found in solution.words:
        if found.word == word:
            return True, f"Yes! {shown} scores {count(found.score, 'point')}."
    if len(one_per_letter(word)) < solution.min_length:
        return False, f"{shown} is too short: words need {solution.min_length} letters."
    if dictionary.spelled_for(set(word)).has(one_per_letter(word)):
        return False, f"{shown} is a word, but it is not on this board."
    return False, f"{shown} is not in the dictionary."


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
            if after and after.startswith(tile) and step not in path:
                yield from grow((*path, step), before, after[len(tile) :])
            elif not after and before.endswith(tile) and step not in path:
                yield from grow((step, *path), before[: -len(tile)], "")

    def paths_of(word: str) -> Iterator[Path]:
        at = -1
        while (at := word.find(tiles[cell], at + 1)) >= 0:
            yield from grow((cell,), word[:at], word[at + len(tiles[cell]) :])

    through = []
    for done, found in enumerate(solution.words):
        share = done / len(solution.words)
        if cell in found.cells:
            through.append(found)
        elif path := next(paths_of(one_per_letter(found.word)), None):
            through.append(found._replace(cells=path))
    return through
