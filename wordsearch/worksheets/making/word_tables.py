"""Finding the table in a list of words and their clues, however its columns are parted.

Whatever parts word from clue is used throughout the list. That tells it from a mark in one clue.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from wordsearch.common.dictionary import is_english
from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count
from wordsearch.common.spelling import letters
from wordsearch.text.wording import LONGEST_ENTRY

Row = list[str]

_THROUGHOUT = 0.6  # of the lines; the others are titles, headings and instructions
_MARKER = re.compile(r"^\s*(?:\d{1,3}[.):]|\(?[a-z]\)|[•·▪◦●○■□☐*+>-]|\[[ x]?\])\s+")
_PARTS_OF_SPEECH = (
    "n|v|vb|vt|vi|adj|adv|prep|conj|pron|interj|pl|m|f|nm|nf|noun|verb|adjective|adverb|plural"
    "|preposition|conjunction|pronoun|interjection|phrase|idiom|phrasal verb"
)
_PART = rf"(?:{_PARTS_OF_SPEECH})\.?"
_PART_OF_SPEECH = re.compile(rf"(?i)\s*[(\[]{_PART}(?:\s*[,/]\s*{_PART})*[)\]]|,\s*{_PART}(?<=\.)$")
# The signs that part a word from its clue. A dash counts as one kind, since editors swap them.
_PARTINGS = (
    r"\s+[-–—]+\s+|\s*[–—]\s*|\s*--+\s*|-\s+",
    r"\s*:(?!//)\s*",
    r"\s*[-=]*[=>→⇒]+\s*",
    r"(?<=[)\]])\s+",
    r"(?<=\*\*)\s+",
    r"\s+\((?=.*\)\.?$)",
    r"\s+(?:means|is|are)\s+",
)
_ARTICLE = re.compile(r"(?i)(?:an?|the|to) ")
_OTHER_SIGN = re.compile(r"\s*([^\w\s'’]+)\s*")
_WORD = re.compile(r"(?i)((spelling|vocabulary|key) ?)?words?( ?list)?|palabras?|mots?|wort")
# These are spelling words too, so they are headings only beside one of the next.
_TERM = re.compile(r"(?i)terms?|vocab(ulary)?|spellings?|answers?|front|término|terme|begriff")
_CLUE = re.compile(
    r"(?i)(d[eé]fini(tion|ción)|meaning|clue|hint|description|translation|question|back"
    r"|significado|bedeutung|sentence|example)s?"
)
_LANGUAGE = re.compile(
    r"(?i)english|french|spanish|german|italian|latin|portuguese|russian|welsh|irish|dutch|greek"
    r"|ingl[eé]s|anglais|englisch|espa[nñ]ol|fran[cç]ais|deutsch|italiano"
)


class Table(NamedTuple):
    rows: list[Row]
    """One for each line that is not blank. A title or a heading has one cell."""
    has_header: bool
    """Whether the first row of several cells names the columns."""
    word_columns: list[int]
    clue_columns: list[int]
    """The column that has each word column's clues. There may be none."""
    is_guess: bool = False
    """Whether its columns could also all be words."""


def without_parts_of_speech(line: str) -> str:
    return _PART_OF_SPEECH.sub("", line)


def without_marks(text: str) -> str:
    """A word without its number or bullet, its emphasis, or its part of speech."""
    return without_parts_of_speech(_MARKER.sub("", text)).strip(' \t*_`"“”:–—-')


def is_word_heading(text: str) -> bool:
    return _WORD.fullmatch(text.strip(' \t*"|,;:')) is not None


