"""Which of the lines around a grid are its bank, and which are titles, headings and prose.

Each line is priced both ways. An entry costs less the more it is like the entries that the grid
holds, and a change between list and prose costs more where nothing marks it.
"""

import re
from collections.abc import Sequence
from math import inf, log2
from typing import NamedTuple

from wordsearch.common.spelling import letters
from wordsearch.text import bits, wording
from wordsearch.text.entries import Held, ListLine, words_of
from wordsearch.text.wording import LONGEST_ENTRY

_ROW_OF_KEY = re.compile(r"(?:\w{0,50}\+){3,200}\w{0,50}")  # with a sign for each filler letter
_SENTENCE_MARKS = re.compile(r"[!?:©@_=<>]|//")


class Bank(NamedTuple):
    """Some lines by their numbers among all that were weighed."""

    listed: list[int]
    title: int | None
    left_out: list[int]
    """Those that could have been entries."""
    odd: Sequence[int] = ()
    """Those that were listed, though unlike the others."""
    unsure: Sequence[int] = ()
    """One at the list's edge that could be either. It may be among the listed."""


def choose_by_grid(items: list[ListLine], held: Held, grid_at: int) -> Bank:
    """`grid_at` is the number of the lines that stand above the grid."""
    return _Chooser(items, held, grid_at).bank()


