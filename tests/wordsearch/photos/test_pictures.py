import io
import json
import socket

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from tests import pictures
from tests.paths import DATA
from tests.pictures import FONTS, encoded, page, photo
from wordsearch import InputError, read_puzzle, solve
from wordsearch.common.work import unwatched
from wordsearch.photos.vision.images import PictureFile
from wordsearch.reading.reader import parse_puzzles
from wordsearch.solving.account import with_account

ROWS, WORDS = pictures.puzzle(1, side=9)


HEART = [" AB CD ", "EFGHKLM", "NOPRSTU", "VWXYZAB", " DEFGH ", "  KMN  ", "   R   "]
ACCENTED = ["ÑANDÚ", "CAFÉS", "ÇÃOÜN", "LRÍCA", "ŠŽEÔS"]
GREEK = ["ΘΑΛΑΣ", "ΨΩΜΙΔ", "ΓΥΠΦΕ", "ΣΔΛΚΟ", "ΤΗΡΩΝ"]
DIGITS = ["48210", "90357", "77641", "23958", "61402"]


def read(image, **options):
    return next(parse_puzzles(encoded(image, **options))).read(unwatched)


@pytest.mark.parametrize("seed", range(len(FONTS)))
def test_a_photo_in_each_font_and_at_each_turn(seed, monkeypatch):
    monkeypatch.delattr(socket, "socket")
    rows, words = pictures.puzzle(seed, side=10)
    printed = page(rows, words, "By the Sea", FONTS[seed], lines=seed % 2)
    image = photo(printed, seed).rotate(90 * seed, expand=True)
    reading = read(image, kind="JPEG", quality=70)
    puzzle = reading.puzzle
    assert (puzzle.grid.rows, set(puzzle.entries), puzzle.title) == (rows, set(words), "By the Sea")
    assert reading.picture.image.height > reading.picture.image.width


@pytest.mark.parametrize(
    ("rows", "draw"),
    [
        (ROWS, lambda: ImageOps.invert(page(ROWS))),
        (ROWS, lambda: page([row.lower() for row in ROWS])),
        (ROWS, lambda: page(ROWS, numbered=True)),
        (ROWS, lambda: page(ROWS, lines=True).rotate(20, expand=True, fillcolor="white")),
        (ROWS, lambda: page(ROWS).reduce(3)),
        *((rows, lambda rows=rows: page(rows)) for rows in (HEART, ACCENTED, GREEK, DIGITS)),
    ],
    ids=["light", "small", "numbered", "askew", "tiny", "shaped", "accented", "Greek", "digits"],
)
def test_kinds_of_grid(rows, draw):
    assert read(draw()).puzzle.grid.rows == rows


@pytest.mark.parametrize("kind", ["WEBP", "TIFF", "BMP", "GIF"])
def test_formats_go_by_content(kind, file):
    assert read_puzzle(file(encoded(page(ROWS), kind), "puzzle.txt")).grid.rows == ROWS


def test_heic():
    """Pillow cannot write one, so this is `page(ROWS)` as libheif encoded it."""
    assert read_puzzle(DATA / "grid.heic").grid.rows == ROWS


def test_transparency_and_the_camera_s_turn():
    exif = Image.Exif()
    exif[0x0112] = 6
    ink = Image.new("RGBA", page(ROWS).size)
    ink.putalpha(ImageOps.invert(page(ROWS).convert("L")))
    assert read(ink.rotate(90, expand=True), exif=exif).puzzle.grid.rows == ROWS


def test_the_list_of_a_speckled_scan_is_read():
    pixels = np.asarray(page(ROWS, WORDS).convert("L").resize((1400, 1850)), float)
    specks = np.random.default_rng(1).normal(0, 120, pixels.shape)
    scan = Image.fromarray(np.clip(0.5 * pixels + 70 + specks, 0, 255).astype("u1"))
    reading = read(scan)
    assert set(reading.puzzle.entries) == set(WORDS)
    assert not with_account(solve(reading.puzzle), reading.picture).done