def find_table(text: str, column: int | None, left_out: Sequence[int] = ()) -> Table | None:
    """The table that a list is, or None if it is only words.

    `column` says which has the words, from 1, and `left_out` which hold neither those nor clues.
    """
    for rows, is_surely_paired in _ways_to_part(text):
        full = [row for row in rows if len(row) > 1]
        is_headed = bool(full) and full[0] is not rows[-1] and _names_columns(full[0])
        if not (is_headed or _is_throughout(rows)):
            continue
        has_header = is_headed or _is_unlike(full)
        header, body = (full[0], full[1:]) if has_header else ([], full)
        width = max(map(len, full))
        if column and column > width:
            raise InputError(f"there is no column {column}: the list has {count(width, 'column')}")
        usable = [x for x in range(width) if x not in left_out and not _is_numbering(body, x)]
        words = [column - 1] if column else _word_columns(header, body, usable)
        clues = _clue_columns(header, body, [x for x in usable if x not in words], words)
        is_named = is_headed or column or left_out
        if words and (is_named or _is_short(body, words[0])):
            is_sure = is_named or (
                clues and (is_surely_paired or _are_clues(body, words[0], clues[0]))
            )
            is_pairs = len(usable) == 2 and all(len(row) <= width for row in body) and len(body) > 2
            if is_sure or (
                is_pairs and clues and _could_be_translations(body, words[0], clues[0], has_header)
            ):
                return Table(
                    rows, has_header, words, clues, is_guess=not is_sure and not has_header
                )
    if column and column > 1:
        raise InputError(f"there is no column {column}: the list has 1 column")
    return None


def _ways_to_part(text: str) -> Iterator[tuple[list[Row], bool]]:
    """The rows under each way of parting, and whether that way can only mean word and clue."""
    lines = [line for line in text.splitlines() if letters(line)]
    if len(lines) == 1 and (cards := _cards_in(lines[0])):
        text, lines = "\n".join(cards), cards
    if "\t" in text:
        yield _delimited(text, "\t"), False
    if "|" in text:
        yield _delimited("\n".join(line.strip().strip("|") for line in lines), "|"), False
    marked, lines = lines, [_MARKER.sub("", line).rstrip() for line in lines]
    signs = Counter(sign[1] for line in lines if (sign := _OTHER_SIGN.search(line)))
    others = [
        rf"\s*{re.escape(sign)}\s*" for sign, _ in signs.most_common(1) if sign[0] not in ",;|"
    ]
    by_signs = [[_parted(line, parting) for line in lines] for parting in (*_PARTINGS, *others)]
    by_signs.sort(key=lambda rows: -sum(len(row) > 1 for row in rows))
    for rows in by_signs:
        if not _are_groups(rows) and not _are_compounds(lines, rows):
            yield list(map(_parted_somehow, rows, marked)), True
    yield _delimited("\n".join(re.sub(" {2,}", "\t", line.strip()) for line in lines), "\t"), False
    for delimiter in sorted(",;", key=text.count, reverse=True):
        if delimiter in text:
            yield _delimited(text, delimiter), False
    yield _with_clues_below(text), True


def _parted_somehow(row: Row, line: str) -> Row:
    """A line with its own number or bullet is an entry, even if another sign parts it."""
    if len(row) > 1 or not _MARKER.match(line):
        return row
    return max([[line], *(_parted(row[0], parting) for parting in _PARTINGS[:3])], key=len)


def _is_throughout(rows: list[Row]) -> bool:
    """Whether most rows have several cells, from the first such to the last, and few do not."""
    parted = [at for at, row in enumerate(rows) if len(row) > 1]
    if len(parted) < min(2, len(rows)) or not parted:
        return False
    is_dense = len(parted) >= _THROUGHOUT * (parted[-1] - parted[0] + 1)
    return is_dense and 2 * len(parted) >= len(rows)


def _are_compounds(lines: list[str], rows: list[Row]) -> bool:
    """Whether the sign is only a part of words such as `T-shirt` and `St. Paul`."""
    parted = [(line, row) for line, row in zip(lines, rows, strict=True) if len(row) > 1]
    is_inside = all(re.search(rf"{re.escape(row[0])}(?:-\w|\.)", line) for line, row in parted)
    return is_inside and 2 * sum(len(row[1].split()) > 2 for _, row in parted) <= len(parted)


