"""Finding the table in a list of words and their clues, however its columns are parted.

Whatever parts word from clue does so throughout the list, which tells it from a mark in one clue.
The words are the column that the grid holds or, with no grid, the one that is named or shortest.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from wordsearch.common.dictionary import is_english
from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count
from wordsearch.common.spelling import letters
from wordsearch.text import wording
from wordsearch.text.bits import ODDITY
from wordsearch.text.entries import Held, bare, marker_pattern
from wordsearch.text.lines import Line
from wordsearch.text.wording import LONGEST_ENTRY

Row = list[str]
"""A line's cells. One that is no row has just one, and one that goes on from the last has none."""
Savings = Callable[[Collection[str]], Held]

_THROUGHOUT = 0.6  # of the lines; the others are titles, headings and instructions
_WRAPS = 30  # characters; no column is so narrow that a shorter line would wrap
# The signs that part a word from its clue. A dash counts as one kind, since editors swap them.
_SIGNS = (
    r"\s+[-–—]+\s+|\s*[–—]\s*|\s*--+\s*|-\s+",
    r"\s*:(?!//)\s*",
    r"\s*[-=]*[=>→⇒]+\s*",
    r"(?<=[)\]])\s+",
    r"(?<=\*\*)\s+",
    r"\s+\((?=.*\)\.?$)",
    r"\s+(?:means|is|are)\s+",
)
_OTHER_SIGN = re.compile(r"[^\w\s'’\",;|]+")
_ARTICLE = re.compile(r"(?i)(?:an?|the|to|de[rn]|die|das|l[ae]s?|los|el|une?) ")


class Table(NamedTuple):
    rows: list[Row]
    """One for each line."""
    heading: int | None
    """The line that names the columns."""
    words: list[int]
    clues: list[int]
    """The column that has the clues of each column of words. There may be none."""
    is_guess: bool = False
    """Whether its columns could also all be words."""


class Hints(NamedTuple):
    """What is known of a list besides its text."""

    savings: Savings | None = None
    """If it has a grid."""
    column: int | None = None
    """The one that has the words, from 1."""
    left_out: Sequence[int] | None = None
    """If it is an export, and so surely a table: the columns that hold its tags and such."""


def find_table(lines: Sequence[Line], hints: Hints) -> Table | None:
    """The table that some lines hold, or None if they are only words."""
    marker = marker_pattern(line.text for line in lines)
    have_several = sum(len(re.findall(marker, line.text)) > 1 for line in lines)  # 1. owl 2. fox
    if 2 * have_several <= len(lines) and not all(line.text.isalpha() for line in lines):
        markers = re.compile(rf"^\s*(?:(?:{marker})\s*)+")
        for rows, is_paired in _ways_to_part(lines, markers, bool(hints.savings)):
            if table := _as_table(rows, is_paired, hints):
                return table
    if hints.column and hints.column > 1:
        raise InputError(f"there is no column {hints.column}: the list has 1 column")
    return None


def _ways_to_part(
    lines: Sequence[Line], markers: re.Pattern[str], has_grid: bool
) -> Iterator[tuple[list[Row], bool]]:
    """The rows under each way of parting, and whether that way can only mean word and clue."""
    texts = [line.text.rstrip() for line in lines]
    unmarked = [markers.sub("", text) for text in texts]
    yield _labelled(unmarked), True
    yield _delimited(texts, "\t"), False
    yield _delimited([text.strip().strip("|") for text in texts], "|"), False
    others = Counter(sign[0] for text in unmarked if (sign := _OTHER_SIGN.search(text)))
    signs = [*_SIGNS, *(rf"\s*{re.escape(sign)}\s*" for sign, _ in others.most_common(1))]
    for rows in sorted(
        (_parted_by(sign, unmarked) for sign in signs), key=lambda r: -len(_full(r))
    ):
        if (has_grid or not _are_groups(rows)) and not _are_compounds(unmarked, rows):
            # A line with its own number or bullet is an entry, even if another sign parts it.
            for at in (at for at, row in enumerate(rows) if len(row) == 1):
                ways = (_parted_by(sign, [unmarked[at]])[0] for sign in _SIGNS[:3])
                rows[at] = (
                    max([[texts[at]], *ways], key=len) if markers.match(texts[at]) else rows[at]
                )
            yield _with_wrapped_clues(rows, lines, markers), True
    yield _delimited([re.sub(" {2,}", "\t", text.strip()) for text in texts], "\t"), False
    for delimiter in sorted(",;", key="".join(texts).count, reverse=True):
        yield _delimited(texts, delimiter), False
    yield _with_clues_below(lines, unmarked), True


