"""What stands on a puzzle's page and on its key, whatever the format."""

import re
from collections.abc import Mapping, Sequence
from itertools import compress
from typing import NamedTuple

from wordsearch.common.plain_text import printable, shortened, single_line
from wordsearch.common.spelling import is_right_to_left, letters, speller, written
from wordsearch.common.work import InputError
from wordsearch.direction import Direction
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.solution import Match, Result, Solution
from wordsearch.solving.verdict import with_rude_words_masked, with_verdict
from wordsearch.values.class_set import code_of
from wordsearch.values.sheet_style import DASH, Pages, SheetStyle, Words
from wordsearch.worksheets.making.spec import directions_in, drops_accents
from wordsearch.worksheets.printing import fonts

MAX_DRAWN_SIDE = 200
"""Past this, letters on one page are under a millimetre high."""
_MAX_TITLE, _MAX_WORD, _MAX_CLUE = 100, 100, 1000  # characters
_MOST_SMALL_ANSWERS = 30  # more would crowd out a small key's grid
_ENGLISH_I = re.compile(r"(?<![^ ])I(?![^ '’,.!?])")


class UndrawableError(InputError):
    """A page has characters that the font of PDFs lacks."""


class ListItem(NamedTuple):
    """One entry of the word or clue list."""

    number: str
    word: str
    """The word that starts the item. It is in bold if anything follows it."""
    rest: str = ""
    has_answer_line: bool = False


class Sheet(NamedTuple):
    """One solved grid, with what its set says of it."""

    solution: Solution
    label: str = ""
    """The sheet's number and code, as in `Sheet 7, #K4P2`. If empty, the code alone is used."""
    directions: Sequence[Direction] = ()
    message: str = ""

    @property
    def holds_message(self) -> bool:
        """Whether the leftover letters still start with its message. An edit may spoil that."""
        return bool(start := self.spelt_message) and letters(self.solution.leftover).startswith(
            start
        )

    @property
    def spelt_message(self) -> str:
        return speller(self.solution.puzzle.grid.cells)(self.message)


class Page(NamedTuple):
    """What one printed page holds, before it is laid out."""

    title: str
    label: str
    """The grid's code, after the sheet's number if it is in a set."""
    is_key: bool
    instructions: str
    grid: Grid
    letters: Mapping[Point, str]
    """The grid's letters, in the case in which they are printed."""
    heading: str
    items: Sequence[ListItem]
    style: SheetStyle
    found: frozenset[Point] = frozenset()
    filled: frozenset[Point] = frozenset()
    """The empty cells to which the key gives a letter."""
    rings: Sequence[Match] = ()
    dashed_rings: Sequence[Match] = ()
    bank: str = ""
    """The words, in a paragraph above their clues."""
    message_rule: str = ""
    blanks: str = ""
    """An underscore for each letter of the hidden message, with a space between its words."""
    answer_letters: int = 0
    """How many letters each answer line has room for."""
    is_quarter: bool = False
    """Whether it is printed at half size, four to a side."""

    @property
    def is_right_to_left(self) -> bool:
        return is_right_to_left(self.grid.cells)

    @property
    def font(self) -> str:
        return fonts.FOR_EARLY_READERS if self.style.is_lower_case else fonts.USUAL

    @property
    def has_long_items(self) -> bool:
        return any(item.rest for item in self.items)


def pages_of(sheets: Sequence[Sheet], name: str, wanted: Pages, style: SheetStyle) -> list[Page]:
    """All the sheets, and then all their keys. `name` heads a puzzle that has no title."""
    first = sheets[0].solution.puzzle
    if max(first.grid.width, first.grid.height) > MAX_DRAWN_SIDE:
        raise InputError(
            f"a grid over {MAX_DRAWN_SIDE}x{MAX_DRAWN_SIDE} cannot be read on one page. "
            "Save its answers as CSV or JSON"
        )
    if style.shows_clues and wanted != "key" and not first.clue_of:
        raise InputError("the list has no clues. Give each word one, after a tab or a colon")
    title = _tidy(first.title or name or style.words.untitled, _MAX_TITLE)
    key = _small_key if style.keys_per_page > 1 and len(sheets) > 1 else _key
    kinds = {"puzzle": [_puzzle], "key": [key], "both": [_puzzle, key]}[wanted]
    sheets = [
        sheet._replace(
            solution=with_rude_words_masked(sheet.solution),
            label=sheet.label or code_of(sheet.solution.puzzle.grid),
        )
        for sheet in sheets
    ]
    return [page_of(sheet, title, style) for page_of in kinds for sheet in sheets]


def side_by_side(pages: Sequence[Page]) -> list[list[Page]]:
    """The pages that share each side of the paper."""
    whole, quarters = ([p for p in pages if p.is_quarter == is_so] for is_so in (False, True))
    return [[page] for page in whole] + [quarters[at : at + 4] for at in range(0, len(quarters), 4)]


