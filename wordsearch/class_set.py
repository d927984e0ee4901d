"""A class set: different grids of one list, with all else that decides their pages."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from wordsearch.direction import Direction
from wordsearch.grid import Grid
from wordsearch.sheet_style import SheetStyle

# None of these can be mistaken for another on paper.
_CODE_LETTERS, _CODE_DIGITS = "ACDEFHJKMNPRTUVWXY", "2345679"


class ClassSet(NamedTuple):
    """The title and the clues are in the `Puzzle` that goes with it, which shows one sheet."""

    name: str
    """Tells it from other sets. It lasts through edits, until the grids are made again."""
    grids: tuple[Grid, ...]
    entries: tuple[str, ...]
    """The list that the grids were made for."""
    directions: tuple[Direction, ...]
    message: str
    shape: str
    style: SheetStyle

    def with_grid(self, at: int, grid: Grid) -> "ClassSet":
        return self._replace(grids=(*self.grids[:at], grid, *self.grids[at + 1 :]))

    def label(self, at: int) -> str:
        """What a sheet and its key both carry, such as `Sheet 7, #K4P2`."""
        code = code_of(self.grids[at])
        return f"{self.style.words.copy.format(at + 1)}, {code}" if self.grids[1:] else code


def name_for(grids: Sequence[Grid]) -> str:
    return f"{crc32(grids[0].cells.encode()):08x}"


def code_of(grid: Grid) -> str:
    """Letters and digits in turn, so that it spells nothing."""
    number, code = crc32(grid.cells.encode()), "#"
    for signs in (_CODE_LETTERS, _CODE_DIGITS) * 2:
        number, at = divmod(number, len(signs))
        code += signs[at]
    return code
