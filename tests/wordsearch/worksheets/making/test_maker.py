"""Nothing is sent anywhere, nothing is lost, and no one file breaks the app."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import oracles
from wordsearch import Direction, Grid, InputError, parse_puzzle, solve
from wordsearch.common.bundled import rude_words
from wordsearch.common.dictionary import load_dictionary
from wordsearch.solving.verdict import judge
from wordsearch.worksheets.making.maker import make_puzzle
from wordsearch.worksheets.making.spec import LEVELS, NoRoomError, PuzzleSpec

WORDS = [word for word in load_dictionary("common").words[::37] if 2 < len(word) < 10]
AWKWARD = ["SUN", "SUNDAY", "CLASS", "STOP", "POTS", "LEVEL", "GRAPE", "APE"]


@pytest.mark.parametrize("words", ["你好 谢谢", "ねこ ここ", "하하 나비", "אב בא גג", "山川"])
def test_a_very_short_list_in_any_script_makes_a_puzzle(run, file, tmp_path, words):
    path = file("\n".join(words.split()), "words.txt")
    assert run("make", path, "--seed", 1, "--output", tmp_path / "made.txt")[0] == 0
    puzzle = parse_puzzle((tmp_path / "made.txt").read_text("utf-8"))
    assert (puzzle.entries, len(set(puzzle.grid.cells)) > 10) == (tuple(words.split()), True)


def assert_clean(puzzle):
    spellings = [Grid.from_rows([entry]).cells.replace(" ", "") for entry in puzzle.entries]
    own, rude = oracles.faults(puzzle.grid.rows, spellings, rude_words("en"))
    assert (set(own.values()), rude, " " in puzzle.grid.cells) == ({1}, set(), False)


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(WORDS) | st.sampled_from(AWKWARD), min_size=1, max_size=14, unique=True
    ),
    st.sampled_from([None, (12, 17)]),
    st.sampled_from(list(LEVELS.values())),
    st.sampled_from(["", "Well done, class!"]),
    st.integers(0, 9),
)
def test_a_made_puzzle_is_clean(entries, size, directions, message, seed):
    order = PuzzleSpec(tuple(entries), size, directions, "T", message, seed)
    puzzle = make_puzzle(order)
    assert (puzzle.entries, puzzle) == (order.entries, make_puzzle(order))
    assert_clean(puzzle)
    assert size in (None, (puzzle.grid.height, puzzle.grid.width))
    solution = solve(puzzle)
    assert solution.leftover.startswith("WELLDONECLASS" if message else "")
    if not any(entry[::-1] in entries for entry in entries):
        used = {match.direction for match in judge(solution).single.values()}
        assert used <= set(directions) and len(used) == min(len(entries), len(directions))


def test_words_cross():
    solution = solve(make_puzzle(PuzzleSpec(tuple(WORDS[::25][:30]), (20, 20))))
    assert sum(len(result.word) for result in solution.results) - sum(solution.used) >= 20


@pytest.mark.parametrize(
    ("entries", "pattern"),
    [
        (("кошка", "собака", "ёж"), "[А-ЯЁ]+"),
        (("да",), "[А-Я]+"),
        (("café", "ice cream", "Käse"), "[A-ZÉÄ]+"),
        (("1066", "1492"), r"\d+"),
        (("a", "aa", "b"), "[A-Z]+"),
    ],
)
def test_the_filler_suits_the_list(entries, pattern):
    puzzle = make_puzzle(PuzzleSpec(entries))
    assert_clean(puzzle)
    assert re.fullmatch(pattern, puzzle.grid.cells)


def test_words_that_cannot_fit_are_named_with_a_size_that_does():
    order = PuzzleSpec(("cat", "hippopotamus"), (6, 6), (Direction.E,))
    with pytest.raises(NoRoomError, match=r'"hippopotamus" in 6x6. 12x12 would do') as refusal:
        make_puzzle(order)
    assert_clean(make_puzzle(order._replace(size=refusal.value.roomy)))
    with pytest.raises(InputError, match="the message"):
        make_puzzle(PuzzleSpec(("cat",), (3, 3), message="far too long"))
