"""The `solve` command."""

import argparse
import sys

from wordsearch.common.arguments import add_dictionary_options, add_puzzle_option
from wordsearch.common.choosing import chosen
from wordsearch.common.errors import InputError, blaming
from wordsearch.common.progress import unwatched
from wordsearch.common.terminal import wants_colour
from wordsearch.common.text_files import STANDARD_INPUT, file_name, refuse_to_replace, source_name
from wordsearch.reading.reader import find_puzzles
from wordsearch.solving.solver import DEFAULT_DICTIONARY, DEFAULT_MIN_LENGTH, solve
from wordsearch.writing.answer_sheet import write_sheet
from wordsearch.writing.report import as_json, as_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Solve a word search. Without a word list, list the dictionary words in the grid."
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        help="the puzzle as text, a picture or a document, or - for standard input",
    )
    parser.add_argument("--words", metavar="FILE", help="a second file that holds the word list")
    add_puzzle_option(parser, "puzzle")
    add_dictionary_options(parser, DEFAULT_DICTIONARY, DEFAULT_MIN_LENGTH)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--output",
        metavar="FILE",
        help="also write a sheet (.html, .svg, .csv, .json) or the ringed picture (.png, .jpg)",
    )


def run(options: argparse.Namespace) -> None:
    if options.file == options.words == STANDARD_INPUT:
        raise InputError("only one of the puzzle and its word list can be standard input")
    if options.output:
        refuse_to_replace(options.output, [options.file, options.words, options.dictionary])
    with blaming(source_name(options.file)):
        puzzles = list(find_puzzles(options.file, options.words))
        found, notes = chosen(puzzles, options.puzzle, "puzzle")
        reading = found.read(unwatched).whole(unwatched)
        puzzle = reading.puzzle._replace(notes=(*notes, *reading.puzzle.notes))
        solution = solve(puzzle, dictionary=options.dictionary, min_length=options.min_length)
    if options.output:
        write_sheet(
            solution, options.output, puzzle.title or file_name(options.file), reading.picture
        )
    if options.json:
        print(as_json(solution, len(puzzles), reading.doubts))
    else:
        print(as_text(solution, wants_colour(sys.stdout), reading.doubts))
