"""Writing the kind of sheet that a file's name asks for."""

import csv
import io
import os
import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from wordsearch.common.file_kinds import Kind, with_full_extra
from wordsearch.common.plain_text import count, first_few, quoted
from wordsearch.common.text_files import FilePath, Sources, write_bytes
from wordsearch.common.work import InputError, Progress, blaming, unwatched
from wordsearch.photos import ringed_picture
from wordsearch.puzzle import Puzzle
from wordsearch.solution import Solution
from wordsearch.solving import describe
from wordsearch.solving.report import as_json
from wordsearch.solving.solver import solve
from wordsearch.solving.verdict import with_verdict
from wordsearch.values.class_set import ClassSet
from wordsearch.values.doubts import NO_DOUBTS, Doubts
from wordsearch.values.picture import Picture
from wordsearch.values.sheet_style import Pages, SheetStyle
from wordsearch.worksheets.printing import svg
from wordsearch.worksheets.printing.content import Page, Sheet, pages_of
from wordsearch.worksheets.printing.tables import inert

MANY_PAGES = (".pdf", ".docx", ".html", ".htm")
ONE_PAGE = (".svg", ".png")
_KINDS = {".pdf": Kind.PDF, ".docx": Kind.OFFICE, ".png": Kind.PICTURE}


class Printout(NamedTuple):
    """What is to be written."""

    sheets: Sequence[Sheet] = ()
    wanted: Pages = "key"
    style: SheetStyle = SheetStyle()
    name: str = ""
    """What heads a puzzle with no title."""
    picture: Picture | None = None
    puzzles: int = 1
    doubts: Doubts = NO_DOUBTS

    def of_set(self, puzzle: Puzzle, made: ClassSet, only: Sequence[int] = ()) -> "Printout":
        """This printout for every sheet of a set, or `only` for those at some places."""
        places = only or range(len(made.grids))
        orders = made.style.shows_clues and made.clue_orders(puzzle.entries, max(places) + 1)

        def sheet(at: int) -> Sheet:
            entries = orders[at] if orders else puzzle.entries
            solution = solve(puzzle._replace(grid=made.grids[at], entries=entries))
            return Sheet(solution, made.label(at), made.directions, made.message)

        return self._replace(
            sheets=list(map(sheet, places)),
            style=made.style,
            name="",  # or renaming its file would change its pages
            puzzles=len(made.grids),
        )

    @property
    def pages(self) -> list[Page]:
        return pages_of(self.sheets, self.name, self.wanted, self.style)


def places_in(text: str, sheets: int) -> list[int]:
    """The places from 0 of the sheets that a text such as `3, 26-28` names. Blank names none."""
    places: list[int] = []
    for part in re.split(r"[,;\s]+", re.sub(r"\s*(?:[-–—]|\bto\b)\s*", "-", text.strip(" ,;"))):
        if part and not (ends := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)):
            raise InputError(f"{quoted(text)} is not a sheet or a range, such as 7 or 26-28")
        if part and ends:
            first, last = sorted((int(ends[1]), int(ends[2] or ends[1])))
            if not 1 <= first <= last <= sheets:
                cause = f"there is no sheet {last if first else 0}"
                raise InputError(f"{cause}: the set has {count(sheets, 'sheet')}")
            places += range(first - 1, last)
    return list(dict.fromkeys(places))


def range_of(places: Sequence[int]) -> str:
    """The text that names the sheets at some places."""
    runs = (list(run) for _, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0]))
    ends = (dict.fromkeys(str(at + 1) for _, at in (run[0], run[-1])) for run in runs)
    return ", ".join(map("-".join, ends))


def warning_for(sheets: Sequence[Sheet], language: str, progress: Progress) -> str:
    """What to know before printing, without saying where in a grid it is."""
    faulty = []
    for at, sheet in enumerate(sheets):
        progress(at / len(sheets))
        faults = describe.faults(with_verdict(sheet.solution, language=language).verdict)
        said = [count(len(results), f"{kind} word") for kind, results in faults.items()]
        if sheet.spelt_message and not sheet.holds_message:
            said.append("a hidden message that no longer reads")
        if said:
            name = f"sheet {at + 1}" if sheets[1:] else "this grid"
            faulty.append(f"{name} has {' and '.join(said)}")
    return f"Take care: {first_few(faulty, 2)}." if faulty else ""


def write_sheet(
    printout: Printout, path: FilePath, sources: Sources, progress: Progress = unwatched
) -> None:
    """Write the kind of file that `path`'s extension asks for."""
    with blaming(os.fspath(path)):
        check_name(path, printout.wanted, len(printout.sheets))
        write_bytes(path, _as_file(printout, _extension(path), progress), sources)


def check_name(path: FilePath, sheet: Pages, sheets: int) -> None:
    """Refuse a kind of file that cannot hold what is asked for."""
    extension = _extension(path)
    if (sheets > 1 or sheet == "both") and extension not in MANY_PAGES:
        what = "the sheets are several" if sheets > 1 else "a sheet and its key are two"
        raise InputError(f"{what} pages, so the name must end in .pdf, .docx or .html")
    if sheet == "puzzle" and extension not in (*MANY_PAGES, *ONE_PAGE):
        raise InputError("a puzzle page's name must end in .pdf, .docx, .png, .html or .svg")
    if extension not in (*MANY_PAGES, *ONE_PAGE, *ringed_picture.FORMATS, ".csv", ".json"):
        raise InputError(
            "an answer sheet's name must end in .pdf, .docx, .png, .jpg, .html, .svg, .csv or .json"
        )


def _extension(path: FilePath) -> str:
    return os.path.splitext(path)[1].lower()


def _as_file(printout: Printout, extension: str, progress: Progress) -> bytes:
    solution = printout.sheets[0].solution
    is_ringed = extension != ".png" or (printout.picture and printout.wanted == "key")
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