def _puzzle(sheet: Sheet, title: str, style: SheetStyle) -> Page:
    """The page that a pupil gets. Nothing on it shows where a word is."""
    solution, words = sheet.solution, style.words
    grid, clues = solution.puzzle.grid, solution.puzzle.clue_of
    listed, spell = [result.word for result in solution.results], speller(grid.cells)
    shown = _letters(grid, {}, style)
    if solution.variant.blanks:
        shown |= {grid.point_at(at): "_" for at, cell in enumerate(grid.cells) if cell == GAP}
    items = [ListItem("", _word(word, grid, style)) for word in listed]
    instructions = _instructions(sheet, style)
    page = Page(title, sheet.label, False, instructions, grid, shown, words.words, items, style)
    if style.listing == "both":  # never in the clues' order, which would answer them
        in_order = sorted((item.word for item in items), key=str.casefold)
        if in_order == [item.word for item in items]:
            in_order = in_order[1::2] + in_order[::2]
        page = page._replace(bank=f"{words.words}: {', '.join(in_order)}")
    if style.shows_clues:
        items = [
            ListItem(f"{at}.", "", _clue(word, clues, grid, style), word in clues)
            for at, word in enumerate(listed, 1)
        ]
        page = page._replace(heading=words.clues, items=items)
        page = page._replace(answer_letters=max(map(len, clues), default=0))
    if sheet.holds_message:
        length = len(sheet.spelt_message)
        is_all = length == len(letters(solution.leftover))
        page = page._replace(
            message_rule=words.all_left if is_all else words.first_left.format(length),
            blanks=" ".join(filter(None, ("_" * len(spell(w)) for w in sheet.message.split()))),
        )
    return page._replace(heading="", items=[]) if style.listing == "none" or not items else page


def _instructions(sheet: Sheet, style: SheetStyle) -> str:
    solution, words = sheet.solution, style.words
    if style.instruction or not (total := len(solution.results)):
        return _tidy(style.instruction, _MAX_CLUE)
    rules = [
        words.find_many.format(total) if total != 1 else words.find_one,
        words.write if style.shows_clues and total > 1 else "",
        words.bends if solution.variant.paths == "bent" else _ways(sheet, words),
        words.wraps if solution.variant.paths == "wrap" else "",
        words.plain if drops_accents(solution.puzzle) else "",
        words.blanks if solution.variant.blanks else "",
    ]
    return " ".join(filter(None, rules))


def _ways(sheet: Sheet, words: Words) -> str:
    """The sentence that says which ways the words run."""
    shifts = [way.point_shift for way in directions_in(sheet.solution, sheet.directions)]
    forwards = -1 if is_right_to_left(sheet.solution.puzzle.grid.cells) else 1
    kinds = (
        (forwards, 0) in shifts,
        (0, 1) in shifts,
        (0, -1) in shifts,
        any(across and down for across, down in shifts),
        any(across == -forwards for across, _ in shifts),
    )
    *first, last = compress(words.ways, kinds)
    return words.run.format(", ".join(first) + words.last_way + last if first else last)


def _clue(word: str, clues: Mapping[str, str], grid: Grid, style: SheetStyle) -> str:
    """A word's clue, perhaps with the letters in each of its parts, as in (3, 5)."""
    text = _tidy(clues.get(word, word), _MAX_CLUE)
    if not (style.has_letter_counts and word in clues):
        return text
    lengths = filter(None, map(len, map(speller(grid.cells), word.split())))
    return f"{text} ({', '.join(map(str, lengths))})"


def _small_key(sheet: Sheet, title: str, style: SheetStyle) -> Page:
    """A key that can be read at half size: in large print, with only the answers to any clues."""
    page = _key(sheet, title, style._replace(is_large_print=True))
    answers = [ListItem(item.number, item.word) for item in page.items]
    is_numbered = bool(sheet.solution.puzzle.clue_of) and len(answers) <= _MOST_SMALL_ANSWERS
    return page._replace(items=answers if is_numbered else [], is_quarter=True)


def _key(sheet: Sheet, title: str, style: SheetStyle) -> Page:
    solution, words = sheet.solution, style.words
    grid, clues = solution.puzzle.grid, solution.puzzle.clue_of
    results = solution.results
    if any(result.matches[1:] for result in results):
        own_matches = with_verdict(solution).verdict.own_matches
        results = tuple(result._replace(matches=own_matches(result)) for result in results)
    items = []
    for at, result in enumerate(results, 1):
        said = [_tidy(clues.get(result.word, ""), _MAX_CLUE), _fault(result, words)]
        rest = " ".join(f"{DASH} {text}" for text in said if text)
        items.append(ListItem(f"{at}." if clues else "", _word(result.word, grid, style), rest))
    return Page(
        f"{words.key} {title}",
        sheet.label,
        True,
        f"{words.message} {_tidy(sheet.message, _MAX_CLUE)}" if sheet.holds_message else "",
        grid,
        _letters(grid, solution.filled, style),
        "",
        items,
        style,
        frozenset(grid.point_at(at) for at, is_used in enumerate(solution.used) if is_used),
        frozenset(solution.filled),
        [match for result in results for match in result.matches],
        [miss.place for result in results for miss in result.near_misses[:1]],
    )


def _fault(result: Result, words: Words) -> str:
    nearly = [words.nearly.format(shortened(miss.reads)) for miss in result.near_misses[:1]]
    return "" if result.matches else "; ".join([words.not_found, *nearly])


def _letters(grid: Grid, filled: Mapping[Point, str], style: SheetStyle) -> dict[Point, str]:
    cells = grid.letters_by_point()
    shown = {point: written(cell) for point, cell in (cells | dict(filled)).items()}
    return (
        {at: _lowered(cell, grid) for at, cell in shown.items()} if style.is_lower_case else shown
    )


def _word(word: str, grid: Grid, style: SheetStyle) -> str:
    """An entry as it is printed. Lower case changes only one in capitals, and never the word I."""
    if style.is_lower_case and word.isupper():
        word = "I".join(_lowered(part, grid) for part in _ENGLISH_I.split(word))
    return _tidy(word, _MAX_WORD)


def _lowered(text: str, grid: Grid) -> str:
    """Text in lower case. In a Turkish grid, which has İ, the small I has no dot."""
    is_turkish = "I" in text and "İ" in grid.cells
    return (text.replace("I", "ı") if is_turkish else text).replace("İ", "i").lower()


def _tidy(text: str, longest: int) -> str:
    return shortened(printable(single_line(text)), longest)
