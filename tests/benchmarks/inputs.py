"""Seeded puzzles and boards."""

import random
import string

from boggle import random_board
from tests.oracles import STEPS
from tests.worksheets import hide
from wordsearch import Grid, Puzzle
from wordsearch.state import keeping
from wordsearch.state.document import Document
from wordsearch.state.mode import Mode
from wordsearch.state.store import Store
from wordsearch.values.reading import Reading
from wordsearch.worksheets.making.maker import make_puzzle
from wordsearch.worksheets.making.spec import PuzzleSpec


def word_search(words, side, hidden, missing=0, three_letter=0):
    """Random letters with dictionary words of 4 to 12 letters hidden in them."""
    chance = random.Random(1)
    bank = chance.sample([word for word in words if 4 <= len(word) <= 12], hidden)
    bank += chance.sample([word for word in words if len(word) == 3], three_letter)
    # Shorter words than these would not stay missing: chance alone would spell them.
    left_out = set([word for word in bank if len(word) > 4][:missing])
    rows = [chance.choices(string.ascii_uppercase, k=side) for _ in range(side)]
    taken = set()
    for word in (word for word in bank if word not in left_out):
        while True:
            y, x = chance.randrange(side), chance.randrange(side)
            down, across = chance.choice(list(STEPS.values()))
            cells = [(y + down * step, x + across * step) for step in range(len(word))]
            if 0 <= min(cells[-1]) <= max(cells[-1]) < side and taken.isdisjoint(cells):
                break
        taken.update(cells)
        for (y, x), letter in zip(cells, word, strict=True):
            rows[y][x] = letter
    return "\n".join(map("".join, rows)) + "\n\n" + "\n".join(bank) + "\n"


BOOK_LAYOUTS = {  # what parts the cells, and what parts the entries
    "lines": (" ", "\n"),
    "commas": ("", ", "),
    "tabs": ("", "\t"),
    "CSV": (",", ","),
}


def text_book(words, total, layout):
    """So many 12x12 puzzles, each with a title and a list."""
    chance, (in_rows, in_list), pages = random.Random(1), BOOK_LAYOUTS[layout], []
    words = [word for word in words[::20] if 3 < len(word) < 10]
    for number in range(1, total + 1):
        rows, entries = hide(chance, chance.sample(words, 10), 12, 12)
        grid = "\n".join(map(in_rows.join, rows))
        pages.append(f"Puzzle {number}\n\n{grid}\n\n{in_list.join(entries)}\n")
    return "\n".join(pages)


def handout(words):
    """An ordinary worksheet, and the same puzzle in the saved format."""
    chance = random.Random(1)
    words = chance.sample([word.lower() for word in words[::20] if 3 < len(word) < 10], 18)
    rows, entries = hide(chance, words, 15, 15)
    grid, cells = "\n".join(map(" ".join, rows)), [f"• {entry}".ljust(14) for entry in entries]
    bank = "\n".join("".join(cells[at : at + 3]) for at in range(0, len(cells), 3))
    top = "Name: ________  Date: ______\nOur Words\nFind and circle each of the words below."
    sheet = f"{top}\n\n{grid}\n\nWord Bank:\n{bank}\n\nGood luck!\n"
    return sheet, "\n".join([*rows, "#", " ".join(entries)])


def boggle_board(side):
    return "\n".join(map(" ".join, random_board(side, side, seed=1).with_q_as_qu().tiles)) + "\n"


def puzzle_book(path, words, pages):
    """A typeset PDF with a 15x15 puzzle on each page."""
    from reportlab.pdfgen.canvas import Canvas

    canvas, chance = Canvas(str(path)), random.Random(1)
    for page in range(pages):
        entries = tuple(chance.sample([word for word in words[::50] if 3 < len(word) < 10], 15))
        canvas.drawString(250, 780, f"Puzzle {page + 1}")
        for at, letter in enumerate(make_puzzle(PuzzleSpec(entries, (15, 15))).grid.cells):
            canvas.drawCentredString(100 + at % 15 * 28, 720 - at // 15 * 28, letter)
        for at, entry in enumerate(entries):
            canvas.drawString(100 + at // 5 * 150, 260 - at % 5 * 20, entry)
        canvas.showPage()
    canvas.save()
    return path


def store(words, folder, puzzles):
    """The file of a store in which so many puzzles are kept, each with some play."""
    chance, kept = random.Random(puzzles), Store()
    kept.folder = str(folder)
    for _ in range(puzzles):
        grid = Grid("".join(chance.choices("ETAOINSHRD", k=225)), 15)
        document = Document(Reading(Puzzle(grid, tuple(chance.sample(words, 15)))))
        document.play.hints[document.puzzle.entries[0]] = 1
        keeping.keep(kept, Mode(document))
    kept.find("setting")
    return folder / "store.sqlite"


def large_pages(words, folder):
    """A page with a grid of 50x50, and one with a list of 150 words."""
    from PIL import Image, ImageDraw

    from tests.pictures import font

    words = [word for word in words[::20] if 3 < len(word) < 9]
    for name, side, count in (("grid_of_50x50", 50, 40), ("list_of_150", 36, 150)):
        rows, entries = hide(chance := random.Random(1), chance.sample(words, count), side, side)
        image = Image.new("RGB", (40 * side + 200, 40 * side + 300 + 7 * count), "white")
        draw, face = ImageDraw.Draw(image), font(None, 26)
        for at, letter in enumerate("".join(rows)):
            draw.text((120 + at % side * 40, 120 + at // side * 40), letter, "black", face, "mm")
        for at, entry in enumerate(entries):
            draw.text((100 + at % 6 * 240, 40 * (side + 5 + at // 6)), entry, "black", face)
        image.save(path := folder / f"{name}.png")
        yield path


def full_pages(folder):
    """Two drawn pages that fill their pictures, as a scan does: one clean, and one under pen."""
    from tests import pictures

    rows, words = pictures.puzzle(1, 15)
    clean = pictures.page(rows, words, "Down by the Sea")
    marked = pictures.with_pen(clean, rows, words, words[2:], "ring", "ballpoint", 1, words[2:])
    paths = [folder / "clean_page.png", folder / "marked_page.jpg"]
    for image, path in zip((clean, marked), paths, strict=True):
        image.save(path)
    return paths
