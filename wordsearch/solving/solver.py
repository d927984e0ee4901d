"""From a puzzle to its solution."""

from collections.abc import Iterable

from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.progress import Progress, stage, unwatched
from wordsearch.common.spelling import speller, spellers, written
from wordsearch.common.text_files import FilePath, file_name
from wordsearch.grid import Grid
from wordsearch.limits import MAX_EXPLAINED
from wordsearch.puzzle import Puzzle
from wordsearch.solution import Match, Result, Solution
from wordsearch.solving import near_miss
from wordsearch.solving.sweep import find_matches

DEFAULT_DICTIONARY = "common"
DEFAULT_MIN_LENGTH = 4


def solve(
    puzzle: Puzzle,
    *,
    dictionary: FilePath = DEFAULT_DICTIONARY,
    min_length: int = DEFAULT_MIN_LENGTH,
    progress: Progress = unwatched,
) -> Solution:
    """Find the bank's entries or, without a bank, the dictionary's words of `min_length` up."""
    if puzzle.entries:
        return _solve_bank(puzzle, progress)
    return _solve_dictionary(puzzle, dictionary, min_length, progress)


def look_up(solution: Solution, text: str, progress: Progress) -> tuple[Result, ...]:
    """The results for a typed text: itself first, then the listed words that contain it."""
    grid = solution.puzzle.grid
    spell = speller(grid.cells)
    wanted = spell(text)
    containing = [result for result in solution.results if wanted in spell(result.word)]
    containing.sort(key=lambda result: spell(result.word) != wanted)
    if containing and spell((listed := containing[0]).word) == wanted:
        if not (listed.matches or listed.near_misses):  # it may lie past MAX_EXPLAINED
            (containing[0],) = _solve_bank(Puzzle(grid, (listed.word,)), progress).results
        return tuple(containing)
    (typed,) = _solve_bank(Puzzle(grid, (text,)), progress).results
    # Half a listed word, on the way to typing it, is not a missing word.
    return (typed, *containing) if typed.matches or not containing else (*containing, typed)


def _solve_bank(puzzle: Puzzle, progress: Progress) -> Solution:
    grid, notes = puzzle.grid, puzzle.notes
    spellings, matches = _find_entries(puzzle, stage(progress, 0, 0.6))
    used = _used_cells(grid, (matches[text] for text in spellings if text in matches))

    explicable = range(near_miss.MIN_LENGTH, max(grid.width, grid.height) + 2)
    missing = [text for text in spellings if text not in matches and len(text) in explicable]
    if len(missing) > MAX_EXPLAINED:
        notes += (f"Near misses were sought for the first {MAX_EXPLAINED:,} missing words only.",)
    near_misses = near_miss.find_near_misses(
        grid, set(missing[:MAX_EXPLAINED]), used, stage(progress, 0.6, 1)
    )
    results = tuple(
        Result(entry, _in_order(matches.get(text, [])), near_misses.get(text, ()))
        for entry, text in zip(puzzle.entries, spellings, strict=True)
    )
    return Solution(puzzle, "bank", results, used, notes)


def _find_entries(puzzle: Puzzle, progress: Progress) -> tuple[list[str], dict[str, list[Match]]]:
    """Each entry's spelling in this grid, which for Käse may be KASE or KAESE, and the matches."""
    plain, spelt_out = spellers(puzzle.grid.cells)
    spellings = list(map(plain, puzzle.entries))
    entries = enumerate(puzzle.entries)
    others = {at: spelt_out(entry) for at, entry in entries if not entry.isascii()}
    matches = find_matches(puzzle.grid, [*spellings, *others.values()], progress)
    is_the_way = any(text in matches and text != spellings[at] for at, text in others.items())
    for at, text in others.items():
        if text in matches or (is_the_way and spellings[at] not in matches):
            spellings[at] = text
    return spellings, matches


def _solve_dictionary(
    puzzle: Puzzle, name: FilePath, min_length: int, progress: Progress
) -> Solution:
    grid = puzzle.grid
    dictionary = load_dictionary(name).spelled_for(grid.cells)
    spellings = [word for word in dictionary.words if len(word) >= min_length]
    matches = find_matches(grid, spellings, progress)
    longest_first = sorted(matches, key=lambda text: (-len(text), text))
    results = tuple(Result(written(text), _in_order(matches[text])) for text in longest_first)
    note = (
        f"No word list was found, so these are the words of {min_length} or more letters "
        f'from the dictionary "{file_name(name)}".'
    )
    notes = (*puzzle.notes, note, *dictionary.notes)
    return Solution(puzzle, "dictionary", results, _used_cells(grid, matches.values()), notes)


def _in_order(matches: list[Match]) -> tuple[Match, ...]:
    return tuple(sorted(matches, key=Match.reading_order) if len(matches) > 1 else matches)


def _used_cells(grid: Grid, matches_of_words: Iterable[list[Match]]) -> bytes:
    """Marked by slices, since a million matches would be too many Points."""
    used = bytearray(len(grid.cells))
    for matches in matches_of_words:
        marks = bytearray(b"\1" * matches[0].length)
        for match in matches:
            used[grid.span(match.start, match.direction, match.length)] = marks
    return bytes(used)
