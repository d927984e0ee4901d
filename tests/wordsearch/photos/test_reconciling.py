"""Letters change only where the recogniser was unsure."""

import pytest

from wordsearch import Grid, Point, Puzzle
from wordsearch.photos.reconciling import respell_pieces, settle_letters, with_odds
from wordsearch.picture import PlacedText
from wordsearch.readings import Reading

GRID = Grid.from_rows(["ANGHOR", "ISLAND", "QZJKVX"])


@pytest.mark.parametrize(
    ("likely", "row", "doubts"),
    [({"G": 0.8, "C": 0.2}, "ANCHOR", {}), ({"G": 0.9999, "C": 0.0001}, "ANGHOR", {})],
)
def test_the_list_mends_the_grid(likely, row, doubts):
    odds = {
        Point(x, y): {c: 1.0} for y, letters in enumerate(GRID.rows) for x, c in enumerate(letters)
    }
    odds |= {(2, 0): likely, (0, 2): {"Q": 0.6, "O": 0.4}}
    mended = settle_letters(with_odds(Reading(Puzzle(GRID, ("anchor",))), odds))
    assert (mended.puzzle.grid.rows[0], mended.doubts) == (row, doubts | {(0, 2): ("O",)})


def test_with_no_list_a_long_word_settles_a_doubt():
    grid = Grid.from_rows(["HARDOURS", "QZJKVXQZ"])
    reading = with_odds(Reading(Puzzle(grid)), {Point(3, 0): {"D": 0.9, "B": 0.1}})
    assert settle_letters(reading).puzzle.grid.rows[0] == "HARBOURS"


@pytest.mark.parametrize(
    ("likely", "text"), [({"O": 0.7, "D": 0.3}, "ISLAND"), ({"O": 1.0}, "ISLANO")]
)
def test_the_grid_mends_the_list(likely, text):
    piece = PlacedText("ISLANO", (0, 0), (9, 0), 1, [*({c: 1.0} for c in "ISLAN"), likely])
    assert respell_pieces([piece], Reading(Puzzle(GRID)))[0].text == text


def test_a_bullet_is_no_letter_even_where_the_grid_has_that_letter_before_the_word():
    grid = Grid.from_rows(["OANCHOR", "XISLAND", "LOBSTER", "ORANGEX"])
    texts = ["OANCHOR", "OISLAND", "OLOBSTER", "ORANGE"]
    pieces = [PlacedText(text, (0, 0), (9, 0), 1, [{c: 1.0} for c in text]) for text in texts]
    read = [piece.text for piece in respell_pieces(pieces, Reading(Puzzle(grid)))]
    assert read == ["ANCHOR", "ISLAND", "LOBSTER", "ORANGE"]
