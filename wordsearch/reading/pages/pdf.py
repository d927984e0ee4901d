"""The puzzles in a PDF: by where its characters stand or, failing that, by how its pages look."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np

from wordsearch.common.errors import InputError
from wordsearch.common.picture import Picture
from wordsearch.common.progress import Progress, stage
from wordsearch.common.spelling import letters, with_turkish_i
from wordsearch.common.vision.grid_search import first_look
from wordsearch.common.vision.lattice import (
    RIVAL,
    Lattice,
    could_be_grid,
    distinct,
    find_lattices,
    merit,
)
from wordsearch.common.vision.marks import Marks
from wordsearch.grid import GAP, Grid, is_key_to, without_keys
from wordsearch.puzzle import Puzzle
from wordsearch.reading.pages import arranging, pictures
from wordsearch.reading.pages.pdf_pages import Pdf, Printed
from wordsearch.reading.reading import NoGridInPictureError, PuzzleRef, Reading, page_by_page
from wordsearch.reading.text import wording

_CAPITAL = 0.7  # of a character's box, which is as high as its line
_LEAST_UNREAD = 25  # sure letters in a lattice, for a scanned page to count before it is read
_FEW_PAGES = 6  # so many scanned pages are read at once, to tell the keys among them


def find_in_pdf(data: bytes, progress: Progress) -> Iterator[PuzzleRef]:
    pdf = Pdf(data)

    def find_on(
        find: Callable[[Pdf, int, Progress], Iterable[PuzzleRef]], at: int
    ) -> Iterable[PuzzleRef]:
        return find(pdf, at, stage(progress, at / pdf.pages, (at + 1) / pdf.pages))

    for find in (_typeset, _scanned):
        given: list[PuzzleRef] = []
        for found in page_by_page(pdf.pages, partial(find_on, find)):
            if not _is_key_to_any(found, given):
                given.append(found)
                yield found
        if given:
            return
    raise NoGridInPictureError(pdf.render(0))


def text_of_pdf(data: bytes, progress: Progress) -> str:
    pdf = Pdf(data)
    texts, scanned = [], 0
    for number in range(pdf.pages):
        progress(number / pdf.pages)
        pieces = pdf.printed(number).pieces()
        if not pieces:
            if (scanned := scanned + 1) > _FEW_PAGES:
                raise InputError(
                    f"it has over {_FEW_PAGES} scanned pages, too many for a word list"
                )
            within = stage(progress, number / pdf.pages, (number + 1) / pdf.pages)
            pieces = pictures.text_of_image(pdf.render(number), within)
        texts.append(arranging.text_of_pieces(pieces))
    return "\n\n".join(texts)


def _is_key_to_any(found: PuzzleRef, earlier: list[PuzzleRef]) -> bool:
    grids = (other.grid for other in earlier if other.grid)
    return any(found.grid and is_key_to(found.grid, grid, arranging.MISREAD) for grid in grids)


def _typeset(pdf: Pdf, number: int, progress: Progress) -> Iterator[PuzzleRef]:
    progress(0)
    printed = pdf.printed(number)
    lattices = sorted(_lattices(printed), key=arranging.reading_order)
    grids = [_grid_of(lattice, printed) for lattice in lattices]
    pieces = printed.pieces(without=lattices)

    def listed(at: int) -> Reading:
        others = [grid for grid in grids if grid is not grids[at]]
        return arranging.with_list(Reading(Puzzle(grids[at])), lattices[at], pieces, others)

    def read(reading: Reading, at: int, _: Progress) -> Reading:
        if not reading.puzzle.entries and number + 1 < pdf.pages:  # the list may be overleaf
            overleaf = pdf.printed(number + 1)
            below = [] if _lattices(overleaf) else overleaf.pieces(lower_by=printed.height)
            reading = arranging.with_list(
                Reading(Puzzle(grids[at])), lattices[at], [*pieces, *below], []
            )
        return reading._replace(picture=Picture(pdf.render(number), lattices[at].places()))

    for at in without_keys(grids, arranging.MISREAD):
        reading = listed(at)
        yield PuzzleRef(reading.puzzle.title, partial(read, reading, at), grids[at])


def _scanned(pdf: Pdf, number: int, progress: Progress) -> list[PuzzleRef]:
    """The puzzles on a page whose grid is a picture, or is drawn in outlines."""

    def find(progress: Progress) -> list[PuzzleRef]:
        printed = pdf.printed(number)
        return pictures.find_in_image(pdf.render(number), progress, text=printed.pieces())

    def read_first(progress: Progress) -> Reading:
        for found in find(progress):
            return found.read(progress)
        raise NoGridInPictureError(pdf.render(number))

    if pdf.pages <= _FEW_PAGES:
        return find(progress)
    candidates, _ = first_look(np.asarray(pdf.render(number)), progress)
    is_key = any(wording.is_key_heading(piece.text) for piece in pdf.printed(number).pieces())
    has_grid = any(candidate.merit >= _LEAST_UNREAD for candidate in candidates)
    return [PuzzleRef(f"Page {number + 1}", read_first)] if has_grid and not is_key else []


def _lattices(printed: Printed) -> list[Lattice]:
    is_letter = np.array([bool(letters(char)) for char in printed.characters], bool)
    marks = Marks(printed.centres[is_letter], printed.sizes[is_letter, 1] * _CAPITAL)
    grids = distinct([lattice for lattice in find_lattices(marks) if could_be_grid(lattice, marks)])
    return [
        _without_numbers(grid, printed) for grid in grids if merit(grid) > RIVAL * merit(grids[0])
    ]


def _without_numbers(lattice: Lattice, printed: Printed) -> Lattice:
    """The lattice without the row and column numbers round its letters."""
    is_digit = np.array(
        [printed.characters[at].isdigit() for at in printed.index_of(lattice.centres)]
    )
    if not 0 < is_digit.mean() < 0.5:
        return lattice
    low, high = lattice.cells[~is_digit].min(axis=0), lattice.cells[~is_digit].max(axis=0)
    return lattice.kept(((lattice.cells >= low) & (lattice.cells <= high)).all(axis=1))


def _grid_of(lattice: Lattice, printed: Printed) -> Grid:
    width, height = lattice.shape
    cells = [GAP] * (width * height)
    for (x, y), at in zip(lattice.cells.tolist(), printed.index_of(lattice.centres), strict=True):
        cells[y * width + x] = printed.characters[at]
    text = with_turkish_i("".join(cells))
    return Grid.from_rows(text[at : at + width] for at in range(0, len(text), width))