def test_a_misprint_stays_a_near_miss_and_tick_boxes_are_not_letters(file):
    rows = ["LOBSTAR", "QANCHOR", "ZISLAND", "FERRYXK", "JVWQZMG"]
    words = ["LOBSTER", "ANCHOR", "ISLAND", "FERRY"]
    solution = solve(read_puzzle(file(encoded(page(rows, words, mark="○")))))
    misses = {
        r.word: [miss.reads for miss in r.near_misses] for r in solution.results if not r.matches
    }
    assert (set(solution.puzzle.entries), misses) == (set(words), {"LOBSTER": ["LOBSTAR"]})


def test_the_list_may_be_a_second_picture_either_way_up(file):
    words = Image.new("RGB", (500, 600), "white")
    ImageDraw.Draw(words).text(
        (60, 40), "\n".join(WORDS), "black", pictures.font(FONTS[0], 32), spacing=14
    )
    puzzle = read_puzzle(
        file(encoded(page(ROWS)), "a.png"), file(encoded(words.rotate(180)), "b.png")
    )
    assert puzzle.entries == tuple(WORDS)


def test_two_grids_on_a_page_get_their_own_words():
    other = pictures.puzzle(2, side=9, words=["PLANET", "COMET", "ORBIT", "ROCKET"])
    left, right = page(ROWS, WORDS[:6]), page(*other)
    spread = Image.fromarray(np.hstack([left, right]))
    puzzles = [found.read(unwatched).puzzle for found in parse_puzzles(encoded(spread))]
    assert [(p.grid.rows, set(p.entries)) for p in puzzles] == [
        (ROWS, set(WORDS[:6])),
        (other[0], set(other[1])),
    ]


def test_the_ringed_picture_is_saved_without_metadata(run, file, tmp_path):
    exif = Image.Exif()
    exif[0x010F] = "Some camera"
    path = file(encoded(page(ROWS, WORDS), "JPEG", exif=exif, comment="at home"), "photo.jpg")
    answer = json.loads(run("solve", path, "--json", "--output", tmp_path / "ringed.jpg")[1])
    assert (answer["grid"], answer["doubtful"]) == (ROWS, [])
    data, pixels = (
        (tmp_path / "ringed.jpg").read_bytes(),
        np.asarray(Image.open(tmp_path / "ringed.jpg"), int),
    )
    assert b"camera" not in data and b"home" not in data
    assert (pixels[..., 1] - pixels[..., 0] > 80).mean() > 0.005
    assert (
        "only a puzzle from a picture"
        in run("solve", file("HI\n#\nhi"), "--output", tmp_path / "no.jpg")[2]
    )


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: encoded(Image.new("RGB", (900, 700), "white")), "no grid"),
        (lambda: encoded(Image.new("RGB", (1, 1))), "no grid"),
        (lambda: encoded(page([" " * 9], WORDS * 4, "Shopping")), "no grid"),
        (lambda: encoded(page(["●" * 8] * 8)), "no grid"),
        (lambda: encoded(page(ROWS))[:3000], "damaged"),
        (lambda: encoded(Image.new("1", (9000, 9000))), "limit of 55 megapixels"),
        (lambda: encoded(Image.new("1", (20_000, 20_000))), "limit of 110 megapixels"),
    ],
    ids=["blank", "one pixel", "words", "dots", "cut short", "huge", "bomb"],
)
def test_bad_pictures(file, make, message):
    with pytest.raises(InputError, match=message):
        read_puzzle(file(make()))


def test_a_picture_of_16_bits_is_set_upright_too():
    (exif := Image.Exif())[0x0112] = 6
    Image.new("I;16", (30, 20)).save(data := io.BytesIO(), "PNG", exif=exif)
    assert PictureFile(data.getvalue()).page(0).size == (20, 30)
