"""Measure the app against baselines in the same run: `python -m tests.benchmarks` (Linux)."""

import argparse
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import features, inputs
from tests.screen import start_screen
from wordsearch.common.about import FULL_EDITION, NAME
from wordsearch.common.dictionary import load_dictionary
from wordsearch.state.store import HOME_VARIABLE

ROOT = Path(__file__).parents[2]
APP, BASELINES = ROOT / "solver_app.py", ROOT / "tests/benchmarks/baselines.py"
GROUPS = ("wordsearch", "text", "boggle", "window", "pictures", "commands", "tasks")
RARE_GROUPS = ("editions", "huge")
PHOTOS = [ROOT / "puzzles" / name for name in ("harbour_photo.jpg", "orchard_pen.jpg")]
screen = cache(start_screen)

# A child's peak memory starts at its parent's, so a small process stands in between.
MEASURE = """
import os, sys
child = os.posix_spawn(sys.executable, [sys.executable, *sys.argv[1:]], os.environ)
_, status, used = os.wait4(child, 0)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status) if os.WIFEXITED(status) else 2)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str
    elapsed: float

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run_once(command):
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-S", "-c", MEASURE, *command], capture_output=True, text=True
    )
    if done.returncode > ("check" in command):  # which gives 1 for a fault
        sys.exit(done.stderr)
    return Run(*map(float, done.stderr.split()[-2:]), done.stdout, time.perf_counter() - start)


def best_runs(commands, repeats):
    """Each command's fastest run. They take turns, so that a busy spell hits all alike."""
    rounds = [[run_once(command) for command in commands] for _ in range(repeats)]
    return [min(runs) for runs in zip(*rounds, strict=True)]


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def compare(work, ours, against, theirs, as_cost=False):
    ratio = theirs.seconds / ours.seconds
    verdict = f"{1 / ratio:.2f}x the time" if as_cost or ratio < 1 else f"{ratio:.1f}x faster"
    print_row(work, ours, against, theirs, verdict)


def show(work, against, ours, theirs):
    times = f"{ours * 1000:.0f} ms", against, f"{theirs * 1000:.0f} ms"
    print_row(work, *times, f"{ours / theirs:.2f}x the time")


def in_window(*arguments, module="windows"):
    """The numbers that a measurement of `windows.py` prints, with no settings left by another.

    If the first argument is a store's file, the app starts with a copy of that.
    """
    store, *arguments = arguments if isinstance(arguments[0], Path) else (None, *arguments)
    command = [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, arguments)]
    with tempfile.TemporaryDirectory() as home:
        if store:
            shutil.copy(store, home)
        variables = {"DISPLAY": screen(), HOME_VARIABLE: home, "LAUNCHED": str(time.time())}
        output = subprocess.check_output(command, env=os.environ | variables, cwd=ROOT, timeout=300)
    return [float(number) for number in output.split()]


def check_agreement(work, ours, theirs):
    if ours.split() != theirs.split():
        sys.exit(f"{work}: the answers differ")


