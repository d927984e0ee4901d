import os
import re
import shutil
import time
from pathlib import Path

from tests.exe.desktop import DIST, GREEN_AND_RED_GRID, PUZZLES, windows_path
from wordsearch.common.about import INSTALLER, NAME, NOTICES, VERSION
from wordsearch.common.palette import STANDARD, Role, Scheme

ACCENT = Scheme().accent


def test_the_file(desktop):
    content = Path(desktop.exe).read_bytes()
    assert len(content) <= 19_000_000
    assert all(text.encode("utf-16-le") in content for text in (NAME, VERSION))
    parts = (b"dpiAware", b"supportedOS", b"tkdnd", NOTICES.encode(), b"common.txt", b"spanish.gz")
    assert all(part in content for part in parts)
    assert b"numpy" not in content


def test_the_notices(desktop):
    notices = (DIST / NOTICES).read_text("utf-8")
    owners = (
        "Python Software Foundation",
        "Sun Microsystems",
        "George Petasis",
        "Kevin Atkinson",
        "Princeton",
        "Letterpress",
    )
    assert all(owner in notices for owner in owners)
    assert "No notice was found" not in notices


def test_a_picture_names_the_download_that_reads_it(desktop):
    photo = windows_path(PUZZLES / "harbour_photo.jpg")
    done = desktop.output("wine", desktop.exe, "solve", photo)
    assert (done.returncode, INSTALLER in done.stderr.decode()) == (2, True)


def test_a_file_that_is_open_elsewhere_says_so(desktop):
    holder = 'f = open("open.csv", "w"); open("held", "w"); import time; time.sleep(99)'
    desktop.start("wine", Path(os.environ["WINDOWS_PYTHON"], "pythonw.exe"), "-c", holder)
    desktop.eventually((desktop.folder / "held").exists)
    puzzle = windows_path(PUZZLES / "coding_puzzle.txt")
    done = desktop.output("wine", desktop.exe, "solve", puzzle, "--output", "open.csv")
    assert b"Close it there" in done.stderr


def test_a_closed_pipe_is_no_error(desktop):
    reader = (
        "import subprocess as s; p = s.Popen('solver_app.exe boggle --random 30', stdout=s.PIPE, "
        "stderr=s.PIPE); p.stdout.read(9); p.stdout.close(); print(p.stderr.read(), p.wait())"
    )
    python = Path(os.environ["WINDOWS_PYTHON"], "python.exe")
    assert desktop.output("wine", python, "-c", reader).stdout.split() == [b"b''", b"0"]


def test_copied_words_outlast_the_app(desktop):
    desktop.start("wine", "notepad")  # or Wine itself would end with the app
    desktop.window("Notepad")
    app = desktop.start("wine", desktop.exe, windows_path(PUZZLES / "kitchen_message.txt"))
    desktop.window("^kitchen")
    desktop.wait_for_colours("kitchen", GREEN_AND_RED_GRID)
    desktop.xdotool("key", "ctrl+l", "sleep", 2, "key", "shift+Tab", "space")
    desktop.xdotool("sleep", 0.5, "key", "Escape")
    desktop.window("^kitchen")
    desktop.xdotool("key", "ctrl+q")
    app.wait(60)
    python = Path(os.environ["WINDOWS_PYTHON"], "python.exe")
    paste = (
        "import ctypes as c; u = c.windll.user32; u.OpenClipboard(0); "
        "print(u.GetClipboardData(13) != 0)"
    )
    assert desktop.output("wine", python, "-c", paste).stdout.strip() == b"True"


def test_a_copied_puzzle_is_a_table(desktop):
    desktop.start("wine", desktop.exe, windows_path(PUZZLES / "kitchen_message.txt"))
    desktop.window("^kitchen")
    desktop.wait_for_colours("kitchen", GREEN_AND_RED_GRID)
    desktop.xdotool("key", "ctrl+shift+c", "sleep", 2)
    python = Path(os.environ["WINDOWS_PYTHON"], "python.exe")
    paste = (
        "import ctypes as c; u = c.windll.user32; k = c.windll.kernel32; u.OpenClipboard(0); "
        "u.GetClipboardData.restype = c.c_void_p; k.GlobalLock.restype = c.c_char_p; "
        "held = u.GetClipboardData(u.RegisterClipboardFormatW('HTML Format')); "
        "print(k.GlobalLock(c.c_void_p(held)).hex())"
    )
    html = bytes.fromhex(desktop.output("wine", python, "-c", paste).stdout.decode()).decode()
    start, end = map(int, re.findall(r"Fragment:(\d+)", html))
    assert html[start:end].startswith("<h1>") and html[end:].startswith("<!--EndFragment")
    assert "<table" in html