class _Chooser:
    def __init__(self, items: list[ListLine], held: Held, grid_at: int) -> None:
        self._items, self._held, self._grid_at = items, held, grid_at
        self._shares = shares = [_share_held(item, held) for item in items]
        self._first_held = next((at for at, s in enumerate(shares) if s >= 0.5), len(items))
        key_at = next(filter(self._starts_answer_key, range(len(items))), len(items))
        key = range(key_at, grid_at if key_at < grid_at else len(items))
        self._barred = {
            *key,
            *self._clues_without_words(),
            *(
                at
                for at, item in enumerate(items)
                if (not item.is_row and wording.is_remark(item.line.text))
                or _ROW_OF_KEY.fullmatch(item.line.text)
            ),
        }
        # A word saves its bits once, on the line that is most plainly a list.
        lines = sorted(
            set(range(len(items))) - self._barred, key=lambda at: (shares[at], at > 0, -at)
        )
        owners = {letters(e): (at, e) for at in lines for e in items[at].entries if e in held}
        # The words of a title save nothing by being parts of the entries below it.
        below = " ".join(text for text, (at, _) in owners.items() if at >= grid_at > 0)
        self._owned = {own for text, own in owners.items() if own[0] or text not in below}
        sure = [(items[at], entry) for at, entry in self._owned if shares[at] >= 0.5]
        self._seen = {trait for item, entry in sure for trait in _traits(item, entry)}
        self._novelty = min(bits.ODDITY, log2(2 * len(sure) + 1))
        self._titles = [at for at in range(grid_at) if wording.title_in(items[at].line.text)]

    def bank(self) -> Bank:
        items = self._items
        listed = self._cheapest_list(bits.ODDITY) or (self._cheapest_list(0) if self._seen else [])
        prose = sorted(set(range(len(items))) - set(listed))
        titles = (at for at in self._titles if at in prose)
        title_at = next(
            (
                at
                for at in titles
                if not items[at].is_row or wording.is_key_heading(items[at].line.text)
            ),
            None,
        )
        touching = self._lines_touching(listed)
        left_out = [
            at for at in prose if self._could_be_entries(at) and (at != title_at or at in touching)
        ]
        odd_ends = list(filter(self._is_unlike_the_rest, dict.fromkeys(listed[:1] + listed[-1:])))
        unsure = odd_ends + [at for at in touching if at in left_out and self._is_close_call(at)]
        return Bank(listed, title_at, left_out, odd_ends, unsure[:1])

    def _lines_touching(self, listed: list[int]) -> list[int]:
        """The line before the list and the one after it, if nothing parts them from it."""
        before = [at - 1 for at in listed[:1] if not self._is_parted(at)]
        return before + [at + 1 for at in listed[-1:] if not self._is_parted(at + 1)]

    def _is_close_call(self, at: int) -> bool:
        return self._as_list(at) < self._as_prose(at) + 2 * bits.ODDITY

    def _cheapest_list(self, opening: float) -> list[int]:
        """The lines that are listed in the cheapest reading of them all."""
        prose, listed, came_from_list = 0.0, inf, []
        for at in range(len(self._items)):
            unmarked = 0 if self._is_parted(at) else bits.ODDITY
            starting = prose + (0 if at and self._is_heading(at - 1) else opening + unmarked)
            going_on, ending = listed + bits.oddity_if(at == self._grid_at), listed + unmarked
            came_from_list.append({False: ending <= prose, True: going_on <= starting})
            prose = min(prose, ending) + self._as_prose(at)
            listed = min(going_on, starting) + self._as_list(at)
        path, is_listed = [], listed <= prose
        for at in reversed(range(len(self._items))):
            path += [at] if is_listed else []
            is_listed = came_from_list[at][is_listed]
        return path[::-1]

    def _as_prose(self, at: int) -> float:
        """The cost of a line as prose: an oddity a field, unless it is a title or heading."""
        item = self._items[at]
        if at in self._barred or self._is_heading(at):
            return 0
        if at in self._titles[:1]:  # which may well be hidden in the grid too
            if len(item.entries) == 1:
                return min(0, self._as_list(at) + self._novelty)
            return bits.oddity_if(item.line.text.islower() and not self._is_parted(at + 1))
        is_marked_as_list = item.is_marked and ("marked", True) in self._seen
        return bits.ODDITY * len(item.fields) + bits.oddity_if(is_marked_as_list)

    def _as_list(self, at: int) -> float:
        item = self._items[at]
        if at in self._barred or not item.entries:
            return inf
        cost = bits.oddity_if(wording.sizes(item.line.text) and self._is_heading(at))
        known = set(self._seen)
        for entry in item.entries:
            cost += len(_traits(item, entry) - known) * self._novelty
            known.add(("alone", len(item.entries) == 1))  # true of the line, so paid for once
            if entry in self._held:
                cost -= self._held[entry] if (at, entry) in self._owned else 0
                continue
            oddities = wording.small_words(entry) if item.entries != [entry] or " " in entry else 0
            oddities += len(_SENTENCE_MARKS.findall(entry)) + max(
                0, len(entry.split()) - LONGEST_ENTRY
            )
            ends_sentence = item.line.text.rstrip().endswith((f"{entry}.", " !", " ?"))
            cost += bits.oddity_if(ends_sentence and not self._shares[at])
            cost += (bits.MISSING if self._seen else 0) + oddities * bits.ODDITY
        return cost

    def _is_parted(self, at: int) -> bool:
        """Whether something marks a break before this line."""
        if at in (0, self._grid_at, len(self._items)):
            return True
        above, item = self._items[at - 1], self._items[at]
        is_ruled = not (above.entries and item.entries) or wording.is_remark(above.line.text)
        return is_ruled or above.line.paragraph != item.line.paragraph

    def _is_heading(self, at: int) -> bool:
        """Whether a line is a heading. One plain word must be at the top, and not in the grid."""
        item = self._items[at]
        is_amid_list = (
            item.line.text.isalnum() and at > self._first_held and not self._is_parted(at)
        )
        is_held = item.entries and all((at, entry) in self._owned for entry in item.entries)
        return not (is_amid_list or is_held) and (item.line.is_break or not item.entries)

    def _clues_without_words(self) -> range:
        """The lines under a heading such as Clues, unless they are mostly words of the grid."""
        texts = [item.line.text for item in self._items]
        start = next((at for at, t in enumerate(texts) if wording.is_clue_heading(t)), len(texts))
        lines = range(start, self._grid_at if start < self._grid_at else len(texts))
        is_list = 3 * sum(self._shares[at] >= 0.5 for at in lines) > len(lines)
        return range(0) if is_list else lines

    def _starts_answer_key(self, at: int) -> bool:
        text = self._items[at].line.text
        if at <= self._first_held or not wording.is_key_heading(text):
            return False
        label, colon, rest = text.partition(":")
        is_plain = len(wording.words_in(label)) == 1 and not (colon and not rest.strip())
        return not is_plain or (self._is_parted(at) and bool(colon or not self._shares[at]))

    def _is_unlike_the_rest(self, at: int) -> bool:
        item = self._items[at]
        is_novel = any(_traits(item, entry) - self._seen for entry in item.entries)
        return bool(self._seen) and not self._shares[at] and (is_novel or at in self._titles[:1])

    def _could_be_entries(self, at: int) -> bool:
        item = self._items[at]
        is_short = all(len(entry.split()) <= LONGEST_ENTRY for entry in item.entries)
        is_expected = at in self._barred or self._is_heading(at)
        has_held_word = not self._held.keys().isdisjoint(words_of(item.line.text))
        return (
            (is_short or has_held_word)
            and not is_expected
            and wording.small_words(item.line.text) < 2
        )


def _share_held(item: ListLine, held: Held) -> float:
    return sum(len(e) for e in item.entries if e in held) / max(1, sum(map(len, item.entries)))


def _traits(item: ListLine, entry: str) -> set[tuple[str, object]]:
    """What one entry of a list tends to share with the others."""
    marks = "" if entry.isalpha() else re.sub(r"[^ ./()0]", "", re.sub(r"\d", "0", entry))
    traits = {
        ("case", wording.case_of(entry)),
        ("marked", item.is_marked),
        ("alone", len(item.entries) == 1),
    }
    if item.clue:
        traits.add(("clue", True))
    return {*traits, *(("has", mark) for mark in marks)}
