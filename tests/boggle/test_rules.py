"""Letter values and bonus tiles, and word lists in other languages."""

import json
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boggle
from boggle.board import BONUSES
from boggle.reading.reader import parse_boards
from boggle.rules import RULES
from boggle.solving.best_paths import words_through
from boggle.solving.choices import Choices
from boggle.solving.solver import solve_with
from tests import oracles
from wordsearch import InputError, Point, parse_puzzle, solve
from wordsearch.common.dictionary import Dictionary
from wordsearch.common.work import unwatched

WITH_VALUES = [name for name, rules in RULES.items() if rules.values]


cells = st.tuples(st.integers(0, 2), st.integers(0, 2)).map(lambda pair: Point(*pair))
tiles = st.lists(st.sampled_from([*"AAKKU?.", "QU", "KA"]), min_size=3, max_size=3).map(tuple)


def scores(text, rules, **bonuses):
    cells = {Point(int(at[1]), int(at[3])): name for at, name in bonuses.items()}
    solution = boggle.solve(boggle.parse_board(text), rules=rules, bonuses=cells)
    return {found.word: found.score for found in solution.words}


def test_the_scores_that_the_games_show():
    assert scores("hast/xrei", "ruzzle", x0y0="DW", x2y0="DW", x3y1="TW")["HASTIER"] == 135
    assert scores("qe/ne", "friends", x0y0="TL", x0y1="TW")["QUEEN"] == 105
    assert scores("zi/sp", "wordament")["ZIPS"] == 16
    assert scores("Values: 1,2=2 2,1=2\nres/ela", "wordament")["RESALE"] == 26


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ("ruzzle", [10, 10, 10, 15, 20, 25, 30, 35, 40, 45]),
        ("friends", [10, 10, 10, 13, 16, 20, 25, 30, 35, 40]),
        ("word-blitz", [13, 14, 16, 19, 21, 24, 26, 28, 30, 32]),
        ("wordament", [10, 10, 10, 15, 20, 20, 25, 25, 25, 25]),
    ],
)
def test_what_length_adds_to_tiles_worth_ten(rules, points):
    assert [RULES[rules].points(letters, 10) for letters in range(2, 12)] == points


@settings(max_examples=150)
@given(
    st.tuples(tiles, tiles, tiles),
    st.lists(st.text("AKQU", min_size=2, max_size=6), min_size=1, max_size=12),
    st.dictionaries(cells, st.sampled_from(list(BONUSES)), max_size=4),
    st.dictionaries(cells, st.integers(1, 9), max_size=2),
    st.sampled_from(WITH_VALUES),
)
def test_each_word_takes_its_best_path_as_brute_force_does(rows, words, bonuses, values, name):
    rules = RULES[name]

    def score(word, path):
        printed = values if name == "wordament" else {}
        times = [BONUSES.get(bonuses.get((x, y)), (1, 1)) for y, x in path]
        worths = [printed.get((x, y), rules.value_of(rows[y][x])) for y, x in path]
        total = sum(worth * letter for worth, (letter, _) in zip(worths, times, strict=True))
        return rules.points(len(word), total * prod(whole for _, whole in times))

    every = [
        (word, path, score(word, path)) for word, path in oracles.boggle_paths(rows, set(words))
    ]
    board = boggle.Board(rows).with_bonuses(bonuses).with_values(values)
    solution = solve_with(board, Dictionary.from_words(words), name, 2, False, False, unwatched)
    through = words_through(solution, Point(1, 1), unwatched)
    for found_words, paths in (
        (solution.words, every),
        (through, [e for e in every if (1, 1) in e[1]]),
    ):
        best = {word: max(s for other, _, s in paths if other == word) for word, *_ in paths}
        assert {found.word: found.score for found in found_words} == best
        assert all((f.word, [(y, x) for x, y in f.path], f.score) in paths for f in found_words)
    assert [f.score for f in solution.words] == sorted(f.score for f in solution.words)[::-1]


