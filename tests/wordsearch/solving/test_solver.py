from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracles
from wordsearch import (
    Grid,
    InputError,
    Point,
    Puzzle,
    rabin_karp,
    solve,
)
from wordsearch.solving.solver import look_up


def solved(rows, *entries, **options):
    return solve(Puzzle(Grid.from_rows(rows), entries), **options)


def places(rows, entry):
    (result,) = solved(rows, entry).results
    return [(m.start.y + 1, m.start.x + 1, m.direction.name) for m in result.matches]


def cells_of(match):
    return frozenset((y, x) for x, y in match.points)


@st.composite
def puzzles(draw):
    # P, 0 and Cyrillic А have the same hash digit.
    alphabet = draw(st.sampled_from(["AB", "ABC", "P0А", "ЖΩ日7"]))
    width = draw(st.integers(1, 8))
    row = st.text(alphabet * 3 + " ", min_size=width, max_size=width)
    words = st.lists(st.text(alphabet, min_size=1, max_size=7), min_size=1, max_size=8)
    return draw(st.lists(row, min_size=1, max_size=8)), draw(words)


@pytest.mark.parametrize("digits", [rabin_karp._DIGITS, bytes(256)], ids=["real", "all collide"])
@given(puzzles())
def test_agrees_with_brute_force(digits, puzzle):
    rows, words = puzzle
    with patch.object(rabin_karp, "_DIGITS", digits):
        solution = solved(rows, *words)
    used = set()
    for word, result in zip(words, solution.results, strict=True):
        expected = oracles.placements(rows, word)
        assert {cells_of(match) for match in result.matches} == expected
        assert len(result.matches) == len(expected)
        for match in result.matches:
            assert "".join(rows[y][x] for x, y in match.points) == word
        used.update(*expected)
    unused = (c for y, row in enumerate(rows) for x, c in enumerate(row) if (y, x) not in used)
    assert solution.leftover == "".join(unused).replace(" ", "")


@st.composite
def typos(draw):
    """Grids with long words taken from their own lines, and then spoiled."""
    alphabet = draw(st.sampled_from(["ABC", "ABCDEFG", "P0АB"]))
    chance = draw(st.randoms(use_true_random=False))
    height, width = draw(st.integers(1, 6)), draw(st.integers(4, 12))
    rows = ["".join(chance.choices(alphabet * 6 + " ", k=width)) for _ in range(height)]
    words = []
    for _ in range(4):
        lines = list(oracles.straight_lines(rows, chance.randint(4, width)))
        text = chance.choice(lines)[0] if lines else "ABCAB"
        at, letter = chance.randrange(len(text)), chance.choice(alphabet + "Z")
        middle = chance.choice([letter + text[at + 1 : at + 2], text[at : at + 2][::-1]])
        middle = chance.choice([middle, text[at + 1 : at + 2], letter + text[at : at + 2]])
        words.append(text[:at] + middle + text[at + 2 :])
    return rows, words


@given(typos())
def test_near_misses_agree_with_brute_force(puzzle):
    rows, words = puzzle
    used = set().union(*(cells for word in words for cells in oracles.placements(rows, word)))
    for word, matches, near_misses in solved(rows, *words).results:
        is_explained = len(word) >= 5 and not matches
        got = [
            (m.place.start.y, m.place.start.x, m.place.direction.name, m.reads) for m in near_misses
        ]
        assert got == (oracles.near_misses(rows, word, used) if is_explained else [])


@pytest.mark.parametrize(
    ("row", "reads", "edit", "odd"),
    [
        ("XPLAMETX", "PLAMET", "WRONG", (3,)),
        ("XPLNAETX", "PLNAET", "SWAPPED", (2, 3)),
        ("XPLNETXX", "PLNET", "DROPPED", (1, 2)),
        ("XPLAINET", "PLAINET", "ADDED", (3,)),
        ("XPLANESX", "PLANES", "WRONG", (5,)),  # and not also the shortened PLANE
    ],
)
def test_each_kind_of_near_miss(row, reads, edit, odd):
    (miss,) = solved([row], "planet").results[0].near_misses
    assert (miss.reads, miss.edit.name, miss.odd) == (reads, edit, odd)


