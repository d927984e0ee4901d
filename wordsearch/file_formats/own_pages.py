"""Reading the sheets and keys that this app has written, with no guessing.

Each carries a code that is made from its grid, which shows that it is one. Its lines then come in
a known order. Any page that has been changed past that is left to the general readers.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from wordsearch.common.plain_text import single_line
from wordsearch.common.spelling import letters, with_turkish_i
from wordsearch.common.work import InputError, Progress
from wordsearch.grid import GAP, Grid
from wordsearch.puzzle import Puzzle
from wordsearch.sweep import occurring
from wordsearch.values.class_set import CODE_PATTERN, code_of
from wordsearch.values.reading import PuzzleRef, Reading
from wordsearch.values.sheet_style import DASH, LANGUAGES
from wordsearch.values.source import Source

_LABEL = re.compile(rf"(?:.*\s)?({CODE_PATTERN})\s*")
_AFTER_WORD = re.compile(rf" {DASH} |$")
_ONLY_CLUES = "This sheet has only clues. Its words are on its key, which is not in this file."
_NAME_AND_DATE = {text for words in LANGUAGES.values() for text in (words.name, words.date)}
_UNTITLED = {words.untitled for words in LANGUAGES.values()}
_WORDS, _CLUES = ({getattr(one, part) for one in LANGUAGES.values()} for part in ("words", "clues"))
_MESSAGE = re.compile(
    "|".join(
        r"\d+".join(map(re.escape, " ".join(rule.split()[:5]).split("{}")))
        for words in LANGUAGES.values()
        for rule in (words.all_left, words.first_left)
    )
)


class OwnPage(NamedTuple):
    """A sheet or a key, with any sides that it runs on to."""

    puzzle: Puzzle
    is_key: bool = False
    lacks_words: bool = False
    """Whether it is a sheet that has clues or nothing, so that its key says more."""


def pages_in(lines: Iterable[str]) -> Iterator[OwnPage | None]:
    """Each page among some lines, or None for one that is not as the app writes them.

    The lines come as they are stored, with a tab between the cells of a grid's row.
    """
    code, page = "", list[str]()
    for label, side in _sides(lines):
        if label != code or any(map(_is_row, side)):
            yield from [_page(code, page)] if code or page else ()
            code, page = label, []
        page += side
    yield _page(code, page)


def with_its_key(page: OwnPage, later: Iterable[OwnPage | None]) -> Puzzle | None:
    """A page's puzzle, with the words and clues of its key if it needs those.

    None if it has no words, and a page of another kind may be its key.
    """
    own, are_all_own = page.puzzle, True
    for key in later if page.lacks_words else ():
        are_all_own &= key is not None
        if key and key.is_key and key.puzzle.grid == own.grid and key.puzzle.entries:
            return own._replace(entries=key.puzzle.entries, clues=key.puzzle.clues, notes=())
    return own if own.entries or are_all_own else None


def find_in_text(text: str) -> list[PuzzleRef]:
    """The puzzles in the text of a document, if it is all pages as they were written."""
    found = list(pages_in(text.splitlines()))
    pages, firsts = list(filter(None, found)), dict[Grid, OwnPage]()
    for page in pages if all(found) else ():
        firsts.setdefault(page.puzzle.grid, page)
    puzzles = filter(None, (with_its_key(page, pages) for page in firsts.values()))
    return [PuzzleRef(one.title, partial(_as_read, one, text), one.grid) for one in puzzles]


def _as_read(puzzle: Puzzle, text: str, _: Progress) -> Reading:
    """A puzzle, with the text of its sheet and of its key."""
    code = code_of(puzzle.grid)
    pages = re.split(rf"(?m)^(?=.*{CODE_PATTERN}\s*$)", text)
    text = "".join(page for page in pages if code in page.partition("\n")[0])
    rows = [line for line in text.splitlines() if _is_row(line)][: puzzle.grid.height]
    start = text.find(rows[-1]) + len(rows[-1])
    source = Source.of_parsed(text, puzzle.entries, puzzle.clues, puzzle.title, start, rows)
    return Reading(puzzle, source=source)


def _sides(lines: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    """Each side of paper, as its code and its lines. A grid before any code gets an empty one."""
    code, side = "", list[str]()
    for line in lines:
        if label := _LABEL.fullmatch(line):
            yield from [(code, side)] if code or any(map(_is_row, side)) else ()
            code, side = label[1], []
        elif line.strip() and line not in _NAME_AND_DATE:
            side.append(line)
    yield code, side


def _is_row(line: str) -> bool:
    return "\t" in line and all(len(letters(cell)) < 2 for cell in line.split("\t"))


def _page(code: str, lines: list[str]) -> OwnPage | None:
    if not (at := [at for at, line in enumerate(lines) if _is_row(line)]):
        return None
    rows = ["".join(cell or GAP for cell in row.split("\t")) for row in lines[at[0] : at[-1] + 1]]
    try:
        grid = Grid.from_rows(with_turkish_i("\n".join(rows)).split("\n"))
    except InputError:
        return None
    head, below = (list(map(single_line, part)) for part in (lines[: at[0]], lines[at[-1] + 1 :]))
    if code_of(grid) != code or (_WORDS | _CLUES) & {*head[1:]}:  # as if the list was moved
        return None
    title = "".join(head[:1])
    key = next((w.key for w in LANGUAGES.values() if title.startswith(w.key)), "")
    title = title.removeprefix(key).strip()
    puzzle = Puzzle(grid, title="" if title in _UNTITLED else title)
    below = list(takewhile(lambda line: not _MESSAGE.match(line), below))
    page = _key(puzzle, below) if key else _sheet(puzzle, below)
    entries = page.puzzle.entries
    return page if len(occurring(grid, entries)) == len(entries) else None


def _sheet(puzzle: Puzzle, lines: list[str]) -> OwnPage:
    if not lines or lines[0] in _WORDS:
        entries = tuple(line for line in lines if line != lines[0])
        return OwnPage(puzzle._replace(entries=entries), lacks_words=not entries)
    bank = " ".join(takewhile(lambda line: line not in _CLUES, lines))
    heading, _, words = bank.partition(": ")
    entries = tuple((words if heading in _WORDS else bank).split(", ")) if bank else ()
    notes = () if entries else (_ONLY_CLUES,)
    return OwnPage(puzzle._replace(entries=entries, notes=notes), lacks_words=True)


def _key(puzzle: Puzzle, lines: list[str]) -> OwnPage:
    """The words and clues under a key. Items with clues are numbered, and may wrap."""
    if not (lines and f"{lines[0]} ".startswith("1. ")):
        return OwnPage(puzzle._replace(entries=tuple(lines)), is_key=True)
    items: list[str] = []
    for line in lines:
        if f"{line} ".startswith(number := f"{len(items) + 1}. "):
            items.append(line[len(number) :])
        else:
            items[-1] += f" {line}"
    pairs = _words_and_clues([item.strip() for item in items], puzzle.grid)
    entries, clues = tuple(word for word, _ in pairs), tuple(pair for pair in pairs if pair[1])
    return OwnPage(puzzle._replace(entries=entries, clues=clues), is_key=True)


def _words_and_clues(items: list[str], grid: Grid) -> list[tuple[str, str]]:
    """A key's items, each parted at the last dash before which the grid holds it as a word."""
    ways = [
        [(one[: d.start()], one[d.end() :]) for d in _AFTER_WORD.finditer(one)] for one in items
    ]
    held = occurring(grid, (word for pairs in ways for word, _ in pairs))
    return [next((pair for pair in pairs[::-1] if pair[0] in held), pairs[-1]) for pairs in ways]
