"""The one reader of word lists, for a grid that is to be solved and for one that is to be made.

A list is a run of items of one shape. What is not of that shape is not an entry, and is named.
Where there is a grid, the words that it holds show that shape. Otherwise the commonest is taken.
"""

import csv
import html
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import dropwhile
from typing import NamedTuple

from wordsearch.common.dictionary import is_english, texts_in
from wordsearch.common.json_grids import clues_in, grids_in, parse_json
from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.plain_text import single_line, visible_text
from wordsearch.common.progress import Progress, stage, unwatched
from wordsearch.common.spelling import letters, written
from wordsearch.grid import Grid
from wordsearch.limits import check_entry_count
from wordsearch.puzzle import Clues
from wordsearch.puzzle_spec import MAX_WORDS
from wordsearch.text import bits, entries, saved_format, wording
from wordsearch.text.bank import Bank, choose_by_grid
from wordsearch.text.entries import ListLine
from wordsearch.text.lines import Line, as_lines
from wordsearch.text.tables import Hints, Table, find_table

OWN_HEADING = "Word to hide\tIts clue\n"
"""Heads a table that the user has checked, so its cells are taken just as they are."""
_TITLE_WORDS = re.compile(
    r"(?i)\b(week|unit|lesson|list|words|spellings?|vocabulary|word search)\b"
)
_ANKI_SETTING = re.compile(
    r"(?m)^#(separator|html|columns|[a-z]+ column|deck|notetype|tags):(.*)\n"
)
_MARKUP = re.compile(r"(?i)</?(?:b|i|u|em|strong|span|font)\b[^<>]*>|<img\b[^<>]*>|\[sound:.*?\]")
_BREAK = re.compile(r"(?i)</?(?:br|div|p)\b[^<>]*>")
_LONGEST_LINE = 10_000  # characters, in a list of several lines


class WordList(NamedTuple):
    entries: tuple[str, ...]
    title: str = ""
    notes: tuple[str, ...] = ()
    clues: Clues = ()
    unsure: tuple[str, ...] = ()
    """The entries of a line at the list's edge that could be either. They may be in `entries`."""


def read_list(
    above: Sequence[Line],
    below: Sequence[Line],
    grid: Grid | None,
    progress: Progress = unwatched,
    hints: Hints = Hints(),  # noqa: B008 (it cannot be changed)
) -> WordList:
    """The list among the lines on either side of a grid, or among lines that have none."""
    plain = list(dropwhile(lambda line: line.is_break and not line.text.isalpha(), below))
    if not above and plain and all(line.text.isalpha() for line in plain) and not plain[0].is_break:
        kinds = {(line.paragraph, wording.case_of(line.text)) for line in plain}
        check_entry_count(len(plain))
        if len(kinds) == 1:  # nothing to weigh, which spares a huge grid its sweep
            return WordList(tuple(written(line.text) for line in plain))
    above, below = (entries.cell_by_cell(_card_by_card(part)) for part in (above, below))
    lines = [*above, *below]
    word_savings = bits.WordSavings(grid, stage(progress, 0.4, 1)) if grid else None
    table = find_table(
        lines, hints._replace(savings=word_savings.savings) if word_savings else hints
    )
    markers = entries.marker_pattern(line.text for line in lines)
    items = [ListLine(line, markers) for line in lines]
    notes = _take_rows(items, table) if table else []
    kept = [at for at in range(len(items)) if not table or table.rows[at]]  # not a clue's rest
    items, lines = [items[at] for at in kept], [lines[at] for at in kept]
    if word_savings:
        held = entries.part_by_grid(items, word_savings, stage(progress, 0, 0.4))
        bank = choose_by_grid(items, held, sum(at < len(above) for at in kept))
    else:
        bank = _choose_by_shape(items)
        entries.part_by_shape([items[at] for at in bank.listed if not items[at].is_row])

    def entries_of(numbers: Sequence[int]) -> tuple[str, ...]:
        return tuple(written(entry) for at in numbers for entry in items[at].entries)

    guessed = [at for at in bank.listed if items[at].is_guess]
    notes += [
        f"{what}: {first_few([lines[at].quoted for at in numbers], 3)}."
        for what, numbers in {
            "Not taken as words to find": bank.left_out,
            "Taken as words to find, though unlike the others": bank.odd,
            "The grid decided where these words part"
            if grid
            else "Check where these words part": guessed,
        }.items()
        if numbers
    ]
    title = "" if bank.title is None else wording.title_in(lines[bank.title].text.rstrip(":"))
    clued = (items[at] for at in bank.listed if items[at].clue)
    clues = [
        pair for item in clued for pair in zip(item.entries, item.clue.split("\t"), strict=False)
    ]
    clues = [(written(word), written(clue)) for word, clue in clues if clue]
    return WordList(
        entries_of(bank.listed), title, tuple(notes), tuple(clues), entries_of(bank.unsure)
    )


