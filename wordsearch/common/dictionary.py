"""Dictionaries: the bundled ones, and the words in a file, without its counts and definitions."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from itertools import islice
from operator import lt
from typing import NamedTuple

from wordsearch.common.bundled import BUNDLED, RUDE_LANGUAGES, bundled_text, rude_words
from wordsearch.common.json_grids import parse_json
from wordsearch.common.plain_text import count, first_few, quoted, visible_text
from wordsearch.common.spelling import letters, one_per_letter, speller, written
from wordsearch.common.text_files import FilePath, read_text, source_name
from wordsearch.common.work import InputError

ENGLISH = ("english", "common")
# The accented letters of each other bundled list, which play as plain ones.
_ACCENTED = {"spanish": "", "french": "ÀÂÄÇÈÉÊËÎÏÔÖÙÛÜ"}
ACCENTS = ("auto", "own", "plain")
"""How a user's list plays its accented letters: as it shows, as letters of their own, or plain."""
# Only languages whose accented letters are letters of their own have these in many words.
_TELLING = frozenset("ÅÄÖÆØĄĆĘŁŃŚŹŻČĎĚŇŘŠŤŮŽĞŞŐŰÞÐĀĒĪŪĖĮŲĐĈĜŜ")
_MANY_WORDS = 0.03  # Dutch and English have them in under 1%, and German in over 10%
_LANGUAGES = {"spanish": "es", "french": "fr"}
_SAMPLED = 200  # words of a list, to tell whether it is English
_SAMPLED_FOR_ACCENTS = 5000
MAX_WORD_LENGTH = 500  # Boggle's path search recurses once per letter
_RANK = re.compile(r"^[\d.,]+[)\s]+")
# Where something other than words starts: a number, a bracket, a dash, a colon or Hunspell's flags.
_REMARK = re.compile(r"(?:^|[\s,;|]+)[\d#]|[/:=(\[{<]|\s[-–—]\s")
_FIELD_BREAK = re.compile(r"[,;|\t]")
_LEAST_DISTINCT = 0.9
"""A word list hardly repeats itself, while definitions say "a" and "noun" again and again."""


class DictionaryError(InputError):
    """An error in a dictionary file, as opposed to one in the puzzle."""


