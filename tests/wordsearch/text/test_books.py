import json
import random

import pytest

from wordsearch import InputError, parse_puzzle
from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.work import unwatched
from wordsearch.reading.reader import parse_puzzles
from wordsearch.text import layout

WORDS = [word for word in load_dictionary("common").words if 5 < len(word) < 9]


def puzzles(total, shares_words=False):
    chance = random.Random(1)
    words = chance.sample(WORDS, 4)
    for _ in range(total):
        words = words if shares_words else chance.sample(WORDS, 4)
        rows = ["".join(chance.choices("BCDFGHJKLMNPRSTVW", k=8)) for _ in range(8)]
        for word, y in zip(words, chance.sample(range(8), 4), strict=True):
            rows[y] = word + rows[y][len(word) :]
        yield rows, words


def as_text(book, heading="Puzzle"):
    parts = ("\n".join(map(" ".join, rows)) + "\n\n" + "\n".join(words) for rows, words in book)
    return "".join(f"{heading} {at}\n\n{part}\n\n" for at, part in enumerate(parts, 1))


@pytest.fixture
def short_parts(monkeypatch):
    monkeypatch.setattr(layout, "_PART", 75)


@pytest.mark.parametrize("shares_words", [False, True])
def test_a_long_book_gives_each_puzzle_once_and_not_its_keys(short_parts, shares_words):
    book = list(puzzles(17, shares_words))
    text = as_text(book) + as_text([(rows, []) for rows, _ in book], "Solution")
    read = [found.read(unwatched).puzzle for found in parse_puzzles(text)]
    assert [(puzzle.grid.rows, list(puzzle.entries)) for puzzle in read] == book


def test_the_first_puzzle_comes_before_the_rest_are_looked_for(short_parts, monkeypatch):
    searched, find_grids = [], layout.find_grids
    monkeypatch.setattr(
        layout, "find_grids", lambda page, *rest: searched.extend(page) or find_grids(page, *rest)
    )
    next(parse_puzzles(as_text(puzzles(40))))
    assert len(searched) == 75


def test_past_the_limit_of_puzzles_that_is_named(monkeypatch, run, file):
    monkeypatch.setattr("wordsearch.values.reading.MAX_PUZZLES", 3)
    solved = json.loads(run("solve", path := file(as_text(puzzles(5))), "--json")[1])
    assert solved["puzzles"] == 3 and "limit of 3 puzzles" in " ".join(solved["notes"])
    assert (
        "limit of 3" in run("solve", path, "--puzzle", 4)[2]
        and "limit of 3" in run("check", path)[1]
    )


def test_a_list_over_the_limit_is_refused_and_is_no_second_grid(monkeypatch):
    monkeypatch.setattr("wordsearch.puzzle.MAX_ENTRIES", 2400)
    chance = random.Random(1)
    entries = ("".join(chance.choices("ABCDEFGHIKLMNOPRSTU", k=7)) for _ in range(2500))
    with pytest.raises(InputError, match="limit of 2,400 entries"):
        parse_puzzle(as_text(puzzles(1)) + "\n".join(entries))


def test_equal_words_deep_in_a_long_list_are_no_grid():
    chance = random.Random(1)
    lengths = [4 + at % 5 for at in range(1500)]
    lengths[700:706] = [6] * 6
    entries = ["".join(chance.choices("bcdfgklmnpqxz", k=length)) for length in lengths]
    (found,) = parse_puzzles("CATXQW\nQZJKPL\nVBNMRT\n\ncat\n" + "\n".join(entries))
    assert found.read(unwatched).puzzle.grid.height == 3


def test_a_first_row_that_spells_a_word_is_a_close_call():
    rows = ["SUNFLOWERS", "QZJKVXWBCD", "TULIPQZJKV", "XWBCDDAISY", "KVXQZJWBCD"]
    reading = next(parse_puzzles("\n".join(rows) + "\n\ntulip\ndaisy")).read(unwatched)
    heights = {reading.puzzle.grid.height, reading.close_call.other.grid.height}
    assert heights == {4, 5} and "SUNFLOWERS" in reading.puzzle.notes[0]
