"""The `boggle` command."""

import argparse
import os
import re
import sys

from boggle.board import BoardRef
from boggle.extras import settings_in
from boggle.meanings import meaning_of
from boggle.reading.reader import find_boards, parse_boards
from boggle.rules import DEFAULT_RULES, RULES, USUAL_WITH_BONUSES
from boggle.solving import report
from boggle.solving.choices import Choices
from boggle.solving.judging import WordSheet, score_round
from boggle.solving.solver import DEFAULT_DICTIONARY
from wordsearch.cli.arguments import (
    add_dictionary_options,
    add_puzzle_option,
    chosen,
    positive,
    size_of,
)
from wordsearch.common.dictionary import ACCENTS
from wordsearch.common.file_kinds import PUZZLE_EXTENSIONS
from wordsearch.common.plain_text import printable
from wordsearch.common.text_files import STANDARD_INPUT, read_text
from wordsearch.common.work import InputError, unwatched
from wordsearch.values.doubts import worth_a_look

_USUAL_SIZE = (4, 4)
# A dot is also a blocked cell, so a mistyped file name could pass for a board.
_FILE_ENDINGS = (*PUZZLE_EXTENSIONS, ".board")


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
        const=_USUAL_SIZE,
        type=size_of,
        metavar="RxC",
        help="roll a board of R rows and C columns (default: 4x4)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="repeat a random board")
    parser.add_argument(
        "--at-least",
        type=positive,
        default=0,
        metavar="N",
        help="throw dice again until it has N words",
    )
    add_puzzle_option(parser, "board")
    add_dictionary_options(parser, DEFAULT_DICTIONARY, None)
    parser.add_argument(
        "--rules",
        choices=RULES,
        help="minimum length and scoring (default: a saved board's own, or classic)",
    )
    parser.add_argument(
        "--bonus",
        metavar="ROW,COLUMN=DL|TL|DW|TW",
        action="append",
        default=[],
        help="a double or triple letter or word; give it once for each tile",
    )
    parser.add_argument("--plain-q", action="store_true", help="play a lone Q as Q, not as Qu")
    parser.add_argument(
        "--accents",
        choices=ACCENTS,
        default=ACCENTS[0],
        help="whether Ä or É in your dictionary is a letter of its own, or plays as A or E",
    )
    parser.add_argument("--family", action="store_true", help="leave out rude words")
    parser.add_argument("--meanings", action="store_true", help="add a short definition to each")
    parser.add_argument(
        "--player",
        metavar="NAME=FILE",
        type=_player,
        action="append",
        default=[],
        help="score a player's words; give it once for each player",
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print JSON")
    output.add_argument("--summary", action="store_true", help="print only the count and score")


def run(options: argparse.Namespace) -> int:
    choices = Choices(
        options.dictionary,
        options.rules or DEFAULT_RULES,
        options.min_length,
        options.plain_q,
        options.family,
        options.accents,
    )
    sheets = _sheets(options)
    boards = _boards(options, choices)
    found, notes = chosen(boards, options.puzzle, "board")
    reading = found.read()
    if reading.doubts and not options.json:
        notes = (*notes, worth_a_look(reading.doubts, lambda at: reading.board.tiles[at.y][at.x]))
    board = reading.board.with_bonuses(settings_in(" ".join(options.bonus)))
    if reading.rules and not (options.rules or reading.picture):
        min_length = options.min_length or reading.min_length
        choices = choices._replace(rules=reading.rules, min_length=min_length)
    has_values = board.bonuses or (reading.rules and RULES[reading.rules].values)
    if has_values and not RULES[choices.rules].values:
        rules = (
            reading.rules if reading.rules and RULES[reading.rules].values else USUAL_WITH_BONUSES
        )
        notes = (*notes, f"Add --rules {rules} to count the letters' values and bonuses.")
    referee = choices.referee(board, unwatched)
    solution = referee.solution._replace(notes=(*notes, *reading.notes, *referee.solution.notes))
    referee.solution = solution
    scores, meanings = score_round(referee, sheets), None
    if options.meanings:  # which are all of English words
        meanings = meaning_of if referee.is_english else lambda _: None
    if options.summary:
        print(report.summary(solution))
        for score in scores:
            print(printable(f"{score.name}: {score.points} points"))
        for note in solution.notes:
            print(f"Note: {note}", file=sys.stderr)
    elif options.json:
        print(report.as_json(solution, len(boards), reading.doubts, scores, meanings))
    elif referee and scores:
        print(report.round_as_text(referee, scores, meanings))
    else:
        print(report.as_text(solution, meanings))
    return 0


def _player(text: str) -> tuple[str, str]:
    name, _, path = text.partition("=")
    if not (name.strip() and path):
        raise argparse.ArgumentTypeError(f"{text!r} is not a name and a file, such as Ann=ann.txt")
    return name.strip(), path


def _sheets(options: argparse.Namespace) -> list[WordSheet]:
    names, paths = ([player[at] for player in options.player] for at in (0, 1))
    if [options.board, options.dictionary, *paths].count(STANDARD_INPUT) > 1:
        raise InputError("only one file can be standard input")
    if len(set(names)) < len(names):
        raise InputError("each player needs a name of their own")
    return [WordSheet(name, read_text(path)) for name, path in options.player]


def _boards(options: argparse.Namespace, choices: Choices) -> list[BoardRef]:
    given = options.board
    if given is None:
        if options.random is None and not options.at_least:
            raise InputError("give a board such as arm/bes/nim, a file, or --random 4x4")
        rolled = choices.roll(
            options.random or _USUAL_SIZE, options.at_least, options.seed, unwatched
        )
        return [BoardRef(lambda: rolled)]
    if options.at_least:
        raise InputError("--at-least goes with --random, since a given board cannot be rolled")
    is_named = os.path.exists(given) and given.strip("./")
    looks_named = given.lower().endswith(_FILE_ENDINGS) or re.search(r"[\\_]", given)
    if given == STANDARD_INPUT or is_named or looks_named:
        return find_boards(given)
    return parse_boards(given)
