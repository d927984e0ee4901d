import csv
import os
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from wordsearch import Grid, InputError, Puzzle, read_puzzle, solve
from wordsearch.common.text_files import write_text
from wordsearch.text import saved_format
from wordsearch.worksheets.printing import svg, tables
from wordsearch.worksheets.printing.sheets import Printout, as_csv

VERSION_1 = Path(__file__).parents[1] / "data/saved_version_1.txt"
HOSTILE = ("<script>cat</script>", "=cow()", "+c", "@a", "-t", "a&b")


def test_format_version_1_opens_whole_and_is_written_the_same():
    puzzle = read_puzzle(VERSION_1)
    assert puzzle.grid.rows == ["CAFÉ ", "R2D2ß", " 1984"]
    assert puzzle.entries == ("café", "R2-D2", "ice age", "1984", 'say "hi", Sam', "O'Malley")
    assert saved_format.to_text(puzzle) == VERSION_1.read_text("utf-8")


def test_format_version_2_opens_whole_and_is_written_the_same():
    path = VERSION_1.with_name("saved_version_2.txt")
    puzzle = read_puzzle(path)
    assert puzzle == read_puzzle(VERSION_1)._replace(title='Week 3: "Odds & ends" #2')
    assert saved_format.to_text(puzzle) == path.read_text("utf-8")


def test_an_editor_s_trailing_spaces_and_line_ends_change_nothing(file):
    path = VERSION_1.with_name("saved_version_2.txt")
    assert read_puzzle(file(path.read_text("utf-8").replace("\n", "  \r\n"))) == read_puzzle(path)


def test_a_later_format_asks_for_an_update(file):
    with pytest.raises(InputError, match="newer version"):
        read_puzzle(file("# Word search, format 4\nCAT\n#\ncat"))


def test_a_failed_write_leaves_the_old_file(file, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    path = file("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match="No space left"):
        write_text(path, "new", ())
    assert [entry.read_text() for entry in tmp_path.iterdir()] == ["old"]


@pytest.fixture
def solution():
    return solve(Puzzle(Grid.from_rows(["CAT", "OXY", "WZQ"]), HOSTILE))


def drawn(solution, title, sheet):
    return Printout([solution], sheet, name=title).pages


def test_sheets_ring_each_match_and_keep_entries_as_text(solution):
    key = ElementTree.fromstring(svg.as_svg(*drawn(solution, "<b>title", "key")))
    texts = "\n".join(key.itertext())
    assert all(entry in texts for entry in (*HOSTILE, "<b>title"))
    assert len(key.findall(".//{*}polyline")) == 4
    assert "<script>" not in svg.as_html(drawn(solution, "</title><script>", "both"))
    (page,) = drawn(solution, "=<script>", "puzzle")
    assert "<script>" not in tables.as_tables(page)
    assert not re.search(r"(?m)^[=+@-]", tables.as_tabbed_text(page))


def test_the_clean_page_gives_nothing_away(solution):
    unsolved = solution._replace(
        results=tuple(result._replace(matches=()) for result in solution.results), used=bytes(9)
    )
    clean = svg.as_html(drawn(solution, "Pets", "puzzle"))
    assert clean == svg.as_html(drawn(unsolved, "Pets", "puzzle"))
    assert all(text in clean for text in ("Pets", "Name:", "Date:", "=cow()"))


def test_csv_entries_cannot_become_formulas(solution):
    rows = list(csv.reader(as_csv(solution).splitlines()))
    assert [row[0] for row in rows[2:6]] == ["'=cow()", "'+c", "'@a", "'-t"]
    assert rows[2][1:5] == ["found", "1", "1", "S"]


def test_a_grid_too_large_for_a_page_is_refused():
    with pytest.raises(InputError, match="CSV or JSON"):
        drawn(solve(Puzzle(Grid.from_rows(["A" * 201]), ("B",))), "", "key")
