import random
import string
from itertools import pairwise

from hypothesis import assume, example, given
from hypothesis import strategies as st

from tests import oracles
from wordsearch import Grid, InputError, Puzzle, parse_puzzle, solve
from wordsearch.puzzle import split_repeats
from wordsearch.text import saved_format

ALPHABETS = [string.ascii_uppercase, "АБВГДЕЖЗИКЛМНОПРСТУФ", "ABCČDEÉFGHIKLMNŇOPRŘSŠTUŽ"]
SEPARATORS = ["", " ", "  ", "\xa0", "\t", ",", ";", ", "]


PIECES = [*"AAABBCab1 \t,;|.-+*#:\"'[](){}é\u0301ß\n\n\n\n", "CAT", "ABC\n", "A B C\n", "3 3\n"]


def random_puzzle(chance):
    """Rows, perhaps with a corner cut off and a hole, and entries that they hold."""
    alphabet = chance.choice(ALPHABETS)
    height, width = chance.randint(6, 13), chance.randint(6, 13)
    is_shaped = chance.random() < 0.3
    rows = [
        "".join(
            " " if is_shaped and (x + y < 3 or (x, y) == (4, 4)) else chance.choice(alphabet)
            for x in range(width)
        )
        for y in range(height)
    ]
    entries = {}
    for _ in range(chance.randint(3, 9)):
        lines = list(oracles.straight_lines(rows, chance.randint(4, max(height, width) - 1)))
        text = chance.choice(lines)[0]
        entries[text] = text
    return rows, list(entries)


def write_grid(chance, rows):
    separator = chance.choice(SEPARATORS)
    filler = chance.choice("-+*. ")
    if filler == " " and separator.strip(" \xa0"):
        filler = ""
    lines = [separator.join(filler if c == " " else c for c in row) for row in rows]
    double_spaced = chance.random() < 0.15 and not (separator == "" and filler == " ")
    return ("\n\n" if double_spaced else "\n").join(lines)


def write_bank(chance, entries):
    """The bank's text, and its entries as written."""
    layout = chance.choice(["lines", "numbered", "bullets", "columns", ", ", ";", "\t", " "])
    if layout != " " and chance.random() < 0.4:
        entries = [*entries[:-1], f"{entries[-1][:2]} {entries[-1][2:]}"]
    if layout == "columns":
        lines = ["".join(e.ljust(17) for e in entries[at : at + 3]) for at in range(0, 9, 3)]
    elif layout in ("lines", "numbered", "bullets"):
        mark = {"lines": "", "numbered": "{}. ", "bullets": "- "}[layout]
        lines = [mark.format(number) + entry for number, entry in enumerate(entries, 1)]
    else:
        lines = [layout.join(entries)]
    return "\n".join(filter(None, lines)), entries


@given(st.integers())
def test_random_layouts_read_back_the_same(seed):
    chance = random.Random(seed)
    rows, entries = random_puzzle(chance)
    # Two entries that the grid spells end to end are as good a phrase as any.
    assume(not any(oracles.placements(rows, a + b) for a, b in pairwise(entries)))
    grid = chance.choice([str.upper, str.lower])(write_grid(chance, rows))
    bank, entries = write_bank(chance, [*map(chance.choice([str, str.lower, str.title]), entries)])
    size = f"{len(rows)}x{len(rows[0])}\n", f"{len(rows[0])} {len(rows)}\n"
    top = chance.choice(["", "", "My Puzzle\n\n", "WORD SEARCH\n===========\n", *size])
    is_gappy = " " in "".join(rows)
    between = chance.choice(["\n\n", "\n#\n", "\n\n\n", "\n=====\n", *["\n"] * (not is_gappy)])
    heading = chance.choice(["", "", "Words to find:\n", "Word Bank\n"])
    where = chance.choice(["after", "after", "before", "second file"])
    if where == "after":
        text, words = top + grid + between + heading + bank, None
    elif where == "before":
        text, words = top + heading + bank + between + grid, None
    else:
        text, words = top + grid, heading + bank
    puzzle = parse_puzzle(text.replace("\n", chance.choice(["\n", "\r\n"])), words)
    assert (puzzle.grid.rows, list(puzzle.entries)) == (rows, entries), text


PIECES += ["Words:", "Answer Key", "1. ", "  ", "5x5", '{"puzzle":', "0", "²", "٣"]


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=40).map("".join)))
@example("²\n٣ ٣\nABC")
def test_any_text_gives_a_puzzle_or_the_input_error(text):
    for arguments in ((text,), ("ABC\nDEF", text)):
        try:
            puzzle = parse_puzzle(*arguments)
        except InputError as error:
            assert error.cause
        else:
            assert len(solve(puzzle._replace(entries=(*puzzle.entries, "A"))).results) > 0


@given(
    st.integers(1, 5).flatmap(
        lambda width: st.lists(st.text("AB1 ßЖ", min_size=width, max_size=width), min_size=1)
    ),
    st.lists(st.text("AaB1é \"',;:#.-<=", min_size=1, max_size=6), max_size=6),
)
def test_saved_text_reads_back_the_same(rows, entries):
    grid = Grid.from_rows(rows)
    puzzle = Puzzle(grid, split_repeats(grid, entries)[0])
    assert parse_puzzle(saved_format.to_text(puzzle)) == puzzle
    titled = puzzle._replace(title="# " + " ".join("".join(entries).split()) + "!")
    assert parse_puzzle(saved_format.to_text(titled)) == titled
