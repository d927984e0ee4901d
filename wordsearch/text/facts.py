"""What the tagger is told: facts about each word and its line, and which others it looks at.

A fact is a short text, such as `case Aa`. None of them decides anything. The network learns from
examples what they mean together, and ignores any that it has not learnt.
"""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from statistics import fmean

from wordsearch.common.dictionary import is_english
from wordsearch.common.network import Grouping
from wordsearch.grid import Grid
from wordsearch.text.tokens import Token, TokenLine, sign_in, usual_sign
from wordsearch.text.wording import case_of

_COUNTS = (0, 1, 2, 3, 4, 6, 9, 14, 30)
_SHARES = (0, 0.15, 0.4, 0.65, 0.9, 0.999)
_BITS = (0, 3, 6, 10, 16)
_COMMON_SIGNS = ("", ",", ";", "\t", "|", "  ", "-", ":", " - ", "•")
_SAMPLED_ROWS = 200
_ALPHABETICAL = 0.8  # of a list's neighbours, if they are in order for a reason


class Facts:
    """The facts about some lines. They compare each line with all the others."""

    def __init__(self, lines: list[TokenLine], grid: Grid | None) -> None:
        self._lines, self._grid = lines, grid
        self.traits = [_traits_of(line) for line in lines]
        """For each line, the ways in which it may be like another."""
        self._sign = usual_sign(lines)
        held = [t for line, t in zip(lines, self.traits, strict=True) if _is_held(line)]
        self._held_lines = len(held)
        self._times = Counter(trait for traits in self.traits for trait in traits.items())
        self._times_held = Counter(trait for traits in held for trait in traits.items())
        self._repeats = Counter(_spelling(token) for line in lines for token in line.tokens)
        self._aligned = Counter(x for line in lines for x in _tab_stops(line).values())
        firsts = [line.tokens[line.first].text.lower() for line in lines]
        self._rises = [True, *(a <= b for a, b in pairwise(firsts)), True]
        self._is_sorted = len(lines) > 5 and sum(self._rises) > _ALPHABETICAL * len(self._rises)
        self._widest = max(len(line.line.text.rstrip()) for line in lines)
        self._of_column = _of_columns(lines)
        tokens = [token for line in lines for token in line.tokens] if grid else []
        self._neighbours = dict(
            zip(tokens, zip([None, *tokens], [*tokens[1:], None], strict=False), strict=False)
        )
        whole = [line for line in lines if line.above != "0"]
        signed = sum(line.sign == self._sign for line in whole) if self._sign else 0
        self._of_all = [
            f"lines {_count(len(lines))}",
            f"usual sign {self._sign}",
            f"lines with the sign {_share(signed, len(whole))}",
            f"usual sign is common {self._sign in _COMMON_SIGNS}",
            f"lines held {grid and _share(len(held), len(lines))}",
        ]

    def of_line(self, at: int) -> Iterator[str]:
        """The facts that all the words of a line share."""
        line, total = self._lines[at], len(self._lines)
        yield from self._of_all
        yield f"from the top {_count(at)}"
        yield f"from the end {_count(total - 1 - at)}"
        yield f"between {line.above} {line.below}"
        yield f"characters {_count(len(line.line.text) // 10)}"
        yield f"opens with {_word(line.tokens[line.first].text)}"
        yield f"is a heading or remark {line.line.is_break}"
        yield f"has the sign {bool(self._sign) and line.sign == self._sign}"
        if at and line.above != "0":  # a wrapped line starts with a word that did not fit above
            room = self._widest - len(self._lines[at - 1].line.text.rstrip())
            is_full = room <= len(line.tokens[0].text)
            yield f"may have wrapped {is_full} {_count(self._widest // 10)}"
        if self._is_sorted:
            yield f"in order {self._rises[at : at + 2]}"
        if self._grid:
            yield f"under the grid {line.is_under_grid}"
        neighbours = [self.traits[n] if 0 <= n < total else {} for n in (at - 1, at + 1)]
        is_held = _is_held(line)
        for name, value in self.traits[at].items():
            yield f"{name} {value}"
            yield f"{name} shared {_share(self._times[name, value] - 1, total - 1)}"
            yield f"{name} as neighbours {[n[name] == value if n else None for n in neighbours]}"
            if self._grid:
                alike = self._times_held[name, value] - is_held
                yield f"{name} as held {_share(alike, self._held_lines - is_held)}"

    def of_words(self, at: int) -> Iterator[list[str]]:
        """The facts about each word of a line."""
        line = self._lines[at]
        stops = _tab_stops(line)
        for field in line.fields:
            shared = [
                f"field {_count(field[0].field + 1)}",
                f"fields left {_count(line.tokens[-1].field - field[0].field)}",
                f"field of {_count(len(field))}",
                f"field's case {case_of(' '.join(token.text for token in field))}",
                f"field is {field[0].is_quoted} {field[0].is_bracketed} {field[0].is_bold}",
                f"field aligned {_count(self._aligned[stops.get(field[0], -1)])}",
                *self._of_field_in_grid(field),
            ]
            for place, token in enumerate(field):
                gaps = token.before, token.after
                own = [
                    *_of_text(token.text),
                    *_of_gap("before", token.before),
                    *_of_gap("after", token.after),
                    f"place {_count(place)} {token is field[-1]}",
                    f"edge {token is line.tokens[0]} {token is line.tokens[-1]}",
                    f"column {_count(token.column)} of {_count(line.tokens[-1].column)}",
                    f"by the sign {[sign_in(gap) == self._sign for gap in gaps]}",
                    *(self._of_column.get(token.column, ()) if line.tokens[-1].column else ()),
                    f"times {_count(self._repeats[_spelling(token)])}",
                ]
                yield [*shared, *own, *self._of_word_in_grid(token)]

    def _of_word_in_grid(self, token: Token) -> Iterator[str]:
        if self._grid:
            (words, saved), (before, after) = token.phrase, self._neighbours[token]
            is_held = token.saved is not None
            yield f"held {token.saved is not None and bisect_left(_BITS, token.saved)}"
            yield f"held in a phrase {min(words, 3)} {words > 1 and bisect_left(_BITS, saved)}"
            yield f"joined {min(token.joined, 3)} {before and before.saved is not None} {is_held}"
            yield f"joined to the next {after and min(after.joined, 3)}"

    def _of_field_in_grid(self, field: list[Token]) -> Iterator[str]:
        if grid := self._grid:
            words, saved = field[0].phrase
            yield f"field held {words >= len(field) and bisect_left(_BITS, saved)}"
            spare = max(grid.width, grid.height) - sum(len(token.text) for token in field)
            yield f"field fits {bisect_left((-6, -2, -1), spare)}"


