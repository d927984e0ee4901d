"""From a board to its words."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache

from boggle.board import WILD, Board
from boggle.rules import DEFAULT_RULES, RULES
from boggle.solution import FoundWord, Solution
from boggle.solving.best_paths import with_best_paths
from boggle.solving.paths import Path
from boggle.solving.walk import Walk
from wordsearch.common.dictionary import Dictionary, load_dictionary
from wordsearch.common.spelling import written
from wordsearch.common.text_files import FilePath
from wordsearch.common.work import InputError, Progress, unwatched
from wordsearch.point import Point
from wordsearch.solving.bitboard import Bitboard

DEFAULT_DICTIONARY = "english"
_LEAST_FOR_NUMPY = 40 * 40  # cells; below that, loading it takes longer than it saves


def solve(
    board: Board,
    *,
    dictionary: FilePath = DEFAULT_DICTIONARY,
    rules: str = DEFAULT_RULES,
    min_length: int | None = None,
    plain_q: bool = False,
    family: bool = False,
    bonuses: Mapping[Point, str] | None = None,
    progress: Progress = unwatched,
) -> Solution:
    """Every dictionary word on the board, once: longest first, or best first with letter values."""
    board = board.with_bonuses(bonuses or {})
    return solve_with(
        board, load_dictionary(dictionary), rules, min_length, plain_q, family, progress
    )


def solve_with(
    board: Board,
    dictionary: Dictionary,
    rules_name: str,
    min_length: int | None,
    plain_q: bool,
    family: bool,
    progress: Progress,
) -> Solution:
    if rules_name not in RULES:
        raise InputError(f"the rules must be one of {', '.join(RULES)}, not {rules_name!r}")
    rules = RULES[rules_name].adjusted(min_length, plain_q)
    min_length = rules.min_length
    if rules.q_is_qu:
        board = board.with_q_as_qu()
    bitboard = Bitboard(board.tiles, WILD)
    spelt = dictionary.spelled_for(set("".join(bitboard.cells_of)))
    banned, points = dictionary.rude if family else (), cache(rules.points)
    found = [
        FoundWord(written(word), points(length, 0), path, bitboard.stride)
        for word, path in _words_on(bitboard, spelt, min_length, progress)
        if (length := len(word)) >= min_length and word not in banned
    ]
    if rules.values:
        found = with_best_paths(found, board, bitboard, rules, lambda: progress(1))
    return Solution(board, tuple(found), min_length, dictionary.notes, rules_name)


def _words_on(
    board: Bitboard, dictionary: Dictionary, min_length: int, progress: Progress
) -> Iterable[tuple[str, Path]]:
    """The board's words with their paths, longest first. Some may be under `min_length`."""
    if len(board.tiles) >= _LEAST_FOR_NUMPY and not board.wild:
        with suppress(ImportError):
            from boggle.solving import flood

            with suppress(flood.Unsuitable):
                return flood.Flood(board, dictionary.lines).words(progress)
    found = Walk(board, progress).words(dictionary.words, min_length)
    return sorted(found, key=lambda pair: -len(pair[0]))
