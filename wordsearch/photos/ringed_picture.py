"""The user's own picture with the answers ringed on it, as a file."""

import io
from math import dist

from wordsearch.common.errors import InputError
from wordsearch.common.spelling import written
from wordsearch.picture import Picture
from wordsearch.solution import Match, Solution
from wordsearch.solving.outline import outline
from wordsearch.solving.verdict import with_verdict

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}
FOUND_COLOUR, NEAR_COLOUR = "#00a63e", "#ff8c00"
DONE_COLOUR, HALO_COLOUR = "#9fb8a8", "#ffffff"
_SMOOTHING = 2  # rings are drawn so many times as large, and then reduced
RING_RADIUS, _LINE_WIDTH, _LETTER_HEIGHT = 0.44, 0.07, 0.6  # of a cell


def as_ringed(solution: Solution, picture: Picture | None, extension: str) -> bytes:
    """A picture file of the pixels alone, so that a photo's time and place stay private."""
    if not picture:
        cause = "only a puzzle from a picture or a PDF can be saved as a JPEG. Try .png"
        raise InputError(cause)
    from PIL import Image, ImageDraw, ImageFont  # which is installed, since there is a picture

    size = picture.image.size
    rings = Image.new("RGBA", (size[0] * _SMOOTHING, size[1] * _SMOOTHING))
    pitch = min((dist((0, 0), place.across) for place in picture.places.values()), default=0)
    draw, width = ImageDraw.Draw(rings), max(2, round(pitch * _LINE_WIDTH * _SMOOTHING))
    own_matches = with_verdict(solution).verdict.own_matches

    def ring(match: Match, colour: str, widths: float) -> None:
        for line in outline(match, RING_RADIUS):
            spots = [(x * _SMOOTHING, y * _SMOOTHING) for x, y in picture.spots(line)]
            draw.line(spots, colour, round(width * widths), joint="curve")

    for result in sorted(solution.results, key=lambda result: result.word not in solution.done):
        places = [(match, FOUND_COLOUR) for match in own_matches(result)]
        places += [(miss.place, NEAR_COLOUR) for miss in result.near_misses[:1]]
        for match, colour in places:
            if result.word in solution.done:
                ring(match, DONE_COLOUR, 0.5)
            elif solution.done:  # so that it stands out from the pen
                ring(match, HALO_COLOUR, 3.5)
                ring(match, colour, 2)
            else:
                ring(match, colour, 1)
    font = ImageFont.load_default(max(1, pitch * _SMOOTHING * _LETTER_HEIGHT))
    for point, letter in solution.filled.items():
        for x, y in picture.spots([(point, 0, 0)]):
            draw.text((x * _SMOOTHING, y * _SMOOTHING), written(letter), FOUND_COLOUR, font, "mm")
    page, rings = Image.new("RGB", size), rings.reduce(_SMOOTHING)
    page.paste(picture.image)
    page.paste(rings, mask=rings)
    data = io.BytesIO()
    page.save(data, FORMATS[extension], quality=90)
    return data.getvalue()
