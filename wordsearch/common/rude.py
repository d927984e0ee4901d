"""Words that a teacher or a family would not want. No list of them is complete."""

from functools import cache

from wordsearch.common.bundled import bundled
from wordsearch.common.text_files import read_text

RUDE_LANGUAGES = ("en", "es", "fr", "de")


@cache
def rude_words(*languages: str) -> frozenset[str]:
    """Those of some of RUDE_LANGUAGES, in capitals."""
    lists = (read_text(bundled("dictionaries", f"rude-{language}.txt")) for language in languages)
    return frozenset(" ".join(lists).upper().split())


def masked(word: str) -> str:
    return word[:1] + "*" * (len(word) - 1)
