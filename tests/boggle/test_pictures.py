import pytest
from PIL import Image

from boggle import read_board
from tests.pictures import board, encoded, photo
from wordsearch import InputError

DICE = [[*"MWZN"], ["Qu", *"EAT"], [*"UCLP"], [*"DRSV"]]
TILES = [[*"GAMES"], ["TH", *"IOBK"], [*"FYJXH"], [*"NOTED"], [*"RAILS"]]


@pytest.mark.parametrize(
    ("rows", "draw"),
    [
        (DICE, lambda: photo(board(DICE, seed=1), 1)),
        (DICE, lambda: photo(board(DICE, seed=2), 2)),
        (TILES, lambda: board(TILES, scores=True)),
        (TILES, lambda: board(TILES, colours=("#ff9010", "white", "#102040"))),
    ],
    ids=["dice", "dice turned otherwise", "scores", "light on dark"],
)
def test_boards(file, rows, draw):
    tiles = read_board(file(encoded(draw()))).tiles
    assert tiles == tuple(tuple(map(str.upper, row)) for row in rows)


def test_a_picture_with_no_board(file):
    with pytest.raises(InputError, match="no board was found"):
        read_board(file(encoded(photo(Image.new("RGB", (600, 600), "white"), 1))))
