"""The user's own picture with rings painted on it, for the window and for a file."""

import io
from collections.abc import Iterable, Sequence
from math import dist
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.common.spelling import written
from wordsearch.common.work import InputError
from wordsearch.point import Point
from wordsearch.solution import Match, Solution
from wordsearch.solving.outline import outline
from wordsearch.solving.verdict import with_verdict
from wordsearch.values.picture import Box, Picture, Spot

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}
# Each kind's colour, which is plain to see on paper and on ink, and its width in cells.
_KINDS = {
    "done": ("#9fb8a8", 0.035),
    "found": ("#00a63e", 0.07),
    "left": ("#00a63e", 0.14),
    "near": ("#ff8c00", 0.14),
    "entry": ("#5fb4c4", 0.04),
    "unlisted": ("#ff8c00", 0.07),
    "hint": ("#00a63e", 0.1),
    "doubtful": ("#ffb400", 0.09),
    "lit": ("#1a66d9", 0.14),
    "cursor": ("#1a66d9", 0.14),
}
_HALO = 0.25  # cells: the white under a word that is left, so that it stands out from the pen
_RADIUS, _WIDE_RADIUS, _LETTER_HEIGHT = 0.44, 0.72, 0.6  # of a cell
_SMALLEST_CELL = 20  # pixels; rings get no thinner on a smaller picture
_SMOOTHING = 2  # rings are drawn so many times as large, and then reduced


class Ring(NamedTuple):
    """Lines to paint on a picture, in the colour of their kind."""

    kind: str
    lines: Sequence[Sequence[Spot]]


def ring_round(picture: Picture, match: Match, kind: str) -> Ring:
    """The ring round a word, as far as the picture shows its cells."""
    return Ring(kind, [*filter(None, map(picture.spots, outline(match, _RADIUS)))])


def box_round(box: Box, kind: str) -> Ring:
    left, top, right, bottom = box
    return Ring(kind, [[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]])


def with_rings(
    picture: Picture, rings: Iterable[Ring], part: "Image", box: Sequence[float]
) -> "Image":
    """A copy of a part of a picture, at any size, with rings on it. `box` says which part."""
    from PIL import Image, ImageDraw  # which is installed, since there is a picture

    layer = Image.new("RGBA", (part.width * _SMOOTHING, part.height * _SMOOTHING))
    draw, scale = ImageDraw.Draw(layer), layer.width / (box[2] - box[0])
    for kind, lines in rings:
        strokes = [("white", _HALO), _KINDS[kind]] if kind == "left" else [_KINDS[kind]]
        for colour, width in strokes:
            for line in lines:
                spots = [((x - box[0]) * scale, (y - box[1]) * scale) for x, y in line]
                pixels = round(width * max(_pitch(picture) * scale, _SMALLEST_CELL * _SMOOTHING))
                draw.line(spots, colour, pixels, joint="curve")
    page, layer = Image.new("RGB", part.size), layer.reduce(_SMOOTHING)
    page.paste(part)
    page.paste(layer, mask=layer)
    return page


def close_up(picture: Picture, cells: Sequence[Point]) -> "Image":
    """The part of a picture that shows some cells. Their ring is wide, so as to hide no pen."""
    box = picture.box_round(cells, margin=1)
    lines = map(picture.spots, outline(Match.through(cells), _WIDE_RADIUS))
    part = with_rings(
        picture, [Ring("doubtful", [*filter(None, lines)])], picture.image.crop(box), box
    )
    return part.rotate(90, expand=True) if part.height > 2 * part.width else part


def as_ringed(solution: Solution, picture: Picture | None, extension: str) -> bytes:
    """A picture file of the pixels alone, so that a photo's time and place stay private."""
    if not picture:
        cause = "only a puzzle from a picture or a PDF can be saved as a JPEG. Try .png"
        raise InputError(cause)
    from PIL import ImageDraw, ImageFont

    own_matches, rings = with_verdict(solution).verdict.own_matches, []
    for result in sorted(solution.results, key=lambda result: result.word not in solution.done):
        kind = "done" if result.word in solution.done else "left" if solution.done else "found"
        rings += [ring_round(picture, match, kind) for match in own_matches(result)]
        kind = "done" if kind == "done" else "near"
        rings += [ring_round(picture, miss.place, kind) for miss in result.near_misses[:1]]
    page = with_rings(picture, rings, picture.image, (0, 0, *picture.image.size))
    font = ImageFont.load_default(max(1, _pitch(picture) * _LETTER_HEIGHT))
    for point, letter in solution.filled.items():
        for spot in picture.spots([(point, 0, 0)]):
            ImageDraw.Draw(page).text(spot, written(letter), _KINDS["found"][0], font, "mm")
    data = io.BytesIO()
    page.save(data, FORMATS[extension], quality=90)
    return data.getvalue()


def _pitch(picture: Picture) -> float:
    """The width of a cell, in pixels."""
    return next((dist((0, 0), place.across) for place in picture.places.values()), 0)
