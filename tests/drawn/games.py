"""Games' screens: tiles and a list among scores, buttons and menus."""

import numpy as np

from tests.drawn.page import LAYOUTS
from tests.drawn.sheets import HEADINGS, add_quiz

BUTTONS = ("HINT", "NEW GAME", "Check", "Reset", "Next →", "Shuffle", "MENU", "Give up", "Solve")
MENU = ("Home", "Play", "Settings", "Scores", "Levels", "Help", "Shop", "About", "Exit")
SCORES = ("Words found: {}/{}", "{}/{}", "Found {} of {}", "{} words found", "Keep going!")


def draw_game(page):
    dice, kind, is_dark = page.dice, page.kind, page.dice.chance(0.5)
    ground, tile, ink = (
        ("#20283c", "#3c4864", "white") if is_dark else ("#fafafa", "#dde8f8", "#202020")
    )
    page.play(kind not in ("screen", "quiz"))
    side = "below" if kind == "quiz" else dice.one_of({"below": 6, "right": 3, "above": 1.5})
    layout = dice.one_of(LAYOUTS | {"chips": 4, "icons": 2, "clues": 0})
    page.start(ground, side, layout, dice.randint(20, 28), dice.randint(40, 130))
    _draw_tiles(page, tile, ink)
    if dice.chance(0.4):
        page.frame(ink)
    if kind == "quiz":
        add_quiz(page, ink)
        page.words = page.left = []
    else:
        done = dice.choice((ink, "#909090", "#20b040"))
        page.write_list(lambda word: done if word in page.found else ink, tile)
        for word in page.found if dice.chance(0.25) else ():
            left, top, right, bottom = page.boxes[word]
            page.draw.line([(left, (top + bottom) / 2), (right, (top + bottom) / 2)], done, 2)
    _draw_controls(page, ink)


def _draw_tiles(page, tile, ink):
    dice, kind = page.dice, page.kind
    lights = [tuple(dice.bright_colour().astype(int)) for _ in range(dice.choice((1, 5)))]
    light_of = {
        cell: lights[at % len(lights)]
        for at, word in enumerate(page.found)
        for cell in page.places[word]
    }
    for word in page.found if kind == "bars" else ():
        ends = [tuple(page.centre(page.places[word][at])) for at in (0, -1)]
        page.draw.line(ends, light_of[page.places[word][0]], round(page.pitch * 0.7))
    for cell, letter in page.cells.items():
        box = [*page.centre(cell) - page.step * 0.46, *page.centre(cell) + page.step * 0.46]
        if kind != "bars":
            page.draw.rounded_rectangle(box, 6, light_of.get(cell, tile) if kind == "lit" else tile)
        colour = light_of.get(cell, ink) if kind == "recoloured" else ink
        page.write(page.centre(cell), letter, page.pitch * 0.55, colour)


def _draw_controls(page, ink):
    dice, (width, height), (left, top, right, bottom) = page.dice, page.image.size, page.list_box
    page.draw.rectangle((0, 0, width, 130), "#2080e0")
    name = dice.choice(("Word Hunt", "LEVEL 12", page.any_word(0.7).title()))
    page.write((40, 70), name, dice.randint(30, 46), "white", "lm")
    page.write((110, 190), f"Score {dice.randint(0, 900)}", 28, ink, "lm")
    page.write((width - 110, 190), f"0{dice.randint(0, 9)}:{dice.randint(10, 59)}", 28, ink, "rm")
    if dice.chance(0.15):  # the name of the level
        page.write_if_free((width / 2, 190), page.any_word(1), page.size, ink)
    middle, size = (left + right) / 2, page.size
    if dice.chance(0.3):
        page.write_if_free((middle, top - size), dice.choice(HEADINGS), size, ink)
    score = dice.choice(SCORES).format(len(page.found), len(page.words))
    page.write_if_free((middle, bottom + size * dice.uniform(0.8, 3)), score, size, ink)
    if dice.chance(0.4 if page.words else 0.8):  # the letters that the player is dragging over
        dragged = page.any_word(1)[: dice.randint(3, 12)]
        said = dice.choice(("Selected: {}", "Your word: {}", "{}")).format(dragged)
        spot = page.free_spot(14 * size, 2 * size, page.grid_box)
        page.write_if_free(spot, said, size * dice.uniform(1, 1.5), ink)
    captions = dice.sample(BUTTONS, dice.randint(1, 3))
    spots = np.linspace(0, width, len(captions) + 2)[1:-1]
    for x, caption in zip(spots, captions, strict=True):
        y = height - 70
        page.draw.rounded_rectangle((x - 85, y - 28, x + 85, y + 28), 12, "#2080e0")
        page.write((x, y), caption, 24, "white")
    for at, item in enumerate(dice.sample(MENU, dice.randint(3, 7)) * dice.chance(0.25)):
        page.write_if_free((12, 320 + 50 * at), item, 19, ink, "lm")