def _as_table(rows: list[Row], is_paired: bool, hints: Hints) -> Table | None:
    full = [at for at, row in enumerate(rows) if len(row) > 1]
    if not full:
        return None
    first, others = rows[full[0]], [rows[at] for at in full[1:]]
    is_named = wording.names_columns(first)
    if not (is_named or _is_throughout(rows, full, has_grid=bool(hints.savings))):
        return None
    heading, body = (
        (first, others) if is_named or _is_unlike(first, others) else ([], [first, *others])
    )
    width = max(len(rows[at]) for at in full)
    if hints.column and hints.column > width:
        raise InputError(
            f"there is no column {hints.column}: the list has {count(width, 'column')}"
        )
    usable = [x for x in range(width) if x not in (hints.left_out or ()) and not _is_aside(body, x)]
    words = _word_columns(heading, body, usable, hints)
    clues = _clue_columns(heading, body, [x for x in usable if x not in words], words)
    table = Table(rows, full[0] if heading else None, words, clues)
    if not words or hints.savings or hints.column or is_named or hints.left_out is not None:
        return table if words else None
    if not clues or _length(body, words[0]) > LONGEST_ENTRY:
        return None
    is_wordier = _length(body, clues[0]) >= _length(body, words[0]) + 1
    if is_paired or (is_wordier and (len(body) > 1 or width == 2)):
        return table
    is_pairs = len(usable) == 2 and len(body) > 2
    is_table = is_pairs and (heading or _are_translations(body, words[0], clues[0]))
    return table._replace(is_guess=not heading) if is_table else None


def _full(rows: list[Row]) -> list[Row]:
    return [row for row in rows if len(row) > 1]


def _is_throughout(rows: list[Row], full: list[int], has_grid: bool) -> bool:
    """Whether most lines are rows. Round a grid there may be much other text, which it shows up."""
    lines = [at for at, row in enumerate(rows) if row and letters(row[0] if len(row) == 1 else "a")]
    is_dense = len(full) >= _THROUGHOUT * sum(full[0] <= at <= full[-1] for at in lines)
    return (
        is_dense and len(full) >= min(2, len(lines)) and (has_grid or 2 * len(full) >= len(lines))
    )


def _labelled(texts: list[str]) -> list[Row]:
    """Rows that take a line for each cell, after its name: `Word: moat` and `Meaning: a ditch`."""
    parts = [[part.strip(" \t*") for part in text.split(":", 1)] for text in texts]
    counts = Counter(part[0] for part in parts if len(part) > 1)
    names = [name for name, times in counts.items() if times > 1]
    rows, current = [[text] for text in texts], None
    for at, (name, *rest) in enumerate(parts if len(names) > 1 else ()):
        if rest and name == names[0]:
            rows[at] = current = [*rest, ""]
        elif rest and name in names and current:
            current[1], rows[at] = current[1] or rest[0], []
    return rows


def _delimited(texts: list[str], delimiter: str) -> list[Row]:
    rows: list[Row] = []
    try:
        reader = csv.reader(
            (f"{t}\n" for t in texts), delimiter=delimiter, skipinitialspace=True, strict=True
        )
        for cells in reader:
            rows += [cells or [""], *([] for _ in range(reader.line_num - len(rows) - 1))]
    except csv.Error:  # a quote that is only part of a clue
        rows = [text.split(delimiter) for text in texts]
    rows = [[" ".join(cell.split()) for cell in row] for row in rows]
    filled = [[x for x, cell in enumerate(row) if letters(cell)] for row in rows]
    margin = min((xs[0] for xs in filled if xs), default=0)
    rows = [
        row[margin : xs[-1] + 1] if xs else row and [""]
        for row, xs in zip(rows, filled, strict=True)
    ]
    is_pairs = min(map(len, _full(rows)), default=0) == 2 and not wording.names_columns(
        _full(rows)[0]
    )
    if delimiter in ",;" and is_pairs:  # nobody quotes the commas of a clue by hand
        return [[row[0], f"{delimiter} ".join(row[1:])] if len(row) > 2 else row for row in rows]
    return rows