def test_select_word_puzzle(desktop):
    puzzle = shutil.copy(PUZZLES / "coding_puzzle.txt", desktop.folder)
    desktop.start("wine", desktop.exe)
    desktop.window(f"^{NAME}$")
    desktop.wait_for_colours("start", {ACCENT: 8000})
    desktop.click_middle_of(ACCENT, "start")
    desktop.window("^Select Word Puzzle")
    desktop.xdotool("type", windows_path(puzzle))
    desktop.screenshot("file-dialog")
    desktop.xdotool("key", "Return")
    desktop.window("^coding_puzzle.txt")
    assert desktop.wait_for_colours("grid", GREEN_AND_RED_GRID)


def test_boggle(desktop, run):
    desktop.start("wine", desktop.exe)
    desktop.window(f"^{NAME}$")
    desktop.xdotool("key", "ctrl+b")
    desktop.window("^Boggle")
    desktop.xdotool("type", "--delay", 80, "perslatgsineters")
    time.sleep(2)
    desktop.xdotool("key", "ctrl+f")
    desktop.xdotool("type", "--delay", 80, "plaster")
    assert desktop.wait_for_colours("boggle", {STANDARD[Role.SELECTED].background: 10_000})

    desktop.xdotool("key", "Escape", "ctrl+s")
    desktop.window("^Save the words")
    saved = desktop.folder / "words.txt"
    desktop.xdotool("key", "Home", "shift+End")  # Wine leaves the suggested name unselected
    desktop.xdotool("type", windows_path(saved))
    desktop.screenshot("save-dialog")
    desktop.xdotool("key", "Return")
    assert desktop.eventually(saved.exists)
    expected = run("boggle", "pers/latg/sine/ters", "--family")[1]
    assert sorted(saved.read_text().splitlines()) == sorted(expected.splitlines())


def test_a_file_dropped_on_the_exe(desktop):
    folder = desktop.folder / "Mes énigmes (copie)"
    folder.mkdir()
    puzzle = shutil.copy(PUZZLES / "space_typo.txt", folder / "l'été.txt")
    desktop.start("wine", desktop.exe, windows_path(puzzle))
    desktop.window(r"^l'.*t.*\.txt")
    assert desktop.wait_for_colours("argument", GREEN_AND_RED_GRID)
    desktop.xdotool("key", *["Down"] * 8)
    assert desktop.wait_for_colours("near-miss", {STANDARD[Role.NEAR].background: 1500})


def test_piped_output_equals_the_source_s(desktop, run):
    puzzle = desktop.folder / "beetle.txt"
    puzzle.write_text("ЖУКÉ\nCAFÉ\n#\nжук café\n", "utf-8")
    for path, options in (
        (PUZZLES / "coding_puzzle.txt", ["--json"]),
        (puzzle, ["--json"]),
        (puzzle, []),
    ):
        done = desktop.output("wine", desktop.exe, "solve", windows_path(path), *options)
        assert done.stdout.decode().splitlines() == run("solve", path, *options)[1].splitlines()
    assert desktop.output("wine", desktop.exe, "solve", "missing.txt").returncode == 2


def test_a_hidpi_screen_gets_a_larger_sharp_window(desktop):
    def set_dpi(dpi):
        key = ("HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD")
        desktop.start("wine", "reg", "add", *key, "/d", str(dpi), "/f").wait(120)
        desktop.stop_programs()

    set_dpi(144)
    try:
        desktop.start("wine", desktop.exe)
        desktop.window(f"^{NAME}$")
        assert desktop.wait_for_colours("hidpi", {ACCENT: 17_000})
    finally:
        set_dpi(96)


COPY_A_FILE = """
import ctypes, struct, sys
user32, kernel32 = ctypes.windll.user32, ctypes.windll.kernel32
kernel32.GlobalAlloc.restype = ctypes.c_void_p
data = struct.pack("5i", 20, 0, 0, 0, 1) + (sys.argv[1] + "\\0\\0").encode("utf-16-le")
memory = ctypes.c_void_p(kernel32.GlobalAlloc(0, len(data)))
ctypes.memmove(memory, data, len(data))
assert user32.OpenClipboard(None) and user32.EmptyClipboard()
assert user32.SetClipboardData(15, memory)
user32.CloseClipboard()
"""


def test_a_file_copied_as_explorer_does_is_opened(desktop):
    desktop.start("wine", desktop.exe)
    desktop.window("^Word Puzzle Solver")
    python = os.path.join(os.environ["WINDOWS_PYTHON"], "python.exe")
    copied = desktop.output(
        "wine", python, "-c", COPY_A_FILE, windows_path(PUZZLES / "space_typo.txt")
    )
    assert copied.returncode == 0
    desktop.xdotool("key", "ctrl+v")
    desktop.window("^space_typo")