class Benchmark:
    def __init__(self, folder, options):
        self.folder, self.options = folder, options
        self.words = load_dictionary(options.dictionary).words
        self.word_file = self.write("words", "\n".join(self.words))

    def write(self, name, text):
        path = self.folder / f"{name}.txt"
        path.write_text(text, "utf-8")
        return path

    def peers(self, name, module):
        if self.options.peers and not find_spec(module):
            sys.exit(f'{name} is not installed: pip install ".[peers]"')
        return [name] if self.options.peers else []

    def wordsearch(self):
        works = {
            "1000x1000, 1,000 words": (1000, 1000),
            "10,000 words": (1000, 10_000),
            "100 missing, 50 of three letters": (1000, 1000, 100, 50),
            "2000x2000": (2000, 1000),
        }
        paths = [
            self.write(at, inputs.word_search(self.words, *w))
            for at, w in enumerate(works.values())
        ]
        baselines = ["str_find", *self.peers("pyahocorasick", "ahocorasick")]
        commands = [[APP, "solve", path, "--json"] for path in paths]
        commands += [[BASELINES, name, paths[0]] for name in baselines]
        runs = best_runs(commands, self.options.repeats)
        for at, (work, path, ours) in enumerate(zip(works, paths, runs, strict=False)):
            found = json.loads(ours.output)["words"]
            answer = " ".join(f"{entry['word']} {len(entry['matches'])}" for entry in found)
            if at == 0:
                for name, theirs in zip(baselines, runs[len(works) :], strict=True):
                    check_agreement(work, answer, theirs.output)
                    compare(work, ours, name, theirs)
            else:
                check_agreement(work, answer, run_once([BASELINES, baselines[-1], path]).output)
                compare(work, ours, "the first row", runs[0], as_cost=True)

    def text(self):
        def solving(*texts):
            paths = [self.write(f"text{at}", text) for at, text in enumerate(texts)]
            return best_runs([[APP, "solve", p, "--json"] for p in paths], self.options.repeats)

        sheet, saved = solving(*inputs.handout(self.words))
        compare("A handout", sheet, "its saved format", saved, as_cost=True)
        for layout in inputs.BOOK_LAYOUTS:
            long, short = solving(*(inputs.text_book(self.words, n, layout) for n in (400, 40)))
            compare(f"A book of 400, with {layout}", long, "one of 40", short, as_cost=True)

    def solve_board(self, side):
        board = self.write(f"board{side}", inputs.boggle_board(side))
        return board, [APP, "boggle", board, "--dictionary", self.options.dictionary, "--summary"]

    def boggle(self):
        baselines = ["textbook", *self.peers("pyggle", "pyggle")]
        for side in (4, 50, 250):
            board, command = self.solve_board(side)
            commands = [command, *([BASELINES, name, board, self.word_file] for name in baselines)]
            ours, *others = best_runs(commands, min(self.options.repeats, 1000 // side))
            for name, theirs in zip(baselines, others, strict=True):
                check_agreement(f"Boggle {side}", ours.output, theirs.output)
                compare(f"Boggle {side}x{side}", ours, name, theirs)

    def commands(self):
        for work, (usual, arguments) in self.wanted(features.COMMANDS):
            with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
                sizes = {large: 10 * usual, small: usual}
                commands = [
                    [APP, *arguments(features.Files(folder, self.options.seed), size)]
                    for folder, size in sizes.items()
                ]
                ten, one = best_runs(commands, self.options.repeats)
            compare(work.format(f"{10 * usual:,}"), ten, usual, one, as_cost=True)

    def tasks(self):
        def median(name, size):
            work = name, size, self.options.seed
            runs = [in_window(*work, module="features") for _ in range(self.options.repeats)]
            seconds, stall = map(statistics.median, zip(*runs, strict=True))
            return seconds, f"{seconds:.2f} s, stall {stall * 1000:.0f} ms"

        for work, (usual, task) in self.wanted(features.TASKS):
            ten, one = (median(task.__name__, size) for size in (10 * usual, usual))
            ratio = f"{ten[0] / one[0]:.2f}x the time"
            print_row(work.format(f"{10 * usual:,}"), ten[1], usual, one[1], ratio)

    def wanted(self, works):
        return [(work, how) for work, how in works.items() if re.search(self.options.only, work)]

    def huge(self):
        ours = run_once(self.solve_board(1000)[1])
        print_row("Boggle 1000x1000", ours, "", "", ours.output.strip())

    def pictures(self):
        """Elapsed time, since both sides use every core."""
        home = self.folder
        photos = self.options.photos or [*PHOTOS, *inputs.full_pages(home)]
        large = [] if self.options.photos else inputs.large_pages(self.words, home)
        for photo in map(Path, [*photos, *large]):
            solving, theirs = [APP, "solve", photo, "--json"], [BASELINES, "rapidocr", photo]
            rounds = [(run_once(solving), run_once(theirs)) for _ in range(self.options.repeats)]
            ours, base = (statistics.median(row[at].elapsed for row in rounds) for at in (0, 1))
            memory = max(row[0].megabytes for row in rounds)
            show(f"{photo.name} to JSON, {memory:.0f} MB", "RapidOCR", ours, base)
        early, late = in_window("many_photos", 60, *photos)
        cells = f"{late:.0f} MB", "after the first 10", f"{early:.0f} MB", f"{late / early:.2f}x"
        print_row("Memory after 60 photos in one window", *cells)
        books = [inputs.puzzle_book(home / f"{pages}.pdf", self.words, pages) for pages in (80, 1)]
        times = self.medians(*(["launch_with", book] for book in books))
        show("Launch to the first puzzle of 80 in a PDF", "a one-page PDF", *times)

    def editions(self):
        """Needs what `.ci/windows-exe` leaves in dist/."""
        from tests.exe.desktop import DIST, Desktop

        desktop = Desktop(self.folder)
        desktop.start("wine", "notepad")  # keeps Wine itself running

        def launch(program):
            start = time.perf_counter()
            app = desktop.start("wine", program)
            while not desktop.xdotool("search", "--onlyvisible", "--name", f"^{NAME}$"):
                time.sleep(0.03)
            seconds = time.perf_counter() - start
            desktop.window(f"^{NAME}$")
            desktop.xdotool("key", "ctrl+q")
            app.wait(60)
            return seconds

        programs = (DIST / FULL_EDITION / "solver_app.exe", desktop.exe)
        rounds = [[*map(launch, programs)] for _ in range(self.options.repeats)]
        desktop.close()
        full, small = map(statistics.median, zip(*rounds, strict=True))
        show("Launch the full edition", "the small edition", full, small)

    def medians(self, *works):
        """They take turns, so that a busy spell hits all alike."""
        rounds = [[in_window(*work)[0] for work in works] for _ in range(self.options.repeats)]
        return list(map(statistics.median, zip(*rounds, strict=True)))

    def window(self):
        medians = self.medians
        drawn, ready, bare = medians(["launch_buttons"], ["launch_app"], ["launch_bare"])
        show("Launch until the buttons answer", "empty window", drawn, bare)
        show("Launch until all is loaded", "empty window", ready, bare)
        sample = ROOT / "puzzles/coding_puzzle.txt"
        show("Open 20x20", "400 bare Labels", *medians(["open_app", sample], ["open_bare"]))
        full, empty = (inputs.store(self.words, self.folder / str(n), n) for n in (2000, 0))
        for work, step in (("Launch", ["launch_app"]), ("Open", ["open_app", sample])):
            show(f"{work} with 2,000 kept", "none", *medians([full, *step], [empty, *step]))
        large = self.write("large", inputs.word_search(self.words, 1000, 1000))
        labels = int(in_window("scroll_app", large)[1])
        times = medians(["scroll_app", large], ["scroll_bare", labels])
        show("Scroll 1000x1000", f"{labels} bare Labels", *times)
        (stall,) = medians(["boggle_stall", self.solve_board(250)[0]])
        print_row("Longest stall, Boggle 250x250", f"{stall * 1000:.0f} ms", "", "", "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"{GROUPS} by default, or {RARE_GROUPS}")
    parser.add_argument("--only", default="", help="the commands or tasks that match a pattern")
    parser.add_argument("--seed", default=random.randrange(10**6), help="for commands and tasks")
    parser.add_argument("--dictionary", default="english")
    parser.add_argument(
        "--photos", nargs="+", help="default: two sample photos and four drawn pages"
    )
    parser.add_argument("--peers", action="store_true", help="add pyggle and pyahocorasick")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    if not set(options.groups) <= {*GROUPS, *RARE_GROUPS}:
        parser.error(f"the groups are {', '.join(GROUPS + RARE_GROUPS)}")
    print(f"Seed {options.seed}")
    print_row("Work", "This app", "Against", "It takes", "Ratio")
    print_row(*["---"] * 5)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app is compiled once
        os.environ[HOME_VARIABLE] = folder
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # RapidOCR's runtime would call its maker
        benchmark = Benchmark(Path(folder), options)
        for group in options.groups or GROUPS:
            getattr(benchmark, group)()


if __name__ == "__main__":
    main()
