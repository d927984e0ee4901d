import ast
import re
import subprocess
import sys
from pathlib import Path

import boggle
import wordsearch

ROOT = Path(__file__).parent.parent
OURS = ("solver_app", "wordsearch", "boggle")


def imports_under(folder):
    """Each (file, imported module) below a folder."""
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield path, node.module


def ours_under(folder):
    return {name for _, name in imports_under(folder) if name.startswith(OURS)}


def test_imports_run_one_way():
    assert all(name.startswith("wordsearch") for name in ours_under("wordsearch"))
    assert all(name.startswith("wordsearch.common") for name in ours_under("wordsearch/common"))
    allowed = r"(boggle|wordsearch\.(common|direction|letter))\b"
    assert all(re.match(allowed, name) for name in ours_under("boggle"))


def test_only_views_import_tkinter():
    for path, name in [*imports_under("wordsearch"), *imports_under("boggle")]:
        if re.search(r"\b(tkinter|gui|widgets)\b", name):
            assert {"gui", "widgets"} & set(path.parts) or path.name == "letter.py"


def test_text_and_boggle_need_only_the_standard_library():
    """Without site-packages, as in a fresh clone."""

    def run(*arguments):
        bare = [sys.executable, "-S", ROOT / "solver_app.py", *arguments]
        return subprocess.run(bare, capture_output=True, text=True, cwd=ROOT)

    assert "16 of 16 found" in run("solve", "puzzles/coding_puzzle.txt").stdout
    assert "ARSINE" in run("boggle", "arm/bes/nim").stdout
    for game in ("solve", "boggle"):
        refused = run(game, "puzzles/harbour_photo.jpg")
        assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
        assert 'pip install ".[full]"' in refused.stderr


def test_the_docs_name_all_that_is_public_and_their_example_runs(capsys, monkeypatch):
    page = (ROOT / "docs/api.md").read_text("utf-8")
    assert all(f"`{name}" in page for name in (*wordsearch.__all__, *boggle.__all__))
    monkeypatch.chdir(ROOT)
    code, output = re.search(r"(?s)```python\n(.*?)```\s+```text\n(.*?)```", page).groups()
    exec(code, {})
    assert capsys.readouterr().out == output
