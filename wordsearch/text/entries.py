"""Splitting a line into the entries that it would list, without numbers, bullets and places."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from wordsearch.common.progress import Progress
from wordsearch.common.spelling import letters
from wordsearch.limits import MAX_ENTRIES, check_entry_count
from wordsearch.text import bits
from wordsearch.text.lines import Line
from wordsearch.text.wording import (
    LONGEST_ENTRY,
    LONGEST_LINE,
    case_of,
    small_words,
    unspaced,
)

# Where a generator gives a word's place: WORD(3,4,SE), [1:2-5:2]WORD, WORD E @ (3, 7), WORD (5).
_POSITION = r"(?: [NESW]{1,2} @ )?[(\[]\d[\d\s,:;-]{0,20}[NESW]{0,2}[)\]]"
_ITEM_MARK = (
    r"(?<![^\s,;])(?:#?\d{1,6}(?:\.-|[.):]| -)(?!\d)|\(?[a-zA-Z]\)|[•·▪◦●○◯■□☐✓✔]|\[[ xX]?\]|_{2,})"
    r"|^\s*(?:[-*+–—>](?![*])|o\t)"
)
# Markers only where they count up from the start, unlike `101 Dalmatians` or `E. coli`.
_COUNTERS = {
    ("1", "2"): r"(?<!\S)#?(\d{1,6})(?:\s+|[-–])(?=\D)",
    ("a", "b"): r"(?<!\S)([a-zA-Z])\.\s",
    ("i", "ii"): r"(?<!\S)([ivxlIVXL]{1,7})[.)]\s",
}
_FIELD_BREAK = r"[,;|\t]|  | / "
_SLIPPED_COMMA = r"(?<=\w{4})\. (?=\w)"  # in a list with commas; a shorter word may be St. or Dr.
_PART = (
    r"(?:n|v|vb|vt|vi|adj|adv|prep|conj|pron|interj|pl|m|f|nm|nf|noun|verb|adjective|adverb|plural"
    r"|preposition|conjunction|pronoun|interjection|phrase|idiom|phrasal verb)\.?"
)
_PART_OF_SPEECH = re.compile(rf"(?i)\s*[(\[]{_PART}(?:\s*[,/]\s*{_PART})*[)\]]|,\s*{_PART}(?<=\.)$")
_DASH = r" [-–—] "
_LABEL_BREAK = rf":(?![\d/])|{_DASH}| = | \((?=[^()]*\)\s*$)"
Held = dict[str, float]
"""The texts that the grid holds, with the bits that each saves."""


def marker_pattern(texts: Iterable[str]) -> str:
    """What is no part of an entry, in a list that starts with these lines."""
    sample = "\n".join(text[:LONGEST_LINE] for text in islice(texts, 100))
    counters = [
        pattern
        for first_two, pattern in _COUNTERS.items()
        if " ".join(first_two) in " ".join(re.findall(pattern, sample)[:3]).lower()
    ]
    return "|".join([_POSITION, _ITEM_MARK, *counters])


def cell_by_cell(lines: Sequence[Line]) -> list[Line]:
    """The lines, with a line for each cell of a table whose cells each have a word and its clue."""
    apart = []
    for line in lines:
        cells = [cell for cell in line.text.split("\t") if cell] if ": " in line.text else []
        is_table = len(cells) > 1 and all(re.search(r"\w: \S", cell) for cell in cells)
        apart += [Line(line.number, c, line.paragraph) for c in cells] if is_table else [line]
    return apart


def split_line(text: str, markers: str) -> tuple[str, list[str], bool]:
    """The label before a colon or dash, the fields after it, and whether a marker was there."""
    if text.isalpha():
        return "", [text], False
    text, marks = re.subn(markers, "\t", unspaced(_PART_OF_SPEECH.sub("", text)))
    text = re.sub(_SLIPPED_COMMA, ",", text) if _is_comma_list(text) else text
    text = text.strip()
    if len(re.findall(_DASH, text)) > 1:
        text = re.sub(_DASH, "\t", text)
    label, *rest = re.split(_LABEL_BREAK, text, maxsplit=1)
    fields = _fields(rest[0].rstrip(")")) if rest else []
    if fields and not re.search(_FIELD_BREAK, label.strip()):
        return _unwrapped(label), fields, marks > 0
    return "", _fields(text), marks > 0


def bare(cell: str) -> str:
    """A table's word without its number or bullet, its emphasis, or its part of speech."""
    if cell.isalpha():
        return cell
    return _PART_OF_SPEECH.sub("", re.sub(rf"^\s*(?:{_ITEM_MARK})", "", cell)).strip(
        ' \t*_`"“”#:–—-'
    )


