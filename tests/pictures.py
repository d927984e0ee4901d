"""Seeded pictures of puzzles and boards, drawn and then spoilt as a camera would.

`python -m tests.pictures` draws the sample photo again.
"""

import io
import random
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tests.worksheets import hide

WORDS = [
    "ANCHOR", "BEACON", "CABIN", "COMPASS", "FERRY", "HARBOUR",
    "ISLAND", "LOBSTER", "RUDDER", "SAILOR", "SEAGULL", "TIDE",
]  # fmt: skip
FONTS = ("DejaVuSans.ttf", "DejaVuSerif.ttf", "DejaVuSansMono-Bold.ttf", None)
PITCH = 56


def font(name, size):
    """The named font where it is installed, and otherwise Pillow's own."""
    try:
        return ImageFont.truetype(name or "", size)
    except OSError:
        return ImageFont.load_default(size)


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


def board(rows, seed=None, colours=("#f2e3c2", "#20304a", "#1c4f9c"), scores=False):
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
            draw.rounded_rectangle((0, 0, 133, 133), 18, tile)
            draw.text(
                (67, 65),
                text,
                ink,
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


def encoded(image, kind="PNG", **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


if __name__ == "__main__":
    rows, words = puzzle(3)
    sample = photo(page(rows, words, "Down by the Harbour"), 3)
    sample.save(Path(__file__).parents[1] / "puzzles/harbour_photo.jpg", quality=72)
    print(len(words), "words")
