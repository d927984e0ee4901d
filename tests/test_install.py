"""Each way of installing gives a command that works away from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.paths import ROOT
from wordsearch import read_puzzle

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OPEN_A_SAMPLE = """
import solver_app
from wordsearch.gui.main_window import open_window
window = open_window([], solver_app.open_boggle)
heading = window.app.view.panel.headline.heading
def report():
    if "found" not in heading.whole:
        return window.after(20, report)
    print(heading.whole)
    window.destroy()
menu = window.nametowidget(window["menu"])
for label in ("File", "Open Sample"):
    menu = menu.nametowidget(menu.entrycget(label, "menu"))
    menu.tk.eval(menu["postcommand"])
menu.invoke(0)
report()
window.mainloop()
"""


def call(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("way", ["folder", "wheel", "git"])
def test_install(way, tmp_path, display):
    source = tmp_path / "source"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "build", "dist")
    )
    target = source
    if way == "wheel":
        call(*PIP, "wheel", "--no-deps", source, cwd=tmp_path)
        (target,) = tmp_path.glob("*.whl")
    elif way == "git":
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        for step in (["init"], ["add", "."], ["commit", "-m", "Test"]):
            call(*git, *step, cwd=source)
        target = f"git+{source.as_uri()}"
    venv.create(tmp_path / "env", symlinks=os.name != "nt")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    python, command = (
        shutil.which(name, path=scripts) or scripts / name for name in ("python", "solver-app")
    )
    call(*PIP, "--python", python, "install", "--no-compile", target, cwd=tmp_path)

    away = tmp_path / "away"
    away.mkdir()
    (away / "grid.txt").write_text("HORSE\nQZJKV\n")
    assert "HORSE: row 1" in call(command, "solve", "grid.txt", cwd=away)
    (away / "sheet.txt").write_text("On the farm\n\nHORSE\nQZJKV\n\nWords:\n1. horse\n2. hen\n")
    assert "1 of 2 found" in call(command, "solve", "sheet.txt", cwd=away)
    assert "ARSINE" in call(command, "boggle", "arm/bes/nim", cwd=away)
    assert call(python, "-c", OPEN_A_SAMPLE, cwd=away) == "16 of 16 found\n"
    assert "NIÑO" in call(command, "boggle", "ni/ño", "--dictionary", "spanish", cwd=away)
    (packages,) = (tmp_path / "env").rglob("site-packages")
    assert not list(packages.glob("wordsearch/*/training"))
    assert not {"puzzles", "dictionaries", "tests"} & {path.name for path in packages.iterdir()}

    # The libraries of `full` are lent from here, since they would take minutes to install.
    (packages / "full.pth").write_text(sysconfig.get_path("platlib"))
    photo = packages / "wordsearch/puzzles/orchard_pen.jpg"
    assert "2 of 11 left" in call(command, "solve", photo, "--output", "key.pdf", cwd=away)
    assert read_puzzle(away / "key.pdf").grid == read_puzzle(photo).grid
