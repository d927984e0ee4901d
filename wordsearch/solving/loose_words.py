"""Finding words under a variant, and noticing that a puzzle has one."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from math import exp, prod
from typing import NamedTuple

from wordsearch.common.progress import Progress
from wordsearch.grid import GAP, Grid
from wordsearch.solution import Match
from wordsearch.solving.bent import find_bent
from wordsearch.solving.bitboard import GridBits
from wordsearch.solving.loose_lines import find_loose_lines
from wordsearch.sweep import check_match_count
from wordsearch.variant import Suggestion, Variant

_MAX_CELLS, _MAX_MISSING = 100 * 100, 300  # more than any puzzle that people do by hand
_UNLIKELY = 0.01  # odds below which chance is no good explanation
_DIRECTIONS = 8
_WAYS_ON = 6  # from a cell of a bent path, on average, given the edges and the cells behind
_DETOUR_ODDS = 0.3  # that one of those cells happens to hold the letter that a typo spoilt


class Loose(NamedTuple):
    matches: dict[str, list[Match]]
    cut_short: list[str]
    """The words whose search for a bent path was not finished."""


def find_loose(
    grid: Grid,
    words: Collection[str],
    variant: Variant,
    plain: Mapping[str, list[Match]],
    progress: Progress,
) -> Loose:
    """Each word's placements under the variant, given its `plain` ones."""
    sets, loose, total = GridBits(grid), Loose({}, []), 0
    has_loose_lines = variant.paths == "wrap" or (variant.blanks and GAP in grid.cells)
    for done, word in enumerate(words):

        def pulse(share: float = done / len(words)) -> None:
            progress(share)

        pulse()
        matches = plain.get(word, [])
        if has_loose_lines and 1 < len(word) <= len(grid.cells):
            matches = find_loose_lines(sets, word, variant)
        if variant.paths == "bent" and not matches:
            match, is_certain = find_bent(sets, word, variant, pulse)
            matches = [match] if match else []
            loose.cut_short.extend([] if is_certain else [word])
        if matches:
            loose.matches[word] = matches
            check_match_count(total := total + len(matches))
    return loose


def suggest(
    grid: Grid, missing: Mapping[str, bool], now: Variant, progress: Progress
) -> Suggestion | None:
    """The variant that would find the missing words, if any.

    `missing` says of each missing word whether a typo could explain it.
    """
    if len(grid.cells) > _MAX_CELLS or not 0 < len(missing) <= _MAX_MISSING:
        return None
    shares = {letter: n / len(grid.cells) for letter, n in Counter(grid.cells).items()}
    suggestions = []
    for variant in _one_step_looser(now, GAP in shares):
        odds = [_odds_by_chance(word, len(grid.cells), shares, variant) for word in missing]
        if variant.paths == "bent":
            odds = [
                max(chance, _DETOUR_ODDS) if is_typo else chance
                for chance, is_typo in zip(odds, missing.values(), strict=True)
            ]
        most = len(missing) // 2 + 1
        if prod(sorted(filter(None, odds))) >= _UNLIKELY:  # not even all of them would mean much
            continue
        found = len(find_loose(grid, missing, variant, {}, progress).matches)
        if found >= most and _odds_of_at_least(found, odds) < _UNLIKELY:
            suggestions.append(Suggestion(variant, found))
    return max(suggestions, key=lambda suggestion: suggestion.words, default=None)


def _one_step_looser(now: Variant, has_gaps: bool) -> Iterator[Variant]:
    """The variants that take one more liberty, the strictest first, which wins a tie."""
    if now.paths == "straight":
        yield now._replace(paths="wrap")
    if has_gaps and not now.blanks:
        yield now._replace(blanks=True)
    if now.paths == "straight":
        yield now._replace(paths="bent")


def _odds_by_chance(word: str, cells: int, shares: Mapping[str, float], variant: Variant) -> float:
    """The odds that a word would turn up if the grid's cells were shuffled."""
    by_blanks = [1.0] + [0.0] * variant.most_blanks(word)
    for letter in word:
        branches = _WAYS_ON if variant.paths == "bent" else 1
        by_blanks = [
            branches * (odds * shares.get(letter, 0) + fewer * shares.get(GAP, 0))
            for odds, fewer in zip(by_blanks, [0.0, *by_blanks], strict=False)
        ]
    first_steps = _DIRECTIONS / (_WAYS_ON**2 if variant.paths == "bent" else 1)
    return 1 - exp(-cells * first_steps * sum(by_blanks))


def _odds_of_at_least(successes: int, odds: list[float]) -> float:
    exactly = [1.0]
    for chance in odds:
        pairs = zip([*exactly, 0.0], [0.0, *exactly], strict=True)
        exactly = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return sum(exactly[successes:])
