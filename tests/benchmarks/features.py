"""Every feature at its usual size and at ten times that, on inputs drawn from a seed.

A command is a function that gives its arguments. A task of the window is a generator: it gets
ready, yields, and then does what is timed. `python -m tests.benchmarks.features NAME SIZE SEED`
runs one, and prints its seconds and the longest time for which the window did not answer.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import pytest

from tests.benchmarks import inputs
from tests.driver import Driver
from tests.paths import ROOT
from tests.worksheets import hide
from wordsearch.common.dictionary import load_dictionary


class Files:
    """Makes the inputs, in a folder."""

    def __init__(self, folder, seed):
        self.folder, self.chance = Path(folder), random.Random(seed)
        self.known = [word.lower() for word in load_dictionary("common").words if 3 < len(word) < 9]

    def write(self, name, text):
        (path := self.folder / name).parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        return str(path)

    def words(self, count):
        return self.chance.sample(self.known, count)

    def list(self, count):
        """A teacher's list, with a heading, numbers and clues."""
        lines = (
            f"{at}. {word} - the {' '.join(self.words(4))}"
            for at, word in enumerate(self.words(count), 1)
        )
        return "Spelling, week 3\n\n" + "\n".join(lines) + "\n"

    def puzzle(self, count, missing=0):
        """The rows and entries of a puzzle that has 16 cells to a word."""
        side = round((16 * count) ** 0.5)
        rows, entries = hide(self.chance, self.words(count), side, side)
        return rows, [*entries, *(f"{word}x" for word in self.words(missing))]

    def handout(self, count, missing=0, name="handout.txt"):
        rows, entries = self.puzzle(count, missing)
        bank = "\n".join("   ".join(entries[at : at + 4]) for at in range(0, len(entries), 4))
        return self.write(name, "\n".join(["Our Words", "", *map(" ".join, rows), "", bank, ""]))

    def grid(self, count):
        return self.write("grid.txt", "\n".join(self.puzzle(count)[0]))

    def handouts(self, count):
        for number in range(count):
            self.handout(20, 1, f"all/{number}.txt")
        return str(self.folder / "all")

    def book(self, count):
        words = [word.upper() for word in self.known]
        return self.write("book.txt", inputs.text_book(words, count, "lines"))

    def making(self, sheets, kind):
        words = self.write("list.txt", self.list(20))
        return ["make", words, "--copies", str(sheets), "--output", f"{self.folder}/set.{kind}"]

    def made(self, sheets, kind):
        command = [sys.executable, ROOT / "solver_app.py", *self.making(sheets, kind)]
        subprocess.run(command, check=True, capture_output=True)
        return command[-1]

    def spreadsheet(self, count):
        from openpyxl import Workbook

        book, (rows, entries) = Workbook(), self.puzzle(count)
        for row in (*map(list, rows), [], *([entry] for entry in entries)):
            book.active.append(row)
        book.save(path := self.folder / "puzzle.xlsx")
        return path

    def drawing(self, count):
        rows, entries = self.puzzle(count)
        texts = [(20 * x, 20 * y, c) for y, row in enumerate(rows, 1) for x, c in enumerate(row, 1)]
        texts += [(20, 20 * y, entry) for y, entry in enumerate(entries, len(rows) + 3)]
        body = "".join(f'<text x="{x}" y="{y}" font-size="12">{t}</text>' for x, y, t in texts)
        return self.write("puzzle.svg", f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>')

    def board(self, tiles):
        return self.write("board.txt", inputs.boggle_board(round(tiles**0.5)))

    def players(self, count):
        return [f"--player={n}={self.write(n, ' '.join(self.words(count)))}" for n in "ABCD"]


COMMANDS = {  # each with its usual size
    "solve a handout of {} words": (20, lambda f, n: ["solve", f.handout(n, n // 10)]),
    "solve with no list, in room for {} words": (20, lambda f, n: ["solve", f.grid(n)]),
    "solve {} words that may bend": (20, lambda f, n: ["solve", f.handout(n, n), "--paths=bent"]),
    "solve a spreadsheet of {} words": (20, lambda f, n: ["solve", f.spreadsheet(n)]),
    "solve an SVG of {} words": (60, lambda f, n: ["solve", f.drawing(n)]),
    "solve a PDF of {} sheets": (20, lambda f, n: ["solve", f.made(n, "pdf")]),
    "solve a Word file of {} sheets": (20, lambda f, n: ["solve", f.made(n, "docx")]),
    "solve a web page of {} sheets": (20, lambda f, n: ["solve", f.made(n, "html")]),
    "check {} files": (20, lambda f, n: ["check", f.handouts(n)]),
    "make a puzzle of {} words": (30, lambda f, n: ["make", f.write("list.txt", f.list(n))]),
    "make {} sheets as a PDF": (20, lambda f, n: f.making(n, "pdf")),
    "make {} sheets for Word": (20, lambda f, n: f.making(n, "docx")),
    "boggle --json, {} tiles": (25, lambda f, n: ["boggle", f.board(n), "--json"]),
    "boggle with bonuses, {} tiles": (
        16,
        lambda f, n: ["boggle", f.board(n), "--rules=ruzzle", "--bonus=2,2=TW", "--meanings"],
    ),
    "boggle, 4 lists of {} words": (50, lambda f, n: ["boggle", f.board(16), *f.players(n)]),
    "boggle --at-least {}": (40, lambda f, n: ["boggle", "--at-least", str(n), "--seed=1"]),
}


def open_handout(app, files, size):
    path = files.handout(size, size // 10)
    yield
    app.open(path)


def open_book(app, files, size):
    path = files.book(size)
    app.window.app._search_soon._milliseconds = 250  # as outside the tests
    yield
    app.open(path)


def open_own_pdf(app, files, size):
    path = files.made(size, "pdf")
    app.window.app._search_soon._milliseconds = 250
    yield
    app.open(path)


def show_source(app, files, size):
    app.open(files.handout(size))
    yield
    app.press("Source")


def find_word(app, files, size):
    app.open(files.handout(size))
    yield
    app.type(app.words.box, app.document.puzzle.entries[-1].lower())


def type_in_grid(app, files, size):
    app.open(files.handout(size))
    app.press("Edit")
    yield
    app.type(app.view.letters.surface, "q")


def play_hint(app, files, size):
    app.open(files.handout(size))
    yield
    app.press("Play")
    app.keys(app.words.columns.canvas, "Down", "Return")


def mend(app, files, size):
    app.open(files.handout(size, missing=3))
    yield
    app.press("Mend…")


def check_folder(app, files, size):
    app.will_choose(files.handouts(size))
    yield
    app.menu("File", "Check a Folder…")


def paste_in_make(app, files, size):
    app.press("Make a puzzle")
    app.copy(files.list(size))
    yield
    app.keys(app.dialog.words.box, "<Paste>")


def type_in_make(app, files, size):
    app.press("Make a puzzle")
    app.dialog.words.box.insert("end", files.list(size))
    app.settle()
    yield
    app.type(app.dialog.words.box, "q")


def make_sheets(app, files, size):
    app.press("Make a puzzle")
    app.dialog.words.box.insert("end", files.list(20))
    app.dialog.copies.show(size)
    app.settle()
    yield
    app.press("Make it")


def print_sheets(app, files, size):
    app.open(files.made(size, "txt"))
    app.will_choose(f"{files.folder}/set.pdf")
    yield
    app.print(button="Save as PDF")


def search_kept(app, files, size):
    inputs.store(files.known, Path(app.store.folder), size)
    app.launch()
    app.settle()
    yield
    app.type(app.window.app.your_puzzles.search, "ing")


def boggle_board(app, files, size):
    app.press("Boggle")
    yield
    app.paste_board(Path(files.board(size)).read_text())


def boggle_lists(app, files, size):
    app.press("Boggle")
    app.press("Score a round")
    yield
    for column in app.boggle.lists.columns:
        column.words.insert("end", " ".join(files.words(size)))
    app.press("Score the round")


TASKS = {
    "Open a handout of {} words": (20, open_handout),
    "Open a book of {} puzzles": (40, open_book),
    "Open a PDF of {} sheets": (20, open_own_pdf),
    "Show the source of {} words": (20, show_source),
    "Find one of {} words": (20, find_word),
    "Type in a grid of {} words": (20, type_in_grid),
    "Play {} words, and take a hint": (20, play_hint),
    "Mend a puzzle of {} words": (20, mend),
    "Check a folder of {} files": (20, check_folder),
    "Press a key in Make, with {} words": (50, type_in_make),
    "Paste {} words into Make": (500, paste_in_make),
    "Make {} sheets": (20, make_sheets),
    "Save {} sheets as a PDF": (20, print_sheets),
    "Search {} kept puzzles": (200, search_kept),
    "Paste a board of {} tiles": (25, boggle_board),
    "Score two lists of {} words": (50, boggle_lists),
}


class PatientDriver(Driver):
    """Waits in the window's own loop, and looks seldom, so that it takes no time from workers."""

    def wait_for(self, condition, seconds=None):
        self.window.update()
        while not condition():
            self.window.after(20, self.window.quit)
            self.window.mainloop()


def time_task(name, size, seed):
    app, ticks = PatientDriver(pytest.MonkeyPatch()), []
    sys.setswitchinterval(0.0002)  # as `open_window` does

    def tick():
        ticks.append(time.perf_counter())
        app.window.after(5, tick)

    with tempfile.TemporaryDirectory() as folder:
        steps = globals()[name](app, Files(folder, seed), int(size))
        next(steps)
        tick()
        next(steps, None)
        tick()
    assert not app.errors
    print(ticks[-1] - ticks[0], max(b - a for a, b in pairwise(ticks)), flush=True)
    os._exit(0)


if __name__ == "__main__":
    time_task(*sys.argv[1:])