def groupings(lines: Sequence[TokenLine], traits: Sequence[dict[str, object]]) -> list[Grouping]:
    """The groups of words that each word looks at, in the order that the network expects."""
    placed = [(at, token) for at, line in enumerate(lines) for token in line.tokens]
    line_of = [at for at, _ in placed]
    looks = [(own["marker"], own["sign"]) for own in traits]
    # The line over a run of like lines is often their heading.
    over = [-1]
    for at in range(1, len(lines)):
        is_like = looks[at] == looks[at - 1] and traits[at]["case"] == traits[at - 1]["case"]
        over.append(over[-1] if is_like and lines[at - 1].line.text[-1] != ":" else at - 1)
    head = next((at for at, line in enumerate(lines) if line.tokens[-1].column), -1)
    columns = [token.column if lines[at].tokens[-1].column else None for at, token in placed]
    heads = [token.column if at == head else None for at, token in placed]
    times = Counter(spellings := [_spelling(token) for _, token in placed])
    fields = [(at, token.field) for at, token in placed]
    peers = [(looks[at], min(t.field, 2), t is lines[at].tokens[0]) for at, t in placed]
    repeats = [spelling if times[spelling] > 1 else None for spelling in spellings]
    words = range(len(placed))
    return [
        _grouping(words, words, (at - 1 for at in words), (at + 1 for at in words)),
        _grouping(fields, fields),
        _grouping(
            line_of,
            line_of,
            (at - 1 for at in line_of),
            (at + 1 for at in line_of),
            (over[at] for at in line_of),
        ),
        _grouping(peers, peers),
        _grouping(columns, columns),
        _grouping(heads, columns),
        _grouping(repeats, repeats),
        _grouping([0] * len(placed), [0] * len(placed)),
    ]


def _grouping(belongs_to: Iterable[Hashable], *looks_at: Iterable[Hashable]) -> Grouping:
    """From the name of each word's own group, and of those that it looks at. None is no group."""
    groups: dict[Hashable, list[int]] = {}
    for word, name in enumerate(belongs_to):
        if name is not None:
            groups.setdefault(name, []).append(word)
    numbers = {name: number for number, name in enumerate(groups)}
    views = [[numbers.get(name, -1) for name in names] for names in looks_at]
    return Grouping(list(groups.values()), views)


