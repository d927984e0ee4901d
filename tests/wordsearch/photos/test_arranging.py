"""Which of the text round a grid is its list, and in what order."""

import numpy as np
import pytest

from tests.documents import ROWS, WORDS
from wordsearch import Grid, Puzzle
from wordsearch.photos.arranging import text_of_pieces, with_list
from wordsearch.photos.vision.lattice import Lattice
from wordsearch.picture import PlacedText
from wordsearch.readings import Reading

CELLS = np.array([(x, y) for y in range(9) for x in range(9)])
LATTICE = Lattice(CELLS, CELLS * 30.0, np.full(81, 20))


def column(texts, left, top=320, height=20):
    rows = ((text, top + 1.5 * height * at) for at, text in enumerate(texts))
    return [PlacedText(text, (left, y), (left + 90, y), height) for text, y in rows]


def entries(pieces, *other_pages):
    reading = Reading(Puzzle(Grid.from_rows(ROWS)))
    return list(with_list(reading, LATTICE, pieces, [], other_pages).puzzle.entries)


def test_columns_come_from_the_left_and_a_later_band_after_them():
    pieces = column("cd", 300, 0) + column("ab", 150, 10) + column("ef", 0, 400)
    assert text_of_pieces(pieces).split() == list("abcdef")


@pytest.mark.parametrize(("height", "added"), [(20, ["KETTLE"]), (45, [])], ids=["like", "logo"])
def test_a_column_of_missing_words_is_part_of_the_list_only_in_like_type(height, added):
    assert entries(column(WORDS, 0) + column(["KETTLE"], 200, height=height)) == WORDS + added


def test_a_column_in_another_alphabet_is_no_list_for_a_word_that_fits():
    advert = column(["ЖУРНАЛ", "ЯБЛОКО", "КНИГА", WORDS[0]], 0)
    assert (entries(advert), len(entries(advert[2:] + column(WORDS[1:3], 0, 440)))) == ([], 4)


def test_a_list_runs_on_only_to_a_page_whose_words_are_mostly_in_the_grid():
    first, rest = column(WORDS[:4], 0), WORDS[4:]
    assert entries(first, column([*rest, "KETTLE"], 0)) == [*WORDS, "KETTLE"]
    assert entries(first, column([rest[0], "KETTLE", "TEAPOT", "SAUCER"], 0)) == WORDS[:4]
