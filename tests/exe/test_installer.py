"""The full edition, from its installer to its uninstaller."""

import json
import re
import shutil

import docx
import openpyxl
import pytest
from reportlab.pdfgen.canvas import Canvas

from tests import pictures
from tests.exe.desktop import DIST, GREEN_AND_RED_GRID, PUZZLES, ROOT, windows_path
from wordsearch import read_puzzle
from wordsearch.common.about import FULL_EDITION, INSTALLER, NAME, NOTICES

PUZZLE = read_puzzle(PUZZLES / "coding_puzzle.txt")
GREEN_RINGS = {"#00a63e": 1500}
CLASSES = r"HKCU\Software\Classes"
LISTING = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{FULL_EDITION}"


def install(desktop):
    return desktop.output("wine", DIST / INSTALLER, "/S").returncode


def registry(desktop, key):
    return desktop.output("wine", "reg", "query", key, "/s").stdout.decode()


@pytest.fixture(scope="module")
def folder(_desktop):
    assert install(_desktop) == 0
    (folder,) = _desktop.folder.glob(f"prefix/drive_c/users/*/AppData/Local/Programs/{NAME}")
    return folder


def test_the_installer_and_what_it_holds(folder):
    assert (DIST / INSTALLER).stat().st_size <= 88_000_000
    assert b"asInvoker" in (DIST / INSTALLER).read_bytes()
    names = {path.name.lower() for path in folder.rglob("*.dll")}
    assert not [name for name in names if re.search("ffmpeg|ucrtbase|onnxruntime", name)]
    (x265,) = folder.rglob("*x265*")
    assert b"MulticoreWare" not in x265.read_bytes() and x265.stat().st_size < 200_000
    notices = (folder / NOTICES).read_text("utf-8")
    assert all(name in notices for name in ("PaddleOCR", "opencv", "PDFium", "libde265. "))
    assert all(name in notices for name in ("quick-xml", "iconv. ", "LESSER GENERAL PUBLIC"))
    assert all(name in notices for name in ("reportlab", "Liberation", "Lexbor", "python-docx"))
    assert "No notice was found" not in notices
    assert "DarkGarden" not in notices and not list(folder.rglob("DarkGarden*"))


def test_a_photo_and_a_pdf_open_in_the_window(desktop, folder):
    canvas = Canvas(str(desktop.folder / "sheet.pdf"))
    canvas.setFont("Courier", 12)
    for at, line in enumerate([*map(" ".join, PUZZLE.grid.rows), "", *PUZZLE.entries]):
        canvas.drawString(90, 780 - 16 * at, line)
    canvas.save()
    for path, colours in (
        (PUZZLES / "harbour_photo.jpg", GREEN_RINGS),
        (desktop.folder / "sheet.pdf", GREEN_AND_RED_GRID),
    ):
        desktop.start("wine", folder / "solver_app.exe", windows_path(path))
        desktop.window(f"^{path.name}")
        assert desktop.wait_for_colours(f"installed-{path.suffix[1:]}", colours)
        desktop.stop_programs()


def test_the_console_twin_reads_every_kind_as_the_source_does(desktop, folder, run):
    lines = [*PUZZLE.grid.rows, "", *PUZZLE.entries]
    document, book = docx.Document(), openpyxl.Workbook()
    for line in lines:
        document.add_paragraph(line)
        book.active.append([line])
    paths = [desktop.folder / name for name in ("a.docx", "a.xlsx", "a.html")]
    document.save(paths[0])
    book.save(paths[1])
    paths[2].write_text("<pre>" + "\n".join(lines))
    for path in (*paths, *PUZZLES.glob("*.jpg"), ROOT / "tests/data/grid.heic"):
        done = desktop.output("wine", folder / "solver_cli.exe", "solve", windows_path(path))
        assert done.stdout.decode().splitlines() == run("solve", path)[1].splitlines() != []


@pytest.mark.parametrize("kind", ["pdf", "docx", "png"])
def test_it_writes_worksheets(desktop, folder, kind):
    (desktop.folder / "list.txt").write_text("кошка: cat\nсобака: dog\nлошадь: horse", "utf-8")
    options = ("list.txt", "--json", "--sheet", "puzzle", "--output", f"made.{kind}")
    made = json.loads(desktop.output("wine", folder / "solver_cli.exe", "make", *options).stdout)
    assert read_puzzle(desktop.folder / f"made.{kind}").grid.rows == made["grid"]


def test_a_board_s_short_lines_and_then_a_longer_one_are_read(desktop, folder):
    rows = [[*"GAMES"], ["TH", *"IOBK"], [*"FYJXH"], [*"NOTED"], [*"RAILS"]]
    pictures.board(rows, scores=True).save(desktop.folder / "board.png")
    done = desktop.output("wine", folder / "solver_cli.exe", "boggle", "board.png", "--json")
    assert json.loads(done.stdout)["board"] == rows


def test_it_is_offered_without_taking_over(desktop, folder):
    assert list(folder.parents[2].glob(f"Roaming/Microsoft/Windows/Start Menu/*/{NAME}.lnk"))
    for extension in (".txt", ".pdf", ".gif"):
        values = registry(desktop, rf"{CLASSES}\{extension}").split("OpenWithProgids")
        assert [FULL_EDITION in part for part in values] == [False, True], (extension, values)
    assert 'solver_app.exe" "%1"' in registry(desktop, rf"{CLASSES}\{FULL_EDITION}.Puzzle")


def test_an_upgrade_waits_for_the_app_and_an_uninstall_keeps_the_user_s_files(desktop, folder):
    mine = shutil.copy(PUZZLES / "space_typo.txt", folder)
    (stale := folder / "_internal/old.dll").touch()
    app = desktop.start("wine", folder / "solver_app.exe", windows_path(mine))
    desktop.window("^space_typo")
    assert (install(desktop), stale.exists()) == (1, True)
    desktop.xdotool("key", "ctrl+q")
    app.wait(60)
    assert (install(desktop), stale.exists()) == (0, False)
    assert NAME in registry(desktop, LISTING)

    desktop.output("wine", folder / "uninstall.exe", "/S")
    desktop.eventually(lambda: [path.name for path in folder.iterdir()] == ["space_typo.txt"])
    assert (folder.parents[2] / "Roaming" / NAME / "store.sqlite").exists()
    assert not list(folder.parents[2].rglob(f"{NAME}.lnk"))
    assert FULL_EDITION not in registry(desktop, CLASSES) + registry(desktop, LISTING)
