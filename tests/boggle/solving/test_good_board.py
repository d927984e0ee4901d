import json
from random import Random

import pytest

from boggle import random_board
from boggle.dice import DICE, faces, roll
from boggle.solving.choices import good_board
from wordsearch.common.work import unwatched


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ("4x4", "ANEQU/DUKS/YHRA/OEEA"),
        ("2x7", "DTSELIO/SBATISA"),
        ("3x3 --dictionary spanish", "SOE/UBI/STA"),
    ],
)
def test_a_seed_gives_the_board_that_it_always_has(run, options, rows):
    board = json.loads(run("boggle", "--random", *options.split(), "--seed", 1, "--json")[1])[
        "board"
    ]
    assert "/".join(map("".join, board)) == rows


def test_climbing_reaches_500_words_and_a_seed_repeats_it(run):
    command = ("boggle", "--random", "4x4", "--seed", 1, "--at-least", 500, "--json")
    first, again = (json.loads(run(*command)[1]) for _ in range(2))
    assert first == again and len(first["words"]) >= 500 and not first["notes"]


def test_a_die_that_is_thrown_again_shows_only_its_own_faces():
    dice = roll(4, 4, Random(1))
    shown = [{dice.with_die_thrown(at).tiles[at] for _ in range(80)} for at in range(16)]
    assert sorted(map(sorted, shown)) == sorted(sorted({*faces(die)}) for die in DICE[4, 4].split())


def test_climbing_gives_up_with_the_best(monkeypatch):
    monkeypatch.setattr("boggle.solving.choices._PATIENCE", 3000)

    def climbed(at_least):
        chance = Random(1)
        return good_board(lambda: roll(4, 4, chance), vowels, at_least, chance, unwatched)

    def vowels(board):
        return sum(tile in "AEIOU" for row in board.tiles for tile in row)

    assert climbed(0) == climbed(1) == (random_board(seed=1), ())
    board, (note,) = climbed(17)
    assert vowels(board) > vowels(random_board(seed=1)) and f"with {vowels(board)}." in note
