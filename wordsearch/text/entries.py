"""From tagged words to whole entries, clues and a title, each cut from the source as it stands."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from wordsearch.common.plain_text import count, single_line
from wordsearch.common.work import InputError
from wordsearch.text.tagger import Guess, Guesses, Tag
from wordsearch.text.tokens import MARKUP, Token, TokenLine
from wordsearch.text.wording import unspaced
from wordsearch.values.source import Span

_PAIRS = {"(": ")", "[": "]", "“": "”", "‘": "’", "«": "»", "（": "）", '"': '"'}
_EMPHASIS = re.compile(r"\*\*|(?<!\S)([*_`])(?=\S)(.*?)\1(?!\w)")
# The punctuation that touches a run of words and belongs to it.
_OPENING = re.compile(r"(?:<\w+>|[(\[“‘«（\"'¿¡$£€*_`]|(?<=\s)[#~<-](?=\w))*$")
_CLUE_ENDING = re.compile(r'(?:[^\t|,;]|[,;](?=.*"))*')
_NAME_ENDING = re.compile(r"(?:\+\+|#(?!\S)|[!?]+|[)\]”’»）\"])*")
_ANKI_EXPORT = re.compile(r"\s*#(?:separator|html):")


class Parts(NamedTuple):
    """What some tagged lines hold."""

    entries: list[str]
    clues: dict[str, str]
    title: str
    spans: list[Span]


class _Run(NamedTuple):
    """Neighbouring words that make one entry, or one line's share of a clue or title."""

    tag: Tag
    line: TokenLine
    tokens: list[Token]


def gather(lines: list[TokenLine], guesses: Guesses) -> Parts:
    """The entries, their clues and the title."""
    runs = list(_runs(lines, guesses))
    names = {at: _name(run) for at, run in enumerate(runs) if run.tag is Tag.ENTRY}
    spans = [Span("entry", start, stop, entry) for entry, start, stop in names.values()]
    pieces: dict[int, list[str]] = {}
    for at, owners in sorted(_owners_of_clues(runs)):
        start, stop = _extent_of_clue(runs[at])
        for owner in owners:
            pieces.setdefault(owner, []).append(runs[at].line.line.source[start:stop])
            spans.append(Span("clue", start, stop, names[owner][0]))
    is_export = bool(lines and _ANKI_EXPORT.match(lines[0].line.source))
    clues = {names[at][0]: _clue(" ".join(pieces[at]), is_export) for at in reversed(pieces)}
    title = ""
    if titles := [run for run in runs if run.tag is Tag.TITLE]:
        line = titles[0].line
        fields = (f for f in line.fields if any(guesses[token].tag is Tag.TITLE for token in f))
        own = [token for field in fields for token in field if not guesses[token].is_listed]
        title, start, stop = _name(titles[0]._replace(tokens=own))
        spans.append(Span("title", start, stop))
    return Parts([entry for entry, *_ in names.values()], clues, title, spans)


def with_words_in_column(lines: list[TokenLine], guesses: Guesses, number: int) -> Guesses:
    """The guesses, once the user has said which column of a table has the words, from 1."""
    rows = [line for line in lines if any(guesses[token].is_listed for token in line.tokens)]
    columns = [token.column for line in rows for token in line.tokens] or [0]
    width, wanted = max(columns) - min(columns) + 1, min(columns) + number - 1
    if number > width:
        raise InputError(f"there is no column {number}: the list has {count(width, 'column')}")
    tags: dict[Token, Tag] = {}
    for row in rows if width > 1 else ():
        cell = [token for token in row.tokens if token.column == wanted]
        others = [token for token in row.tokens if token.column != wanted]
        tags |= {token: guesses[token].tag for token in row.tokens}
        if not any(guesses[token].is_listed for token in cell):
            words = [token for token in cell if tags[token] is Tag.CLUE] or cell
            tags |= {token: Tag.MORE if at else Tag.ENTRY for at, token in enumerate(words)}
        former = [token for token in others if guesses[token].is_listed]
        has_clue = any(tags[token] is Tag.CLUE for token in others)
        for token in former:
            is_clue = not has_clue and token.column == former[0].column
            tags[token] = Tag.CLUE if is_clue else Tag.OTHER
    return guesses | {token: Guess(tag, 1) for token, tag in tags.items()}


def _runs(lines: list[TokenLine], guesses: Guesses) -> Iterator[_Run]:
    run = None
    for line in lines:
        for token in line.tokens:
            tag = guesses[token].tag
            if run and _goes_on(run, tag, line):
                run.tokens.append(token)
            else:
                yield from [run] if run and run.tag is not Tag.OTHER else ()
                run = _Run(Tag.ENTRY if tag is Tag.MORE else tag, line, [token])
    yield from [run] if run and run.tag is not Tag.OTHER else ()


