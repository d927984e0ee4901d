"""Whole drawn pages and game screens, and how often the whole answer to them is right.

`python -m tests.whole_pages 1000 60` measures 60 of them, from the seed 1000. A page's kind goes by
its seed, so a multiple of `len(KINDS)` has as many of each.
"""

import json
import sys
from collections import Counter
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tests.pictures import FONTS, INKS, encoded, font, photo
from wordsearch import Direction, InputError, Point, solve
from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.work import unwatched
from wordsearch.photos.training import pens
from wordsearch.photos.training.canvas import Canvas, Dice
from wordsearch.reading.reader import parse_puzzles
from wordsearch.solving.account import with_account
from wordsearch.solving.report import as_json

PAGES = ("clean", "marked", "struck", "opaque", "blurred", "small", "pale", "cut", "covered")
GAMES = ("lit", "recoloured", "bars", "screen")
EDGES = ("three letters", "shaped", "numbered", "triangle", "steep")
KINDS = (*PAGES, *GAMES, *EDGES)
INCOMPLETE = ("cut", "covered", "steep")
"""Part of these is out of view, so all that can be right is to say so."""
CAPTIONS = (
    "Find and circle all the words below.",
    "Words may run in any direction",
    "How many can you find?",
)


class Page(NamedTuple):
    image: Image.Image
    rows: list[str]
    words: list[str]
    left: list[str]


