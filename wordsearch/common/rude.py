"""Words that a teacher or a family would not want. The list is English, and incomplete."""

from functools import cache

from wordsearch.common.bundled import bundled
from wordsearch.common.text_files import read_text


@cache
def rude_words() -> frozenset[str]:
    return frozenset(read_text(bundled("dictionaries", "rude.txt")).upper().split())


def masked(word: str) -> str:
    return word[:1] + "*" * (len(word) - 1)
