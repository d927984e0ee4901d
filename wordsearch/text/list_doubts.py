"""What to check in a tagged list: the lines in doubt, and words of the grid that were left out."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby, pairwise
from math import log2

from wordsearch.common.plain_text import first_few, quoted
from wordsearch.common.spelling import letters
from wordsearch.puzzle import DoubtNote
from wordsearch.text.bits import ODDITY, WordSavings
from wordsearch.text.entries import Parts
from wordsearch.text.tagger import SURE, Guess, Guesses, Tag
from wordsearch.text.tokens import Token, TokenLine
from wordsearch.values.source import Span

_MOST_QUOTED = 20  # lines of each kind; with more, the text is hardly a list
_MOST_ASKED = 60  # stretches; nobody answers more questions than that
_MANY = 20  # words; so one of five letters is beyond chance in any grid up to 30x30
_NO_CHANCE = 3  # letters; so many seldom carry a word on in the grid by chance
_QUOTE_LENGTH = 40  # characters, as `quoted` gives


def checked_by_grid(lines: list[TokenLine], guesses: Guesses) -> Guesses:
    """The guesses, once the grid has said where entries part that have only a space between."""
    checked = dict(guesses)
    for first, second in (pair for line in lines for pair in pairwise(line.tokens)):
        if second.before == " " and guesses[first].is_listed and guesses[second].is_listed:
            are_both_held = first.saved is not None and second.saved is not None
            if second.joined >= _NO_CHANCE:
                checked[second] = Guess(Tag.MORE, 1)
            elif guesses[second].tag is Tag.MORE and are_both_held and not second.joined:
                checked[second] = Guess(Tag.MORE, 0.5, Tag.ENTRY)
    return checked


def doubt_notes(lines: list[TokenLine], guesses: Guesses) -> list[str]:
    """Notes that quote each line with a word that the tagger is not sure of."""
    quotes: dict[str, list[str]] = {}
    for line in lines:
        if doubted := [token for token in line.tokens if guesses[token].sureness < SURE]:
            said = _what_to_check(guesses[doubted[0]])
            quotes.setdefault(said, []).append(_quote(line, doubted[0]))
    return [DoubtNote(f"{said}: {first_few(own, _MOST_QUOTED)}.") for said, own in quotes.items()]


def left_out_of(lines: list[TokenLine], parts: Parts, grid: WordSavings) -> dict[str, Span]:
    """All that the grid holds beyond chance, and that is in no entry and not the title.

    This does not ask the tagger, so that no mistake of its own can hide a word.
    """
    tokens = [token for line in lines for token in line.tokens]
    lengths = Counter(len(token.text) for token in tokens)
    whole = {grid.spell(word) for entry in parts.entries for word in re.split("[ -]", entry)}
    known = " ".join(map(grid.spell, (*parts.entries, parts.title)))
    left_out: dict[str, tuple[str, Span]] = {}
    for at, token in enumerate(tokens):
        words, saved = token.phrase
        # Among many words of one length, one is likelier to be there by chance.
        if saved > ODDITY + log2(min(lengths[len(token.text)], _MANY)):
            phrase = tokens[at : at + words]
            spellings = [grid.spell(one.text) for one in phrase]
            if not all(s in whole or s in known or s[::-1] in known for s in spellings):
                text = " ".join(one.text for one in phrase)
                span = Span("other", phrase[0].start, phrase[-1].stop)
                left_out.setdefault(letters(text), (text, span))
    return dict(left_out.values())


def left_out_notes(left_out: Iterable[str]) -> list[str]:
    quotes = ", ".join(f'"{text}"' for text in left_out)
    said = f"In the grid, but not taken as words to find: {quotes}."
    return [DoubtNote(said)] if quotes else []


def with_doubts(
    spans: list[Span], lines: list[TokenLine], guesses: Guesses, left_out: Iterable[Span]
) -> tuple[Span, ...]:
    """The spans with their doubts marked, and one more for each stretch that may be an entry."""
    doubted: list[Span] = []
    for field in (field for line in lines for field in line.fields):
        runs = groupby(
            field, lambda token: (guesses[token].sureness < SURE, guesses[token].is_listed)
        )
        for (is_doubted, is_listed), run in runs:
            if is_doubted and (tokens := list(run)):
                doubted.append(
                    Span("entry" if is_listed else "other", tokens[0].start, tokens[-1].stop)
                )
    doubted = doubted[:_MOST_ASKED]
    doubted += [span for span in left_out if not any(span.overlaps(*one[1:3]) for one in doubted)]

    def is_doubted_entry(span: Span) -> bool:
        return any(one.role == span.role == "entry" and span.overlaps(*one[1:3]) for one in doubted)

    marked = (span._replace(is_doubtful=is_doubted_entry(span)) for span in spans)
    return (*marked, *(one._replace(is_doubtful=True) for one in doubted if one.role == "other"))


def _what_to_check(guess: Guess) -> str:
    if not guess.is_listed:
        return "Not taken as words to find, but check"
    return "Taken as words to find, but check" if guess.is_close_call else "Check how these part"


def _quote(line: TokenLine, doubted: Token) -> str:
    """A line in quotes or, if that would cut the word off, its part from that word's field on."""
    source, first, last = line.line.source, line.tokens[0], line.tokens[-1]
    field = next(field for field in line.fields if doubted in field)
    starts = (first.start - len(first.gaps[0].lstrip(' \t,;|"')), field[0].start)
    start = next((at for at in starts if doubted.stop - at < _QUOTE_LENGTH - 3), doubted.start)
    return quoted(source[max(0, start) : last.stop + len(last.gaps[1].rstrip(' \t,;|"'))])
