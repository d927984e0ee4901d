"""Writing the kind of sheet that a file's name asks for."""

import csv
import io
import os
from typing import Literal, get_args

from wordsearch.common.doubts import NO_DOUBTS, Doubts
from wordsearch.common.errors import InputError, blaming
from wordsearch.common.picture import Picture
from wordsearch.common.text_files import FilePath, Sources, write_bytes
from wordsearch.solution import Solution
from wordsearch.writing import page, ringed_picture
from wordsearch.writing.report import as_json

Sheet = Literal["key", "puzzle", "both"]
SHEETS: tuple[Sheet, ...] = get_args(Sheet)


def write_sheet(
    solution: Solution,
    path: FilePath,
    sources: Sources,
    name: str,
    picture: Picture | None = None,
    sheet: Sheet = "key",
    puzzles: int = 1,
    doubts: Doubts = NO_DOUBTS,
) -> None:
    """Write the sheet that `path`'s extension asks for. `name` heads a puzzle with no title."""
    extension, title = os.path.splitext(path)[1].lower(), solution.puzzle.title or name
    with blaming(os.fspath(path)):
        if extension in ringed_picture.FORMATS and sheet == "key":
            data = ringed_picture.as_ringed(solution, picture, extension)
        elif extension == ".json" and sheet == "key":
            data = f"{as_json(solution, puzzles, doubts)}\n".encode()
        else:
            data = _text_for(extension, solution, title, sheet).encode()
        write_bytes(path, data, sources)


def _text_for(extension: str, solution: Solution, title: str, sheet: Sheet) -> str:
    draw = {"key": [page.key], "puzzle": [page.puzzle], "both": [page.puzzle, page.key]}[sheet]
    if extension in (".html", ".htm"):
        return page.as_html([drawing(solution, title) for drawing in draw], title)
    if sheet == "both":
        raise InputError("the puzzle and its key are two pages, so the name must end in .html")
    if extension == ".svg":
        return draw[0](solution, title)
    if sheet == "puzzle":
        raise InputError("a puzzle page's name must end in .html or .svg")
    if extension == ".csv":
        return as_csv(solution)
    raise InputError("an answer sheet's name must end in .html, .svg, .csv, .json, .png or .jpg")


def as_csv(solution: Solution) -> str:
    heading = ["word", "status", "row", "column", "direction", "reads", "cells"]
    rows: list[list[object]] = [[*heading]]
    for result in solution.results:
        word = _inert(result.word)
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


def _inert(text: str) -> str:
    """The text, such that a spreadsheet does not run it as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
