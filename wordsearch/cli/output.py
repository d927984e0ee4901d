"""The options for a file to write, which `solve` and `make` share."""

import argparse

from wordsearch.common.errors import InputError
from wordsearch.common.text_files import Sources, refuse_to_replace
from wordsearch.writing.sheets import SHEETS


def add_output_options(parser: argparse.ArgumentParser, kinds: str) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--output", metavar="FILE", help=f"also write {kinds}")
    text = "what a page shows: the answer key (the default), the clean puzzle or both"
    parser.add_argument("--sheet", choices=SHEETS, help=text)


def check_output(options: argparse.Namespace, sources: Sources) -> None:
    """Refuse at once, before the slow work, what could not be written in the end."""
    if options.sheet and (options.output or ".txt").lower().endswith(".txt"):
        raise InputError("--sheet needs --output, with a name that ends in .html or .svg")
    if options.output:
        refuse_to_replace(options.output, sources)