def test_a_repetitive_grid_gives_only_a_few_near_misses():
    assert len(solved(["A" * 200] * 200, "AAAAB").results[0].near_misses) == 3


def test_only_so_many_missing_words_are_explained(monkeypatch):
    monkeypatch.setattr("wordsearch.solving.solver.MAX_EXPLAINED", 1)
    solution = solved(["HOUSE"], "MOUSE", "LOUSE")
    assert [len(result.near_misses) for result in solution.results] == [1, 0]
    assert "first 1 missing" in solution.notes[0]
    assert look_up(solution, "louse", lambda _: None)[0].near_misses[0].reads == "HOUSE"


@pytest.mark.parametrize("point", [Point(3, 0), Point(-1, 1), Point(0, 2), Point(0, -1)])
def test_there_is_no_letter_outside_the_grid(point):
    with pytest.raises(IndexError):
        solved(["CAT", "DOG"], "cat").letter_at(point)


def test_diagonal_from_the_right_edge():
    assert places(["XXX", "XXC", "XAX", "TXX"], "cat") == [(2, 3, "SW")]


@pytest.mark.parametrize(
    ("row", "entry", "is_found"),
    [
        ("ICEAGE", "ice age", True),
        ("OMALLEY", "O’Malley", True),
        ("XRAY", "x-ray", True),
        ("CAFE", "café", True),
        ("CAFÉ", "cafe\u0301", True),
        ("CAFE\u0301", "café", True),
        ("AÑO", "ANO", False),
        ("ANOÑ", "año", False),
        ("STRAßE", "Straße", True),
        ("STRAẞE", "straße", True),
        ("STRASSE", "Straße", True),
        ("KAESE", "Käse", True),
        ("KASE", "Käse", True),
        ("KAESEÄ", "Käse", False),
        ("ANO", "año", False),
        ("МАИ", "май", False),
        ("ЕЖ", "ёж", True),
        ("きつて", "きって", True),
        ("キヤベツ", "キャベツ", True),
        ("ΛΟΓΟΣ", "λόγος", True),
        ("İZMİR", "izmir", True),
        ("किताब", "किताब", True),
        ("कताब", "किताब", False),
        ("カキ", "ガキ", False),
        ("R2D2", "r2-d2", True),
    ],
)
def test_spelling(row, entry, is_found):
    assert bool(places([row], entry)) == is_found


def test_a_letter_with_marks_is_one_cell():
    grid = Grid.from_rows(["किताब"])
    assert (grid.width, grid.rows) == (3, ["किताब"])


def test_without_a_bank_the_dictionary_is_used():
    assert [r.word for r in solved(["XHORSEX"]).results] == ["HORSE"]
    assert [r.word for r in solved(["QCATQ"], min_length=3).results] == ["CAT"]


def test_too_many_matches_are_refused(monkeypatch):
    monkeypatch.setattr("wordsearch.sweep.MAX_MATCHES", 5)
    with pytest.raises(InputError, match="limit of 5 matches"):
        solved(["AAAA"] * 4, "AA")


def test_progress_can_cancel():
    def stop_halfway(share):
        if share > 0.3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solved(["ABCD"] * 4, "ABC", progress=stop_halfway)


def test_look_up_puts_the_typed_word_first():
    solution = solved(["CATSDOG"], "cats")

    def words(text):
        return [(r.word, len(r.matches)) for r in look_up(solution, text, lambda _: None)]

    assert words("cat") == [("cat", 1), ("cats", 1)]
    assert words("CATS") == [("cats", 1)]
    assert words("emu") == [("emu", 0)]