def _cards_in(line: str) -> list[str]:
    """The cards of an export that has them all on one line, such as `a,b;c,d`."""
    cards = [card for card in line.split(";") if card.strip()]
    is_export = len(cards) > 2 and all(re.search(r"[\t,]| - ", card) for card in cards)
    return cards if is_export else []


def _delimited(text: str, delimiter: str) -> list[Row]:
    try:
        lines = text.splitlines(keepends=True)
        table = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:  # a quote that is only part of a clue
        table = [line.split(delimiter) for line in text.splitlines()]
    rows = [_trimmed([" ".join(cell.split()) for cell in row]) for row in table]
    rows = [row for row in rows if any(map(letters, row))]
    margin = min((list(map(bool, row)).index(True) for row in rows), default=0)
    rows = [row[margin:] for row in rows]
    width = min((len(row) for row in rows if len(row) > 1), default=0)
    if delimiter != "\t" and width == 2 and not _names_columns(max(rows[:3], key=len)):
        # Nobody quotes the commas of a clue by hand.
        return [[row[0], f"{delimiter} ".join(row[1:])] if len(row) > 2 else row for row in rows]
    return rows


def _trimmed(row: Row) -> Row:
    while row and not row[-1]:
        row.pop()
    return row


def _parted(line: str, parting: str) -> Row:
    parts = [part.strip() for part in re.split(parting, line.strip(), maxsplit=1)]
    if len(parts) < 2 or not all(map(letters, parts)) or line.lstrip().startswith("#"):
        return [line]
    if parts[1].count(")") > parts[1].count("("):
        parts[1] = parts[1].removesuffix(".").removesuffix(")")
    is_short = len(without_marks(parts[0]).split()) <= LONGEST_ENTRY + 1
    is_turned = len(parts[1].split()) <= 2 < len(parts[0].split())
    is_clue = not _PART_OF_SPEECH.fullmatch(f"({parts[1]})")
    return parts if (is_short or is_turned) and is_clue else [line]


def _are_groups(rows: list[Row]) -> bool:
    """Whether the lines are like `Pets: cat, dog`, with the words after the sign."""
    lists = [re.split("[,;]", row[1]) for row in rows if len(row) > 1]
    return all(
        len(items) > 1 and max(len(i.split()) for i in items) < LONGEST_ENTRY for items in lists
    )


def _with_clues_below(text: str) -> list[Row]:
    """Each short line with the line under it, where that is plainly another kind of line."""
    groups = groupby(text.splitlines(), lambda line: bool(letters(line)))
    paragraphs = [list(group) for is_text, group in groups if is_text]
    are_cards = sum(len(lines) == 2 for lines in paragraphs) > max(2, len(paragraphs) - 2)
    rows: list[Row] = []
    for lines in paragraphs:
        for at, line in enumerate(lines):
            above = rows[-1] if rows else ["#", ""]
            is_set_in = bool(at and re.match(r": |\s", line) and not lines[0][0].isspace())
            words, most = (len(without_marks(one).split()) for one in (line, above[0]))
            is_longer = most < words >= LONGEST_ENTRY >= most and not re.match(r"\d+[.)] ", line)
            is_clue = is_set_in or is_longer or (are_cards and len(lines) == 2 and at == 1)
            if len(above) == 1 and is_clue and not above[0].startswith("#"):
                above.append(_MARKER.sub("", line).strip(" \t:"))
            else:
                rows.append([line.rstrip()])
    return (
        rows if sum(len(row) > 1 for row in rows) > 1 else [[line] for row in rows for line in row]
    )


def _names_columns(row: Row) -> bool:
    names = [cell.strip(" *:") for cell in row]
    has_term = any(map(_TERM.fullmatch, names)) and any(map(_CLUE.fullmatch, names))
    languages = sum(_LANGUAGE.fullmatch(name) is not None for name in names)
    return len(row) > 1 and (any(map(_WORD.fullmatch, names)) or has_term or languages > 1)


