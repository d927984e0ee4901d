"""From a puzzle to its solution."""

from collections.abc import Iterable

from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.plain_text import first_few, quoted
from wordsearch.common.spelling import speller, spellers, written
from wordsearch.common.text_files import FilePath, file_name
from wordsearch.common.work import InputError, Progress, stage, unwatched
from wordsearch.grid import Grid
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle
from wordsearch.solution import Match, Result, Solution
from wordsearch.solving import near_miss
from wordsearch.solving.loose_words import Loose, find_loose, suggest
from wordsearch.sweep import find_matches
from wordsearch.variant import PATHS, PLAIN, Paths, Variant

DEFAULT_DICTIONARY = "common"
DEFAULT_MIN_LENGTH = 4
MAX_EXPLAINED = 2000  # missing entries get near misses; a whole dictionary as the list has more
NO_LIST_NOTE = "No word list was found"


def solve(
    puzzle: Puzzle,
    *,
    dictionary: FilePath = DEFAULT_DICTIONARY,
    min_length: int = DEFAULT_MIN_LENGTH,
    paths: Paths = "straight",
    blanks: bool = False,
    progress: Progress = unwatched,
) -> Solution:
    """Find the list's entries or, without a list, the dictionary's words of `min_length` up."""
    if paths not in PATHS:
        raise InputError(f"the paths must be one of {', '.join(PATHS)}, not {paths!r}")
    variant = Variant(paths, bool(blanks))
    if not puzzle.entries:
        return _solve_dictionary(puzzle, dictionary, min_length, variant, progress)
    solution = _solve_list(puzzle, variant, progress)
    spell = speller(puzzle.grid.cells)
    missing = {spell(r.word): bool(r.near_misses) for r in solution.results if not r.matches}
    suggestion = suggest(puzzle.grid, missing, variant, stage(progress, 1, 1)) if missing else None
    return solution._replace(suggestion=suggestion)


def look_up(solution: Solution, text: str, progress: Progress) -> tuple[Result, ...]:
    """The results for a typed text: itself first, then the listed words that contain it."""
    grid, variant = solution.puzzle.grid, solution.variant
    spell = speller(grid.cells)
    wanted = spell(text)
    containing = [result for result in solution.results if wanted in spell(result.word)]
    containing.sort(key=lambda result: spell(result.word) != wanted)
    if containing and spell((listed := containing[0]).word) == wanted:
        if not (listed.matches or listed.near_misses):  # it may lie past MAX_EXPLAINED
            (containing[0],) = _solve_list(Puzzle(grid, (listed.word,)), variant, progress).results
        return tuple(containing)
    (typed,) = _solve_list(Puzzle(grid, (text,)), variant, progress).results
    # Half a listed word, on the way to typing it, is not a missing word.
    return (typed, *containing) if typed.matches or not containing else (*containing, typed)


def _solve_list(puzzle: Puzzle, variant: Variant, progress: Progress) -> Solution:
    grid = puzzle.grid
    spellings, (matches, cut_short) = _find_entries(puzzle, variant, stage(progress, 0, 0.6))
    found = [matches[text] for text in spellings if text in matches]
    used, notes = _used_cells(grid, found), (*puzzle.notes, *_cut_short_notes(cut_short))

    explicable = range(near_miss.MIN_LENGTH, max(grid.width, grid.height) + 2)
    missing = [text for text in spellings if text not in matches and len(text) in explicable]
    if len(missing) > MAX_EXPLAINED:
        notes += (f"Near misses were sought for the first {MAX_EXPLAINED:,} missing words only.",)
    sought, within = set(missing[:MAX_EXPLAINED]), stage(progress, 0.6, 1)
    near_misses = near_miss.find_near_misses(grid, sought, used, within) if sought else {}
    results = tuple(
        Result(entry, _in_order(matches.get(text, [])), near_misses.get(text, ()))
        for entry, text in zip(puzzle.entries, spellings, strict=True)
    )
    return Solution(puzzle, "bank", results, used, notes, variant, _filled(found, variant))


def _find(grid: Grid, spellings: list[str], variant: Variant, progress: Progress) -> Loose:
    if variant == PLAIN:
        return Loose(find_matches(grid, spellings, progress), [])
    plain = find_matches(grid, spellings, stage(progress, 0, 0.2))
    return find_loose(grid, dict.fromkeys(spellings), variant, plain, stage(progress, 0.2, 1))


def _find_entries(puzzle: Puzzle, variant: Variant, progress: Progress) -> tuple[list[str], Loose]:
    """Each entry's spelling in this grid, which for Käse may be KASE or KAESE, and the matches."""
    plain, spelt_out = spellers(puzzle.grid.cells)
    spellings = list(map(plain, puzzle.entries))
    entries = enumerate(puzzle.entries)
    others = {at: spelt_out(entry) for at, entry in entries if not entry.isascii()}
    found = _find(puzzle.grid, [*spellings, *others.values()], variant, progress)
    matches = found.matches
    is_the_way = any(text in matches and text != spellings[at] for at, text in others.items())
    for at, text in others.items():
        if text in matches or (is_the_way and spellings[at] not in matches):
            spellings[at] = text
    return spellings, found


def _solve_dictionary(
    puzzle: Puzzle, name: FilePath, min_length: int, variant: Variant, progress: Progress
) -> Solution:
    grid = puzzle.grid
    dictionary = load_dictionary(name).spelled_for(grid.cells)
    spellings = [word for word in dictionary.words if len(word) >= min_length]
    matches, cut_short = _find(grid, spellings, variant, progress)
    longest_first = sorted(matches, key=lambda text: (-len(text), text))
    results = tuple(Result(written(text), _in_order(matches[text])) for text in longest_first)
    note = (
        f"{NO_LIST_NOTE}, so these are the words of {min_length} or more letters "
        f'from the dictionary "{file_name(name)}".'
    )
    notes = (*puzzle.notes, note, *dictionary.notes, *_cut_short_notes(cut_short))
    used, filled = _used_cells(grid, matches.values()), _filled(matches.values(), variant)
    return Solution(puzzle, "dictionary", results, used, notes, variant, filled)


def _cut_short_notes(words: list[str]) -> list[str]:
    named = first_few([quoted(written(word)) for word in words], 3)
    note = f"There were too many bent paths to try for {named}, so the best may have been missed."
    return [note] if words else []


def _in_order(matches: list[Match]) -> tuple[Match, ...]:
    """The matches in reading order, with those that fill fewer empty cells first."""
    if len(matches) > 1:
        return tuple(sorted(matches, key=lambda match: (len(match.blanks), match.reading_order())))
    return tuple(matches)


def _filled(matches_of_words: Iterable[list[Match]], variant: Variant) -> dict[Point, str]:
    """The letter for each empty cell. A word with no other place wins, then the surest."""
    if not variant.blanks:
        return {}
    ranked = [
        ((len(matches) == 1, match.length - len(match.blanks)), match.blanks)
        for matches in matches_of_words
        for match in matches
    ]
    return {point: letter for _, blanks in sorted(ranked) for point, letter in blanks}


def _used_cells(grid: Grid, matches_of_words: Iterable[list[Match]]) -> bytes:
    """A byte for each cell, 1 if a match uses it. Slices spare a million matches their Points."""
    used = bytearray(len(grid.cells))
    for matches in matches_of_words:
        marks = bytearray(b"\1" * matches[0].length)
        for match in matches:
            for cell in match.cells:
                used[grid.index_of(cell)] = 1
            if not match.cells:
                used[grid.span(match.start, match.direction, match.length)] = marks
    return bytes(used)