class Dictionary(NamedTuple):
    """Distinct words in capitals, sorted."""

    own_words: list[str] | None
    """The words, or None for an unchanged bundled dictionary, whose file is split on first use."""
    is_ascii: bool
    notes: tuple[str, ...] = ()
    written: str = ""
    """A file's words in their own case, since the capital of i depends on the language."""
    name: str = ""
    """The name of a bundled dictionary. Empty for a file of the user's own."""
    own_letters: str = ""
    """The accented letters that never match a plain one."""

    @property
    def words(self) -> list[str]:
        return self.own_words or _bundled_words(self.name)

    @property
    def lines(self) -> str:
        """The words, one to a line."""
        return "\n".join(self.own_words) if self.own_words else _bundled_lines(self.name)

    @property
    def is_english(self) -> bool:
        if self.name:
            return self.name in ENGLISH
        sample = self.words[:: len(self.words) // _SAMPLED + 1]
        return 2 * sum(map(load_dictionary("english").has, sample)) >= len(sample)

    @property
    def rude(self) -> frozenset[str]:
        """The rude words of its language or, if that is not known, of all that have a list."""
        language = "en" if self.is_english else _LANGUAGES.get(self.name)
        return rude_words(language) if language else rude_words(*RUDE_LANGUAGES)

    @classmethod
    def from_words(cls, entries: Iterable[str]) -> "Dictionary":
        """Keep the entries that are made of letters alone, and note the others."""
        words, typed, skipped = [], [], []
        for entry in filter(None, map(str.strip, entries)):
            word = letters(entry)
            is_whole = len(word) == len(entry) or len(word) == len(one_per_letter(entry))
            has_digit = not word.isalpha() and any(map(str.isdigit, word))
            if is_whole and not has_digit and len(word) <= MAX_WORD_LENGTH:
                words.append(word)
                typed.append(entry)
            else:
                skipped.append(entry)
        if not words:
            raise InputError("the dictionary has no playable words. It needs a plain list of words")
        notes = (_skipped_note(skipped),) if skipped else ()
        return cls(
            sorted(dict.fromkeys(words)), all(map(str.isascii, words)), notes, "\n".join(typed)
        )

    def with_accents(self, accents: str) -> "Dictionary":
        """A user's list with its accented letters played in one of ACCENTS, and a note of that."""
        sample = [] if self.is_ascii else self.words[:: len(self.words) // _SAMPLED_FOR_ACCENTS + 1]
        plain, used = speller(""), set() if self.is_ascii else set("".join(self.words))
        if not (accented := "".join(sorted(c for c in used if plain(c) != c and c != "ß"))):
            return self
        telling = sum(not _TELLING.isdisjoint(word) for word in sample)
        are_own = accents == "own" or (accents == "auto" and telling > _MANY_WORDS * len(sample))
        commonest = sorted(accented, key=lambda letter: -"".join(sample).count(letter))
        way = "letters of their own" if are_own else "plain letters, unless the board has them"
        note = f"The dictionary's {first_few([*map(written, commonest)])} are played as {way}."
        notes = (*self.notes, note) if accents == "auto" else self.notes
        return self._replace(own_letters=accented if are_own else "", notes=notes)

    def spelled_for(self, alphabet: Collection[str]) -> "Dictionary":
        """The words without the accents that `alphabet` lacks."""
        is_turkish = "İ" in alphabet and self.written
        if self.is_ascii and not is_turkish:
            return self
        if self.name:
            lacking = (c for c in _ACCENTED[self.name] if c not in alphabet)
            return _without_accents(self.name, "".join(lacking))
        words = self.written.split() if is_turkish else self.words
        spell = speller({*alphabet, *self.own_letters})
        return self._replace(own_words=sorted(dict.fromkeys(map(spell, words))))

    def has(self, word: str) -> bool:
        at = bisect_left(words := self.words, word)
        return words[at : at + 1] == [word]


def load_dictionary(name: FilePath, accents: str = "auto") -> Dictionary:
    """A bundled dictionary by name, or the words of a file."""
    if name in BUNDLED:
        return _load_bundled(name)
    try:
        return _from_text(read_text(name), accents)
    except InputError as error:
        raise DictionaryError(error.cause, error.line, source_name(name)) from None


@lru_cache(maxsize=1)
def _from_text(text: str, accents: str) -> Dictionary:
    """The dictionary in a text.

    Kept by content, so that a file is parsed once and an edited one is never stale.
    """
    if text.isascii() and (plain := _from_plain_list(text)):
        return plain
    entries, notes = entries_of(visible_text(text))
    dictionary = Dictionary.from_words(entries)
    return dictionary._replace(notes=(*notes, *dictionary.notes)).with_accents(accents)


def _from_plain_list(text: str) -> Dictionary | None:
    """A quick way to read a list with one word of A to Z on each line. None for any other."""
    step = MAX_WORD_LENGTH // 2  # a word that is too long would fill one whole step
    is_short = all("\n" in text[at : at + step] for at in range(0, len(text) - step, step))
    if not is_short or not text.encode().translate(None, b"\r\n").isalpha():
        return None
    words = text.upper().split()
    is_in_order = all(map(lt, words, islice(words, 1, None)))
    return Dictionary(words if is_in_order else sorted(dict.fromkeys(words)), True, (), text)


@cache
def _load_bundled(name: str) -> Dictionary:
    return Dictionary(None, name in ENGLISH, name=name)


def _bundled_lines(name: str) -> str:
    """A bundled dictionary's file, which is clean and sorted already."""
    if name in ENGLISH:
        return bundled_text("dictionaries", f"{name}.txt").replace("\r", "").upper()
    return bundled_text("dictionaries", f"{name}.gz")


@cache
def _bundled_words(name: str) -> list[str]:
    return _bundled_lines(name).split()


@lru_cache(maxsize=2)
def _without_accents(name: str, accented: str) -> Dictionary:
    """A bundled dictionary with some letters made plain, all at once since it is long."""
    dictionary = _load_bundled(name)
    if not accented:
        return dictionary
    text = dictionary.lines
    for letter in accented:
        text = text.replace(letter, speller("")(letter))
    return dictionary._replace(own_words=sorted(dict.fromkeys(text.split())))


def _skipped_note(skipped: list[str]) -> str:
    entries = count(len(skipped), "dictionary entry", "dictionary entries")
    examples = first_few([quoted(entry) for entry in skipped[:3]])
    return f"Skipped {entries} that cannot be played, such as {examples}."


def entries_of(text: str) -> tuple[list[str], list[str]]:
    """The entries, and notes on how they were taken."""
    data = parse_json(text)
    lines = text.splitlines() if data is None else texts_in(data)
    if "".join(lines).isalpha():
        return lines, []
    is_hunspell = "/" in text and "".join(lines[:1]).strip().isdigit()
    notes = ["Only the stems of this Hunspell dictionary are used, without their endings."]
    rows = [row for line in lines if (row := [line] if line.isalpha() else _words_of(line))]
    later = [field for row in rows for field in row[1:]]
    has_sentences = 2 * sum(" " in field for field in later) > len(later)
    if 2 * sum(" " in row[0] for row in rows) >= len(rows):  # else a phrase, which is skipped
        rows = [" ".join(row).split() for row in rows]
        later = [word for row in rows for word in row[1:]]
    if has_sentences or len(set(later)) < _LEAST_DISTINCT * len(later):
        return [row[0] for row in rows], ["Only the first word of each dictionary line is used."]
    return [word for row in rows for word in row], notes if is_hunspell else []


def _words_of(line: str) -> list[str]:
    """A line's fields, up to where a count or a definition plainly starts."""
    text = _REMARK.split(_RANK.sub("", line.strip()), maxsplit=1)[0]
    first, _, rest = text.partition(" ")
    if first.isupper() and not _FIELD_BREAK.search(first) and rest != rest.upper():
        return [first]
    return [bare for field in _FIELD_BREAK.split(text) if (bare := field.strip(" \"'"))]


def texts_in(value: object) -> list[str]:
    """The strings of a list, or the keys of an object that maps words to something."""
    if isinstance(value, list):
        return [text for item in value for text in texts_in(item)]
    if not isinstance(value, dict):
        return [value] if isinstance(value, str) else []
    if "word" in value and len(value) < 10 and isinstance(value["word"], str):
        return [value["word"]]
    lists = [member for member in value.values() if isinstance(member, list)]
    is_wrapper = sum(map(len, lists)) > len(value) and (
        len(lists) == 1 or all(len(key) < 3 for key in value)
    )
    return texts_in(lists) if is_wrapper else list(value)


def is_english(word: str) -> bool:
    """Whether a word is English. Short ones must be common, since a large list has nearly all."""
    if len(word) < 2 or not word.isascii():
        return False
    names = ("common", "english") if len(word) > 4 else ("common",)
    return any(_load_bundled(name).has(word) for name in names)


def is_word(word: str, others: Sequence[str]) -> bool:
    """Whether a word in capitals is English or, among `others` that are not, Spanish or French."""
    sample = [letters(other) for other in others[:_SAMPLED]]
    if 2 * sum(map(is_english, sample)) >= len(sample):
        return is_english(word)
    return any(_load_bundled(name).has(speller("")(word)) for name in ("common", *_ACCENTED))
