"""The puzzles on pages of placed text. A list may run on to another page, or be on the key's."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from wordsearch.common.work import InputError, Progress
from wordsearch.file_formats import own_pages
from wordsearch.file_formats.typeset import Printed, with_ligatures
from wordsearch.grid import Grid, without_keys
from wordsearch.photos import page_list
from wordsearch.photos.page_list import GridOnPage, PageList
from wordsearch.photos.placed_text import PlacedText
from wordsearch.puzzle import Puzzle
from wordsearch.values.doubts import NO_ODDS
from wordsearch.values.picture import Picture, PrintedEntry
from wordsearch.values.reading import PuzzleRef, Reading

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST_LIST = 6  # pages


class Pages(NamedTuple):
    """The pages of a typeset file, each read when it is asked for."""

    total: int
    printed: Callable[[int], Printed]
    render: "Callable[[int], Image] | None" = None
    has_whole_texts: bool = True
    """Whether each text is stored whole and in its turn. Many PDF writers cut words apart."""

    def printed_or_blank(self, number: int) -> Printed:
        try:
            return self.printed(number)
        except InputError:  # which is reported for that page, and must not spoil its neighbours
            return Printed([], [], False)


def find_on_page(pages: Pages, number: int) -> Iterator[PuzzleRef]:
    printed = pages.printed(number)
    typeset = printed.grids
    order = sorted(range(len(typeset)), key=lambda at: page_list.reading_order(typeset[at].lattice))

    stored = printed.stored_lines() if pages.has_whole_texts else ()
    own = {page.puzzle.grid: page for page in own_pages.pages_in(stored) if page}

    def read(at: int, progress: Progress) -> Reading:
        grid = typeset[at].grid
        if puzzle := grid in own and _own_puzzle(pages, number, grid, progress):
            found = PageList(puzzle, NO_ODDS, _places_of(puzzle.entries, printed), [], [])
        else:
            found = _list_of(printed, at, text_nearby(pages, number))
            entries = found.puzzle.entries or _listed_on_key(pages, number, grid, progress)
            puzzle = found.puzzle._replace(entries=entries)
        if not pages.render:
            return Reading(puzzle)
        picture = Picture(pages.render(number), typeset[at].lattice.places(), key=grid.key)
        return Reading(
            puzzle, picture=picture._replace(printed=found.printed, lines=found.clickable)
        )

    for kept in without_keys([typeset[at].grid for at in order], page_list.MISREAD):
        grid = typeset[at := order[kept]].grid
        title = (own.get(grid) or _list_of(printed, at)).puzzle.title
        yield PuzzleRef(title, partial(read, at), grid)


def _own_puzzle(pages: Pages, number: int, grid: Grid, progress: Progress) -> Puzzle | None:
    """A grid's puzzle, if its page is one of the app's own."""

    def lines() -> Iterator[str]:
        for later in range(number, pages.total):
            progress(later / pages.total)
            yield from pages.printed_or_blank(later).stored_lines()

    found = own_pages.pages_in(lines())
    on_page = islice(found, len(pages.printed(number).grids))
    page = next((page for page in on_page if page and page.puzzle.grid == grid), None)
    return page and own_pages.with_its_key(page, found)


def _places_of(entries: Iterable[str], printed: Printed) -> dict[str, PrintedEntry]:
    pieces, places = printed.pieces()[::-1], {}
    for entry in entries:
        whole = re.compile(rf"(?<!\w){re.escape(entry)}(?!\w)")
        found = ((piece, place) for piece in pieces if (place := whole.search(piece.text)))
        boxes = (piece.box_round(*place.span()) for piece, place in found)
        places[entry] = PrintedEntry(next(boxes, None))
    return places


def text_nearby(pages: Pages, number: int) -> Iterator[list[PlacedText]]:
    """Page by page, the text between a page and the next grid, and then the page before it.

    Running heads and feet are left out.
    """
    own = {(piece.text, round(piece.left[1])) for piece in pages.printed(number).pieces()}
    for after in range(number + 1, min(pages.total, number + 1 + _LONGEST_LIST)):
        page = pages.printed_or_blank(after)
        end = min((grid.lattice.centres[:, 1].min() for grid in page.grids), default=np.inf)
        above = (piece for piece in page.pieces() if piece.left[1] < end)
        yield [piece for piece in above if (piece.text, round(piece.left[1])) not in own]
        if page.grids:
            break
    if number and not (before := pages.printed_or_blank(number - 1)).grids:
        yield before.pieces()


def _list_of(printed: Printed, at: int, other_pages: Iterable[list[PlacedText]] = ()) -> PageList:
    """The list of one of a page's grids."""
    others = [GridOnPage.at(g.grid, g.lattice.cells, g.lattice.centres) for g in printed.grids]
    page = others.pop(at)
    own = [with_ligatures(piece, page.grid) for piece in printed.pieces()]
    more = ([with_ligatures(piece, page.grid) for piece in pieces] for pieces in other_pages)
    return page_list.read_list(page._replace(others=others), own, more)


def _listed_on_key(pages: Pages, number: int, grid: Grid, progress: Progress) -> tuple[str, ...]:
    """The entries beside a later copy of a grid. A sheet of clues has its words only there."""
    for later in range(number + 1, pages.total):
        progress(later / pages.total)
        page = pages.printed_or_blank(later)
        for at, key in enumerate(page.grids):
            if key.grid == grid:
                return _list_of(page, at, text_nearby(pages, later)).puzzle.entries
    return ()