def _parted_by(sign: str, texts: list[str]) -> list[Row]:
    def parted(text: str) -> Row:
        word, *rest = (part.strip() for part in re.split(sign, text.strip(), maxsplit=1))
        if not (rest and letters(word) and letters(clue := rest[0])) or text.startswith("#"):
            return [text]
        if clue.count(")") > clue.count("("):
            clue = clue.removesuffix(".").removesuffix(")")
        is_short = len(bare(word).split()) <= LONGEST_ENTRY + 1
        is_turned = len(clue.split()) <= 2 < len(word.split())
        is_form = (
            wording.is_remark(text) and word[0].isupper() and len(clue.split()) < LONGEST_ENTRY
        )
        return (
            [word, clue]
            if (is_short or is_turned) and bare(f"({clue})") and not is_form
            else [text]
        )

    return list(map(parted, texts))


def _with_wrapped_clues(
    rows: list[Row], lines: Sequence[Line], markers: re.Pattern[str]
) -> list[Row]:
    """The rows, with each line that is the rest of the clue above it joined to that."""
    current: Row = []
    for at, (row, line) in enumerate(zip(rows, lines, strict=True)):
        above, text = lines[at - 1], line.text
        is_cut = len(above.text) > _WRAPS and not above.text.rstrip().endswith((".", "!", "?"))
        is_rest = text[0].isspace() or (text[0].islower() and len(text.split()) > LONGEST_ENTRY)
        is_rest |= is_cut and (text[0].islower() or text.rstrip().endswith((".", ")")))
        is_rest |= above.text.rstrip().endswith(",") and text[0].islower()
        is_under = current and above.paragraph == line.paragraph and not markers.match(text)
        if len(row) == 1 and is_under and is_rest:
            current[1], rows[at] = f"{current[1]} {text.strip()}", []
        else:
            current = row if len(row) > 1 else []
    return rows


def _with_clues_below(lines: Sequence[Line], unmarked: list[str]) -> list[Row]:
    """Each short line with the line under it, where that is plainly another kind of line."""
    rows = [[line.text] for line in lines]
    starts = [
        at for at, line in enumerate(lines) if not at or line.number > lines[at - 1].number + 1
    ]
    are_cards = sum(at + 2 in (*starts, len(lines)) for at in starts) > max(2, len(starts) - 2)
    for at in range(1, len(lines)):
        above, text = lines[at - 1].text, lines[at].text
        most, words = (len(bare(one).split()) for one in unmarked[at - 1 : at + 1])
        is_set_in = re.match(r": |\s", text) and not above[0].isspace() and at not in starts
        is_longer = most < words >= LONGEST_ENTRY >= most and not re.match(r"\d+[.)] |#", text)
        is_clue = is_set_in or is_longer or (are_cards and at - 1 in starts and at not in starts)
        if len(rows[at - 1]) == 1 and is_clue and not above.startswith("# "):
            rows[at - 1 : at + 1] = [unmarked[at - 1], unmarked[at].strip(" \t:")], []
    return rows if len(_full(rows)) > 1 else []


def _are_groups(rows: list[Row]) -> bool:
    """Whether the lines are like `Pets: cat, dog`, with the words after the sign."""
    lists = [re.split("[,;]", row[1]) for row in _full(rows)]
    return all(
        len(items) > 1 and max(len(i.split()) for i in items) < LONGEST_ENTRY for items in lists
    )


def _are_compounds(texts: list[str], rows: list[Row]) -> bool:
    """Whether the sign is only a part of words such as `T-shirt` and `St. Paul`."""
    parted = [(text, row) for text, row in zip(texts, rows, strict=True) if len(row) > 1]
    is_inside = all(re.search(rf"{re.escape(row[0])}(?:-\w|\.)", text) for text, row in parted)
    return is_inside and 2 * sum(len(row[1].split()) > 2 for _, row in parted) <= len(parted)


