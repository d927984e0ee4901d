"""Seeded pictures of puzzles and boards, drawn and then spoilt as a camera would.

`python -m tests.pictures` draws the pen-marked sample again. The font None is Pillow's own, which
the network was not trained on.
"""

import io
import random
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tests.worksheets import hide
from wordsearch import Grid, Puzzle, solve
from wordsearch.photos.training import pens
from wordsearch.photos.training.canvas import Canvas, Dice

WORDS = [
    "ANCHOR", "BEACON", "CABIN", "COMPASS", "FERRY", "HARBOUR",
    "ISLAND", "LOBSTER", "RUDDER", "SAILOR", "SEAGULL", "TIDE",
]  # fmt: skip
FONTS = ("DejaVuSans.ttf", "DejaVuSerif.ttf", "DejaVuSansMono-Bold.ttf", None)
FONT_FOLDER = Path(__file__).with_name("fonts")
PITCH = 56
INKS = {  # each tool's colour and width
    "ballpoint": ((25, 45, 160), 2.6),
    "felt tip": ((20, 20, 25), 4),
    "pencil": ((90, 90, 90), 3),
    "crayon": ((230, 60, 40), 6),
}
FRUIT = [
    "APRICOT", "BASKET", "BLOSSOM", "CHERRY", "CIDER", "DAMSON",
    "HARVEST", "LADDER", "PEACH", "PLUM", "QUINCE", "WALNUT",
]  # fmt: skip


def font(name, size):
    """One of the tests' own fonts or, for None, Pillow's."""
    return ImageFont.truetype(FONT_FOLDER / name, size) if name else ImageFont.load_default(size)


def puzzle(seed, side=12, words=WORDS):
    return hide(random.Random(seed), words, side, side)


