import pytest

from tests.paths import DATA
from wordsearch import InputError, parse_puzzle, read_puzzle
from wordsearch.state.edits import respell_entry
from wordsearch.text import saved_format
from wordsearch.values.reading import Reading

VERSION_1 = DATA / "saved_version_1.txt"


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
        read_puzzle(file("# Word search, format 6\nCAT\n#\ncat"))


def test_version_3_opens_and_is_written_only_for_clues():
    text = (DATA / "saved_version_3.txt").read_text("utf-8")
    puzzle = parse_puzzle(text)
    assert puzzle.clue_of == {"ice age": 'A "cold" time: long ago', "cat": "# It purrs"}
    assert saved_format.to_text(puzzle) == text
    content = respell_entry(respell_entry(Reading(puzzle), "cat", "cot"), "ice age", "")
    assert content.puzzle.clues == (("cot", "# It purrs"),)
    assert "format" not in saved_format.to_text(respell_entry(content, "cot", "").puzzle)


def test_a_list_that_was_not_laid_out_by_the_app_is_left_to_the_general_reader():
    assert saved_format.from_text("CAT\nDOG\n#\ncat dog\n").puzzle.entries == ("cat", "dog")
    assert saved_format.from_text("CAT\nDOG\n#\nbig cat\nhot dog\n") is None
