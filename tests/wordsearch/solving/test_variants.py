import json
import random
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracles
from wordsearch import Grid, InputError, Point, Puzzle, solve
from wordsearch.common.dictionary import load_dictionary
from wordsearch.solving.outline import RADIUS, outline
from wordsearch.state.playing import _marked
from wordsearch.variant import Suggestion, Variant

grids = st.integers(1, 4).flatmap(
    lambda width: st.lists(st.text("AAB ", min_size=width, max_size=width), min_size=1, max_size=4)
)
words = st.text("AB", min_size=1, max_size=6)


def solved(rows, *entries, **variant):
    return solve(Puzzle(Grid.from_rows(rows), entries), **variant)


def cells_of(match):
    return tuple((y, x) for x, y in match.points)


@given(grids, words, st.sampled_from(["straight", "wrap"]), st.booleans())
def test_wrap_and_blanks_agree_with_brute_force(rows, word, paths, blanks):
    solution = solved(rows, word, paths=paths, blanks=blanks)
    found = [cells_of(match) for match in solution.results[0].matches]
    expected = oracles.loose_lines(rows, word, paths == "wrap", blanks)
    both_ways = {cells[::-1] for cells in found} if word == word[::-1] else set()
    assert set(found) | both_ways == expected
    assert len(found) == len({min(c, c[::-1]) if both_ways else c for c in found})
    used = {cell for cells in expected for cell in cells}
    unused = (c for y, row in enumerate(rows) for x, c in enumerate(row) if (y, x) not in used)
    assert solution.leftover == "".join(unused).replace(" ", "")
    assert {(y, x) for x, y in solution.filled} == {(y, x) for y, x in used if rows[y][x] == " "}


@given(grids, words, st.booleans())
def test_bent_agrees_with_brute_force(rows, word, blanks):
    (result,) = solved(rows, word, paths="bent", blanks=blanks).results
    paths = oracles.bent_paths(rows, word, blanks)
    if oracles.loose_lines(rows, word, False, blanks) or not paths:
        assert result.matches == solved(rows, word, blanks=blanks).results[0].matches
    else:
        (path,) = map(cells_of, result.matches)
        assert path in paths
        assert oracles.turns(path) == min(map(oracles.turns, paths))


@given(grids, words, st.sampled_from(["wrap", "bent"]))
def test_a_ring_keeps_its_distance_and_is_open_only_where_a_word_wraps(rows, word, paths):
    for match in solved(rows, word, paths=paths).results[0].matches:
        lines = outline(match)
        assert all(dist((0, 0), mark[1:]) >= RADIUS - 1e-9 for line in lines for mark in line)
        ends = [[(x + a, y + d) for (x, y), a, d in (line[0], line[-1])] for line in lines]
        assert all((dist(*pair) > 1e-9) == match.wraps for pair in ends)


def test_a_repetitive_grid_gives_an_answer():
    filled = solved(["A" * 7] * 7, "A" * 49, "A" * 50, "A" * 30 + "B", paths="bent")
    assert [len(result.matches) for result in filled.results] == [1, 0, 0]
    assert len(set(filled.results[0].matches[0].points)) == 49
    assert "too many bent paths" in filled.notes[0]
    walled = solved(["AAAAAXAAAAA"] * 5, "A" * 26, paths="bent")
    assert not walled.results[0].matches


def planted(seed, variant, length=6):
    """A 15x15 puzzle of five words that are there only under the variant, if there is one."""
    chance = random.Random(seed)
    cells = [chance.choices("EEETTAAOOIINNSSHRDLCUMWFGYPB", k=15) for _ in range(15)]
    entries = chance.sample([w for w in load_dictionary("common").words if len(w) == length], 5)
    for at, word in enumerate(entries if variant else ()):
        for step, letter in enumerate(word):
            x = (12 + step) % 15 if variant.paths == "wrap" else 3 + step
            y = 3 * at + (variant.paths == "bent" and step > 2)
            cells[y][x] = " " if variant.blanks and step == 2 else letter
    return solved(["".join(row) for row in cells], *entries)


@pytest.mark.parametrize("variant", [Variant("wrap"), Variant("bent"), Variant(blanks=True)])
def test_a_variant_is_noticed(variant):
    assert {planted(seed, variant).suggestion for seed in range(10)} == {Suggestion(variant, 5)}


@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_chance_suggests_nothing(length):
    assert not any(planted(seed, None, length).suggestion for seed in range(25))


def test_one_typo_is_not_taken_for_a_bend():
    rows = ["PLAMETQ", "ZJKNVXQ", *["QZJKVXW"] * 5]
    assert solved(rows, "planet", paths="bent").results[0].matches
    assert not solved(rows, "planet").suggestion


def test_the_command_line(run, file, tmp_path):
    path = file("NETQPLA\nZJ.KVXW\nQZJKVXW\n#\nplanet")
    assert "1 word wraps round the edges. Add --paths wrap" in run("solve", path)[1]
    out = run("solve", path, "--paths=wrap", "--json", "--output", tmp_path / "a.csv")[1]
    cells = [[1, 5], [1, 6], [1, 7], [1, 1], [1, 2], [1, 3]]
    assert json.loads(out)["words"][0]["matches"] == [
        {"row": 1, "column": 5, "direction": "E", "cells": cells}
    ]
    assert "R1C7 R1C1" in (tmp_path / "a.csv").read_text("utf-8")
    path = file("PL.NET\nZJQKVX\n#\nplanet")
    assert "[P][L][a][N]" in run("solve", path, "--blanks")[1]
    answer = json.loads(run("solve", path, "--blanks", "--json")[1])
    assert answer["filled"] == [{"row": 1, "column": 3, "letter": "A"}]


def test_a_filled_cell_shows_its_letter_and_unknown_paths_are_refused():
    assert solved(["C T"], "cat", blanks=True).letter_at(Point(1, 0)).char == "A"
    with pytest.raises(InputError, match="straight, wrap, bent"):
        solved(["CAT"], "cat", paths="curly")


def test_a_path_marked_across_the_edge_is_dropped_once_words_may_only_bend():
    cells = [Point(3, 0), Point(0, 0), Point(1, 0)]
    solution = solved(["ATXC", "CXXX"], "CAT", paths="bent")
    assert solution.results[0].matches and _marked(cells, solution.results[0], solution) is None
