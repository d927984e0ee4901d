"""Step 6: read the entries from the listed lines, letting the grid decide what layout cannot."""

from collections.abc import Iterator
from itertools import groupby

from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.spelling import letters, written
from wordsearch.grid import Grid
from wordsearch.limits import MAX_ENTRIES, check_entry_count
from wordsearch.reading.lines import Kind, Line, blanks_between
from wordsearch.reading.listing import Listed, Listing, list_lines
from wordsearch.reading.vocabulary import LONGEST_WORD, case_of, is_english, sizes
from wordsearch.sweep import occurring

_SAMPLE = 200
_LONGEST_PHRASE = 5  # words


def read_bank(before: list[Line], after: list[Line], grid: Grid, notes: list[str]) -> list[str]:
    """The entries in the lines before and after the grid."""
    before, after = (_without_other_grids(lines, grid, notes) for lines in (before, after))
    sides = list_lines(before), list_lines(after)
    bank = _Bank(grid, sides)
    listed = bank.choose_lines(*sides)
    entries = bank.entries(listed, notes)
    skipped = sorted([*sides[0].skipped, *sides[1].skipped, *bank.skipped])
    if skipped:
        shown = [f"line {line.number} {quoted(written(line.text))}" for line in skipped]
        notes.append(f"Skipped as neither grid nor words: {first_few(shown, 12)}.")
    return [written(entry) for entry in entries]


def read_word_list(lines: list[Line], grid: Grid, notes: list[str]) -> list[str]:
    """The entries of a second file, whose first line may be a title if others follow."""
    return (
        read_bank(lines, [], grid, notes) if len(lines) > 1 else read_bank([], lines, grid, notes)
    )


def _without_other_grids(lines: list[Line], grid: Grid, notes: list[str]) -> list[Line]:
    """Leave out a solution grid or a second puzzle."""

    def is_row(line: Line) -> bool:
        return line.kind is Kind.SEPARATED or (
            line.kind is Kind.PACKED and line.width == grid.width
        )

    kept: list[Line] = []
    for are_rows, group in groupby(lines, is_row):
        run = list(group)
        if are_rows and len(run) >= 2 and run[0].kind is Kind.PACKED:
            sample = [line.cells for line in run[:10]]
            are_rows = len(run) == grid.height > 4 and not any(map(is_english, sample))
            are_rows = are_rows and not occurring(grid, sample)
        if are_rows and len(run) >= 2:
            notes.append(f"Skipped lines {run[0].number} to {run[-1].number}: another grid.")
        else:
            kept += run
    return kept