class _Drawing:
    def __init__(self, dice, kind):
        self.dice, self.kind = dice, kind
        self.face, self.pitch = dice.choice(FONTS), dice.randint(44, 60)
        self.side = 9 if kind in (*GAMES, "triangle") else dice.randint(10, 13)
        self.step = np.array(
            (self.pitch * 0.75, self.pitch * 1.5) if kind == "three letters" else (self.pitch,) * 2
        )
        self.cells, self.places = self._hide()
        self.words = sorted(self.places)
        is_unplayed = kind in ("clean", "screen", "three letters", "triangle")
        self.left = (
            self.words if is_unplayed else sorted(dice.sample(self.words, dice.randint(2, 4)))
        )
        self.found = [word for word in self.words if word not in self.left]
        self.corner, self.boxes = np.array((110, 300)), {}
        self.right, self.bottom = self.corner + self.step * self.side

    def _hide(self):
        dice, side, middle = self.dice, self.side, (self.side - 1) / 2
        is_inside = {
            "shaped": lambda x, y: np.hypot(x - middle, y - middle) < side / 2 + 0.1,
            "triangle": lambda x, y: x <= y,
        }.get(self.kind, lambda x, y: True)
        free = [Point(x, y) for y in range(side) for x in range(side) if is_inside(x, y)]
        alphabet = "DGO" if self.kind == "three letters" else "ABCDEFGHIJKLMNOPRSTUVWY"
        pool = [word for word in load_dictionary("common").words if 4 <= len(word) <= 8]
        if self.kind == "three letters":
            pool = ["GOOD", "GOGO", "DODO", "DOGGO", "ODDO"]
        cells, places, wanted = {}, {}, min(len(pool), dice.randint(8, 14), len(free) // 8)
        while len(places) < wanted:
            word, start, way = dice.choice(pool), dice.choice(free), dice.choice(list(Direction))
            line = [start.move_point(way.point_shift, at) for at in range(len(word))]
            pairs = dict(zip(line, word, strict=True))
            fits = all(cell in free and cells.get(cell, c) == c for cell, c in pairs.items())
            if fits and word not in places and len(pairs.keys() & cells.keys()) < 2:
                cells |= pairs
                places[word] = line
        return {cell: cells.get(cell) or dice.choice(alphabet) for cell in free}, places

    def centre(self, cell):
        return self.corner + (np.array(cell) + 0.5) * self.step

    def start(self, paper, is_list_beside):
        size = (
            self.right + (420 if is_list_beside else 110),
            self.bottom + (150 if is_list_beside else 480),
        )
        self.image = Image.new("RGB", tuple(map(round, size)), paper)
        self.draw = ImageDraw.Draw(self.image)

    def write(self, spot, text, size, colour="#181818", anchor="mm", face=None):
        self.draw.text(tuple(spot), text, colour, font(face or self.face, size), anchor)
        return self.draw.textbbox(tuple(spot), text, font(face or self.face, size), anchor)

    def write_list(self, left, top, columns, size, colour_of, bullet=""):
        case = self.dice.choice((str.upper, str.upper, str.lower, str.title))
        rows, leading = -(-len(self.words) // columns), size * self.dice.uniform(1.4, 1.8)
        width, is_centred = (self.right - left) / columns, not bullet and self.dice.chance(0.3)
        for at, word in enumerate(self.words):
            x, y = left + at // rows * width + is_centred * 4 * size, top + at % rows * leading
            if bullet:
                self.write((x - 8, y), bullet.format(at + 1), size, anchor="rm", face=FONTS[0])
            anchor = "mm" if is_centred else "lm"
            self.boxes[word] = self.write((x, y), case(word), size, colour_of(word), anchor)

    @property
    def list_box(self):
        boxes = np.array(list(self.boxes.values()))
        return tuple(map(int, (*boxes[:, :2].min(axis=0) - 12, *boxes[:, 2:].max(axis=0) + 12)))

    def sheet(self):
        dice, kind = self.dice, self.kind
        is_beside = kind in ("shaped", "triangle") or (kind != "cut" and dice.chance(0.3))
        self.start("white", is_beside)
        self.write((110, 50), "Name: ______________      Date: ________", 24, anchor="lm")
        title = dice.choice(
            ("Word Search", dice.choice(self.words).title() + " Time", " ".join(self.words[:2]))
        )
        self.write(
            (self.image.width / 2, 140), title, 58, dice.choice(("black", "#c04010")), face=FONTS[2]
        )
        self.write((self.image.width / 2, 225), dice.choice(CAPTIONS), 25)
        self.write((self.image.width / 2, self.image.height - 40), "Puzzle 17", 20)
        is_ruled = kind not in EDGES and dice.chance(0.3)
        for cell, letter in self.cells.items():
            self.write(self.centre(cell), letter, round(self.pitch * 0.6))
            if is_ruled:
                self.draw.rectangle(
                    [*self.centre(cell) - self.step / 2, *self.centre(cell) + self.step / 2],
                    None,
                    "grey",
                )
        if kind == "numbered":
            for at in range(self.side):
                for cell in ((at, -1), (-1, at)):
                    self.write(
                        self.centre(cell) + dice.gauss(0, 2), str(at + 1), 26, "#777", face=FONTS[1]
                    )
        size = 15 if kind == "small" else dice.randint(22, 28)
        colour = "#c4c4c4" if kind == "pale" else "#181818"
        bullet = "" if kind in EDGES else dice.choice(("", "", "•", "□", "○", "{}."))
        if is_beside:
            gap = {"shaped": 20, "triangle": 220}.get(kind, 90)
            self.write_list(
                self.right + gap, self.corner[1] + self.pitch / 2, 1, size, lambda _: colour, bullet
            )
        else:
            self.write_list(
                165, self.bottom + 80, dice.randint(2, 3), size, lambda _: colour, bullet
            )
        if kind == "triangle":
            self._add_drawings()
        self._mark()
        self._spoil(size)
        return self._photographed()

    def _add_drawings(self):
        self.draw.rectangle(self.list_box, None, "black", 2)
        for _ in range(14):
            x, y = (
                self.dice.uniform(0, self.image.width),
                self.dice.uniform(self.bottom + 20, self.image.height),
            )
            x, y = (
                (x, y)
                if self.dice.chance(0.5)
                else self.centre((self.dice.uniform(6, 9), self.dice.uniform(0, 2)))
            )
            colour = tuple(self.dice.bright_colour().astype(int))
            self.draw.regular_polygon(
                (x, y, self.dice.randint(15, 45)), self.dice.randint(3, 9), 20, colour, "black", 3
            )

    def _mark(self):
        dice, canvas = self.dice, Canvas(*self.image.size, np.zeros(3))
        canvas.planes[:] = np.asarray(self.image).transpose(2, 0, 1)
        tool, mark = dice.choice(list(INKS)), dice.choice(("ring", "stroke", "highlight", "oval"))
        pen = pens.Pen(tool, np.float32(INKS[tool][0]), INKS[tool][1], 0.05)
        if self.kind == "opaque":
            pen, mark = (
                pens.Pen("markup", dice.bright_colour(), self.pitch * dice.uniform(0.2, 0.4), 0.04),
                "stroke",
            )
        for word in self.found:
            pens.mark_word(
                canvas, dice, pen, mark, self.centre(self.places[word]), self.pitch * 0.9
            )
            if self.kind == "struck":
                left, top, right, bottom = self.boxes[word]
                ends = np.array([(left, (top + bottom) / 2), (right, (top + bottom) / 2)])
                pens.mark_word(
                    canvas, dice, pen._replace(width=min(3, pen.width)), "stroke", ends, 24
                )
        self.image = Image.fromarray(canvas.planes.transpose(1, 2, 0).clip(0, 255).astype("u1"))

    def _spoil(self, size):
        if self.kind == "blurred":
            blur = ImageFilter.GaussianBlur(size * self.dice.uniform(0.06, 0.1))
            self.image.paste(self.image.crop(self.list_box).filter(blur), self.list_box)
        for word in self.dice.sample(self.words, 3) if self.kind == "covered" else ():
            self.image.paste("white", tuple(map(round, np.add(self.boxes[word], (-3, -3, 3, 3)))))

    def _photographed(self):
        image, seed = self.image, self.dice.randrange(1000)
        if self.kind == "cut":
            return image.crop((0, 0, image.width, self.bottom + self.dice.randint(125, 190)))
        if self.kind == "steep":
            corners = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)]) * np.float32(image.size)
            moved = np.float32([(0.2, 0.05), (0.8, 0), (1.3, 0.9), (-0.55, 1)]) * np.float32(
                image.size
            )
            warp = cv2.getPerspectiveTransform(corners, moved)
            return Image.fromarray(
                cv2.warpPerspective(np.asarray(image), warp, image.size, borderValue=(120, 90, 60))
            )
        return photo(image, seed) if self.dice.chance(0.7) else image

    def game(self):
        dice, is_dark = self.dice, self.dice.chance(0.5)
        ground, tile, ink = (
            ("#20283c", "#3c4864", "white") if is_dark else ("#fafafa", "#dde8f8", "#202020")
        )
        lights = [tuple(dice.bright_colour().astype(int)) for _ in range(dice.choice((1, 5)))]
        light_of = {
            cell: lights[at % len(lights)]
            for at, word in enumerate(self.found)
            for cell in self.places[word]
        }
        self.start(ground, False)
        self.draw.rectangle((0, 0, self.image.width, 130), "#2080e0")
        self.write(
            (40, 70),
            dice.choice(("Word Hunt", "LEVEL 12", self.words[0].title())),
            44,
            "white",
            "lm",
        )
        self.write((110, 210), f"Score {dice.randint(0, 900)}", 30, ink, "lm")
        self.write(
            (self.right, 210), f"0{dice.randint(0, 9)}:{dice.randint(10, 59)}", 30, ink, "rm"
        )
        for word in self.found if self.kind == "bars" else ():
            ends = [tuple(self.centre(self.places[word][at])) for at in (0, -1)]
            self.draw.line(ends, light_of[self.places[word][0]], round(self.pitch * 0.7))
        for cell, letter in self.cells.items():
            box = [*self.centre(cell) - self.step * 0.46, *self.centre(cell) + self.step * 0.46]
            is_lit = self.kind == "lit" and cell in light_of
            if self.kind != "bars":
                self.draw.rounded_rectangle(box, 6, light_of[cell] if is_lit else tile)
            colour = light_of.get(cell, ink) if self.kind == "recoloured" else ink
            self.write(self.centre(cell), letter, round(self.pitch * 0.55), colour)
        done = dice.choice((ink, "#909090", "#20b040"))
        self.write_list(
            130, self.bottom + 60, 3, 23, lambda word: ink if word in self.left else done
        )
        self.write(
            (self.image.width / 2, self.list_box[3] + 35),
            f"Words found: {len(self.found)}/{len(self.words)}",
            23,
            ink,
        )
        for x, caption in ((200, "HINT"), (self.right - 90, "NEW GAME")):
            y = self.image.height - 80
            self.draw.rounded_rectangle((x - 90, y - 30, x + 90, y + 30), 12, "#2080e0")
            self.write((x, y), caption, 24, "white")
        if self.kind != "screen":
            return self.image
        y, x = np.mgrid[: self.image.height, : self.image.width]
        stripes = 0.88 + 0.1 * np.sin(x * 0.9 + y * 0.13) * np.sin(x * 0.02 + y * 0.05)
        lit = Image.fromarray((np.asarray(self.image) * stripes[..., None]).astype("u1"))
        return photo(lit, dice.randrange(1000), (25, 25, 25))


def draw_page(seed, kind=None):
    drawing = _Drawing(Dice(f"whole page {seed}"), kind := kind or KINDS[seed % len(KINDS)])
    image = drawing.game() if kind in GAMES else drawing.sheet()
    side = range(drawing.side)
    rows = ["".join(drawing.cells.get((x, y), " ") for x in side) for y in side]
    return Page(image, rows, drawing.words, drawing.left)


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
    overlooked = read.intersection(page.words) - done - set(page.left)
    faults = {
        "size": (answer["rows"], answer["columns"]) != (len(page.rows), len(page.rows[0])),
        "misread": misread[:4],
        "lost": set(page.left) - found,
        "extra": read - set(page.words),
        "called done": done.intersection(page.left),
        "left open": (len(overlooked) > 2 or overlooked - flagged) and overlooked,
    }
    return {name: fault for name, fault in faults.items() if fault}


def measure(seeds):
    total = Counter()
    for seed in seeds:
        page, kind = draw_page(seed), KINDS[seed % len(KINDS)]
        try:
            faults, is_sure = faults_in(answer := answer_to(page), page), answer["sure"]
        except InputError as error:
            faults, is_sure = {"refused": error.cause}, False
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
