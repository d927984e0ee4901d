"""The `check` command."""

import argparse
import json

from wordsearch.common.plain_text import printable
from wordsearch.common.work import unwatched
from wordsearch.reading.checking import Checked, check_all, tally
from wordsearch.solving.report import position

_NOT_CLEAN = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Check for missing, repeated and rude words. Exits with 1 if there are any."
    )
    parser.add_argument("paths", nargs="+", metavar="FILE|FOLDER", help="puzzles in any format")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(options: argparse.Namespace) -> int:
    rows = []
    for row in check_all(options.paths, unwatched):
        rows.append(row)
        if not options.json:
            print(printable(f"{row.label}: {row.in_words}"), flush=True)
    print(json.dumps(list(map(_for_json, rows))) if options.json else tally(rows))
    return 0 if all(row.is_clean for row in rows) else _NOT_CLEAN


def _for_json(row: Checked) -> dict[str, object]:
    verdict = row.verdict
    return {
        "file": row.name,
        "puzzle": row.number,
        "missing": [result.word for result in verdict.missing],
        "repeated": [result.word for result in verdict.repeated],
        "rude": [{"word": r.word, **position(match)} for r in verdict.rude for match in r.matches],
        "error": row.error,
        "notes": row.notes,
        "sure": row.is_sure,
    }
