"""Writing the kind of sheet that a file's name asks for."""

import csv
import io
import os
from collections.abc import Sequence
from typing import NamedTuple

from wordsearch.common.file_kinds import Kind, with_full_extra
from wordsearch.common.text_files import FilePath, Sources, write_bytes
from wordsearch.common.work import InputError, Progress, blaming, unwatched
from wordsearch.photos import ringed_picture
from wordsearch.puzzle import Puzzle
from wordsearch.solution import Solution
from wordsearch.solving.report import as_json
from wordsearch.solving.solver import solve
from wordsearch.values.class_set import ClassSet
from wordsearch.values.doubts import NO_DOUBTS, Doubts
from wordsearch.values.picture import Picture
from wordsearch.values.sheet_style import Pages, SheetStyle
from wordsearch.worksheets.printing import svg
from wordsearch.worksheets.printing.content import Page, pages_of
from wordsearch.worksheets.printing.tables import inert

_MANY_PAGES = (".pdf", ".docx", ".html", ".htm")
ONE_PAGE = (".svg", ".png")
_KINDS = {".pdf": Kind.PDF, ".docx": Kind.OFFICE, ".png": Kind.PICTURE}


class Printout(NamedTuple):
    """What is to be written."""

    copies: Sequence[Solution] = ()
    sheet: Pages = "key"
    style: SheetStyle = SheetStyle()
    name: str = ""
    """What heads a puzzle with no title."""
    picture: Picture | None = None
    puzzles: int = 1
    doubts: Doubts = NO_DOUBTS
    labels: Sequence[str] = ()
    """The label of each copy, such as `Sheet 7, #K4P2`, if they are of a set."""

    def of_set(self, puzzle: Puzzle, made: ClassSet, only: int | None = None) -> "Printout":
        """This printout for every sheet of a set, or for the sheet at `only`."""
        places = range(len(made.grids)) if only is None else [only]
        return self._replace(
            copies=[solve(puzzle._replace(grid=made.grids[at])) for at in places],
            labels=[made.label(at) for at in places],
            style=made.style,
            name="",  # or renaming its file would change its pages
            puzzles=len(made.grids),
        )

    @property
    def pages(self) -> list[Page]:
        return pages_of(self.copies, self.labels, self.name, self.sheet, self.style)


def write_sheet(
    printout: Printout, path: FilePath, sources: Sources, progress: Progress = unwatched
) -> None:
    """Write the kind of file that `path`'s extension asks for."""
    with blaming(os.fspath(path)):
        check_name(path, printout.sheet, len(printout.copies))
        write_bytes(path, _as_file(printout, _extension(path), progress), sources)


def check_name(path: FilePath, sheet: Pages, copies: int) -> None:
    """Refuse a kind of file that cannot hold what is asked for."""
    extension = _extension(path)
    if (copies > 1 or sheet == "both") and extension not in _MANY_PAGES:
        what = "copies are several" if copies > 1 else "the puzzle and its key are two"
        raise InputError(f"{what} pages, so the name must end in .pdf, .docx or .html")
    if sheet == "puzzle" and extension not in (*_MANY_PAGES, *ONE_PAGE):
        raise InputError("a puzzle page's name must end in .pdf, .docx, .png, .html or .svg")
    if extension not in (*_MANY_PAGES, *ONE_PAGE, *ringed_picture.FORMATS, ".csv", ".json"):
        raise InputError(
            "an answer sheet's name must end in .pdf, .docx, .png, .jpg, .html, .svg, .csv or .json"
        )


def _extension(path: FilePath) -> str:
    return os.path.splitext(path)[1].lower()


def _as_file(printout: Printout, extension: str, progress: Progress) -> bytes:
    solution = printout.copies[0]
    is_ringed = extension != ".png" or (printout.picture and printout.sheet == "key")
    if extension in ringed_picture.FORMATS and is_ringed:
        return ringed_picture.as_ringed(solution, printout.picture, extension)
    if extension == ".json":
        return (
            f"{as_json(solution, printout.puzzles, printout.doubts, printout.picture)}\n".encode()
        )
    if extension == ".csv":
        return as_csv(solution).encode()
    pages = printout.pages
    if extension not in _KINDS:
        return (svg.as_svg(pages[0]) if extension == ".svg" else svg.as_html(pages)).encode()
    with with_full_extra(_KINDS[extension], is_writing=True):
        if extension == ".docx":
            from wordsearch.worksheets.printing.word import as_docx

            return as_docx(pages, progress)
        from wordsearch.worksheets.printing import pdf

        return (
            pdf.as_png(pages[0], progress) if extension == ".png" else pdf.as_pdf(pages, progress)
        )


def as_csv(solution: Solution) -> str:
    heading = ["word", "status", "row", "column", "direction", "reads", "cells"]
    rows: list[list[object]] = [[*heading]]
    for result in solution.results:
        word = inert(result.word)
        places = [("found", match, "") for match in result.matches]
        places += [("near miss", miss.place, miss.reads) for miss in result.near_misses]
        for status, match, reads in places:
            x, y = match.start
            cells = " ".join(f"R{row + 1}C{column + 1}" for column, row in match.cells)
            rows.append([word, status, y + 1, x + 1, match.direction.name, reads, cells])
        if not places:
            rows.append([word, "missing", "", "", "", "", ""])
    columns = len(heading) - 1 if solution.variant.paths == "straight" else len(heading)
    table = io.StringIO()
    table.write("\ufeff")  # without it, Excel misreads accents
    csv.writer(table).writerows(row[:columns] for row in rows)
    return table.getvalue()
