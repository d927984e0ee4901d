"""Seeded worksheets as teachers and websites lay them out, and how well they are read.

`python -m tests.worksheets [COUNT [FIRST_SEED]]` prints the figures, and with `-v` each failure.
"""

import random
import string
import sys
from collections import Counter
from typing import NamedTuple

from tests.oracles import STEPS
from wordsearch import InputError, parse_puzzle
from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.spelling import letters

TITLES = [
    "Animals", "Summer Fun", "Thanksgiving", "The Solar System", "Week 12 Spelling", "Halloween",
    "Under the Sea Word Search", "Mrs Okafor's Class", "Dinosaurs!", "Weihnachten", "Los animales",
    "Things in a kitchen", "Unit 4: Habitats", "Word Search", "Pokemon", "Back to School",
]  # fmt: skip
NAME_LINES = ["Name: ______", "Name: ______  Date: ______", "Name ________", "NAME:  CLASS:"]
INSTRUCTIONS = [
    "Find the words hidden in the grid.", "Circle each word when you find it",
    "Words may go across, down or diagonally.", "Can you find them all?",
    "How many can you spot",
    "Look carefully, because some of them run backwards!", "Busca las palabras en la sopa",
]  # fmt: skip
HEADINGS = ["Word Bank", "Words to find:", "WORD LIST", "Find these words:", "Words"]
FOOTERS = [
    "Good luck!", "Have fun", "www.example.com", "© 2024 Example Press", "Page 1", "Well done.",
    "Copyright 2023 Example Press", "Check your answers with a partner", "Room 12, Hill School",
]  # fmt: skip
CASES = [str.upper, str.lower, str.title]


class Worksheet(NamedTuple):
    text: str
    rows: list[str]
    entries: list[str]
    faulty_line: int | None
    """The line of a row with a letter too many or too few."""


def hide(chance, words, height, width):
    """Random letters with as many of the words as fit, and those words."""
    cells, hidden = {}, []
    for word in words:
        for _ in range(50):
            down, across = chance.choice(list(STEPS.values()))
            y, x = chance.randrange(height), chance.randrange(width)
            path = {(y + down * at, x + across * at): c for at, c in enumerate(letters(word))}
            if all(
                0 <= y < height and 0 <= x < width and cells.get((y, x), c) == c
                for (y, x), c in path.items()
            ):
                cells |= path
                hidden.append(word)
                break
    filler = string.ascii_uppercase
    rows = [
        [cells.get((y, x)) or chance.choice(filler) for x in range(width)] for y in range(height)
    ]
    return ["".join(row) for row in rows], hidden


def _title(chance, words, width):
    """A stock title, or words that are exactly as long as a row."""
    if chance.random() < 0.6:
        return chance.choice([str, str, *CASES])(chance.choice(TITLES))
    first = chance.choice([word for word in words[::7] if len(word) <= width])
    rest = width - len(first) - chance.randrange(2)
    second = [word for word in words[::7] if len(word) == rest > 2]
    return chance.choice([str.upper, *CASES])(f"{first} {chance.choice(second or [''])}".strip())


def _bank(chance, entries):
    layout = chance.choice(["lines", "lines", "numbered", "bullets", "columns", "\t", ", ", " "])
    if layout in ("lines", "numbered", "bullets"):
        mark = {"lines": "", "numbered": "{}. ", "bullets": "- "}[layout]
        return [mark.format(number) + entry for number, entry in enumerate(entries, 1)]
    per_line = chance.choice([2, 3, 4] if layout in ("columns", "\t") else [4, 6, 99])
    lines = [entries[at : at + per_line] for at in range(0, len(entries), per_line)]
    if layout == "columns":
        return ["".join(entry.ljust(22) for entry in line).rstrip() for line in lines]
    return [layout.join(line) for line in lines]


def worksheet(seed):
    chance, dictionary = random.Random(seed), load_dictionary("common").words
    width = chance.randint(8, 16)
    height = width if chance.random() < 0.6 else chance.randint(8, 16)
    words = [word for word in chance.sample(dictionary, 60) if 3 <= len(word) <= width]
    wanted = words[: chance.randint(5, 14)]
    if chance.random() < 0.2:
        wanted[0] = " ".join(sorted(words[15:], key=len)[:2])
    rows, entries = hide(chance, wanted, height, width)
    if chance.random() < 0.3:  # listed, but never put in
        entries.append(words[-1] if " " not in wanted[0] else chance.choice(dictionary))
    chance.shuffle(entries)
    entries = list(map(chance.choice(CASES), dict.fromkeys(entries)))

    separator = chance.choice(["", "", " ", ",", "\t"])
    in_case = chance.choice([str.upper] * 3 + [str.lower])
    grid = [separator.join(in_case(row)) for row in rows]
    slip, at = chance.choice([None] * 7 + ["added", "dropped", "space"]), chance.choice([0, -1, 3])
    row, place = list(grid[at].replace(separator or "-", "")), chance.randrange(1, width)
    if slip == "added":
        grid[at] = separator.join([*row[:place], row[place - 1], *row[place:]])
    elif slip == "dropped":
        grid[at] = separator.join(row[:place] + row[place + 1 :])
    elif slip == "space" and separator in ("", " "):
        halves = separator.join(row[:place]), separator.join(row[place:])
        grid[at] = ("" if separator else " ").join(halves)

    def maybe(choices, share=0.5):
        return [chance.choice(choices)] if chance.random() < share else []

    top = [maybe(NAME_LINES, 0.3), maybe([_title(chance, dictionary, width)], 0.7)]
    top = [*chance.sample(top, 2), maybe(INSTRUCTIONS)]
    body = [grid, maybe(HEADINGS) + _bank(chance, entries)][:: chance.choice([1, 1, -1])]
    blank_share, lines = chance.choice([0, 0.5, 1, 1]), []
    for part in filter(None, [*top, *body, maybe(FOOTERS)]):
        lines += [""] * (bool(lines) and chance.random() < blank_share)
        if part is grid:
            first_row = len(lines) + 1
        lines += part
    faulty_line = first_row + at % height if slip in ("added", "dropped") else None
    return Worksheet("\n".join(lines), rows, entries, faulty_line)


def verdict(sheet):
    """`right`, `noted` if wrong with a message that names the text, or else `silent`."""
    lines = sheet.text.splitlines()
    try:
        puzzle = parse_puzzle(sheet.text)
    except InputError as error:
        return (
            "right"
            if error.line == (sheet.faulty_line or -1)
            else "noted"
            if error.line
            else "silent"
        )
    said = letters(" ".join(puzzle.notes))
    if sheet.faulty_line:
        differences = {letters(lines[sheet.faulty_line - 1])}
    else:
        differences = {*puzzle.grid.rows} ^ {*sheet.rows}
        differences = differences or {*map(letters, puzzle.entries)} ^ {
            *map(letters, sheet.entries)
        }
    if not differences:
        return "right"
    return "noted" if any(text[:15].replace(" ", "") in said for text in differences) else "silent"


def measure(seeds, is_verbose=False):
    verdicts = Counter()
    for seed in seeds:
        verdicts[outcome := verdict(sheet := worksheet(seed))] += 1
        if is_verbose and outcome != "right":
            print(f"--- seed {seed}: {outcome}\n{sheet.text}")
    return verdicts


if __name__ == "__main__":
    count, first = [*(int(word) for word in sys.argv[1:] if word.isdigit()), 0, 0][:2]
    print(dict(measure(range(first, first + (count or 5000)), "-v" in sys.argv)))
