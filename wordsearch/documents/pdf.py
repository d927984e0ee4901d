"""The puzzles in a PDF: on each page, by where its characters stand or else by how it looks."""

from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np

from wordsearch.common.errors import InputError
from wordsearch.common.progress import Progress, stage
from wordsearch.documents.pdf_pages import Pdf
from wordsearch.documents.typeset import Printed, with_ligatures
from wordsearch.grid import Grid, is_key_to, without_keys
from wordsearch.photos import page_list, pictures
from wordsearch.photos.grid_search import first_look
from wordsearch.photos.page_list import GridOnPage, PageList
from wordsearch.photos.placed_text import PlacedText
from wordsearch.picture import Picture
from wordsearch.readings import NoGridInPictureError, PuzzleRef, Reading, page_by_page
from wordsearch.text import wording

_LEAST_UNREAD = 25  # sure letters in a lattice, for a scanned page to count before it is read
_FEW_PAGES = 6  # so many scanned pages are read at once, to tell the keys among them


def find_in_pdf(data: bytes, progress: Progress) -> Iterator[PuzzleRef]:
    pdf = Pdf(data)
    given: list[PuzzleRef] = []

    def find_on(number: int) -> Iterable[PuzzleRef]:
        within = stage(progress, number / pdf.pages, (number + 1) / pdf.pages)
        within(0)
        printed = pdf.printed(number)
        if printed.grids or not printed.has_picture:
            return _typeset(pdf, number)
        could_be_key = any(found.grid for found in given)
        if pdf.pages <= _FEW_PAGES or could_be_key:
            return _scanned(pdf, number, within)
        return _scanned_when_asked(pdf, number, within)

    for found in page_by_page(pdf.pages, find_on):
        if not (found.grid and _is_key_to_any(found.grid, given)):
            given.append(found)
            yield found
    if not given:
        raise NoGridInPictureError(pdf.render(0))


def text_of_pdf(data: bytes, progress: Progress) -> str:
    pdf = Pdf(data)
    texts, scanned = [], 0
    for number in range(pdf.pages):
        progress(number / pdf.pages)
        printed = pdf.printed(number)
        pieces = printed._replace(grids=[]).pieces()
        if not pieces and printed.has_picture:
            if (scanned := scanned + 1) > _FEW_PAGES:
                raise InputError(
                    f"it has over {_FEW_PAGES} scanned pages, too many for a word list"
                )
            within = stage(progress, number / pdf.pages, (number + 1) / pdf.pages)
            pieces = pictures.text_of_image(pdf.render(number), within)
        texts.append(page_list.text_of_pieces(pieces))
    return "\n\n".join(texts)


def _is_key_to_any(grid: Grid, earlier: list[PuzzleRef]) -> bool:
    return any(is_key_to(grid, other.grid, page_list.MISREAD) for other in earlier if other.grid)


def _typeset(pdf: Pdf, number: int) -> Iterator[PuzzleRef]:
    printed = pdf.printed(number)
    typeset = sorted(printed.grids, key=lambda one: page_list.reading_order(one.lattice))
    grids, pieces = [one.grid for one in typeset], printed.pieces() if typeset else []
    lattices = [one.lattice for one in typeset]

    def listed(at: int, other_pages: Iterable[list[PlacedText]] = ()) -> PageList:
        others = [grid for grid in grids if grid is not grids[at]]
        own = [with_ligatures(piece, grids[at]) for piece in pieces]
        more = ([with_ligatures(piece, grids[at]) for piece in page] for page in other_pages)
        page = GridOnPage.at(grids[at], lattices[at].cells, lattices[at].centres)
        return page_list.read_list(page._replace(others=others), own, more)

    def read(at: int, _: Progress) -> Reading:
        found = listed(at, _text_nearby(pdf, number))
        picture = Picture(pdf.render(number), lattices[at].places(), key=grids[at].key)
        return Reading(found.puzzle, picture=picture._replace(listings=found.listings))

    for at in without_keys(grids, page_list.MISREAD):
        yield PuzzleRef(listed(at).puzzle.title, partial(read, at), grids[at])


def _text_nearby(pdf: Pdf, number: int) -> Iterator[list[PlacedText]]:
    """Page by page, the text between a page and the next grid, and then the page before it.

    Running heads and feet are left out.
    """
    own = {(piece.text, round(piece.left[1])) for piece in pdf.printed(number).pieces()}
    for after in range(number + 1, min(pdf.pages, number + 1 + _FEW_PAGES)):
        page = _printed_or_blank(pdf, after)
        end = min((grid.lattice.centres[:, 1].min() for grid in page.grids), default=np.inf)
        above = (piece for piece in page.pieces() if piece.left[1] < end)
        yield [piece for piece in above if (piece.text, round(piece.left[1])) not in own]
        if page.grids:
            break
    if number and not (before := _printed_or_blank(pdf, number - 1)).grids:
        yield before.pieces()


def _printed_or_blank(pdf: Pdf, number: int) -> Printed:
    try:
        return pdf.printed(number)
    except InputError:  # which is reported for that page, and must not spoil its neighbours
        return Printed([], [], False)


def _scanned(pdf: Pdf, number: int, progress: Progress) -> list[PuzzleRef]:
    """The puzzles on a page whose grid is a picture, or is drawn in outlines."""
    text, other_pages = pdf.printed(number).pieces(), partial(_text_nearby, pdf, number)
    return pictures.find_in_image(pdf.render(number), progress, None, text, False, other_pages)


def _scanned_when_asked(pdf: Pdf, number: int, progress: Progress) -> list[PuzzleRef]:
    """A long book's page, if it seems to have a grid. Reading every one would take minutes."""

    def read(progress: Progress) -> Reading:
        for found in _scanned(pdf, number, progress):
            return found.read(progress)
        raise NoGridInPictureError(pdf.render(number))

    candidates, _ = first_look(np.asarray(pdf.render(number)), progress)
    is_key = any(wording.is_key_heading(piece.text) for piece in pdf.printed(number).pieces())
    has_grid = any(candidate.merit >= _LEAST_UNREAD for candidate in candidates)
    return [PuzzleRef(f"Page {number + 1}", read)] if has_grid and not is_key else []
