"""The options for a file to write, which `solve` and `make` share."""

import argparse

from wordsearch.common.text_files import Sources, refuse_to_replace
from wordsearch.common.work import InputError, blaming
from wordsearch.values.sheet_style import PAGES


def add_output_options(parser: argparse.ArgumentParser, kinds: str, usual: str) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--output", metavar="FILE", help=f"also write {kinds}")
    text = f"what the pages show: the answer key, the clean puzzle or both (default: {usual})"
    parser.add_argument("--sheet", choices=PAGES, help=text)


def check_output(options: argparse.Namespace, sources: Sources, copies: int = 1) -> None:
    """Refuse at once, before the slow work, what could not be written in the end."""
    is_text = (options.output or ".txt").lower().endswith(".txt")
    if is_text and options.sheet:
        raise InputError("--sheet needs --output, with a page's name, such as sheet.pdf or .html")
    if copies > 1 and not (options.output or options.json):
        raise InputError("several sheets need --output, with a name such as class.txt or .pdf")
    if options.output:
        refuse_to_replace(options.output, sources)
    if not is_text:
        from wordsearch.worksheets.printing.sheets import (
            check_name,  # slow to load, and seldom wanted
        )

        with blaming(options.output):
            check_name(options.output, options.sheet or "key", copies)