def _is_comma_list(text: str) -> bool:
    return text.count(",") > 1 and 3 * len(re.findall("[,.] ", text)) > len(text.split())


def words_of(field: str) -> list[str]:
    return [part for part in field.split(maxsplit=MAX_ENTRIES) if part.isalnum() or letters(part)]


def _unwrapped(piece: str) -> str:
    field = piece.strip(' \t"“”*`#[]{}=~')
    if len(field) > 2 and field[0] == field[-1] == "'":
        return field[1:-1]
    return field.removesuffix(".") if field.count(".") == 1 else field


def _fields(text: str) -> list[str]:
    pieces = re.split(_FIELD_BREAK, text, maxsplit=4 * MAX_ENTRIES)
    return [field for piece in pieces if letters(field := _unwrapped(piece))]


class ListLine:
    """One line, with the entries that it would give if it were part of the list."""

    def __init__(self, line: Line, markers: str) -> None:
        self.line = line
        self.label, self.fields, self.is_marked = split_line(line.text, markers)
        self.entries = self.fields
        self.clue = ""
        self.is_row = False
        """Whether it is a row of a table, whose words are settled."""
        self.is_guess = _is_comma_list(line.text) and bool(re.search(_SLIPPED_COMMA, line.text))
        """Whether it could well be parted otherwise."""


