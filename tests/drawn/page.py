"""A page being drawn: its hidden words, its grid, and its list in one of the usual layouts."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from tests.pictures import FONTS, font
from wordsearch import Direction, Point
from wordsearch.common.dictionary import load_dictionary

LAYOUTS = {"columns": 10, "rows": 3, "commas": 1.5, "chips": 1, "table": 1, "icons": 1}
LAYOUTS |= {"captions": 0.5, "clues": 0.5}
CLUES = ("it has four legs", "seen at the shore", "a kind of fruit", "what we do at home")
# Whether a spot is in the shape. Both its measures run from -1 to 1.
SHAPES = {
    "shaped": lambda x, y: np.hypot(x, y) < 1.02,
    "triangle": lambda x, y: x <= y,
    "egg": lambda x, y: abs((x - 0.03) / (0.93 + 0.12 * y)) ** 2.6 + abs(y) ** 2.6 < 1,
    "diamond": lambda x, y: abs(x) + abs(y) < 1.1,
}


@cache
def words_of(shortest, longest):
    return [word for word in load_dictionary("common").words if shortest <= len(word) <= longest]


class Drawing:
    def __init__(self, dice, kind, columns, rows):
        self.dice, self.kind, self.shape = dice, kind, (columns, rows)
        self.face, self.pitch = dice.choice(FONTS), dice.randint(44, 60)
        stretch = (0.75, 1.5) if kind == "three letters" else (1, 1)
        self.step = np.multiply(stretch, self.pitch)
        self.cells, self.places = self._hide()
        self.words = sorted(self.places)
        if len(self.words) > 6 and dice.chance(0.12):  # the setter left some out of the grid
            absent = dice.sample(words_of(5, 8), dice.choice((1, 1, 2, 4)))
            self.words = sorted({*self.words, *absent})
        self.boxes, self.taken = {}, []

    def _hide(self):
        dice, (columns, rows) = self.dice, self.shape
        is_inside = SHAPES.get(self.kind, lambda x, y: True)
        every = (Point(x, y) for y in range(rows) for x in range(columns))
        free = [
            c for c in every if is_inside((2 * c.x + 1) / columns - 1, (2 * c.y + 1) / rows - 1)
        ]
        alphabet, wanted = "ABCDEFGHIJKLMNOPRSTUVWY", min(dice.randint(5, 18), len(free) // 8)
        pools = [words_of(4, 9)] * 6 + [words_of(3, 4)] * dice.choice((0, 1, 1, 12))
        if self.kind == "three letters":
            alphabet, pools, wanted = "DGO", [["GOOD", "GOGO", "DODO", "DOGGO", "ODDO"]], 5
        if self.kind == "one word":
            pools, wanted = [words_of(3, 6)], 1
        cells, places = {}, {}
        while len(places) < wanted:
            word, start = dice.choice(dice.choice(pools)), dice.choice(free)
            shift = dice.choice(list(Direction)).point_shift
            line = [start.move_point(shift, at) for at in range(len(word))]
            pairs = dict(zip(line, word, strict=True))
            fits = all(cell in free and cells.get(cell, c) == c for cell, c in pairs.items())
            if fits and word not in places and len(pairs.keys() & cells.keys()) < 2:
                cells |= pairs
                places[word] = line
        return {cell: cells.get(cell) or dice.choice(alphabet) for cell in free}, places

    def play(self, is_played):
        """Choose the words that have been found."""
        hidden = sorted(self.places)
        most = min(len(hidden), self.dice.choice((4, 4, 4, len(hidden) - 1)))
        count = self.dice.randint(1, max(1, most))
        self.left = sorted(self.dice.sample(hidden, count)) if is_played else hidden
        self.found = [word for word in hidden if word not in self.left]

    def centre(self, cell):
        return self.corner + (np.array(cell) + 0.5) * self.step

    def start(self, paper, side, layout, size, gap):
        """Begin a page with room for the list, in type of some size, at one side of the grid."""
        grid, self.size, self.side, self.gap = self.step * self.shape, size, side, gap
        is_beside = side in ("left", "right")
        self.layout = "columns" if is_beside and layout in ("rows", "commas", "clues") else layout
        self._spots, extent = self._lay_list(grid, is_beside)
        before = {"left": (extent[0] + gap, 0), "above": (0, extent[1] + gap)}.get(side, (0, 0))
        self.corner = np.add((110, 300), before)
        self.list_corner = {
            "right": np.add(self.corner, (grid[0] + gap, 0)),
            "below": np.add(self.corner, (0, grid[1] + gap)),
        }.get(side, np.array((110, 300)))
        self.grid_box = (*self.corner, *self.corner + grid)
        self.list_box = (*self.list_corner, *self.list_corner + extent)
        far = np.maximum(self.grid_box[2:], self.list_box[2:])
        self.image = Image.new("RGB", tuple(map(round, np.add(far, (110, 230)))), paper)
        self.draw, self.taken = ImageDraw.Draw(self.image), [self.grid_box]

    def _lay_list(self, grid, is_beside):
        """Each entry's text and the middle of its left end, and the size of the whole."""
        dice, size, layout = self.dice, self.size, self.layout
        case, face = dice.choice((str.upper, str.upper, str.lower, str.title)), self.face
        self.list_face = face if dice.chance(0.7) else dice.choice(FONTS)
        texts = [case(word) for word in self.words]
        texts = [f"{t[:3]} {t[3:]}" if len(t) > 6 and dice.chance(0.08) else t for t in texts]
        if layout == "clues":
            texts = [f"{text} - {dice.choice(CLUES)}" for text in texts]
        if layout == "commas":
            texts = [f"{text}," for text in texts[:-1]] + texts[-1:]
        widths = [font(self.list_face, size).getlength(text) for text in texts]
        leading = size * (
            dice.uniform(1.3, 2) if layout in ("columns", "rows", "commas", "clues") else 2.2
        )
        leading = self.step[1] if self.kind == "crowded" else leading
        leading *= 2 if layout == "captions" else 1
        self.leading, self.bullet = leading, ""
        if layout == "commas" or (layout == "chips" and not is_beside):
            space, x, y, spots = size * (0.35 if layout == "commas" else 1.8), 0, leading / 2, []
            for width in widths:
                x, y = (0, y + leading) if x + width > grid[0] else (x, y)
                spots.append((x, y))
                x += width + space
            return list(zip(texts, spots, strict=True)), np.array((grid[0], y + leading / 2))
        if layout in ("columns", "rows"):
            self.bullet = dice.choice(("", "", "", "", "•", "□", "○", "{}."))
        indent = size * (2 if self.bullet or layout == "icons" else 0.5 * (layout != "columns"))
        self.room = indent + max(widths) + size * dice.uniform(1.2, 2.5)
        if self.kind == "crowded":  # its first or last letters stand where a next column would
            indent, self.room = size * 1.2 * bool(self.bullet), max(widths) + 1.3 * size
        if is_beside:
            columns = 1 + (len(texts) * leading > 1.3 * grid[1])
        else:
            columns = min(len(texts), max(1, min(dice.randint(2, 6), int(grid[0] // self.room))))
            self.room = max(self.room, grid[0] / columns)
        rows, is_centred = -(-len(texts) // columns), not indent and dice.chance(0.3)
        spots, is_flush_right = [], self.kind == "crowded" and self.side == "left"
        for at, width in enumerate(widths):
            row, column = divmod(at, columns) if layout == "rows" else divmod(at, rows)[::-1]
            inset = (max(widths) - width) / 2 if is_centred else indent
            inset = self.room - width if is_flush_right else inset
            spots.append((column * self.room + inset, (row + 0.5) * leading))
        return list(zip(texts, spots, strict=True)), np.array((columns * self.room, rows * leading))

    def write(self, spot, text, size, colour="#181818", anchor="mm", face=0):
        face = font(self.face if face == 0 else face, round(size))
        self.draw.text(tuple(spot), text, colour, face, anchor)
        self.taken.append(self.draw.textbbox(tuple(spot), text, face, anchor))
        return self.taken[-1]

    def write_list(self, colour_of, chip="#d8dce8"):
        size, half = self.size, self.leading / 2
        for at, (word, (text, spot)) in enumerate(zip(self.words, self._spots, strict=True)):
            x, y = self.list_corner + spot
            if self.layout == "chips":
                right = x + font(self.list_face, size).getlength(text) + size / 2
                box = (x - size / 2, y - 0.8 * half, right, y + 0.8 * half)
                self.draw.rounded_rectangle(box, size / 2, chip)
            elif self.layout == "table":
                box = (x - size / 2, y - half, x - size / 2 + self.room, y + half)
                self.draw.rectangle(box, None, colour_of(word), 2)
            elif self.layout == "icons":
                self.doodle((x - size, y), 0.65 * size)
            elif self.layout == "captions":
                self.doodle((x + 2 * size, y - 2 * size), 1.2 * size)
            elif self.bullet:
                bullet = self.bullet.format(at + 1)
                self.write((x - 8, y), bullet, size, colour_of(word), "rm", FONTS[0])
            self.boxes[word] = self.write((x, y), text, size, colour_of(word), "lm", self.list_face)

    def frame(self, colour):
        """A line round the grid. It may run just where a next row or column would."""
        reach = min(self.gap - 8, self.pitch * self.dice.uniform(0.05, 0.8))
        box = np.add(self.grid_box, (-reach, -reach, reach, reach)).tolist()
        width = round(min(reach, self.dice.ratio(2, 18)))
        self.draw.rounded_rectangle(box, self.dice.choice((0, reach)), None, colour, width)
        self.taken.append(box)

    def doodle(self, centre, radius):
        """A piece of clip art, or an icon."""
        dice, is_outline = self.dice, self.dice.chance(0.3)
        for share in (1, *(dice.uniform(0.15, 0.5) for _ in range(dice.randint(1, 5)))):
            spot = [at + dice.uniform(-1, 1) * radius * (1 - share) for at in centre]
            colour = None if is_outline else tuple(dice.bright_colour().astype(int))
            sides, line = dice.choice((3, 4, 5, 6, 30, 30)), 1 + round(radius / 25)
            circle = (*map(float, spot), max(2, radius * share))
            self.draw.regular_polygon(circle, sides, dice.uniform(0, 90), colour, "#333", line)
        self.taken.append((*np.subtract(centre, radius), *np.add(centre, radius)))

    def is_free(self, box, margin=12):
        is_inside = min(box[:2]) > 8 and all(np.add(box[2:], 8) < self.image.size)
        apart = np.maximum(np.subtract(box[:2], np.array(self.taken)[:, 2:]), 0)
        apart += np.maximum(np.array(self.taken)[:, :2] - box[2:], 0)
        return is_inside and bool((apart.max(axis=1) > margin).all())

    def free_spot(self, width, height, near=None):
        """The centre of an empty box, if there is one. It is close to any box that is given."""
        reach = np.array((width / 2 + 70, height / 2 + 70))
        low, high = (near[:2] - reach, near[2:] + reach) if near else ((0, 0), self.image.size)
        for _ in range(30):
            x, y = map(self.dice.uniform, low, high)
            if self.is_free((x - width / 2, y - height / 2, x + width / 2, y + height / 2)):
                return x, y
        return None

    def write_if_free(self, spot, text, size, colour="#181818", anchor="mm", face=0):
        typeface = font(self.face if face == 0 else face, round(size))
        if spot is not None and self.is_free(self.draw.textbbox(spot, text, typeface, anchor), 6):
            return self.write(spot, text, size, colour, anchor, face)
        return None

    def any_word(self, held=0.3):
        """A word for the print round the puzzle. The grid holds it with the odds `held`."""
        return self.dice.choice(sorted(self.places) if self.dice.chance(held) else words_of(3, 9))
