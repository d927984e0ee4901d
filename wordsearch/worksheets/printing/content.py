"""What stands on a puzzle's page and on its key, whatever the format."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordsearch.common.plain_text import printable, shortened, single_line
from wordsearch.common.spelling import is_right_to_left, speller, written
from wordsearch.common.work import InputError
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.solution import Match, Result, Solution
from wordsearch.solving.verdict import with_rude_words_masked, with_verdict
from wordsearch.values.sheet_style import Pages, SheetStyle, Words

MAX_DRAWN_SIDE = 200
"""Past this, letters on one page are under a millimetre high."""
_MAX_TITLE, _MAX_WORD, _MAX_CLUE = 100, 100, 1000  # characters
_MOST_SMALL_ANSWERS = 30  # more would crowd out a small key's grid


class UndrawableError(InputError):
    """A page has characters that the font of PDFs lacks."""


class ListItem(NamedTuple):
    """One entry of the word or clue list."""

    number: str
    word: str
    """The word that starts the item. It is in bold if anything follows it."""
    rest: str = ""
    has_answer_line: bool = False


class Page(NamedTuple):
    """What one printed page holds, before it is laid out."""

    title: str
    label: str
    """Which sheet of a class set it is."""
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
    is_quarter: bool = False
    """Whether it is printed at half size, four to a side."""

    @property
    def is_right_to_left(self) -> bool:
        return is_right_to_left("".join(self.letters.values()))

    @property
    def has_long_items(self) -> bool:
        return any(item.rest for item in self.items)


def pages_of(
    copies: Sequence[Solution], labels: Sequence[str], name: str, sheet: Pages, style: SheetStyle
) -> list[Page]:
    """All the puzzles, and then all their keys. `name` heads a puzzle that has no title."""
    first = copies[0].puzzle
    if max(first.grid.width, first.grid.height) > MAX_DRAWN_SIDE:
        raise InputError(
            f"a grid over {MAX_DRAWN_SIDE}x{MAX_DRAWN_SIDE} cannot be read on one page. "
            "Save its answers as CSV or JSON"
        )
    if style.shows_clues and sheet != "key" and not first.clue_of:
        raise InputError("the list has no clues. Give each word one, after a tab or a colon")
    title = _tidy(first.title or name or style.words.untitled, _MAX_TITLE)
    key = _small_key if style.keys_per_page > 1 and len(copies) > 1 else _key
    kinds = {"puzzle": [_puzzle], "key": [key], "both": [_puzzle, key]}[sheet]
    return [
        page_of(with_rude_words_masked(copy), title, style)._replace(label=label)
        for page_of in kinds
        for copy, label in zip(copies, labels or [""] * len(copies), strict=True)
    ]


def side_by_side(pages: Sequence[Page]) -> list[list[Page]]:
    """The pages that share each side of the paper."""
    whole, quarters = ([p for p in pages if p.is_quarter == is_so] for is_so in (False, True))
    return [[page] for page in whole] + [quarters[at : at + 4] for at in range(0, len(quarters), 4)]


def _puzzle(solution: Solution, title: str, style: SheetStyle) -> Page:
    """The page that a pupil gets. Nothing on it depends on where the words are."""
    grid, words, clues = solution.puzzle.grid, style.words, solution.puzzle.clue_of
    listed = [result.word for result in solution.results]
    letters = _letters(grid, {}, style)
    if solution.variant.blanks:
        letters |= {grid.point_at(at): "_" for at, cell in enumerate(grid.cells) if cell == GAP}
    rules = [
        words.find_many.format(len(listed)) if len(listed) != 1 else words.find_one,
        words.write if style.shows_clues and len(listed) > 1 else "",
        {"wrap": words.wraps, "bent": words.bends}.get(solution.variant.paths, ""),
        words.blanks if solution.variant.blanks else "",
    ]
    heading, items = words.words, [ListItem("", _word(word, grid, style)) for word in listed]
    bank = ""
    if style.listing == "both":  # never in the clues' order, which would answer them
        in_order = sorted((item.word for item in items), key=str.casefold)
        if in_order == [item.word for item in items]:
            in_order = in_order[1::2] + in_order[::2]
        bank = f"{words.words}: {', '.join(in_order)}"
    if style.shows_clues:
        heading = words.clues
        items = [
            ListItem(f"{at}.", "", _clue(word, clues, grid, style), word in clues)
            for at, word in enumerate(listed, 1)
        ]
    if style.listing == "none" or not items:
        heading, items = "", []
    instructions = " ".join(filter(None, rules)) if listed else ""
    return Page(title, "", False, instructions, grid, letters, heading, items, style, bank=bank)


def _clue(word: str, clues: Mapping[str, str], grid: Grid, style: SheetStyle) -> str:
    """A word's clue, perhaps with the letters in each of its parts, as in (3, 5)."""
    text = _tidy(clues.get(word, word), _MAX_CLUE)
    if not (style.has_letter_counts and word in clues):
        return text
    lengths = filter(None, map(len, map(speller(grid.cells), word.split())))
    return f"{text} ({', '.join(map(str, lengths))})"


