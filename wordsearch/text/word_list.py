"""The one reader of word lists, for a grid that is to be solved and for one that is to be made.

A list that needs no guess is taken as it is. Any other goes to the tagger.
"""

import csv
import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import dropwhile, groupby
from typing import NamedTuple

from wordsearch.common.dictionary import is_english, texts_in
from wordsearch.common.json_grids import clues_in, grids_in, parse_json
from wordsearch.common.plain_text import first_few, line_offsets, quoted, single_line, visible_text
from wordsearch.common.spelling import letters
from wordsearch.common.work import Progress, stage, unwatched
from wordsearch.grid import Grid
from wordsearch.puzzle import Clues, check_entry_count
from wordsearch.text import saved_format, wording
from wordsearch.text.bits import WordSavings
from wordsearch.text.entries import gather, with_words_in_column
from wordsearch.text.lines import Line, as_lines
from wordsearch.text.list_doubts import (
    checked_by_grid,
    doubt_notes,
    left_out_notes,
    left_out_of,
    with_doubts,
)
from wordsearch.text.tagger import tag
from wordsearch.text.tokens import ask_grid, tokenize
from wordsearch.values.source import Source, Span

OWN_HEADING = "Word to hide\tIts clue\n"
"""Heads a table that the user has checked, so its cells are taken just as they are."""
# A few words with no spaces could also be the heading of an empty table.
_RUN_OF_COMMAS = re.compile(r" *[^\W\d_]+(?:(?:, [^\W\d_]+)+|(?:,[^\W\d_]+){5,}),? *")
# At least four words that end as a sentence does, with no line to write on and no credit.
_INSTRUCTION = re.compile(
    r"(?i)(?!.*(?:___|©|copyright|https?:|www\.|\t))[*¡¿]*[^\W\d]\S*(?: +\S+){3,99}[.!?:]\**"
)


class WordList(NamedTuple):
    """A list as it was read."""

    entries: tuple[str, ...]
    title: str = ""
    notes: tuple[str, ...] = ()
    clues: Clues = ()
    source: Source = Source()


def read_list(
    above: Sequence[Line],
    below: Sequence[Line],
    grid: Grid | None,
    progress: Progress = unwatched,
    column: int | None = None,
) -> WordList:
    """The list among the lines on either side of a grid, or among lines that have none."""
    savings = grid and WordSavings(grid, stage(progress, 0.1, 0.6))
    if not column and (plain := _plain_list(above, below, savings)):
        return plain
    if not (lines := tokenize(above, below)):
        return WordList(())
    if savings:
        ask_grid(lines, savings, progress)
    guesses = checked_by_grid(lines, tag(lines, grid, stage(progress, 0.6, 1)))
    if column:
        guesses = with_words_in_column(lines, guesses, column)
    parts = gather(lines, guesses)
    check_entry_count(len(parts.entries))
    left_out = left_out_of(lines, parts, savings) if savings else {}
    notes = (*doubt_notes(lines, guesses), *left_out_notes(left_out))
    spans = with_doubts(parts.spans, lines, guesses, left_out.values()) if notes else parts.spans
    clues = tuple((entry, parts.clues[entry]) for entry in parts.entries if parts.clues.get(entry))
    source = Source(lines[0].line.source, tuple(spans), covered_notes=notes)
    return WordList(tuple(parts.entries), parts.title, notes, clues, source)


@lru_cache(maxsize=4)  # the Make dialog asks several times for each change
def read_word_list(text: str, column: int | None = None) -> WordList:
    """The list in a file that has no grid. `column` is the one of a table that has the words."""
    text = visible_text(text)
    if text.startswith(OWN_HEADING):
        with suppress(csv.Error):  # since then, it has been edited as text
            rows = [[*row, ""] for row in csv.reader(text.splitlines()[1:], "excel-tab") if row]
            if all(len(row) <= 3 for row in rows):
                return _of_pairs([(row[0], row[1]) for row in rows], text, len(OWN_HEADING))
    if saved := saved_format.from_text(text):
        puzzle = saved.puzzle
        return WordList(puzzle.entries, puzzle.title, (), puzzle.clues, saved.source)
    if (data := parse_json(text)) is not None:
        grid, clues = next((grid for grid in grids_in(data) if grid.words), None), clues_in(data)
        words = grid.words if grid else list(clues) or texts_in(data)
        return _of_pairs([(single_line(word), clues.get(word, "")) for word in words], text)
    return _distinct(read_list(as_lines(text), [], None, column=column))


