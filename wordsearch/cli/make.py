"""The `make` command."""

import argparse
import sys

from wordsearch.cli.arguments import positive, size_of
from wordsearch.cli.output import add_output_options, check_output
from wordsearch.cli.terminal import wants_colour
from wordsearch.common.plain_text import single_line
from wordsearch.common.text_files import read_bytes, source_name, write_text
from wordsearch.common.work import blaming
from wordsearch.direction import Direction
from wordsearch.puzzle import Puzzle, doubts_among
from wordsearch.reading.reader import text_of
from wordsearch.solving.report import as_json, as_text
from wordsearch.solving.solver import solve
from wordsearch.text import saved_format
from wordsearch.text.word_list import WordList, instruction_in, read_word_list
from wordsearch.values.class_set import RECTANGLE
from wordsearch.values.sheet_style import (
    KEYS_PER_PAGE,
    LANGUAGES,
    LIST_STYLES,
    PAPERS,
    Pages,
    SheetStyle,
)
from wordsearch.worksheets.making.sets import make_set, notes_on
from wordsearch.worksheets.making.shapes import SHAPES
from wordsearch.worksheets.making.spec import (
    DEFAULT_LEVEL,
    LEVELS,
    PuzzleSpec,
    directions_for,
    new_seed,
)
from wordsearch.worksheets.printing.sheets import MANY_PAGES, Printout, write_sheet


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
    text = "which column of a table has the words, from 1; another gives the clues"
    parser.add_argument("--column", metavar="N", type=positive, help=text)
    parser.add_argument("--shape", choices=SHAPES, default=RECTANGLE, help="of the grid")
    text = "sheets, each with its own grid of the one list, for a class"
    parser.add_argument("--copies", metavar="N", type=positive, default=1, help=text)
    text = "what stands under the puzzle; both is clues with a word bank (default: words)"
    parser.add_argument("--list", choices=LIST_STYLES, default="words", help=text)
    text = "end each clue with its word's length"
    parser.add_argument("--letter-counts", action="store_true", help=text)
    text = "how many of a set's keys share a page (default: 1)"
    parser.add_argument("--keys-per-page", type=int, choices=KEYS_PER_PAGE, default=1, help=text)
    parser.add_argument("--lower-case", action="store_true", help="print small letters")
    parser.add_argument("--large-print", action="store_true", help="print larger letters")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the fixed words")
    text = "in place of the one that says what to find, and which ways it runs"
    parser.add_argument("--instruction", metavar="TEXT", default="", help=text)
    text = "default: the usual one where you live"
    papers = {name.lower(): name for name in PAPERS}
    parser.add_argument(
        "--paper", type=lambda t: papers.get(t.lower(), t), choices=PAPERS, help=text
    )
    text = "leave accents out of the grid"
    parser.add_argument("--plain-letters", action="store_true", help=text)
    parser.add_argument("--grid-lines", action="store_true", help="rule the grid into squares")
    kinds = "the set (.txt), its pages (.pdf, .docx, .png, .html, .svg) or a table (.csv)"
    add_output_options(parser, kinds, "both, if the file can hold them")


def run(options: argparse.Namespace) -> int:
    sources = [options.words]
    check_output(options, sources, options.copies)
    with blaming(source_name(options.words)):
        listed = read_word_list(text_of(read_bytes(options.words)), options.column)
        spec = _spec(options, listed)
        made = make_set(spec, options.copies, _style(options))
    notes = [*listed.notes, *notes_on(spec)]
    puzzle = Puzzle(made.grids[0], spec.entries, tuple(notes), spec.title, spec.clues)
    if (options.output or "").lower().endswith(".txt"):
        write_text(options.output, saved_format.to_text(puzzle, made), sources)
    elif options.output:
        usual: Pages = "both" if options.output.lower().endswith(MANY_PAGES) else "key"
        printout = Printout(wanted=options.sheet or usual).of_set(puzzle, made)
        write_sheet(printout, options.output, sources)
    if options.json:
        print(as_json(solve(puzzle), options.copies))
    else:
        print(as_text(solve(puzzle._replace(notes=())), wants_colour(sys.stdout), {}))
    if not options.instruction and (own := instruction_in(listed.source)):
        notes.append(f"The list came with an instruction, which --instruction can print: {own}")
    if options.seed is None:
        notes.append(f"--seed {spec.seed} repeats this puzzle.")
    doubts = doubts_among(notes)
    for line in [f"Note: {n}" for n in notes if n not in doubts] + [f"Check: {d}" for d in doubts]:
        print(line, file=sys.stderr)
    return 0


def _spec(options: argparse.Namespace, listed: WordList) -> PuzzleSpec:
    ways = options.directions
    return PuzzleSpec(
        listed.entries,
        options.size,
        directions_for(ways, listed.entries) if ways in LEVELS else ways,
        single_line(listed.title if options.title is None else options.title),
        options.message,
        new_seed() if options.seed is None else options.seed,
        options.shape,
        listed.clues,
        has_plain_letters=options.plain_letters,
    )


def _style(options: argparse.Namespace) -> SheetStyle:
    return SheetStyle(
        options.list,
        options.lower_case,
        options.large_print,
        options.language,
        options.paper or "",
        has_grid_lines=options.grid_lines,
        instruction=single_line(options.instruction),
        has_letter_counts=options.letter_counts,
        keys_per_page=options.keys_per_page,
    )


def _directions(text: str) -> str | tuple[Direction, ...]:
    """A level's name, or some directions."""
    names = text.upper().replace(",", " ").split()
    if text.lower() in LEVELS:
        return text.lower()
    if not names or not set(names) <= Direction.__members__.keys():
        choices = ", ".join([*Direction.__members__, *LEVELS])
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of {choices}")
    return tuple(direction for direction in Direction if direction.name in names)