def _is_unlike(rows: list[Row]) -> bool:
    """Whether the first row is a header, by how a column's first cell differs from all the rest."""
    first, *body = rows
    if len(body) < 2 or any(len(cell.split()) > LONGEST_ENTRY for cell in first):
        return False
    differences = 0
    for x, name in enumerate(first):
        cells = _cells(body, x)
        is_title = name[:1].isupper() and all(cell[0].islower() for cell in cells)
        is_label = not name.isdigit() and _is_numbering(body, x)
        is_brief = name.istitle() and all(len(c.split()) > len(name.split()) + 1 for c in cells)
        differences += 1 if cells and name and (is_title or is_label or is_brief) else 0
        differences += 2 if _CLUE.fullmatch(name) and name[0].isupper() else 0
        differences += 1 if is_brief and " " not in name else 0
    return differences > 1 or (
        differences == 1 and any(_LANGUAGE.fullmatch(name) for name in first)
    )


def _cells(rows: list[Row], x: int) -> list[str]:
    return [row[x] for row in rows if x < len(row) and row[x]]


def _length(rows: list[Row], x: int) -> float:
    """How many words its cells have, on average."""
    return fmean([len(without_marks(cell).split()) for cell in _cells(rows, x)] or [0])


def _is_short(rows: list[Row], x: int) -> bool:
    return _length(rows, x) <= LONGEST_ENTRY


def _is_numbering(rows: list[Row], x: int) -> bool:
    """Whether a column holds only row numbers, parts of speech, or nothing."""
    cells = _cells(rows, x)
    is_numbers = all(re.fullmatch(r"#?\d{1,3}[.)]?", cell) for cell in cells)
    return bool(rows) and (
        is_numbers or all(_PART_OF_SPEECH.fullmatch(f"({c.strip('()')})") for c in cells)
    )


def _repeats(rows: list[Row], x: int) -> bool:
    """Whether a column sorts the words into kinds."""
    return len(set(_cells(rows, x))) < 0.7 * len(_cells(rows, x))


def _word_columns(header: Row, body: list[Row], usable: list[int]) -> list[int]:
    names = [name.strip(" *:") for name in header]
    for pattern in (_WORD, _TERM):
        if named := [x for x, name in enumerate(names) if pattern.fullmatch(name)]:
            return named
    free = [x for x in usable if not any(map(_CLUE.fullmatch, names[x : x + 1]))]
    shortest = min((_length(body, x) for x in free), default=0)
    # The first, unless it is plainly the clue or the kind.
    free.sort(key=lambda x: (_length(body, x) > max(2, 2 * shortest), _repeats(body, x)))
    return free[:1]


def _clue_columns(header: Row, body: list[Row], others: list[int], words: list[int]) -> list[int]:
    named = [x for x in others if x < len(header) and _CLUE.fullmatch(header[x].strip(" *:"))]
    if len(named) >= len(words):
        return named[: len(words)]
    varied = [x for x in others if not _repeats(body, x)]
    return (
        [max(varied, key=lambda x: round(_length(body, x)))] if varied and len(words) == 1 else []
    )


def _are_clues(body: list[Row], words: int, clues: int) -> bool:
    """Whether one column is so much wordier than the other that it cannot be more of the list."""
    return _length(body, clues) >= _length(body, words) + 1 and (len(body) > 1 or len(body[0]) == 2)


def _could_be_translations(body: list[Row], words: int, clues: int, has_header: bool) -> bool:
    """Whether two short columns are unlike: only one is English, in Latin letters, or phrased."""

    def share(x: int, is_so: Callable[[str], bool]) -> float:
        return fmean([is_so(letters(cell.split()[-1])) for cell in _cells(body, x)] or [0])

    differences = (
        abs(share(words, kind) - share(clues, kind)) for kind in (is_english, str.isascii)
    )
    phrased = fmean([bool(_ARTICLE.match(cell)) for cell in _cells(body, clues)] or [0])
    return has_header or max(*differences, phrased) >= 0.5
