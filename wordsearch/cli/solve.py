"""The `solve` command."""

import argparse
import os
import sys
from itertools import islice

from wordsearch.cli.arguments import add_dictionary_options, add_puzzle_option, chosen
from wordsearch.cli.output import add_output_options, check_output
from wordsearch.cli.terminal import wants_colour
from wordsearch.common.text_files import STANDARD_INPUT, Sources, file_name, read_bytes, source_name
from wordsearch.common.work import InputError, blaming, unwatched
from wordsearch.reading.reader import find_puzzles, with_more_words
from wordsearch.solution import Solution
from wordsearch.solving import describe
from wordsearch.solving.account import with_account
from wordsearch.solving.report import as_json, as_text
from wordsearch.solving.solver import DEFAULT_DICTIONARY, DEFAULT_MIN_LENGTH, solve
from wordsearch.values.reading import PuzzleRef, Reading
from wordsearch.variant import PATHS, PLAIN, Variant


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
    parser.add_argument(
        "--add-words",
        metavar="FILE",
        action="append",
        default=[],
        help="more of the word list, such as a second photo; may be given several times",
    )
    add_puzzle_option(parser, "puzzle")
    add_dictionary_options(parser, DEFAULT_DICTIONARY, DEFAULT_MIN_LENGTH)
    parser.add_argument(
        "--paths",
        choices=PATHS,
        default=PLAIN.paths,
        help="let words wrap round the edges, or bend through touching cells (default: straight)",
    )
    parser.add_argument("--blanks", action="store_true", help="an empty cell is any letter")
    kinds = "a sheet (.pdf, .docx, .png, .html, .svg, .csv, .json) or the ringed picture"
    add_output_options(parser, kinds, "key")
    text = "which sheets of a class set to write, such as 26-28"
    parser.add_argument("--sheets", metavar="RANGE", default="", help=text)


def run(options: argparse.Namespace) -> int:
    if [options.file, options.words, *options.add_words].count(STANDARD_INPUT) > 1:
        raise InputError("only one of the puzzle and its word list can be standard input")
    sources = (options.file, options.words, *options.add_words, options.dictionary)
    if options.sheets and not options.output:
        raise InputError("--sheets needs --output, with a name such as sheets.pdf")
    check_output(options, sources)
    with blaming(source_name(options.file)):
        puzzles, faults = _puzzles_and_faults(options)
        found, notes = chosen(puzzles, options.puzzle, "puzzle")
        reading = found.read(unwatched)
        for path in options.add_words:
            with blaming(source_name(path)):
                reading = with_more_words(reading, read_bytes(path))
        puzzle = reading.puzzle._replace(notes=(*notes, *faults, *reading.puzzle.notes))
        solution = solve(
            puzzle,
            dictionary=options.dictionary,
            min_length=options.min_length,
            paths=options.paths,
            blanks=options.blanks,
        )
    solution = with_account(solution, reading.picture)
    if solution.suggestion:
        solution = solution._replace(
            notes=(*solution.notes, _flags_to_try(solution, solution.suggestion.variant))
        )
    if options.output:
        _write(options, reading, solution, len(puzzles), sources)
    if options.json:
        print(as_json(solution, len(puzzles), reading.doubts, reading.picture))
    else:
        print(as_text(solution, wants_colour(sys.stdout), reading.doubts))
    return 0


def _write(
    options: argparse.Namespace,
    reading: Reading,
    solution: Solution,
    puzzles: int,
    sources: Sources,
) -> None:
    from wordsearch.worksheets.printing import content, sheets  # slow to load

    name, made = os.path.splitext(file_name(options.file))[0], reading.class_set
    printout = sheets.Printout([content.Sheet(solution)], options.sheet or "key", name=name)
    printout = printout._replace(picture=reading.picture, puzzles=puzzles, doubts=reading.doubts)
    with blaming(source_name(options.file)):
        if made:
            only = sheets.places_in(options.sheets, len(made.grids))
            only = only or ([reading.sheet] if options.puzzle else [])
            printout = printout.of_set(reading.puzzle, made, only)
        elif options.sheets:
            raise InputError("it is not a saved class set, which --sheets needs. Use --puzzle")
    sheets.write_sheet(printout, options.output, sources)


def _puzzles_and_faults(options: argparse.Namespace) -> tuple[list[PuzzleRef], list[str]]:
    """The file's puzzles, as far as any are needed, and why some could not be read."""
    is_counted = options.json or options.output or not options.puzzle
    puzzles: list[PuzzleRef] = []
    rest = []
    try:
        for found in islice(
            find_puzzles(options.file, options.words), None if is_counted else options.puzzle
        ):
            puzzles.append(found)
    except InputError as error:
        if len(puzzles) < (options.puzzle or 1):
            raise
        rest = [f"The rest cannot be read: {error.cause}."]
    return puzzles, [*(found.fault for found in puzzles if found.fault), *rest]


def _flags_to_try(solution: Solution, variant: Variant) -> str:
    flag = f"--paths {variant.paths}" if variant.paths != solution.variant.paths else "--blanks"
    return f"{describe.suggestion(solution)} Add {flag} to see where."