def instruction_in(source: Source) -> str:
    """The first sentences in a list's text that are neither entries nor clues, nor small print."""
    offsets = line_offsets(source.text)
    taken = {bisect(offsets, span.start) for span in source.spans if span.role != "other"}
    lines = (
        "" if at in taken else line.strip() for at, line in enumerate(source.text.splitlines(), 1)
    )
    for is_sentence, run in groupby(lines, lambda line: bool(_INSTRUCTION.fullmatch(line))):
        if is_sentence:
            return re.sub(r"^\w+ ?: ", "", single_line(" ".join(run)).strip("*_ "))
    return ""


def is_word_list(text: str) -> bool:
    """Whether a text that holds no grid is a list, and not a grid with a faulty row."""
    words = [letters(word) for word in text[:100_000].split() if letters(word)]
    if not words or re.search(r"(?m)^#\s*$", text):
        return False
    lengths = Counter(map(len, words))
    is_ragged = 3 * max(lengths.values()) < 2 * len(words) and lengths[1] * 2 < len(words)
    return is_ragged or 2 * sum(len(word) > 1 and is_english(word) for word in words) > len(words)


def _plain_list(
    above: Sequence[Line], below: Sequence[Line], grid: WordSavings | None
) -> WordList | None:
    """The list, if the lines are only one word each in one case, or one run of commas."""
    lines = list(dropwhile(lambda line: not letters(line.text), above or below))
    if not lines or (above and below):
        return None
    first = lines[0]
    if len(lines) == 1 and _RUN_OF_COMMAS.fullmatch(first.text) and not first.is_break:
        words = [(first.offset + word.start(), word[0]) for word in re.finditer(r"\w+", first.text)]
    elif all(line.text.strip().isalpha() and line.paragraph == first.paragraph for line in lines):
        words = [(line.offset + line.text.index(word := line.text.strip()), word) for line in lines]
        is_unheld = above and grid and not grid.savings([first.text])
        if first.is_break or is_unheld or len({wording.case_of(word) for _, word in words}) > 1:
            return None  # the first line may be a heading, or any other
    else:
        return None
    check_entry_count(len(words))
    spans = [Span("entry", at, at + len(word), word) for at, word in words]
    if not all(first.source.startswith(word, at) for at, word in words):  # it had a border or such
        return None
    return WordList(tuple(word for _, word in words), source=Source(first.source, tuple(spans)))


def _of_pairs(pairs: list[tuple[str, str]], text: str, start: int = 0) -> WordList:
    entries, clues = [word for word, _ in pairs], tuple(pair for pair in pairs if pair[1])
    source = Source.of_parsed(text, entries, clues, start=start)
    return _distinct(WordList(tuple(entries), clues=clues, source=source))


def _distinct(listed: WordList) -> WordList:
    """The list with each entry once, and with the first clue that any of its repeats has."""
    kept: dict[str, str] = {}
    repeats = []
    for word in filter(letters, listed.entries):
        repeats += [quoted(word)] if letters(word) in kept else []
        kept.setdefault(letters(word), word)
    clues = {letters(word): clue for word, clue in reversed(listed.clues)}
    note = [f"Listed more than once: {first_few([*dict.fromkeys(repeats)], 3)}."] if repeats else []
    return listed._replace(
        entries=tuple(kept.values()),
        notes=(*note, *listed.notes),
        clues=tuple((word, clues[key]) for key, word in kept.items() if key in clues),
    )