def part_by_grid(items: list[ListLine], word_savings: bits.WordSavings, progress: Progress) -> Held:
    """Split lines into entries. Where a line's layout leaves that open, the grid decides."""
    texts, loose = set[str](), [item for item in items if not item.is_row]
    for at, item in enumerate(items):
        progress(at / len(items))
        texts.update(_spans(item.label), [_whole(item)], *map(_spans, item.fields))
        check_entry_count(len(texts) // 4)
    wrapped = [(a, b, f"{a.fields[-1]} {b.fields[0]}") for a, b in pairwise(loose) if _wraps(a, b)]
    held = word_savings.savings(texts | {phrase for *_, phrase in wrapped})
    _choose_fields(loose, held, has_digits=re.search(r"\d", word_savings.grid.cells) is not None)
    for above, below, phrase in wrapped:
        if phrase in held:
            above.entries, below.entries = [*above.entries[:-1], phrase], below.entries[1:]
    _part_at_spaces(loose, held, max(word_savings.grid.width, word_savings.grid.height))
    check_entry_count(sum(len(item.entries) for item in items))
    return held


def part_by_shape(items: list[ListLine]) -> None:
    """Split lines into entries, with no grid to go by."""
    for item in items:
        is_group = len(item.fields) > 1 and all(
            len(words_of(f)) < LONGEST_ENTRY for f in item.fields
        )
        if item.label and not is_group:  # "cat: a pet", unlike "Pets: cat, dog"
            item.entries, item.clue = [item.label], ", ".join(item.fields)
    entries = [entry for item in items for entry in item.entries]
    row_numbers = [entry for entry in entries if re.fullmatch(r"\d{1,3}", entry)]
    has_row_numbers = len(row_numbers) > 1 and not letters("".join(entries)).isdigit()
    is_lone = len(entries) == 1 and not any(item.clue or item.is_marked for item in items)
    is_spaced = 2 * sum(len(words_of(entry)) > LONGEST_ENTRY for entry in entries) >= len(entries)
    for item in items:
        item.entries = [e for e in item.entries if not (has_row_numbers and e in row_numbers)]
        words = [word for entry in item.entries for word in words_of(entry)]
        item.is_guess |= is_lone and 1 < len(words) <= LONGEST_ENTRY
        if is_spaced or (is_lone and len(words) > 2):
            item.entries = words


def _whole(item: ListLine) -> str:
    return item.label and f"{item.label}: {' '.join(item.fields)}"


def _spans(field: str) -> Iterator[str]:
    """The field, and its words alone and in pairs."""
    words = words_of(field) if " " in field else []
    check_entry_count(len(words))
    yield from (field, *words, *map(" ".join, pairwise(words)))


def _wraps(above: ListLine, below: ListLine) -> bool:
    """Whether a comma list could have wrapped in the middle of a phrase."""
    text = above.line.text.rstrip()
    return "," in text and not text.endswith((",", ":")) and bool(above.fields and below.fields)


def _choose_fields(items: list[ListLine], held: Held, has_digits: bool) -> None:
    """Which parts of a line are entries: TIGER in `TIGER - striped`, the rest in `Cats: tiger`."""
    labelled = [item for item in items if item.label]
    by_rest = sum(max(held.get(text, 0) for text in _spans(item.fields[0])) for item in labelled)
    has_clues = sum(held.get(item.label, 0) for item in labelled) > by_rest
    for item in items:
        fields = item.fields
        if _whole(item) in held:
            item.entries = [_whole(item)]
        elif item.label and has_clues and (item.label in held or held.keys().isdisjoint(fields)):
            item.entries = [item.label]
        elif len(fields) > 1:
            last = fields[-1:] if fields[-1] in held else re.split(r"(?:^| )(?:and|&) ", fields[-1])
            item.entries = [f for f in fields[:-1] + last if f and (has_digits or not f.isdigit())]


def _part_at_spaces(items: list[ListLine], held: Held, longest_line: int) -> None:
    """Split the list's fields at their spaces, if that is the cheaper reading."""

    def cost(entries: list[str]) -> float:
        return sum(-held[entry] if entry in held else bits.MISSING for entry in entries)

    def as_phrase(field: str) -> float:
        """The cost of a field as one entry. With a typo in the grid, its other words are there."""
        if field in held:
            return cost([field])
        words = words_of(field)
        intact = sorted((held[word] for word in words if word in held), reverse=True)
        # A sentence has small words, in any language.
        is_prose = small_words(field) or min(map(len, field.split())) < 3
        is_prose = is_prose or len(set(map(case_of, words))) > 1
        could_fit = len(letters(field)) <= longest_line + 1
        saved = sum(intact[: 2 if could_fit or is_prose else 1]) if len(intact) < len(words) else 0
        extra_words = 0 if is_prose else max(0, len(words) - LONGEST_ENTRY)
        oddities = extra_words + (1 if extra_words and not could_fit else 0)
        return bits.MISSING - saved + oddities * (bits.ODDITY + bits.MISSING)

    spaced = {field for item in items for field in item.entries if " " in field}
    runs = {field: _as_run(field, held) for field in spaced}
    gains = {field: as_phrase(field) - cost(runs[field]) for field in spaced}
    telling = (gains[field] for field in spaced if any(map(held.get, _spans(field))))
    is_habit = sum(max(-bits.ODDITY, min(gain, bits.ODDITY)) for gain in telling) > 0
    is_habit = is_habit or sum(len(item.entries) for item in items) == 1
    parted = {f: runs[f] for f in spaced - held.keys() if is_habit or gains[f] > bits.ODDITY}
    for item in items:
        own = [parted[field] for field in item.entries if field in parted]
        item.is_guess = any(not is_habit or " " in "".join(run) for run in own)
        item.entries = [entry for field in item.entries for entry in parted.get(field, [field])]


def _as_run(field: str, held: Held) -> list[str]:
    """The field's words, with any two that the grid spells as one phrase kept together."""
    entries: list[str] = []
    for word in words_of(field):
        is_phrase = entries and held.get(f"{entries[-1]} {word}", 0) > bits.ODDITY
        entries.append(f"{entries.pop()} {word}" if is_phrase else word)
    return entries
