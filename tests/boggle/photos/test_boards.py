import pytest
from PIL import Image, ImageDraw

from boggle import read_board, solve
from boggle.reading.reader import parse_boards
from boggle.rules import RULES
from tests.pictures import board, encoded, font, phone_board, photo
from wordsearch import InputError

DICE = [[*"MWZN"], ["Qu", *"EAT"], [*"UCLP"], [*"DRSV"]]
TILES = [[*"GAMES"], ["TH", *"IOBK"], [*"FYJXH"], [*"NOTED"], [*"RAILS"]]
SMALL = ["bread", "glint", "qopuy", "hfams", "jekwc"]
RUSSIAN = ["ДОМЫ", "ЖУКЯ", "ЛЕСБ", "ФИШГ"]
PHONE = ["HALM", "SQRU", "BEPG", "KCIZ"]


@pytest.mark.parametrize(
    ("rows", "draw"),
    [
        (DICE, lambda: photo(board(DICE, seed=1), 1)),
        (DICE, lambda: photo(board(DICE, seed=2), 2)),
        (TILES, lambda: board(TILES, scores=True)),
        (TILES, lambda: board(TILES, colours=("#ff9010", "white", "#102040"))),
        (TILES, lambda: board(TILES, lit={(0, 0), (1, 1), (2, 1)})),
        (SMALL, lambda: board(SMALL)),
        (RUSSIAN, lambda: board(RUSSIAN)),
    ],
    ids=["dice", "dice turned otherwise", "scores", "light on dark", "lit", "small", "Russian"],
)
def test_boards(file, rows, draw):
    tiles = read_board(file(encoded(draw()))).tiles
    assert tiles == tuple(tuple(map(str.upper, row)) for row in rows)


@pytest.mark.parametrize("seed", [3, 4])
def test_dice_that_are_plain_to_see_are_mostly_not_in_doubt(seed):
    (found,) = parse_boards(encoded(photo(board(DICE, seed=seed), seed)))
    assert len(found.read().doubts) <= 3


@pytest.mark.parametrize(("bar", "letter"), [((40, 100, 94, 105), "Z"), ((100, 40, 105, 94), "N")])
def test_an_underline_says_which_way_up_a_die_is(file, bar, letter):
    """The same print is an N or a Z, by the side that its line is on."""
    image, face = board(DICE, seed=1), Image.new("RGB", (134, 134), "#f2e3c2")
    ImageDraw.Draw(face).text((67, 67), "N", "#20304a", font("DejaVuSans-Bold.ttf", 66), "mm")
    face = face.rotate(90)
    ImageDraw.Draw(face).rectangle(bar, "#20304a")
    image.paste(face.crop((14, 14, 120, 120)), (202, 202))
    assert read_board(file(encoded(image))).tiles[1][1] == letter


def test_a_picture_with_no_board(file):
    with pytest.raises(InputError, match="no board was found"):
        read_board(file(encoded(photo(Image.new("RGB", (600, 600), "white"), 1))))


def values_under(rules):
    return [[RULES[rules].value_of(tile) for tile in row] for row in PHONE]


@pytest.mark.parametrize(
    ("rules", "badges", "scale"),
    [
        ("ruzzle", ["DL", "TL", "DW", "TW"], 1),
        ("friends", ["DL", "TL", "DW", "TW"], 0.55),
        ("word-blitz", ["2L", "3L", "2W", "3W"], 0.7),
    ],
)
def test_badges_and_the_game_that_they_belong_to(rules, badges, scale):
    cells = [(0, 0), (3, 1), (1, 2), (2, 3)]
    screen = phone_board(PHONE, values_under(rules), dict(zip(cells, badges, strict=True)))
    screen = screen.resize([round(side * scale) for side in screen.size], Image.Resampling.LANCZOS)
    reading = parse_boards(encoded(screen, "JPEG", quality=80))[0].read()
    assert ["".join(row) for row in reading.board.tiles] == PHONE
    assert dict(reading.board.bonuses) == dict(zip(cells, ["DL", "TL", "DW", "TW"], strict=True))
    assert (reading.rules, solve(reading.board).board.tiles[1][1]) == (rules, "Q")


def test_wordament_scores_by_the_printed_values():
    values = values_under("wordament")
    values[0][0] = 12
    reading = parse_boards(encoded(phone_board(PHONE, values, {}, True)))[0].read()
    scores = {found.word: found.score for found in solve(reading.board, rules=reading.rules).words}
    assert (reading.board.bonuses, scores["HAS"]) == ((), 12 + 2 + 2)