def page(rows, words=(), title="", face=FONTS[0], lines=False, numbered=False, mark=""):
    """A clean printed page: a title, the grid, and the words in three columns."""
    left, top = 130, 190
    right, bottom = left + max(10, len(rows[0])) * PITCH, top + len(rows) * PITCH
    image = Image.new("RGB", (right + left, bottom + 130 + 46 * -(-len(words) // 3)), "white")
    draw = ImageDraw.Draw(image)

    def cell(x, y, text):
        spot = (left + (x + 0.5) * PITCH, top + (y + 0.5) * PITCH)
        draw.text(spot, text, "#181818", font(face, 34), anchor="mm")

    draw.text((image.width / 2, 85), title, "#181818", font("DejaVuSans-Bold.ttf", 52), anchor="mm")
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            cell(x, y, letter)
            if lines:
                corner = np.array([left + x * PITCH, top + y * PITCH])
                draw.rectangle([*corner, *(corner + PITCH)], outline="#505050", width=1)
            if numbered and x * y == 0:
                cell(x, -1, str(x + 1))
                cell(-1, y, str(y + 1))
    for at, word in enumerate(words):
        spot = (left + 12 + at % 3 * (right - left) / 3, bottom + 55 + at // 3 * 46)
        draw.text(spot, mark + word, "#181818", font(face, 27))
    return image


def with_pen(image, rows, words, marked, kind, tool, seed, strikes=(), face=None):
    """A `page` on which some words are marked in the grid, and those of `strikes` in the list."""
    dice, canvas = Dice(seed), Canvas(*image.size, np.zeros(3))
    canvas.planes[:] = np.asarray(image).transpose(2, 0, 1)
    pen = pens.Pen(tool, np.float32(INKS[tool][0]), INKS[tool][1], 0.05)
    for result in solve(Puzzle(Grid.from_rows(rows), tuple(marked))).results if marked else ():
        centres = (130, 190) + (np.array(result.matches[0].points) + 0.5) * PITCH
        pens.mark_word(canvas, dice, pen, kind, centres, PITCH * 0.9)
    for word in strikes:
        row, column = divmod(list(words).index(word), 3)
        x = 142 + column * max(10, len(rows[0])) * PITCH / 3
        y = 190 + len(rows) * PITCH + 72 + row * 46
        ends = np.array([(x + 4, y), (x + font(face, 27).getlength(word) - 4, y)])
        pens.mark_word(canvas, dice, pen, "stroke", ends, 26)
    return Image.fromarray(canvas.planes.transpose(1, 2, 0).clip(0, 255).astype("u1"))


def photo(image, seed, table=(126, 92, 62), blur=1.0):
    """The page on a table: askew, curved, in uneven light, soft and grainy."""
    chance, pixels = np.random.default_rng(seed), np.asarray(image, np.float32)
    height, width = pixels.shape[:2]
    y, x = np.mgrid[:height, :width].astype(np.float32)
    bend = 14 * np.sin(x / width * np.pi) - 7
    pixels = cv2.remap(pixels, x, y + bend, cv2.INTER_LINEAR, borderValue=table) * (0.97, 0.95, 0.9)
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    moved = (
        corners
        + 110
        + np.float32([(55, 0), (-35, 25), (0, 0), (0, 0)])
        + chance.uniform(-30, 30, (4, 2))
    )
    warp = cv2.getPerspectiveTransform(corners, np.float32(moved))
    pixels = cv2.warpPerspective(pixels, warp, (width + 220, height + 220), borderValue=table)
    y, x = np.mgrid[: height + 220, : width + 220]
    shadow = 1 - 0.3 / (1 + np.exp((x + 0.6 * y - chance.uniform(0.4, 0.8) * width) / 70))
    pixels = cv2.GaussianBlur(pixels * shadow[..., None], (0, 0), blur)
    return Image.fromarray(np.clip(pixels + chance.normal(0, 4, pixels.shape), 0, 255).astype("u1"))


def board(rows, seed=None, colours=("#f2e3c2", "#20304a", "#1c4f9c"), scores=False, lit=()):
    """Tiles on a tray. With a seed they are dice, turned every way, with M, W and Z underlined."""
    tile, ink, tray = colours
    chance, image = (
        random.Random(seed),
        Image.new("RGB", (150 * len(rows[0]) + 60, 150 * len(rows) + 60), tray),
    )
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            face = Image.new("RGB", (134, 134), tray)
            draw = ImageDraw.Draw(face)
            draw.rounded_rectangle((0, 0, 133, 133), 18, ink if (x, y) in lit else tile)
            draw.text(
                (67, 65),
                text,
                tile if (x, y) in lit else ink,
                font("DejaVuSans-Bold.ttf", 66 if len(text) == 1 else 54),
                anchor="mm",
            )
            if seed and text in "MWZ":
                draw.rectangle((40, 98, 94, 103), ink)
            if scores:
                draw.text((112, 112), str(1 + x), ink, font(None, 22), anchor="mm")
            image.paste(
                face.rotate(90 * chance.randrange(4)) if seed else face,
                (38 + 150 * x, 38 + 150 * y),
            )
    return image


def phone_board(rows, values, badges, are_values_left=False):
    """A game's screen. Each tile has its value in a corner, and some have a badge over another."""
    image = Image.new("RGB", (720, 1100), "#35507a")
    draw = ImageDraw.Draw(image)
    draw.text((60, 120), "1:47     230", "white", font(None, 50))
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            left, top = 45 + 160 * x, 300 + 160 * y
            draw.rounded_rectangle((left, top, left + 145, top + 145), 14, "#f4f4f0")
            draw.text((left + 72, top + 82), text, "#222", font(FONTS[0], 70), anchor="mm")
            corner = (left + (22 if are_values_left else 122), top + 22)
            draw.text(corner, str(values[y][x]), "#222", font(None, 24), anchor="mm")
            if badge := badges.get((x, y)):
                colour = {"L": "#2e9e4f", "W": "#e8852a"}[badge[1]]
                draw.ellipse((left - 12, top - 12, left + 38, top + 38), colour, "white", 2)
                bold = font("DejaVuSans-Bold.ttf", 20)
                draw.text((left + 13, top + 13), badge, "white", bold, anchor="mm")
    return image


def encoded(image, kind="PNG", **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


if __name__ == "__main__":
    rows, words = puzzle(5, words=FRUIT)
    found = [word for word in words if word not in ("QUINCE", "DAMSON")]
    printed = page(rows, words, "In the Orchard", None)
    sample = photo(with_pen(printed, rows, words, found, "ring", "ballpoint", 5, found), 5)
    sample.save(Path(__file__).parents[1] / "puzzles/orchard_pen.jpg", quality=72)
