import json
from itertools import islice

import pytest

from boggle import random_board
from boggle.dice import rolls
from boggle.solving.choices import Choices
from boggle.solving.good_board import good_board
from wordsearch.common.progress import unwatched


@pytest.mark.parametrize("choices", [("classic", None, False, False), ("big", 2, True, True)])
def test_rolls_are_counted_as_the_solver_would(choices):
    choices = Choices("common", *choices)
    count = choices._quick_count()
    for board in (b for size in ((4, 4), (6, 6), (2, 7)) for b in islice(rolls(*size, 1), 12)):
        assert count(board) == len(choices.referee(board, unwatched).solution.words)


def test_a_seed_gives_its_good_board_however_slow_the_machine(run):
    out = run("boggle", "--random", "4x4", "--seed", 1, "--at-least", 500, "--json")[1]
    wanted = next(islice(rolls(4, 4, 1), 1629, None))
    assert [tuple(row) for row in json.loads(out)["board"]] == list(wanted.tiles)


def test_rolling_for_a_good_board_gives_up_with_the_best(monkeypatch):
    monkeypatch.setattr("boggle.solving.good_board._PATIENCE", 3 * 16)

    def roll(at_least):
        words = iter([5, 9, 2, 20])
        return good_board(rolls(4, 4, 1), lambda _: next(words), at_least)

    assert roll(5) == (random_board(seed=1), ())
    board, (note,) = roll(10)
    assert (board, "in 3 rolls" in note, "with 9." in note) == (roll(9)[0], True, True)
