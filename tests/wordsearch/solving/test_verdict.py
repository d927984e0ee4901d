import json

from hypothesis import given
from hypothesis import strategies as st

from tests import oracles
from tests.paths import PUZZLES
from wordsearch import Grid, Puzzle, solve
from wordsearch.common.bundled import rude_words
from wordsearch.solving.verdict import judge

grids = st.lists(st.text("ASST", min_size=4, max_size=4), min_size=2, max_size=3)
banks = st.lists(st.text("AST", min_size=2, max_size=4), min_size=1, max_size=3, unique=True)


def solved(rows, entries):
    return solve(Puzzle(Grid.from_rows(rows), tuple(entries)))


@given(grids, banks)
def test_the_verdict_agrees_with_brute_force(rows, bank):
    verdict = judge(solved(rows, bank))
    own, rude = oracles.faults(rows, bank, rude_words("en"))
    assert [r.word for r in verdict.missing] == [w for w in bank if not oracles.placements(rows, w)]
    assert [r.word for r in verdict.repeated] == [word for word in bank if own[word] > 1]
    places = (match.points for result in verdict.rude for match in result.matches)
    assert {frozenset((y, x) for x, y in points) for points in places} == rude


def test_a_word_inside_a_longer_entry_is_neither_a_repeat_nor_rude():
    assert judge(
        solved(["SUNDAY", "QZJKVX", "SUNQZJ", "CLASSQ"], ["sun", "Sunday", "class"])
    ).is_clean


def test_our_samples_have_no_repeats_and_nothing_rude(run):
    rows = json.loads(run("check", PUZZLES, "--json")[1])
    assert len(rows) > 4 and not any(row["repeated"] or row["rude"] for row in rows)
