"""A class set: different grids of one list, with all else that decides their pages."""

import re
from collections.abc import Mapping, Sequence
from hashlib import sha256
from math import factorial
from typing import NamedTuple, TypeVar
from zlib import crc32

from wordsearch.common.spelling import letters
from wordsearch.direction import Direction
from wordsearch.grid import Grid
from wordsearch.values.sheet_style import KEYS_PER_PAGE, LANGUAGES, LIST_STYLES, PAPERS, SheetStyle

T = TypeVar("T")

RECTANGLE = "rectangle"
_CASES, _PRINTS, _YES_OR_NO = ("upper", "lower"), ("usual", "large"), ("no", "yes")
# None of these can be mistaken for another on paper.
_CODE_LETTERS, _CODE_DIGITS = "ACDEFHJKMNPRTUVWXY", "2345679"
CODE_PATTERN = f"#(?:[{_CODE_LETTERS}][{_CODE_DIGITS}]){{2}}"
_ENOUGH_CLUES = 6  # have more orders than a set has sheets
_MOST_SHUFFLES = 30  # at least half of all orders are free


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
    has_plain_letters: bool = False
    """Whether its grids leave out accents."""
    in_list_order: int = 1
    """How many of the first sheets have their clues in the list's own order."""

    @property
    def choices(self) -> dict[str, str]:
        """All that decides its pages but its grids and words, by the names in a saved set."""
        style = self.style
        return {
            "Set": self.name,
            "Message": self.message,
            "Shape": self.shape,
            "Directions": " ".join(direction.name for direction in self.directions),
            "List": style.listing,
            "Letter counts": _YES_OR_NO[style.has_letter_counts],
            "Case": _CASES[style.is_lower_case],
            "Print": _PRINTS[style.is_large_print],
            "Language": style.language,
            "Paper": style.paper,
            "Keys per page": str(style.keys_per_page),
            "Instruction": style.instruction,
            "Grid lines": _YES_OR_NO[style.has_grid_lines],
            "Plain letters": _YES_OR_NO[self.has_plain_letters],
            "Sheets in list order": str(self.in_list_order),
        }

    @classmethod
    def with_choices(
        cls, grids: Sequence[Grid], entries: tuple[str, ...], choices: Mapping[str, str]
    ) -> "ClassSet":
        """The set that has these `choices`. A KeyError names one that is missing or wrong."""

        def chosen(name: str, values: Sequence[T]) -> T:
            by_text = {str(value).lower(): value for value in values}
            if (text := choices[name].lower()) not in by_text:
                raise KeyError(name)
            return by_text[text]

        style = SheetStyle(
            listing=chosen("List", LIST_STYLES),
            is_lower_case=chosen("Case", _CASES) == "lower",
            is_large_print=chosen("Print", _PRINTS) == "large",
            language=chosen("Language", [*LANGUAGES]),
            paper=chosen("Paper", [*PAPERS]),
            has_letter_counts=chosen("Letter counts", _YES_OR_NO) == "yes",
            keys_per_page=chosen("Keys per page", KEYS_PER_PAGE),
            has_grid_lines=chosen("Grid lines", _YES_OR_NO) == "yes",
            instruction=choices.get("Instruction", ""),
        )
        ways = choices["Directions"].upper().split()
        if not (ways and set(ways) <= Direction.__members__.keys()):
            raise KeyError("Directions")
        name = choices.get("Set", "")
        name = name if re.fullmatch("[0-9a-f]{8}", name) else name_for(grids)  # it names a file
        message, shape = choices.get("Message", ""), choices.get("Shape", RECTANGLE)
        directions = tuple(Direction[way] for way in ways)
        is_plain = chosen("Plain letters", _YES_OR_NO) == "yes"
        in_order = chosen("Sheets in list order", range(1, len(grids) + 1))
        return cls(
            name, tuple(grids), entries, directions, message, shape, style, is_plain, in_order
        )

    def with_grid(self, at: int, grid: Grid) -> "ClassSet":
        return self._replace(grids=(*self.grids[:at], grid, *self.grids[at + 1 :]))

    def label(self, at: int) -> str:
        """What a sheet and its key both carry, such as `Sheet 7, #K4P2`."""
        code = code_of(self.grids[at])
        return f"{self.style.words.sheet.format(at + 1)}, {code}" if self.grids[1:] else code

    def clue_orders(self, entries: tuple[str, ...], sheets: int) -> list[tuple[str, ...]]:
        """The entries in the order of each of the first sheets. It differs from the ones before.

        Hashes decide it, so it is the same in any release, and after sheets have been added.
        """
        orders, spelt = [entries] * self.in_list_order, {entry: letters(entry) for entry in entries}
        others = factorial(min(len(entries), _ENOUGH_CLUES)) // 2

        def shuffled(salt: int) -> tuple[str, ...]:
            def rank(entry: str) -> bytes:
                return sha256(f"{self.name} {len(orders)} {salt} {spelt[entry]}".encode()).digest()

            return tuple(sorted(entries, key=rank))

        while len(orders) < sheets:
            taken = set(orders[max(0, len(orders) - others) :])
            tried = map(shuffled, range(_MOST_SHUFFLES))
            orders.append(next((order for order in tried if order not in taken), entries))
        return orders


def choices_before_version_5(sheets: int, has_clues: bool) -> dict[str, str]:
    """The choices that a set of version 4 does not state, as they were for all of those."""
    in_order = str(sheets if has_clues else 1)
    return {
        "Instruction": "",
        "Grid lines": "no",
        "Plain letters": "no",
        "Sheets in list order": in_order,
    }


def name_for(grids: Sequence[Grid]) -> str:
    return f"{crc32(grids[0].cells.encode()):08x}"


def code_of(grid: Grid) -> str:
    """Letters and digits in turn, so that it spells nothing."""
    number, code = crc32(grid.cells.encode()), "#"
    for signs in (_CODE_LETTERS, _CODE_DIGITS) * 2:
        number, at = divmod(number, len(signs))
        code += signs[at]
    return code
