"""Text in any layout -> Puzzle.

The steps are in order: `lines` classifies, `blocks` finds the grid, `edges` settles its extent,
`cells` makes the rectangle, and `listing`, `bank` and `entries` read the words from the rest.
"""

from wordsearch.reading.reader import parse_puzzle, read_puzzle

__all__ = ["parse_puzzle", "read_puzzle"]