def _small_key(solution: Solution, title: str, style: SheetStyle) -> Page:
    """A key that can be read at half size: in large print, with only the answers to any clues."""
    page = _key(solution, title, style._replace(is_large_print=True))
    answers = [ListItem(item.number, item.word.removesuffix(":")) for item in page.items]
    is_numbered = bool(solution.puzzle.clue_of) and len(answers) <= _MOST_SMALL_ANSWERS
    return page._replace(items=answers if is_numbered else [], is_quarter=True)


def _key(solution: Solution, title: str, style: SheetStyle) -> Page:
    grid, words, clues = solution.puzzle.grid, style.words, solution.puzzle.clue_of
    own_matches = with_verdict(solution).verdict.own_matches
    results = [result._replace(matches=own_matches(result)) for result in solution.results]
    items = []
    for at, result in enumerate(results, 1):
        clue, place = _tidy(clues.get(result.word, ""), _MAX_CLUE), _place(result, words)
        number = f"{at}." if clues else ""
        items.append(
            ListItem(
                number,
                f"{_word(result.word, grid, style)}:",
                f"{clue} ({place})" if clue else place,
            )
        )
    return Page(
        f"{words.key} {title}",
        "",
        True,
        "",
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


def _place(result: Result, words: Words) -> str:
    if not result.matches:
        nearly = [words.nearly.format(shortened(miss.reads)) for miss in result.near_misses[:1]]
        return "; ".join([words.not_found, *nearly])
    match, (up, down, left, right) = result.matches[0], words.ways
    across, along = match.direction.point_shift
    way = "-".join(filter(None, ((up, "", down)[along + 1], (left, "", right)[across + 1])))
    place = words.place.format(match.start.y + 1, match.start.x + 1)
    others = f" (+{len(result.matches) - 1})" if len(result.matches) > 1 else ""
    return f"{place}{others}" if match.length == 1 or match.bends else f"{place}, {way}{others}"


def _letters(grid: Grid, filled: Mapping[Point, str], style: SheetStyle) -> dict[Point, str]:
    cells = {grid.point_at(at): cell for at, cell in enumerate(grid.cells) if cell != GAP}
    letters = {point: written(cell) for point, cell in (cells | dict(filled)).items()}
    if not style.is_lower_case:
        return letters
    return {point: _lowered(letter, grid) for point, letter in letters.items()}


def _word(word: str, grid: Grid, style: SheetStyle) -> str:
    is_lowered = style.is_lower_case and word.isupper()
    return _tidy(_lowered(word, grid) if is_lowered else word, _MAX_WORD)


def _lowered(text: str, grid: Grid) -> str:
    """Text in lower case. In a Turkish grid, which has İ, the small I has no dot."""
    is_turkish = "I" in text and "İ" in grid.cells
    return (text.replace("I", "ı") if is_turkish else text).replace("İ", "i").lower()


def _tidy(text: str, longest: int) -> str:
    return shortened(printable(single_line(text)), longest)
