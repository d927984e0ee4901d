"""The `boggle` command."""

import argparse
import os
import re
import sys

from boggle.dice import random_board
from boggle.reading.reader import find_boards, parse_boards
from boggle.reading.reading import Found, Reading
from boggle.rules import DEFAULT_RULES, RULES
from boggle.solving.solver import DEFAULT_DICTIONARY, solve
from boggle.writing import report
from wordsearch.common.arguments import add_dictionary_options, add_puzzle_option, size_of
from wordsearch.common.choosing import chosen
from wordsearch.common.errors import InputError
from wordsearch.common.text_files import STANDARD_INPUT

# A dot is also a blocked cell, so a mistyped file name could pass for a board.
_FILE_NAME = re.compile(
    r"(?i).*\.(txt|csv|tsv|board|json|png|jpe?g|webp|heic|bmp|gif|tiff?)|.*[\\_].*"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = "List every word on a Boggle board."
    board = parser.add_mutually_exclusive_group()
    board.add_argument(
        "board",
        nargs="?",
        metavar="BOARD|FILE",
        help="rows joined by /, such as arm/bes/nim; a file; or - for standard input",
    )
    board.add_argument(
        "--random",
        nargs="?",
        const=(4, 4),
        type=size_of,
        metavar="RxC",
        help="roll a board of R rows and C columns (default: 4x4)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="repeat a random board")
    add_puzzle_option(parser, "board")
    add_dictionary_options(parser, DEFAULT_DICTIONARY, None)
    parser.add_argument(
        "--rules",
        choices=RULES,
        default=DEFAULT_RULES,
        help="minimum length and scoring (default: classic; word-hunt is from players' reports)",
    )
    parser.add_argument("--plain-q", action="store_true", help="play a lone Q as Q, not as Qu")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print JSON")
    output.add_argument("--summary", action="store_true", help="print only the count and score")


def run(options: argparse.Namespace) -> int:
    boards = _boards(options)
    found, notes = chosen(boards, options.puzzle, "board")
    reading = found()
    solution = solve(
        reading.board,
        dictionary=options.dictionary,
        rules=options.rules,
        min_length=options.min_length,
        plain_q=options.plain_q,
    )
    solution = solution._replace(notes=(*notes, *reading.notes, *solution.notes))
    if options.summary:
        print(report.summary(solution))
        for note in solution.notes:
            print(f"Note: {note}", file=sys.stderr)
    elif options.json:
        print(report.as_json(solution, len(boards), reading.doubts))
    else:
        print(report.as_text(solution))
    return 0


def _boards(options: argparse.Namespace) -> list[Found]:
    given = options.board
    if given is None:
        if options.random is None:
            raise InputError("give a board such as arm/bes/nim, a file, or --random 4x4")
        board = random_board(*options.random, seed=options.seed)
        return [lambda: Reading(board)]
    is_named = os.path.exists(given) and given.strip("./")
    if given == STANDARD_INPUT or is_named or _FILE_NAME.fullmatch(given):
        return find_boards(given)
    return parse_boards(given)
