import json

import pytest

from boggle import random_board, solve
from tests.paths import PUZZLES


def test_boggle(run, file):
    words = file("\ufeffRAM\r\n\r\narsine\r\nram\r\nam\r\nit's\r\n", "words.txt")
    out = run("boggle", PUZZLES / "boggle_3x3.txt", "--dictionary", words, "--json")[1]
    answer = json.loads(out)
    assert (answer["rows"], answer["columns"], answer["board"][1]) == (3, 3, ["B", "E", "S"])
    path = [[1, 1], [1, 2], [2, 3], [3, 2], [3, 1], [2, 2]]
    assert answer["words"] == [{"word": "ARSINE", "score": 3, "path": path}]
    assert "Skipped 1 dictionary entry" in answer["notes"][0]
    options = ("--dictionary", words, "--rules", "word-hunt", "--summary")
    assert run("boggle", "arm/bes/nim", *options)[1] == "1 words, 1400 points\n"


def test_boggle_random_with_a_seed(run):
    first, again = (run("boggle", "--random", "3x5", "--seed", 7)[1] for _ in range(2))
    assert first == again
    assert [len(row.split()) for row in first.splitlines()[:3]] == [5, 5, 5]


def test_the_command_line(run, file):
    players = [f"--player={n}={file(t, n)}" for n, t in {"A": "plaster pat", "B": "pat"}.items()]
    answer = json.loads(run("boggle", "pers/latg/sine/ters", *players, "--meanings", "--json")[1])
    shared = {"word": "PAT", "verdict": "shared", "score": 0}
    assert answer["players"][1] == {"name": "B", "score": 0, "words": [shared]}
    assert {type(word["meaning"]) for word in answer["words"]} == {str, type(None)}
    assert "A: 5 points\n  PLASTER: 5 points" in run("boggle", "pers/latg/sine/ters", *players)[1]
    assert [("CRAP" in run("boggle", "cr/pa", *flag)[1]) for flag in ([], ["--family"])] == [
        True,
        False,
    ]
    assert "CAT    1  ?=A" in run("boggle", "c?t")[1]
    good = run("boggle", "--random", "--seed", 1, "--at-least", 400, "--summary")[1]
    assert int(good.split()[0]) >= 400 > len(solve(random_board(seed=1)).words)
    for bad in (
        ["ab/cd", "--at-least", 3],
        ["ab/cd", "--player", "A"],
        ["ab/cd", players[0], players[0]],
    ):
        assert run("boggle", *bad)[:2] == (2, "")


@pytest.mark.parametrize(
    "options", ["--rules big", "--rules word-hunt", "--min-length 5", "--plain-q"]
)
def test_a_saved_board_is_played_by_its_own_rules(run, file, options):
    saved = run("boggle", "qats/line/ters", *options.split())[1]
    assert run("boggle", file(saved))[1] == saved
    assert run("boggle", file(saved), "--rules", "super-big")[1].count("Rules: super-big\n") == 1
