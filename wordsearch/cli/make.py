"""The `make` command."""

import argparse
import sys

from wordsearch.cli.output import add_output_options, check_output
from wordsearch.common.arguments import size_of
from wordsearch.common.errors import blaming
from wordsearch.common.terminal import wants_colour
from wordsearch.common.text_files import read_bytes, source_name, write_text
from wordsearch.direction import Direction
from wordsearch.puzzle_spec import DEFAULT_LEVEL, LEVELS, spec_from_choices
from wordsearch.reading import saved_format
from wordsearch.reading.reader import text_of
from wordsearch.reading.word_list import read_word_list
from wordsearch.solving.maker import make_puzzle
from wordsearch.solving.solver import solve
from wordsearch.writing.report import as_json, as_text
from wordsearch.writing.sheets import write_sheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = "Make a word search that holds each word once, and nothing rude."
    parser.add_argument("words", metavar="WORDS", help="a file of words, or - for standard input")
    parser.add_argument(
        "--size", metavar="RxC", type=size_of, help="rows and columns (default: what fits)"
    )
    parser.add_argument(
        "--directions",
        metavar="E,S,SE",
        type=_directions,
        default=DEFAULT_LEVEL,
        help=f"compass directions, or {', '.join(LEVELS)} (default: {DEFAULT_LEVEL})",
    )
    parser.add_argument("--title", metavar="TEXT", help="default: the list's own, if it has one")
    parser.add_argument("--message", metavar="TEXT", default="", help="for the leftover letters")
    parser.add_argument("--seed", metavar="N", type=int, help="repeat a puzzle")
    add_output_options(parser, "the puzzle (.txt), a page (.html, .svg) or a table (.csv)")


def run(options: argparse.Namespace) -> int:
    sources = [options.words]
    check_output(options, sources)
    with blaming(source_name(options.words)):
        listed = read_word_list(text_of(read_bytes(options.words)))
        title = listed.title if options.title is None else options.title
        choices = (options.size, options.directions, title, options.message, options.seed)
        spec = spec_from_choices(listed.entries, *choices)
        solution = solve(puzzle := make_puzzle(spec))
    if (options.output or "").lower().endswith(".txt"):
        write_text(options.output, saved_format.to_text(puzzle), sources)
    elif options.output:
        write_sheet(solution, options.output, sources, "Word search", sheet=options.sheet or "key")
    print(as_json(solution) if options.json else as_text(solution, wants_colour(sys.stdout), {}))
    notes = list(listed.notes)
    if options.seed is None:
        notes.append(f"--seed {spec.seed} repeats this puzzle.")
    for note in notes:
        print(f"Note: {note}", file=sys.stderr)
    return 0


def _directions(text: str) -> tuple[Direction, ...]:
    names = text.upper().replace(",", " ").split()
    if text.lower() in LEVELS:
        return LEVELS[text.lower()]
    if not names or not set(names) <= Direction.__members__.keys():
        choices = ", ".join([*Direction.__members__, *LEVELS])
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of {choices}")
    return tuple(direction for direction in Direction if direction.name in names)
