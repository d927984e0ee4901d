"""Step 7: turn the bank's lines into entries, telling phrases from runs of separate words."""

from wordsearch.common.phrases import first_few, quoted
from wordsearch.common.spelling import written
from wordsearch.grid import Grid
from wordsearch.limits import check_entry_count
from wordsearch.reading.fields import parts
from wordsearch.reading.lines import Line
from wordsearch.reading.listing import Listed
from wordsearch.reading.referee import Referee, wrapped_phrase
from wordsearch.reading.vocabulary import sizes

_LONGEST_PHRASE = 5  # words


class EntryReader:
    def __init__(self, grid: Grid, referee: Referee, notes: list[str], skipped: list[Line]) -> None:
        self._referee, self._notes, self._skipped = referee, notes, skipped
        self._has_digits = any(digit in grid.cells for digit in "0123456789")

    def read(self, listed: list[Listed]) -> list[str]:
        fields = self._all_fields(listed)
        if not self._has_digits and (numbers := [field for field in fields if field.isdigit()]):
            self._notes.append(f"Skipped numbers in the word list: {first_few(numbers)}.")
            fields = [field for field in fields if not field.isdigit()]
        entries = self._split_at_spaces(fields)
        check_entry_count(len(entries))
        return [written(entry) for entry in entries]

    def _all_fields(self, listed: list[Listed]) -> list[str]:
        holds = self._referee.holds
        labels = [item.label for item in listed if item.label]
        has_clues = sum(map(holds, labels)) * 2 > len(labels) > 1
        fields: list[str] = []
        previous = None
        for item in listed:
            own = self._fields_of(item, has_clues)
            phrase = wrapped_phrase(previous, item) if previous and own else ""
            if phrase and holds(phrase):
                fields[-1], own = phrase, own[1:]
            elif not own:
                self._skipped.append(item.line)
            fields += own
            previous = item if own else None
        if len(fields) > 1 and " and " in fields[-1] and not holds(fields[-1]):
            last_two = fields[-1].rsplit(" and ", 1)
            fields[-1:] = last_two if all(map(holds, last_two)) else fields[-1:]
        return fields

    def _fields_of(self, item: Listed, has_clues: bool) -> list[str]:
        referee, fields = self._referee, item.fields
        if item.label and referee.holds(" ".join([item.label, *fields])):
            return [item.line.text.strip()]
        if item.label:
            label = [item.label] if has_clues or referee.holds(item.label) else []
            return label + (fields if not has_clues and referee.holds_most_of(fields) else [])
        if not item.is_doubtful:
            return fields
        if sizes(item.line.text):  # a count, unless this is a search for numbers
            numbers = parts(" ".join(fields))
            return fields if self._has_digits and min(map(len, numbers), default=0) > 2 else []
        is_long = len(parts(" ".join(fields))) > _LONGEST_PHRASE
        is_held = referee.holds_most_of(fields) if is_long else referee.holds_all_of(fields)
        return fields if is_held else []

    def _split_at_spaces(self, fields: list[str]) -> list[str]:
        holds = self._referee.holds
        spaced = [field for field in fields if " " in field]
        unsure = {field for field in spaced if not holds(field)}
        phrases = len(spaced) - len(unsure)
        runs = sum(sum(map(holds, parts(field))) > 1 for field in unsure)
        if len(fields) == 1 or (runs > phrases and len(fields) <= min(2 * len(unsure), 6 * runs)):
            separate = unsure  # this bank puts spaces between its entries
        else:
            separate = {field for field in unsure if self._is_run(field, phrases > runs)}
            if guesses := [quoted(written(field)) for field in spaced if field in separate]:
                self._notes.append(f"Read {first_few(guesses)} as separate words.")
        entries = [
            e for field in fields for e in (self._run(field) if field in separate else [field])
        ]
        if joined := [quoted(written(e)) for e in sorted(set(entries) - set(fields)) if " " in e]:
            self._notes.append(f"Kept {first_few(joined)} together, as the grid has them.")
        return entries

    def _run(self, field: str) -> list[str]:
        """The words of a run, with any two that the grid spells as one phrase kept together."""
        entries: list[str] = []
        for word in parts(field):
            if (
                entries
                and len(word) + len(entries[-1]) > 5
                and self._referee.holds(f"{entries[-1]} {word}")
            ):
                entries[-1] += f" {word}"
            else:
                entries.append(word)
        return entries

    def _is_run(self, field: str, among_phrases: bool) -> bool:
        """Whether a field that the grid does not hold as a phrase is several entries."""
        words = parts(field)
        found = [word for word in words if self._referee.holds(word)]
        if len(words) > _LONGEST_PHRASE:
            return True
        # Short words turn up by chance, and most of a phrase survives a typo in it.
        if found == words and not among_phrases:
            return min(map(len, words), default=0) > 2
        return sum(len(word) > 3 for word in found) > max(2, len(words) / 2)
