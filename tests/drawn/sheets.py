"""Printed sheets: titles, headings, logos and clip art round a puzzle, and pen over it."""

import cv2
import numpy as np
from PIL import Image, ImageFilter

from tests.drawn.page import LAYOUTS, SHAPES
from tests.pictures import FONTS, INKS, font
from wordsearch.photos.training import pens
from wordsearch.photos.training.canvas import Canvas

UNPLAYED = ("clean", "three letters", "triangle", "table", "one word")
CAPTIONS = (
    "Find and circle all the words below.", "Words may run in any direction",
    "How many can you find?", "Can you spot the {} and the rest?", "Look across and down",
    "Busca las palabras", "Help the {} find them all!", "Good luck",
)  # fmt: skip
HEADINGS = ("Word Bank", "WORDS", "Find these words:", "Word list", "Palabras", "Find:", "TO FIND")
FOOTERS = (
    "Puzzle 17", "24", "www.{}puzzles.example", "© {} Press", "Answers on page 40", "Well done!",
    "Made with {} Maker", "Turn over", "{}",
)  # fmt: skip
SAMPLES = ("Theme: {}", "Example: {}", "One of them is {}", "{} has been done for you")
PLAIN = ("cut", "covered", "blurred", "small", "steep", "crowded", "one word")


def draw_sheet(page):
    dice, kind = page.dice, page.kind
    page.play(kind not in UNPLAYED and (kind not in (*SHAPES, "no list") or dice.chance(0.6)))
    side = dice.one_of({"below": 6, "right": 2, "left": 0.7, "above": 1})
    side = {"cut": "below", "crowded": dice.choice(("left", "right"))}.get(kind, side)
    side = dice.choice(("above", "right")) if kind == "curled" else side
    layout = "columns" if kind in PLAIN else "table" if kind == "table" else dice.one_of(LAYOUTS)
    size = {"small": 15, "crowded": round(page.pitch * 0.55)}.get(kind, dice.randint(20, 32))
    gap = dice.uniform(0.1, 0.4) * page.pitch if kind == "crowded" else dice.randint(45, 110)
    gap = dice.randint(10, gap) if kind in SHAPES else gap
    gap += 40 * (kind == "one word")
    page.start("white", side, layout, size, gap + 50 * (kind == "numbered"))
    _print_grid(page)
    if kind == "no list":
        page.words = page.left = []
    else:
        page.write_list(lambda _: "#c4c4c4" if kind == "pale" else "#181818")
        _head_list(page)
        page.taken.append(page.list_box)
    _surround(page)
    _mark(page)
    _spoil(page)


def _print_grid(page):
    dice, kind = page.dice, page.kind
    is_ruled = kind == "table" or (kind not in ("numbered", "three letters") and dice.chance(0.25))
    rule = ("black", dice.randint(2, 4)) if kind == "table" else ("grey", 1)
    size = page.pitch * (dice.uniform(0.7, 0.85) if kind == "table" else dice.uniform(0.5, 0.68))
    anchor, case = dice.one_of({"mm": 6, "lm": 1}), str.upper
    case = str.lower if dice.chance(0.1) and kind != "three letters" else case
    unsteady = page.pitch * dice.choice((0, 0, 0, 0.02, 0.04))
    for cell, letter in page.cells.items():
        spot = page.centre(cell) - (0.35 * size * (anchor == "lm"), 0)
        spot += dice.gauss(0, unsteady), dice.gauss(0, unsteady)
        page.draw.text(spot, case(letter), "#181818", font(page.face, round(size)), anchor)
        if is_ruled:
            corners = (page.centre(cell) + side * page.step / 2 for side in (-1, 1))
            page.draw.rectangle([*next(corners), *next(corners)], None, *rule)
    if kind == "numbered":
        edges = [(x, -1) for x in range(page.shape[0])] + [(-1, y) for y in range(page.shape[1])]
        look = dice.choice(((26, "#777", "mm", FONTS[1]), (size, "#181818")))
        for cell in edges:
            page.write(page.centre(cell) + dice.gauss(0, unsteady), str(max(cell) + 1), *look)
    elif kind in SHAPES:
        _outline_shape(page)
    elif kind != "crowded" and dice.chance(0.5):
        page.frame(dice.choice(("black", "#e07818", "#4060c0")))


def _outline_shape(page):
    """A line may run close round a shape, and clip art may stand in the corners that it leaves."""
    centres, half = page.centre(list(page.cells)), page.pitch / 2
    page.taken = [(*centre - half, *centre + half) for centre in centres]
    if page.dice.chance(0.5):
        turns = np.exp(2j * np.pi * np.arange(16) / 16)[:, None].view(float)
        around = centres[:, None] + turns * page.pitch * page.dice.uniform(0.55, 0.9)
        hull = cv2.convexHull(np.float32(around.reshape(-1, 2)))
        page.draw.polygon(hull.ravel().tolist(), None, "black", page.dice.randint(2, 6))


def _head_list(page):
    dice, (left, top, right, _) = page.dice, page.list_box
    if dice.chance(0.35) or (page.kind == "one word" and dice.chance(0.5)):
        first = next(iter(page.boxes.values()))
        x, anchor = dice.choice(((first[0], "lm"), ((left + right) / 2, "mm")))
        spot, size = (x, top - page.size * 0.7), page.size * dice.choice((1, 1, 1.2))
        page.write_if_free(spot, dice.choice(HEADINGS), size, anchor=anchor, face=page.list_face)


