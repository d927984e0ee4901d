"""The puzzles in a photo, a scan or a screenshot."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import cv2
import numpy as np
from PIL.Image import Image, Transpose

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.progress import Progress, stage
from wordsearch.grid import GAP, Grid, without_keys
from wordsearch.photos import arranging, text_lines
from wordsearch.photos.letter_grid import LetterGrid
from wordsearch.photos.page_grids import read_grids
from wordsearch.photos.reconciling import with_odds
from wordsearch.photos.vision import images
from wordsearch.photos.vision.arrays import Array
from wordsearch.picture import Box, Picture, PlacedText
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle
from wordsearch.readings import NoGridInPictureError, PuzzleRef, Reading, page_by_page

WORKING_SIDE = 1400  # pixels, at least
_MAX_PAGES = 300
_TURNS = (None, Transpose.ROTATE_270, Transpose.ROTATE_180, Transpose.ROTATE_90)
_NO_ROOM_FOR_A_LIST = 0.85  # of the picture, covered by the grid


def find_in_pictures(data: bytes, progress: Progress) -> Iterator[PuzzleRef]:
    """The puzzles on each page of a picture file. Only a TIFF has more than one page."""
    file, has_any = images.PictureFile(data), False
    pages = min(file.pages, _MAX_PAGES)
    for found in page_by_page(pages, lambda number: find_in_image(file.page(number), progress)):
        has_any = True
        yield found
    if not has_any:
        raise NoGridInPictureError(images.at_least(file.page(0), WORKING_SIDE))
    if file.pages > pages:
        yield PuzzleRef.unreadable("the rest", InputError(f"it is over the limit of {pages} pages"))


def find_in_image(
    image: Image,
    progress: Progress,
    box: Box | None = None,
    text: Sequence[PlacedText] = (),
    is_upright: bool = False,
    other_pages: Callable[[], Iterable[Sequence[PlacedText]]] = tuple,
) -> list[PuzzleRef]:
    """The puzzles on one page, or within a box on it. `text` is any that is known already.

    The page is turned so that its letters stand upright, unless the user says that it `is_upright`.
    """
    image = images.at_least(image, WORKING_SIDE)
    part = images.at_least(image.crop(box), WORKING_SIDE) if box else image
    seen = read_grids(np.asarray(part), progress, box is not None, is_upright)
    if box:
        seen = [grid.moved((box[2] - box[0]) / part.width, box[:2]) for grid in seen]
    if seen and (turn := _TURNS[seen[0].quarters]) is not None:
        seen = [grid.in_turned_picture(seen[0].quarters, image.size) for grid in seen]
        image, text = image.transpose(turn), ()
    seen.sort(key=lambda grid: arranging.reading_order(grid.lattice))
    readings = [_reading_of(grid, image) for grid in seen]
    grids = [reading.puzzle.grid for reading in readings]

    def read(at: int, progress: Progress) -> Reading:
        pieces = _text_around(image, seen, stage(progress, 0, 0.9), text)
        others = [grid for grid in grids if grid is not grids[at]]
        reading = arranging.with_list(readings[at], seen[at].lattice, pieces, others, other_pages())
        entries = reading.puzzle.entries
        cut = [quoted(p.text) for p in pieces if _is_cut(p, image) and p.text in entries]
        note = f"The picture's edge may cut these short: {first_few(cut, 4)}."
        return reading.with_notes([note]) if cut else reading

    return [
        PuzzleRef("", partial(read, at), grids[at]) for at in without_keys(grids, arranging.MISREAD)
    ]


def text_of_picture(data: bytes, progress: Progress) -> str:
    return arranging.text_of_pieces(text_of_image(images.PictureFile(data).page(0), progress))


def text_of_image(image: Image, progress: Progress) -> list[PlacedText]:
    pixels = np.asarray(images.at_least(image, WORKING_SIDE))
    return text_lines.read_lines_any_way_up(pixels, progress)


def _is_cut(piece: PlacedText, image: Image) -> bool:
    return min(piece.left[0], image.width - piece.right[0]) < piece.height / 5


def _reading_of(seen: LetterGrid, image: Image) -> Reading:
    width, height = seen.lattice.shape
    best = (
        next(iter(seen.odds.get(Point(x, y), ())), GAP) for y in range(height) for x in range(width)
    )
    grid = Grid("".join(best), width)
    picture = Picture(image, seen.lattice.places(), seen.pen, key=grid.key)
    notes = (
        ()
        if seen.is_clear
        else ("The letters are hard to read. A sharper, closer photo may help.",)
    )
    return with_odds(Reading(Puzzle(grid, notes=notes), picture=picture), seen.odds)


def _text_around(
    image: Image, grids: Sequence[LetterGrid], progress: Progress, known: Sequence[PlacedText]
) -> Sequence[PlacedText]:
    """What is printed outside the grids. Known text is exact, and replaces what is read there."""
    rgb = images.without_speckle(np.array(image))
    outlines = [grid.lattice.outline(0.55).astype(np.int32) for grid in grids]
    if sum(map(cv2.contourArea, outlines)) > _NO_ROOM_FOR_A_LIST * image.width * image.height:
        return known
    for outline in outlines:
        x, y, width, height = cv2.boundingRect(np.maximum(outline, 0))
        paper = np.median(rgb[y : y + height : 4, x : x + width : 4], axis=(0, 1))
        cv2.fillConvexPoly(rgb, outline, paper.tolist())
    for piece in known:
        ends = (tuple(map(round, end)) for end in (piece.left, piece.right))
        cv2.line(rgb, next(ends), next(ends), (255, 255, 255), round(1.3 * piece.height) + 1)
    first = grids[0]
    capital = float(np.median(first.lattice.sizes))
    has_pen = any(max(links) > 0.5 for links in first.pen.values())
    around = text_lines.Surroundings(_box_within(outlines[0]), first.alphabet, capital, has_pen)
    return [*known, *text_lines.read_lines(rgb, progress, around)]


def _box_within(outline: Array) -> Box:
    """The upright box between the corners of a convex outline."""
    diagonals = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)])
    top_left, top_right, bottom_left, bottom_right = outline[(diagonals @ outline.T).argmax(axis=1)]
    return (
        max(0, top_left[0], bottom_left[0]),
        max(0, top_left[1], top_right[1]),
        min(top_right[0], bottom_right[0]),
        min(bottom_left[1], bottom_right[1]),
    )
