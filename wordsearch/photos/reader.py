"""The puzzles in a photo, a scan or a screenshot."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

import numpy as np
from PIL.Image import Image, Transpose

from wordsearch.common.work import InputError, Progress, stage
from wordsearch.grid import GAP, Grid, is_key_to, without_keys
from wordsearch.photos.letter_grid import LetterGrid
from wordsearch.photos.list_search import search_list, warning_for
from wordsearch.photos.page_grids import read_grids
from wordsearch.photos.page_list import (
    MISREAD,
    GridOnPage,
    PageList,
    read_list,
    reading_order,
    text_of_pieces,
)
from wordsearch.photos.placed_text import PlacedText
from wordsearch.photos.settling import with_hidden_words, with_lit_cells, with_odds
from wordsearch.photos.text_lines import (
    LineFinder,
    Surroundings,
    paint_over,
    upright_lines,
    without_lines,
)
from wordsearch.photos.vision import images
from wordsearch.photos.vision.alphabets import ALPHABETS
from wordsearch.photos.vision.arrays import Array
from wordsearch.point import Point
from wordsearch.puzzle import DoubtNote
from wordsearch.text.bits import is_list_of
from wordsearch.values.doubts import ANY_LETTER, WORTH_OFFERING
from wordsearch.values.picture import Box, Picture
from wordsearch.values.reading import (
    NoGridInPictureError,
    PuzzleRef,
    Reading,
    page_by_page,
    without_later_keys,
)

WORKING_SIDE = 1400  # pixels, at least
_MAX_PAGES = 300
_TURNS = (None, Transpose.ROTATE_270, Transpose.ROTATE_180, Transpose.ROTATE_90)
_UNCLEAR = 0.2  # of the letters in view; with more in doubt, the rest cannot be trusted either
_HARD_TO_READ = DoubtNote("The letters are hard to read. A sharper, closer photo may help.")


def find_in_pictures(data: bytes, progress: Progress) -> Iterator[PuzzleRef]:
    """The puzzles on each page of a picture file. Only a TIFF has more than one page."""
    file, has_any = images.PictureFile(data), False
    pages = min(file.pages, _MAX_PAGES)
    puzzles = page_by_page(pages, lambda number: find_in_image(file.page(number), progress))
    for found in without_later_keys(puzzles, MISREAD):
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
    read_as = [_on_page(grid).grid for grid in seen]
    seen = [one for at, one in enumerate(seen) if not is_list_of(read_as[at], read_as[:at])]
    if box:
        seen = [grid.moved((box[2] - box[0]) / part.width, box[:2]) for grid in seen]
    if seen and seen[0].quarters:  # their places are those before the turn
        text, box = (), None
    seen, image = _upright(seen, image)
    seen.sort(key=lambda grid: reading_order(grid.lattice))
    pages = [_on_page(grid) for grid in seen]
    grids = [page.grid for page in pages]

    def read(at: int, progress: Progress) -> Reading:
        page = pages[at]._replace(others=pages[:at] + pages[at + 1 :])
        picture = Picture(image, seen[at].lattice.places(), page.pen, key=page.grid.key)
        picture = picture._replace(grid_warning=seen[at].warning(image), read_within=box)
        finder = _finder_round(image, seen, text)
        pieces = chain(text, finder.first_look(stage(progress, 0, 0.6)))
        found = search_list(page, finder, pieces, stage(progress, 0.6, 1))
        if more := list(filter(None, other_pages())):
            found = read_list(page, [line.piece for line in found.lines], more)
        warning = warning_for(page, found, np.asarray(image))
        return _reading_of(found, picture._replace(list_warning=warning, lines=found.clickable))

    return [PuzzleRef("", partial(read, at), grids[at]) for at in without_keys(grids, MISREAD)]


def list_in_box(reading: Reading, box: Box, progress: Progress) -> Reading:
    """The reading with the list that the user has pointed out on its picture."""
    if not (picture := reading.picture):
        return reading
    page = _as_shown(reading, picture)
    rgb = np.array(picture.image.convert("RGB"))
    part = rgb[box[1] : box[3], box[0] : box[2]].copy()
    rgb[:] = np.median(part, axis=(0, 1))
    rgb[box[1] : box[3], box[0] : box[2]] = part
    finder = LineFinder(images.without_speckle(rgb), alphabet=_alphabet_of(page.grid))
    found = search_list(
        page, finder, finder.first_look(stage(progress, 0, 0.6)), stage(progress, 0.6, 1)
    )
    warning = warning_for(page, found, np.asarray(picture.image.convert("RGB")))
    return _reading_of(found, picture._replace(list_warning=warning, lines=found.clickable))


def list_in_picture(reading: Reading, data: bytes, progress: Progress) -> Reading:
    """The reading with the list that another picture shows, in place of its own."""
    picture = reading.picture
    page = _as_shown(reading, picture)._replace(axes=np.eye(2), top=0)
    image = images.at_least(images.PictureFile(data).page(0), WORKING_SIDE)
    seen, image = _upright(read_grids(np.asarray(image), stage(progress, 0, 0.3)), image)
    if (
        seen
        and not is_key_to(_on_page(seen[0]).grid, page.grid, MISREAD)
        and not seen[0].warning(image)
    ):
        raise InputError("it is a puzzle too, with its own grid. Open the two one at a time")
    if seen:
        finder = _finder_round(image, seen, ())
        pieces = list(finder.first_look(stage(progress, 0.3, 0.7)))
    else:
        alphabet = _alphabet_of(page.grid)
        finder, pieces = upright_lines(np.asarray(image), stage(progress, 0.3, 0.7), alphabet)
    found = search_list(page, finder, pieces, stage(progress, 0.7, 1))
    if not picture:
        return reading._replace(puzzle=found.puzzle)
    printed = {entry: as_printed._replace(box=None) for entry, as_printed in found.printed.items()}
    return _reading_of(found._replace(printed=printed), picture._replace(list_warning=""))


def text_of_picture(data: bytes, progress: Progress) -> str:
    return text_of_pieces(text_of_image(images.PictureFile(data).page(0), progress))


def text_of_image(image: Image, progress: Progress) -> list[PlacedText]:
    return upright_lines(np.asarray(images.at_least(image, WORKING_SIDE)), progress)[1]


def _upright(seen: list[LetterGrid], image: Image) -> tuple[list[LetterGrid], Image]:
    if seen and (turn := _TURNS[seen[0].quarters]) is not None:
        turned = [grid.in_turned_picture(seen[0].quarters, image.size) for grid in seen]
        return turned, image.transpose(turn)
    return seen, image


def _on_page(seen: LetterGrid) -> GridOnPage:
    width, height = seen.lattice.shape
    best = (
        next(iter(seen.odds.get(Point(x, y), ())), GAP) for y in range(height) for x in range(width)
    )
    page = GridOnPage.at(Grid("".join(best), width), seen.lattice.cells, seen.lattice.centres)
    odds = {
        cell: likely
        for cell, likely in seen.odds.items()
        if max(likely.values()) < 1 - WORTH_OFFERING
    }
    return page._replace(odds=odds, pen=seen.pen)


def _as_shown(reading: Reading, picture: Picture | None) -> GridOnPage:
    if not picture or not picture.places:
        return GridOnPage(reading.puzzle.grid, np.eye(2), 0, 0)
    centres = np.array([place.centre for place in picture.places.values()])
    page = GridOnPage.at(reading.puzzle.grid, np.array([*picture.places]), centres)
    return page._replace(odds=picture.odds, pen=picture.pen)


def _alphabet_of(grid: Grid) -> str:
    """The name of the alphabet that has most of a grid's letters."""
    return max(ALPHABETS, key=lambda name: sum(cell in ALPHABETS[name] for cell in grid.cells))


def _reading_of(found: PageList, picture: Picture) -> Reading:
    picture = picture._replace(printed=found.printed, has_list=bool(found.puzzle.entries))
    reading = with_odds(Reading(found.puzzle), picture, found.puzzle.grid, found.odds)
    reading = with_lit_cells(reading) if found.puzzle.entries else with_hidden_words(reading)
    in_view = (cell for cell in reading.doubts if ANY_LETTER not in found.odds[cell])
    is_unclear = len(list(in_view)) > _UNCLEAR * len(picture.places)
    return reading.with_notes([_HARD_TO_READ] if is_unclear else [])


def _finder_round(
    image: Image, grids: Sequence[LetterGrid], known: Sequence[PlacedText]
) -> LineFinder:
    """For what is printed outside the grids and the known text."""
    rgb = images.without_speckle(np.array(image))
    outlines = [grid.lattice.outline(0.55).astype(np.int32) for grid in grids]
    for outline in outlines:
        paint_over(rgb, outline)
    without_lines(rgb, known)
    capital = float(np.median(grids[0].lattice.sizes))
    return LineFinder(rgb, grids[0].alphabet, Surroundings(_box_within(outlines[0]), capital))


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
