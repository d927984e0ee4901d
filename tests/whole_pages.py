"""Whole drawn pages and game screens, and how often the whole answer to them is right.

`python -m tests.whole_pages 1000 60` measures 60 of them, from the seed 1000. A page's kind goes by
its seed, so a multiple of `len(KINDS)` has as many of each.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from tests.drawn.cameras import camera_for
from tests.drawn.games import draw_game
from tests.drawn.page import SHAPES, Drawing
from tests.drawn.sheets import draw_sheet
from tests.pictures import encoded
from wordsearch import InputError, solve
from wordsearch.common.work import unwatched
from wordsearch.photos.training.canvas import Dice
from wordsearch.reading.reader import parse_puzzles
from wordsearch.solving.account import with_account
from wordsearch.solving.report import as_json

PENS = ("clean", "marked", "struck", "crossed off", "opaque", "scrawled", "table")
LISTS = ("blurred", "small", "pale", "logo", "one word", "no list")
GAMES = ("lit", "recoloured", "bars", "screen", "quiz")
EDGES = ("three letters", "numbered", "crowded", "curled", "inset", *SHAPES)
INCOMPLETE = ("cut", "covered", "steep")
"""Part of these is out of view, so all that can be right is to say so."""
KINDS = (*PENS, *LISTS, *GAMES, *EDGES, *INCOMPLETE)


class Page(NamedTuple):
    image: Image.Image
    rows: list[str]
    words: list[str]
    left: list[str]
    found: tuple[str, ...] = ()
    regions: Callable[[], Image.Image] | None = None
    """Draws the picture in black, but red where an entry is and green in the grid's cells."""


def draw_page(seed, kind=None):
    dice, kind = Dice(f"whole page {seed}"), kind or KINDS[seed % len(KINDS)]
    columns = dice.randint(8, 11) if kind in GAMES else dice.randint(9, 14)
    rows = columns if kind in SHAPES or dice.chance(0.7) else dice.randint(8, 14)
    rows += dice.randint(1, 4) * (kind == "egg")
    page = Drawing(dice, kind, columns, rows)
    (draw_game if kind in GAMES else draw_sheet)(page)
    camera = camera_for(page, kind in GAMES)

    def regions():
        draw = ImageDraw.Draw(image := Image.new("RGB", page.image.size))
        for centre in map(page.centre, page.cells):
            draw.rectangle([*centre - 0.4 * page.step, *centre + 0.4 * page.step], "#00ff00")
        for box in page.boxes.values():
            draw.rectangle(np.add(box, (-page.size, -3, page.size, 3)).tolist(), "red")
        return camera(image, (0, 0, 0))

    xs, ys = (range(min(along), max(along) + 1) for along in zip(*page.cells, strict=True))
    letters = ["".join(page.cells.get((x, y), " ") for x in xs) for y in ys]
    return Page(camera(page.image), letters, page.words, page.left, tuple(page.found), regions)


def answer_to(page):
    """What `solve --json` prints."""
    reading = next(parse_puzzles(encoded(page.image, "JPEG", quality=85))).read(unwatched)
    solution = with_account(solve(reading.puzzle), reading.picture)
    return json.loads(as_json(solution, 1, reading.doubts, reading.picture))


def faults_in(answer, page):
    """What keeps an answer from being wholly right. Two done words may stay open, if flagged."""
    entries = answer["words"] if answer["source"] == "bank" else []
    read, found, done, flagged = (
        {entry["word"].upper().replace(" ", "") for entry in entries if entry.get(key)}
        for key in ("word", "matches", "done", "doubtful")
    )
    doubtful = {(cell["row"], cell["column"]) for cell in answer["doubtful"]}
    misread = [
        (y, x)
        for y, rows in enumerate(zip(answer["grid"], page.rows, strict=False), 1)
        for x, (letter, right) in enumerate(zip(*rows, strict=False), 1)
        if letter != right and (y, x) not in doubtful
    ]
    overlooked = read.intersection(page.found) - done
    faults = {
        "size": (answer["rows"], answer["columns"]) != (len(page.rows), len(page.rows[0])),
        "misread": misread[:4],
        "lost": set(page.left) - found,
        "extra": read - set(page.words),
        "called done": done.intersection(page.left),
        "left open": (len(overlooked) > 2 or overlooked - flagged) and overlooked,
    }
    return {name: fault for name, fault in faults.items() if fault}


def outcome(seed):
    """The faults in the answer to a seed's page, and whether it was called sure."""
    page = draw_page(seed)
    try:
        return faults_in(answer := answer_to(page), page), answer["sure"]
    except InputError as error:
        return {"refused": error.cause}, False


def measure(seeds):
    total = Counter()
    with Pool() as pool:
        outcomes = pool.map(outcome, seeds, chunksize=1)
    for seed, (faults, is_sure) in zip(seeds, outcomes, strict=True):
        kind = KINDS[seed % len(KINDS)]
        is_whole = kind not in INCOMPLETE
        total.update(pages=1, whole=is_whole, right=is_whole and not faults)
        total.update({"right and sure": is_whole and is_sure and not faults})
        total.update(
            {"sure but wrong": is_sure and bool(faults), "hide a word": "called done" in faults}
        )
        if faults and (is_whole or is_sure):
            print(f"{seed}, {kind}{', called sure' * is_sure}: {faults}")
    print("; ".join(f"{name} {count:d}" for name, count in total.items()))


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    measure(range(first, first + count))
