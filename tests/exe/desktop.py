"""A Windows desktop under Wine, with nothing on it but the exe."""

import os
import shutil
import subprocess
import time
from pathlib import Path

from PIL import ImageColor, ImageGrab

from tests.screen import start_screen
from wordsearch.common.palette import STANDARD, Role

ROOT = Path(__file__).parents[2]
SCREENSHOTS = ROOT / "build/screenshots"
PUZZLES, DIST = ROOT / "puzzles", ROOT / "dist"
GREEN_AND_RED_GRID = {
    STANDARD[Role.FOUND].background: 20_000,
    STANDARD[Role.FOUND].foreground: 500,
    STANDARD[Role.UNUSED].foreground: 200,
}


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def eventually(find, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.3)
    return found


class Desktop:
    eventually = staticmethod(eventually)

    def __init__(self, folder):
        self.folder = folder
        self.exe = shutil.copy(DIST / "solver_app.exe", folder)
        self.display = start_screen()
        # A prefix of its own and no WINEPATH, so that the exe can borrow nothing from the build.
        self.environment = {k: v for k, v in os.environ.items() if k != "WINEPATH"}
        self.environment |= {"DISPLAY": self.display, "WINEPREFIX": str(folder / "prefix")}
        self.environment.setdefault("WINEDLLOVERRIDES", "mscoree,mshtml=")
        self.environment.pop("WORD_PUZZLE_SOLVER_HOME", None)
        self.window_manager = self.start("openbox")  # without one, no window gets the focus
        self.start("wine", "wineboot", "-i").wait(300)

    def add_what_wine_lacks(self):
        """Two parts of Windows 10, which NumPy and the spreadsheet reader call."""
        self.stop_programs()
        system = self.folder / "prefix/drive_c/windows/system32"
        shutil.copy(Path(os.environ["WINDOWS_PYTHON"], "ucrtbase.dll"), system)
        exports = self.folder / "random.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        link = ("x86_64-w64-mingw32-ld", "--shared", "-e", "0", exports)
        subprocess.run([*link, "-o", system / "bcryptprimitives.dll"], check=True)

    def start(self, *command):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.Popen(command, env=self.environment, cwd=self.folder, **quiet)

    def output(self, *command):
        options = {"env": self.environment, "cwd": self.folder, "capture_output": True}
        return subprocess.run(command, input=b"", timeout=120, **options)

    def xdotool(self, *arguments):
        return self.output("xdotool", *map(str, arguments)).stdout.decode().strip()

    def window(self, title):
        """Wait for a window, and give it the focus."""
        found = eventually(lambda: self.xdotool("search", "--onlyvisible", "--name", title))
        self.xdotool("windowactivate", found.split()[0])
        time.sleep(1)

    def screenshot(self, name):
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        picture = ImageGrab.grab(xdisplay=self.display).convert("RGB")
        picture.save(SCREENSHOTS / f"{name}.png")
        return picture

    def wait_for_colours(self, name, least_pixels):
        def has_them():
            counts = {colour: n for n, colour in self.screenshot(name).getcolors(2**24)}
            return all(counts.get(ImageColor.getrgb(c), 0) >= n for c, n in least_pixels.items())

        eventually(has_them)
        time.sleep(1)  # so that the screenshot is of the finished window
        return eventually(has_them)

    def click_middle_of(self, colour, name):
        """Click the median pixel of a colour, which lies in its largest patch."""
        picture, wanted = self.screenshot(name), ImageColor.getrgb(colour)
        points = [(x, y) for y in range(0, picture.height, 3) for x in range(0, picture.width, 3)]
        xs, ys = zip(*(point for point in points if picture.getpixel(point) == wanted), strict=True)
        self.xdotool("mousemove", sorted(xs)[len(xs) // 2], ys[len(ys) // 2], "click", 1)

    def close(self):
        self.stop_programs()
        self.window_manager.terminate()
        shutil.rmtree(self.folder / "prefix")

    def stop_programs(self):
        self.output("wineserver", "-k")
        self.output("wineserver", "-w")
