"""A solution's positions as CSV."""

import csv
import io

from wordsearch.solution import Solution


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
