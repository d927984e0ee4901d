"""Inventing a handout's words: entries, clues, sentences and stock phrases, in any language."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import TypeVar

from wordsearch.common.bundled import bundled_text
from wordsearch.common.dictionary import load_dictionary

T = TypeVar("T")

# What each language's invented syllables start and end with. Real words serve for the others.
_SYLLABLES = {
    "de": ("b d f g h k l m n r s sch st t w z", "a e i o u ei au ä ü en er el ung ach"),
    "it": ("b c d f g l m n p r s t v zz ll tt", "a e i o a o ia io à on"),
    "pt": ("b c d f g l m n p r s t v nh ç", "a e i o u ão ei á os"),
    "nl": ("b d g h k l m n p r s sch t v w z", "a e i o aa oo ij ui en er eur"),
    "sv": ("b d f g h j k l m n p r s sk t v", "a e i o u y å ä ö ar en ing"),
    "pl": ("b cz d g k ł m n p r rz s sz t w ż", "a e i o u y ą ę ów ie ek"),
    "ru": ("б в г д к л м н п р с т ч ш", "а е и о у я ы ой ов ка ть"),
    "el": ("β γ δ κ λ μ ν π ρ σ τ φ", "α ε ι ο η ά ί ος ού"),
    "he": ("ב ג ד כ ל מ נ ס ר ש ת", "ו י ה א ל ר"),
    "ar": ("ب ت ج د ر س ك ل م ن", "ا و ي ر ل ب"),
    "hi": ("क ग च त द न प ब म र ल स", "ा ि ी ु े ो न र"),
    "ko": ("가 나 도 리 무 바 사 우 지 학", " 교 기 물 "),
    "zh": ("学 水 山 大 生 花 天 家 ね さ き カ ト", " 子 人  こ "),
}
_CASELESS = ("he", "ar", "hi", "ko", "zh")
FOREIGN = (*["es", "fr", "de"] * 5, "zh", "zh", "ru", *_SYLLABLES)
_DICTIONARIES = {"es": "spanish", "fr": "french"}
CASES: list[Callable[[str], str]] = [str.lower, str.upper, str.title, str.capitalize]


class Writer(Random):
    """Random choices for one handout. Its language and its kind of entry hold throughout."""

    def __init__(self, seed: int | str) -> None:
        super().__init__(seed)
        self.language = "en" if self.maybe(0.68) else self.choice(FOREIGN)
        """The language of the entries."""
        self.page_language = self.language if self.maybe(0.65) else "en"
        """The language of the headings and instructions."""
        self.has_grid = False
        self._loan_share = self.choice([0.03, 0.06, 0.12, 0.2])
        self.phrase_share = self.choice([0, 0, 0, 0.05, 0.1, 0.2, 0.4, 0.9])
        self._case = self.choice([str.lower] * 4 + [str.upper] * 2 + CASES[2:] + [self._any_case])
        self._has_articles = self.maybe(0.06 if self.language == "en" else 0.3)
        self._long_share = self.choice([0, 0, 0.1, 0.15, 0.9])
        self._word = self.choice(
            [self.word] * 14
            + [self._short_word] * 3
            + [self._small_word, self._stock_word, self.name, self._name_or_word]
        )

    def maybe(self, share: float) -> bool:
        return self.random() < share

    def weighted(self, weights: Mapping[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def some(self, share: float, *texts: str) -> str:
        """One of the texts, that often, and otherwise nothing."""
        return self.choice(texts) if self.maybe(share) else ""

    def recased(self, share: float) -> Callable[[str], str]:
        """A function that changes a text's case that often, and otherwise leaves it."""
        return self.choice([str.upper, *CASES]) if self.maybe(share) else str

    def word(self, language: str = "") -> str:
        """Any word, in lower case. In English a common one is likelier."""
        language = language or self.language
        if language == "en":
            if self.maybe(0.45):
                return max(self.choices(self.choice(_definitions_in_words()), k=2), key=len)
            dictionary = load_dictionary("common" if self.maybe(0.85) else "english").words
            return min(self.choices(dictionary, k=self.randint(1, 5)), key=len).lower()
        if self.maybe(self._loan_share) and language not in (*_CASELESS, "ru", "el"):
            return self.word("en")  # as some are, by chance
        if language in _DICTIONARIES:
            words = load_dictionary(_DICTIONARIES[language]).words
            return min(self.choices(words, k=self.randint(2, 12)), key=len).lower()
        starts, ends = (part.split(" ") for part in _SYLLABLES[language])
        return "".join(self.choice(starts) + self.choice(ends) for _ in range(self.randint(1, 3)))

    def name(self) -> str:
        """A word that no dictionary has."""
        return self.word(self.choice(["it", "nl", "pt"])) + self.choice("anosrl")

    def entries(self, total: int) -> list[str]:
        """So many different entries, or a few less."""
        entries = list(dict.fromkeys(self.entry() for _ in range(total)))
        return sorted(entries) if self.maybe(0.25) else entries

    def entry(self) -> str:
        words = [self._word() if self.maybe(0.96) else self._odd_word()]
        if self.maybe(self.phrase_share):
            words = self._phrase(words[0])
        if (
            self._has_articles
            and self.maybe(0.8)
            and (article := self.stock("article", self.language))
        ):
            words.insert(0, article)
        entry = self._case(" ".join(words)).replace("'S", "'s" if self._case != str.upper else "'S")
        return self.choice(CASES)(entry) if self.maybe(0.025) else entry

    def in_own_case(self, text: str) -> str:
        """A text in the case of the entries."""
        return self._case(text)

    def definition(self, language: str = "") -> str:
        """Some words that could define another, in lower case and with no full stop."""
        language = language or self.page_language
        if language == "en":
            text = self.choice(_definitions())
            return self._with_punctuation(text) if self.maybe(0.15) else text
        words = (
            (self.maybe(0.35) and self.stock("small", language)) or self.word(language)
            for _ in range(self.randint(3, 10))
        )
        if language == "zh":
            return "".join(word + self.some(0.2, "，", "；") for word in words).rstrip("，；")
        return " ".join(word + self.some(0.08, ",") for word in words).rstrip(",")

    def sentence(self, holding: str = "") -> str:
        """A sentence, with a word in it if one is given."""
        is_stock = self.page_language == "en" and not holding and self.maybe(0.5)
        words = (self.phrase("prose") if is_stock else self.definition()).rstrip(".").split()
        if holding:
            opening = self.some(self.page_language == "en", "I", "The", "We", "She", "He", "My", "")
            words = [*opening.split(), *words[: self.randint(2, 8)]]
            words.insert(self.randint(1, len(words)), holding)
        return capitalized(" ".join(words)) + self.choice("......!?")

    def stock(self, kind: str, language: str) -> str:
        """A stock phrase, or nothing if the language has none of the kind."""
        return self.choice(_phrases().get((kind, language), [""]))

    def phrase(self, kind: str) -> str:
        """A stock phrase in the page's language, with its blanks filled."""
        language = self.page_language
        text = self.stock(kind, language)
        is_own = text and (language == "en" or self.maybe(0.75))
        text = text if is_own else self.stock(kind, "en")
        text = re.sub(r"\$(theme|person|day|word|Word|n)", self._filled, text)
        if is_own:
            return text
        return re.sub(r"[A-Za-z']{2,}", lambda old: like(old[0], self.word(language)), text)

    def _filled(self, blank: re.Match[str]) -> str:
        if blank[1] == "n":
            return str(self.randint(1, 20))
        if blank[1] in ("word", "Word"):
            return like(blank[1], self.word(self.page_language))
        return self.phrase(blank[1])

    def _with_punctuation(self, text: str) -> str:
        """A definition with the marks that people add, many of which could part a list."""
        words, word = text.split(), self.word("en")
        inserts = ["%s:", "- %s", "— %s", '"%s"', "(e.g., %s)", "%s/or", "**%s**", "%s,", "_%s_"]
        inserts += [word[:3].upper() + " %s", "NOTE: %s", "%s = 2", "10%% %s", "%s. The", "'%s'"]
        words.insert(
            self.randrange(len(words)),
            self.choice([*inserts, f"%s, {self.word('en')}, and"]) % word,
        )
        return " ".join(words).lstrip("-— ")

    def _any_case(self, text: str) -> str:
        return self.choice([str.lower, str.lower, str.capitalize, str.title])(text)

    def _phrase(self, word: str) -> list[str]:
        if self.maybe(self._long_share):
            words = re.sub(r"[^\w ]", "", self.definition(self.language)).split()
            return words[-self.choice([3, 3, 4, 4, 5, 5, 6, 7, 8]) :] or [word]
        small = self.stock("small", self.language) or self.word()
        shapes = [[word, self._word()]] * 9 + [[word, small, self.word()], [word, small]]
        return self.choice([*shapes, [word, self.word(), self.word()], [small, word]])

    def _short_word(self) -> str:
        return min((self.word() for _ in range(self.randint(1, 8))), key=len)

    def _name_or_word(self) -> str:
        return self.name() if self.maybe(0.5) else self.word()

    def _small_word(self) -> str:
        return (self.maybe(0.7) and self.stock("small", self.language)) or self.word()

    def _stock_word(self) -> str:
        """A word that headings have too, so that none of them is learnt as never an entry."""
        return self.choice(_stock_words()) if self.maybe(0.6) else self.word()

    def _odd_word(self) -> str:
        word, number = self._word(), self.choice([2, 3, 7, 11, 66, 101, 1066, 1984])
        odd = [f"{word}-{self.word()}"] * 5 + [self._stock_word()] * 4 + [self.name(), word[:3]]
        odd += [f"{word}'s", f"{word[0]}-{word}", f"{word}-in-{self.word()}", self._small_word()]
        if self.phrase_share:
            odd += [
                f"st. {word}",
                f"{word} {number}",
                f"{number} {word}",
                f"{word} & {self.word()}",
            ]
            odd += [
                f"{word} {self.choice('abcx')}",
                f"{word[0]}. {self.word()}",
                f'"{word}" {self.word()}',
                f"dr. {self.name()}",
            ]
        return self.choice([*odd, self.choice([str(number), f"{word[0]}{number}", "u.s.a"])])


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def like(model: str, word: str) -> str:
    """A word in the case of another."""
    if model.isupper() and len(model) > 1:
        return word.upper()
    return capitalized(word) if model[0].isupper() else word


@cache
def _phrases() -> dict[tuple[str, str], Sequence[str]]:
    _, *parts = re.split(
        r"(?m)^\[(\S+) (\w\w)\]$", Path(__file__).with_name("phrases.txt").read_text("utf-8")
    )
    sections = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    return {(kind, language): re.split(" ¦ |\n", text.strip()) for kind, language, text in sections}


@cache
def _stock_words() -> list[str]:
    english = (" ".join(texts) for (_, language), texts in _phrases().items() if language == "en")
    return re.findall(r"(?<![$\w])[a-z]{3,}", " ".join(english).lower())


@cache
def _definitions() -> list[str]:
    """WordNet's, which the app has for Boggle."""
    rows = bundled_text("dictionaries", "meanings.gz").splitlines()
    texts = (row.split("\t")[-1] for row in rows)
    return [text for text in texts if re.fullmatch(r"[a-z][^{}`]{5,130}", text)]


@cache
def _definitions_in_words() -> list[list[str]]:
    return [words for text in _definitions() if (words := re.findall(r"\b[a-z]{3,}\b", text))]