def _is_unlike(first: Row, body: list[Row]) -> bool:
    """Whether the first row is a heading, in any language: its cells are unlike their columns."""
    if len(body) < 2 or any(len(cell.split()) > LONGEST_ENTRY for cell in first):
        return False
    differences = 0
    for x, name in enumerate(first):
        if name and (cells := _cells(body, x)):
            is_title = name[0].isupper() and all(cell[0].islower() for cell in cells)
            is_capitals = name.isupper() and len(name) > 1 and not any(map(str.isupper, cells))
            is_brief = all(len(cell.split()) > len(name.split()) + 1 for cell in cells)
            is_code = len(name) < LONGEST_ENTRY < min(map(len, cells))
            is_label = not name.isdigit() and _is_aside(body, x)
            differences += (
                is_title or is_capitals or is_code or is_label or (is_brief and name.istitle())
            )
            differences += is_brief and name.istitle() and " " not in name
            differences += 2 * (wording.is_clue_name(name) and name[0].isupper())
    return differences + any(map(wording.is_language, first)) > 1


def _cells(rows: list[Row], x: int) -> list[str]:
    return [row[x] for row in rows if x < len(row) and row[x]]


def _length(rows: list[Row], x: int) -> float:
    """How many words its cells have, on average."""
    return fmean([len(bare(cell).split()) for cell in _cells(rows, x)] or [0])


def _is_aside(rows: list[Row], x: int) -> bool:
    """Whether a column holds only row numbers, parts of speech, or nothing."""
    cells = _cells(rows, x)
    is_numbers = all(re.fullmatch(r"#?\d{1,3}[.)]?", cell) for cell in cells)
    return bool(rows) and (is_numbers or not any(bare(f"({c.strip('()')})") for c in cells))


def _repeats(rows: list[Row], x: int) -> bool:
    """Whether a column sorts the words into kinds."""
    return len(set(_cells(rows, x))) < 0.7 * len(_cells(rows, x))


def _word_columns(heading: Row, body: list[Row], usable: list[int], hints: Hints) -> list[int]:
    if hints.column:
        return [hints.column - 1]
    if hints.savings:
        return _held_column(body, usable, hints.savings)
    for is_name in (wording.is_word_name, wording.is_term_name):
        if named := [x for x, name in enumerate(heading) if is_name(name)]:
            return named
    free = [x for x in usable if not any(map(wording.is_clue_name, heading[x : x + 1]))]
    shortest = min((_length(body, x) for x in free), default=0)
    # The first, unless it is plainly the clue or the kind.
    free.sort(key=lambda x: (_length(body, x) > max(2, 2 * shortest), _repeats(body, x)))
    return free[:1]


def _held_column(body: list[Row], usable: list[int], savings: Savings) -> list[int]:
    """The column that the grid holds, if the others have no words of the grid among theirs."""
    words = [x for x in usable if 2 * len(savings(set(map(bare, _cells(body, x))))) > len(body)]
    others = (cell for x in usable if x not in words for cell in _cells(body, x))
    elsewhere = savings({bare(part) for cell in others for part in re.split("[,;]| - ", cell)})
    is_table = len(words) == 1 < min(len(usable), len(body))
    return words if is_table and sum(elsewhere.values()) <= ODDITY else []


def _clue_columns(heading: Row, body: list[Row], others: list[int], words: list[int]) -> list[int]:
    named = [x for x in others if any(map(wording.is_clue_name, heading[x : x + 1]))]
    if len(named) >= len(words):
        return named[: len(words)]
    varied = [x for x in others if not _repeats(body, x)] if len(words) == 1 else []
    return sorted(varied, key=lambda x: -round(_length(body, x)))[:1]


def _are_translations(body: list[Row], words: int, clues: int) -> bool:
    """Whether two short columns are unlike: only one is English, in Latin letters, or phrased."""

    def share(x: int, is_so: Callable[[str], object]) -> float:
        return fmean([bool(is_so(cell)) for cell in _cells(body, x)] or [0])

    kinds = (lambda cell: is_english(letters(cell.split()[-1])), str.isascii, _ARTICLE.match)
    return any(abs(share(words, kind) - share(clues, kind)) >= 0.5 for kind in kinds)
