from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests import oracles
from wordsearch import Grid, Point, Puzzle, solve
from wordsearch.common.work import unwatched
from wordsearch.solving.verdict import judge
from wordsearch.worksheets.making.maker import make_puzzle
from wordsearch.worksheets.making.mend import filler_changes, mending
from wordsearch.worksheets.making.spec import LEVELS, PuzzleSpec

grids = st.lists(st.text("ASST", min_size=4, max_size=4), min_size=2, max_size=3)
banks = st.lists(st.text("AST", min_size=2, max_size=4), min_size=1, max_size=3, unique=True)


def solved(rows, entries):
    return solve(Puzzle(Grid.from_rows(rows), tuple(entries)))


def retyped(rows, letters):
    return ["".join(letters.get((x, y), c) for x, c in enumerate(r)) for y, r in enumerate(rows)]


def is_mended(rows, words):
    own, rude = oracles.faults(rows, words, {"ASS"})
    return (
        not rude
        and max(own.values(), default=0) <= 1
        and all(oracles.placements(rows, w) for w in words)
    )


@settings(max_examples=80)
@given(grids, banks)
def test_mending_changes_as_few_letters_as_brute_force(rows, bank):
    words = [word for word in bank if oracles.placements(rows, word)]
    assume(words)
    letters = filler_changes(solved(rows, words), unwatched)
    mended = retyped(rows, letters)
    assert all(oracles.placements(mended, word) for word in words)
    cells = [(x, y) for y in range(len(rows)) for x in range(4)]
    for size in range(min(len(letters), 3) + 1):
        trials = (retyped(rows, dict.fromkeys(some, "#")) for some in combinations(cells, size))
        if any(is_mended(trial, words) for trial in trials):
            assert (len(letters), is_mended(mended, words)) == (size, True)
            break


def test_mending_spares_a_crossing_and_a_misspelt_word():
    rows = ["CATQZJ", "QZJKVX", "CATQZJ", "OQZJKV", "WQZJKV", "GRASSQ"]
    letters = filler_changes(solved(rows, ["cat", "cow", "grasp"]), unwatched)
    (point,) = letters
    assert point.y in (0, 2) and point != Point(0, 2)


def test_a_word_that_nearly_stands_somewhere_is_put_there_even_backwards():
    mended = mending(solved(["CATXQZ", "TEMALP", "VWJXQZ"], ["cat", "planet"]), (), "en", unwatched)
    assert mended == ({Point(2, 1): "N"}, ["planet"], [])


def test_a_missing_word_never_swallows_or_breaks_another():
    assert mending(solved(["SUNXQZ"], ["sun", "sunday"]), (), "en", unwatched).no_room == ["sunday"]
    rows = ["PLAMET", "XQZAXQ", "VWJPVW"]
    letters, *_ = mending(solved(rows, ["map", "planet"]), (), "en", unwatched)
    assert not letters


@pytest.mark.parametrize("seed", range(12))
def test_a_missing_word_goes_where_it_changes_fewest_letters(seed):
    level = LEVELS[[*LEVELS][seed % 3]]
    puzzle = make_puzzle(PuzzleSpec(("anchor", "ferry", "tide", "gull"), None, level, seed=seed))
    grid, whole = puzzle.grid, puzzle._replace(entries=(*puzzle.entries, "wave", "cabin"))
    used = {cell for result in solve(puzzle).results for cell in result.matches[0].points}

    def cost(start, way):
        cells = [start.move_point(way.point_shift, step) for step in range(5)]
        if not all(map(grid.has, cells)):
            return 9
        changed = {cell for cell, new in zip(cells, "CABIN", strict=True) if grid.at(cell) != new}
        return 9 if changed & used else len(changed)

    alone = puzzle._replace(entries=(*puzzle.entries, "cabin"))
    fewest = min(cost(grid.point_at(at), way) for at in range(len(grid.cells)) for way in level)
    assert len(mending(solve(alone), level, "en", unwatched).letters) == fewest
    letters = mending(solve(whole), level, "en", unwatched).letters
    mended = solve(whole._replace(grid=grid.with_letters(letters)))
    assert judge(mended).is_clean and {r.matches[0].direction for r in mended.results} <= {*level}


def test_a_near_miss_lends_its_direction_only_to_its_own_place():
    rows = ["TENAMPQ", "QZJKVXW", "TENAQQQ", "WVXJKZQ"]
    solution = solved(rows, ["planet", "tenam"])
    letters = mending(solution, LEVELS["easy"], "en", unwatched).letters
    assert solved(retyped(rows, letters), ["planet"]).results[0].matches[0].direction.name == "E"
