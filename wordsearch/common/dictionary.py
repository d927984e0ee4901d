"""Word lists: the two bundled ones, and any file with one word per line."""

from bisect import bisect_left
from collections.abc import Container, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from wordsearch.common.bundled import bundled
from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count, first_few, quoted
from wordsearch.common.spelling import letters, one_per_letter, speller
from wordsearch.common.text_files import FilePath, read_text, source_name, visible_text

BUNDLED = ("english", "common")
MAX_WORD_LENGTH = 500  # Boggle's path search recurses once per letter


class DictionaryError(InputError):
    """The fault lies with the dictionary, not with the puzzle."""


class Dictionary(NamedTuple):
    """Distinct words in capitals, sorted."""

    words: list[str]
    is_ascii: bool
    notes: tuple[str, ...] = ()

    @classmethod
    def from_words(cls, entries: Iterable[str]) -> "Dictionary":
        """Keep the entries that are made of letters alone, and note the others."""
        words, skipped = [], []
        for entry in filter(None, map(str.strip, entries)):
            word = letters(entry)
            is_whole = len(word) == len(entry) or len(word) == len(one_per_letter(entry))
            has_digit = not word.isalpha() and any(map(str.isdigit, word))
            if is_whole and not has_digit and len(word) <= MAX_WORD_LENGTH:
                words.append(word)
            else:
                skipped.append(entry)
        if not words:
            raise InputError("the dictionary has no playable words. It needs one word per line")
        notes = (_skipped_note(skipped),) if skipped else ()
        return cls(sorted(dict.fromkeys(words)), all(map(str.isascii, words)), notes)

    def spelled_for(self, alphabet: Container[str]) -> "Dictionary":
        """The words without the accents that `alphabet` lacks."""
        if self.is_ascii:
            return self
        return self._replace(words=sorted(dict.fromkeys(map(speller(alphabet), self.words))))

    def has(self, word: str) -> bool:
        at = bisect_left(self.words, word)
        return self.words[at : at + 1] == [word]


def load_dictionary(name: FilePath) -> Dictionary:
    """A bundled dictionary by name, or the words of a file."""
    if name in BUNDLED:
        return _load_bundled(name)
    try:
        return _from_text(read_text(name))
    except InputError as error:
        raise DictionaryError(error.cause, error.line, source_name(name)) from None


@lru_cache(maxsize=1)
def _from_text(text: str) -> Dictionary:
    """Kept by content, so that a file is parsed once and an edited one is never stale."""
    return Dictionary.from_words(visible_text(text).splitlines())


@cache
def _load_bundled(name: str) -> Dictionary:
    """These are clean and sorted already, which is what makes a cold start quick."""
    return Dictionary(read_text(bundled("dictionaries", f"{name}.txt")).upper().split(), True)


def _skipped_note(skipped: list[str]) -> str:
    entries = count(len(skipped), "dictionary entry", "dictionary entries")
    examples = first_few([quoted(entry) for entry in skipped[:3]])
    return f"Skipped {entries} that cannot be played, such as {examples}."
