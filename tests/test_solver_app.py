import sys

import pytest

from tests.paths import PUZZLES
from wordsearch.common.about import VERSION

PUZZLE = "CATXQZ\nOZ.KVM\nPLAMET\n#\nCat planet yak\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("solve missing.txt", "missing.txt: there is no such file"),
        ("solve .", "folder"),
        ("solve", "FILE"),
        ("solve - --words -", "only one"),
        ("solve x --min-length 0", "1 or more"),
        (f"solve {PUZZLES / 'coding_puzzle.txt'} --output sheet.doc", "must end in .pdf"),
        ("boggle", "give a board"),
        ("boggle board.txt", "board.txt: there is no such file"),
        ("boggle abc/de", "row 2"),
        ("boggle ab/cd --dictionary nowhere", "nowhere: there is no such file"),
        ("boggle --random 1001x4", "1000x1000"),
        ("boggle --random big", "4x4"),
        ("--colour", "unrecognized"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, arguments, message):
    status, out, errors = run(*arguments.split())
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert message in errors


def test_help_and_version(spawn):
    assert VERSION in spawn("--version").stdout.decode()
    assert b"boggle" in spawn("--help").stdout
    assert b"--words" in spawn("solve", "--help").stdout


def test_no_streams_at_all(run, file, monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert [run("solve", path)[0] for path in (file(PUZZLE), "-")] == [0, 2]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_solution_is_printed(spawn, file):
    done = spawn(file(PUZZLE), DISPLAY="")
    assert (done.returncode, done.stderr.count(b"\n")) == (0, 1)
    assert b"1 of 3 found" in done.stdout
    assert spawn(DISPLAY="").returncode == 2


def test_without_tkinter_the_solution_is_printed(spawn, file, tmp_path):
    file("raise ModuleNotFoundError(\"No module named '_tkinter'\")", "tkinter.py")
    done = spawn(file(PUZZLE), PYTHONPATH=str(tmp_path))
    assert b"tkinter is not installed" in done.stderr
    assert b"1 of 3 found" in done.stdout
    assert spawn("boggle", "ab/cd", PYTHONPATH=str(tmp_path)).returncode == 0
