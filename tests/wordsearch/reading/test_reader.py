"""What the reader gives beside the grid and the words, and how often it is right."""

import json
import random

import pytest

from tests import worksheets
from wordsearch import parse_puzzle
from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.work import unwatched
from wordsearch.reading.reader import parse_puzzles
from wordsearch.text import bits, grid_search

GRID = "TIGERQ\nXOTTER\nBVZEKW\nEMULPA\nANTJSL\nRHCFDY"
OTHER = "Q W O T T E R\nZ K V B N M X\nJ H G F D S P\nC X Z L K Y U\nP W Q R V B N"


@pytest.mark.parametrize(("has_grid", "least"), [(True, 0.98), (False, 0.96)])
def test_generated_worksheets(has_grid, least):
    verdicts = worksheets.measure(range(300), has_grid)
    assert verdicts["right"] + verdicts["right, in doubt"] >= least * verdicts.total()
    assert verdicts["right"] >= 0.9 * verdicts.total()
    assert verdicts["wrong and sure"] <= 2


@pytest.mark.parametrize(
    ("top", "title"),
    [
        ("Wild things", "Wild things"),
        ("Name: ______\n\n== Wild things ==\nCircle each word when you find it", "Wild things"),
        ("Title: Wild things,,,,", "Wild things"),
        ("W I L D   T H I N G S\n", "WILD THINGS"),
        ("WORD SEARCH", ""),
        ("const grid = [", ""),
        ("Find the animals.", ""),
    ],
)
def test_titles(top, title):
    puzzle = parse_puzzle(f"{top}\n{GRID}\n\ntiger\nemu")
    assert (puzzle.title, puzzle.entries) == (title, ("tiger", "emu"))


def book(seed, template, between):
    """A text of three puzzles, and each one's title, rows and words."""
    chance, puzzles, pages = random.Random(seed), [], []
    side, separator = chance.randint(8, 12), chance.choice(["", " ", ","])
    for title in ("At Home", "By the River", "Far Away"):
        words = [w for w in chance.sample(load_dictionary("common").words, 30) if 4 < len(w) < 8]
        rows, words = worksheets.hide(chance, words[:6], side + seed % 2, side)
        grid = "\n".join(map(separator.join, rows))
        key = "\n".join(separator.join(c if c in words[0] else "+" for c in row) for row in rows)
        pages.append(template.format(title=title, grid=grid, words="\n".join(words), key=key))
        puzzles.append((title * ("title" in template), rows, tuple(words) * ("words" in template)))
    return between.join(pages), puzzles


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("template", "between"),
    [
        ("{title}\n\n{grid}\n\n{words}", "\n\n"),
        ("{title}\n{words}\n\n{grid}", "\n\n"),
        ("{grid}\n#\n{words}", "\n\n"),
        ("{grid}\n{words}", "\n-----\n"),
        ("{grid}", "\n\n"),
        ("{title}\n{grid}\n\n{words}\n\nAnswers\n{key}", "\n\n\n"),
        ("{grid}\n\n{key}\n\n{words}", "\n\n"),
    ],
)
def test_every_puzzle_of_a_file_is_found_and_no_key(seed, template, between):
    text, expected = book(seed, template, between)
    puzzles = [found.read(unwatched).puzzle for found in parse_puzzles(text)]
    assert [(p.title, p.grid.rows, p.entries) for p in puzzles] == expected


def test_a_bank_of_equally_long_numbers_is_no_second_grid():
    chance = random.Random(1)
    rows = ["".join(chance.choices("0123456789", k=10)) for _ in range(10)]
    numbers = [row[at : at + 6] for row in rows for at in (0, 3)]
    (found,) = parse_puzzles("\n".join([*rows, "", *numbers]))
    assert found.read(unwatched).puzzle.entries == tuple(numbers)


def test_choosing_a_puzzle_on_the_command_line(run, file):
    text, puzzles = book(0, "{title}\n\n{grid}\n\n{words}", "\n\n")
    first, last = (
        json.loads(run("solve", file(text), "--json", *more)[1]) for more in ([], ["--puzzle", 3])
    )
    assert (first["puzzles"], last["title"], last["grid"]) == (3, *puzzles[2][:2])
    assert ("first of 3 puzzles" in first["notes"][0], last["notes"]) == (True, [])
    assert "no puzzle 4: it holds 3 puzzles" in run("solve", file(text), "--puzzle", 4)[2]


def test_a_close_call_names_its_line_and_keeps_the_other_reading():
    (found,) = parse_puzzles(f"ZOLTAN\n{GRID}\n\ntiger\nemu")
    puzzle, _, call, *_ = found.read(unwatched)
    assert call.question == 'Is "ZOLTAN" a row of the grid?'
    assert {puzzle.grid.height, call.other.grid.height} == {6, 7}
    assert '"ZOLTAN"' in puzzle.notes[0]


@pytest.mark.parametrize(("bank", "doubtful"), [("tiger", [[2, 2, ["O"]]]), ("tiger\nx0t", [])])
def test_a_lone_digit_is_doubtful_unless_an_entry_has_it(run, file, bank, doubtful):
    answer = json.loads(run("solve", file(f"{GRID.replace('O', '0')}\n\n{bank}"), "--json")[1])
    assert [list(cell.values()) for cell in answer["doubtful"]] == doubtful


def test_reading_reports_progress_and_can_be_cancelled():
    def stop_halfway(share):
        if share > 0.4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        next(parse_puzzles(f"{GRID}\n\ntiger", None, stop_halfway))


def test_a_long_bank_costs_few_looks_and_a_short_one_no_sweep(monkeypatch):
    chance, looks, settle = random.Random(1), [], grid_search._settle
    rows = ["".join(chance.choices("BCDFGHJK", k=40)) for _ in range(40)]
    monkeypatch.setattr(grid_search, "_settle", lambda *given: looks.append(1) or settle(*given))
    monkeypatch.setattr(bits, "occurring", None)
    puzzle = parse_puzzle(
        "\n".join(
            ["Title", "", *rows, "", *(row[:3] + row[: at % 2] for at, row in enumerate(rows))]
        )
    )
    assert (puzzle.grid.height, len(looks)) == (40, 1)


def test_a_grid_that_stands_twice_is_read_once_and_says_so():
    (found,) = parse_puzzles(f"{GRID}\n\ntiger\n\n{GRID}\n\nemu")
    puzzle = found.read(unwatched).puzzle
    assert (puzzle.entries, "more than once" in puzzle.notes[0]) == (("tiger", "emu"), True)


def test_json_in_a_file_is_the_json_that_is_printed(run, file, tmp_path):
    text = f"{GRID.replace('O', '0')}\n\ntiger\n\n{OTHER}\n\notter"
    printed = json.loads(run("solve", file(text), "--json", "--output", tmp_path / "a.json")[1])
    assert printed["doubtful"] and printed == json.loads((tmp_path / "a.json").read_text())
