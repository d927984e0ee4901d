import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.paths import PUZZLES

PUZZLE = "CATXQZ\nOZ.KVM\nPLAMET\n#\nCat planet yak\n"


def test_solve_json(run, file):
    status, out, _ = run("solve", file(PUZZLE), "--json")
    near_miss = {"row": 3, "column": 1, "direction": "E", "reads": "PLAMET", "edit": "wrong"}
    assert (status, json.loads(out)) == (
        0,
        {
            "title": "",
            "rows": 3,
            "columns": 6,
            "grid": ["CATXQZ", "OZ KVM", "PLAMET"],
            "source": "bank",
            "words": [
                {
                    "word": "Cat",
                    "matches": [{"row": 1, "column": 1, "direction": "E"}],
                    "near_misses": [],
                },
                {"word": "planet", "matches": [], "near_misses": [near_miss]},
                {"word": "yak", "matches": [], "near_misses": []},
            ],
            "leftover": "XQZOZKVMPLAMET",
            "puzzles": 1,
            "doubtful": [],
            "notes": [],
            "sure": True,
        },
    )


def test_solve_is_readable_when_piped(run, file):
    out = run("solve", file(PUZZLE))[1]
    assert "1 [C][A][T] X  Q  Z" in out
    assert "planet: row 3, column 1, going right, reads PLAMET" in out
    assert "1 of 3 found\nLeftover letters: XQZOZKVMPLAMET" in out
    assert "\x1b" not in out


def test_colour_on_a_terminal_honours_no_color(run, file, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    for name, value in {"TERM": "xterm", "WT_SESSION": "1", "NO_COLOR": ""}.items():
        monkeypatch.setenv(name, value)
    assert "\x1b[1;32m C  A  T \x1b[0m\x1b[0;31m X " in run("solve", file(PUZZLE))[1]
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in run("solve", file(PUZZLE))[1]


def test_dictionary_options(run, file):
    words = file("qca\ncat\nhorse", "mine.txt")
    out = run("solve", file("QCAT\nZZJK"), "--dictionary", words, "--min-length", 3, "--json")[1]
    answer = json.loads(out)
    assert (answer["source"], [w["word"] for w in answer["words"]]) == (
        "dictionary",
        ["CAT", "QCA"],
    )


def test_output_never_replaces_an_input(run, file, tmp_path):
    path = file("C,A,T\nX,Y,Z\ncat", "puzzle.csv")
    assert run("solve", path, "--output", path)[0] == 2
    assert run("solve", path, "--output", tmp_path / "sheet.SVG")[0] == 0
    assert Path(path).read_text().startswith("C,A,T")
    assert (tmp_path / "sheet.SVG").read_text().startswith("<svg")


def test_output_never_replaces_the_file_on_standard_input(spawn, file):
    path = Path(file("C,A,T\nX,Y,Z\ncat", "puzzle.csv"))
    assert spawn("solve", "-", "--output", path, stdin=path.read_bytes()).returncode == 2
    assert spawn("solve", "-", "--output", path, stdin=b"HI\n#\nhi").returncode == 0


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [["solve", PUZZLES / "space_typo.txt"], ["--help"]])
def test_a_full_disk_is_one_line(arguments):
    with open("/dev/full", "w") as full:
        command = [sys.executable, PUZZLES.parent / "solver_app.py", *arguments]
        quiet = os.environ | {"PYTHONUNBUFFERED": ""}
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=quiet)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems forbid such names")
@pytest.mark.parametrize("name", ["caf\udce9.txt", "a\x1b[31mb.txt"])
def test_odd_names_and_control_codes_stay_text(run, file, tmp_path, name):
    path = file('CAT\n#\n"c\x9bat"', name)
    status, out, _ = run("solve", path, "--output", tmp_path / "sheet.svg")
    assert (status, "cat: row 1" in out) == (0, True)
    assert "\ufffd" in "".join(ElementTree.parse(tmp_path / "sheet.svg").getroot().itertext())
    assert run("solve", path + ".gone")[2].rstrip().isprintable()


def test_standard_input_and_a_cp1252_pipe(spawn):
    done = spawn("solve", "-", stdin="ЖУК\n#\nжук".encode(), PYTHONIOENCODING="cp1252")
    assert "жук: row 1" in done.stdout.decode()