def _goes_on(run: _Run, tag: Tag, line: TokenLine) -> bool:
    """Whether a word continues a run. Only an entry goes on to the next line."""
    if run.tag is Tag.ENTRY:
        return tag is Tag.MORE and (line is run.line or line.above in ("0", "1", "2"))
    return tag is run.tag and line is run.line


def _owners_of_clues(runs: list[_Run]) -> Iterator[tuple[int, list[int]]]:
    """Each clue's number among the runs, with those of the entries that it is for.

    Those are the entries just before it or, where the clues come first, just after it.
    """
    both = [at for at, run in enumerate(runs) if run.tag is not Tag.TITLE]
    ends = [runs[at].tag for at in both[:1] + both[-1:]]
    firsts = [a.tag for a, b in pairwise(runs) if a.line is b.line and a.tag is not b.tag]
    is_turned = mode(firsts) is Tag.CLUE if firsts else ends == [Tag.CLUE, Tag.ENTRY]
    owners: list[int] = []
    is_closed = False
    for at in both[:: -1 if is_turned else 1]:
        if runs[at].tag is Tag.CLUE:
            yield at, owners
        elif owners and not is_closed and runs[at].line is runs[owners[0]].line:
            owners.append(at)  # as in `sofa / couch = a seat`
        else:
            owners = [at]
        is_closed = runs[at].tag is Tag.CLUE


def _name(run: _Run) -> tuple[str, int, int]:
    """An entry or title, with its start and stop."""
    source, start, stop = run.line.line.source, run.tokens[0].start, run.tokens[-1].stop
    before, after = _gaps_round(run)
    if len(run.tokens) == 1 and not after.strip() and "&" not in run.tokens[0].text:
        return run.tokens[0].text, start, stop
    is_short_form = after.startswith(".") and re.search(r"\w\.\w{1,2}$", source[start:stop])
    stop += 1 if is_short_form else _length_of(_NAME_ENDING.match(after))
    start -= _length_of(re.search(r"[(\[“‘«（\"¿¡]*$", before))
    start, stop = _without_wrapping(source, start, stop)
    text = html.unescape(re.sub(rf"(?=<)(?:{MARKUP})|[*`]", "", source[start:stop]))
    if run.tokens[-1] not in run.line.tokens:  # a grid's row or a border may stand between
        text = " ".join(token.text for token in run.tokens)
    return single_line(unspaced(text) if run.tag is Tag.TITLE else text), start, stop


def _extent_of_clue(run: _Run) -> tuple[int, int]:
    before, after = _gaps_round(run)
    ending = after[: _length_of(_CLUE_ENDING.match(after))]
    if run.tokens[-1] is not run.line.tokens[-1]:  # the rest of the gap leads to the next word
        ending = re.split(r"\s|[:=/–—(\[]", ending)[0]
    elif after.strip() in (",", ";") and not run.tokens[-1].column:  # the clue goes on below
        ending = after
    opening = re.search(r"(?<=\t)[^\t]*$", before) or _OPENING.search(before)
    start = run.tokens[0].start - (len(opening[0].lstrip()) if opening else 0)
    return start, run.tokens[-1].stop + len(ending.rstrip())


def _clue(text: str, is_export: bool) -> str:
    if is_export:
        text = html.unescape(re.sub(rf"(?=[<\[])(?:{MARKUP})", " ", text))
    text = text.removesuffix(".") if re.fullmatch(r"\([^()]*\)\.", text) else text
    if text.endswith('"') and re.fullmatch(r'"?(?:[^"]|"")*"', text):  # a cell of CSV
        text = text[text.startswith('"') : -1].replace('""', '"')
    text = _EMPHASIS.sub(r"\2", text)
    return single_line(text[slice(*_without_wrapping(text, 0, len(text)))].strip("*,;"))


def _gaps_round(run: _Run) -> tuple[str, str]:
    """What stands in the source before and after a run, as far as the next word or line."""
    source, start, stop = run.line.line.source, run.tokens[0].start, run.tokens[-1].stop
    before = source[max(0, start - len(run.tokens[0].gaps[0])) : start]
    after = source[stop : stop + len(run.tokens[-1].gaps[1])]
    return before, after


def _without_wrapping(text: str, start: int, stop: int) -> tuple[int, int]:
    """A stretch of text without the quotes or brackets round it, or a lone one at either end."""
    while stop - start > 1:
        first, inner, last = text[start], text[start + 1 : stop - 1], text[stop - 1]
        opener = next((one for one, other in _PAIRS.items() if other == last), None)
        if first == opener and not {first, last} & {*inner}:
            start, stop = start + 1, stop - 1
        elif first in _PAIRS and _PAIRS[first] not in inner + last:
            start += 1
        elif opener and opener not in first + inner:
            stop -= 1
        else:
            break
    return start, stop


def _length_of(match: re.Match[str] | None) -> int:
    return len(match[0]) if match else 0
