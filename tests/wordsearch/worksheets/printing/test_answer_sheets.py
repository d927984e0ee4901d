import csv
import re
from xml.etree import ElementTree

import pytest

from wordsearch import Grid, InputError, Puzzle, solve
from wordsearch.worksheets.printing import svg, tables
from wordsearch.worksheets.printing.content import Sheet
from wordsearch.worksheets.printing.sheets import Printout, as_csv

HOSTILE = ("<script>cat</script>", "=cow()", "+c", "@a", "-t", "a&b")


@pytest.fixture
def solution():
    return solve(Puzzle(Grid.from_rows(["CAT", "OXY", "WZQ"]), HOSTILE))


def drawn(solution, title, sheet):
    return Printout([Sheet(solution)], sheet, name=title).pages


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


def test_a_page_masks_the_rude_words_that_a_dictionary_found(run, file, tmp_path):
    page, words = tmp_path / "key.html", file("crap\nmars", "words.txt")
    run("solve", file("MARSQ\nQCRAP"), "--dictionary", words, "--output", page, "--sheet", "both")
    text = page.read_text().upper()
    assert ("MARS" in text, "C***" in text, "CRAP" in text) == (True, True, False)
