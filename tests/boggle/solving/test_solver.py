from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import Board, parse_board, random_board, solve
from boggle.rules import RULES
from boggle.solving.best_paths import words_through
from boggle.solving.solver import solve_with
from tests import oracles
from wordsearch import InputError, Point
from wordsearch.common.dictionary import Dictionary, load_dictionary
from wordsearch.common.work import unwatched


def solved(board, words, rules="classic", min_length=1, plain_q=False, progress=unwatched):
    board = parse_board(board) if isinstance(board, str) else board
    return solve_with(
        board, Dictionary.from_words(words), rules, min_length, plain_q, False, progress
    )


def words_on(*arguments, **options):
    return [found.word for found in solved(*arguments, **options).words]


def assert_legal(solution, found):
    path = found.path
    played = solution.board.wildcards(found.word, path)
    assert "".join(played.get((x, y)) or solution.board.tiles[y][x] for x, y in path) == found.word
    assert len(set(path)) == len(path)
    assert all(max(abs(a.x - b.x), abs(a.y - b.y)) == 1 for a, b in pairwise(path))


@st.composite
def games(draw):
    tiles = draw(
        st.sampled_from(
            ["A B", "A B C .", "A B AB BA", "A AA B ABA .", "Q U QU I", "Ж Ω", "A B ? AB ."]
        )
    )
    width = draw(st.integers(1, 4))
    row = st.tuples(*[st.sampled_from(tiles.split())] * width)
    board = Board(tuple(draw(st.lists(row, min_size=1, max_size=9 // width + 1))))
    word = st.text(sorted(set(tiles) - set(" .") - {"?"} | {"C"}), min_size=1, max_size=7)
    return board, draw(st.sets(word, min_size=1, max_size=30))


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"paths._PATIENCE": 1},
        {"solver._LEAST_FOR_NUMPY": 0, "flood._BATCH": 1, "flood._SPAN": 2},
        {"solver._LEAST_FOR_NUMPY": 0, "flood._MAX_PATHS": 20},
    ],
    ids=["plain", "careful", "numpy", "numpy gives up"],
)
@given(games())
def test_agrees_with_depth_first_search(settings, game):
    board, words = game
    with pytest.MonkeyPatch.context() as patch:
        for name, value in settings.items():
            patch.setattr(f"boggle.solving.{name}", value)
        solution = solved(board, words, plain_q=True)
    expected = {word for word, _ in oracles.boggle_paths(board.tiles, words)}
    assert [f.word for f in solution.words] == sorted(expected, key=lambda w: (-len(w), w))
    for found in solution.words:
        assert_legal(solution, found)


@given(games(), st.data())
def test_words_through_a_tile_agree_with_depth_first_search(game, data):
    board, words = game
    x, y = (data.draw(st.integers(0, side - 1)) for side in (board.width, board.height))
    solution = solved(board, words, plain_q=True)
    through = words_through(solution, Point(x, y), unwatched)
    paths = oracles.boggle_paths(board.tiles, words)
    assert {found.word for found in through} == {word for word, path in paths if (y, x) in path}
    for found in through:
        assert_legal(solution, found)
        assert Point(x, y) in found.path


@pytest.mark.parametrize("own", [None, "an\nant\nantж\nantжs\nants\nжant\nto\ntoe"])
def test_both_engines_find_the_same_words_on_a_large_board(monkeypatch, tmp_path, own):
    board, name = random_board(45, 50, seed=1), tmp_path / "words.txt" if own else "common"
    (tmp_path / "words.txt").write_text(own or "", "utf-8")
    flooded = solve(board, dictionary=name)
    monkeypatch.setattr("boggle.solving.solver._LEAST_FOR_NUMPY", 10**9)
    assert [f[:2] for f in flooded.words] == [f[:2] for f in solve(board, dictionary=name).words]
    for found in flooded.words:
        assert_legal(flooded, found)


def test_a_real_board_with_the_bundled_dictionary():
    board = parse_board("oest/gani/null/sapq")
    solution = solve(board, dictionary="common")
    words = {word for word in load_dictionary("common").words if len(word) >= 3}
    expected = {word for word, _ in oracles.boggle_paths(solution.board.tiles, words)}
    assert {found.word for found in solution.words} == expected
    assert "LINEN" not in expected
    assert "SIGNAL" not in expected
    assert "STILL" in expected


@pytest.mark.parametrize(
    ("rules", "minimum", "points"),
    [
        ("classic", 3, [1, 1, 2, 3, 5, 11, 11, 11]),
        ("big", 4, [1, 1, 2, 3, 5, 11, 11, 11]),
        ("super-big", 4, [1, 1, 2, 3, 5, 11, 18, 20]),
        ("word-hunt", 3, [100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
    ],
)
def test_rules(rules, minimum, points):
    row = "ABCDEFGHIJ"
    solution = solved(f"{row}/", [row[:n] for n in range(1, 11)], rules, min_length=None)
    assert [found.score for found in solution.words][::-1] == points[minimum - 3 :]
    assert RULES[rules].min_length == minimum


def test_a_lone_q():
    words = ["quit", "qit"]
    assert words_on("qi/xt", words) == ["QUIT"]
    assert words_on("qi/xt", words, plain_q=True) == ["QIT"]
    assert words_on("qi/xt", words, "word-hunt") == ["QIT"]
    assert words_on("qu i/x t", words, plain_q=True) == ["QUIT"]


def test_accents_match_plain_letters_unless_the_board_has_them():
    assert words_on("ca/fe", ["café", "cafe"]) == ["CAFE"]
    assert words_on("añ/ox", ["ano", "año"]) == ["AÑO"]


def counting_steps(limit):
    """A progress callback that fails a search which goes on for too long."""
    steps = iter(range(limit))
    return lambda _: next(steps)


@pytest.mark.parametrize(
    ("board", "words", "longest"),
    [
        ("aaaaaa/" * 6, ["a" * n for n in range(1, 80)], 36),
        ("aaaaaaaaaa/" * 10, ["a" * n for n in (99, 100, 101, 400)], 100),
        ("aaa.aaa/" * 5, ["a" * n for n in range(1, 31)], 15),
        (
            "baaaa/" + "aaaaa/" * 4,
            ["b" + "a" * 24, "a" * 12 + "b" + "a" * 12, "b" + "a" * 9 + "b"],
            25,
        ),
        ("qqqq/" * 4, ["qu" * n for n in range(1, 30)], 32),
    ],
)
def test_repetitive_boards_do_not_hang(board, words, longest):
    solution = solved(board, words, progress=counting_steps(50_000))
    assert len(solution.words[0].word) == longest
    for found in solution.words:
        assert_legal(solution, found)


def test_cancel_reaches_the_path_search():
    calls = []

    def cancel_during_the_only_word(share):
        calls.append(share)
        if len(calls) > 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solved("aaa.aaa/" * 5, ["a" * 20], progress=cancel_during_the_only_word)


def test_a_seed_repeats_a_board():
    assert random_board(3, 7, seed=1) == random_board(3, 7, seed=1) != random_board(3, 7, seed=2)
    assert (random_board(3, 7).height, random_board(3, 7).width) == (3, 7)
    with pytest.raises(InputError, match="1000x1000"):
        random_board(1001, 1)