def _surround(page):
    dice, (width, height) = page.dice, page.image.size
    if dice.chance(0.5):
        page.write((110, 50), "Name: ______________      Date: ________", 24, anchor="lm")
    one, two = page.any_word(0.6), page.any_word(0.6)
    title = dice.choice(("Word Search", f"{one} Time", f"{one} {two}", one, f"{one} Word Search"))
    title, colour = dice.choice((str.upper, str.title))(title), dice.choice(("black", "#c04010"))
    size, y = dice.randint(36, 64), dice.randint(125, 165)
    if dice.chance(0.12):  # a typed page has one size of type
        page.write_if_free((110, y + 60), title, page.size, anchor="lm", face=page.list_face)
    else:
        page.write_if_free((width / 2, y), title, size, colour, face=dice.choice(FONTS))
    if dice.chance(0.7):
        caption = dice.choice(CAPTIONS).format(page.any_word().lower())
        page.write_if_free((width / 2, dice.randint(215, 280)), caption, dice.randint(20, 30))
    for _ in range(dice.randint(0, 2)):
        footer = dice.choice(FOOTERS).format(page.any_word(0.05).title())
        spot = (dice.choice((width / 2, 200, width - 200)), height - dice.randint(35, 190))
        page.write_if_free(spot, footer, dice.randint(15, 26))
    for _ in range(1 if page.kind == "logo" else dice.chance(0.2)):
        _add_logo(page)
    for _ in range(dice.choice((0, 0, 3, 8)) + 10 * (page.kind in ("logo", "triangle"))):
        radius, near = dice.randint(12, 60), dice.choice((None, page.grid_box))
        if spot := page.free_spot(2 * radius, 2 * radius, near):
            page.doodle(spot, radius)
    if page.kind == "no list" and dice.chance(0.5):
        add_quiz(page, "#181818")
    elif page.kind == "no list":
        sample = ("{}" if page.found else dice.choice(SAMPLES)).format(page.any_word(1))
        page.write_if_free(page.free_spot(350, 50), sample, page.size)


def _add_logo(page):
    """A publisher's name near the list, in other type and often with an emblem."""
    dice = page.dice
    name = dice.choice((str.upper, str.title, str.lower))(page.any_word(0))
    size, face = page.size * dice.ratio(0.6, 1.7), dice.choice((FONTS[2], "DejaVuSans-Bold.ttf"))
    if spot := page.free_spot(size * (0.7 * len(name) + 4), 1.6 * size, page.list_box):
        colour = tuple((dice.bright_colour() * dice.choice((0, 0.8, 0.8))).astype(int))
        box = page.write(spot, name, size, colour, face=face)
        if dice.chance(0.6):
            page.doodle((box[0] - size, spot[1]), 0.7 * size)


def add_quiz(page, ink):
    """Clues in place of a list. Some have been answered."""
    (left, top, _, bottom), gap = page.list_box, page.dice.choice(("", "     "))
    for at, y in enumerate(np.arange(top + 20, bottom + 100, 1.6 * page.size)[:7]):
        answer = page.any_word(1) * page.dice.chance(0.5)
        clue = f"{at + 1}. {page.any_word(0).lower()} → {gap}{answer}"
        page.write_if_free((left, y), clue, page.size, ink, "lm", FONTS[0])


def _mark(page):
    dice, canvas = page.dice, Canvas(*page.image.size, np.zeros(3))
    canvas.planes[:] = np.asarray(page.image).transpose(2, 0, 1)
    tool, mark = dice.choice(list(INKS)), dice.choice(("ring", "stroke", "highlight", "oval"))
    pen = pens.Pen(tool, np.float32(INKS[tool][0]), INKS[tool][1], 0.05)
    list_pen = pen._replace(width=min(3, pen.width))
    if page.kind in ("opaque", "scrawled"):
        pen = pens.Pen("markup", dice.bright_colour(), page.pitch * dice.uniform(0.2, 0.4), 0.04)
        mark, list_pen = "stroke", pen._replace(width=page.size * dice.uniform(0.2, 0.4))
    is_struck = page.kind in ("struck", "scrawled", "crossed off")
    for word in page.found:
        if page.kind != "crossed off":
            centres = page.centre(page.places[word])
            pens.mark_word(canvas, dice, pen, mark, centres, page.pitch * 0.9)
        if is_struck:
            left, top, right, bottom = page.boxes[word]
            ends = np.array([(left, (top + bottom) / 2), (right, (top + bottom) / 2)])
            pens.mark_word(canvas, dice, list_pen, "stroke", ends, 24)
    page.image = Image.fromarray(canvas.planes.transpose(1, 2, 0).clip(0, 255).astype("u1"))


def _spoil(page):
    if page.kind == "blurred":
        box = tuple(map(round, np.add(page.list_box, (-8, -8, 8, 8))))
        blur = ImageFilter.GaussianBlur(page.size * page.dice.uniform(0.06, 0.1))
        page.image.paste(page.image.crop(box).filter(blur), box)
    for word in page.dice.sample(page.words, 3) if page.kind == "covered" else ():
        page.image.paste("white", tuple(map(round, np.add(page.boxes[word], (-3, -3, 3, 3)))))