def _traits_of(line: TokenLine) -> dict[str, object]:
    first, field = line.tokens[line.first], line.fields[line.first]
    number = ("1" if line.tokens[0].text.isdigit() else "a") + first.before if line.first else ""
    return {
        "marker": line.tokens[0].before + number,
        "sign": line.sign,
        "case": case_of(" ".join(token.text for token in field)),
        "first field": min(len(field), 5),
        "after the first field": field[-1].after,
        "fields": _count(len(line.fields) - line.first),
        "columns": _count(line.tokens[-1].column),
        "words": bisect_left((1, 2, 4, 8), len(line.tokens) - line.first),
        "ending": line.tokens[-1].after,
        "break above": line.above,
    }


def _of_columns(lines: list[TokenLine]) -> dict[int, list[str]]:
    """The facts about each column, and how it compares with those beside it."""
    cells: dict[int, list[list[Token]]] = {}
    for line in [line for line in lines if line.tokens[-1].column][:_SAMPLED_ROWS]:
        for column, cell in groupby(line.tokens[line.first :], lambda token: token.column):
            cells.setdefault(column, []).append(list(cell))
    measures: dict[str, Callable[[list[Token]], bool]] = {
        "English": lambda cell: is_english(cell[-1].text.upper()),
        "ASCII": lambda cell: all(token.text.isascii() for token in cell),
        "capital": lambda cell: cell[0].text[0].isupper(),
        "one word": lambda cell: len(cell) == 1,
        "long": lambda cell: len(cell) > 3,
        "held": lambda cell: cell[0].phrase[1] > 0,
    }
    facts: dict[int, list[str]] = {}
    for column, own in cells.items():
        distinct = {tuple(token.text for token in cell) for cell in own}
        facts[column] = [f"column differs {_share(len(distinct), len(own))} {_count(len(own))}"]
    for name, is_so in measures.items():
        shares = {column: fmean(map(is_so, own)) for column, own in cells.items()}
        for column, share in shares.items():
            steps = [round(2 * (share - shares.get(column + side, share))) for side in (-1, 1)]
            facts[column] += [f"column {name} {_share(share, 1)}", f"column {name} against {steps}"]
    return facts


@lru_cache(maxsize=8192)
def _of_text(text: str) -> tuple[str, ...]:
    script = unicodedata.name(text[0], "?").split()[0]
    case = "number" if text.isdigit() else "code" if re.search(r"\d", text) else case_of(text)
    return (
        f"word {_word(text)}",
        f"ends in {_word(text)[-2:]}",
        f"word's case {case}",
        f"letters {_count(len(text))}",
        f"script {script if script in ('LATIN', 'DIGIT', 'CJK') else 'other'} {text.isascii()}",
        f"English {is_english(text.upper())} {min(len(text), 5)}",
    )


@lru_cache(maxsize=4096)
def _of_gap(side: str, gap: str) -> tuple[str, ...]:
    is_doubled = re.search(r"([^\s*_.\"])\1", gap) is not None  # as in a sign that was made up
    marks = (f"{side} has {mark}" for mark in sorted(set(gap)))
    return f"{side} {gap}", *marks, *[f"{side} is doubled"] * is_doubled


def _word(text: str) -> str:
    if text.startswith(("http", "www.")):
        return "www"
    return text if text == "1" else re.sub(r"\d", "0", text.lower().replace("’", "'"))


def _spelling(token: Token) -> str:
    """A word's letters in a form that ignores case, and reversal as in an answer key."""
    return min(token.text.lower(), token.text.lower()[::-1])


def _tab_stops(line: TokenLine) -> dict[Token, int]:
    """How far along the line each field after the first starts."""
    return {field[0]: field[0].start - line.line.offset for field in line.fields[line.first + 1 :]}


def _is_held(line: TokenLine) -> bool:
    """Whether the grid holds the line's first word, or a phrase that starts with it."""
    return line.tokens[line.first].phrase[1] > 0


def _count(number: int) -> int:
    """A number, roughly."""
    return bisect_left(_COUNTS, number)


def _share(part: float, whole: int) -> int | None:
    """A fraction, roughly."""
    return bisect_left(_SHARES, part / whole) if whole > 0 else None
