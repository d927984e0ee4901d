"""Step 5: sort the lines outside the grid into those that may list entries and the rest."""

import csv
from typing import NamedTuple

from wordsearch.limits import check_entry_count
from wordsearch.reading import vocabulary
from wordsearch.reading.fields import WRAPPING, marker_pattern, split_line
from wordsearch.reading.lines import Line, blanks_between
from wordsearch.reading.vocabulary import BANK_HEADING, is_remark, says, sizes, unspaced


class Listed(NamedTuple):
    """A line that may hold entries."""

    line: Line
    paragraph: int
    label: str
    """What stands before a colon or dash: a category, or else an entry before its clue."""
    fields: list[str]
    is_doubtful: bool
    """Probably a heading or a remark, unless the grid holds its words."""


class Listing:
    """The lines on one side of the grid."""

    def __init__(self, lines: list[Line]) -> None:
        self.listed: list[Listed] = []
        self.skipped: list[Line] = []
        self.heading_at: int | None = None
        """How many listed lines come before the first heading such as "Word list:"."""
        self._lines = _word_column(lines)
        self._markers = marker_pattern([line.text for line in lines[:50]])
        self._paragraph = self._field_count = 0
        self._in_answer_key = False
        for at, line in enumerate(self._lines):
            if at and blanks_between(self._lines[at - 1], line):
                self._paragraph += 1
            if line.text.isalpha() and not (self._in_answer_key or self._opens_paragraph()):
                self._list(line, line.text, is_doubtful=False)  # by far the commonest line
            elif line.has_letters:
                self._sort(at, line)
            else:
                self._paragraph += 1

    def _opens_paragraph(self) -> bool:
        return not self.listed or self.listed[-1].paragraph != self._paragraph

    def _sort(self, at: int, line: Line) -> None:
        text = line.text.strip(WRAPPING + ",;")
        if (words := unspaced(text)) != text and vocabulary.is_english(words):
            text = words
        label, colon, rest = text.lstrip(":").partition(":")
        # One plain word, such as WORDS, is a heading only at the top and if the grid lacks it.
        is_plain = text.isalpha()
        is_heading = says(BANK_HEADING, label) and not sizes(text)
        if self._starts_answer_key(at, text):
            self._in_answer_key = True
        elif is_heading and (not is_plain or not self.listed):
            self._in_answer_key &= "irection" in text  # Puzzlemaker heads its key so
            self.heading_at = len(self.listed) if self.heading_at is None else self.heading_at
            self._paragraph += 1
            text = text if is_plain else rest
        if self._in_answer_key or not text.strip() or text.endswith(":") or is_remark(text):
            self.skipped.append(line)
        else:
            is_heading = (is_heading and not colon) or says(vocabulary.BARE_KEY_HEADING, text)
            is_heading = is_heading and self._opens_paragraph()
            self._list(line, text, is_heading or vocabulary.is_prose(text) or bool(sizes(text)))

    def _starts_answer_key(self, at: int, text: str) -> bool:
        if not self.listed:
            return False
        following = "".join(line.text[:200] for line in self._lines[at + 1 : at + 2])
        is_bare = says(vocabulary.BARE_KEY_HEADING, text) and self._opens_paragraph()
        has_positions = any(map(str.isdigit, following)) or not following
        ends_a_list = (
            len(self.listed) > 1 and self.listed[-2].paragraph == self.listed[-1].paragraph
        )
        return says(vocabulary.KEY_HEADING, text) or (is_bare and has_positions and ends_a_list)

    def _list(self, line: Line, text: str, is_doubtful: bool) -> None:
        label, fields = split_line(text, self._markers)
        self._field_count += len(fields)
        check_entry_count(self._field_count)
        self.listed.append(Listed(line, self._paragraph, label, fields, is_doubtful))


def _word_column(lines: list[Line]) -> list[Line]:
    """Of a table with a header such as `id,word,clue`, only the column of words."""
    header = lines[0].text[:200].lower() if lines else ""
    delimiter = next((mark for mark in "\t;," if mark in header), ",")
    names = [name.strip(WRAPPING) for name in header.split(delimiter)]
    others = set(names) - {"word"}
    if "word" not in names or not others & {"id", "clue", "hint", "definition", "category", "row"}:
        return lines

    def word_of(line: Line) -> str:

        fields = next(csv.reader([line.text[:10_000]], delimiter=delimiter))
        return "".join(fields[names.index("word") :][:1])

    return [
        lines[0]._replace(text="Words:"),
        *(line._replace(text=word_of(line)) for line in lines[1:]),
    ]