class _Bank:
    """The choices about entries that depend on what the grid holds."""

    def __init__(self, grid: Grid, sides: tuple[Listing, Listing]) -> None:
        self.skipped: list[Line] = []
        self._found = occurring(grid, _questions(*sides))
        self._has_digits = any(digit in grid.cells for digit in "0123456789")

    def choose_lines(self, before: Listing, after: Listing) -> list[Listed]:
        """Keep the side that is the bank, and of the other only paragraphs of found words."""
        found_before, found_after = (self._count_found(s.listed[:_SAMPLE]) for s in (before, after))
        is_before = found_before > max(found_after, len(after.listed) > 1) or not after.listed
        if before.heading_at is not None and after.heading_at is None:
            is_before = is_before or (found_before >= found_after and len(before.listed) > 1)
        main = before if is_before else after
        start = main.heading_at or 0
        start += self._starts_with_title(main.listed[start:], is_before and main.heading_at is None)
        kept = [*self._found_paragraphs(main.listed[:start]), *main.listed[start:]]
        if is_before:
            return [*kept, *self._found_paragraphs(after.listed)]
        return [*self._found_paragraphs(before.listed), *kept]

    def entries(self, listed: list[Listed], notes: list[str]) -> list[str]:
        labelled = [item for item in listed if item.label]
        has_clues = sum(item.label in self._found for item in labelled) * 2 > len(labelled) > 1
        fields = [field for item in listed for field in self._fields(item, has_clues)]
        if not self._has_digits and (numbers := [field for field in fields if field.isdigit()]):
            notes.append(f"Skipped numbers in the word list: {first_few(numbers)}.")
            fields = [field for field in fields if not field.isdigit()]
        spaces_separate = self._spaces_separate(fields)
        entries, guesses = [], []
        for field in fields:
            if " " in field and self._is_several_words(field, spaces_separate):
                entries += _parts(field)
                guesses += [] if spaces_separate else [quoted(written(field))]
            else:
                entries.append(field)
        if guesses:
            notes.append(f"Read {first_few(guesses)} as separate words, as the grid has them.")
        check_entry_count(len(entries))
        return entries

    def _fields(self, item: Listed, has_clues: bool) -> list[str]:
        fields = item.fields
        if item.label and " ".join([item.label, *fields]) in self._found:
            return [item.line.text.strip()]
        if item.label:
            label = [item.label] if has_clues or item.label in self._found else []
            fields = label + (fields if not has_clues and self._is_mostly_found(fields) else [])
        elif item.is_doubtful and not self._is_worth_keeping(item):
            fields = []
        if not fields:
            self.skipped.append(item.line)
        return fields

    def _is_worth_keeping(self, item: Listed) -> bool:
        if sizes(item.line.text):  # a count, unless this is a search for numbers
            return self._has_digits and all(len(part) > 2 for part in _parts(item.fields[0]))
        return self._is_mostly_found(item.fields)

    def _count_found(self, listed: list[Listed]) -> int:
        texts = [text for item in listed if not item.is_doubtful for text in _texts(item)]
        return sum(len(text) > 2 and text in self._found for text in texts)

    def _is_mostly_found(self, fields: list[str]) -> bool:
        words = [
            w for field in fields for w in ([field] if field in self._found else _parts(field))
        ]
        return sum(len(word) for word in words if word in self._found) * 2 > sum(map(len, words))

    def _found_paragraphs(self, listed: list[Listed]) -> Iterator[Listed]:
        for _, group in groupby(listed, lambda item: item.paragraph):
            items = list(group)
            fields = [field for item in items[:_SAMPLE] for field in item.fields]
            if self._count_found(items[:_SAMPLE]) > 1 and self._is_mostly_found(fields):
                yield from items
            else:
                self.skipped += [item.line for item in items]

    def _starts_with_title(self, listed: list[Listed], is_top_of_file: bool) -> bool:
        if not listed or len(listed[0].fields) != 1 or self._is_mostly_found(listed[0].fields):
            return False
        first, rest = listed[0], listed[1:_SAMPLE]
        if first.label or not rest:
            return is_top_of_file and not first.label
        cases = {case_of(item.line.text) for item in rest}
        if len(rest) > 2 and cases == {"upper"} and not first.line.text.isupper():
            return True
        is_list_below = len(rest[0].fields) > 1 or " " in "".join(rest[0].fields)
        is_list_below = is_list_below or (len(rest) > 1 and rest[0].paragraph == rest[1].paragraph)
        is_apart = blanks_between(first.line, rest[0].line) > 0 and is_list_below
        return is_top_of_file and is_apart and len(_parts(first.fields[0])) <= _LONGEST_PHRASE

    def _spaces_separate(self, fields: list[str]) -> bool:
        """Whether this bank puts spaces between entries, rather than only inside phrases."""
        spaced = [field for field in fields if " " in field]
        phrases = sum(field in self._found for field in spaced)
        lists = [field for field in spaced if field not in self._found]
        if len(fields) == 1:
            return not phrases
        found_apart = sum(sum(part in self._found for part in _parts(f)) > 1 for f in lists)
        return found_apart > phrases and len(lists) * 2 >= len(fields)

    def _is_several_words(self, field: str, spaces_separate: bool) -> bool:
        if field in self._found:
            return False
        parts = _parts(field)
        if spaces_separate or len(parts) > _LONGEST_PHRASE or len(field) > 2 * LONGEST_WORD:
            return True
        found = [part for part in parts if part in self._found]
        # Short words turn up by chance, and most of a phrase survives a typo in it.
        if len(found) == len(parts):
            return min(map(len, parts)) > 2
        return sum(len(part) > 3 for part in found) > max(2, len(parts) / 2)


def _parts(field: str) -> list[str]:
    return [part for part in field.split(maxsplit=MAX_ENTRIES) if letters(part)]


def _texts(item: Listed) -> Iterator[str]:
    """Each reading of a line that the grid could confirm."""
    if item.label:
        yield from (item.label, " ".join([item.label, *item.fields]))
    for field in item.fields:
        yield field
        if " " in field:
            parts = _parts(field)
            check_entry_count(len(parts))
            yield from parts


def _questions(before: Listing, after: Listing) -> set[str]:
    """What to ask the grid. A plain list after the grid raises no question, and costs no sweep."""
    listed = [*before.listed, *after.listed]
    asked = [i for i in listed if i.is_doubtful or i.label or any(" " in f for f in i.fields)]
    if before.listed or after.heading_at or not "".join(i.line.text for i in listed[:1]).isupper():
        asked += [*before.listed[:_SAMPLE], *after.listed[:_SAMPLE]]
    questions: set[str] = set()
    for item in asked:
        questions.update(_texts(item))
        check_entry_count(len(questions) // 4)
    return questions