def read_word_list(text: str, column: int | None = None) -> WordList:
    """The list in a file that has no grid. `column` is the one of a table that has the words."""
    text = visible_text(text)
    if text.startswith(OWN_HEADING):
        rows = text.splitlines()[1:]
        with suppress(ValueError, csv.Error):  # since then, it has been edited as text
            return _of_pairs([(word, clue) for word, clue in csv.reader(rows, "excel-tab")])
        text = "\n".join(["Word\tClue", *rows])
    if saved := saved_format.from_text(text):
        return WordList(saved.puzzle.entries, saved.puzzle.title, clues=saved.puzzle.clues)
    if (data := parse_json(text)) is not None:
        grid, clues = next((grid for grid in grids_in(data) if grid.words), None), clues_in(data)
        words = grid.words if grid else list(clues) or texts_in(data)
        return _of_pairs([(single_line(word), clues.get(word, "")) for word in words])
    texts = text.strip("\r\n").splitlines()[: 10 * MAX_WORDS]
    texts = [line[:_LONGEST_LINE] for line in texts] if len(texts) != 1 else texts
    text, left_out = _without_export_marks("\n".join(texts))
    return _distinct(read_list(as_lines(text), [], None, hints=Hints(None, column, left_out)))


def is_word_list(text: str) -> bool:
    """Whether a text that holds no grid is a list, and not a grid with a faulty row."""
    words = [letters(word) for word in text[:100_000].split() if letters(word)]
    if not words or re.search(r"(?m)^#\s*$", text):
        return False
    lengths = Counter(map(len, words))
    is_ragged = 3 * max(lengths.values()) < 2 * len(words) and lengths[1] * 2 < len(words)
    return is_ragged or 2 * sum(len(word) > 1 and is_english(word) for word in words) > len(words)


def _take_rows(items: list[ListLine], table: Table) -> list[str]:
    """Give each row of a table its words and clues, and say what was guessed or left out."""
    for at, (item, row) in enumerate(zip(items, table.rows, strict=True)):
        if len(row) != 1:
            cells = [
                *(row if at != table.heading else ()),
                *[""] * (1 + max(table.words + table.clues)),
            ]
            item.entries = item.fields = [
                word for x in table.words if (word := entries.bare(cells[x]))
            ]
            clues = (re.sub(r"^[-–—:=]+\s+|\*\*", "", cells[x]) for x in table.clues)
            item.label, item.is_row, item.is_guess = "", True, False
            item.clue = "\t".join(map(single_line, clues)).rstrip("\t")
    if table.heading is None:
        first = next(item.line for item in items if item.is_row)
        return [f"The second column was taken for clues, as in {first.quoted}."] * table.is_guess
    names, line = table.rows[table.heading], items[table.heading].line
    others = [
        quoted(name) for x, name in enumerate(names) if name and x not in table.words + table.clues
    ]
    notes = [f"Columns left out: {first_few(others, 3)}."] if others else []
    return (
        notes if wording.names_columns(names) else [f"Taken as a heading: {line.quoted}.", *notes]
    )


