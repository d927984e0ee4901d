"""The verdict, mending and making."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests import oracles
from wordsearch import Direction, Grid, InputError, Point, Puzzle, read_puzzle, solve
from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.progress import unwatched
from wordsearch.common.rude import rude_words
from wordsearch.puzzle_spec import LEVELS, NoRoomError, PuzzleSpec
from wordsearch.solving.verdict import judge
from wordsearch.worksheets.making.maker import make_puzzle
from wordsearch.worksheets.making.mend import filler_changes

PUZZLES = Path(__file__).parents[3] / "puzzles"
WORDS = [word for word in load_dictionary("common").words[::37] if 2 < len(word) < 10]
AWKWARD = ["SUN", "SUNDAY", "CLASS", "STOP", "POTS", "LEVEL", "GRAPE", "APE"]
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


@given(grids, banks)
def test_the_verdict_agrees_with_brute_force(rows, bank):
    verdict = judge(solved(rows, bank))
    own, rude = oracles.faults(rows, bank, rude_words())
    assert [r.word for r in verdict.missing] == [w for w in bank if not oracles.placements(rows, w)]
    assert [r.word for r in verdict.repeated] == [word for word in bank if own[word] > 1]
    places = (match.points for result in verdict.rude for match in result.matches)
    assert {frozenset((y, x) for x, y in points) for points in places} == rude


def test_a_word_inside_a_longer_entry_is_neither_a_repeat_nor_rude():
    assert judge(
        solved(["SUNDAY", "QZJKVX", "SUNQZJ", "CLASSQ"], ["sun", "Sunday", "class"])
    ).is_clean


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


def assert_clean(puzzle):
    spellings = [Grid.from_rows([entry]).cells.replace(" ", "") for entry in puzzle.entries]
    own, rude = oracles.faults(puzzle.grid.rows, spellings, rude_words())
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


def test_the_make_command(run, file, tmp_path):
    words, saved = file("cat\nice cream\ndog", "list.txt"), tmp_path / "new.txt"
    options = ("--size", "9x10", "--directions", "e,S", "--title", "Pets", "--seed", 3, "--json")
    status, out, _ = run("make", words, *options, "--output", saved)
    assert (status, out) == (0, run("solve", saved, "--json")[1])
    assert {word["matches"][0]["direction"] for word in json.loads(out)["words"]} == {"E", "S"}
    assert (read_puzzle(saved).title, run("check", saved)[0]) == ("Pets", 0)
    assert "--seed" in run("make", words, "--output", tmp_path / "a.html", "--sheet", "both")[2]
    assert (tmp_path / "a.html").read_text().count("<svg") == 2
    for refused in (["--output", words], ["--sheet", "key"], ["--size", "3"], ["--directions=up"]):
        assert run("make", words, *refused)[:2] == (2, "")


def test_the_check_command(run, file, tmp_path):
    file("MARSQ\nZJKVX\nSRAMQ\nQCRAP\n#\nmars venus", "10.txt")
    file("HI\n#\nhi", "2.txt")
    file(b"\xff\xfe", "3.doc")
    file("", ".hidden")
    status, out, _ = run("check", tmp_path, "--json")
    clean, unreadable, faulty = json.loads(out)
    assert (status, clean["error"], "UTF-8" in unreadable["error"]) == (1, None, True)
    assert faulty == {
        "file": "10.txt",
        "puzzle": 1,
        "missing": ["venus"],
        "repeated": ["mars"],
        "rude": [{"word": "CRAP", "row": 4, "column": 2, "direction": "E"}],
        "error": None,
        "notes": [],
    }
    assert "Missing: venus. Repeated: mars. Rude: C***.\n1 of 3 clean" in run("check", tmp_path)[1]


def test_our_samples_have_no_repeats_and_nothing_rude(run):
    rows = json.loads(run("check", PUZZLES, "--json")[1])
    assert len(rows) > 4 and not any(row["repeated"] or row["rude"] for row in rows)


def test_a_check_says_what_reading_skipped(run, file):
    path = file("ZOLTAN\nTIGERQ\nXOTTER\nBVZEKW\nEMULPA\nANTJSL\nRHCFDY\n\ntiger\nemu")
    (row,) = json.loads(run("check", path, "--json")[1])
    assert '"ZOLTAN"' in row["notes"][0] and row["notes"][0] in run("check", path)[1]


def test_a_page_masks_the_rude_words_that_a_dictionary_found(run, file, tmp_path):
    page, words = tmp_path / "key.html", file("crap\nmars", "words.txt")
    run("solve", file("MARSQ\nQCRAP"), "--dictionary", words, "--output", page, "--sheet", "both")
    text = page.read_text().upper()
    assert ("MARS" in text, "C***" in text, "CRAP" in text) == (True, True, False)
