"""The puzzles in a PDF: on each page, by where its characters stand or else by how it looks."""

from collections.abc import Iterable, Iterator
from functools import partial

from wordsearch.common.work import InputError, Progress, stage
from wordsearch.file_formats.pdf_pages import Pdf
from wordsearch.file_formats.typeset_pages import Pages, find_on_page, text_nearby
from wordsearch.photos import page_list, reader
from wordsearch.values.reading import (
    NoGridInPictureError,
    PuzzleRef,
    page_by_page,
    without_later_keys,
)

_FEW_PAGES = 6  # scanned, of a word list


def find_in_pdf(data: bytes, progress: Progress) -> Iterator[PuzzleRef]:
    """The puzzles in a PDF. A page is read only when its puzzles are asked for."""
    pdf = Pdf(data)
    pages, has_any = Pages(pdf.pages, pdf.printed, pdf.render, pdf.is_own), False

    def find_on(number: int) -> Iterable[PuzzleRef]:
        within = stage(progress, number / pdf.pages, (number + 1) / pdf.pages)
        within(0)
        printed = pdf.printed(number)
        if printed.grids or not printed.has_picture:
            return find_on_page(pages, number)
        nearby = partial(text_nearby, pages, number)
        return reader.find_in_image(
            pdf.render(number), within, None, printed.pieces(), False, nearby
        )

    for found in without_later_keys(page_by_page(pdf.pages, find_on), page_list.MISREAD):
        has_any = True
        yield found
    if not has_any:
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
            pieces = reader.text_of_image(pdf.render(number), within)
        texts.append(page_list.text_of_pieces(pieces))
    return "\n\n".join(texts)