def _choose_by_shape(items: list[ListLine]) -> Bank:
    """The lines of the list's own shape. In doubt a line is kept, since a wrong word is seen."""
    worded = [at for at, item in enumerate(items) if item.entries]
    rows = [items[at] for at in worded if items[at].is_row]
    is_marked_list = 2 * sum(items[at].is_marked for at in worded) > len(worded)
    is_brief_list = any(
        len(words) < 3 for at in worded for words in map(str.split, items[at].fields)
    )
    title = worded[0] if _starts_with_title(items, worded) else None

    first = next(
        (at for at in worded if at != title and not wording.is_remark(items[at].line.text)), 0
    )

    def is_entry(at: int) -> bool:
        item, text = items[at], items[at].line.text.strip(" \t,;")
        if item.is_row:
            return True
        if at == title or wording.is_aside(item.line.text) or wording.is_aside(text):
            return False
        if wording.is_word_name(text) and at == first and worded[1:]:
            return False
        if item.is_marked:
            return True
        if rows:  # a word may lack its clue, but a capital among words with none heads a section
            is_section = text[0].isupper() and all(row.entries[0][0].islower() for row in rows)
            is_long = len(text.split()) > wording.LONGEST_ENTRY + 1
            return not (is_section or is_long or wording.is_sentence(text) or items[at] is items[0])
        is_before_list = any(other.is_marked for other in items[at + 1 : at + 2])
        if is_marked_list and (is_before_list or len(text.split()) > 2):
            return False
        return not (
            is_brief_list and not item.label and any(map(wording.is_sentence, _clauses(item)))
        )

    listed = list(filter(is_entry, worded))
    is_titled = title is not None and wording.title_in(items[title].line.text.rstrip(":"))
    title = title if is_titled else None
    return Bank(listed, title, [at for at in worded if at not in listed and at != title])


def _clauses(item: ListLine) -> list[str]:
    """A line's fields or, if it has only one, the line with any full stop."""
    return item.fields if len(item.fields) > 1 else [item.line.text]


def _starts_with_title(items: list[ListLine], worded: list[int]) -> bool:
    if len(worded) < 2 or (first := items[worded[0]]).is_row or first.is_marked:
        return False
    text, second = first.line.text.rstrip(" \t,;"), items[worded[1]]
    if (
        wording.is_remark(text)
        or re.search("[,;\t]", text)
        or first.line.text.endswith(",") > second.is_row
    ):
        return False
    lines = [item.line for item in items]
    gaps = [at for at in range(1, len(lines)) if lines[at].number > lines[at - 1].number + 1]
    stands_apart = (gaps == [worded[0] + 1] and len(worded) > 2) or worded[1] > worded[0] + 1
    is_phrase = re.fullmatch(r"(?!spelling|vocab|word)[a-z]+ (?!words)[a-z]+", text)  # wish list
    is_heading = " " in text and (
        (_TITLE_WORDS.search(text) and not is_phrase) or wording.is_word_name(second.line.text)
    )
    is_over_list = second.is_row or items[worded[len(worded) // 2]].is_marked
    return bool(stands_apart or is_heading or is_over_list or re.match(r"#+ |.*:$", text))


def _card_by_card(lines: Sequence[Line]) -> Sequence[Line]:
    """A line for each card of an export that has them all on one, such as `a,b;c,d;e,f`."""
    worded = [line for line in lines if letters(line.text[:_LONGEST_LINE])]
    cards = worded[0].text.strip("; ").split(";") if len(worded) == 1 else []
    is_export = len(cards) > 2 and all(re.search(r"[\t,]| - ", card) for card in cards)
    return [Line(worded[0].number, card.strip()) for card in cards] if is_export else lines


def _without_export_marks(text: str) -> tuple[str, list[int] | None]:
    """An Anki export without its settings and markup, and the columns of its tags and such."""
    settings = [(name, value.strip()) for name, value in _ANKI_SETTING.findall(text)]
    if not settings:
        return text, None
    text = _ANKI_SETTING.sub("", text)
    if ("html", "false") not in settings:
        text = visible_text(html.unescape(_BREAK.sub(" ", _MARKUP.sub("", text))))
    numbers = (value for name, value in settings if name.endswith(" column") and value.isdecimal())
    return text, [int(number[:4]) - 1 for number in numbers]


def _of_pairs(pairs: list[tuple[str, str]]) -> WordList:
    clues = tuple(pair for pair in pairs if pair[1])
    return _distinct(WordList(tuple(word for word, _ in pairs), clues=clues))


def _distinct(listed: WordList) -> WordList:
    kept: dict[str, str] = {}
    repeats = []
    for word in filter(letters, listed.entries):
        repeats += [quoted(word)] if letters(word) in kept else []
        kept.setdefault(letters(word), word)
    clues = dict(reversed(listed.clues))
    note = [f"Listed more than once: {first_few([*dict.fromkeys(repeats)], 3)}."] if repeats else []
    return WordList(
        tuple(kept.values()),
        listed.title,
        (*listed.notes, *note),
        tuple((word, clues[word]) for word in kept.values() if word in clues),
    )
