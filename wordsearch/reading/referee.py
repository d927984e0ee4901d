"""Letting the grid decide what a bank's layout cannot."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from wordsearch.grid import Grid
from wordsearch.limits import check_entry_count
from wordsearch.reading.fields import parts
from wordsearch.reading.listing import Listed
from wordsearch.solving.sweep import occurring


class Referee:
    """Knows which readings of the listed lines the grid holds.

    The first question costs one sweep for them all. A plain list raises none.
    """

    def __init__(self, grid: Grid, listed: list[Listed]) -> None:
        self._grid, self._listed = grid, listed

    def holds(self, text: str) -> bool:
        return text in self._found

    def holds_most_of(self, fields: list[str]) -> bool:
        words = [word for f in fields for word in ([f] if self.holds(f) else parts(f))]
        return sum(len(word) for word in words if self.holds(word)) * 2 > sum(map(len, words))

    def holds_all_of(self, fields: list[str]) -> bool:
        return all(self.holds(field) or all(map(self.holds, parts(field))) for field in fields)

    def count(self, listed: list[Listed]) -> int:
        """How many words of these lines the grid holds."""
        texts = (text for item in listed if not item.is_doubtful for text in _readings(item))
        return sum(len(text) > 2 and self.holds(text) for text in texts)

    @cached_property
    def _found(self) -> set[str]:
        texts = {text for pair in pairwise(self._listed) if (text := wrapped_phrase(*pair))}
        for item in self._listed:
            texts.update(_readings(item))
            check_entry_count(len(texts) // 4)
        return occurring(self._grid, texts)


def wrapped_phrase(above: Listed, below: Listed) -> str:
    """The phrase that a comma list would have, if it wrapped in mid-entry between two lines."""
    is_open = "," in above.line.text and not above.line.text.rstrip().endswith(",")
    is_list = above.paragraph == below.paragraph and above.fields and below.fields
    return f"{above.fields[-1]} {below.fields[0]}" if is_open and is_list else ""


def _readings(item: Listed) -> Iterator[str]:
    if item.label:
        yield from (item.label, " ".join([item.label, *item.fields]))
    for field in item.fields:
        yield field
        if " " in field:
            words = parts(field)
            check_entry_count(len(words))
            yield from words
            yield from map(" ".join, pairwise(words))
        if " and " in field:
            yield from field.rsplit(" and ", 1)