def test_the_command_takes_bonuses_and_its_output_keeps_them(run, file):
    options = ("--bonus", "2,1=tw", "--bonus", "1,2=3L")
    plain = json.loads(run("boggle", "cat/ose", *options, "--json")[1])
    bonuses = [{"row": 1, "column": 2, "bonus": "TL"}, {"row": 2, "column": 1, "bonus": "TW"}]
    assert (plain["bonuses"], plain["words"][-1]["score"]) == (bonuses, 1)
    assert json.loads(run("boggle", "cat/ose", "--json")[1])["bonuses"] == []
    text = run("boggle", "cat/ose", *options, "--rules", "friends")[1]
    for saved in (text, json.dumps(plain)):
        assert run("boggle", file(saved), "--rules", "friends")[1] == text
    assert parse_boards(text)[0].read().rules == "friends"
    again = json.loads(run("boggle", file(text), "--bonus", "1,2=DW", "--json")[1])
    assert [cell["bonus"] for cell in again["bonuses"]] == ["DW", "TW"]
    for bad in ("3,1=DL", "0,1=DL", "1,1=XL", "DL"):
        assert run("boggle", "cat/ose", "--bonus", bad)[:2] == (2, "")


def test_a_bonus_off_the_board_is_refused():
    with pytest.raises(InputError, match="outside the 2x3 board"):
        scores("cat/ose", "ruzzle", x3y0="DL")


def words_on(text, dictionary):
    return {
        found.word for found in boggle.solve(boggle.parse_board(text), dictionary=dictionary).words
    }


def test_spanish_keeps_its_own_letter_and_french_drops_its_accents():
    assert ("NIÑO" in words_on("ni/ño", "spanish"), "NINO" in words_on("ni/no", "spanish")) == (
        True,
        False,
    )
    assert {"ETE", "TETE"} <= words_on("te/et", "french") and "ÉTÉ" in words_on("té/ét", "french")
    referee = Choices("spanish", "classic", None, False, False).referee(
        boggle.parse_board("an/ox"), unwatched
    )
    assert [referee.verdict(word) for word in referee.words_in("año ano")] == [
        "not-on-board",
        "scores",
    ]
    found = solve(parse_puzzle("QZJKVXQZ\nCABALLOZ\nZJKVXQZJ"), dictionary="spanish").results
    assert found[0].word == "CABALLO"


def rolled(dictionary, seed):
    choices = Choices(dictionary, "classic", None, False, False)
    return choices.roll((4, 4), 0, seed, unwatched).board


def test_a_roll_has_the_letters_of_its_list(file):
    russian = file("кошка\nсобака\nлошадь\nкорова\nмышь", "ru.txt")
    assert set("".join(map("".join, rolled(russian, 1).tiles))) <= set("КОШАСБЛДЬРВМЫ")
    french = ["".join(map("".join, rolled("french", seed).tiles)) for seed in range(30)]
    assert all(board.isascii() and sum(map(board.count, "AEIOU")) > 3 for board in french)
    english = file("cat\ndog\nhorse", "en.txt")
    assert rolled(english, 7) == rolled("common", 7) == boggle.random_board(seed=7)


def test_bonuses_may_take_several_lines_and_unknown_rules_get_a_note():
    (found,) = parse_boards("ab\ncd\nBonuses: 1,1=DL\rBonuses: 2,2=TW\nRules: ruzle")
    assert dict(found.read().board.bonuses) == {Point(0, 0): "DL", Point(1, 1): "TW"}
    assert "ruzle" in found.read().notes[0]


@pytest.mark.parametrize(
    ("board", "words", "accents", "found", "said"),
    [
        ("tal/ivo", "talo\ntäti\nvalo\nlävi\nvöi", "auto", ["TALO", "VALO"], "as letters of their"),
        ("tal/ivo", "talo\nlävi", "plain", ["LAVI", "TALO"], ""),
        ("caf/ste", "café\nété\nfête", "auto", ["CAFE"], "É, Ê are played as plain"),
        ("caf/ste", "café\ncat", "own", ["CAT"], ""),
        ("чаи/ток", "чай\nток", "plain", ["ТОК"], ""),
        ("an/ox", "año\nnao", "plain", ["NAO"], ""),
    ],
)  # fmt: skip
def test_a_list_shows_which_letters_are_its_own(run, file, board, words, accents, found, said):
    flags = ("--dictionary", file(words), "--accents", accents, "--json")
    answer = json.loads(run("boggle", board, *flags)[1])
    assert sorted(word["word"] for word in answer["words"]) == found
    assert said in " ".join(answer["notes"]) and bool(answer["notes"]) == bool(said)
