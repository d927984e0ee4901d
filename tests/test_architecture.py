import ast
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter

import boggle
import wordsearch
from tests.paths import ROOT

PACKAGES = ("wordsearch", "boggle")


def imports_under(folder):
    """Each (file, imported module) below a folder."""
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield path, node.module


def folder_of(module):
    path = ROOT.joinpath(*module.split("."))
    return path if path.is_dir() else path.parent


def test_no_folder_imports_one_that_imports_it():
    """A package's own `__init__.py` only gathers its public names, so it is not counted."""
    imported = defaultdict(set)
    for package in PACKAGES:
        for path, name in imports_under(package):
            if name.startswith(PACKAGES) and path != ROOT / package / "__init__.py":
                imported[path.parent] |= {folder_of(name)} - {path.parent}
    order = list(TopologicalSorter(imported).static_order())  # raises if there is a ring
    assert order[0] == ROOT / "wordsearch/common"


def test_the_root_shows_the_original_and_no_two_names_differ_by_a_plural():
    paths = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    names = {name for path in paths for name in (path.stem, path.parent.name)}
    assert not {name for name in names if {f"{name}s", f"{name}es"} & names}
    assert len(list((ROOT / "wordsearch").glob("*.py"))) <= 13


def test_the_word_search_knows_nothing_of_boggle():
    names = [name for _, name in imports_under("wordsearch")]
    assert not [name for name in names if name.startswith(("boggle", "solver_app"))]


def test_every_folder_of_tests_mirrors_one_of_the_code():
    for package in PACKAGES:
        for test in (ROOT / "tests" / package).rglob("test_*.py"):
            assert (ROOT / test.parent.relative_to(ROOT / "tests") / "__init__.py").exists()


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
