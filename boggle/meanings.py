"""What a word means, from WordNet. `dictionaries/make_meanings.py` describes the data."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache

from wordsearch.common.bundled import bundled_text

_MAX_SENSES = 2
# WordNet's rules: an ending, and what stands in its place in the base. The first that fits counts.
_ENDINGS = {
    "noun": "s> ses>s xes>x zes>z ches>ch shes>sh men>man ies>y",
    "verb": "s> ies>y es>e es> ed>e ed> ing>e ing>",
    "adjective": "er>e est>e er> est>",
}


def meaning_of(word: str) -> str | None:
    """A word's meaning, with a line for each main part of speech: `goose (noun): web-footed…`."""
    word = word.lower()
    senses = [
        (text[1:], part, _definition(text[1:], part)) if text[0] == "=" else (word, part, text)
        for part, text in _entries(word)
    ]
    senses += _by_ending(word, {part for _, part, _ in senses})
    lines = [f"{base} ({part}): {text}" for base, part, text in dict.fromkeys(senses)]
    return "\n".join(lines[:_MAX_SENSES]) or None


def _by_ending(word: str, known_parts: set[str]) -> list[tuple[str, str, str]]:
    senses = []
    for part, rules in _ENDINGS.items():
        pairs = (rule.split(">") for rule in rules.split())
        bases = (word.removesuffix(end) + new for end, new in pairs if word.endswith(end))
        base = next((base for base in bases if len(base) > 1 and _definition(base, part)), None)
        if base and part not in known_parts and not word.endswith("ss"):
            senses.append((base, part, _definition(base, part)))
    return sorted(
        senses, key=lambda sense: [part for part, _ in _entries(sense[0])].index(sense[1])
    )


def _definition(word: str, part: str) -> str:
    return next((text for its, text in _entries(word) if its == part and text[0] != "="), "")


def _entries(word: str) -> Iterator[tuple[str, str]]:
    lines, start = _lines(), f"{word}\t"
    at = bisect_left(lines, start)
    while at < len(lines) and lines[at].startswith(start):
        _, part, text = lines[at].split("\t")
        yield part, text
        at += 1


@cache
def _lines() -> list[str]:
    return bundled_text("dictionaries", "meanings.gz").splitlines()
