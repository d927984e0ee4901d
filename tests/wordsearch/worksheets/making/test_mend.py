from itertools import combinations

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests import oracles
from wordsearch import Grid, Point, Puzzle, solve
from wordsearch.common.work import unwatched
from wordsearch.worksheets.making.mend import filler_changes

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
